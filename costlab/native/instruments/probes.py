"""Records which way each branch, select, comparison and loop went."""

import hashlib
import re
from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cache, partial, reduce

from costlab.ir import build
from costlab.ir.bindings import Operation, Value, position
from costlab.ir.build import FloatPredicate, Predicate
from costlab.ir.dependence import bounds_of
from costlab.ir.types import is_float
from costlab.ir.walk import body, constant_number, defining_op, descendants
from costlab.mlir import ir
from costlab.model.evidence import Goal, Outcome

_CHOICES = ("scf.if", "cf.cond_br", "scf.condition", "arith.select")
_COMPARISONS = ("arith.cmpi", "arith.cmpf", "index.cmp")
_SWITCHES = ("scf.index_switch", "cf.switch")
_LOOPS = ("scf.for", "affine.for")
_BELOW: dict[str, Predicate | FloatPredicate] = {
    "si": Predicate.SLT,
    "ui": Predicate.ULT,
    "imumf": FloatPredicate.OLT,
    "numf": FloatPredicate.OLT,
}
# The predicates that tell larger from smaller, and so can be off by one.
_ORDERING = {"arith.cmpi": range(2, 10), "arith.cmpf": (2, 3, 4, 5, 9, 10, 11, 12)}
_GOALS_IN_A_WORD = 62

_Way = tuple[Outcome, int | None, Value]
"""An outcome, the number of a case, and the condition on which the op goes that way."""
_either, _both = (partial(build.binary, name) for name in ("arith.ori", "arith.andi"))


@dataclass(frozen=True)
class Probe:
    goals: tuple[Goal, ...]
    """Bit n of its word is set once goal n is reached."""
    kernel: str | None
    """A digest of the linalg op that it is in. Where both sides have that op, it is unchanged."""


def is_probed(op: Operation) -> bool:
    return op.name in _WAYS


def add_probes(ops: Sequence[Operation], fixed: Set[Value]) -> list[Probe]:
    """On the ops whose way the inputs decide."""
    chosen = [op for op in ops if is_probed(op) and not fixed >= set(_deciders(op))]
    digest = cache(_digest)
    kernels = [digest(op.parent) if op.parent.name.startswith("linalg.") else None for op in chosen]
    probes: list[Probe] = []
    for op, kernel in zip(chosen, kernels, strict=True):
        with (build.after if op.name in _COMPARISONS else build.before)(op):
            ways = list(_WAYS[op.name](op))
            for start in range(0, len(ways), _GOALS_IN_A_WORD):
                some = ways[start : start + _GOALS_IN_A_WORD]
                build.call("costlab_probe", build.constant(len(probes)), _as_bits(some))
                goals = (Goal(op.name, position(op.location), *way[:2]) for way in some)
                probes.append(Probe(tuple(goals), kernel))
    return probes


def _deciders(op: Operation) -> Sequence[Value]:
    if op.name in _LOOPS:
        return bounds_of(op)
    return list(op.operands)[: 1 if op.name in _CHOICES + _SWITCHES else None]


def _as_bits(ways: Sequence[_Way]) -> Value:
    word = ir.IntegerType.get_signless(64)
    bits, clear = [], build.constant(0, word)
    for n, (_, _, condition) in enumerate(ways):
        is_taken = build.reduce_lanes("or", condition)
        bits.append(build.select(is_taken, build.constant(1 << n, word), clear))
    return reduce(_either, bits)


def _either_way(condition: Value) -> Iterator[_Way]:
    yield "true", None, condition
    yield "false", None, build.negation(condition)


def _of_choice(op: Operation) -> Iterator[_Way]:
    return _either_way(op.operands[0])


def _of_affine_if(op: Operation) -> Iterator[_Way]:
    boolean, condition = ir.IntegerType.get_signless(1), {"condition": op.attributes["condition"]}
    twin = ir.Operation.create("affine.if", [boolean], list(op.operands), condition, regions=2)
    for region, answer in zip(twin.regions, (1, 0), strict=True):
        with ir.InsertionPoint(region.blocks.append()):
            build.create("affine.yield", [build.constant(answer, boolean)])
    return _either_way(twin.result)


def _of_comparison(op: Operation) -> Iterator[_Way]:
    yield from _either_way(op.result)
    if op.name in _ORDERING:
        is_ordering = op.attributes["predicate"].value in _ORDERING[op.name]
    else:
        is_ordering = not re.search(r"\b(eq|ne)\b", str(op.attributes["pred"]))
    if is_ordering:
        equal = FloatPredicate.OEQ if is_float(op.operands[0].type) else Predicate.EQ
        yield "tie", None, build.compare(equal, *op.operands)


def _of_extreme(op: Operation) -> Iterator[_Way]:
    below, (first, second) = _BELOW[op.name[len("arith.max") :]], op.operands
    lesser, greater = (first, second) if op.name.startswith("arith.min") else (second, first)
    yield "true", None, build.compare(below, lesser, greater)
    yield "false", None, build.compare(below, greater, lesser)


def _of_switch(op: Operation) -> Iterator[_Way]:
    key = "cases" if op.name == "scf.index_switch" else "case_values"
    any_match = build.constant(0, ir.IntegerType.get_signless(1))
    for case in map(int, op.attributes[key]) if key in op.attributes else ():
        match = build.compare(Predicate.EQ, op.operands[0], case)
        any_match = _either(any_match, match)
        yield "case", case, match
    yield "case", None, build.negation(any_match)


def _of_loop(op: Operation) -> Iterator[_Way]:
    lower, upper, step = _affine_bounds(op) if op.name == "affine.for" else bounds_of(op)
    is_unsigned = "unsignedCmp" in op.attributes
    runs = build.compare(Predicate.ULT if is_unsigned else Predicate.SLT, lower, upper)
    span = build.binary("arith.subi", upper, lower)
    is_short = build.compare(Predicate.ULE, span, step)
    yield "no trip", None, build.negation(runs)
    yield "one trip", None, _both(runs, is_short)
    yield "several trips", None, _both(runs, build.negation(is_short))
    if constant_number(step) != 1:
        divisor = build.binary("arith.maxui", step, build.constant(1, step.type))
        is_ragged = build.compare(Predicate.NE, build.binary("arith.remui", span, divisor), 0)
        yield "a remainder", None, _both(runs, is_ragged)


def _affine_bounds(loop: Operation) -> Sequence[Value]:
    operands, bounds, index = bounds_of(loop), [], ir.IndexType.get()
    for op, key in (("affine.max", "lowerBoundMap"), ("affine.min", "upperBoundMap")):
        count = (affine_map := loop.attributes[key]).value.n_inputs
        bounds.append(build.create(op, operands[:count], [index], map=affine_map).result)
        operands = operands[count:]
    return [*bounds, build.constant(loop.attributes["step"].value)]


def _digest(kernel: Operation) -> str:
    numbers = {argument: n for n, argument in enumerate(body(kernel).arguments)}
    parts: list[object] = []
    for op in (kernel, *descendants(kernel)):
        operands = [(numbers.get(v), _origin(v), str(v.type)) for v in op.operands]
        attributes = [str(op.attributes[n].attr) for n in range(len(op.attributes))]
        parts.append((op.name, operands, attributes))
        numbers.update({result: len(numbers) + n for n, result in enumerate(op.results)})
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def _origin(value: Value) -> object:
    maker = defining_op(value)
    return (maker.name, constant_number(value)) if maker else ir.BlockArgument(value).arg_number


_WAYS: dict[str, Callable[[Operation], Iterator[_Way]]] = {
    **dict.fromkeys(_CHOICES, _of_choice),
    **dict.fromkeys(_COMPARISONS, _of_comparison),
    **dict.fromkeys(_SWITCHES, _of_switch),
    **dict.fromkeys(_LOOPS, _of_loop),
    **{f"arith.{end}{kind}": _of_extreme for end in ("min", "max") for kind in _BELOW},
    "affine.if": _of_affine_if,
}
