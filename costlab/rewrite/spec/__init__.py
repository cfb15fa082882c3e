"""From what the user typed to a rewrite that can travel to a worker."""
