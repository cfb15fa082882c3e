func.func @f(%A: tensor<4x2048xbf16>, %B: tensor<2048x4xbf16>) -> (tensor<4x4xbf16>) {
%c0 = arith.constant 0 : index
%c1 = arith.constant 1 : index
%k = arith.constant 2048 : index
%st = arith.constant 4 : index
%z = arith.constant dense<0.0> : tensor<4x4xf32>
%s = scf.for %i = %c0 to %k step %st iter_args(%p = %z) -> tensor<4x4xf32> {
%a = tensor.extract_slice %A[0,%i][4,4][1,1] : tensor<4x2048xbf16> to tensor<4x4xbf16>
%b = tensor.extract_slice %B[%i,0][4,4][1,1] : tensor<2048x4xbf16> to tensor<4x4xbf16>
%m = linalg.matmul ins(%a, %b : tensor<4x4xbf16>, tensor<4x4xbf16>) outs(%p : tensor<4x4xf32>) -> tensor<4x4xf32>
scf.yield %m : tensor<4x4xf32>
}
%r = arith.truncf %s : tensor<4x4xf32> to tensor<4x4xbf16>
return %r : tensor<4x4xbf16>
}
