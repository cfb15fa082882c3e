// The two words before a buffer's first byte say what it is: its capacity in bytes, and its mark.
//
// A mark is the buffer's address plus its state, so that whatever lies before a global or a stack
// buffer does not pass for one. The states are 1 for allocated, 2 for an argument and 3 for freed;
// abi.py marks the arguments.

// The argument that a view reached past.
llvm.mlir.global @short_argument(0 : i64) : i64

func.func private @before(%address: i64, %words: i64) -> !llvm.ptr {
  %first = llvm.inttoptr %address : i64 to !llvm.ptr
  %place = llvm.getelementptr %first[%words] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  return %place : !llvm.ptr
}

func.func private @mark(%address: i64, %state: i64) {
  %last = arith.constant -1 : i64
  %salt = arith.constant 0x5ca1ab1e00000000 : i64
  %place = call @before(%address, %last) : (i64, i64) -> !llvm.ptr
  %plain = arith.addi %address, %state : i64
  %mark = arith.xori %plain, %salt : i64
  llvm.store %mark, %place : i64, !llvm.ptr
  return
}

func.func private @is_marked(%address: i64, %state: i64) -> i1 {
  %last = arith.constant -1 : i64
  %salt = arith.constant 0x5ca1ab1e00000000 : i64
  %place = call @before(%address, %last) : (i64, i64) -> !llvm.ptr
  %mark = llvm.load %place : !llvm.ptr -> i64
  %plain = arith.xori %mark, %salt : i64
  %found = arith.subi %plain, %address : i64
  %is_marked = arith.cmpi eq, %found, %state : i64
  return %is_marked : i1
}

func.func private @mark_allocated(%address: i64, %capacity: i64) {
  %allocated = arith.constant 1 : i64
  %second_last = arith.constant -2 : i64
  call @mark(%address, %allocated) : (i64, i64) -> ()
  %place = call @before(%address, %second_last) : (i64, i64) -> !llvm.ptr
  llvm.store %capacity, %place : i64, !llvm.ptr
  return
}

func.func private @is_live(%address: i64) -> i1 {
  %allocated = arith.constant 1 : i64
  %argument = arith.constant 2 : i64
  %is_allocated = call @is_marked(%address, %allocated) : (i64, i64) -> i1
  %is_argument = call @is_marked(%address, %argument) : (i64, i64) -> i1
  %is_live = arith.ori %is_allocated, %is_argument : i1
  return %is_live : i1
}

func.func @costlab_is_unfreed(%address: i64) -> i1 {
  %freed = arith.constant 3 : i64
  %true = arith.constant true
  %is_freed = call @is_marked(%address, %freed) : (i64, i64) -> i1
  %is_unfreed = arith.xori %is_freed, %true : i1
  return %is_unfreed : i1
}

// Marks a buffer as freed, and says whether that was allowed.
func.func @costlab_retire(%address: i64) -> i1 {
  %freed = arith.constant 3 : i64
  %is_live = call @is_live(%address) : (i64) -> i1
  scf.if %is_live {
    func.call @mark(%address, %freed) : (i64, i64) -> ()
  }
  return %is_live : i1
}

// Whether a buffer holds this many bytes, as far as is known. An argument that does not stops the
// run, which is then repeated with a longer one.
func.func @costlab_holds(%address: i64, %bytes: i64) -> i1 {
  %argument = arith.constant 2 : i64
  %second_last = arith.constant -2 : i64
  %true = arith.constant true
  %place = call @before(%address, %second_last) : (i64, i64) -> !llvm.ptr
  %capacity = llvm.load %place : !llvm.ptr -> i64
  %is_live = call @is_live(%address) : (i64) -> i1
  %is_beyond = arith.cmpi sgt, %bytes, %capacity : i64
  %is_short = arith.andi %is_live, %is_beyond : i1
  %is_argument = call @is_marked(%address, %argument) : (i64, i64) -> i1
  %can_grow = arith.andi %is_short, %is_argument : i1
  scf.if %can_grow {
    %short_argument = llvm.mlir.addressof @short_argument : !llvm.ptr
    %last_request = llvm.mlir.addressof @last_request : !llvm.ptr
    llvm.store %address, %short_argument : i64, !llvm.ptr
    llvm.store %bytes, %last_request : i64, !llvm.ptr
    %out_of_reach = arith.constant -4 : i64
    func.call @costlab_stop(%out_of_reach) : (i64) -> ()
  }
  %holds = arith.xori %is_short, %true : i1
  return %holds : i1
}
