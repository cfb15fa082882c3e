"""Timing programs side by side, and the statistics that compare them."""
