// A copy that makes a strided operand contiguous before a matmul reads it many times.
func.func @copy_packs_strided_operand(
    %lhs: tensor<64x64xf32>, %wide: tensor<64x1024xf32>
) -> tensor<64x64xf32> {
  %zero = arith.constant 0.0 : f32
  %sparse = tensor.extract_slice %wide[0, 0] [64, 64] [1, 16]
      : tensor<64x1024xf32> to tensor<64x64xf32>
  %packed_init = tensor.empty() : tensor<64x64xf32>
  %packed = linalg.copy ins(%sparse : tensor<64x64xf32>)
      outs(%packed_init : tensor<64x64xf32>) -> tensor<64x64xf32>
  %product_init = tensor.empty() : tensor<64x64xf32>
  %product_start = linalg.fill ins(%zero : f32)
      outs(%product_init : tensor<64x64xf32>) -> tensor<64x64xf32>
  %product = linalg.matmul ins(%lhs, %packed : tensor<64x64xf32>, tensor<64x64xf32>)
      outs(%product_start : tensor<64x64xf32>) -> tensor<64x64xf32>
  return %product : tensor<64x64xf32>
}
