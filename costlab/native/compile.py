"""The two builds of a bufferized program: one that counts and checks, one that is timed."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from costlab.cost.instrument import instrument
from costlab.cost.ledger import Ledger
from costlab.cost.sites import drop_self_copies, find_sites
from costlab.ir import barriers, build, externals
from costlab.ir.bindings import Module, Operation, from_bytecode, own_context
from costlab.ir.dependence import fixed_values, lap_starts
from costlab.ir.types import is_memref
from costlab.ir.walk import descendants, is_declaration, symbol_name
from costlab.model.stages import Bufferized
from costlab.native.abi import Layout
from costlab.native.code import TIMED, UNOPTIMISED, Code
from costlab.native.harness import Cleanup, add_loop, name_entry, use_tracking_heap
from costlab.native.instruments import assertions, hooks, lifetimes, poison, rounding_modes
from costlab.native.instruments.assertions import Assertion
from costlab.native.instruments.probes import Probe, add_probes
from costlab.native.instruments.state import Global, expose_globals
from costlab.native.numerics import Numerics, numerics_of
from costlab.native.traits import Traits, traits_of
from costlab.native.weights import fill_missing_weights
from costlab.pipeline.deallocate import deallocated
from costlab.pipeline.lower import lower
from costlab.pipeline.spec.common import CANONICALIZE, FOLD
from costlab.support.errors import Failure
from costlab.support.notes import Note, collect_notes
from costlab.support.steps import Phase, announce

# Unoptimised code does about this much work, over all the trials, while LLVM optimises one op.
_WORK_PER_OP = 500_000
_COMPUTING = ("arith.", "math.", "complex.", "index.", "vector.")


@dataclass(frozen=True, eq=False)
class CheckedBuild:
    program: Bufferized
    seed: int
    code: Code
    layout: Layout
    ledger: Ledger
    assertions: list[Assertion]
    probes: list[Probe]
    globals: list[Global]
    numerics: Numerics
    traits: Traits
    notes: tuple[Note, ...]
    work_worth_optimising: int
    """Past this much in a call, optimising the code saves more time than it takes."""


@dataclass(frozen=True)
class TimedBuild:
    code: Code
    layout: Layout
    seconds: float
    """What lowering and LLVM took."""


def checked_build(program: Bufferized, seed: int) -> CheckedBuild:
    """Of a program that is as written, it keeps the folders away, and watches more closely."""
    layout, clean_up = Layout(program.signature), FOLD if program.is_as_written else CANONICALIZE
    with collect_notes() as notes, _opened(program, seed) as module:
        sites = find_sites(module)
        drop_self_copies(sites)
        everything, ops = descendants(module.operation), hooks.open_ops(module)
        fixed, laps = fixed_values(everything), lap_starts(everything)
        numerics = numerics_of(everything)
        traits = traits_of(everything, program.name, fixed, has_open_loops=bool(laps))

        ledger = instrument(module, sites)
        hooks.declare(module)
        for op in laps:
            with build.before(op):
                build.call("costlab_lap")
        probes = add_probes(ops, fixed) if program.is_as_written else []
        poison.model(ops)
        rounding_modes.obey(ops)
        assertions.add(ops)
        lifetimes.assert_views(ops)
        if program.is_as_written:
            lifetimes.assert_lifetimes(ops, program.name)
            barriers.erect(module, _computed_with(ops))

        name_entry(module, program.name, program.signature)
        variables = expose_globals(module)
        # Deallocation comes first, so that nothing can change the lifetimes that are counted.
        module = deallocated(module, clean_up)
        numbered = assertions.number(module, keep_affine=program.pipeline.is_users)
        lower(module, program.pipeline, clean_up)
        barriers.remove(module)
        use_tracking_heap(module)
        add_loop(module, layout, "none")
        code = Code.of(module, UNOPTIMISED)
    return CheckedBuild(
        program=program,
        seed=seed,
        code=code,
        layout=layout,
        ledger=ledger,
        assertions=numbered,
        probes=probes,
        globals=variables,
        numerics=numerics,
        traits=traits,
        notes=tuple(notes),
        work_worth_optimising=_WORK_PER_OP * len(everything),
    )


def _computed_with(ops: Sequence[Operation]) -> Iterator[tuple[Operation, int]]:
    """Not the indices that vector ops, or affine ones, need to see through."""
    has_affine = any(op.name.startswith("affine.") for op in ops)
    for op in ops:
        if not op.name.startswith(_COMPUTING) or op.name in ("vector.yield", "vector.mask"):
            continue
        needs_indices = has_affine or op.name.startswith("vector.")
        if has_affine and any(str(result.type) == "index" for result in op.results):
            continue
        for position, operand in enumerate(op.operands):
            if not is_memref(operand.type) and not (needs_indices and str(operand.type) == "index"):
                yield op, position


def timed_build(program: Bufferized, seed: int, cleanup: Cleanup = "results") -> TimedBuild:
    layout = Layout(program.signature)
    with _opened(program, seed) as module:
        start = time.perf_counter()
        *_, (_, module) = _stages(module, program)
        if cleanup == "all":
            use_tracking_heap(module)
        add_loop(module, layout, cleanup)
        return TimedBuild(Code.of(module, TIMED), layout, time.perf_counter() - start)


def lowering_stages(program: Bufferized) -> Iterator[tuple[str, Module]]:
    """The IR on its way to being timed. Each module is valid until the next is asked for."""
    return _stages(from_bytecode(program.bytecode), program)


def _stages(module: Module, program: Bufferized) -> Iterator[tuple[str, Module]]:
    yield "bufferized", module
    drop_self_copies(find_sites(module))
    name_entry(module, program.name, program.signature)
    module = deallocated(module)
    yield "deallocated", module
    lower(module, program.pipeline)
    yield "llvm", module


@contextmanager
def _opened(program: Bufferized, seed: int) -> Iterator[Module]:
    announce(Phase.COMPILE, f"@{program.name}")
    with own_context():
        module = from_bytecode(program.bytecode)
        _refuse_foreign_calls(module)
        fill_missing_weights(module, seed)
        yield module


def _refuse_foreign_calls(module: Module) -> None:
    for op in descendants(module.operation):
        if op.name in ("func.func", "llvm.func") and is_declaration(op):
            if not (externals.is_provided(name := symbol_name(op)) or hooks.is_hook(name)):
                raise Failure(
                    "unsupported",
                    f"it calls the external function @{name}, and only libm and MLIR's print and "
                    "clock helpers are allowed; define the function in the file",
                )
        elif op.name == "memref.global" and "initial_value" not in op.attributes:
            raise Failure(
                "unsupported", f"the global @{symbol_name(op)} is external; give it a value"
            )
