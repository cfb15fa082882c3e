"""Folds of scalar code that are known to be sound, and ones that are known not to be."""

import math
import re

import pytest

pytestmark = pytest.mark.slow

CONSTANTS = {"zero": "0", "one": "1", "two": "2", "ones": "-1", "minus_zero": "-0"}


def function(type, code):
    """`code` is ops between semicolons, and the last gives the result. Or it is just a value."""
    *ops, last = (op.strip() for op in code.split(";"))
    result = last if re.fullmatch(r"%\w+", last) else "%r"
    ops += [] if result == last else [f"%r = {last}"]
    ops = [op if " : " in op or op.endswith("}") else f"{op} : T" for op in ops]
    suffix = ".0" if "f" in type else ""
    used = (name for name in CONSTANTS if re.search(rf"%{name}\b", code))
    constants = [f"%{name} = arith.constant {CONSTANTS[name]}{suffix} : T" for name in used]
    body = "\n".join([*constants, *ops, f"return {result} : T"])
    return re.sub(r"\bT\b", type, f"func.func @f(%x: T, %y: T, %c: i1) -> T {{\n{body}\n}}")


GUARDED = "%n = arith.cmpi ne, %y, %zero; scf.if %n -> T { %q = arith.divui %x, %y : T\nscf.yield %q : T } else { scf.yield %zero : T }"
SPECULATED = "%n = arith.cmpi ne, %y, %zero; %q = arith.divui %x, %y; arith.select %n, %q, %zero"
ROUND_TRIP = "%f = arith.bitcast %x : i32 to f32; {} arith.bitcast %g : f32 to i32"
TIMES_ONE = "%k = arith.constant 1.0 : f32; %g = arith.mulf %f, %k : f32;"

# The second refines the first, and the first refines the second.
EQUIVALENT = [
    ("i32", "arith.addi %x, %x", "arith.shli %x, %one"),
    ("i32", "arith.subi %zero, %x", "%n = arith.xori %x, %ones; arith.addi %n, %one"),
    ("i32", "arith.divui %x, %two", "arith.shrui %x, %one"),
    ("i8", "arith.divsi %x, %two exact", "arith.shrsi %x, %one exact"),
    ("i64", "arith.maxsi %x, %y", "%g = arith.cmpi sgt, %x, %y; arith.select %g, %x, %y"),
    ("index", "affine.apply affine_map<(d0) -> (d0 mod 2)>(%x) {}", "arith.andi %x, %one"),
    ("f32", "arith.addf %x, %minus_zero", "%x"),
    ("f32", "arith.mulf %x, %y", "arith.mulf %y, %x"),
    ("f32", "arith.addf %x, %y fastmath<fast>", "arith.addf %x, %y fastmath<fast>"),
    ("f16", "arith.mulf %x, %two", "arith.addf %x, %x"),
    ("bf16", "arith.mulf %x, %one", "%x"),
    ("f64", "%n = arith.negf %x; arith.negf %n", "%x"),
    ("f32", "%n = arith.mulf %x, %one; math.erf %n", "math.erf %x"),
    ("f32", "%n = arith.mulf %x, %one; arith.maxnumf %n, %y", "arith.maxnumf %x, %y"),
    ("f32", "arith.maxnumf %x, %y", "arith.maxnumf %y, %x"),
    ("f32", "%n = arith.mulf %x, %one; arith.mulf %n, %y fastmath<fast>", "arith.mulf %x, %y fastmath<fast>"),
    ("f16", "%w = arith.extf %x : f16 to f32; arith.truncf %w : f32 to f16", "%x"),
    ("i32", ROUND_TRIP.format("%n = arith.negf %f : f32; %g = arith.negf %n : f32;"), "%x"),
]  # fmt: skip

# The second refines the first, but not the other way round.
ONE_WAY = [
    ("i32", "arith.addi %x, %y overflow<nsw>", "arith.addi %x, %y"),
    ("i32", "%s = arith.addi %x, %y; arith.subi %s, %y", "%x"),
    ("i8", "%m = arith.muli %x, %two overflow<nsw>; arith.divsi %m, %two", "%x"),
    ("i8", "%s = arith.shli %x, %y overflow<nuw>; arith.shrui %s, %y", "%x"),
    ("i8", "arith.divsi %x, %two exact", "arith.shrsi %x, %one"),
    ("i8", "arith.divui %x, %x", "%one"),
    ("i8", "arith.divsi %x, %ones", "arith.subi %zero, %x"),
    ("i8", "%unused = arith.remui %x, %y; %x", "%x"),
    ("i8", SPECULATED, GUARDED),
    ("i8", "scf.if %c -> T { scf.yield %x : T } else { scf.yield %y : T }", "arith.select %c, %x, %y"),
    ("i1", "arith.andi %c, %x", "arith.select %c, %x, %zero"),
    ("i32", "%t = arith.trunci %x overflow<nsw> : i32 to i8; arith.extsi %t : i8 to i32", "%x"),
    ("i32", "%t = arith.trunci %x : i32 to i8; arith.extui %t nneg : i8 to i32", "%t = arith.trunci %x : i32 to i8; arith.extsi %t : i8 to i32"),
    ("i32", "%f = arith.uitofp %x nneg : i32 to bf16; arith.fptoui %f : bf16 to i32", "%f = arith.uitofp %x : i32 to bf16; arith.fptoui %f : bf16 to i32"),
    ("i32", "ub.poison", "%x"),
    ("i32", "%p = ub.poison; arith.select %c, %x, %p", "%x"),
    ("i32", '%e = arith.cmpi eq, %x, %y; cf.assert %e, "same" {}; %x', "%y"),
    ("f32", "arith.addf %x, %zero fastmath<nsz>", "%x"),
    ("f32", "arith.subf %x, %x fastmath<nnan>", "%zero"),
    ("f16", "arith.mulf %x, %zero fastmath<nnan,nsz>", "%zero"),
    ("f32", "arith.addf %x, %y fastmath<ninf>", "arith.addf %x, %y"),
    ("f32", "arith.addf %x, %y fastmath<nsz>", "arith.addf %x, %y"),
    ("f32", "arith.addf %x, %y fastmath<reassoc>", "arith.addf %x, %y"),
    ("f32", "math.exp %x fastmath<afn>", "math.exp %x"),
    ("f16", "arith.divf %one, %x fastmath<nsz>", "%p = arith.addf %x, %zero; arith.divf %one, %p"),
    ("f32", "arith.maxnumf %x, %y fastmath<nnan>", "arith.maximumf %x, %y"),
]  # fmt: skip

UNSOUND = [
    ("i32", "arith.divsi %x, %two", "arith.shrsi %x, %one"),
    ("i8", "%m = arith.muli %x, %two; arith.divsi %m, %two", "%x"),
    ("i8", "arith.addi %x, %y overflow<nuw>", "arith.addi %x, %y overflow<nsw>"),
    ("i32", "%f = arith.sitofp %x : i32 to f32; arith.fptosi %f : f32 to i32", "%x"),
    ("index", "%t = arith.index_cast %x : index to i32; arith.index_cast %t : i32 to index", "%x"),
    ("f32", "arith.addf %x, %zero", "%x"),
    ("f32", "arith.subf %x, %x", "%zero"),
    ("f32", "arith.mulf %x, %zero fastmath<nnan>", "%zero"),
    ("f32", "arith.mulf %x, %zero fastmath<nsz>", "%zero"),
    ("f32", "arith.maxnumf %x, %y", "arith.maximumf %x, %y"),
    ("f16", "%s = arith.subf %x, %y; arith.negf %s", "arith.subf %y, %x"),
    ("f16", "%m = arith.mulf %x, %y; arith.addf %m, %one", "math.fma %x, %y, %one"),
    ("f32", "%t = arith.truncf %x : f32 to bf16; arith.extf %t : bf16 to f32", "%x"),
    ("f32", "math.round %x", "math.roundeven %x"),
    ("f32", "math.sin %x", "math.cos %x"),
    ("f32", "%m = arith.mulf %x, %one; math.copysign %y, %m", "math.copysign %y, %x"),
    ("f32", "arith.addf %x, %y fastmath<contract>", "arith.addf %x, %y fastmath<reassoc>"),
    ("f32", "arith.addf %x, %y fastmath<fast>", "arith.addf %x, %x fastmath<fast>"),
    ("i32", ROUND_TRIP.format(TIMES_ONE), "%x"),
    # One op chooses once, while two may choose differently.
    ("f16", "%a = arith.negf %x fastmath<nsz>; arith.subf %a, %a", "%a = arith.negf %x fastmath<nsz>; %b = arith.negf %x fastmath<nsz>; arith.subf %a, %b"),
]  # fmt: skip


@pytest.mark.parametrize(("type", "one", "other"), EQUIVALENT)
def test_equivalent_code_is_proved_both_ways(attempt, type, one, other):
    assert attempt(function(type, one), function(type, other)).is_proved
    assert attempt(function(type, other), function(type, one)).is_proved


@pytest.mark.parametrize(("type", "before", "after"), ONE_WAY)
def test_a_refinement_is_proved_only_one_way(attempt, type, before, after):
    assert attempt(function(type, before), function(type, after)).is_proved
    backwards = attempt(function(type, after), function(type, before))
    assert not backwards.is_proved
    assert backwards.reason


@pytest.mark.parametrize(("type", "before", "after"), UNSOUND)
def test_an_unsound_fold_is_not_proved(attempt, type, before, after):
    result = attempt(function(type, before), function(type, after))
    assert not result.is_proved
    assert result.counterexamples


def test_a_counterexample_is_the_one_value_that_differs(attempt):
    result = attempt(function("f32", "arith.addf %x, %zero"), function("f32", "%x"))
    [number] = result.counterexamples[0].values[0].values()
    assert (number, math.copysign(1, number)) == (0, -1)


def test_a_counterexample_is_ordinary_and_differs_clearly_where_it_can(attempt):
    result = attempt(function("f32", "arith.addf %x, %y"), function("f32", "arith.subf %x, %y"))
    x, y = (result.counterexamples[0].values[position][None] for position in (0, 1))
    assert 1e-4 < abs(x) < 1e4
    assert not math.isclose(x + y, x - y, rel_tol=0.1)


@pytest.mark.parametrize(
    ("type", "before", "after", "reason"),
    [
        ("f32", "%n = arith.negf %x; %e = math.erf %n; arith.negf %e", "math.erf %x", "math.erf is not modelled"),
        ("i32", "math.ipowi %x, %one", "%x", "math.ipowi is not modelled"),
        ("f80", "arith.mulf %x, %one", "%x", "arith.mulf on f80 is not modelled"),
        ("f32", "%w = arith.extf %x : f32 to f64; arith.truncf %w downward : f64 to f32", "%x", "arith.truncf is not modelled"),
        ("i1", "arith.select %c, %x, %zero", "arith.andi %c, %x", "the two differ where an input of the changed code is poison"),
        ("f32", "arith.addf %x, %y", "arith.addf %x, %y fastmath<reassoc>", '"after" may round or choose a zero in ways that "before" may not'),
    ],
)  # fmt: skip
def test_the_reason_names_what_stood_in_the_way(attempt, type, before, after, reason):
    assert attempt(function(type, before), function(type, after)).reason == reason


def test_a_hard_question_runs_out_of_time(attempt):
    before = "%q = arith.divui %x, %y; %m = arith.muli %q, %y; %s = arith.remui %x, %y; %t = arith.addi %m, %s; arith.muli %t, %q"
    after = "%q = arith.divui %x, %y; arith.muli %x, %q"
    result = attempt(function("i64", before), function("i64", after), seconds=0.01)
    assert (result.is_proved, result.reason) == (False, "the solver ran out of time")
