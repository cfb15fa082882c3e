"""From the user's programs to small ones that a search can start from."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from costlab.frontend.entries import directives_for, entries_of
from costlab.frontend.names import argument_names
from costlab.frontend.prepare import prepared
from costlab.hunting.editor import Editor, Inapplicable, users, with_producers
from costlab.hunting.reductions import divide_sizes, edited
from costlab.ir.bindings import Operation, own_context
from costlab.ir.symbols import isolate
from costlab.ir.types import is_memref
from costlab.ir.walk import children, functions
from costlab.mlir import ir
from costlab.model.candidate import Candidate
from costlab.model.source import Source
from costlab.rewrite.rewriter import Firing
from costlab.support.errors import Failure

_TENSOR_CONSTANTS = ("arith.constant", "tosa.const", "stablehlo.constant", "torch.vtensor.literal")
_MOST_OPS = 60
_WORTH_CUTTING = 12
_EXCERPTS = 3
_LARGEST_CONSTANT = 1024
# The largest size and the least. Tiles and windows may need more room than the first gives.
_SCALES = ((8, 4), (16, 8), (64, 16))


FindFirings = Callable[[Candidate], Sequence[Firing]]


def starts_in(
    source: Source, entry: str | None, inputs: Sequence[str], find_firings: FindFirings
) -> list[list[Candidate]]:
    """For each entry function: itself, the places where a rewrite fires, and each in miniature."""
    with own_context(source.has_weights):
        parsed, found = prepared(source), []
        if parsed.uncostable:
            raise Failure("unsupported", f"{source.file}: {parsed.uncostable}")
        for name in entries_of(parsed, [entry] if entry else [])[0]:
            given = tuple(inputs) or directives_for(name, parsed)
            module, folder = isolate(parsed.module, name), Path(source.file).parent
            names = argument_names(functions(module)[name], source)
            editor = Editor(module, name, given, folder, names)
            found.append(list(dict.fromkeys(_starts(_without_weights(editor), find_firings))))
        return found


def _without_weights(editor: Editor) -> Editor:
    for op in editor.ops():
        if op.name in _TENSOR_CONSTANTS and _holds_weights(editor, op):
            op.result.replace_all_uses_with(editor.add_argument(op.result.type))
    return editor


def _holds_weights(editor: Editor, constant: Operation) -> bool:
    value = constant.attributes[0].attr
    is_large = math.prod(editor.shape_of(constant.result)) > _LARGEST_CONSTANT
    return isinstance(value, ir.DenseResourceElementsAttr) or (
        is_large and not getattr(value, "is_splat", False)
    )


def _starts(editor: Editor, find_firings: FindFirings) -> Iterator[Candidate]:
    try:
        whole = editor.finish()
    except Inapplicable:
        return
    parts = list(_excerpts(whole, find_firings)) if whole.ops > _WORTH_CUTTING else []
    for candidate in [*parts, whole] if whole.ops <= _MOST_OPS else parts:
        small = (edited(candidate, partial(divide_sizes, largest=n, least=m)) for n, m in _SCALES)
        yield from islice(filter(None, small), 2)
        yield candidate


def _excerpts(whole: Candidate, find_firings: FindFirings) -> Iterator[Candidate]:
    with suppress(Failure):
        firings = find_firings(whole)
        lines = {firing.op: firing.line for firing in reversed(firings) if firing.line}
        for line in sorted(lines.values())[:_EXCERPTS]:
            yield from filter(None, [edited(whole, partial(_cut_around, line))])


def _cut_around(line: int, editor: Editor) -> None:
    """Keep the match and its neighbours. What they take becomes arguments."""
    roots = [_outermost(editor, op) for op in editor.ops_at((line,))]
    kept = with_producers(roots, 3)
    kept += [_outermost(editor, u) for op in roots for v in op.results for u in users(v)[:1]]
    kept = [op for op in children(editor.function) if op in kept and op != editor.exit]
    for op in children(editor.function):
        if op not in kept and op.name != "tensor.empty" and len(op.operands):
            for result in op.results:
                result.replace_all_uses_with(editor.add_argument(result.type))
    made = [value for op in kept for value in op.results if not is_memref(value.type)]
    editor.set_results([v for v in made if not any(user in kept for user in users(v))])


def _outermost(editor: Editor, op: Operation) -> Operation:
    while op.parent != editor.function:
        op = op.parent
    return op
