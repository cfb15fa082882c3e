"""How long whole commands take, each beside what someone would do without costlab."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import psutil
from bench_harness import RUNNER

_COSTLAB = [sys.executable, "-m", "costlab"]
_BUFFERIZE = "--one-shot-bufferize=bufferize-function-boundaries"
_BARE_SCRIPT = """
import sys
from torch_mlir import ir, passmanager
with ir.Context():
    for file in sys.argv[1:]:
        module = ir.Module.parse(open(file).read())
        passes = "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
        passmanager.PassManager.parse(passes).run(module.operation)
"""
_WHOLE, _WINDOW = "tensor<2x1920x66x66xf32>", "tensor<2x1920x64x66xf32>"
_TILES = (96, 2, 3, 4, 6, 8, 12, 16, 24)
_MILLION = """
func.func @f(%x: tensor<8xf32>) -> tensor<8xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 1000000 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%t = %x) -> tensor<8xf32> {
    %e = tensor.empty() : tensor<8xf32>
    %next = linalg.negf ins(%t : tensor<8xf32>) outs(%e : tensor<8xf32>) -> tensor<8xf32>
    scf.yield %next : tensor<8xf32>
  }
  return %r : tensor<8xf32>
}"""


def figures() -> Iterator[tuple[str, str, str, str]]:
    with tempfile.TemporaryDirectory() as scratch:

        def write(name: str, text: str) -> str:
            Path(scratch, name).write_text(text)
            return str(Path(scratch, name))

        pair = [write(f"{n}.mlir", _slice_of_fill(fill_first=n == 0)) for n in (0, 1)]
        ours, theirs = _alternately(
            lambda: _run(*_COSTLAB, "compare", *pair), lambda: _by_hand(pair), 5
        )
        yield (
            "`compare` of the 64 MB slice-of-fill pair",
            "at most 0.5x",
            f"{ours:.2f} s ({ours / theirs:.2f}x)",
            f"by hand: {theirs:.2f} s",
        )
        ours, theirs = _alternately(
            lambda: _run(*_COSTLAB, "compare", *pair, "--no-run"),
            lambda: _run(sys.executable, "-c", _BARE_SCRIPT, *pair),
            15,
        )
        yield (
            "the same with `--no-run`",
            "at most 1.5x",
            f"{ours:.2f} s ({ours / theirs:.2f}x)",
            f"a bare script: {theirs:.2f} s",
        )

        baseline, *variants = (write(f"tiled{n}.mlir", _tiled_matmul(n)) for n in _TILES)
        untimed = (*_COSTLAB, "compare", "--no-time", baseline)
        ours, theirs = _alternately(
            lambda: _run(*untimed, *variants), lambda: [_run(*untimed, v) for v in variants], 3
        )
        yield (
            f"`compare --no-time` of a baseline and {len(variants)} variants",
            "at most 0.6x",
            f"{ours:.2f} s ({ours / theirs:.2f}x)",
            f"one command for each: {theirs:.2f} s",
        )

        small, large = (
            _watched("measure", write("chain.mlir", _chain(ops)), "--no-run")
            for ops in (2000, 20000)
        )
        yield (
            "`measure --no-run` of 20,000 ops",
            "at most 12x the time and memory",
            f"{large[0]:.1f} s ({large[0] / small[0]:.1f}x), "
            f"{large[1]:.0f} MB ({large[1] / small[1]:.1f}x)",
            f"2,000 ops: {small[0]:.1f} s, {small[1]:.0f} MB",
        )

        small, large = (
            _watched("compare", *[write("accesses.mlir", _accesses(pairs))] * 2, "--no-time")
            for pairs in (1000, 3000)
        )
        yield (
            "`compare --no-time` of 3,000 loads and as many stores",
            "at most 3x the memory",
            f"{large[0]:.1f} s, {large[1]:.0f} MB ({large[1] / small[1]:.1f}x)",
            f"1,000: {small[0]:.1f} s, {small[1]:.0f} MB",
        )

        million = write("million.mlir", _MILLION)
        start = time.perf_counter()
        [row] = json.loads(_run(*_COSTLAB, "measure", million, "--no-time", "--format=json"))[
            "results"
        ]
        counted = f"{row['costs']['allocs']:,} in {time.perf_counter() - start:.2f} s"
        yield "a million allocations, counted in a run", "under 2 s", counted, ""
        short, long = (
            _watched(
                "compare",
                million,
                million,
                "--always-time",
                "--threshold=1e-9",
                f"--budget={seconds}",
            )
            for seconds in (1, 10)
        )
        yield (
            "memory while timing them for 10 s",
            "flat",
            f"{long[1]:.0f} MB",
            f"for 1 s: {short[1]:.0f} MB",
        )


def _slice_of_fill(fill_first: bool) -> str:
    def window(row: int, source: str) -> str:
        where = f"[0, 0, {row}, 0] [2, 1920, 64, 66] [1, 1, 1, 1]"
        return f"tensor.extract_slice {source}{where} : {_WHOLE} to {_WINDOW}"

    def fill(target: str, type: str) -> str:
        return f"linalg.fill ins(%zero : f32) outs({target} : {type}) -> {type}"

    if fill_first:
        ops = f"%full = {fill('%e', _WHOLE)} %a = {window(0, '%full')} %b = {window(2, '%full')}"
    else:
        ops = f"%u = {window(0, '%e')} %v = {window(2, '%e')} "
        ops += f"%a = {fill('%u', _WINDOW)} %b = {fill('%v', _WINDOW)}"
    return f"""func.func @f() -> ({_WINDOW}, {_WINDOW}) {{
      %zero = arith.constant 0.0 : f32
      %e = tensor.empty() : {_WHOLE}
      {ops}
      return %a, %b : {_WINDOW}, {_WINDOW}
    }}"""


def _tiled_matmul(rows: int) -> str:
    whole, tile = "tensor<96x96xf32>", f"tensor<{rows}x96xf32>"
    where = f"[%i, 0] [{rows}, 96] [1, 1]"
    return f"""func.func @f(%a: {whole}, %b: {whole}, %c: {whole}) -> {whole} {{
      %c0 = arith.constant 0 : index
      %end = arith.constant 96 : index
      %step = arith.constant {rows} : index
      %r = scf.for %i = %c0 to %end step %step iter_args(%t = %c) -> {whole} {{
        %left = tensor.extract_slice %a{where} : {whole} to {tile}
        %sum = tensor.extract_slice %t{where} : {whole} to {tile}
        %m = linalg.matmul ins(%left, %b : {tile}, {whole}) outs(%sum : {tile}) -> {tile}
        %next = tensor.insert_slice %m into %t{where} : {tile} into {whole}
        scf.yield %next : {whole}
      }}
      return %r : {whole}
    }}"""


def _by_hand(pair: list[str]) -> None:
    """Op statistics before and after bufferization, lowering, then ten runs; for each side."""
    main = f"""
    func.func @main() {{
      %r:2 = call @f() : () -> ({_WINDOW}, {_WINDOW})
      %c0 = arith.constant 0 : index
      %x = tensor.extract %r#0[%c0, %c0, %c0, %c0] : {_WINDOW}
      %y = tensor.extract %r#1[%c0, %c0, %c0, %c0] : {_WINDOW}
      vector.print %x : f32
      vector.print %y : f32
      return
    }}"""
    for file in pair:
        _run("mlir-opt-22", file, "--print-op-stats")
        _run("mlir-opt-22", file, _BUFFERIZE, "--print-op-stats")
        # Not inlined, or LLVM would delete the fills that are to be timed.
        text = Path(file).read_text().replace(") {", ") attributes {no_inline} {", 1) + main
        lowered = _run("mlir-opt-22", _BUFFERIZE, "--test-lower-to-llvm", text=text)
        for _ in range(10):
            _run(*RUNNER, text=lowered)


def _chain(ops: int) -> str:
    type = "tensor<64xf32>"
    steps = "".join(
        f"%e{n} = tensor.empty() : {type}\n"
        f"%v{n + 1} = linalg.add ins(%v{n}, %v{n // 2} : {type}, {type})"
        f" outs(%e{n} : {type}) -> {type}\n"
        for n in range(ops // 2)
    )
    return f"func.func @f(%v0: {type}) -> {type} {{\n{steps}return %v{ops // 2} : {type}\n}}"


def _accesses(pairs: int) -> str:
    type = "memref<?xf32>"
    steps = "".join(
        f"%i{n} = arith.constant {n % 64} : index\n"
        f"%x{n} = memref.load %a[%i{n}] : {type}\n"
        f"memref.store %x{n}, %b[%i{n // 2}] : {type}\n"
        for n in range(pairs)
    )
    return f"func.func @f(%a: {type}, %b: {type}) {{\n{steps}return\n}}"


def _run(*command: str, text: str = "") -> str:
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def _alternately(
    one: Callable[[], object], other: Callable[[], object], rounds: int
) -> list[float]:
    """The median seconds of each."""
    seconds: tuple[list[float], list[float]] = ([], [])
    for _ in range(rounds):
        for work, taken in zip((one, other), seconds, strict=True):
            start = time.perf_counter()
            work()
            taken.append(time.perf_counter() - start)
    return list(map(statistics.median, seconds))


def _watched(*arguments: str) -> tuple[float, float]:
    """Seconds, and the most megabytes that costlab and its workers held at once."""
    start, peak = time.perf_counter(), 0
    with psutil.Popen([*_COSTLAB, *arguments], stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, sum(p.memory_info().rss for p in (process, *process.children())))
            time.sleep(0.02)
    if process.returncode:
        raise RuntimeError(f"costlab {' '.join(arguments)} failed")
    return time.perf_counter() - start, peak / 1e6
