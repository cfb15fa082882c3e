// Optional steps of a layer after inlining: branches on one flag, nested, empty or decided.
// costlab: input 64x64xf32 64x64xf32 i1=1 i1=0
func.func @inlined_branches(%x: tensor<64x64xf32>, %y: tensor<64x64xf32>, %has_residual: i1, %is_first: i1)
    -> (tensor<64x64xf32>, i1) {
  %true = arith.constant true
  %false = arith.constant false
  %sum = scf.if %has_residual -> tensor<64x64xf32> {
    %0 = linalg.add ins(%x, %y : tensor<64x64xf32>, tensor<64x64xf32>) outs(%x : tensor<64x64xf32>) -> tensor<64x64xf32>
    scf.yield %0 : tensor<64x64xf32>
  } else {
    scf.yield %x : tensor<64x64xf32>
  }
  %gated, %did_gate = scf.if %has_residual -> (tensor<64x64xf32>, i1) {
    %0 = scf.if %has_residual -> tensor<64x64xf32> {
      %1 = linalg.mul ins(%sum, %y : tensor<64x64xf32>, tensor<64x64xf32>) outs(%sum : tensor<64x64xf32>) -> tensor<64x64xf32>
      scf.yield %1 : tensor<64x64xf32>
    } else {
      scf.yield %sum : tensor<64x64xf32>
    }
    scf.yield %0, %true : tensor<64x64xf32>, i1
  } else {
    scf.yield %sum, %false : tensor<64x64xf32>, i1
  }
  %is_later = arith.xori %is_first, %true : i1
  %chosen = scf.if %is_later -> tensor<64x64xf32> {
    scf.yield %gated : tensor<64x64xf32>
  } else {
    scf.yield %y : tensor<64x64xf32>
  }
  %result = linalg.abs ins(%chosen : tensor<64x64xf32>) outs(%chosen : tensor<64x64xf32>) -> tensor<64x64xf32>
  return %result, %did_gate : tensor<64x64xf32>, i1
}
