"""Printed IR, with its values and aliases named as their counterparts in another text are.

The renamed text is the same program, since no two values that can see each other get one name.
That relies on how MLIR prints: a line that ends in `{` opens a region, and the names of a region
differ from all those of the regions around it.
"""

import itertools
import re
from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct, field

STRING = r'"(?:[^"\\]|\\.)*"'
_NAME = re.compile(r"(%[\w$.-]+)")
_VALUE = re.compile(f"{STRING}|{_NAME.pattern}")
_RESULTS = re.compile(r" *%[^=(]* = ")
_ALIAS = re.compile(r"([#!][\w$.]+) = (.*)")
_ALIAS_USE = re.compile(rf"{STRING}|(?<![\w$.-])[#!][\w$.]+")

Matching = Callable[[Sequence[str], Sequence[str]], list[tuple[int, int]]]


class _Region(Struct, eq=False):
    parent: "_Region | None"
    values: dict[str, "_Value"] = field(default_factory=dict)
    new_names: set[str] = field(default_factory=set)
    new_names_within: set[str] = field(default_factory=set)
    """Those of the regions in it too."""

    def outwards(self) -> Iterator["_Region"]:
        region: _Region | None = self
        while region:
            yield region
            region = region.parent


class _Value(Struct, eq=False):
    name: str
    region: _Region
    new_name: str | None = None

    def try_name(self, name: str) -> bool:
        regions = list(self.region.outwards())
        if name in self.region.new_names_within or any(name in r.new_names for r in regions):
            return False
        self.new_name = name
        self.region.new_names.add(name)
        for region in regions:
            region.new_names_within.add(name)
        return True


class _Line(Struct, frozen=True):
    pieces: list[str]
    """The text around its values."""
    values: list[_Value]

    @property
    def shape(self) -> str:
        return "%".join(self.pieces)

    def renamed(self) -> str:
        names = (value.new_name or value.name for value in self.values)
        return "".join(itertools.chain(*zip(self.pieces, [*names, ""], strict=True)))


def renamed_like(
    model: list[str], lines: list[str], matching: Matching
) -> tuple[list[str], list[tuple[int, int]]]:
    """The renamed lines, and the positions of those that then equal a line of the model."""
    old, new = _parse(model), _parse(_with_aliases_of(model, lines))
    pairs = matching([line.shape for line in old], [line.shape for line in new])
    # Values correspond one to one: where they are defined alike, or else first used alike.
    claimed = set()
    for i, j in pairs:
        for theirs, ours in zip(old[i].values, new[j].values, strict=True):
            if not ours.new_name and theirs not in claimed and ours.try_name(theirs.name):
                claimed.add(theirs)
    # The others keep their own names where they can.
    for value in (value for line in new for value in line.values if not value.new_name):
        next(filter(value.try_name, _spellings(value.name)))
    texts = [line.renamed() for line in new]
    return texts, [(i, j) for i, j in pairs if model[i] == texts[j]]


def _spellings(name: str) -> Iterator[str]:
    yield name
    for repeats in itertools.count(1):
        yield f"{name[0]}{'new_' * repeats}{name[1:]}"


def _with_aliases_of(model: list[str], lines: list[str]) -> list[str]:
    """An alias takes the name and the place that its attribute has in the model."""
    theirs, ours = _aliases(model), _aliases(lines)
    if theirs == ours:
        return lines
    known = {meaning: name for name, meaning in theirs.items()}
    names: dict[str, str] = {}
    for name, meaning in ours.items():
        fresh = (n for n in _spellings(name) if n not in theirs and n not in names.values())
        names[name] = known.get(meaning) or next(fresh)
    lines = [_substituted(line, names) for line in lines]
    places = {name: place for place, name in enumerate(theirs)}
    definitions = sorted(lines[: len(ours)], key=lambda x: places.get(x.split()[0], len(places)))
    return definitions + lines[len(ours) :]


def _aliases(lines: list[str]) -> dict[str, str]:
    """What each stands for, in full. They are printed first."""
    meanings: dict[str, str] = {}
    for line in lines:
        if not (alias := _ALIAS.fullmatch(line)):
            break
        meanings[alias[1]] = _substituted(alias[2], meanings)
    return meanings


def _substituted(line: str, aliases: dict[str, str]) -> str:
    if "#" not in line and "!" not in line:
        return line
    return _ALIAS_USE.sub(lambda use: aliases.get(use[0], use[0]), line)


def _parse(texts: list[str]) -> list[_Line]:
    """Definitions are gathered first, as a block can use a value that is printed later."""
    region, following = _Region(None), None
    placed = []
    for text in texts:
        code = text.strip()
        if code.startswith("}"):
            region = region.parent or region
        pieces, names = _split(text)
        results = _RESULTS.match(text)
        defined = (
            names if code.startswith("^") else names[: results[0].count("%") if results else 0]
        )
        region.values.update((name, _Value(name, region)) for name in defined)
        if following is None or following.parent is not region:
            following = _Region(region)
        placed.append((pieces, names, region, following))
        if code.endswith("{"):
            region, following = following, None
    return [
        _Line(pieces, [_resolve(name, region, following) for name in names])
        for pieces, names, region, following in placed
    ]


def _resolve(name: str, home: _Region, following: _Region) -> _Value:
    """A name that nothing around defines is an argument of the region that opens next."""
    region: _Region | None = home
    while region:
        if value := region.values.get(name):
            return value
        region = region.parent
    return following.values.setdefault(name, _Value(name, following))


def _split(text: str) -> tuple[list[str], list[str]]:
    if "%" not in text[text.find('"') : text.rfind('"')]:  # Then strings need not be found.
        parts = _NAME.split(text)
        return parts[::2], parts[1::2]
    pieces, names, done = [], [], 0
    for found in _VALUE.finditer(text):
        if found[1]:
            pieces.append(text[done : found.start()])
            names.append(found[1])
            done = found.end()
    return [*pieces, text[done:]], names
