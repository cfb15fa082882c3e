func.func @f(%r: vector<4xi32>) -> (vector<4xi32>) {

return %r : vector<4xi32>
}
