"""`tuned` against NumPy. Small whole numbers make every order of summing give the same bits."""

import math

import numpy as np
import pytest
from pipeline.running import function, notes_of_bufferizing, run, type_of

from costlab.ir.features import OpIndex
from costlab.ir.walk import descendants
from costlab.mlir import ir
from costlab.pipeline.spec.named import TUNED
from costlab.pipeline.spec.select import choose
from costlab.pipeline.transforms.tuned import host

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("context")]

SEEDS = range(12)
SIZES = [1, 2, 3, 7, 16, 19, 37, 64, 70, 131]


def whole_numbers(random, shape, dtype=np.float32):
    return random.integers(-4, 5, shape).astype(dtype)


def element_of(array):
    return f"{array.dtype.kind}{array.itemsize * 8}"


def generic(formula, names, arrays, steps, dynamic=False, result="%r"):
    """`formula` is as in einsum. The body computes `%next` from `%x0`, `%x1`..."""
    operands = formula.replace("->", ",").split(",")
    loops = sorted(set("".join(operands)))
    maps = ", ".join(f"affine_map<({', '.join(loops)}) -> ({', '.join(x)})>" for x in operands)
    kinds = ", ".join('"parallel"' if loop in operands[-1] else '"reduction"' for loop in loops)
    *inputs, output = (type_of(each, dynamic) for each in arrays)
    arguments = ", ".join(f"%x{n}: {element_of(each)}" for n, each in enumerate(arrays))
    return f"""
    {result} = linalg.generic {{indexing_maps = [{maps}], iterator_types = [{kinds}]}}
        ins({", ".join(names[:-1])} : {", ".join(inputs)}) outs({names[-1]} : {output}) {{
    ^bb0({arguments}):
      {steps}
      linalg.yield %next : {element_of(arrays[-1])}
    }} -> {output}"""


def multiply_add(element):
    return f"""%product = arith.mul{element[0]} %x0, %x1 : {element}
      %next = arith.add{element[0]} %x2, %product : {element}"""


def bufferized(text):
    module = ir.Module.parse(text)
    assert notes_of_bufferizing(module, TUNED) == list(TUNED.notes), text
    return module


def check(text, arguments, expected):
    bufferized(text)
    np.testing.assert_array_equal(run(text, arguments, expected, "tuned"), expected, err_msg=text)


def random_extents(random, loops, most=400_000):
    while True:
        extents = {loop: int(random.choice(SIZES)) for loop in loops}
        if math.prod(extents.values()) <= most:
            return extents


def shuffled(random, loops):
    return "".join(random.permutation(list(loops))) if loops else ""


@pytest.mark.parametrize("seed", SEEDS)
def test_any_contraction_agrees_with_einsum(seed):
    random = np.random.default_rng(seed)
    loops = "ijkl"[: random.integers(1, 5)]
    left, right, result = (
        "".join(loop for loop in shuffled(random, loops) if random.random() < 0.7) for _ in range(3)
    )
    left += "".join(loop for loop in loops if loop not in left + right)
    extents, dynamic = random_extents(random, loops), random.random() < 0.3
    dtype = random.choice([np.float32, np.float32, np.float64, np.int32, np.int16, np.int8])
    a, b, c = arrays = [
        whole_numbers(random, [extents[n] for n in each], dtype) for each in (left, right, result)
    ]
    formula = f"{left},{right}->{result}"
    body = generic(formula, ["%a", "%b", "%c"], arrays, multiply_add(element_of(c)), dynamic)
    with np.errstate(over="ignore"):
        check(function(body, arrays, c, dynamic), arrays, np.array(c + np.einsum(formula, a, b)))


def matmul_with_epilogue(random, extents, dynamic=False):
    """max(a @ b + c, 0) in any transposition, with `c` as the bias and as the result's shape."""
    batch = "b" if "b" in extents else ""
    left, right, result, last = (batch + shuffled(random, x) for x in ("mk", "kn", "mn", "mn"))
    a, b, c, product = (
        whole_numbers(random, [extents[n] for n in each]) for each in (left, right, last, result)
    )
    type = type_of(product, dynamic)
    sizes = "".join(
        f"""%at{n} = arith.constant {last.index(n)} : index
        %{n}_size = tensor.dim %c, %at{n} : {type_of(c, dynamic)}\n"""
        for n in result
    )
    relu = "%sum = arith.addf %x0, %x1 : f32\n %next = arith.maximumf %sum, %zero : f32"
    formula, steps = f"{left},{right}->{result}", multiply_add("f32")
    body = f"""{sizes}
    %zero = arith.constant 0.0 : f32
    %empty = tensor.empty({", ".join(f"%{n}_size" for n in result if dynamic)}) : {type}
    %start = linalg.fill ins(%zero : f32) outs(%empty : {type}) -> {type}
    {generic(formula, ["%a", "%b", "%start"], [a, b, product], steps, dynamic, "%p")}
    {generic(f"{result},{last}->{last}", ["%p", "%c", "%c"], [product, c, c], relu, dynamic)}"""
    expected = np.maximum(np.einsum(f"{left},{right}->{last}", a, b) + c, 0)
    return function(body, [a, b, c], c, dynamic), [a, b, c], expected


@pytest.mark.parametrize("seed", SEEDS[::2])
def test_a_ragged_matmul_with_an_epilogue(seed):
    random = np.random.default_rng(seed)
    extents = {loop: int(random.integers(5, 200)) for loop in "mnk"}
    extents |= {"b": 2} if random.random() < 0.3 else {}
    check(*matmul_with_epilogue(random, extents, dynamic=random.random() < 0.3))


@pytest.mark.parametrize("sizes", [(9, 70, 2100), (3100, 9, 5), (1, 4200, 21), (3, 130, 700)])
def test_long_loops_are_blocked(sizes):
    random = np.random.default_rng(0)
    (m, n, k), steps = sizes, multiply_add("f32")
    a, b, c = arrays = [whole_numbers(random, shape) for shape in ((m, k), (k, n), (m, n))]
    body = generic("mk,kn->mn", ["%a", "%b", "%c"], arrays, steps)
    check(function(body, arrays, c), arrays, c + a @ b)


@pytest.mark.parametrize(("feature", "tile"), [("avx", "6x16"), ("avx512f", "6x64")])
def test_the_schedule_of_each_cpu(monkeypatch, feature, tile):
    monkeypatch.setattr(host, "cpu_flags", lambda: {feature})
    text, arrays, expected = matmul_with_epilogue(
        np.random.default_rng(1), dict.fromkeys("mnk", 75)
    )
    assert f"-> (vector<{tile}xf32>)" in str(bufferized(text))
    check(text, arrays, expected)


# With the layouts of the image, the filter and the result. A depthwise one has no `f`.
CONVOLUTIONS = {
    "conv_2d_nchw_fchw": ("nchw", "fcyx", "nfhw"),
    "conv_2d_nhwc_hwcf": ("nhwc", "yxcf", "nhwf"),
    "conv_2d_nhwc_fhwc": ("nhwc", "fyxc", "nhwf"),
    "depthwise_conv_2d_nhwc_hwc": ("nhwc", "yxc", "nhwc"),
    "depthwise_conv_2d_nchw_chw": ("nchw", "cyx", "nchw"),
    "pooling_nchw_max": ("nchw", "yx", "nchw"),
}


@pytest.mark.parametrize("seed", SEEDS)
def test_convolutions_and_pooling(seed):
    random = np.random.default_rng(seed)
    name, (image, filter, result) = list(CONVOLUTIONS.items())[seed % len(CONVOLUTIONS)]
    limits = {"n": 3, "c": 24, "f": 80, "h": 12, "w": 40, "y": 4, "x": 4}
    extents = {loop: int(random.integers(1, limit)) for loop, limit in limits.items()}
    stride, dilation, dynamic = *random.integers(1, 3, 2), random.random() < 0.25
    reach = {
        at: (extents[at] - 1) * stride + (extents[by] - 1) * dilation + 1 for at, by in ("hy", "wx")
    }
    a = whole_numbers(random, [(extents | reach)[n] for n in image])
    b, c = (whole_numbers(random, [extents[n] for n in each]) for each in (filter, result))

    expected = c
    for y, x in np.ndindex(extents["y"], extents["x"]):
        starts = {"h": y * dilation, "w": x * dilation}
        window = a[
            tuple(
                slice(starts[n], starts[n] + extents[n] * stride, stride)
                if n in starts
                else slice(None)
                for n in image
            )
        ]
        taps = b[tuple({"y": y, "x": x}.get(n, slice(None)) for n in filter)]
        if name.startswith("pooling"):
            expected = np.maximum(expected, window)
        else:
            formula = f"{image},{filter.replace('yx', '')}->{result}"
            expected = expected + np.einsum(formula, window, taps)

    types = [type_of(each, dynamic) for each in (a, b, c)]
    body = f"""%r = linalg.{name}
        {{strides = dense<{stride}> : tensor<2xi64>, dilations = dense<{dilation}> : tensor<2xi64>}}
        ins(%a, %b : {types[0]}, {types[1]}) outs(%c : {types[2]}) -> {types[2]}"""
    check(function(body, [a, b, c], c, dynamic), [a, b, c], expected)


REDUCTIONS = [
    *(("addf", np.add), ("maximumf", np.maximum), ("minnumf", np.fmin), ("addi", np.add)),
    *(("maxsi", np.maximum), ("minsi", np.minimum), ("andi", np.bitwise_and)),
]


@pytest.mark.parametrize("seed", SEEDS)
def test_reductions(seed):
    random = np.random.default_rng(seed)
    name, combine = REDUCTIONS[seed % len(REDUCTIONS)]
    extents, dynamic = random_extents(random, "ijk"), random.random() < 0.3
    kept = "".join(loop for loop in "ijk" if random.random() < (0.3 if loop == "k" else 0.6))
    dtype = np.float32 if name.endswith("f") else np.int32
    # All on one side of zero, which a lane that is masked off must not add.
    a, b = (
        (whole_numbers(random, [extents[n] for n in each], dtype) + (9 if "min" in name else -9))
        for each in ("ijk", kept)
    )
    b = np.array(b)
    steps = f"%next = arith.{name} %x0, %x1 : {element_of(a)}"
    body = generic(f"ijk->{kept}", ["%a", "%b"], [a, b], steps, dynamic)
    axes = tuple(axis for axis, loop in enumerate("ijk") if loop not in kept)
    expected = np.array(combine(b, combine.reduce(a, axes)), dtype)
    check(function(body, [a, b], b, dynamic), [a, b], expected)


@pytest.mark.parametrize(
    ("name", "terms"),
    [
        *(("maximumf", -3.0), ("minimumf", 3.0), ("maxnumf", -3.0), ("minnumf", np.nan)),
        *(("addf", -0.0), ("maxsi", -3), ("minsi", 3), ("minui", -2), ("maxui", 0), ("andi", -1)),
    ],
)
def test_masked_lanes_add_nothing_to_a_reduction(name, terms):
    a = np.full((2, 43), terms, np.float32 if name.endswith("f") else np.int32)
    b, steps = a[:, 0].copy(), f"%next = arith.{name} %x0, %x1 : {element_of(a)}"
    text = function(generic("ij->i", ["%a", "%b"], [a, b], steps), [a, b], b)
    found = run(text, [a, b], b, "tuned")
    np.testing.assert_array_equal(found, b)
    assert np.isnan(terms) or found.tobytes() == b.tobytes()


@pytest.mark.parametrize("seed", SEEDS[::2])
def test_transposes_and_broadcasts_with_indices(seed):
    random = np.random.default_rng(seed)
    extents, dynamic = random_extents(random, "ijk"), random.random() < 0.3
    operands = shuffled(random, "ijk"), shuffled(random, "ijk")[: random.integers(4)], "ijk"
    a, b, c = arrays = [whole_numbers(random, [extents[n] for n in each]) for each in operands]
    axis = random.integers(3)
    steps = f"""%at = linalg.index {axis} : index
      %whole = arith.index_cast %at : index to i32
      %real = arith.sitofp %whole : i32 to f32
      %product = arith.mulf %x0, %x1 : f32
      %next = arith.addf %product, %real : f32"""
    formula = "{},{}->{}".format(*operands)
    body = generic(formula, ["%a", "%b", "%c"], arrays, steps, dynamic)
    expected = np.einsum(formula, a, b) + np.indices(c.shape, np.float32)[axis]
    check(function(body, arrays, c, dynamic), arrays, expected)


@pytest.mark.parametrize(("axis", "dynamic"), [(0, False), (1, False), (1, True)])
def test_softmax(axis, dynamic):
    x = np.random.default_rng(0).standard_normal((13, 75), np.float32) * 5 - 200
    type = type_of(x, dynamic)
    body = f"%r = linalg.softmax dimension({axis}) ins(%a : {type}) outs(%b : {type}) -> {type}"
    text, powers = function(body, [x, x], x, dynamic), np.exp(x - x.max(axis, keepdims=True))
    assert not OpIndex(bufferized(text)).has(["linalg.softmax", "linalg.generic"])
    expected = powers / powers.sum(axis, keepdims=True)
    np.testing.assert_allclose(run(text, [x, x], x, "tuned"), expected, rtol=2e-6)


def test_erf_is_within_four_ulp_over_all_of_f32():
    specials = np.array([0.0, -0.0, np.inf, -np.inf, np.nan, 1, 4, 1e-45], np.float32)
    spread = np.arange(0, 2**32, 16411, dtype=np.uint32).view(np.float32)
    x = np.concatenate([specials, spread, np.linspace(0, 4.5, 100_000, dtype=np.float32)])
    found = run(function(f"%r = math.erf %a : {type_of(x)}", [x], x), [x], x, "tuned")
    expected = np.array([math.erf(each) for each in x.tolist()], np.float32)
    numbers = ~np.isnan(expected)
    np.testing.assert_array_equal(np.isnan(found), ~numbers)
    np.testing.assert_array_equal(np.signbit(found[numbers]), np.signbit(expected[numbers]))
    np.testing.assert_array_max_ulp(found[numbers], expected[numbers], maxulp=4)


@pytest.mark.parametrize("formula", ["mk,kn->mn", "mk,nk->mn"])
def test_sums_of_f16_keep_the_bits_of_plain(formula):
    random, extents = np.random.default_rng(0), {"m": 3, "k": 90, "n": 37}
    arrays = [
        random.standard_normal([extents[n] for n in each]).astype(np.float16)
        for each in formula.replace("->", ",").split(",")
    ]
    body = generic(formula, ["%a", "%b", "%c"], arrays, multiply_add("f16"))
    text = function(body, arrays, arrays[2])
    found, expected = (run(text, arrays, arrays[2], name) for name in ("tuned", "plain"))
    np.testing.assert_array_equal(found, expected)


def test_no_lane_that_is_masked_off_divides():
    x = np.arange(1, 38, dtype=np.int32)
    check(function(f"%r = arith.divsi %a, %b : {type_of(x)}", [x, x], x), [x * 3, x], x * 0 + 3)


def test_threads_could_share_a_matmul_and_not_its_buffers():
    x = np.zeros((1024, 1024), np.float32)
    body = generic("mk,kn->mn", ["%a", "%b", "%c"], [x] * 3, multiply_add("f32"))
    module = bufferized(function(body, [x] * 3, x))
    (loop,) = OpIndex(module).by_name["scf.forall"]
    (end,), (step,) = loop.attributes["staticUpperBound"], loop.attributes["staticStep"]
    inside = [op.name for op in descendants(loop)]
    assert end // step >= 8 and "math.fma" in inside
    assert inside.count("memref.alloc") == inside.count("memref.dealloc") > 0


def test_an_op_on_a_slice_stays_in_place():
    x, part = np.arange(200, dtype=np.float32), "tensor<70xf32>"
    body = f"""%part = tensor.extract_slice %a[9] [70] [1] : {type_of(x)} to {part}
    %negated = arith.negf %part : {part}
    %r = tensor.insert_slice %negated into %a[9] [70] [1] : {part} into {type_of(x)}"""
    text = function(body, [x], x)
    assert not OpIndex(bufferized(text)).has(["memref.alloc", "memref.copy"])
    check(text, [x], np.where((x >= 9) & (x < 79), -x, x))


def test_all_leaves_it_out():
    assert TUNED not in choose(["all"])
    assert choose(["all,tuned"])[-1] == TUNED
