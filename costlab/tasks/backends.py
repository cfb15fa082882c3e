"""The native back end's tasks: the checks for races, and timing."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from costlab.backends.native import Native
from costlab.backends.races import race_in, race_in_words, watched_race_in
from costlab.ir.bindings import without_op_classes
from costlab.model.options import Options
from costlab.model.stages import Bufferized, Checked
from costlab.native.harness import Cleanup
from costlab.results.records import Difference, Timing
from costlab.runtime.backend import Backend, Built
from costlab.runtime.inputs import Inputs, generate
from costlab.support.errors import Failure
from costlab.support.notes import Note, collect_notes, note
from costlab.support.steps import BASELINE, working_on
from costlab.tasks.run import compiled_alike
from costlab.tasks.variants import for_each_variant
from costlab.timing import session


@without_op_classes()
def check_threads(
    baseline: Bufferized, variants: Sequence[Bufferized], rows: Sequence[Checked], options: Options
) -> Sequence[Checked | Failure]:
    """An answer for each row. A race in a variant alone makes it wrong."""
    baseline, *variants = compiled_alike(baseline, variants, options)
    with collect_notes() as shared_notes:
        if race := race_in(baseline, rows[0], options):
            who = '"before"' if variants else "it"
            problem = f"on {options.threads} threads {who} {race_in_words(race)}"
            raise Failure("unsupported", problem)
    rows = [_with_notes(row, shared_notes) for row in rows]
    return _searched(race_in, variants, rows, options) if variants else rows


@without_op_classes()
def watch_for_races(
    baseline: Bufferized, variants: Sequence[Bufferized], rows: Sequence[Checked], options: Options
) -> Sequence[Checked | Failure]:
    """On one thread, where a baseline with a race still has outputs and a time."""
    baseline, *variants = compiled_alike(baseline, variants, options)
    with collect_notes() as shared_notes:
        if known := watched_race_in(baseline, rows[0], options):
            note("check", f'"before" {race_in_words(known)}, so "after" was not searched for one')
    rows = [_with_notes(row, shared_notes) for row in rows]
    return rows if known else _searched(watched_race_in, variants, rows, options)


def _searched(
    find_race: Callable[[Bufferized, Checked, Options], Difference | None],
    variants: Sequence[Bufferized],
    rows: Sequence[Checked],
    options: Options,
) -> list[Checked | Failure]:
    def search(row: tuple[Bufferized, Checked]) -> Checked:
        with collect_notes() as notes:
            race = find_race(*row, options)
        checked = _with_notes(row[1], notes)
        if race and checked.outputs != "differ":
            return replace(checked, outputs="differ", difference=race, proof=None, resets=None)
        return checked

    return for_each_variant(search, zip(variants, rows, strict=True))


def _with_notes(checked: Checked, notes: Sequence[Note]) -> Checked:
    return replace(checked, notes=(*checked.notes, *notes))


@without_op_classes()
def time(
    baseline: Bufferized, variants: Sequence[Bufferized], checked: Checked, options: Options
) -> list[Timing]:
    """An answer for each row. All need the same of the harness as the one that was `checked`."""
    assert checked.resets
    cleanup: Cleanup = "results" if checked.is_leak_free else "all"
    native, builds = Native(options.seed, options.threads, cleanup, checked.resets), []
    for number, program in enumerate(compiled_alike(baseline, variants, options)):
        with working_on(number):
            builds.append(native.compile(program))
    return timings(native, builds, checked, options)


def timings(
    backend: Backend[Any, Built], builds: Sequence[Built], checked: Checked, options: Options
) -> list[Timing]:
    inputs = Inputs(generate(checked.specs, options.seed), reach=checked.reach)
    if not builds[1:]:
        return [session.time_alone(backend, builds[BASELINE], inputs, options)]
    return session.time_variants(backend, builds, inputs, options)
