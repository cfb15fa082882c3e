"""Per-call costs without running: an interpreter that follows shapes and integers, not data."""
