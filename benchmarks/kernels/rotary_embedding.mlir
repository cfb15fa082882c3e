// Rotary position embedding, which splits each row, negates one half and joins them again.
func.func @rotary_embedding(
    %x: tensor<64x128xf32>, %cosines: tensor<64x128xf32>, %sines: tensor<64x128xf32>
) -> tensor<64x128xf32> {
  %left = tensor.extract_slice %x[0, 0] [64, 64] [1, 1] : tensor<64x128xf32> to tensor<64x64xf32>
  %right = tensor.extract_slice %x[0, 64] [64, 64] [1, 1]
      : tensor<64x128xf32> to tensor<64x64xf32>
  %negated_init = tensor.empty() : tensor<64x64xf32>
  %negated = linalg.negf ins(%right : tensor<64x64xf32>)
      outs(%negated_init : tensor<64x64xf32>) -> tensor<64x64xf32>
  %rotated = tensor.concat dim(1) %negated, %left
      : (tensor<64x64xf32>, tensor<64x64xf32>) -> tensor<64x128xf32>
  %along_init = tensor.empty() : tensor<64x128xf32>
  %along = linalg.mul ins(%x, %cosines : tensor<64x128xf32>, tensor<64x128xf32>)
      outs(%along_init : tensor<64x128xf32>) -> tensor<64x128xf32>
  %across_init = tensor.empty() : tensor<64x128xf32>
  %across = linalg.mul ins(%rotated, %sines : tensor<64x128xf32>, tensor<64x128xf32>)
      outs(%across_init : tensor<64x128xf32>) -> tensor<64x128xf32>
  %embedded_init = tensor.empty() : tensor<64x128xf32>
  %embedded = linalg.add ins(%along, %across : tensor<64x128xf32>, tensor<64x128xf32>)
      outs(%embedded_init : tensor<64x128xf32>) -> tensor<64x128xf32>
  return %embedded : tensor<64x128xf32>
}
