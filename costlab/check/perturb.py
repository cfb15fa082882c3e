"""Makes a program's floats err at random, as rounding might have made them.

How far an output then moves is how much rounding can change that very element, given the ops and
the types on its own path.
"""

import math
from collections.abc import Callable, Set
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from typing import NamedTuple

from costlab.ir import build
from costlab.ir.bindings import Module, Operation, Type, Value
from costlab.ir.passes import run_passes
from costlab.ir.types import is_memref, lanes, scalar_of
from costlab.ir.walk import constant_number, defining_op, is_constant
from costlab.mlir import ir
from costlab.model.small_floats import SMALL_FLOATS
from costlab.native.instruments import hooks
from costlab.native.instruments.flags import flags_of
from costlab.native.kernels.contraction import is_multiply_add
from costlab.native.numerics import NARROWING, PRODUCT, SUM, arithmetic_of, float_name
from costlab.runtime.elements import element, epsilon, smallest_normal
from costlab.runtime.uses.ops import extents, reduction_loops

_ROUNDING = frozenset({SUM, PRODUCT, "divf", "div", "sqrt", "sitofp", "uitofp"})
_EXACT = frozenset(
    {"cmpf", "absf", "copysign", "floor", "ceil", "round", "roundeven", "trunc", "remf"}
    | {"maximumf", "minimumf", "maxnumf", "minnumf", "clampf", "fptosi", "fptoui"}
)
# How many roundings' worth a good approximation of `exp` or `tanh` errs by, in `f32` and up.
_OF_A_FUNCTION = 16
# Adding a constant this large, or one that costs half the digits, is a way of rounding.
_LEAST_MAGIC = 64
_SHORTEST_LONG_SUM = 8


class Source(IntEnum):
    """As `Noise` has them."""

    ARITHMETIC = 0
    APPROXIMATION = 1
    """Constants and library functions, which a rewrite may replace by others that are near."""


@dataclass(frozen=True)
class _Helper:
    call: Operation
    narrow: str
    """The float type that the value has in the program."""


class Spared(NamedTuple):
    types: frozenset[str]
    """Arithmetic in these is left without error."""
    functions: frozenset[str]
    """These only round, as the rewrite has not replaced them."""


class Perturbation:
    """Adds calls while the module has its own types. `define` gives them bodies afterwards."""

    def __init__(
        self, module: Module, seeded: Set[str], spared: Spared, is_widened: bool, is_model: bool
    ) -> None:
        """The `seeded` globals cannot have been folded, so they are no approximations."""
        self._seeded, self._functions_kept = seeded, spared.functions
        self._module, self._is_widened = module, is_widened
        # One rounding in eight bits is as large as a wrong constant, so it excuses nothing.
        self._exact = {*spared.types, *SMALL_FLOATS}
        self._errors: list[_Helper] = []
        self._steps: list[_Helper] = []
        run_passes(module, "linalg-generalize-named-ops")
        hooks.declare(module)
        ops = hooks.open_ops(module)
        sums = {op: terms for op in ops if is_model and (terms := _terms_of_long_sum(op))}
        for op in ops:
            if op in sums:
                self._visit_sum(op, sums[op])
            elif op.parent not in sums:
                self._visit(op)

    def define(self) -> None:
        definitions: dict[str, str] = {}
        for helpers, write in ((self._errors, _with_error), (self._steps, _with_step)):
            for helper in helpers:
                text = write(helper.call.result.type, helper.narrow)
                name = definitions.setdefault(text, f"costlab_perturb_{len(definitions)}")
                helper.call.attributes["callee"] = ir.FlatSymbolRefAttr.get(name)
        functions = (f"func.func private @{name}{text}\n" for text, name in definitions.items())
        hooks.declare(self._module, "".join(functions))

    def _visit(self, op: Operation) -> None:
        families = {each.family for each in arithmetic_of(op)}
        if NARROWING in families or (families == {SUM} and _adds_magic_number(op)):
            with build.replacing(op.result) as replace_by:
                replace_by(self._call(self._steps, op.result))
            return
        rounds = bool(families - _EXACT) or op.name == "arith.truncf"
        with build.before(op):
            for position, operand in enumerate(op.operands):
                if _is_float_value(operand) and _is_constant_data(operand, self._seeded):
                    op.operands[position] = self._erring(operand, Source.APPROXIMATION)
                if _is_float_value(operand) and rounds:
                    op.operands[position] = self._erring(op.operands[position], Source.ARITHMETIC)
        masked = op.parent if op.parent.name == "vector.mask" else op
        for result in filter(_is_float_value, masked.results if rounds else ()):
            with build.replacing(result) as replace_by:
                value = self._erring(result, Source.ARITHMETIC)
                if families - _ROUNDING - self._functions_kept or op.name.endswith("itofp"):
                    value = self._erring(value, Source.APPROXIMATION, _inaccuracy(op, value))
                replace_by(value)

    def _visit_sum(self, op: Operation, terms: int) -> None:
        """Noise on each product would make a model's run a hundred times as long.

        The roundings of the partial sums add up as a random walk. Half of that goes on one factor,
        for terms that cancel, and half on the result, for terms that do not.
        """
        walk = partial(self._erring, source=Source.ARITHMETIC, roundings=math.sqrt(terms / 2))
        approximate = partial(self._erring, source=Source.APPROXIMATION)
        *factors, total = op.operands
        with build.before(op):
            for position, factor in enumerate(factors):
                if _is_constant_data(factor, self._seeded):
                    op.operands[position] = _mapped(approximate, factor, _buffer_like(factor))
            op.operands[0] = _mapped(walk, op.operands[0], _buffer_like(factors[0]))
        with build.after(op):
            _mapped(walk, total, total)

    def _erring(self, value: Value, source: Source, roundings: float = 1) -> Value:
        if (name := float_name(value.type)) is None or name in self._exact:
            return value
        dtype, f64 = element(name).dtype, ir.F64Type.get()
        # In its own type, an error of half a place would be rounded away.
        unit = epsilon(dtype) / (2 if self._is_widened and name != "f64" else 1)
        least = smallest_normal(dtype) if source is Source.ARITHMETIC else 0.0
        sizes = build.constant(roundings * unit, f64), build.constant(least, f64)
        return self._call(self._errors, value, build.constant(source.value), *sizes)

    def _call(self, helpers: list[_Helper], value: Value, *more: Value) -> Value:
        result = build.call_for(value.type, "undefined", value, *more)
        helpers.append(_Helper(result.owner.operation, float_name(value.type) or "f64"))
        return result


def _terms_of_long_sum(op: Operation) -> int | None:
    if op.name != "linalg.generic" or not is_multiply_add(op):
        return None
    sizes = extents(op)
    terms = math.prod(sizes.get(loop, _SHORTEST_LONG_SUM) for loop in reduction_loops(op))
    return terms if terms >= _SHORTEST_LONG_SUM else None


def _buffer_like(memref: Value) -> Value:
    type = ir.MemRefType.get(memref.type.shape, memref.type.element_type)
    open_axes = filter(type.is_dynamic_dim, range(type.rank))
    sizes = [build.index_op("memref.dim", memref, build.constant(axis)) for axis in open_axes]
    segments = ir.DenseI32ArrayAttr.get([len(sizes), 0])
    return build.create("memref.alloc", sizes, [type], operandSegmentSizes=segments).result


def _mapped(function: Callable[[Value], Value], source: Value, target: Value) -> Value:
    """Writes the function of each element of `source` to `target`, and returns that."""
    rank, scalar = source.type.rank, source.type.element_type
    identity = ir.AffineMapAttr.get(ir.AffineMap.get_identity(rank))
    parallel = ir.Attribute.parse("#linalg.iterator_type<parallel>")
    attributes = {
        "indexing_maps": ir.ArrayAttr.get([identity] * 2),
        "iterator_types": ir.ArrayAttr.get([parallel] * rank),
        "operandSegmentSizes": ir.DenseI32ArrayAttr.get([1, 1]),
    }
    generic = ir.Operation.create("linalg.generic", [], [source, target], attributes, regions=1)
    with ir.InsertionPoint(block := generic.regions[0].blocks.append(scalar, scalar)):
        build.create("linalg.yield", [function(block.arguments[0])])
    return target


def _is_float_value(value: Value) -> bool:
    return not is_memref(value.type) and float_name(value.type) is not None


def _adds_magic_number(op: Operation) -> bool:
    if op.name not in ("arith.addf", "arith.subf") or "reassoc" in flags_of(op):
        return False
    least = max(_LEAST_MAGIC, epsilon(element(float_name(op.result.type) or "f64").dtype) ** -0.5)
    return any(least <= abs(constant_number(each) or 0) < math.inf for each in op.operands)


def _inaccuracy(op: Operation, result: Value) -> float:
    dtype = element(float_name(result.type) or "f64").dtype
    if "afn" in flags_of(op):
        return float(epsilon(dtype) ** -0.5)
    return _OF_A_FUNCTION if dtype.itemsize > 2 and not op.name.endswith("itofp") else 1


def _is_constant_data(value: Value, seeded: Set[str]) -> bool:
    """A constant, or what is read from one."""
    if (maker := defining_op(value)) is None:
        holder, position = value.owner.owner.operation, ir.BlockArgument(value).arg_number
        is_read = holder.name.startswith("linalg.") and position < len(holder.operands)
        return is_read and _is_constant_data(holder.operands[position], seeded)
    if maker.name == "memref.get_global":
        return maker.attributes["name"].value not in seeded
    if is_constant(maker):
        return True
    sources = [operand for operand in maker.operands if is_memref(operand.type)]
    return len(sources) == 1 and _is_constant_data(sources[0], seeded)


def _with_step(type: Type, narrow: str) -> str:
    """A function, less its name, that rounds to the narrow type if the run keeps such steps."""
    if float_name(type) == narrow:
        return f"(%x: {type}) -> {type} {{ return %x : {type} }}"
    small = build.like(type, ir.Type.parse(narrow))
    return f"""(%x: {type}) -> {type} {{
      %small = arith.truncf %x : {type} to {small}
      %rounded = arith.extf %small : {small} to {type}
      %keeps = call @costlab_keeps_steps() : () -> i1
      %y = arith.select %keeps, %rounded, %x : {type}
      return %y : {type}
    }}"""


def _with_error(type: Type, _narrow: str) -> str:
    """A function, less its name, that gives each number in a value an error of its own."""
    scalar = scalar_of(type)
    if isinstance(type, ir.ComplexType):
        steps = f"""
          %re = complex.re %x : {type}
          %im = complex.im %x : {type}
          {_error("re", type.element_type)} {_error("im", type.element_type)}
          %y = complex.create %re_off, %im_off : {type}"""
    elif isinstance(type, ir.VectorType):
        flat = ir.VectorType.get([lanes(type)], scalar)
        steps = f"""
          %flat = vector.shape_cast %x : {type} to {flat}
          %c0 = arith.constant 0 : index
          %c1 = arith.constant 1 : index
          %lanes = arith.constant {lanes(type)} : index
          %all = scf.for %i = %c0 to %lanes step %c1 iter_args(%v = %flat) -> {flat} {{
            %lane = vector.extract %v[%i] : {scalar} from {flat}
            {_error("lane", scalar)}
            %next = vector.insert %lane_off, %v[%i] : {scalar} into {flat}
            scf.yield %next : {flat}
          }}
          %y = vector.shape_cast %all : {flat} to {type}"""
    else:
        steps = _error("x", type).replace("%x_off", "%y")
    parameters = f"%x: {type}, %source: index, %unit: f64, %least: f64"
    return f"({parameters}) -> {type} {{ {steps} return %y : {type} }}"


def _error(name: str, type: Type) -> str:
    """Relative, but no finer than the type's denormals. A zero is exact."""
    x, is_wide = f"%{name}", str(type) == "f64"
    wide, off = (x, f"{x}_off") if is_wide else (f"{x}_wide", f"{x}_wide_off")
    return f"""
      {"" if is_wide else f"{wide} = arith.extf {x} : {type} to f64"}
      {x}_zero = arith.constant 0.0 : f64
      {x}_one = arith.constant 1.0 : f64
      {x}_factor = func.call @costlab_noise(%source, %unit) : (index, f64) -> f64
      {x}_scaled = arith.mulf {wide}, {x}_factor : f64
      {x}_error = arith.subf {x}_factor, {x}_one : f64
      {x}_shift = arith.mulf {x}_error, %least : f64
      {x}_moved = arith.addf {x}_scaled, {x}_shift : f64
      {x}_exact = arith.cmpf oeq, {wide}, {x}_zero : f64
      {off} = arith.select {x}_exact, {wide}, {x}_moved : f64
      {"" if is_wide else f"{x}_off = arith.truncf {off} : f64 to {type}"}"""
