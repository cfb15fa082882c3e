func.func @f(%A: tensor<8xf32>) -> (tensor<f32>) {
%e = tensor.empty() : tensor<f32>
%z = arith.constant 0xFF800000 : f32
%f = linalg.fill ins(%z : f32) outs(%e : tensor<f32>) -> tensor<f32>
%r = linalg.reduce { arith.maxnumf } ins(%A : tensor<8xf32>) outs(%f : tensor<f32>) dimensions = [0]
return %r : tensor<f32>
}
