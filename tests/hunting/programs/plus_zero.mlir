func.func @plus_zero(%x: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %sum = arith.addf %x, %zero fastmath<nsz> : f32
  return %sum : f32
}
