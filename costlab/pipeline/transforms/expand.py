"""Lowerings for the ops that no upstream pass lowers well."""

import math

from costlab.ir import build
from costlab.ir.bindings import Module, Operation, Type, load_dialects
from costlab.ir.edit import inline
from costlab.ir.passes import run_passes
from costlab.ir.types import describe
from costlab.ir.walk import descendants, functions
from costlab.mlir import ir


def expand_softmax(module: Module) -> None:
    """Upstream decomposes softmax on tensors only, and with buffers that the IR does not state."""
    softmaxes = [op for op in descendants(module.operation) if op.name == "linalg.softmax"]
    for number, op in enumerate(softmaxes):
        name = f"costlab_softmax_{number}"
        source, target = op.operands
        axis = op.attributes["dimension"].value
        build.append_text(module, _softmax_function(name, source.type, target.type, axis))
        with ir.InsertionPoint(op), op.location:
            build.call(name, source, target)
        op.erase()


def expand_strided_copies(module: Module) -> None:
    """Left alone, a strided copy calls a library that moves one element at a time.

    That would time the library and not the copy, so it becomes a `linalg.copy`.
    """
    load_dialects("linalg")
    for op in descendants(module.operation):
        if op.name != "memref.copy":
            continue
        types = [operand.type for operand in op.operands]
        if all(type.has_rank for type in types) and not all(map(_is_contiguous, types)):
            _replace_with_linalg_copy(op)


def expand_untiled_packs(module: Module) -> None:
    """A pack without tiles is a transpose, and upstream crashes on making loops of it."""
    for op in descendants(module.operation):
        if op.name == "linalg.pack" and len(op.attributes["inner_dims_pos"]) == 0:
            source, target = op.operands[0].type, op.operands[1].type
            given = op.attributes.get("outer_dims_perm", ())
            order = list(given) or list(range(source.rank))
            operands = f"ins(%in0 : {source}) outs(%in1 : {target})"
            inline(op, f"linalg.transpose {operands} permutation = {order}")


def call_libm_near_zero(module: Module) -> None:
    """`convert-math-to-llvm` makes these exp(x) - 1 and log(1 + x), which they exist to avoid.

    `convert-math-to-libm` fails on ops that libm lacks, so it gets a module of these alone.
    """
    helpers: dict[tuple[str, str], str] = {}
    for op in descendants(module.operation):
        if op.name in ("math.expm1", "math.log1p"):
            key = op.name, str(op.result.type)
            name = helpers.setdefault(key, f"costlab_{op.name[5:]}_{len(helpers)}")
            with ir.InsertionPoint(op), op.location:
                callee = ir.FlatSymbolRefAttr.get(name)
                call = build.create("func.call", list(op.operands), [op.result.type], callee=callee)
            op.result.replace_all_uses_with(call.result)
            op.erase()
    library = ir.Module.parse(
        "".join(
            f"""func.func private @{name}(%x: {type}) -> {type} {{
              %y = {op} %x : {type}
              return %y : {type}
            }}"""
            for (op, type), name in helpers.items()
        )
    )
    run_passes(library, "convert-math-to-libm")
    declared = functions(module)
    for name, function in functions(library).items():
        if name not in declared:
            function.clone(ir.InsertionPoint(module.body))


def _is_contiguous(memref: Type) -> bool:
    described = describe(memref)
    if described.strides is None:
        return bool(memref.affine_map == ir.AffineMap.get_identity(memref.rank))
    return described.is_static and all(
        size == 1 or stride == math.prod(memref.shape[axis + 1 :])
        for axis, (size, stride) in enumerate(zip(memref.shape, described.strides, strict=True))
    )


def _replace_with_linalg_copy(op: Operation) -> None:
    element = op.operands[0].type.element_type
    with ir.InsertionPoint(op), op.location:
        copy = ir.Operation.create(
            "linalg.copy",
            operands=list(op.operands),
            attributes={"operandSegmentSizes": ir.DenseI32ArrayAttr.get([1, 1])},
            regions=1,
        )
        block = copy.regions[0].blocks.append(element, element)
        with ir.InsertionPoint(block):
            build.create("linalg.yield", [block.arguments[0]])
    op.erase()


def _softmax_function(name: str, source: Type, target: Type, axis: int) -> str:
    scalar = source.element_type
    axes = range(source.rank)
    at = ", ".join(f"%i{each}" for each in axes)
    sizes = "\n".join(
        f"%axis{each} = arith.constant {each} : index\n"
        f"%n{each} = memref.dim %in, %axis{each} : {source}"
        for each in axes
    )
    rows = [f"scf.for %i{each} = %c0 to %n{each} step %c1 {{" for each in axes if each != axis]
    along = f"scf.for %i{axis} = %c0 to %n{axis} step %c1"
    return f"""
    func.func private @{name}(%in: {source}, %out: {target}) {{
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %zero = arith.constant 0.0 : {scalar}
      %lowest = arith.constant {ir.FloatAttr.get(scalar, -math.inf)}
      {sizes}
      {" ".join(rows)}
        %max = {along} iter_args(%so_far = %lowest) -> {scalar} {{
          %x = memref.load %in[{at}] : {source}
          %next = arith.maxnumf %so_far, %x : {scalar}
          scf.yield %next : {scalar}
        }}
        %sum = {along} iter_args(%so_far = %zero) -> {scalar} {{
          %x = memref.load %in[{at}] : {source}
          %shifted = arith.subf %x, %max : {scalar}
          %e = math.exp %shifted : {scalar}
          memref.store %e, %out[{at}] : {target}
          %next = arith.addf %so_far, %e : {scalar}
          scf.yield %next : {scalar}
        }}
        {along} {{
          %e = memref.load %out[{at}] : {target}
          %share = arith.divf %e, %sum : {scalar}
          memref.store %share, %out[{at}] : {target}
        }}
      {"}" * len(rows)}
      return
    }}"""
