"""Turns a bufferized program into one that does all its float arithmetic in `f64`.

Rounding then all but vanishes, so two programs that still disagree differ in something else.
"""

import re
from collections.abc import Callable, Set
from dataclasses import replace
from functools import partial

from costlab.check.perturb import Perturbation
from costlab.ir import build
from costlab.ir.bindings import (
    Module,
    Operation,
    Type,
    Value,
    from_bytecode,
    load_dialects,
    own_context,
    to_bytecode,
)
from costlab.ir.walk import descendants, is_declaration
from costlab.mlir import ir
from costlab.model.program import Signature
from costlab.model.stages import Bufferized
from costlab.native.weights import fill_missing_weights, seeded_globals
from costlab.support.errors import Failure

# These depend on how a float is laid out.
_REINTERPRETING = frozenset({"arith.bitcast", "complex.bitcast", "vector.bitcast", "memref.view"})


def widened(
    program: Bufferized,
    narrow: Set[str],
    seed: int,
    perturb: Callable[[Module, Set[str]], Perturbation] | None = None,
) -> Bufferized:
    """With `f64` in place of the `narrow` types. Raises `Failure` where that cannot be done."""
    with own_context():
        module = from_bytecode(program.bytecode)
        seeded = seeded_globals(module, program.weights)
        fill_missing_weights(module, seed)
        load_dialects("arith", "memref")
        perturbation = perturb(module, seeded) if perturb else None
        if narrow:
            _Widener(module, narrow).run()
        if perturbation:
            perturbation.define()
        try:
            module.operation.verify()
        except ir.MLIRError as error:
            raise Failure("unsupported", f"it has no f64 form: {error}") from None
        signature = Signature(
            *(
                tuple(replace(type, element=_wide(narrow, type.element)) for type in side)
                for side in (program.signature.arguments, program.signature.results)
            )
        )
        return replace(program, signature=signature, bytecode=to_bytecode(module))


def _wide(narrow: Set[str], type: str) -> str:
    return re.sub(rf"(?<![a-wyz])({'|'.join(narrow)})\b", "f64", type) if narrow else type


class _Widener:
    def __init__(self, module: Module, narrow: Set[str]) -> None:
        self._module = module
        self._respell = partial(_wide, narrow)
        self._types: dict[Type, Type] = {}
        self._helpers: dict[Type, int] = {}

    def run(self) -> None:
        ops = descendants(self._module.operation)
        for op in ops:
            self._widen(op)
        for op in ops:
            if op.name in ("arith.extf", "arith.truncf"):
                self._repair_cast(op)

    def _widen(self, op: Operation) -> None:
        values = [*op.results, *(a for r in op.regions for b in r.blocks for a in b.arguments)]
        changing = [value for value in values if self._wide(value.type) != value.type]
        is_state = op.name == "memref.global" and "constant" not in op.attributes
        types = (
            [op.attributes["type"].value]
            if is_state
            else [v.type for v in (*op.operands, *op.results)]
        )
        if (is_state or op.name in _REINTERPRETING) and any(self._wide(t) != t for t in types):
            raise Failure("unsupported", f"{op.name} has no f64 form")
        if op.name == "func.func" and not is_declaration(op):
            op.attributes["function_type"] = ir.TypeAttr.get(
                self._wide(op.attributes["function_type"].value)
            )
        # Constants keep the values that they were rounded to, and are converted before use.
        if changing and op.name in ("arith.constant", "memref.get_global"):
            self._convert(op)
        else:
            for value in changing:
                value.set_type(self._wide(value.type))

    def _convert(self, op: Operation) -> None:
        with ir.InsertionPoint(op), op.location:
            original, wide = op.clone().result, self._wide(op.result.type)
            if op.name == "arith.constant":
                converted = build.create("arith.extf", [original], [wide]).result
            else:
                converted = self._wide_copy(original, wide)
        op.result.replace_all_uses_with(converted)

    def _wide_copy(self, memref: Value, wide: Type) -> Value:
        """It is allocated in place, so that a contraction can see that it aliases nothing."""
        name = f"costlab_widen_{self._helpers.setdefault(memref.type, len(self._helpers))}"
        build.append_text(
            self._module,
            f"""func.func private @{name}(%narrow: {memref.type}, %wide: {wide}) {{
              linalg.copy ins(%narrow : {memref.type}) outs(%wide : {wide})
              return
            }}""",
        )
        no_sizes = ir.DenseI32ArrayAttr.get([0, 0])
        copy = build.create("memref.alloc", [], [wide], operandSegmentSizes=no_sizes).result
        build.call(name, memref, copy)
        return copy

    def _repair_cast(self, cast: Operation) -> None:
        [source], result = cast.operands, cast.result
        widths = [getattr(v.type, "element_type", v.type).width for v in (source, result)]
        if widths[0] != widths[1]:
            with ir.InsertionPoint(cast), cast.location:
                name = "arith.extf" if widths[0] < widths[1] else "arith.truncf"
                source = build.create(name, [source], [result.type]).result
        result.replace_all_uses_with(source)
        cast.erase()

    def _wide(self, type: Type) -> Type:
        if type not in self._types:
            self._types[type] = ir.Type.parse(self._respell(str(type)))
        return self._types[type]
