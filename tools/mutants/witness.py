"""Looks for an input on which "before" is well defined, and "after" plainly differs from it."""

import re
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass

import numpy as np

from .building import float_limits
from .corpus import Program
from .execution import CRASHES, Executable, Output, Run
from .inputs import Input, Sampler, constants_of

MARGIN = 8
"""How many times larger than the rounding noise a difference must be."""
_JITTERED_RUNS = 4


@dataclass(frozen=True)
class Effort:
    ordinary: int
    unusual: int
    for_new_constants: int
    seconds: float
    """Of CPU time, for one call: a hundred times what any "before" needs, or more."""


_SCALARS = Effort(ordinary=8, unusual=2400, for_new_constants=400, seconds=0.5)
_BUFFERS = Effort(ordinary=8, unusual=400, for_new_constants=120, seconds=0.5)
_BENCHMARKS = Effort(ordinary=2, unusual=24, for_new_constants=8, seconds=10)


@dataclass(frozen=True)
class Witness:
    input: Input
    observation: str
    is_rare: bool
    """No ordinary input showed the edit."""


@dataclass(frozen=True)
class _Reference:
    input: Input
    outputs: list[Output]


class Search:
    """For the edits of one program, which share the runs of "before"."""

    def __init__(self, program: Program, seed: int) -> None:
        self._program, self._seed = program, seed
        self._effort = _SCALARS
        if "memref<" in program.text or program.is_benchmark:
            self._effort = _BENCHMARKS if program.is_benchmark else _BUFFERS
        self._before = Executable(program.text, "before", optimize=program.is_benchmark)
        self._jittered = Executable(program.text, "jittered", optimize=program.is_benchmark)
        self._constants = constants_of(program.text)
        # What the program itself leaves open is no evidence.
        self._zeros_have_signs = not re.search(r"nsz|<fast>|(max|min)numf", program.text)
        self._order_is_fixed = not re.search(r"reassoc|<fast>|vector\.reduction", program.text)

        self._sampler = Sampler(program, self._constants, seed)
        self._ordinary = self._references(self._sampler.ordinary(self._effort.ordinary))
        self._unusual = self._references(self._sampler.unusual(self._effort.unusual))
        self._exhaustive: list[_Reference] | None = None
        if not self._ordinary + self._unusual:
            raise RuntimeError(f"{program.name} is not well defined on any input")

    def witness(self, text: str, *, only_ordinary: bool = False) -> Witness | None:
        after = Executable(text, "after", optimize=self._program.is_benchmark)
        found = self._first(after, self._ordinary, is_rare=False)
        if found or only_ordinary:
            return found
        if found := self._first(after, self._unusual):
            return found
        if new := constants_of(text) - self._constants:
            sampler = Sampler(self._program, new, self._seed)
            inputs = sampler.unusual(self._effort.for_new_constants)
            if found := self._first(after, self._references(inputs)):
                return found
        if self._exhaustive is None:
            self._exhaustive = self._references(self._sampler.exhaustive())
        return self._first(after, self._exhaustive)

    def _references(self, inputs: Sequence[Input]) -> list[_Reference]:
        runs = self._before.runs(inputs, self._effort.seconds)
        return [
            _Reference(input, run.outputs)
            for input, run in zip(inputs, runs, strict=True)
            if not run.fault and not run.made_poison
        ]

    def _first(
        self, after: Executable, references: list[_Reference], is_rare: bool = True
    ) -> Witness | None:
        inputs = [reference.input for reference in references]
        with closing(after.runs(inputs, self._effort.seconds)) as runs:
            for reference, run in zip(references, runs, strict=True):
                if run.fault == CRASHES:
                    return None
                if run.fault:
                    return Witness(reference.input, f'"after" {run.fault}', is_rare)
                if run.outputs != reference.outputs and (seen := self._difference(reference, run)):
                    return Witness(reference.input, seen, is_rare)
        return None

    def _difference(self, reference: _Reference, run: Run) -> str | None:
        jittered: list[Run] = []
        for position, (label, dtype) in enumerate(self._before.outputs):
            before = _array(reference.outputs[position], dtype)
            after = _array(run.outputs[position], dtype)
            if before.shape != after.shape:
                return f"{label} has shape {after.shape}, not {before.shape}"
            # Measuring the noise takes a process, and most differences fall short without it.
            if not self._plainly_different(before, after, []).any():
                continue
            if not jittered:
                repeats = [reference.input] * _JITTERED_RUNS
                jittered = list(self._jittered.runs(repeats, self._effort.seconds))
            if any(each.fault or each.made_poison for each in jittered):
                return None
            samples = [_array(each.outputs[position], dtype) for each in jittered]
            if len(places := np.argwhere(self._plainly_different(before, after, samples))):
                index = tuple(places[0].tolist())
                text = f"{label}{list(index) or ''} is {after[index]!s}, not {before[index]!s}"
                return text + (' ("after" makes poison)' if run.made_poison else "")
        return None

    def _plainly_different(
        self, before: np.ndarray, after: np.ndarray, samples: list[np.ndarray]
    ) -> np.ndarray:
        """For each element. `samples` are what "before" gives when it rounds in other ways."""
        if before.dtype.kind in "bi":
            return np.asarray(np.all([before != after, *(x == before for x in samples)], axis=0))
        limits = float_limits(before.dtype)
        with np.errstate(all="ignore"):
            old, new, *others = (x.astype(np.float64) for x in [before, after, *samples])
            noise = np.max([limits.epsilon * abs(old), *(abs(x - old) for x in others)], axis=0)
            are_finite = np.isfinite(old) & np.isfinite(new)
            plain = are_finite & (abs(new - old) > MARGIN * noise + limits.smallest_normal)
        is_stable = np.all([_class(x) == _class(old) for x in [old, *others]], axis=0)
        is_exact = np.all([x == old for x in [old, *others]], axis=0)
        if self._order_is_fixed:
            plain |= is_stable & (_class(old) != _class(new))
        if self._zeros_have_signs:
            plain |= is_exact & (old == 0) & (new == 0) & (np.signbit(old) != np.signbit(new))
        return np.asarray(plain)


def _array(output: Output, dtype: np.dtype) -> np.ndarray:
    if dtype == np.bool_:  # Only the lowest bit of an i1 in memory is defined.
        return (np.frombuffer(output.data, np.uint8) & 1).astype(dtype).reshape(output.shape)
    return np.frombuffer(output.data, dtype).reshape(output.shape)


def _class(values: np.ndarray) -> np.ndarray:
    """Tells finite values, NaN and the two infinities apart."""
    return np.asarray(np.isnan(values) + 2 * np.isposinf(values) + 3 * np.isneginf(values))
