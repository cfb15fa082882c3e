"""Candidate rewrites: a file for each way that people have one."""
