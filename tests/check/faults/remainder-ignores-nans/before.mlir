func.func @f(%A: memref<?xf32>, %B: memref<?xf32> {llvm.noalias}) {
%c0 = arith.constant 0 : index
%c1 = arith.constant 1 : index
%n = memref.dim %A, %c0 : memref<?xf32>
%k = arith.constant 4 : index
%rem = arith.remui %n, %k : index
%m = arith.subi %n, %rem : index
scf.for %i = %c0 to %n step %c1 {
%a = memref.load %A[%i] : memref<?xf32>
%b = memref.load %B[%i] : memref<?xf32>
%y = arith.maximumf %a, %b : f32
memref.store %y, %B[%i] : memref<?xf32>
}
return
}
