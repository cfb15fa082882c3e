"""The side of `hunt` that decides which candidates to try, run and shrink."""
