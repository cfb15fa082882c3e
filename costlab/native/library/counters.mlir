// Counters.

// A row of the table that `cost/ledger.py` reads. That of a site has its executions, its bytes, its
// live bytes, and what those were at a peak, with that peak. Any other has its executions, and
// then a word for each charged metric.
!row = !llvm.array<5 x i64>
llvm.mlir.global @table(0 : i64) : i64
// Work left before the run is stopped. Odd inputs can make a loop endless.
llvm.mlir.global @fuel(0 : i64) : i64
llvm.mlir.global @live_stack(0 : i64) : i64
llvm.mlir.global @stack_bytes(0 : i64) : i64

func.func private @bump(%counter: !llvm.ptr, %amount: i64) -> i64 {
  %old = llvm.load %counter : !llvm.ptr -> i64
  %new = arith.addi %old, %amount : i64
  llvm.store %new, %counter : i64, !llvm.ptr
  return %new : i64
}

func.func private @raise_to(%peak: !llvm.ptr, %amount: i64) {
  %old = llvm.load %peak : !llvm.ptr -> i64
  %new = arith.maxsi %old, %amount : i64
  llvm.store %new, %peak : i64, !llvm.ptr
  return
}

func.func private @row_at(%number: i64) -> !llvm.ptr {
  %table = llvm.mlir.addressof @table : !llvm.ptr
  %first = llvm.load %table : !llvm.ptr -> !llvm.ptr
  %row = llvm.getelementptr %first[%number] : (!llvm.ptr, i64) -> !llvm.ptr, !row
  return %row : !llvm.ptr
}

func.func @costlab_work(%number: i64, %read: i64, %written: i64, %arith: i64, %executed: i64) {
  %one = arith.constant 1 : i64
  %runs = call @row_at(%number) : (i64) -> !llvm.ptr
  %reads = llvm.getelementptr %runs[1] : (!llvm.ptr) -> !llvm.ptr, i64
  %writes = llvm.getelementptr %runs[2] : (!llvm.ptr) -> !llvm.ptr, i64
  %ariths = llvm.getelementptr %runs[3] : (!llvm.ptr) -> !llvm.ptr, i64
  %ops = llvm.getelementptr %runs[4] : (!llvm.ptr) -> !llvm.ptr, i64
  %0 = call @bump(%runs, %one) : (!llvm.ptr, i64) -> i64
  %1 = call @bump(%reads, %read) : (!llvm.ptr, i64) -> i64
  %2 = call @bump(%writes, %written) : (!llvm.ptr, i64) -> i64
  %3 = call @bump(%ariths, %arith) : (!llvm.ptr, i64) -> i64
  %4 = call @bump(%ops, %executed) : (!llvm.ptr, i64) -> i64

  %zero = arith.constant 0 : i64
  %minus_one = arith.constant -1 : i64
  %moved = arith.addi %read, %written : i64
  %work = arith.addi %moved, %arith : i64
  %burnt = arith.subi %minus_one, %work : i64
  %fuel = llvm.mlir.addressof @fuel : !llvm.ptr
  %left = call @bump(%fuel, %burnt) : (!llvm.ptr, i64) -> i64
  %has_fuel = arith.cmpi sge, %left, %zero : i64
  %out_of_fuel = arith.constant -1 : i64
  call @require(%has_fuel, %out_of_fuel) : (i1, i64) -> ()
  return
}

func.func @costlab_site(%site: i64, %executions: i64, %bytes: i64) {
  %runs = call @row_at(%site) : (i64) -> !llvm.ptr
  %total = llvm.getelementptr %runs[1] : (!llvm.ptr) -> !llvm.ptr, i64
  %0 = call @bump(%runs, %executions) : (!llvm.ptr, i64) -> i64
  %1 = call @bump(%total, %bytes) : (!llvm.ptr, i64) -> i64
  return
}

// Changes a site's live bytes. The first change after a new peak saves what they were at it.
func.func private @hold(%row: !llvm.ptr, %bytes: i64) {
  %live = llvm.getelementptr %row[2] : (!llvm.ptr) -> !llvm.ptr, i64
  %saved = llvm.getelementptr %row[3] : (!llvm.ptr) -> !llvm.ptr, i64
  %saved_at = llvm.getelementptr %row[4] : (!llvm.ptr) -> !llvm.ptr, i64
  %peak_bytes = llvm.mlir.addressof @peak_bytes : !llvm.ptr
  %peak = llvm.load %peak_bytes : !llvm.ptr -> i64
  %last_peak = llvm.load %saved_at : !llvm.ptr -> i64
  %is_saved = arith.cmpi eq, %peak, %last_peak : i64
  %source = llvm.select %is_saved, %saved, %live : i1, !llvm.ptr
  %at_peak = llvm.load %source : !llvm.ptr -> i64
  llvm.store %at_peak, %saved : i64, !llvm.ptr
  llvm.store %peak, %saved_at : i64, !llvm.ptr
  %0 = call @bump(%live, %bytes) : (!llvm.ptr, i64) -> i64
  return
}

// Gives what the stack then holds, which `costlab_pop` goes back to.
func.func @costlab_push(%bytes: i64) -> i64 {
  %live_stack = llvm.mlir.addressof @live_stack : !llvm.ptr
  %stack_bytes = llvm.mlir.addressof @stack_bytes : !llvm.ptr
  %held = call @bump(%live_stack, %bytes) : (!llvm.ptr, i64) -> i64
  call @raise_to(%stack_bytes, %held) : (!llvm.ptr, i64) -> ()
  return %held : i64
}

func.func @costlab_pop(%held: i64) {
  %live_stack = llvm.mlir.addressof @live_stack : !llvm.ptr
  llvm.store %held, %live_stack : i64, !llvm.ptr
  return
}
