// A quantized matmul that accumulates 8-bit products in 32 bits.
func.func @matmul_int8(%lhs: tensor<48x128xi8>, %rhs: tensor<128x64xi8>) -> tensor<48x64xi32> {
  %zero = arith.constant 0 : i32
  %product_init = tensor.empty() : tensor<48x64xi32>
  %product_start = linalg.fill ins(%zero : i32)
      outs(%product_init : tensor<48x64xi32>) -> tensor<48x64xi32>
  %product = linalg.matmul ins(%lhs, %rhs : tensor<48x128xi8>, tensor<128x64xi8>)
      outs(%product_start : tensor<48x64xi32>) -> tensor<48x64xi32>
  return %product : tensor<48x64xi32>
}
