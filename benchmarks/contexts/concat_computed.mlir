// Two computed halves joined along their columns.
func.func @concat_computed(%x: tensor<128x64xf32>, %y: tensor<128x64xf32>) -> tensor<128x128xf32> {
  %sum_init = tensor.empty() : tensor<128x64xf32>
  %sum = linalg.add ins(%x, %y : tensor<128x64xf32>, tensor<128x64xf32>)
      outs(%sum_init : tensor<128x64xf32>) -> tensor<128x64xf32>
  %difference_init = tensor.empty() : tensor<128x64xf32>
  %difference = linalg.sub ins(%x, %y : tensor<128x64xf32>, tensor<128x64xf32>)
      outs(%difference_init : tensor<128x64xf32>) -> tensor<128x64xf32>
  %joined = tensor.concat dim(1) %sum, %difference
      : (tensor<128x64xf32>, tensor<128x64xf32>) -> tensor<128x128xf32>
  return %joined : tensor<128x128xf32>
}
