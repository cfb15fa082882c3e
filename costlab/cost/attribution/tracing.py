"""Tracing each allocation and copy to the op that caused it."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from costlab.cost.attribution.conflicts import Decision, Mark, decisions
from costlab.cost.sites import find_sites, kind_of
from costlab.ir.bindings import Module, Operation, Value, clone, line_of, position
from costlab.ir.histogram import name_of
from costlab.ir.origins import Origins, source_ops
from costlab.ir.walk import descendants
from costlab.mlir import ir
from costlab.model.pipeline import Pipeline
from costlab.model.stages import Trace
from costlab.pipeline.bufferize import from_one_shot, up_to_one_shot
from costlab.results.records import Conflict, OpPosition, Site
from costlab.support.errors import Failure
from costlab.support.positions import FILE

_WRITTEN_OUT = "the program asks for it"
_ONLY_MOVES = "it does nothing but move elements"
_RETURNED_BY_LOOP = "the loop yields another buffer than the one that it was given"
# Why an op allocates or copies although none of its operands went out of place.
_BY_NATURE = {
    ("alloc", "memref.alloc"): _WRITTEN_OUT,
    ("alloc", "memref.realloc"): _WRITTEN_OUT,
    ("alloc", "bufferization.alloc_tensor"): _WRITTEN_OUT,
    ("alloc", "bufferization.clone"): _WRITTEN_OUT,
    ("alloc", "tensor.empty"): "a new tensor needs a buffer",
    ("alloc", "tensor.from_elements"): "a new tensor needs a buffer",
    ("alloc", "tensor.generate"): "a new tensor needs a buffer",
    ("alloc", "tensor.splat"): "a new tensor needs a buffer",
    ("alloc", "tensor.concat"): "the joined tensor needs a buffer",
    ("alloc", "tensor.pad"): "the padded tensor needs a larger buffer",
    ("copy", "memref.copy"): _WRITTEN_OUT,
    ("copy", "memref.realloc"): _WRITTEN_OUT,
    ("copy", "linalg.copy"): _WRITTEN_OUT,
    ("copy", "bufferization.alloc_tensor"): _WRITTEN_OUT,
    ("copy", "bufferization.clone"): _WRITTEN_OUT,
    ("copy", "bufferization.materialize_in_destination"): "the value was computed elsewhere",
    ("copy", "tensor.concat"): "each operand is copied into the joined tensor",
    ("copy", "tensor.insert_slice"): "the slice was computed outside its destination",
    ("copy", "tensor.parallel_insert_slice"): "the slice was computed outside its destination",
    ("copy", "tensor.pad"): "the source is copied into the padded tensor",
} | {
    (kind, op): reason
    for kind in ("alloc", "copy")
    for op, reason in {
        "scf.yield": _RETURNED_BY_LOOP,
        "scf.condition": _RETURNED_BY_LOOP,
        "tensor.collapse_shape": "the source may not be contiguous, so a view cannot reshape it",
        "tensor.reshape": "the source may not be contiguous, so a view cannot reshape it",
        "func.call": "the callee wants another layout",
        "func.return": "the function's result has another layout",
    }.items()
}
# These are copies or not by the state of their operands, which takes the analysis to know.
_ALSO_OUT_OF_PLACE = ("tensor.insert_slice", "tensor.parallel_insert_slice", "linalg.copy")


def trace(sites: Sequence[Operation], origins: Origins) -> tuple[Trace, ...]:
    """By location alone. Ops can share one, and then only a second look tells them apart."""
    traces = []
    for op in sites:
        kind = kind_of(op)
        names = source_ops(op, origins) or [op.name]
        name = next((name for name in names if (kind, name) in _BY_NATURE), names[0])
        certain = len(set(names)) == 1 and name not in _ALSO_OUT_OF_PLACE
        reason = _by_nature(op, name) if certain else None
        site = Site(kind=kind, origin=_position(name, op), reason=reason)
        traces.append(Trace(site, _fixed_buffer(op), explained=reason is not None))
    return tuple(traces)


def trace_with_reasons(module: Module, pipeline: Pipeline) -> tuple[Trace, ...]:
    """Bufferize a fresh copy of the program once more, to give each site its reason.

    Empty if that cannot be done: figures are worth having without reasons.
    """
    try:
        return _trace_with_reasons(module, pipeline)
    except Failure:
        return ()


def _trace_with_reasons(module: Module, pipeline: Pipeline) -> tuple[Trace, ...]:
    written = [_position(name_of(op), op) for op in descendants(module.operation)]
    module, written_as = _renumbered(module)
    one_shot = up_to_one_shot(module, pipeline)

    entering = [(op.name, written_as(op)) for op in descendants(module.operation)]
    module, entered_as = _renumbered(module)
    analysed = clone(module)
    made: defaultdict[int | None, list[Decision]] = defaultdict(list)
    for found in decisions(analysed, one_shot):
        made[entered_as(found.op)].append(found)
    from_one_shot(module, pipeline)

    def origin(op: Operation) -> OpPosition:
        number = entered_as(op)
        name, source = (op.name, None) if number is None else entering[number]
        return OpPosition(op=name, file=FILE) if source is None else written[source]

    traces = []
    behind: dict[Value, Decision] = {}
    for op in find_sites(module).counted:
        kind, number = kind_of(op), entered_as(op)
        name = op.name if number is None else entering[number][0]
        # An operand that goes out of place gets an allocation, and then perhaps a copy into it.
        decision = behind.pop(op.operands[1], None) if op.name == "memref.copy" else None
        if kind == "alloc" and made[number]:
            decision = behind[op.result] = made[number].pop(0)
        reason, conflict = _by_nature(op, name), None
        if decision:
            reason, conflict = _why(decision, origin)
        elif name == "tensor.empty" and origin(op).op != name:
            reason = "its result needs a buffer"
        site = Site(kind=kind, origin=origin(op), reason=reason, conflict=conflict)
        traces.append(Trace(site, _fixed_buffer(op), explained=True))
    return tuple(traces)


def _by_nature(site: Operation, source: str) -> str | None:
    is_spelled_out = site.name not in ("memref.alloc", "memref.copy", "linalg.copy")
    return _ONLY_MOVES if is_spelled_out else _BY_NATURE.get((kind_of(site), source))


def _why(
    decision: Decision, origin: Callable[[Operation], OpPosition]
) -> tuple[str, Conflict | None]:
    if clash := decision.clash:
        definition, write, read = (
            origin(mark.op) for mark in (clash.definition, clash.write, clash.read)
        )
        value = _value(clash.definition, definition)
        reader = "it" if clash.read.op == clash.write.op else _words(read)
        return (
            f"out of place: {_words(write)} would overwrite {value}, which {reader} still reads",
            Conflict(definition=definition, write=write, read=read),
        )
    if mark := decision.read_only:
        return f"out of place: {_value(mark, origin(mark.op))} is read-only", None
    return "out of place: the iterations of a parallel loop would all write to one buffer", None


def _value(mark: Mark, where: OpPosition) -> str:
    if not mark.is_argument:
        return f"the result of {_words(where)}"
    if where.op == "func.func":
        return f"argument {mark.index}"
    return f"a value carried by {_words(where)}"


def _words(where: OpPosition) -> str:
    return f"the {where.op} at line {where.line}" if where.line else f"a {where.op}"


def _position(name: str, op: Operation) -> OpPosition:
    return OpPosition(op=name, file=FILE, line=line_of(op))


def _fixed_buffer(op: Operation) -> str | None:
    if not len(op.operands) and op.name != "memref.alloc":
        return None
    buffer = op.result.type if op.name == "memref.alloc" else op.operands[0].type
    function = op.parent.operation
    runs_once = (
        function.name == "func.func"
        and "sym_visibility" not in function.attributes
        and len(function.regions[0].blocks) == 1
    )
    if runs_once and isinstance(buffer, ir.MemRefType) and buffer.has_static_shape:
        return f"{buffer.shape} {buffer.element_type}"
    return None


def _renumbered(module: Module) -> tuple[Module, Callable[[Operation], int | None]]:
    """The module with a location of its own for each op, which passes hand on.

    The function gives the place in program order of the op that a later op came from.
    """
    if ir.Operation.location.fset is None:
        # Older bindings cannot set locations, but parsing does.
        module = ir.Module.parse(str(module))
    else:
        for number, op in enumerate(descendants(module.operation)):
            op.location = ir.Location.file("op", number + 1, 0)
    numbers: dict[tuple[int, int] | None, int] = {}
    for number, op in enumerate(descendants(module.operation)):
        numbers.setdefault(position(op.location), number)
    return module, lambda op: numbers.get(position(op.location))
