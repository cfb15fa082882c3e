// A fill that is returned whole as well as sliced.
func.func @fill_also_returned(%value: f32) -> (tensor<128x256xf32>, tensor<64x256xf32>) {
  %filled_init = tensor.empty() : tensor<128x256xf32>
  %filled = linalg.fill ins(%value : f32)
      outs(%filled_init : tensor<128x256xf32>) -> tensor<128x256xf32>
  %half = tensor.extract_slice %filled[0, 0] [64, 256] [1, 1]
      : tensor<128x256xf32> to tensor<64x256xf32>
  return %filled, %half : tensor<128x256xf32>, tensor<64x256xf32>
}
