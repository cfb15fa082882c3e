"""A compiled program with its kernels and weights, and from that to an address to call."""

import hashlib
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace

from costlab.ir.bindings import Module, from_bytecode, own_context, to_bytecode
from costlab.ir.walk import children, symbol_of
from costlab.native import jit
from costlab.native.harness import LOOP
from costlab.native.loader import Image, Loaded
from costlab.native.weights import Weight, is_weight_name
from costlab.support.errors import Failure

Slot = tuple[str, int]
"""A weight's digest, and how many with the same come before it in its program."""


@dataclass(frozen=True)
class Kernel:
    object_file: bytes
    image: Image
    seconds: float | None
    """What lowering and LLVM took. None if that was in an earlier run."""


@dataclass(frozen=True)
class Code:
    """A module with costlab's loop in it, compiled. It holds no addresses, so it can travel."""

    llvm: bytes
    """The module's bytecode, for compiling it again."""
    level: int
    object_file: bytes
    kernels: Mapping[str, Kernel] = field(default_factory=dict)
    weights: Mapping[str, Weight] = field(default_factory=dict)

    @classmethod
    def of(cls, module: Module, level: int, kernels: Iterable[str] = ()) -> "Code":
        """Without the kernels of these names, or its weights, which are for the caller to add."""
        symbols = filter(None, map(symbol_of, children(module.operation)))
        outside = [*kernels, *filter(is_weight_name, symbols)]
        return cls(to_bytecode(module), level, jit.object_file_of(module, level, LOOP, outside))

    def machine_bytes(self) -> int | None:
        """A kernel counts once, however often it is called."""
        objects = {self.object_file, *(kernel.object_file for kernel in self.kernels.values())}
        return sum(filter(None, map(jit.machine_bytes, objects))) or None

    def at_level(self, level: int) -> "Code":
        """The kernels stay as they are."""
        with own_context():
            again = Code.of(from_bytecode(self.llvm), level, self.kernels)
        return replace(again, kernels=self.kernels, weights=self.weights)


class Linked:
    """Code with the functions that it calls found in this process."""

    def __init__(self, code: Code) -> None:
        self.code = code
        self._slots = dict(zip(code.weights, _slots(code.weights.values()), strict=True))
        self.weights = {slot: code.weights[name] for name, slot in self._slots.items()}
        image = Image.of(code.object_file, f"_mlir_{LOOP}")
        if image and code.kernels:
            image = image.linked_with({name: each.image for name, each in code.kernels.items()})
        called = image.imports - code.weights.keys() if image else ()
        self._functions = {name: jit.address_of(code.level, name) or 0 for name in called}
        self._image = image if all(self._functions.values()) else None
        if code.kernels and not self._image:
            raise Failure("unsupported", "its kernels cannot be linked; use --compile whole")

    @property
    def loads_quickly(self) -> bool:
        return self._image is not None

    def load(
        self, code_offset: int = 0, data_offset: int = 0, moved: Mapping[Slot, Weight] | None = None
    ) -> Loaded:
        """A copy at new addresses, with its globals as they began. It reads any `moved` weights."""
        weights = {name: (moved or self.weights)[slot] for name, slot in self._slots.items()}
        addresses = {name: weight.address for name, weight in weights.items()}
        if self._image:
            loaded = self._image.load(self._functions | addresses, code_offset, data_offset)
        else:
            with own_context():
                loaded = jit.jit(from_bytecode(self.code.llvm), self.code.level, LOOP, addresses)
        return Loaded(loaded.address, (loaded, weights))

    def fingerprint(self) -> str:
        """It covers the weights' content."""
        if self._image:
            identities: dict[str, Hashable] = {**self._functions, **self._slots}
            return self._image.fingerprint(lambda name: (identities[name],))
        return hashlib.sha256(self.code.object_file + repr(self._slots).encode()).hexdigest()


def _slots(weights: Iterable[Weight]) -> Iterable[Slot]:
    """Equal constants stay apart when timed, as together they would take less room in a cache."""
    seen = Counter[str]()
    for weight in weights:
        yield weight.digest, seen[weight.digest]
        seen[weight.digest] += 1
