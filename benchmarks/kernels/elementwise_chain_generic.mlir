// |(x + y) * x - y| as a chain of four linalg.generic ops.
#each = affine_map<(i, j) -> (i, j)>
func.func @elementwise_chain_generic(
    %x: tensor<160x256xf32>, %y: tensor<160x256xf32>
) -> tensor<160x256xf32> {
  %sum_init = tensor.empty() : tensor<160x256xf32>
  %sum = linalg.generic {indexing_maps = [#each, #each, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%x, %y : tensor<160x256xf32>, tensor<160x256xf32>)
      outs(%sum_init : tensor<160x256xf32>) {
  ^bb0(%a: f32, %b: f32, %unused: f32):
    %value = arith.addf %a, %b : f32
    linalg.yield %value : f32
  } -> tensor<160x256xf32>
  %product_init = tensor.empty() : tensor<160x256xf32>
  %product = linalg.generic {indexing_maps = [#each, #each, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%sum, %x : tensor<160x256xf32>, tensor<160x256xf32>)
      outs(%product_init : tensor<160x256xf32>) {
  ^bb0(%a: f32, %b: f32, %unused: f32):
    %value = arith.mulf %a, %b : f32
    linalg.yield %value : f32
  } -> tensor<160x256xf32>
  %difference_init = tensor.empty() : tensor<160x256xf32>
  %difference = linalg.generic {indexing_maps = [#each, #each, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%product, %y : tensor<160x256xf32>, tensor<160x256xf32>)
      outs(%difference_init : tensor<160x256xf32>) {
  ^bb0(%a: f32, %b: f32, %unused: f32):
    %value = arith.subf %a, %b : f32
    linalg.yield %value : f32
  } -> tensor<160x256xf32>
  %magnitude_init = tensor.empty() : tensor<160x256xf32>
  %magnitude = linalg.generic {indexing_maps = [#each, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%difference : tensor<160x256xf32>) outs(%magnitude_init : tensor<160x256xf32>) {
  ^bb0(%a: f32, %unused: f32):
    %value = math.absf %a : f32
    linalg.yield %value : f32
  } -> tensor<160x256xf32>
  return %magnitude : tensor<160x256xf32>
}
