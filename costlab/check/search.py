"""The inputs that are tried, in order: each kind of value, then sizes, layouts and histories."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from costlab.check import aliasing
from costlab.check.defaults import widenings
from costlab.check.differential import Differential
from costlab.check.planner import VARIED_PLANS, Specs
from costlab.model.case import InputSpec
from costlab.runtime.elements import Array, element
from costlab.runtime.inputs import FOR_FLOATS, SPECIALS, InputKind, Inputs, Spread, generate, nearby

# Small arguments hold few values, so they get more rounds, as far as the work allows.
_VALUES_WANTED = 256
_FEWEST_ROUNDS, _MOST_ROUNDS = 6, 24
_WORK_FOR_A_STAGE = 150_000_000
_TILES, _LARGEST_TILE = 3, 2**16
_MOST_ENTRIES = 1024
# How many of the inputs that reached something new are also tried aliased, or begin a series.
_BASES = 3
_PAIRS_ALWAYS_TRIED = 4
_VARIATIONS_OF_ONE, _MOST_VARIATIONS = 8, 96
_PLAIN_KINDS = (InputKind.WIDE, InputKind.WHOLE, InputKind.SORTED, InputKind.BOUNDARIES)
# This round of sorted values is all above any modest threshold, so that counts run high.
_ALL_LARGE = InputKind.SORTED, 3


class Search:
    """Each stage is a generator that yields after every attempt, so that it can be cut short."""

    def __init__(self, differential: Differential, may_be_empty: bool) -> None:
        self._differential, self._reference = differential, differential.reference
        self._may_be_empty = may_be_empty
        self._constants = constants_of(*(build.numerics.constants for build in differential.builds))
        self._rng = np.random.default_rng(self._reference.seed)
        self._spent_before_stage = 0
        self._next_to_vary = 1  # The ordinary inputs have been varied enough.

    def run(self) -> None:
        self._take(self._kinds())
        sized: list[Specs] = []
        self._take(self._sizes(sized))
        self._take(self._kinds_at(sized))
        self._take(self._table_entries())
        self._take(self._layouts())
        self._take(self._later_calls())
        self.follow_up()

    def follow_up(self) -> None:
        """Makes the most of the inputs that have reached something new."""
        self._take(self._variations())

    def try_aliases(self) -> None:
        self._take(self._aliases())

    def _take(self, stage: Iterator[bool]) -> None:
        self._spent_before_stage = self._differential.effort.spent
        while not self._differential.is_settled and next(stage, None) is not None:
            pass

    @property
    def _has_time(self) -> bool:
        return self._differential.effort.spent - self._spent_before_stage < _WORK_FOR_A_STAGE

    def _kinds(self) -> Iterator[bool]:
        usual, differential = self._reference.specs, self._differential
        choices = self._reference.planner.loosened(usual, differential.allows_wild_indices)
        widest = widenings(choices[0])[0]
        seeded = [spec for spec in widest if not spec.is_fixed]
        smallest = min((math.prod(spec.shape) for spec in seeded), default=1)
        wanted = max(_FEWEST_ROUNDS, _VALUES_WANTED // max(smallest, 1))
        for round in range(_MOST_ROUNDS):
            is_enough = round >= wanted and not any(side.left() for side in differential.goals)
            if round and (is_enough or not self._has_time):
                return
            for kind in _kinds_for(seeded):
                if round or kind is not InputKind.ORDINARY or widest != usual:
                    yield any(self._draw(specs, kind, round) for specs in choices)

    def _sizes(self, valid: list[Specs]) -> Iterator[bool]:
        """On ordinary values. The sizes that "before" takes are added to `valid`."""
        planner, first = self._reference.planner, self._reference.first.outcome
        if not planner.can_vary:
            return
        at_random = ([planner.varied(round, first)] for round in range(VARIED_PLANS))
        states = self._reference.sizes.states(self._tiles(), self._may_be_empty)
        for choices in itertools.chain(at_random, map(planner.with_scalars_to_match, states)):
            tried = (each for each in choices if self._draw(each, InputKind.ORDINARY, 0, True))
            valid += itertools.islice(tried, 1)
            yield True

    def _kinds_at(self, sizes: Sequence[Specs]) -> Iterator[bool]:
        """Code for a remainder must see every kind of value too. The smallest sizes go first."""
        counts = {specs: sum(math.prod(spec.shape) for spec in specs) for specs in sizes}
        for round, specs in enumerate(sorted(counts, key=counts.__getitem__), 1):
            kinds = _kinds_for([spec for spec in widenings(specs)[0] if not spec.is_fixed])
            for draw in (*((kind, round) for kind in kinds[1:]), _ALL_LARGE):
                if not self._has_time:
                    return
                yield self._draw(specs, *draw, is_resized=True)

    def _tiles(self) -> list[int]:
        """The largest whole numbers in the programs, and the largest that only one has."""
        before, after = (
            {*numerics.sizes, *(abs(c) for c in numerics.constants if isinstance(c, int))}
            for numerics in (build.numerics for build in self._differential.builds)
        )
        groups = (
            [n for n in each if 1 < n <= _LARGEST_TILE] for each in (before ^ after, before | after)
        )
        return list(dict.fromkeys(n for each in groups for n in sorted(each)[-_TILES:]))

    def _table_entries(self) -> Iterator[bool]:
        """An integer may pick from a constant, and one entry of that may be wrong."""
        differential, first = self._differential, self._reference.first.inputs
        entries = max(build.numerics.largest_table for build in differential.builds)
        for position in self._free_arguments():
            values, scalar = (
                first.values[position],
                element(self._reference.specs[position].element),
            )
            if scalar.kind != "integer" or not values.size:
                continue
            count = min(entries, 2**scalar.bits, _MOST_ENTRIES * values.size)
            for start in range(0, count, values.size):
                if not self._has_time:
                    return
                picks = (start + np.arange(values.size)).reshape(values.shape) % count
                arguments = list(first.values)
                arguments[position] = scalar.from_memory(np.asarray(picks).astype(values.dtype))
                yield differential.attempt(Inputs(arguments, label="counting up"), "counting up")

    def _free_arguments(self) -> list[int]:
        arguments = zip(self._reference.arguments.given, self._reference.specs, strict=True)
        return [
            position
            for position, (given, spec) in enumerate(arguments)
            if (not given or given.is_free)
            and (spec.element != "index" or self._differential.allows_wild_indices)
        ]

    def _layouts(self) -> Iterator[bool]:
        types = self._differential.builds[0].layout.signature.arguments
        if not any(type.offset is None or None in (type.strides or ()) for type in types):
            return
        planner, usual = self._reference.planner, self._reference.specs
        odd = planner.varied(0, self._reference.first.outcome) if planner.can_vary else usual
        choices = (*widenings(usual), *widenings(odd))
        for spread, specs in itertools.product((Spread.PADDED, Spread.REVERSED), choices):
            inputs = Inputs(self._values(specs, InputKind.ORDINARY, 1), label=spread.value)
            yield self._differential.attempt(replace(inputs, spread=spread), "other layouts")

    def _later_calls(self) -> Iterator[bool]:
        if not any(build.globals for build in self._differential.builds):
            return
        for round, base in enumerate(self._bases(), 1):
            earlier = [base]
            for kind in _PLAIN_KINDS:
                label = f"call {len(earlier) + 1} of a series"
                for specs in widenings(self._reference.specs):
                    inputs = Inputs(self._values(specs, kind, round), kind, label)
                    later = replace(inputs, earlier=tuple(earlier))
                    if is_valid := self._differential.attempt(later, "calls in a series"):
                        earlier.append(inputs)
                        break
                yield is_valid

    def _aliases(self) -> Iterator[bool]:
        differential = self._differential
        pairs = aliasing.pairs(self._reference, differential.builds)
        for number, pair in enumerate(pairs):
            if number >= _PAIRS_ALWAYS_TRIED and not self._has_time:
                differential.skipped["there was no time for more aliases"] += len(pairs) - number
                return
            for apart, together in filter(None, (aliasing.tie(b, pair) for b in self._bases())):
                # Apart first, as equal values alone may be what shows a difference.
                yield differential.attempt(apart, "equal arguments")
                yield differential.attempt(together, "aliasing arguments")

    def _bases(self) -> list[Inputs]:
        """The ordinary inputs, and the latest that reached something new, which are the rarest."""
        plain = [each for each in self._differential.promising[1:] if each.kind not in SPECIALS]
        return [self._reference.first.inputs, *plain[-_BASES:]]

    def _variations(self) -> Iterator[bool]:
        """An input that got somewhere new is a good start: for what lies behind, and beside it."""
        differential, free, left = self._differential, self._free_arguments(), _MOST_VARIATIONS
        while free and self._next_to_vary < len(differential.promising):
            base = differential.promising[self._next_to_vary]
            self._next_to_vary += 1
            for position in self._rng.choice(free, _VARIATIONS_OF_ONE).tolist():
                if not (left := left - 1) or not self._has_time:
                    return
                values = list(base.values)
                values[position] = self._varied(values[position], self._reference.specs[position])
                yield differential.attempt(replace(base, values=values), "variations on those")

    def _varied(self, values: Array, spec: InputSpec) -> Array:
        if spec.default and self._rng.random() < 1 / 2:
            spec = spec.without_default()
        if self._rng.random() < 1 / 3 and not spec.between:
            return nearby(values, spec.element, self._rng)
        kind = _PLAIN_KINDS[self._rng.integers(len(_PLAIN_KINDS))]
        fresh = InputSpec(values.shape, spec.element, between=spec.between)
        return self._values([fresh], kind, int(self._rng.integers(2**16)))[0]

    def _draw(self, specs: Specs, kind: InputKind, round: int, is_resized: bool = False) -> bool:
        """From the whole of each type. The defaults come back as far as "before" needs them."""
        *wider, usual = widenings(specs)
        is_valid = any(self._draw_from(each, kind, round, is_resized) for each in wider)
        if wider and not is_resized and kind is InputKind.ORDINARY and not round:
            return is_valid  # The first inputs were these.
        # Wild values may be valid and still make every output NaN, so a quick program gets both.
        is_needed = not is_valid and (is_resized or any(spec.is_free for spec in usual))
        if not wider or is_needed or self._has_time:
            is_valid |= self._draw_from(usual, kind, round, is_resized)
        return is_valid

    def _draw_from(self, specs: Specs, kind: InputKind, round: int, is_resized: bool) -> bool:
        label = f"{kind.value} ({' '.join(map(str, specs))})" if is_resized else kind.value
        uses_constants = kind in (InputKind.WIDE, InputKind.BOUNDARIES)
        key = specs, label, round, self._constants if uses_constants else ()
        inputs = self._reference.inputs_for(key)
        inputs = inputs or Inputs(self._values(specs, kind, round), kind, label)
        return self._differential.attempt(inputs, "other sizes" if is_resized else label, key)

    def _values(self, specs: Sequence[InputSpec], kind: InputKind, round: int) -> list[Array]:
        return generate(specs, self._reference.seed, kind, round, self._constants)


def constants_of(*sides: Sequence[float]) -> tuple[float, ...]:
    """Those that only one side has come first, as the rewrite made or removed them."""
    every, shared = {c for side in sides for c in side}, set(sides[0]).intersection(*sides)
    return tuple(sorted(every, key=lambda constant: (constant in shared, constant)))


def _kinds_for(seeded: Sequence[InputSpec]) -> list[InputKind]:
    types = {element(spec.element).kind for spec in seeded if spec.is_free}
    types |= {element(spec.element).kind for spec in seeded if spec.between} & {"float"}
    useless: list[InputKind] = [] if types & {"float", "complex"} else [*FOR_FLOATS]
    useless += [] if "integer" in types else [InputKind.EXTREMES]
    return [kind for kind in InputKind if kind not in useless] if seeded else []
