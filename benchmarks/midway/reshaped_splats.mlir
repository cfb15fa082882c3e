// Reshapes, broadcasts and transposes of splats and constants, as lowering leaves them.
func.func @reshaped_splats(%x: tensor<16x32xf32>, %gain: f32) -> (tensor<512xf32>, tensor<32x16xf32>, tensor<1x2xf32>) {
  %gains = tensor.splat %gain : tensor<16x32xf32>
  %flat_gains = tensor.collapse_shape %gains [[0, 1]] : tensor<16x32xf32> into tensor<512xf32>
  %heads = tensor.expand_shape %x [[0], [1, 2]] output_shape [16, 4, 8] : tensor<16x32xf32> into tensor<16x4x8xf32>
  %flat = tensor.collapse_shape %heads [[0, 1, 2]] : tensor<16x4x8xf32> into tensor<512xf32>
  %scaled = linalg.mul ins(%flat, %flat_gains : tensor<512xf32>, tensor<512xf32>) outs(%flat : tensor<512xf32>) -> tensor<512xf32>
  %halves = arith.constant dense<0.5> : tensor<16xf32>
  %wide_blank = tensor.empty() : tensor<16x32xf32>
  %wide = linalg.broadcast ins(%halves : tensor<16xf32>) outs(%wide_blank : tensor<16x32xf32>) dimensions = [1]
  %turned_blank = tensor.empty() : tensor<32x16xf32>
  %turned = linalg.transpose ins(%wide : tensor<16x32xf32>) outs(%turned_blank : tensor<32x16xf32>) permutation = [1, 0]
  %pair = tensor.from_elements %gain, %gain : tensor<2xf32>
  %row = tensor.expand_shape %pair [[0, 1]] output_shape [1, 2] : tensor<2xf32> into tensor<1x2xf32>
  return %scaled, %turned, %row : tensor<512xf32>, tensor<32x16xf32>, tensor<1x2xf32>
}
