"""A file for each format that a result can be written in."""
