// A fill of which every fourth row and every other column is kept.
func.func @fill_strided_slice(%value: f32) -> tensor<64x128xf32> {
  %filled_init = tensor.empty() : tensor<256x256xf32>
  %filled = linalg.fill ins(%value : f32)
      outs(%filled_init : tensor<256x256xf32>) -> tensor<256x256xf32>
  %grid = tensor.extract_slice %filled[1, 0] [64, 128] [4, 2]
      : tensor<256x256xf32> to tensor<64x128xf32>
  return %grid : tensor<64x128xf32>
}
