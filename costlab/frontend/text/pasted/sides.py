"""A block that holds a program as it was and as it became, and what the two sides share."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise

from costlab.frontend.text.limits import net_depth
from costlab.frontend.text.pasted.block import Passage, is_code, opens_ir
from costlab.frontend.text.pasted.programs import Names
from costlab.support.units import series

_LABEL = re.compile(
    r"""\s*+//[\s/*=#-]*+(?:
        (?:after|output|result|new|expected|actual|optimi[sz]ed|rewritten|canonicali[sz]ed|(?:in)?to)
        (?:\ (?:ir|code|form))? (?:[\s*=-]*+$ | (?:\ [^:]{0,40})?:[\s*=-]*+$)
      | after\ \([^)]{0,40}\)\W*+$
      | (?:after|with)\ (?:this|the|my)\ (?:patch|pr|change|fix|commit)\W*+$
      | (?:before|old|original)\W*+$
      | (?:\w++\ ){0,3}becomes?\b[\s:]*+$
      | (?:\w++\ ){0,3}(?:fold|rewrit|simplif|canonicali|transform|convert|lower|turn|replac)\w*+
        \ (?:(?:in)?to|as|with|by)[\s:]*+$
      | (?<=[=-])>[\s>]*+$ | [\u2192\u21d2]\s*+$
    )""",
    re.VERBOSE | re.IGNORECASE,
)
_DEFINES = re.compile(
    r"\s*+(?:([#!%][\w$.]++)(?::\d++)?\s*+=|(?:\w++\.)?(?:func|global)\b[^@]{0,40}+(@[\w$.]++))"
)
_MODULE = re.compile(r'\s*+"?(?:builtin\.)?module\b|\s*+"func\.func"')
_OPENS_MODULE = re.compile(r"\s*+(?:builtin\.)?module\b.*\{\s*+(?://.*)?$")
_NEXT_MODULE = re.compile(r"\}\s*+(?:builtin\.)?module\b")
_MOST_LENDERS = 100


@dataclass(frozen=True)
class _Statement:
    """An op or an alias outside all brackets."""

    first: int
    end: int
    name: str
    """What it defines, if anything."""


def split_sides(block: Passage) -> list[Passage]:
    """Before a name's second definition, and among loose ops at a comment such as `// After:`."""
    if block.problem or not _may_have_sides(block.lines):
        return [block]
    statements = _statements(block.lines)
    modules = [each for each in statements if _OPENS_MODULE.match(block.lines[each.first])]
    if len(modules) == 1 and len(sides := _split_module(block, modules[0])) > 1:
        return sides
    return _split(block, statements)


def _split_module(block: Passage, module: _Statement) -> list[Passage]:
    """Each side keeps the module's braces, and what stands outside them."""
    inner = block.part(module.first + 1, module.end - 1)
    statements = _statements(inner.lines)
    is_several = any(map(_NEXT_MODULE.search, inner.lines))
    if is_several or not any(each.name[:1] == "@" for each in statements):
        return [block]
    frame = _without(block, [inner])
    return [
        _overlaid(replace(frame, notes=side.notes), [side]) for side in _split(inner, statements)
    ]


def _split(block: Passage, statements: list[_Statement]) -> list[Passage]:
    has_functions = any(
        s.name[:1] == "@" or _MODULE.match(block.lines[s.first]) for s in statements
    )
    cuts, seen, side = [0], dict[str, int](), 0
    for number, statement in enumerate(statements):
        has_ops = number > side and statements[number - 1].name[:1] not in ("#", "!")
        is_labelled = has_ops and _has_label(block.lines, statements[number - 1], statement)
        cut: int | None = None
        if is_labelled and not has_functions:
            cut = number
        elif statement.name in seen:
            cut = _cut(block.lines, statements, seen[statement.name], number)
        if cut is not None:
            cuts.append(statements[cut - 1].end)
            seen, side = (
                {statements[n].name: n for n in range(cut, number) if statements[n].name},
                cut,
            )
        if statement.name:
            seen[statement.name] = number
    if len(cuts) == 1:
        return [block]
    starts = [
        next(n for n in range(c, len(block.lines)) if is_code(block.lines[n])) for c in cuts[1:]
    ]
    said = f"took line {block.start + starts[0] + 1} for the start of a second program"
    parts = [block.part(first, end) for first, end in pairwise([*cuts, len(block.lines)])]
    return with_shared_definitions([part.noting(said) for part in parts])


def _may_have_sides(lines: list[str]) -> bool:
    names = Counter(found[1] or found[2] for found in map(_DEFINES.match, lines) if found)
    has_functions = any(name[0] == "@" for name in names)
    repeats = (name for name, count in names.items() if count > 1)
    is_likely = any(name[0] != "%" or not has_functions for name in repeats) or (
        not has_functions and any(map(_LABEL.match, lines))
    )
    return is_likely and not any("expected-error" in line for line in lines)


def _statements(lines: list[str]) -> list[_Statement]:
    found: list[_Statement] = []
    depth = 0
    for number, line in enumerate(lines):
        if not is_code(line):
            continue
        if not found or (depth <= 0 and opens_ir(line)):
            defines = _DEFINES.match(line)
            found.append(
                _Statement(number, number + 1, defines[1] or defines[2] if defines else "")
            )
            depth = 0
        if not (depth := depth + net_depth(line)) > 0 or number + 1 == len(lines):
            found[-1] = replace(found[-1], end=number + 1)
    return found


def _has_label(lines: list[str], one: _Statement, following: _Statement) -> bool:
    return any(map(_LABEL.match, lines[one.end : following.first]))


def _cut(lines: list[str], statements: list[_Statement], first: int, again: int) -> int | None:
    """The statement that starts the second program. With no gap, a value's repeat is a slip."""
    between = range(first + 1, again + 1)
    if labelled := [n for n in between if _has_label(lines, statements[n - 1], statements[n])]:
        return labelled[0]
    gaps = {n: lines[statements[n - 1].end : statements[n].first] for n in between}
    if statements[again].name[0] == "%":
        commented = [n for n, gap in gaps.items() if any(map(str.strip, gap))]
        spaced = [again] if gaps[again] else [n for n, gap in gaps.items() if gap]
        return next(iter(commented[-1:] or spaced), None)
    while again > first and statements[again - 1].name[:1] in ("#", "!"):
        again -= 1
    return again if again > first else None


def with_shared_definitions(programs: list[Passage]) -> list[Passage]:
    """Each gets the aliases, functions and globals that it lacks from the nearest that has them."""
    if not 1 < len(programs) <= _MOST_LENDERS:
        return programs
    missing = [{n for n in Names.of(each).missing if n[0] != "%"} for each in programs]
    if not any(missing):
        return programs
    definitions = [{} if each.problem else _definitions(each) for each in programs]
    borrowed: list[list[Passage]] = [[] for _ in programs]
    lent: list[set[str]] = [set() for _ in programs]
    for number, program in enumerate(programs):
        nearest = [*range(number - 1, -1, -1), *range(number + 1, len(programs))]
        lenders = [n for n in nearest if not program.overlaps(programs[n])]
        pending, known = sorted(missing[number]), {*missing[number], *definitions[number]}
        while pending:
            name = pending.pop()
            if (lender := next((n for n in lenders if name in definitions[n]), None)) is not None:
                borrowed[number].append(definition := definitions[lender][name])
                lent[lender].add(name)
                pending += sorted(
                    new := {n for n in Names.of(definition).missing - known if n[0] != "%"}
                )
                known |= new
    return [
        _with(_without(program, [own[name] for name in _only_lent(program, own, names)]), more)
        for program, own, names, more in zip(programs, definitions, lent, borrowed, strict=True)
    ]


def _definitions(program: Passage) -> dict[str, Passage]:
    statements = (each for each in _statements(program.lines) if each.name[:1] not in ("", "%"))
    return {each.name: program.part(each.first, each.end) for each in statements}


def _only_lent(program: Passage, own: dict[str, Passage], lent: set[str]) -> list[str]:
    """Functions that are there for another program, and would pass for entries of this one."""
    uses = Counter(re.findall(r"@[\w$.]+", "\n".join(filter(is_code, program.lines))))
    idle = [name for name in lent if uses[name] == 1]
    return idle if any(name[0] == "@" and name not in idle for name in own) else []


def _without(program: Passage, parts: list[Passage]) -> Passage:
    return _overlaid(program, [replace(part, lines=[""] * len(part.lines)) for part in parts])


def _with(program: Passage, parts: list[Passage]) -> Passage:
    if not parts:
        return program
    lines = series([str(line) for line in sorted({part.start + 1 for part in parts})], limit=4)
    return _overlaid(program, parts).noting(f"also read what is defined at line {lines}")


def _overlaid(program: Passage, parts: list[Passage]) -> Passage:
    start = min(each.start for each in (program, *parts))
    lines = [""] * (max(each.end for each in (program, *parts)) - start)
    for each in (program, *parts):
        lines[each.start - start : each.end - start] = each.lines
    return replace(program, lines=lines, start=start)
