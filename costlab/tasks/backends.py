"""The native back end's tasks: the checks for races, and timing."""

from collections.abc import Sequence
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
from costlab.support.notes import collect_notes, note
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

    def check(row: tuple[Bufferized, Checked]) -> Checked:
        with collect_notes() as notes:
            race = race_in(*row, options)
        return _with_race(replace(row[1], notes=(*row[1].notes, *shared_notes, *notes)), race)

    if not variants:
        return [replace(rows[0], notes=(*rows[0].notes, *shared_notes))]
    return for_each_variant(check, zip(variants, rows, strict=True))


@without_op_classes()
def watch_for_races(
    baseline: Bufferized, variants: Sequence[Bufferized], rows: Sequence[Checked], options: Options
) -> Sequence[Checked | Failure]:
    """On one thread, where a baseline with a race still has outputs and a time."""
    baseline, *variants = compiled_alike(baseline, variants, options)
    with collect_notes() as shared_notes:
        if known := watched_race_in(baseline, rows[0], options):
            note("check", f'"before" {race_in_words(known)}, so "after" was not searched for one')

    def check(row: tuple[Bufferized, Checked]) -> Checked:
        with collect_notes() as notes:
            race = None if known else watched_race_in(*row, options)
        return _with_race(replace(row[1], notes=(*row[1].notes, *shared_notes, *notes)), race)

    return for_each_variant(check, zip(variants, rows, strict=True))


def _with_race(checked: Checked, race: Difference | None) -> Checked:
    if race and checked.outputs != "differ":
        return replace(checked, outputs="differ", difference=race, proof=None, resets=None)
    return checked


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
