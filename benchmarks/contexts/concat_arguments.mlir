// Two arguments joined along their rows.
func.func @concat_arguments(
    %top: tensor<96x128xf32>, %bottom: tensor<32x128xf32>
) -> tensor<128x128xf32> {
  %joined = tensor.concat dim(0) %top, %bottom
      : (tensor<96x128xf32>, tensor<32x128xf32>) -> tensor<128x128xf32>
  return %joined : tensor<128x128xf32>
}
