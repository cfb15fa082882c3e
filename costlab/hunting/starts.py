"""From the user's programs to small ones that a search can start from."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from costlab.frontend.entries import entry_points, has_weights, isolate, program_of
from costlab.frontend.parse import parse
from costlab.hunting.editor import Inapplicable, Subject, users, with_producers
from costlab.hunting.reductions import divide_sizes, edited
from costlab.hunting.search.candidate import Candidate
from costlab.ir.bindings import Module, Operation, clone, own_context
from costlab.ir.types import is_memref
from costlab.ir.walk import children, functions, is_declaration
from costlab.mlir import ir
from costlab.model.source import Source
from costlab.rewrite.apply import apply
from costlab.rewrite.spec.resolve import PatternSpec
from costlab.support.errors import Failure
from costlab.support.steps import doing

_MOST_OPS = 60
_WORTH_CUTTING = 12
_EXCERPTS = 3
_LARGEST_CONSTANT = 1024
# The largest size and the least. Tiles and windows may need more room than the first gives.
_SCALES = ((8, 4), (16, 8), (64, 16))


def starts_in(
    spec: PatternSpec | None, source: Source, entry: str | None, inputs: Sequence[str]
) -> list[list[Candidate]]:
    """For each entry function: itself, the places where `spec` fires, and each in miniature."""
    doing(f"parsing {source.file}")
    with own_context(has_weights(source)):
        parsed = parse(source)
        module = parsed.module
        if parsed.uncostable:
            raise Failure("unsupported", f"{source.file}: {parsed.uncostable}")
        defined = [name for name, op in functions(module).items() if not is_declaration(op)]
        found = []
        for name in [name for name in defined if name == entry] if entry else entry_points(module):
            given = tuple(inputs) or program_of(module, name, source).inputs
            open_copy = partial(_subject, isolate(module, name), name, given, source.file)
            found.append(list(dict.fromkeys(_starts(spec, open_copy, source.file))))
        return found


def _subject(module: Module, entry: str, inputs: tuple[str, ...], file: str) -> Subject:
    subject = Subject(clone(module), entry, inputs, Path(file).parent)
    for op in subject.ops():
        if op.name in ("arith.constant", "tosa.const") and _holds_weights(subject, op):
            op.result.replace_all_uses_with(subject.add_argument(op.result.type))
    return subject


def _holds_weights(subject: Subject, constant: Operation) -> bool:
    value = constant.attributes[0].attr
    is_large = math.prod(subject.shape_of(constant.result)) > _LARGEST_CONSTANT
    return isinstance(value, ir.DenseResourceElementsAttr) or (
        is_large and not getattr(value, "is_splat", False)
    )


def _starts(
    spec: PatternSpec | None, open_copy: Callable[[], Subject], file: str
) -> Iterator[Candidate]:
    try:
        whole = open_copy().finish()
    except Inapplicable:
        return
    parts = list(_excerpts(spec, whole, file)) if spec and whole.ops > _WORTH_CUTTING else []
    for candidate in parts + [whole] * (whole.ops <= _MOST_OPS):
        small = (edited(candidate, partial(divide_sizes, largest=n, least=m)) for n, m in _SCALES)
        yield from islice(filter(None, small), 2)
        yield candidate


def _excerpts(spec: PatternSpec, whole: Candidate, file: str) -> Iterator[Candidate]:
    with suppress(Failure):
        firings = apply(spec, ir.Module.parse(whole.text), file).firings
        lines = {firing.op: firing.line for firing in reversed(firings) if firing.line}
        for line in sorted(lines.values())[:_EXCERPTS]:
            yield from filter(None, [edited(whole, partial(_cut_around, line))])


def _cut_around(line: int, subject: Subject) -> None:
    """Keep the match and its neighbours. What they take becomes arguments."""
    roots = [_outermost(subject, op) for op in subject.ops_at((line,))]
    kept = with_producers(roots, 3)
    kept += [_outermost(subject, u) for op in roots for v in op.results for u in users(v)[:1]]
    kept = [op for op in children(subject.function) if op in kept and op != subject.exit]
    for op in children(subject.function):
        if op not in kept and op.name != "tensor.empty" and len(op.operands):
            for result in op.results:
                result.replace_all_uses_with(subject.add_argument(result.type))
    made = [value for op in kept for value in op.results if not is_memref(value.type)]
    subject.set_results([v for v in made if not any(user in kept for user in users(v))])


def _outermost(subject: Subject, op: Operation) -> Operation:
    while op.parent != subject.function:
        op = op.parent
    return op
