// The peak if each block lived only from its first use to its last.
//
// No use is known to be the last, so each one extends the block's life back to the one before.
// A block keeps the time of its latest use, and the most that others have held at once since then.

llvm.mlir.global @min_peak_bytes(0 : i64) : i64
llvm.mlir.global @uses(0 : i64) : i64

func.func @costlab_use(%address: i64) {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %blocks = llvm.mlir.addressof @blocks : !llvm.ptr
  %newest = call @newest() : () -> !llvm.ptr
  %min_peak_bytes = llvm.mlir.addressof @min_peak_bytes : !llvm.ptr
  // Each use visits every block, so a loop that leaks would take quadratic time.
  %most_blocks = arith.constant 4096 : i64
  %live_blocks = llvm.mlir.addressof @live_blocks : !llvm.ptr
  %live = llvm.load %live_blocks : !llvm.ptr -> i64
  %is_crowded = arith.cmpi sgt, %live, %most_blocks : i64
  cf.cond_br %is_crowded, ^give_up, ^search(%newest : !llvm.ptr)
^give_up:
  %not_known = arith.constant 0x7fffffffffffffff : i64
  llvm.store %not_known, %min_peak_bytes : i64, !llvm.ptr
  cf.br ^done
^search(%block: !llvm.ptr):
  %is_foreign = llvm.icmp "eq" %block, %blocks : !llvm.ptr
  cf.cond_br %is_foreign, ^done, ^look
^look:
  %header = llvm.load %block : !llvm.ptr -> !header
  %older = llvm.extractvalue %header[1] : !header
  %whole = llvm.extractvalue %header[4] : !header
  %start = llvm.ptrtoint %block : !llvm.ptr to i64
  %offset = arith.subi %address, %start : i64
  %is_inside = arith.cmpi ult, %offset, %whole : i64
  cf.cond_br %is_inside, ^found, ^search(%older : !llvm.ptr)
^found:
  %uses = llvm.mlir.addressof @uses : !llvm.ptr
  %now = call @bump(%uses, %one) : (!llvm.ptr, i64) -> i64
  %bytes = llvm.extractvalue %header[2] : !header
  %latest = llvm.extractvalue %header[6] : !header
  %others = llvm.extractvalue %header[7] : !header
  %is_first = arith.cmpi eq, %latest, %zero : i64
  %since = arith.select %is_first, %now, %latest : i64
  %beside = arith.select %is_first, %zero, %others : i64
  %together = arith.addi %beside, %bytes : i64
  call @raise_to(%min_peak_bytes, %together) : (!llvm.ptr, i64) -> ()
  cf.br ^each(%newest : !llvm.ptr)
^each(%other: !llvm.ptr):
  %is_end = llvm.icmp "eq" %other, %blocks : !llvm.ptr
  cf.cond_br %is_end, ^used, ^extend
^extend:
  %its = llvm.load %other : !llvm.ptr -> !header
  %next = llvm.extractvalue %its[1] : !header
  %its_latest = llvm.extractvalue %its[6] : !header
  %its_most = llvm.extractvalue %its[7] : !header
  %is_later = arith.cmpi sgt, %its_latest, %since : i64
  %all_through = arith.addi %its_most, %bytes : i64
  %in_part = arith.maxsi %its_most, %together : i64
  %most = arith.select %is_later, %all_through, %in_part : i64
  %its_most_at = llvm.getelementptr %other[0, 7] : (!llvm.ptr) -> !llvm.ptr, !header
  llvm.store %most, %its_most_at : i64, !llvm.ptr
  cf.br ^each(%next : !llvm.ptr)
^used:
  %latest_at = llvm.getelementptr %block[0, 6] : (!llvm.ptr) -> !llvm.ptr, !header
  %most_at = llvm.getelementptr %block[0, 7] : (!llvm.ptr) -> !llvm.ptr, !header
  llvm.store %now, %latest_at : i64, !llvm.ptr
  llvm.store %zero, %most_at : i64, !llvm.ptr
  cf.br ^done
^done:
  return
}
