"""What is added to a checked build, to stop it at undefined behaviour and to observe it."""
