"""Which ops with regions are only scalar code, and so dissolve into expressions."""

from costlab.proof import affine, scalars
from costlab.proof.syntax import Block, Op, Symbols, split, symbols_in

CONSTANTS = frozenset({"arith.constant", "index.constant", "index.bool.constant"})

_OTHER_SCALAR_OPS = CONSTANTS | {"ub.poison", "cf.assert", "linalg.index"}
_YIELDS = frozenset({"func.return", "scf.yield", "linalg.yield"})
# Their maps are implicit, and are the identity unless an attribute says otherwise.
_ELEMENTWISE = frozenset(
    f"linalg.{name}"
    for name in (
        *("generic", "map", "fill", "copy", "elementwise", "elemwise_unary", "elemwise_binary"),
        *("abs", "add", "ceil", "div", "div_unsigned", "erf", "exp", "floor", "log", "max"),
        *("min", "mul", "negf", "powf", "reciprocal", "round", "rsqrt", "select", "sqrt"),
        *("square", "sub", "tanh"),
    )
)


class Transparency:
    def __init__(self, symbols: Symbols) -> None:
        self._symbols = symbols
        self._is_scalar: dict[Block, bool] = {}
        self._can_inline: dict[Op, bool] = {}

    def inlinable_callee(self, call: Op) -> Op | None:
        callee = self._symbols[symbols_in(call.attributes["callee"])[0]]
        if callee not in self._can_inline:
            self._can_inline[callee] = _can_inline(callee)
        return callee if self._can_inline[callee] else None

    def is_scalar_branch(self, op: Op) -> bool:
        return op.name == "scf.if" and all(
            self._is_scalar_block(block) for region in op.regions for block in region
        )

    def is_pointwise(self, op: Op) -> bool:
        """Whether each element of its results comes from the same element of its operands."""
        if op.name not in _ELEMENTWISE or not op.results:
            return False
        rank = len(op.results[0].type.shape)
        return (
            all(value.type.is_modelled for value in op.operands)
            and all(value.type.is_scalar for value in op.body.arguments)
            and all(len(value.type.shape) in (0, rank) for value in op.operands)
            and all(len(value.type.shape) == rank for value in op.results)
            and all(_is_identity(map, rank) for map in indexing_maps(op))
            and self._is_scalar_block(op.body)
        )

    def _is_scalar_block(self, block: Block) -> bool:
        if block not in self._is_scalar:
            # A function that calls itself finds this, and is not scalar code.
            self._is_scalar[block] = False
            self._is_scalar[block] = all(map(self._is_scalar_op, block.ops))
        return self._is_scalar[block]

    def _is_scalar_op(self, op: Op) -> bool:
        if not all(value.type.is_scalar for value in (*op.operands, *op.results)):
            return False
        if op.name == "func.call":
            callee = self.inlinable_callee(op)
            return callee is not None and self._is_scalar_block(callee.body)
        return (
            op.name in _OTHER_SCALAR_OPS
            or op.name in _YIELDS
            or scalars.is_modelled(op)
            or self.is_scalar_branch(op)
        )


def indexing_maps(op: Op) -> list[str]:
    """Empty where they are implicit."""
    return split(op.attributes.get("indexing_maps", "[]")[1:-1])


def overwritten_outputs(op: Op) -> list[int]:
    """The positions of a generic's outputs whose elements are never read, and all replaced."""
    if op.name != "linalg.generic" or not op.results:
        return []
    used = {operand for nested in op.nested() for operand in nested.operands}
    maps = indexing_maps(op)
    return [
        position
        for position in range(len(op.operands) - len(op.results), len(op.operands))
        if op.body.arguments[position] not in used and _is_permutation(maps[position])
    ]


def _is_permutation(map: str) -> bool:
    inputs, results = affine.inputs_and_results(map)
    return sorted(inputs) == sorted(split(results))


def _is_identity(map: str, rank: int) -> bool:
    """Or the map of an operand that has only one element."""
    inputs, results = affine.inputs_and_results(map)
    return len(inputs) == rank and results in ("", ", ".join(inputs))


def _can_inline(function: Op) -> bool:
    """The end of a function frees its stack, and LLVM's attributes make promises of their own."""
    return (
        len(function.regions[0]) == 1
        and function.body.ops[-1].name == "func.return"
        and not any("llvm." in text for text in function.attributes.values())
        and not any(op.name.endswith(".alloca") for op in function.nested())
    )
