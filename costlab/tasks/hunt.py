"""In a worker: what a rewrite does to a candidate's costs, without running anything."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache

from costlab.cost.sites import drop_self_copies, find_sites, kind_of
from costlab.cost.static.interpreter import derive
from costlab.cost.static.state import Shape
from costlab.hunting.editor import Subject
from costlab.hunting.facts import traits_of
from costlab.hunting.search import kinds
from costlab.hunting.search.candidate import Candidate, Screened
from costlab.ir.bindings import Module
from costlab.ir.walk import descendants, functions
from costlab.mlir import ir
from costlab.model.pipeline import Pipeline
from costlab.pipeline.bufferize import bufferize
from costlab.results.records import Costs
from costlab.rewrite.apply import Rewritten, apply
from costlab.rewrite.spec.resolve import PatternSpec
from costlab.support.errors import Failure
from costlab.support.steps import doing

_FILE = "candidate"
# The output check calls each side dozens of times.
_QUICK_WORK = 4_000_000
_QUICK_ELEMENTS = 400_000


@lru_cache(maxsize=4096)  # Mutations often arrive at the same program.
def screen(spec: PatternSpec, pipeline: Pipeline, candidate: Candidate) -> Screened:
    doing("screening")
    try:
        subject = Subject.of(candidate)
    except ir.MLIRError as error:
        return Screened(candidate, "unusable", problem=str(error))
    try:
        rewritten = apply(spec, subject.module, _FILE)
    except Failure as failure:
        kind = kinds.of_failure(failure)
        return Screened(candidate, "fired" if kind else "unusable", kind, problem=failure.message)
    if candidate.entry not in rewritten.changed:
        return Screened(candidate, "no-match")
    try:
        return _costed(subject, candidate, rewritten, pipeline)
    except Failure as failure:
        return Screened(candidate, "unusable", problem=failure.message)


def _costed(
    subject: Subject, candidate: Candidate, rewritten: Rewritten, pipeline: Pipeline
) -> Screened:
    sides = rewritten.before, rewritten.after
    entries = [functions(side).get(subject.entry) for side in sides]
    if len({None if op is None else op.attributes["function_type"] for op in entries}) > 1:
        raise Failure("invalid", "the rewrite changes the function's signature")
    matched = tuple(sorted({each.line for each in rewritten.firings if each.line}))
    old, new = (Counter(op.name for op in descendants(side.operation)) for side in sides)
    traits = traits_of(subject, matched) | {f"turns {sorted(old - new)} into {sorted(new - old)}"}

    before, after = (_costs(side, subject, pipeline) for side in sides)
    work = sum(
        n or 0 for c in (before, after) for n in (c.read_bytes, c.written_bytes, c.arith_ops)
    )
    suspected = kinds.of_costs(before, after)
    return Screened(
        replace(candidate, matched=matched),
        "fired",
        suspected,
        traits=tuple(sorted({*traits, f"costs {suspected}"})),
        is_quick=work <= _QUICK_WORK and candidate.elements <= _QUICK_ELEMENTS,
        same_buffers=before == after and _text(sides[0]) == _text(sides[1]),
    )


def _costs(module: Module, subject: Subject, pipeline: Pipeline) -> Costs:
    bufferize(module, pipeline, _FILE)
    sites = find_sites(module)
    counted = tuple(filter(None, map(kind_of, sites.counted)))
    costs = Costs(alloc_sites=counted.count("alloc"), copy_sites=counted.count("copy"))
    drop_self_copies(sites)
    return derive(module, subject.entry, sites, _known(subject)).added_to(costs, counted)


def _known(subject: Subject) -> list[int | Shape]:
    known: list[int | Shape] = []
    for spec in map(subject.given.get, subject.block.arguments):
        value = spec.values[0] if spec and spec.values else None
        known.append(
            spec.shape if spec and spec.shape else value if isinstance(value, int) else None
        )
    return known


def _text(module: Module) -> str:
    return str(module.operation.get_asm(assume_verified=True))
