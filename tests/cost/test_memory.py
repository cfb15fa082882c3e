"""Constants, the stack, lifetimes and sizes, worked out by hand."""

import re
import subprocess

import pytest

from costlab.ir.types import byte_size
from costlab.mlir import ir

INDICES = """
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
"""
A, B, C = (f"memref<{size}xi8>" for size in (100, 20, 3))

PROGRAMS = {
    "splats are held at full size, and equal constants once": (
        """func.func @f() -> (tensor<100xf32>, tensor<100xf32>, tensor<2xi16>) {
          %a = arith.constant dense<1.0> : tensor<100xf32>
          %b = arith.constant dense<1.0> : tensor<100xf32>
          %c = arith.constant dense<[1, 2]> : tensor<2xi16>
          return %a, %b, %c : tensor<100xf32>, tensor<100xf32>, tensor<2xi16>
        }""",
        {"const_bytes": 404, "stack_bytes": 0, "min_peak_bytes": 0},
    ),
    "a global counts if it is used": (
        """memref.global "private" @used : memref<3xf64> = dense<0.0>
        memref.global @idle : memref<99xf64> = dense<0.0>
        func.func @f() -> memref<3xf64> {
          %m = memref.get_global @used : memref<3xf64>
          return %m : memref<3xf64>
        }""",
        {"const_bytes": 24},
    ),
    "the stack grows in a loop, but not past a scope or a call": (
        f"""func.func private @g() {{
          %m = memref.alloca() : {B}
          return
        }}
        func.func @f() {{ {INDICES}
          scf.for %i = %c0 to %c5 step %c1 {{
            %kept = memref.alloca(%i) : memref<?xi16>
            memref.alloca_scope {{ %m = memref.alloca() : {A} }}
            func.call @g() : () -> ()
          }}
          scf.for %i = %c0 to %c5 step %c1 {{ %m = memref.alloca() : {C} }}
          return
        }}""",
        {"stack_bytes": 2 * (1 + 2 + 3 + 4) + 100, "allocs": 0},
    ),
    "a buffer lives from its first write to its last use": (
        f"""func.func @f(%x: i8) -> {C} {{ {INDICES}
          %never = memref.alloc() : {A}
          %a = memref.alloc() : {A}
          %b = memref.alloc() : {B}
          %c = memref.alloc() : {C}
          linalg.fill ins(%x : i8) outs(%a : {A})
          %part = memref.subview %a[0] [20] [1] : {A} to memref<20xi8, strided<[1]>>
          memref.copy %part, %b : memref<20xi8, strided<[1]>> to {B}
          linalg.fill ins(%x : i8) outs(%c : {C})
          %size = memref.dim %a, %c0 : {A}
          %y = memref.load %b[%c0] : {B}
          return %c : {C}
        }}""",
        {"peak_bytes": 223, "min_peak_bytes": 120},
    ),
    "a buffer is held between its uses, and a result to the end": (
        f"""func.func @f(%x: i8) -> {C} {{ {INDICES}
          %a = memref.alloc() : {A}
          %b = memref.alloc() : {B}
          %c = memref.alloc() : {C}
          memref.store %x, %c[%c0] : {C}
          memref.store %x, %b[%c0] : {B}
          scf.for %i = %c0 to %c5 step %c1 {{ memref.store %x, %a[%i] : {A} }}
          %y = memref.load %b[%c0] : {B}
          return %c : {C}
        }}""",
        {"min_peak_bytes": 123},
    ),
    "a loop lets go of the buffer that it started with": (
        f"""func.func @f(%x: i8) -> i8 {{ {INDICES}
          %first = memref.alloc() : {A}
          linalg.fill ins(%x : i8) outs(%first : {A})
          %last = scf.for %i = %c0 to %c5 step %c1 iter_args(%old = %first) -> {A} {{
            %new = memref.alloc() : {A}
            memref.copy %old, %new : {A} to {A}
            scf.yield %new : {A}
          }}
          %y = memref.load %last[%c0] : {A}
          return %y : i8
        }}""",
        {"peak_bytes": 300, "min_peak_bytes": 200},
    ),
    "a realloc may shrink": (
        f"""func.func @f(%x: i8) -> i8 {{ {INDICES}
          %m = memref.alloc() : {A}
          memref.store %x, %m[%c0] : {A}
          %r = memref.realloc %m : {A} to {B}
          %y = memref.load %r[%c0] : {B}
          memref.dealloc %r : {B}
          return %y : i8
        }}""",
        {"allocs": 1, "copies": 0, "peak_bytes": 100},
    ),
    "vector elements are packed and padded": (
        f"""func.func @f() {{ {INDICES}
          %bits = memref.alloc() : memref<10xvector<64xi1>>
          %odd = memref.alloc() : memref<10xvector<3xf32>>
          %v = arith.constant dense<true> : vector<64xi1>
          vector.store %v, %bits[%c0] : memref<10xvector<64xi1>>, vector<64xi1>
          %w = memref.load %bits[%c0] : memref<10xvector<64xi1>>
          return
        }}""",
        {"alloc_bytes": 80 + 160, "written_bytes": 8, "read_bytes": 8},
    ),
    "a vector op is executed once, and addressing is not": (
        f"""func.func @f(%m: memref<40xf32>, %x: f32) {{ {INDICES}
          scf.for %i = %c0 to %c5 step %c1 {{
            %at = arith.muli %i, %c5 : index
            %v = vector.load %m[%at] : memref<40xf32>, vector<8xf32>
            %b = vector.broadcast %x : f32 to vector<8xf32>
            %w = vector.fma %v, %b, %v : vector<8xf32>
            %s = vector.shape_cast %w : vector<8xf32> to vector<1x8xf32>
            vector.store %w, %m[%at] : memref<40xf32>, vector<8xf32>
          }}
          return
        }}""",
        {"executed_ops": 5 * 4, "arith_ops": 5 * 16},
    ),
}


@pytest.mark.parametrize("run", [True, False], ids=["counted", "derived"])
@pytest.mark.parametrize("name", PROGRAMS)
def test_figures(lab, name, run):
    text, expected = PROGRAMS[name]
    row = lab.row(text, run=run)
    assert row.outputs == (None if run else "unchecked"), row.notes
    assert {key: getattr(row.costs, key) for key in expected} == expected


@pytest.mark.parametrize(
    ("allocation", "size"),
    [
        ("() : memref<4x4xf32, strided<[8, 1], offset: 2>>", (2 + 3 * 8 + 3 + 1) * 4),
        ("() : memref<4x6xf32, affine_map<(i, j) -> (j * 4 + i)>>", 96),
        ("()[%n] : memref<4xf32, strided<[?]>>", None),
    ],
)
def test_a_strided_allocation_holds_its_gaps(lab, allocation, size):
    text = f"func.func @f(%n: index) {{ %m = memref.alloc{allocation} return }}"
    assert lab.row(text, run=False).costs.alloc_bytes == size


def test_a_stack_that_depends_on_data_is_unknown(lab):
    text = f"""func.func @f(%n: index) {{ {INDICES}
      scf.for %i = %c0 to %n step %c1 {{ %m = memref.alloca() : {C} }}
      return
    }}"""
    assert lab.row(text, run=False).costs.stack_bytes is None
    assert lab.row(text, inputs=["index=7"]).costs.stack_bytes == 21


@pytest.mark.parametrize(
    "element",
    [
        *("i1", "i24", "i128", "bf16", "complex<f16>", "vector<64xi1>", "vector<3xi1>"),
        *("vector<3xf32>", "vector<5x3xf16>", "vector<6xi4>", "vector<3xindex>", "vector<f64>"),
    ],
)
def test_an_element_takes_what_llvm_gives_it(context, tool, element):
    text = f"func.func @f() {{ %m = memref.alloc() : memref<{element}> return }}"
    flags = ["--finalize-memref-to-llvm"]
    done = subprocess.run([tool("mlir-opt-22"), *flags], input=text, text=True, capture_output=True)
    lowered = re.search(r"getelementptr .* -> !llvm.ptr, (.*)", done.stdout)[1]
    size_of = f"""llvm.func @main() -> i64 {{
      %null = llvm.mlir.zero : !llvm.ptr
      %next = llvm.getelementptr %null[1] : (!llvm.ptr) -> !llvm.ptr, {lowered}
      %size = llvm.ptrtoint %next : !llvm.ptr to i64
      llvm.return %size : i64
    }}"""
    runner = [tool("mlir-runner-22"), "--entry-point-result=i64"]
    done = subprocess.run(runner, input=size_of, text=True, capture_output=True, check=True)
    assert byte_size(ir.Type.parse(element)) == int(done.stdout)


@pytest.mark.slow
def test_only_a_timed_build_has_code_bytes(lab):
    def sums(count):
        steps = "".join(f"%x{n + 1} = arith.addf %x{n}, %x0 : f32\n" for n in range(count))
        return f"func.func @f(%x0: f32) -> f32 {{ {steps} return %x{count} : f32 }}"

    short, long = (lab.row(sums(n), time=True, budget=0.1).costs.code_bytes for n in (1, 101))
    assert 100 * 4 <= long - short <= 100 * 8  # One instruction for each sum.
    assert short < 32
    assert lab.row(sums(1)).costs.code_bytes is None


def test_a_fold_pays_with_a_second_table(lab):
    t = "tensor<4xi32>"
    text = f"""func.func @f() -> ({t}, {t}) {{ {INDICES}
      %nine = arith.constant 9 : i32
      %table = arith.constant dense<[1, 2, 3, 4]> : {t}
      %patched = PATCHED : {t}
      return %table, %patched : {t}, {t}
    }}"""
    spellings = "tensor.insert %nine into %table[%c0]", "arith.constant dense<[9, 2, 3, 4]>"
    row = lab.row(*(text.replace("PATCHED", each) for each in spellings), run=False)
    assert (row.before.const_bytes, row.after.const_bytes, row.verdict) == (16, 32, "tradeoff")


def test_too_many_live_buffers_leave_the_least_peak_unknown(lab):
    text = f"""func.func @f(%x: i8) {{ {INDICES}
      %freed = memref.alloc() : {C}
      memref.dealloc %freed : {C}
      affine.for %i = 0 to 5000 {{
        %leaked = memref.alloc() : {C}
        memref.store %x, %leaked[%c0] : {C}
      }}
      return
    }}"""
    costs = lab.row(text).costs
    assert (costs.peak_bytes, costs.min_peak_bytes) == (15000, None)
