// TOSA as a converter writes it: layouts there and back, an explicit pad, two clamps, a slice of a concat.
func.func @tosa_import(%x: tensor<1x8x16x16xf32>, %filter: tensor<8x3x3x8xf32>, %bias: tensor<8xf32>,
                       %skip: tensor<1x16x16x8xf32>) -> (tensor<1x16x16x16xf32>, tensor<1x16x16x4xf32>) {
  %zero = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %margins = tosa.const_shape {values = dense<[0, 0, 1, 1, 1, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %start = tosa.const_shape {values = dense<[0, 0, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %size = tosa.const_shape {values = dense<[1, 16, 16, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %by_rows = tosa.transpose %x {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x8x16x16xf32>) -> tensor<1x16x8x16xf32>
  %nhwc = tosa.transpose %by_rows {perms = array<i32: 0, 1, 3, 2>} : (tensor<1x16x8x16xf32>) -> tensor<1x16x16x8xf32>
  %padded = tosa.pad %nhwc, %margins, %zero : (tensor<1x16x16x8xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x18x18x8xf32>
  %features = tosa.conv2d %padded, %filter, %bias, %zero, %zero
      {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}
      : (tensor<1x18x18x8xf32>, tensor<8x3x3x8xf32>, tensor<8xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x16x16x8xf32>
  %relu = tosa.clamp %features {min_val = 0.0 : f32, max_val = 3.0e38 : f32} : (tensor<1x16x16x8xf32>) -> tensor<1x16x16x8xf32>
  %relu6 = tosa.clamp %relu {min_val = -6.0 : f32, max_val = 6.0 : f32} : (tensor<1x16x16x8xf32>) -> tensor<1x16x16x8xf32>
  %joined = tosa.concat %relu6, %skip {axis = 3 : i32} : (tensor<1x16x16x8xf32>, tensor<1x16x16x8xf32>) -> tensor<1x16x16x16xf32>
  %part = tosa.slice %joined, %start, %size : (tensor<1x16x16x16xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x16x16x4xf32>
  return %joined, %part : tensor<1x16x16x16xf32>, tensor<1x16x16x4xf32>
}
