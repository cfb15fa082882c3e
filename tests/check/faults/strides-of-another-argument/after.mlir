func.func @f(%A: memref<8x8xf32, strided<[?, ?], offset: ?>>, %B: memref<8x8xf32, strided<[?, ?], offset: ?>>) -> (f32) {
%c0 = arith.constant 0 : index
%c1 = arith.constant 1 : index
%b, %o, %z:2, %s:2 = memref.extract_strided_metadata %A : memref<8x8xf32, strided<[?, ?], offset: ?>> -> memref<f32>, index, index, index, index, index
%b2, %o2, %z2:2, %s2:2 = memref.extract_strided_metadata %B : memref<8x8xf32, strided<[?, ?], offset: ?>> -> memref<f32>, index, index, index, index, index
%v = memref.reinterpret_cast %b2 to offset: [%o2], sizes: [8, 8], strides: [%s#0, %s#1] : memref<f32> to memref<8x8xf32, strided<[?, ?], offset: ?>>
%r = memref.load %v[%c1, %c1] : memref<8x8xf32, strided<[?, ?], offset: ?>>
return %r : f32
}
