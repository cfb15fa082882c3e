// A matmul whose right operand is transposed first.
func.func @transposed_rhs(%x: tensor<48x96xf32>, %weights: tensor<64x96xf32>) -> tensor<48x64xf32> {
  %zero = arith.constant 0.0 : f32
  %flipped_init = tensor.empty() : tensor<96x64xf32>
  %flipped = linalg.transpose ins(%weights : tensor<64x96xf32>)
      outs(%flipped_init : tensor<96x64xf32>) permutation = [1, 0]
  %product_init = tensor.empty() : tensor<48x64xf32>
  %product_start = linalg.fill ins(%zero : f32)
      outs(%product_init : tensor<48x64xf32>) -> tensor<48x64xf32>
  %product = linalg.matmul ins(%x, %flipped : tensor<48x96xf32>, tensor<96x64xf32>)
      outs(%product_start : tensor<48x64xf32>) -> tensor<48x64xf32>
  return %product : tensor<48x64xf32>
}
