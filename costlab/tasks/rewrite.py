"""In a worker: from a source and a rewrite to a pair of programs for each function it changes."""

import time
from dataclasses import replace

from costlab.frontend.entries import entry_points, has_weights, isolate, program_of
from costlab.frontend.parse import Parsed, parse
from costlab.ir import listing
from costlab.ir.bindings import Module, clone, from_bytecode, own_context
from costlab.ir.walk import functions, is_declaration
from costlab.model.program import Program
from costlab.model.source import Source
from costlab.results.records import OpPosition, RewriteFacts
from costlab.rewrite.apply import Rewritten, apply, load
from costlab.rewrite.convergence import convergence
from costlab.rewrite.rewriter import Diverged
from costlab.rewrite.spec.resolve import PatternSpec
from costlab.rewrite.tasks import Outcome
from costlab.support.errors import Failure

# Between these seconds, one-off costs such as loading a dialect may be much of a run's time.
_WORTH_RETIMING = (0.0005, 0.05)
_PLACES_SHOWN = 8


def outcomes_of(
    spec: PatternSpec, source: Source, entry: str | None
) -> tuple[list[Outcome], list[str]]:
    with own_context(has_weights(source)):
        parsed = parse(source)
        module = parsed.module
        defined = [name for name, op in functions(module).items() if not is_declaration(op)]
        if not defined:
            raise Failure(
                "invalid", f"{source.file} defines no function; put the ops in a func.func"
            )
        names = [name for name in defined if name == entry] if entry else entry_points(module)
        # Apart, so that each has its own time and its own failure. A build is too slow to start.
        if len(defined) == 1 or spec.tool("opt"):
            groups = [(module, names)] if names else []
        else:
            groups = [(isolate(module, name), [name]) for name in names]
        found = [each for group in groups for each in _outcomes(spec, source, parsed, *group)]
        return found, defined


def text_after(spec: PatternSpec, source: Source) -> tuple[str, list[str]]:
    with own_context(has_weights(source)):
        parsed = parse(source)
        try:
            rewritten = apply(spec, parsed.module, source.file, source=source)
        except Diverged as failure:
            raise Failure("diverged", "; ".join((failure.message, *failure.cycle))) from None
        places = [str(firing) for firing in rewritten.firings]
        if len(places) > _PLACES_SHOWN:
            places[_PLACES_SHOWN:] = [f"and {len(places) - _PLACES_SHOWN:,} more"]
        if not rewritten.fired:
            news = "no match"
        else:
            news = f"rewrote {', '.join(places)}" if places else "rewritten"
        where = source.file if source.chunk is None else f"{source.file}, chunk {source.chunk}"
        return str(rewritten.after), [*parsed.notes, f"{where}: {news}"]


def digest(program: Program) -> str:
    with own_context(program.has_weights):
        return listing.snapshot(listing.text_of(from_bytecode(program.bytecode)), None).sha256


def _outcomes(
    spec: PatternSpec, source: Source, parsed: Parsed, module: Module, names: list[str]
) -> list[Outcome]:
    try:
        rewritten = apply(spec, module, source.file, source=source)
    except Failure as failure:
        facts = RewriteFacts(cycle=failure.cycle) if isinstance(failure, Diverged) else None
        return [Outcome(name, failure=failure, facts=facts, notes=parsed.notes) for name in names]

    settled = convergence(spec, rewritten, source.file)
    seconds = _seconds(spec, rewritten, source.file) if len(names) == 1 else None

    def outcome(name: str) -> Outcome:
        if name not in rewritten.changed:
            return Outcome(name, matches=0, notes=parsed.notes)
        if name not in functions(rewritten.after):
            return Outcome(name, failure=Failure("invalid", f"{spec.name} removes @{name}"))
        firings, fate = rewritten.firings_in(name), settled[name]
        places = (OpPosition(op=each.op, file=source.file, line=each.line) for each in firings)
        return Outcome(
            name,
            sides=_sides(rewritten, name, source, parsed),
            failure=Failure("diverged", fate.note) if fate.diverged and fate.note else None,
            matches=len(firings) or None,
            facts=RewriteFacts(
                fired_at=tuple(places),
                seconds=seconds,
                canonicalize=fate.canonicalize,
                cycle=fate.cycle,
            ),
            notes=(fate.note,) if fate.note else (),
        )

    return [outcome(name) for name in names]


def _sides(
    rewritten: Rewritten, name: str, source: Source, parsed: Parsed
) -> tuple[Program, Program]:
    if source.inputs:  # Only the user's own layout tells whose each directive is.
        inputs = program_of(parsed.module, name, source).inputs
        source = replace(source, inputs=inputs, input_lines=())
    return (
        program_of(rewritten.before, name, source, parsed.notes, parsed.uncostable),
        program_of(rewritten.after, name, source, parsed.notes, parsed.uncostable),
    )


def _seconds(spec: PatternSpec, rewritten: Rewritten, file: str) -> float | None:
    first = rewritten.seconds
    if not rewritten.fired or spec.tool("opt") or first is None:
        return first
    if not _WORTH_RETIMING[0] < first < _WORTH_RETIMING[1]:
        return first
    engine, module = load(spec), clone(rewritten.before)
    start = time.perf_counter()
    engine.run(module, file)
    return min(first, time.perf_counter() - start)
