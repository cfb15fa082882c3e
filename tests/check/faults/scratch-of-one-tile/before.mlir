func.func @f(%A: memref<?xf32>, %B: memref<?xf32>) {
%c0 = arith.constant 0 : index
%c1 = arith.constant 1 : index
%n = memref.dim %A, %c0 : memref<?xf32>
%t = memref.alloc(%n) : memref<?xf32>
scf.for %i = %c0 to %n step %c1 {
%a = memref.load %A[%i] : memref<?xf32>
memref.store %a, %t[%i] : memref<?xf32>
}
scf.for %i = %c0 to %n step %c1 {
%a = memref.load %t[%i] : memref<?xf32>
memref.store %a, %B[%i] : memref<?xf32>
}
return
}
