"""Each old spelling parses to the same module as today's."""

import pytest

from costlab.frontend.parse import upgraded_text
from costlab.frontend.text.draft import EditedText
from costlab.frontend.upgrade import upgrade
from costlab.frontend.upgrade.rules import all_rules
from costlab.ir import walk
from costlab.ir.bindings import new_context, position
from costlab.mlir import ir
from costlab.model.source import Source
from costlab.support.errors import Failure

HEADER = (
    "func.func @f(%x: f32, %i: index, %t: tensor<4xf32>, %d: tensor<?xf32>, %m: memref<4xf32>, "
    "%v: vector<2x4xf32>, %n: tensor<4xi32>, %h: tensor<4xf16>, %im: tensor<1x4x4x1xf32>, "
    "%w: tensor<2x2xi8>, %c: tensor<i1>) {\n"
)
T, IMAGE = "tensor<4xf32>", "tensor<1x4x4x1xf32>"
ADD = "{ ^bb0(%p: f32, %q: f32): %s = arith.addf %p, %q : f32 scf.reduce.return %s : f32 }"
LOOP = "%r = scf.parallel (%j) = (%i) to (%i) step (%i) init (%x) -> f32"
BRANCH = f"{{ tosa.yield %t : {T} }}"
SQUARE = "tensor<2x2xi8>"
INTO_SQUARE = f"outs(%w : {SQUARE}) -> {SQUARE}"
PAIRS = [
    ("%r = arith.maxf %x, %x : f32", "%r = arith.maximumf %x, %x : f32"),
    ('%r = "arith.minf"(%x, %x) : (f32, f32) -> f32', "%r = arith.minimumf %x, %x : f32"),
    ("%r = math.abs %x : f32", "%r = math.absf %x : f32"),
    (
        "%r = linalg.init_tensor [%i, 3, %i] : tensor<?x3x?xf32>",
        "%r = tensor.empty(%i, %i) : tensor<?x3x?xf32>",
    ),
    (
        '%r = "linalg.init_tensor"(%i) {static_sizes = [-1]} : (index) -> tensor<?xf32>',
        "%r = tensor.empty(%i) : tensor<?xf32>",
    ),
    (
        f"%r = linalg.fill(%x, %t) : f32, {T} -> {T}",
        f"%r = linalg.fill ins(%x : f32) outs(%t : {T}) -> {T}",
    ),
    (
        "%r = tensor.expand_shape %d [[0, 1]] : tensor<?xf32> into tensor<2x?xf32>",
        """%0 = arith.constant 0 : index %n0 = tensor.dim %d, %0 : tensor<?xf32>
        %2 = arith.constant 2 : index %k = arith.divui %n0, %2 : index
        %r = tensor.expand_shape %d [[0, 1]] output_shape [2, %k]
          : tensor<?xf32> into tensor<2x?xf32>""",
    ),
    (
        """%r = "memref.expand_shape"(%m) {reassociation = [[0, 1]]}
          : (memref<4xf32>) -> memref<2x2xf32>""",
        """%r = memref.expand_shape %m [[0, 1]] output_shape [2, 2]
          : memref<4xf32> into memref<2x2xf32>""",
    ),
    (
        f"""%r = "tensor.extract_slice"(%t, %i) {{operand_segment_sizes = dense<[1, 0, 1, 0]>
          : vector<4xi32>, static_offsets = [1], static_sizes = [-1], static_strides = [1]}}
          : ({T}, index) -> tensor<?xf32>""",
        f"%r = tensor.extract_slice %t[1][%i][1] : {T} to tensor<?xf32>",
    ),
    (
        f"%r = tensor.insert_slice %d into %t[0][2][1] : tensor<?xf32> into {T}",
        f"""%k = tensor.cast %d : tensor<?xf32> to tensor<2xf32>
        %r = tensor.insert_slice %k into %t[0][2][1] : tensor<2xf32> into {T}""",
    ),
    (
        f"""%e = tensor.empty() : tensor<3x2xf32>
        %r = tensor.pack %t padding_value(%x : f32) inner_dims_pos = [0] inner_tiles = [2]
          into %e : {T} -> tensor<3x2xf32>
        %u = tensor.unpack %r inner_dims_pos = [0] inner_tiles = [2]
          into %t : tensor<3x2xf32> -> {T}""",
        f"""%e = tensor.empty() : tensor<3x2xf32> %k = tensor.empty() : tensor<2x2xf32>
        %p = linalg.pack %t padding_value(%x : f32) outer_dims_perm = [0] inner_dims_pos = [0]
          inner_tiles = [2] into %k : {T} -> tensor<2x2xf32>
        %f = linalg.fill ins(%x : f32) outs(%e : tensor<3x2xf32>) -> tensor<3x2xf32>
        %r = tensor.insert_slice %p into %f[0, 0][2, 2][1, 1]
          : tensor<2x2xf32> into tensor<3x2xf32>
        %s = tensor.extract_slice %r[0, 0][2, 2][1, 1] : tensor<3x2xf32> to tensor<2x2xf32>
        %u = linalg.unpack %s outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [2]
          into %t : tensor<2x2xf32> -> {T}""",
    ),
    (
        "%r = memref.cast %m : memref<4xf32> to memref<4xf32, offset: ?, strides: [?]>",
        "%r = memref.cast %m : memref<4xf32> to memref<4xf32, strided<[?], offset: ?>>",
    ),
    (
        "memref.tensor_store %t, %m : memref<4xf32>",
        f"bufferization.materialize_in_destination %t in writable %m : ({T}, memref<4xf32>) -> ()",
    ),
    (
        f"%r = bufferization.copy_tensor %t, %t : {T}",
        f"%r = bufferization.materialize_in_destination %t in %t : ({T}, {T}) -> {T}",
    ),
    (
        '"memref.assume_alignment"(%m) {alignment = 8 : i32} : (memref<4xf32>) -> ()',
        "%r = memref.assume_alignment %m, 8 : memref<4xf32>",
    ),
    (
        "%r = vector.extract %v[1 : i32] : vector<2x4xf32> %s = vector.reduction <maxf>, %r "
        ": vector<4xf32> into f32",
        "%r = vector.extract %v[1] : vector<4xf32> from vector<2x4xf32> "
        "%s = vector.reduction <maximumf>, %r : vector<4xf32> into f32",
    ),
    (
        '%r = "vector.transpose"(%v) {transp = [1, 0]} : (vector<2x4xf32>) -> vector<4x2xf32>',
        "%r = vector.transpose %v, [1, 0] : vector<2x4xf32> to vector<4x2xf32>",
    ),
    (
        f"{LOOP} {{\n scf.reduce(%x) : f32 {ADD}\n scf.yield\n }}",
        f"{LOOP} {{ scf.reduce(%x : f32) {ADD} }}",
    ),
    (
        f"%r = linalg.matmul_unsigned ins(%w, %w : {SQUARE}, {SQUARE}) {INTO_SQUARE}",
        "%r = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} "
        f"ins(%w, %w : {SQUARE}, {SQUARE}) {INTO_SQUARE}",
    ),
    ("scf.foreach_thread (%j) in (%i) { }", "scf.forall (%j) in (%i) { }"),
    (
        """"affine.for"(%i) ({ ^bb0(%j: index): "affine.yield"() : () -> () })
          {lower_bound = affine_map<() -> (0)>, step = 1 : index,
           upper_bound = affine_map<()[s0] -> (s0)>} : (index) -> ()""",
        "affine.for %j = 0 to %i { }",
    ),
    (
        f'%r = arith.constant opaque<"elided_large_const", "0xDEADBEEF"> : {T}',
        f"%r = arith.constant dense_resource<__elided__> : {T}",
    ),
    (
        '%r = "tosa.div"(%n, %n) : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>',
        "%r = tosa.intdiv %n, %n : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>",
    ),
    (
        f'%r = "tosa.reduce_sum"(%t) {{axis = 0 : i64}} : ({T}) -> tensor<1xf32>',
        f"%r = tosa.reduce_sum %t {{axis = 0 : i32}} : ({T}) -> tensor<1xf32>",
    ),
    (
        f"""%r = "tosa.max_pool2d"(%im) {{kernel = [1, 1], pad = [0, 0, 0, 0], stride = [1, 1]}}
          : ({IMAGE}) -> {IMAGE}""",
        f"""%r = tosa.max_pool2d %im {{kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>,
          stride = array<i64: 1, 1>}} : ({IMAGE}) -> {IMAGE}""",
    ),
    (
        f'%r = tosa.maximum %t, %t {{nan_mode = "IGNORE"}} : ({T}, {T}) -> {T}',
        f"%r = tosa.maximum %t, %t {{nan_mode = IGNORE}} : ({T}, {T}) -> {T}",
    ),
    (
        """%r = "tosa.reluN"(%h) {max_fp = 3.40282347E+38 : f32, max_int = 6 : i64}
          : (tensor<4xf16>) -> tensor<4xf16>""",
        """%r = tosa.clamp %h {min_val = 0.0 : f16, max_val = 0x7C00 : f16}
          : (tensor<4xf16>) -> tensor<4xf16>""",
    ),
    (
        f"%r = tosa.cond_if %c -> ({T}) {BRANCH} else {BRANCH}",
        f"%r = tosa.cond_if %c : tensor<i1> -> ({T}) {BRANCH} else {BRANCH}",
    ),
]


def function(ops):
    return f"{HEADER}{ops}\nreturn\n}}"


@pytest.mark.parametrize(("old", "new"), PAIRS, ids=range(len(PAIRS)))
def test_old_spelling_means_the_new(old, new, parsed):
    with new_context():
        expected = str(ir.Module.parse(function(new)))
    assert str(parsed(function(old)).module) == expected


@pytest.mark.parametrize(("old", "new"), PAIRS, ids=range(len(PAIRS)))
def test_lines_and_comments_stay_and_today_is_left_alone(old, new, context):
    commented = function(old).replace("\n", " // arith.maxf tensor.pack\n")
    text, notes = upgraded_text(Source("in.mlir", commented))
    assert notes
    assert [line.partition("//")[2] for line in text.split("\n")] == [
        line.partition("//")[2] for line in commented.split("\n")
    ]
    for valid in (text, function(new)):
        assert upgraded_text(Source("in.mlir", valid)) == (valid, ())
        assert upgrade(EditedText(valid)).draft.text == valid


@pytest.mark.parametrize(
    "old",
    [
        "func @g() { return } func @f() { call @g() : () -> () return }",
        "util.func @g() { util.return } util.func @f() { util.call @g() : () -> () util.return }",
    ],
)
def test_functions(old, parsed):
    new = "func.func @g() { return } func.func @f() { call @g() : () -> () return }"
    assert str(parsed(old).module) == str(ir.Module.parse(new))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (
            'dimLevelType = ["dense", "compressed"], pointerBitWidth = 32, indexBitWidth = 16',
            "map = (i, j) -> (i : dense, j : compressed), posWidth = 32, crdWidth = 16",
        ),
        (
            'dimLevelType = ["compressed-nu-no", "singleton"], dimOrdering = #swap',
            "map = (i, j) -> (j : compressed(nonunique, nonordered), i : singleton)",
        ),
        (
            'lvlTypes = ["dense", "compressed_hi"], dimToLvl = affine_map<(a, b) -> (b, a)>',
            "map = (i, j) -> (j : dense, i : loose_compressed)",
        ),
        (
            'dimLevelType = ["dense", "compressed", "dense"], '
            "dimOrdering = affine_map<(a, b, c) -> (b, a, c)>, "
            "higherOrdering = affine_map<(i, j) -> (i floordiv 2, j, i mod 2)>",
            "map = (i, j) -> (j : dense, i floordiv 2 : compressed, i mod 2 : dense)",
        ),
        (
            'lvlTypes = ["dense", "compressed"], dimSlices = [(1, 4, 1), (?, 4, 2)]',
            "map = (i : #sparse_tensor<slice(1, 4, 1)>, j : #sparse_tensor<slice(?, 4, 2)>) "
            "-> (i : dense, j : compressed)",
        ),
    ],
)
def test_sparse_encodings(old, new, parsed):
    def program(entries):
        return f"""#swap = affine_map<(i, j) -> (j, i)>
        func.func @f(%a: tensor<4x4xf32, #sparse_tensor.encoding<{{ {entries} }}>>) {{ return }}"""

    assert str(parsed(program(old)).module) == str(ir.Module.parse(program(new)))
    assert upgrade(EditedText(program(new))).draft.text == program(new)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("%r = sparse_tensor.pointers %a, %c : !s to !m", "%r = sparse_tensor.positions %a LEVEL"),
        (
            "%r = sparse_tensor.indices %a {dimension = 0 : index} : !s to !m",
            "%r = sparse_tensor.coordinates %a LEVEL",
        ),
        ("%r = sparse_tensor.insert %x into %a[%c] : !s", "%r = tensor.insert %x into %a[%c] : !s"),
        ("sparse_tensor.release %a : !s", "bufferization.dealloc_tensor %a : !s"),
    ],
)
def test_sparse_ops(old, new, parsed):
    def program(op):
        return f"""!s = tensor<4xf32, #sparse_tensor.encoding<{{map = (i) -> (i : compressed)}}>>
        !m = memref<?xindex>
        func.func @f(%a: !s, %x: f32) {{
          %c = arith.constant 0 : index
          {op.replace("LEVEL", "{level = 0 : index} : !s to !m")}
          return
        }}"""

    assert str(parsed(program(old)).module) == str(ir.Module.parse(program(new)))


def test_foreign_memory_spaces_stay_distinct(parsed):
    module = parsed("""#far = #mine.space<far>
    func.func @f(%a: memref<4xf32, #far>, %b: memref<*xf32, #mine.space<near>>) { return }""").module
    assert '"mine.space<far>">, %arg1: memref<*xf32, "mine.space<near>">' in str(module)


def test_type_aliases_are_seen_through(parsed):
    module = parsed(f"!t = {T}\n" + function("%r = tosa.negate %t : (!t) -> !t")).module
    assert "(tensor<4xf32>, tensor<1xf32>, tensor<1xf32>)" in str(module)


def test_bounds_of_an_aliased_quantized_type_are_stored_integers(parsed):
    old = """!q = !quant.uniform<i8:f32, 0.5:-3>
    %r = tosa.clamp %a {min_int = -3 : i64, max_int = 999 : i64, min_fp = 0.0 : f32,
      max_fp = 0.0 : f32} : (tensor<4x!q>) -> tensor<4x!q>"""
    assert "{max_val = 127 : i8, min_val = -3 : i8}" in str(parsed(old).module)


def test_rank_broadcast_of_several_dynamic_sizes(parsed):
    old = "%r = tosa.add %a, %b : (tensor<2x?x?xf32>, tensor<?x?xf32>) -> tensor<2x?x?xf32>"
    assert "[[0, 1], [2]] output_shape [1, %dim, %dim_0]" in str(parsed(old).module)


def test_strings_are_not_upgraded(parsed):
    module = parsed(function('%r = arith.maxf %x, %x {a.b = "arith.maxf"} : f32')).module
    assert 'arith.maximumf %arg0, %arg0 {a.b = "arith.maxf"}' in str(module)


def test_ops_keep_their_line_and_column(parsed):
    line = f"%r = tosa.negate %t : ({T}) -> {T} %s = math.abs %x : f32 %u = math.exp %x : f32"
    result = parsed(function(line))
    places = {op.name: position(op.location) for op in walk.descendants(result.module.operation)}
    assert places["tosa.const"] == places["tosa.negate"] == (2, 6)
    assert places["math.absf"] == (2, line.index("math.abs") + 1)
    assert places["math.exp"] == (2, line.index("math.exp") + 1)
    assert "upgraded line 2: math.abs is now math.absf" in [note.text for note in result.notes]


def test_an_error_beyond_old_syntax_is_the_one_reported(parsed):
    with pytest.raises(Failure, match=r"in.mlir:2:48: use of undeclared SSA value"):
        parsed(function("%r = arith.maxf %x, %x : f32 %s = math.exp     %nothing : f32"))


def test_an_op_without_equivalent_says_why(parsed):
    old = "%r = tensor.expand_shape %d [[0, 1]] : tensor<?xf32> into tensor<?x?xf32>"
    with pytest.raises(Failure, match=r"in.mlir:2:.*several dynamic ones") as caught:
        parsed(function(old))
    assert caught.value.status == "unsupported"


def test_each_rule_has_its_own_note():
    changes = [rule.change for rule in all_rules()]
    assert len(set(changes)) == len(changes) > 40
