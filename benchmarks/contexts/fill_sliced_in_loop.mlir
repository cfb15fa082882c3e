// A zeroed accumulator that a tiled matmul slices once in each iteration.
func.func @fill_sliced_in_loop(
    %lhs: tensor<64x32xf32>, %rhs: tensor<32x48xf32>
) -> tensor<64x48xf32> {
  %zero = arith.constant 0.0 : f32
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  %c8 = arith.constant 8 : index
  %zeros_init = tensor.empty() : tensor<64x48xf32>
  %zeros = linalg.fill ins(%zero : f32) outs(%zeros_init : tensor<64x48xf32>) -> tensor<64x48xf32>
  %blank = tensor.empty() : tensor<64x48xf32>
  %result = scf.for %row = %c0 to %c64 step %c8
      iter_args(%partial = %blank) -> tensor<64x48xf32> {
    %rows = tensor.extract_slice %lhs[%row, 0] [8, 32] [1, 1]
        : tensor<64x32xf32> to tensor<8x32xf32>
    %start = tensor.extract_slice %zeros[%row, 0] [8, 48] [1, 1]
        : tensor<64x48xf32> to tensor<8x48xf32>
    %tile = linalg.matmul ins(%rows, %rhs : tensor<8x32xf32>, tensor<32x48xf32>)
        outs(%start : tensor<8x48xf32>) -> tensor<8x48xf32>
    %next = tensor.insert_slice %tile into %partial[%row, 0] [8, 48] [1, 1]
        : tensor<8x48xf32> into tensor<64x48xf32>
    scf.yield %next : tensor<64x48xf32>
  }
  return %result : tensor<64x48xf32>
}
