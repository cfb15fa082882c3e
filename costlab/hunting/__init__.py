"""The search for small programs that a rewrite makes worse or wrong."""
