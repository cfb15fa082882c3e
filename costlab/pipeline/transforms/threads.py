"""Sharing the outermost parallel loops among OpenMP's threads.

Upstream's `convert-scf-to-openmp` would also fork at every nested loop, and wraps each body in an
`alloca_scope` that cannot hold the branches of inner loops. So the `omp` ops are built here.
"""

import math
from collections.abc import Iterator, Sequence
from functools import partial, reduce
from typing import NamedTuple

from costlab.ir import build
from costlab.ir.bindings import Block, Module, Operation, Value, load_dialects
from costlab.ir.features import OpIndex
from costlab.ir.passes import run_passes, run_transform, sequence
from costlab.ir.types import is_memref
from costlab.ir.walk import body, children, constant_number, descendants, segments
from costlab.mlir import ir
from costlab.pipeline.spec.common import THREADED
from costlab.pipeline.transforms.independence import Independence

# A fork and join takes about as long as a few thousand iterations.
_FEWEST_ITERATIONS = 2**15
# With this many shares, an uneven split leaves the threads little to wait for.
_ENOUGH_SHARES = 32
_CHOSEN = "costlab.chosen"
_POINTER = "memref.extract_aligned_pointer_as_index"
_TO_LOOPS = f"""
    %ops = transform.structured.match interface{{LinalgOp}} attributes{{{_CHOSEN}}} in %root
        : (!transform.any_op) -> !transform.any_op
    %loops = transform.structured.convert_to_loops %ops : (!transform.any_op) -> !transform.any_op
"""


class _Range(NamedTuple):
    """One loop. Its bounds are defined outside the whole nest."""

    start: Value
    stop: Value
    step: Value
    index: Value


def to_openmp(module: Module) -> None:
    """Loops that say that they are parallel, and large linalg ops outside those."""
    load_dialects("arith", "omp")
    loops = parallel_loops(module)
    for op in _outermost(module.operation):
        if op.name != "scf.parallel" and _may_be_large(op):
            op.attributes[_CHOSEN] = ir.UnitAttr.get()
    for op in loops:
        starts, stops, steps, _ = segments(op, list(op.operands))
        ranges = map(_Range, starts, stops, steps, body(op).arguments)
        _share(op, list(ranges), body(op))
    independence = Independence(module)
    for nest in _expanded(module):
        _share_nest(nest, independence)


def parallel_loops(module: Module) -> list[Operation]:
    """Those that are shared on their own word. All kinds become `scf.parallel`."""
    if OpIndex(module).has(["affine.parallel"]):
        run_passes(module, "lower-affine")
    if OpIndex(module).has(["scf.forall"]):
        run_passes(module, "scf-forall-to-parallel")
    return [op for op in _outermost(module.operation) if op.name == "scf.parallel"]


def _outermost(holder: Operation) -> Iterator[Operation]:
    """A loop with results is a reduction, whose sums would depend on the number of threads."""
    for op in children(holder):
        if op.name == "scf.parallel" and not len(op.results):
            yield op
        elif op.name.startswith("linalg."):
            yield from [op] if len(op.regions) else ()
        else:
            yield from _outermost(op)


def _may_be_large(op: Operation) -> bool:
    """A first sieve, which spares small ops from being expanded. No loop outruns every operand."""
    types = [value.type for value in op.operands if is_memref(value.type)]
    sizes = [math.prod(each.shape) if each.has_static_shape else math.inf for each in types]
    is_reduction = "indexing_maps" in op.attributes or len(types) > 2
    return max(sizes, default=0) ** (2 if is_reduction else 1) >= _FEWEST_ITERATIONS


def _expanded(module: Module) -> list[list[Operation]]:
    """The chosen ops as the loops that they would become anyway, each nest from the outside in."""
    if not any(_CHOSEN in op.attributes for op in descendants(module.operation)):
        return []
    for op in OpIndex(module).matching(["scf.for"]):
        op.attributes[_CHOSEN] = ir.UnitAttr.get()
    run_transform(module, sequence(_TO_LOOPS), "turns large linalg ops into loops")
    nests: list[list[Operation]] = []
    for op in OpIndex(module).matching(["scf.for"]):
        if _CHOSEN in op.attributes:  # It was there before.
            del op.attributes[_CHOSEN]
        elif nests and op.parent == nests[-1][-1]:
            nests[-1].append(op)
        else:
            nests.append([op])
    return nests


def _share_nest(nest: Sequence[Operation], independence: Independence) -> None:
    """Its leading loops, but not the innermost of several, which LLVM may vectorize."""
    for loop in nest[:-1]:  # All that lies between them is the next one's bounds.
        for op in list(children(loop))[:-2]:
            op.move_before(nest[0])
    ranges = [_Range._make([*loop.operands, *body(loop).arguments]) for loop in nest]
    trips = [_trips(each.stop) for each in ranges]
    if None not in trips and math.prod(filter(None, trips)) < _FEWEST_ITERATIONS:
        return
    depth, shares = 0, 1.0
    apart: list[tuple[Value, Value]] = []
    while depth < len(nest) and shares < _ENOUGH_SHARES:
        is_worth_it = depth < len(nest) - 1 or set(trips[:depth]) <= {1}
        needs = [] if trips[depth] == 1 else independence.of_trips(nest[depth], nest[0])
        if not is_worth_it or needs is None:
            break
        apart += needs
        shares *= trips[depth] or 1  # An unknown size may be a batch of one.
        depth += 1
    if any(count != 1 for count in trips[:depth]):
        with build.before(nest[0]):
            tests = [_is_large([each.stop for each in ranges])] if None in trips else []
            tests += [_differ(*pair) for pair in dict.fromkeys(apart)]
            condition = reduce(partial(build.binary, "arith.andi"), tests) if tests else None
        _share(nest[0], ranges[:depth], body(nest[depth - 1]), condition)


def _trips(stop: Value) -> int | None:
    """A linalg op's loops count from 0 by 1."""
    number = constant_number(stop)
    return None if number is None else int(number)


def _is_large(stops: Sequence[Value]) -> Value:
    total = build.constant(1)
    for stop in stops:
        total = build.binary("arith.muli", total, stop)
    return build.compare(build.Predicate.SGE, total, _FEWEST_ITERATIONS)


def _differ(one: Value, other: Value) -> Value:
    pointers = (build.index_op(_POINTER, memref) for memref in (one, other))
    return build.compare(build.Predicate.NE, *pointers)


def _share(
    loop: Operation, ranges: Sequence[_Range], block: Block, condition: Value | None = None
) -> None:
    """Replaces the loop by one over these ranges, with the ops of the block as its body."""
    with build.before(loop):
        region = _parallel_region(ranges, condition)
    nest = next(op for op in descendants(region) if op.name == "omp.loop_nest")
    [end] = children(nest)
    with build.before(end):
        for each, number in zip(ranges, body(nest).arguments, strict=True):
            each.index.replace_all_uses_with(
                build.convert("arith.index_cast", number, each.index.type)
            )
    for op in list(block.operations)[:-1]:
        op.operation.move_before(end)
    loop.erase()
    # Once for each thread. In the loop, they would add up and overflow its stack.
    for op in descendants(nest):
        if op.name == "memref.alloca" and not len(op.operands):
            op.move_before(nest.parent)


def _parallel_region(ranges: Sequence[_Range], condition: Value | None) -> Operation:
    """With an empty loop. It counts in `i64`, so that no `omp` op has a type to convert."""
    word, count = ir.IntegerType.get_signless(64), len(ranges)
    bounds = [build.convert("arith.index_cast", each[n], word) for n in range(3) for each in ranges]
    values = [*bounds, *([condition] if condition else [])]
    starts, stops, steps, indices = (
        ", ".join(f"%v{n}" for n in range(first * count, (first + 1) * count))
        for first in (0, 1, 2, 4)
    )
    template = ir.Module.parse(f"""
    func.func @f({", ".join(f"%v{n}: {value.type}" for n, value in enumerate(values))}) {{
      omp.parallel {f"if(%v{len(bounds)})" if condition else ""} {{
        omp.wsloop nowait {{
          omp.loop_nest ({indices}) : i64 = ({starts}) to ({stops}) step ({steps})
              collapse({count}) {{ omp.yield }}
        }}
        omp.terminator
      }} {{{THREADED}}}
      return
    }}""")
    holder = template.body.operations[0].operation.clone()
    for argument, value in zip(body(holder).arguments, values, strict=True):
        argument.replace_all_uses_with(value)
    region: Operation = next(children(holder))
    region.move_before(holder)
    holder.erase()
    return region
