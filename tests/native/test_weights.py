"""Weights reach the code whole, though LLVM never sees them."""

import ctypes
import mmap
import pickle

import ml_dtypes
import numpy as np
import pytest

from costlab.backends.native import Native, NativeBuild
from costlab.frontend.text.reader import read_text
from costlab.model.case import Arguments, Case
from costlab.model.options import Options
from costlab.native.code import Linked
from costlab.native.compile import checked_build, timed_build
from costlab.pipeline.spec.named import PLAIN
from costlab.runtime.inputs import Inputs
from costlab.tasks import cost
from costlab.tasks.load import load
from costlab.timing.session import time_alone

SIZE = 5000


def returning(value, element="f32", data=None):
    type = f"tensor<{SIZE}x{element}>"
    resources = f'{{-# dialect_resources: {{ builtin: {{ w: "0x04000000{data}" }} }} #-}}'
    return f"""func.func @f() -> {type} {{
      %w = arith.constant {value} : {type}
      return %w : {type}
    }}
    {resources if data else ""}"""


def holding(values, element="f32", form="resource"):
    data = values.tobytes().hex()
    if form == "resource":
        return returning("dense_resource<w>", element, data)
    return returning(f'dense<"0x{data}">', element)


@pytest.mark.parametrize("form", ["resource", "dense"])
@pytest.mark.parametrize(
    ("element", "dtype"), [("f32", np.float32), ("bf16", ml_dtypes.bfloat16), ("i8", np.int8)]
)
def test_given_weights_keep_their_values(prepared, outputs, form, element, dtype):
    values = np.random.default_rng(0).uniform(-100, 100, SIZE).astype(dtype)
    build = checked_build(prepared(holding(values, element, form), by_kernel=False), 0)
    assert outputs(build)[0].tobytes() == values.tobytes()
    assert values.tobytes()[:64] not in build.code.object_file + build.code.llvm
    assert not build.notes


def test_sides_hold_given_weights_once_and_outside_their_bytecode(context):
    values = np.arange(SIZE, dtype=np.float32)
    [program], _ = load(next(read_text(holding(values))), [])
    case = Case(program, (program,), PLAIN, Arguments(()))
    [costed] = cost.cost(case, derive=False)
    assert pickle.dumps(costed).count(values.tobytes()) == 1
    assert values.tobytes().hex().upper() in cost.dump(program, costed.before)["bufferized"]


def test_one_changed_weight_is_a_difference(lab):
    values = np.arange(SIZE, dtype=np.float32)
    changed = np.where(values == 4321, 0, values)
    assert lab.row(holding(values), holding(values)).outputs == "equal"
    assert lab.row(holding(values), holding(changed)).difference.index == (4321,)


def test_a_large_mask_keeps_its_values(prepared, outputs):
    values = np.random.default_rng(0).integers(0, 2, SIZE).astype(bool)
    listed = str(values.tolist()).lower()
    build = checked_build(prepared(returning(f"dense<{listed}>", "i1")), 0)
    assert outputs(build)[0].tolist() == values.tolist()


def test_a_huge_splat_is_a_weight_too(prepared, outputs):
    text = returning("dense<2.5>").replace(str(SIZE), "300000")
    build = checked_build(prepared(text), 0)
    assert build.code.weights and outputs(build)[0].tolist() == [2.5] * 300000


def test_builds_share_one_copy_and_seeds_do_not(prepared):
    program = prepared(returning("dense_resource<w>"))
    builds = checked_build(program, 0), timed_build(program, 0), checked_build(program, 1)
    [checked], [timed], [reseeded] = (build.code.weights.values() for build in builds)
    assert checked is timed and checked.content != reseeded.content


@pytest.mark.parametrize("by_kernel", [False, True])
def test_code_that_differs_only_in_one_weight_is_not_identical(prepared, by_kernel):
    def fingerprint(last):
        values = np.append(np.arange(SIZE - 1), last).astype(np.float32)
        return Linked(timed_build(prepared(holding(values), by_kernel), 0).code).fingerprint()

    assert fingerprint(1) == fingerprint(1) != fingerprint(2)


@pytest.mark.slow
def test_page_faults_do_not_depend_on_what_the_heap_held_before(prepared):
    text = """func.func @f(%x: f32) -> memref<10000000xf32> {
      %m = memref.alloc() : memref<10000000xf32>
      linalg.fill ins(%x : f32) outs(%m : memref<10000000xf32>)
      return %m : memref<10000000xf32>
    }"""
    build, inputs = timed_build(prepared(text, by_kernel=False), 0), Inputs([np.float32(1)])

    def faults():
        return time_alone(
            Native(), NativeBuild(build), inputs, Options(budget=0.001)
        ).program.page_faults

    at_first, libc = faults(), ctypes.CDLL(None)
    libc.malloc.restype = ctypes.c_void_p
    for block in [libc.malloc(2**24) for _ in range(8)]:  # They leave a gap that it fits in.
        libc.madvise(ctypes.c_void_p(block & -4096), 2**24, mmap.MADV_HUGEPAGE)  # As NumPy does.
        libc.free(ctypes.c_void_p(block))
    assert faults() > at_first / 2 > 0
