"""Mutants are valid programs, and edits keep all sizes in step."""

import random
import subprocess
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest

from costlab.frontend.text.reader import read
from costlab.hunting.editor import Editor, Inapplicable
from costlab.hunting.mutations import WEIGHTS, mutate
from costlab.hunting.mutations.mutant import Mutant
from costlab.hunting.reductions import divide_sizes, edited, reductions
from costlab.hunting.sizes import Sizes
from costlab.hunting.uninitialised import blank_reads
from costlab.mlir import ir
from costlab.model import finding_kinds
from costlab.model.candidate import Candidate
from costlab.model.options import RewriteOptions
from costlab.pipeline.spec.select import choose
from costlab.results.records import Costs
from costlab.rewrite.spec.resolve import resolve_all
from costlab.support.shipped import BENCHMARKS
from costlab.tasks.hunt import screen, starts

pytestmark = pytest.mark.usefixtures("context")
PROGRAMS = Path(__file__).parent / "programs"
FLAGGED = Candidate(
    """func.func @f(%x: f32) -> f32 {
      %y = arith.addf %x, %x fastmath<fast> : f32
      return %y : f32
    }""",
    "f",
)


def smallest_starts(*paths, rewrites=None):
    return [family[0] for source in read(paths) for family in starts(rewrites, source, None, ())]


def start(name):
    return smallest_starts(BENCHMARKS / f"{name}.mlir")[0]


def signature(candidate):
    return str(Editor.of(candidate).function.attributes["function_type"].value)


@pytest.mark.parametrize("mutation", WEIGHTS, ids=lambda mutation: mutation.__name__)
def test_each_mutation_gives_new_valid_programs(mutation):
    names = ("fill_dynamic_slice", "fill_one_slice", "pad_twice", "producer_under_broadcast")
    parents = [FLAGGED, *smallest_starts(PROGRAMS), *(start(f"contexts/{n}") for n in names)]
    children = set()
    for seed in range(4):
        for parent in parents:
            with suppress(Inapplicable):
                mutation(mutant := Mutant(parent, random.Random(seed)))
                children.add(mutant.finish())
    assert children - set(parents)
    for child in children:
        assert not blank_reads(Editor.of(child).function)


@pytest.mark.slow
def test_mlir_opt_accepts_mutants_of_mutants(tool):
    programs, rng = smallest_starts(BENCHMARKS / "contexts", PROGRAMS), random.Random(0)
    for seed in range(400):
        programs += filter(None, [mutate(rng.choice(programs), str(seed))])
    assert len(set(programs)) > 380
    text = "// -----\n".join(program.text for program in programs)
    command = [tool("mlir-opt-22"), "--split-input-file"]
    assert subprocess.run(command, input=text, capture_output=True, text=True).stderr == ""


def test_a_seed_gives_one_mutant():
    parent = start("contexts/fill_one_slice")
    first, again = ([mutate(parent, str(seed)) for seed in range(60)] for _ in range(2))
    assert first == again
    assert len(set(first)) > 40


@pytest.mark.parametrize(
    ("name", "axis", "size", "expected"),
    [
        ("contexts/pad_twice", 0, 3, "(tensor<3x120xf32>) -> tensor<11x128xf32>"),
        (
            "contexts/transposed_lhs",
            1,
            5,
            "(tensor<128x5xf32>, tensor<128x64xf32>) -> tensor<5x64xf32>",
        ),
        (
            "kernels/padded_convolution",
            1,
            5,
            "(tensor<1x5x24x8xf32>, tensor<3x3x8x16xf32>) -> tensor<1x5x24x16xf32>",
        ),
        ("contexts/slice_of_slice_read", 0, 7, "(tensor<7x256xf32>) -> tensor<7x128xf32>"),
    ],
)
def test_other_sizes_follow_the_one_that_changes(name, axis, size, expected):
    def resize(editor):
        sizes = Sizes(editor)
        sizes.set((editor.block.arguments[0], axis), size)
        sizes.fit()

    whole = Candidate((BENCHMARKS / f"{name}.mlir").read_text(), name.partition("/")[2])
    assert signature(edited(whole, resize)) == expected


def test_sizes_stay_where_a_run_would_not_notice_a_misfit():
    text = """func.func @f(%x: memref<64xf32>) -> f32 {
      %y = affine.load %x[63] : memref<64xf32>
      return %y : f32
    }"""
    parent = Candidate(text, "f")
    assert edited(parent, partial(divide_sizes, largest=4, least=2)) is None
    children = filter(None, (mutate(parent, str(seed)) for seed in range(100)))
    loading = [child.text for child in children if "affine.load" in child.text]
    assert len(loading) > 20
    assert all("memref<64x" in text for text in loading)


def test_a_blank_tensor_that_is_read_becomes_an_argument():
    text = """func.func @f(%v: f32) -> (tensor<4xf32>, tensor<2xf32>) {
      %blank = tensor.empty() : tensor<4xf32>
      %filled = linalg.fill ins(%v : f32) outs(%blank : tensor<4xf32>) -> tensor<4xf32>
      %half = tensor.extract_slice %blank[0] [2] [1] : tensor<4xf32> to tensor<2xf32>
      return %filled, %half : tensor<4xf32>, tensor<2xf32>
    }"""
    repaired = Editor.of(Candidate(text, "f")).finish()
    assert signature(repaired) == "(f32, tensor<2xf32>) -> (tensor<4xf32>, tensor<2xf32>)"
    assert "tensor.empty" in repaired.text


@pytest.mark.slow
def test_a_model_is_cut_down_to_where_the_rewrite_fires():
    rewrites = resolve_all("passes:linalg-generalize-named-ops", RewriteOptions())
    (excerpt,) = smallest_starts(BENCHMARKS / "models/resnet.mlir", rewrites=rewrites)
    assert excerpt.ops <= 12
    assert screen(rewrites, choose(["plain"])[0], excerpt).outcome == "fired"


@pytest.mark.parametrize("phase", ["ops", "shapes"])
def test_reductions_are_smaller_and_valid(phase):
    parent = start("contexts/fill_sliced_in_loop")
    smaller = reductions(parent, phase)
    assert smaller
    for each in smaller:
        assert each.size < parent.size
        assert ir.Module.parse(each.text).operation.verify()


@pytest.mark.parametrize(
    ("after", "name"),
    [
        ({}, None),
        ({"alloc_bytes": 1}, None),
        ({"alloc_bytes": 9, "read_bytes": 9}, "worse-allocates"),
        ({"alloc_bytes": 9, "copies": 9}, "worse-allocates-and-copies"),
        ({"alloc_bytes": 1, "arith_ops": 9}, "tradeoff-computes"),
        ({"read_bytes": 9}, "worse-traffic"),
    ],
)
def test_a_regression_is_named_for_what_rises(after, name):
    before = dict.fromkeys(("alloc_bytes", "copies", "read_bytes", "arith_ops"), 5)
    kind = finding_kinds.of_costs(Costs(**before), Costs(**before | after))
    assert (kind and kind.name) == name


@pytest.mark.parametrize(("offset", "fits"), [(2, True), (3, False)])
def test_a_dynamic_slice_must_fit_the_inputs_that_are_given(offset, fits):
    text = """func.func @f(%x: tensor<?xf32>, %at: index) -> tensor<2xf32> {
      %part = tensor.extract_slice %x[%at] [2] [2] : tensor<?xf32> to tensor<2xf32>
      return %part : tensor<2xf32>
    }"""
    candidate = Candidate(text, "f", ("5xf32", f"index={offset}"))
    assert bool(edited(candidate, lambda _: None)) == fits
