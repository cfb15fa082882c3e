// Tiled twice, with tiles so large that some of the loops have one iteration.
func.func @single_tile(%x: tensor<32x128xf32>, %out: tensor<32x128xf32>) -> tensor<32x128xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c32 = arith.constant 32 : index
  %y = scf.forall (%row, %column) in (%c1, %c4) shared_outs(%shared = %out) -> tensor<32x128xf32> {
    %top = affine.apply affine_map<(i) -> (i * 32)>(%row)
    %half = affine.apply affine_map<(j) -> (j * 16)>(%column)
    %left = affine.apply affine_map<(j) -> (j * 2)>(%half)
    %height = affine.min affine_map<(i) -> (32 - i, 32)>(%top)
    %in = tensor.extract_slice %x[%top, %left] [%height, %c32] [1, 1] : tensor<32x128xf32> to tensor<?x?xf32>
    %to = tensor.extract_slice %shared[%top, %left] [%height, %c32] [1, 1] : tensor<32x128xf32> to tensor<?x?xf32>
    %tile = scf.for %k = %c0 to %c32 step %c32 iter_args(%partial = %to) -> tensor<?x?xf32> {
      %0 = linalg.add ins(%in, %partial : tensor<?x?xf32>, tensor<?x?xf32>) outs(%partial : tensor<?x?xf32>) -> tensor<?x?xf32>
      scf.yield %0 : tensor<?x?xf32>
    }
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %tile into %shared[%top, %left] [%height, %c32] [1, 1]
          : tensor<?x?xf32> into tensor<32x128xf32>
    }
  }
  return %y : tensor<32x128xf32>
}
