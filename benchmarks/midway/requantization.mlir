// Integer arithmetic as a quantizer spells it: zero points, widening, scales and a clamp.
#id = affine_map<(i) -> (i)>
func.func @requantization(%a: tensor<1024xi8>, %b: tensor<1024xi8>, %out: tensor<1024xf32>) -> tensor<1024xf32> {
  %zero_point = arith.constant 3 : i32
  %offset = arith.constant 128 : i32
  %multiplier = arith.constant 5 : i32
  %minus_one = arith.constant -1 : i32
  %lowest = arith.constant -128 : i32
  %highest = arith.constant 127 : i32
  %true = arith.constant true
  %y = linalg.generic {indexing_maps = [#id, #id, #id], iterator_types = ["parallel"]}
      ins(%a, %b : tensor<1024xi8>, tensor<1024xi8>) outs(%out : tensor<1024xf32>) {
  ^bb0(%p: i8, %q: i8, %_: f32):
    %p16 = arith.extui %p : i8 to i16
    %p32 = arith.extsi %p16 : i16 to i32
    %q32 = arith.extsi %q : i8 to i32
    %p_signed = arith.subi %p32, %offset : i32
    %p_centred = arith.addi %p_signed, %zero_point : i32
    %q_moved = arith.addi %q32, %offset : i32
    %q_centred = arith.subi %q_moved, %zero_point : i32
    %q_negated = arith.muli %q_centred, %minus_one : i32
    %difference = arith.addi %p_centred, %q_negated : i32
    %once = arith.muli %difference, %multiplier : i32
    %twice = arith.muli %once, %zero_point : i32
    %biased = arith.addi %twice, %zero_point : i32
    %rounded = arith.addi %biased, %multiplier : i32
    %is_inside = arith.cmpi sge, %rounded, %lowest : i32
    %is_below = arith.xori %is_inside, %true : i1
    %floored = arith.select %is_below, %lowest, %rounded : i32
    %fits = arith.cmpi sle, %floored, %highest : i32
    %clamped = arith.select %fits, %floored, %highest : i32
    %byte = arith.trunci %clamped : i32 to i8
    %wide = arith.extsi %byte : i8 to i32
    %is_same = arith.cmpi eq, %wide, %q32 : i32
    %real = arith.sitofp %wide : i32 to f32
    %negated = arith.negf %real : f32
    %source = arith.uitofp %p16 : i16 to f32
    %error = arith.addf %source, %negated : f32
    %result = arith.select %is_same, %real, %error : f32
    linalg.yield %result : f32
  } -> tensor<1024xf32>
  return %y : tensor<1024xf32>
}
