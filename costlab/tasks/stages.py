"""The chain that every job takes a program along.

    Program -bufferize-> Bufferized -checked_build-> CheckedBuild
                                    -timed_build---> TimedBuild

Each stage is a function of its arguments alone, and what it returns can be pickled. The two that
compile are in `native.compile`. `derive` and `with_reasons` add to a `Bufferized`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from costlab.cost.attribution.tracing import trace, trace_with_reasons
from costlab.cost.sites import Sites, drop_self_copies, find_sites
from costlab.cost.static import interpreter
from costlab.cost.static.state import Shape
from costlab.ir import blobs, listing
from costlab.ir.bindings import Module, from_bytecode, own_context, to_bytecode
from costlab.ir.digest import digest
from costlab.ir.histogram import histogram
from costlab.ir.origins import ops_by_line, origins_of
from costlab.model.case import Arguments
from costlab.model.pipeline import Pipeline
from costlab.model.program import Program
from costlab.model.stages import Bufferized
from costlab.pipeline.bufferize import run_bufferization, seconds_to_bufferize
from costlab.pipeline.meeting import Stage, course, meeting
from costlab.pipeline.optimizations import Optimizations
from costlab.pipeline.spec.named import is_optimizing
from costlab.pipeline.steps import run_step
from costlab.results.attribution import Meeting
from costlab.results.records import Costs
from costlab.support.notes import collect_notes
from costlab.support.steps import Phase, announce

_COMPILE_RUNS = 3
_LONG_COMPILE_SECONDS = 0.5


def bufferize(
    program: Program,
    pipeline: Pipeline,
    derive_for: Arguments | None = None,
    listed: bool = False,
    baseline: Bufferized | None = None,
) -> Bufferized:
    """`derive_for` and `listed` ask for what would otherwise take opening the module again.

    What only a report shows is left out unless it is `listed`. It shares what weights it can with
    any `baseline`.
    """
    with _opened(program) as module, collect_notes() as notes:
        origins, texts = origins_of(module), [listing.text_of(module)] if listed else []
        lines = ops_by_line(module) if listed else {}
        watch = Optimizations(module, pipeline) if listed and is_optimizing(pipeline) else None
        run_bufferization(module, pipeline, watch.run_step if watch else run_step)
        announce(Phase.COUNT)
        known = baseline.weights if baseline else {}
        weights = blobs.set_aside(module, known) if program.has_weights else {}
        buffer_ops, sites = histogram(module), find_sites(module)
        costs = Costs(
            ops=sum(program.op_histogram.values()),
            buffer_ops=sum(buffer_ops.values()),
            alloc_sites=sites.number_of("alloc"),
            copy_sites=sites.number_of("copy"),
            self_copy_sites=len(sites.self_copies),
            const_bytes=sites.constant_bytes(),
            op_histogram=program.op_histogram,
            buffer_op_histogram=buffer_ops,
        )
        bufferized = Bufferized(
            name=program.name,
            signature=program.signature,
            bytecode=to_bytecode(module),
            has_weights=program.has_weights,
            pipeline=pipeline,
            static_costs=costs,
            traces=trace(sites.counted, origins),
            notes=tuple(notes),
            texts=(*texts, listing.text_of(module)) if listed else (),
            lines=lines,
            weights=weights,
        )
        if watch:
            bufferized = replace(bufferized, optimized=watch.found(module, bufferized.written_as))
        return _derived(bufferized, module, sites, derive_for, listed) if derive_for else bufferized


def derive(program: Bufferized, arguments: Arguments) -> Bufferized:
    """With the costs of a call that follow from the IR, without running it."""
    announce(Phase.COUNT)
    with _opened(program) as module:
        return _derived(program, module, find_sites(module), arguments, in_full=True)


def _derived(
    program: Bufferized, module: Module, sites: Sites, arguments: Arguments, in_full: bool
) -> Bufferized:
    known: list[int | Shape] = list(arguments.shapes(program.signature))
    for position, type in enumerate(program.signature.arguments):
        spec = arguments.given[position]
        if not type.is_buffer:
            value = spec.values[0] if spec and spec.values and type.kind == "scalar" else None
            known[position] = value if isinstance(value, int) else None
    # How much a sparse argument stores is known only in a run.
    pairs = zip(program.signature.arguments, known, strict=True)
    known = [None if type.sparse else each for type, each in pairs for _ in type.parts]
    drop_self_copies(sites)
    return replace(
        program, per_call=interpreter.derive(module, program.name, sites, known, in_full)
    )


def with_reasons(bufferized: Bufferized, program: Program) -> Bufferized:
    """With the reason for every site, which takes a second bufferization."""
    with _opened(program) as module:
        traces = trace_with_reasons(module, bufferized.pipeline)
    return replace(bufferized, traces=traces or bufferized.traces)


def meeting_of(before: Program, after: Program, pipeline: Pipeline) -> Meeting | None:
    """It takes both through the pipeline again, a step at a time."""
    with collect_notes():
        return meeting(*(_course(side, pipeline) for side in (before, after)))


def _course(program: Program, pipeline: Pipeline) -> list[Stage]:
    with _opened(program) as module:
        return course(module, program.name, pipeline)


def pipeline_seconds(program: Program, pipeline: Pipeline) -> float:
    """The least of a few runs, as the first also loads dialects."""
    runs: list[float] = []
    while len(runs) < _COMPILE_RUNS and sum(runs) < _LONG_COMPILE_SECONDS:
        with _opened(program) as module, collect_notes():
            runs.append(seconds_to_bufferize(module, pipeline))
    return min(runs)


def are_alike(one: Bufferized, other: Bufferized) -> bool:
    is_possible = one.static_costs.buffer_op_histogram == other.static_costs.buffer_op_histogram
    return is_possible and digest_of(one) == digest_of(other)


def digest_of(program: Bufferized) -> str:
    with _opened(program) as module:
        return digest(module, program.name)


@contextmanager
def _opened(program: Program | Bufferized) -> Iterator[Module]:
    with own_context(program.has_weights):
        yield from_bytecode(program.bytecode)
