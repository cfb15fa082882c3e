"""Counts from bufferized IR, and where each comes from."""
