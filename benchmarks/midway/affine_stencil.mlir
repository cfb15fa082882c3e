// A stencil in affine loops after tiling and skewing, with its subscripts and bounds not yet composed.
func.func @affine_stencil(%x: memref<66xf32>, %y: memref<64xf32>) {
  affine.for %tile = 0 to 4 {
    affine.for %lane = 0 to 16 {
      %i = affine.apply affine_map<(t, l) -> (t * 16 + l)>(%tile, %lane)
      %next = affine.apply affine_map<(i) -> (i + 2)>(%i)
      %left = affine.load %x[%i] : memref<66xf32>
      %right = affine.load %x[%next] : memref<66xf32>
      %back = affine.max affine_map<(i) -> (i - 1, 0, 0)>(%i)
      %further = affine.max affine_map<(b, i) -> (b, i - 2)>(%back, %i)
      %ahead = affine.min affine_map<(i) -> (i + 3, 65, 65)>(%i)
      %nearer = affine.min affine_map<(a, i) -> (a, i + 4)>(%ahead, %i)
      %before = memref.load %x[%further] : memref<66xf32>
      %after = memref.load %x[%nearer] : memref<66xf32>
      %inner = arith.addf %left, %right : f32
      %outer = arith.addf %before, %after : f32
      %sum = arith.addf %inner, %outer : f32
      affine.if affine_set<(i) : (i >= 0)>(%i) {
        affine.store %sum, %y[%i] : memref<64xf32>
      } else {
      }
    }
  }
  return
}
