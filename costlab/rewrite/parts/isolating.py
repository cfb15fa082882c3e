"""Each firing of a rewrite, applied alone."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from costlab.ir.bindings import Module
from costlab.ir.symbols import isolate
from costlab.rewrite.apply import Baseline, Variant, verify
from costlab.rewrite.parts.splicing import each_place
from costlab.rewrite.places import places
from costlab.rewrite.rewriter import Firing
from costlab.support.errors import Failure


class Alone(NamedTuple):
    firing: Firing | None
    """None if it has no one place."""
    after: Module | Failure
    before: Module | None = None
    """If it is not the baseline: what the firings that open this one up have made of that."""
    is_spliced: bool = False
    """Whether it is a place in which the sides differ, and not a firing that was made to happen."""


def each_alone(variant: Variant, name: str) -> Iterator[Alone]:
    """Those in this function and its callees. There is at least one."""
    baseline, first = variant.baseline, Counter[Firing | None]()
    before = isolate(baseline.module, name)
    for alone in _fired(variant, before):
        first[alone.firing] += 1
        yield alone
    if first:
        if variant.reported and (total := len(variant.firings_in(name))) > first.total():
            yield from _opened_up(variant, before, first, total)
    elif (found := each_place(before, isolate(variant.module, name)))[1:]:
        for firing, module in found:
            yield Alone(firing, baseline.settled(module), is_spliced=True)
    else:
        yield Alone(found[0][0] if found else None, variant.module, is_spliced=True)


def _opened_up(
    variant: Variant, module: Module, first: Counter[Firing | None], steps: int
) -> Iterator[Alone]:
    """Goes through the rewrite a firing at a time, for those that were not possible at first."""
    for _ in range(steps):
        if (step := next(_fired(variant, module), None)) is None:
            return
        first[step.firing] -= 1
        if first[step.firing] < 0:
            yield step._replace(before=module)
        if isinstance(module := step.after, Failure):
            return


def _fired(variant: Variant, before: Module) -> Iterator[Alone]:
    """None if the rewrite cannot be told where to fire."""
    spec = variant.spec
    if spec.kind == "upstream":
        from costlab.rewrite.parts import upstream
        from costlab.rewrite.upstream import builds

        pattern = builds.resolve(spec.text, spec.opt)
        for firing, module in upstream.each_firing(pattern, spec.opt, before, spec.when):
            try:
                yield Alone(firing, verify(module, pattern))
            except Failure as failure:
                yield Alone(firing, failure)
    # After `--base-passes`, "before" is not what the pattern fires on.
    elif spec.kind in ("python", "pdl", "pdll") and not variant.baseline.base:
        baseline = Baseline(variant.baseline.parsed, before, None)
        for place in places(spec, baseline.start):
            try:
                once = baseline.rewritten(replace(spec, only_at=place.position))
                yield Alone(place.firing, once.module)
            except Failure as failure:
                yield Alone(place.firing, failure)
