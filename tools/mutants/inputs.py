"""The inputs among which witnesses are looked for."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np

from costlab.mlir import ir

from . import building as b
from .corpus import Program

STYLES = ["edges", "ties", "outlier", "any", "small", "positive", "negative", "scaled"]
_EDGE_SIZES = [0, 1, 2, 3, 5, 7, 8, 9, 17, 33, 38, 65, 101, 130, 260]
_LARGEST_SIZE = {1: 300, 2: 40}
"""By the number of independent dimensions."""
_EXHAUSTIVE_BITS = 16


@dataclass(frozen=True)
class Argument:
    values: np.ndarray
    offset: int = 0
    strides: tuple[int, ...] = ()
    """Like the offset, in elements."""

    def laid_out(self) -> np.ndarray:
        """A fresh copy, in memory of its own."""
        if not self.strides:
            return self.values.copy()
        shape, dtype = self.values.shape, self.values.dtype
        extent = sum(size * stride for size, stride in zip(shape, self.strides, strict=True))
        memory = np.zeros(self.offset + extent + 1, dtype)
        strides = [stride * dtype.itemsize for stride in self.strides]
        view: np.ndarray = np.ndarray(shape, dtype, memory, self.offset * dtype.itemsize, strides)
        view[...] = self.values
        return view


Input = tuple[Argument, ...]


def constants_of(text: str) -> set[int | float]:
    module = ir.Module.parse(text)
    found = (b.number(op.result) for op in b.walk(module.operation) if op.name == "arith.constant")
    return {value for value in found if value is not None and math.isfinite(value)}


class Sampler:
    def __init__(self, program: Program, constants: Iterable[int | float], seed: int) -> None:
        module = ir.Module.parse(program.text)
        self._types = list(b.entry(module).attributes["function_type"].value.inputs)
        self._program = program
        self._rng = np.random.default_rng(seed)
        self._constants = sorted(constants)
        self._edges = {dtype: self._edge_values(dtype) for dtype in map(b.dtype_of, self._types)}

    def ordinary(self, count: int) -> list[Input]:
        """What a casual test would use: middling sizes, floats within 1, integers within 100."""
        return [self._input("ordinary") for _ in range(count)]

    def unusual(self, count: int) -> list[Input]:
        return [self._input(STYLES[turn % len(STYLES)]) for turn in range(count)]

    def exhaustive(self) -> list[Input]:
        """Every input, where the arguments are a few narrow integers."""
        if not all(isinstance(type, ir.IntegerType) for type in self._types):
            return []
        if sum(type.width for type in self._types) > _EXHAUSTIVE_BITS:
            return []
        domains = [
            [Argument(np.array(n).astype(b.dtype_of(type))) for n in range(1 << type.width)]
            for type in self._types
        ]
        return list(product(*domains))

    def _input(self, style: str) -> Input:
        sizes = self._sizes(style)
        # Shared by the arguments, so that they can tie with each other.
        few = {dtype: self._rng.choice(edges, 2) for dtype, edges in self._edges.items()}
        arguments = []
        for position, type in enumerate(self._types):
            spec = self._program.specs[position] if self._program.specs else ""
            dtype = b.dtype_of(type)
            if "=" in spec:
                arguments.append(Argument(np.array(int(spec.partition("=")[2]), dtype)))
                continue
            shape = [int(size) for size in spec.split("x")[:-1]]
            if not spec and isinstance(type, ir.ShapedType):
                shape = [size if size >= 0 else next(sizes) for size in type.shape]
            if isinstance(type, ir.IndexType):
                values = np.array(self._index(style))
            elif style == "ties":
                values = self._rng.choice(few[dtype], shape)
            else:
                values = self._values(dtype, shape, style)
            with np.errstate(over="ignore"):
                arguments.append(self._placed(np.asarray(values).astype(dtype), type, style))
        return tuple(arguments)

    def _sizes(self, style: str) -> Iterator[int]:
        names = self._program.size_names or ("n",) * 16
        largest = _LARGEST_SIZE.get(len(set(names)), 20)
        near = [
            times * each + delta
            for each in self._constants
            if isinstance(each, int)
            for times in (1, 2)
            for delta in (-1, 0, 1)
        ]
        choices = sorted({size for size in _EDGE_SIZES + near if 0 <= size <= largest})
        if style == "ordinary":
            choices = list(range(10, 21))
        chosen = {name: int(self._rng.choice(choices)) for name in sorted(set(names))}
        return (chosen[name] for name in names)

    def _index(self, style: str) -> int:
        if style == "ordinary":
            return int(self._rng.integers(2, 7))
        if self._rng.random() < 0.6:
            return int(self._rng.integers(-2, 12))
        return int(self._rng.choice(self._edges[np.dtype(np.int64)]))

    def _values(self, dtype: np.dtype, shape: list[int], style: str) -> np.ndarray:
        rng = self._rng
        if dtype == np.bool_:
            return rng.integers(0, 2, shape)
        is_integer = dtype.kind == "i"
        usual = np.array(
            rng.integers(-100, 101, shape) if is_integer else rng.uniform(-1, 1, shape)
        )
        match style:
            case "edges":
                return rng.choice(self._edges[dtype], shape)
            case "outlier" if usual.size and (shape or rng.random() < 0.5):
                usual.flat[rng.integers(usual.size)] = rng.choice(self._edges[dtype])
            case "any" | "scaled" if is_integer:
                limits = np.iinfo(dtype)
                whole_range = rng.integers(limits.min, limits.max, shape, endpoint=True)
                return whole_range >> (rng.integers(limits.bits) if style == "scaled" else 0)
            case "any":
                exponent = math.frexp(b.float_limits(dtype).largest)[1]
                return np.asarray(usual * 2.0 ** rng.integers(-exponent, exponent, shape))
            case "scaled":
                return np.asarray(usual * 2.0 ** rng.integers(-14, 18))
            case "small":
                return rng.integers(-8, 9, shape) / (1 if is_integer else 2)
            case "positive":
                return np.asarray(np.abs(usual))
            case "negative":
                return np.asarray(-np.abs(usual))
        return usual

    def _edge_values(self, dtype: np.dtype) -> np.ndarray:
        """The type's own edges, and the constants with their neighbours."""
        if dtype == np.bool_:
            return np.array([0, 1])
        if dtype.kind == "i":
            bits = 8 * dtype.itemsize
            centres = [0, 2, *(1 << n for n in (7, 8, 15, 16, 31, 32, 62, 63) if n < bits)]
            centres += [1 << (bits - 2), *map(int, self._constants)]
            near = {sign * x + delta for x in centres for sign in (1, -1) for delta in (-1, 0, 1)}
            return np.array(sorted({x % 2**64 for x in near}), np.uint64).astype(dtype)
        limits = b.float_limits(dtype)
        magnitudes = [0, 0.5, 1, 1.5, 2.5, 100, 1e3, 7e4, 1e10, math.inf, math.nan]
        magnitudes += [limits.largest, limits.smallest_normal, limits.smallest]
        for x in self._constants:
            magnitudes += [x, x, x * (1 + limits.epsilon), x * (1 - limits.epsilon)]
            magnitudes += [x + 0.5, x - 0.5]
        return np.array([sign * x for x in magnitudes for sign in (1.0, -1.0)])

    def _placed(self, values: np.ndarray, type: ir.Type, style: str) -> Argument:
        """No two elements share an address."""
        strides, offset = [None] * values.ndim, 0
        if isinstance(type, ir.MemRefType) and isinstance(type.layout, ir.StridedLayoutAttr):
            strides, offset = list(type.layout.strides), type.layout.offset
        is_plain = style == "ordinary"
        chosen: list[int] = []
        dense = 1
        for size, stride in reversed(list(zip(values.shape, strides, strict=True))):
            gap = 0 if is_plain or stride is None else int(self._rng.integers(3))
            chosen.insert(0, dense + gap if stride is None or stride < 0 else stride)
            dense = chosen[0] * max(size, 1)
        if offset < 0:
            offset = 0 if is_plain else int(self._rng.integers(6))
        return Argument(values, offset, tuple(chosen))
