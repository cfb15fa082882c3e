// A bias and a scale that are broadcast a step at a time, in a layer whose layout has been changed.
func.func @layout_change(%x: tensor<16x24x32xf32>, %bias: tensor<32x16xf32>, %scale: tensor<32xf32>)
    -> tensor<16x24x32xf32> {
  %wide_blank = tensor.empty() : tensor<32x24x16xf32>
  %wide = linalg.broadcast ins(%bias : tensor<32x16xf32>) outs(%wide_blank : tensor<32x24x16xf32>) dimensions = [1]
  %turned_blank = tensor.empty() : tensor<16x24x32xf32>
  %turned = linalg.transpose ins(%wide : tensor<32x24x16xf32>) outs(%turned_blank : tensor<16x24x32xf32>)
      permutation = [2, 1, 0]
  %biased = linalg.add ins(%x, %turned : tensor<16x24x32xf32>, tensor<16x24x32xf32>)
      outs(%x : tensor<16x24x32xf32>) -> tensor<16x24x32xf32>
  %plane_blank = tensor.empty() : tensor<24x32xf32>
  %plane = linalg.broadcast ins(%scale : tensor<32xf32>) outs(%plane_blank : tensor<24x32xf32>) dimensions = [0]
  %scales_blank = tensor.empty() : tensor<16x24x32xf32>
  %scales = linalg.broadcast ins(%plane : tensor<24x32xf32>) outs(%scales_blank : tensor<16x24x32xf32>) dimensions = [0]
  %same_blank = tensor.empty() : tensor<16x24x32xf32>
  %same = linalg.broadcast ins(%biased : tensor<16x24x32xf32>) outs(%same_blank : tensor<16x24x32xf32>) dimensions = []
  %scaled = linalg.mul ins(%same, %scales : tensor<16x24x32xf32>, tensor<16x24x32xf32>)
      outs(%same : tensor<16x24x32xf32>) -> tensor<16x24x32xf32>
  return %scaled : tensor<16x24x32xf32>
}
