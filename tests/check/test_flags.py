"""A flag excuses only the inputs that break its promise, and poison in "before" allows anything."""

import pytest
from programs import elementwise, scalar

pytestmark = pytest.mark.slow

SAME = "%t = arith.constant true %r = arith.select %t, %a, %a : TYPE"
GROWS = "%k = arith.constant 1 : TYPE %x = arith.addi %a, %k {} : TYPE %p = arith.cmpi sgt, %x, %a : TYPE %r = arith.extui %p : i1 to TYPE".format
ONE = "%r = arith.constant 1 : TYPE"

# name: element, before, after, whether it is wrong
PAIRS = {
    "poison passes through a comparison": ("i32", GROWS("overflow<nsw>"), ONE, False),
    "but not under the other flag": ("i32", GROWS("overflow<nuw>"), ONE, True),
    "a new flag makes poison": ("i32", GROWS(""), GROWS("overflow<nsw>"), True),
    "a dropped flag does not": ("i32", GROWS("overflow<nsw>"), GROWS(""), False),
    "a new nnan": ("f32", "%r = arith.addf %a, %a : TYPE", "%r = arith.addf %a, %a fastmath<nnan> : TYPE", True),
    "a new nsz": ("f32", "%r = arith.negf %a : TYPE", "%r = arith.negf %a fastmath<nsz> : TYPE", True),
    "x - x under nnan and ninf": ("f32", "%r = arith.subf %a, %a fastmath<nnan,ninf> : TYPE", "%r = arith.constant 0.0 : TYPE", False),
    "nsz excuses no other zero": ("f32", "%z = arith.constant 0.0 : TYPE %k = arith.constant 5.0 : TYPE %x = arith.addf %a, %z fastmath<nsz> : TYPE %r = arith.mulf %x, %k : TYPE",
        "%z = arith.constant 0.0 : TYPE %k = arith.constant 5.0 : TYPE %p = arith.cmpf oeq, %a, %z : TYPE %x = arith.mulf %a, %k : TYPE %r = arith.select %p, %k, %x : TYPE", True),
    "a select hides the poison of its other arm": ("i8",
        "%k = arith.constant 8 : TYPE %p = arith.cmpi ult, %a, %k : TYPE %x = arith.shli %k, %a : TYPE %r = arith.select %p, %x, %k : TYPE",
        "%k = arith.constant 8 : TYPE %r = arith.shli %k, %a : TYPE", True),
    "ub.poison may become anything": ("i32", "%z = arith.constant 0 : TYPE %u = ub.poison : TYPE %p = arith.cmpi slt, %a, %z : TYPE %r = arith.select %p, %u, %a : TYPE", SAME, False),
    "nneg": ("i16", "%w = arith.extui %a nneg : TYPE to i32 %k = arith.constant 16 : i32 %x = arith.shrui %w, %k : i32 %r = arith.trunci %x : i32 to TYPE",
        "%k = arith.constant 15 : TYPE %r = arith.shrsi %a, %k : TYPE", False),
}  # fmt: skip


@pytest.mark.parametrize("solver_time", [0, 1])
@pytest.mark.parametrize("wrap", [elementwise, scalar])
@pytest.mark.parametrize("name", PAIRS)
def test_pairs(lab, name, wrap, solver_time):
    element, before, after, is_wrong = PAIRS[name]
    row = lab.row(wrap(element, before), wrap(element, after), solver_time=solver_time)
    assert row.outputs != "unchecked", row.notes
    assert (row.verdict == "wrong") == is_wrong, row.difference
    assert row.proof == (None if not solver_time else "refuted" if is_wrong else "proved")


def test_poison_stays_poison_in_memory(lab):
    t = "tensor<64xi32>"
    before = f"""func.func @f(%a: {t}) -> tensor<64xi1> {{
      %k = arith.constant dense<1> : {t}
      %x = arith.addi %a, %k overflow<nsw> : {t}
      %p = arith.cmpi sgt, %x, %a : {t}
      return %p : tensor<64xi1>
    }}"""
    after = f"func.func @f(%a: {t}) -> tensor<64xi1> {{ %p = arith.constant dense<true> : tensor<64xi1> return %p : tensor<64xi1> }}"
    assert lab.row(before, after).outputs == "equal"
    assert lab.row(before.replace("overflow<nsw>", ""), after).verdict == "wrong"
