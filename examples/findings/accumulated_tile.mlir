// A tile is updated in place. Its slice has a dynamic type, and what is added to it a static one.
// costlab: input 4096xf32 1024xf32 index=2048 index=1024
func.func @accumulated_tile(%sums: tensor<4096xf32>, %x: tensor<1024xf32>, %at: index, %n: index)
    -> tensor<4096xf32> {
  %tile = tensor.extract_slice %sums[%at] [%n] [1] : tensor<4096xf32> to tensor<?xf32>
  %sum = linalg.add ins(%tile, %x : tensor<?xf32>, tensor<1024xf32>) outs(%tile : tensor<?xf32>) -> tensor<?xf32>
  %y = tensor.insert_slice %sum into %sums[%at] [%n] [1] : tensor<?xf32> into tensor<4096xf32>
  return %y : tensor<4096xf32>
}
