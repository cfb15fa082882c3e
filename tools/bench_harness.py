"""What the timing loop adds to a call, and whether its times agree with mlir-runner's."""

import ctypes
import math
import statistics
import subprocess
import timeit
from collections.abc import Iterator

from bench_timing import runnable_of

from costlab import mlir
from costlab.backends.native import Native
from costlab.ir.bindings import own_context
from costlab.ir.passes import run_passes
from costlab.ir.walk import body
from costlab.jobs.kernels import KERNELS, ROWS
from costlab.mlir import ir
from costlab.model.options import Options
from costlab.model.program import ValueType
from costlab.native.compile import lowering_stages
from costlab.native.harness import ENTRY
from costlab.runtime.elements import element
from costlab.timing.session import time_alone

RUNNER = ["mlir-runner-22", "-O3", "--entry-point-result=void"]
RUNNER += ["--shared-libs=/usr/lib/llvm-22/lib/libmlir_c_runner_utils.so.22.1"]
_NOTHING = "func.func @f(%x: f64) -> f64 attributes {llvm.emit_c_interface} { return %x : f64 }"
_RUN_NS = 200_000_000
_ROUNDS = 7


def figures() -> Iterator[tuple[str, str, str, str]]:
    yield (
        "harness overhead per call",
        "under 5 ns",
        f"{_by_costlab(_NOTHING):.1f} ns",
        f"`invoke`: {_by_invoke():,.0f} ns",
    )
    for name, kernel in KERNELS.items():
        ours, theirs = [], []
        for _ in range(_ROUNDS):
            ours.append(_by_costlab(kernel(ROWS)))
            theirs.append(_by_runner(kernel(ROWS), math.ceil(_RUN_NS / ours[0])))
        reported, reference = statistics.median(ours), statistics.median(theirs)
        yield (
            f"reported time, {name}",
            "within 10%",
            f"{reported:,.1f} ns ({reported / reference - 1:+.1%})",
            f"`mlir-runner-22`: {reference:,.1f} ns",
        )


def _by_costlab(text: str) -> float:
    runnable, inputs = runnable_of(text)
    timed = time_alone(Native(), Native().compile(runnable), inputs, Options()).program
    assert timed and timed.median_ns
    return timed.median_ns


def _by_invoke() -> float:
    with own_context():
        module = ir.Module.parse(_NOTHING)
        run_passes(module, "convert-func-to-llvm")
        engine = mlir.execution_engine.ExecutionEngine(module, opt_level=3)
    argument, result = (ctypes.pointer(ctypes.c_double()) for _ in range(2))
    return min(timeit.repeat(lambda: engine.invoke("f", argument, result), number=2000)) / 2e-6


def _by_runner(text: str, calls: int) -> float:
    """The same lowered function, in a loop that shares no code with costlab's."""
    runnable, _ = runnable_of(text)
    with own_context():
        *_, (_, module) = lowering_stages(runnable)
        entry = ir.SymbolTable(module.operation)[ENTRY].operation
        entry.attributes["no_inline"] = ir.UnitAttr.get()
        parameters = ", ".join(map(str, body(entry).arguments.types))
        [returned] = [
            block.operations[-1].operands[0].type
            for block in entry.regions[0].blocks
            if block.operations[-1].name == "llvm.return"
        ]
        lowered = str(module).rstrip().removesuffix("}")

    setup, words = zip(*map(_argument, range(9), runnable.signature.arguments), strict=False)
    position = "0, 0" if "struct<(struct" in str(returned) else "0"
    finish = (
        f"%block = llvm.extractvalue %r[{position}] : {returned}\n"
        "llvm.call @free(%block) : (!llvm.ptr) -> ()"
        if runnable.signature.results[0].is_buffer
        else f"llvm.store volatile %r, %sink : {returned}, !llvm.ptr"
    )
    main = f"""
    {"" if "llvm.func @free" in lowered else "llvm.func @free(!llvm.ptr)"}
    llvm.func @aligned_alloc(i64, i64) -> !llvm.ptr
    llvm.func @rtclock() -> f64
    llvm.func @printF64(f64)
    llvm.func @main() {{
      %zero = llvm.mlir.constant(0 : i64) : i64
      %one = llvm.mlir.constant(1 : i64) : i64
      %line = llvm.mlir.constant(64 : i64) : i64
      %filler = llvm.mlir.constant(63 : i8) : i8
      %calls = llvm.mlir.constant({calls} : i64) : i64
      %sink = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
      {" ".join(setup)}
      %start = llvm.call @rtclock() : () -> f64
      llvm.br ^call(%zero : i64)
    ^call(%done: i64):
      llvm.inline_asm has_side_effects "", "~{{memory}}" : () -> ()
      %scalar = llvm.load volatile %memory0 : !llvm.ptr -> f64
      %r = llvm.call @{ENTRY}({", ".join(words)}) : ({parameters}) -> {returned}
      {finish}
      %next = llvm.add %done, %one : i64
      %more = llvm.icmp "slt" %next, %calls : i64
      llvm.cond_br %more, ^call(%next : i64), ^exit
    ^exit:
      %end = llvm.call @rtclock() : () -> f64
      %elapsed = llvm.fsub %end, %start : f64
      llvm.call @printF64(%elapsed) : (f64) -> ()
      llvm.return
    }} }}"""
    done = subprocess.run(
        RUNNER, input=lowered + main, stdout=subprocess.PIPE, text=True, check=True
    )
    return float(done.stdout) * 1e9 / calls


def _argument(number: int, type: ValueType) -> tuple[str, str]:
    """The ops that make it, and the values to pass for it."""
    shape = [size or 0 for size in type.shape or ()]
    strides = [math.prod(shape[axis + 1 :]) for axis in range(len(shape))]
    size = math.prod(shape) * element(type.element).dtype.itemsize
    memory = f"%memory{number}"
    setup = "".join(
        f"%a{number}_{n} = llvm.mlir.constant({value} : i64) : i64\n"
        for n, value in enumerate([size, *shape, *strides])
    ) + (
        f"{memory} = llvm.call @aligned_alloc(%line, %a{number}_0) : (i64, i64) -> !llvm.ptr\n"
        f'"llvm.intr.memset"({memory}, %filler, %a{number}_0) <{{isVolatile = true}}>'
        " : (!llvm.ptr, i8, i64) -> ()\n"
    )
    descriptor = [memory, memory, "%zero", *(f"%a{number}_{n + 1}" for n in range(2 * len(shape)))]
    return setup, ", ".join(descriptor) if type.is_buffer else "%scalar"
