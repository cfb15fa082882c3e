// A plain 96x96 matmul.
func.func @matmul(%lhs: tensor<96x96xf32>, %rhs: tensor<96x96xf32>) -> tensor<96x96xf32> {
  %zero = arith.constant 0.0 : f32
  %product_init = tensor.empty() : tensor<96x96xf32>
  %product_start = linalg.fill ins(%zero : f32)
      outs(%product_init : tensor<96x96xf32>) -> tensor<96x96xf32>
  %product = linalg.matmul ins(%lhs, %rhs : tensor<96x96xf32>, tensor<96x96xf32>)
      outs(%product_start : tensor<96x96xf32>) -> tensor<96x96xf32>
  return %product : tensor<96x96xf32>
}
