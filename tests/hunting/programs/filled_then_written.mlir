#each = affine_map<(i) -> (i)>
func.func @doubled(%x: tensor<64xf32>, %start: f32) -> tensor<64xf32> {
  %blank = tensor.empty() : tensor<64xf32>
  %filled = linalg.fill ins(%start : f32) outs(%blank : tensor<64xf32>) -> tensor<64xf32>
  %doubled = linalg.generic {indexing_maps = [#each, #each], iterator_types = ["parallel"]}
      ins(%x : tensor<64xf32>) outs(%filled : tensor<64xf32>) {
  ^bb0(%a: f32, %unused: f32):
    %sum = arith.addf %a, %a : f32
    linalg.yield %sum : f32
  } -> tensor<64xf32>
  return %doubled : tensor<64xf32>
}
