"""Other element types, and sibling ops: signed for unsigned, minimum for maximum."""

from costlab.hunting.editor import Editor
from costlab.hunting.mutations import making
from costlab.hunting.mutations.mutant import Mutant
from costlab.hunting.sizes import with_shape
from costlab.ir.bindings import Operation, Type
from costlab.ir.types import scalar_of
from costlab.ir.walk import descendants
from costlab.mlir import ir

_TYPES = ("f32", "f64", "f16", "i8", "i8", "i16", "i32", "i32", "i64")
_ON_INTEGERS = {
    "arith.addf": "arith.addi",
    "arith.subf": "arith.subi",
    "arith.mulf": "arith.muli",
    "arith.divf": "arith.divsi",
    "arith.remf": "arith.remsi",
    "arith.maxnumf": "arith.maxsi",
    "arith.maximumf": "arith.maxsi",
    "arith.minnumf": "arith.minsi",
    "arith.minimumf": "arith.minsi",
    "arith.extf": "arith.extsi",
    "arith.truncf": "arith.trunci",
}
_ON_FLOATS = {integer: floating for floating, integer in _ON_INTEGERS.items()}
_SIBLINGS = [
    [f"{dialect}.{name}" for name in names.split()]
    for dialect, names in (
        ("arith", "addf subf mulf divf maximumf minimumf maxnumf minnumf"),
        ("arith", "addi subi muli andi ori xori maxsi minsi maxui minui"),
        ("arith", "divsi divui ceildivsi floordivsi remsi remui muli"),
        ("arith", "shli shrsi shrui"),
        ("arith", "extsi extui"),
        ("arith", "sitofp uitofp"),
        ("math", "absf ceil floor exp tanh sqrt"),
        ("linalg", "add sub mul div max min"),
        ("linalg", "abs negf exp floor square copy"),
    )
]
_NO_FLAGS = dict.fromkeys(("fastmath", "overflowFlags", "isExact", "cast"))


def change_element_type(mutant: Mutant) -> None:
    used = (scalar_of(v.type) for op in mutant.near() for v in (*op.operands, *op.results))
    old = mutant.pick(t for t in used if making.is_number(t) and str(t) not in ("index", "i1"))
    retype(mutant, old, ir.Type.parse(mutant.pick(name for name in _TYPES if name != str(old))))


def retype(editor: Editor, old: Type, new: Type) -> None:
    """Wherever the program has that element type."""
    ops = [op for op in descendants(editor.function) if _makes(op, old)]
    numbers = [making.value_of(op.result) for op in ops]
    for value in editor.values():
        if scalar_of(value.type) == old:
            is_shaped = value.type != old
            value.set_type(with_shape(value.type, _shape(value.type), new) if is_shaped else new)
    renamed = _ON_FLOATS if isinstance(new, ir.FloatType) else _ON_INTEGERS
    for op, number in zip(ops, numbers, strict=True):
        if number is not None and number == number:
            op.attributes["value"] = making.literal(op.result.type, number)
        elif op.name in renamed:
            making.remake(op, renamed[op.name], list(op.operands), **_NO_FLAGS)


def use_a_sibling(mutant: Mutant) -> None:
    op = mutant.pick_op(lambda op: _siblings(op) and all(map(mutant.may_change, op.operands)))
    name = mutant.pick(_siblings(op))
    # Named ops are given their scalar body when they are parsed, and some are for floats alone.
    is_float = isinstance(scalar_of(op.operands[0].type), ir.FloatType)
    if name.startswith("linalg.") and len(op.operands) == 2 and not is_float:
        raise mutant.NothingToPick
    making.remake(op, name, list(op.operands), **_NO_FLAGS)


def _siblings(op: Operation) -> list[str]:
    return [name for names in _SIBLINGS if op.name in names for name in names if name != op.name]


def _makes(op: Operation, element: Type) -> bool:
    return len(op.results) == 1 and bool(scalar_of(op.result.type) == element)


def _shape(type: Type) -> list[int]:
    return list(type.shape) if type.has_rank else []


WEIGHTS = {change_element_type: 5, use_a_sibling: 4}
