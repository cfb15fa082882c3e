"""One of `canonicalize`'s patterns, fired once in what `canonicalize` gives without it.

The other patterns then run again, as they would have after that firing.
"""

from collections.abc import Iterator
from functools import cache

from costlab.ir.bindings import Module, clone
from costlab.ir.walk import descendants
from costlab.model.conditions.parse import parse_condition
from costlab.model.conditions.tree import Condition
from costlab.pipeline.spec.parse import PassCall
from costlab.results.records import Tool
from costlab.rewrite.facts.read import Surroundings
from costlab.rewrite.parts.difference import Difference
from costlab.rewrite.rewriter import Firing
from costlab.rewrite.upstream import native, pinned
from costlab.rewrite.upstream.library import Address
from costlab.rewrite.upstream.native import Attempt, NativePattern
from costlab.rewrite.upstream.own_build import OwnBuildAblation
from costlab.support.steps import Phase, announce

_Fired = tuple[Firing | None, Module]


def each_firing(name: str, tool: Tool | None, before: Module, when: str | None) -> Iterator[_Fired]:
    if tool:
        return _OwnBuild(tool, before, None).each_firing(name)
    return _in_the_bindings(name, before, parse_condition(when or "true"))


def _in_the_bindings(name: str, before: Module, condition: Condition) -> Iterator[_Fired]:
    ops = descendants(before.operation)
    untried = {n for n, op in enumerate(ops) if condition.holds(Surroundings(op))}
    while (position := _fire_once(name, module := clone(before), untried)) is not None:
        untried.remove(position)
        yield Firing.at(ops[position]), module


def _fire_once(name: str, module: Module, untried: set[int]) -> int | None:
    """At the first of these positions at which it can."""
    announce(Phase.REWRITE, f"one firing of {name}")
    ops = descendants(module.operation)
    positions = {native.OpReader.address(ops[each]): each for each in untried}
    fired: list[int] = []

    def once(_: NativePattern, op: Address, attempt: Attempt) -> bool:
        if fired or op not in positions or not attempt():
            return False
        fired.append(positions[op])
        return True

    pinned.canonicalize_with(module, name, once)
    return fired[0] if fired else None


class _OwnBuild(OwnBuildAblation):
    """MLIR's debug counter lets a range of attempts through. Halving finds those that succeed."""

    def each_firing(self, name: str) -> Iterator[_Fired]:
        if not self.tries(name):
            return
        labels = (f"'{each}'" if "," in each else each for each in sorted(self._labels[name]))
        options = ("max-iterations=1", f'enable-patterns="{",".join([*labels, "-"])}"')

        @cache
        def output(first: int, count: int) -> str:
            counter = f"--mlir-debug-counter=apply-pattern-skip={first},apply-pattern-count={count}"
            return self._output([PassCall("canonicalize", options)], counter)

        def successes(first: int, count: int) -> Iterator[str]:
            if output(first, count) == output(0, 0):
                return
            if not (half := count // 2):
                yield output(first, count)
                return
            yield from successes(first, half)
            yield from successes(first + half, count - half)

        most_attempts = len(descendants(self._module.operation)) * len(self._labels[name])
        for fired in map(self._read, successes(0, most_attempts)):
            difference = Difference(self._module, fired)
            roots = difference.lost or [each.user for each in difference.rewirings]
            after = OwnBuildAblation(self._tool, fired, None).without(frozenset([name]))
            yield Firing.at(roots[-1]) if roots else None, after
