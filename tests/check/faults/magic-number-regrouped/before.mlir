func.func @f(%A: tensor<256xf32>) -> (tensor<256xf32>) {
%e = tensor.empty() : tensor<256xf32>
%r = linalg.map ins(%A : tensor<256xf32>) outs(%e : tensor<256xf32>) (%a: f32, %o: f32) {
%k = arith.constant 8388608.0 : f32
%m = math.copysign %k, %a : f32
%s = arith.addf %a, %m : f32
%y = arith.subf %s, %m : f32
linalg.yield %y : f32
}
return %r : tensor<256xf32>
}
