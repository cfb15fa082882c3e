"""Measures threads and IREE against their targets.

    python tools/bench_backends.py [threads] [iree] [coverage] [speed-up] [--trials N]

Each part takes a few minutes at most. `threads` and `iree` count false alarms.
"""

import argparse
import statistics
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

import costlab
from costlab.backends.iree.backend import Iree
from costlab.backends.native import Native
from costlab.frontend.text.reader import read_text
from costlab.ir.bindings import own_context
from costlab.model.case import InputSpec
from costlab.model.options import Options
from costlab.model.program import Program
from costlab.pipeline.spec.named import NAMED
from costlab.results.records import Timing
from costlab.runtime.inputs import Inputs, generate
from costlab.tasks import stages
from costlab.tasks.load import load
from costlab.timing import session

Figure = tuple[str, str, str, str]

_SMALL = [
    Path(__file__).parents[1] / "benchmarks" / each for each in ("contexts", "kernels", "models")
]
_TRIALS = 100
_OPTIONS = Options(always_time=True, budget=1)


def figures() -> Iterator[Figure]:
    """Each as (what, target, measured, baseline)."""
    for part in _PARTS.values():
        yield from part(_TRIALS)


def _matmul(size: int) -> str:
    type = f"tensor<{size}x{size}xf32>"
    return f"""func.func @matmul(%a: {type}, %b: {type}) -> {type} {{
      %zero = arith.constant 0.0 : f32
      %e = tensor.empty() : {type}
      %c = linalg.fill ins(%zero : f32) outs(%e : {type}) -> {type}
      %r = linalg.matmul ins(%a, %b : {type}, {type}) outs(%c : {type}) -> {type}
      return %r : {type}
    }}"""


def _add(size: int) -> str:
    type = f"tensor<{size}x{size}xf32>"
    return f"""func.func @add(%a: {type}, %b: {type}) -> {type} {{
      %e = tensor.empty() : {type}
      %r = linalg.add ins(%a, %b : {type}, {type}) outs(%e : {type}) -> {type}
      return %r : {type}
    }}"""


_KERNELS = (_matmul(48), _matmul(128), _add(256), _add(1024))


def _loaded(text: str) -> tuple[Program, Inputs]:
    [program], _ = load(next(read_text(text)), [])
    shapes = [(tuple(filter(None, t.shape or ())), t.element) for t in program.signature.arguments]
    return program, Inputs(generate([InputSpec(*each) for each in shapes], 0))


def _false_alarms(
    what: str, backend: Any, prepare: Callable[[Program], object], trials: int
) -> Figure:
    """Each side is compiled on its own, and each trial has placements of its own."""
    timings: list[Timing] = []
    with own_context():
        for number, text in enumerate(_KERNELS):
            program, inputs = _loaded(text)
            builds = [backend.compile(prepare(program)) for _ in range(2)]
            assert builds[0].is_parallel and builds[0].fingerprint == builds[1].fingerprint
            options = replace(_OPTIONS, threads=backend.threads)
            for seed in range(number, trials, len(_KERNELS)):
                seeded = replace(backend, seed=seed)
                timings += session.time_variants(seeded, builds, inputs, options)
    verdicts = Counter(each.verdict for each in timings)
    return (
        f"Identical code called different, {what}",
        "at most 2 in 100",
        f"{verdicts['faster'] + verdicts['slower']} in {len(timings)}",
        f"{verdicts['same']} same, {verdicts['inconclusive']} inconclusive at a budget of 1 s; "
        f"{sum(bool(each.warnings) for each in timings)} had warnings",
    )


def _with_threads(trials: int) -> Iterator[Figure]:
    def bufferized(program: Program) -> object:
        return stages.bufferize(program, NAMED["plain"])

    yield _false_alarms("on two threads", Native(threads=2), bufferized, trials)


def _on_iree(trials: int) -> Iterator[Figure]:
    yield _false_alarms("on IREE", Iree(), lambda program: program, trials)
    yield _false_alarms("on IREE with two threads", Iree(threads=2), lambda each: each, trials)


def _coverage(_: int) -> Iterator[Figure]:
    """NumPy compares the saved outputs, apart from costlab's own check."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        result = costlab.measure(
            *_SMALL, backend=["native", "iree"], time=False, save_outputs=folder
        )
        names = [row.name for row in result.results if row.backend == "iree"]
        missed = [name for name in names if not _agree(folder / name, folder / f"{name}.iree")]
    yield (
        "Small benchmarks that run on IREE with the native outputs, within 1e-4 of their largest",
        "at least 51 of 54",
        f"{len(names) - len(missed)} of {len(names)}",
        f"not {', '.join(missed) or 'none'}",
    )


def _agree(native: Path, iree: Path) -> bool:
    files = [file.name for file in native.glob("*.npy")]
    if not files or not all((iree / name).exists() for name in files):
        return False
    pairs = ((np.load(native / name), np.load(iree / name)) for name in files)
    return all(np.allclose(new, old, 0, 1e-4 * np.abs(old).max(initial=0)) for old, new in pairs)


def _speed_up(_: int) -> Iterator[Figure]:
    """Both builds take turns in the same placements, on the wall's clock."""
    with own_context():
        program, inputs = _loaded(_matmul(1024))
        bufferized = stages.bufferize(program, NAMED["tuned"])
        builds = [Native(threads=count).compile(bufferized) for count in (1, 2)]
        [timing] = session.time_variants(Native(threads=2), builds, inputs, Options(threads=2))
    assert timing.ratio and timing.before
    alone = statistics.median(map(statistics.median, timing.before.samples_ns))
    yield (
        "A matmul of 1,024 on two threads, under `tuned`",
        "at least 1.7x as fast as on one",
        "; ".join([f"{1 / timing.ratio:.2f}x", *timing.warnings]),
        f"{alone / 1e6:.1f} ms on one",
    )


_PARTS = {"threads": _with_threads, "iree": _on_iree, "coverage": _coverage, "speed-up": _speed_up}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(_PARTS))
    parser.add_argument("--trials", type=int, default=_TRIALS)
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - _PARTS.keys():
        parser.error(f"there is no part called {min(unknown)}")
    for name in arguments.parts or _PARTS:
        for figure in _PARTS[name](arguments.trials):
            print(f"| {' | '.join(figure)} |", flush=True)
