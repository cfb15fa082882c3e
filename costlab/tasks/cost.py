"""In a worker: from a source to programs, and from those to what is known without running."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from costlab.cost.attribution.matching import needs_explaining
from costlab.cost.attribution.tracing import explain, origins_of, trace
from costlab.cost.sites import drop_self_copies, find_sites
from costlab.cost.static.interpreter import derive
from costlab.cost.static.state import Shape
from costlab.frontend.entries import entry_points, has_weights, program_of
from costlab.frontend.parse import parse
from costlab.ir import listing
from costlab.ir.bindings import from_bytecode, own_context, to_bytecode, without_op_classes
from costlab.ir.histogram import histogram
from costlab.ir.walk import functions, is_declaration
from costlab.jobs.remote import Bufferized, Case, Contents, Costed
from costlab.model.program import Program
from costlab.model.source import Source
from costlab.model.stages import Runnable
from costlab.pipeline.bufferize import bufferize
from costlab.results.records import Costs, Listing
from costlab.support.errors import Failure
from costlab.support.steps import doing


@without_op_classes()
def contents_of(source: Source, wanted: Sequence[str]) -> Contents:
    doing(f"parsing {source.file}")
    with own_context(has_weights(source)):
        parsed = parse(source)
        module = parsed.module
        defined = tuple(name for name, op in functions(module).items() if not is_declaration(op))
        if not defined and functions(module):
            raise Failure("invalid", f"{source.file} only declares functions; give one a body")
        if not defined:
            raise Failure(
                "invalid", f"{source.file} defines no function; put the ops in a func.func"
            )
        names = [name for name in defined if name in wanted] if wanted else entry_points(module)
        programs = (
            program_of(module, name, source, parsed.notes, parsed.uncostable) for name in names
        )
        return Contents(tuple(programs), defined)


@without_op_classes()
def cost_case(case: Case, derive_figures: bool) -> Costed:
    sides, texts, notes = zip(
        *(_bufferized(program, case, derive_figures) for program in case.programs), strict=True
    )
    others = [side.traces for side in reversed(sides)] if len(sides) == 2 else [()]
    explained = tuple(
        _explained(side, program, case) if needs_explaining(side.traces, other) else side
        for side, program, other in zip(sides, case.programs, others, strict=True)
    )
    return Costed(explained, _listing(texts), sum(notes, ()))


def stages_of(program: Program, runnable: Runnable) -> dict[str, str]:
    from costlab.native.compile import lowering_stages

    with own_context():
        stages = {"input": str(from_bytecode(program.bytecode))}
    with own_context(), suppress(Failure):
        for name, module in lowering_stages(runnable):
            stages[name] = str(module)
    return stages


def _bufferized(
    program: Program, case: Case, derive_figures: bool
) -> tuple[Bufferized, tuple[str, str], tuple[str, ...]]:
    with own_context(program.has_weights):
        module = from_bytecode(program.bytecode)
        tensor_text, origins = listing.text_of(module), origins_of(module)
        notes = bufferize(module, case.pipeline, program.file)
        doing("counting")
        buffer_text, bytecode = listing.text_of(module), to_bytecode(module)
        buffer_ops, sites = histogram(module), find_sites(module)
        costs = Costs(
            ops=sum(program.op_histogram.values()),
            buffer_ops=sum(buffer_ops.values()),
            alloc_sites=sites.number_of("alloc"),
            copy_sites=sites.number_of("copy"),
            self_copy_sites=len(sites.self_copies),
            op_histogram=program.op_histogram,
            buffer_op_histogram=buffer_ops,
        )
        traces = trace(sites.counted, origins, program.file)
        drop_self_copies(sites)
        derived = derive(module, program.name, sites, _known(case)) if derive_figures else None
    runnable = Runnable(program.name, program.signature, bytecode, case.pipeline, program.file)
    return Bufferized(runnable, costs, traces, derived), (tensor_text, buffer_text), notes


def _known(case: Case) -> list[int | Shape]:
    """What the user fixed about each argument. Defaults are for running, and are not facts."""
    known: list[int | Shape] = []
    for spec, type in zip(case.given, case.programs[0].signature.arguments, strict=True):
        if type.is_buffer:
            known.append(type.shape_at(case.size, spec.shape if spec else None))
        else:
            value = spec.values[0] if spec and spec.values and type.kind == "scalar" else None
            known.append(value if isinstance(value, int) else None)
    return known


def _explained(side: Bufferized, program: Program, case: Case) -> Bufferized:
    with own_context(program.has_weights):
        traces = explain(from_bytecode(program.bytecode), case.pipeline, program.file)
    return replace(side, traces=traces or side.traces)


def _listing(texts: Sequence[tuple[str, str]]) -> Listing:
    if len(texts) == 1:
        return Listing(program=listing.snapshot(*texts[0]))
    before, after = texts
    return Listing(
        before=listing.snapshot(*before),
        after=listing.snapshot(*after),
        tensor_diff=listing.diff(before[0], after[0]),
        buffer_diff=listing.diff(before[1], after[1]),
    )
