"""Choosing what a signature leaves open: dynamic sizes, integer scalars and index ranges.

The defaults follow from the IR, and suit most programs. Where they fail an assertion, the
assertions lead the search for valid inputs: they are numbered in program order, so a higher number
is progress.
"""

import itertools
import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, NamedTuple, TypeGuard

from costlab.check.defaults import with_defaults
from costlab.model.case import Arguments, InputSpec
from costlab.model.sparse import USUAL_DENSITY
from costlab.native.call import (
    COPIES_OF_INPUTS,
    OPEN_ENDED,
    Executable,
    Finished,
    Limits,
    Stopped,
    too_large,
)
from costlab.runtime.elements import element
from costlab.runtime.inputs import Inputs, generate

VARIED_PLANS = 6
# By the most dynamic dimensions that any argument has, so that high ranks stay small.
_DEFAULT_SIZES = (64, 64, 64, 16, 8, 4)
_UNRANKED_RANK = 2
_ODD_SIZES = (3, 5, 6, 7, 9, 10, 11, 13)
_SEARCH_BYTES = 2**30


class Choice(NamedTuple):
    kind: Literal["size", "scalar", "range"]
    argument: int
    axis: int = 0


_Range = tuple[int, int] | None
State = dict[Choice, int | _Range]
Specs = tuple[InputSpec, ...]


@dataclass(frozen=True)
class Plan:
    state: State
    specs: Specs
    outcome: Finished | Stopped
    """Of the call with ordinary values."""
    adjusted: bool
    """Whether the first guess had to be changed."""


class Planner:
    def __init__(
        self, program: Executable, arguments: Arguments, seed: int, limits: Limits
    ) -> None:
        self._program, self._seed, self._limits = program, seed, limits
        self._given, self._defaults = arguments.given, arguments.defaults
        self._signature = program.build.layout.signature
        self._types, unranked = self._signature.arguments, (arguments.size,) * _UNRANKED_RANK
        shapes = arguments.shapes(self._signature)
        self._shapes = [unranked if shape is None else shape for shape in shapes]
        self._choices = list(self._open_choices())
        self._varied: dict[int, Specs] = {}

    @property
    def can_vary(self) -> bool:
        return any(choice.kind != "range" for choice in self._choices)

    def default(self) -> Plan:
        # 2, 3, 4...: a lower bound then comes before its upper bound, and a step is positive.
        state = self._state(itertools.repeat(self._default_size), itertools.count(2))
        search = partial(self._search, state, attempts=600, first=self._limits)
        plan = search(random.Random(self._seed))
        if _fails_an_assertion(plan.outcome) and any(spec.default for spec in plan.specs):
            self._defaults = ()  # They may be what is wrong.
            if isinstance((plain := search(random.Random(self._seed))).outcome, Finished):
                return plain
        return plan

    def varied(self, round: int, usual: Finished) -> Specs:
        """Equal, round sizes hide swapped dimensions, dropped remainders and empty loops."""
        if round not in self._varied:
            self._varied[round] = self._vary(round, 64 * usual.work + 2**26).specs
        return self._varied[round]

    def with_scalars_to_match(self, state: State) -> list[Specs]:
        """As it is, and in case that fails with its scalars at a size, and at 0."""
        scalars = [choice for choice in state if choice.kind == "scalar"]
        sizes = [n for choice, n in state.items() if choice.kind == "size" and isinstance(n, int)]
        changes: list[State] = [{}, dict.fromkeys(scalars, min(sizes)), dict.fromkeys(scalars, 0)]
        # Indices that were found to fit the usual sizes must fit these.
        ranges: State = {
            c: (0, max(min(sizes) - 1, 0)) for c, r in state.items() if isinstance(r, tuple)
        }
        changes += [change | ranges for change in changes]
        choices = dict.fromkeys(self.specs_of(state | change) for change in changes)
        return list(filter(self.fits_in_memory, choices))

    def attempt(self, state: State, fuel: int) -> Finished | Stopped:
        return self._attempt(state, replace(self._limits, fuel=fuel))

    def fits_in_memory(self, specs: Specs) -> bool:
        return COPIES_OF_INPUTS * _bytes_in(specs) <= min(self._limits.heap_bytes, _SEARCH_BYTES)

    def _vary(self, round: int, fuel: int) -> Plan:
        rng, usual = random.Random(f"{self._seed} {round}"), self._default_size
        small, large = _ODD_SIZES, (usual // 2 + 5, usual + 1, usual + 3, 2 * usual + 3)
        sizes, scalars = [
            (small, [0]),
            ([1, 2], [1]),
            (large, range(65, 131)),
            (large[-1:], range(6, 64)),
            (small, range(6)),
            (small, range(6)),
        ][round]
        state = self._state(*(iter(partial(rng.choice, each), None) for each in (sizes, scalars)))
        return self._search(state, rng, attempts=60, first=replace(self._limits, fuel=fuel))

    @property
    def _default_size(self) -> int:
        most_open = max((shape.count(None) for shape in self._shapes), default=0)
        return _DEFAULT_SIZES[min(most_open, len(_DEFAULT_SIZES) - 1)]

    def _state(self, sizes: Iterator[int], scalars: Iterator[int]) -> State:
        sources: dict[str, Iterator[int | None]] = {
            "size": sizes,
            "scalar": scalars,
            "range": itertools.repeat(None),
        }
        return {choice: next(sources[choice.kind]) for choice in self._choices}

    def loosened(self, specs: Specs, with_indices: bool) -> list[Specs]:
        """With the integer scalars that were only pinned down for counting left to vary.

        In case that is too much, then with the indices pinned again, and then as they were.
        """
        scalars = {choice.argument for choice in self._choices if choice.kind == "scalar"}
        plain = {position for position in scalars if specs[position].element != "index"}
        choices = (
            tuple(replace(spec, values=None) if n in free else spec for n, spec in enumerate(specs))
            for free in (scalars if with_indices else plain, plain, set())
        )
        return list(dict.fromkeys(choices))

    def _open_choices(self) -> Iterator[Choice]:
        for position, (spec, type) in enumerate(zip(self._given, self._types, strict=True)):
            shape = self._shapes[position]
            yield from (Choice("size", position, axis) for axis, n in enumerate(shape) if n is None)
            if spec and not spec.is_free:
                continue
            kind = element(type.element).kind
            if type.kind == "scalar" and kind in ("integer", "bool"):
                yield Choice("scalar", position)
            elif kind == "integer":
                yield Choice("range", position)

    def specs_of(self, state: State) -> Specs:
        specs = []
        for position, (given, type) in enumerate(zip(self._given, self._types, strict=True)):
            sizes = (
                state.get(Choice("size", position, axis), n)
                for axis, n in enumerate(self._shapes[position])
            )
            shape = tuple(size for size in sizes if isinstance(size, int))
            spec = replace(given, shape=shape) if given else InputSpec(shape, type.element)
            if type.sparse and spec.density is None and not spec.is_fixed:
                spec = replace(spec, density=USUAL_DENSITY)
            if isinstance(scalar := state.get(Choice("scalar", position)), int):
                spec = replace(spec, values=(min(scalar, element(type.element).limits[1]),))
            if isinstance(between := state.get(Choice("range", position)), tuple):
                greatest = element(type.element).limits[1]
                spec = replace(spec, between=(min(between[0], greatest), min(between[1], greatest)))
            specs.append(spec)
        return with_defaults(specs, self._defaults)

    def _attempt(self, state: State, limits: Limits) -> Finished | Stopped:
        specs = self.specs_of(state)
        if (needed := COPIES_OF_INPUTS * _bytes_in(specs)) > limits.heap_bytes:
            return Stopped("memory", too_large(needed, limits))
        return self._program.call(Inputs(generate(specs, self._seed)), limits)

    def _search(self, state: State, rng: random.Random, attempts: int, first: Limits) -> Plan:
        original = Plan(state, self.specs_of(state), self._attempt(state, first), adjusted=False)
        if not _fails_an_assertion(original.outcome):
            return original
        limits = Limits(min(first.heap_bytes, _SEARCH_BYTES), min(first.fuel, OPEN_ENDED))
        reached, moves = original.outcome.assertion, self._moves(state, rng)
        for _ in range(min(attempts, 8 + _SEARCH_BYTES // (1 + _bytes_in(original.specs)))):
            if (move := next(moves, None)) is None:
                break
            outcome = self._attempt(state | move, limits)
            if isinstance(outcome, Finished):
                return Plan(state | move, self.specs_of(state | move), outcome, adjusted=True)
            if outcome.assertion > reached:
                state, reached = state | move, outcome.assertion
                moves = self._moves(state, rng)
        return original

    def _moves(self, state: State, rng: random.Random) -> Iterator[State]:
        """Changes to one choice, then to all of a kind, then to several at random."""
        used = [
            value
            for choice, value in state.items()
            if choice.kind == "size" and isinstance(value, int)
        ]
        known = list(dict.fromkeys([*reversed(self._program.build.numerics.sizes[:12]), *used]))
        options: dict[str, Sequence[int | _Range]] = {
            "size": list(dict.fromkeys([*known, 2 * max(used + known, default=1), 3, 2, 1])),
            "scalar": list(dict.fromkeys([1, *known, 0])),
            "range": [
                *((0, size - 1) for size in sorted(known, reverse=True)),
                (1, 3),
                (1, 1),
                (0, 0),
            ],
        }
        for rank in range(max(map(len, options.values()))):
            for choice in state:
                if (
                    rank < len(candidates := options[choice.kind])
                    and candidates[rank] != state[choice]
                ):
                    yield {choice: candidates[rank]}
        for kind, candidates in options.items():
            if len(alike := [choice for choice in state if choice.kind == kind]) > 1:
                yield from (dict.fromkeys(alike, value) for value in candidates)
        while len(state) > 1:
            several = rng.sample(list(state), rng.randint(2, len(state)))
            yield {choice: rng.choice(options[choice.kind]) for choice in several}


def _fails_an_assertion(outcome: Finished | Stopped) -> TypeGuard[Stopped]:
    return isinstance(outcome, Stopped) and outcome.cause == "assertion"


def _bytes_in(specs: Sequence[InputSpec]) -> int:
    return sum(math.prod(spec.shape) * element(spec.element).dtype.itemsize for spec in specs)
