"""What a program does with each argument, and so which values suit it."""
