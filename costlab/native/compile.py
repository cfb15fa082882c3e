"""The two builds of a bufferized program: one that counts and checks, one that is timed."""

import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from costlab.cost.instrument import instrument
from costlab.cost.ledger import Ledger
from costlab.cost.sites import drop_self_copies, find_sites
from costlab.ir import barriers, blobs, build, externals
from costlab.ir.bindings import Module, Operation, from_bytecode, own_context
from costlab.ir.dependence import fixed_values, lap_starts
from costlab.ir.types import is_memref
from costlab.ir.walk import descendants, is_declaration, symbol_name
from costlab.model.stages import Bufferized
from costlab.native.abi import Layout
from costlab.native.cache import remembered
from costlab.native.code import Code
from costlab.native.generate import generate
from costlab.native.harness import Cleanup, add_loop, name_entry
from costlab.native.instruments import assertions, hooks, lifetimes, poison, rounding_modes
from costlab.native.instruments.assertions import Assertion
from costlab.native.instruments.probes import Probe, add_probes
from costlab.native.instruments.sharing import SharingWatch
from costlab.native.instruments.state import Global, expose_globals
from costlab.native.jit import TIMED, UNOPTIMISED
from costlab.native.kernels.outline import UNROLLED
from costlab.native.numerics import Numerics, numerics_of
from costlab.native.support import UNLIMITED, runtime
from costlab.native.traits import Traits, traits_of
from costlab.native.weights import Weight, take_weights
from costlab.pipeline.deallocate import deallocated
from costlab.pipeline.lower import lower, start_lowering
from costlab.pipeline.spec.common import CANONICALIZE, FOLD
from costlab.support.errors import Failure
from costlab.support.notes import Note, collect_notes, note
from costlab.support.steps import Phase, announce

T = TypeVar("T")

# A kernel that holds a constant serves no other, so it gets only those that LLVM may unroll.
_VISIBLE_IN_A_KERNEL = 4 * UNROLLED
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
    seconds: float | None
    """What lowering and LLVM took. None if any of the code is from an earlier run."""


def checked_build(program: Bufferized, seed: int) -> CheckedBuild:
    """Of a program that is as written, it keeps the folders away, and watches more closely."""
    with collect_notes() as notes, _opened(program, seed) as (module, weights):
        made, _ = _through_cache(partial(_checked, seed=seed), module, program, ("checked", seed))
        for each in made.notes:
            note(each.code, each.text)
    code = replace(made.code, weights=weights)
    return replace(made, program=program, code=code, notes=tuple(notes))


def _checked(module: Module, program: Bufferized, seed: int) -> CheckedBuild:
    announce(Phase.COMPILE, f"@{program.name}")
    clean_up = FOLD if program.is_as_written else CANONICALIZE
    with collect_notes() as notes:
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
        code, _, has_own_loops = generate(module, program, UNOPTIMISED, "none", clean_up)
    return CheckedBuild(
        program=program,
        seed=seed,
        code=code,
        layout=Layout(program.signature),
        ledger=ledger,
        assertions=numbered,
        probes=probes,
        globals=variables,
        numerics=numerics,
        traits=traits,
        notes=tuple(notes),
        work_worth_optimising=_WORK_PER_OP * len(everything) if has_own_loops else UNLIMITED,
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
    with _opened(program, seed) as (module, weights):
        make = partial(_timed, cleanup=cleanup)
        made, is_new = _through_cache(make, module, program, ("timed", cleanup))
    code = replace(made.code, weights=weights)
    return TimedBuild(code, made.layout, made.seconds if is_new else None)


def _timed(module: Module, program: Bufferized, cleanup: Cleanup) -> TimedBuild:
    announce(Phase.COMPILE, f"@{program.name}")
    start = time.perf_counter()
    module = _with_buffers_freed(module, program)
    freeing = time.perf_counter() - start
    code, seconds, _ = generate(module, program, TIMED, cleanup, CANONICALIZE)
    return TimedBuild(code, Layout(program.signature), seconds and freeing + seconds)


def watched_build(program: Bufferized, seed: int, watch: SharingWatch) -> TimedBuild:
    """For one thread, and only while `watch` lives. Nothing frees its results."""
    with _opened(program, seed) as (module, weights):
        announce(Phase.COMPILE, f"@{program.name}")
        module = _with_buffers_freed(module, program)
        start_lowering(module, program.pipeline, CANONICALIZE)
        watch.lower(module)
        add_loop(module, layout := Layout(program.signature), "none")
        return TimedBuild(replace(Code.of(module, TIMED), weights=weights), layout, None)


def lowering_stages(program: Bufferized) -> Iterator[tuple[str, Module]]:
    """The IR on its way to being timed, as a whole. Each module is valid until the next."""
    blobs.put_back(module := from_bytecode(program.bytecode), program.weights)
    yield "bufferized", module
    yield "deallocated", (module := _with_buffers_freed(module, program))
    lower(module, program.pipeline)
    yield "llvm", module


def _with_buffers_freed(module: Module, program: Bufferized) -> Module:
    drop_self_copies(find_sites(module))
    name_entry(module, program.name, program.signature)
    return deallocated(module)


@contextmanager
def _opened(program: Bufferized, seed: int) -> Iterator[tuple[Module, dict[str, Weight]]]:
    runtime(program.compilation.is_cached)
    announce(Phase.PARSE, f"@{program.name} and its weights")
    visible = _VISIBLE_IN_A_KERNEL if program.compilation.by_kernel else blobs.FOLDABLE_BYTES
    with own_context():
        module = from_bytecode(program.bytecode)
        _refuse_foreign_calls(module)
        weights = take_weights(module, program.weights, seed, visible)
        yield module, weights


def _through_cache(
    make: Callable[[Module, Bufferized], T], module: Module, program: Bufferized, kind: Hashable
) -> tuple[T, bool]:
    """With whether it was made just now. `make` is told no more than the cache's key holds."""
    if not program.compilation.is_cached:
        return make(module, program), True
    # Not its bytecode, which holds the order of each value's uses, and that varies between runs.
    text = module.operation.get_asm(print_generic_op_form=True, enable_debug_info=True)
    bare = program.without_ir()
    return remembered((kind, bare, text), partial(make, module, bare))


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
