"""Applying each firing in a candidate alone, to say what it does and what surrounds it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from costlab.hunting.editor import Editor, Inapplicable
from costlab.ir.walk import descendants
from costlab.mlir import ir
from costlab.model import finding_kinds
from costlab.model.candidate import Candidate
from costlab.model.conditions.guarding import alone
from costlab.model.labelled import Label, Labelled, label_of
from costlab.model.pipeline import Pipeline
from costlab.model.rewrites import Rewrites, RewriteSpec
from costlab.rewrite.apply import Baseline
from costlab.rewrite.facts.describe import describe
from costlab.rewrite.places import places
from costlab.rewrite.upstream import builds, conditional
from costlab.support.errors import Failure
from costlab.support.steps import BASELINE, working_on
from costlab.tasks.screening import Subject


def label(
    rewrites: Rewrites, pipeline: Pipeline, candidates: Sequence[Candidate], most: int
) -> list[list[Labelled]]:
    """For each candidate, its first few firings. Nothing is run."""
    return [_firings(rewrites, pipeline, candidate, most) for candidate in candidates]


def after_firing(rewrites: Rewrites, candidate: Candidate, position: int) -> Candidate | None:
    """The program that the driver goes on with, in which new firings may be possible."""
    spec = alone(rewrites.variants[0], position)
    module = Subject(rewrites, candidate).rewritten(spec).module
    try:
        return Editor(module, candidate.entry, candidate.inputs).finish()
    except Inapplicable:
        return None


def _firings(
    rewrites: Rewrites, pipeline: Pipeline, candidate: Candidate, most: int
) -> list[Labelled]:
    spec = rewrites.variants[0]
    try:
        subject = Subject(rewrites, candidate)
        with working_on(BASELINE + 1):
            found = list(islice(_unlabelled(spec, subject.baseline), most))
    except (ir.MLIRError, Failure):
        return []
    labelled = list(filter(None, (_labelled(subject, spec, pipeline, each) for each in found)))
    if any(map(_is_worse, labelled)) and _is_made_up_for(subject, spec, pipeline, found):
        # Had the condition stopped the later firings, a hunt under it would find this one.
        label: Label = "undecided" if found[1:] else "not run"
        return [replace(e, label=label, kind=None) if _is_worse(e) else e for e in labelled]
    return labelled


def _is_worse(firing: Labelled) -> bool:
    return firing.kind is not None and firing.kind.outcome == "worse"


def _is_made_up_for(
    subject: Subject, spec: RewriteSpec, pipeline: Pipeline, first: Sequence[Labelled]
) -> bool:
    """Whether these firings open the way for others, after which no cost has risen."""
    try:
        whole = subject.rewritten(spec)
        if len(whole.firings) <= len({each.line for each in first}):
            return False
        sides = subject.bufferized(whole, pipeline)
    except (ir.MLIRError, Failure):
        return False
    return sides is not None and sides.are_known and not sides.suspected


def _unlabelled(spec: RewriteSpec, baseline: Baseline) -> Iterator[Labelled]:
    if spec.kind == "upstream":
        name = builds.resolve(spec.text, None)
        for attempt, firing, facts in conditional.occasions(name, baseline.given):
            yield Labelled(attempt, firing.op, firing.line, facts, "undecided")
        return
    ops = descendants(baseline.start.operation)
    for position, firing in places(spec, baseline.start):
        yield Labelled(position, firing.op, firing.line, describe(ops[position]), "undecided")


def _labelled(
    subject: Subject, spec: RewriteSpec, pipeline: Pipeline, seen: Labelled
) -> Labelled | None:
    try:
        sides = subject.bufferized(subject.rewritten(alone(spec, seen.position)), pipeline)
    except ir.MLIRError:
        return seen
    except Failure as failure:
        kind = finding_kinds.of_failure(failure)
        return replace(seen, label="harmful", kind=kind, is_quick=True) if kind else seen
    if not sides:
        return None
    seen = replace(seen, is_quick=subject.is_quick(sides))
    if kind := sides.suspected:
        return replace(seen, label=label_of(kind), kind=kind)
    if sides.have_same_buffers:
        return replace(seen, label="good")
    return replace(seen, label="not run") if sides.are_known else seen
