// |(x + y) * x - y| as a chain of four linalg.map ops.
func.func @elementwise_chain_map(
    %x: tensor<160x256xf32>, %y: tensor<160x256xf32>
) -> tensor<160x256xf32> {
  %sum_init = tensor.empty() : tensor<160x256xf32>
  %sum = linalg.map { arith.addf } ins(%x, %y : tensor<160x256xf32>, tensor<160x256xf32>)
      outs(%sum_init : tensor<160x256xf32>)
  %product_init = tensor.empty() : tensor<160x256xf32>
  %product = linalg.map { arith.mulf } ins(%sum, %x : tensor<160x256xf32>, tensor<160x256xf32>)
      outs(%product_init : tensor<160x256xf32>)
  %difference_init = tensor.empty() : tensor<160x256xf32>
  %difference = linalg.map { arith.subf } ins(%product, %y : tensor<160x256xf32>, tensor<160x256xf32>)
      outs(%difference_init : tensor<160x256xf32>)
  %magnitude_init = tensor.empty() : tensor<160x256xf32>
  %magnitude = linalg.map { math.absf } ins(%difference : tensor<160x256xf32>)
      outs(%magnitude_init : tensor<160x256xf32>)
  return %magnitude : tensor<160x256xf32>
}
