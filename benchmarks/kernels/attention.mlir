// One head of scaled dot-product attention.
#each = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
func.func @attention(
    %queries: tensor<48x64xf32>, %keys: tensor<48x64xf32>, %values: tensor<48x64xf32>
) -> tensor<48x64xf32> {
  %zero = arith.constant 0.0 : f32
  %scale = arith.constant 0.125 : f32
  %lowest = arith.constant 0xFF800000 : f32
  %keys_t_init = tensor.empty() : tensor<64x48xf32>
  %keys_t = linalg.transpose ins(%keys : tensor<48x64xf32>)
      outs(%keys_t_init : tensor<64x48xf32>) permutation = [1, 0]
  %scores_init = tensor.empty() : tensor<48x48xf32>
  %scores_start = linalg.fill ins(%zero : f32)
      outs(%scores_init : tensor<48x48xf32>) -> tensor<48x48xf32>
  %scores = linalg.matmul ins(%queries, %keys_t : tensor<48x64xf32>, tensor<64x48xf32>)
      outs(%scores_start : tensor<48x48xf32>) -> tensor<48x48xf32>
  %scaled_init = tensor.empty() : tensor<48x48xf32>
  %scaled = linalg.generic {indexing_maps = [#each, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%scores : tensor<48x48xf32>) outs(%scaled_init : tensor<48x48xf32>) {
  ^bb0(%a: f32, %unused: f32):
    %value = arith.mulf %a, %scale : f32
    linalg.yield %value : f32
  } -> tensor<48x48xf32>
  %peak_init = tensor.empty() : tensor<48xf32>
  %peak_start = linalg.fill ins(%lowest : f32)
      outs(%peak_init : tensor<48xf32>) -> tensor<48xf32>
  %peak = linalg.reduce { arith.maximumf } ins(%scaled : tensor<48x48xf32>)
      outs(%peak_start : tensor<48xf32>) dimensions = [1]
  %shifted_init = tensor.empty() : tensor<48x48xf32>
  %shifted = linalg.generic {indexing_maps = [#each, #row, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%scaled, %peak : tensor<48x48xf32>, tensor<48xf32>)
      outs(%shifted_init : tensor<48x48xf32>) {
  ^bb0(%a: f32, %b: f32, %unused: f32):
    %value = arith.subf %a, %b : f32
    linalg.yield %value : f32
  } -> tensor<48x48xf32>
  %powers_init = tensor.empty() : tensor<48x48xf32>
  %powers = linalg.generic {indexing_maps = [#each, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%shifted : tensor<48x48xf32>) outs(%powers_init : tensor<48x48xf32>) {
  ^bb0(%a: f32, %unused: f32):
    %value = math.exp %a : f32
    linalg.yield %value : f32
  } -> tensor<48x48xf32>
  %total_init = tensor.empty() : tensor<48xf32>
  %total_start = linalg.fill ins(%zero : f32)
      outs(%total_init : tensor<48xf32>) -> tensor<48xf32>
  %total = linalg.reduce { arith.addf } ins(%powers : tensor<48x48xf32>)
      outs(%total_start : tensor<48xf32>) dimensions = [1]
  %shares_init = tensor.empty() : tensor<48x48xf32>
  %shares = linalg.generic {indexing_maps = [#each, #row, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%powers, %total : tensor<48x48xf32>, tensor<48xf32>)
      outs(%shares_init : tensor<48x48xf32>) {
  ^bb0(%a: f32, %b: f32, %unused: f32):
    %value = arith.divf %a, %b : f32
    linalg.yield %value : f32
  } -> tensor<48x48xf32>
  %attended_init = tensor.empty() : tensor<48x64xf32>
  %attended_start = linalg.fill ins(%zero : f32)
      outs(%attended_init : tensor<48x64xf32>) -> tensor<48x64xf32>
  %attended = linalg.matmul ins(%shares, %values : tensor<48x48xf32>, tensor<48x64xf32>)
      outs(%attended_start : tensor<48x64xf32>) -> tensor<48x64xf32>
  return %attended : tensor<48x64xf32>
}
