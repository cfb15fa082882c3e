// A padded operand, cut into rows and then columns, each padded again to a whole tile.
func.func @padded_tiles(%x: tensor<60x60xf32>, %patch: tensor<14x14xf32>) -> (tensor<16x16xf32>, tensor<32x32xf32>) {
  %zero = arith.constant 0.0 : f32
  %rows = tensor.extract_slice %x[48, 0] [12, 60] [1, 1] : tensor<60x60xf32> to tensor<12x60xf32>
  %whole_rows = tensor.pad %rows low[0, 0] high[4, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<12x60xf32> to tensor<16x60xf32>
  %corner = tensor.extract_slice %whole_rows[0, 48] [16, 12] [1, 1] : tensor<16x60xf32> to tensor<16x12xf32>
  %tile = tensor.pad %corner low[0, 0] high[0, 4] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<16x12xf32> to tensor<16x16xf32>
  %aligned = tensor.pad %tile low[0, 0] high[0, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<16x16xf32> to tensor<16x16xf32>
  %blank = tensor.empty() : tensor<32x32xf32>
  %canvas = linalg.fill ins(%zero : f32) outs(%blank : tensor<32x32xf32>) -> tensor<32x32xf32>
  %framed = tensor.pad %patch low[1, 1] high[1, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<14x14xf32> to tensor<16x16xf32>
  %placed = tensor.insert_slice %framed into %canvas[8, 8] [16, 16] [1, 1] : tensor<16x16xf32> into tensor<32x32xf32>
  return %aligned, %placed : tensor<16x16xf32>, tensor<32x32xf32>
}
