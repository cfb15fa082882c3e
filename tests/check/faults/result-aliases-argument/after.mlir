func.func @f(%r: memref<4xf32>) -> (memref<4xf32>) {

return %r : memref<4xf32>
}
