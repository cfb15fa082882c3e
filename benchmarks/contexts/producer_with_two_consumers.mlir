// An elementwise result that two other elementwise ops read.
#each = affine_map<(i, j) -> (i, j)>
func.func @producer_with_two_consumers(
    %x: tensor<128x128xf32>, %y: tensor<128x128xf32>
) -> (tensor<128x128xf32>, tensor<128x128xf32>) {
  %sum_init = tensor.empty() : tensor<128x128xf32>
  %sum = linalg.generic {indexing_maps = [#each, #each, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%x, %y : tensor<128x128xf32>, tensor<128x128xf32>)
      outs(%sum_init : tensor<128x128xf32>) {
  ^bb0(%a: f32, %b: f32, %unused: f32):
    %value = arith.addf %a, %b : f32
    linalg.yield %value : f32
  } -> tensor<128x128xf32>
  %scaled_init = tensor.empty() : tensor<128x128xf32>
  %scaled = linalg.generic {indexing_maps = [#each, #each, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%sum, %x : tensor<128x128xf32>, tensor<128x128xf32>)
      outs(%scaled_init : tensor<128x128xf32>) {
  ^bb0(%a: f32, %b: f32, %unused: f32):
    %value = arith.mulf %a, %b : f32
    linalg.yield %value : f32
  } -> tensor<128x128xf32>
  %shifted_init = tensor.empty() : tensor<128x128xf32>
  %shifted = linalg.generic {indexing_maps = [#each, #each, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%sum, %y : tensor<128x128xf32>, tensor<128x128xf32>)
      outs(%shifted_init : tensor<128x128xf32>) {
  ^bb0(%a: f32, %b: f32, %unused: f32):
    %value = arith.subf %a, %b : f32
    linalg.yield %value : f32
  } -> tensor<128x128xf32>
  return %scaled, %shifted : tensor<128x128xf32>, tensor<128x128xf32>
}
