"""From the user's programs to small ones that a search can start from."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain, islice, zip_longest
from pathlib import Path

from costlab.frontend.entries import directives_for, entries_of
from costlab.frontend.names import argument_names
from costlab.frontend.prepare import prepared
from costlab.hunting.editor import Editor, Inapplicable, users, with_producers
from costlab.hunting.reductions import divide_sizes, edited
from costlab.ir.bindings import Operation, line_of, own_context
from costlab.ir.symbols import isolate
from costlab.ir.types import is_memref
from costlab.ir.walk import children, defining_op, functions
from costlab.mlir import ir
from costlab.model.candidate import Candidate
from costlab.model.source import Source
from costlab.rewrite.rewriter import Firing
from costlab.support.errors import Failure

_TENSOR_CONSTANTS = ("arith.constant", "tosa.const", "stablehlo.constant", "torch.vtensor.literal")
_MOST_OPS = 60
_WORTH_CUTTING = 12
_EXCERPTS = 4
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
        for line in _unlike_each_other(whole, find_firings(whole))[:_EXCERPTS]:
            if part := edited(whole, partial(_cut_around, line)):
                yield replace(part, is_cut_out=True)


def _unlike_each_other(whole: Candidate, firings: Sequence[Firing]) -> list[int]:
    """The lines of the first firing at each kind of op, and then of those with other neighbours."""
    editor = Editor.of(whole)  # Its module must outlive the ops.
    ops = {line_of(op): op for op in editor.ops()}
    by_op: dict[str, dict[object, int]] = defaultdict(dict)
    for line, name in sorted({(each.line, each.op) for each in firings if each.line}):
        by_op[name].setdefault(_neighbours(ops[line]) if line in ops else None, line)
    return list(filter(None, chain(*zip_longest(*(each.values() for each in by_op.values())))))


def _neighbours(op: Operation) -> object:
    producers = [(each.name, _is_shared(each)) for each in _producers(op)]
    return op.parent.name, *producers, *(user.name for v in op.results for user in users(v)[:2])


def _producers(op: Operation) -> list[Operation]:
    """Of data. How often a constant or a blank tensor is used is of no account."""
    return [each for each in map(defining_op, op.operands) if each and _computes(each)]


def _computes(op: Operation) -> bool:
    return op.name != "tensor.empty" and len(op.operands) > 0


def _is_shared(op: Operation) -> bool:
    return any(users(result)[1:] for result in op.results)


def _cut_around(line: int, editor: Editor) -> None:
    """Keep the match and its neighbours. What they take becomes arguments."""
    matched = editor.ops_at((line,))
    roots = [_outermost(editor, op) for op in matched]
    # A match in a loop may reach out of it, to values that are not the loop's operands.
    kept = [_outermost(editor, op) for op in with_producers([*matched, *roots], 3)]
    kept += [_outermost(editor, u) for op in roots for v in op.results for u in users(v)[:1]]
    kept = [op for op in children(editor.function) if op in kept and op != editor.exit]
    # A producer that is needed elsewhere stays after the rewrite, which decides what that gains.
    nearest = [value for op in matched for each in _producers(op) for value in each.results]
    shared = [v for v in nearest if any(_outermost(editor, u) not in kept for u in users(v))]
    for op in children(editor.function):
        if op not in kept and _computes(op):
            for result in op.results:
                result.replace_all_uses_with(editor.add_argument(result.type))
    made = [value for op in kept for value in op.results if not is_memref(value.type)]
    editor.set_results([v for v in made if v in shared or not any(u in kept for u in users(v))])


def _outermost(editor: Editor, op: Operation) -> Operation:
    while op.parent != editor.function:
        op = op.parent
    return op
