"""Changes to linalg's structured ops."""

import re

from costlab.frontend.upgrade.cursor import Cursor, NoMatch, Shaped, is_float
from costlab.frontend.upgrade.rule import CannotUpgrade, rule
from costlab.frontend.upgrade.site import OldOp

# The loops, then what indexes each operand.
_TRANSPOSED = {
    "linalg.matmul_transpose_a": ("m, n, k", "k, m", "k, n", "m, n"),
    "linalg.matmul_transpose_b": ("m, n, k", "m, k", "n, k", "m, n"),
    "linalg.batch_matmul_transpose_a": ("b, m, n, k", "b, k, m", "b, k, n", "b, m, n"),
    "linalg.batch_matmul_transpose_b": ("b, m, n, k", "b, m, k", "b, n, k", "b, m, n"),
}
_UNSIGNED = "#linalg.type_fn<cast_unsigned>"


@rule("the body of linalg.map takes the init as its last argument", "linalg.map")
def map_body(op: OldOp) -> None:
    if op.is_generic:
        call = op.read_call()
        if not call.regions or not call.types:
            return
        inputs, init, body = len(call.types) - 1, call.types[-1], Cursor(op.tokens, call.regions[0])
        body.expect("{")
        if not body.word.startswith("^"):
            argument = f"{op.fresh_name('init')}: {Shaped.of(init).element}"
            op.insert(f" ^entry({argument}):", before=body.at)
            return
        body.take()
    else:
        inputs = len(op.typed_values("ins")[0]) if op.word == "ins" else 0
        init, body = "".join(op.typed_values("outs")[1]), op
        op.optional_group("{")
    if len(body.items("(")) == inputs:
        argument = f"{op.fresh_name('init')}: {Shaped.of(init).element}"
        op.insert(f", {argument}" if inputs else argument, before=body.at - 1)


@rule("a transposed matmul is now a matmul with indexing_maps", *_TRANSPOSED)
def transposed_matmul(op: OldOp) -> None:
    loops, *operands = _TRANSPOSED[op.name]
    maps = _maps(loops, operands)
    op.rename(op.name.rpartition("_transpose")[0])
    if op.is_generic:
        with op.call() as call:
            call.attributes.pop("linalg.memoized_indexing_maps", None)
            call.attributes["indexing_maps"] = maps
    else:
        op.insert(f" indexing_maps = {maps}")


@rule("linalg.matmul_unsigned is now a matmul with an unsigned cast", "linalg.matmul_unsigned")
def unsigned_matmul(op: OldOp) -> None:
    op.rename("linalg.matmul")
    if op.is_generic:
        with op.call() as call:
            call.attributes["cast"] = _UNSIGNED
    else:
        op.insert(f" cast = {_UNSIGNED}," if op.accept("{") else f" {{cast = {_UNSIGNED}}}")


@rule("elemwise_unary and elemwise_binary are now linalg.elementwise", "linalg.elemwise_*ary")
def elementwise(op: OldOp) -> None:
    if op.is_generic:
        with op.call() as call:
            kind = _kind(op, call.attributes.pop("fun", ""))
            call.attributes.pop("linalg.memoized_indexing_maps", None)
            call.attributes.pop("cast", None)
            call.attributes |= {"kind": kind, "indexing_maps": _broadcast_maps(call.types)}
        op.rename("linalg.elementwise")
        return
    attributes = op.items("{") if op.word == "{" else []
    kind = _kind(op, next((entry for entry in attributes if re.match(r"fun\b", entry)), ""))
    others = [entry for entry in attributes if not re.match(r"(fun|cast)\b", entry)]
    operands = Cursor(op.tokens, op.at)
    types = operands.typed_values("ins")[1] + operands.typed_values("outs")[1]
    rest = f" {{{', '.join(others)}}}" if others else ""
    op.rewrite(f"linalg.elementwise kind={kind} indexing_maps = {_broadcast_maps(types)}{rest}")


def _kind(op: OldOp, function: str) -> str:
    named = re.search(r"< ?(\w+) ?>", function)
    default = "exp" if op.name.endswith("unary") else "add"
    return f"#linalg.elementwise_kind<{named[1] if named else default}>"


def _broadcast_maps(types: list[str]) -> str:
    """The old ops took scalars and rank-0 operands beside full ones."""
    operands = [Shaped.of(each) if "<" in each else Shaped((), each) for each in types]
    if len({operand.element for operand in operands}) != 1:
        raise CannotUpgrade("linalg.elementwise does not cast its operands; use a linalg.generic")
    loops = ", ".join(f"d{axis}" for axis in range(len(operands[-1].shape)))
    return _maps(loops, [loops if operand.shape else "" for operand in operands])


def _maps(loops: str, operands: list[str]) -> str:
    return f"[{', '.join(f'affine_map<({loops}) -> ({indices})>' for indices in operands)}]"


@rule("linalg.fill has ins and outs", "linalg.fill")
def fill_operands(op: OldOp) -> None:
    operands = op.items("(")
    op.skip_attributes()
    types = op.type_list()
    if len(operands) == len(types) == 2:
        op.rewrite(f"linalg.fill ins({operands[0]} : {types[0]}) outs({operands[1]} : {types[1]})")


@rule("linalg.fill no longer casts its value, so a cast was added", "linalg.fill")
def fill_cast(op: OldOp) -> None:
    if op.is_generic:
        call = op.read_call()
        operands, types, op.at = call.operands, call.types, call.end
        results = "".join(f" -> {result}" for result in call.result_types)
    else:
        op.optional_group("{")
        (values, value_types), (outs, out_types) = op.typed_values("ins"), op.typed_values("outs")
        operands, types, results = values + outs, value_types + out_types, ""
    if len(operands) == 2 and (old := types[0]) != (new := Shaped.of(types[1]).element):
        cast = op.define("cast", f"arith.{_signed_cast(old, new)} {operands[0]} : {old} to {new}")
        op.rewrite(f"linalg.fill ins({cast} : {new}) outs({operands[1]} : {types[1]}){results}")


def _signed_cast(old: str, new: str) -> str:
    if "index" in (old, new):
        return "index_cast"
    widths = [re.fullmatch(r"(?:i|b?f)(\d{1,3})", scalar) for scalar in (old, new)]
    if not widths[0] or not widths[1]:
        raise NoMatch
    if is_float(old) != is_float(new):
        return "fptosi" if is_float(old) else "sitofp"
    widens = int(widths[0][1]) < int(widths[1][1])
    if is_float(old):
        return "extf" if widens else "truncf"
    return "extsi" if widens else "trunci"


@rule("the 'window' iterator is now 'reduction'", "iterator_types", anywhere=True)
def window_iterator(op: OldOp) -> None:
    op.expect("=")
    for first, end in op.tokens.items(op.group("[")):
        if op.tokens.words[first] == '"window"':
            op.replace(first, end, '"reduction"')


@rule("linalg no longer mixes tensors and memrefs", "linalg.generic", "linalg.matmul")
def mixed_operands(op: OldOp) -> None:
    op.optional_group("{")
    types = op.typed_values("ins")[1] + op.typed_values("outs")[1]
    if {"tensor", "memref"} <= {each.partition("<")[0] for each in types}:
        raise CannotUpgrade(
            "one op may no longer mix them; convert the odd operand with "
            "bufferization.to_tensor or bufferization.to_buffer"
        )
