"""Arguments and results as NumPy arrays, whoever runs the program."""
