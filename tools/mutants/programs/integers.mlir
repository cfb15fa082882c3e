// with T=i8 | T=i32 | T=i64
func.func @clamp(%x: $T) -> $T {
  %low = arith.constant -20 : $T
  %high = arith.constant 117 : $T
  %three = arith.constant 3 : $T
  %below = arith.cmpi slt, %x, %low : $T
  %raised = arith.select %below, %low, %x : $T
  %clamped = arith.minsi %raised, %high : $T
  %result = arith.subi %clamped, %three : $T
  return %result : $T
}
// -----
// with T=i8 W=i16 MAX=127 | T=i32 W=i64 MAX=2147483647
func.func @saturating_add(%x: $T, %y: $T) -> $T {
  %high = arith.constant $MAX : $W
  %low = arith.constant -$MAX : $W
  %wide_x = arith.extsi %x : $T to $W
  %wide_y = arith.extsi %y : $T to $W
  %sum = arith.addi %wide_x, %wide_y : $W
  %capped = arith.minsi %sum, %high : $W
  %clamped = arith.maxsi %capped, %low : $W
  %result = arith.trunci %clamped : $W to $T
  return %result : $T
}
// -----
// with T=i16 | T=i64
func.func @average(%x: $T, %y: $T) -> ($T, i1) {
  %one = arith.constant 1 : $T
  %common = arith.andi %x, %y : $T
  %different = arith.xori %x, %y : $T
  %half = arith.shrsi %different, %one : $T
  %mean = arith.addi %common, %half : $T
  %reaches = arith.cmpi sge, %mean, %x : $T
  return %mean, %reaches : $T, i1
}
// -----
// with T=i8 | T=i32 | T=i64
func.func @split_digits(%x: $T) -> ($T, $T) {
  %four = arith.constant 4 : $T
  %eight = arith.constant 8 : $T
  %quotient = arith.divsi %x, %eight : $T
  %remainder = arith.remsi %x, %eight : $T
  %high = arith.divui %x, %four : $T
  %low = arith.remui %x, %four : $T
  %scaled = arith.muli %quotient, %four : $T
  %first = arith.addi %scaled, %low : $T
  %second = arith.xori %high, %remainder : $T
  return %first, %second : $T, $T
}
// -----
// with T=i16 | T=i32
func.func @safe_divide(%x: $T, %y: $T) -> $T {
  %zero = arith.constant 0 : $T
  %fallback = arith.constant 999 : $T
  %usable = arith.cmpi sgt, %y, %zero : $T
  %result = scf.if %usable -> $T {
    %quotient = arith.floordivsi %x, %y : $T
    %remainder = arith.remsi %x, %y : $T
    %sum = arith.addi %quotient, %remainder : $T
    scf.yield %sum : $T
  } else {
    %marked = arith.subi %fallback, %x : $T
    scf.yield %marked : $T
  }
  return %result : $T
}
// -----
// with T=i32 | T=i64
func.func @tariff(%amount: $T, %rate: $T) -> $T {
  %first = arith.constant 1000 : $T
  %second = arith.constant 250000 : $T
  %sixteen = arith.constant 16 : $T
  %is_small = arith.cmpi sle, %amount, %first : $T
  %result = scf.if %is_small -> $T {
    scf.yield %rate : $T
  } else {
    %excess = arith.subi %amount, %first : $T
    %is_large = arith.cmpi sgt, %excess, %second : $T
    %due = scf.if %is_large -> $T {
      %heavy = arith.muli %excess, %sixteen : $T
      scf.yield %heavy : $T
    } else {
      %light = arith.addi %excess, %rate : $T
      scf.yield %light : $T
    }
    scf.yield %due : $T
  }
  return %result : $T
}
// -----
// with T=i16 | T=i32 | T=i64
func.func @median(%x: $T, %y: $T, %z: $T) -> ($T, i1) {
  %low = arith.minsi %x, %y : $T
  %high = arith.maxsi %x, %y : $T
  %capped = arith.minsi %high, %z : $T
  %middle = arith.maxsi %low, %capped : $T
  %above = arith.cmpi uge, %z, %low : $T
  %below = arith.cmpi ult, %z, %high : $T
  %inside = arith.andi %above, %below : i1
  return %middle, %inside : $T, i1
}
// -----
// with T=i32 | T=i64
func.func @mix_bits(%x: $T, %salt: $T) -> $T {
  %prime = arith.constant 16777619 : $T
  %five = arith.constant 5 : $T
  %thirteen = arith.constant 13 : $T
  %high = arith.shrui %x, %thirteen : $T
  %folded = arith.xori %x, %high : $T
  %salted = arith.xori %folded, %salt : $T
  %spread = arith.muli %salted, %prime : $T
  %shifted = arith.shli %spread, %five : $T
  %partial = arith.addi %shifted, %spread : $T
  %result = arith.addi %partial, %salt : $T
  return %result : $T
}
// -----
// with T=i8 | T=i32
func.func @bit_field(%word: $T, %position: $T, %is_signed: i1) -> $T {
  %seven = arith.constant 7 : $T
  %logical = arith.shrui %word, %position : $T
  %arithmetic = arith.shrsi %word, %position : $T
  %field = arith.select %is_signed, %arithmetic, %logical : $T
  %mask = arith.shli %seven, %position : $T
  %others = arith.andi %word, %mask : $T
  %ones = math.ctpop %others : $T
  %result = arith.addi %field, %ones : $T
  return %result : $T
}
// -----
// with T=i32 W=i64 | T=i16 W=i32
func.func @requantize(%sum: $T, %zero_point: i8) -> i8 {
  %multiplier = arith.constant 1187 : $W
  %half = arith.constant 2048 : $W
  %shift = arith.constant 12 : $W
  %low = arith.constant -128 : $W
  %high = arith.constant 127 : $W
  %wide = arith.extsi %sum : $T to $W
  %scaled = arith.muli %wide, %multiplier : $W
  %biased = arith.addi %scaled, %half : $W
  %rounded = arith.shrsi %biased, %shift : $W
  %offset = arith.extsi %zero_point : i8 to $W
  %moved = arith.addi %rounded, %offset : $W
  %raised = arith.maxsi %moved, %low : $W
  %clamped = arith.minsi %raised, %high : $W
  %result = arith.trunci %clamped : $W to i8
  return %result : i8
}
// -----
// with T=i16 | T=i32
func.func @leap_year(%year: $T) -> i1 {
  %zero = arith.constant 0 : $T
  %four = arith.constant 4 : $T
  %century = arith.constant 100 : $T
  %cycle = arith.constant 400 : $T
  %in_four = arith.remsi %year, %four : $T
  %in_century = arith.remsi %year, %century : $T
  %in_cycle = arith.remsi %year, %cycle : $T
  %fourth = arith.cmpi eq, %in_four, %zero : $T
  %not_hundredth = arith.cmpi ne, %in_century, %zero : $T
  %exception = arith.cmpi eq, %in_cycle, %zero : $T
  %usual = arith.andi %fourth, %not_hundredth : i1
  %result = arith.ori %usual, %exception : i1
  return %result : i1
}
// -----
// with T=i32 | T=i64
func.func @distance(%x: $T, %y: $T) -> $T {
  %far = arith.constant 5000 : $T
  %ordered = arith.cmpi slt, %x, %y : $T
  cf.cond_br %ordered, ^measure(%y, %x : $T, $T), ^measure(%x, %y : $T, $T)
^measure(%high: $T, %low: $T):
  %gap = arith.subi %high, %low : $T
  %is_far = arith.cmpi ugt, %gap, %far : $T
  cf.cond_br %is_far, ^done(%low : $T), ^done(%gap : $T)
^done(%result: $T):
  return %result : $T
}
// -----
func.func @wrap_index(%index: index, %size: index) -> (index, index) {
  %zero = arith.constant 0 : index
  %eight = arith.constant 8 : index
  %is_negative = arith.cmpi slt, %index, %zero : index
  %from_end = arith.addi %index, %size : index
  %wrapped = arith.select %is_negative, %from_end, %index : index
  %tile = arith.divsi %wrapped, %eight : index
  %lane = affine.apply affine_map<(i) -> (i mod 8)>(%wrapped)
  return %tile, %lane : index, index
}
// -----
// with T=i8 | T=i32
func.func @dispatch(%code: index, %x: $T, %y: $T) -> $T {
  %two = arith.constant 2 : $T
  %result = scf.index_switch %code -> $T
  case 0 {
    %difference = arith.subi %x, %y : $T
    scf.yield %difference : $T
  }
  case 9 {
    %larger = arith.maxui %x, %y : $T
    scf.yield %larger : $T
  }
  default {
    %doubled = arith.muli %x, %two : $T
    scf.yield %doubled : $T
  }
  return %result : $T
}
