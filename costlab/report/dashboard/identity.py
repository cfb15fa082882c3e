"""What a result is about, so that the runs of one thing, and of no other, share a history."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, takewhile
from pathlib import PurePath
from typing import NamedTuple

from costlab.report.content.names import subject
from costlab.results.held import tool_of
from costlab.results.records import Result
from costlab.support.units import series

_DEFINING_FLAGS = ("--prepare", "--threads", "--input", "--expect", "--tolerance", "--threshold")
_FOLDERS = re.compile(r"(?:^|(?<=@))[^@=]*/")
_LONGEST_VALUE = 40
_STDIN = "<stdin>"


class Identity(NamedTuple):
    name: str
    paths: tuple[str, ...] = ()
    """Of the pattern, or of the files that were compared."""
    digest: str | None = None
    """Of what those held."""
    is_nameless: bool = False
    """Whether only the digest can tell it from another."""


def identity_of(result: Result) -> Identity:
    identity = _without_flags(result)
    pasted = "" if identity.is_nameless else _pasted(result)
    return identity._replace(name=" ".join(filter(None, [identity.name, pasted, *_flags(result)])))


def is_of_firings(result: Result) -> bool:
    return "--each-firing" in result.provenance.command or any(row.part for row in result.results)


def _flags(result: Result) -> Iterator[str]:
    """Those with which rows of the same keys answer another question."""
    options = _options(result)
    for flag in _DEFINING_FLAGS:
        if values := _values_of(flag, options):
            # A file of arrays keeps its name when the checkout moves.
            yield f"{flag} {_brief(' '.join(_FOLDERS.sub('', value) for value in values))}"
    for name, steps in result.provenance.pipelines.items():
        if name.startswith("custom"):  # Any pipeline that is too long to be its own name.
            yield f"--pipeline {_brief(','.join(steps))}"
    if "--may-alias" in options:
        yield "--may-alias"
    if tool_of(result, "base-opt"):
        yield "--base-opt"
    if is_of_firings(result):
        yield "--each-firing"


def _options(result: Result) -> Sequence[str]:
    """The first release has them only in its command."""
    provenance = result.provenance
    return provenance.command if provenance.options is None else provenance.options


def _values_of(flag: str, words: Sequence[str]) -> list[str]:
    found = ((*word.partition("="), following) for word, following in pairwise([*words, ""]))
    return [value if equals else after for name, equals, value, after in found if name == flag]


def _brief(text: str) -> str:
    return text if len(text) <= _LONGEST_VALUE else f"{text[:24]}… ({_digest([text])[:8]})"


def _pasted(result: Result) -> str:
    """All programs from standard input have one path, and fragments have one name too."""
    if not any(row.file == _STDIN for row in result.results):
        return ""
    texts = [each.text for each in result.held.sources if each.file == _STDIN and each.text]
    digest = _digest(texts) if texts else _digest_of_sides(result)
    return f"on {_STDIN} ({digest[:8]})" if digest else ""


def _without_flags(result: Result) -> Identity:
    provenance = result.provenance
    if pattern := provenance.pattern:
        named = (word.removeprefix("--also=") for word in provenance.command[2:])
        paths = [w for w in named if PurePath(w).suffix and PurePath(w).stem == pattern.name]
        # Any further path of that name, or one that follows the pattern's name, is a benchmark.
        paths = [] if pattern.name in provenance.command else paths[:1]
        job = "" if provenance.job in (None, "eval") else f"{provenance.job} of "
        return Identity(job + subject(result), tuple(paths), pattern.sha256)
    if provenance.job == "compare" and (paths := _compared(result)):
        baseline, *variants = (PurePath(path).name or path for path in paths)
        name = f"{baseline} → {series(variants, limit=3)}" if variants else baseline
        if entries := _values_of("--entry", _options(result)):
            name += f" ({entries[-1]})"
        return Identity(name, tuple(paths), _digest_of_sides(result), _STDIN in paths)
    return Identity(subject(result))


def _compared(result: Result) -> list[str]:
    """The command has them even where a side could not be read."""
    words = result.provenance.command
    if words[1:2] == ("compare",):
        paths = takewhile(lambda word: not word.startswith("--"), words[2:])
        return [_STDIN if path == "-" else path for path in paths]
    return _distinct(file for row in result.results for file in (row.file, row.after_file))


def _digest_of_sides(result: Result) -> str | None:
    listings = (row.ir for row in result.results if row.ir)
    hashes = _distinct(side.sha256 for ir in listings for side in (ir.before, ir.after) if side)
    return _digest(hashes) if hashes else None


def _digest(texts: Iterable[str]) -> str:
    return hashlib.sha256(" ".join(texts).encode(errors="backslashreplace")).hexdigest()


def _distinct(texts: Iterable[str | None]) -> list[str]:
    return list(dict.fromkeys(filter(None, texts)))
