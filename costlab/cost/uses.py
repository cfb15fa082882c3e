"""Where the first and last uses of each buffer are, which is all that `min_peak_bytes` needs.

A loop, branch or call that uses a buffer from outside holds it throughout, as in a memory plan.
Which buffer a value is may depend on the run, so `static` and `instrument` each settle that.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from costlab.cost.aliases import Aliases
from costlab.ir.bindings import Module, Operation, Value
from costlab.ir.types import is_memref
from costlab.ir.walk import defining_op

_VIEWS = frozenset(
    f"memref.{op}"
    for op in (
        *("assume_alignment", "cast", "collapse_shape", "expand_shape", "extract_strided_metadata"),
        *("memory_space_cast", "reinterpret_cast", "reshape", "subview", "transpose", "view"),
    )
) | {"vector.type_cast"}
_READ_NO_ELEMENT = frozenset(
    {"memref.dealloc", "memref.dim", "memref.rank", "memref.extract_aligned_pointer_as_index"}
    | {"arith.select"}
)
_CARRYING = frozenset({"scf.for", "scf.while", "affine.for"})
_TERMINATORS = frozenset(
    {"scf.yield", "scf.condition", "scf.reduce", "scf.forall.in_parallel", "affine.yield"}
    | {"func.return", "memref.alloca_scope.return", "cf.br", "cf.cond_br", "cf.switch"}
)
_MAY_GIVE_A_BUFFER = (
    "scf.",
    "affine.for",
    "affine.if",
    "func.call",
    "arith.select",
    "memref.alloc",
)


@dataclass
class Uses:
    """The buffers that are in use just before an op, and just after it."""

    before: dict[Operation, list[Value]] = field(default_factory=lambda: defaultdict(list))
    after: dict[Operation, list[Value]] = field(default_factory=lambda: defaultdict(list))


def find_uses(module: Module, ops: Sequence[Operation]) -> Uses:
    """`ops` are all of the module's, in program order."""
    uses, names = Uses(), [op.name for op in ops]
    if "memref.alloc" not in names:
        return uses
    order = {op: number for number, op in enumerate(ops)}
    aliases = Aliases(module)
    handed_on: dict[Operation, list[Value]] = defaultdict(list)
    holders: dict[Value, list[tuple[Operation, bool]]] = defaultdict(list)
    for op, name in zip(ops, names, strict=True):
        for value in _buffers_defined_by(op, name):
            root = value if name == "memref.alloc" else _root(value, aliases)
            if _may_be_on_the_heap(root):
                holders[root] += [_holder(user, root) for user in _users(value)]
    for root, found in holders.items():
        for first, (last, is_kept) in _ends(found, order):
            uses.before[first].append(root)
            (uses.after if is_kept else handed_on)[last].append(root)
    for free in (op for op, name in zip(ops, names, strict=True) if name == "memref.dealloc"):
        # A branch that uses a buffer and frees it holds it that far, and cannot to its own end.
        root = _root(free.operands[0], aliases)
        if root in holders and (_holder(free, root)[0], True) in holders[root]:
            uses.before[free].append(root)
    for op, roots in handed_on.items():
        uses.before[op] += roots
    return uses


def _buffers_defined_by(op: Operation, name: str) -> list[Value]:
    """But for views. A function's arguments are held by its caller."""
    if not name.startswith(_MAY_GIVE_A_BUFFER) and name != "func.func":
        return []
    blocks = [block for region in op.regions for block in region.blocks][name == "func.func" :]
    values = [*op.results, *(argument for block in blocks for argument in block.arguments)]
    return [value for value in values if is_memref(value.type)]


def _root(value: Value, aliases: Aliases) -> Value:
    while (op := defining_op(value := aliases.origin(value))) and op.name in _VIEWS:
        value = op.operands[0]
    return value


def _may_be_on_the_heap(root: Value) -> bool:
    if op := defining_op(root):
        return op.name not in ("memref.alloca", "memref.get_global")
    owner = root.owner.owner.operation
    return bool(owner.name != "func.func" or root.owner != owner.regions[0].blocks[0])


def _users(buffer: Value) -> list[Operation]:
    users, pending = [], [buffer]
    while pending:
        for use in pending.pop().uses:
            user = use.owner.operation
            if (name := user.name) in _VIEWS and use.operand_number == 0:
                pending.append(user.results[0])
            elif name not in _READ_NO_ELEMENT:
                users.append(user)
    return users


def _holder(user: Operation, root: Value) -> tuple[Operation, bool]:
    """The op beside the buffer's definition that has the use, and whether it holds on to it."""
    home = (defining_op(root) or root.owner.operations[0].operation).parent
    holder = user
    while (parent := holder.parent) != home:
        holder = parent
    hands_on = holder.name in _TERMINATORS or (holder == user and holder.name in _CARRYING)
    return holder, not hands_on


def _ends(
    holders: list[tuple[Operation, bool]], order: dict[Operation, int]
) -> list[tuple[Operation, tuple[Operation, bool]]]:
    """Pairs of a first and a last."""
    holders = sorted(holders, key=lambda each: (order[each[0]], each[1]))
    if holders and len(holders[0][0].parent.regions[0].blocks) > 1:
        return [(each[0], each) for each in holders]  # Any block may be the last to run.
    return [(holders[0][0], holders[-1])] if holders else []
