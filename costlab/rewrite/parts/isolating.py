"""Each firing of a rewrite, applied alone to the baseline."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from costlab.ir.bindings import Module
from costlab.ir.symbols import isolate
from costlab.rewrite.apply import Variant, verify
from costlab.rewrite.parts.splicing import each_place
from costlab.rewrite.places import places
from costlab.rewrite.rewriter import Firing
from costlab.support.errors import Failure


class Alone(NamedTuple):
    firing: Firing | None
    """None if it is all of the rewrite, and has no one place."""
    module: Module | Failure
    is_spliced: bool = False
    """Whether it is a place in which the sides differ, and not a firing that was made to happen."""


def each_alone(variant: Variant, name: str) -> Iterator[Alone]:
    """Those in this function and its callees. There is at least one."""
    is_found = False
    for alone in _fired(variant, name):
        is_found = True
        yield alone
    if is_found:
        return
    baseline = variant.baseline
    found = each_place(isolate(baseline.module, name), isolate(variant.module, name))
    if found[1:]:
        yield from (Alone(firing, baseline.settled(module), True) for firing, module in found)
    else:
        yield Alone(found[0][0] if found else None, variant.module, True)


def _fired(variant: Variant, name: str) -> Iterator[Alone]:
    baseline, spec = variant.baseline, variant.spec
    if spec.kind == "upstream":
        from costlab.rewrite.parts import upstream
        from costlab.rewrite.upstream import builds

        pattern, before = builds.resolve(spec.text, spec.opt), isolate(baseline.module, name)
        for firing, module in upstream.each_firing(pattern, spec.opt, before):
            try:
                yield Alone(firing, verify(module, pattern))
            except Failure as failure:
                yield Alone(firing, failure)
    # After `--base-passes`, "before" is not what the pattern fires on.
    elif spec.kind in ("python", "pdl", "pdll") and not baseline.base:
        for place in places(spec, baseline.start):
            try:
                once = baseline.rewritten(replace(spec, only_at=place.position))
                yield Alone(place.firing, once.module)
            except Failure as failure:
                yield Alone(place.firing, failure)
