func.func @quarter(%x: i32) -> i32 {
  %four = arith.constant 4 : i32
  %quarter = arith.divui %x, %four : i32
  return %quarter : i32
}
