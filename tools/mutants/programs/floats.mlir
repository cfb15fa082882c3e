// with T=f16 | T=bf16 | T=f32 | T=f64
func.func @leaky_relu6(%x: $T) -> $T {
  %zero = arith.constant 0.0 : $T
  %slope = arith.constant 0.125 : $T
  %six = arith.constant 6.0 : $T
  %is_positive = arith.cmpf ogt, %x, %zero : $T
  %leak = arith.mulf %x, %slope : $T
  %capped = arith.minimumf %x, %six : $T
  %result = arith.select %is_positive, %capped, %leak : $T
  return %result : $T
}
// -----
// with T=f16 | T=f32 | T=f64
func.func @hard_swish(%x: $T) -> $T {
  %zero = arith.constant 0.0 : $T
  %three = arith.constant 3.0 : $T
  %six = arith.constant 6.0 : $T
  %moved = arith.addf %x, %three : $T
  %raised = arith.maximumf %moved, %zero : $T
  %clamped = arith.minimumf %raised, %six : $T
  %gate = arith.divf %clamped, %six : $T
  %result = arith.mulf %x, %gate : $T
  return %result : $T
}
// -----
// with T=bf16 | T=f32 | T=f64
func.func @huber(%x: $T, %y: $T) -> $T {
  %half = arith.constant 0.5 : $T
  %two = arith.constant 2.0 : $T
  %error = arith.subf %x, %y : $T
  %size = math.absf %error : $T
  %is_near = arith.cmpf ole, %size, %two : $T
  %result = scf.if %is_near -> $T {
    %square = arith.mulf %error, %error : $T
    %quadratic = arith.mulf %square, %half : $T
    scf.yield %quadratic : $T
  } else {
    %doubled = arith.mulf %size, %two : $T
    %linear = arith.subf %doubled, %two : $T
    scf.yield %linear : $T
  }
  return %result : $T
}
// -----
// with T=f32 | T=f64
func.func @softplus(%x: $T) -> $T {
  %one = arith.constant 1.0 : $T
  %threshold = arith.constant 20.0 : $T
  %is_large = arith.cmpf ogt, %x, %threshold : $T
  %power = math.exp %x : $T
  %sum = arith.addf %power, %one : $T
  %smooth = math.log %sum : $T
  %result = arith.select %is_large, %x, %smooth : $T
  return %result : $T
}
// -----
// with T=f16 | T=bf16 | T=f32 | T=f64
func.func @weighted_mean(%x: $T, %y: $T, %z: $T) -> $T {
  %two = arith.constant 2.0 : $T
  %five = arith.constant 5.0 : $T
  %heavy_x = arith.mulf %x, %two : $T
  %heavy_y = arith.mulf %y, %two : $T
  %partial = arith.addf %heavy_x, %heavy_y : $T
  %sum = arith.addf %partial, %z : $T
  %mean = arith.divf %sum, %five : $T
  return %mean : $T
}
// -----
// with T=f32 | T=f64
func.func @cubic(%x: $T) -> $T {
  %c0 = arith.constant 1.0 : $T
  %c1 = arith.constant -0.5 : $T
  %c3 = arith.constant 720.0 : $T
  %square = arith.mulf %x, %x : $T
  %cube = arith.mulf %square, %x : $T
  %third = arith.divf %cube, %c3 : $T
  %first = arith.mulf %x, %c1 : $T
  %partial = arith.addf %third, %first : $T
  %result = arith.addf %partial, %c0 : $T
  return %result : $T
}
// -----
// with T=f16 | T=f32
func.func @quantize(%x: $T) -> i8 {
  %scale = arith.constant 0.25 : $T
  %low = arith.constant -128.0 : $T
  %high = arith.constant 127.0 : $T
  %steps = arith.divf %x, %scale : $T
  %rounded = math.roundeven %steps : $T
  %raised = arith.maximumf %rounded, %low : $T
  %clamped = arith.minimumf %raised, %high : $T
  %result = arith.fptosi %clamped : $T to i8
  return %result : i8
}
// -----
// with T=f32 I=i8 | T=f64 I=i32
func.func @dequantize(%q: $I, %zero_point: $I, %scale: $T) -> $T {
  %value = arith.sitofp %q : $I to $T
  %origin = arith.sitofp %zero_point : $I to $T
  %steps = arith.subf %value, %origin : $T
  %result = arith.mulf %steps, %scale : $T
  return %result : $T
}
// -----
// with T=f32 | T=f64
func.func @round_and_split(%x: $T) -> ($T, $T) {
  %half = arith.constant 0.5 : $T
  %whole = math.floor %x : $T
  %fraction = arith.subf %x, %whole : $T
  %nearest = math.round %x : $T
  %is_upper = arith.cmpf oge, %fraction, %half : $T
  %towards_zero = math.trunc %x : $T
  %chosen = arith.select %is_upper, %towards_zero, %fraction : $T
  return %nearest, %chosen : $T, $T
}
// -----
// with T=f16 | T=f32 | T=f64
func.func @normalize(%x: $T, %y: $T) -> $T {
  %epsilon = arith.constant 1.0e-03 : $T
  %xx = arith.mulf %x, %x : $T
  %yy = arith.mulf %y, %y : $T
  %energy = arith.addf %xx, %yy : $T
  %guarded = arith.addf %energy, %epsilon : $T
  %length = math.sqrt %guarded : $T
  %result = arith.divf %x, %length : $T
  return %result : $T
}
// -----
// with T=bf16 | T=f32
func.func @scrub(%x: $T, %fallback: $T) -> ($T, i1) {
  %limit = arith.constant 1.0e+06 : $T
  %is_nan = arith.cmpf uno, %x, %x : $T
  %number = arith.select %is_nan, %fallback, %x : $T
  %size = math.absf %number : $T
  %is_huge = arith.cmpf oge, %size, %limit : $T
  %result = arith.select %is_huge, %fallback, %number : $T
  %changed = arith.cmpf une, %result, %x : $T
  return %result, %changed : $T, i1
}
// -----
// Results of two precisions, of which the coarser must not excuse the finer.
// with T=f32 N=f16 | T=f32 N=bf16 | T=f64 N=f32
func.func @mixed_precision(%x: $T, %y: $N) -> ($T, $N) {
  %gain = arith.constant 1.01 : $T
  %three = arith.constant 3.0 : $T
  %wide = arith.extf %y : $N to $T
  %scaled = arith.mulf %x, %gain : $T
  %sum = arith.addf %scaled, %wide : $T
  %third = arith.divf %sum, %three : $T
  %narrow = arith.truncf %third : $T to $N
  return %third, %narrow : $T, $N
}
// -----
// with T=f32 | T=f64
func.func @dead_zone(%x: $T, %y: $T) -> $T {
  %zero = arith.constant 0.0 : $T
  %tiny = arith.constant 1.0e-20 : $T
  %size = math.absf %y : $T
  %is_tiny = arith.cmpf olt, %size, %tiny : $T
  %is_same = arith.cmpf oeq, %x, %y : $T
  %skip = arith.ori %is_tiny, %is_same : i1
  %ratio = arith.divf %x, %y : $T
  %result = arith.select %skip, %zero, %ratio : $T
  return %result : $T
}
