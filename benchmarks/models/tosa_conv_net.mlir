// A TOSA classifier: a convolution and two linear layers, with ReLU between; weights are arguments.
func.func @tosa_conv_net(
    %image: tensor<1x16x16x3xf32>, %filter: tensor<8x3x3x3xf32>, %filter_bias: tensor<8xf32>,
    %hidden_weights: tensor<1x512x48xf32>, %hidden_bias: tensor<1x1x48xf32>,
    %class_weights: tensor<1x48x10xf32>, %class_bias: tensor<1x1x10xf32>
) -> tensor<1x1x10xf32> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %row = tosa.const_shape {values = dense<[1, 1, 512]> : tensor<3xindex>} : () -> !tosa.shape<3>

  %features = tosa.conv2d %image, %filter, %filter_bias, %zero, %zero
      {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 1, 0, 1>,
       stride = array<i64: 2, 2>}
      : (tensor<1x16x16x3xf32>, tensor<8x3x3x3xf32>, tensor<8xf32>, tensor<1xf32>, tensor<1xf32>)
      -> tensor<1x8x8x8xf32>
  %active = tosa.clamp %features {min_val = 0.0 : f32, max_val = 0x7F800000 : f32}
      : (tensor<1x8x8x8xf32>) -> tensor<1x8x8x8xf32>
  %flat = tosa.reshape %active, %row : (tensor<1x8x8x8xf32>, !tosa.shape<3>) -> tensor<1x1x512xf32>

  %hidden = tosa.matmul %flat, %hidden_weights, %zero, %zero
      : (tensor<1x1x512xf32>, tensor<1x512x48xf32>, tensor<1xf32>, tensor<1xf32>)
      -> tensor<1x1x48xf32>
  %biased = tosa.add %hidden, %hidden_bias
      : (tensor<1x1x48xf32>, tensor<1x1x48xf32>) -> tensor<1x1x48xf32>
  %rectified = tosa.clamp %biased {min_val = 0.0 : f32, max_val = 0x7F800000 : f32}
      : (tensor<1x1x48xf32>) -> tensor<1x1x48xf32>

  %classes = tosa.matmul %rectified, %class_weights, %zero, %zero
      : (tensor<1x1x48xf32>, tensor<1x48x10xf32>, tensor<1xf32>, tensor<1xf32>)
      -> tensor<1x1x10xf32>
  %logits = tosa.add %classes, %class_bias
      : (tensor<1x1x10xf32>, tensor<1x1x10xf32>) -> tensor<1x1x10xf32>
  return %logits : tensor<1x1x10xf32>
}
