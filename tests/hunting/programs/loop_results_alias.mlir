// One-Shot gives both results of the loop one buffer, and then lets the copy overwrite it.
func.func @aliased(
    %v: f32, %x: tensor<2x3xf32>, %whole: tensor<2x3xf32>, %part: tensor<2x2xf32>
) -> (tensor<2x2xf32>, tensor<2x3xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %last:2 = scf.for %i = %c0 to %c2 step %c1 iter_args(%a = %whole, %b = %part)
      -> (tensor<2x3xf32>, tensor<2x2xf32>) {
    %filled = linalg.fill ins(%v : f32) outs(%whole : tensor<2x3xf32>) -> tensor<2x3xf32>
    %slice = tensor.extract_slice %filled[0, 0] [2, 2] [1, 1] : tensor<2x3xf32> to tensor<2x2xf32>
    scf.yield %filled, %slice : tensor<2x3xf32>, tensor<2x2xf32>
  }
  %copy = linalg.copy ins(%x : tensor<2x3xf32>) outs(%last#0 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %last#1, %copy : tensor<2x2xf32>, tensor<2x3xf32>
}
