// Who last used each byte, while a parallel loop runs its trips in order on one thread.

// The fields of `_State` in `sharing.py`.
!state = !llvm.struct<(ptr, i64, i64, i64, i64, i64, i64, i64)>
// A byte's address, its value, the last trip that wrote it, and the first that read it.
!entry = !llvm.struct<(i64, i8, i64, i64)>

func.func private @costlab_enter_loop(%state: !llvm.ptr) {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %depth_at = llvm.getelementptr %state[0, 3] : (!llvm.ptr) -> !llvm.ptr, !state
  %depth = llvm.load %depth_at : !llvm.ptr -> i64
  %deeper = arith.addi %depth, %one : i64
  llvm.store %deeper, %depth_at : i64, !llvm.ptr
  %is_outermost = arith.cmpi eq, %depth, %zero : i64
  scf.if %is_outermost {
    // Trips are numbered through the whole call, so what earlier loops did needs no clearing.
    %trip_at = llvm.getelementptr %state[0, 4] : (!llvm.ptr) -> !llvm.ptr, !state
    %earlier_at = llvm.getelementptr %state[0, 5] : (!llvm.ptr) -> !llvm.ptr, !state
    %trip = llvm.load %trip_at : !llvm.ptr -> i64
    llvm.store %trip, %earlier_at : i64, !llvm.ptr
  }
  return
}

func.func private @costlab_leave_loop(%state: !llvm.ptr) {
  %one = arith.constant 1 : i64
  %depth_at = llvm.getelementptr %state[0, 3] : (!llvm.ptr) -> !llvm.ptr, !state
  %depth = llvm.load %depth_at : !llvm.ptr -> i64
  %shallower = arith.subi %depth, %one : i64
  llvm.store %shallower, %depth_at : i64, !llvm.ptr
  return
}

func.func private @costlab_start_trip(%state: !llvm.ptr) {
  %one = arith.constant 1 : i64
  %depth_at = llvm.getelementptr %state[0, 3] : (!llvm.ptr) -> !llvm.ptr, !state
  %trip_at = llvm.getelementptr %state[0, 4] : (!llvm.ptr) -> !llvm.ptr, !state
  %depth = llvm.load %depth_at : !llvm.ptr -> i64
  %is_outermost = arith.cmpi eq, %depth, %one : i64
  %step = arith.extui %is_outermost : i1 to i64
  %trip = llvm.load %trip_at : !llvm.ptr -> i64
  %next = arith.addi %trip, %step : i64
  llvm.store %next, %trip_at : i64, !llvm.ptr
  return
}

// Follows each access. `use` is a `_Use`.
func.func private @costlab_used(
    %state: !llvm.ptr, %start: !llvm.ptr, %bytes: i64, %use: i64, %line: i64) {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %fuel_at = llvm.getelementptr %state[0, 2] : (!llvm.ptr) -> !llvm.ptr, !state
  %depth_at = llvm.getelementptr %state[0, 3] : (!llvm.ptr) -> !llvm.ptr, !state
  %fuel = llvm.load %fuel_at : !llvm.ptr -> i64
  %depth = llvm.load %depth_at : !llvm.ptr -> i64
  %has_fuel = arith.cmpi sgt, %fuel, %zero : i64
  %is_in_loop = arith.cmpi sgt, %depth, %zero : i64
  %is_watched = arith.andi %has_fuel, %is_in_loop : i1
  scf.if %is_watched {
    %left = arith.subi %fuel, %bytes : i64
    llvm.store %left, %fuel_at : i64, !llvm.ptr
    %count = arith.minsi %bytes, %fuel : i64
    scf.for %n = %zero to %count step %one : i64 {
      %byte = llvm.getelementptr %start[%n] : (!llvm.ptr, i64) -> !llvm.ptr, i8
      %races = func.call @costlab_races(%state, %byte, %use) : (!llvm.ptr, !llvm.ptr, i64) -> i1
      scf.if %races {
        %use_at = llvm.getelementptr %state[0, 6] : (!llvm.ptr) -> !llvm.ptr, !state
        %line_at = llvm.getelementptr %state[0, 7] : (!llvm.ptr) -> !llvm.ptr, !state
        llvm.store %use, %use_at : i64, !llvm.ptr
        llvm.store %line, %line_at : i64, !llvm.ptr
        llvm.store %zero, %fuel_at : i64, !llvm.ptr
      }
    }
  }
  return
}

// A byte displaces any other with the same entry. That can hide a race, but cannot invent one.
func.func private @costlab_races(%state: !llvm.ptr, %byte: !llvm.ptr, %use: i64) -> i1 {
  %zero = arith.constant 0 : i64
  %read = arith.constant 1 : i64
  %write = arith.constant 2 : i64
  %allocation = arith.constant 3 : i64
  %mask_at = llvm.getelementptr %state[0, 1] : (!llvm.ptr) -> !llvm.ptr, !state
  %trip_at = llvm.getelementptr %state[0, 4] : (!llvm.ptr) -> !llvm.ptr, !state
  %earlier_at = llvm.getelementptr %state[0, 5] : (!llvm.ptr) -> !llvm.ptr, !state
  %table = llvm.load %state : !llvm.ptr -> !llvm.ptr
  %mask = llvm.load %mask_at : !llvm.ptr -> i64
  %trip = llvm.load %trip_at : !llvm.ptr -> i64
  %earlier = llvm.load %earlier_at : !llvm.ptr -> i64

  // The high bits are mixed in, or large buffers that are walked together would collide throughout.
  %address = llvm.ptrtoint %byte : !llvm.ptr to i64
  %low_bits = arith.constant 20 : i64
  %prime = arith.constant 648391 : i64
  %high = arith.shrui %address, %low_bits : i64
  %shift = arith.muli %high, %prime : i64
  %mixed = arith.addi %address, %shift : i64
  %number = arith.andi %mixed, %mask : i64
  %entry = llvm.getelementptr %table[%number] : (!llvm.ptr, i64) -> !llvm.ptr, !entry
  %value_at = llvm.getelementptr %entry[0, 1] : (!llvm.ptr) -> !llvm.ptr, !entry
  %writer_at = llvm.getelementptr %entry[0, 2] : (!llvm.ptr) -> !llvm.ptr, !entry
  %reader_at = llvm.getelementptr %entry[0, 3] : (!llvm.ptr) -> !llvm.ptr, !entry
  %owner = llvm.load %entry : !llvm.ptr -> i64
  %old = llvm.load %value_at : !llvm.ptr -> i8
  %any_writer = llvm.load %writer_at : !llvm.ptr -> i64
  %any_reader = llvm.load %reader_at : !llvm.ptr -> i64
  %is_own = arith.cmpi eq, %owner, %address : i64
  %is_access = arith.cmpi ne, %use, %allocation : i64
  %has_past = arith.andi %is_own, %is_access : i1
  %writer = arith.select %has_past, %any_writer, %zero : i64
  %reader = arith.select %has_past, %any_reader, %zero : i64

  %was_written = arith.cmpi sgt, %writer, %earlier : i64
  %was_read = arith.cmpi sgt, %reader, %earlier : i64
  %other_writer = arith.cmpi ne, %writer, %trip : i64
  %other_reader = arith.cmpi ne, %reader, %trip : i64
  %another_wrote = arith.andi %was_written, %other_writer : i1
  %another_read = arith.andi %was_read, %other_reader : i1
  %another_used = arith.ori %another_wrote, %another_read : i1

  // Writing the value that is already there, as overlapping tiles do, changes no result.
  %value = llvm.load volatile %byte : !llvm.ptr -> i8
  %is_read = arith.cmpi eq, %use, %read : i64
  %is_write = arith.cmpi eq, %use, %write : i64
  %is_new = arith.cmpi ne, %value, %old : i8
  %changes = arith.andi %is_write, %is_new : i1
  %bad_read = arith.andi %is_read, %another_wrote : i1
  %bad_write = arith.andi %changes, %another_used : i1
  %races = arith.ori %bad_read, %bad_write : i1

  // Nor does putting back what the loop has only read make a trip its writer.
  %true = arith.constant true
  %is_dirty = arith.ori %was_written, %is_new : i1
  %counts = arith.select %was_read, %is_dirty, %true : i1
  %is_writer = arith.andi %is_write, %counts : i1
  %new_writer = arith.select %is_writer, %trip, %writer : i64
  %this_reader = arith.select %is_read, %trip, %zero : i64
  %new_reader = arith.select %was_read, %reader, %this_reader : i64
  llvm.store %address, %entry : i64, !llvm.ptr
  llvm.store %value, %value_at : i8, !llvm.ptr
  llvm.store %new_writer, %writer_at : i64, !llvm.ptr
  llvm.store %new_reader, %reader_at : i64, !llvm.ptr
  return %races : i1
}
