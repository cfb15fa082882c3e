memref.global @g : memref<i32> = dense<0>
memref.global "private" @h : memref<i32> = dense<0>
func.func @f(%r: i32) -> (i32) {
%p = memref.get_global @h : memref<i32>
memref.store %r, %p[] : memref<i32>
return %r : i32
}
