// A loop that needs two temporaries in each iteration.
func.func @temporary_in_loop(
    %x: tensor<64x128xf32>, %start: tensor<64x128xf32>
) -> tensor<64x128xf32> {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %c1 = arith.constant 1 : index
  %result = scf.for %step = %c0 to %c8 step %c1 iter_args(%state = %start) -> tensor<64x128xf32> {
    %scaled_init = tensor.empty() : tensor<64x128xf32>
    %scaled = linalg.mul ins(%state, %x : tensor<64x128xf32>, tensor<64x128xf32>)
        outs(%scaled_init : tensor<64x128xf32>) -> tensor<64x128xf32>
    %folded_init = tensor.empty() : tensor<64x128xf32>
    %folded = linalg.abs ins(%scaled : tensor<64x128xf32>)
        outs(%folded_init : tensor<64x128xf32>) -> tensor<64x128xf32>
    %next = linalg.sub ins(%folded, %x : tensor<64x128xf32>, tensor<64x128xf32>)
        outs(%state : tensor<64x128xf32>) -> tensor<64x128xf32>
    scf.yield %next : tensor<64x128xf32>
  }
  return %result : tensor<64x128xf32>
}
