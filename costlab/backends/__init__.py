"""Who compiles and runs the code that is timed, and the check of what that code computes."""
