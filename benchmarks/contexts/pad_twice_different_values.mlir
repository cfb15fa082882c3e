// Two borders of different values, which must stay apart.
func.func @pad_twice_different_values(%x: tensor<120x120xf32>) -> tensor<128x128xf32> {
  %zero = arith.constant 0.0 : f32
  %one = arith.constant 1.0 : f32
  %framed = tensor.pad %x low[1, 1] high[1, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<120x120xf32> to tensor<122x122xf32>
  %marked = tensor.pad %framed low[3, 3] high[3, 3] {
  ^bb0(%i: index, %j: index):
    tensor.yield %one : f32
  } : tensor<122x122xf32> to tensor<128x128xf32>
  return %marked : tensor<128x128xf32>
}
