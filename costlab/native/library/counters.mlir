// Counters.

llvm.mlir.global @read_bytes(0 : i64) : i64
llvm.mlir.global @written_bytes(0 : i64) : i64
llvm.mlir.global @arith_ops(0 : i64) : i64
// Work left before the run is stopped. Odd inputs can make a loop endless.
llvm.mlir.global @fuel(0 : i64) : i64
// The address of two words for each site: executions and bytes.
llvm.mlir.global @sites(0 : i64) : i64

func.func private @bump(%counter: !llvm.ptr, %amount: i64) -> i64 {
  %old = llvm.load %counter : !llvm.ptr -> i64
  %new = arith.addi %old, %amount : i64
  llvm.store %new, %counter : i64, !llvm.ptr
  return %new : i64
}

func.func @costlab_work(%read: i64, %written: i64, %arith: i64) {
  %reads = llvm.mlir.addressof @read_bytes : !llvm.ptr
  %writes = llvm.mlir.addressof @written_bytes : !llvm.ptr
  %ariths = llvm.mlir.addressof @arith_ops : !llvm.ptr
  %0 = call @bump(%reads, %read) : (!llvm.ptr, i64) -> i64
  %1 = call @bump(%writes, %written) : (!llvm.ptr, i64) -> i64
  %2 = call @bump(%ariths, %arith) : (!llvm.ptr, i64) -> i64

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

func.func @costlab_site(%site: i64, %bytes: i64) {
  %one = arith.constant 1 : i64
  %sites = llvm.mlir.addressof @sites : !llvm.ptr
  %table = llvm.load %sites : !llvm.ptr -> !llvm.ptr
  %runs = llvm.getelementptr %table[%site, 0] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<2 x i64>
  %total = llvm.getelementptr %runs[1] : (!llvm.ptr) -> !llvm.ptr, i64
  %0 = call @bump(%runs, %one) : (!llvm.ptr, i64) -> i64
  %1 = call @bump(%total, %bytes) : (!llvm.ptr, i64) -> i64
  return
}
