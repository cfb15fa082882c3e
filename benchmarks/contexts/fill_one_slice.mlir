// A fill whose only use is one small slice.
func.func @fill_one_slice(%value: f32) -> tensor<48x320xf32> {
  %filled_init = tensor.empty() : tensor<192x320xf32>
  %filled = linalg.fill ins(%value : f32)
      outs(%filled_init : tensor<192x320xf32>) -> tensor<192x320xf32>
  %corner = tensor.extract_slice %filled[16, 0] [48, 320] [1, 1]
      : tensor<192x320xf32> to tensor<48x320xf32>
  return %corner : tensor<48x320xf32>
}
