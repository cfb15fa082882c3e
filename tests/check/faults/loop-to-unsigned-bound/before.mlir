func.func @f(%r: i32) -> (i32) {

return %r : i32
}
