"""The rows of a long job as they finish: saved along the way, and taken up again."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from costlab.model.program import Program
from costlab.results import store
from costlab.results.records import Row
from costlab.results.result import Result
from costlab.rewrite import tasks
from costlab.support.errors import Failure, UsageError
from costlab.workers.pool import Executor

_Key = tuple[str | None, int | None, str]

_SECONDS_BETWEEN_SAVES = 2.0
# Each save writes every row, so they thin out to keep their share of the time below this.
_SHARE_OF_TIME = 0.02


class Ledger:
    """Safe to add to from several threads."""

    def __init__(
        self, result_of: Callable[[list[Row]], Result], file: Path | None, resume: bool
    ) -> None:
        self._result_of = result_of
        self._file = file if file and (file.is_file() or not file.exists()) else None
        self._rows: dict[int, list[Row]] = defaultdict(list)
        self._earlier: dict[_Key, list[Row]] = defaultdict(list)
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

    def earlier(self, sides: tuple[Program, Program], executor: Executor) -> list[Row]:
        """The rows that an earlier run found for this very pair, if it measured them all."""
        before = sides[0]
        rows = self._earlier.get((before.file, before.chunk, before.name))
        if not rows or (before.inputs and self._was_edited(before.file)):
            return []
        with suppress(Failure):
            digests = executor.call(tasks.digests, sides)
            if all(row.status == "measured" and _digests(row) == digests for row in rows):
                return rows
        return []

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
        done = set(map(_key, rows))
        rows += [
            row for key, waiting in self._earlier.items() if key not in done for row in waiting
        ]
        result = self._result_of(rows)
        replace(result, provenance=replace(result.provenance, complete=False)).save(self._file)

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
            self._earlier[_key(row)].append(row)
        if saved.provenance.created:
            self._earlier_time = datetime.fromisoformat(saved.provenance.created).timestamp()

    def _was_edited(self, file: str) -> bool:
        """A hash covers a program's ops, but not the comments that choose its inputs."""
        return Path(file).is_file() and Path(file).stat().st_mtime >= self._earlier_time


def _key(row: Row) -> _Key:
    return row.file, row.chunk, row.name


def _digests(row: Row) -> list[str]:
    return [side.sha256 for side in (row.ir.before, row.ir.after) if side] if row.ir else []
