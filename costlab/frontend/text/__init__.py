"""From bytes to the text of each chunk, in the user's process."""
