"""Wrapping loose ops in a function: undefined values go in, and unused results come out."""

import re
from dataclasses import dataclass

from costlab.frontend.named_constants import definition
from costlab.frontend.text.draft import Edit, EditedText, replacing
from costlab.frontend.text.tokens import TOP, Tokens
from costlab.frontend.upgrade.cursor import Cursor, NoMatch
from costlab.ir import walk
from costlab.ir.bindings import Operation, position
from costlab.mlir import ir
from costlab.model.program import Fragment
from costlab.model.source import Source
from costlab.support.errors import Failure
from costlab.support.mlir_wording import Phrase
from costlab.support.units import series

NAME = "fragment"
_MAX_ARGUMENTS = 200
_TERMINATORS = (
    "return",
    "func.return",
    "scf.yield",
    "linalg.yield",
    "affine.yield",
    "tensor.yield",
)
_OUTSIDE = ("module", "builtin.module", "func.func", "memref.global", "ml_program.global")
# No real value has this type, so MLIR objects to each use and names the type that it wants.
_UNKNOWN = "tuple<none>"


@dataclass(frozen=True)
class _Loose:
    """The stretch of top-level tokens that belongs in the function."""

    first: int
    end: int
    aliases: list[tuple[int, int]]
    """Definitions inside the stretch, which must move ahead of it."""
    terminator: int | None


def wrapped(draft: EditedText, source: Source) -> tuple[EditedText, Fragment | None]:
    """The draft with its loose ops in a function, if it has such ops and no function."""
    if not (loose := _find_loose((returning := _with_return(draft)).tokens)):
        return draft, None
    draft = returning
    draft = _without_result_numbers(draft)
    arguments: dict[str, str] = {}
    returned = _stated_results(draft.tokens, loose)
    while True:
        if len(arguments) > _MAX_ARGUMENTS:
            limit = f"over {_MAX_ARGUMENTS} undefined values"
            raise Failure(
                "unsupported", f"{source.file}: this fragment has {limit}; put it in a func.func"
            )
        attempt = _wrap(draft, loose, arguments, returned or [])
        try:
            module = ir.Module.parse(attempt.text)
        except ir.MLIRError as error:
            if not _learn(arguments, attempt, error):
                return attempt, None  # The caller parses this again, and reports the error.
        else:
            break
    unused = None
    if returned is None:
        body = walk.body(walk.functions(module)[NAME])
        returned = [result for op in body.operations for result in _unused(attempt, op.operation)]
        unused = [name for name, _ in returned]
    # Inputs go by position, so where there are any, no free value may drop out.
    named = {} if source.has_inputs or source.inputs else arguments
    constants = {name: op for name in named if (op := definition(name, arguments[name]))}
    free = {name: type for name, type in arguments.items() if name not in constants}
    function = _wrap(draft, loose, free, returned, constants)
    try:
        return function, _described(function, list(free), unused)
    except ir.MLIRError:
        return function, None


def _described(draft: EditedText, arguments: list[str], unused: list[str] | None) -> Fragment:
    module = ir.Module.parse(draft.text)
    ops = list(walk.body(walk.functions(module)[NAME]).operations)
    defined = {
        name: (number - len(ops), result)
        for number, op in enumerate(ops)
        for result, name in enumerate(_names(draft, op.operation)[: len(op.results)])
    }
    return Fragment(tuple(arguments), defined, None if unused is None else tuple(unused))


def _with_return(draft: EditedText) -> EditedText:
    """What a fold leaves may be written as a bare value, such as `%x : f32`."""
    tokens = draft.tokens
    if not (tokens.words[0].startswith("%") and tokens.words[1] == ":") or tokens.find("="):
        return draft
    return draft.edited([Edit(tokens.starts[0], tokens.starts[0], "return ")])


def _without_result_numbers(draft: EditedText) -> EditedText:
    """An argument cannot be named `%0#1`, so where `%0` is undefined that becomes `%_0_1`."""
    tokens = draft.tokens
    return draft.edited(
        replacing(tokens, index, index + 1, f"%_{word[1:].replace('#', '_')}")
        for word in tokens.vocabulary()
        if word[0] == "%" and "#" in word and not tokens.find(word.partition("#")[0])
        for index in tokens.find(word)
    )


def _find_loose(tokens: Tokens) -> _Loose | None:
    words = tokens.words
    top = list(tokens.siblings(0, tokens.count))
    if any(
        words[index].strip('"') in ("module", "builtin.module") or _has_body(tokens, index)
        for index in top
    ):
        return None
    starts = [index for index in top if _starts_statement(tokens, index)]
    statements = list(zip(starts, [*starts[1:], tokens.count], strict=True)) if starts else []
    ops = [
        (first, end)
        for first, end in statements
        if words[first][0] not in "#!{" and words[first].strip('"') not in _OUTSIDE
    ]
    if not ops:
        return None
    first, (last, end) = ops[0][0], ops[-1]
    aliases = [span for span in statements if first < span[0] < end and words[span[0]][0] in "#!"]
    return _Loose(first, end, aliases, last if words[last] in _TERMINATORS else None)


def _has_body(tokens: Tokens, index: int) -> bool:
    if tokens.words[index] == '"func.func"':
        return True
    if tokens.words[index] != "func.func":
        return False
    for at in tokens.siblings(index + 1, tokens.count):
        if tokens.words[at] == "{" and tokens.words[at - 1] != "attributes":
            return True
        if _starts_statement(tokens, at):
            break
    return False


def _starts_statement(tokens: Tokens, index: int) -> bool:
    word, following = tokens.words[index], tokens.words[index + 1]
    if tokens.parents[index] != TOP or tokens.words[index - 1] in ("=", ",", ":", "->"):
        return False
    if word[0] in "#!":
        return following == "="
    if word[0] == "%":
        name = index
        while re.fullmatch(r"%.*|[,:]|\d+", tokens.words[name]):
            name += 1
        is_assignment = tokens.words[name] == "=" and tokens.statement_start(name + 1) == index
        return is_assignment and re.match(r'"|\w+\.|call$', tokens.words[name + 1]) is not None
    if word[0] == '"':
        return following == "("
    return (
        word.startswith("{-#")
        or word in ("return", "call")
        or bool(re.match(r"[a-z]\w*\.\w", word))
    )


def _stated_results(tokens: Tokens, loose: _Loose) -> list[tuple[str, str]] | None:
    if loose.terminator is None:
        return None
    cursor = Cursor(tokens, loose.terminator + 1)
    try:
        values = cursor.values()
        types = cursor.type_list() if cursor.accept(":") else []
    except NoMatch:
        return []
    return list(zip(values, types, strict=False))


def _wrap(
    draft: EditedText,
    loose: _Loose,
    arguments: dict[str, str],
    returned: list[tuple[str, str]],
    constants: dict[str, str] | None = None,
) -> EditedText:
    tokens = draft.tokens
    parameters = ", ".join(f"{name}: {of_type}" for name, of_type in arguments.items())
    values, types = (", ".join(pair[column] for pair in returned) for column in (0, 1))
    aliases = "".join(f"{tokens.spelling(*alias)} " for alias in loose.aliases)
    start, end = tokens.starts[loose.first], tokens.end(loose.end - 1)
    opening = f"{aliases}func.func @{NAME}({parameters}) -> ({types}) {{ "
    opening += "".join(f"{name} = {op} " for name, op in (constants or {}).items())
    edits = [Edit(start, start, opening)]
    edits += [replacing(tokens, *alias) for alias in loose.aliases]
    # New lines would move any that follow.
    gap = "\n" if loose.end == tokens.count else " "
    if loose.terminator is None:
        operands = f" {values} : {types}" if returned else ""
        edits.append(Edit(end, end, f"{gap}return{operands}{gap}}}"))
    else:
        edits.append(replacing(tokens, loose.terminator, loose.terminator + 1, "return"))
        edits.append(Edit(end, end, f"{gap}}}"))
    note = (
        f"wrapped the ops in @{NAME}, which takes {', '.join(arguments) or 'nothing'} "
        f"and returns {values or 'nothing'}"
    )
    if not constants:
        return draft.edited(edits, note)
    taken = (
        f"took {series(list(constants), limit=8)} for the constant{'s' * (len(constants) > 1)} "
        "that MLIR names so; with --input, every free value is an argument"
    )
    return draft.edited(edits, taken, note)


def _learn(arguments: dict[str, str], attempt: EditedText, error: Exception) -> bool:
    """Take from MLIR's complaint the name or the type of an argument, if it gives one."""
    before = dict(arguments)
    for diagnostic in getattr(error, "error_diagnostics", ()):
        where = position(diagnostic.location)
        if Phrase.UNDEFINED_VALUE.search(diagnostic.message) and where:
            name = attempt.tokens.words[attempt.token_at(*where)]
            if re.fullmatch(r"%[^#]+", name):
                arguments.setdefault(name, _UNKNOWN)
        wanted = Phrase.OTHER_TYPE.search(diagnostic.message)
        if wanted and before.get(wanted[1]) == _UNKNOWN:
            arguments[wanted[1]] = wanted[2]
    return arguments != before


def _names(attempt: EditedText, op: Operation) -> list[str]:
    where = position(op.location)
    return attempt.tokens.results(attempt.token_at(*where)) if where else []


def _unused(attempt: EditedText, op: Operation) -> list[tuple[str, str]]:
    return [
        (name, str(result.type))
        for name, result in zip(_names(attempt, op), op.results, strict=False)
        if not walk.has_uses(result)
    ]
