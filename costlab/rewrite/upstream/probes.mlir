// An op of each common kind, to see which patterns a build tries on it. Each op is probed alone, so
// it uses only arguments. None should be rewritten, as that would hide the patterns that come later.

func.func @arith(%i: i32, %j: i32, %w: i64, %f: f32, %g: f32, %d: f64, %b: i1, %n: index, %m: index,
                 %z: complex<f32>) {
  arith.addi %i, %j : i32
  arith.subi %i, %j : i32
  arith.muli %i, %j : i32
  arith.divsi %i, %j : i32
  arith.divui %i, %j : i32
  arith.ceildivsi %i, %j : i32
  arith.floordivsi %i, %j : i32
  arith.remsi %i, %j : i32
  arith.remui %i, %j : i32
  arith.andi %i, %j : i32
  arith.ori %i, %j : i32
  arith.xori %i, %j : i32
  arith.shli %i, %j : i32
  arith.shrsi %i, %j : i32
  arith.shrui %i, %j : i32
  arith.maxsi %i, %j : i32
  arith.minsi %i, %j : i32
  arith.addui_extended %i, %j : i32, i1
  arith.mulsi_extended %i, %j : i32
  arith.mului_extended %i, %j : i32
  arith.cmpi slt, %i, %j : i32
  arith.select %b, %i, %j : i32
  arith.addf %f, %g : f32
  arith.subf %f, %g : f32
  arith.mulf %f, %g : f32
  arith.divf %f, %g : f32
  arith.maximumf %f, %g : f32
  arith.minimumf %f, %g : f32
  arith.negf %f : f32
  arith.cmpf olt, %f, %g : f32
  arith.extsi %i : i32 to i64
  arith.extui %i : i32 to i64
  arith.trunci %w : i64 to i32
  arith.extf %f : f32 to f64
  arith.truncf %d : f64 to f32
  arith.sitofp %i : i32 to f32
  arith.uitofp %i : i32 to f32
  arith.fptosi %f : f32 to i32
  arith.bitcast %i : i32 to f32
  arith.index_cast %i : i32 to index
  arith.index_castui %i : i32 to index
  math.powf %f, %g : f32
  math.exp %f : f32
  complex.re %z : complex<f32>
  complex.im %z : complex<f32>
  complex.bitcast %z : complex<f32> to i64
  index.add %n, %m
  index.mul %n, %m
  index.cmp slt(%n, %m)
  return
}

func.func @control(%b: i1, %n: index, %m: index, %s: index, %f: f32, %x: memref<?xf32>,
                   %t: tensor<?xf32>, %p: tensor<1xf32>, %v: vector<4xf32>) {
  affine.apply affine_map<()[a, b] -> (a + b)>()[%n, %m]
  affine.min affine_map<()[a, b] -> (a, b)>()[%n, %m]
  affine.max affine_map<()[a, b] -> (a, b)>()[%n, %m]
  affine.delinearize_index %n into (4, 8) : index, index
  affine.linearize_index [%n, %m] by (4, 8) : index
  affine.load %x[symbol(%n)] : memref<?xf32>
  affine.store %f, %x[symbol(%n)] : memref<?xf32>
  affine.vector_load %x[symbol(%n)] : memref<?xf32>, vector<4xf32>
  affine.vector_store %v, %x[symbol(%n)] : memref<?xf32>, vector<4xf32>
  affine.for %i = 0 to %n { "probe.use"(%i) : (index) -> () }
  affine.parallel (%i) = (0) to (symbol(%n)) { "probe.use"(%i) : (index) -> () }
  affine.if affine_set<()[a] : (a >= 0)>()[%n] { "probe.use"() : () -> () }
  cf.assert %b, "probe"
  scf.for %i = %n to %m step %s { "probe.use"(%i) : (index) -> () }
  scf.parallel (%i) = (%n) to (%m) step (%s) { "probe.use"(%i) : (index) -> () }
  scf.forall (%i) in (%n) shared_outs(%o = %t) -> tensor<?xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %p into %o[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }
  }
  scf.if %b { "probe.use"() : () -> () }
  scf.index_switch %n case 1 { "probe.use"() : () -> () scf.yield } default { scf.yield }
  scf.while : () -> () {
    %more = "probe.make"() : () -> i1
    scf.condition(%more)
  } do {
    scf.yield
  }
  scf.execute_region no_inline {
    cf.cond_br %b, ^one, ^two
  ^one:
    "probe.use"() : () -> ()
    cf.br ^two
  ^two:
    scf.yield
  }
  return
}

!t = tensor<4x4xf32>
#same = affine_map<(i, j) -> (i, j)>

func.func @tensors(%a: !t, %b: !t, %c: !t, %v: tensor<4xf32>, %d: tensor<?xf32>, %f: f32, %n: index,
                   %tiles: tensor<2x2x2x2xf32>, %shape: tensor<1xindex>) {
  tensor.empty(%n) : tensor<?xf32>
  tensor.cast %d : tensor<?xf32> to tensor<4xf32>
  tensor.bitcast %v : tensor<4xf32> to tensor<4xi32>
  tensor.dim %d, %n : tensor<?xf32>
  tensor.extract %v[%n] : tensor<4xf32>
  tensor.insert %f into %v[%n] : tensor<4xf32>
  tensor.extract_slice %d[%n] [4] [1] : tensor<?xf32> to tensor<4xf32>
  tensor.insert_slice %v into %d[%n] [4] [1] : tensor<4xf32> into tensor<?xf32>
  tensor.collapse_shape %a [[0, 1]] : !t into tensor<16xf32>
  tensor.expand_shape %v [[0, 1]] output_shape [2, 2] : tensor<4xf32> into tensor<2x2xf32>
  tensor.reshape %a(%shape) : (!t, tensor<1xindex>) -> tensor<?xf32>
  tensor.concat dim(0) %a, %b : (!t, !t) -> tensor<8x4xf32>
  tensor.from_elements %f : tensor<1xf32>
  tensor.splat %f : tensor<4xf32>
  tensor.generate %n { ^bb0(%i: index): tensor.yield %f : f32 } : tensor<?xf32>
  tensor.pad %v low[1] high[1] { ^bb0(%i: index): tensor.yield %f : f32 } : tensor<4xf32> to tensor<6xf32>
  linalg.fill ins(%f : f32) outs(%a : !t) -> !t
  linalg.copy ins(%a : !t) outs(%b : !t) -> !t
  linalg.matmul ins(%a, %b : !t, !t) outs(%c : !t) -> !t
  linalg.transpose ins(%a : !t) outs(%b : !t) permutation = [1, 0]
  linalg.broadcast ins(%v : tensor<4xf32>) outs(%a : !t) dimensions = [0]
  linalg.map { math.exp } ins(%a : !t) outs(%b : !t)
  linalg.reduce { arith.addf } ins(%a : !t) outs(%v : tensor<4xf32>) dimensions = [0]
  linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%a : !t) outs(%b : !t) {
  ^bb0(%x: f32, %y: f32):
    %e = math.exp %x : f32
    linalg.yield %e : f32
  } -> !t
  linalg.pack %a inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %tiles : !t -> tensor<2x2x2x2xf32>
  linalg.unpack %tiles inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %a : tensor<2x2x2x2xf32> -> !t
  bufferization.alloc_tensor(%n) : tensor<?xf32>
  bufferization.to_buffer %a : !t to memref<4x4xf32>
  bufferization.materialize_in_destination %a in %b : (!t, !t) -> !t
  return
}

!m = memref<4x4xf32>

func.func @buffers(%a: !m, %b: !m, %d: memref<?xf32>, %bytes: memref<?xi8>, %f: f32, %n: index, %c: i1) {
  memref.alloc(%n) : memref<?xf32>
  memref.alloca(%n) : memref<?xf32>
  memref.realloc %d(%n) : memref<?xf32> to memref<?xf32>
  memref.dealloc %d : memref<?xf32>
  memref.cast %d : memref<?xf32> to memref<4xf32>
  memref.copy %a, %b : !m to !m
  memref.dim %d, %n : memref<?xf32>
  memref.load %d[%n] : memref<?xf32>
  memref.store %f, %d[%n] : memref<?xf32>
  memref.subview %d[%n] [4] [1] : memref<?xf32> to memref<4xf32, strided<[1], offset: ?>>
  memref.view %bytes[%n][] : memref<?xi8> to !m
  memref.collapse_shape %a [[0, 1]] : !m into memref<16xf32>
  memref.expand_shape %a [[0, 1], [2]] output_shape [2, 2, 4] : !m into memref<2x2x4xf32>
  memref.reinterpret_cast %d to offset: [0], sizes: [4, 4], strides: [4, 1] : memref<?xf32> to !m
  memref.alloca_scope {
    %s = memref.alloca() : !m
    "probe.use"(%s) : (!m) -> ()
  }
  bufferization.clone %a : !m to !m
  bufferization.dealloc (%a : !m) if (%c) retain (%b : !m)
  bufferization.to_tensor %a : !m to tensor<4x4xf32>
  return
}

!v = vector<4xf32>
!w = vector<4x4xf32>
!mask = vector<4xi1>

func.func @vectors(%u: !v, %v: !v, %w: !w, %k: !mask, %at: vector<4xindex>, %m: memref<?xf32>,
                   %f: f32, %g: f32, %n: index) {
  vector.broadcast %v : !v to !w
  vector.extract %w[1] : !v from !w
  vector.insert %v, %w[1] : !v into !w
  "vector.extract_strided_slice"(%v) {offsets = [1], sizes = [2], strides = [1]} : (!v) -> vector<2xf32>
  "vector.insert_strided_slice"(%v, %w) {offsets = [1, 0], strides = [1]} : (!v, !w) -> !w
  vector.from_elements %f, %g : vector<2xf32>
  vector.to_elements %v : !v
  vector.shape_cast %w : !w to vector<16xf32>
  vector.shuffle %u, %v [0, 5, 3] : !v, !v
  vector.interleave %u, %v : !v -> vector<8xf32>
  vector.transpose %w, [1, 0] : !w to !w
  vector.bitcast %v : !v to vector<4xi32>
  vector.step : vector<4xindex>
  vector.create_mask %n : !mask
  vector.fma %u, %v, %v : !v
  vector.outerproduct %u, %v : !v, !v
  vector.reduction <add>, %v : !v into f32
  vector.multi_reduction <add>, %w, %v [0] : !w to !v
  vector.contract {
    indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
    iterator_types = ["reduction"]
  } %u, %v, %f : !v, !v into f32
  vector.mask %k { vector.reduction <add>, %v : !v into f32 } : !mask -> f32
  vector.transfer_read %m[%n], %f : memref<?xf32>, !v
  vector.transfer_write %v, %m[%n] : !v, memref<?xf32>
  vector.load %m[%n] : memref<?xf32>, !v
  vector.store %v, %m[%n] : memref<?xf32>, !v
  vector.maskedload %m[%n], %k, %v : memref<?xf32>, !mask, !v into !v
  vector.maskedstore %m[%n], %k, %v : memref<?xf32>, !mask, !v
  vector.expandload %m[%n], %k, %v : memref<?xf32>, !mask, !v into !v
  vector.compressstore %m[%n], %k, %v : memref<?xf32>, !mask, !v
  vector.gather %m[%n][%at], %k, %v : memref<?xf32>, vector<4xindex>, !mask, !v into !v
  vector.scatter %m[%n][%at], %k, %v : memref<?xf32>, vector<4xindex>, !mask, !v
  return
}

!image = tensor<1x4x4x1xf32>
!one = tensor<1xf32>

func.func @tosa(%a: !t, %b: !t, %c: tensor<4x4xi1>, %x: !image, %k: tensor<1x1x1x1xf32>, %z: !one) {
  "tosa.add"(%a, %b) : (!t, !t) -> !t
  "tosa.cast"(%a) : (!t) -> tensor<4x4xf16>
  "tosa.clamp"(%a) {min_val = 0.0 : f32, max_val = 6.0 : f32} : (!t) -> !t
  "tosa.concat"(%a, %b) {axis = 0 : i32} : (!t, !t) -> tensor<8x4xf32>
  "tosa.select"(%c, %a, %b) : (tensor<4x4xi1>, !t, !t) -> !t
  "tosa.transpose"(%a) {perms = array<i32: 1, 0>} : (!t) -> !t
  "tosa.conv2d"(%x, %k, %z, %z, %z) {
    acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>
  } : (!image, tensor<1x1x1x1xf32>, !one, !one, !one) -> !image
  "tosa.depthwise_conv2d"(%x, %k, %z, %z, %z) {
    acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>
  } : (!image, tensor<1x1x1x1xf32>, !one, !one, !one) -> !image
  "tosa.max_pool2d"(%x) {
    kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>
  } : (!image) -> tensor<1x2x2x1xf32>
  scf.execute_region {
    %s = tosa.const_shape {values = dense<2> : tensor<2xindex>} : () -> !tosa.shape<2>
    %r = tosa.slice %a, %s, %s : (!t, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x2xf32>
    %q = tosa.tile %r, %s : (tensor<2x2xf32>, !tosa.shape<2>) -> !t
    "probe.use"(%q) : (!t) -> ()
    scf.yield
  }
  return
}
