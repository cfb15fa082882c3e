import random

import pytest

from costlab.ir.symbols import entry_points
from costlab.ir.walk import descendants
from costlab.mlir import ir
from costlab.rewrite.convergence import convergence
from costlab.rewrite.spec.catalog import shipped_patterns, summary
from costlab.rewrite.spec.resolve import resolve
from costlab.support.shipped import small_benchmarks

SUITE = {file.stem: file for file in small_benchmarks()}
ONE_USE = "fill_one_slice fill_strided_slice fill_rank_reducing_slice fill_dynamic_slice"
SEVERAL_USES = "fill_overlapping_slices fill_also_returned"

# Each pattern's benchmarks: those where it must fire, and those where it must not.
EXPECTED = {
    "cse-empty": ("softmax temporary_in_loop elementwise_chain_dynamic", "transposed_rhs"),
    "decompose-concat": ("concat_arguments concat_dynamic rotary_embedding", "pad_twice"),
    "eliminate-empty-tensors": (
        "insert_computed_tile insert_tiles_in_loop kv_cache_update",
        "slice_of_slice_updated matmul",
    ),
    "extract-slice-of-fill": (f"{ONE_USE} {SEVERAL_USES}", "matmul slice_of_slice_read"),
    "extract-slice-of-fill-fresh-empty": (f"{ONE_USE} {SEVERAL_USES}", "rotary_embedding"),
    "extract-slice-of-fill-one-use": (ONE_USE, SEVERAL_USES),
    "forward-copy": ("copy_then_read copy_then_overwrite copy_packs_strided_operand", "matmul"),
    "fuse-elementwise": (
        "elementwise_chain_generic producer_under_broadcast layer_norm",
        "elementwise_chain_map elementwise_chain_named producer_with_two_consumers",
    ),
    "fuse-named-elementwise": (
        "elementwise_chain_map elementwise_chain_named perceptron",
        "matmul concat_computed producer_with_two_consumers",
    ),
    "pad-of-pad": (
        "pad_twice pad_twice_dynamic depthwise_convolution",
        "pad_twice_different_values padded_convolution",
    ),
    "slice-of-slice": (
        "slice_of_slice_read slice_of_slice_dynamic slice_of_slice_in_loop",
        "fill_overlapping_slices",
    ),
    "transpose-into-matmul": ("transposed_lhs transposed_rhs batched_attention_scores", "matmul"),
}


def test_every_pattern_is_tested_and_every_kind_is_shown():
    assert set(EXPECTED) == set(shipped_patterns())
    assert {resolve(name).kind for name in EXPECTED} == {"python", "pdl", "transform", "passes"}
    assert all(summary(file).endswith(".") for file in shipped_patterns().values())


@pytest.mark.parametrize("name", EXPECTED)
def test_where_a_pattern_fires(rewrite, name):
    must, must_not = (names.split() for names in EXPECTED[name])
    assert len(must) >= 3
    for benchmark in must:
        rewritten = rewrite(name, SUITE[benchmark].read_text())
        assert rewritten.firings_in(benchmark), benchmark
        found = convergence(rewritten, benchmark)
        assert found.canonicalize == ("does-already" if name == "pad-of-pad" else "keeps")
    for benchmark in must_not:
        assert not rewrite(name, SUITE[benchmark].read_text()).differs, benchmark


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "forward-copy",
            """func.func @converts(%x: tensor<4xf16>, %y: tensor<4xf32>) -> tensor<4xf32> {
              %0 = linalg.copy ins(%x : tensor<4xf16>) outs(%y : tensor<4xf32>) -> tensor<4xf32>
              return %0 : tensor<4xf32> }""",
        ),
        (
            "forward-copy",
            """func.func @on_buffers(%x: memref<4xf32>, %y: memref<4xf32>) {
              linalg.copy ins(%x : memref<4xf32>) outs(%y : memref<4xf32>)
              return }""",
        ),
        (
            "fuse-named-elementwise",
            """func.func @on_buffers(%x: memref<4xf32>) {
              linalg.abs ins(%x : memref<4xf32>) outs(%x : memref<4xf32>)
              linalg.exp ins(%x : memref<4xf32>) outs(%x : memref<4xf32>)
              return }""",
        ),
        (
            "cse-empty",
            """func.func @other_sizes(%m: index, %n: index) -> (tensor<?xf32>, tensor<?xf32>) {
              %0 = tensor.empty(%m) : tensor<?xf32>
              %1 = tensor.empty(%n) : tensor<?xf32>
              return %0, %1 : tensor<?xf32>, tensor<?xf32> }""",
        ),
        (
            "transpose-into-matmul",
            """!t = tensor<4x4x4xf32>
            func.func @moves_the_batch(%a: !t, %b: !t, %c: !t, %d: !t) -> !t {
              %0 = linalg.transpose ins(%b : !t) outs(%d : !t) permutation = [1, 0, 2]
              %1 = linalg.batch_matmul ins(%a, %0 : !t, !t) outs(%c : !t) -> !t
              return %1 : !t }""",
        ),
    ],
)
def test_near_misses(rewrite, name, text):
    assert not rewrite(name, text).differs


@pytest.mark.parametrize("name", [name for name in EXPECTED if "slice-of-fill" in name])
def test_any_slice_of_a_fill_becomes_a_fill_of_its_size(rewrite, name):
    choose = random.Random(name).choice
    for _ in range(25):
        sizes = [choose(["1", "3", "%n"]) for _ in range(3)]
        kept = [size for size in sizes if size != "1" or choose([True, False])]
        offsets, strides = ([choose(["1", "2", "%n"]) for _ in sizes] for _ in range(2))
        window = " ".join(f"[{', '.join(part)}]" for part in (offsets, sizes, strides))
        result = f"tensor<{''.join(size.replace('%n', '?') + 'x' for size in kept)}f32>"
        text = f"""!t = tensor<?x16x16xf32>
        func.func @f(%value: f32, %into: !t, %n: index) -> {result} {{
          %0 = linalg.fill ins(%value : f32) outs(%into : !t) -> !t
          %1 = tensor.extract_slice %0{window} : !t to {result}
          return %1 : {result} }}"""
        after = rewrite(name, text).module
        ops = descendants(after.operation)
        assert [str(op.result.type) for op in ops if op.name == "linalg.fill"] == [result]


def test_passes_count_each_place_that_they_change(rewrite):
    # The stem's ReLU, and two in each of 54 blocks, end the groups that fuse.
    firings = rewrite("fuse-named-elementwise", SUITE["resnet"].read_text()).firings
    assert [firing.op for firing in firings] == ["linalg.max"] * 109


def test_each_benchmark_says_what_it_is_for_and_has_one_entry(context):
    assert len(SUITE) >= 40
    for name, file in SUITE.items():
        assert file.read_text().startswith("// ") and summary(file).endswith("."), name
        assert entry_points(ir.Module.parse(file.read_text())) == [name]
