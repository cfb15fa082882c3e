"""IR as text for a result: snapshots, and diffs that ignore how values are numbered."""

import difflib
import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from costlab.ir.bindings import Module
from costlab.results.records import Snapshot

_LONGEST_SNAPSHOT = 100_000
_LONGEST_DIFF = 2_000
_CONTEXT = 2
# Above this many lines difflib, which is quadratic or worse, costs more than importing rapidfuzz.
_FEW_LINES = 200

_STRING = r'"(?:[^"\\]|\\.)*"'
_VALUE = re.compile(rf"{_STRING}|(%[\w$.-]+)")
_RESULTS = re.compile(r" *%[^=(]* = ")
_ALIAS = re.compile(r"^(#[\w$.]+) = (.*)\n", re.MULTILINE)
_ALIAS_USE = re.compile(r"#[\w$.]+")
_PUBLIC_FUNCTION = re.compile(rf"^ *func\.func (@(?:[\w$.-]+|{_STRING}))\(", re.MULTILINE)
_RESOURCE = re.compile(rf'^ +([\w$.-]+|{_STRING}): "(sha256:\w+)"', re.MULTILINE)
_RESOURCE_USE = re.compile(r"dense_resource<([^>]+)>")

_Value = tuple[int, str]
"""The line that defines a value, and its name there."""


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
    """A unified diff; empty only if the texts agree but for the name of the entry function.

    The values of "after" take the names of their counterparts in "before".
    """
    before_text, after_text = _with_one_entry_name(before_text, after_text)
    if before_text == after_text:
        return ""
    before, after = _lines(before_text), _lines(after_text)
    pairs = _matching([line.shape for line in before], [line.shape for line in after])
    names = _names_for_after(before, after, pairs)
    old = [line.text for line in before]
    new = [line.renamed(names) for line in after]
    hunks = list(_hunks(old, new, [(i, j) for i, j in pairs if old[i] == new[j]]))
    if not hunks:
        old, new = before_text.splitlines(), after_text.splitlines()
        hunks = list(_hunks(old, new, _matching(old, new)))
    if len(hunks) > _LONGEST_DIFF:
        hunks[_LONGEST_DIFF:] = [f"... and {len(hunks) - _LONGEST_DIFF:,} more lines"]
    return "\n".join(["--- before", "+++ after", *hunks, ""])


@dataclass(frozen=True)
class _Line:
    text: str
    shape: str
    """The text without the names of its values."""
    values: dict[str, _Value]

    def renamed(self, names: dict[_Value, str]) -> str:
        return _VALUE.sub(lambda m: names[self.values[m[1]]] if m[1] else m[0], self.text)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def _with_digests(text: str) -> str:
    # MLIR prints large constants as hexadecimal strings. `find` crosses one at memory speed.
    pieces, done = [], 0
    while (start := text.find('"0x', done)) >= 0 and (end := text.find('"', start + 1)) >= 0:
        pieces += [text[done:start], f'"sha256:{_digest(text[start:end])[:32]}"']
        done = end + 1
    return "".join([*pieces, text[done:]])


def _with_one_entry_name(before: str, after: str) -> tuple[str, str]:
    entries = [_PUBLIC_FUNCTION.findall(text) for text in (before, after)]
    if any(len(found) != 1 for found in entries) or entries[0] == entries[1]:
        return before, after
    name = "@entry"
    while name in before or name in after:
        name += "_"
    before, after = (
        re.sub(rf"{re.escape(found[0])}(?![\w$.-])", name, text)
        for found, text in zip(entries, (before, after), strict=True)
    )
    return before, after


def _lines(text: str) -> list[_Line]:
    """Each line with its values resolved. Sibling regions reuse names, so scope matters."""
    aliases = dict(_ALIAS.findall(text))
    text = _ALIAS_USE.sub(lambda use: aliases.get(use[0], use[0]), _ALIAS.sub("", text))
    lines: list[_Line] = []
    visible: dict[str, _Value] = {}
    scopes: list[tuple[int, str]] = []
    for number, line in enumerate(text.splitlines()):
        code = line.lstrip()
        # A block's label is printed one level out from its ops.
        depth = len(line) - len(code) + (2 if code.startswith("^") else 0)
        while scopes and scopes[-1][0] > depth:
            del visible[scopes.pop()[1]]
        results = _RESULTS.match(line)
        values = {}
        for use in _VALUE.finditer(line):
            if not (name := use[1]):
                continue
            if name not in visible:
                visible[name] = (number, name)
                in_this_block = code.startswith("^") or (results and use.start() < results.end())
                scopes.append((depth if in_this_block else depth + 2, name))
            values[name] = visible[name]
        lines.append(_Line(line, _VALUE.sub(lambda m: "%" if m[1] else m[0], line), values))
    return lines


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


def _names_for_after(
    before: list[_Line], after: list[_Line], pairs: list[tuple[int, int]]
) -> dict[_Value, str]:
    """Values correspond one to one: where they are defined alike, or else first used alike."""
    names: dict[_Value, str] = {}
    claimed: set[_Value] = set()
    for i, j in pairs:
        for old, new in zip(_mentions(before[i]), _mentions(after[j]), strict=True):
            if new not in names and old not in claimed:
                names[new] = old[1]
                claimed.add(old)
    taken = {name for line in before for name in line.values}
    for line in after:
        for name, value in line.values.items():
            names.setdefault(value, f"%new_{name[1:]}" if name in taken else name)
    return names


def _mentions(line: _Line) -> list[_Value]:
    return [line.values[name] for name in _VALUE.findall(line.text) if name]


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
