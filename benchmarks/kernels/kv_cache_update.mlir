// A decoding step that writes one token's key and value into their caches.
// costlab: input 256x128xf32
// costlab: input 256x128xf32
// costlab: input 1x128xf32
// costlab: input 128x128xf32
// costlab: input 128x128xf32
// costlab: input index=17
func.func @kv_cache_update(
    %keys: tensor<256x128xf32>, %values: tensor<256x128xf32>, %token: tensor<1x128xf32>,
    %key_weights: tensor<128x128xf32>, %value_weights: tensor<128x128xf32>, %position: index
) -> (tensor<256x128xf32>, tensor<256x128xf32>) {
  %zero = arith.constant 0.0 : f32
  %key_init = tensor.empty() : tensor<1x128xf32>
  %key_start = linalg.fill ins(%zero : f32)
      outs(%key_init : tensor<1x128xf32>) -> tensor<1x128xf32>
  %key = linalg.matmul ins(%token, %key_weights : tensor<1x128xf32>, tensor<128x128xf32>)
      outs(%key_start : tensor<1x128xf32>) -> tensor<1x128xf32>
  %value_init = tensor.empty() : tensor<1x128xf32>
  %value_start = linalg.fill ins(%zero : f32)
      outs(%value_init : tensor<1x128xf32>) -> tensor<1x128xf32>
  %value = linalg.matmul ins(%token, %value_weights : tensor<1x128xf32>, tensor<128x128xf32>)
      outs(%value_start : tensor<1x128xf32>) -> tensor<1x128xf32>
  %new_keys = tensor.insert_slice %key into %keys[%position, 0] [1, 128] [1, 1]
      : tensor<1x128xf32> into tensor<256x128xf32>
  %new_values = tensor.insert_slice %value into %values[%position, 0] [1, 128] [1, 1]
      : tensor<1x128xf32> into tensor<256x128xf32>
  return %new_keys, %new_values : tensor<256x128xf32>, tensor<256x128xf32>
}
