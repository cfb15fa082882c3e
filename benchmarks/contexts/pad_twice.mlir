// Two zero borders, one around the other.
func.func @pad_twice(%x: tensor<120x120xf32>) -> tensor<128x128xf32> {
  %zero = arith.constant 0.0 : f32
  %framed = tensor.pad %x low[1, 1] high[1, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<120x120xf32> to tensor<122x122xf32>
  %aligned = tensor.pad %framed low[0, 0] high[6, 6] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<122x122xf32> to tensor<128x128xf32>
  return %aligned : tensor<128x128xf32>
}
