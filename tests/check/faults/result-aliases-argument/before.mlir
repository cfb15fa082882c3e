func.func @f(%A: memref<4xf32>) -> (memref<4xf32>) {
%r = memref.alloc() : memref<4xf32>
memref.copy %A, %r : memref<4xf32> to memref<4xf32>
return %r : memref<4xf32>
}
