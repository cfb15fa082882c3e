"""IR as text for a result: snapshots, and diffs that ignore how values are numbered."""

import difflib
import hashlib
import re
from collections.abc import Iterator, Sequence
from typing import Any

from costlab.ir.bindings import Module
from costlab.ir.renaming import STRING, renamed_like
from costlab.results.records import Snapshot

_LONGEST_SNAPSHOT = 100_000
_LONGEST_DIFF = 2_000
_CONTEXT = 2
# Above this many lines difflib, which is quadratic or worse, costs more than importing rapidfuzz.
_FEW_LINES = 200

_SYMBOL = re.compile(rf"@[\w$.-]+|@?{STRING}")
_PUBLIC_FUNCTION = re.compile(rf"^ *func\.func (@(?:[\w$.-]+|{STRING}))\(", re.MULTILINE)
_RESOURCE = re.compile(rf'^ +([\w$.-]+|{STRING}): "(sha256:\w+)"', re.MULTILINE)
_RESOURCE_USE = re.compile(r"dense_resource<([^>]+)>")


def text_of(module: Module) -> str:
    """The module as MLIR prints it, with a digest in place of each large constant."""
    text = _with_digests(str(module.operation.get_asm(assume_verified=True)))
    # A resource's name depends on what else its context has loaded, so its content names it.
    text, _, resources = text.partition("\n{-#")
    digests = dict(_RESOURCE.findall(resources))
    return _RESOURCE_USE.sub(lambda use: f"dense_resource<{digests.get(use[1], use[1])}>", text)


def snapshot(tensor_text: str, buffer_text: str | None) -> Snapshot:
    """The hash is that of the program as it was given, so it is the same under any pipeline."""
    tensor, buffer = (
        text if text and len(text) <= _LONGEST_SNAPSHOT else None
        for text in (tensor_text, buffer_text)
    )
    return Snapshot(sha256=_digest(tensor_text), tensor=tensor, buffer=buffer)


def diff(before_text: str, after_text: str) -> str:
    """A unified diff that turns `before_text`, as it is, into the program of `after_text`.

    The entry function, values and aliases of "after" take the names of their counterparts in
    "before". It is empty only if the texts agree but for the name of the entry function.
    """
    after_text = _with_entry_name_of(before_text, after_text)
    if before_text == after_text:
        return ""
    old, new = before_text.splitlines(), after_text.splitlines()
    hunks = list(_hunks(old, *renamed_like(old, new, _matching)))
    hunks = hunks or list(_hunks(old, new, _matching(old, new)))
    if len(hunks) > _LONGEST_DIFF:
        hunks[_LONGEST_DIFF:] = [f"... and {len(hunks) - _LONGEST_DIFF:,} more lines"]
    return "\n".join(["--- before", "+++ after", *hunks, ""])


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def _with_digests(text: str) -> str:
    # MLIR prints large constants as hexadecimal strings. `find` crosses one at memory speed.
    pieces, done = [], 0
    while (start := text.find('"0x', done)) >= 0 and (end := text.find('"', start + 1)) >= 0:
        pieces += [text[done:start], f'"sha256:{_digest(text[start:end])[:32]}"']
        done = end + 1
    return "".join([*pieces, text[done:]])


def _with_entry_name_of(before: str, after: str) -> str:
    theirs, ours = (_PUBLIC_FUNCTION.findall(text) for text in (before, after))
    if len(theirs) != 1 or len(ours) != 1 or theirs == ours or theirs[0] in _SYMBOL.findall(after):
        return after
    return _SYMBOL.sub(lambda found: theirs[0] if found[0] == ours[0] else found[0], after)


def _matching(old: Sequence[str], new: Sequence[str]) -> list[tuple[int, int]]:
    """The positions of a long common subsequence."""
    blocks: Sequence[Any]
    if max(len(old), len(new)) <= _FEW_LINES:
        blocks = difflib.SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
    else:
        from rapidfuzz.distance import Levenshtein

        numbers = {line: number for number, line in enumerate({*old, *new})}
        edits = Levenshtein.editops([numbers[line] for line in old], [numbers[n] for n in new])
        blocks = edits.as_matching_blocks()
    return [(block.a + k, block.b + k) for block in blocks for k in range(block.size)]


def _hunks(old: list[str], new: list[str], pairs: list[tuple[int, int]]) -> Iterator[str]:
    rows: list[tuple[str, int, int]] = []
    i = j = 0
    for next_i, next_j in [*pairs, (len(old), len(new))]:
        rows += [("-" + old[k], k, j) for k in range(i, next_i)]
        rows += [("+" + new[k], next_i, k) for k in range(j, next_j)]
        rows += [(" " + line, next_i, next_j) for line in old[next_i : next_i + 1]]
        i, j = next_i + 1, next_j + 1
    spans: list[list[int]] = []
    for at in (at for at, row in enumerate(rows) if row[0][0] != " "):
        if not spans or spans[-1][1] < at - _CONTEXT:
            spans.append([max(at - _CONTEXT, 0), 0])
        spans[-1][1] = at + _CONTEXT + 1
    for start, end in spans:
        lines = [row[0] for row in rows[start:end]]
        removed, added = (sum(line[0] != other for line in lines) for other in "+-")
        yield f"@@ -{rows[start][1] + 1},{removed} +{rows[start][2] + 1},{added} @@"
        yield from lines
