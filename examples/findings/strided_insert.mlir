// A padded signal is spread over every other element of zeros, as for a transposed convolution.
// costlab: input 2xf32=1,2
func.func @strided_insert(%x: tensor<2xf32>) -> tensor<8xf32> {
  %zero = arith.constant 0.0 : f32
  %blank = tensor.empty() : tensor<8xf32>
  %zeros = linalg.fill ins(%zero : f32) outs(%blank : tensor<8xf32>) -> tensor<8xf32>
  %padded = tensor.pad %x low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %zero : f32
  } : tensor<2xf32> to tensor<4xf32>
  %y = tensor.insert_slice %padded into %zeros[0] [4] [2] : tensor<4xf32> into tensor<8xf32>
  return %y : tensor<8xf32>
}
