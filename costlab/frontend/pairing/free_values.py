"""Which free value of one fragment is which of the other, and likewise for their results."""

from collections.abc import Sequence
from dataclasses import replace

from costlab.frontend.pairing.boundary import Boundary, holds_the_same, noting, opened
from costlab.ir.bindings import Operation, Value, from_bytecode
from costlab.ir.types import describe, is_memref
from costlab.ir.walk import body, defining_op, descendants, functions, is_constant
from costlab.mlir import ir
from costlab.model.program import Program, ValueType
from costlab.support.errors import Failure
from costlab.support.units import series

_NAMES_SHOWN = 8


def with_same_values(before: Program, after: Program) -> tuple[Program, Program]:
    """By name where one side's names include the other's, and otherwise by order."""
    before, after = _with_definitions(before, after), _with_definitions(after, before)
    return _same_results(*_same_arguments(before, after))


def _arguments(program: Program) -> dict[str, ValueType]:
    """Bytecode names none, so there they go by number."""
    types = program.signature.arguments
    names = program.argument_names or ((),) * len(types)
    return {(names[n] or (f"argument {n}",))[-1]: type for n, type in enumerate(types)}


def _same_arguments(before: Program, after: Program) -> tuple[Program, Program]:
    old, new = _arguments(before), _arguments(after)
    shared = [name for name in old if name in new]
    retyped = [name for name in shared if not holds_the_same(old[name], new[name])]
    if not retyped and len(shared) == min(len(old), len(new)):
        if list(old) == list(new):
            return before, after
        both = old | {name: type for name, type in new.items() if name not in old}
        said = "paired the free values by name" + "".join(
            f"; only {side} uses {_listed(only)}"
            for side, own in (('"before"', old), ('"after"', new))
            if (only := [name for name in own if name not in shared])
        )
        return _taking(before, both), noting(_taking(after, both), said)
    if len(old) == len(new) and all(map(holds_the_same, old.values(), new.values())):
        return before, noting(after, _by_order("free values", list(old), list(new)))
    why = f"{retyped[0]} has two types" if retyped else "neither side has all the other's names"
    raise Failure(
        "invalid",
        f"the signatures differ, and the free values cannot be paired, as {why}: before takes "
        f"{_typed(old)} and after takes {_typed(new)}; give a value one name and one type",
    )


def _taking(program: Program, arguments: dict[str, ValueType]) -> Program:
    positions = {name: n for n, name in enumerate(_arguments(program))}
    if list(positions) == list(arguments):
        return program
    with opened(program) as boundary:
        boundary.take([positions.get(name, type) for name, type in arguments.items()])
        return replace(boundary.program(), argument_names=tuple((name,) for name in arguments))


def _same_results(before: Program, after: Program) -> tuple[Program, Program]:
    """No computed result is dropped, since it might be the one that differs."""
    old, new = map(_unused, (before, after))
    if old is None and new is None:
        return before, after
    if old and new and before.fragment and after.fragment:
        both = tuple(dict.fromkeys(old + new))
        is_nested = len(both) == max(len(old), len(new))
        if is_nested and all(
            set(both) <= set(f.defined) for f in (before.fragment, after.fragment)
        ):
            said = [f"paired the results by name: {_listed(both)}"] if old != new else []
            return _giving(before, both), noting(_giving(after, both), *said)
        before, after = _without_constants(before, len(new)), _without_constants(after, len(old))
        old, new = map(_unused, (before, after))
    count = len(before.signature.results)
    if count == len(after.signature.results) > 1:
        numbered = [f"result {n}" for n in range(count)]
        after = noting(after, _by_order("results", old or numbered, new or numbered))
    return before, after


def _unused(program: Program) -> tuple[str, ...] | None:
    return program.fragment.unused if program.fragment else None


def _without_constants(program: Program, count: int) -> Program:
    """Unused constants came along with the paste, if the other side has just that many fewer."""
    fragment = program.fragment
    if not (fragment and fragment.unused) or len(fragment.unused) <= count:
        return program
    with opened(program) as boundary:
        ops = list(boundary.block.operations)
        idle = [n for n in fragment.unused if is_constant(ops[fragment.defined[n][0]].operation)]
    kept = tuple(name for name in fragment.unused if name not in idle)
    if len(kept) != count:
        return program
    changed = replace(_giving(program, kept), fragment=replace(fragment, unused=kept))
    return noting(changed, f"{_listed(idle)} is constant and unused, so it is not compared")


def _giving(program: Program, names: tuple[str, ...]) -> Program:
    if not program.fragment or program.fragment.unused == names:
        return program
    with opened(program) as boundary:
        ops = list(boundary.block.operations)
        places = (program.fragment.defined[name] for name in names)
        boundary.give([ops[op].results[result] for op, result in places])
        return replace(boundary.program(), result_names=((),) * len(names))


def _with_definitions(program: Program, other: Program) -> Program:
    """A post often shows only the ops that change, and leaves the others to the first side."""
    own = _arguments(program)
    if not (program.fragment and other.fragment and own.keys() & other.fragment.defined):
        return program
    with opened(program) as boundary:
        lender = from_bytecode(other.bytecode)
        block = body(functions(lender)[other.name])
        ops, theirs = list(block.operations), list(_arguments(other))
        wanted = {
            name: value
            for name, (op, result) in other.fragment.defined.items()
            if name in own
            and name not in (other.fragment.unused or ())
            and describe((value := ops[op].results[result]).type) == own[name]
            and _slice([value], ops) is not None
        }
        if not wanted:
            return program
        needed = _slice(list(wanted.values()), ops) or []
        used = {value for op in needed for value in _operands(op)}
        given = {theirs[n]: value for n, value in enumerate(block.arguments) if value in used}
        names = _borrow(boundary, list(own), wanted, given, needed)
        changed = replace(boundary.program(), argument_names=tuple((name,) for name in names))
    said = f"only one side defines {_listed(list(wanted))}, so the other is taken to share that"
    return noting(changed, said)


def _borrow(
    boundary: Boundary,
    names: list[str],
    wanted: dict[str, Value],
    given: dict[str, Value],
    ops: Sequence[Operation],
) -> list[str]:
    """Copies the ops, which make `wanted` of `given`. Returns the arguments' new names."""
    arguments = dict(zip(names, boundary.block.arguments, strict=True))
    location = boundary.function.location
    for name in (name for name in given if name not in arguments):
        arguments[name] = boundary.block.add_argument(given[name].type, location)
    copies = {value: arguments[name] for name, value in given.items()}
    start = ir.InsertionPoint(boundary.block.operations[0])
    for op in ops:
        copy = op.clone(start).operation
        for each in (copy, *descendants(copy)):
            each.location = location
            for position, value in enumerate(list(each.operands)):
                each.operands[position] = copies.get(value, value)
        copies |= dict(zip(op.results, copy.results, strict=True))
    for name, value in wanted.items():
        arguments[name].replace_all_uses_with(copies[value])
    kept = {name: n for n, name in enumerate(arguments) if name not in wanted}
    boundary.take(list(kept.values()))
    return list(kept)


def _slice(values: list[Value], ops: Sequence[Operation]) -> list[Operation] | None:
    """The ops that compute these. None if they rest on more than their operands."""
    needed, found = set(filter(None, map(defining_op, values))), []
    for op in (each.operation for each in reversed(ops)):
        if op in needed:
            operands = _operands(op)
            if op.name == "func.call" or any(is_memref(v.type) for v in (*operands, *op.results)):
                return None
            needed.update(filter(None, map(defining_op, operands)))
            found.append(op)
    return found[::-1]


def _operands(op: Operation) -> list[Value]:
    return [value for each in (op, *descendants(op)) for value in each.operands]


def _by_order(what: str, old: Sequence[str], new: Sequence[str]) -> str:
    pairs = [f"{one} with {other}" for one, other in zip(old, new, strict=True)]
    return (
        f"paired the {what} by order, which is a guess: {_listed(pairs)}; "
        "to pair them otherwise, give them the same names on both sides"
    )


def _typed(arguments: dict[str, ValueType]) -> str:
    return f"({', '.join(f'{name}: {type.text}' for name, type in arguments.items())})"


def _listed(names: Sequence[str]) -> str:
    return series(names, _NAMES_SHOWN)
