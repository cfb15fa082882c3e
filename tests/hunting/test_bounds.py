"""Without a run, only these checks keep a hunt from blaming a rewrite for an invalid program."""

import pytest

from costlab.hunting.editor import Editor, Inapplicable
from costlab.ir.bindings import own_context, parse_module

T = "tensor<?xf32>"
MAKERS = {
    "empty": f"%t = tensor.empty(%n) : {T}",
    "filled": f"""%e = tensor.empty(%n) : {T}
      %t = linalg.fill ins(%x : f32) outs(%e : {T}) -> {T}""",
    "slice": f"%t = tensor.extract_slice %a[0] [%n] [1] : tensor<8xf32> to {T}",
    "cast": f"""%e = tensor.empty(%n) : {T}
      %t = tensor.cast %e : {T} to {T}""",
}
USES = {
    "slice": f"tensor.extract_slice %t[1] [2] [1] : {T} to tensor<2xf32>",
    "element": f"tensor.extract %t[%two] : {T}",
}


@pytest.mark.parametrize("maker", MAKERS)
@pytest.mark.parametrize("use", USES)
def test_a_dynamic_size_is_followed_to_its_input(maker, use):
    text = f"""func.func @f(%n: index, %x: f32, %a: tensor<8xf32>) {{
      %two = arith.constant 2 : index
      {MAKERS[maker]}
      %r = {USES[use]}
      return
    }}"""

    def settle(size):
        with own_context():
            Editor(parse_module(text), "f", (f"index={size}", "f32", "8xf32")).settle()

    settle(3)
    with pytest.raises(Inapplicable):
        settle(2)
