"""The picklable data that travels between the user's process and the workers."""
