"""Tensor ops that MLIR cannot bufferize, spelled out in ops that it can."""

from costlab.ir.bindings import Module, Operation, Type, Value
from costlab.ir.walk import body, descendants
from costlab.mlir import ir


def expand_unbufferizable(module: Module, file: str) -> None:
    expansions = {"tensor.bitcast": _bitcast, "tensor.gather": _gather, "tensor.scatter": _scatter}
    for op in descendants(module.operation):
        values = (*op.operands, *op.results) if op.name in expansions else ()
        if values and all(_is_plain(value.type) for value in values):
            inline(op, expansions[op.name](op))


def inline(op: Operation, text: str, result: str = "%result") -> None:
    """Replace `op` by ops that compute `result` from `%in0`, `%in1`..., at its location."""
    arguments = ", ".join(f"%in{at}: {value.type}" for at, value in enumerate(op.operands))
    type = op.result.type
    template = ir.Module.parse(
        f"func.func @f({arguments}) -> {type} {{ {text}\n return {result} : {type} }}"
    )
    with ir.InsertionPoint(op):
        copy = template.body.operations[0].operation.clone()
    block = body(copy)
    for argument, operand in zip(block.arguments, op.operands, strict=True):
        argument.replace_all_uses_with(operand)
    if ir.Operation.location.fset:
        for made in descendants(copy):
            made.location = op.location
    *made_ops, terminator = list(block.operations)
    for made in made_ops:
        made.move_before(op)
    op.result.replace_all_uses_with(terminator.operands[0])
    copy.erase()
    op.erase()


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
