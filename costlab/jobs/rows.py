"""From a study to the row that is saved. Here its notes and failure become sentences."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from costlab.jobs.attribution import File, attributed
from costlab.jobs.study import Study
from costlab.results.records import Cause, Costs, Coverage, Row, Side
from costlab.results.severity import judged
from costlab.support.notes import Note
from costlab.support.positions import in_file
from costlab.support.steps import BASELINE


def row_of(study: Study, is_pair: bool = True) -> Row:
    programs, checked, rewritten = study.programs, study.checked, study.rewritten
    after_name, after_file = (programs[-1].name, programs[-1].file) if programs else (None, None)
    files = [
        File(name, programs[side].locations if programs else {})
        for name, side in ((study.file, 0), (after_file or study.file, -1))
    ]
    costs = _costs(study)
    facts = rewritten.facts if rewritten else None
    row = Row(
        name=study.name,
        pipeline=study.pipeline,
        status="measured" if programs else "no-match",
        backend=study.backend,
        variant=study.variant,
        file=study.file,
        chunk=study.chunk,
        after_file=after_file if after_file != study.file else None,
        after_name=after_name if after_name != study.name else None,
        after_chunk=programs[-1].chunk if programs[1:] else None,
        size=study.size,
        given=study.given,
        expectation=study.expectation,
        matches=rewritten.matches if rewritten else None,
        rewrite=facts and replace(facts, fired_at=tuple(map(files[0].place, facts.fired_at))),
        costs=None if is_pair else costs[0],
        before=costs[0] if is_pair else None,
        after=costs[1] if is_pair else None,
        outputs="unchecked" if programs or study.failure else None,
        time=study.timing,
        instructions=study.instructions,
        ir=study.listing,
    )
    if study.costed:
        row = attributed(row, study.costed, files, share_lines=rewritten is not None)
    if checked:
        found = checked.difference
        row = replace(
            row,
            inputs=tuple(map(str, checked.specs)),
            outputs=checked.outputs,
            difference=found and replace(found, after=in_file(found.after, files[1].name)),
            coverage=checked.coverage and _coverage_in(checked.coverage, files),
            proof=checked.proof,
            proof_obstacle=checked.proof_obstacle,
            returned=checked.returned,
            compiled=checked.compiled if study.costed else None,
        )
        if study.expectation and checked.expectation:
            row = replace(
                row, expectation=replace(checked.expectation, files=study.expectation.files)
            )
    return _concluded(row, study, files)


def without_ir(row: Row) -> Row:
    if not (row.ir and row.ir.before and row.ir.after):
        return row
    before, after = (
        replace(side, tensor=None, buffer=None) for side in (row.ir.before, row.ir.after)
    )
    return replace(row, ir=replace(row.ir, before=before, after=after))


def notes_of(study: Study) -> Iterator[Note]:
    """In the order of the stages."""
    sides = [study.costed.before, study.costed.after] if study.costed else []
    for stage in (*study.programs, *sides, study.checked, study, study.rewritten):
        yield from stage.notes if stage else ()


def _costs(study: Study) -> list[Costs]:
    costs = [Costs(), Costs()]
    for side, program in enumerate(study.programs):
        ops = program.op_histogram
        costs[side] = Costs(ops=sum(ops.values()), op_histogram=ops)
    if study.costed:
        for side, bufferized in enumerate(filter(None, (study.costed.before, study.costed.after))):
            costs[side] = bufferized.costs()
    costs[: len(study.iree_costs)] = study.iree_costs
    if time := study.timing:
        for side, times in enumerate(filter(None, (time.program, time.before, time.after))):
            costs[side] = replace(costs[side], code_bytes=times.code_bytes)
    return costs


def _coverage_in(coverage: Coverage, files: Sequence[File]) -> Coverage:
    unreached = (
        replace(each, origin=files[each.side == "after"].place(each.origin))
        for each in coverage.unreached
    )
    return replace(coverage, unreached=tuple(dict.fromkeys(unreached)))


def _concluded(row: Row, study: Study, files: Sequence[File]) -> Row:
    """With its status, verdict and notes. The cause of a failure is the first note."""
    failures = [study.failure] if study.failure else []
    if not failures:
        row = judged(row)
    # That a rewrite is wrong matters more than that it fights `canonicalize`.
    if study.rewritten and study.rewritten.failure and row.verdict != "wrong":
        failures.insert(0, study.rewritten.failure)
    said = [(str(each), each.step.variant) for each in failures]
    said += [(each.text, each.variant) for each in notes_of(study)]
    notes = (in_file(text, files[variant != BASELINE].name) for text, variant in said)
    row = replace(row, notes=tuple(dict.fromkeys(notes)))
    if not failures:
        return row
    failure, step = failures[0], failures[0].step
    side: Side | None = None if step.variant == BASELINE else "after"
    cause = Cause(kind=failure.kind, phase=step.phase.name.lower(), side=side)
    return replace(row, status=failure.status, verdict=None, severity=None, cause=cause)
