// |(x + y) * x - y| as a chain of four named linalg ops.
func.func @elementwise_chain_named(
    %x: tensor<160x256xf32>, %y: tensor<160x256xf32>
) -> tensor<160x256xf32> {
  %sum_init = tensor.empty() : tensor<160x256xf32>
  %sum = linalg.add ins(%x, %y : tensor<160x256xf32>, tensor<160x256xf32>)
      outs(%sum_init : tensor<160x256xf32>) -> tensor<160x256xf32>
  %product_init = tensor.empty() : tensor<160x256xf32>
  %product = linalg.mul ins(%sum, %x : tensor<160x256xf32>, tensor<160x256xf32>)
      outs(%product_init : tensor<160x256xf32>) -> tensor<160x256xf32>
  %difference_init = tensor.empty() : tensor<160x256xf32>
  %difference = linalg.sub ins(%product, %y : tensor<160x256xf32>, tensor<160x256xf32>)
      outs(%difference_init : tensor<160x256xf32>) -> tensor<160x256xf32>
  %magnitude_init = tensor.empty() : tensor<160x256xf32>
  %magnitude = linalg.abs ins(%difference : tensor<160x256xf32>)
      outs(%magnitude_init : tensor<160x256xf32>) -> tensor<160x256xf32>
  return %magnitude : tensor<160x256xf32>
}
