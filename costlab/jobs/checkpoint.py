"""The rows of a long job as they finish: saved along the way, and taken up again."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from costlab.jobs.inputs import FixedInputs
from costlab.jobs.study import Study
from costlab.results import saving, store
from costlab.results.keys import ProgramKey, grouped, program_key
from costlab.results.records import Result, Row
from costlab.results.summary import is_failure
from costlab.support.errors import UsageError

_SECONDS_BETWEEN_SAVES = 2.0
# Each save writes every row, so they thin out to keep their share of the time below this.
_SHARE_OF_TIME = 0.02
# A signal that is sent to every process can reach a worker this long before it reaches the job.
_SIGNAL_SECONDS = 1.0


class Checkpoint:
    """Safe to add to from several threads."""

    def __init__(
        self, result_of: Callable[[list[Row]], Result], file: Path | None, resume: bool
    ) -> None:
        if resume and not file:
            raise UsageError("--resume needs --save FILE: the result to go on with")
        self._result_of = result_of
        is_regular = file and (file.is_file() or not file.exists())
        self._file = saving.place_for_unfinished(file) if file and is_regular else None
        self._rows: dict[int, list[Row]] = defaultdict(list)
        self._last_death: dict[int, float] = {}
        self._earlier = self._take_up(file) if resume and file else {}
        self._lock = threading.Lock()
        self._next_save = 0.0

    def add(self, position: int, rows: Iterable[Row]) -> None:
        with self._lock:
            self._rows[position] += (rows := list(rows))
            start = time.monotonic()
            if any(row.cause and row.cause.kind in ("death", "killed") for row in rows):
                self._last_death[position] = start
            elif start >= self._next_save:
                self._save()
                end = time.monotonic()
                self._next_save = end + max(_SECONDS_BETWEEN_SAVES, (end - start) / _SHARE_OF_TIME)

    def earlier(
        self,
        variants: Sequence[Study],
        inputs_of: Callable[[Sequence[Study]], FixedInputs | None],
        is_extra: Callable[[str | None], bool] = lambda _: False,
    ) -> list[Row]:
        """The rows that an earlier run found for these very programs and inputs, if none failed.

        Its rows of any variant that `is_extra` come with them, and are not compared.
        """
        first = variants[0]
        rows = self._earlier.get(ProgramKey(first.file, first.chunk, first.name), [])
        failed = any(
            each.failure or (each.rewritten and each.rewritten.failure) for each in variants
        )
        own = [row for row in rows if not is_extra(row.variant)]
        if not own or failed or any(map(is_failure, own)):
            return []
        # A digest covers a program's ops, but neither its directives nor the files that they name.
        inputs = inputs_of(variants)
        fresh = {
            (each.variant, inputs.given if inputs and each.programs else None, *_digests_of(each))
            for each in variants
        }
        return rows if fresh == {(row.variant, *_made_from(row)) for row in own} else []

    def result(self) -> Result:
        return self._result_of(self._in_order())

    @contextmanager
    def saving_if_interrupted(self) -> Iterator[None]:
        try:
            yield
        except BaseException as interruption:
            with self._lock:
                for position, when in self._last_death.items():
                    if time.monotonic() - when < _SIGNAL_SECONDS:
                        del self._rows[position]
                self._save()
                if self._file and self._rows:
                    interruption.add_note(f"the rows so far are in {self._file}, for --resume")
                # The workers are killed next, and their tasks will report that as a crash.
                self._file = None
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

    def _take_up(self, file: Path) -> dict[ProgramKey, list[Row]]:
        """From the file, and from the later run that may lie beside it."""
        earlier: dict[ProgramKey, list[Row]] = {}
        files, refusals = [each for each in (file, saving.beside(file)) if each.is_file()], []
        for each in files:
            try:
                programs = grouped(self._comparable(each).results, program_key)
            except UsageError as refusal:
                refusals.append(refusal)
            else:
                earlier |= {
                    k: rows for k, rows in programs.items() if not all(map(is_failure, rows))
                }
        if refusals and len(refusals) == len(files):
            raise refusals[0]
        return earlier

    def _comparable(self, file: Path) -> Result:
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
        return saved


def _digests_of(study: Study) -> tuple[str, ...]:
    return tuple(program.digest for program in study.programs)


def _made_from(row: Row) -> tuple[object, ...]:
    if row.part:
        return row.part.whole.given, *row.part.whole.digests
    return row.given, *_digests(row)


def _digests(row: Row) -> tuple[str | None, ...]:
    return tuple(side.digest for side in (row.ir.before, row.ir.after) if side) if row.ir else ()
