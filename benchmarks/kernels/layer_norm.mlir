// Layer normalization over each row, with a gain and a shift.
#each = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
#column = affine_map<(i, j) -> (j)>
func.func @layer_norm(
    %x: tensor<64x256xf32>, %gain: tensor<256xf32>, %shift: tensor<256xf32>
) -> tensor<64x256xf32> {
  %width = arith.constant 256.0 : f32
  %epsilon = arith.constant 1.0e-05 : f32
  %zero = arith.constant 0.0 : f32
  %sum_init = tensor.empty() : tensor<64xf32>
  %sum_start = linalg.fill ins(%zero : f32)
      outs(%sum_init : tensor<64xf32>) -> tensor<64xf32>
  %sum = linalg.reduce { arith.addf } ins(%x : tensor<64x256xf32>)
      outs(%sum_start : tensor<64xf32>) dimensions = [1]
  %centred_init = tensor.empty() : tensor<64x256xf32>
  %centred = linalg.generic {indexing_maps = [#each, #row, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%x, %sum : tensor<64x256xf32>, tensor<64xf32>)
      outs(%centred_init : tensor<64x256xf32>) {
  ^bb0(%a: f32, %b: f32, %unused: f32):
    %mean = arith.divf %b, %width : f32
    %value = arith.subf %a, %mean : f32
    linalg.yield %value : f32
  } -> tensor<64x256xf32>
  %squares_init = tensor.empty() : tensor<64x256xf32>
  %squares = linalg.generic {indexing_maps = [#each, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%centred : tensor<64x256xf32>) outs(%squares_init : tensor<64x256xf32>) {
  ^bb0(%a: f32, %unused: f32):
    %value = arith.mulf %a, %a : f32
    linalg.yield %value : f32
  } -> tensor<64x256xf32>
  %energy_init = tensor.empty() : tensor<64xf32>
  %energy_start = linalg.fill ins(%zero : f32)
      outs(%energy_init : tensor<64xf32>) -> tensor<64xf32>
  %energy = linalg.reduce { arith.addf } ins(%squares : tensor<64x256xf32>)
      outs(%energy_start : tensor<64xf32>) dimensions = [1]
  %unit_init = tensor.empty() : tensor<64x256xf32>
  %unit = linalg.generic {indexing_maps = [#each, #row, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%centred, %energy : tensor<64x256xf32>, tensor<64xf32>)
      outs(%unit_init : tensor<64x256xf32>) {
  ^bb0(%a: f32, %b: f32, %unused: f32):
    %variance = arith.divf %b, %width : f32
    %guarded = arith.addf %variance, %epsilon : f32
    %inverse = math.rsqrt %guarded : f32
    %value = arith.mulf %a, %inverse : f32
    linalg.yield %value : f32
  } -> tensor<64x256xf32>
  %normal_init = tensor.empty() : tensor<64x256xf32>
  %normal = linalg.generic {indexing_maps = [#each, #column, #column, #each],
      iterator_types = ["parallel", "parallel"]}
      ins(%unit, %gain, %shift : tensor<64x256xf32>, tensor<256xf32>, tensor<256xf32>)
      outs(%normal_init : tensor<64x256xf32>) {
  ^bb0(%a: f32, %b: f32, %c: f32, %unused: f32):
    %gained = arith.mulf %a, %b : f32
    %value = arith.addf %gained, %c : f32
    linalg.yield %value : f32
  } -> tensor<64x256xf32>
  return %normal : tensor<64x256xf32>
}
