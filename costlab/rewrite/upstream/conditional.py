"""One of upstream's patterns under a condition, as if `matchAndRewrite` began by testing it.

The condition sees the IR of that moment, in the middle of `canonicalize`. Until the pattern first
fires, a run is the same as one without it. So the number of an *attempt* in that run names a
firing, even one at an op that another pattern has only just made.
"""

import itertools
from collections.abc import Callable, Iterator
from typing import NamedTuple

from costlab.ir.bindings import Module, Operation, clone
from costlab.model.conditions.parse import parse_condition
from costlab.model.labelled import Description
from costlab.model.rewrites import RewriteSpec
from costlab.rewrite.facts.describe import describe
from costlab.rewrite.facts.read import Surroundings
from costlab.rewrite.rewriter import Firing
from costlab.rewrite.upstream import pinned
from costlab.rewrite.upstream.ablation import NONE
from costlab.rewrite.upstream.library import Address, wrapped
from costlab.rewrite.upstream.native import Attempt
from costlab.support.steps import Phase, announce

Gate = Callable[[int, Operation, Attempt], bool]
"""Given the number of an attempt and its root, it makes the attempt or not."""


class Occasion(NamedTuple):
    attempt: int
    firing: Firing
    facts: Description


def restricted(spec: RewriteSpec, name: str, module: Module) -> tuple[Module, list[Firing]]:
    """What `canonicalize` makes of a copy, under the spec's `when` and `only_attempt`."""
    condition = parse_condition(spec.when or "true")

    def gate(number: int, root: Operation, attempt: Attempt) -> bool:
        is_chosen = spec.only_attempt in (None, number)
        return is_chosen and condition.holds(Surroundings(root)) and attempt()

    return _canonicalized(module, name, gate)


def occasions(name: str, module: Module) -> Iterator[Occasion]:
    """Where it can fire first. The driver comes back to an op, which counts again if it differs."""
    seen: list[tuple[Firing, Description]] = []
    number = -1
    while found := _next_after(number, name, module):
        number, firing = found
        if (firing, facts := _facts_at(number, name, module)) not in seen:
            seen.append((firing, facts))
            yield Occasion(number, firing, facts)


def _next_after(last: int, name: str, module: Module) -> tuple[int, Firing] | None:
    fired: list[int] = []

    def gate(number: int, _: Operation, attempt: Attempt) -> bool:
        if fires := number > last and not fired and attempt():
            fired.append(number)
        return fires

    _, firings = _canonicalized(module, name, gate)
    return (fired[0], firings[0]) if fired else None


def _facts_at(wanted: int, name: str, module: Module) -> Description:
    facts: Description = {}

    def gate(number: int, root: Operation, _: Attempt) -> bool:
        facts.update(describe(root) if number == wanted else {})
        return False

    _canonicalized(module, name, gate)
    return facts


def _canonicalized(module: Module, name: str, gate: Gate) -> tuple[Module, list[Firing]]:
    announce(Phase.REWRITE, f"canonicalize with a condition on {name}")
    copy, numbers, errors = clone(module), itertools.count(), list[Exception]()

    def around(op: Address, attempt: Attempt) -> bool:
        try:
            return gate(next(numbers), wrapped(op, like=copy.operation).operation, attempt)
        except Exception as error:  # It must not pass through MLIR's C++ frames.
            errors.append(error)
            return False

    firings = pinned.canonicalize(copy, NONE, name.__eq__, around)
    if errors:
        raise errors[0]
    return copy, firings.get(name, [])
