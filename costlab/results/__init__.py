"""The saved result format, and what follows from it: verdicts, summaries and files."""
