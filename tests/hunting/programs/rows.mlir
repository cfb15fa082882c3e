#rows = affine_map<(i, j) -> (i, j)>
func.func @rows(%x: tensor<8x8xf32>, %sum: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %new = linalg.generic {indexing_maps = [#rows, #rows], iterator_types = ["parallel", "parallel"]}
      ins(%x : tensor<8x8xf32>) outs(%sum : tensor<8x8xf32>) {
  ^bb0(%a: f32, %b: f32):
    %c = arith.addf %a, %b : f32
    linalg.yield %c : f32
  } -> tensor<8x8xf32>
  return %new : tensor<8x8xf32>
}
