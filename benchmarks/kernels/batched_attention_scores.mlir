// The scores of four attention heads: a batched matmul with transposed keys.
func.func @batched_attention_scores(
    %queries: tensor<4x40x32xf32>, %keys: tensor<4x40x32xf32>
) -> tensor<4x40x40xf32> {
  %zero = arith.constant 0.0 : f32
  %keys_t_init = tensor.empty() : tensor<4x32x40xf32>
  %keys_t = linalg.transpose ins(%keys : tensor<4x40x32xf32>)
      outs(%keys_t_init : tensor<4x32x40xf32>) permutation = [0, 2, 1]
  %scores_init = tensor.empty() : tensor<4x40x40xf32>
  %scores_start = linalg.fill ins(%zero : f32)
      outs(%scores_init : tensor<4x40x40xf32>) -> tensor<4x40x40xf32>
  %scores = linalg.batch_matmul ins(%queries, %keys_t : tensor<4x40x32xf32>, tensor<4x32x40xf32>)
      outs(%scores_start : tensor<4x40x40xf32>) -> tensor<4x40x40xf32>
  return %scores : tensor<4x40x40xf32>
}
