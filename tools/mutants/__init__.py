"""A mutation benchmark for the output check. README.md describes the method."""
