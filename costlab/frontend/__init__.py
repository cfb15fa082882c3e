"""From files to verified modules, and from those to programs."""
