"""The weakest simple condition under which a pattern is never worse or wrong."""

import time
from collections.abc import Sequence
from typing import get_args

from msgspec import structs

from costlab.frontend.sources import sources_of
from costlab.frontend.text.reader import read_text
from costlab.jobs import remote
from costlab.jobs.guarding import examples
from costlab.jobs.guarding.evidence import Observed
from costlab.jobs.guarding.rounds import Rounds
from costlab.jobs.guarding.schedule import Schedule
from costlab.jobs.hunting.findings import deliver, written_as
from costlab.jobs.hunting.probe import Probe
from costlab.jobs.hunting.setting_out import job_for, read_seeds, read_starts, read_zoo
from costlab.jobs.job import Listener
from costlab.model.conditions.cpp import as_cpp
from costlab.model.conditions.guarding import require_a_pattern
from costlab.model.conditions.tree import ALWAYS, All
from costlab.model.conditions.words import in_words
from costlab.model.guard_options import GuardOptions
from costlab.model.labelled import Label
from costlab.model.options import Options
from costlab.model.rewrites import Rewrites
from costlab.results.guard import ENOUGH_FIRED, Clause, Example, Guard, GuardOutcome, Tally
from costlab.results.records import Result, Row
from costlab.support.errors import UsageError
from costlab.support.files import PathName

_CUT = (
    "a large program is searched in a few cut-outs alone; to weigh it whole, give eval the "
    "condition as --when"
)


def guard(
    rewrites: Rewrites,
    paths: Sequence[PathName],
    limits: GuardOptions,
    options: Options,
    listener: Listener | None = None,
) -> Result:
    """A row for each counterexample. Without paths, it starts from the benchmarks and the zoo."""
    start, schedule = time.monotonic(), Schedule.from_now(limits.budget)
    require_a_pattern(rewrites.variants[0], "guard")
    if rewrites.options.when is not None or rewrites.base:
        raise UsageError("guard weighs the pattern alone; drop --when, --base-passes and --opt")
    sources = list(sources_of(paths, options.prepare, bool(options.inputs)))
    with job_for("guard", rewrites, options, limits.budget, limits.out, listener) as job:
        job.executor.call(remote.rewrite.check, rewrites)
        probe = Probe(job, rewrites)
        seeds, notes = read_seeds(probe, limits.out, schedule.seeding)
        starts = read_starts(probe, sources, options, schedule.reading)
        # --entry and --input are meant for one of the small benchmarks.
        if not (paths or options.entry or options.inputs):
            zoo, note = read_zoo(probe, options.prepare, schedule.reading)
            starts, notes = starts + zoo, [*notes, note]
        rounds = Rounds(probe, starts.families, seeds)
        rounds.run(limits.mutants, schedule)
        account = _Account(rounds, limits, schedule.shrinking)
        found = account.guard()
    found = structs.replace(
        found, fires_in=tuple(starts.matching), seconds=round(time.monotonic() - start, 1)
    )
    notes += [*starts.notes, *[_CUT] * starts.has_cut_outs]
    inputs = Options(inputs=options.inputs, prepare=options.prepare).flags()
    arguments = rewrites.arguments(*paths)
    arguments = arguments and [*arguments, *limits.flags(), *inputs]
    return structs.replace(job.result(account.rows, arguments, rewrites, notes), guard=found)


class _Account:
    """Turns what the rounds came to into records."""

    def __init__(self, rounds: Rounds, limits: GuardOptions, deadline: float) -> None:
        self._rounds, self._out, self._deadline = rounds, limits.out, deadline
        self._probe = rounds.labeller.probe
        self.rows: list[Row] = []

    def guard(self) -> Guard:
        rounds, evidence, outcome = self._rounds, self._rounds.evidence, self._outcome()
        is_settled = outcome in ("found", "not-needed")
        is_tentative = outcome == "unsettled" and rounds.condition != ALWAYS
        condition = rounds.condition if is_settled or is_tentative else None
        admitted = None if condition is None else evidence.meeting(condition)

        def tally(firings: int) -> Tally:
            kept = None if admitted is None else (firings & admitted).bit_count()
            return Tally(seen=firings.bit_count(), admitted=kept)

        good, wanted = rounds.good(), rounds.worth_keeping()
        others = {label: evidence.labelled(label) & ~good for label in get_args(Label)}
        found = Guard(
            outcome=outcome,
            firings={label: tally(some) for label, some in (others | {"good": good}).items()},
            given=tally(wanted & evidence.given()),
            outputs_checked=self._probe.job.options.run,
            hunts=tuple(rounds.hunts),
        )
        if condition is None or admitted is None:
            return self._with_lookalikes(found) if outcome == "inseparable" else found
        return structs.replace(
            found,
            condition=f"{condition}" if is_settled else None,
            tentative=None if is_settled else f"{condition}",
            words=in_words(condition, evidence.neighbours()),
            cpp=as_cpp(condition.parts) if outcome == "found" else None,
            clauses=tuple(self._clause(condition, n) for n in range(len(condition.parts))),
            kept=tally(wanted),
            kept_share=(wanted & admitted).bit_count() / wanted.bit_count() if wanted else None,
        )

    def _outcome(self) -> GuardOutcome:
        rounds, last = self._rounds, self._rounds.hunts[-1]
        if rounds.condition is None:
            return "inseparable"
        if not any(hunt.fired for hunt in rounds.hunts):
            return "untested" if last.complete else "unsettled"
        if not (rounds.is_settled and last.fired and (last.complete or last.fired >= ENOUGH_FIRED)):
            return "unsettled"
        # Harm counts only once a run confirms it, so where nothing runs, none is ever found.
        if self._probe.job.options.run and not (last.run or rounds.good()):
            return "untested"
        return "found" if rounds.condition.parts else "not-needed"

    def _clause(self, condition: All, number: int) -> Clause:
        stopped = examples.counterexample(self._rounds, condition, number, self._deadline)
        return Clause(
            condition=f"{condition.parts[number]}",
            words=in_words(condition.parts[number], self._rounds.evidence.neighbours()),
            stops=self._rounds.stopped_only_by(condition, number).bit_count(),
            counterexample=self._with_row(stopped) if stopped else None,
        )

    def _with_lookalikes(self, found: Guard) -> Guard:
        harmful, good = examples.lookalikes(self._rounds, self._deadline)
        if not (harmful and good):
            return structs.replace(found, harmful=harmful and self._with_row(harmful))
        one, other = harmful.firing.facts, good.firing.facts
        return structs.replace(
            found,
            harmful=self._with_row(harmful),
            good=_example(good, good.candidate.as_file("No cost rises.")),
            differences=tuple(key for key in one | other if one.get(key) != other.get(key)),
        )

    def _with_row(self, each: Observed) -> Example:
        job, rewrites = self._probe.job, self._probe.rewrites
        finding, is_alone = examples.as_eval_shows_it(self._rounds, each)
        file = f"counterexample-{len(self.rows) + 1}.mlir"
        row, text = written_as(finding, file, rewrites, job.options)
        if self._out:
            row = deliver(finding._replace(is_shrunk=True), self._out, rewrites, job.options)
        example = structs.replace(_example(each, text), row=len(self.rows), alone=is_alone)
        if is_alone:
            note = f"only the firing on line {example.line} was applied; eval applies them all"
            notes = row.notes[:-1] if row.reproduce else row.notes
            row = structs.replace(row, notes=(*notes, note), reproduce=None)
        for source in read_text(text, row.file or file):
            job.holder.add_source(source)
        self.rows.append(row)
        return example


def _example(each: Observed, text: str) -> Example:
    comments, line = text.count("\n") - each.candidate.text.count("\n"), each.firing.line
    return Example(program=text, op=each.firing.op, line=line and line + comments)
