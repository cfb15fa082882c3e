// (x + y) * x on vectors of any length, for sweeps over size.
// costlab: input 32768xf32
// costlab: input 32768xf32
#each = affine_map<(i) -> (i)>
func.func @elementwise_chain_dynamic(%x: tensor<?xf32>, %y: tensor<?xf32>) -> tensor<?xf32> {
  %c0 = arith.constant 0 : index
  %length = tensor.dim %x, %c0 : tensor<?xf32>
  %sum_init = tensor.empty(%length) : tensor<?xf32>
  %sum = linalg.generic {indexing_maps = [#each, #each, #each],
      iterator_types = ["parallel"]}
      ins(%x, %y : tensor<?xf32>, tensor<?xf32>) outs(%sum_init : tensor<?xf32>) {
  ^bb0(%a: f32, %b: f32, %unused: f32):
    %value = arith.addf %a, %b : f32
    linalg.yield %value : f32
  } -> tensor<?xf32>
  %product_init = tensor.empty(%length) : tensor<?xf32>
  %product = linalg.generic {indexing_maps = [#each, #each, #each],
      iterator_types = ["parallel"]}
      ins(%sum, %x : tensor<?xf32>, tensor<?xf32>) outs(%product_init : tensor<?xf32>) {
  ^bb0(%a: f32, %b: f32, %unused: f32):
    %value = arith.mulf %a, %b : f32
    linalg.yield %value : f32
  } -> tensor<?xf32>
  return %product : tensor<?xf32>
}
