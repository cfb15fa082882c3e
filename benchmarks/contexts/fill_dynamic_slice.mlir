// A fill as large as its input, of which the first half is added to that input.
// costlab: input f32
// costlab: input 200x160xf32
func.func @fill_dynamic_slice(%value: f32, %x: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %rows = tensor.dim %x, %c0 : tensor<?x?xf32>
  %columns = tensor.dim %x, %c1 : tensor<?x?xf32>
  %half = arith.divui %rows, %c2 : index
  %blank = tensor.empty(%rows, %columns) : tensor<?x?xf32>
  %filled = linalg.fill ins(%value : f32) outs(%blank : tensor<?x?xf32>) -> tensor<?x?xf32>
  %offsets = tensor.extract_slice %filled[0, 0] [%half, %columns] [1, 1]
      : tensor<?x?xf32> to tensor<?x?xf32>
  %top = tensor.extract_slice %x[0, 0] [%half, %columns] [1, 1]
      : tensor<?x?xf32> to tensor<?x?xf32>
  %sum = linalg.add ins(%top, %offsets : tensor<?x?xf32>, tensor<?x?xf32>)
      outs(%offsets : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %sum : tensor<?x?xf32>
}
