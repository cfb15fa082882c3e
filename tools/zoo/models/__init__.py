"""A file for each model, named as its benchmark is, with a `MODEL`."""
