"""Measures `costlab eval` against its speed targets, with each baseline taken in the same run."""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

PATTERN = "extract-slice-of-fill"
BASELINE_SAMPLE = 50
# What someone without costlab would run on each file: the rewrite, and both sides' bufferization.
SWAP = "--test-linalg-transform-patterns=test-swap-extract-slice-with-fill-pattern"
BUFFERIZE = "--one-shot-bufferize=bufferize-function-boundaries"
BASELINE_RUNS: tuple[list[str], ...] = ([], [SWAP], [BUFFERIZE], [SWAP, BUFFERIZE])

PROGRAM = """\
func.func @program_{number}(%value: f32) -> tensor<{rows}x{columns}xf32> {{
  %0 = tensor.empty() : tensor<128x{columns}xf32>
  %1 = linalg.fill ins(%value : f32) outs(%0 : tensor<128x{columns}xf32>)
      -> tensor<128x{columns}xf32>
  %2 = tensor.extract_slice %1[0, 0] [{rows}, {columns}] [1, 1]
      : tensor<128x{columns}xf32> to tensor<{rows}x{columns}xf32>
  return %2 : tensor<{rows}x{columns}xf32>
}}
"""


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    """The most that costlab and its workers held at once."""
    measured: int


def figures() -> Iterator[tuple[str, str, str, str]]:
    """Each as (what, target, measured, baseline)."""
    with tempfile.TemporaryDirectory() as scratch:
        small, large = (_suite(Path(scratch), count) for count in (1_000, 10_000))
        few, many = (_evaluate(str(folder), "--no-run") for folder in (small, large))
        if (few.measured, many.measured) != (1_000, 10_000):
            raise RuntimeError(f"only {few.measured} and {many.measured} rows were measured")
        baseline = _mlir_opt_seconds(sorted(small.iterdir()))
    yield (
        "eval --no-run, 1,000 small programs that all match",
        "at most 1/20 of 4 mlir-opt runs each",
        f"{few.seconds:.1f} s" + (f" (1/{baseline / few.seconds:.0f})" if baseline else ""),
        f"{baseline:.0f} s, from {BASELINE_SAMPLE} files" if baseline else "no mlir-opt-22",
    )
    yield (
        "eval --no-run, 10,000 programs",
        "at most 11x the time of 1,000",
        f"{many.seconds:.1f} s ({many.seconds / few.seconds:.1f}x), {many.megabytes:.0f} MB",
        f"{few.seconds:.1f} s, {few.megabytes:.0f} MB",
    )
    timed = _evaluate()
    yield (
        f"eval {PATTERN}, timed",
        "about 60 s or less",
        f"{timed.seconds:.1f} s for {timed.measured} pairs",
        "",
    )


def _suite(scratch: Path, count: int) -> Path:
    """No two programs are alike, so that no cache could answer for one."""
    folder = scratch / str(count)
    folder.mkdir()
    for number in range(count):
        text = PROGRAM.format(number=number, rows=2 + number % 100, columns=8 + number // 100)
        (folder / f"{number:05}.mlir").write_text(text)
    return folder


def _evaluate(*arguments: str) -> Run:
    command = [sys.executable, "-m", "costlab", "eval", PATTERN, *arguments, "--format=json"]
    with tempfile.TemporaryFile() as report:
        start, most = time.perf_counter(), 0
        process = psutil.Popen(command, stdout=report)
        while True:
            with suppress(psutil.TimeoutExpired):
                process.wait(0.25)
                break
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                most = max(most, sum(member.memory_info().rss for member in family))
        seconds = time.perf_counter() - start
        report.seek(0)
        rows = json.load(report)["results"]
    return Run(seconds, most / 1e6, sum(row["status"] == "measured" for row in rows))


def _mlir_opt_seconds(files: list[Path]) -> float | None:
    """For all the files one after another, scaled up from the first few."""
    if not (opt := shutil.which("mlir-opt-22")):
        return None
    subprocess.run([opt, "--version"], check=True, capture_output=True)  # Fills the page cache.
    start = time.perf_counter()
    for file in files[:BASELINE_SAMPLE]:
        for flags in BASELINE_RUNS:
            subprocess.run([opt, *flags, file], check=True, stdout=subprocess.DEVNULL)
    return (time.perf_counter() - start) * len(files) / BASELINE_SAMPLE


if __name__ == "__main__":
    for what, target, measured, baseline in figures():
        print(
            f"{what}\n  target:   {target}\n  measured: {measured}\n  baseline: {baseline or '-'}"
        )
