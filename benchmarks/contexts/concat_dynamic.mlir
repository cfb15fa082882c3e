// Two arguments of unknown length joined and then read.
// costlab: input 200x64xf32
// costlab: input 24x64xf32
func.func @concat_dynamic(%past: tensor<?x64xf32>, %new: tensor<?x64xf32>) -> tensor<?x64xf32> {
  %joined = tensor.concat dim(0) %past, %new
      : (tensor<?x64xf32>, tensor<?x64xf32>) -> tensor<?x64xf32>
  %magnitude = linalg.abs ins(%joined : tensor<?x64xf32>)
      outs(%joined : tensor<?x64xf32>) -> tensor<?x64xf32>
  return %magnitude : tensor<?x64xf32>
}
