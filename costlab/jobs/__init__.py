"""Whole jobs, in the user's process: they hand out tasks, and make rows of the answers."""
