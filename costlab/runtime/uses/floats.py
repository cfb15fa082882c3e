"""Floats that must be positive, and parameters that keep a deep network's signal near 1."""

import math
from collections.abc import Iterator, Sequence

from costlab.model.case import Default
from costlab.runtime.uses.nodes import ASSERT, MOVE, SUM, Node, reachable, uses_of

POSITIVE = Default(between=(0.5, 1.5))
_GAIN = Default(between=(0.8, 1.2))
_BIAS = Default(between=(-0.1, 0.1))
_OF_POSITIVES = ("math.sqrt", "math.rsqrt", "math.log", "math.log2", "math.log10")
_MAXIMA = ("arith.maximumf", "arith.maxnumf")
_TO_FLOAT = ("arith.sitofp", "arith.uitofp")
# The root mean square of seeded `i8` values.
_QUANTIZED = 7
_SMALLEST_WHOLE_TILE = 16


def positives(nodes: Sequence[Node]) -> set[Node]:
    """What reaches a root, a logarithm or a divisor with nothing done that would fix its sign."""
    return set(reachable((each for node in nodes for each in _must_be_positive(node)), _terms))


def parameter(source: Node, shape: Sequence[int | None]) -> Default | None:
    """For a weight, gain or bias. None for the activations that a network starts from."""
    uses = uses_of(source)
    if bound := min(_weight_bounds(uses, shape), default=None):
        return Default(between=(-_rounded(bound), _rounded(bound)))
    scaled = (user for copy, user in uses if user.is_product and _is_quantized(user.other(copy)))
    bounds = (b for each in scaled for b in _weight_bounds(uses_of(each), (), is_weight=True))
    if bound := min(bounds, default=None):
        scale = bound / math.sqrt(3) / _QUANTIZED
        return Default(between=(_rounded(0.8 * scale), _rounded(1.2 * scale)))
    if len(shape) != 1 or not uses or any(_sums(user) for _, user in uses):
        return None
    if all(user.is_product for _, user in uses):
        return _GAIN
    is_bias = all(user.kind in ("arith.addf", "arith.subf", SUM) for _, user in uses)
    return _BIAS if is_bias else None


def _must_be_positive(node: Node) -> list[Node]:
    if node.kind in _OF_POSITIVES:
        return node.operands
    if node.kind == "math.powf":
        exponent = node.operands[1].number
        return node.operands[:1] if exponent is None or exponent % 1 else []
    if node.kind == "arith.divf":
        return node.operands[1:]
    if node.kind == "arith.cmpf" and any(user.kind == ASSERT for user in node.users):
        larger = node.operands[node.predicate in ("lt", "le")]
        return [larger] if node.predicate != "eq" and node.other(larger).number == 0 else []
    return []


def _terms(node: Node) -> list[Node]:
    is_scaled = node.kind in ("arith.mulf", "arith.divf") and any(
        (each.number or 0) > 0 for each in node.operands
    )
    return node.parts if is_scaled or node.kind in (MOVE, SUM, "arith.addf") else []


def _sums(product: Node) -> list[Node]:
    """Those that make a contraction of it."""
    uses = uses_of(product) if product.is_product else []
    return [user for copy, user in uses if user.kind == SUM and user.operands[0] is copy]


def _weight_bounds(
    uses: Sequence[tuple[Node, Node]], shape: Sequence[int | None], is_weight: bool = False
) -> Iterator[float]:
    """Uniform values within such a bound keep the variance, as in LeCun's and He's schemes."""
    for copy, user in uses:
        for total in _sums(user):
            if is_weight or user.other(copy).is_computed or user.operands[1] is copy:
                yield math.sqrt((6 if _is_rectified(total) else 3) / _fan_in(total, shape))


def _fan_in(total: Node, shape: Sequence[int | None]) -> int:
    """In a loop, the sum may be one tile of a longer one. The weight's shape then tells more."""
    size = total.size or 0
    if size and (not total.is_in_loop or (size in shape and size >= _SMALLEST_WHOLE_TILE)):
        return size
    sizes = [each or 64 for each in shape] or [size or 1]
    return max(sizes) if len(sizes) <= 2 else math.prod(sizes) // max(sizes[0], sizes[-1])


def _is_rectified(total: Node) -> bool:
    """Whether a ReLU halves it before anything but a bias or a normalisation is mixed in."""

    def following(node: Node) -> Iterator[Node]:
        for user in node.users:
            is_affine = user.kind in ("arith.addf", "arith.subf", "arith.mulf", "arith.divf")
            if user.kind == MOVE or (is_affine and not user.other(node).depth and not _sums(user)):
                yield user

    return any(
        user.kind in (*_MAXIMA, "arith.select") and any(each.number == 0 for each in user.operands)
        for node in reachable([total], following)
        for user in node.users
    )


def _is_quantized(node: Node) -> bool:
    copies = reachable([node], lambda each: each.parts if each.kind == MOVE else ())
    return any(each.kind in _TO_FLOAT and not each.depth for each in copies)


def _rounded(number: float) -> float:
    return float(f"{number:.2g}")
