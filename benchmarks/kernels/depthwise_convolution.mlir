// A depthwise 3x3 convolution, padded once for its halo and once more to a tile size.
func.func @depthwise_convolution(
    %image: tensor<1x30x30x16xf32>, %filter: tensor<3x3x16xf32>
) -> tensor<1x32x32x16xf32> {
  %zero = arith.constant 0.0 : f32
  %halo = tensor.pad %image low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%i: index, %j: index, %k: index, %l: index):
    tensor.yield %zero : f32
  } : tensor<1x30x30x16xf32> to tensor<1x32x32x16xf32>
  %tiled = tensor.pad %halo low[0, 0, 0, 0] high[0, 2, 2, 0] {
  ^bb0(%i: index, %j: index, %k: index, %l: index):
    tensor.yield %zero : f32
  } : tensor<1x32x32x16xf32> to tensor<1x34x34x16xf32>
  %features_init = tensor.empty() : tensor<1x32x32x16xf32>
  %features_start = linalg.fill ins(%zero : f32)
      outs(%features_init : tensor<1x32x32x16xf32>) -> tensor<1x32x32x16xf32>
  %features = linalg.depthwise_conv_2d_nhwc_hwc ins(%tiled, %filter : tensor<1x34x34x16xf32>, tensor<3x3x16xf32>)
      outs(%features_start : tensor<1x32x32x16xf32>) -> tensor<1x32x32x16xf32>
  return %features : tensor<1x32x32x16xf32>
}
