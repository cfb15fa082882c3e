// A window within a window, which is only read.
func.func @slice_of_slice_read(%x: tensor<256x256xf32>) -> tensor<128x128xf32> {
  %outer = tensor.extract_slice %x[32, 32] [192, 192] [1, 1]
      : tensor<256x256xf32> to tensor<192x192xf32>
  %inner = tensor.extract_slice %outer[16, 16] [128, 128] [1, 1]
      : tensor<192x192xf32> to tensor<128x128xf32>
  %squared_init = tensor.empty() : tensor<128x128xf32>
  %squared = linalg.mul ins(%inner, %inner : tensor<128x128xf32>, tensor<128x128xf32>)
      outs(%squared_init : tensor<128x128xf32>) -> tensor<128x128xf32>
  return %squared : tensor<128x128xf32>
}
