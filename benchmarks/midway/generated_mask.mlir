// A causal mask that is generated whole, returned, and also read an element at a time.
func.func @generated_mask(%scores: tensor<32x32xf32>, %gain: f32) -> (tensor<?x?xf32>, tensor<32x32xf32>) {
  %n = arith.constant 32 : index
  %zero = arith.constant 0.0 : f32
  %low = arith.constant -1.0e4 : f32
  %mask = tensor.generate %n, %n {
  ^bb0(%i: index, %j: index):
    %is_later = arith.cmpi ugt, %j, %i : index
    %penalty = arith.select %is_later, %low, %zero : f32
    tensor.yield %penalty : f32
  } : tensor<?x?xf32>
  %blank = tensor.empty() : tensor<32x32xf32>
  %gains = linalg.fill ins(%gain : f32) outs(%blank : tensor<32x32xf32>) -> tensor<32x32xf32>
  %masked = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      outs(%scores : tensor<32x32xf32>) {
  ^bb0(%score: f32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %penalty = tensor.extract %mask[%i, %j] : tensor<?x?xf32>
    %factor = tensor.extract %gains[%i, %j] : tensor<32x32xf32>
    %scaled = arith.mulf %score, %factor : f32
    %sum = arith.addf %scaled, %penalty : f32
    linalg.yield %sum : f32
  } -> tensor<32x32xf32>
  return %mask, %masked : tensor<?x?xf32>, tensor<32x32xf32>
}
