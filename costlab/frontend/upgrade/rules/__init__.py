"""One file for each dialect or topic. Every `Rule` in a file here is found and applied."""
