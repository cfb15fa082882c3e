"""The compiled loop around a program: `costlab_loop(frame, calls)`."""

from typing import Literal

from costlab.ir import build
from costlab.ir.bindings import Module, Operation, Type, load_dialects
from costlab.ir.passes import run_passes
from costlab.ir.symbols import set_visibility
from costlab.ir.types import is_memref
from costlab.ir.walk import body, children, functions, symbol_name
from costlab.mlir import ir
from costlab.model.program import Signature
from costlab.native.abi import GLOBAL_MARK, WORD, Layout, frame_words
from costlab.support.errors import Failure

ENTRY = "costlab_entry"
LOOP = "costlab_loop"

Cleanup = Literal["none", "results", "all"]
"""What the loop frees after each call: nothing, the results that it owns, or the whole heap."""


def name_entry(module: Module, name: str, signature: Signature) -> None:
    """Give the entry a fixed name, and tell it that its tensor arguments are contiguous.

    Bufferization assumes any strides for them, which would keep LLVM from vectorizing.
    """
    load_dialects("memref")
    signature = signature.in_parts
    original = functions(module)[name]
    function_type = original.attributes["function_type"].value
    if len(function_type.inputs) != len(signature.arguments) or len(function_type.results) < len(
        signature.results
    ):
        raise Failure("unsupported", f"the pipeline changed the signature to {function_type}")
    # A copy, so that recursive calls still find the types that they expect.
    entry = original.clone(ir.InsertionPoint(module.body)).operation
    entry.attributes["sym_name"] = ir.StringAttr.get(ENTRY)
    if "llvm.emit_c_interface" in entry.attributes:
        del entry.attributes["llvm.emit_c_interface"]
    set_visibility(entry, "public")
    set_visibility(original, "private")

    block = body(entry)
    for argument, declared in zip(block.arguments, signature.arguments, strict=True):
        general = argument.type
        if declared.kind == "tensor" and is_memref(general) and general.has_rank:
            argument.set_type(ir.MemRefType.get(general.shape, general.element_type))
            with ir.InsertionPoint.at_block_begin(block), entry.location:
                cast = build.create("memref.cast", [argument], [general])
            argument.replace_all_uses_with(cast.result)
            cast.operands[0] = argument
    results = _with_ranks_erased(entry, list(function_type.results), signature)
    specialised = ir.FunctionType.get(list(block.arguments.types), results)
    entry.attributes["function_type"] = ir.TypeAttr.get(specialised)
    run_passes(module, "symbol-dce")


def _with_ranks_erased(entry: Operation, results: list[Type], signature: Signature) -> list[Type]:
    """Bufferization may find the rank of an unranked result, but the frame has no room for it."""
    returns = [op for op in children(entry) if op.name == "func.return"]
    for position, declared in enumerate(signature.results):
        if declared.shape is None and results[position].has_rank:
            results[position] = ir.UnrankedMemRefType.get(results[position].element_type, None)
            for op in returns:
                with ir.InsertionPoint(op), op.location:
                    cast = build.create("memref.cast", [op.operands[position]], [results[position]])
                op.operands[position] = cast.result
    return results


def use_tracking_heap(module: Module) -> None:
    for op in children(module.operation):
        if op.name == "llvm.func" and (name := symbol_name(op)) in ("malloc", "free"):
            ir.SymbolTable.replace_all_symbol_uses(name, f"costlab_{name}", module.operation)
            op.attributes["sym_name"] = ir.StringAttr.get(f"costlab_{name}")


def add_loop(module: Module, layout: Layout, cleanup: Cleanup) -> None:
    """Add the loop to a module in the LLVM dialect."""
    symbols = ir.SymbolTable(module.operation)
    entry = symbols[ENTRY].operation
    entry.attributes["no_inline"] = ir.UnitAttr.get()
    parameters = [argument.type for argument in body(entry).arguments]
    returned = _returned_type(entry)
    declarations = {
        ENTRY: f"llvm.func @{ENTRY}()",
        "free": "llvm.func @free(!llvm.ptr)",
        "costlab_free_all": "llvm.func @costlab_free_all()",
    }
    text = "\n".join([*declarations.values(), _loop(layout, parameters, returned, cleanup)])
    parsed = ir.Module.parse(text)
    for op in children(parsed.operation):
        if symbol_name(op) not in symbols:
            op.clone(ir.InsertionPoint(module.body))


def _returned_type(entry: Operation) -> Type | None:
    function_type = str(entry.attributes["function_type"].value).removeprefix("!llvm.func<")
    returned = _split(function_type, " ")[0]
    return None if returned == "void" else _llvm_type(returned)


def _llvm_type(text: str) -> Type:
    """Inside another LLVM type, the dialect's own types are printed without their prefix."""
    return ir.Type.parse(f"!llvm.{text}" if text.startswith(("struct", "array", "ptr")) else text)


def _loop(layout: Layout, parameters: list[Type], returned: Type | None, cleanup: Cleanup) -> str:
    arguments = layout.parts.arguments
    offsets = [
        start + WORD * word
        for type, start in zip(arguments, layout.arguments, strict=True)
        for word in range(frame_words(type))
    ]
    if len(offsets) != len(parameters):
        raise Failure("unsupported", "the pipeline changed how arguments are passed")
    loads = [_load(f"%p{n}", *each) for n, each in enumerate(zip(offsets, parameters, strict=True))]
    names = ", ".join(f"%p{n}" for n in range(len(parameters)))
    call = f"llvm.call %callee({names}) : !llvm.ptr, ({', '.join(map(str, parameters))})"
    call = f"%returned = {call} -> {returned}" if returned else f"{call} -> ()"
    frees = {
        "none": [],
        "results": _frees(layout),
        "all": ["llvm.call @costlab_free_all() : () -> ()"],
    }
    steps = "\n".join([*loads, call, *_stores(layout, returned), *frees[cleanup]])
    # The callee comes from a volatile load. LLVM then knows nothing about the call, so it can
    # neither hoist it out of the loop nor delete the work behind a result that is only freed.
    return f"""
    llvm.func @{LOOP}(%frame: !llvm.ptr, %calls: i64) attributes {{no_inline}} {{
      %zero = llvm.mlir.constant(0 : i64) : i64
      %one = llvm.mlir.constant(1 : i64) : i64
      %entry = llvm.mlir.addressof @{ENTRY} : !llvm.ptr
      %hidden = llvm.alloca %one x !llvm.ptr : (i64) -> !llvm.ptr
      llvm.store volatile %entry, %hidden : !llvm.ptr, !llvm.ptr
      %callee = llvm.load volatile %hidden : !llvm.ptr -> !llvm.ptr
      llvm.br ^test(%zero : i64)
    ^test(%done: i64):
      %more = llvm.icmp "slt" %done, %calls : i64
      llvm.cond_br %more, ^call, ^exit
    ^call:
      {steps}
      %next = llvm.add %done, %one : i64
      llvm.br ^test(%next : i64)
    ^exit:
      llvm.return
    }}"""


def _at(name: str, offset: int) -> str:
    return f"{name}_at = llvm.getelementptr %frame[{offset}] : (!llvm.ptr) -> !llvm.ptr, i8\n"


def _load(name: str, offset: int, type: Type) -> str:
    return (
        _at(name, offset) + f"{name} = llvm.load {name}_at {{alignment = 1}} : !llvm.ptr -> {type}"
    )


def _stores(layout: Layout, returned: Type | None) -> list[str]:
    """Several results come back as one struct, with any ownership flags after them."""
    if returned is None:
        return []
    text = str(returned)
    has_flag = text.startswith("!llvm.struct<(struct")
    if len(layout.results) == 1 and not has_flag:
        store = f"llvm.store %returned, %r_at {{alignment = 1}} : {returned}, !llvm.ptr"
        return [_at("%r", layout.results[0]) + store]
    return [
        _at(f"%r{n}", offset)
        + f"%r{n} = llvm.extractvalue %returned[{n}] : {returned}\n"
        + f"llvm.store %r{n}, %r{n}_at {{alignment = 1}} : {field}, !llvm.ptr"
        for n, (offset, field) in enumerate(zip(layout.results, _fields(text), strict=False))
    ]


def _fields(struct: str) -> list[Type]:
    fields = _split(struct.removeprefix("!llvm.struct<(").removesuffix(")>"), ",")
    return [_llvm_type(field.strip()) for field in fields]


def _split(types: str, separator: str) -> list[str]:
    """Splits outside angle brackets. Not all bindings can take an LLVM type apart."""
    parts, depth = [""], 0
    for character in types:
        depth += (character == "<") - (character == ">")
        if character == separator and depth == 0:
            parts.append("")
        else:
            parts[-1] += character
    return parts


def _frees(layout: Layout) -> list[str]:
    """Frees each result's block, unless it is an argument, a global or an earlier result."""
    signature = layout.parts
    arguments = [
        at for t, at in zip(signature.arguments, layout.arguments, strict=True) if t.is_buffer
    ]
    results = [at for t, at in zip(signature.results, layout.results, strict=True) if t.is_buffer]
    lines = [f"%mark = llvm.mlir.constant({GLOBAL_MARK} : i64) : i64"]
    lines += [_load(f"%base{at}", at, "i64") for at in arguments + results]
    for n, at in enumerate(results):
        block = f"%base{at}"
        others = ["%mark", *(f"%base{other}" for other in arguments + results[:n])]
        for k, other in enumerate(others):
            lines += [
                f'%same{n}_{k} = llvm.icmp "eq" {block}, {other} : i64',
                f"%own{n}_{k} = llvm.select %same{n}_{k}, %zero, {block} : i1, i64",
            ]
            block = f"%own{n}_{k}"
        lines += [
            f"%block{n} = llvm.inttoptr {block} : i64 to !llvm.ptr",
            f"llvm.call @free(%block{n}) : (!llvm.ptr) -> ()",
        ]
    return lines
