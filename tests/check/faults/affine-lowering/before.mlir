func.func @f(%a: index) -> (index) {
%r = affine.apply affine_map<(d) -> (d * 4)>(%a)
return %r : index
}
