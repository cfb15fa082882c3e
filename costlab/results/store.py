"""Results as JSON files: writing them whole, and reading them back."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from costlab.results.keys import grouped
from costlab.results.records import SCHEMA, Environment, Provenance, Result, Row
from costlab.results.severity import severity
from costlab.results.verdict import unknown_costs
from costlab.support.errors import UsageError
from costlab.support.files import PathName, decode, write_atomically

# A line break is never inside a JSON string, so this matches only real arrays.
_NUMBER_ARRAY = re.compile(r"\[\n[\s\d.,eE+-]+\]")
_OPENING = b'{\n "schema": %d,' % SCHEMA
_FIRST_VOTING = frozenset(
    {"allocs", "alloc_bytes", "peak_bytes", "copies", "copy_bytes"}
    | {"read_bytes", "written_bytes", "arith_ops"}
)


class Unreadable(UsageError):
    """A file is torn, or is not a costlab result."""


def encode(result: Result) -> str:
    """The result as indented JSON."""
    document = msgspec.to_builtins(result)
    for row, keys in zip(result.results, document["results"], strict=True):
        for key in _keys_that_do_not_apply(row, result.provenance.job):
            del keys[key]
    try:
        compact = msgspec.json.encode(document)
    except UnicodeEncodeError:  # A file name that is not UTF-8.
        lossy = json.dumps(document, ensure_ascii=False).encode(errors="replace")
        compact = msgspec.json.encode(json.loads(lossy))
    text = msgspec.json.format(compact, indent=1).decode()
    return _NUMBER_ARRAY.sub(lambda array: "".join(array[0].split()), text) + "\n"


def _keys_that_do_not_apply(row: Row, job: str | None) -> list[str]:
    on_its_own = row.costs is not None or (job == "measure" and row.before is None)
    keys = ["before", "after"] if on_its_own else ["costs"]
    if row.matches is None and job not in ("eval", "audit"):
        keys.append("matches")
    if row.size is None:
        keys.append("size")
    return keys


def merge(results: Sequence[Result]) -> Result:
    """All the rows in one result. Where they came from is kept only as far as it is shared."""
    if len(results) == 1:
        return results[0]
    provenances = [result.provenance for result in results]
    return Result(
        environment=Environment(**_shared([result.environment for result in results])),
        provenance=Provenance(
            **{
                **_shared(provenances),
                "complete": all(each.complete for each in provenances),
                "notes": tuple(dict.fromkeys(note for each in provenances for note in each.notes)),
            }
        ),
        results=tuple(row for result in results for row in result.results),
    )


def by_pattern(result: Result) -> list[Result]:
    """What separate runs of `eval` would have given, in place of one with `--also`."""
    provenance = result.provenance
    if not (provenance.pattern and provenance.also):
        return [result]
    rows = grouped(result.results, lambda row: row.variant)
    return [
        replace(
            result,
            provenance=replace(provenance, pattern=pattern, also=()),
            results=tuple(replace(row, variant=None) for row in rows.get(pattern.name, ())),
        )
        for pattern in (provenance.pattern, *provenance.also)
    ]


def _shared(records: Sequence[msgspec.Struct]) -> dict[str, Any]:
    return {
        name: value
        for name, value in msgspec.structs.asdict(records[0]).items()
        if all(getattr(record, name) == value for record in records)
    }


def save(result: Result, path: PathName) -> None:
    write_atomically(path, encode(result).encode())


def read(path: PathName) -> Result:
    """One saved result. Raises `Unreadable` for a torn or foreign file."""
    try:
        data = Path(path).read_bytes()
    except OSError as error:
        raise Unreadable(f"{path} cannot be read ({error.strerror})") from error
    result = _as_written(data) or _examined(data, path)
    return replace(result, results=tuple(map(_completed, result.results)))


def _as_written(data: bytes) -> Result | None:
    """The quick way, for a file that is as this release saves it."""
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
        if data.startswith(_OPENING) and (result := msgspec.json.decode(data, type=Result)).results:
            return result
    return None


def _examined(data: bytes, path: PathName) -> Result:
    """In whatever encoding a shell's redirection or an editor has left it."""
    try:
        document = msgspec.json.decode(decode(data))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Unreadable(f"{path} is torn, or is not JSON ({error})") from error
    if not _is_ours(document):
        raise Unreadable(f"{path} is not a costlab result")
    if document["schema"] > SCHEMA:
        raise UsageError(
            f"{path} has schema {document['schema']}, which is newer than this costlab reads "
            f"(schema {SCHEMA}). Upgrade costlab."
        )
    try:
        return msgspec.convert(document, Result)
    except msgspec.ValidationError as error:
        raise Unreadable(f"{path} is not a valid costlab result ({error})") from error


def _completed(row: Row) -> Row:
    """A row of the first release gains the keys that follow from its figures. Its verdict stays."""
    if row.unknown_costs is not None or row.severity:
        return row
    if row.status == "measured":
        unknown = (metric.key for metric in unknown_costs(row) if metric.key in _FIRST_VOTING)
        row = replace(row, unknown_costs=tuple(unknown))
    return replace(row, severity=severity(row))


def _is_ours(document: Any) -> bool:
    return (
        isinstance(document, dict)
        and type(document.get("schema")) is int
        and document["schema"] >= 1
        and "results" in document
    )


def read_all(
    paths: Iterable[PathName], warn: Callable[[str], object]
) -> Iterator[tuple[Path, Result]]:
    """Each result in these files and folders, once. What is unreadable goes to `warn`."""
    seen = set()
    for path in map(Path, paths):
        if not path.exists():
            raise UsageError(f"{path} does not exist. Results are written by --save FILE.")
        for file in sorted(path.rglob("*.json")) if path.is_dir() else [path]:
            if file.is_dir() or file.resolve() in seen:
                continue
            seen.add(file.resolve())
            try:
                yield file, read(file)
            except Unreadable as problem:
                warn(f"skipped: {problem}")
