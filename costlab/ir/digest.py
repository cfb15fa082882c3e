"""Whether two programs are the same.

The digest is that of a module's bytecode, less locations and the order of its constants. Bytecode
names no values, and is the same in every process. A walk over the ops would miss the properties
that the bindings do not show, and printed text hides the bodies of named ops.
"""

import hashlib

from costlab.ir.bindings import Module, Operation, clone, to_bytecode
from costlab.ir.passes import run_unchecked
from costlab.ir.symbols import isolate
from costlab.ir.walk import body, descendants, functions, has_uses, is_constant, is_declaration
from costlab.mlir import ir

_ENTRY = "costlab entry"


def digest(module: Module, entry: str | None = None) -> str:
    """With `entry`, it covers that function and what it reaches, whatever the function's name."""
    copy = clone(module) if entry is None else isolate(module, entry)
    defined = functions(copy)
    for function in defined.values():
        _order_constants(function)
    if entry is not None:
        ir.SymbolTable.replace_all_symbol_uses(entry, _ENTRY, copy.operation)
        ir.SymbolTable.set_symbol_name(defined[entry], _ENTRY)
    run_unchecked(copy, "strip-debuginfo")
    return hashlib.sha256(to_bytecode(copy)).hexdigest()


def _order_constants(function: Operation) -> None:
    """By first use, since each run of the greedy driver may hoist them in another order."""
    ops = [] if is_declaration(function) else [op.operation for op in body(function).operations]
    if not (constants := list(filter(is_constant, ops))):
        return
    first_other = next(op for op in ops if not is_constant(op))
    for constant in _by_first_use(constants, function) if constants[1:] else constants:
        if has_uses(constant.result):
            constant.move_before(first_other)
        else:
            constant.erase()


def _by_first_use(constants: list[Operation], function: Operation) -> list[Operation]:
    numbers = {op: number for number, op in enumerate(descendants(function))}

    def first_use(constant: Operation) -> tuple[int, int]:
        uses = ((numbers[use.owner.operation], use.operand_number) for use in constant.result.uses)
        return min(uses, default=(-1, -1))

    return sorted(constants, key=first_use)
