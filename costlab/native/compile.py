"""The two builds of a bufferized program: one that counts and checks, one that is timed."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from costlab.cost.instrument import instrument
from costlab.cost.sites import drop_self_copies, find_sites
from costlab.ir import externals
from costlab.ir.bindings import Module, from_bytecode, own_context
from costlab.ir.walk import descendants, is_declaration, symbol_name
from costlab.model.stages import Bufferized
from costlab.native.abi import Layout
from costlab.native.assertions import Assertion, add_assertions
from costlab.native.code import TIMED, UNOPTIMISED, Code
from costlab.native.harness import Cleanup, add_loop, name_entry, use_tracking_heap
from costlab.native.numerics import Numerics, numerics_of
from costlab.native.weights import fill_missing_weights
from costlab.pipeline.deallocate import deallocated
from costlab.pipeline.lower import lower
from costlab.support.errors import Failure
from costlab.support.notes import Note, collect_notes
from costlab.support.steps import Phase, announce

# Unoptimised code does about this much work, over all the trials, while LLVM optimises one op.
_WORK_PER_OP = 500_000


@dataclass(frozen=True, eq=False)
class CheckedBuild:
    program: Bufferized
    seed: int
    code: Code
    layout: Layout
    site_count: int
    unknown: set[str]
    """The metrics that some op cannot be charged for."""
    assertions: list[Assertion]
    numerics: Numerics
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
    layout = Layout(program.signature)
    with collect_notes() as notes, _opened(program, seed) as module:
        numerics = numerics_of(module)
        worth_optimising = _WORK_PER_OP * len(descendants(module.operation))
        sites = find_sites(module)
        drop_self_copies(sites)
        unknown = instrument(module, sites)
        name_entry(module, program.name, program.signature)
        # Deallocation comes first, so that nothing can change the lifetimes that are counted.
        module = deallocated(module)
        assertions = add_assertions(module, keep_affine=program.pipeline.is_users)
        lower(module, program.pipeline)
        use_tracking_heap(module)
        add_loop(module, layout, "none")
        code = Code.of(module, UNOPTIMISED)
    return CheckedBuild(
        program,
        seed,
        code,
        layout,
        len(sites.counted),
        unknown,
        assertions,
        numerics,
        tuple(notes),
        worth_optimising,
    )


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
            if not externals.is_provided(name := symbol_name(op)):
                raise Failure(
                    "unsupported",
                    f"it calls the external function @{name}, and only libm and MLIR's print and "
                    "clock helpers are allowed; define the function in the file",
                )
        elif op.name == "memref.global" and "initial_value" not in op.attributes:
            raise Failure(
                "unsupported", f"the global @{symbol_name(op)} is external; give it a value"
            )
