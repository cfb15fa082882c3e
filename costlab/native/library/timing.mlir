// Timing.

// Mirrored by Batch and Reset in support.py.
!batch = !llvm.struct<(ptr, ptr, i64, ptr, i64, i64)>
!reset = !llvm.struct<(ptr, ptr, i64)>
!timespec = !llvm.struct<(i64, i64)>

llvm.mlir.global @clock_id(0 : i64) : i64
llvm.func @clock_gettime(i32, !llvm.ptr) -> i32

func.func @nanoTime() -> i64 {
  %one = arith.constant 1 : i64
  %billion = arith.constant 1000000000 : i64
  %clock_id = llvm.mlir.addressof @clock_id : !llvm.ptr
  %wide_id = llvm.load %clock_id : !llvm.ptr -> i64
  %id = arith.trunci %wide_id : i64 to i32
  %slot = llvm.alloca %one x !timespec : (i64) -> !llvm.ptr
  %0 = llvm.call @clock_gettime(%id, %slot) : (i32, !llvm.ptr) -> i32
  %time = llvm.load %slot : !llvm.ptr -> !timespec
  %seconds = llvm.extractvalue %time[0] : !timespec
  %rest = llvm.extractvalue %time[1] : !timespec
  %whole = arith.muli %seconds, %billion : i64
  %now = arith.addi %whole, %rest : i64
  return %now : i64
}

func.func @rtclock() -> f64 {
  %now = call @nanoTime() : () -> i64
  %nanoseconds = arith.sitofp %now : i64 to f64
  %scale = arith.constant 1.0e-9 : f64
  %seconds = arith.mulf %nanoseconds, %scale : f64
  return %seconds : f64
}

func.func @time_batches(%batches: !llvm.ptr, %count: i64, %stack_offset: i64) {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %padding = llvm.alloca %stack_offset x i8 : (i64) -> !llvm.ptr
  llvm.store volatile %zero, %padding : i64, !llvm.ptr
  scf.for %number = %zero to %count step %one : i64 {
    %slot = llvm.getelementptr %batches[%number] : (!llvm.ptr, i64) -> !llvm.ptr, !batch
    %batch = llvm.load %slot : !llvm.ptr -> !batch
    %function = llvm.extractvalue %batch[0] : !batch
    %arguments = llvm.extractvalue %batch[1] : !batch
    %repeats = llvm.extractvalue %batch[2] : !batch
    %resets = llvm.extractvalue %batch[3] : !batch
    %how_many = llvm.extractvalue %batch[4] : !batch
    %total = scf.for %repeat = %zero to %repeats step %one iter_args(%sum = %zero) -> i64 : i64 {
      scf.for %each = %zero to %how_many step %one : i64 {
        %place = llvm.getelementptr %resets[%each] : (!llvm.ptr, i64) -> !llvm.ptr, !reset
        %reset = llvm.load %place : !llvm.ptr -> !reset
        %to = llvm.extractvalue %reset[0] : !reset
        %from = llvm.extractvalue %reset[1] : !reset
        %bytes = llvm.extractvalue %reset[2] : !reset
        "llvm.intr.memcpy"(%to, %from, %bytes) <{isVolatile = false}>
            : (!llvm.ptr, !llvm.ptr, i64) -> ()
      }
      %start = func.call @nanoTime() : () -> i64
      llvm.call %function(%arguments) : !llvm.ptr, (!llvm.ptr) -> ()
      %end = func.call @nanoTime() : () -> i64
      %elapsed = arith.subi %end, %start : i64
      %more = arith.addi %sum, %elapsed : i64
      scf.yield %more : i64
    }
    %nanoseconds = llvm.getelementptr %slot[0, 5] : (!llvm.ptr) -> !llvm.ptr, !batch
    llvm.store %total, %nanoseconds : i64, !llvm.ptr
  }
  return
}

// Takes the place of every print while timing.
func.func @silent() {
  return
}
