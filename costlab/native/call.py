"""Calling a checked build."""

import ctypes
import resource
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Literal

import numpy as np

from costlab.model.stages import PerCall
from costlab.native.abi import Frame
from costlab.native.code import Code, Linked
from costlab.native.compile import CheckedBuild
from costlab.native.instruments.state import Watch
from costlab.native.jit import QUICK, UNOPTIMISED
from costlab.native.loader import Loaded
from costlab.native.prints import Transcript, start_transcript
from costlab.native.support import (
    OUT_OF_FUEL,
    OUT_OF_MEMORY,
    OUT_OF_REACH,
    OUT_OF_STACK,
    UNLIMITED,
    Noise,
    Packed,
    runtime,
)
from costlab.runtime.elements import Array, element
from costlab.runtime.inputs import Inputs
from costlab.support import units
from costlab.support.positions import place
from costlab.support.steps import BASELINE, Phase, announce, working_on

FILLERS = (0xFF, 0x42, 0xC3, 0x00, 0x7F)
"""Bytes to fill fresh memory with. As f32 they are NaN, 48.6, -391.5, 0 and 3.4e38."""
OPEN_ENDED = 2**32
"""Fuel for a call whose length is not known yet, but which must end."""
COPIES_OF_INPUTS = 4
"""A run holds its inputs as doubles, in their own type, in the frame, and as outputs."""
MODEL_PATIENCE = 10
"""A call of a whole model may take this many times `--timeout`."""

# The others are too likely to be honest values. As booleans, these are false and true.
_TRACED_FILLERS = FILLERS[1:3]
_QUARANTINE_BYTES = 2**26
# What Python and the C library need of the stack.
_STACK_RESERVE = 2**18


@dataclass(frozen=True)
class Limits:
    heap_bytes: int
    fuel: int = UNLIMITED


@dataclass(frozen=True)
class Choices:
    """What the IR leaves open, as one run settles it."""

    filler: int = FILLERS[0]
    """What fresh memory holds, and what poison becomes."""
    traces_poison: bool = False
    """Whether, once poison has been stored, what looks like the filler is taken for it."""
    zero_sign: Literal[-1, 0, 1] = 0
    """Of a zero that may have either; 0 leaves it to the hardware."""
    noise: Noise | None = None
    """For a perturbed build."""


@dataclass(frozen=True, eq=False)
class Stopped:
    """A call that did not finish."""

    cause: Literal["assertion", "fuel", "memory"]
    reason: str
    assertion: int = 0
    """The number of the one that failed."""
    reached: Array = field(default_factory=lambda: np.zeros(0, np.int64))
    laps: int = 0


@dataclass(frozen=True, eq=False)
class Finished:
    inputs: Inputs
    """With the reach that they turned out to need."""
    outputs: dict[str, Array]
    """Results, memref arguments, globals and printed values, under names for the user."""
    initial: dict[str, Array]
    """What the globals held at first."""
    private: frozenset[str]
    """The globals that nothing outside can see."""
    borrowed: dict[str, int]
    """The memref results that are views of an argument, and of which."""
    freed: frozenset[int]
    """The arguments that it freed."""
    per_call: PerCall
    work: int
    """The fuel that it used: bytes moved, operations and blocks run."""
    reached: Array
    """A word for each probe."""
    laps: int
    made_poison: bool
    transcript: Transcript
    is_leak_free: bool
    """Whether freeing its results frees all that it allocated, and nothing else."""
    frame: Frame


AS_USUAL = Choices()


class Executable:
    """A checked build, loaded into this process."""

    def __init__(self, build: CheckedBuild, variant: int = BASELINE) -> None:
        self.build, self.variant = build, variant
        self._link(build.code)

    def call(
        self, inputs: Inputs, limits: Limits, choices: Choices = AS_USUAL
    ) -> Finished | Stopped:
        """On copies of the values, with the globals as they began."""
        code, enough = self._linked.code, self.build.work_worth_optimising
        with working_on(self.variant):
            if code.level == UNOPTIMISED and limits.fuel > enough:
                brief = self._call_afresh(inputs, replace(limits, fuel=enough), choices)
                if isinstance(brief, Finished) or brief.cause != "fuel":
                    return brief
                self._link(code.at_level(QUICK))
            return self._call_afresh(inputs, limits, choices)

    def call_again(self, last: Finished, limits: Limits) -> Finished | Stopped:
        """With what the last call did to its arguments."""
        with working_on(self.variant):
            return self._call(self._fresh(), last.inputs, last.frame, limits, AS_USUAL)

    def _call_afresh(self, inputs: Inputs, limits: Limits, choices: Choices) -> Finished | Stopped:
        """An argument that is used as a bare pointer is lengthened until the views of it fit."""
        native, layout, loaded = runtime(), self.build.layout, self._fresh()
        for each in (*inputs.earlier, inputs):
            frame = Frame(layout, replace(each, reach=inputs.reach))
            if isinstance(outcome := self._call(loaded, inputs, frame, limits, choices), Stopped):
                break
        if native["stopped"] != OUT_OF_REACH:
            return outcome
        if (needed := native["last_request"]) * COPIES_OF_INPUTS > limits.heap_bytes:
            return Stopped("memory", too_large(needed * COPIES_OF_INPUTS, limits))
        position = frame.argument_at(native["short_argument"])
        width = element(layout.signature.arguments[position].element).dtype.itemsize
        # Doubling spares a run for each step of a loop over views.
        elements = max(-(-needed // width), 2 * inputs.reach.get(position, 0))
        longer = replace(inputs, reach={**inputs.reach, position: elements})
        return self._call_afresh(longer, limits, choices)

    def _call(
        self, loaded: Loaded, inputs: Inputs, frame: Frame, limits: Limits, choices: Choices
    ) -> Finished | Stopped:
        build, native = self.build, runtime()
        function = f"@{build.program.name}"
        patience = MODEL_PATIENCE if build.program.compilation.by_kernel else 1
        announce(Phase.CALL, f'"after" ({function})' if self.variant else function, patience)
        reached = np.zeros(len(build.probes), np.int64)
        noise = Noise.from_buffer_copy(choices.noise or Noise())  # The run moves its seed on.
        native.prepare(
            fuel=limits.fuel,
            heap_limit=limits.heap_bytes,
            quarantine_room=_QUARANTINE_BYTES if build.traits.frees_by_hand else 0,
            rows=build.ledger.rows,
            probes=reached.ctypes.data,
            filler=choices.filler,
            traces_poison=choices.traces_poison and choices.filler in _TRACED_FILLERS,
            zero_sign=choices.zero_sign,
            noise=ctypes.addressof(noise),
        )
        transcript, variables, once = (
            start_transcript(),
            Watch(build.globals),
            Packed(frame.address, 1),
        )
        native.call("call_until_stopped", loaded.address, once.address, _stack_room())
        if native["stopped"]:
            return replace(_why_stopped(build, limits), reached=reached, laps=native["laps"])

        transcript.end_line()
        is_leak_free, outputs = _results(build, frame)
        memrefs = [n for n, t in enumerate(build.layout.signature.arguments) if t.kind == "memref"]
        # What is given as a tensor may be a buffer to the program: see `frontend.pairing`.
        buffers = [n for n, t in enumerate(build.layout.signature.arguments) if t.is_buffer]
        freed = frozenset(filter(frame.is_freed, buffers))
        for n in (n for n in memrefs if n not in freed):
            outputs[f"argument {n}"] = frame.argument(n)
            if (around := frame.surroundings(n)) is not None:
                outputs[f"the memory around argument {n}"] = around
        outputs |= variables.final()
        outputs |= {f"print {n}": value for n, value in enumerate(transcript.values)}
        per_call = build.ledger.per_call(native.table[:], native.__getitem__)
        native.call("costlab_free_all")
        return Finished(
            inputs=inputs,
            outputs=outputs,
            initial=variables.initial,
            private=frozenset(each.output for each in build.globals if not each.is_public),
            borrowed={f"result {n}": owner for n, owner in frame.borrowed().items()},
            freed=freed,
            per_call=per_call,
            work=limits.fuel - native["fuel"],
            reached=reached,
            laps=native["laps"],
            made_poison=native["escapes"] > 0,
            transcript=transcript,
            is_leak_free=is_leak_free,
            frame=frame,
        )

    def _fresh(self) -> Loaded:
        return self._linked.load() if self.build.globals else self._loaded

    def _link(self, code: Code) -> None:
        self._linked = Linked(code)
        self._loaded = self._linked.load()


def _results(build: CheckedBuild, frame: Frame) -> tuple[bool, dict[str, Array]]:
    """With whether the call is leak-free."""
    native, signature, returned = runtime(), build.layout.signature, frame.blocks_returned()
    is_leak_free = (
        native["live_blocks"] == len(returned)
        and not native["foreign_frees"]
        and all(type.shape is not None for type in signature.arguments + signature.results)
        and all(map(native.holds, returned))
    )
    # Copying a large result would take longer than computing it did.
    owners = {block: native.adopt(block) for block in returned if is_leak_free}
    return is_leak_free, {f"result {n}": value for n, value in enumerate(frame.results(owners))}


def _why_stopped(build: CheckedBuild, limits: Limits) -> Stopped:
    native = runtime()
    number = native["stopped"]
    if number == OUT_OF_FUEL:
        return Stopped("fuel", "it does not finish")
    if number == OUT_OF_STACK:
        return Stopped("memory", f"it needs more than the {units.size(_stack_room())} of stack")
    if number == OUT_OF_MEMORY and native["last_request"] < 0:
        return Stopped("assertion", "it allocates a buffer of negative size")
    if number in (OUT_OF_MEMORY, OUT_OF_REACH):
        return Stopped("memory", too_large(native["live_bytes"] + native["last_request"], limits))
    assertion = build.assertions[number - 1]
    return Stopped("assertion", f"{place(assertion.line)}: {assertion.message}", number)


def too_large(needed: int, limits: Limits) -> str:
    return (
        f"it needs {units.size(needed)} of memory and the limit is "
        f"{units.size(limits.heap_bytes)}; use smaller shapes or raise --max-memory"
    )


@cache
def _stack_room() -> int:
    limit, _ = resource.getrlimit(resource.RLIMIT_STACK)
    return (2**30 if limit == resource.RLIM_INFINITY else limit) - _STACK_RESERVE
