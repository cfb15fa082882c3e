// Ops that the benchmarks lack, for the facts that conditions test.
func.func @scalars(%x: f32, %n: i32, %wide: i128) -> (f32, i32, i1, i128, vector<4xf16>) {
  %half = arith.constant 0.5 : f32
  %minus_zero = arith.constant -0.0 : f32
  %eight = arith.constant 8 : i32
  %least = arith.constant -2147483648 : i32
  %true = arith.constant true
  %huge = arith.constant 4 : i128
  %splat = arith.constant dense<2.0> : vector<4xf16>
  %a = arith.mulf %x, %half fastmath<nnan,nsz> : f32
  %b = arith.addf %a, %minus_zero fastmath<fast> : f32
  %c = arith.muli %n, %eight overflow<nsw> : i32
  %d = arith.addi %c, %least overflow<nuw> : i32
  %e = arith.cmpi slt, %d, %d : i32
  %f = arith.xori %e, %true : i1
  %g = arith.addi %wide, %huge : i128
  %without_flags = arith.extf %x : f32 to f64
  %h = arith.negf %splat : vector<4xf16>
  return %b, %d, %f, %g, %h : f32, i32, i1, i128, vector<4xf16>
}

func.func @tensors(%x: tensor<4x6xf32>, %fixed: tensor<?x6xf32> {bufferization.writable = false},
                   %v: f32, %i: index) -> (tensor<6x4xf32>, tensor<2x3xf32>, tensor<?x6xf32>) {
  %blank = tensor.empty() : tensor<6x4xf32>
  %turned = linalg.transpose ins(%x : tensor<4x6xf32>) outs(%blank : tensor<6x4xf32>) permutation = [1, 0]
  %part = tensor.extract_slice %x[%i, 0] [2, 3] [1, 2] : tensor<4x6xf32> to tensor<2x3xf32>
  %filled = linalg.fill ins(%v : f32) outs(%part : tensor<2x3xf32>) -> tensor<2x3xf32>
  %exp = linalg.exp ins(%turned : tensor<6x4xf32>) outs(%turned : tensor<6x4xf32>) -> tensor<6x4xf32>
  %one = arith.constant 1 : index
  %looped = scf.for %k = %one to %i step %one iter_args(%so_far = %fixed) -> tensor<?x6xf32> {
    %next = tensor.insert_slice %filled into %so_far[0, 0] [2, 3] [1, 1] : tensor<2x3xf32> into tensor<?x6xf32>
    scf.yield %next : tensor<?x6xf32>
  }
  return %exp, %filled, %looped : tensor<6x4xf32>, tensor<2x3xf32>, tensor<?x6xf32>
}

func.func @loops(%x: tensor<8xf32>, %go: i1, %v: f32) -> (tensor<8xf32>, tensor<8xf32>) {
  %zero = arith.constant 0 : index
  %a = scf.while (%t = %x) : (tensor<8xf32>) -> tensor<8xf32> {
    scf.condition(%go) %t : tensor<8xf32>
  } do {
  ^bb0(%t: tensor<8xf32>):
    %u = tensor.insert %v into %t[%zero] : tensor<8xf32>
    scf.yield %u : tensor<8xf32>
  }
  %b = scf.forall (%k) in (2) shared_outs(%out = %a) -> tensor<8xf32> {
    %s = tensor.extract_slice %x[%k] [1] [1] : tensor<8xf32> to tensor<1xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %out[%k] [1] [1] : tensor<1xf32> into tensor<8xf32>
    }
  }
  %c = bufferization.materialize_in_destination %b in %x : (tensor<8xf32>, tensor<8xf32>) -> tensor<8xf32>
  return %b, %c : tensor<8xf32>, tensor<8xf32>
}

func.func @buffers(%m: memref<8x8xf32>, %v: f32, %i: index) -> f32 {
  %own = memref.alloc() : memref<8x8xf32>
  %view = memref.subview %m[1, 0] [4, 4] [1, 1] : memref<8x8xf32> to memref<4x4xf32, strided<[8, 1], offset: 8>>
  %turned = memref.transpose %own (a, b) -> (b, a) : memref<8x8xf32> to memref<8x8xf32, strided<[1, 8]>>
  memref.copy %m, %own : memref<8x8xf32> to memref<8x8xf32>
  %x = memref.load %m[%i, %i] : memref<8x8xf32>
  memref.store %v, %view[%i, %i] : memref<4x4xf32, strided<[8, 1], offset: 8>>
  linalg.fill ins(%x : f32) outs(%turned : memref<8x8xf32, strided<[1, 8]>>)
  %y = memref.load %own[%i, %i] : memref<8x8xf32>
  memref.dealloc %own : memref<8x8xf32>
  return %y : f32
}

func.func @iota(%out: tensor<4xindex>) -> tensor<4xindex> {
  %all = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      outs(%out : tensor<4xindex>) {
  ^bb0(%old: index):
    %i = linalg.index 0 : index
    linalg.yield %i : index
  } -> tensor<4xindex>
  return %all : tensor<4xindex>
}
