"""IREE as a back end: its costs, the check of its outputs, and what it refuses."""

import csv
import io
import json

import numpy as np
import pytest

pytest.importorskip("iree.compiler")

from costlab.backends.agreement import Witness
from costlab.backends.iree.backend import Iree
from costlab.backends.iree.call import Loaded, new_device
from costlab.backends.iree.check import Side, check_pair
from costlab.frontend.text.reader import read_text
from costlab.model.case import InputSpec
from costlab.model.stages import Checked, PerCall
from costlab.native.call import Executable
from costlab.native.compile import checked_build
from costlab.pipeline.spec.named import PLAIN
from costlab.runtime.inputs import Inputs
from costlab.support.errors import Failure
from costlab.support.notes import collect_notes
from costlab.tasks import stages
from costlab.tasks.load import load

pytestmark = pytest.mark.slow

T = "tensor<64xf32>"


def scaled(factor):
    return f"""func.func @f(%x: {T}) -> {T} {{
      %c = arith.constant dense<{factor}> : {T}
      %r = arith.mulf %x, %c : {T}
      return %r : {T}
    }}"""


def fills(name, body):
    whole, part = "tensor<66x66xf32>", "tensor<64x66xf32>"
    text = f"""func.func @{name}() -> (PART, PART) {{
      %zero = arith.constant 0.0 : f32
      %e = tensor.empty() : WHOLE
      {body}
      return %a, %b : PART, PART
    }}"""
    text = text.replace("SLICE", "[64, 66] [1, 1] : WHOLE to PART")
    return text.replace("WHOLE", whole).replace("PART", part)


ONE_FILL = fills(
    "one",
    """%f = linalg.fill ins(%zero : f32) outs(%e : WHOLE) -> WHOLE
    %a = tensor.extract_slice %f[0, 0] SLICE
    %b = tensor.extract_slice %f[2, 0] SLICE""",
)
TWO_FILLS = fills(
    "two",
    """%x = tensor.extract_slice %e[0, 0] SLICE
    %y = tensor.extract_slice %e[2, 0] SLICE
    %a = linalg.fill ins(%zero : f32) outs(%x : PART) -> PART
    %b = linalg.fill ins(%zero : f32) outs(%y : PART) -> PART""",
)


def test_a_pair_that_is_worse_natively_is_the_same_on_iree(cli, write, tmp_path):
    saved = tmp_path / "saved.json"
    both = ("--backend=native", "--backend=iree", "--no-time")
    report = cli("compare", write(ONE_FILL + TWO_FILLS), *both, "--save", saved).stdout
    assert "worse natively, same on IREE" in " ".join(report.split())
    assert "Where the back ends differ" in report
    native, iree = json.loads(saved.read_text())["results"]
    assert (iree["backend"], iree["outputs"], iree["ir"]["same_buffers"]) == ("iree", "equal", True)
    assert (native["after"]["dispatches"], iree["after"]["read_bytes"]) == (None, None)
    assert iree["after"]["peak_bytes"] == iree["after"]["alloc_bytes"]
    assert native["unknown_costs"] == iree["unknown_costs"] == []

    again = cli("rerun", saved, "--row=1", "--no-run", "--format=csv").stdout
    [line] = csv.DictReader(io.StringIO(again))
    assert (line["backend"], line["verdict"]) == ("iree", "same")


def test_dispatches_count_for_each_trip_and_vote(lab):
    def reversing(times):
        return f"""func.func @f(%x: {T}) -> {T} {{
          %c0 = arith.constant 0 : index
          %c1 = arith.constant 1 : index
          %n = arith.constant {times} : index
          %r = scf.for %i = %c0 to %n step %c1 iter_args(%t = %x) -> {T} {{
            %e = tensor.empty() : {T}
            %next = linalg.negf ins(%t : {T}) outs(%e : {T}) -> {T}
            scf.yield %next : {T}
          }}
          return %r : {T}
        }}"""

    row = lab.row(reversing(2), reversing(40), backend="iree", time=True, budget=0.05)
    assert (row.before.dispatches, row.after.dispatches) == (2, 40)
    assert row.after.alloc_bytes == 20 * row.before.alloc_bytes > row.after.peak_bytes > 0
    assert (row.outputs, row.verdict, row.after.arith_ops) == ("equal", "worse", None)
    assert row.time.ratio > 1 and row.time.placements == len(row.time.after.samples_ns)


def test_without_a_run_there_is_a_verdict_with_a_warning_and_a_command(cli, write):
    once = scaled("3.0")
    twice = once.replace("return %r", f"%s = arith.mulf %r, %x : {T}\nreturn %s")
    files = write(once, "once.mlir"), write(twice, "twice.mlir")
    report = cli("compare", *files, "--backend=iree", "--no-run", "--format=markdown").stdout
    assert report.startswith("**Same") and "arithmetic ops rise from 64 to 128" in report
    assert "costlab compare before.mlir after.mlir --backend iree --no-run\n" in report


def test_weights_that_it_packs_when_it_loads_are_constants_too(context):
    square = "tensor<20x20xf32>"
    weights = np.arange(400, dtype=np.float32)
    text = f"""func.func @f(%x: {square}) -> {square} {{
      %w = arith.constant dense<"0x{weights.tobytes().hex()}"> : {square}
      %r = linalg.matmul ins(%x, %w : {square}, {square}) outs(%x : {square}) -> {square}
      return %r : {square}
    }}"""
    [program], _ = load(next(read_text(text)), [])
    module, device = Iree().compile(program), new_device(1)

    def live():
        figures = device.allocator.statistics
        return sum(
            figures[f"{memory}_bytes_allocated"] - figures[f"{memory}_bytes_freed"]
            for memory in ("host", "device")
        )

    before = live()
    _loaded = Loaded(module, device)
    assert module.costs.const_bytes == weights.nbytes + live() - before


def test_values_of_each_kind_pass_in_and_out(lab, tmp_path):
    text = """func.func @main(%a: tensor<?x3xf64>, %m: tensor<?x3xi1>, %i: index, %s: f32, %k: i8)
        -> (tensor<?x3xf64>, tensor<?x3xi1>, f64, f32, i8) {
      %n = arith.negf %a : tensor<?x3xf64>
      %r = arith.select %m, %a, %n : tensor<?x3xi1>, tensor<?x3xf64>
      %less = arith.cmpf olt, %r, %a : tensor<?x3xf64>
      %x = tensor.extract %r[%i, %i] : tensor<?x3xf64>
      %t = arith.addf %s, %s : f32
      %l = arith.addi %k, %k : i8
      return %r, %less, %x, %t, %l : tensor<?x3xf64>, tensor<?x3xi1>, f64, f32, i8
    }"""
    rng = np.random.default_rng(0)
    a, mask = rng.normal(size=(5, 3)), rng.random((5, 3)) < 0.5
    scalars = np.int64(2), np.float32(0.3), np.int8(-5)
    found = lab.results(text, tmp_path, a, mask, *scalars, backend="iree", threads=2)
    chosen = np.where(mask, a, -a)
    for each, expected in zip(
        found, [chosen, chosen < a, chosen[2, 2], 2 * scalars[1], -10], strict=True
    ):
        np.testing.assert_array_equal(each, expected)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("func.func @f(%a: memref<4xf32>) { return }", "memref<4xf32>"),
        ("func.func @f(%a: i32) -> i32 { vector.print %a : i32\n return %a : i32 }", "prints"),
        (
            f"""func.func @f(%a: {T}) -> {T} {{
              %b = bufferization.alloc_tensor() copy(%a) : {T}
              return %b : {T}
            }}""",
            "'bufferization.alloc_tensor' that was explicitly marked illegal",
        ),
    ],
    ids=["memref", "print", "illegal"],
)
def test_what_it_cannot_take_is_unsupported_beside_a_native_row(lab, text, why):
    native, iree = lab.rows(text, backend=["native", "iree"], run=False)
    assert (native.status, iree.status, iree.backend) == ("measured", "unsupported", "iree")
    assert why in iree.notes[0] and "<stdin>" not in iree.notes[0]


def test_an_argument_that_iree_writes_into_is_put_back_before_each_call(context):
    text = f"""func.func @f(%part: tensor<8xf32>, %x: {T}) -> {T} {{
      %square = arith.mulf %part, %part : tensor<8xf32>
      %r = tensor.insert_slice %square into %x[8] [8] [1] : tensor<8xf32> into {T}
      return %r : {T}
    }}"""
    [program], _ = load(next(read_text(text)), [])
    inputs = Inputs([np.full(8, 3, np.float32), np.ones(64, np.float32)])
    sampler = Iree().sampler({0: Iree().compile(program)}, inputs)
    sampler.place_and_time([0])
    written = sampler._arguments.storages[1].view(np.float32)
    written[0] = 5  # As a call that did more might have left it.
    sampler._next_move = np.inf
    sampler.place_and_time([0])
    assert written.tolist() == [1] * 8 + [9] * 8 + [1] * 48


class TestTheCheck:
    """A module that was made from another program stands for a miscompilation."""

    NATIVE = Checked((InputSpec((64,), "f32"),), (), "", PerCall((), {}), outputs="equal")
    modules = {}  # noqa: RUF012 (each takes a second to compile)

    def side(self, compiled_as):
        [program], _ = load(next(read_text(scaled("3.0"))), [])
        if compiled_as not in self.modules:
            [other], _ = load(next(read_text(scaled(compiled_as))), [])
            self.modules[compiled_as] = Iree().compile(other)
        written = Executable(checked_build(stages.bufferize(program, PLAIN), 0))
        return Side(Iree(), self.modules[compiled_as], Witness(written, self.NATIVE, 0, 2**30))

    def test_bits_that_differ_on_iree_are_not_equal(self, context):
        checked = check_pair(self.side("3.0"), self.side("3.000001"), self.NATIVE)
        assert (checked.outputs, checked.difference.allowed) == ("close", True)

    def test_a_side_that_is_miscompiled_gives_no_figures(self, context):
        with pytest.raises(Failure, match='IREE changes what "after" computes'):
            check_pair(self.side("3.0"), self.side("3.01"), self.NATIVE)

    def test_sides_that_are_miscompiled_alike_are_not_equal(self, context):
        with collect_notes() as notes:
            checked = check_pair(self.side("3.01"), self.side("3.01"), self.NATIVE)
        assert checked.outputs == "unchecked"
        assert [each.code for each in notes] == ["miscompiled"] * 2
