// A matmul's tile and its bias just after vectorization: through tensors, with masks that are full.
#lhs = affine_map<(m, n, k) -> (m, k)>
#rhs = affine_map<(m, n, k) -> (k, n)>
#acc = affine_map<(m, n, k) -> (m, n)>
func.func @vector_tile(%a: tensor<4x8xf32>, %b: tensor<8x8xf32>, %bias: tensor<8xf32>, %out: tensor<4x8xf32>)
    -> tensor<4x8xf32> {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c8 = arith.constant 8 : index
  %pad = arith.constant 0.0 : f32
  %zeros = arith.constant dense<0.0> : vector<4x8xf32>
  %mask = vector.create_mask %c4, %c8 : vector<4x8xi1>
  %left = vector.mask %mask {
    vector.transfer_read %a[%c0, %c0], %pad {in_bounds = [true, true]} : tensor<4x8xf32>, vector<4x8xf32>
  } : vector<4x8xi1> -> vector<4x8xf32>
  %right = vector.transfer_read %b[%c0, %c0], %pad {in_bounds = [true, true]} : tensor<8x8xf32>, vector<8x8xf32>
  %cleared = vector.transfer_write %zeros, %out[%c0, %c0] {in_bounds = [true, true]} : vector<4x8xf32>, tensor<4x8xf32>
  %product = vector.contract {indexing_maps = [#lhs, #rhs, #acc], iterator_types = ["parallel", "parallel", "reduction"]}
      %left, %right, %zeros : vector<4x8xf32>, vector<8x8xf32> into vector<4x8xf32>
  %row = vector.transfer_read %bias[%c0], %pad {in_bounds = [true]} : tensor<8xf32>, vector<8xf32>
  %doubled = arith.addf %row, %row : vector<8xf32>
  %stored = vector.transfer_write %doubled, %bias[%c0] {in_bounds = [true]} : vector<8xf32>, tensor<8xf32>
  %rows = vector.transfer_read %stored[%c0], %pad {in_bounds = [true, true], permutation_map = affine_map<(n) -> (0, n)>}
      : tensor<8xf32>, vector<4x8xf32>
  %sum = arith.addf %product, %rows : vector<4x8xf32>
  %y = vector.transfer_write %sum, %cleared[%c0, %c0] {in_bounds = [true, true]} : vector<4x8xf32>, tensor<4x8xf32>
  return %y : tensor<4x8xf32>
}
