// A dense layer: matmul, bias and ReLU.
#each = affine_map<(i, j) -> (i, j)>
#column = affine_map<(i, j) -> (j)>
func.func @matmul_bias_relu(
    %x: tensor<32x128xf32>, %weights: tensor<128x96xf32>, %bias: tensor<96xf32>
) -> tensor<32x96xf32> {
  %zero = arith.constant 0.0 : f32
  %product_init = tensor.empty() : tensor<32x96xf32>
  %product_start = linalg.fill ins(%zero : f32)
      outs(%product_init : tensor<32x96xf32>) -> tensor<32x96xf32>
  %product = linalg.matmul ins(%x, %weights : tensor<32x128xf32>, tensor<128x96xf32>)
      outs(%product_start : tensor<32x96xf32>) -> tensor<32x96xf32>
  %biased_init = tensor.empty() : tensor<32x96xf32>
  %biased = linalg.generic {indexing_maps = [#each, #column, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%product, %bias : tensor<32x96xf32>, tensor<96xf32>)
      outs(%biased_init : tensor<32x96xf32>) {
  ^bb0(%a: f32, %b: f32, %unused: f32):
    %value = arith.addf %a, %b : f32
    linalg.yield %value : f32
  } -> tensor<32x96xf32>
  %activated_init = tensor.empty() : tensor<32x96xf32>
  %activated = linalg.generic {indexing_maps = [#each, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%biased : tensor<32x96xf32>) outs(%activated_init : tensor<32x96xf32>) {
  ^bb0(%a: f32, %unused: f32):
    %value = arith.maximumf %a, %zero : f32
    linalg.yield %value : f32
  } -> tensor<32x96xf32>
  return %activated : tensor<32x96xf32>
}
