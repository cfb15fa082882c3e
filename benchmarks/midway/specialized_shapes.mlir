// A padded layer that was written for any size, just after its sizes have become constants.
#id = affine_map<(i, j) -> (i, j)>
func.func @specialized_shapes(%x: tensor<30x60xf32>, %y: tensor<8x64xf32>) -> (tensor<40x64xf32>, f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %zero = arith.constant 0.0 : f32
  %any_x = tensor.cast %x : tensor<30x60xf32> to tensor<?x?xf32>
  %any_y = tensor.cast %y : tensor<8x64xf32> to tensor<?x?xf32>
  %padded = tensor.pad %any_x low[%c0, %c0] high[%c2, %c4] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<?x?xf32> to tensor<?x?xf32>
  %rows = tensor.dim %padded, %c0 : tensor<?x?xf32>
  %columns = tensor.dim %padded, %c1 : tensor<?x?xf32>
  %blank = tensor.empty(%rows, %columns) : tensor<?x?xf32>
  %squares = linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel", "parallel"]}
      ins(%padded : tensor<?x?xf32>) outs(%blank : tensor<?x?xf32>) {
  ^bb0(%v: f32, %_: f32):
    %square = arith.mulf %v, %v : f32
    linalg.yield %square : f32
  } -> tensor<?x?xf32>
  %joined = tensor.concat dim(0) %squares, %any_y : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
  %result = tensor.cast %joined : tensor<?x?xf32> to tensor<40x64xf32>
  %corner = tensor.extract %any_y[%c0, %c0] : tensor<?x?xf32>
  return %result, %corner : tensor<40x64xf32>, f32
}
