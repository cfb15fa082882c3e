// A copy that keeps the old values while the original is overwritten.
func.func @copy_then_overwrite(
    %x: tensor<128x192xf32>, %delta: tensor<128x192xf32>
) -> tensor<128x192xf32> {
  %old_init = tensor.empty() : tensor<128x192xf32>
  %old = linalg.copy ins(%x : tensor<128x192xf32>)
      outs(%old_init : tensor<128x192xf32>) -> tensor<128x192xf32>
  %new = linalg.add ins(%x, %delta : tensor<128x192xf32>, tensor<128x192xf32>)
      outs(%x : tensor<128x192xf32>) -> tensor<128x192xf32>
  %product_init = tensor.empty() : tensor<128x192xf32>
  %product = linalg.mul ins(%old, %new : tensor<128x192xf32>, tensor<128x192xf32>)
      outs(%product_init : tensor<128x192xf32>) -> tensor<128x192xf32>
  return %product : tensor<128x192xf32>
}
