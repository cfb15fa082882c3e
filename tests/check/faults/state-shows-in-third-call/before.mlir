memref.global "private" @g : memref<i32> = dense<0>
func.func @f(%a: i32) -> (i32) {
%p = memref.get_global @g : memref<i32>
%r = memref.load %p[] : memref<i32>
%s = arith.addi %r, %a : i32
memref.store %s, %p[] : memref<i32>
return %r : i32
}
