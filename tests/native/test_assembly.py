"""Machine instructions, against objdump; and scalable vectors, against NumPy."""

import re
import subprocess
from collections import Counter

import numpy as np
import pytest

from costlab.report.content.instructions import kind_of, net_changes

COPY = """func.func @f(%a: memref<8xf32>, %b: memref<8xf32>) {{
  %c0 = arith.constant 0 : index
  %v = vector.load %a[%c0] : memref<8xf32>, vector<8xf32>
  {}
  vector.store %w, %b[%c0] : memref<8xf32>, vector<8xf32>
  return
}}"""
DOUBLED = COPY.format("%w = arith.addf %v, %v : vector<8xf32>")
REVERSED = COPY.format(
    "%w = vector.shuffle %v, %v [7, 6, 5, 4, 3, 2, 1, 0] : vector<8xf32>, vector<8xf32>"
)


@pytest.mark.parametrize(
    ("kind", "mnemonics"),
    {
        "shuffles": "vpermps vshufps punpcklbw vinsertf128 vpextrd vbroadcastss vmovshdup valignd",
        "gathers and scatters": "vgatherdps vpscatterqd",
        "masks and selects": "kmovw vmaskmovps vblendvps cmovl vpmovd2m",
        "conversions": "vcvtdq2ps vpmovzxbd",
        "loads, stores and moves": "vmovups mov movss pop",
        "vector arithmetic": "vaddps vfmadd231pd vpaddd pxor",
        "scalar float arithmetic": "vaddss mulsd vucomiss",
        "branches and calls": "jne call ret",
        "integer, address and other": "lea add popcnt vzeroupper",
    }.items(),
)
def test_kinds(kind, mnemonics):
    assert set(map(kind_of, mnemonics.split())) == {kind}


@pytest.mark.slow
def test_the_report_and_the_dump_have_the_instructions(cli, write, tmp_path):
    files = write(DOUBLED, "a.mlir"), write(REVERSED, "b.mlir")
    saved = tmp_path / "r.json"
    report = cli("compare", *files, "--no-time", "--dump-ir", tmp_path, "--save", saved).stdout
    assert re.search(r"shuffles \+\d", report) and re.search(
        r"arithmetic -\d: v?addps .mm \d -> 0", report
    )
    assert re.search(r"addps .mm\d", (tmp_path / "f.before.4.s").read_text())


@pytest.mark.slow
def test_mnemonics_are_objdump_s(lab, tool, tmp_path, context):
    from costlab.frontend.text.reader import read_text
    from costlab.native.assembly import forms
    from costlab.native.compile import timed_build
    from costlab.pipeline.spec.named import NAMED
    from costlab.tasks import load, stages

    [program], _ = load.load(next(read_text(REVERSED, "a.mlir")), [])
    code = timed_build(stages.bufferize(program, NAMED["plain"]), 0).code
    (tmp_path / "a.o").write_bytes(code.object_file)
    command = [tool("objdump"), "-Mintel", "--no-show-raw-insn", "--disassemble=costlab_entry"]
    text = subprocess.check_output([*command, tmp_path / "a.o"], text=True)
    lines = re.findall(r"^ +\w+:\t(\w+)(.*)", text, re.M)
    widest = ((name, max(re.findall("[xyz]mm", rest), default="")) for name, rest in lines)
    assert forms(code) == Counter(widest)


@pytest.mark.slow
def test_scalable_vectors_have_twice_their_lanes(lab, tmp_path):
    x = np.arange(8, dtype=np.float32)
    lanes, upper, masked, patched = lab.results(
        """func.func @f(%x: vector<[4]xf32>) -> (index, vector<[2]xf32>, vector<[4]xf32>, vector<[4]xf32>) {
          %vscale = vector.vscale
          %upper = vector.scalable.extract %x[2] : vector<[2]xf32> from vector<[4]xf32>
          %all = vector.constant_mask [4] : vector<[4]xi1>
          %nine = arith.constant dense<9.0> : vector<[4]xf32>
          %masked = arith.select %all, %x, %nine : vector<[4]xi1>, vector<[4]xf32>
          %pair = arith.constant dense<[5.0, 6.0]> : vector<2xf32>
          %patched = vector.scalable.insert %pair, %x[2] : vector<2xf32> into vector<[4]xf32>
          return %vscale, %upper, %masked, %patched : index, vector<[2]xf32>, vector<[4]xf32>, vector<[4]xf32>
        }""",
        tmp_path,
        x,
    )
    assert (lanes, upper.tolist(), masked.tolist()) == (2, [4, 5, 6, 7], x.tolist())
    assert patched.tolist() == [0, 1, 5, 6, 4, 5, 6, 7]


@pytest.mark.slow
@pytest.mark.parametrize(("unit", "outputs"), [("1", "equal"), ("[1]", "differ")])
def test_a_scalable_unit_dimension_is_no_unit_dimension(lab, unit, outputs):
    old, new = f"vector<{unit}x4xf32>", f"vector<4x{unit}xf32>"
    before, after = (
        f"func.func @f(%v: {old}) -> {new} {{ %w = {op} : {old} to {new}\nreturn %w : {new} }}"
        for op in ("vector.transpose %v, [1, 0]", "vector.shape_cast %v")
    )
    row = lab.row(before, after)
    assert row.outputs == outputs
    assert any("vscale 2" in note for note in row.notes) == (unit == "[1]")


@pytest.mark.slow
def test_a_mask_that_is_full_only_at_the_fixed_vscale_is_not_full(lab):
    def negating(mask):
        return f"""func.func @f(%v: V) -> V {{
          %c8 = arith.constant 8 : index
          %mask = vector.{mask} : vector<[4]xi1>
          %n = arith.negf %v : V
          %r = arith.select %mask, %n, %v : vector<[4]xi1>, V
          return %r : V
        }}""".replace("V", "vector<[4]xf32>")

    row = lab.row(negating("create_mask %c8"), negating("constant_mask [4]"), solver_time=0)
    assert (row.verdict, row.difference.index) == ("wrong", (8,))
    assert row.difference.inputs.endswith("at vscale 4")


@pytest.mark.slow
def test_nothing_is_proved_of_all_vscales(lab):
    # 1, 2, 4 and 16 are powers of two, for which this is 0.
    text = """func.func @f() -> index {{
      %c1 = arith.constant 1 : index
      %n = vector.vscale
      %less = arith.subi %n, %c1 : index
      %r = {} : index
      return %r : index
    }}"""
    row = lab.row(text.format("arith.andi %n, %less"), text.format("arith.constant 0"))
    assert row.outputs == "equal" and row.proof != "proved"


@pytest.mark.slow
def test_a_change_of_width_shows(lab):
    narrow = DOUBLED.replace("vector<8xf32>", "vector<4xf32>")
    row = lab.row(narrow, DOUBLED, solver_time=0)
    if any(each.register == "ymm" for each in row.instructions):
        assert "vector arithmetic 1 replaced" in net_changes(row)[0]
    else:
        assert "vector arithmetic +1" in net_changes(row)[0]
