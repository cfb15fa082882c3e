"""The rows of a long job as they finish: saved along the way, and taken up again."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from costlab.jobs.study import Study
from costlab.results import store
from costlab.results.keys import ProgramKey, program_key
from costlab.results.records import Result, Row
from costlab.results.summary import is_failure
from costlab.support.errors import UsageError

_SECONDS_BETWEEN_SAVES = 2.0
# Each save writes every row, so they thin out to keep their share of the time below this.
_SHARE_OF_TIME = 0.02


class Checkpoint:
    """Safe to add to from several threads."""

    def __init__(
        self, result_of: Callable[[list[Row]], Result], file: Path | None, resume: bool
    ) -> None:
        self._result_of = result_of
        self._file = file if file and (file.is_file() or not file.exists()) else None
        self._rows: dict[int, list[Row]] = defaultdict(list)
        self._earlier: dict[ProgramKey, list[Row]] = defaultdict(list)
        self._earlier_time = 0.0
        self._lock = threading.Lock()
        self._next_save = 0.0
        if resume and self._file and self._file.exists():
            self._take_up(self._file)

    def add(self, position: int, rows: Iterable[Row]) -> None:
        with self._lock:
            self._rows[position] += rows
            if (start := time.monotonic()) >= self._next_save:
                self._save()
                end = time.monotonic()
                self._next_save = end + max(_SECONDS_BETWEEN_SAVES, (end - start) / _SHARE_OF_TIME)

    def earlier(self, variants: Sequence[Study]) -> list[Row]:
        """The rows that an earlier run found for these very programs, if it measured them all."""
        first = variants[0]
        rows = self._earlier.get(ProgramKey(first.file, first.chunk, first.name), [])
        programs = [program for each in variants for program in each.programs]
        if not rows or (any(each.inputs for each in programs) and self._was_edited(first.file)):
            return []
        fresh = {
            (each.variant, *(program.digest for program in each.programs)) for each in variants
        }
        failed = any(
            each.failure or (each.rewritten and each.rewritten.failure) for each in variants
        )
        is_same = fresh == {(row.variant, *_digests(row)) for row in rows}
        return rows if is_same and not failed and not any(map(is_failure, rows)) else []

    def result(self) -> Result:
        return self._result_of(self._in_order())

    @contextmanager
    def saving_if_interrupted(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            with self._lock:
                self._save()
            raise

    def _in_order(self) -> list[Row]:
        return [row for position in sorted(self._rows) for row in self._rows[position]]

    def _save(self) -> None:
        if not self._file or not self._rows:
            return
        rows = self._in_order()
        done = set(map(program_key, rows))
        rows += [
            row for key, waiting in self._earlier.items() if key not in done for row in waiting
        ]
        result = self._result_of(rows)
        unfinished = replace(result.provenance, complete=False)
        store.save(replace(result, provenance=unfinished), self._file)

    def _take_up(self, file: Path) -> None:
        saved, fresh = store.read(file), self._result_of([])
        differences = {
            "by another command": saved.provenance.command != fresh.provenance.command,
            "with another machine or release": (
                replace(saved.environment, tools=()) != replace(fresh.environment, tools=())
            ),
        }
        for cause, applies in differences.items():
            if applies:
                raise UsageError(
                    f"cannot resume {file}, which was made {cause}; drop --resume to start again"
                )
        for row in saved.results:
            self._earlier[program_key(row)].append(row)
        if saved.provenance.created:
            self._earlier_time = datetime.fromisoformat(saved.provenance.created).timestamp()

    def _was_edited(self, file: str) -> bool:
        """A digest covers a program's ops, but not the comments that choose its inputs."""
        return Path(file).is_file() and Path(file).stat().st_mtime >= self._earlier_time


def _digests(row: Row) -> tuple[str | None, ...]:
    return tuple(side.digest for side in (row.ir.before, row.ir.after) if side) if row.ir else ()
