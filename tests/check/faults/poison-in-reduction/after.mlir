func.func @f(%a: vector<4xi32>, %b: vector<4xi32>) -> (i32) {
%s = arith.addi %a, %b : vector<4xi32>
%r = vector.reduction <minsi>, %s : vector<4xi32> into i32
return %r : i32
}
