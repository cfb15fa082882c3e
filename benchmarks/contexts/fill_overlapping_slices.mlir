// A fill with two large slices that overlap, both returned.
func.func @fill_overlapping_slices(%value: f32) -> (tensor<8x64x66xf32>, tensor<8x64x66xf32>) {
  %filled_init = tensor.empty() : tensor<8x66x66xf32>
  %filled = linalg.fill ins(%value : f32)
      outs(%filled_init : tensor<8x66x66xf32>) -> tensor<8x66x66xf32>
  %upper = tensor.extract_slice %filled[0, 0, 0] [8, 64, 66] [1, 1, 1]
      : tensor<8x66x66xf32> to tensor<8x64x66xf32>
  %lower = tensor.extract_slice %filled[0, 2, 0] [8, 64, 66] [1, 1, 1]
      : tensor<8x66x66xf32> to tensor<8x64x66xf32>
  return %upper, %lower : tensor<8x64x66xf32>, tensor<8x64x66xf32>
}
