// A costly function of a vector, which is then applied to every row of a matrix.
#vector = affine_map<(i) -> (i)>
#each = affine_map<(i, j) -> (i, j)>
#column = affine_map<(i, j) -> (j)>
func.func @producer_under_broadcast(
    %x: tensor<96x128xf32>, %gate: tensor<128xf32>
) -> tensor<96x128xf32> {
  %squashed_init = tensor.empty() : tensor<128xf32>
  %squashed = linalg.generic {indexing_maps = [#vector, #vector], iterator_types = ["parallel"]}
      ins(%gate : tensor<128xf32>) outs(%squashed_init : tensor<128xf32>) {
  ^bb0(%a: f32, %unused: f32):
    %value = math.tanh %a : f32
    linalg.yield %value : f32
  } -> tensor<128xf32>
  %gated_init = tensor.empty() : tensor<96x128xf32>
  %gated = linalg.generic {indexing_maps = [#each, #column, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%x, %squashed : tensor<96x128xf32>, tensor<128xf32>)
      outs(%gated_init : tensor<96x128xf32>) {
  ^bb0(%a: f32, %b: f32, %unused: f32):
    %value = arith.mulf %a, %b : f32
    linalg.yield %value : f32
  } -> tensor<96x128xf32>
  return %gated : tensor<96x128xf32>
}
