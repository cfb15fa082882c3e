"""What a result is about, so that the runs of one thing, and of no other, share a history."""

import hashlib
from collections.abc import Iterable
from itertools import pairwise, takewhile
from pathlib import PurePath
from typing import NamedTuple

from costlab.report.content.names import subject
from costlab.results.records import Result
from costlab.support.units import series

# With another value of one of these, rows of the same keys are about something else.
_DEFINING_FLAGS = ("--prepare", "--threads")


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
    flags = [f"{flag} {value}" for flag in _DEFINING_FLAGS if (value := _value_of(flag, result))]
    flags += ["--each-firing"] * is_of_firings(result)
    return identity._replace(name=" ".join([identity.name, *flags]))


def is_of_firings(result: Result) -> bool:
    return "--each-firing" in result.provenance.command or any(row.part for row in result.results)


def _value_of(flag: str, result: Result) -> str | None:
    words = [*result.provenance.command, *(result.provenance.options or ())]
    for word, following in pairwise([*words, ""]):
        name, equals, value = word.partition("=")
        if name == flag:
            return value if equals else following
    return None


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
        if entry := _value_of("--entry", result):
            name += f" ({entry})"
        return Identity(name, tuple(paths), _digest_of_sides(result), "<stdin>" in paths)
    return Identity(subject(result))


def _compared(result: Result) -> list[str]:
    """The command has them even where a side could not be read."""
    words = result.provenance.command
    if words[1:2] == ("compare",):
        paths = takewhile(lambda word: not word.startswith("--"), words[2:])
        return ["<stdin>" if path == "-" else path for path in paths]
    return _distinct(file for row in result.results for file in (row.file, row.after_file))


def _digest_of_sides(result: Result) -> str | None:
    listings = (row.ir for row in result.results if row.ir)
    hashes = _distinct(side.sha256 for ir in listings for side in (ir.before, ir.after) if side)
    return hashlib.sha256(" ".join(hashes).encode()).hexdigest() if hashes else None


def _distinct(texts: Iterable[str | None]) -> list[str]:
    return list(dict.fromkeys(filter(None, texts)))
