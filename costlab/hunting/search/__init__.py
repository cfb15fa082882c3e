"""Which candidates to try, run and shrink. It asks workers through a `Probe`."""
