"""What a condition can ask of a firing: each step of a path, in words and in C++.

`rewrite/facts/` reads the same from the IR. In the texts, `$x` is what the step starts from, `$n`
its argument, `$holder` the op whose operand or result `$x` is, and `$use` that operand.
"""

from dataclasses import dataclass
from typing import Literal

from costlab.model.conditions.tree import Path

Sort = Literal["op", "value", "operand", "flag", "number", "text"]
"""An operand is a value that was reached as one, so that its place in its op is known."""

FAST_MATH = ("reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn")


@dataclass(frozen=True)
class Fact:
    of: Sort
    gives: Sort
    words: str
    """A flag's are a sentence, with `[this|that]` for where it holds and where it does not."""
    cpp: str
    needs: str = ""
    """What C++ must test first. Where that fails, there is no such fact."""
    takes: type[int] | type[str] | None = None
    oddity: int = 0
    """How likely it is to set firings apart by accident. `guard` prefers facts with less."""


def _is_a(interface: str, then: str, of: str = "$x") -> tuple[str, str]:
    return f"cast<{interface}>({of}).{then}", f"isa<{interface}>({of})"


def _all_static(numbers: str, test: str) -> tuple[str, str]:
    found, needs = _is_a("OffsetSizeAndStrideOpInterface", f"getStatic{numbers}()")
    return f"llvm::all_of({found}, [](int64_t n) {{ return {test}; }})", needs


def _fast_math(flag: str) -> Fact:
    cpp = f"hasFastMath($x, arith::FastMathFlags::{flag})"
    return Fact("op", "flag", f"$x [has|lacks] the flag {flag}", cpp)


def _overflow(flag: str, method: str) -> Fact:
    cpp, needs = _is_a("arith::ArithIntegerOverflowFlagsInterface", method)
    return Fact("op", "flag", f"$x [has|lacks] the flag {flag}", cpp, needs)


def _of_map(words: str, method: str) -> Fact:
    cpp, needs = _is_a("linalg::LinalgOp", f"getMatchingIndexingMap(&$use).{method}", "$holder")
    return Fact("operand", "flag", f"the indexing map of $x [is|is not] {words}", cpp, needs)


_SHAPED = "cast<ShapedType>($x.getType())"
_RANKED = f"isa<ShapedType>($x.getType()) && {_SHAPED}.hasRank()"
_STATIC = f"isa<ShapedType>($x.getType()) && {_SHAPED}.hasStaticShape()"
_ELEMENT = "getElementTypeOrSelf($x.getType())"

# fmt: off
FACTS: dict[str, Fact] = {
    # Steps to other ops and values.
    "operand": Fact(
        "op", "operand", "operand $n of $x", "$x->getOperand($n)", "$x->getNumOperands() > $n", int
    ),
    "result": Fact(
        "op", "value", "result $n of $x", "$x->getResult($n)", "$x->getNumResults() > $n", int
    ),
    "def": Fact("value", "op", "the producer of $x", "$x.getDefiningOp()"),
    "user": Fact("value", "op", "the only user of $x", "*$x.user_begin()", "$x.hasOneUse()"),
    "base": Fact("value", "value", "the base of $x", "baseOf($x)"),

    # Uses and buffers.
    "uses": Fact(
        "value", "number", "the number of uses of $x", "int64_t(llvm::range_size($x.getUses()))"
    ),
    "is_argument": Fact(
        "value", "flag", "$x [is|is not] an argument of the function", "isArgument($x)"
    ),
    "is_read_only": Fact(
        "value", "flag", "$x [is|is not] an argument that is marked as not writable",
        "isReadOnly($x)",
    ),
    "is_returned": Fact("value", "flag", "$x [is|is not] returned", "isReturned($x)"),
    "is_used_later": Fact(
        "value", "flag", "$x [is|is not] used after the root",
        "llvm::any_of($x.getUsers(), [&](Operation *user) { return precedes(root, user); })",
    ),
    "buffer_is_returned": Fact(
        "value", "flag", "the buffer of $x [is|is not] returned",
        "llvm::any_of(usesOfBuffer($x), [&](OpOperand *use) { return isReturned(use->get()); })",
        oddity=1,
    ),
    "is_written_later": Fact(
        "value", "flag", "the buffer of $x [is|is not] written after $holder",
        "isWrittenBetween($x, $holder, nullptr)",
    ),
    "is_written_before_root": Fact(
        "value", "flag", "the buffer of $x [is|is not] written between $holder and the root",
        "isWrittenBetween($x, $holder, root)",
    ),
    "is_destination": Fact(
        "operand", "flag", "$x [is|is not] written by its op", "isWrite($use)"
    ),

    # Constants.
    "is_constant": Fact(
        "value", "flag", "$x [is|is not] a constant", "matchPattern($x, m_Constant())"
    ),
    "constant": Fact(
        "value", "number", "the constant value of $x", "*numberOf($x)", "numberOf($x)", oddity=1
    ),
    "is_negative": Fact(
        "value", "flag", "$x [is|is not] a constant with a minus sign",
        "std::signbit(*numberOf($x))", "numberOf($x)",
    ),
    "is_power_of_two": Fact(
        "value", "flag", "$x [is|is not] a constant power of two", "isPowerOfTwo($x)"
    ),

    # Types and shapes.
    "type": Fact("value", "text", "the type of $x", "debugString($x.getType())", oddity=2),
    "element_type": Fact(
        "value", "text", "the element type of $x", f"debugString({_ELEMENT})", oddity=2
    ),
    "is_float": Fact(
        "value", "flag", "$x [holds|does not hold] floats", f"isa<FloatType>({_ELEMENT})", oddity=1
    ),
    "bits": Fact(
        "value", "number", "the element width of $x",
        f"int64_t({_ELEMENT}.getIntOrFloatBitWidth())", f"{_ELEMENT}.isIntOrFloat()", oddity=2,
    ),
    "rank": Fact("value", "number", "the rank of $x", f"{_SHAPED}.getRank()", _RANKED, oddity=1),
    "is_static": Fact("value", "flag", "$x [has|does not have] a static shape", _STATIC, oddity=1),
    "elements": Fact(
        "value", "number", "the static number of elements of $x", f"{_SHAPED}.getNumElements()",
        _STATIC, oddity=2,
    ),
    "dim": Fact(
        "value", "number", "static dimension $n of $x", f"{_SHAPED}.getDimSize($n)",
        f"{_RANKED} && {_SHAPED}.getRank() > $n && !{_SHAPED}.isDynamicDim($n)", int, oddity=3,
    ),
    "has_identity_layout": Fact(
        "value", "flag", "$x [is|is not] a memref with the identity layout",
        *_is_a("MemRefType", "getLayout().isIdentity()", "$x.getType()"),
    ),

    # Ops and where they are.
    "name": Fact("op", "text", "the name of $x", "$x->getName().getStringRef()", oddity=1),
    "parent_name": Fact(
        "op", "text", "the name of the op around $x",
        "$x->getParentOp()->getName().getStringRef()", "$x->getParentOp()", oddity=2,
    ),
    "operands": Fact(
        "op", "number", "the number of operands of $x", "int64_t($x->getNumOperands())", oddity=2
    ),
    "attr": Fact(
        "op", "text", "the attribute $n of $x", "debugString($x->getAttr($n))", "$x->getAttr($n)",
        str, oddity=3,
    ),
    "in_root_block": Fact(
        "op", "flag", "$x [is|is not] in the root's block", "$x->getBlock() == root->getBlock()"
    ),
    "loop_depth": Fact("op", "number", "the number of loops around $x", "loopDepth($x)", oddity=1),

    # Slices.
    "has_unit_strides": Fact(
        "op", "flag", "$x [has|does not have] strides that are all 1",
        *_all_static("Strides", "n == 1"),
    ),
    "has_zero_offsets": Fact(
        "op", "flag", "$x [has|does not have] offsets that are all 0",
        *_all_static("Offsets", "n == 0"), oddity=1,
    ),
    "has_static_offsets": Fact(
        "op", "flag", "$x [has|does not have] offsets that are all static",
        *_all_static("Offsets", "!ShapedType::isDynamic(n)"), oddity=1,
    ),

    # Structured ops.
    "reductions": Fact(
        "op", "number", "the number of reduction loops of $x",
        "int64_t(cast<linalg::LinalgOp>($x).getNumReductionLoops())", "isa<linalg::LinalgOp>($x)",
    ),
    "body_ops": Fact(
        "op", "number", "the number of ops in the body of $x",
        "int64_t($x->getRegion(0).front().getOperations().size())",
        "$x->getNumRegions() > 0 && !$x->getRegion(0).empty()", oddity=2,
    ),
    "uses_index": Fact(
        "op", "flag", "$x [uses|does not use] linalg.index",
        *_is_a("linalg::LinalgOp", "hasIndexSemantics()"),
    ),
    "has_identity_map": _of_map("the identity", "isIdentity()"),
    "has_permutation_map": _of_map("a permutation", "isPermutation()"),
    "is_read_by_body": Fact(
        "operand", "flag", "$x [is|is not] read by the body of its linalg op",
        *_is_a("linalg::LinalgOp", "payloadUsesValueFromOperand(&$use)", "$holder"),
    ),

    # Flags.
    **{f"has_{flag}": _fast_math(flag) for flag in FAST_MATH},
    "has_nsw": _overflow("nsw", "hasNoSignedWrap()"),
    "has_nuw": _overflow("nuw", "hasNoUnsignedWrap()"),
}
# fmt: on


def sort_of(path: Path) -> Sort:
    return FACTS[path[-1].name].gives if path else "op"


def facts_about(sort: Sort) -> dict[str, Fact]:
    sorts = ("operand", "value") if sort == "operand" else (sort,)
    return {name: fact for name, fact in FACTS.items() if fact.of in sorts}


def holder_of(path: Path) -> Path:
    """The last op on the way to a value."""
    while sort_of(path) != "op":
        path = path[:-1]
    return path
