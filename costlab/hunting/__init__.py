"""Making the candidates of a hunt: mutants of a program, and smaller forms of one."""
