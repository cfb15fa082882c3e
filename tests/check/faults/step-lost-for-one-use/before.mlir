func.func @f(%a: f32, %b: f32) -> (f32, bf16) {
%h = arith.truncf %a : f32 to bf16
%w = arith.extf %h : bf16 to f32
return %w, %h : f32, bf16
}
