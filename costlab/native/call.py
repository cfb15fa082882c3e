"""Calling a checked build."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from costlab.model.stages import PerCall
from costlab.native.abi import Frame
from costlab.native.code import QUICK, UNOPTIMISED, Code, Linked
from costlab.native.compile import CheckedBuild
from costlab.native.loader import Loaded
from costlab.native.prints import Transcript, start_transcript
from costlab.native.support import OUT_OF_FUEL, OUT_OF_MEMORY, UNLIMITED, Packed, runtime
from costlab.results.metrics import CHARGED
from costlab.runtime.elements import Array
from costlab.support import units
from costlab.support.positions import place
from costlab.support.steps import BASELINE, Phase, announce, working_on

# Bytes to fill fresh memory with. As f32 they are NaN, 48.6, -97.4, 0 and 3.4e38.
POISONS = (0xFF, 0x42, 0xC2, 0x00, 0x7F)
OPEN_ENDED = 2**32
"""Fuel for a call whose length is not known yet, but which must end."""


@dataclass(frozen=True)
class Limits:
    heap_bytes: int
    fuel: int = UNLIMITED


@dataclass(frozen=True)
class Stopped:
    """A call that did not finish."""

    reason: str
    assertion: int | None
    """Which assertion failed, or None if it ran out of fuel or memory."""


_ENDLESS = Stopped("it does not finish", None)


@dataclass(frozen=True, eq=False)
class Finished:
    outputs: dict[str, Array]
    """Results, memref arguments and printed values, under names for the user."""
    per_call: PerCall
    work: int
    """The fuel that it used: bytes moved, operations and blocks run."""
    transcript: Transcript
    is_leak_free: bool
    """Whether freeing its results frees all that it allocated, and nothing else."""
    frame: Frame


class Executable:
    """A checked build, loaded into this process."""

    def __init__(self, build: CheckedBuild, variant: int = BASELINE) -> None:
        self.build, self.variant = build, variant
        self._link(build.code)

    def call(
        self, arguments: Sequence[Array] | Frame, limits: Limits, poison: int = POISONS[0]
    ) -> Finished | Stopped:
        """Values are copied first. A frame is used as it is, with what earlier calls did to it."""
        build, code, enough = self.build, self._linked.code, self.build.work_worth_optimising
        with working_on(self.variant):
            if code.level == UNOPTIMISED and limits.fuel >= OPEN_ENDED > enough:
                brief = self.call(arguments, replace(limits, fuel=enough), poison)
                if brief != _ENDLESS:
                    return brief
                self._link(code.at_level(QUICK))
            function = f"@{build.program.name}"
            announce(Phase.CALL, f'"after" ({function})' if self.variant else function)
            frame = arguments if isinstance(arguments, Frame) else Frame(build.layout, arguments)
            loaded = self._linked.load() if build.numerics.has_state else self._loaded
            return _call(build, loaded, frame, limits, poison)

    def _link(self, code: Code) -> None:
        self._linked = Linked(code)
        self._loaded = self._linked.load()


def _call(
    build: CheckedBuild, loaded: Loaded, frame: Frame, limits: Limits, poison: int
) -> Finished | Stopped:
    native, site_table = runtime(), np.zeros((build.site_count, 2), np.int64)
    native.prepare(fuel=limits.fuel, heap_limit=limits.heap_bytes, poison=poison)
    native["sites"] = site_table.ctypes.data
    transcript = start_transcript()
    once = Packed(frame.address, 1)
    native.call("call_until_stopped", loaded.address, once.address)
    if native["stopped"]:
        return _why_stopped(build, limits)

    transcript.end_line()
    signature, returned = build.layout.signature, frame.blocks_returned()
    is_leak_free = (
        native["live_blocks"] == len(returned)
        and not native["foreign_frees"]
        and all(type.shape is not None for type in signature.arguments + signature.results)
        and all(map(native.holds, returned))
    )
    # Copying a large result would take longer than computing it did.
    owners = {block: native.adopt(block) for block in returned if is_leak_free}
    outputs = {f"result {n}": value for n, value in enumerate(frame.results(owners))}
    for n, type in enumerate(signature.arguments):
        if type.kind == "memref":
            outputs[f"argument {n}"] = frame.argument(n)
    outputs |= {f"print {n}": value for n, value in enumerate(transcript.values)}
    counted = (*CHARGED, "peak_bytes")
    totals = {key: None if key in build.unknown else native[key] for key in counted}
    per_call = PerCall(tuple((runs, size) for runs, size in site_table.tolist()), totals)
    work = limits.fuel - native["fuel"]
    native.call("costlab_free_all")
    return Finished(outputs, per_call, work, transcript, is_leak_free, frame)


def _why_stopped(build: CheckedBuild, limits: Limits) -> Stopped:
    native = runtime()
    number = native["stopped"]
    if number == OUT_OF_FUEL:
        return _ENDLESS
    if number == OUT_OF_MEMORY and native["last_request"] < 0:
        return Stopped("it allocates a buffer of negative size", 0)
    if number == OUT_OF_MEMORY:
        needed = native["live_bytes"] + native["last_request"]
        return Stopped(too_large(needed, limits), None)
    assertion = build.assertions[number - 1]
    return Stopped(f"{place(assertion.line)}: {assertion.message}", number)


def too_large(needed: int, limits: Limits) -> str:
    return (
        f"it needs {units.size(needed)} of memory and the limit is "
        f"{units.size(limits.heap_bytes)}; use smaller shapes or raise --max-memory"
    )
