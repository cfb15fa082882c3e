"""Compiles a program and runs it, with none of costlab's own pipeline, harness or runtime."""

import ctypes
import math
import os
import resource
import signal
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from typing import Literal, NamedTuple, NoReturn

import numpy as np
import psutil

from costlab.mlir import execution_engine, ir

from . import building as b
from . import guards
from .inputs import Argument, Input

_TOSA = "func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-arith,tosa-to-tensor),canonicalize"
# Nothing is bufferized in place, so no fault in that analysis can pass for a witness.
_TO_BUFFERS = (
    "one-shot-bufferize{bufferize-function-boundaries copy-before-write"
    " allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map}"
)
_TO_LLVM = (
    "convert-vector-to-scf,expand-strided-metadata,lower-affine,arith-expand,convert-scf-to-cf,"
    "convert-vector-to-llvm,convert-math-to-llvm,convert-math-to-libm,convert-to-llvm,"
    "reconcile-unrealized-casts"
)
# LLVM calls this to round to bf16, and only newer C runtimes have it.
_ROUND_TO_BF16 = """
func.func @__truncsfbf2(%x: f32) -> bf16 {
  %one = arith.constant 1 : i32
  %sixteen = arith.constant 16 : i32
  %below_half = arith.constant 0x7FFF : i32
  %quiet_nan = arith.constant 0x7FC00000 : i32
  %bits = arith.bitcast %x : f32 to i32
  %kept = arith.shrui %bits, %sixteen : i32
  %odd = arith.andi %kept, %one : i32
  %bias = arith.addi %below_half, %odd : i32
  %biased = arith.addi %bits, %bias : i32
  %is_nan = arith.cmpf uno, %x, %x : f32
  %rounded = arith.select %is_nan, %quiet_nan, %biased : i32
  %high = arith.shrui %rounded, %sixteen : i32
  %short = arith.trunci %high : i32 to i16
  %result = arith.bitcast %short : i16 to bf16
  return %result : bf16
}"""
_ADDRESS_OF = """
func.func @address_of_{name}() -> index {{
  %global = memref.get_global @{name} : {type}
  %address = memref.extract_aligned_pointer_as_index %global : {type} -> index
  return %address : index
}}"""
_PackedFunction = ctypes.CFUNCTYPE(None, ctypes.c_void_p)
_MEMORY_BYTES = 1 << 30

Role = Literal["before", "jittered", "after"]
"""`jittered` is "before" with its rounding disturbed."""


class Output(NamedTuple):
    shape: tuple[int, ...]
    data: bytes


class Run(NamedTuple):
    outputs: list[Output]
    made_poison: bool = False
    fault: str | None = None
    """Why it has no outputs."""


ENDLESS = "does not end"
CRASHES = "crashes"
"""Proves nothing, since a sound program does it too when it reaches the limit on memory."""
_FAULTS: dict[int, str] = {
    signal.SIGABRT: "goes out of bounds, divides by zero or uses a freed buffer",
    signal.SIGVTALRM: ENDLESS,
}


@dataclass(frozen=True)
class _Global:
    memory: np.ndarray
    initial: np.ndarray


class Executable:
    """Its outputs are the results, then the memref arguments, then the globals."""

    def __init__(self, text: str, role: Role, *, optimize: bool) -> None:
        module = ir.Module.parse(text)
        function = b.entry(module)
        signature = function.attributes["function_type"].value
        name = function.attributes["sym_name"].value
        variables = {
            op.attributes["sym_name"].value: op.attributes["type"].value
            for op in b.walk(module.operation)
            if op.name == "memref.global" and "constant" not in op.attributes
        }
        self._results = [(b.dtype_of(type), _rank(type)) for type in signature.results]
        self._is_memref = [isinstance(type, ir.MemRefType) for type in signature.inputs]
        self._is_shaped = [isinstance(type, ir.ShapedType) for type in signature.inputs]
        self._returned = _struct(self._results)
        described = [(f"result {n}", type) for n, type in enumerate(signature.results)]
        described += [
            (f"argument {n}", type) for n, type in enumerate(signature.inputs) if self._is_memref[n]
        ]
        described += [(f"@{symbol}", type) for symbol, type in variables.items()]
        self.outputs = [(label, b.dtype_of(type)) for label, type in described]

        flag_type = ir.Type.parse("memref<i8>")
        _lower(module, {**variables, guards.POISON_FLAG: flag_type}, role)
        self._engine = execution_engine.ExecutionEngine(module, opt_level=int(optimize))
        self._function = _PackedFunction(self._engine.raw_lookup(name))
        self._globals = [self._global(symbol, type) for symbol, type in variables.items()]
        self._poisoned = self._global(guards.POISON_FLAG, flag_type).memory

    def runs(self, inputs: Sequence[Input], seconds: float) -> Generator[Run, None, None]:
        """A run for each input, in a child process that is replaced whenever it dies."""
        done = 0
        while done < len(inputs):
            receiver, sender = Pipe(duplex=False)
            if (child := os.fork()) == 0:
                self._serve(inputs[done:], seconds, sender)
            sender.close()
            try:
                while done < len(inputs):
                    yield receiver.recv()
                    done += 1
            except EOFError:
                pass
            finally:
                os.kill(child, signal.SIGKILL)
                _, status = os.waitpid(child, 0)
                receiver.close()
            if done < len(inputs):
                if not os.WIFSIGNALED(status) or os.WTERMSIG(status) == signal.SIGKILL:
                    raise RuntimeError("the harness failed, not the program")
                yield Run([], fault=_FAULTS.get(os.WTERMSIG(status), CRASHES))
                done += 1

    def _serve(self, inputs: Sequence[Input], seconds: float, sender: Connection) -> NoReturn:
        try:
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            # Nothing is freed, so an endless loop that allocates would fill the machine.
            limit = psutil.Process().memory_info().vms + _MEMORY_BYTES
            resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Failed assertions print there.
            for arguments in inputs:
                signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
                sender.send(self._call(arguments))
        except MemoryError:
            os.kill(os.getpid(), signal.SIGSEGV)  # As the program would at a failed allocation.
        finally:
            os._exit(0)

    def _call(self, arguments: Input) -> Run:
        for variable in self._globals:
            variable.memory[...] = variable.initial
        self._poisoned[...] = 0
        arrays = [argument.laid_out() for argument in arguments]
        # The packed interface takes a pointer to each parameter, and then one to the results.
        parameters = []
        for argument, array, is_shaped in zip(arguments, arrays, self._is_shaped, strict=True):
            parameters += _descriptor(argument, array) if is_shaped else [array]
        returned = np.zeros((), self._returned)
        pointers = np.array([each.ctypes.data for each in [*parameters, returned]], np.uint64)
        self._function(pointers.ctypes.data)

        outputs = [
            returned[f"f{n}"] if rank is None else _view(returned[f"f{n}"].tolist(), dtype, rank)
            for n, (dtype, rank) in enumerate(self._results)
        ]
        outputs += [array for array, kept in zip(arrays, self._is_memref, strict=True) if kept]
        outputs += [variable.memory for variable in self._globals]
        return Run([Output(each.shape, each.tobytes()) for each in outputs], bool(self._poisoned))

    def _global(self, symbol: str, type: ir.Type) -> _Global:
        address = ctypes.c_int64()
        pointers = ctypes.pointer(address)
        _PackedFunction(self._engine.raw_lookup(f"address_of_{symbol}"))(ctypes.byref(pointers))
        memory = _memory(address.value, math.prod(type.shape), b.dtype_of(type))
        return _Global(memory, memory.copy())


def _lower(module: ir.Module, variables: dict[str, ir.Type], role: Role) -> None:
    text, jitter = str(module), role == "jittered"
    if "tosa." in text:
        b.run_passes(module, _TOSA)
    if "tensor<" in text:
        b.run_passes(module, _TO_BUFFERS)
    # The jittered build fills memory with another value, so that reading it counts as noise too.
    guards.make_writes_explicit(module, fresh_value=22 if jitter else 77)
    # This pass also folds. That is a legal way to run "after", but it would hide the poison that
    # "before" makes, as in (x * 4 nsw) / 4. So no program with flags uses linalg or allocates.
    if role == "after" or "linalg." in str(module):
        b.run_passes(module, "convert-linalg-to-loops")
    b.run_passes(module, "lower-affine")
    guards.add_guards(module, jitter)

    support = ir.Module.parse(guards.HELPERS + (_ROUND_TO_BF16 if "bf16" in text else ""))
    for op in list(support.body):
        module.body.append(op)
    for name, type in variables.items():
        source = _ADDRESS_OF.format(name=name, type=type)
        declared = ir.Module.parse(f'memref.global "private" @{name} : {type}{source}')
        module.body.append(declared.body.operations[1])
    b.run_passes(module, f"generate-runtime-verification{{verbose-level=0}},{_TO_LLVM}")


def _rank(type: ir.Type) -> int | None:
    return type.rank if isinstance(type, ir.ShapedType) else None


def _struct(results: list[tuple[np.dtype, int | None]]) -> np.dtype:
    fields = [
        (f"f{n}", dtype if rank is None else np.dtype((np.int64, 3 + 2 * rank)))
        for n, (dtype, rank) in enumerate(results)
    ]
    return np.dtype(fields, align=True)


def _descriptor(argument: Argument, array: np.ndarray) -> list[np.ndarray]:
    base = array.ctypes.data - argument.offset * array.itemsize
    words = [base, base, argument.offset, *array.shape, *argument.strides]
    return [np.array(word, np.int64) for word in words]


def _memory(address: int, count: int, dtype: np.dtype) -> np.ndarray:
    raw = (ctypes.c_char * (count * dtype.itemsize)).from_address(address)
    return np.frombuffer(memoryview(raw), dtype)


def _view(descriptor: list[int], dtype: np.dtype, rank: int) -> np.ndarray:
    _, aligned, offset, *rest = descriptor
    shape, strides = rest[:rank], rest[rank:]
    if min(shape, default=1) < 0:
        os.abort()
    if 0 in shape:
        return np.empty(shape, dtype)
    extent = 1 + sum((size - 1) * stride for size, stride in zip(shape, strides, strict=True))
    memory = _memory(aligned + offset * dtype.itemsize, extent, dtype)
    return np.ndarray(shape, dtype, memory, strides=[each * dtype.itemsize for each in strides])
