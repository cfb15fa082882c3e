"""Loading and calling an IREE module."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import numpy as np
from iree import runtime
from iree.runtime._binding import create_hal_driver

from costlab.model.iree import ENTRY, IreeModule
from costlab.model.program import Signature, ValueType
from costlab.native.abi import CACHE_LINE, PAGE
from costlab.runtime.backend import Values
from costlab.runtime.elements import Array, element
from costlab.runtime.inputs import Inputs
from costlab.support.errors import Failure

_LONGEST_DIAGNOSTIC = 300
_FLOATS = {"bf16": "BFLOAT", "complex<f32>": "COMPLEX", "complex<f64>": "COMPLEX"}
_KINDS = {"bool": "BOOL", "integer": "INT", "float": "FLOAT"}


def new_device(threads: int) -> Any:
    _instance()  # It registers the types of buffers, without which arguments would be null.
    return _driver(threads).create_default_device()


@cache
def _driver(threads: int) -> Any:
    if threads == 1:
        return create_hal_driver("local-sync")
    runtime.flags.parse_flags(f"--task_topology_group_count={threads}")
    return create_hal_driver("local-task")


@cache
def _instance() -> Any:
    return runtime.VmInstance()


@contextmanager
def refusals() -> Iterator[None]:
    """IREE's bindings raise its statuses as one of these."""
    try:
        yield
    except (RuntimeError, ValueError, IndexError) as error:
        said = str(error).partition("\n")[0][:_LONGEST_DIAGNOSTIC]
        raise Failure("unsupported", f"IREE cannot run it: {said}", diagnostic=said) from None


@contextmanager
def ballast(device: Any) -> Iterator[None]:
    """Holds memory up to the allocator's peaks, which cannot be reset. Any more raises them."""
    figures, held = device.allocator.statistics, []
    memories = {"host": runtime.MemoryType.HOST_LOCAL, "device": runtime.MemoryType.DEVICE_LOCAL}
    for name, memory in memories.items():
        peak, allocated, freed = (
            figures[f"{name}_bytes_{n}"] for n in ("peak", "allocated", "freed")
        )
        if room := peak - (allocated - freed):
            held.append(device.allocator.allocate_buffer(memory, runtime.BufferUsage.DEFAULT, room))
    yield


class Arguments:
    """Copies of the inputs, which a call may write into: IREE takes tensors as its own."""

    def __init__(
        self,
        device: Any,
        signature: Signature,
        inputs: Inputs,
        rng: np.random.Generator | None = None,
    ) -> None:
        """With `rng`, each buffer starts at a random cache line of its page."""
        self.list = runtime.VmVariantList(len(signature.arguments))
        self.storages: list[Array] = []
        """The bytes behind each tensor, which the list does not keep alive."""
        for type, values in zip(signature.arguments, inputs.values, strict=True):
            if type.limits:
                values = np.asarray(values.clip(*type.limits))
            if type.kind == "tensor":
                shift = CACHE_LINE * int(rng.integers(PAGE // CACHE_LINE)) if rng else 0
                self.storages.append(_placed(values, shift))
                self.list.push_ref(_view(device, type, values.shape, self.storages[-1]).ref)
            elif element(type.element).kind == "float":
                self.list.push_float(float(values))
            else:
                self.list.push_int(int(values))


class Loaded:
    """A copy of the module at new addresses, with its initializers run."""

    def __init__(self, module: IreeModule, device: Any) -> None:
        own = runtime.VmModule.copy_buffer(_instance(), module.flatbuffer)
        hal = runtime.create_hal_module(_instance(), device)
        self._context = runtime.VmContext(_instance(), [hal, own])
        self._function, self._types = own.lookup_function(ENTRY), module.signature.results

    def call(self, arguments: Arguments) -> Values:
        results = runtime.VmVariantList(len(self._types))
        self._context.invoke(self._function, arguments.list, results)
        return {f"result {n}": _read(results, n, type) for n, type in enumerate(self._types)}

    def repeat(self, arguments: Arguments, calls: int) -> None:
        """Each call's results are freed before the next."""
        invoke, function, given = self._context.invoke, self._function, arguments.list
        new_list, count = runtime.VmVariantList, len(self._types)
        for _ in range(calls):
            invoke(function, given, new_list(count))


def _placed(values: Array, shift: int) -> Array:
    arena = np.frombuffer(bytearray(values.nbytes + 3 * PAGE), np.uint8)
    start = -arena.ctypes.data % PAGE + shift
    storage = arena[start : start + max(values.nbytes, 1)]
    storage[: values.nbytes] = np.ascontiguousarray(values).reshape(-1).view(np.uint8)
    return storage


def _view(device: Any, type: ValueType, shape: tuple[int, ...], storage: Array) -> Any:
    scalar = element(type.element)
    memory = runtime.MemoryType.HOST_LOCAL | runtime.MemoryType.DEVICE_VISIBLE
    usage = runtime.BufferUsage.DEFAULT | runtime.BufferUsage.MAPPING
    buffer = device.allocator.import_host_allocation(storage, memory, usage)
    kind = _FLOATS.get(type.element) or _KINDS[scalar.kind]
    hal_type = getattr(runtime.HalElementType, f"{kind}_{8 * scalar.dtype.itemsize}")
    return runtime.HalBufferView(buffer, shape, hal_type)


def _read(results: Any, position: int, type: ValueType) -> Array:
    scalar = element(type.element)
    if type.kind == "scalar":
        number = np.array(results.get_variant(position))
        return np.asarray(number & 1 == 1 if scalar.kind == "bool" else number.astype(scalar.dtype))
    view = results.get_as_object(position, runtime.HalBufferView)
    if 0 in view.shape:
        return np.empty(view.shape, scalar.dtype)
    stored = view.map().asarray([view.byte_length], np.dtype(np.uint8))
    return scalar.from_memory(stored.view(scalar.dtype).reshape(view.shape))
