// What lowered code expects of MLIR's and the compiler's support libraries.

// A rank, and the address of a descriptor.
!unranked = !llvm.struct<(i64, ptr)>

func.func private @word(%words: !llvm.ptr, %index: i64) -> i64 {
  %place = llvm.getelementptr %words[%index] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  %word = llvm.load %place : !llvm.ptr -> i64
  return %word : i64
}

// The address of the element that comes at `position` in row-major order, and how many there are.
func.func private @locate(%memref: !llvm.ptr, %position: i64, %width: i64) -> (!llvm.ptr, i64) {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %two = arith.constant 2 : i64
  %unranked = llvm.load %memref : !llvm.ptr -> !unranked
  %rank = llvm.extractvalue %unranked[0] : !unranked
  %descriptor = llvm.extractvalue %unranked[1] : !unranked
  %first = call @word(%descriptor, %two) : (!llvm.ptr, i64) -> i64
  %last_size = arith.addi %rank, %two : i64
  %offset, %elements = scf.for %back = %zero to %rank step %one
      iter_args(%so_far = %first, %inner = %one) -> (i64, i64) : i64 {
    %size_at = arith.subi %last_size, %back : i64
    %stride_at = arith.addi %size_at, %rank : i64
    %size = func.call @word(%descriptor, %size_at) : (!llvm.ptr, i64) -> i64
    %stride = func.call @word(%descriptor, %stride_at) : (!llvm.ptr, i64) -> i64
    %divisor = arith.maxsi %inner, %one : i64
    %modulus = arith.maxsi %size, %one : i64
    %outer = arith.divui %position, %divisor : i64
    %index = arith.remui %outer, %modulus : i64
    %step = arith.muli %index, %stride : i64
    %further = arith.addi %so_far, %step : i64
    %wider = arith.muli %inner, %size : i64
    scf.yield %further, %wider : i64, i64
  }
  %base = call @word(%descriptor, %one) : (!llvm.ptr, i64) -> i64
  %distance = arith.muli %offset, %width : i64
  %address = arith.addi %base, %distance : i64
  %element = llvm.inttoptr %address : i64 to !llvm.ptr
  return %element, %elements : !llvm.ptr, i64
}

func.func @memrefCopy(%width: i64, %source: !llvm.ptr, %target: !llvm.ptr) {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %whole:2 = call @locate(%source, %zero, %width) : (!llvm.ptr, i64, i64) -> (!llvm.ptr, i64)
  scf.for %position = %zero to %whole#1 step %one : i64 {
    %from:2 = func.call @locate(%source, %position, %width) : (!llvm.ptr, i64, i64) -> (!llvm.ptr, i64)
    %to:2 = func.call @locate(%target, %position, %width) : (!llvm.ptr, i64, i64) -> (!llvm.ptr, i64)
    "llvm.intr.memmove"(%to#0, %from#0, %width) <{isVolatile = false}>
        : (!llvm.ptr, !llvm.ptr, i64) -> ()
  }
  return
}

// Rounds to nearest, ties to even. Only recent versions of libgcc have it.
func.func @__truncsfbf2(%value: f32) -> bf16 {
  %one = arith.constant 1 : i32
  %sixteen = arith.constant 16 : i32
  %almost_half = arith.constant 0x7fff : i32
  %quiet_nan = arith.constant 0x7fc0 : i32
  %bits = arith.bitcast %value : f32 to i32
  %kept = arith.shrui %bits, %sixteen : i32
  %odd = arith.andi %kept, %one : i32
  %bias = arith.addi %almost_half, %odd : i32
  %biased = arith.addi %bits, %bias : i32
  %rounded = arith.shrui %biased, %sixteen : i32
  %is_nan = arith.cmpf uno, %value, %value : f32
  %wide = arith.select %is_nan, %quiet_nan, %rounded : i32
  %narrow = arith.trunci %wide : i32 to i16
  %result = arith.bitcast %narrow : i16 to bf16
  return %result : bf16
}

// Goes through f32 rounded to odd, which keeps the second rounding from being wrong.
func.func @__truncdfbf2(%value: f64) -> bf16 {
  %nearest = arith.truncf %value : f64 to f32
  %back = arith.extf %nearest : f32 to f64
  %size = math.absf %value : f64
  %size_back = math.absf %back : f64
  %went_up = arith.cmpf ogt, %size_back, %size : f64
  %inexact = arith.cmpf one, %back, %value : f64
  %excess = arith.extui %went_up : i1 to i32
  %sticky = arith.extui %inexact : i1 to i32
  %bits = arith.bitcast %nearest : f32 to i32
  %toward_zero = arith.subi %bits, %excess : i32
  %odd_bits = arith.ori %toward_zero, %sticky : i32
  %odd = arith.bitcast %odd_bits : i32 to f32
  %result = call @__truncsfbf2(%odd) : (f32) -> bf16
  return %result : bf16
}
