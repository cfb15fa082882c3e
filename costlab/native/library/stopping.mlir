// Stopping a run without losing the process.

// 0, the number of the assertion that failed, or one of the negative reasons in support.py.
llvm.mlir.global @stopped(0 : i64) : i64
llvm.mlir.global @way_out(dense<0> : tensor<128xi64>) {alignment = 16} : !llvm.array<128 x i64>

llvm.func @_setjmp(!llvm.ptr) -> i32 attributes {passthrough = ["returns_twice"]}
llvm.func @_longjmp(!llvm.ptr, i32)

func.func @costlab_stop(%reason: i64) {
  %stopped = llvm.mlir.addressof @stopped : !llvm.ptr
  llvm.store %reason, %stopped : i64, !llvm.ptr
  %way_out = llvm.mlir.addressof @way_out : !llvm.ptr
  %one = arith.constant 1 : i32
  llvm.call @_longjmp(%way_out, %one) : (!llvm.ptr, i32) -> ()
  return
}

func.func private @require(%holds: i1, %reason: i64) {
  scf.if %holds {
  } else {
    func.call @costlab_stop(%reason) : (i64) -> ()
  }
  return
}

// The lowest address that the stack may grow to.
llvm.mlir.global @stack_floor(0 : i64) : i64

func.func private @stack_pointer() -> i64 {
  %one = arith.constant 1 : i64
  %local = llvm.alloca %one x i8 : (i64) -> !llvm.ptr
  %address = llvm.ptrtoint %local : !llvm.ptr to i64
  return %address : i64
}

// Stops a run that has no room for this much more stack.
func.func @costlab_stack(%bytes: i64) {
  %stack_floor = llvm.mlir.addressof @stack_floor : !llvm.ptr
  %floor = llvm.load %stack_floor : !llvm.ptr -> i64
  %here = call @stack_pointer() : () -> i64
  %room = arith.subi %here, %floor : i64
  %fits = arith.cmpi slt, %bytes, %room : i64
  %out_of_stack = arith.constant -3 : i64
  call @require(%fits, %out_of_stack) : (i1, i64) -> ()
  return
}

// Turns taken by loops that need not end, and recursive calls.
llvm.mlir.global @laps(0 : i64) : i64

func.func @costlab_lap() {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %laps = llvm.mlir.addressof @laps : !llvm.ptr
  %0 = call @bump(%laps, %one) : (!llvm.ptr, i64) -> i64
  // A lap takes as long as moving this many bytes, so fuel stays a measure of time.
  %toll = arith.constant -64 : i64
  %fuel = llvm.mlir.addressof @fuel : !llvm.ptr
  %1 = call @bump(%fuel, %toll) : (!llvm.ptr, i64) -> i64
  call @costlab_stack(%zero) : (i64) -> ()
  return
}

func.func @call_until_stopped(%function: !llvm.ptr, %arguments: !llvm.ptr, %stack: i64) {
  %here = call @stack_pointer() : () -> i64
  %floor = arith.subi %here, %stack : i64
  %stack_floor = llvm.mlir.addressof @stack_floor : !llvm.ptr
  llvm.store %floor, %stack_floor : i64, !llvm.ptr
  %way_out = llvm.mlir.addressof @way_out : !llvm.ptr
  %jumped = llvm.call @_setjmp(%way_out) : (!llvm.ptr) -> i32
  %zero = arith.constant 0 : i32
  %first_pass = arith.cmpi eq, %jumped, %zero : i32
  scf.if %first_pass {
    llvm.call %function(%arguments) : !llvm.ptr, (!llvm.ptr) -> ()
  }
  return
}
