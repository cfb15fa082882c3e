"""A saved result's rewrites and arrays, in the forms that a job takes them in."""

import hashlib
from dataclasses import replace
from pathlib import Path

from costlab.jobs.inputs import InputReader
from costlab.model.options import RewriteOptions
from costlab.model.request import Request
from costlab.model.rewrites import Rewrites
from costlab.results import held
from costlab.results.records import Result
from costlab.rewrite.spec.resolve import resolve_all
from costlab.support.errors import Failure, UsageError


def missing(what: str) -> Failure:
    return Failure("unsupported", f"cannot be measured again: {what}")


def rewrites_of(saved: Result, folder: Path) -> Rewrites | Failure | None:
    """None if it holds none. Their files are written to `folder`."""
    if not (patterns := held.patterns_of(saved)):
        return None
    files = [folder / f"pattern{n}{held.suffix_of(each)}" for n, each in enumerate(patterns)]
    for file, pattern in zip(files, patterns, strict=True):
        file.write_text(pattern.source or "", "utf-8")
    arguments = [
        f"upstream:{each.source}" if each.kind == "upstream" else file
        for file, each in zip(files, patterns, strict=True)
    ]
    tools = {role: held.tool_of(saved, role) for role in ("opt", "base-opt")}
    for role, path in tools.items():
        if path and not Path(path).is_file():
            return missing(f"a result holds no tools, and --{role} {path} is missing")
    options = RewriteOptions(
        also=tuple(arguments[1:]),
        base_passes=saved.provenance.base_passes,
        when=saved.provenance.when,
        opt=tools["opt"],
        base_opt=tools["base-opt"],
    )
    try:
        rewrites = resolve_all(arguments[0], options)
    except UsageError as error:
        return missing(str(error))
    variants = (
        replace(spec, name=each.name, file=each.name + held.suffix_of(each))
        for spec, each in zip(rewrites.variants, patterns, strict=True)
    )
    return replace(rewrites, variants=tuple(variants))


class HeldArrays(InputReader):
    """Takes an array from the result, or else from its old path if it is the same there."""

    def __init__(self, saved: Result, folder: Path) -> None:
        self._paths: dict[str, Path] = {}
        for number, (sha256, content) in enumerate(saved.held.arrays.items()):
            self._paths[sha256] = folder / f"array{number}.npy"
            self._paths[sha256].write_bytes(content)
        given = [each for row in saved.results for each in row.given or ()]
        given += [each for r in saved.results if r.part for each in r.part.whole.given or ()]
        given += [
            each for row in saved.results if row.expectation for each in row.expectation.files
        ]
        self._hashes = {Request.of(each.spec).file: each.sha256 for each in given if each.sha256}
        self.unverified: set[str] = set()
        """The files that were read although the result has no hash of them."""

    def find(self, file: str) -> Path:
        sha256, path = self._hashes.get(file), Path(file)
        if sha256 in self._paths:
            return self._paths[sha256]
        try:
            content = path.read_bytes() if path.is_file() else None
        except OSError:
            content = None
        if content is None:
            raise missing(f"the result does not hold {file}, and that file is missing")
        if sha256 is None:
            self.unverified.add(file)
        elif sha256 != hashlib.sha256(content).hexdigest():
            raise missing(f"the result does not hold {file}, and that file has changed")
        return path
