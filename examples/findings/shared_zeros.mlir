// Two packed layers unpack their products into the same zeros, and add a bias to them.
!packed = tensor<4x4x16x16xf32>
!plain = tensor<64x64xf32>
func.func @shared_zeros(%p: !packed, %q: !packed, %bias: tensor<64xf32>) -> (!plain, !plain) {
  %zero = arith.constant 0.0 : f32
  %blank = tensor.empty() : !plain
  %zeros = linalg.fill ins(%zero : f32) outs(%blank : !plain) -> !plain
  %p1 = linalg.unpack %p inner_dims_pos = [0, 1] inner_tiles = [16, 16] into %zeros : !packed -> !plain
  %p2 = linalg.broadcast ins(%bias : tensor<64xf32>) outs(%blank : !plain) dimensions = [0]
  %p3 = linalg.add ins(%p1, %p2 : !plain, !plain) outs(%blank : !plain) -> !plain
  %q1 = linalg.unpack %q inner_dims_pos = [0, 1] inner_tiles = [16, 16] into %zeros : !packed -> !plain
  %q2 = linalg.broadcast ins(%bias : tensor<64xf32>) outs(%blank : !plain) dimensions = [0]
  %q3 = linalg.add ins(%q1, %q2 : !plain, !plain) outs(%blank : !plain) -> !plain
  return %p3, %q3 : !plain, !plain
}
