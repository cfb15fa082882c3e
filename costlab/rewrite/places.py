"""Where a rewrite can fire, so that each firing can be applied alone."""

from collections.abc import Iterator

from costlab.ir.bindings import Module
from costlab.model.rewrites import RewriteSpec
from costlab.rewrite.apply import load
from costlab.rewrite.rewriter import Isolating, Place
from costlab.support.errors import UsageError
from costlab.support.steps import Phase, announce


def places(spec: RewriteSpec, start: Module) -> Iterator[Place]:
    """`start` is a baseline's. `replace(spec, only_at=place.position)` then makes each variant.

    Those that only an earlier firing would open up are not among them.
    """
    if spec.opt or not isinstance(rewriter := load(spec), Isolating):
        raise UsageError(f"the firings of {spec.name} cannot be applied one at a time")
    announce(Phase.REWRITE, spec.name)
    return rewriter.places(start)
