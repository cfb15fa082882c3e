"""The two builds of a bufferized program: one that counts and checks, one that is timed."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from costlab.cost.charges import Metric
from costlab.cost.instrument import instrument
from costlab.cost.sites import drop_self_copies, find_sites
from costlab.ir import externals
from costlab.ir.bindings import Module, from_bytecode, own_context
from costlab.ir.walk import descendants, is_declaration, symbol_name
from costlab.model.stages import Runnable
from costlab.native.abi import Layout
from costlab.native.assertions import Guard, add_guards
from costlab.native.code import Code
from costlab.native.harness import Cleanup, add_loop, name_entry, use_tracking_heap
from costlab.native.numerics import Traits, traits_of
from costlab.native.weights import fill_missing_weights
from costlab.pipeline.deallocate import deallocated
from costlab.pipeline.lower import lower
from costlab.support.errors import Failure
from costlab.support.steps import doing

# Unoptimised code does about this much work, over all the trials, while LLVM optimises one op.
_WORK_PER_OP = 500_000


@dataclass(frozen=True, eq=False)
class CheckedBuild:
    program: Runnable
    seed: int
    code: Code
    layout: Layout
    site_count: int
    unknown: set[Metric]
    guards: list[Guard]
    traits: Traits
    notes: tuple[str, ...]
    work_worth_optimising: int
    """Past this much in a call, optimising the code saves more time than it takes."""


@dataclass(frozen=True)
class TimedBuild:
    code: Code
    layout: Layout
    seconds: float
    """What lowering and LLVM took."""


def checked_build(program: Runnable, seed: int) -> CheckedBuild:
    doing(f"preparing @{program.name} to run")
    layout = Layout(program.signature)
    with _opened(program, seed) as (module, notes):
        traits = traits_of(module)
        worth_optimising = _WORK_PER_OP * len(descendants(module.operation))
        sites = find_sites(module)
        drop_self_copies(sites)
        unknown = instrument(module, sites)
        name_entry(module, program.name, program.signature, program.file)
        # Deallocation comes first, so that nothing can change the lifetimes that are counted.
        module, deallocation_notes = deallocated(module, program.file)
        guards = add_guards(module, program.file, keep_affine=program.pipeline.is_users)
        notes += deallocation_notes + lower(module, program.pipeline, program.file)
        use_tracking_heap(module)
        add_loop(module, layout, "none")
        code = Code(module, is_timed=False)
    return CheckedBuild(
        program,
        seed,
        code,
        layout,
        len(sites.counted),
        unknown,
        guards,
        traits,
        notes,
        worth_optimising,
    )


def timed_build(program: Runnable, seed: int, cleanup: Cleanup = "results") -> TimedBuild:
    doing(f"preparing @{program.name} to run")
    layout = Layout(program.signature)
    with _opened(program, seed) as (module, _):
        start = time.perf_counter()
        *_, (_, module) = _stages(module, program)
        if cleanup == "all":
            use_tracking_heap(module)
        add_loop(module, layout, cleanup)
        code = Code(module, is_timed=True)
    return TimedBuild(code, layout, time.perf_counter() - start)


def lowering_stages(program: Runnable) -> Iterator[tuple[str, Module]]:
    """The IR on its way to being timed. Each module is valid until the next is asked for."""
    return _stages(from_bytecode(program.bytecode), program)


def _stages(module: Module, program: Runnable) -> Iterator[tuple[str, Module]]:
    yield "bufferized", module
    drop_self_copies(find_sites(module))
    name_entry(module, program.name, program.signature, program.file)
    module, _ = deallocated(module, program.file)
    yield "deallocated", module
    lower(module, program.pipeline, program.file)
    yield "llvm", module


@contextmanager
def _opened(program: Runnable, seed: int) -> Iterator[tuple[Module, tuple[str, ...]]]:
    with own_context():
        module = from_bytecode(program.bytecode)
        _refuse_foreign_calls(module)
        yield module, fill_missing_weights(module, seed)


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
