// Two zero borders, where the tensor between them is returned too.
func.func @pad_twice_inner_kept(
    %x: tensor<96x96xf32>
) -> (tensor<100x100xf32>, tensor<112x112xf32>) {
  %zero = arith.constant 0.0 : f32
  %framed = tensor.pad %x low[2, 2] high[2, 2] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<96x96xf32> to tensor<100x100xf32>
  %aligned = tensor.pad %framed low[0, 0] high[12, 12] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<100x100xf32> to tensor<112x112xf32>
  return %framed, %aligned : tensor<100x100xf32>, tensor<112x112xf32>
}
