// Softmax over each row, with the row maximum subtracted first.
#each = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
func.func @softmax(%x: tensor<64x256xf32>) -> tensor<64x256xf32> {
  %lowest = arith.constant 0xFF800000 : f32
  %zero = arith.constant 0.0 : f32
  %peak_init = tensor.empty() : tensor<64xf32>
  %peak_start = linalg.fill ins(%lowest : f32)
      outs(%peak_init : tensor<64xf32>) -> tensor<64xf32>
  %peak = linalg.reduce { arith.maximumf } ins(%x : tensor<64x256xf32>)
      outs(%peak_start : tensor<64xf32>) dimensions = [1]
  %shifted_init = tensor.empty() : tensor<64x256xf32>
  %shifted = linalg.generic {indexing_maps = [#each, #row, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%x, %peak : tensor<64x256xf32>, tensor<64xf32>)
      outs(%shifted_init : tensor<64x256xf32>) {
  ^bb0(%a: f32, %b: f32, %unused: f32):
    %value = arith.subf %a, %b : f32
    linalg.yield %value : f32
  } -> tensor<64x256xf32>
  %powers_init = tensor.empty() : tensor<64x256xf32>
  %powers = linalg.generic {indexing_maps = [#each, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%shifted : tensor<64x256xf32>) outs(%powers_init : tensor<64x256xf32>) {
  ^bb0(%a: f32, %unused: f32):
    %value = math.exp %a : f32
    linalg.yield %value : f32
  } -> tensor<64x256xf32>
  %total_init = tensor.empty() : tensor<64xf32>
  %total_start = linalg.fill ins(%zero : f32)
      outs(%total_init : tensor<64xf32>) -> tensor<64xf32>
  %total = linalg.reduce { arith.addf } ins(%powers : tensor<64x256xf32>)
      outs(%total_start : tensor<64xf32>) dimensions = [1]
  %shares_init = tensor.empty() : tensor<64x256xf32>
  %shares = linalg.generic {indexing_maps = [#each, #row, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%powers, %total : tensor<64x256xf32>, tensor<64xf32>)
      outs(%shares_init : tensor<64x256xf32>) {
  ^bb0(%a: f32, %b: f32, %unused: f32):
    %value = arith.divf %a, %b : f32
    linalg.yield %value : f32
  } -> tensor<64x256xf32>
  return %shares : tensor<64x256xf32>
}
