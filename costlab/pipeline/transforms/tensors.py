"""Help for valid programs that one-shot bufferization refuses, or does badly."""

from functools import cache

from costlab.ir.bindings import Module, Operation, Type, Value
from costlab.ir.edit import inline
from costlab.ir.externals import only_reads_buffers
from costlab.ir.passes import run_passes, run_transform, sequence
from costlab.ir.types import is_memref, signature_of
from costlab.ir.walk import (
    children,
    defined_functions,
    defining_op,
    descendants,
    functions,
    is_declaration,
)
from costlab.mlir import ir
from costlab.support.errors import Failure
from costlab.support.mlir_wording import Phrase
from costlab.support.notes import note


def expand_unbufferizable(module: Module) -> None:
    expansions = {"tensor.bitcast": _bitcast, "tensor.gather": _gather, "tensor.scatter": _scatter}
    for op in descendants(module.operation):
        values = (*op.operands, *op.results) if op.name in expansions else ()
        if values and all(_is_plain(value.type) for value in values):
            inline(op, expansions[op.name](op))


def unshare_destinations(module: Module) -> None:
    """Undo CSE of destinations, which makes copies of fills and slows one-shot's analysis."""
    for op in reversed(descendants(module.operation)):
        source = defining_op(op.operands[1]) if op.name == "linalg.fill" and op.results else op
        if source is None or source.name != "tensor.empty":
            continue
        uses = [(use.owner.operation, use.operand_number) for use in op.result.uses]
        destinations = [(user, at) for user, at in uses if _is_destination(user, at)]
        for user, at in destinations[len(destinations) == len(uses) :]:
            with ir.InsertionPoint(user if user.parent == op.parent else op):
                user.operands[at] = op.clone().operation.result


def _is_destination(user: Operation, at: int) -> bool:
    takes_destinations = user.name == "scf.for" or user.name.startswith("linalg.")
    return takes_destinations and at >= len(user.operands) - len(user.results)


def decompose_concats(module: Module) -> None:
    """Older releases, such as LLVM 19, cannot bufferize `tensor.concat`."""
    if not _concat_bufferizes():
        pattern = "transform.apply_patterns.tensor.decompose_concat"
        script = f"transform.apply_patterns to %root {{ {pattern} }} : !transform.any_op"
        run_transform(module, sequence(script), "decomposes concats")


@cache
def _concat_bufferizes() -> bool:
    probe = ir.Module.parse("""func.func @f(%a: tensor<1xf32>) -> tensor<2xf32> {
      %r = tensor.concat dim(0) %a, %a : (tensor<1xf32>, tensor<1xf32>) -> tensor<2xf32>
      return %r : tensor<2xf32>
    }""")
    run_passes(probe, "one-shot-bufferize{allow-unknown-ops}")
    return all(op.name != "tensor.concat" for op in descendants(probe.operation))


def mark_restrict(module: Module) -> None:
    """One-shot refuses a `to_tensor` without `restrict`. Add it where it can change nothing.

    That is where the tensor is read-only, and no buffer is written once the tensor exists.
    """
    defined = list(defined_functions(module).values())
    if len(defined) != 1 or len(defined[0].regions[0].blocks) != 1:
        return
    for op in reversed(list(children(defined[0]))):
        if any(map(_may_write_a_buffer, [op, *descendants(op)])):
            break
        if op.name == "bufferization.to_tensor" and "restrict" not in op.attributes:
            op.attributes["restrict"] = ir.UnitAttr.get()
            note("pipeline", f"took {op.name} as `restrict`: nothing writes to it later")


def rescue(module: Module, failure: Failure) -> bool:
    """Remove the cause of a failure, and return whether that could be done.

    One-shot takes an external function to write its arguments, and cannot copy an unranked
    tensor, so it gives up on a program that prints a tensor and then uses it.
    """
    if not Phrase.UNAVOIDABLE_CONFLICT.search(failure.diagnostic):
        return False
    prints = [
        op
        for name, op in functions(module).items()
        if only_reads_buffers(name) and is_declaration(op) and "arg_attrs" not in op.attributes
    ]
    for op in prints:
        reads = ir.Attribute.parse('{bufferization.access = "read"}')
        op.attributes["arg_attrs"] = ir.ArrayAttr.get([reads] * len(signature_of(op).arguments))
        note("pipeline", "told bufferization that printing a tensor only reads it")
    return bool(prints)


def _may_write_a_buffer(op: Operation) -> bool:
    if op.name == "bufferization.to_tensor":
        return "writable" in op.attributes
    reads = op.name in ("memref.load", "memref.dim", "func.return")
    return not reads and any(is_memref(operand.type) for operand in op.operands)


def _is_plain(type: Type) -> bool:
    element = type.element_type
    return bool(type.has_rank and getattr(element, "is_signless", True))


def _bitcast(op: Operation) -> str:
    return f"%result = arith.bitcast %in0 : {op.operands[0].type} to {op.result.type}"


def _gather(op: Operation) -> str:
    source, indices = op.operands
    result = op.result.type
    lookup, place = _place(source.type, indices, "%in1", op.attributes["gather_dims"], result)
    batch = indices.type.rank - 1
    # After the dimensions of the indices come those of the source, perhaps less the gathered.
    kept = [
        axis
        for axis in range(source.type.rank)
        if result.rank - batch == source.type.rank or axis not in op.attributes["gather_dims"]
    ]
    sizes = [
        _size(f"%n{axis}", "%in1", indices.type, axis)
        if axis < batch
        else _size(f"%n{axis}", "%in0", source.type, kept[axis - batch])
        for axis in range(result.rank)
    ]
    dynamic = [f"%n{axis}" for axis in range(result.rank) if result.is_dynamic_dim(axis)]
    arguments = ", ".join(f"%i{axis}: index" for axis in range(result.rank))
    return f"""
    {" ".join(size for axis, size in enumerate(sizes) if result.is_dynamic_dim(axis))}
    %result = tensor.generate {", ".join(dynamic)} {{
    ^bb0({arguments}):
      {lookup}
      %element = tensor.extract %in0[{place}] : {source.type}
      tensor.yield %element : {result.element_type}
    }} : {result}"""


def _scatter(op: Operation) -> str:
    updates, target, indices = op.operands
    type = target.type
    lookup, place = _place(type, indices, "%in2", op.attributes["scatter_dims"], updates.type)
    axes = range(updates.type.rank)
    text = f"""
      {lookup}
      %element = tensor.extract %in0[{", ".join(f"%i{axis}" for axis in axes)}] : {updates.type}
      %done{len(axes)} = tensor.insert %element into %into{len(axes)}[{place}] : {type}"""
    for axis in reversed(axes):
        text = f"""
      {_size(f"%n{axis}", "%in0", updates.type, axis)}
      %done{axis} = scf.for %i{axis} = %zero to %n{axis} step %one
          iter_args(%into{axis + 1} = %into{axis}) -> {type} {{
        {text}
        scf.yield %done{axis + 1} : {type}
      }}"""
    text = text.replace("%into0", "%in1").replace("%done0", "%result")
    return f"%zero = arith.constant 0 : index\n%one = arith.constant 1 : index\n{text}"


def _place(
    whole: Type, indices: Value, name: str, dims: list[int], slices: Type
) -> tuple[str, str]:
    """Ops that look up where in `whole` element `%i0, %i1...` of the slices is, and that place."""
    dims, batch = list(dims), indices.type.rank - 1
    element = indices.type.element_type
    lookup, place, along = [], [], batch
    for axis in range(whole.rank):
        if axis in dims:
            at = ", ".join([*(f"%i{each}" for each in range(batch)), f"%k{axis}"])
            lookup.append(f"%k{axis} = arith.constant {dims.index(axis)} : index")
            lookup.append(f"%raw{axis} = tensor.extract {name}[{at}] : {indices.type}")
            if isinstance(element, ir.IndexType):
                place.append(f"%raw{axis}")
            else:
                lookup.append(f"%at{axis} = arith.index_cast %raw{axis} : {element} to index")
                place.append(f"%at{axis}")
        else:
            place.append(f"%i{along}")
        along += axis not in dims or slices.rank - batch == whole.rank
    return "\n".join(lookup), ", ".join(place)


def _size(name: str, tensor: str, type: Type, axis: int) -> str:
    return (
        f"{name}_axis = arith.constant {axis} : index\n"
        f"{name} = tensor.dim {tensor}, {name}_axis : {type}\n"
    )
