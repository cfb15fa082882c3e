"""The parts of an audit that concern one program."""
