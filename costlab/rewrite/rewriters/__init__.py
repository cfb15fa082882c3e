"""A rewriter for each kind of rewrite."""
