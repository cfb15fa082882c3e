"""The output check, on rewrites that are right, nearly right and wrong."""

import pytest
from programs import elementwise, scalar, with_constant

pytestmark = pytest.mark.slow

FLOAT_SELF = "%t = arith.constant true %r = arith.select %t, %a, %a : TYPE"
ZERO = "%r = arith.constant 0.0 : TYPE"
DOUBLE_THEN_HALVE = (
    "%c = arith.constant 2 : TYPE %m = arith.muli %a, %c : TYPE %r = arith.divsi %m, %c : TYPE"
)
CLAMP = "%c = arith.constant 300.0 : TYPE %p = arith.cmpf {}, %a, %c : TYPE %z = arith.constant 1.0 : TYPE %r = arith.select %p, %z, %a : TYPE"

# name: element, before, after, outputs, whether the rewrite is wrong
REWRITES = {
    "x * 1": ("f32", with_constant("mulf", "1.0"), FLOAT_SELF, "equal", False),
    "x + -0": ("f32", with_constant("addf", "-0.0"), FLOAT_SELF, "equal", False),
    "x + 0": ("f32", with_constant("addf", "0.0"), FLOAT_SELF, "special", True),
    "x + 0, nnan": ("f32", with_constant("addf", "0.0", "fastmath<nnan>"), FLOAT_SELF, "special", True),
    "x - x": ("f64", "%r = arith.subf %a, %a : TYPE", ZERO, "special", True),
    "max and NaN": ("f32", with_constant("maximumf", "0.5"), with_constant("maxnumf", "0.5"), "special", True),
    "x / 3": ("f32", with_constant("divf", "3.0"), with_constant("mulf", "0.33333334"), "close", False),
    "x / 3 in bf16": ("bf16", with_constant("divf", "3.0"), with_constant("mulf", "0.33333334"), "close", False),
    "a sloppy constant": ("f32", with_constant("divf", "3.0"), with_constant("mulf", "0.3333"), "differ", True),
    "a float's constant in f64": ("f64", with_constant("divf", "3.0"), with_constant("mulf", "0.33333334"), "differ", True),
    "a far threshold": ("f32", CLAMP.format("ogt"), FLOAT_SELF, "differ", True),
    "a tie at the threshold": ("f32", CLAMP.format("ogt"), CLAMP.format("oge"), "differ", True),
    "signed division as a shift": ("i32", with_constant("divsi", 4), with_constant("shrsi", 2), "differ", True),
    "unsigned division as a shift": ("i32", with_constant("divui", 4), with_constant("shrui", 2), "equal", False),
    "x * 2 / 2": ("i32", DOUBLE_THEN_HALVE, FLOAT_SELF, "special", True),
    "through a float and back": ("i32", "%f = arith.sitofp %a : TYPE to f32 %r = arith.fptosi %f : f32 to TYPE", FLOAT_SELF, "special", True),
    "ties to even": ("f32", "%r = math.round %a : TYPE", "%r = math.roundeven %a : TYPE", "differ", True),
    "through a coarser float": ("f32", with_constant("mulf", "1.0"), "%h = arith.truncf %a : TYPE to f16 %r = arith.extf %h : f16 to TYPE", "differ", True),
    "an exact division": ("i32", "%c = arith.constant 4 : TYPE %r = arith.divsi %a, %c exact : TYPE", with_constant("shrsi", 2), "equal", False),
    "a shift too far is poison": ("i8", "%z = arith.constant 0 : TYPE %r = arith.shli %z, %a : TYPE", "%r = arith.constant 0 : TYPE", "equal", False),
}  # fmt: skip


@pytest.mark.parametrize("wrap", [elementwise, scalar])
@pytest.mark.parametrize("name", REWRITES)
def test_rewrites(lab, name, wrap):
    element, before, after, outputs, is_wrong = REWRITES[name]
    row = lab.row(wrap(element, before), wrap(element, after))
    assert (row.outputs, row.verdict == "wrong") == (outputs, is_wrong), (row.difference, row.notes)


@pytest.mark.parametrize(
    ("flags", "verdict"), [("nsz", "worse"), ("fast", "worse"), ("nnan", "wrong")]
)
def test_the_right_flag_allows_a_special_difference(lab, flags, verdict):
    before = f"%r = arith.subf %a, %b fastmath<{flags}> : TYPE"
    after = "%d = arith.subf %b, %a : TYPE %r = arith.negf %d : TYPE"
    row = lab.row(scalar("f32", before, arguments=2), scalar("f32", after, arguments=2))
    assert (row.outputs, row.verdict) == ("special", verdict)


def test_overflow_flags_allow_a_difference_on_extreme_integers(lab):
    before = "%m = arith.addi %a, %b overflow<nsw> : TYPE %r = arith.maxsi %m, %a : TYPE"
    after = (
        "%z = arith.constant 0 : TYPE %m = arith.maxsi %b, %z : TYPE %r = arith.addi %m, %a : TYPE"
    )
    assert lab.row(scalar("i32", before, 2), scalar("i32", after, 2)).verdict != "wrong"
    unflagged = before.replace("overflow<nsw>", "")
    assert lab.row(scalar("i32", unflagged, 2), scalar("i32", after, 2)).verdict == "wrong"


def test_a_flag_on_another_op_excuses_nothing(lab):
    flagged = "%a = math.absf %x fastmath<nsz> : f32 %n = arith.negf %a : f32"
    before = f"func.func @f(%x: f32) -> f32 {{ {flagged} %z = arith.constant 0.0 : f32 %r = arith.addf %n, %z : f32 return %r : f32 }}"
    after = f"func.func @f(%x: f32) -> f32 {{ {flagged} return %n : f32 }}"
    assert lab.row(before, after).verdict == "wrong"


@pytest.mark.parametrize("wrap", [elementwise, scalar])
def test_cancellation_is_still_rounding(lab, wrap):
    squares = (
        "%x = arith.mulf %a, %a : TYPE %y = arith.mulf %b, %b : TYPE %d = arith.subf %x, %y : TYPE"
    )
    factors = (
        "%x = arith.addf %a, %b : TYPE %y = arith.subf %a, %b : TYPE %d = arith.mulf %x, %y : TYPE"
    )
    invert = " %one = arith.constant 1.0 : TYPE %r = arith.divf %one, %d : TYPE"
    before = (
        (squares + invert)
        .replace(" : TYPE %", " fastmath<nnan,ninf,nsz> : TYPE %")
        .replace("1.0 fastmath<nnan,ninf,nsz>", "1.0")
    )
    row = lab.row(wrap("f32", before, arguments=2), wrap("f32", factors + invert, arguments=2))
    assert row.verdict != "wrong", row.difference


def total(element, size, first=0, backwards=False):
    at = (
        f"affine.apply affine_map<(i) -> ({size - 1} - i)>(%i)"
        if backwards
        else "affine.apply affine_map<(i) -> (i)>(%i)"
    )
    return f"""func.func @f(%x: memref<{size}x{element}>) -> {element} {{
      %zero = arith.constant 0.0 : {element}
      %sum = affine.for %i = {first} to {size} iter_args(%s = %zero) -> {element} {{
        %at = {at}
        %v = memref.load %x[%at] : memref<{size}x{element}>
        %next = arith.addf %s, %v : {element}
        affine.yield %next : {element}
      }}
      return %sum : {element}
    }}"""


@pytest.mark.parametrize(
    ("element", "size"), [("f32", 100_000), ("f64", 1000), ("f16", 512), ("bf16", 128)]
)
def test_reordering_a_sum_is_rounding_and_dropping_a_term_is_not(lab, element, size):
    assert lab.row(total(element, size), total(element, size, backwards=True)).outputs == "close"
    assert lab.row(total(element, size), total(element, size, first=1)).outputs == "differ"


def store(index, value):
    return f"""func.func @f(%m: memref<4x?xi32>) {{
      %v = arith.constant {value} : i32
      %i = arith.constant 2 : index
      %j = arith.constant {index} : index
      memref.store %v, %m[%i, %j] : memref<4x?xi32>
      return
    }}"""


def test_the_first_difference_in_a_memref_argument_is_shown(lab):
    difference = lab.row(store(1, 1000), store(1, 1007)).difference
    assert (difference.output, difference.index) == ("argument 0", (2, 1))
    assert (difference.before, difference.after, difference.largest_error) == ("1000", "1007", 7)


def test_going_out_of_bounds_is_wrong_only_for_after(lab):
    row = lab.row(store(1, 5), store(9, 5), inputs=["4x3xi32"])
    assert (row.verdict, row.outputs) == ("wrong", "differ")
    assert "test.mlir:5" in row.difference.after and "out-of-bounds" in row.difference.after

    row = lab.row(store(9, 5), store(1, 5), inputs=["4x3xi32"])
    assert (row.status, row.outputs) == ("measured", "unchecked")
    assert "--input" in row.notes[-1]


def test_sizes_are_chosen_so_that_the_program_is_valid(lab):
    row = lab.row(store(100, 5), store(100, 5))
    assert row.outputs == "equal"
    assert int(row.inputs[0].split("x")[1]) > 100


def test_dynamic_sizes_agree_with_static_ones(lab):
    text = """func.func @f(%a: tensor<?x?xf32>, %b: tensor<7x?xf32>, %c: tensor<5x?xf32>) -> tensor<5x?xf32> {
      %r = linalg.matmul ins(%a, %b : tensor<?x?xf32>, tensor<7x?xf32>) outs(%c : tensor<5x?xf32>) -> tensor<5x?xf32>
      return %r : tensor<5x?xf32>
    }"""
    assert lab.row(text).inputs == ("5x7xf32", "7x64xf32", "5x64xf32")


def test_indices_are_kept_in_range_while_other_integers_go_negative(lab):
    def gather(op):
        return f"""func.func @f(%table: tensor<10xi32>, %ids: tensor<50xi32>) -> tensor<50xi32> {{
          %r = linalg.map ins(%ids : tensor<50xi32>) outs(%ids : tensor<50xi32>) (%id: i32, %o: i32) {{
            %at = arith.index_cast %id : i32 to index
            %a = tensor.extract %table[%at] : tensor<10xi32>
            {op.replace("TYPE", "i32").replace("%r", "%v")}
            linalg.yield %v : i32
          }}
          return %r : tensor<50xi32>
        }}"""

    row = lab.row(gather(with_constant("divsi", 2)), gather(with_constant("shrsi", 1)))
    assert (row.inputs, row.outputs) == (("10xi32", "50xi32=0..9"), "differ")


def test_swapped_dynamic_dimensions_are_found(lab):
    def size(axis):
        return f"""func.func @f(%x: tensor<?x?xf32>) -> index {{
          %axis = arith.constant {axis} : index
          %n = tensor.dim %x, %axis : tensor<?x?xf32>
          return %n : index
        }}"""

    assert lab.row(size(0), size(1)).outputs == "differ"
    assert lab.row(size(0), size(1), inputs=["3x3xf32"]).outputs == "equal"


def partly_filled(fill_first, value="%x"):
    fill = (
        "linalg.fill ins(%x : f32) outs(%e : tensor<4xf32>) -> tensor<4xf32>"
        if fill_first
        else "tensor.empty() : tensor<4xf32>"
    )
    return f"""func.func @f(%x: f32) -> tensor<4xf32> {{
      %i = arith.constant 1 : index
      %minus = arith.negf %x : f32
      %e = tensor.empty() : tensor<4xf32>
      %base = {fill}
      %r = tensor.insert {value} into %base[%i] : tensor<4xf32>
      return %r : tensor<4xf32>
    }}"""


def test_uninitialised_elements_are_undefined_not_different(lab):
    row = lab.row(partly_filled(False), partly_filled(True))
    assert row.outputs == "equal"
    assert "3 of the elements of result 0 are undefined" in row.notes[0]
    assert lab.row(partly_filled(False), partly_filled(True, "%minus")).outputs == "differ"


def test_dropping_an_initialisation_is_wrong(lab):
    row = lab.row(partly_filled(True), partly_filled(False))
    assert (row.verdict, row.difference.after) == ("wrong", "undefined")


def test_a_wholly_undefined_result_is_not_called_equal(lab):
    text = "func.func @f() -> tensor<4xf32> { %e = tensor.empty() : tensor<4xf32> return %e : tensor<4xf32> }"
    assert lab.row(text, text).outputs == "unchecked"


def test_globals_start_afresh_in_every_run(lab):
    def counter(read):
        return f"""memref.global "private" @count : memref<i32> = dense<5>
        func.func @f(%x: i32) -> i32 {{
          %g = memref.get_global @count : memref<i32>
          %old = {read}
          memref.store %x, %g[] : memref<i32>
          return %old : i32
        }}"""

    loading = counter("memref.load %g[] : memref<i32>")
    row = lab.row(loading, loading)
    assert (row.outputs, [note for note in row.notes if "undefined" in note]) == ("equal", [])
    assert (
        lab.row(loading, counter("arith.constant 5 : i32")).difference.inputs
        == "call 2 of a series"
    )


def test_a_loop_that_odd_inputs_make_endless_is_left(lab):
    text = """func.func @f(%x: f64) -> f64 {
      %half = arith.constant 0.5 : f64
      %r = scf.while (%v = %x) : (f64) -> f64 {
        %large = arith.cmpf ugt, %v, %half : f64
        scf.condition(%large) %v : f64
      } do {
      ^bb0(%v: f64):
        %less = arith.mulf %v, %half : f64
        scf.yield %less : f64
      }
      return %r : f64
    }"""
    assert lab.row(text, text).outputs == "equal"


def printing(value):
    return f"""func.func private @printMemrefF32(tensor<*xf32>)
    func.func private @rtclock() -> f64
    func.func @main() {{
      %t = arith.constant dense<[[1.5, 2.0], [3.0, {value}]]> : tensor<2x2xf32>
      %u = tensor.cast %t : tensor<2x2xf32> to tensor<*xf32>
      call @printMemrefF32(%u) : (tensor<*xf32>) -> ()
      %v = arith.constant dense<[7, -8]> : vector<2xi32>
      vector.print %v : vector<2xi32>
      vector.print str "done\\n"
      %now = call @rtclock() : () -> f64
      vector.print %now : f64
      return
    }}"""


def test_prints_are_outputs_but_the_clock_is_not(lab):
    assert lab.row(printing("4.0"), printing("4.0")).outputs == "equal"
    difference = lab.row(printing("4.0"), printing("5.0")).difference
    assert (difference.output, difference.index) == ("print 0", (1, 1))


def test_prints_appear_once_on_standard_error(cli):
    done = cli("measure", "-", "--budget", "0.05", input=printing("4.0"))
    assert done.stderr.count("data = \n[[1.5,   2], \n [3,   4]]\n( 7, -8 )\ndone\n") == 1
    assert "( 7" not in done.stdout


def scaled_product(element, scale):
    a, b, c = (f"tensor<{shape}x{element}>" for shape in ("4x512", "512x4", "4x4"))
    return f"""func.func @f(%a: {a}, %b: {b}, %c: {c}) -> {c} {{
      %p = linalg.matmul ins(%a, %b : {a}, {b}) outs(%c : {c}) -> {c}
      %scale = arith.constant dense<{scale}> : {c}
      %r = arith.mulf %p, %scale : {c}
      return %r : {c}
    }}"""


@pytest.mark.parametrize("element", ["bf16", "f16"])
@pytest.mark.parametrize("scale", [0.0, 0.33, -0.3])
def test_low_precision_excuses_no_gross_error(lab, element, scale):
    assert lab.row(scaled_product(element, 0.3), scaled_product(element, scale)).outputs == "differ"


@pytest.mark.parametrize(("element", "size"), [("bf16", 4096), ("f32", 2**20)])
def test_a_sum_that_stalls_is_still_rounding(lab, element, size):
    def squares(backwards):
        text = total(element, size, backwards=backwards)
        return text.replace(
            "%next = arith.addf %s, %v",
            f"%square = arith.mulf %v, %v : {element} %next = arith.addf %s, %square",
        )

    assert lab.row(squares(False), squares(True)).outputs == "close"


@pytest.mark.parametrize(("start", "end"), [("0.0", 500), ("0xFF800000", 499)])
def test_a_maximum_with_a_wrong_start_or_end(lab, start, end):
    def maximum(start, end):
        text = total("f32", 500).replace("addf", "maximumf").replace("to 500", f"to {end}")
        return text.replace("constant 0.0", f"constant {start}")

    assert lab.row(maximum("0xFF800000", 500), maximum(start, end)).outputs == "differ"


def clearing(bound):
    return f"""func.func @f(%m: memref<?xf32>) {{
      %c0 = arith.constant 0 : index
      %zero = arith.constant 0.0 : f32
      %n = memref.dim %m, %c0 : memref<?xf32>
      affine.for %i = 0 to affine_map<()[n] -> ({bound})>()[%n] {{ affine.store %zero, %m[%i] : memref<?xf32> }}
      return
    }}"""


@pytest.mark.parametrize("bound", ["(n floordiv 32) * 32", "n + 1"])
def test_a_dropped_remainder_or_an_overrun(lab, bound):
    assert lab.row(clearing("n"), clearing(bound)).outputs == "differ"


def test_a_store_hoisted_out_of_a_loop_that_may_be_empty(lab):
    store = "memref.store %x, %m[] : memref<f32>"
    function = "func.func @f(%m: memref<f32>, %x: f32, %n: index) {{ {} return }}".format
    assert (
        lab.row(function(f"affine.for %i = 0 to %n {{ {store} }}"), function(store)).outputs
        == "differ"
    )


def test_wrapping_under_nsw_is_undefined(lab):
    narrow = "%p = arith.muli %a, %b overflow<nsw> : i8 %q = arith.muli %p, %a overflow<nsw> : i8 %r = arith.extsi %q : i8 to i32"
    wide = "%x = arith.extsi %a : i8 to i32 %y = arith.extsi %b : i8 to i32 %p = arith.muli %x, %y : i32 %r = arith.muli %p, %x : i32"
    function = "func.func @f(%a: i8, %b: i8) -> i32 {{ {} return %r : i32 }}".format
    assert lab.row(function(narrow), function(wide)).outputs == "equal"
    assert lab.row(function(narrow.replace("overflow<nsw>", "")), function(wide)).verdict == "wrong"


def test_vector_ops_get_valid_inputs(lab):
    text = """func.func @f(%m: memref<16xi32>, %at: vector<8xi32>, %by: vector<8xi32>) -> vector<8xi32> {
      %c0 = arith.constant 0 : index
      %all = vector.constant_mask [8] : vector<8xi1>
      %v = vector.gather %m[%c0] [%at], %all, %by : memref<16xi32>, vector<8xi32>, vector<8xi1>, vector<8xi32> into vector<8xi32>
      %r = arith.divsi %v, %by : vector<8xi32>
      return %r : vector<8xi32>
    }"""
    row = lab.row(text, text)
    assert (row.outputs, row.inputs[1]) == ("equal", "8xi32=0..15")


def test_the_stack_is_uninitialised_too(lab):
    function = "func.func @f() -> (f32, i1) {{ {} %yes = arith.constant true return %r, %yes : f32, i1 }}".format
    before = function("%m = memref.alloca() : memref<f32> %r = memref.load %m[] : memref<f32>")
    assert lab.row(before, function("%r = arith.constant 1.0 : f32")).outputs == "equal"


def test_an_op_that_loses_its_arithmetic_is_not_blamed_for_copying(lab):
    def mapped(body):
        return f"""func.func @f(%x: tensor<8xf32>, %y: tensor<8xf32>) -> tensor<8xf32> {{
          %one = arith.constant 1.0 : f32
          %r = linalg.map ins(%x : tensor<8xf32>) outs(%y : tensor<8xf32>) (%a: f32, %o: f32) {{ {body} : f32 }}
          return %r : tensor<8xf32>
        }}"""

    row = lab.row(
        mapped("%m = arith.mulf %a, %one : f32 linalg.yield %m"), mapped("linalg.yield %a")
    )
    assert (row.before.copies, row.after.copies, row.verdict) == (0, 1, "better")
