func.func @f(%a: f32) -> (f32) {
%c0 = arith.constant 0 : index
%c1 = arith.constant 1 : index
%m = memref.alloc() : memref<4xf32>
memref.store %a, %m[%c0] : memref<4xf32>
%k = memref.realloc %m : memref<4xf32> to memref<64xf32>
%r = memref.load %m[%c0] : memref<4xf32>
return %r : f32
}
