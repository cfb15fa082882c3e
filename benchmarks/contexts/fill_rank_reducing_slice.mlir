// A fill of which one plane is kept, as a tensor of lower rank.
func.func @fill_rank_reducing_slice(%value: f32) -> tensor<96x128xf32> {
  %filled_init = tensor.empty() : tensor<6x96x128xf32>
  %filled = linalg.fill ins(%value : f32)
      outs(%filled_init : tensor<6x96x128xf32>) -> tensor<6x96x128xf32>
  %plane = tensor.extract_slice %filled[4, 0, 0] [1, 96, 128] [1, 1, 1]
      : tensor<6x96x128xf32> to tensor<96x128xf32>
  return %plane : tensor<96x128xf32>
}
