func.func @f(%m: i32) -> (i32) {
%n = arith.muli %m, %m : i32
%z = arith.constant 0 : i32
%k = arith.constant 1 : i32
%r = scf.while (%i = %z) : (i32) -> i32 {
%c = arith.cmpi ult, %i, %n : i32
scf.condition(%c) %i : i32
} do {
^bb0(%j: i32):
%y = arith.addi %j, %k : i32
scf.yield %y : i32
}
return %r : i32
}
