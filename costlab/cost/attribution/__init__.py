"""Which op is behind each allocation and copy, and why."""
