"""The inputs that are tried, in order: each kind of value, then sizes, layouts and histories."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from costlab.check.differential import Differential
from costlab.check.planner import VARIED_PLANS, Specs
from costlab.model.case import InputSpec
from costlab.runtime.elements import Array, element, is_inexact
from costlab.runtime.inputs import FOR_FLOATS, SPECIALS, InputKind, Inputs, Spread, generate

# Small arguments hold few values, so they get more rounds, as far as this much work allows.
_VALUES_WANTED = 256
_FEWEST_ROUNDS, _MOST_ROUNDS = 6, 24
_BASES = 3
_WORK_FOR_A_STAGE = 150_000_000
_GROWTH_WITH_SIZE = 64
_LARGEST_TILE = 2**16
_TILES = 4
_PAIRS_ALWAYS_TRIED = 4
_MOST_MUTANTS = 96
_PLAIN_KINDS = (InputKind.WIDE, InputKind.WHOLE, InputKind.SORTED, InputKind.BOUNDARIES)
# This round of sorted values is all above any modest threshold, so that counts run high.
_ALL_LARGE = InputKind.SORTED, 3
_OTHER_SIZES = "other sizes"


class Search:
    def __init__(self, differential: Differential, may_be_empty: bool) -> None:
        self._differential, self._reference = differential, differential.reference
        self._may_be_empty = may_be_empty
        self._builds = self._reference.program.build, differential.variant.build
        self._constants = constants_of(*(build.numerics.constants for build in self._builds))
        self._spent_before = 0
        self._mutated = 1  # The ordinary inputs are new only because they come first.

    def run(self) -> None:
        stages = (
            self._kinds,
            self._sizes,
            self._layouts,
            self._second_calls,
            self._mutants,
            self._aliases,
        )
        for stage in stages:
            self._take(stage())

    def follow_up(self) -> None:
        """Varies the inputs that have reached something new since."""
        self._take(self._mutants())

    def _take(self, attempts: Iterator[object]) -> None:
        self._spent_before = self._differential.spent
        while not self._differential.is_settled and next(attempts, None) is not None:
            pass

    @property
    def _has_time(self) -> bool:
        return self._differential.spent - self._spent_before < _WORK_FOR_A_STAGE

    def _kinds(self) -> Iterator[bool]:
        is_wild_index_safe = not any(build.traits.has_unchecked_access for build in self._builds)
        choices = self._reference.planner.loosened(self._reference.specs, is_wild_index_safe)
        seeded = [spec for spec in choices[0] if spec.values is None and not spec.file]
        smallest = min((math.prod(spec.shape) for spec in seeded), default=1)
        wanted = max(_FEWEST_ROUNDS, _VALUES_WANTED // max(smallest, 1))
        for round in range(_MOST_ROUNDS):
            is_enough = round >= wanted and not any(
                each.left() for each in self._differential.goals
            )
            if round and (is_enough or not self._has_time):
                return
            for kind in _kinds_for(seeded):
                if round or kind is not InputKind.ORDINARY or choices[0] != self._reference.specs:
                    yield any(self._attempt(specs, kind, round) for specs in choices)

    def _sizes(self) -> Iterator[bool]:
        planner, sizes = self._reference.planner, self._reference.sizes
        if not planner.can_vary:
            return
        tiles = [c for c in self._constants if isinstance(c, int) and 1 < abs(c) <= _LARGEST_TILE]
        largest = sorted(set(map(abs, tiles)), reverse=True)[:_TILES]
        states = sizes.states(largest, self._may_be_empty)
        planned = itertools.chain(
            (
                [planner.varied(round, self._reference.first.outcome)]
                for round in range(VARIED_PLANS)
            ),
            map(planner.with_scalars_to_match, states),
        )
        for round, choices in enumerate(planned):
            draws = [(kind, round) for kind in (InputKind.ORDINARY, *_PLAIN_KINDS)]
            for kind, n in (*draws, _ALL_LARGE):
                is_valid = any(self._attempt(specs, kind, n, is_resized=True) for specs in choices)
                yield is_valid
                if not (is_valid and self._has_time):
                    break

    def _layouts(self) -> Iterator[bool]:
        types = self._builds[0].layout.signature.arguments
        if not any(type.offset is None or None in (type.strides or ()) for type in types):
            return
        planner, first = self._reference.planner, self._reference.first.outcome
        choices = [self._reference.specs, *([planner.varied(0, first)] if planner.can_vary else [])]
        for spread, specs in itertools.product(
            (Spread.PADDED, Spread.REVERSED), dict.fromkeys(choices)
        ):
            inputs = Inputs(
                self._values(specs, InputKind.ORDINARY, 1), label=spread.value, spread=spread
            )
            yield self._try(inputs, "other strides and offsets")

    def _second_calls(self) -> Iterator[bool]:
        if not any(build.globals for build in self._builds):
            return
        specs, label = self._reference.specs, "a second call"
        calls = [self._reference.first.inputs, *self._differential.promising[1:_BASES]]
        for round, (earlier, kind) in enumerate(itertools.product(calls, _PLAIN_KINDS[:2]), 1):
            yield self._try(
                Inputs(self._values(specs, kind, round), kind, label, earlier=earlier), label
            )

    def _aliases(self) -> Iterator[bool]:
        pairs = list(self._pairs_that_may_alias())
        for number, (one, other) in enumerate(pairs):
            if number >= _PAIRS_ALWAYS_TRIED and not self._has_time:
                self._differential.skip(
                    "there was no time for more pairs of aliases", len(pairs) - number
                )
                return
            for base in self._differential.promising[:_BASES] or [self._reference.first.inputs]:
                if base.values[one].shape != base.values[other].shape or base.kind in SPECIALS:
                    continue
                values = [base.values[one if n == other else n] for n in range(len(base.values))]
                # Apart first, as equal values alone may be what shows a difference.
                apart = replace(base, values=values, label=f"arguments {one} and {other} equal")
                yield self._try(apart, "equal arguments")
                label = f"arguments {one} and {other} as one buffer"
                yield self._try(
                    replace(apart, label=label, aliased=(one, other)), "aliasing arguments"
                )

    def _pairs_that_may_alias(self) -> Iterator[tuple[int, int]]:
        """Those in which a buffer is written come first."""
        first, given = self._reference.first, self._reference.arguments.given
        signatures = [build.layout.signature.arguments for build in self._builds]
        memrefs = [
            n
            for n, types in enumerate(zip(*signatures, strict=True))
            if all(t.kind == "memref" for t in types)
        ]
        disjoint = self._builds[0].traits.disjoint | self._builds[1].traits.disjoint
        pairs = [
            (one, other)
            for one, other in itertools.combinations(memrefs, 2)
            if signatures[0][one].text == signatures[0][other].text
            and frozenset((one, other)) not in disjoint
            and not first.outcome.freed & {one, other}
        ]
        kept = {
            n
            for n in memrefs
            if np.array_equal(
                first.outcome.outputs.get(f"argument {n}", ()), first.inputs.values[n]
            )
        }
        for one, other in sorted(pairs, key=kept.issuperset):
            # The buffer holds the first one's values, so one that the user fixed comes first.
            yield (
                (other, one)
                if is_fixed(given[other]) and not is_fixed(given[one])
                else (one, other)
            )

    def _mutants(self) -> Iterator[bool]:
        """An input that got somewhere new is a good start: for what lies behind, and beside it."""
        promising, rng = (
            self._differential.promising,
            np.random.default_rng([self._reference.seed, self._mutated]),
        )
        open_arguments = [
            n for n, spec in enumerate(self._reference.arguments.given) if not is_fixed(spec)
        ]
        left = _MOST_MUTANTS
        while open_arguments and self._mutated < len(promising):
            base, self._mutated = promising[self._mutated], self._mutated + 1
            for position in rng.choice(open_arguments, min(4 * len(open_arguments), 8)).tolist():
                if not (left := left - 1) or not self._has_time:
                    return
                values = list(base.values)
                values[position] = self._varied(values[position], position, rng)
                yield self._try(replace(base, values=values), "variations on those")

    def _varied(self, values: Array, position: int, rng: np.random.Generator) -> Array:
        spec = self._reference.specs[position]
        is_pinned = spec.element == "index" and any(
            b.traits.has_unchecked_access for b in self._builds
        )
        if is_pinned:
            return values
        if rng.random() < 0.3 and not spec.between and values.dtype != bool:
            with np.errstate(all="ignore"):
                steps = (
                    rng.uniform(0.5, 2, values.shape)
                    if is_inexact(values)
                    else rng.integers(-3, 4, values.shape)
                )
                nearby = (
                    values * steps if is_inexact(values) else values + steps.astype(values.dtype)
                )
                return element(spec.element).from_memory(np.asarray(nearby).astype(values.dtype))
        kind = _PLAIN_KINDS[rng.integers(len(_PLAIN_KINDS))]
        fresh = InputSpec(values.shape, spec.element, between=spec.between)
        return self._values([fresh], kind, int(rng.integers(2**16)))[0]

    def _attempt(self, specs: Specs, kind: InputKind, round: int, is_resized: bool = False) -> bool:
        label = f"{kind.value} ({' '.join(map(str, specs))})" if is_resized else kind.value
        uses_constants = kind in (InputKind.WIDE, InputKind.BOUNDARIES)
        return self._differential.attempt(
            lambda: Inputs(self._values(specs, kind, round), kind, label),
            _OTHER_SIZES if is_resized else kind.value,
            key=(specs, label, round, self._constants if uses_constants else ()),
            growth=_GROWTH_WITH_SIZE if is_resized else 1,
        )

    def _try(self, inputs: Inputs, group: str) -> bool:
        is_resized = [v.shape for v in inputs.values] != [s.shape for s in self._reference.specs]
        return self._differential.attempt(
            lambda: inputs, group, growth=_GROWTH_WITH_SIZE if is_resized else 1
        )

    def _values(self, specs: Sequence[InputSpec], kind: InputKind, round: int) -> list[Array]:
        return generate(specs, self._reference.seed, kind, round, self._constants)


def constants_of(*sides: Sequence[float]) -> tuple[float, ...]:
    """Those that only one side has come first, as the rewrite made or removed them."""
    every, shared = {c for side in sides for c in side}, set(sides[0]).intersection(*sides)
    return tuple(sorted(every, key=lambda constant: (constant in shared, constant)))


def is_fixed(spec: InputSpec | None) -> bool:
    """Whether the user gave its values."""
    return spec is not None and bool(spec.values or spec.file)


def _kinds_for(seeded: Sequence[InputSpec]) -> list[InputKind]:
    types = {element(spec.element).kind for spec in seeded if not spec.between}
    kinds: list[InputKind] = (
        [k for k in InputKind if k not in (*FOR_FLOATS, InputKind.EXTREMES)] if seeded else []
    )
    kinds += FOR_FLOATS if types & {"float", "complex"} else ()
    return kinds + ([InputKind.EXTREMES] if "integer" in types else [])
