"""Scalar ops as nodes: which ones are modelled, what they compute, and when they are defined."""

import re
from collections.abc import Sequence
from functools import cache

from costlab.proof import affine
from costlab.proof.graph import Graph, Node, Scope
from costlab.proof.syntax import Op, integer
from costlab.proof.types import FLOATS, width


def _named(dialect: str, names: str) -> frozenset[str]:
    return frozenset(f"{dialect}.{name}" for name in names.split())


_SIGNED_DIVISIONS = _named("arith", "divsi remsi ceildivsi floordivsi")
_DIVISIONS = _SIGNED_DIVISIONS | _named("arith", "divui remui ceildivui")
_EXACT = (
    _DIVISIONS
    | _named("arith", "addi subi muli andi ori xori shli shrsi shrui maxsi maxui minsi minui")
    | _named("arith", "cmpi cmpf select extsi extui trunci bitcast index_cast index_castui")
    | _named("arith", "addf subf mulf divf negf maximumf minimumf maxnumf minnumf")
    | _named("arith", "extf truncf sitofp uitofp fptosi fptoui")
    | _named("math", "absi ctlz cttz ctpop absf copysign sqrt fma")
    | _named("math", "ceil floor round roundeven trunc isnan isinf isfinite isnormal")
)
_UNINTERPRETED = (
    _named("math", "acos acosh asin asinh atan atan2 atanh cos cosh sin sinh tan tanh")
    | _named("math", "cbrt erf erfc exp exp2 expm1 log log10 log1p log2 powf fpowi rsqrt")
    # SMT-LIB's remainder is IEEE's, which rounds the quotient the other way.
    | {"arith.remf"}
)
_EXTENDED = _named("arith", "addui_extended mulsi_extended mului_extended")
_AFFINE = {"affine.apply": "", "affine.min": "arith.minsi", "affine.max": "arith.maxsi"}
_INDEX_OPS = {
    f"index.{name}": f"arith.{same}"
    for name, same in {
        **{name: f"{name}i" for name in ("add", "sub", "mul", "and", "or", "xor", "cmp", "shl")},
        **{name: f"{name}i" for name in ("divs", "divu", "rems", "remu", "shrs", "shru")},
        **{name: f"{name}i" for name in ("maxs", "maxu", "mins", "minu")},
        **{name: f"{name}i" for name in ("ceildivs", "ceildivu", "floordivs")},
        "casts": "index_cast",
        "castu": "index_castui",
    }.items()
}
_MODELLED = _EXACT | _UNINTERPRETED | _EXTENDED | set(_AFFINE) | set(_INDEX_OPS)

_UNIT_FLAGS = {"isExact": "exact", "nonNeg": "nneg"}
_KNOWN_ATTRIBUTES = {"predicate", "pred", "map", "overflowFlags", "fastmath", *_UNIT_FLAGS}
_INEXACT_FLAGS = frozenset({"reassoc", "contract", "arcp", "afn"})
_KNOWN_FLAGS = _INEXACT_FLAGS | {"nsw", "nuw", "exact", "nneg", "nnan", "ninf", "nsz"}
# Elsewhere the sign of a zero operand can only change that of a zero result.
_SIGN_SENSITIVE = _UNINTERPRETED | {"arith.divf", "math.copysign"}

_PREDICATES = {
    "arith.cmpi": ("eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"),
    "arith.cmpf": (
        *("false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord"),
        *("ueq", "ugt", "uge", "ult", "ule", "une", "uno", "true"),
    ),
}


def is_modelled(op: Op) -> bool:
    """On scalars, or elementwise on vectors and on tensors of a static shape."""
    return (
        op.name in _MODELLED
        and _KNOWN_ATTRIBUTES.issuperset(op.attributes)
        and _KNOWN_FLAGS.issuperset(_flags(op))
        and affine.is_modelled(op.attributes.get("map", ""))
        and all(
            value.type.is_modelled and None not in value.type.shape
            for value in (*op.operands, *op.results)
        )
    )


def results(graph: Graph, op: Op, operands: Sequence[Node], scope: Scope) -> list[Node]:
    name, type = _INDEX_OPS.get(op.name, op.name), op.results[0].type.element
    if name in _AFFINE:
        applied = affine.apply(graph, op.attributes["map"], operands)
        return [affine.extremum(graph, _AFFINE[name], applied)]
    if name in _EXTENDED:
        return _extended(graph, name, *operands)

    flags = _flags(op)
    loose, flags = flags & _INEXACT_FLAGS, flags - _INEXACT_FLAGS
    ignores_zero_sign, flags = "nsz" in flags, flags - {"nsz"}
    purpose = (name, *operands)

    def either_zero(node: Node) -> Node:
        if not ignores_zero_sign or node.type not in FLOATS:
            return node
        return graph.node("flip_zero", node.type, node, graph.choice(scope, "nsz", purpose))

    if name in _SIGN_SENSITIVE:
        operands = [either_zero(operand) for operand in operands]
    if name in ("arith.maxnumf", "arith.minnumf"):
        operands = [*operands, graph.choice(scope, "zeros", purpose)]
    if name in _UNINTERPRETED or _rounds_twice(name, operands, type):
        result = graph.node("uninterpreted", type, *operands, detail=(name,), flags=flags)
    else:
        result = graph.node(name, type, *operands, detail=_predicate(op), flags=flags)
    if loose:
        # The exact result is always allowed. Any other is matched only by the same flags.
        function = (name, _predicate(op), *sorted(loose))
        other = graph.node("uninterpreted", type, *operands, detail=function, flags=flags)
        result = graph.select(graph.choice(scope, loose, purpose), other, result)
    return [either_zero(result)]


def requirements(graph: Graph, op: Op, operands: Sequence[Node]) -> list[Node]:
    """The behaviour is undefined if one of these is false or poison."""
    name = _INDEX_OPS.get(op.name, op.name)
    if name not in _DIVISIONS:
        return []
    dividend, divisor = operands
    type = divisor.type
    zero, minus_one = graph.constant(0, type), graph.constant(-1, type)
    if divisor.op == "constant" and divisor not in (zero, minus_one):
        return []
    required = [graph.compare("ne", divisor, zero)]
    if name in _SIGNED_DIVISIONS:
        fits = graph.compare("ne", dividend, graph.constant(1 << (width(type) - 1), type))
        required.append(graph.select(graph.compare("eq", divisor, minus_one), fits, graph.true))
    return required


def _flags(op: Op) -> frozenset[str]:
    flags = _listed(op.attributes.get("overflowFlags", "") + op.attributes.get("fastmath", ""))
    return flags.union(flag for name, flag in _UNIT_FLAGS.items() if name in op.attributes)


@cache
def _listed(attribute: str) -> frozenset[str]:
    flags = frozenset(re.findall(r"\w+", attribute.partition("<")[2])) - {"none"}
    return _INEXACT_FLAGS | {"nnan", "ninf", "nsz"} if flags == {"fast"} else flags


def _predicate(op: Op) -> str | None:
    if op.name == "index.cmp":
        return str(re.findall(r"\w+", op.attributes["pred"])[-1])
    if op.name in _PREDICATES:
        return _PREDICATES[op.name][integer(op.attributes["predicate"])]
    return None


def _rounds_twice(name: str, operands: Sequence[Node], type: str) -> bool:
    """The solver has no bf16, and computes it in f32. For these ops that can change the result."""
    if type != "bf16":
        return False
    if name in ("arith.sitofp", "arith.uitofp"):
        return width(operands[0].type) > FLOATS["f32"].fraction + 1
    return name == "math.fma" or (name == "arith.truncf" and operands[0].type == "f64")


def _extended(graph: Graph, name: str, left: Node, right: Node) -> list[Node]:
    if name == "arith.addui_extended":
        total = graph.binary("arith.addi", left, right)
        return [total, graph.compare("ult", total, left)]
    bits = width(left.type)
    wide, extend = f"i{2 * bits}", "arith.extsi" if "mulsi" in name else "arith.extui"
    product = graph.binary("arith.muli", *(graph.node(extend, wide, x) for x in (left, right)))
    high = graph.binary("arith.shrui", product, graph.constant(bits, wide))
    return [graph.binary("arith.muli", left, right), graph.node("arith.trunci", left.type, high)]
