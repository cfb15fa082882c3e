"""One call of a checked build."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from costlab.model.counts import PerCall
from costlab.native.abi import Frame
from costlab.native.compile import CheckedBuild
from costlab.native.prints import Transcript, start_transcript
from costlab.native.support import OUT_OF_FUEL, OUT_OF_MEMORY, UNLIMITED, Packed, runtime
from costlab.runtime.elements import Array
from costlab.support import units
from costlab.support.steps import doing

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
    guard: int | None
    """Which guard failed, or None if it ran out of fuel or memory."""


_ENDLESS = Stopped("it does not finish", None)


@dataclass(frozen=True, eq=False)
class Finished:
    outputs: dict[str, Array]
    """Results, memref arguments and printed values, under names for the user."""
    figures: PerCall
    work: int
    """The fuel that it used: bytes moved, operations and blocks run."""
    transcript: Transcript
    tidy: bool
    """Whether freeing its results frees all that it allocated, and nothing else."""
    frame: Frame


def run(
    build: CheckedBuild,
    arguments: Sequence[Array] | Frame,
    limits: Limits,
    poison: int = POISONS[0],
) -> Finished | Stopped:
    """Values are copied first. A frame is used as it is, with what earlier calls did to it."""
    if build.code.level == 0 and limits.fuel >= OPEN_ENDED > build.work_worth_optimising:
        brief = run(build, arguments, replace(limits, fuel=build.work_worth_optimising), poison)
        if brief != _ENDLESS:
            return brief
        build.code.optimise()
        doing("calling the program")

    frame = arguments if isinstance(arguments, Frame) else Frame(build.layout, arguments)
    loaded = build.code.load() if build.traits.has_state else build.code.loaded
    native, site_table = runtime(), np.zeros((build.site_count, 2), np.int64)
    native.prepare(fuel=limits.fuel, heap_limit=limits.heap_bytes, poison=poison)
    native["sites"] = site_table.ctypes.data
    transcript = start_transcript()
    once = Packed(frame.address, 1)
    native.call("guarded", loaded.address, once.address)
    if native["stopped"]:
        return _why_stopped(build, limits)

    transcript.end_line()
    signature, returned = build.layout.signature, frame.blocks_returned()
    tidy = (
        native["live_blocks"] == len(returned)
        and not native["foreign_frees"]
        and all(type.shape is not None for type in signature.arguments + signature.results)
        and all(map(native.holds, returned))
    )
    # Copying a large result would take longer than computing it did.
    owners = {block: native.adopt(block) for block in returned if tidy}
    outputs = {f"result {n}": value for n, value in enumerate(frame.results(owners))}
    for n, type in enumerate(signature.arguments):
        if type.kind == "memref":
            outputs[f"argument {n}"] = frame.argument(n)
    outputs |= {f"print {n}": value for n, value in enumerate(transcript.values)}
    figures = PerCall(
        sites=tuple((runs, size) for runs, size in site_table.tolist()),
        peak_bytes=native["peak_bytes"],
        read_bytes=None if "read_bytes" in build.unknown else native["read_bytes"],
        written_bytes=None if "written_bytes" in build.unknown else native["written_bytes"],
        arith_ops=None if "arith_ops" in build.unknown else native["arith_ops"],
    )
    work = limits.fuel - native["fuel"]
    native.call("costlab_free_all")
    return Finished(outputs, figures, work, transcript, tidy, frame)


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
    guard = build.guards[number - 1]
    where = f"{build.program.file}:{guard.line}" if guard.line else build.program.file
    return Stopped(f"{where}: {guard.message}", number)


def too_large(needed: int, limits: Limits) -> str:
    return (
        f"it needs {units.size(needed)} of memory and the limit is "
        f"{units.size(limits.heap_bytes)}; use smaller shapes or raise --max-memory"
    )
