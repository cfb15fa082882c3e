memref.global "private" @h : memref<i32> = dense<0>
func.func @f(%a: i32) -> (i32) {
%p = memref.get_global @h : memref<i32>
%r = memref.load %p[] : memref<i32>
%s = arith.addi %a, %a : i32
memref.store %a, %p[] : memref<i32>
return %r : i32
}
