"""Proofs about whole programs, and attempts to get a false one."""

import re
import subprocess
import sys

import pytest

from costlab.ir.passes import run_passes
from costlab.mlir import ir

ALIASES = """
!t = tensor<?xf32>
!i = tensor<?xi32>
!m = memref<8xi32>
#id = affine_map<(d0) -> (d0)>
#all = affine_map<(d0) -> ()>
#map1 = {indexing_maps = [#id, #id], iterator_types = ["parallel"]}
#map2 = {indexing_maps = [#id, #id, #id], iterator_types = ["parallel"]}
#sum = {indexing_maps = [#id, #all], iterator_types = ["reduction"]}
"""
CONSTANTS = """
%c0 = arith.constant 0 : index
%c1 = arith.constant 1 : index
%c8 = arith.constant 8 : index
%zero = arith.constant 0 : i32
%one = arith.constant 1 : i32
"""


def sides(template):
    """Two programs from one, in which `«old¦new»` marks each difference."""
    text = ALIASES + template.replace("CONSTANTS", CONSTANTS)
    return [re.sub(r"«(.*?)¦(.*?)»", rf"\{side}", text, flags=re.DOTALL) for side in (1, 2)]


def mapped(body, operands="ins(%a : !i) outs(%b : !i)"):
    """`body` computes `%v` from the input `%x` and the output `%o`."""
    return f"""func.func @f(%a: !i, %b: !i, %s: i32) -> !i {{ CONSTANTS
      %r = linalg.generic #map1 {operands} {{
      ^bb0(%x: i32, %o: i32):
        {body}
        linalg.yield %v : i32
      }} -> !i
      return %r : !i }}"""


def reduced(body):
    return f"""func.func @f(%a: !i, %b: tensor<i32>) -> tensor<i32> {{ CONSTANTS
      %r = linalg.generic #sum ins(%a : !i) outs(%b : tensor<i32>) {{
      ^bb0(%x: i32, %o: i32):
        {body}
        linalg.yield %v : i32
      }} -> tensor<i32>
      return %r : tensor<i32> }}"""


def looped(body, first="", bound="%c8"):
    return f"""func.func @f(%m: !m, %n: !m, %s: i32, %k: index) {{ CONSTANTS
      {first}
      scf.for %i = %c0 to {bound} step %c1 {{
        %x = memref.load %m[%i] : !m
        {body}
      }}
      return }}"""


DOUBLED = "%v = «arith.addi %x, %x¦arith.shli %x, %one» : i32"
STORE = "\nmemref.store %v, %n[%i] : !m"
LARGE = [str(list(range(start, start + 100))) for start in (0, 1)]

PROVED = {
    "a pointwise body": mapped(DOUBLED),
    "the same division on a changed operand": mapped(DOUBLED.replace("%v", "%d") + "\n%v = arith.divsi %d, %o : i32"),
    "an output that is not read": mapped(DOUBLED, "ins(%a : !i) outs(«%b¦%a» : !i)"),
    "an index that is never negative": mapped("%i = linalg.index 0 : index\n%j = «arith.maxsi %i, %c0¦arith.addi %i, %c0» : index\n%v = arith.index_cast %j : index to i32"),
    "a reduction": reduced("%v = arith.addi «%x, %o¦%o, %x» : i32"),
    "loads and stores": looped(DOUBLED + STORE, bound="%k"),
    "the range of an induction variable": looped("%j = «arith.remui %i, %c8¦arith.addi %i, %c0» : index\nmemref.store %x, %n[%j] : !m"),
    "a division that sinks into a loop": looped("«¦%v = arith.divui %one, %s : i32»" + STORE, "«%v = arith.divui %one, %s : i32¦»"),
    "the condition of a branch": looped("%e = arith.cmpi eq, %x, %s : i32\nscf.if %e { memref.store «%x¦%s», %n[%i] : !m }"),
    "a generic against its operand": """func.func @f(%a: !t) -> !t { CONSTANTS
      «%size = tensor.dim %a, %c0 : !t
      %e = tensor.empty(%size) : !t
      %n = linalg.map { arith.negf } ins(%a : !t) outs(%e : !t)
      %r = linalg.map { arith.negf } ins(%n : !t) outs(%e : !t)¦»
      return «%r¦%a» : !t }""",
    "a named op against a generic": """func.func @f(%a: !i, %b: !i) -> !i {
      «%r = linalg.add ins(%a, %b : !i, !i) outs(%a : !i) -> !i¦
      %r = linalg.generic #map1 ins(%a : !i) outs(%b : !i) {
      ^bb0(%x: i32, %y: i32):
        %v = arith.addi %y, %x : i32
        linalg.yield %v : i32
      } -> !i»
      return %r : !i }""",
    "an operand of a matmul": """!q = tensor<?x?xf32>
      func.func @f(%a: !q, %b: !q, %c: !q) -> !q {
      «%copy = linalg.copy ins(%a : !q) outs(%b : !q) -> !q¦»
      %r = linalg.matmul ins(«%copy¦%a», %b : !q, !q) outs(%c : !q) -> !q
      return %r : !q }""",
    "an output that is overwritten": """func.func @f(%a: !i, %b: tensor<4x?xi32>) -> tensor<4x?xi32> { CONSTANTS
      «¦%size = tensor.dim %b, %c1 : tensor<4x?xi32>
      %e = tensor.empty(%size) : tensor<4x?xi32>»
      %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
          ins(%a : !i) outs(«%b¦%e» : tensor<4x?xi32>) {
      ^bb0(%x: i32, %o: i32):
        linalg.yield %x : i32
      } -> tensor<4x?xi32>
      return %r : tensor<4x?xi32> }""",
    "a padding value": """func.func @f(%a: !i, %x: i32) -> !i { CONSTANTS
      %r = tensor.pad %a low[1] high[2] { ^bb0(%i: index):
        """ + DOUBLED + """
        tensor.yield %v : i32 } : !i to !i
      return %r : !i }""",
    "constant vectors": """func.func @f(%a: vector<2x2xi8>) -> vector<2x2xi8> {
      %k = arith.constant dense<«[[1, 2], [3, 4]]¦[[2, 4], [6, 8]]»> : vector<2x2xi8>
      %r = arith.addi %a, %k : vector<2x2xi8>
      «%s = arith.addi %r, %k : vector<2x2xi8>¦»
      return «%s¦%r» : vector<2x2xi8> }""",
    "an inlined call": """func.func private @g(%x: i32) -> i32 { %v = arith.addi %x, %x : i32\nreturn %v : i32 }"""
    + mapped("%v = «func.call @g(%x) : (i32) -> i32¦arith.shli %x, %one : i32»"),
    "a recursive function": """func.func @f(%x: i32, %c: i1) -> i32 { CONSTANTS
      cf.cond_br %c, ^again, ^done(%x : i32)
      ^again:
        """ + DOUBLED + """
        %r = call @f(%v, %c) : (i32, i1) -> i32
        cf.br ^done(%r : i32)
      ^done(%result: i32):
        return %result : i32 }""",
}  # fmt: skip

NOT_PROVED = {
    "an output that is read": mapped("%v = arith.addi %x, %o : i32", "ins(%a : !i) outs(«%b¦%a» : !i)"),
    "an output of which only the diagonal is overwritten": """!q = tensor<4x4xi32>
      func.func @f(%a: tensor<4xi32>, %b: !q, %c: !q) -> !q {
      %r = linalg.generic {indexing_maps = [#id, affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]}
          ins(%a : tensor<4xi32>) outs(«%b¦%c» : !q) {
      ^bb0(%x: i32, %o: i32):
        linalg.yield %x : i32
      } -> !q
      return %r : !q }""",
    "only far along": mapped("%i = linalg.index 0 : index\n%t = arith.index_cast %i : index to i16\n%v = «arith.index_cast %i : index¦arith.extui %t : i16» to i32"),
    "the shape of another operand": """func.func @f(%a: !i, %b: !i, %s: i32) -> !i {
      %r = linalg.fill ins(%s : i32) outs(«%a¦%b» : !i) -> !i
      return %r : !i }""",
    "a new operand that may have another size": """func.func @f(%a: !i, %b: !i) -> !i {
      %r = linalg.generic #map1 ins(«%a¦%b» : !i) outs(%a : !i) {
      ^bb0(%x: i32, %o: i32):
        linalg.yield %o : i32
      } -> !i
      return %r : !i }""",
    "a division that leaves an empty tensor": mapped("«%v = arith.divui %one, %s : i32¦»").replace("%r = ", "«¦%v = arith.divui %one, %s : i32»\n%r = "),
    "a division that leaves a loop": looped("«%v = arith.divui %one, %s : i32¦»" + STORE, "«¦%v = arith.divui %one, %s : i32»", "%k"),
    "what held only inside a loop": looped('%e = arith.cmpi eq, %s, %one : i32\ncf.assert %e, "one"', bound="%k").replace("return", "memref.store «%s¦%one», %n[%c0] : !m\nreturn"),
    "the condition of the other branch": looped("%e = arith.cmpi eq, %x, %s : i32\nscf.if %e { } else { memref.store «%x¦%s», %n[%i] : !m }"),
    "a load after a store": looped("memref.store %s, %m[%i] : !m\n%y = memref.load %m[%i] : !m\nmemref.store «%y¦%x», %n[%i] : !m"),
    "a poison accumulator": reduced("«%v = arith.addi %x, %zero : i32¦%z = arith.andi %o, %zero : i32\n%v = arith.addi %x, %z : i32»"),
    "only on the first trip": """func.func @f(%x: i32, %n: index) -> i32 { CONSTANTS
      %r = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %zero) -> i32 {
        %v = arith.«addi¦ori» %sum, %x : i32
        scf.yield %v : i32
      }
      return %r : i32 }""",
    "an uninitialized output": """func.func @f(%a: tensor<4xi32>) -> tensor<i32> { CONSTANTS
      %e = tensor.empty() : tensor<i32>
      %z = linalg.fill ins(%zero : i32) outs(%e : tensor<i32>) -> tensor<i32>
      %r = linalg.generic #sum ins(%a : tensor<4xi32>) outs(«%z¦%e» : tensor<i32>) {
      ^bb0(%x: i32, %o: i32):
        linalg.yield %x : i32
      } -> tensor<i32>
      return %r : tensor<i32> }""",
    "one lane of a constant": """func.func @f() -> vector<2x3xi8> {
      %k = arith.constant dense<[[1, 2, 3], [«4¦7», 5, 6]]> : vector<2x3xi8>
      return %k : vector<2x3xi8> }""",
    "a callee": """func.func private @g(%x: i32) -> i32 { %v = arith.«addi¦muli» %x, %x : i32\nreturn %v : i32 }"""
    + mapped("%v = func.call @g(%x) : (i32) -> i32"),
    "a callee that is not inlined": """func.func private @g(%x: i32) -> i32 {
        cf.br ^next
      ^next:
        %v = arith.«addi¦muli» %x, %x : i32
        return %v : i32 }""" + mapped("%v = func.call @g(%x) : (i32) -> i32"),
    "the sign of a NaN, by way of memory": """func.func @f(%x: f32, %m: memref<f32>) -> f32 {
      %n = arith.negf %x : f32
      %nan = arith.cmpf uno, %x, %x : f32
      %other = arith.select %nan, %n, %x : f32
      memref.store «%x¦%other», %m[] : memref<f32>
      %y = memref.load %m[] : memref<f32>
      %one = arith.constant 1.0 : f32
      %r = math.copysign %one, %y : f32
      return %r : f32 }""",
    "one zero that would need two signs": """func.func @f(%x: f32, %m: memref<f32>) -> f32 {
      %zero = arith.constant 0.0 : f32
      %plus = arith.addf %x, %zero «fastmath<nsz>¦» : f32
      memref.store «%plus¦%x», %m[] : memref<f32>
      return %plus : f32 }""",
    "one zero for all elements": """func.func @f(%a: !t) -> !t {
      %zero = arith.constant 0.0 : f32
      «%either = arith.negf %zero fastmath<nsz> : f32¦»
      %r = linalg.generic #map1 ins(%a : !t) outs(%a : !t) {
      ^bb0(%x: f32, %o: f32):
        %i = linalg.index 0 : index
        %odd = arith.index_cast %i : index to i1
        %minus = arith.negf %zero : f32
        %signed = arith.select %odd, %minus, %zero : f32
        linalg.yield «%either¦%signed» : f32
      } -> !t
      return %r : !t }""",
    "a choice that sinks into a loop": """func.func @f(%x: f32, %m: memref<8xf32>) {
      «%v = arith.negf %x fastmath<nsz> : f32¦»
      affine.for %i = 0 to 8 {
        «¦%v = arith.negf %x fastmath<nsz> : f32»
        affine.store %v, %m[%i] : memref<8xf32>
      }
      return }""",
}  # fmt: skip

NO_PROOF_APPLIES = {
    "another bound": looped("", bound="«%c8¦%c1»"),
    "another buffer": looped("memref.store %x, «%m¦%n»[%i] : !m"),
    "a dropped store": looped("«memref.store %x, %n[%i] : !m¦»"),
    "another signature": "func.func @f(%x: «i32¦i64») { return }",
    "another map": """func.func @f(%a: tensor<2x2xf32>) -> tensor<2x2xf32> {
      %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> («i, j¦j, i»)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
          ins(%a : tensor<2x2xf32>) outs(%a : tensor<2x2xf32>) {
      ^bb0(%x: f32, %o: f32):
        linalg.yield %x : f32
      } -> tensor<2x2xf32>
      return %r : tensor<2x2xf32> }""",
    "another set": """func.func @f(%i: index, %m: memref<index>) {
      affine.if affine_set<(d0) : (d0 - «1¦2» >= 0)>(%i) { memref.store %i, %m[] : memref<index> }
      return }""",
    "swapped successors": """func.func @f(%c: i1, %x: i8, %y: i8) -> i8 {
      cf.cond_br %c, «^a, ^b¦^b, ^a»
      ^a: return %x : i8
      ^b: return %y : i8 }""",
    "a property of an op": """func.func @f(%x: i32) -> i32 {
      %r = llvm.add %x, %x «¦overflow<nsw>» : i32
      return %r : i32 }""",
    "a global's initial value": f"""memref.global "private" @g : memref<100xi32> = dense<«{LARGE[0]}¦{LARGE[1]}»>
      func.func @f() -> memref<100xi32> {{ %g = memref.get_global @g : memref<100xi32>
      return %g : memref<100xi32> }}""",
    "a large constant": f"""func.func @f() -> tensor<100xi32> {{
      %k = arith.constant dense<«{LARGE[0]}¦{LARGE[1]}»> : tensor<100xi32>
      return %k : tensor<100xi32> }}""",
    "another external function": """func.func private @g()\nfunc.func private @h()
      func.func @f() { call «@g¦@h»() : () -> ()\nreturn }""",
}  # fmt: skip


@pytest.mark.parametrize("name", PROVED)
def test_is_proved(attempt, name):
    result = attempt(*sides(PROVED[name]))
    assert result.is_proved, result


@pytest.mark.parametrize("name", NOT_PROVED)
def test_is_not_proved(attempt, name):
    result = attempt(*sides(NOT_PROVED[name]))
    assert not result.is_proved
    assert result.reason


@pytest.mark.parametrize("name", NO_PROOF_APPLIES)
def test_no_proof_applies(attempt, name):
    assert attempt(*sides(NO_PROOF_APPLIES[name])) is None


@pytest.mark.parametrize("template", [*NOT_PROVED.values(), *NO_PROOF_APPLIES.values()])
def test_a_program_refines_itself(attempt, template):
    for side in sides(template):
        assert attempt(side, side).is_proved


def test_a_chain_of_generics_is_proved_against_their_fusion(attempt):
    module = ir.Module.parse(f"""{ALIASES}
      func.func @f(%a: !t, %b: !t) -> !t {{
        %s = arith.addf %a, %b : !t
        %e = math.exp %s : !t
        %r = arith.mulf %e, %b : !t
        return %r : !t }}""")
    run_passes(module, "convert-elementwise-to-linalg")
    chain = str(module)
    run_passes(module, "linalg-fuse-elementwise-ops,canonicalize,linalg-fuse-elementwise-ops")
    assert (chain.count("linalg.generic"), str(module).count("linalg.generic")) == (3, 1)
    assert attempt(chain, str(module)).is_proved


RARE = """%rare = arith.constant 123456789 : i32
  %e = arith.cmpi eq, %x, %rare : i32
  %w = «arith.addi %x, %zero¦arith.select %e, %zero, %x» : i32
"""


@pytest.mark.parametrize(
    "template",
    [
        mapped(RARE + "%v = arith.addi %w, %o : i32"),
        reduced(RARE + "%v = arith.addi %w, %o : i32"),
        looped(RARE + "memref.store %w, %n[%i] : !m"),
    ],
)
def test_a_counterexample_in_a_body_is_traced_to_the_arguments(attempt, template):
    assert attempt(*sides(template)).counterexamples[0].values[0] == {None: 123456789}


def test_a_counterexample_gives_the_size_that_it_needs(attempt):
    body = """%i = linalg.index 0 : index
      %limit = arith.constant 1000 : index
      %j = «arith.addi %i, %c0¦arith.minui %i, %limit» : index
      %v = arith.index_cast %j : index to i32"""
    sizes = attempt(*sides(mapped(body))).counterexamples[0].sizes
    assert 1001 < sizes[0, 0] == sizes[1, 0] <= 4096


def test_one_change_in_a_long_chain_is_proved(attempt):
    chain = [f"%v{n + 1} = arith.mulf %v{n}, %x : f32" for n in range(5000)]
    chain[2500] = "%v2501 = arith.mulf «%v2500, %x¦%x, %v2500» : f32"
    body = "\n".join(chain)
    text = f"func.func @f(%v0: f32, %x: f32) -> f32 {{\n{body}\nreturn %v5000 : f32 }}"
    assert attempt(*sides(text)).is_proved


def test_the_solver_is_not_loaded_until_it_is_needed():
    script = f"""
import sys
import costlab.proof.reach
from costlab.mlir import ir
from costlab.proof.refinement import prove
with ir.Context():
    before, after = map(ir.Module.parse, {sides(NO_PROOF_APPLIES["a dropped store"])!r})
    assert prove(before, "f", after, "f", 60) is None
    assert prove(before, "f", before, "f", 60).is_proved
assert "bitwuzla" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
