"""A static site from saved results. It needs no server and no network."""
