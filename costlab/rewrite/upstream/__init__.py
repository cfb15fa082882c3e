"""The C++ patterns of `canonicalize`: which there are, which fire, and switching them off."""
