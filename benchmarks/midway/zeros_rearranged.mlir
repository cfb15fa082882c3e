// A recurrent layer's zero state: reshaped, transposed, padded and joined, and also kept as it is.
func.func @zeros_rearranged(%x: tensor<64x32xf32>) -> (tensor<32x64xf32>, tensor<64x32xf32>, tensor<2048xf32>,
                                                       tensor<32x4x16xf32>, tensor<34x64xf32>, tensor<64x64xf32>) {
  %zero = arith.constant 0.0 : f32
  %blank = tensor.empty() : tensor<32x64xf32>
  %state = linalg.fill ins(%zero : f32) outs(%blank : tensor<32x64xf32>) -> tensor<32x64xf32>
  %turned_blank = tensor.empty() : tensor<64x32xf32>
  %turned = linalg.transpose ins(%state : tensor<32x64xf32>) outs(%turned_blank : tensor<64x32xf32>) permutation = [1, 0]
  %sum = linalg.add ins(%turned, %x : tensor<64x32xf32>, tensor<64x32xf32>) outs(%x : tensor<64x32xf32>) -> tensor<64x32xf32>
  %flat = tensor.collapse_shape %state [[0, 1]] : tensor<32x64xf32> into tensor<2048xf32>
  %heads = tensor.expand_shape %state [[0], [1, 2]] output_shape [32, 4, 16] : tensor<32x64xf32> into tensor<32x4x16xf32>
  %padded = tensor.pad %state low[1, 0] high[1, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<32x64xf32> to tensor<34x64xf32>
  %cell_blank = tensor.empty() : tensor<32x64xf32>
  %cell = linalg.fill ins(%zero : f32) outs(%cell_blank : tensor<32x64xf32>) -> tensor<32x64xf32>
  %both = tensor.concat dim(0) %state, %cell : (tensor<32x64xf32>, tensor<32x64xf32>) -> tensor<64x64xf32>
  return %state, %sum, %flat, %heads, %padded, %both : tensor<32x64xf32>, tensor<64x32xf32>, tensor<2048xf32>,
                                                       tensor<32x4x16xf32>, tensor<34x64xf32>, tensor<64x64xf32>
}
