// with T=i8 | T=i32
func.func @prefix_sums(%x: memref<?x$T>) -> $T {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : $T
  %n = memref.dim %x, %c0 : memref<?x$T>
  %total = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %zero) -> $T {
    %value = memref.load %x[%i] : memref<?x$T>
    memref.store %sum, %x[%i] : memref<?x$T>
    %next = arith.addi %sum, %value : $T
    scf.yield %next : $T
  }
  return %total : $T
}
// -----
// with T=i8 | T=i16
func.func @histogram(%x: memref<?x$T>, %bins: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %last = arith.constant 7 : index
  %width = arith.constant 32 : index
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  linalg.fill ins(%zero : i32) outs(%bins : memref<8xi32>)
  %n = memref.dim %x, %c0 : memref<?x$T>
  scf.for %i = %c0 to %n step %c1 {
    %value = memref.load %x[%i] : memref<?x$T>
    %position = arith.index_castui %value : $T to index
    %open_bin = arith.divui %position, %width : index
    %bin = arith.minui %open_bin, %last : index
    %count = memref.load %bins[%bin] : memref<8xi32>
    %next = arith.addi %count, %one : i32
    memref.store %next, %bins[%bin] : memref<8xi32>
  }
  return
}
// -----
// with T=f32 | T=bf16
func.func @compact(%x: memref<?x$T>, %kept: memref<?x$T>) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %threshold = arith.constant 2.5 : $T
  %n = memref.dim %x, %c0 : memref<?x$T>
  %count = scf.for %i = %c0 to %n step %c1 iter_args(%slot = %c0) -> index {
    %value = memref.load %x[%i] : memref<?x$T>
    %keep = arith.cmpf oge, %value, %threshold : $T
    %next = scf.if %keep -> index {
      memref.store %value, %kept[%slot] : memref<?x$T>
      %advanced = arith.addi %slot, %c1 : index
      scf.yield %advanced : index
    } else {
      scf.yield %slot : index
    }
    scf.yield %next : index
  }
  return %count : index
}
// -----
// with T=f32 | T=i64
func.func @checked_exchange(%x: memref<?x$T>, %index: index, %new: $T) -> $T {
  %c0 = arith.constant 0 : index
  %n = memref.dim %x, %c0 : memref<?x$T>
  %is_negative = arith.cmpi slt, %index, %c0 : index
  %from_end = arith.addi %index, %n : index
  %i = arith.select %is_negative, %from_end, %index : index
  %inside = arith.cmpi ult, %i, %n : index
  %result = scf.if %inside -> $T {
    %old = memref.load %x[%i] : memref<?x$T>
    memref.store %new, %x[%i] : memref<?x$T>
    scf.yield %old : $T
  } else {
    scf.yield %new : $T
  }
  return %result : $T
}
// -----
// with T=f16 | T=i32
!strided = memref<?x$T, strided<[?], offset: ?>>
func.func @reverse_strided(%x: !strided) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %n = memref.dim %x, %c0 : !strided
  %half = arith.divui %n, %c2 : index
  %last = arith.subi %n, %c1 : index
  scf.for %i = %c0 to %half step %c1 {
    %j = arith.subi %last, %i : index
    %front = memref.load %x[%i] : !strided
    %back = memref.load %x[%j] : !strided
    memref.store %back, %x[%i] : !strided
    memref.store %front, %x[%j] : !strided
  }
  return
}
// -----
// with T=f32 | T=f64
// sizes m n m
!matrix = memref<?x?x$T, strided<[?, 1], offset: ?>>
func.func @strided_row_sums(%x: !matrix, %sums: memref<?x$T>) {
  %zero = arith.constant 0.0 : $T
  linalg.fill ins(%zero : $T) outs(%sums : memref<?x$T>)
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%x : !matrix) outs(%sums : memref<?x$T>) {
  ^bb0(%value: $T, %sum: $T):
    %size = math.absf %value : $T
    %next = arith.addf %sum, %size : $T
    linalg.yield %next : $T
  }
  return
}
// -----
// The stride and the offset are used as numbers, as they are once views have been lowered.
// with T=f32 | T=i16
!strided = memref<4x$T, strided<[?], offset: ?>>
!pair = memref<2x$T, strided<[?], offset: ?>>
func.func @every_other(%x: !strided, %y: memref<2x$T>) {
  %c2 = arith.constant 2 : index
  %base, %offset, %size, %stride = memref.extract_strided_metadata %x
      : !strided -> memref<$T>, index, index, index
  %start = arith.addi %offset, %stride : index
  %step = arith.muli %stride, %c2 : index
  %odd = memref.reinterpret_cast %base to offset: [%start], sizes: [2], strides: [%step]
      : memref<$T> to !pair
  memref.copy %odd, %y : !pair to memref<2x$T>
  return
}
// -----
// with T=f32 | T=i8
!window = memref<4x4x$T, strided<[12, 1], offset: ?>>
func.func @move_window(%x: memref<12x12x$T>, %row: index, %blank: $T) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %raised = arith.maxsi %row, %c0 : index
  %top = arith.minsi %raised, %c8 : index
  %source = memref.subview %x[%top, 2] [4, 4] [1, 1] : memref<12x12x$T> to !window
  %target = memref.subview %x[%c0, 4] [4, 4] [1, 1] : memref<12x12x$T> to !window
  %saved = memref.alloc() : memref<4x4x$T>
  memref.copy %source, %saved : !window to memref<4x4x$T>
  linalg.fill ins(%blank : $T) outs(%source : !window)
  memref.copy %saved, %target : memref<4x4x$T> to !window
  memref.dealloc %saved : memref<4x4x$T>
  return
}
// -----
// with T=f32 | T=f64
// sizes m k k n m n
func.func @buffer_matmul(%a: memref<?x?x$T>, %b: memref<?x?x$T>, %c: memref<?x?x$T>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : $T
  %m = memref.dim %a, %c0 : memref<?x?x$T>
  %n = memref.dim %b, %c1 : memref<?x?x$T>
  %product = memref.alloc(%m, %n) : memref<?x?x$T>
  linalg.fill ins(%zero : $T) outs(%product : memref<?x?x$T>)
  linalg.matmul ins(%a, %b : memref<?x?x$T>, memref<?x?x$T>) outs(%product : memref<?x?x$T>)
  memref.copy %product, %c : memref<?x?x$T> to memref<?x?x$T>
  memref.dealloc %product : memref<?x?x$T>
  return
}
// -----
// with T=i16 | T=i32
func.func @two_stages(%x: memref<24x$T>, %y: memref<24x$T>) {
  %four = arith.constant 4 : $T
  %floor = arith.constant -300 : $T
  %scaled = memref.alloc() : memref<24x$T>
  affine.for %i = 0 to 24 {
    %value = affine.load %x[%i] : memref<24x$T>
    %product = arith.muli %value, %four : $T
    affine.store %product, %scaled[%i] : memref<24x$T>
  }
  affine.for %i = 0 to 24 {
    %value = affine.load %scaled[%i] : memref<24x$T>
    %raised = arith.maxsi %value, %floor : $T
    affine.store %raised, %y[%i] : memref<24x$T>
  }
  memref.dealloc %scaled : memref<24x$T>
  return
}
// -----
// with T=f32 | T=i32
func.func @rotate_if_long(%x: memref<?x$T>) -> memref<?x$T> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %long = arith.constant 70 : index
  %n = memref.dim %x, %c0 : memref<?x$T>
  %old = memref.alloc(%n) : memref<?x$T>
  memref.copy %x, %old : memref<?x$T> to memref<?x$T>
  %is_long = arith.cmpi sgt, %n, %long : index
  scf.if %is_long {
    %scratch = memref.alloc(%n) : memref<?x$T>
    scf.for %i = %c0 to %n step %c1 {
      %next = arith.addi %i, %c1 : index
      %j = arith.remui %next, %n : index
      %value = memref.load %old[%j] : memref<?x$T>
      memref.store %value, %scratch[%i] : memref<?x$T>
    }
    memref.copy %scratch, %x : memref<?x$T> to memref<?x$T>
    memref.dealloc %scratch : memref<?x$T>
  }
  return %old : memref<?x$T>
}
// -----
// with T=i32 | T=i64
memref.global @calls : memref<$T> = dense<0>
memref.global @peak : memref<$T> = dense<500>
func.func @record_peak(%x: $T) -> $T {
  %one = arith.constant 1 : $T
  %calls = memref.get_global @calls : memref<$T>
  %peak = memref.get_global @peak : memref<$T>
  %count = memref.load %calls[] : memref<$T>
  %next = arith.addi %count, %one : $T
  memref.store %next, %calls[] : memref<$T>
  %old = memref.load %peak[] : memref<$T>
  %is_record = arith.cmpi sgt, %x, %old : $T
  scf.if %is_record {
    memref.store %x, %peak[] : memref<$T>
  }
  return %old : $T
}
// -----
// with T=f32 | T=f16
memref.global "private" @history : memref<2x$T> = dense<[0.5, -2.0]>
memref.global "private" constant @taps : memref<2x$T> = dense<[0.75, 0.25]>
func.func @delay_line(%x: $T) -> $T {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %history = memref.get_global @history : memref<2x$T>
  %taps = memref.get_global @taps : memref<2x$T>
  %recent = memref.load %history[%c0] : memref<2x$T>
  %oldest = memref.load %history[%c1] : memref<2x$T>
  memref.store %recent, %history[%c1] : memref<2x$T>
  memref.store %x, %history[%c0] : memref<2x$T>
  %tap = memref.load %taps[%c1] : memref<2x$T>
  %echo = arith.mulf %oldest, %tap : $T
  %result = arith.addf %x, %echo : $T
  return %result : $T
}
// -----
// with T=i8 | T=i32
memref.global @errors : memref<4xi32> = dense<0>
func.func @log_outliers(%x: memref<?x$T>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %one = arith.constant 1 : i32
  %limit = arith.constant 120 : $T
  %errors = memref.get_global @errors : memref<4xi32>
  %n = memref.dim %x, %c0 : memref<?x$T>
  scf.for %i = %c0 to %n step %c1 {
    %value = memref.load %x[%i] : memref<?x$T>
    %is_outlier = arith.cmpi sge, %value, %limit : $T
    scf.if %is_outlier {
      %lane = arith.remui %i, %c4 : index
      %count = memref.load %errors[%lane] : memref<4xi32>
      %next = arith.addi %count, %one : i32
      memref.store %next, %errors[%lane] : memref<4xi32>
      memref.store %limit, %x[%i] : memref<?x$T>
    }
  }
  return
}
