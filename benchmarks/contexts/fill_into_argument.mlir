// A sliced fill whose destination is an argument.
func.func @fill_into_argument(%value: f32, %scratch: tensor<256x256xf32>) -> tensor<64x256xf32> {
  %filled = linalg.fill ins(%value : f32)
      outs(%scratch : tensor<256x256xf32>) -> tensor<256x256xf32>
  %band = tensor.extract_slice %filled[96, 0] [64, 256] [1, 1]
      : tensor<256x256xf32> to tensor<64x256xf32>
  return %band : tensor<64x256xf32>
}
