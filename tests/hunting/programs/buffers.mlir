func.func @through_a_temporary(%x: memref<8x8xi32>, %y: memref<8x8xi32>) {
  %temporary = memref.alloc() : memref<8x8xi32>
  memref.copy %x, %temporary : memref<8x8xi32> to memref<8x8xi32>
  linalg.add ins(%temporary, %x : memref<8x8xi32>, memref<8x8xi32>) outs(%y : memref<8x8xi32>)
  return
}
