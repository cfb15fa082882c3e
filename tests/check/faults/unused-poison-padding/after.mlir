func.func @f(%A: tensor<256xi8>) -> (vector<256xi8>) {
%c0 = arith.constant 0 : index
%p = ub.poison : i8
%v = vector.transfer_read %A[%c0], %p {in_bounds = [true]} : tensor<256xi8>, vector<256xi8>
%r = arith.addi %v, %v : vector<256xi8>
return %r : vector<256xi8>
}
