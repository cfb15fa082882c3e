// A loop that updates the middle of each band of rows, through a slice of a slice.
func.func @slice_of_slice_in_loop(%x: tensor<256x192xf32>) -> tensor<256x192xf32> {
  %c0 = arith.constant 0 : index
  %c256 = arith.constant 256 : index
  %c32 = arith.constant 32 : index
  %result = scf.for %row = %c0 to %c256 step %c32 iter_args(%whole = %x) -> tensor<256x192xf32> {
    %band = tensor.extract_slice %whole[%row, 0] [32, 192] [1, 1]
        : tensor<256x192xf32> to tensor<32x192xf32>
    %tile = tensor.extract_slice %band[0, 32] [32, 128] [1, 1]
        : tensor<32x192xf32> to tensor<32x128xf32>
    %negated = linalg.negf ins(%tile : tensor<32x128xf32>)
        outs(%tile : tensor<32x128xf32>) -> tensor<32x128xf32>
    %patched = tensor.insert_slice %negated into %band[0, 32] [32, 128] [1, 1]
        : tensor<32x128xf32> into tensor<32x192xf32>
    %next = tensor.insert_slice %patched into %whole[%row, 0] [32, 192] [1, 1]
        : tensor<32x192xf32> into tensor<256x192xf32>
    scf.yield %next : tensor<256x192xf32>
  }
  return %result : tensor<256x192xf32>
}
