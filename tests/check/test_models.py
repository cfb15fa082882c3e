"""Faults in deep networks with seeded weights, and the time that judging them may take."""

import numpy as np
import pytest

from costlab.check.allowance import Allowance
from costlab.check.differential import Differential
from costlab.check.reference import Reference
from costlab.check.search import Search
from costlab.check.subject import Subject
from costlab.frontend.text.reader import read_text
from costlab.model.case import Arguments, Case
from costlab.native.call import Limits
from costlab.pipeline.spec.named import PLAIN
from costlab.support.notes import collect_notes
from costlab.tasks import cost
from costlab.tasks.load import load

pytestmark = pytest.mark.slow

X, W, B = "tensor<?x16xf32>", "tensor<16x16xf32>", "tensor<16xf32>"
RELU = "%y = arith.maximumf %s, %zero : f32"
THIRD = "%k = arith.constant 3.0 : f32 %y = arith.divf %s, %k : f32"
FAULT = " %k = arith.constant 1.00002 : f32 %y = arith.mulf %p, %k : f32"
INPUTS = ["4x16xf32"]


def scaled(factor):
    return f"%k = arith.constant {factor} : f32 %y = arith.mulf %s, %k : f32"


def network(*activations, first_weight="0.weight"):
    layers = (
        f"""%w{n} = arith.constant dense_resource<l{f"{n}.weight" if n else first_weight}> : {W}
        %b{n} = arith.constant dense_resource<l{n}.bias> : {B}
        %f{n} = linalg.broadcast ins(%b{n} : {B}) outs(%x{n} : {X}) dimensions = [0]
        %m{n} = linalg.matmul ins(%x{n}, %w{n} : {X}, {W}) outs(%f{n} : {X}) -> {X}
        %x{n + 1} = linalg.map ins(%m{n} : {X}) outs(%m{n} : {X}) (%s: f32, %o: f32) {{
          {activation}
          linalg.yield %y : f32
        }}"""
        for n, activation in enumerate(activations)
    )
    return f"""func.func @f(%x0: {X}) -> {X} {{
      %zero = arith.constant 0.0 : f32
      {" ".join(layers)}
      return %x{len(activations)} : {X}
    }}"""


def test_seeded_weights_carry_the_signal_through_many_layers(lab, tmp_path):
    x = np.random.default_rng(0).uniform(-1, 1, (2, 16)).astype(np.float32)
    [(one, other)] = lab.results(network(*[RELU] * 16), tmp_path, x, compile="kernels")
    assert np.abs(one - other).max() > 0.01 * np.abs(one).max()


def test_a_slight_fault_is_told_from_rounding_with_noise_on_whole_sums(lab):
    sides = (network(first, RELU, RELU) for first in (THIRD, scaled(0.33333334), scaled(0.3334)))
    rows = lab.rows(*sides, inputs=INPUTS, compile="kernels")
    assert [row.outputs for row in rows] == ["close", "differ"]


def test_the_leeway_for_later_layers_does_not_cover_a_fault_in_the_first(lab):
    later = scaled("1.0e-3"), "%y = math.tanh %s : f32"
    sides = (network(first, *later) for first in (RELU, RELU.replace("%y", "%p") + FAULT))
    assert lab.row(*sides, inputs=INPUTS, compile="kernels").outputs == "differ"


def test_a_fault_that_no_output_shows_is_not_equal(lab):
    layers = ("%y = math.tanh %s : f32", scaled("1.0e-20"), RELU)
    row = lab.row(network(*layers), network(*layers, first_weight="1.weight"), inputs=INPUTS)
    assert row.outputs == "unchecked"
    assert any("other inputs give the same outputs" in note for note in row.notes)


def test_a_faint_signal_is_noted(lab):
    text = network(RELU, scaled("1.0e-5"), RELU)
    row = lab.row(text, text.replace("maximumf %s, %zero", "maximumf %zero, %s"), inputs=INPUTS)
    assert row.outputs == "equal"
    assert any("may be lost in rounding" in note for note in row.notes)


def test_a_difference_that_there_is_no_time_for_is_unchecked(context):
    texts = (network(each).replace("?", "4") for each in (THIRD, scaled(0.3334)))
    programs = [load(next(read_text(text)), [])[0][0] for text in texts]
    arguments = Arguments((None,))
    [costed] = cost.cost(Case(programs[0], (programs[1],), PLAIN, arguments), derive=False)
    before, after = map(Subject, programs, (costed.before, costed.after), (0, 0))
    reference = Reference(before.checked, arguments, 0, Limits(2**30), is_shared=False)
    differential = Differential(reference, after.checked, False, Allowance(0))
    Search(differential, may_be_empty=True).run()
    with collect_notes() as notes:
        assert differential.conclude() == "unchecked"
    assert "no time to tell" in notes[-1].text


def test_elided_constants_are_said_to_be_alike(lab):
    text = network(RELU).replace("l0.weight", "__elided__")
    assert any("hides a mix-up" in note for note in lab.row(text, inputs=INPUTS).notes)
