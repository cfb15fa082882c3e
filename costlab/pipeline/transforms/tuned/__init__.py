"""The schedule of `tuned`. Sizes are chosen here, and the transform dialect applies them.

On tensors, `layout` gives each op the fewest and longest loops, and `panels` blocks contractions
for the caches. On buffers, `vectorize` then cuts every op into the tiles that `registers` chooses.
"""
