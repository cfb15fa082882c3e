// Just bufferized: buffers of constant size behind casts and views, one unused, and a copy of nothing.
func.func @buffer_views(%x: memref<32x64xf32>, %out: memref<32x64xf32>) {
  %c0 = arith.constant 0 : index
  %c32 = arith.constant 32 : index
  %c64 = arith.constant 64 : index
  %any = memref.cast %x : memref<32x64xf32> to memref<?x?xf32>
  %unused = memref.alloc() : memref<64xf32>
  %scratch = memref.alloc(%c32, %c64) : memref<?x?xf32>
  %all = memref.subview %any[%c0, %c0] [%c32, %c64] [1, 1] : memref<?x?xf32> to memref<?x?xf32, strided<[?, 1], offset: ?>>
  linalg.abs ins(%all : memref<?x?xf32, strided<[?, 1], offset: ?>>) outs(%scratch : memref<?x?xf32>)
  linalg.copy ins(%scratch : memref<?x?xf32>) outs(%scratch : memref<?x?xf32>)
  %flat = memref.collapse_shape %scratch [[0, 1]] : memref<?x?xf32> into memref<?xf32>
  %heads = memref.expand_shape %out [[0], [1, 2]] output_shape [32, 4, 16] : memref<32x64xf32> into memref<32x4x16xf32>
  %flat_out = memref.collapse_shape %heads [[0, 1, 2]] : memref<32x4x16xf32> into memref<2048xf32>
  linalg.sqrt ins(%flat : memref<?xf32>) outs(%flat_out : memref<2048xf32>)
  %no_rows = memref.subview %x[0, 0] [0, 64] [1, 1] : memref<32x64xf32> to memref<0x64xf32, strided<[64, 1]>>
  %nowhere = memref.subview %out[0, 0] [0, 64] [1, 1] : memref<32x64xf32> to memref<0x64xf32, strided<[64, 1]>>
  memref.copy %no_rows, %nowhere : memref<0x64xf32, strided<[64, 1]>> to memref<0x64xf32, strided<[64, 1]>>
  memref.dealloc %scratch : memref<?x?xf32>
  memref.dealloc %unused : memref<64xf32>
  return
}
