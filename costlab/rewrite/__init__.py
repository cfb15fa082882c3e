"""Applying a rewrite, and seeing where it fires and whether it settles."""
