"""The `loc(...)` of a source's ops, which parsing drops so that ops get their lines in the file."""

import re
from collections import defaultdict
from functools import lru_cache

from costlab.frontend import extras, foreign
from costlab.frontend.parse import as_bytecode, upgraded_text
from costlab.frontend.text.draft import EditedText
from costlab.ir.bindings import Location, Module, line_of, own_context, parse_module
from costlab.ir.walk import descendants
from costlab.mlir import ir
from costlab.model.program import SourceLocations
from costlab.model.source import Source
from costlab.results.attribution import SourceLocation
from costlab.support.errors import Failure

_LOCATION = re.compile(r"loc\((?<!\wloc\()")  # Not `alloc(`.
_STRING = re.compile(r'"((?:[^"\\]|\\.)*)"(?::(\d+)(?::(\d+))?)?')
_METADATA = re.compile(r'fused<(?:"[^"]*"|[^">])*>')
_ESCAPE = re.compile(rb"\\([0-9A-Fa-f]{2}|\\)")
_THIS_FILE = "-"


def source_locations(source: Source) -> SourceLocations:
    is_located = isinstance(source.content, bytes) or _LOCATION.search(source.content)
    return _read(source) if is_located else {}


@lru_cache(maxsize=1)  # Each side of each function asks.
def _read(source: Source) -> SourceLocations:
    found: dict[tuple[int, str | None], set[SourceLocation]] = defaultdict(set)
    with own_context(), foreign.allowed(True):
        try:
            modules = _with_and_without(source)
        except (Failure, ir.MLIRError):
            return {}  # Loose ops, which only parse inside the function that costlab gives them.
        for located, placed in zip(*(descendants(each.operation) for each in modules), strict=True):
            if (line := line_of(placed)) and (location := _described(located.location)):
                found[line, placed.name].add(location)
                found[line, None].add(location)
    return {key: agreed for key, some in found.items() if (agreed := _agreed(some))}


def _with_and_without(source: Source) -> list[Module]:
    if isinstance(source.content, bytes):
        return [parse_module(as_bytecode(source).content)] * 2
    text = upgraded_text(source)[0]
    return list(map(parse_module, (text, extras.without_locations(EditedText(text)).text)))


def _agreed(locations: set[SourceLocation]) -> SourceLocation | None:
    """What is certain of an op that is one of several on a line."""
    if len(locations) == 1:
        return locations.pop()
    (file, line), *others = {(each.file, each.line) for each in locations}
    return SourceLocation(file=file, line=line) if file and not others else None


def _described(location: Location) -> SourceLocation | None:
    strings = _STRING.findall(_METADATA.sub("", str(location)))
    name = next((_unescaped(text) for text, line, _ in strings if text and not line), None)
    for file, line, column in strings:
        if line and file != _THIS_FILE:
            return SourceLocation(
                file=_unescaped(file),
                line=int(line) or None,
                column=int(column or 0) or None,
                name=name,
            )
    return SourceLocation(name=name) if name else None


def _unescaped(text: str) -> str:
    def byte(escape: re.Match[bytes]) -> bytes:
        return escape[1] if len(escape[1]) == 1 else bytes([int(escape[1], 16)])

    return _ESCAPE.sub(byte, text.encode()).decode(errors="replace")
