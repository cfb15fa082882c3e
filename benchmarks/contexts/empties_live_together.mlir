// Two temporaries of one shape that are live at the same time.
func.func @empties_live_together(
    %x: tensor<128x160xf32>, %y: tensor<128x160xf32>
) -> tensor<128x160xf32> {
  %sum_init = tensor.empty() : tensor<128x160xf32>
  %sum = linalg.add ins(%x, %y : tensor<128x160xf32>, tensor<128x160xf32>)
      outs(%sum_init : tensor<128x160xf32>) -> tensor<128x160xf32>
  %difference_init = tensor.empty() : tensor<128x160xf32>
  %difference = linalg.sub ins(%x, %y : tensor<128x160xf32>, tensor<128x160xf32>)
      outs(%difference_init : tensor<128x160xf32>) -> tensor<128x160xf32>
  %product_init = tensor.empty() : tensor<128x160xf32>
  %product = linalg.mul ins(%sum, %difference : tensor<128x160xf32>, tensor<128x160xf32>)
      outs(%product_init : tensor<128x160xf32>) -> tensor<128x160xf32>
  return %product : tensor<128x160xf32>
}
