// A heap that knows its blocks.

// Precedes each block. `bytes` is what the IR asked for, so it stays 0
// for alignment padding and for the bookkeeping of deallocation.
!header = !llvm.struct<(
  ptr,  // previous
  ptr,  // next
  i64,  // bytes
  ptr,  // itself, which tells it from memory that is not a block
  i64,  // its size with this header
  ptr,  // the row of its site, if it has bytes
  i64,  // the time of its latest use
  i64,  // the most that others have held since
  array<2 x i64>)>  // room for the words of marks.mlir

// The head of a circular list of live blocks, the newest first.
llvm.mlir.global @blocks(dense<0> : tensor<2xi64>) : !llvm.array<2 x i64>
llvm.mlir.global @live_blocks(0 : i64) : i64
llvm.mlir.global @live_bytes(0 : i64) : i64
llvm.mlir.global @peak_bytes(0 : i64) : i64
llvm.mlir.global @heap_limit(0 : i64) : i64
llvm.mlir.global @last_request(0 : i64) : i64
llvm.mlir.global @foreign_frees(0 : i64) : i64
// Freed blocks are kept, up to this many more bytes, so that a use of one can be told.
llvm.mlir.global @quarantine_room(0 : i64) : i64
llvm.mlir.global @quarantined(0 : i64) : i64
// The byte that fresh memory is filled with; -1 leaves it alone.
llvm.mlir.global @filler(0 : i64) : i64
// For madvise: whether a large block gets huge pages.
llvm.mlir.global @page_size_advice(0 : i64) : i64

llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)
llvm.func @madvise(!llvm.ptr, i64, i32) -> i32

// A block of 32 MiB or more always has fresh pages. glibc maps one afresh only if its heap has no
// such gap, and that depends on all that the process did before.
func.func @steady_malloc(%size: i64) -> !llvm.ptr {
  %large = arith.constant 0x2000000 : i64
  %is_small = arith.cmpi ult, %size, %large : i64
  cf.cond_br %is_small, ^small, ^large
^small:
  %reused = llvm.call tail @malloc(%size) : (i64) -> !llvm.ptr
  return %reused : !llvm.ptr
^large:
  %block = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  %null = llvm.mlir.zero : !llvm.ptr
  %granted = llvm.icmp "ne" %block, %null : !llvm.ptr
  scf.if %granted {
    %almost_a_page = arith.constant 4095 : i64
    %whole_pages = arith.constant -4096 : i64
    %dont_need = arith.constant 4 : i32
    %start = llvm.ptrtoint %block : !llvm.ptr to i64
    %end = arith.addi %start, %size : i64
    %further = arith.addi %start, %almost_a_page : i64
    %from = arith.andi %further, %whole_pages : i64
    %to = arith.andi %end, %whole_pages : i64
    %length = arith.subi %to, %from : i64
    %pages = llvm.inttoptr %from : i64 to !llvm.ptr
    %wanted = llvm.mlir.addressof @page_size_advice : !llvm.ptr
    %wide = llvm.load %wanted : !llvm.ptr -> i64
    %advice = arith.trunci %wide : i64 to i32
    %refused = llvm.call @madvise(%pages, %length, %advice) : (!llvm.ptr, i64, i32) -> i32
    %0 = llvm.call @madvise(%pages, %length, %dont_need) : (!llvm.ptr, i64, i32) -> i32
  }
  return %block : !llvm.ptr
}

func.func private @link(%previous: !llvm.ptr, %next: !llvm.ptr) {
  %forward = llvm.getelementptr %previous[0, 1] : (!llvm.ptr) -> !llvm.ptr, !header
  llvm.store %next, %forward : !llvm.ptr, !llvm.ptr
  llvm.store %previous, %next : !llvm.ptr, !llvm.ptr
  return
}

func.func private @newest() -> !llvm.ptr {
  %blocks = llvm.mlir.addressof @blocks : !llvm.ptr
  %next = llvm.getelementptr %blocks[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
  %block = llvm.load %next : !llvm.ptr -> !llvm.ptr
  return %block : !llvm.ptr
}

func.func @costlab_scribble(%memory: !llvm.ptr, %size: i64) {
  %zero = arith.constant 0 : i64
  %filler = llvm.mlir.addressof @filler : !llvm.ptr
  %wide = llvm.load %filler : !llvm.ptr -> i64
  %fills = arith.cmpi sge, %wide, %zero : i64
  scf.if %fills {
    %byte = arith.trunci %wide : i64 to i8
    "llvm.intr.memset"(%memory, %byte, %size) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  }
  return
}

func.func @costlab_malloc(%size: i64) -> !llvm.ptr {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %header_size = arith.constant 80 : i64
  %out_of_memory = arith.constant -2 : i64
  %last_request = llvm.mlir.addressof @last_request : !llvm.ptr
  llvm.store %size, %last_request : i64, !llvm.ptr
  %heap_limit = llvm.mlir.addressof @heap_limit : !llvm.ptr
  %live_bytes = llvm.mlir.addressof @live_bytes : !llvm.ptr
  %limit = llvm.load %heap_limit : !llvm.ptr -> i64
  %live = llvm.load %live_bytes : !llvm.ptr -> i64
  %room = arith.subi %limit, %live : i64
  %fits = arith.cmpi ule, %size, %room : i64
  call @require(%fits, %out_of_memory) : (i1, i64) -> ()

  %whole = arith.addi %size, %header_size : i64
  %block = call @steady_malloc(%whole) : (i64) -> !llvm.ptr
  %null = llvm.mlir.zero : !llvm.ptr
  %granted = llvm.icmp "ne" %block, %null : !llvm.ptr
  call @require(%granted, %out_of_memory) : (i1, i64) -> ()

  %blocks = llvm.mlir.addressof @blocks : !llvm.ptr
  %newest = call @newest() : () -> !llvm.ptr
  call @link(%block, %newest) : (!llvm.ptr, !llvm.ptr) -> ()
  call @link(%blocks, %block) : (!llvm.ptr, !llvm.ptr) -> ()
  %bytes = llvm.getelementptr %block[0, 2] : (!llvm.ptr) -> !llvm.ptr, !header
  %itself = llvm.getelementptr %block[0, 3] : (!llvm.ptr) -> !llvm.ptr, !header
  llvm.store %zero, %bytes : i64, !llvm.ptr
  llvm.store %block, %itself : !llvm.ptr, !llvm.ptr
  %extent = llvm.getelementptr %block[0, 4] : (!llvm.ptr) -> !llvm.ptr, !header
  llvm.store %whole, %extent : i64, !llvm.ptr
  %live_blocks = llvm.mlir.addressof @live_blocks : !llvm.ptr
  %0 = call @bump(%live_blocks, %one) : (!llvm.ptr, i64) -> i64

  %memory = llvm.getelementptr %block[1] : (!llvm.ptr) -> !llvm.ptr, !header
  call @costlab_scribble(%memory, %size) : (!llvm.ptr, i64) -> ()
  return %memory : !llvm.ptr
}

// Says that the newest block is one of the program's own allocations.
func.func @costlab_claim(%site: i64, %address: i64, %size: i64) {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  call @costlab_site(%site, %one, %size) : (i64, i64, i64) -> ()
  %row = call @row_at(%site) : (i64) -> !llvm.ptr
  call @hold(%row, %size) : (!llvm.ptr, i64) -> ()
  %block = call @newest() : () -> !llvm.ptr
  %bytes = llvm.getelementptr %block[0, 2] : (!llvm.ptr) -> !llvm.ptr, !header
  llvm.store %size, %bytes : i64, !llvm.ptr
  %its_row = llvm.getelementptr %block[0, 5] : (!llvm.ptr) -> !llvm.ptr, !header
  llvm.store %row, %its_row : !llvm.ptr, !llvm.ptr
  %latest_use = llvm.getelementptr %block[0, 6] : (!llvm.ptr) -> !llvm.ptr, !header
  llvm.store %zero, %latest_use : i64, !llvm.ptr
  %live_bytes = llvm.mlir.addressof @live_bytes : !llvm.ptr
  %peak_bytes = llvm.mlir.addressof @peak_bytes : !llvm.ptr
  %live = call @bump(%live_bytes, %size) : (!llvm.ptr, i64) -> i64
  call @raise_to(%peak_bytes, %live) : (!llvm.ptr, i64) -> ()

  %start = llvm.ptrtoint %block : !llvm.ptr to i64
  %whole = call @extent_of(%block) : (!llvm.ptr) -> i64
  %end = arith.addi %start, %whole : i64
  %capacity = arith.subi %end, %address : i64
  call @mark_allocated(%address, %capacity) : (i64, i64) -> ()
  return
}

// Takes a block off the list. It is then the caller's to free.
func.func @unlink(%block: !llvm.ptr) {
  %header = llvm.load %block : !llvm.ptr -> !header
  %previous = llvm.extractvalue %header[0] : !header
  %next = llvm.extractvalue %header[1] : !header
  %bytes = llvm.extractvalue %header[2] : !header
  call @link(%previous, %next) : (!llvm.ptr, !llvm.ptr) -> ()
  %minus_one = arith.constant -1 : i64
  %returned = arith.muli %bytes, %minus_one : i64
  %is_claimed = arith.cmpi sle, %returned, %minus_one : i64
  scf.if %is_claimed {
    %row = llvm.extractvalue %header[5] : !header
    func.call @hold(%row, %returned) : (!llvm.ptr, i64) -> ()
  }
  %live_bytes = llvm.mlir.addressof @live_bytes : !llvm.ptr
  %live_blocks = llvm.mlir.addressof @live_blocks : !llvm.ptr
  %0 = call @bump(%live_bytes, %returned) : (!llvm.ptr, i64) -> i64
  %1 = call @bump(%live_blocks, %minus_one) : (!llvm.ptr, i64) -> i64
  %itself = llvm.getelementptr %block[0, 3] : (!llvm.ptr) -> !llvm.ptr, !header
  %null = llvm.mlir.zero : !llvm.ptr
  llvm.store volatile %null, %itself : !llvm.ptr, !llvm.ptr
  return
}

func.func private @extent_of(%block: !llvm.ptr) -> i64 {
  %extent = llvm.getelementptr %block[0, 4] : (!llvm.ptr) -> !llvm.ptr, !header
  %whole = llvm.load %extent : !llvm.ptr -> i64
  return %whole : i64
}

func.func private @release(%block: !llvm.ptr) {
  call @unlink(%block) : (!llvm.ptr) -> ()
  %whole = call @extent_of(%block) : (!llvm.ptr) -> i64
  %quarantine_room = llvm.mlir.addressof @quarantine_room : !llvm.ptr
  %room = llvm.load %quarantine_room : !llvm.ptr -> i64
  %is_kept = arith.cmpi sle, %whole, %room : i64
  scf.if %is_kept {
    %less = arith.subi %room, %whole : i64
    llvm.store %less, %quarantine_room : i64, !llvm.ptr
    %quarantined = llvm.mlir.addressof @quarantined : !llvm.ptr
    %previous = llvm.load %quarantined : !llvm.ptr -> !llvm.ptr
    llvm.store %previous, %block : !llvm.ptr, !llvm.ptr
    llvm.store %block, %quarantined : !llvm.ptr, !llvm.ptr
  } else {
    llvm.call @free(%block) : (!llvm.ptr) -> ()
  }
  return
}

func.func @empty_quarantine() {
  %null = llvm.mlir.zero : !llvm.ptr
  %quarantined = llvm.mlir.addressof @quarantined : !llvm.ptr
  scf.while : () -> !llvm.ptr {
    %block = llvm.load %quarantined : !llvm.ptr -> !llvm.ptr
    %any = llvm.icmp "ne" %block, %null : !llvm.ptr
    scf.condition(%any) %block : !llvm.ptr
  } do {
  ^bb0(%block: !llvm.ptr):
    %previous = llvm.load %block : !llvm.ptr -> !llvm.ptr
    llvm.store %previous, %quarantined : !llvm.ptr, !llvm.ptr
    llvm.call @free(%block) : (!llvm.ptr) -> ()
    scf.yield
  }
  return
}

// A program may free its arguments, which are not from this heap. That is noted and ignored.
func.func @costlab_free(%memory: !llvm.ptr) {
  %block = llvm.getelementptr %memory[-1] : (!llvm.ptr) -> !llvm.ptr, !header
  %itself = llvm.getelementptr %block[0, 3] : (!llvm.ptr) -> !llvm.ptr, !header
  %mark = llvm.load %itself : !llvm.ptr -> !llvm.ptr
  %ours = llvm.icmp "eq" %mark, %block : !llvm.ptr
  scf.if %ours {
    func.call @release(%block) : (!llvm.ptr) -> ()
  } else {
    %one = arith.constant 1 : i64
    %foreign_frees = llvm.mlir.addressof @foreign_frees : !llvm.ptr
    %0 = func.call @bump(%foreign_frees, %one) : (!llvm.ptr, i64) -> i64
  }
  return
}

func.func @costlab_free_all() {
  %blocks = llvm.mlir.addressof @blocks : !llvm.ptr
  scf.while : () -> !llvm.ptr {
    %block = func.call @newest() : () -> !llvm.ptr
    %any = llvm.icmp "ne" %block, %blocks : !llvm.ptr
    scf.condition(%any) %block : !llvm.ptr
  } do {
  ^bb0(%block: !llvm.ptr):
    func.call @release(%block) : (!llvm.ptr) -> ()
    scf.yield
  }
  return
}
