"""Where one program ends and the next begins."""

import re
from dataclasses import dataclass, replace

from costlab.frontend.text.pasted.block import Passage

# Five dashes exactly: a longer rule is decoration. Word processors turn dashes into long ones.
_MARKER = re.compile(r"// (?:-----|-?[\u2013\u2014]{2,3}-?)\s*$")
_NOT_CODE = re.compile(r'"[^"\n]*"|//.*')
_NAME = re.compile(r"[@#!%][\w$.]+")
_DEFINITION = re.compile(
    r"""^[ \t]*+(?:([#!][\w$.]+)\s*=
    | (?:\w+\.)?(?:func|global)\b[^@\n]*(@[\w$.]+))""",
    re.MULTILINE | re.VERBOSE,
)
_CONTRAST = re.compile(
    r"(?i)\b(?:after|becomes?|output|(?:fold|rewrit|simplif|canonicali|transform|convert|replac)\w*+"
    r" (?:(?:in)?to|as|with|by))\b|^\W*+(?:in)?to\W*+$|^\s*+[=-]++>\s*+$"
)
_VALUE_DEFINITION = re.compile(r"(%[\w$.]++)\s*+(?:=|:\d++\s*+=)")


def split_at_markers(block: Passage) -> list[Passage]:
    """The chunks that `mlir-opt --split-input-file` would see."""
    if block.problem:
        return [block]
    chunks: list[Passage] = []
    first = 0
    for index, line in enumerate(block.lines):
        if (at := line.find("//")) >= 0 and _MARKER.match(line, at):
            chunks.append(block.part(first, index + 1))
            chunks[-1].lines[-1] = line[:at]
            first = index + 1
    return [*chunks, block.part(first, len(block.lines))] if chunks else [block]


@dataclass(frozen=True)
class Names:
    defined: set[str]
    missing: set[str]

    @staticmethod
    def of(block: Passage) -> "Names":
        code = _NOT_CODE.sub("", "\n".join(block.lines))
        defined = {alias or symbol for alias, symbol in _DEFINITION.findall(code)}
        used = set(_NAME.findall(code))
        if any(name.startswith("@") for name in defined):
            used = {name for name in used if not name.startswith("%")}
        else:
            defined |= set(_VALUE_DEFINITION.findall(code))
        return Names(defined, used - defined)

    def belong_with(self, other: "Names") -> bool:
        linked = self.missing & other.defined or other.missing & self.defined
        return bool(linked) and self.defined.isdisjoint(other.defined)

    def joined(self, other: "Names") -> "Names":
        defined = self.defined | other.defined
        return Names(defined, (self.missing | other.missing) - defined)


def join_programs(blocks: list[Passage], whole: Passage) -> list[Passage]:
    """Join neighbours when one uses what the other defines, and they define nothing twice."""
    if len(blocks) == 1:
        return blocks
    programs: list[tuple[Passage, Names]] = []
    for block in blocks:
        names = Names.of(block)
        while programs and _may_join(*programs[-1], block, whole):
            if not programs[-1][1].belong_with(names):
                break
            earlier, earlier_names = programs.pop()
            block, names = _joined(earlier, block), earlier_names.joined(names)
        programs.append((block, names))
    return [block for block, _ in programs]


def _may_join(first: Passage, names: Names, second: Passage, whole: Passage) -> bool:
    if first.overlaps(second) or any(each.alone or each.problem for each in (first, second)):
        return False
    # An "after" may use values of its "before", and is still no continuation of it.
    has_values = any(name[0] == "%" for name in names.defined)
    return not (has_values and any(map(_CONTRAST.search, whole.lines[first.end : second.start])))


def _joined(first: Passage, second: Passage) -> Passage:
    gap = [""] * (second.start - first.start - len(first.lines))
    notes = tuple(dict.fromkeys(first.notes + second.notes))
    return replace(first, lines=first.lines + gap + second.lines, notes=notes)
