// with T=i8 F=nsw | T=i32 F=nsw | T=i32 F=none | T=i64 F=nuw
func.func @scale_and_back(%x: $T) -> ($T, $T) {
  %six = arith.constant 6 : $T
  %product = arith.muli %x, %six overflow<$F> : $T
  %signed = arith.divsi %product, %six : $T
  %unsigned = arith.divui %product, %six : $T
  return %signed, %unsigned : $T, $T
}
// -----
// with T=i16 F=nuw | T=i64 F=nsw | T=i32 F=none
func.func @shift_and_back(%x: $T, %y: $T) -> ($T, $T) {
  %three = arith.constant 3 : $T
  %shifted = arith.shli %x, %three overflow<$F> : $T
  %signed = arith.shrsi %shifted, %three : $T
  %unsigned = arith.shrui %shifted, %three : $T
  %wrapping = arith.addi %unsigned, %y : $T
  return %signed, %wrapping : $T, $T
}
// -----
// with T=i16 F=nsw | T=i32 F=nuw | T=i64 F=nsw | T=i64 F=none
func.func @grows(%x: $T, %y: $T) -> (i1, $T) {
  %sum = arith.addi %x, %y overflow<$F> : $T
  %grew = arith.cmpi sgt, %sum, %x : $T
  %carried = arith.cmpi ult, %sum, %x : $T
  %result = arith.select %carried, %y, %sum : $T
  return %grew, %result : i1, $T
}
// -----
// A flag on one path, which says nothing about the other.
// with T=i16 | T=i32
func.func @one_promise(%x: $T, %y: $T) -> ($T, $T) {
  %four = arith.constant 4 : $T
  %promised = arith.muli %x, %four overflow<nsw> : $T
  %wrapping = arith.muli %y, %four : $T
  %first = arith.divsi %promised, %four : $T
  %second = arith.divsi %wrapping, %four : $T
  return %first, %second : $T, $T
}
// -----
// with T=f32 F=none | T=f32 F=nnan | T=f64 F=nsz | T=f16 F=nnan,nsz | T=f32 F=fast
func.func @identities(%x: $T, %y: $T) -> ($T, $T, $T, $T) {
  %zero = arith.constant 0.0 : $T
  %same = arith.addf %x, %zero fastmath<$F> : $T
  %nothing = arith.mulf %y, %zero fastmath<$F> : $T
  %cancelled = arith.subf %x, %x fastmath<$F> : $T
  %negated = arith.subf %zero, %y fastmath<$F> : $T
  return %same, %nothing, %cancelled, %negated : $T, $T, $T, $T
}
// -----
// with T=f32 F=nnan,nsz | T=f64 F=ninf | T=bf16 F=nnan
func.func @larger_ratio(%x: $T, %y: $T) -> ($T, $T) {
  %limit = arith.constant 12.0 : $T
  %larger = arith.maximumf %x, %y fastmath<$F> : $T
  %unit = arith.divf %y, %y fastmath<$F> : $T
  %exceeds = arith.cmpf ogt, %x, %limit fastmath<$F> : $T
  %chosen = arith.select %exceeds, %unit, %x : $T
  return %larger, %chosen : $T, $T
}
