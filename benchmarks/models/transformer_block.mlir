// A pre-norm transformer block with one head and a GELU feed-forward layer; weights are seeded.
#each = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
#column = affine_map<(i, j) -> (j)>
func.func @transformer_block(%x: tensor<32x64xf32>) -> tensor<32x64xf32> {
  %gain1 = arith.constant dense_resource<gain1> : tensor<64xf32>
  %shift1 = arith.constant dense_resource<shift1> : tensor<64xf32>
  %gain2 = arith.constant dense_resource<gain2> : tensor<64xf32>
  %shift2 = arith.constant dense_resource<shift2> : tensor<64xf32>
  %width = arith.constant 64.0 : f32
  %epsilon = arith.constant 1.0e-05 : f32
  %zero = arith.constant 0.0 : f32
  %queries_weights = arith.constant dense_resource<queries_weights> : tensor<64x64xf32>
  %keys_weights = arith.constant dense_resource<keys_weights> : tensor<64x64xf32>
  %values_weights = arith.constant dense_resource<values_weights> : tensor<64x64xf32>
  %scale = arith.constant 0.125 : f32
  %lowest = arith.constant 0xFF800000 : f32
  %projected_weights = arith.constant dense_resource<projected_weights> : tensor<64x64xf32>
  %wide_weights = arith.constant dense_resource<wide_weights> : tensor<256x64xf32>
  %half = arith.constant 0.5 : f32
  %one = arith.constant 1.0 : f32
  %root_half = arith.constant 0.707106781 : f32
  %narrow_weights = arith.constant dense_resource<narrow_weights> : tensor<64x256xf32>
  %norm1_sum_init = tensor.empty() : tensor<32xf32>
  %norm1_sum_start = linalg.fill ins(%zero : f32)
      outs(%norm1_sum_init : tensor<32xf32>) -> tensor<32xf32>
  %norm1_sum = linalg.reduce { arith.addf } ins(%x : tensor<32x64xf32>)
      outs(%norm1_sum_start : tensor<32xf32>) dimensions = [1]
  %norm1_centred_init = tensor.empty() : tensor<32x64xf32>
  %norm1_centred = linalg.generic {indexing_maps = [#each, #row, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%x, %norm1_sum : tensor<32x64xf32>, tensor<32xf32>)
      outs(%norm1_centred_init : tensor<32x64xf32>) {
  ^bb0(%a: f32, %b: f32, %unused: f32):
    %mean = arith.divf %b, %width : f32
    %value = arith.subf %a, %mean : f32
    linalg.yield %value : f32
  } -> tensor<32x64xf32>
  %norm1_squares_init = tensor.empty() : tensor<32x64xf32>
  %norm1_squares = linalg.generic {indexing_maps = [#each, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%norm1_centred : tensor<32x64xf32>) outs(%norm1_squares_init : tensor<32x64xf32>) {
  ^bb0(%a: f32, %unused: f32):
    %value = arith.mulf %a, %a : f32
    linalg.yield %value : f32
  } -> tensor<32x64xf32>
  %norm1_energy_init = tensor.empty() : tensor<32xf32>
  %norm1_energy_start = linalg.fill ins(%zero : f32)
      outs(%norm1_energy_init : tensor<32xf32>) -> tensor<32xf32>
  %norm1_energy = linalg.reduce { arith.addf } ins(%norm1_squares : tensor<32x64xf32>)
      outs(%norm1_energy_start : tensor<32xf32>) dimensions = [1]
  %norm1_unit_init = tensor.empty() : tensor<32x64xf32>
  %norm1_unit = linalg.generic {indexing_maps = [#each, #row, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%norm1_centred, %norm1_energy : tensor<32x64xf32>, tensor<32xf32>)
      outs(%norm1_unit_init : tensor<32x64xf32>) {
  ^bb0(%a: f32, %b: f32, %unused: f32):
    %variance = arith.divf %b, %width : f32
    %guarded = arith.addf %variance, %epsilon : f32
    %inverse = math.rsqrt %guarded : f32
    %value = arith.mulf %a, %inverse : f32
    linalg.yield %value : f32
  } -> tensor<32x64xf32>
  %norm1_init = tensor.empty() : tensor<32x64xf32>
  %norm1 = linalg.generic {indexing_maps = [#each, #column, #column, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%norm1_unit, %gain1, %shift1 : tensor<32x64xf32>, tensor<64xf32>, tensor<64xf32>)
      outs(%norm1_init : tensor<32x64xf32>) {
  ^bb0(%a: f32, %b: f32, %c: f32, %unused: f32):
    %gained = arith.mulf %a, %b : f32
    %value = arith.addf %gained, %c : f32
    linalg.yield %value : f32
  } -> tensor<32x64xf32>
  %queries_weights_t_init = tensor.empty() : tensor<64x64xf32>
  %queries_weights_t = linalg.transpose ins(%queries_weights : tensor<64x64xf32>)
      outs(%queries_weights_t_init : tensor<64x64xf32>) permutation = [1, 0]
  %queries_init = tensor.empty() : tensor<32x64xf32>
  %queries_start = linalg.fill ins(%zero : f32)
      outs(%queries_init : tensor<32x64xf32>) -> tensor<32x64xf32>
  %queries = linalg.matmul ins(%norm1, %queries_weights_t : tensor<32x64xf32>, tensor<64x64xf32>)
      outs(%queries_start : tensor<32x64xf32>) -> tensor<32x64xf32>
  %keys_weights_t_init = tensor.empty() : tensor<64x64xf32>
  %keys_weights_t = linalg.transpose ins(%keys_weights : tensor<64x64xf32>)
      outs(%keys_weights_t_init : tensor<64x64xf32>) permutation = [1, 0]
  %keys_init = tensor.empty() : tensor<32x64xf32>
  %keys_start = linalg.fill ins(%zero : f32)
      outs(%keys_init : tensor<32x64xf32>) -> tensor<32x64xf32>
  %keys = linalg.matmul ins(%norm1, %keys_weights_t : tensor<32x64xf32>, tensor<64x64xf32>)
      outs(%keys_start : tensor<32x64xf32>) -> tensor<32x64xf32>
  %values_weights_t_init = tensor.empty() : tensor<64x64xf32>
  %values_weights_t = linalg.transpose ins(%values_weights : tensor<64x64xf32>)
      outs(%values_weights_t_init : tensor<64x64xf32>) permutation = [1, 0]
  %values_init = tensor.empty() : tensor<32x64xf32>
  %values_start = linalg.fill ins(%zero : f32)
      outs(%values_init : tensor<32x64xf32>) -> tensor<32x64xf32>
  %values = linalg.matmul ins(%norm1, %values_weights_t : tensor<32x64xf32>, tensor<64x64xf32>)
      outs(%values_start : tensor<32x64xf32>) -> tensor<32x64xf32>
  %keys_t_init = tensor.empty() : tensor<64x32xf32>
  %keys_t = linalg.transpose ins(%keys : tensor<32x64xf32>)
      outs(%keys_t_init : tensor<64x32xf32>) permutation = [1, 0]
  %scores_init = tensor.empty() : tensor<32x32xf32>
  %scores_start = linalg.fill ins(%zero : f32)
      outs(%scores_init : tensor<32x32xf32>) -> tensor<32x32xf32>
  %scores = linalg.matmul ins(%queries, %keys_t : tensor<32x64xf32>, tensor<64x32xf32>)
      outs(%scores_start : tensor<32x32xf32>) -> tensor<32x32xf32>
  %scaled_init = tensor.empty() : tensor<32x32xf32>
  %scaled = linalg.generic {indexing_maps = [#each, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%scores : tensor<32x32xf32>) outs(%scaled_init : tensor<32x32xf32>) {
  ^bb0(%a: f32, %unused: f32):
    %value = arith.mulf %a, %scale : f32
    linalg.yield %value : f32
  } -> tensor<32x32xf32>
  %peak_init = tensor.empty() : tensor<32xf32>
  %peak_start = linalg.fill ins(%lowest : f32)
      outs(%peak_init : tensor<32xf32>) -> tensor<32xf32>
  %peak = linalg.reduce { arith.maximumf } ins(%scaled : tensor<32x32xf32>)
      outs(%peak_start : tensor<32xf32>) dimensions = [1]
  %shifted_init = tensor.empty() : tensor<32x32xf32>
  %shifted = linalg.generic {indexing_maps = [#each, #row, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%scaled, %peak : tensor<32x32xf32>, tensor<32xf32>)
      outs(%shifted_init : tensor<32x32xf32>) {
  ^bb0(%a: f32, %b: f32, %unused: f32):
    %value = arith.subf %a, %b : f32
    linalg.yield %value : f32
  } -> tensor<32x32xf32>
  %powers_init = tensor.empty() : tensor<32x32xf32>
  %powers = linalg.generic {indexing_maps = [#each, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%shifted : tensor<32x32xf32>) outs(%powers_init : tensor<32x32xf32>) {
  ^bb0(%a: f32, %unused: f32):
    %value = math.exp %a : f32
    linalg.yield %value : f32
  } -> tensor<32x32xf32>
  %total_init = tensor.empty() : tensor<32xf32>
  %total_start = linalg.fill ins(%zero : f32)
      outs(%total_init : tensor<32xf32>) -> tensor<32xf32>
  %total = linalg.reduce { arith.addf } ins(%powers : tensor<32x32xf32>)
      outs(%total_start : tensor<32xf32>) dimensions = [1]
  %shares_init = tensor.empty() : tensor<32x32xf32>
  %shares = linalg.generic {indexing_maps = [#each, #row, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%powers, %total : tensor<32x32xf32>, tensor<32xf32>)
      outs(%shares_init : tensor<32x32xf32>) {
  ^bb0(%a: f32, %b: f32, %unused: f32):
    %value = arith.divf %a, %b : f32
    linalg.yield %value : f32
  } -> tensor<32x32xf32>
  %attended_init = tensor.empty() : tensor<32x64xf32>
  %attended_start = linalg.fill ins(%zero : f32)
      outs(%attended_init : tensor<32x64xf32>) -> tensor<32x64xf32>
  %attended = linalg.matmul ins(%shares, %values : tensor<32x32xf32>, tensor<32x64xf32>)
      outs(%attended_start : tensor<32x64xf32>) -> tensor<32x64xf32>
  %projected_weights_t_init = tensor.empty() : tensor<64x64xf32>
  %projected_weights_t = linalg.transpose ins(%projected_weights : tensor<64x64xf32>)
      outs(%projected_weights_t_init : tensor<64x64xf32>) permutation = [1, 0]
  %projected_init = tensor.empty() : tensor<32x64xf32>
  %projected_start = linalg.fill ins(%zero : f32)
      outs(%projected_init : tensor<32x64xf32>) -> tensor<32x64xf32>
  %projected = linalg.matmul ins(%attended, %projected_weights_t : tensor<32x64xf32>, tensor<64x64xf32>)
      outs(%projected_start : tensor<32x64xf32>) -> tensor<32x64xf32>
  %mixed_init = tensor.empty() : tensor<32x64xf32>
  %mixed = linalg.generic {indexing_maps = [#each, #each, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%x, %projected : tensor<32x64xf32>, tensor<32x64xf32>)
      outs(%mixed_init : tensor<32x64xf32>) {
  ^bb0(%a: f32, %b: f32, %unused: f32):
    %value = arith.addf %a, %b : f32
    linalg.yield %value : f32
  } -> tensor<32x64xf32>
  %norm2_sum_init = tensor.empty() : tensor<32xf32>
  %norm2_sum_start = linalg.fill ins(%zero : f32)
      outs(%norm2_sum_init : tensor<32xf32>) -> tensor<32xf32>
  %norm2_sum = linalg.reduce { arith.addf } ins(%mixed : tensor<32x64xf32>)
      outs(%norm2_sum_start : tensor<32xf32>) dimensions = [1]
  %norm2_centred_init = tensor.empty() : tensor<32x64xf32>
  %norm2_centred = linalg.generic {indexing_maps = [#each, #row, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%mixed, %norm2_sum : tensor<32x64xf32>, tensor<32xf32>)
      outs(%norm2_centred_init : tensor<32x64xf32>) {
  ^bb0(%a: f32, %b: f32, %unused: f32):
    %mean = arith.divf %b, %width : f32
    %value = arith.subf %a, %mean : f32
    linalg.yield %value : f32
  } -> tensor<32x64xf32>
  %norm2_squares_init = tensor.empty() : tensor<32x64xf32>
  %norm2_squares = linalg.generic {indexing_maps = [#each, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%norm2_centred : tensor<32x64xf32>) outs(%norm2_squares_init : tensor<32x64xf32>) {
  ^bb0(%a: f32, %unused: f32):
    %value = arith.mulf %a, %a : f32
    linalg.yield %value : f32
  } -> tensor<32x64xf32>
  %norm2_energy_init = tensor.empty() : tensor<32xf32>
  %norm2_energy_start = linalg.fill ins(%zero : f32)
      outs(%norm2_energy_init : tensor<32xf32>) -> tensor<32xf32>
  %norm2_energy = linalg.reduce { arith.addf } ins(%norm2_squares : tensor<32x64xf32>)
      outs(%norm2_energy_start : tensor<32xf32>) dimensions = [1]
  %norm2_unit_init = tensor.empty() : tensor<32x64xf32>
  %norm2_unit = linalg.generic {indexing_maps = [#each, #row, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%norm2_centred, %norm2_energy : tensor<32x64xf32>, tensor<32xf32>)
      outs(%norm2_unit_init : tensor<32x64xf32>) {
  ^bb0(%a: f32, %b: f32, %unused: f32):
    %variance = arith.divf %b, %width : f32
    %guarded = arith.addf %variance, %epsilon : f32
    %inverse = math.rsqrt %guarded : f32
    %value = arith.mulf %a, %inverse : f32
    linalg.yield %value : f32
  } -> tensor<32x64xf32>
  %norm2_init = tensor.empty() : tensor<32x64xf32>
  %norm2 = linalg.generic {indexing_maps = [#each, #column, #column, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%norm2_unit, %gain2, %shift2 : tensor<32x64xf32>, tensor<64xf32>, tensor<64xf32>)
      outs(%norm2_init : tensor<32x64xf32>) {
  ^bb0(%a: f32, %b: f32, %c: f32, %unused: f32):
    %gained = arith.mulf %a, %b : f32
    %value = arith.addf %gained, %c : f32
    linalg.yield %value : f32
  } -> tensor<32x64xf32>
  %wide_weights_t_init = tensor.empty() : tensor<64x256xf32>
  %wide_weights_t = linalg.transpose ins(%wide_weights : tensor<256x64xf32>)
      outs(%wide_weights_t_init : tensor<64x256xf32>) permutation = [1, 0]
  %wide_init = tensor.empty() : tensor<32x256xf32>
  %wide_start = linalg.fill ins(%zero : f32)
      outs(%wide_init : tensor<32x256xf32>) -> tensor<32x256xf32>
  %wide = linalg.matmul ins(%norm2, %wide_weights_t : tensor<32x64xf32>, tensor<64x256xf32>)
      outs(%wide_start : tensor<32x256xf32>) -> tensor<32x256xf32>
  %gelu_init = tensor.empty() : tensor<32x256xf32>
  %gelu = linalg.generic {indexing_maps = [#each, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%wide : tensor<32x256xf32>) outs(%gelu_init : tensor<32x256xf32>) {
  ^bb0(%a: f32, %unused: f32):
    %argument = arith.mulf %a, %root_half : f32
    %erf = math.erf %argument : f32
    %twice = arith.addf %erf, %one : f32
    %share = arith.mulf %twice, %half : f32
    %value = arith.mulf %a, %share : f32
    linalg.yield %value : f32
  } -> tensor<32x256xf32>
  %narrow_weights_t_init = tensor.empty() : tensor<256x64xf32>
  %narrow_weights_t = linalg.transpose ins(%narrow_weights : tensor<64x256xf32>)
      outs(%narrow_weights_t_init : tensor<256x64xf32>) permutation = [1, 0]
  %narrow_init = tensor.empty() : tensor<32x64xf32>
  %narrow_start = linalg.fill ins(%zero : f32)
      outs(%narrow_init : tensor<32x64xf32>) -> tensor<32x64xf32>
  %narrow = linalg.matmul ins(%gelu, %narrow_weights_t : tensor<32x256xf32>, tensor<256x64xf32>)
      outs(%narrow_start : tensor<32x64xf32>) -> tensor<32x64xf32>
  %result_init = tensor.empty() : tensor<32x64xf32>
  %result = linalg.generic {indexing_maps = [#each, #each, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%mixed, %narrow : tensor<32x64xf32>, tensor<32x64xf32>)
      outs(%result_init : tensor<32x64xf32>) {
  ^bb0(%a: f32, %b: f32, %unused: f32):
    %value = arith.addf %a, %b : f32
    linalg.yield %value : f32
  } -> tensor<32x64xf32>
  return %result : tensor<32x64xf32>
}
