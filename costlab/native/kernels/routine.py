"""The IR of the routine that `contraction.py` calls: `c += a * b` over any strides."""

from collections.abc import Sequence
from typing import NamedTuple

from costlab.native.kernels.extraction import KERNEL

LANES = 64
"""Several registers' worth, so that one addition need not wait for the last."""


class Loops(NamedTuple):
    """The op's loops by number. None stands for one with a single turn."""

    outer: tuple[int | None, ...]
    across: int
    """It moves in `b` and `c` alone, and gets the lanes."""
    down: tuple[int | None, ...]
    """They do not move in `b`, so they share a packed panel of it."""
    sums: tuple[int | None, ...]

    @property
    def all(self) -> tuple[int | None, ...]:
        return *self.outer, self.across, *self.down, *self.sums


def routine_text(scalar: str, loops: Loops) -> str:
    """It takes the sizes of `loops.all`, then for each operand its base, start and their steps."""
    groups = {"o": loops.outer, "d": loops.down, "s": loops.sums}
    outer, down, sums = ([f"{k}{n}" for n in range(len(group))] for k, group in groups.items())
    names = [*outer, "x", *down, *sums]
    parameters = [f"%size_{name}: index" for name in names]
    for operand in "abc":
        parameters += [f"%{operand}_base: memref<{scalar}>", f"%{operand}_start: index"]
        parameters += [f"%{operand}_{name}: index" for name in names]
    flat, lanes = f"memref<?x{scalar}>", f"vector<{LANES}x{scalar}>"
    row, panel = f"memref<{LANES}x{scalar}>", f"memref<{'?x' * len(sums)}{LANES}x{scalar}>"
    in_panel = ", ".join(f"%{name}" for name in sums)
    views = "\n".join(
        f"%{operand} = memref.reinterpret_cast %{operand}_base to offset: [0], sizes: [%zero], "
        f"strides: [1] : memref<{scalar}> to {flat}"
        for operand in "abc"
    )

    def each_lane(operand: str, others: Sequence[str], steps: str) -> str:
        place = _place(operand, [*outer, *others, "x"])
        return f"""scf.for %lane = %zero to %width step %one {{
          %x = arith.addi %first, %lane : index
          {place}
          {steps}
        }} {{loop_annotation = #plain}}"""

    pack = f"""%value = memref.load %b[%b_at] : {flat}
          memref.store %value, %panel[{in_panel}, %lane] : {panel}"""
    gather = f"""%value = memref.load %c[%c_at] : {flat}
          memref.store %value, %row[%lane] : {row}"""
    scatter = f"""%value = memref.load %row[%lane] : {row}
          memref.store %value, %c[%c_at] : {flat}"""
    multiply_add = f"""{_place("a", [*outer, *down, *sums])}
          %factor = memref.load %a[%a_at] : {flat}
          %factors = vector.broadcast %factor : {scalar} to {lanes}
          %others = vector.load %panel[{in_panel}, %zero] : {panel}, {lanes}
          %products = arith.mulf %factors, %others : {lanes}
          %after{len(sums)} = arith.addf %before{len(sums)}, %products : {lanes}"""
    for depth, name in reversed(list(enumerate(sums))):
        multiply_add = f"""%after{depth} = scf.for %{name} = %zero to %size_{name} step %one
            iter_args(%before{depth + 1} = %before{depth}) -> {lanes} {{
          {multiply_add}
          scf.yield %after{depth + 1} : {lanes}
        }} {{loop_annotation = #plain}}"""
    # Idle lanes are cleared, as a denormal in one would slow them all.
    one_row = f"""vector.store %zeros, %row[%zero] : {row}, {lanes}
        {each_lane("c", down, gather)}
        %before0 = vector.load %row[%zero] : {row}, {lanes}
        {multiply_add}
        vector.store %after0, %row[%zero] : {row}, {lanes}
        {each_lane("c", down, scatter)}"""
    clear = f"vector.store %zeros, %panel[{in_panel}, %zero] : {panel}, {lanes}"
    all_columns = f"""scf.for %first = %zero to %size_x step %lanes {{
        %left = arith.subi %size_x, %first : index
        %width = arith.minsi %left, %lanes : index
        {_nest(sums, f"{clear} {each_lane('b', sums, pack)}")}
        {_nest(down, one_row)}
      }}"""
    return f"""
    #plain = #llvm.loop_annotation<disableNonforced = true, unroll = <disable = true>>
    func.func @{KERNEL}({", ".join(parameters)}) {{
      %zero = arith.constant 0 : index
      %one = arith.constant 1 : index
      %lanes = arith.constant {LANES} : index
      %zeros = arith.constant dense<0.0> : {lanes}
      {views}
      %row = memref.alloca() : {row}
      %panel = memref.alloc({", ".join(f"%size_{s}" for s in sums)}) {{alignment = 64}} : {panel}
      {_nest(outer, all_columns)}
      memref.dealloc %panel : {panel}
      return
    }}"""


def _nest(loops: Sequence[str], inside: str) -> str:
    heads = (f"scf.for %{name} = %zero to %size_{name} step %one {{" for name in loops)
    return "\n".join([*heads, inside, "}" * len(loops)])


def _place(operand: str, loops: Sequence[str]) -> str:
    """Defines `%a_at` for `a`."""
    lines, so_far = [], f"%{operand}_start"
    for name in loops:
        term = f"%{operand}_by_{name}"
        total = f"%{operand}_at" if name == loops[-1] else f"%{operand}_up_to_{name}"
        lines.append(f"{term} = arith.muli %{name}, %{operand}_{name} : index")
        lines.append(f"{total} = arith.addi {so_far}, {term} : index")
        so_far = total
    return "\n".join(lines)
