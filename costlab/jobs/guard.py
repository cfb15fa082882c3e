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
from costlab.jobs.hunting.findings import deliver, written_as
from costlab.jobs.hunting.probe import Probe
from costlab.jobs.hunting.setting_out import job_for, read_seeds, read_starts
from costlab.jobs.job import Listener
from costlab.model.conditions.cpp import as_cpp
from costlab.model.conditions.guarding import require_a_pattern
from costlab.model.conditions.tree import All
from costlab.model.conditions.words import in_words
from costlab.model.guard_options import GuardOptions
from costlab.model.labelled import Label
from costlab.model.options import Options
from costlab.model.rewrites import Rewrites
from costlab.results.guard import Clause, Example, Guard, GuardOutcome, Tally
from costlab.results.records import Result, Row
from costlab.support.errors import UsageError
from costlab.support.files import PathName

# The shares of the budget by which each stage ends.
_READING, _HUNTING, _LEARNING, _SHRINKING = 0.3, 0.8, 0.9, 0.96
# A hunt that the budget ends sooner than this says too little to count as clean.
_LEAST_FIRED = 500


def guard(
    rewrites: Rewrites,
    paths: Sequence[PathName],
    limits: GuardOptions,
    options: Options,
    listener: Listener | None = None,
) -> Result:
    """A row for each counterexample. Without paths, it starts from the shipped benchmarks."""
    start, budget = time.monotonic(), limits.budget
    require_a_pattern(rewrites.variants[0], "guard")
    if rewrites.options.when is not None or rewrites.base:
        raise UsageError("guard weighs the pattern alone; drop --when, --base-passes and --opt")
    sources = list(sources_of(paths, options.prepare, bool(options.inputs)))
    with job_for("guard", rewrites, options, budget, limits.out, listener) as job:
        job.executor.call(remote.rewrite.check, rewrites)
        probe = Probe(job, rewrites)
        starts, left_out = read_starts(probe, sources, options, start + _READING * budget)
        seeds, seeded = read_seeds(probe, limits.out, start + _READING * budget)
        rounds = Rounds(probe, starts, seeds)
        rounds.run(limits.mutants, start + _HUNTING * budget, start + _LEARNING * budget)
        account = _Account(rounds, limits, start + _SHRINKING * budget)
        found = structs.replace(account.guard(), seconds=round(time.monotonic() - start, 1))
    arguments = rewrites.arguments(*paths)
    arguments = arguments and [*arguments, *limits.flags(), *Options(inputs=options.inputs).flags()]
    result = job.result(account.rows, arguments, rewrites, [*seeded, *left_out])
    return structs.replace(result, guard=found)


class _Account:
    """Turns what the rounds came to into records."""

    def __init__(self, rounds: Rounds, limits: GuardOptions, deadline: float) -> None:
        self._rounds, self._out, self._deadline = rounds, limits.out, deadline
        self._probe = rounds.labeller.probe
        self.rows: list[Row] = []

    def guard(self) -> Guard:
        rounds, evidence, outcome = self._rounds, self._rounds.evidence, self._outcome()
        condition = None if outcome == "untested" else rounds.condition
        if outcome == "unsettled" and not (condition and condition.parts):
            condition = None
        admitted = None if condition is None else evidence.meeting(condition)

        def tally(firings: int) -> Tally:
            kept = None if admitted is None else (firings & admitted).bit_count()
            return Tally(seen=firings.bit_count(), admitted=kept)

        good = rounds.good()
        others = {label: evidence.labelled(label) & ~good for label in get_args(Label)}
        found = Guard(
            outcome=outcome,
            firings={label: tally(some) for label, some in (others | {"good": good}).items()},
            given=tally(good & evidence.given()),
            outputs_checked=self._probe.job.options.run,
            hunts=tuple(rounds.hunts),
        )
        if condition is None or admitted is None:
            return self._with_lookalikes(found) if outcome == "inseparable" else found
        return structs.replace(
            found,
            condition=f"{condition}",
            words=in_words(condition, evidence.producers()),
            cpp=as_cpp(condition.parts) if condition.parts else None,
            clauses=tuple(self._clause(condition, n) for n in range(len(condition.parts))),
            kept_share=(good & admitted).bit_count() / good.bit_count() if good else None,
        )

    def _outcome(self) -> GuardOutcome:
        rounds, last = self._rounds, self._rounds.hunts[-1]
        if rounds.condition is None:
            return "inseparable"
        if not any(hunt.fired for hunt in rounds.hunts):
            return "untested"
        if not (rounds.is_settled and last.fired and (last.complete or last.fired >= _LEAST_FIRED)):
            return "unsettled"
        return "found" if rounds.condition.parts else "not-needed"

    def _clause(self, condition: All, number: int) -> Clause:
        stopped = examples.counterexample(self._rounds, condition, number, self._deadline)
        return Clause(
            condition=f"{condition.parts[number]}",
            words=in_words(condition.parts[number], self._rounds.evidence.producers()),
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
