// A loop that computes each tile in a temporary and inserts it into the result.
func.func @insert_tiles_in_loop(%x: tensor<256x128xf32>) -> tensor<256x128xf32> {
  %c0 = arith.constant 0 : index
  %c256 = arith.constant 256 : index
  %c16 = arith.constant 16 : index
  %blank = tensor.empty() : tensor<256x128xf32>
  %result = scf.for %row = %c0 to %c256 step %c16
      iter_args(%partial = %blank) -> tensor<256x128xf32> {
    %rows = tensor.extract_slice %x[%row, 0] [16, 128] [1, 1]
        : tensor<256x128xf32> to tensor<16x128xf32>
    %tile_init = tensor.empty() : tensor<16x128xf32>
    %tile = linalg.abs ins(%rows : tensor<16x128xf32>)
        outs(%tile_init : tensor<16x128xf32>) -> tensor<16x128xf32>
    %next = tensor.insert_slice %tile into %partial[%row, 0] [16, 128] [1, 1]
        : tensor<16x128xf32> into tensor<256x128xf32>
    scf.yield %next : tensor<256x128xf32>
  }
  return %result : tensor<256x128xf32>
}
