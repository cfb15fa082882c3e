// A 3x3 convolution that keeps its size by padding with zeros.
func.func @padded_convolution(
    %image: tensor<1x24x24x8xf32>, %filter: tensor<3x3x8x16xf32>
) -> tensor<1x24x24x16xf32> {
  %zero = arith.constant 0.0 : f32
  %padded = tensor.pad %image low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%i: index, %j: index, %k: index, %l: index):
    tensor.yield %zero : f32
  } : tensor<1x24x24x8xf32> to tensor<1x26x26x8xf32>
  %features_init = tensor.empty() : tensor<1x24x24x16xf32>
  %features_start = linalg.fill ins(%zero : f32)
      outs(%features_init : tensor<1x24x24x16xf32>) -> tensor<1x24x24x16xf32>
  %features = linalg.conv_2d_nhwc_hwcf ins(%padded, %filter : tensor<1x26x26x8xf32>, tensor<3x3x8x16xf32>)
      outs(%features_start : tensor<1x24x24x16xf32>) -> tensor<1x24x24x16xf32>
  return %features : tensor<1x24x24x16xf32>
}
