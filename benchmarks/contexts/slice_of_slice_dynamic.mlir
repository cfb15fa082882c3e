// A row of a slice, at offsets that are known only at run time.
// costlab: input 96x512xf32
// costlab: input index=8
// costlab: input index=3
func.func @slice_of_slice_dynamic(
    %x: tensor<?x512xf32>, %first: index, %row: index
) -> tensor<512xf32> {
  %block = tensor.extract_slice %x[%first, 0] [16, 512] [1, 1]
      : tensor<?x512xf32> to tensor<16x512xf32>
  %line = tensor.extract_slice %block[%row, 0] [1, 512] [1, 1]
      : tensor<16x512xf32> to tensor<512xf32>
  %magnitude_init = tensor.empty() : tensor<512xf32>
  %magnitude = linalg.abs ins(%line : tensor<512xf32>)
      outs(%magnitude_init : tensor<512xf32>) -> tensor<512xf32>
  return %magnitude : tensor<512xf32>
}
