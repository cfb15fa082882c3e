// A matmul whose left operand is transposed first, as in a weight gradient.
func.func @transposed_lhs(
    %x: tensor<128x48xf32>, %gradient: tensor<128x64xf32>
) -> tensor<48x64xf32> {
  %zero = arith.constant 0.0 : f32
  %flipped_init = tensor.empty() : tensor<48x128xf32>
  %flipped = linalg.transpose ins(%x : tensor<128x48xf32>)
      outs(%flipped_init : tensor<48x128xf32>) permutation = [1, 0]
  %product_init = tensor.empty() : tensor<48x64xf32>
  %product_start = linalg.fill ins(%zero : f32)
      outs(%product_init : tensor<48x64xf32>) -> tensor<48x64xf32>
  %product = linalg.matmul ins(%flipped, %gradient : tensor<48x128xf32>, tensor<128x64xf32>)
      outs(%product_start : tensor<48x64xf32>) -> tensor<48x64xf32>
  return %product : tensor<48x64xf32>
}
