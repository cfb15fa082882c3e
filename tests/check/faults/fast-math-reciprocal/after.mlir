func.func @f(%A: tensor<256xf32>, %B: tensor<256xf32>) -> (tensor<256xf32>) {
%e = tensor.empty() : tensor<256xf32>
%r = linalg.map ins(%A, %B : tensor<256xf32>, tensor<256xf32>) outs(%e : tensor<256xf32>) (%a: f32, %b: f32, %o: f32) {
%k = arith.constant 1.0 : f32
%m = arith.divf %k, %b fastmath<fast> : f32
%y = arith.mulf %a, %m fastmath<fast> : f32
linalg.yield %y : f32
}
return %r : tensor<256xf32>
}
