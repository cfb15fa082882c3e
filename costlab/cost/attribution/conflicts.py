"""One-Shot's own account of why it bufferized an operand out of place.

`print-conflicts` marks the definition, write and read of each conflict with attributes such as
`C_7[READ: 0]`, and each value that may not be written with one such as `W_2[NOT-WRITABLE: result
0]`. It does not say which decision a conflict led to, so that is worked out here.
"""

from collections import defaultdict, deque
from dataclasses import dataclass, field

from costlab.ir.bindings import Module, Operation, Value
from costlab.ir.walk import children, functions
from costlab.model.pipeline import Passes
from costlab.pipeline.steps import run_step
from costlab.support.mlir_wording import Phrase

_IN_PLACE = "__inplace_operands_attr__"


@dataclass(frozen=True)
class Mark:
    op: Operation
    index: int
    """Of the operand that is read or written, or of the value that is defined."""
    is_argument: bool = False
    """Whether the value is an argument of the op's body, and not a result."""


@dataclass(frozen=True)
class Clash:
    definition: Mark
    write: Mark
    read: Mark


@dataclass(frozen=True)
class Decision:
    """An operand that gets a buffer of its own. With no cause given, its loop is parallel."""

    op: Operation
    operand: int
    clash: Clash | None = None
    read_only: Mark | None = None


@dataclass
class _Findings:
    operands: list[Mark] = field(default_factory=list)
    """Those that went out of place, in the order of analysis: from the bottom up."""
    clashes: list[Clash] = field(default_factory=list)
    """In the order of analysis."""
    read_only: dict[Value, Mark] = field(default_factory=dict)


def decisions(module: Module, one_shot: str) -> list[Decision]:
    """Run the analysis of this `one-shot-bufferize` pass, which annotates the module."""
    name, _, options = one_shot.removesuffix("}").partition("{")
    run_step(module, Passes(f"{name}{{{options} test-analysis-only print-conflicts}}"))
    return [found for op in functions(module).values() for found in _decide(_read_marks(op))]


def _read_marks(function: Operation) -> _Findings:
    findings = _Findings()
    roles: defaultdict[int, dict[str, Mark]] = defaultdict(dict)
    pending = [function]
    while pending:
        op = pending.pop()
        pending.extend(children(op))
        for named in (op.attributes[index] for index in range(len(op.attributes))):
            if named.name == _IN_PLACE:
                flags = enumerate(flag.value for flag in named.attr)
                findings.operands += [Mark(op, index) for index, flag in flags if flag == "false"]
            elif found := Phrase.CONFLICT_MARK.search(named.name):
                mark = Mark(op, int(found[4]), found[3] == "bbArg ")
                if found[2] == "NOT-WRITABLE":
                    findings.read_only |= dict.fromkeys(_values(mark), mark)
                else:
                    roles[int(found[1])][found[2]] = mark
    findings.clashes = [
        Clash(marks["DEF"], marks["CONFL-WRITE"], marks["READ"])
        for _, marks in sorted(roles.items())
    ]
    return findings


def _values(mark: Mark) -> list[Value]:
    if not mark.is_argument:
        return [mark.op.results[mark.index]]
    blocks = (block for region in mark.op.regions for block in region.blocks)
    return [block.arguments[mark.index] for block in blocks if mark.index < len(block.arguments)]


def _decide(findings: _Findings) -> list[Decision]:
    # A write that went out of place clobbers nothing more, so a clash that names it is its own.
    # The other clashes were resolved at a view of the written value, one each and in order.
    out_of_place = set(findings.operands)
    own = {clash.write: clash for clash in findings.clashes if clash.write in out_of_place}
    others = [clash for clash in reversed(findings.clashes) if clash.write not in out_of_place]
    # Only a parallel loop leaves a decision without a mark, so the counts usually settle it.
    views = [
        mark
        for mark in findings.operands
        if mark not in own and mark.op.operands[mark.index] not in findings.read_only
    ]
    all_marked = len(views) == len(others)
    made = []
    for mark in findings.operands:
        read_only = findings.read_only.get(mark.op.operands[mark.index])
        clash = own.get(mark)
        if not (clash or read_only) and others and (all_marked or _reaches(mark.op, others[-1])):
            clash = others.pop()
        made.append(Decision(mark.op, mark.index, clash, None if clash else read_only))
    return made


def _reaches(view: Operation, clash: Clash) -> bool:
    """Whether the clash's write or read works on something that derives from this op."""
    targets = {clash.write.op, clash.read.op}
    pending, seen = deque([view]), {view}
    while pending:
        op = pending.popleft()
        if op in targets:
            return True
        users = {use.owner.operation for result in op.results for use in result.uses}
        if not op.results and op.parent is not None:
            users.add(op.parent.operation)  # A terminator hands its operands to its parent.
        pending += (users | set(children(op))) - seen
        seen |= users | set(children(op))
    return False
