// A tile that is computed in a temporary and then inserted into an argument.
func.func @insert_computed_tile(
    %x: tensor<64x128xf32>, %canvas: tensor<256x128xf32>
) -> tensor<256x128xf32> {
  %tile_init = tensor.empty() : tensor<64x128xf32>
  %tile = linalg.mul ins(%x, %x : tensor<64x128xf32>, tensor<64x128xf32>)
      outs(%tile_init : tensor<64x128xf32>) -> tensor<64x128xf32>
  %result = tensor.insert_slice %tile into %canvas[128, 0] [64, 128] [1, 1]
      : tensor<64x128xf32> into tensor<256x128xf32>
  return %result : tensor<256x128xf32>
}
