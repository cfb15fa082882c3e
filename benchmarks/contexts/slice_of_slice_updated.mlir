// A window within a window, which is updated and put back through both.
func.func @slice_of_slice_updated(
    %x: tensor<256x256xf32>, %delta: tensor<64x64xf32>
) -> tensor<256x256xf32> {
  %outer = tensor.extract_slice %x[64, 64] [128, 128] [1, 1]
      : tensor<256x256xf32> to tensor<128x128xf32>
  %inner = tensor.extract_slice %outer[32, 32] [64, 64] [1, 1]
      : tensor<128x128xf32> to tensor<64x64xf32>
  %sum = linalg.add ins(%inner, %delta : tensor<64x64xf32>, tensor<64x64xf32>)
      outs(%inner : tensor<64x64xf32>) -> tensor<64x64xf32>
  %patched = tensor.insert_slice %sum into %outer[32, 32] [64, 64] [1, 1]
      : tensor<64x64xf32> into tensor<128x128xf32>
  %result = tensor.insert_slice %patched into %x[64, 64] [128, 128] [1, 1]
      : tensor<128x128xf32> into tensor<256x256xf32>
  return %result : tensor<256x256xf32>
}
