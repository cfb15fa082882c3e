"""What whole models take, and whether compiling a kernel at a time changes any answer.

COSTLAB_SHARED names the folder that has `models/`. COSTLAB_FIRST_RELEASE names the command of
costlab 0.1.0, which is then measured as the baseline. For a checkout of it, that is
`env PYTHONPATH=CHECKOUT python -m costlab`.
"""

import math
import os
import resource
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

import costlab
from costlab.results.records import Row
from costlab.support.shipped import BENCHMARKS
from costlab.support.steps import Phase, StepBoard

_CHECKOUT = Path(__file__).resolve().parents[1]
_COSTLAB = [sys.executable, "-m", "costlab"]
_PATTERNS = (
    *("transpose-into-matmul", "extract-slice-of-fill", "pad-of-pad", "cse-empty"),
    "passes:linalg-fuse-elementwise-ops",
)
_SAMPLE_SECONDS = 0.02
_PATIENCE_SECONDS = 1800

Figure = tuple[str, str, str, str]


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    """They change less than the others on a busy machine."""
    megabytes: float
    """The most that costlab and its workers held at once."""
    compiling: float
    """The share of its time."""


def figures() -> Iterator[Figure]:
    if shared := os.environ.get("COSTLAB_SHARED"):
        yield from _speeds(Path(shared, "models").resolve())
    yield from _agreement()


def _speeds(models: Path) -> Iterator[Figure]:
    inputs = (f"--input=@{models}/minilm.{name}.npy" for name in ("ids", "mask"))
    minilm = ["eval", "transpose-into-matmul", f"{models}/minilm.linalg.mlir", *inputs]
    resnet = ["measure", f"{models}/resnet50.linalg.mlir"]
    release = shlex.split(os.environ.get("COSTLAB_FIRST_RELEASE", ""))
    for name, arguments, time_target, memory_target in (
        ("MiniLM, `eval transpose-into-matmul --no-time`", minilm, "at most 0.25x", ""),
        ("ResNet-50, `measure --no-time`", resnet, "at most 0.15x", "at most 0.3x"),
    ):
        untimed = [*arguments, "--no-time", f"--timeout={_PATIENCE_SECONDS}"]
        with tempfile.TemporaryDirectory() as cache:
            cold, warm = (_watched([*_COSTLAB, *untimed], cache) for _ in range(2))
            theirs = _watched([*release, *untimed], cache) if release else None
        seconds = _beside("{:.1f} s", cold.seconds, theirs.seconds if theirs else None)
        cpu = _beside("{:.1f} s", cold.cpu_seconds, theirs.cpu_seconds if theirs else None)
        memory = _beside("{:,.0f} MB", cold.megabytes, theirs.megabytes if theirs else None)
        yield f"{name}, with a cold cache", time_target, *seconds
        yield "its CPU time", "", *cpu
        yield "its memory", memory_target, *memory
        share = f"{warm.compiling:.0%} of {warm.seconds:.1f} s"
        yield "its time compiling, with a warm cache", "at most 10%", share, ""


def _beside(form: str, ours: float, theirs: float | None) -> tuple[str, str]:
    if theirs is None:
        return form.format(ours), ""
    return f"{form.format(ours)} ({ours / theirs:.2f}x)", f"0.1.0: {form.format(theirs)}"


def _watched(command: Sequence[str], cache: str) -> Run:
    # `python -m` looks in the working folder, and the release must not find this checkout.
    own = str(_CHECKOUT) if command[: len(_COSTLAB)] == _COSTLAB else ""
    environment = os.environ | {"COSTLAB_CACHE": cache, "PYTHONPATH": own}
    start, used, peak, compiling = time.perf_counter(), _childrens_cpu_seconds(), 0, list[bool]()
    with psutil.Popen(command, stdout=subprocess.DEVNULL, env=environment, cwd=cache) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                workers = process.children()
                peak = max(peak, sum(each.memory_info().rss for each in (process, *workers)))
                compiling.append(bool(own) and any(map(_is_compiling, workers)))
            time.sleep(_SAMPLE_SECONDS)
    if process.returncode:
        raise RuntimeError(f"{shlex.join(command)} failed")
    seconds, cpu_seconds = time.perf_counter() - start, _childrens_cpu_seconds() - used
    return Run(seconds, cpu_seconds, peak / 1e6, statistics.fmean(compiling))


def _childrens_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _is_compiling(worker: psutil.Process) -> bool:
    """By the board of steps, which is a worker's last argument. Lowering is not told apart."""
    with (
        suppress(OSError, EOFError, IndexError),
        Path(f"/proc/{worker.pid}/fd/{worker.cmdline()[-1]}").open("r+b") as board,
    ):
        return StepBoard(board.fileno()).read()[0].phase is Phase.COMPILE
    return False


def _agreement() -> Iterator[Figure]:
    small = [path for path in sorted(BENCHMARKS.iterdir()) if path.is_dir() and path.name != "zoo"]
    alone = _both_ways(None, small, pipeline=["plain", "vector"], budget=0.3)
    same = sum(_findings(one) == _findings(other) for one, other in alone)
    what = "benchmarks with the same counts and results by kernel as whole"
    yield what, "all", f"{same} of {len(alone)}", ""
    calls = [[_call_ns(row) for row in rows] for rows in alone]
    ratios = [by_kernel / whole for whole, by_kernel in calls if whole and by_kernel]
    yield "their time by kernel, over that as a whole", "", _spread(ratios), ""

    # How many inputs the solver finds depends on the clock.
    pairs = [
        rows
        for pattern in _PATTERNS
        for rows in _both_ways(pattern, small, budget=1, solver_time=0)
    ]
    same = sum(_findings(one) == _findings(other) for one, other in pairs)
    yield "rewrites with the same counts and outputs", "all", f"{same} of {len(pairs)}", ""
    timed = [(one.time, other.time) for one, other in pairs if one.time and other.time]
    ratios = [(by_kernel.ratio or 1) / (whole.ratio or 1) for whole, by_kernel in timed]
    yield "their time ratio by kernel, over that as a whole", "", _spread(ratios), ""
    opposed = sum({one.verdict, other.verdict} == {"faster", "slower"} for one, other in timed)
    yield "those `faster` one way and `slower` the other", "", f"{opposed} of {len(timed)}", ""


def _both_ways(pattern: str | None, paths: Sequence[Path], **options: object) -> list[list[Row]]:
    """Each row that was run, compiled whole and by kernel."""
    results = (
        costlab.evaluate(pattern, *paths, compile=way, cache=False, **options)
        if pattern
        else costlab.measure(*paths, compile=way, cache=False, **options)
        for way in ("whole", "kernels")
    )
    pairs = zip(*(result.results for result in results), strict=True)
    return [list(rows) for rows in pairs if any(row.compiled for row in rows)]


def _findings(row: Row) -> object:
    sides = filter(None, (row.costs, row.before, row.after))
    counts = [{k: getattr(s, k) for k in s.__struct_fields__ if k != "code_bytes"} for s in sides]
    return row.status, counts, row.outputs, row.difference, row.coverage, row.returned


def _call_ns(row: Row) -> float | None:
    return row.time.program.median_ns if row.time and row.time.program else None


def _spread(ratios: Sequence[float]) -> str:
    near = sum(abs(math.log(ratio)) < math.log(1.1) for ratio in ratios)
    return (
        f"median {statistics.median(ratios):.2f}x, from {min(ratios):.2f}x to {max(ratios):.2f}x; "
        f"{near} of {len(ratios)} within 10%"
    )
