// A fill with two small slices that do not meet, both read.
func.func @fill_disjoint_slices(%value: f32, %x: tensor<32x256xf32>) -> tensor<32x256xf32> {
  %filled_init = tensor.empty() : tensor<256x256xf32>
  %filled = linalg.fill ins(%value : f32)
      outs(%filled_init : tensor<256x256xf32>) -> tensor<256x256xf32>
  %first = tensor.extract_slice %filled[0, 0] [32, 256] [1, 1]
      : tensor<256x256xf32> to tensor<32x256xf32>
  %last = tensor.extract_slice %filled[224, 0] [32, 256] [1, 1]
      : tensor<256x256xf32> to tensor<32x256xf32>
  %sum_init = tensor.empty() : tensor<32x256xf32>
  %sum = linalg.add ins(%x, %first : tensor<32x256xf32>, tensor<32x256xf32>)
      outs(%sum_init : tensor<32x256xf32>) -> tensor<32x256xf32>
  %product = linalg.mul ins(%sum, %last : tensor<32x256xf32>, tensor<32x256xf32>)
      outs(%sum : tensor<32x256xf32>) -> tensor<32x256xf32>
  return %product : tensor<32x256xf32>
}
