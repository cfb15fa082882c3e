"""Where a result goes that must not take the place of a complete one."""

from contextlib import suppress
from pathlib import Path

from costlab.results import store
from costlab.results.records import Result
from costlab.results.summary import has_only_failures
from costlab.support.errors import UsageError


def beside(file: Path) -> Path:
    """Its ending keeps it out of the reports and dashboards of its folder."""
    file = file.resolve() if file.is_symlink() else file
    return file.with_name(f"{file.name}.partial")


def place_for_unfinished(file: Path) -> Path:
    """The file itself only if it is new or empty, or holds an unfinished result already."""
    if not file.exists() or not file.stat().st_size:
        return file
    saved = _held_in(file)
    return file if saved and not saved.provenance.complete else beside(file)


def save_finished(result: Result, file: Path) -> Path:
    """Returns where it went. If every row failed, an earlier result's figures are kept."""
    if has_only_failures(result) and (saved := _held_in(file)) and not has_only_failures(saved):
        store.save(result, beside(file))
        return beside(file)
    store.save(result, file)
    if _held_in(beside(file)):
        beside(file).unlink(missing_ok=True)
    return file


def _held_in(file: Path) -> Result | None:
    with suppress(UsageError, OSError):
        return store.read(file) if file.is_file() else None
    return None
