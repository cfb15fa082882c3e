"""Reading from the IR what a condition asks of a firing."""
