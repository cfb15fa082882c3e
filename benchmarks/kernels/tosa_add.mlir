// A TOSA addition that broadcasts one row over a matrix.
func.func @tosa_add(%x: tensor<128x256xf32>, %row: tensor<1x256xf32>) -> tensor<128x256xf32> {
  %sum = tosa.add %x, %row : (tensor<128x256xf32>, tensor<1x256xf32>) -> tensor<128x256xf32>
  return %sum : tensor<128x256xf32>
}
