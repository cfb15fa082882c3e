// A batched copy whose loops were collapsed into one, with the indices split and joined again.
func.func @collapsed_loops(%x: memref<8x16xf32>, %y: memref<128xf32>, %z: memref<8x16xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %c16 = arith.constant 16 : index
  %c128 = arith.constant 128 : index
  scf.for %n = %c0 to %c128 step %c1 {
    %at:3 = affine.delinearize_index %n into (1, 8, 16) : index, index, index
    %flat = affine.linearize_index disjoint [%at#0, %at#1, %at#2] by (1, 8, 16) : index
    %v = memref.load %x[%at#1, %at#2] : memref<8x16xf32>
    memref.store %v, %y[%flat] : memref<128xf32>
  }
  scf.parallel (%batch, %row) = (%c0, %c0) to (%c1, %c8) step (%c1, %c1) {
    scf.parallel (%column) = (%c0) to (%c16) step (%c1) {
      %flat = affine.linearize_index disjoint [%row, %column] by (8, 16) : index
      %at:2 = affine.delinearize_index %flat into (8, 16) : index, index
      %v = memref.load %y[%flat] : memref<128xf32>
      memref.store %v, %z[%at#0, %at#1] : memref<8x16xf32>
    }
  }
  return
}
