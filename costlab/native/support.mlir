// Native support for running programs, compiled once in each worker so that no C compiler is
// needed. support.py reads and writes the globals.

// ----------------------------------------------------------------------------------------------
// Counters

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

// ----------------------------------------------------------------------------------------------
// Stopping a run without losing the process

// 0, the number of the assertion that failed, -1 for no fuel, or -2 for no memory.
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

func.func @call_until_stopped(%function: !llvm.ptr, %arguments: !llvm.ptr) {
  %way_out = llvm.mlir.addressof @way_out : !llvm.ptr
  %jumped = llvm.call @_setjmp(%way_out) : (!llvm.ptr) -> i32
  %zero = arith.constant 0 : i32
  %first_pass = arith.cmpi eq, %jumped, %zero : i32
  scf.if %first_pass {
    llvm.call %function(%arguments) : !llvm.ptr, (!llvm.ptr) -> ()
  }
  return
}

// ----------------------------------------------------------------------------------------------
// A heap that knows its blocks

// Precedes each block, and is padded to a cache line. `bytes` is what the IR asked for, so it
// stays 0 for alignment padding and for the bookkeeping of deallocation.
!header = !llvm.struct<(
  ptr,  // previous
  ptr,  // next
  i64,  // bytes
  ptr,  // itself, which tells it from memory that is not a block
  array<4 x i64>)>

// The head of a circular list of live blocks, the newest first.
llvm.mlir.global @blocks(dense<0> : tensor<2xi64>) : !llvm.array<2 x i64>
llvm.mlir.global @live_blocks(0 : i64) : i64
llvm.mlir.global @live_bytes(0 : i64) : i64
llvm.mlir.global @peak_bytes(0 : i64) : i64
llvm.mlir.global @heap_limit(0 : i64) : i64
llvm.mlir.global @last_request(0 : i64) : i64
llvm.mlir.global @foreign_frees(0 : i64) : i64
// The byte that fresh memory is filled with; -1 leaves it alone.
llvm.mlir.global @poison(0 : i64) : i64

llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)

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

func.func @costlab_poison() -> i64 {
  %poison = llvm.mlir.addressof @poison : !llvm.ptr
  %byte = llvm.load %poison : !llvm.ptr -> i64
  %every_byte = arith.constant 0x0101010101010101 : i64
  %word = arith.muli %byte, %every_byte : i64
  return %word : i64
}

func.func @costlab_scribble(%memory: !llvm.ptr, %size: i64) {
  %zero = arith.constant 0 : i64
  %poison = llvm.mlir.addressof @poison : !llvm.ptr
  %wide = llvm.load %poison : !llvm.ptr -> i64
  %poisons = arith.cmpi sge, %wide, %zero : i64
  scf.if %poisons {
    %byte = arith.trunci %wide : i64 to i8
    "llvm.intr.memset"(%memory, %byte, %size) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  }
  return
}

func.func @costlab_malloc(%size: i64) -> !llvm.ptr {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %header_size = arith.constant 64 : i64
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
  %block = llvm.call @malloc(%whole) : (i64) -> !llvm.ptr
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
  %live_blocks = llvm.mlir.addressof @live_blocks : !llvm.ptr
  %0 = call @bump(%live_blocks, %one) : (!llvm.ptr, i64) -> i64

  %memory = llvm.getelementptr %block[1] : (!llvm.ptr) -> !llvm.ptr, !header
  call @costlab_scribble(%memory, %size) : (!llvm.ptr, i64) -> ()
  return %memory : !llvm.ptr
}

// Says that the newest block is one of the program's own allocations.
func.func @costlab_claim(%address: i64, %size: i64) {
  %block = call @newest() : () -> !llvm.ptr
  %bytes = llvm.getelementptr %block[0, 2] : (!llvm.ptr) -> !llvm.ptr, !header
  llvm.store %size, %bytes : i64, !llvm.ptr
  %live_bytes = llvm.mlir.addressof @live_bytes : !llvm.ptr
  %peak_bytes = llvm.mlir.addressof @peak_bytes : !llvm.ptr
  %live = call @bump(%live_bytes, %size) : (!llvm.ptr, i64) -> i64
  %peak = llvm.load %peak_bytes : !llvm.ptr -> i64
  %higher = arith.maxsi %live, %peak : i64
  llvm.store %higher, %peak_bytes : i64, !llvm.ptr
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
  %live_bytes = llvm.mlir.addressof @live_bytes : !llvm.ptr
  %live_blocks = llvm.mlir.addressof @live_blocks : !llvm.ptr
  %0 = call @bump(%live_bytes, %returned) : (!llvm.ptr, i64) -> i64
  %1 = call @bump(%live_blocks, %minus_one) : (!llvm.ptr, i64) -> i64
  %itself = llvm.getelementptr %block[0, 3] : (!llvm.ptr) -> !llvm.ptr, !header
  %null = llvm.mlir.zero : !llvm.ptr
  llvm.store volatile %null, %itself : !llvm.ptr, !llvm.ptr
  return
}

func.func private @release(%block: !llvm.ptr) {
  call @unlink(%block) : (!llvm.ptr) -> ()
  llvm.call @free(%block) : (!llvm.ptr) -> ()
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

// ----------------------------------------------------------------------------------------------
// Timing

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

// ----------------------------------------------------------------------------------------------
// What lowered code expects of MLIR's and the compiler's support libraries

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
