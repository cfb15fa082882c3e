"""A rewrite taken apart: each of its firings alone, and each as a small program."""
