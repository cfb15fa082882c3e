"""The solver's idea of each op, against running it and against Python's own arithmetic."""

import itertools
import math
import random
from fractions import Fraction
from typing import NamedTuple

import ml_dtypes
import numpy as np
import pytest

from costlab.mlir import ir
from costlab.proof import scalars
from costlab.proof.graph import Graph, Scope
from costlab.proof.literals import float_bits, number_of, parse_elements
from costlab.proof.obstacles import Deadline
from costlab.proof.smt.encoding import Encoding
from costlab.proof.smt.solver import Solver
from costlab.proof.syntax import Symbols

pytestmark = pytest.mark.usefixtures("context")

DTYPES = {"f16": np.float16, "bf16": ml_dtypes.bfloat16, "f32": np.float32, "f64": np.float64}
ROWS = 120


class Case(NamedTuple):
    """An op on `%a`, `%b` and `%c`, whose `%r` has this type."""

    text: str
    type: str


def bits_in(type):
    return 64 if type == "index" else int(type.lstrip("bfi"))


def signed(bits, type):
    return bits - (bits >> (bits_in(type) - 1) << bits_in(type))


def as_float(bits, type):
    with np.errstate(invalid="ignore"):
        return float(np.array(bits, f"u{bits_in(type) // 8}").view(DTYPES[type]))


def edge_values(type):
    size = bits_in(type)
    if type not in DTYPES:
        top = 1 << (size - 1)
        return sorted({n % (1 << size) for n in (0, 1, 2, 7, -1, -7, size - 1, size, top - 1, top)})
    info = ml_dtypes.finfo(DTYPES[type])
    numbers = [0, 0.5, 1, 1.5, 2.5, 127.5, 128, 129, 255.5, 256, 1 + float(info.eps), math.inf]
    numbers += [math.nan, info.max, info.smallest_normal, info.smallest_subnormal]
    positive = np.array(numbers, DTYPES[type]).view(f"u{size // 8}").tolist()
    return positive + [bits | 1 << (size - 1) for bits in positive]


def rows_of(type):
    """Each edge value, pairs of them, and some that are random throughout."""
    generator, edges = random.Random(0), edge_values(type)
    flip = 1 << (bits_in(type) - 1)
    pairs = list(itertools.product(edges, repeat=2))
    if len(pairs) > ROWS:
        pairs = [*((a, a ^ flip) for a in edges), *generator.sample(pairs, ROWS - len(edges))]
    rows = [(a, b, generator.choice(edges)) for a, b in pairs]
    return rows + [tuple(generator.getrandbits(bits_in(type)) for _ in "abc") for _ in range(20)]


def modelled(case, type, rows):
    """For each row the result's bits, "poison" or "undefined"."""
    text = f"func.func @f(%a: {type}, %b: {type}, %c: {type}) {{\n{case.text}\nreturn }}"
    module = ir.Module.parse(text)
    block = Symbols(module)["f"].body
    op, graph = block.ops[0], Graph()
    assert scalars.is_modelled(op), case
    for row in rows:
        inputs = dict(zip(block.arguments, row, strict=True))
        operands = [graph.constant(inputs[each], each.type.element) for each in op.operands]
        result = scalars.results(graph, op, operands, Scope(0, 0))[-1]
        encoding = Encoding(smt := Solver())
        encoded = encoding[graph.node("arith.bitcast", f"i{bits_in(case.type)}", result)]
        is_defined = smt.all_of(map(encoding.holds, scalars.requirements(graph, op, operands)))
        assert smt.is_satisfiable(Deadline(60))
        if not smt.value(smt.from_bool(is_defined)):
            yield "undefined"
        else:
            yield "poison" if smt.value(smt.from_bool(encoded.poison)) else smt.value(encoded.bits)


def executed(lab, folder, cases, type, inputs):
    """The bits that each case gives for each of its rows."""
    memref = f"memref<{inputs.shape[0]}x{inputs.shape[1]}xi64>"
    given = f"memref<{inputs.shape[0]}x{inputs.shape[1]}x3xi64>"

    def cast(name, source, old, new):
        if old == new:
            return f"{name} = arith.bitcast {source} : {old} to {new}"
        op = "bitcast" if DTYPES.keys() & {old, new} else "trunci" if old == "i64" else "extui"
        op = "index_cast" if "index" in (old, new) else op
        return f"{name} = arith.{op} {source} : {old} to {new}"

    loops = []
    for number, case in enumerate(cases):
        lines = []
        for column, name in enumerate("abc"):
            lines += [
                f"%{name}0 = affine.load %in[{number}, %i, {column}] : {given}",
                cast(f"%{name}1", f"%{name}0", "i64", f"i{bits_in(type)}"),
                cast(f"%{name}", f"%{name}1", f"i{bits_in(type)}", type),
            ]
        lines += [
            case.text,
            cast("%r1", "%r", case.type, f"i{bits_in(case.type)}"),
            cast("%r0", "%r1", f"i{bits_in(case.type)}", "i64"),
            f"affine.store %r0, %out[{number}, %i] : {memref}",
        ]
        loops += [f"affine.for %i = 0 to {inputs.shape[1]} {{", *lines, "}"]
    body = "\n".join(loops)
    text = f"func.func @f(%in: {given}) -> {memref} {{\n%out = memref.alloc() : {memref}\n{body}\nreturn %out : {memref} }}"
    [outputs] = lab.results(text, folder, inputs.view(np.int64))
    return outputs.view(np.uint64).tolist()


def integer_cases(type):
    binary = "addi subi muli andi ori xori shli shrsi shrui maxsi maxui minsi minui divsi divui remsi remui ceildivsi ceildivui floordivsi"
    yield from (Case(f"%r = arith.{op} %a, %b : {type}", type) for op in binary.split())
    for predicate in ("eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"):
        yield Case(f"%r = arith.cmpi {predicate}, %a, %b : {type}", "i1")
    for op in ("absi", "ctlz", "cttz", "ctpop"):
        yield Case(f"%r = math.{op} %a : {type}", type)
    yield Case(f"%low, %r = arith.addui_extended %a, %b : {type}, i1", "i1")
    yield Case(f"%low, %r = arith.mulsi_extended %a, %b : {type}", type)
    yield Case(f"%low, %r = arith.mului_extended %a, %b : {type}", type)
    casts = [("extsi", "i64"), ("extui", "i64")] if type != "i64" else [("trunci", "i8")]
    casts += [("index_cast", "index"), ("index_castui", "index")]
    casts += [(op, to) for op in ("sitofp", "uitofp") for to in ("f16", "f32", "f64")]
    casts += [("sitofp", "bf16")] if bits_in(type) < 24 else []
    yield from (Case(f"%r = arith.{op} %a : {type} to {to}", to) for op, to in casts)


def index_cases(_):
    binary = "add sub mul and or xor shl shrs shru maxs maxu mins minu divs divu rems remu ceildivu"
    yield from (Case(f"%r = index.{op} %a, %b", "index") for op in binary.split())
    yield from (Case(f"%r = index.cmp {p}(%a, %b)", "i1") for p in ("ne", "slt", "uge"))
    yield Case("%r = index.casts %a : index to i8", "i8")
    for result in ("-d0 + s0", "d0 mod 3", "d0 floordiv 4 - s0", "(d0 mod 9 - 4) ceildiv 3"):
        yield Case(f"%r = affine.apply affine_map<(d0)[s0] -> ({result})>(%a)[%b]", "index")
    for op in ("min", "max"):
        yield Case(f"%r = affine.{op} affine_map<(d0)[s0] -> (d0, s0, 5)>(%a)[%b]", "index")


def float_cases(type):
    for op in ("addf", "subf", "mulf", "divf", "maximumf", "minimumf", "maxnumf", "minnumf"):
        yield Case(f"%r = arith.{op} %a, %b : {type}", type)
    for op in ("absf", "sqrt", "ceil", "floor", "round", "roundeven", "trunc"):
        yield Case(f"%r = math.{op} %a : {type}", type)
    yield Case(f"%r = arith.negf %a : {type}", type)
    yield Case(f"%r = math.copysign %a, %b : {type}", type)
    if bits_in(type) > 16:
        yield Case(f"%r = math.fma %a, %b, %c : {type}", type)
    predicates = "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true"
    for predicate in predicates.split() if type == "f32" else ("olt", "ueq"):
        yield Case(f"%r = arith.cmpf {predicate}, %a, %b : {type}", "i1")
    for op, to in itertools.product(("fptosi", "fptoui"), ("i8", "i64")):
        yield Case(f"%r = arith.{op} %a : {type} to {to}", to)
    for to in DTYPES:
        if bits_in(to) != bits_in(type) and (type, to) != ("f64", "bf16"):
            op = "extf" if bits_in(to) > bits_in(type) else "truncf"
            yield Case(f"%r = arith.{op} %a : {type} to {to}", to)


def may_be_flushed(case, type, row, expected):
    """Some CPUs flush denormals when they round to bf16, so NumPy is the reference for those."""
    if "bf16" not in case.text:
        return False
    numbers = [as_float(bits, type) for bits in row[:2]] if type == "bf16" else []
    numbers += [as_float(expected, "bf16")] if case.type == "bf16" else []
    return any(0 < abs(number) <= 2**-126 for number in numbers)


def agree(case, expected, actual):
    if expected in ("poison", "undefined") or expected == actual:
        return True
    if case.type not in DTYPES or any(op in case.text for op in ("negf", "absf", "copysign")):
        return False
    one, other = as_float(expected, case.type), as_float(actual, case.type)
    return (math.isnan(one) and math.isnan(other)) or ("numf" in case.text and one == other)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("type", "make"),
    [
        *((type, integer_cases) for type in ("i1", "i8", "i64")),
        ("index", index_cases),
        *((type, float_cases) for type in DTYPES),
    ],
)
def test_each_op_gives_what_running_it_gives(lab, tmp_path, type, make):
    cases, rows = list(make(type)), rows_of(type)
    expected = [list(modelled(case, type, rows)) for case in cases]
    inputs = np.array([rows] * len(cases), np.uint64)
    inputs[np.array([[each == "undefined" for each in row] for row in expected])] = (0, 1, 0)
    actual = executed(lab, tmp_path, cases, type, inputs)
    wrong = [
        (case.text, row, *results)
        for case, *columns in zip(cases, expected, actual, strict=True)
        for row, *results in zip(rows, *columns, strict=True)
        if not agree(case, *results) and not may_be_flushed(case, type, row, results[0])
    ]
    assert wrong == []


@pytest.mark.parametrize(
    ("op", "reference"),
    [("addf", np.add), ("subf", np.subtract), ("mulf", np.multiply), ("divf", np.divide)],
)
def test_bf16_arithmetic_is_numpys(op, reference):
    rows = rows_of("bf16")
    a, b, _ = np.array(rows, np.uint16).view(ml_dtypes.bfloat16).T
    with np.errstate(all="ignore"):
        expected = reference(a, b).astype(float).tolist()
    results = modelled(Case(f"%r = arith.{op} %a, %b : bf16", "bf16"), "bf16", rows)
    assert [repr(as_float(bits, "bf16")) for bits in results] == list(map(repr, expected))


@pytest.mark.parametrize("type", DTYPES)
def test_a_float_is_classified_as_python_does(type):
    smallest = float(ml_dtypes.finfo(DTYPES[type]).smallest_normal)
    references = {
        "isnan": math.isnan,
        "isinf": math.isinf,
        "isfinite": math.isfinite,
        "isnormal": lambda number: smallest <= abs(number) < math.inf,
    }
    rows = [(bits, 0, 0) for bits in edge_values(type)]
    for op, reference in references.items():
        results = modelled(Case(f"%r = math.{op} %a : {type}", "i1"), type, rows)
        assert list(results) == [reference(as_float(bits, type)) for bits, _, _ in rows]


def fits(number, type="i8", is_signed=True):
    size = bits_in(type)
    return -(1 << size - 1) <= number < 1 << size - 1 if is_signed else 0 <= number < 1 << size


# Each takes the operands as signed, and then as unsigned.
WELL_DEFINED = {
    "addi %a, %b overflow<nsw>": lambda a, b, u, v: fits(a + b),
    "addi %a, %b overflow<nuw>": lambda a, b, u, v: u + v < 256,
    "subi %a, %b overflow<nsw, nuw>": lambda a, b, u, v: fits(a - b) and u >= v,
    "muli %a, %b overflow<nsw>": lambda a, b, u, v: fits(a * b),
    "muli %a, %b overflow<nuw>": lambda a, b, u, v: u * v < 256,
    "shli %a, %b": lambda a, b, u, v: v < 8,
    "shli %a, %b overflow<nsw>": lambda a, b, u, v: v < 8 and fits(a << v),
    "shli %a, %b overflow<nuw>": lambda a, b, u, v: v < 8 and u << v < 256,
    "shrsi %a, %b exact": lambda a, b, u, v: v < 8 and u % (1 << v) == 0,
    "shrui %a, %b exact": lambda a, b, u, v: v < 8 and u % (1 << v) == 0,
    "divui %a, %b exact": lambda a, b, u, v: v != 0 and u % v == 0,
    "divsi %a, %b exact": lambda a, b, u, v: b != 0 and a % b == 0 and fits(a // b),
    "remsi %a, %b": lambda a, b, u, v: b != 0 and fits(a // b),
    "floordivsi %a, %b": lambda a, b, u, v: b != 0 and fits(a // b),
    "ceildivui %a, %b": lambda a, b, u, v: v != 0,
    "trunci %a overflow<nsw> : i8 to i3": lambda a, b, u, v: fits(a, "i3"),
    "trunci %a overflow<nuw> : i8 to i3": lambda a, b, u, v: u < 8,
    "extui %a nneg : i8 to i16": lambda a, b, u, v: a >= 0,
    "uitofp %a nneg : i8 to f32": lambda a, b, u, v: a >= 0,
    "index_castui %a nneg : i8 to index": lambda a, b, u, v: a >= 0,
}


@pytest.mark.parametrize("op", WELL_DEFINED)
def test_an_integer_op_is_poison_or_undefined_exactly_where_it_should_be(op):
    text = op if ":" in op else f"{op} : i8"
    case, rows = Case(f"%r = arith.{text}", text.split()[-1]), rows_of("i8")
    for (u, v, _), result in zip(rows, modelled(case, "i8", rows), strict=True):
        is_defined = WELL_DEFINED[op](signed(u, "i8"), signed(v, "i8"), u, v)
        assert isinstance(result, int) == is_defined, (u, v)


@pytest.mark.parametrize("type", DTYPES)
@pytest.mark.parametrize("to", ["i1", "i8", "i16", "i64"])
@pytest.mark.parametrize("op", ["fptosi", "fptoui"])
def test_a_conversion_is_poison_exactly_where_the_number_does_not_fit(op, type, to):
    rows = [(bits, 0, 0) for bits in edge_values(type)]
    results = modelled(Case(f"%r = arith.{op} %a : {type} to {to}", to), type, rows)
    for (bits, _, _), result in zip(rows, results, strict=True):
        number = as_float(bits, type)
        is_defined = math.isfinite(number) and fits(int(number), to, op == "fptosi")
        assert result == (int(number) % (1 << bits_in(to)) if is_defined else "poison"), number


@pytest.mark.parametrize("type", DTYPES)
def test_a_printed_constant_reads_back_as_its_bits(type):
    generator = random.Random(0)
    for bits in edge_values(type) + [generator.getrandbits(bits_in(type)) for _ in range(500)]:
        printed = str(ir.Attribute.parse(f"0x{bits:X} : {type}"))
        assert parse_elements(printed, type) == [bits], printed
        assert repr(number_of(bits, type)) == repr(as_float(bits, type))


def test_a_decimal_is_rounded_once():
    just_above_a_tie = 1 + Fraction(1, 2**24) + Fraction(1, 2**80)
    assert float_bits(just_above_a_tie, "f32") == 0x3F800001
