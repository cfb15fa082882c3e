// A filled tensor is used in two shapes.
func.func @reshaped_fill(%v: f32) -> (tensor<64x64xf32>, tensor<4096xf32>) {
  %blank = tensor.empty() : tensor<64x64xf32>
  %square = linalg.fill ins(%v : f32) outs(%blank : tensor<64x64xf32>) -> tensor<64x64xf32>
  %flat = tensor.collapse_shape %square [[0, 1]] : tensor<64x64xf32> into tensor<4096xf32>
  return %square, %flat : tensor<64x64xf32>, tensor<4096xf32>
}
