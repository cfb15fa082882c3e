"""Pipelines as data: the named ones, and those that users write."""
