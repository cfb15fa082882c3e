"""The parts of `guard`: labelling firings, learning a condition from them, and explaining it."""
