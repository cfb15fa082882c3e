"""What the output check needs to know about a program's numbers."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from costlab.ir.bindings import Operation, Type
from costlab.ir.externals import LIBM
from costlab.ir.types import bits_of, is_small_float, scalar_of
from costlab.ir.walk import constant_number, constant_value, number_in
from costlab.mlir import ir
from costlab.model.small_floats import SMALL_FLOATS
from costlab.native.instruments.flags import flags_of
from costlab.native.instruments.poison import EITHER_ZERO
from costlab.runtime.elements import element, epsilon, largest, smallest

FLOATS = frozenset({"bf16", "f16", "f32", "f64", *SMALL_FLOATS})
SUM, PRODUCT, NARROWING = "add", "mul", "truncf"

_FAMILIES = {
    **dict.fromkeys(("addf", "subf", "add", "sub"), (SUM,)),
    "mulf": (PRODUCT,),
    **dict.fromkeys(("convertf", "scaling_truncf"), (NARROWING,)),
    **dict.fromkeys(("fma", "contract", "outerproduct", "mul"), (SUM, PRODUCT)),
    **dict.fromkeys(("constant", "select", "negf", "neg", "extf", "bitcast"), ()),
    **dict.fromkeys(("create", "re", "im", "conj"), ()),
}
_COMBINING = ("vector.reduction", "vector.multi_reduction", "vector.scan")
_COMPUTING = ("arith.", "math.", "complex.", "vector.fma", "vector.contract", "vector.outerproduct")
_IDENTITIES = {SUM: 0, PRODUCT: 1}
_LOOSENING = frozenset({"reassoc", "arcp", "afn"})
_HOLD_NUMBERS = (
    *("map", "condition", "lowerBoundMap", "upperBoundMap", "step", "steps"),
    *("staticStep", "cases", "case_values"),
)
_RESIZING = ("arith.trunci", "arith.index_cast", "arith.index_castui", "index.casts", "index.castu")
_TO_OTHER_FLOATS = ("arith.truncf", "arith.convertf", "arith.scaling_truncf")
_MOST_ELEMENTS = 16


class Arithmetic(NamedTuple):
    """A kind of float op. Ops of one kind can be regrouped, unrolled or vectorized."""

    family: str
    type: str
    constants: tuple[float, ...]


@dataclass(frozen=True)
class Numerics:
    float_types: frozenset[str]
    arithmetic: Counter[Arithmetic]
    loose: Counter[Arithmetic]
    """The part whose fast-math flags allow any algebra."""
    nsz_ops: int
    open_zeros: bool
    """Whether any op may give a zero either sign."""
    constants: tuple[int | float, ...]
    largest_table: int
    """The elements of the largest constant that an index could pick one of."""
    sizes: tuple[int, ...]
    """The static dimensions and whole constants in it, which dynamic sizes may have to match."""

    def is_regrouped_as(self, after: "Numerics") -> bool:
        """Whether "after" does the same arithmetic in the same types, if in another order."""
        is_mixed = len({each.type for each in self.arithmetic}) > 1
        # How many plain sums and products there are changes with every unrolling.
        lost = Counter(
            {
                each: count
                for each, count in (self.arithmetic - after.arithmetic).items()
                if each not in after.arithmetic or each.constants or is_mixed
            }
        )
        gained = [
            each
            for each in after.arithmetic - self.arithmetic
            if each not in self.arithmetic or each.family == NARROWING
        ]
        if self.roundings_lost_in(after):
            return False
        if not lost:
            return not gained
        keeps_types = {each.type for each in after.arithmetic} <= {t.type for t in self.arithmetic}
        narrows = any(each.family == NARROWING for each in (*gained, *lost))
        return lost <= self.loose and keeps_types and not narrows

    @property
    def has_steps(self) -> bool:
        """Whether it rounds on purpose."""
        return any(each.family == NARROWING for each in self.arithmetic)

    def roundings_lost_in(self, after: "Numerics") -> frozenset[str]:
        """The types that it rounds to on purpose, and "after" may not."""
        lost = self.arithmetic.keys() - after.arithmetic.keys()
        constants, kept = (set(map(abs, side.constants)) for side in (self, after))
        by_adding = {
            each.type
            for each in self.arithmetic - self.loose
            if each.family == SUM
            # In 16 bits or fewer they are everyday numbers, so only their loss counts.
            and _magic_numbers(each.type)
            & (constants - kept if element(each.type).bits <= 16 else constants)
        }
        return frozenset(by_adding | {each.type for each in lost if each.family == NARROWING})


def numerics_of(ops: Sequence[Operation]) -> Numerics:
    types: set[Type] = set()
    constants: set[int | float] = set()
    arithmetic, loose, nsz_ops = Counter[Arithmetic](), Counter[Arithmetic](), 0
    for op in ops:
        types.update(value.type for value in (*op.operands, *op.results))
        constants.update(filter(math.isfinite, _constants_in(op)))
        kinds, flags = arithmetic_of(op), flags_of(op)
        arithmetic.update(kinds)
        loose.update(kinds if flags & _LOOSENING else ())
        nsz_ops += "nsz" in flags
    shaped = [type for type in types if isinstance(type, ir.ShapedType) and type.has_rank]
    sizes = {size for type in shaped for size in type.shape}
    sizes |= {abs(int(c)) for c in constants if c == int(c) and abs(c) < 2**16}
    return Numerics(
        float_types=frozenset(filter(None, map(float_name, types))),
        arithmetic=arithmetic,
        loose=loose,
        nsz_ops=nsz_ops,
        open_zeros=nsz_ops > 0 or any(op.name in EITHER_ZERO for op in ops),
        constants=tuple(sorted(constants)),
        largest_table=max(map(_table_size, ops), default=0),
        sizes=tuple(sorted(size for size in sizes if size > 0)),
    )


def arithmetic_of(op: Operation) -> list[Arithmetic]:
    """Nothing for an op that only moves floats, or has none."""
    if op.name in _COMBINING:
        families: Sequence[str] = re.findall(r"<(\w+)>", str(op.attributes["kind"]))
    elif op.name == "func.call":
        families = list(LIBM & {op.attributes["callee"].value})
    elif op.name.startswith(_COMPUTING):
        name = op.name.partition(".")[2]
        families = (
            () if name == NARROWING and "contract" in flags_of(op) else _FAMILIES.get(name, [name])
        )
    else:
        return []
    type = next(filter(None, (float_name(v.type) for v in (*op.results, *op.operands))), None)
    if type is None:
        return []
    numbers = [abs(n) for n in map(constant_number, op.operands) if n is not None and n == n]
    if "roundingmode" in op.attributes:
        numbers.append(op.attributes["roundingmode"].value)
    return [
        Arithmetic(family, type, tuple(n for n in numbers if n != _IDENTITIES.get(family)))
        for family in families
    ]


def _table_size(op: Operation) -> int:
    if op.name == "memref.global":
        type = op.attributes["type"].value
    elif op.name == "arith.constant" and isinstance(op.result.type, ir.VectorType):
        type = op.result.type
    else:
        return 0
    return int(math.prod(type.shape)) if number_in(constant_value(op)) is None else 0


def float_name(type: Type) -> str | None:
    """Of the floats in a scalar, complex number, vector or buffer."""
    scalar = scalar_of(type)
    name = str(getattr(scalar, "element_type", scalar))
    return name if name in FLOATS else None


def _magic_numbers(type: str) -> set[float]:
    """Adding one of these leaves no room for a fraction."""
    return {factor / epsilon(element(type).dtype) for factor in (1, 1.5)}


def _turning_points(small: str) -> list[float]:
    """Where rounding to it ties, underflows and overflows. Chance would hit none of them."""
    dtype = element(small).dtype
    least, half, top = smallest(dtype), epsilon(dtype) / 2, largest(dtype)
    beyond = top + half * 2 ** math.floor(math.log2(top))
    return [least / 2, 1.5 * least, 1 + half, 1 + 3 * half, top, beyond]


def _constants_in(op: Operation) -> Iterator[int | float]:
    value = op.attributes["value"] if op.name == "index.constant" else constant_value(op)
    if (number := number_in(value)) is not None:
        yield number + 0  # A boolean becomes a number.
    elif isinstance(value, ir.DenseElementsAttr) and len(value) <= _MOST_ELEMENTS:
        listed = str(value).rpartition(":")[0]
        for word in re.findall(r"(?<![\w.])-?\d+(?:\.\d+(?:[eE][+-]\d+)?)?(?![\w.])", listed):
            yield float(word) if "." in word else int(word)
    elif op.name in _RESIZING and (bits := bits_of(op.result.type)) < bits_of(op.operands[0].type):
        yield from (1 << bits - 1, 1 << bits)  # Where it begins to lose bits.
    elif op.name in _TO_OTHER_FLOATS and is_small_float(op.result.type):
        yield from _turning_points(str(scalar_of(op.result.type)))
    elif op.name.startswith(("affine.", "scf.", "cf.")):
        for key in _HOLD_NUMBERS:
            if key in op.attributes:
                yield from map(int, re.findall(r"\b\d+\b", str(op.attributes[key])))
