// A matmul whose sizes are known only at run time.
// costlab: input 64x64xf32
// costlab: input 64x64xf32
func.func @matmul_dynamic(%lhs: tensor<?x?xf32>, %rhs: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f32
  %rows = tensor.dim %lhs, %c0 : tensor<?x?xf32>
  %columns = tensor.dim %rhs, %c1 : tensor<?x?xf32>
  %blank = tensor.empty(%rows, %columns) : tensor<?x?xf32>
  %product_start = linalg.fill ins(%zero : f32) outs(%blank : tensor<?x?xf32>) -> tensor<?x?xf32>
  %product = linalg.matmul ins(%lhs, %rhs : tensor<?x?xf32>, tensor<?x?xf32>)
      outs(%product_start : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %product : tensor<?x?xf32>
}
