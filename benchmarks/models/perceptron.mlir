// A perceptron of three layers in named linalg ops; weights are seeded.
func.func @perceptron(%x: tensor<16x128xf32>) -> tensor<16x10xf32> {
  %layer1_weights = arith.constant dense_resource<layer1_weights> : tensor<96x128xf32>
  %zero = arith.constant 0.0 : f32
  %bias1 = arith.constant dense_resource<bias1> : tensor<96xf32>
  %layer2_weights = arith.constant dense_resource<layer2_weights> : tensor<96x96xf32>
  %bias2 = arith.constant dense_resource<bias2> : tensor<96xf32>
  %layer3_weights = arith.constant dense_resource<layer3_weights> : tensor<10x96xf32>
  %bias3 = arith.constant dense_resource<bias3> : tensor<10xf32>
  %layer1_weights_t_init = tensor.empty() : tensor<128x96xf32>
  %layer1_weights_t = linalg.transpose ins(%layer1_weights : tensor<96x128xf32>)
      outs(%layer1_weights_t_init : tensor<128x96xf32>) permutation = [1, 0]
  %layer1_init = tensor.empty() : tensor<16x96xf32>
  %layer1_start = linalg.fill ins(%zero : f32)
      outs(%layer1_init : tensor<16x96xf32>) -> tensor<16x96xf32>
  %layer1 = linalg.matmul ins(%x, %layer1_weights_t : tensor<16x128xf32>, tensor<128x96xf32>)
      outs(%layer1_start : tensor<16x96xf32>) -> tensor<16x96xf32>
  %biases1_init = tensor.empty() : tensor<16x96xf32>
  %biases1 = linalg.broadcast ins(%bias1 : tensor<96xf32>)
      outs(%biases1_init : tensor<16x96xf32>) dimensions = [0]
  %biased1_init = tensor.empty() : tensor<16x96xf32>
  %biased1 = linalg.add ins(%layer1, %biases1 : tensor<16x96xf32>, tensor<16x96xf32>)
      outs(%biased1_init : tensor<16x96xf32>) -> tensor<16x96xf32>
  %activated1_init = tensor.empty() : tensor<16x96xf32>
  %activated1 = linalg.tanh ins(%biased1 : tensor<16x96xf32>)
      outs(%activated1_init : tensor<16x96xf32>) -> tensor<16x96xf32>
  %layer2_weights_t_init = tensor.empty() : tensor<96x96xf32>
  %layer2_weights_t = linalg.transpose ins(%layer2_weights : tensor<96x96xf32>)
      outs(%layer2_weights_t_init : tensor<96x96xf32>) permutation = [1, 0]
  %layer2_init = tensor.empty() : tensor<16x96xf32>
  %layer2_start = linalg.fill ins(%zero : f32)
      outs(%layer2_init : tensor<16x96xf32>) -> tensor<16x96xf32>
  %layer2 = linalg.matmul ins(%activated1, %layer2_weights_t : tensor<16x96xf32>, tensor<96x96xf32>)
      outs(%layer2_start : tensor<16x96xf32>) -> tensor<16x96xf32>
  %biases2_init = tensor.empty() : tensor<16x96xf32>
  %biases2 = linalg.broadcast ins(%bias2 : tensor<96xf32>)
      outs(%biases2_init : tensor<16x96xf32>) dimensions = [0]
  %biased2_init = tensor.empty() : tensor<16x96xf32>
  %biased2 = linalg.add ins(%layer2, %biases2 : tensor<16x96xf32>, tensor<16x96xf32>)
      outs(%biased2_init : tensor<16x96xf32>) -> tensor<16x96xf32>
  %activated2_init = tensor.empty() : tensor<16x96xf32>
  %activated2 = linalg.tanh ins(%biased2 : tensor<16x96xf32>)
      outs(%activated2_init : tensor<16x96xf32>) -> tensor<16x96xf32>
  %layer3_weights_t_init = tensor.empty() : tensor<96x10xf32>
  %layer3_weights_t = linalg.transpose ins(%layer3_weights : tensor<10x96xf32>)
      outs(%layer3_weights_t_init : tensor<96x10xf32>) permutation = [1, 0]
  %layer3_init = tensor.empty() : tensor<16x10xf32>
  %layer3_start = linalg.fill ins(%zero : f32)
      outs(%layer3_init : tensor<16x10xf32>) -> tensor<16x10xf32>
  %layer3 = linalg.matmul ins(%activated2, %layer3_weights_t : tensor<16x96xf32>, tensor<96x10xf32>)
      outs(%layer3_start : tensor<16x10xf32>) -> tensor<16x10xf32>
  %biases3_init = tensor.empty() : tensor<16x10xf32>
  %biases3 = linalg.broadcast ins(%bias3 : tensor<10xf32>)
      outs(%biases3_init : tensor<16x10xf32>) dimensions = [0]
  %biased3_init = tensor.empty() : tensor<16x10xf32>
  %biased3 = linalg.add ins(%layer3, %biases3 : tensor<16x10xf32>, tensor<16x10xf32>)
      outs(%biased3_init : tensor<16x10xf32>) -> tensor<16x10xf32>
  return %biased3 : tensor<16x10xf32>
}
