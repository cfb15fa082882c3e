"""Whether two values are sure to be the same view of the same buffer."""

from collections import ChainMap
from collections.abc import Hashable

from costlab.ir.bindings import Module, Operation, Value
from costlab.ir.walk import body, children, defining_op, functions, is_declaration
from costlab.mlir import ir

# Ops whose results depend on nothing but their operands and attributes.
_PURE_PREFIXES = ("arith.", "affine.apply", "affine.min", "affine.max", "index.")
_VIEWS = frozenset(
    f"memref.{op}"
    for op in "collapse_shape dim expand_shape get_global reinterpret_cast transpose view".split()  # noqa: SIM905
)
_SLICE_ATTRIBUTES = ("static_offsets", "static_sizes", "static_strides")


class Aliases:
    def __init__(self, module: Module, origins: ChainMap[Value, Value] | None = None) -> None:
        self._module = module
        self._origins: ChainMap[Value, Value] = ChainMap() if origins is None else origins

    def same(self, left: Value, right: Value) -> bool:
        """Whether both are computed alike from the same values."""
        pending, seen = [(left, right)], set()
        while pending:
            left, right = map(self.origin, pending.pop())
            if left == right or (left, right) in seen:
                continue
            seen.add((left, right))
            one, other = _recipe(left), _recipe(right)
            if one is None or other is None or one[0] != other[0]:
                return False
            pending.extend(zip(one[1], other[1], strict=True))
        return True

    def origin(self, value: Value) -> Value:
        """Looks through casts, and through control flow that hands a value on unchanged."""
        chain = []
        while value not in self._origins:
            chain.append(value)
            self._origins[value] = value  # Until it is known, which ends the search in a cycle.
            source = self._source(value)
            value = value if source is None else source
        origin = self._origins[value]
        self._origins.update(dict.fromkeys(chain, origin))
        return origin

    def _source(self, value: Value) -> Value | None:
        op = defining_op(value)
        if op is None:
            loop, position = value.owner.owner.operation, ir.BlockArgument(value).arg_number - 1
            return self._carried(loop, position) if position >= 0 else None
        position = ir.OpResult(value).result_number
        if op.name == "memref.cast":
            return op.operands[0]
        if op.name in ("scf.if", "scf.index_switch", "affine.if"):
            first, *others = (_yielded(op, region, position) for region in range(len(op.regions)))
            return first if all(self.origin(first) == self.origin(o) for o in others) else None
        if op.name == "func.call":
            return self._returned_argument(op, position)
        return self._carried(op, position)

    def _carried(self, loop: Operation, position: int) -> Value | None:
        if loop.name not in ("scf.for", "affine.for"):
            return None
        argument = body(loop).arguments[position + 1]
        # Asked on the assumption that the argument is its own origin, which must not be kept.
        inside = Aliases(self._module, self._origins.new_child({argument: argument}))
        initial = loop.operands[len(loop.operands) - len(loop.results) + position]
        yielded = inside.origin(_yielded(loop, 0, position))
        return initial if yielded == argument or yielded == self.origin(initial) else None

    def _returned_argument(self, call: Operation, position: int) -> Value | None:
        callee = functions(self._module)[call.attributes["callee"].value]
        if is_declaration(callee):
            return None
        returns = (op for op in children(callee) if op.name == "func.return")
        origins = {self.origin(op.operands[position]) for op in returns}
        pairs = zip(body(callee).arguments, call.operands, strict=True)
        return next((passed for argument, passed in pairs if origins == {argument}), None)


def _yielded(op: Operation, region: int, position: int) -> Value:
    ops = body(op, region).operations
    return ops[len(ops) - 1].operands[position]


def _recipe(value: Value) -> tuple[Hashable, list[Value]] | None:
    """What a pure op does to get the value, and the values that it needs."""
    op = defining_op(value)
    if op is None:
        return None
    # Not the whole type: one view can know more of its layout than the other, through a cast.
    kind = op.name, getattr(value.type, "rank", value.type), ir.OpResult(value).result_number
    if op.name == "memref.subview":
        return _slice(op, kind)
    if op.name not in _VIEWS and not op.name.startswith(_PURE_PREFIXES):
        return None
    attributes = tuple(op.attributes[index].attr for index in range(len(op.attributes)))
    shape = tuple(getattr(value.type, "shape", ()))
    return (kind, shape, attributes, len(op.operands)), list(op.operands)


def _slice(subview: Operation, kind: Hashable) -> tuple[Hashable, list[Value]]:
    """With constant operands folded, so that `%c4` is the same as `4`."""
    source, *dynamic = subview.operands
    placeholder, remaining = ir.ShapedType.get_dynamic_size(), iter(dynamic)
    numbers, needed = [], [source]
    for number in (n for key in _SLICE_ATTRIBUTES for n in subview.attributes[key]):
        if number == placeholder:
            operand = next(remaining)
            if (definition := defining_op(operand)) and definition.name == "arith.constant":
                number = definition.attributes["value"].value
            else:
                needed.append(operand)
        numbers.append(number)
    return (kind, tuple(numbers)), needed
