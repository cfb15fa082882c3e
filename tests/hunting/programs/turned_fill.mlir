func.func @turned_fill(%v: f32) -> tensor<6x4xf32> {
  %blank = tensor.empty() : tensor<4x6xf32>
  %filled = linalg.fill ins(%v : f32) outs(%blank : tensor<4x6xf32>) -> tensor<4x6xf32>
  %into = tensor.empty() : tensor<6x4xf32>
  %turned = linalg.transpose ins(%filled : tensor<4x6xf32>) outs(%into : tensor<6x4xf32>) permutation = [1, 0]
  return %turned : tensor<6x4xf32>
}
