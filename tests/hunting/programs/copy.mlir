func.func @copy(%x: tensor<2xf32>, %into: tensor<2xf32>) -> tensor<2xf32> {
  %copy = linalg.copy ins(%x : tensor<2xf32>) outs(%into : tensor<2xf32>) -> tensor<2xf32>
  return %copy : tensor<2xf32>
}
