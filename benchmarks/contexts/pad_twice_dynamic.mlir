// Two borders of one value, on a shape and a width known only at run time.
// costlab: input 90x110xf32
// costlab: input index=3
func.func @pad_twice_dynamic(%x: tensor<?x?xf32>, %width: index) -> tensor<?x?xf32> {
  %zero = arith.constant 0.0 : f32
  %framed = tensor.pad %x low[%width, %width] high[%width, %width] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<?x?xf32> to tensor<?x?xf32>
  %aligned = tensor.pad %framed low[0, 0] high[4, 4] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<?x?xf32> to tensor<?x?xf32>
  return %aligned : tensor<?x?xf32>
}
