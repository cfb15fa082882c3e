func.func @f(%a: vector<4xi32>) -> (vector<4xi32>) {
%r = vector.shuffle %a, %a [0, -1, 2, 3] : vector<4xi32>, vector<4xi32>
return %r : vector<4xi32>
}
