// with T=f32 L=8 | T=f64 L=4
func.func @vector_sum(%x: memref<?x$T>) -> $T {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %lanes = arith.constant $L : index
  %zeros = arith.constant dense<0.0> : vector<${L}x$T>
  %n = memref.dim %x, %c0 : memref<?x$T>
  %rest = arith.remui %n, %lanes : index
  %whole = arith.subi %n, %rest : index
  %sums = scf.for %i = %c0 to %whole step %lanes iter_args(%sum = %zeros) -> vector<${L}x$T> {
    %values = vector.load %x[%i] : memref<?x$T>, vector<${L}x$T>
    %next = arith.addf %sum, %values : vector<${L}x$T>
    scf.yield %next : vector<${L}x$T>
  }
  %main = vector.reduction <add>, %sums : vector<${L}x$T> into $T
  %result = scf.for %i = %whole to %n step %c1 iter_args(%sum = %main) -> $T {
    %value = memref.load %x[%i] : memref<?x$T>
    %next = arith.addf %sum, %value : $T
    scf.yield %next : $T
  }
  return %result : $T
}
// -----
// with T=i8 | T=i32
func.func @masked_clamp(%x: memref<?x$T>, %y: memref<?x$T>) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %zeros = arith.constant dense<0> : vector<8x$T>
  %high = arith.constant dense<110> : vector<8x$T>
  %n = memref.dim %x, %c0 : memref<?x$T>
  scf.for %i = %c0 to %n step %c8 {
    %left = arith.subi %n, %i : index
    %mask = vector.create_mask %left : vector<8xi1>
    %values = vector.maskedload %x[%i], %mask, %zeros
        : memref<?x$T>, vector<8xi1>, vector<8x$T> into vector<8x$T>
    %raised = arith.maxsi %values, %zeros : vector<8x$T>
    %clamped = arith.minsi %raised, %high : vector<8x$T>
    vector.maskedstore %y[%i], %mask, %clamped : memref<?x$T>, vector<8xi1>, vector<8x$T>
  }
  return
}
// -----
// with T=f16 | T=f32
func.func @padded_threshold(%x: memref<?x$T>, %y: memref<?x$T>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %padding = arith.constant 0.0 : $T
  %limit = arith.constant dense<1.5> : vector<4x$T>
  %two = arith.constant dense<2.0> : vector<4x$T>
  %n = memref.dim %x, %c0 : memref<?x$T>
  scf.for %i = %c0 to %n step %c4 {
    %values = vector.transfer_read %x[%i], %padding : memref<?x$T>, vector<4x$T>
    %is_low = arith.cmpf olt, %values, %limit : vector<4x$T>
    %doubled = arith.mulf %values, %two : vector<4x$T>
    %chosen = arith.select %is_low, %doubled, %values : vector<4xi1>, vector<4x$T>
    vector.transfer_write %chosen, %y[%i] : vector<4x$T>, memref<?x$T>
  }
  return
}
// -----
// with T=i16 | T=i64
func.func @butterfly(%x: memref<8x$T>) -> ($T, $T) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %low = vector.load %x[%c0] : memref<8x$T>, vector<4x$T>
  %high = vector.load %x[%c4] : memref<8x$T>, vector<4x$T>
  %sums = arith.addi %low, %high : vector<4x$T>
  %differences = arith.subi %low, %high : vector<4x$T>
  %mixed = vector.shuffle %sums, %differences [0, 4, 2, 6] : vector<4x$T>, vector<4x$T>
  vector.store %mixed, %x[%c0] : memref<8x$T>, vector<4x$T>
  %largest = vector.reduction <maxsi>, %differences : vector<4x$T> into $T
  %lane = vector.extract %sums[1] : $T from vector<4x$T>
  return %largest, %lane : $T, $T
}
