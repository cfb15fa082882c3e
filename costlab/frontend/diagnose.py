"""Saying why text does not parse: MLIR's own words, at the user's line, and the remedy."""

import re

from costlab.frontend.text.draft import EditedText
from costlab.frontend.text.pasted.prose import reads_as_text
from costlab.ir.bindings import first_diagnostic
from costlab.support.errors import Failure, FailureStatus
from costlab.support.mlir_wording import Phrase

_LONGEST_MESSAGE = 600
_PRODUCER = re.compile(rb"MLIR([\w.+-]{1,40})\0")
# How UTF-8's spaces, quotes and arrows begin when they are read as Windows-1252.
_MOJIBAKE = re.compile("[\u00c2\u00e2]")
_REMEDIES = {
    Phrase.UNDEFINED_ALIAS: (
        "its definition was left out; copy it from the top of the file that this came from"
    ),
    Phrase.REDEFINED_SYMBOL: "rename one, or put a line '// -----' between the two programs",
    Phrase.UNDEFINED_FUNCTION: "include that function too",
    Phrase.UNKNOWN_OP: "no such op exists in this MLIR, and costlab knows no successor to it",
}


def text_failure(
    error: Exception, draft: EditedText, file: str, obstacles: dict[int, str]
) -> Failure:
    message, where = first_diagnostic(error)
    message = message.strip()
    if len(message) > _LONGEST_MESSAGE:
        message = f"{message[:_LONGEST_MESSAGE]}..."

    def failure(status: FailureStatus, text: str) -> Failure:
        line, column = draft.original_position(*where) if where else (0, 0)
        return Failure(status, f"{file}:{line}:{column}: {text}" if where else f"{file}: {text}")

    if where and (line := _line_of_text(draft, where[0], message)):
        why = "a bracket before it is never closed" if _is_cut_short(draft) else "start it with //"
        problem = "this line reads as text, but stands inside the program"
        return Failure("invalid", f"{file}:{line}:1: {problem}; {why}")
    if found := Phrase.FOREIGN_OP.search(message):
        return failure(
            "unsupported",
            f"'{found[2]}' is from the dialect '{found[1]}', which this MLIR lacks; lower it to "
            "upstream dialects, or print it with --mlir-print-op-generic to get op counts",
        )
    if (gap := _omission(draft)) is not None and (not where or _is_near(draft, gap, where)):
        line, column = draft.original_position(*draft.position(draft.tokens.starts[gap]))
        return Failure(
            "invalid",
            f"{file}:{line}:{column}: '...' stands for something left out, so the program "
            "cannot be known; write it in full",
        )
    if where and (obstacle := _obstacle(where[0], obstacles)):
        return failure("unsupported", f"{message}; this is older syntax, and {obstacle}")
    remedy = next((f"; {text}" for cause, text in _REMEDIES.items() if cause.search(message)), "")
    if _is_cut_short(draft):
        remedy = "; a bracket is never closed, so the text may be cut short"
    if where and _MOJIBAKE.match(draft.text, draft.offset(*where)):
        remedy = "; the file seems to mix UTF-8 with another encoding, so save it as UTF-8"
    return failure("invalid", message + remedy)


def _line_of_text(draft: EditedText, line: int, message: str) -> int | None:
    """MLIR takes the first word of a sentence for an op."""
    text = draft.text[(start := draft.offset(line, 1)) : start + 2000].partition("\n")[0]
    is_unknown = Phrase.UNKNOWN_OP.search(message) or Phrase.FOREIGN_OP.search(message)
    is_words = re.fullmatch(r"\s*+[^\W\d]++(?:[ ,][^%@=<]*+|[.!?:]++\s*+)", text)
    return line if is_unknown and (is_words or reads_as_text(text)) else None


def _omission(draft: EditedText) -> int | None:
    """The first `...` that is not the mark of a variadic LLVM function."""
    tokens = draft.tokens
    for index in tokens.find("..."):
        opener = tokens.parents[index]
        before = tokens.words[max(opener - 4, 0) : max(opener, 0)]
        if not any(word in ("llvm.func", "!llvm.func") for word in before):
            return index
    literals = (word for word in tokens.vocabulary() if word.startswith("dense<") and "..." in word)
    return next((tokens.find(literal)[0] for literal in literals), None)


def _is_near(draft: EditedText, token: int, where: tuple[int, int]) -> bool:
    """MLIR blames the end of the token before the one that it did not expect."""
    return token <= draft.token_at(*where) + 2 or draft.line(draft.tokens.starts[token]) == where[0]


def _obstacle(line: int, obstacles: dict[int, str]) -> str | None:
    """An op may span lines, and MLIR may blame a later one than the first."""
    return next((obstacles[n] for n in (line, line - 1) if n in obstacles), None)


def _is_cut_short(draft: EditedText) -> bool:
    tokens = draft.tokens
    return any(index not in tokens.closer for index in tokens.find("{"))


def bytecode_failure(error: Exception, bytecode: bytes, file: str) -> Failure:
    words = first_diagnostic(error)[0].strip()[:_LONGEST_MESSAGE]
    producer = _PRODUCER.search(bytecode[:64])
    writer = f"MLIR {producer[1].decode()}" if producer else "another MLIR"
    return Failure(
        "unsupported",
        f"{file}: this bytecode, written by {writer}, is damaged or cannot be read by this MLIR "
        f"({words}); print it as text with that version's mlir-opt, as only text can be upgraded",
    )
