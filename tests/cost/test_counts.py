"""Per-call figures, worked out by hand, both counted in a run and derived without one."""

import pytest

INDICES = """
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1.0 : f32
"""

PROGRAMS = {
    "matmul is charged as its loops": (
        """func.func @f(%a: tensor<2x3xf32>, %b: tensor<3x5xf32>, %c: tensor<2x5xf32>) -> tensor<2x5xf32> {
          %r = linalg.matmul ins(%a, %b : tensor<2x3xf32>, tensor<3x5xf32>) outs(%c : tensor<2x5xf32>) -> tensor<2x5xf32>
          return %r : tensor<2x5xf32>
        }""",
        {"allocs": 0, "read_bytes": 30 * 12, "written_bytes": 30 * 4, "arith_ops": 60},
    ),
    "a convolution's loops are its output and its window": (
        """func.func @f(%x: memref<9xf64>, %k: memref<3xf64>, %y: memref<7xf64>) {
          linalg.conv_1d ins(%x, %k : memref<9xf64>, memref<3xf64>) outs(%y : memref<7xf64>)
          return
        }""",
        {"read_bytes": 21 * 24, "written_bytes": 21 * 8, "arith_ops": 42},
    ),
    "a million allocations, each freed in its iteration": (
        f"""func.func @f(%x: f32) -> f32 {{ {INDICES}
          %n = arith.constant 1000000 : index
          %r = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %x) -> f32 {{
            %t = tensor.splat %sum : tensor<3xf32>
            %v = tensor.extract %t[%c1] : tensor<3xf32>
            scf.yield %v : f32
          }}
          return %r : f32
        }}""",
        {"alloc_sites": 1, "allocs": 10**6, "alloc_bytes": 12 * 10**6, "peak_bytes": 12},
    ),
    "a loop that yields a new buffer holds two at once": (
        f"""func.func @f(%x: tensor<8xf32>) -> tensor<8xf32> {{ {INDICES}
          %n = arith.constant 50000 : index
          %r = scf.for %i = %c0 to %n step %c1 iter_args(%t = %x) -> tensor<8xf32> {{
            %e = tensor.empty() : tensor<8xf32>
            %next = linalg.map {{ arith.negf }} ins(%t : tensor<8xf32>) outs(%e : tensor<8xf32>)
            scf.yield %next : tensor<8xf32>
          }}
          return %r : tensor<8xf32>
        }}""",
        {"allocs": 50000, "peak_bytes": 64, "arith_ops": 8 * 50000},
    ),
    "tiles with a remainder": (
        f"""func.func @f(%m: memref<10xf32>) {{ {INDICES}
          affine.for %i = 0 to 10 step 4 {{
            %size = affine.min affine_map<(i) -> (4, 10 - i)>(%i)
            %tile = memref.subview %m[%i] [%size] [1] : memref<10xf32> to memref<?xf32, strided<[1], offset: ?>>
            %scratch = memref.alloc(%size) : memref<?xf32>
            memref.copy %tile, %scratch : memref<?xf32, strided<[1], offset: ?>> to memref<?xf32>
          }}
          return
        }}""",
        {"allocs": 3, "alloc_bytes": 40, "copies": 3, "copy_bytes": 40, "peak_bytes": 16},
    ),
    "a triangular nest": (
        f"""func.func @f(%m: memref<9xf32>) {{ {INDICES}
          %n = arith.constant 9 : index
          scf.for %i = %c0 to %n step %c1 {{
            scf.for %j = %c0 to %i step %c1 {{ memref.store %one, %m[%j] : memref<9xf32> }}
          }}
          return
        }}""",
        {"written_bytes": 36 * 4, "read_bytes": 0, "arith_ops": 0},
    ),
    "a callee counts each time, and once as a site": (
        """func.func private @make(%x: i16) -> tensor<5xi16> {
          %t = tensor.splat %x : tensor<5xi16>
          return %t : tensor<5xi16>
        }
        func.func @f(%x: i16) -> (tensor<5xi16>, tensor<5xi16>) {
          %a = call @make(%x) : (i16) -> tensor<5xi16>
          %b = call @make(%x) : (i16) -> tensor<5xi16>
          return %a, %b : tensor<5xi16>, tensor<5xi16>
        }""",
        {"ops": 3, "alloc_sites": 1, "allocs": 2, "alloc_bytes": 20, "peak_bytes": 20},
    ),
    "recursion": (
        f"""func.func private @down(%n: index, %m: memref<f32>) {{ {INDICES}
          %more = arith.cmpi sgt, %n, %c0 : index
          scf.if %more {{
            memref.store %one, %m[] : memref<f32>
            %less = arith.subi %n, %c1 : index
            func.call @down(%less, %m) : (index, memref<f32>) -> ()
          }}
          return
        }}
        func.func @f(%m: memref<f32>) {{
          %n = arith.constant 7 : index
          call @down(%n, %m) : (index, memref<f32>) -> ()
          return
        }}""",
        {"written_bytes": 28},
    ),
    "a program that frees its own buffers": (
        """func.func @f() {
          %a = memref.alloc() : memref<100xi8>
          memref.dealloc %a : memref<100xi8>
          %b = memref.alloc() : memref<30xi1>
          %stack = memref.alloca() : memref<500xi8>
          memref.dealloc %b : memref<30xi1>
          return
        }""",
        {"allocs": 2, "alloc_bytes": 130, "peak_bytes": 100},
    ),
    "forall and parallel": (
        f"""func.func @f(%m: memref<3x4xf32>) -> f32 {{ {INDICES}
          scf.forall (%i, %j) in (3, 4) {{ memref.store %one, %m[%i, %j] : memref<3x4xf32> }}
          %n = arith.constant 3 : index
          %sum = scf.parallel (%i) = (%c0) to (%n) step (%c1) init (%one) -> f32 {{
            %v = memref.load %m[%i, %c0] : memref<3x4xf32>
            scf.reduce(%v : f32) {{
            ^bb0(%a: f32, %b: f32):
              %s = arith.addf %a, %b : f32
              scf.reduce.return %s : f32
            }}
          }}
          return %sum : f32
        }}""",
        {"ops": 4, "written_bytes": 48, "read_bytes": 12, "arith_ops": 3},
    ),
    "while and unstructured branches": (
        f"""func.func @f(%m: memref<f32>) {{ {INDICES}
          %n = arith.constant 5 : index
          %end = scf.while (%i = %c0) : (index) -> index {{
            %go = arith.cmpi slt, %i, %n : index
            scf.condition(%go) %i : index
          }} do {{
          ^bb0(%i: index):
            memref.store %one, %m[] : memref<f32>
            %next = arith.addi %i, %c1 : index
            scf.yield %next : index
          }}
          cf.br ^again(%end : index)
        ^again(%left: index):
          %v = memref.load %m[] : memref<f32>
          %less = arith.subi %left, %c1 : index
          %done = arith.cmpi eq, %less, %c0 : index
          cf.cond_br %done, ^exit, ^again(%less : index)
        ^exit:
          return
        }}""",
        {"written_bytes": 20, "read_bytes": 20},
    ),
    "vectors count their lanes": (
        f"""func.func @f(%m: memref<8xf32>) -> f32 {{ {INDICES}
          %v = vector.transfer_read %m[%c0], %one : memref<8xf32>, vector<8xf32>
          %w = vector.fma %v, %v, %v : vector<8xf32>
          vector.store %w, %m[%c0] : memref<8xf32>, vector<8xf32>
          %sum = vector.reduction <add>, %w : vector<8xf32> into f32
          return %sum : f32
        }}""",
        {"read_bytes": 32, "written_bytes": 32, "arith_ops": 24},
    ),
    "lanes that are past the end, masked off or broadcast move nothing": (
        f"""func.func @f(%m: memref<10xf32>) -> vector<4x2xf32> {{ {INDICES}
          %n = arith.constant 10 : index
          affine.for %i = 0 to 10 step 8 {{
            %v = vector.transfer_read %m[%i], %one : memref<10xf32>, vector<8xf32>
            %left = arith.subi %n, %i : index
            %mask = vector.create_mask %left : vector<8xi1>
            vector.maskedstore %m[%i], %mask, %v : memref<10xf32>, vector<8xi1>, vector<8xf32>
          }}
          %rows = vector.transfer_read %m[%c0], %one {{in_bounds = [true, true], permutation_map = affine_map<(i) -> (0, i)>}}
              : memref<10xf32>, vector<4x2xf32>
          return %rows : vector<4x2xf32>
        }}""",
        {"read_bytes": 48, "written_bytes": 40},
    ),
    "a self-copy through a constant, a branch and a call": (
        """func.func private @touch(%t: tensor<4xf32>) -> tensor<4xf32> {
          %r = linalg.negf ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
          return %r : tensor<4xf32>
        }
        func.func @f(%x: tensor<16xf32>) -> tensor<16xf32> {
          %c4 = arith.constant 4 : index
          %yes = arith.constant true
          %part = tensor.extract_slice %x[%c4] [4] [1] : tensor<16xf32> to tensor<4xf32>
          %new = scf.if %yes -> tensor<4xf32> {
            %touched = func.call @touch(%part) : (tensor<4xf32>) -> tensor<4xf32>
            scf.yield %touched : tensor<4xf32>
          } else {
            scf.yield %part : tensor<4xf32>
          }
          %r = tensor.insert_slice %new into %x[4] [4] [1] : tensor<4xf32> into tensor<16xf32>
          return %r : tensor<16xf32>
        }""",
        {"self_copy_sites": 1, "copy_sites": 0, "copies": 0, "written_bytes": 16},
    ),
    "a loop that swaps its buffers makes no self-copy": (
        """func.func @f(%a: memref<4xf32>, %b: memref<4xf32>) {
          %r:2 = affine.for %i = 0 to 3 iter_args(%x = %a, %y = %b) -> (memref<4xf32>, memref<4xf32>) {
            affine.yield %y, %x : memref<4xf32>, memref<4xf32>
          }
          memref.copy %r#0, %a : memref<4xf32> to memref<4xf32>
          return
        }""",
        {"self_copy_sites": 0, "copies": 1},
    ),
    "padding is written but not read": (
        """func.func @f(%x: tensor<10xf32>, %p: f32) -> tensor<3x4xf32> {
          %e = tensor.empty() : tensor<3x4xf32>
          %r = linalg.pack %x padding_value(%p : f32) inner_dims_pos = [0] inner_tiles = [4] into %e : tensor<10xf32> -> tensor<3x4xf32>
          return %r : tensor<3x4xf32>
        }""",
        {"allocs": 1, "read_bytes": 40, "written_bytes": 48},
    ),
}

BRANCH = f"""func.func @f(%wide: i1, %x: tensor<?xf32>) -> tensor<?xf32> {{ {INDICES}
  %r = scf.if %wide -> tensor<?xf32> {{
    %p = tensor.pad %x low[2] high[0] {{
    ^bb0(%i: index):
      tensor.yield %one : f32
    }} : tensor<?xf32> to tensor<?xf32>
    scf.yield %p : tensor<?xf32>
  }} else {{
    scf.yield %x : tensor<?xf32>
  }}
  return %r : tensor<?xf32>
}}"""


@pytest.mark.parametrize("run", [True, False], ids=["counted", "derived"])
@pytest.mark.parametrize("name", PROGRAMS)
def test_figures(lab, name, run):
    text, expected = PROGRAMS[name]
    row = lab.row(text, run=run)
    assert row.outputs == (None if run else "unchecked"), row.notes
    assert {key: getattr(row.costs, key) for key in expected} == expected


@pytest.mark.parametrize("run", [True, False], ids=["counted", "derived"])
@pytest.mark.parametrize(("wide", "size"), [(1, 28), (0, 0)])
def test_figures_follow_the_given_inputs(lab, run, wide, size):
    costs = lab.row(BRANCH, inputs=[f"i1={wide}", "5xf32"], run=run).costs
    assert (costs.alloc_sites, costs.allocs, costs.alloc_bytes) == (1, wide, size)
    assert (costs.peak_bytes, costs.copy_bytes) == (size, 20 * wide)


def test_what_depends_on_inputs_is_unknown_without_a_run(lab):
    costs = lab.row(BRANCH, run=False).costs
    assert (costs.alloc_sites, costs.copy_sites, costs.arith_ops) == (1, 1, 0)
    assert {costs.allocs, costs.alloc_bytes, costs.peak_bytes, costs.written_bytes} == {None}


def test_a_count_can_be_known_while_its_bytes_are_not(lab):
    costs = lab.row(BRANCH, inputs=["i1=1"], run=False).costs
    assert (costs.allocs, costs.alloc_bytes) == (1, None)


def test_functions_that_the_entry_does_not_use_are_not_counted(lab):
    other = "func.func @g(%x: f32) -> tensor<9xf32> { %t = tensor.splat %x : tensor<9xf32> return %t : tensor<9xf32> }"
    costs = lab.row(BRANCH + other, run=False).costs
    assert costs.op_histogram == {"scf.if": 1, "tensor.pad": 1}


def test_an_endless_loop_is_unknown_at_once(lab):
    text = """func.func @f(%m: memref<f32>, %x: f32) {
      %always = arith.constant true
      scf.while : () -> () { scf.condition(%always) } do { memref.store %x, %m[] : memref<f32> scf.yield }
      return
    }"""
    costs = lab.row(text, run=False).costs
    assert (costs.allocs, costs.written_bytes) == (0, None)
