func.func @f(%a: vector<4xf32>) -> (f32) {
%r = vector.reduction <add>, %a fastmath<nnan> : vector<4xf32> into f32
return %r : f32
}
