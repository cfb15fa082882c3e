"""Times the `vector` pipeline beside `plain`, and beside NumPy on one thread."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import costlab

_SQUARE = "tensor<256x256xf32>"
_MATMUL = f"""
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : {_SQUARE}
  %start = linalg.fill ins(%zero : f32) outs(%empty : {_SQUARE}) -> {_SQUARE}
  %r = linalg.matmul ins(%a, %b : {_SQUARE}, {_SQUARE}) outs(%start : {_SQUARE}) -> {_SQUARE}"""
_SUM_AND_PRODUCT = f"""
  %sum = arith.addf %a, %b : {_SQUARE}
  %product = arith.mulf %sum, %a : {_SQUARE}"""
# Each with the same in NumPy, written in place so that it pays for no temporaries.
_CHAINS = {
    "abs((a + b) * a - b)": (
        f"""{_SUM_AND_PRODUCT}
        %difference = arith.subf %product, %b : {_SQUARE}
        %r = math.absf %difference : {_SQUARE}""",
        "np.add(a, b, out=r); r *= a; r -= b; np.abs(r, out=r)",
    ),
    "tanh((a + b) * a) * b": (
        f"""{_SUM_AND_PRODUCT}
        %squashed = math.tanh %product : {_SQUARE}
        %r = arith.mulf %squashed, %b : {_SQUARE}""",
        "np.add(a, b, out=r); r *= a; np.tanh(r, out=r); r *= b",
    ),
}
_NUMPY_TIMER = """
import statistics, sys, timeit
import numpy as np
a, b, r = np.random.default_rng(0).standard_normal((3, 256, 256), dtype=np.float32)
calls = timeit.repeat(sys.argv[1], "global r", globals=globals(), number=1, repeat=1000)
print(statistics.median(calls) * 1e6)
"""


def figures() -> Iterator[tuple[str, str, str, str]]:
    """What was measured, its target, the result, and the baseline."""
    vector, plain = (_costlab_us(_MATMUL, pipeline) for pipeline in ("vector", "plain"))
    numpy = _numpy_us("np.matmul(a, b, out=r)")
    what = "256x256 f32 matmul under `vector`"
    yield (
        what,
        "at least 5x as fast as `plain`",
        f"{vector:,.0f} us, {plain / vector:.1f}x as fast",
        f"`plain`: {plain:,.0f} us",
    )
    yield (
        what,
        "within 3x of NumPy",
        f"{vector:,.0f} us, {vector / numpy:.2f}x NumPy's time",
        f"NumPy, one thread: {numpy:,.0f} us",
    )
    for formula, (ops, statement) in _CHAINS.items():
        vector, numpy = _costlab_us(ops, "vector"), _numpy_us(statement)
        yield (
            f"{formula} on 256x256 f32 under `vector`",
            "faster than NumPy",
            f"{vector:,.1f} us, {numpy / vector:.1f}x as fast",
            f"NumPy, in place: {numpy:,.1f} us",
        )


def _costlab_us(ops: str, pipeline: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "kernel.mlir")
        path.write_text(
            f"func.func @f(%a: {_SQUARE}, %b: {_SQUARE}) -> {_SQUARE} {{{ops}\n"
            f"  return %r : {_SQUARE}\n}}"
        )
        (row,) = costlab.measure(path, pipeline=pipeline).results
    if not (row.time and row.time.program and row.time.program.median_ns):
        raise SystemExit(f"{pipeline} was not timed: {' '.join(row.notes)}")
    return row.time.program.median_ns / 1000


def _numpy_us(statement: str) -> float:
    # A forced OpenBLAS kernel would slow the baseline, so only the thread count is set.
    environment = {key: value for key, value in os.environ.items() if "OPENBLAS" not in key}
    threads = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
    environment |= dict.fromkeys(threads, "1")
    command = [sys.executable, "-c", _NUMPY_TIMER, statement]
    return float(subprocess.check_output(command, env=environment))


if __name__ == "__main__":
    for figure in figures():
        print(" | ".join(figure))
