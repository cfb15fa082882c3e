// A copy that is only read, and so is not needed.
func.func @copy_then_read(%x: tensor<128x192xf32>) -> tensor<128x192xf32> {
  %snapshot_init = tensor.empty() : tensor<128x192xf32>
  %snapshot = linalg.copy ins(%x : tensor<128x192xf32>)
      outs(%snapshot_init : tensor<128x192xf32>) -> tensor<128x192xf32>
  %squared_init = tensor.empty() : tensor<128x192xf32>
  %squared = linalg.mul ins(%snapshot, %snapshot : tensor<128x192xf32>, tensor<128x192xf32>)
      outs(%squared_init : tensor<128x192xf32>) -> tensor<128x192xf32>
  return %squared : tensor<128x192xf32>
}
