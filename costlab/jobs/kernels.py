"""Five kinds of kernel for measuring the timing itself. Each does `rows` units of work."""

from collections.abc import Callable


def _scalar(rows: int) -> str:
    return f"""
    func.func @scalar(%x: f64) -> f64 {{
      %r = affine.for %i = 0 to {rows // 4} iter_args(%y = %x) -> f64 {{
        %scaled = arith.mulf %y, %x : f64
        %next = arith.addf %scaled, %x : f64
        affine.yield %next : f64
      }}
      return %r : f64
    }}"""


def _elementwise(rows: int) -> str:
    whole, part = "tensor<128x128xf32>", f"tensor<{rows}x128xf32>"
    return f"""
    func.func @elementwise(%a: {whole}, %b: {whole}) -> {part} {{
      %x = tensor.extract_slice %a[0, 0] [{rows}, 128] [1, 1] : {whole} to {part}
      %y = tensor.extract_slice %b[0, 0] [{rows}, 128] [1, 1] : {whole} to {part}
      %e = tensor.empty() : {part}
      %r = linalg.add ins(%x, %y : {part}, {part}) outs(%e : {part}) -> {part}
      return %r : {part}
    }}"""


def _matmul(rows: int) -> str:
    whole, square, part = "tensor<128x48xf32>", "tensor<48x48xf32>", f"tensor<{rows}x48xf32>"
    return f"""
    func.func @matmul(%a: {whole}, %b: {square}) -> {part} {{
      %zero = arith.constant 0.0 : f32
      %x = tensor.extract_slice %a[0, 0] [{rows}, 48] [1, 1] : {whole} to {part}
      %c = tensor.splat %zero : {part}
      %r = linalg.matmul ins(%x, %b : {part}, {square}) outs(%c : {part}) -> {part}
      return %r : {part}
    }}"""


def _memory_bound(rows: int) -> str:
    return f"""
    func.func @memory_bound(%a: tensor<13631488xi64>) -> i64 {{
      %zero = arith.constant 0 : i64
      %r = affine.for %i = 0 to {rows * 131072} iter_args(%sum = %zero) -> i64 {{
        %v = tensor.extract %a[%i] : tensor<13631488xi64>
        %next = arith.addi %sum, %v : i64
        affine.yield %next : i64
      }}
      return %r : i64
    }}"""


def _allocating(rows: int) -> str:
    row = "tensor<512xf32>"
    return f"""
    func.func @allocating(%a: {row}) -> {row} {{
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %n = arith.constant {rows} : index
      %r = scf.for %i = %c0 to %n step %c1 iter_args(%t = %a) -> {row} {{
        %e = tensor.empty() : {row}
        %next = linalg.negf ins(%t : {row}) outs(%e : {row}) -> {row}
        scf.yield %next : {row}
      }}
      return %r : {row}
    }}"""


KERNELS: dict[str, Callable[[int], str]] = {
    "scalar": _scalar,
    "elementwise": _elementwise,
    "matmul": _matmul,
    "memory-bound": _memory_bound,
    "allocating": _allocating,
}
ROWS = 100
