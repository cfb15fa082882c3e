func.func @f(%m: i32) -> (i32) {
%r = arith.muli %m, %m : i32
return %r : i32
}
