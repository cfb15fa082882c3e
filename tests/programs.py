"""Small programs whose costs can be worked out by hand."""

import msgspec


def fills(size, name="f", first=""):
    """Fills a buffer of `size` floats and returns one of them. `first` is IR that comes before."""
    type = f"memref<{size}xf32>"
    return f"""func.func @{name}(%x: f32) -> f32 {{
      {first}
      %zero = arith.constant 0 : index
      %m = memref.alloc() : {type}
      linalg.fill ins(%x : f32) outs(%m : {type})
      %y = memref.load %m[%zero] : {type}
      return %y : f32
    }}
    """


def chain(steps):
    """A chain of dependent float operations, which no compiler may shorten."""
    return f"""func.func @f(%x: f32) -> f32 {{
      %zero = arith.constant 0 : index
      %one = arith.constant 1 : index
      %end = arith.constant {steps} : index
      %half = arith.constant 0.5 : f32
      %r = scf.for %i = %zero to %end step %one iter_args(%sum = %x) -> f32 {{
        %less = arith.mulf %sum, %half : f32
        %more = arith.addf %less, %x : f32
        scf.yield %more : f32
      }}
      return %r : f32
    }}
    """


def comparable(row):
    """A row's JSON, less its label and what a clock decides."""
    data = {**msgspec.to_builtins(row), "variant": None}
    data["rewrite"] = data["rewrite"] and {**data["rewrite"], "seconds": None, "base_seconds": None}
    return data


# `cse` saves one of its three ops for each element.
SQUARES = """
func.func @f(%x: tensor<?xf32>) -> tensor<?xf32> {
  %a = arith.mulf %x, %x : tensor<?xf32>
  %b = arith.mulf %x, %x : tensor<?xf32>
  %c = arith.addf %a, %b : tensor<?xf32>
  return %c : tensor<?xf32>
}"""


def elementwise(element, body, shape="64x", arguments=1):
    """`body` computes %r from %a and %b."""
    t = f"tensor<{shape}{element}>"
    names = "ab"[:arguments]
    return f"""func.func @f({", ".join(f"%t{n}: {t}" for n in names)}) -> {t} {{
      %r = linalg.map ins({", ".join(f"%t{n}" for n in names)} : {", ".join([t] * arguments)}) outs(%ta : {t})
          ({", ".join(f"%{n}: {element}" for n in names + "o")}) {{
        {body.replace("TYPE", element).replace("%r", "%value")}
        linalg.yield %value : {element}
      }}
      return %r : {t}
    }}"""


def scalar(element, body, arguments=1):
    parameters = ", ".join(f"%{n}: {element}" for n in "ab"[:arguments])
    return f"func.func @f({parameters}) -> {element} {{ {body.replace('TYPE', element)} return %r : {element} }}"


def with_constant(op, value, flags=""):
    return f"%c = arith.constant {value} : TYPE %r = arith.{op} %a, %c {flags} : TYPE"
