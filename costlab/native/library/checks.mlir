// What the output check observes in a run, and what it varies between runs.

// The address of a word for each probe, with a bit for each outcome that it saw.
llvm.mlir.global @probes(0 : i64) : i64

func.func @costlab_probe(%probe: i64, %outcomes: i64) {
  %probes = llvm.mlir.addressof @probes : !llvm.ptr
  %table = llvm.load %probes : !llvm.ptr -> !llvm.ptr
  %place = llvm.getelementptr %table[%probe] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  %seen = llvm.load %place : !llvm.ptr -> i64
  %more = arith.ori %seen, %outcomes : i64
  llvm.store %more, %place : i64, !llvm.ptr
  return
}

// The filler of fresh memory, in every byte of a word.
func.func @costlab_filler() -> i64 {
  %filler = llvm.mlir.addressof @filler : !llvm.ptr
  %byte = llvm.load %filler : !llvm.ptr -> i64
  %every_byte = arith.constant 0x0101010101010101 : i64
  %word = arith.muli %byte, %every_byte : i64
  return %word : i64
}

// How often poison was stored, yielded or returned, and so became filler.
llvm.mlir.global @escapes(0 : i64) : i64
// 1 if a value that looks like the filler is then to be taken for poison again.
llvm.mlir.global @traces_poison(0 : i64) : i64

func.func @costlab_escape(%is_poison: i1) {
  %escapes = llvm.mlir.addressof @escapes : !llvm.ptr
  %amount = arith.extui %is_poison : i1 to i64
  %0 = call @bump(%escapes, %amount) : (!llvm.ptr, i64) -> i64
  return
}

func.func @costlab_is_tracing() -> i1 {
  %zero = arith.constant 0 : i64
  %escapes = llvm.mlir.addressof @escapes : !llvm.ptr
  %traces_poison = llvm.mlir.addressof @traces_poison : !llvm.ptr
  %count = llvm.load %escapes : !llvm.ptr -> i64
  %traces = llvm.load %traces_poison : !llvm.ptr -> i64
  %both = arith.muli %count, %traces : i64
  %is_tracing = arith.cmpi ne, %both, %zero : i64
  return %is_tracing : i1
}

// What a zero of either sign becomes: 1 for +0, -1 for -0, and 0 for what the hardware gives.
llvm.mlir.global @zero_sign(0 : i64) : i64

func.func @costlab_zero_sign() -> i64 {
  %zero_sign = llvm.mlir.addressof @zero_sign : !llvm.ptr
  %sign = llvm.load %zero_sign : !llvm.ptr -> i64
  return %sign : i64
}

// Mirrored by Noise in support.py.
!noise = !llvm.struct<(i64, f64, array<2 x f64>, i64)>
llvm.mlir.global @noise(0 : i64) : i64

// A factor just above or below 1, at random, for a value whose type rounds to within `unit`.
func.func @costlab_noise(%source: i64, %unit: f64) -> f64 {
  %noise = llvm.mlir.addressof @noise : !llvm.ptr
  %settings = llvm.load %noise : !llvm.ptr -> !llvm.ptr
  %multiplier = arith.constant 6364136223846793005 : i64
  %increment = arith.constant 1442695040888963407 : i64
  %state = llvm.load %settings : !llvm.ptr -> i64
  %product = arith.muli %state, %multiplier : i64
  %next = arith.addi %product, %increment : i64
  llvm.store %next, %settings : i64, !llvm.ptr

  %floor_at = llvm.getelementptr %settings[0, 1] : (!llvm.ptr) -> !llvm.ptr, !noise
  %units_at = llvm.getelementptr %settings[0, 2, %source] : (!llvm.ptr, i64) -> !llvm.ptr, !noise
  %floor = llvm.load %floor_at : !llvm.ptr -> f64
  %units = llvm.load %units_at : !llvm.ptr -> f64
  %scaled = arith.mulf %units, %unit : f64
  %size = arith.addf %floor, %scaled : f64
  %random = arith.sitofp %next : i64 to f64
  // From 3/4 to 5/4 of the size: two values would be too few where one op decides the result.
  %to_a_half = arith.constant 0x3BF0000000000000 : f64
  %three_quarters = arith.constant 0.75 : f64
  %jitter = arith.mulf %random, %to_a_half : f64
  %base = math.copysign %three_quarters, %random : f64
  %share = arith.addf %base, %jitter : f64
  %error = arith.mulf %size, %share : f64
  %one = arith.constant 1.0 : f64
  %factor = arith.addf %one, %error : f64
  return %factor : f64
}

func.func @costlab_keeps_steps() -> i1 {
  %noise = llvm.mlir.addressof @noise : !llvm.ptr
  %settings = llvm.load %noise : !llvm.ptr -> !llvm.ptr
  %place = llvm.getelementptr %settings[0, 3] : (!llvm.ptr) -> !llvm.ptr, !noise
  %word = llvm.load %place : !llvm.ptr -> i64
  %keeps = arith.trunci %word : i64 to i1
  return %keeps : i1
}
