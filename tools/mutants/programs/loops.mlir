// with T=i16 | T=i32
func.func @gcd(%x: $T, %y: $T) -> $T {
  %zero = arith.constant 0 : $T
  %result:2 = scf.while (%a = %x, %b = %y) : ($T, $T) -> ($T, $T) {
    %more = arith.cmpi ne, %b, %zero : $T
    scf.condition(%more) %a, %b : $T, $T
  } do {
  ^bb0(%a: $T, %b: $T):
    %remainder = arith.remui %a, %b : $T
    scf.yield %b, %remainder : $T, $T
  }
  return %result#0 : $T
}
// -----
// with T=i8 | T=i64
func.func @digit_sum(%x: $T) -> $T {
  %zero = arith.constant 0 : $T
  %ten = arith.constant 10 : $T
  %result:2 = scf.while (%rest = %x, %sum = %zero) : ($T, $T) -> ($T, $T) {
    %more = arith.cmpi ugt, %rest, %zero : $T
    scf.condition(%more) %rest, %sum : $T, $T
  } do {
  ^bb0(%rest: $T, %sum: $T):
    %digit = arith.remui %rest, %ten : $T
    %next = arith.divui %rest, %ten : $T
    %total = arith.addi %sum, %digit : $T
    scf.yield %next, %total : $T, $T
  }
  return %result#1 : $T
}
// -----
// with T=f32 | T=f64
func.func @halve_until_small(%x: $T) -> ($T, i32) {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %most = arith.constant 50 : i32
  %bound = arith.constant 4.0 : $T
  %two = arith.constant 2.0 : $T
  %result:2 = scf.while (%value = %x, %count = %zero) : ($T, i32) -> ($T, i32) {
    %is_large = arith.cmpf oge, %value, %bound : $T
    %has_time = arith.cmpi slt, %count, %most : i32
    %more = arith.andi %is_large, %has_time : i1
    scf.condition(%more) %value, %count : $T, i32
  } do {
  ^bb0(%value: $T, %count: i32):
    %half = arith.divf %value, %two : $T
    %next = arith.addi %count, %one : i32
    scf.yield %half, %next : $T, i32
  }
  return %result#0, %result#1 : $T, i32
}
// -----
// with T=i16 | T=i64
func.func @power(%base: $T, %exponent: index) -> $T {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %most = arith.constant 40 : index
  %one = arith.constant 1 : $T
  %trips = arith.minsi %exponent, %most : index
  %result = scf.for %i = %c0 to %trips step %c1 iter_args(%product = %one) -> $T {
    %next = arith.muli %product, %base : $T
    scf.yield %next : $T
  }
  return %result : $T
}
// -----
// with T=f16 | T=bf16 | T=f32 | T=f64
func.func @dot(%x: memref<?x$T>, %y: memref<?x$T>) -> $T {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : $T
  %n = memref.dim %x, %c0 : memref<?x$T>
  %result = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %zero) -> $T {
    %a = memref.load %x[%i] : memref<?x$T>
    %b = memref.load %y[%i] : memref<?x$T>
    %product = arith.mulf %a, %b : $T
    %next = arith.addf %sum, %product : $T
    scf.yield %next : $T
  }
  return %result : $T
}
// -----
// with T=f16 | T=bf16
func.func @wide_mean(%x: memref<96x$T>) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 96 : index
  %zero = arith.constant 0.0 : f32
  %count = arith.constant 96.0 : f32
  %total = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %zero) -> f32 {
    %narrow = memref.load %x[%i] : memref<96x$T>
    %wide = arith.extf %narrow : $T to f32
    %next = arith.addf %sum, %wide : f32
    scf.yield %next : f32
  }
  %mean = arith.divf %total, %count : f32
  return %mean : f32
}
// -----
// with T=i8 W=i32 | T=i32 W=i64
func.func @sum_of_squares(%x: memref<?x$T>) -> $W {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : $W
  %n = memref.dim %x, %c0 : memref<?x$T>
  %result = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %zero) -> $W {
    %narrow = memref.load %x[%i] : memref<?x$T>
    %wide = arith.extsi %narrow : $T to $W
    %square = arith.muli %wide, %wide : $W
    %next = arith.addi %sum, %square : $W
    scf.yield %next : $W
  }
  return %result : $W
}
// -----
// with T=f32 LOWEST=0xFF800000 | T=f16 LOWEST=0xFC00
func.func @argmax(%x: memref<?x$T>) -> ($T, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %none = arith.constant -1 : index
  %lowest = arith.constant $LOWEST : $T
  %n = memref.dim %x, %c0 : memref<?x$T>
  %result:2 = scf.for %i = %c0 to %n step %c1
      iter_args(%best = %lowest, %where = %none) -> ($T, index) {
    %value = memref.load %x[%i] : memref<?x$T>
    %wins = arith.cmpf ogt, %value, %best : $T
    %next_best = arith.select %wins, %value, %best : $T
    %next_where = arith.select %wins, %i, %where : index
    scf.yield %next_best, %next_where : $T, index
  }
  return %result#0, %result#1 : $T, index
}
// -----
// with T=f32 TILE=8 | T=f64 TILE=32 | T=f32 TILE=128
func.func @tiled_axpy(%a: $T, %x: memref<?x$T>, %y: memref<?x$T>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %tile = arith.constant $TILE : index
  %n = memref.dim %x, %c0 : memref<?x$T>
  scf.for %start = %c0 to %n step %tile {
    %left = arith.subi %n, %start : index
    %size = arith.minsi %left, %tile : index
    scf.for %lane = %c0 to %size step %c1 {
      %i = arith.addi %start, %lane : index
      %u = memref.load %x[%i] : memref<?x$T>
      %v = memref.load %y[%i] : memref<?x$T>
      %scaled = arith.mulf %a, %u : $T
      %sum = arith.addf %scaled, %v : $T
      memref.store %sum, %y[%i] : memref<?x$T>
    }
  }
  return
}
// -----
// with T=i16 | T=i32
func.func @paired_sum(%x: memref<?x$T>) -> $T {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %zero = arith.constant 0 : $T
  %n = memref.dim %x, %c0 : memref<?x$T>
  %odd = arith.remui %n, %c2 : index
  %even = arith.subi %n, %odd : index
  %main = scf.for %i = %c0 to %even step %c2 iter_args(%sum = %zero) -> $T {
    %j = arith.addi %i, %c1 : index
    %first = memref.load %x[%i] : memref<?x$T>
    %second = memref.load %x[%j] : memref<?x$T>
    %partial = arith.addi %sum, %first : $T
    %next = arith.addi %partial, %second : $T
    scf.yield %next : $T
  }
  %result = scf.for %i = %even to %n step %c1 iter_args(%sum = %main) -> $T {
    %last = memref.load %x[%i] : memref<?x$T>
    %next = arith.addi %sum, %last : $T
    scf.yield %next : $T
  }
  return %result : $T
}
// -----
// with T=i8 | T=i64
func.func @find(%x: memref<?x$T>, %wanted: $T) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %false = arith.constant false
  %n = memref.dim %x, %c0 : memref<?x$T>
  %result = scf.while (%i = %c0) : (index) -> index {
    %inside = arith.cmpi slt, %i, %n : index
    %more = scf.if %inside -> i1 {
      %value = memref.load %x[%i] : memref<?x$T>
      %differs = arith.cmpi ne, %value, %wanted : $T
      scf.yield %differs : i1
    } else {
      scf.yield %false : i1
    }
    scf.condition(%more) %i : index
  } do {
  ^bb0(%i: index):
    %next = arith.addi %i, %c1 : index
    scf.yield %next : index
  }
  return %result : index
}
// -----
// with T=f32 | T=f64
func.func @affine_stencil(%x: memref<?x$T>, %y: memref<?x$T>) {
  %c0 = arith.constant 0 : index
  %three = arith.constant 3.0 : $T
  %n = memref.dim %x, %c0 : memref<?x$T>
  affine.for %i = 1 to affine_map<()[n] -> (n - 1)>()[%n] {
    %left = affine.load %x[%i - 1] : memref<?x$T>
    %middle = affine.load %x[%i] : memref<?x$T>
    %right = affine.load %x[%i + 1] : memref<?x$T>
    %partial = arith.addf %left, %middle : $T
    %sum = arith.addf %partial, %right : $T
    %mean = arith.divf %sum, %three : $T
    affine.store %mean, %y[%i] : memref<?x$T>
  }
  return
}
// -----
// with T=i16 | T=i32
// sizes m n n m
func.func @tiled_transpose(%x: memref<?x?x$T>, %y: memref<?x?x$T>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c16 = arith.constant 16 : index
  %rows = memref.dim %x, %c0 : memref<?x?x$T>
  %columns = memref.dim %x, %c1 : memref<?x?x$T>
  scf.for %start = %c0 to %columns step %c16 {
    %end = affine.min affine_map<(start)[n] -> (start + 16, n)>(%start)[%columns]
    scf.for %i = %c0 to %rows step %c1 {
      scf.for %j = %start to %end step %c1 {
        %value = memref.load %x[%i, %j] : memref<?x?x$T>
        memref.store %value, %y[%j, %i] : memref<?x?x$T>
      }
    }
  }
  return
}
