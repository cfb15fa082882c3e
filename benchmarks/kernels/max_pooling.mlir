// 2x2 max pooling with a stride of 2.
func.func @max_pooling(%image: tensor<1x64x64x16xf32>) -> tensor<1x32x32x16xf32> {
  %lowest = arith.constant 0xFF800000 : f32
  // Pooling takes the size of its window from this operand, and never its values.
  %window = tensor.empty() : tensor<2x2xf32>
  %pooled_init = tensor.empty() : tensor<1x32x32x16xf32>
  %pooled_start = linalg.fill ins(%lowest : f32)
      outs(%pooled_init : tensor<1x32x32x16xf32>) -> tensor<1x32x32x16xf32>
  %pooled = linalg.pooling_nhwc_max {strides = dense<2> : tensor<2xi64>} ins(%image, %window : tensor<1x64x64x16xf32>, tensor<2x2xf32>)
      outs(%pooled_start : tensor<1x32x32x16xf32>) -> tensor<1x32x32x16xf32>
  return %pooled : tensor<1x32x32x16xf32>
}
