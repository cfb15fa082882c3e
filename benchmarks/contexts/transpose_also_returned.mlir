// A transpose that feeds a matmul and is needed for its own sake.
func.func @transpose_also_returned(
    %x: tensor<32x80xf32>, %weights: tensor<64x80xf32>
) -> (tensor<32x64xf32>, tensor<80x64xf32>) {
  %zero = arith.constant 0.0 : f32
  %flipped_init = tensor.empty() : tensor<80x64xf32>
  %flipped = linalg.transpose ins(%weights : tensor<64x80xf32>)
      outs(%flipped_init : tensor<80x64xf32>) permutation = [1, 0]
  %product_init = tensor.empty() : tensor<32x64xf32>
  %product_start = linalg.fill ins(%zero : f32)
      outs(%product_init : tensor<32x64xf32>) -> tensor<32x64xf32>
  %product = linalg.matmul ins(%x, %flipped : tensor<32x80xf32>, tensor<80x64xf32>)
      outs(%product_start : tensor<32x64xf32>) -> tensor<32x64xf32>
  return %product, %flipped : tensor<32x64xf32>, tensor<80x64xf32>
}
