// A mixture of experts (MiniMind2-MoE) reading 16 tokens, each routed to two of four; 145.0M parameters.
// Exported from tools/zoo/models/mixture_of_experts.py.
// costlab: input 16xi32=0..6399
module @jit_prefill attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @mixture_of_experts(%arg0: tensor<16xi32>, %arg1: tensor<640xf32>, %arg2: tensor<640xf32>, %arg3: tensor<640x640xf32>, %arg4: tensor<640x960xf32>, %arg5: tensor<4x1728x640xf32>, %arg6: tensor<4x640x3456xf32>, %arg7: tensor<640x4xf32>, %arg8: tensor<1728x640xf32>, %arg9: tensor<640x3456xf32>, %arg10: tensor<640xf32>, %arg11: tensor<640xf32>, %arg12: tensor<640x640xf32>, %arg13: tensor<640x960xf32>, %arg14: tensor<4x1728x640xf32>, %arg15: tensor<4x640x3456xf32>, %arg16: tensor<640x4xf32>, %arg17: tensor<1728x640xf32>, %arg18: tensor<640x3456xf32>, %arg19: tensor<640xf32>, %arg20: tensor<640xf32>, %arg21: tensor<640x640xf32>, %arg22: tensor<640x960xf32>, %arg23: tensor<4x1728x640xf32>, %arg24: tensor<4x640x3456xf32>, %arg25: tensor<640x4xf32>, %arg26: tensor<1728x640xf32>, %arg27: tensor<640x3456xf32>, %arg28: tensor<640xf32>, %arg29: tensor<640xf32>, %arg30: tensor<640x640xf32>, %arg31: tensor<640x960xf32>, %arg32: tensor<4x1728x640xf32>, %arg33: tensor<4x640x3456xf32>, %arg34: tensor<640x4xf32>, %arg35: tensor<1728x640xf32>, %arg36: tensor<640x3456xf32>, %arg37: tensor<640xf32>, %arg38: tensor<640xf32>, %arg39: tensor<640x640xf32>, %arg40: tensor<640x960xf32>, %arg41: tensor<4x1728x640xf32>, %arg42: tensor<4x640x3456xf32>, %arg43: tensor<640x4xf32>, %arg44: tensor<1728x640xf32>, %arg45: tensor<640x3456xf32>, %arg46: tensor<640xf32>, %arg47: tensor<640xf32>, %arg48: tensor<640x640xf32>, %arg49: tensor<640x960xf32>, %arg50: tensor<4x1728x640xf32>, %arg51: tensor<4x640x3456xf32>, %arg52: tensor<640x4xf32>, %arg53: tensor<1728x640xf32>, %arg54: tensor<640x3456xf32>, %arg55: tensor<640xf32>, %arg56: tensor<640xf32>, %arg57: tensor<640x640xf32>, %arg58: tensor<640x960xf32>, %arg59: tensor<4x1728x640xf32>, %arg60: tensor<4x640x3456xf32>, %arg61: tensor<640x4xf32>, %arg62: tensor<1728x640xf32>, %arg63: tensor<640x3456xf32>, %arg64: tensor<640xf32>, %arg65: tensor<640xf32>, %arg66: tensor<640x640xf32>, %arg67: tensor<640x960xf32>, %arg68: tensor<4x1728x640xf32>, %arg69: tensor<4x640x3456xf32>, %arg70: tensor<640x4xf32>, %arg71: tensor<1728x640xf32>, %arg72: tensor<640x3456xf32>, %arg73: tensor<640xf32>, %arg74: tensor<6400x640xf32>) -> (tensor<1x6400xf32> {jax.result_info = "result"}) {
    %0 = stablehlo.iota dim = 0 : tensor<40xi32>
    %c = stablehlo.constant dense<2> : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<40xi32>
    %2 = stablehlo.multiply %1, %0 : tensor<40xi32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %3 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<40xi32>
    %4 = stablehlo.add %3, %2 : tensor<40xi32>
    %5 = stablehlo.convert %4 : (tensor<40xi32>) -> tensor<40xf32>
    %cst = stablehlo.constant dense<-8.000000e+01> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<40xf32>
    %7 = stablehlo.divide %5, %6 : tensor<40xf32>
    %cst_1 = stablehlo.constant dense<1.000000e+06> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<40xf32>
    %9 = stablehlo.power %8, %7 : tensor<40xf32>
    %10 = stablehlo.iota dim = 0 : tensor<16xi32>
    %11 = stablehlo.broadcast_in_dim %10, dims = [0] : (tensor<16xi32>) -> tensor<16x1x1xi32>
    %12 = stablehlo.convert %11 : (tensor<16x1x1xi32>) -> tensor<16x1x1xf32>
    %13 = stablehlo.broadcast_in_dim %9, dims = [2] : (tensor<40xf32>) -> tensor<1x1x40xf32>
    %14 = stablehlo.broadcast_in_dim %12, dims = [0, 1, 2] : (tensor<16x1x1xf32>) -> tensor<16x1x40xf32>
    %15 = stablehlo.broadcast_in_dim %13, dims = [0, 1, 2] : (tensor<1x1x40xf32>) -> tensor<16x1x40xf32>
    %16 = stablehlo.multiply %14, %15 : tensor<16x1x40xf32>
    %17 = stablehlo.cosine %16 : tensor<16x1x40xf32>
    %18 = stablehlo.sine %16 : tensor<16x1x40xf32>
    %19 = stablehlo.iota dim = 0 : tensor<16x16xi32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %20 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<16x16xi32>
    %21 = stablehlo.add %19, %20 : tensor<16x16xi32>
    %22 = stablehlo.iota dim = 1 : tensor<16x16xi32>
    %23 = stablehlo.compare GE, %21, %22, SIGNED : (tensor<16x16xi32>, tensor<16x16xi32>) -> tensor<16x16xi1>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %24 = stablehlo.broadcast_in_dim %c_3, dims = [] : (tensor<i32>) -> tensor<16xi32>
    %25 = stablehlo.compare LT, %arg0, %24, SIGNED : (tensor<16xi32>, tensor<16xi32>) -> tensor<16xi1>
    %c_4 = stablehlo.constant dense<6400> : tensor<i32>
    %26 = stablehlo.broadcast_in_dim %c_4, dims = [] : (tensor<i32>) -> tensor<16xi32>
    %27 = stablehlo.add %arg0, %26 : tensor<16xi32>
    %28 = stablehlo.select %25, %27, %arg0 : tensor<16xi1>, tensor<16xi32>
    %29 = stablehlo.broadcast_in_dim %28, dims = [0] : (tensor<16xi32>) -> tensor<16x1xi32>
    %30 = "stablehlo.gather"(%arg74, %29) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 640>}> : (tensor<6400x640xf32>, tensor<16x1xi32>) -> tensor<16x640xf32>
    %31 = chlo.square %30 : tensor<16x640xf32> -> tensor<16x640xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %32 = stablehlo.reduce(%31 init: %cst_5) applies stablehlo.add across dimensions = [1] : (tensor<16x640xf32>, tensor<f32>) -> tensor<16xf32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %cst_6 = stablehlo.constant dense<6.400000e+02> : tensor<f32>
    %34 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %35 = stablehlo.divide %33, %34 : tensor<16x1xf32>
    %cst_7 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %36 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %37 = stablehlo.add %35, %36 : tensor<16x1xf32>
    %38 = stablehlo.rsqrt %37 : tensor<16x1xf32>
    %39 = stablehlo.broadcast_in_dim %38, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x640xf32>
    %40 = stablehlo.multiply %30, %39 : tensor<16x640xf32>
    %41 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<640xf32>) -> tensor<1x640xf32>
    %42 = stablehlo.broadcast_in_dim %41, dims = [0, 1] : (tensor<1x640xf32>) -> tensor<16x640xf32>
    %43 = stablehlo.multiply %40, %42 : tensor<16x640xf32>
    %44 = stablehlo.dot_general %43, %arg4, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x960xf32>) -> tensor<16x960xf32>
    %45 = stablehlo.reshape %44 : (tensor<16x960xf32>) -> tensor<16x12x80xf32>
    %46 = stablehlo.slice %45 [0:16, 0:10, 0:80] : (tensor<16x12x80xf32>) -> tensor<16x10x80xf32>
    %47 = stablehlo.slice %45 [0:16, 10:12, 0:80] : (tensor<16x12x80xf32>) -> tensor<16x2x80xf32>
    %48 = stablehlo.slice %46 [0:16, 0:10, 0:40] : (tensor<16x10x80xf32>) -> tensor<16x10x40xf32>
    %49 = stablehlo.slice %46 [0:16, 0:10, 40:80] : (tensor<16x10x80xf32>) -> tensor<16x10x40xf32>
    %50 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %51 = stablehlo.multiply %48, %50 : tensor<16x10x40xf32>
    %52 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %53 = stablehlo.multiply %49, %52 : tensor<16x10x40xf32>
    %54 = stablehlo.subtract %51, %53 : tensor<16x10x40xf32>
    %55 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %56 = stablehlo.multiply %49, %55 : tensor<16x10x40xf32>
    %57 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %58 = stablehlo.multiply %48, %57 : tensor<16x10x40xf32>
    %59 = stablehlo.add %56, %58 : tensor<16x10x40xf32>
    %60 = stablehlo.concatenate %54, %59, dim = 2 : (tensor<16x10x40xf32>, tensor<16x10x40xf32>) -> tensor<16x10x80xf32>
    %61 = stablehlo.slice %60 [0:16, 0:8, 0:80] : (tensor<16x10x80xf32>) -> tensor<16x8x80xf32>
    %62 = stablehlo.reshape %61 : (tensor<16x8x80xf32>) -> tensor<16x2x4x80xf32>
    %63 = stablehlo.slice %60 [0:16, 8:10, 0:80] : (tensor<16x10x80xf32>) -> tensor<16x2x80xf32>
    %64 = stablehlo.dot_general %63, %62, batching_dims = [1] x [1], contracting_dims = [2] x [3], precision = [DEFAULT, DEFAULT] : (tensor<16x2x80xf32>, tensor<16x2x4x80xf32>) -> tensor<2x16x16x4xf32>
    %65 = stablehlo.transpose %64, dims = [0, 3, 2, 1] : (tensor<2x16x16x4xf32>) -> tensor<2x4x16x16xf32>
    %cst_8 = stablehlo.constant dense<0.111803398> : tensor<f32>
    %66 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<2x4x16x16xf32>
    %67 = stablehlo.multiply %65, %66 : tensor<2x4x16x16xf32>
    %cst_9 = stablehlo.constant dense<-1.000000e+09> : tensor<f32>
    %68 = call @_where(%23, %67, %cst_9) : (tensor<16x16xi1>, tensor<2x4x16x16xf32>, tensor<f32>) -> tensor<2x4x16x16xf32>
    %cst_10 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %69 = stablehlo.reduce(%68 init: %cst_10) applies stablehlo.maximum across dimensions = [3] : (tensor<2x4x16x16xf32>, tensor<f32>) -> tensor<2x4x16xf32>
    %cst_11 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %70 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<2x4x16xf32>
    %71 = stablehlo.maximum %70, %69 : tensor<2x4x16xf32>
    %72 = stablehlo.broadcast_in_dim %71, dims = [0, 1, 2] : (tensor<2x4x16xf32>) -> tensor<2x4x16x1xf32>
    %73 = stablehlo.broadcast_in_dim %72, dims = [0, 1, 2, 3] : (tensor<2x4x16x1xf32>) -> tensor<2x4x16x16xf32>
    %74 = stablehlo.subtract %68, %73 : tensor<2x4x16x16xf32>
    %75 = stablehlo.exponential %74 : tensor<2x4x16x16xf32>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %76 = stablehlo.reduce(%75 init: %cst_12) applies stablehlo.add across dimensions = [3] : (tensor<2x4x16x16xf32>, tensor<f32>) -> tensor<2x4x16xf32>
    %77 = stablehlo.broadcast_in_dim %76, dims = [0, 1, 2] : (tensor<2x4x16xf32>) -> tensor<2x4x16x1xf32>
    %78 = stablehlo.broadcast_in_dim %77, dims = [0, 1, 2, 3] : (tensor<2x4x16x1xf32>) -> tensor<2x4x16x16xf32>
    %79 = stablehlo.divide %75, %78 : tensor<2x4x16x16xf32>
    %80 = stablehlo.dot_general %47, %79, batching_dims = [1] x [0], contracting_dims = [0] x [3], precision = [DEFAULT, DEFAULT] : (tensor<16x2x80xf32>, tensor<2x4x16x16xf32>) -> tensor<2x80x4x16xf32>
    %81 = stablehlo.transpose %80, dims = [3, 0, 2, 1] : (tensor<2x80x4x16xf32>) -> tensor<16x2x4x80xf32>
    %82 = stablehlo.reshape %81 : (tensor<16x2x4x80xf32>) -> tensor<16x640xf32>
    %83 = stablehlo.dot_general %82, %arg3, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x640xf32>) -> tensor<16x640xf32>
    %84 = stablehlo.add %30, %83 : tensor<16x640xf32>
    %85 = chlo.square %84 : tensor<16x640xf32> -> tensor<16x640xf32>
    %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %86 = stablehlo.reduce(%85 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<16x640xf32>, tensor<f32>) -> tensor<16xf32>
    %87 = stablehlo.broadcast_in_dim %86, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %cst_14 = stablehlo.constant dense<6.400000e+02> : tensor<f32>
    %88 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %89 = stablehlo.divide %87, %88 : tensor<16x1xf32>
    %cst_15 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %90 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %91 = stablehlo.add %89, %90 : tensor<16x1xf32>
    %92 = stablehlo.rsqrt %91 : tensor<16x1xf32>
    %93 = stablehlo.broadcast_in_dim %92, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x640xf32>
    %94 = stablehlo.multiply %84, %93 : tensor<16x640xf32>
    %95 = stablehlo.broadcast_in_dim %arg2, dims = [1] : (tensor<640xf32>) -> tensor<1x640xf32>
    %96 = stablehlo.broadcast_in_dim %95, dims = [0, 1] : (tensor<1x640xf32>) -> tensor<16x640xf32>
    %97 = stablehlo.multiply %94, %96 : tensor<16x640xf32>
    %98 = stablehlo.dot_general %97, %arg7, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x4xf32>) -> tensor<16x4xf32>
    %values, %indices = chlo.top_k(%98, k = 2) : tensor<16x4xf32> -> (tensor<16x2xf32>, tensor<16x2xi32>)
    %99 = call @_one_hot(%indices) : (tensor<16x2xi32>) -> tensor<16x2x4xi32>
    %cst_16 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %100 = stablehlo.reduce(%values init: %cst_16) applies stablehlo.maximum across dimensions = [1] : (tensor<16x2xf32>, tensor<f32>) -> tensor<16xf32>
    %cst_17 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %101 = stablehlo.broadcast_in_dim %cst_17, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %102 = stablehlo.maximum %101, %100 : tensor<16xf32>
    %103 = stablehlo.broadcast_in_dim %102, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %104 = stablehlo.broadcast_in_dim %103, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x2xf32>
    %105 = stablehlo.subtract %values, %104 : tensor<16x2xf32>
    %106 = stablehlo.exponential %105 : tensor<16x2xf32>
    %cst_18 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %107 = stablehlo.reduce(%106 init: %cst_18) applies stablehlo.add across dimensions = [1] : (tensor<16x2xf32>, tensor<f32>) -> tensor<16xf32>
    %108 = stablehlo.broadcast_in_dim %107, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %109 = stablehlo.broadcast_in_dim %108, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x2xf32>
    %110 = stablehlo.divide %106, %109 : tensor<16x2xf32>
    %111 = stablehlo.broadcast_in_dim %110, dims = [0, 1] : (tensor<16x2xf32>) -> tensor<16x2x1xf32>
    %112 = stablehlo.convert %99 : (tensor<16x2x4xi32>) -> tensor<16x2x4xf32>
    %113 = stablehlo.broadcast_in_dim %111, dims = [0, 1, 2] : (tensor<16x2x1xf32>) -> tensor<16x2x4xf32>
    %114 = stablehlo.multiply %112, %113 : tensor<16x2x4xf32>
    %cst_19 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %115 = stablehlo.reduce(%114 init: %cst_19) applies stablehlo.add across dimensions = [1] : (tensor<16x2x4xf32>, tensor<f32>) -> tensor<16x4xf32>
    %c_20 = stablehlo.constant dense<0> : tensor<i32>
    %116 = stablehlo.reduce(%99 init: %c_20) applies stablehlo.add across dimensions = [1] : (tensor<16x2x4xi32>, tensor<i32>) -> tensor<16x4xi32>
    %117 = call @cumsum(%116) : (tensor<16x4xi32>) -> tensor<16x4xi32>
    %118 = stablehlo.multiply %117, %116 : tensor<16x4xi32>
    %c_21 = stablehlo.constant dense<1> : tensor<i32>
    %119 = stablehlo.broadcast_in_dim %c_21, dims = [] : (tensor<i32>) -> tensor<16x4xi32>
    %120 = stablehlo.subtract %118, %119 : tensor<16x4xi32>
    %121 = call @_one_hot_1(%120) : (tensor<16x4xi32>) -> tensor<16x4x10xf32>
    %122 = stablehlo.dot_general %121, %97, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x4x10xf32>, tensor<16x640xf32>) -> tensor<4x10x640xf32>
    %123 = stablehlo.dot_general %122, %arg6, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<4x10x640xf32>, tensor<4x640x3456xf32>) -> tensor<4x10x3456xf32>
    %124 = stablehlo.slice %123 [0:4, 0:10, 0:1728] : (tensor<4x10x3456xf32>) -> tensor<4x10x1728xf32>
    %125 = stablehlo.slice %123 [0:4, 0:10, 1728:3456] : (tensor<4x10x3456xf32>) -> tensor<4x10x1728xf32>
    %126 = call @silu(%124) : (tensor<4x10x1728xf32>) -> tensor<4x10x1728xf32>
    %127 = stablehlo.multiply %126, %125 : tensor<4x10x1728xf32>
    %128 = stablehlo.dot_general %127, %arg5, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<4x10x1728xf32>, tensor<4x1728x640xf32>) -> tensor<4x10x640xf32>
    %129 = stablehlo.broadcast_in_dim %115, dims = [0, 1] : (tensor<16x4xf32>) -> tensor<16x4x1xf32>
    %130 = stablehlo.broadcast_in_dim %129, dims = [0, 1, 2] : (tensor<16x4x1xf32>) -> tensor<16x4x10xf32>
    %131 = stablehlo.multiply %121, %130 : tensor<16x4x10xf32>
    %132 = stablehlo.dot_general %131, %128, contracting_dims = [1, 2] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<16x4x10xf32>, tensor<4x10x640xf32>) -> tensor<16x640xf32>
    %133 = stablehlo.dot_general %97, %arg9, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x3456xf32>) -> tensor<16x3456xf32>
    %134 = stablehlo.slice %133 [0:16, 0:1728] : (tensor<16x3456xf32>) -> tensor<16x1728xf32>
    %135 = stablehlo.slice %133 [0:16, 1728:3456] : (tensor<16x3456xf32>) -> tensor<16x1728xf32>
    %136 = call @silu_2(%134) : (tensor<16x1728xf32>) -> tensor<16x1728xf32>
    %137 = stablehlo.multiply %136, %135 : tensor<16x1728xf32>
    %138 = stablehlo.dot_general %137, %arg8, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x1728xf32>, tensor<1728x640xf32>) -> tensor<16x640xf32>
    %139 = stablehlo.add %132, %138 : tensor<16x640xf32>
    %140 = stablehlo.add %84, %139 : tensor<16x640xf32>
    %141 = chlo.square %140 : tensor<16x640xf32> -> tensor<16x640xf32>
    %cst_22 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %142 = stablehlo.reduce(%141 init: %cst_22) applies stablehlo.add across dimensions = [1] : (tensor<16x640xf32>, tensor<f32>) -> tensor<16xf32>
    %143 = stablehlo.broadcast_in_dim %142, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %cst_23 = stablehlo.constant dense<6.400000e+02> : tensor<f32>
    %144 = stablehlo.broadcast_in_dim %cst_23, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %145 = stablehlo.divide %143, %144 : tensor<16x1xf32>
    %cst_24 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %146 = stablehlo.broadcast_in_dim %cst_24, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %147 = stablehlo.add %145, %146 : tensor<16x1xf32>
    %148 = stablehlo.rsqrt %147 : tensor<16x1xf32>
    %149 = stablehlo.broadcast_in_dim %148, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x640xf32>
    %150 = stablehlo.multiply %140, %149 : tensor<16x640xf32>
    %151 = stablehlo.broadcast_in_dim %arg10, dims = [1] : (tensor<640xf32>) -> tensor<1x640xf32>
    %152 = stablehlo.broadcast_in_dim %151, dims = [0, 1] : (tensor<1x640xf32>) -> tensor<16x640xf32>
    %153 = stablehlo.multiply %150, %152 : tensor<16x640xf32>
    %154 = stablehlo.dot_general %153, %arg13, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x960xf32>) -> tensor<16x960xf32>
    %155 = stablehlo.reshape %154 : (tensor<16x960xf32>) -> tensor<16x12x80xf32>
    %156 = stablehlo.slice %155 [0:16, 0:10, 0:80] : (tensor<16x12x80xf32>) -> tensor<16x10x80xf32>
    %157 = stablehlo.slice %155 [0:16, 10:12, 0:80] : (tensor<16x12x80xf32>) -> tensor<16x2x80xf32>
    %158 = stablehlo.slice %156 [0:16, 0:10, 0:40] : (tensor<16x10x80xf32>) -> tensor<16x10x40xf32>
    %159 = stablehlo.slice %156 [0:16, 0:10, 40:80] : (tensor<16x10x80xf32>) -> tensor<16x10x40xf32>
    %160 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %161 = stablehlo.multiply %158, %160 : tensor<16x10x40xf32>
    %162 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %163 = stablehlo.multiply %159, %162 : tensor<16x10x40xf32>
    %164 = stablehlo.subtract %161, %163 : tensor<16x10x40xf32>
    %165 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %166 = stablehlo.multiply %159, %165 : tensor<16x10x40xf32>
    %167 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %168 = stablehlo.multiply %158, %167 : tensor<16x10x40xf32>
    %169 = stablehlo.add %166, %168 : tensor<16x10x40xf32>
    %170 = stablehlo.concatenate %164, %169, dim = 2 : (tensor<16x10x40xf32>, tensor<16x10x40xf32>) -> tensor<16x10x80xf32>
    %171 = stablehlo.slice %170 [0:16, 0:8, 0:80] : (tensor<16x10x80xf32>) -> tensor<16x8x80xf32>
    %172 = stablehlo.reshape %171 : (tensor<16x8x80xf32>) -> tensor<16x2x4x80xf32>
    %173 = stablehlo.slice %170 [0:16, 8:10, 0:80] : (tensor<16x10x80xf32>) -> tensor<16x2x80xf32>
    %174 = stablehlo.dot_general %173, %172, batching_dims = [1] x [1], contracting_dims = [2] x [3], precision = [DEFAULT, DEFAULT] : (tensor<16x2x80xf32>, tensor<16x2x4x80xf32>) -> tensor<2x16x16x4xf32>
    %175 = stablehlo.transpose %174, dims = [0, 3, 2, 1] : (tensor<2x16x16x4xf32>) -> tensor<2x4x16x16xf32>
    %cst_25 = stablehlo.constant dense<0.111803398> : tensor<f32>
    %176 = stablehlo.broadcast_in_dim %cst_25, dims = [] : (tensor<f32>) -> tensor<2x4x16x16xf32>
    %177 = stablehlo.multiply %175, %176 : tensor<2x4x16x16xf32>
    %cst_26 = stablehlo.constant dense<-1.000000e+09> : tensor<f32>
    %178 = call @_where(%23, %177, %cst_26) : (tensor<16x16xi1>, tensor<2x4x16x16xf32>, tensor<f32>) -> tensor<2x4x16x16xf32>
    %cst_27 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %179 = stablehlo.reduce(%178 init: %cst_27) applies stablehlo.maximum across dimensions = [3] : (tensor<2x4x16x16xf32>, tensor<f32>) -> tensor<2x4x16xf32>
    %cst_28 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %180 = stablehlo.broadcast_in_dim %cst_28, dims = [] : (tensor<f32>) -> tensor<2x4x16xf32>
    %181 = stablehlo.maximum %180, %179 : tensor<2x4x16xf32>
    %182 = stablehlo.broadcast_in_dim %181, dims = [0, 1, 2] : (tensor<2x4x16xf32>) -> tensor<2x4x16x1xf32>
    %183 = stablehlo.broadcast_in_dim %182, dims = [0, 1, 2, 3] : (tensor<2x4x16x1xf32>) -> tensor<2x4x16x16xf32>
    %184 = stablehlo.subtract %178, %183 : tensor<2x4x16x16xf32>
    %185 = stablehlo.exponential %184 : tensor<2x4x16x16xf32>
    %cst_29 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %186 = stablehlo.reduce(%185 init: %cst_29) applies stablehlo.add across dimensions = [3] : (tensor<2x4x16x16xf32>, tensor<f32>) -> tensor<2x4x16xf32>
    %187 = stablehlo.broadcast_in_dim %186, dims = [0, 1, 2] : (tensor<2x4x16xf32>) -> tensor<2x4x16x1xf32>
    %188 = stablehlo.broadcast_in_dim %187, dims = [0, 1, 2, 3] : (tensor<2x4x16x1xf32>) -> tensor<2x4x16x16xf32>
    %189 = stablehlo.divide %185, %188 : tensor<2x4x16x16xf32>
    %190 = stablehlo.dot_general %157, %189, batching_dims = [1] x [0], contracting_dims = [0] x [3], precision = [DEFAULT, DEFAULT] : (tensor<16x2x80xf32>, tensor<2x4x16x16xf32>) -> tensor<2x80x4x16xf32>
    %191 = stablehlo.transpose %190, dims = [3, 0, 2, 1] : (tensor<2x80x4x16xf32>) -> tensor<16x2x4x80xf32>
    %192 = stablehlo.reshape %191 : (tensor<16x2x4x80xf32>) -> tensor<16x640xf32>
    %193 = stablehlo.dot_general %192, %arg12, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x640xf32>) -> tensor<16x640xf32>
    %194 = stablehlo.add %140, %193 : tensor<16x640xf32>
    %195 = chlo.square %194 : tensor<16x640xf32> -> tensor<16x640xf32>
    %cst_30 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %196 = stablehlo.reduce(%195 init: %cst_30) applies stablehlo.add across dimensions = [1] : (tensor<16x640xf32>, tensor<f32>) -> tensor<16xf32>
    %197 = stablehlo.broadcast_in_dim %196, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %cst_31 = stablehlo.constant dense<6.400000e+02> : tensor<f32>
    %198 = stablehlo.broadcast_in_dim %cst_31, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %199 = stablehlo.divide %197, %198 : tensor<16x1xf32>
    %cst_32 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %200 = stablehlo.broadcast_in_dim %cst_32, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %201 = stablehlo.add %199, %200 : tensor<16x1xf32>
    %202 = stablehlo.rsqrt %201 : tensor<16x1xf32>
    %203 = stablehlo.broadcast_in_dim %202, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x640xf32>
    %204 = stablehlo.multiply %194, %203 : tensor<16x640xf32>
    %205 = stablehlo.broadcast_in_dim %arg11, dims = [1] : (tensor<640xf32>) -> tensor<1x640xf32>
    %206 = stablehlo.broadcast_in_dim %205, dims = [0, 1] : (tensor<1x640xf32>) -> tensor<16x640xf32>
    %207 = stablehlo.multiply %204, %206 : tensor<16x640xf32>
    %208 = stablehlo.dot_general %207, %arg16, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x4xf32>) -> tensor<16x4xf32>
    %values_33, %indices_34 = chlo.top_k(%208, k = 2) : tensor<16x4xf32> -> (tensor<16x2xf32>, tensor<16x2xi32>)
    %209 = call @_one_hot(%indices_34) : (tensor<16x2xi32>) -> tensor<16x2x4xi32>
    %cst_35 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %210 = stablehlo.reduce(%values_33 init: %cst_35) applies stablehlo.maximum across dimensions = [1] : (tensor<16x2xf32>, tensor<f32>) -> tensor<16xf32>
    %cst_36 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %211 = stablehlo.broadcast_in_dim %cst_36, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %212 = stablehlo.maximum %211, %210 : tensor<16xf32>
    %213 = stablehlo.broadcast_in_dim %212, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %214 = stablehlo.broadcast_in_dim %213, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x2xf32>
    %215 = stablehlo.subtract %values_33, %214 : tensor<16x2xf32>
    %216 = stablehlo.exponential %215 : tensor<16x2xf32>
    %cst_37 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %217 = stablehlo.reduce(%216 init: %cst_37) applies stablehlo.add across dimensions = [1] : (tensor<16x2xf32>, tensor<f32>) -> tensor<16xf32>
    %218 = stablehlo.broadcast_in_dim %217, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %219 = stablehlo.broadcast_in_dim %218, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x2xf32>
    %220 = stablehlo.divide %216, %219 : tensor<16x2xf32>
    %221 = stablehlo.broadcast_in_dim %220, dims = [0, 1] : (tensor<16x2xf32>) -> tensor<16x2x1xf32>
    %222 = stablehlo.convert %209 : (tensor<16x2x4xi32>) -> tensor<16x2x4xf32>
    %223 = stablehlo.broadcast_in_dim %221, dims = [0, 1, 2] : (tensor<16x2x1xf32>) -> tensor<16x2x4xf32>
    %224 = stablehlo.multiply %222, %223 : tensor<16x2x4xf32>
    %cst_38 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %225 = stablehlo.reduce(%224 init: %cst_38) applies stablehlo.add across dimensions = [1] : (tensor<16x2x4xf32>, tensor<f32>) -> tensor<16x4xf32>
    %c_39 = stablehlo.constant dense<0> : tensor<i32>
    %226 = stablehlo.reduce(%209 init: %c_39) applies stablehlo.add across dimensions = [1] : (tensor<16x2x4xi32>, tensor<i32>) -> tensor<16x4xi32>
    %227 = call @cumsum(%226) : (tensor<16x4xi32>) -> tensor<16x4xi32>
    %228 = stablehlo.multiply %227, %226 : tensor<16x4xi32>
    %c_40 = stablehlo.constant dense<1> : tensor<i32>
    %229 = stablehlo.broadcast_in_dim %c_40, dims = [] : (tensor<i32>) -> tensor<16x4xi32>
    %230 = stablehlo.subtract %228, %229 : tensor<16x4xi32>
    %231 = call @_one_hot_1(%230) : (tensor<16x4xi32>) -> tensor<16x4x10xf32>
    %232 = stablehlo.dot_general %231, %207, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x4x10xf32>, tensor<16x640xf32>) -> tensor<4x10x640xf32>
    %233 = stablehlo.dot_general %232, %arg15, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<4x10x640xf32>, tensor<4x640x3456xf32>) -> tensor<4x10x3456xf32>
    %234 = stablehlo.slice %233 [0:4, 0:10, 0:1728] : (tensor<4x10x3456xf32>) -> tensor<4x10x1728xf32>
    %235 = stablehlo.slice %233 [0:4, 0:10, 1728:3456] : (tensor<4x10x3456xf32>) -> tensor<4x10x1728xf32>
    %236 = call @silu(%234) : (tensor<4x10x1728xf32>) -> tensor<4x10x1728xf32>
    %237 = stablehlo.multiply %236, %235 : tensor<4x10x1728xf32>
    %238 = stablehlo.dot_general %237, %arg14, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<4x10x1728xf32>, tensor<4x1728x640xf32>) -> tensor<4x10x640xf32>
    %239 = stablehlo.broadcast_in_dim %225, dims = [0, 1] : (tensor<16x4xf32>) -> tensor<16x4x1xf32>
    %240 = stablehlo.broadcast_in_dim %239, dims = [0, 1, 2] : (tensor<16x4x1xf32>) -> tensor<16x4x10xf32>
    %241 = stablehlo.multiply %231, %240 : tensor<16x4x10xf32>
    %242 = stablehlo.dot_general %241, %238, contracting_dims = [1, 2] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<16x4x10xf32>, tensor<4x10x640xf32>) -> tensor<16x640xf32>
    %243 = stablehlo.dot_general %207, %arg18, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x3456xf32>) -> tensor<16x3456xf32>
    %244 = stablehlo.slice %243 [0:16, 0:1728] : (tensor<16x3456xf32>) -> tensor<16x1728xf32>
    %245 = stablehlo.slice %243 [0:16, 1728:3456] : (tensor<16x3456xf32>) -> tensor<16x1728xf32>
    %246 = call @silu_2(%244) : (tensor<16x1728xf32>) -> tensor<16x1728xf32>
    %247 = stablehlo.multiply %246, %245 : tensor<16x1728xf32>
    %248 = stablehlo.dot_general %247, %arg17, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x1728xf32>, tensor<1728x640xf32>) -> tensor<16x640xf32>
    %249 = stablehlo.add %242, %248 : tensor<16x640xf32>
    %250 = stablehlo.add %194, %249 : tensor<16x640xf32>
    %251 = chlo.square %250 : tensor<16x640xf32> -> tensor<16x640xf32>
    %cst_41 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %252 = stablehlo.reduce(%251 init: %cst_41) applies stablehlo.add across dimensions = [1] : (tensor<16x640xf32>, tensor<f32>) -> tensor<16xf32>
    %253 = stablehlo.broadcast_in_dim %252, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %cst_42 = stablehlo.constant dense<6.400000e+02> : tensor<f32>
    %254 = stablehlo.broadcast_in_dim %cst_42, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %255 = stablehlo.divide %253, %254 : tensor<16x1xf32>
    %cst_43 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %256 = stablehlo.broadcast_in_dim %cst_43, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %257 = stablehlo.add %255, %256 : tensor<16x1xf32>
    %258 = stablehlo.rsqrt %257 : tensor<16x1xf32>
    %259 = stablehlo.broadcast_in_dim %258, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x640xf32>
    %260 = stablehlo.multiply %250, %259 : tensor<16x640xf32>
    %261 = stablehlo.broadcast_in_dim %arg19, dims = [1] : (tensor<640xf32>) -> tensor<1x640xf32>
    %262 = stablehlo.broadcast_in_dim %261, dims = [0, 1] : (tensor<1x640xf32>) -> tensor<16x640xf32>
    %263 = stablehlo.multiply %260, %262 : tensor<16x640xf32>
    %264 = stablehlo.dot_general %263, %arg22, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x960xf32>) -> tensor<16x960xf32>
    %265 = stablehlo.reshape %264 : (tensor<16x960xf32>) -> tensor<16x12x80xf32>
    %266 = stablehlo.slice %265 [0:16, 0:10, 0:80] : (tensor<16x12x80xf32>) -> tensor<16x10x80xf32>
    %267 = stablehlo.slice %265 [0:16, 10:12, 0:80] : (tensor<16x12x80xf32>) -> tensor<16x2x80xf32>
    %268 = stablehlo.slice %266 [0:16, 0:10, 0:40] : (tensor<16x10x80xf32>) -> tensor<16x10x40xf32>
    %269 = stablehlo.slice %266 [0:16, 0:10, 40:80] : (tensor<16x10x80xf32>) -> tensor<16x10x40xf32>
    %270 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %271 = stablehlo.multiply %268, %270 : tensor<16x10x40xf32>
    %272 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %273 = stablehlo.multiply %269, %272 : tensor<16x10x40xf32>
    %274 = stablehlo.subtract %271, %273 : tensor<16x10x40xf32>
    %275 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %276 = stablehlo.multiply %269, %275 : tensor<16x10x40xf32>
    %277 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %278 = stablehlo.multiply %268, %277 : tensor<16x10x40xf32>
    %279 = stablehlo.add %276, %278 : tensor<16x10x40xf32>
    %280 = stablehlo.concatenate %274, %279, dim = 2 : (tensor<16x10x40xf32>, tensor<16x10x40xf32>) -> tensor<16x10x80xf32>
    %281 = stablehlo.slice %280 [0:16, 0:8, 0:80] : (tensor<16x10x80xf32>) -> tensor<16x8x80xf32>
    %282 = stablehlo.reshape %281 : (tensor<16x8x80xf32>) -> tensor<16x2x4x80xf32>
    %283 = stablehlo.slice %280 [0:16, 8:10, 0:80] : (tensor<16x10x80xf32>) -> tensor<16x2x80xf32>
    %284 = stablehlo.dot_general %283, %282, batching_dims = [1] x [1], contracting_dims = [2] x [3], precision = [DEFAULT, DEFAULT] : (tensor<16x2x80xf32>, tensor<16x2x4x80xf32>) -> tensor<2x16x16x4xf32>
    %285 = stablehlo.transpose %284, dims = [0, 3, 2, 1] : (tensor<2x16x16x4xf32>) -> tensor<2x4x16x16xf32>
    %cst_44 = stablehlo.constant dense<0.111803398> : tensor<f32>
    %286 = stablehlo.broadcast_in_dim %cst_44, dims = [] : (tensor<f32>) -> tensor<2x4x16x16xf32>
    %287 = stablehlo.multiply %285, %286 : tensor<2x4x16x16xf32>
    %cst_45 = stablehlo.constant dense<-1.000000e+09> : tensor<f32>
    %288 = call @_where(%23, %287, %cst_45) : (tensor<16x16xi1>, tensor<2x4x16x16xf32>, tensor<f32>) -> tensor<2x4x16x16xf32>
    %cst_46 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %289 = stablehlo.reduce(%288 init: %cst_46) applies stablehlo.maximum across dimensions = [3] : (tensor<2x4x16x16xf32>, tensor<f32>) -> tensor<2x4x16xf32>
    %cst_47 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %290 = stablehlo.broadcast_in_dim %cst_47, dims = [] : (tensor<f32>) -> tensor<2x4x16xf32>
    %291 = stablehlo.maximum %290, %289 : tensor<2x4x16xf32>
    %292 = stablehlo.broadcast_in_dim %291, dims = [0, 1, 2] : (tensor<2x4x16xf32>) -> tensor<2x4x16x1xf32>
    %293 = stablehlo.broadcast_in_dim %292, dims = [0, 1, 2, 3] : (tensor<2x4x16x1xf32>) -> tensor<2x4x16x16xf32>
    %294 = stablehlo.subtract %288, %293 : tensor<2x4x16x16xf32>
    %295 = stablehlo.exponential %294 : tensor<2x4x16x16xf32>
    %cst_48 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %296 = stablehlo.reduce(%295 init: %cst_48) applies stablehlo.add across dimensions = [3] : (tensor<2x4x16x16xf32>, tensor<f32>) -> tensor<2x4x16xf32>
    %297 = stablehlo.broadcast_in_dim %296, dims = [0, 1, 2] : (tensor<2x4x16xf32>) -> tensor<2x4x16x1xf32>
    %298 = stablehlo.broadcast_in_dim %297, dims = [0, 1, 2, 3] : (tensor<2x4x16x1xf32>) -> tensor<2x4x16x16xf32>
    %299 = stablehlo.divide %295, %298 : tensor<2x4x16x16xf32>
    %300 = stablehlo.dot_general %267, %299, batching_dims = [1] x [0], contracting_dims = [0] x [3], precision = [DEFAULT, DEFAULT] : (tensor<16x2x80xf32>, tensor<2x4x16x16xf32>) -> tensor<2x80x4x16xf32>
    %301 = stablehlo.transpose %300, dims = [3, 0, 2, 1] : (tensor<2x80x4x16xf32>) -> tensor<16x2x4x80xf32>
    %302 = stablehlo.reshape %301 : (tensor<16x2x4x80xf32>) -> tensor<16x640xf32>
    %303 = stablehlo.dot_general %302, %arg21, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x640xf32>) -> tensor<16x640xf32>
    %304 = stablehlo.add %250, %303 : tensor<16x640xf32>
    %305 = chlo.square %304 : tensor<16x640xf32> -> tensor<16x640xf32>
    %cst_49 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %306 = stablehlo.reduce(%305 init: %cst_49) applies stablehlo.add across dimensions = [1] : (tensor<16x640xf32>, tensor<f32>) -> tensor<16xf32>
    %307 = stablehlo.broadcast_in_dim %306, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %cst_50 = stablehlo.constant dense<6.400000e+02> : tensor<f32>
    %308 = stablehlo.broadcast_in_dim %cst_50, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %309 = stablehlo.divide %307, %308 : tensor<16x1xf32>
    %cst_51 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %310 = stablehlo.broadcast_in_dim %cst_51, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %311 = stablehlo.add %309, %310 : tensor<16x1xf32>
    %312 = stablehlo.rsqrt %311 : tensor<16x1xf32>
    %313 = stablehlo.broadcast_in_dim %312, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x640xf32>
    %314 = stablehlo.multiply %304, %313 : tensor<16x640xf32>
    %315 = stablehlo.broadcast_in_dim %arg20, dims = [1] : (tensor<640xf32>) -> tensor<1x640xf32>
    %316 = stablehlo.broadcast_in_dim %315, dims = [0, 1] : (tensor<1x640xf32>) -> tensor<16x640xf32>
    %317 = stablehlo.multiply %314, %316 : tensor<16x640xf32>
    %318 = stablehlo.dot_general %317, %arg25, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x4xf32>) -> tensor<16x4xf32>
    %values_52, %indices_53 = chlo.top_k(%318, k = 2) : tensor<16x4xf32> -> (tensor<16x2xf32>, tensor<16x2xi32>)
    %319 = call @_one_hot(%indices_53) : (tensor<16x2xi32>) -> tensor<16x2x4xi32>
    %cst_54 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %320 = stablehlo.reduce(%values_52 init: %cst_54) applies stablehlo.maximum across dimensions = [1] : (tensor<16x2xf32>, tensor<f32>) -> tensor<16xf32>
    %cst_55 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %321 = stablehlo.broadcast_in_dim %cst_55, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %322 = stablehlo.maximum %321, %320 : tensor<16xf32>
    %323 = stablehlo.broadcast_in_dim %322, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %324 = stablehlo.broadcast_in_dim %323, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x2xf32>
    %325 = stablehlo.subtract %values_52, %324 : tensor<16x2xf32>
    %326 = stablehlo.exponential %325 : tensor<16x2xf32>
    %cst_56 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %327 = stablehlo.reduce(%326 init: %cst_56) applies stablehlo.add across dimensions = [1] : (tensor<16x2xf32>, tensor<f32>) -> tensor<16xf32>
    %328 = stablehlo.broadcast_in_dim %327, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %329 = stablehlo.broadcast_in_dim %328, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x2xf32>
    %330 = stablehlo.divide %326, %329 : tensor<16x2xf32>
    %331 = stablehlo.broadcast_in_dim %330, dims = [0, 1] : (tensor<16x2xf32>) -> tensor<16x2x1xf32>
    %332 = stablehlo.convert %319 : (tensor<16x2x4xi32>) -> tensor<16x2x4xf32>
    %333 = stablehlo.broadcast_in_dim %331, dims = [0, 1, 2] : (tensor<16x2x1xf32>) -> tensor<16x2x4xf32>
    %334 = stablehlo.multiply %332, %333 : tensor<16x2x4xf32>
    %cst_57 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %335 = stablehlo.reduce(%334 init: %cst_57) applies stablehlo.add across dimensions = [1] : (tensor<16x2x4xf32>, tensor<f32>) -> tensor<16x4xf32>
    %c_58 = stablehlo.constant dense<0> : tensor<i32>
    %336 = stablehlo.reduce(%319 init: %c_58) applies stablehlo.add across dimensions = [1] : (tensor<16x2x4xi32>, tensor<i32>) -> tensor<16x4xi32>
    %337 = call @cumsum(%336) : (tensor<16x4xi32>) -> tensor<16x4xi32>
    %338 = stablehlo.multiply %337, %336 : tensor<16x4xi32>
    %c_59 = stablehlo.constant dense<1> : tensor<i32>
    %339 = stablehlo.broadcast_in_dim %c_59, dims = [] : (tensor<i32>) -> tensor<16x4xi32>
    %340 = stablehlo.subtract %338, %339 : tensor<16x4xi32>
    %341 = call @_one_hot_1(%340) : (tensor<16x4xi32>) -> tensor<16x4x10xf32>
    %342 = stablehlo.dot_general %341, %317, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x4x10xf32>, tensor<16x640xf32>) -> tensor<4x10x640xf32>
    %343 = stablehlo.dot_general %342, %arg24, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<4x10x640xf32>, tensor<4x640x3456xf32>) -> tensor<4x10x3456xf32>
    %344 = stablehlo.slice %343 [0:4, 0:10, 0:1728] : (tensor<4x10x3456xf32>) -> tensor<4x10x1728xf32>
    %345 = stablehlo.slice %343 [0:4, 0:10, 1728:3456] : (tensor<4x10x3456xf32>) -> tensor<4x10x1728xf32>
    %346 = call @silu(%344) : (tensor<4x10x1728xf32>) -> tensor<4x10x1728xf32>
    %347 = stablehlo.multiply %346, %345 : tensor<4x10x1728xf32>
    %348 = stablehlo.dot_general %347, %arg23, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<4x10x1728xf32>, tensor<4x1728x640xf32>) -> tensor<4x10x640xf32>
    %349 = stablehlo.broadcast_in_dim %335, dims = [0, 1] : (tensor<16x4xf32>) -> tensor<16x4x1xf32>
    %350 = stablehlo.broadcast_in_dim %349, dims = [0, 1, 2] : (tensor<16x4x1xf32>) -> tensor<16x4x10xf32>
    %351 = stablehlo.multiply %341, %350 : tensor<16x4x10xf32>
    %352 = stablehlo.dot_general %351, %348, contracting_dims = [1, 2] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<16x4x10xf32>, tensor<4x10x640xf32>) -> tensor<16x640xf32>
    %353 = stablehlo.dot_general %317, %arg27, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x3456xf32>) -> tensor<16x3456xf32>
    %354 = stablehlo.slice %353 [0:16, 0:1728] : (tensor<16x3456xf32>) -> tensor<16x1728xf32>
    %355 = stablehlo.slice %353 [0:16, 1728:3456] : (tensor<16x3456xf32>) -> tensor<16x1728xf32>
    %356 = call @silu_2(%354) : (tensor<16x1728xf32>) -> tensor<16x1728xf32>
    %357 = stablehlo.multiply %356, %355 : tensor<16x1728xf32>
    %358 = stablehlo.dot_general %357, %arg26, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x1728xf32>, tensor<1728x640xf32>) -> tensor<16x640xf32>
    %359 = stablehlo.add %352, %358 : tensor<16x640xf32>
    %360 = stablehlo.add %304, %359 : tensor<16x640xf32>
    %361 = chlo.square %360 : tensor<16x640xf32> -> tensor<16x640xf32>
    %cst_60 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %362 = stablehlo.reduce(%361 init: %cst_60) applies stablehlo.add across dimensions = [1] : (tensor<16x640xf32>, tensor<f32>) -> tensor<16xf32>
    %363 = stablehlo.broadcast_in_dim %362, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %cst_61 = stablehlo.constant dense<6.400000e+02> : tensor<f32>
    %364 = stablehlo.broadcast_in_dim %cst_61, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %365 = stablehlo.divide %363, %364 : tensor<16x1xf32>
    %cst_62 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %366 = stablehlo.broadcast_in_dim %cst_62, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %367 = stablehlo.add %365, %366 : tensor<16x1xf32>
    %368 = stablehlo.rsqrt %367 : tensor<16x1xf32>
    %369 = stablehlo.broadcast_in_dim %368, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x640xf32>
    %370 = stablehlo.multiply %360, %369 : tensor<16x640xf32>
    %371 = stablehlo.broadcast_in_dim %arg28, dims = [1] : (tensor<640xf32>) -> tensor<1x640xf32>
    %372 = stablehlo.broadcast_in_dim %371, dims = [0, 1] : (tensor<1x640xf32>) -> tensor<16x640xf32>
    %373 = stablehlo.multiply %370, %372 : tensor<16x640xf32>
    %374 = stablehlo.dot_general %373, %arg31, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x960xf32>) -> tensor<16x960xf32>
    %375 = stablehlo.reshape %374 : (tensor<16x960xf32>) -> tensor<16x12x80xf32>
    %376 = stablehlo.slice %375 [0:16, 0:10, 0:80] : (tensor<16x12x80xf32>) -> tensor<16x10x80xf32>
    %377 = stablehlo.slice %375 [0:16, 10:12, 0:80] : (tensor<16x12x80xf32>) -> tensor<16x2x80xf32>
    %378 = stablehlo.slice %376 [0:16, 0:10, 0:40] : (tensor<16x10x80xf32>) -> tensor<16x10x40xf32>
    %379 = stablehlo.slice %376 [0:16, 0:10, 40:80] : (tensor<16x10x80xf32>) -> tensor<16x10x40xf32>
    %380 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %381 = stablehlo.multiply %378, %380 : tensor<16x10x40xf32>
    %382 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %383 = stablehlo.multiply %379, %382 : tensor<16x10x40xf32>
    %384 = stablehlo.subtract %381, %383 : tensor<16x10x40xf32>
    %385 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %386 = stablehlo.multiply %379, %385 : tensor<16x10x40xf32>
    %387 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %388 = stablehlo.multiply %378, %387 : tensor<16x10x40xf32>
    %389 = stablehlo.add %386, %388 : tensor<16x10x40xf32>
    %390 = stablehlo.concatenate %384, %389, dim = 2 : (tensor<16x10x40xf32>, tensor<16x10x40xf32>) -> tensor<16x10x80xf32>
    %391 = stablehlo.slice %390 [0:16, 0:8, 0:80] : (tensor<16x10x80xf32>) -> tensor<16x8x80xf32>
    %392 = stablehlo.reshape %391 : (tensor<16x8x80xf32>) -> tensor<16x2x4x80xf32>
    %393 = stablehlo.slice %390 [0:16, 8:10, 0:80] : (tensor<16x10x80xf32>) -> tensor<16x2x80xf32>
    %394 = stablehlo.dot_general %393, %392, batching_dims = [1] x [1], contracting_dims = [2] x [3], precision = [DEFAULT, DEFAULT] : (tensor<16x2x80xf32>, tensor<16x2x4x80xf32>) -> tensor<2x16x16x4xf32>
    %395 = stablehlo.transpose %394, dims = [0, 3, 2, 1] : (tensor<2x16x16x4xf32>) -> tensor<2x4x16x16xf32>
    %cst_63 = stablehlo.constant dense<0.111803398> : tensor<f32>
    %396 = stablehlo.broadcast_in_dim %cst_63, dims = [] : (tensor<f32>) -> tensor<2x4x16x16xf32>
    %397 = stablehlo.multiply %395, %396 : tensor<2x4x16x16xf32>
    %cst_64 = stablehlo.constant dense<-1.000000e+09> : tensor<f32>
    %398 = call @_where(%23, %397, %cst_64) : (tensor<16x16xi1>, tensor<2x4x16x16xf32>, tensor<f32>) -> tensor<2x4x16x16xf32>
    %cst_65 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %399 = stablehlo.reduce(%398 init: %cst_65) applies stablehlo.maximum across dimensions = [3] : (tensor<2x4x16x16xf32>, tensor<f32>) -> tensor<2x4x16xf32>
    %cst_66 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %400 = stablehlo.broadcast_in_dim %cst_66, dims = [] : (tensor<f32>) -> tensor<2x4x16xf32>
    %401 = stablehlo.maximum %400, %399 : tensor<2x4x16xf32>
    %402 = stablehlo.broadcast_in_dim %401, dims = [0, 1, 2] : (tensor<2x4x16xf32>) -> tensor<2x4x16x1xf32>
    %403 = stablehlo.broadcast_in_dim %402, dims = [0, 1, 2, 3] : (tensor<2x4x16x1xf32>) -> tensor<2x4x16x16xf32>
    %404 = stablehlo.subtract %398, %403 : tensor<2x4x16x16xf32>
    %405 = stablehlo.exponential %404 : tensor<2x4x16x16xf32>
    %cst_67 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %406 = stablehlo.reduce(%405 init: %cst_67) applies stablehlo.add across dimensions = [3] : (tensor<2x4x16x16xf32>, tensor<f32>) -> tensor<2x4x16xf32>
    %407 = stablehlo.broadcast_in_dim %406, dims = [0, 1, 2] : (tensor<2x4x16xf32>) -> tensor<2x4x16x1xf32>
    %408 = stablehlo.broadcast_in_dim %407, dims = [0, 1, 2, 3] : (tensor<2x4x16x1xf32>) -> tensor<2x4x16x16xf32>
    %409 = stablehlo.divide %405, %408 : tensor<2x4x16x16xf32>
    %410 = stablehlo.dot_general %377, %409, batching_dims = [1] x [0], contracting_dims = [0] x [3], precision = [DEFAULT, DEFAULT] : (tensor<16x2x80xf32>, tensor<2x4x16x16xf32>) -> tensor<2x80x4x16xf32>
    %411 = stablehlo.transpose %410, dims = [3, 0, 2, 1] : (tensor<2x80x4x16xf32>) -> tensor<16x2x4x80xf32>
    %412 = stablehlo.reshape %411 : (tensor<16x2x4x80xf32>) -> tensor<16x640xf32>
    %413 = stablehlo.dot_general %412, %arg30, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x640xf32>) -> tensor<16x640xf32>
    %414 = stablehlo.add %360, %413 : tensor<16x640xf32>
    %415 = chlo.square %414 : tensor<16x640xf32> -> tensor<16x640xf32>
    %cst_68 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %416 = stablehlo.reduce(%415 init: %cst_68) applies stablehlo.add across dimensions = [1] : (tensor<16x640xf32>, tensor<f32>) -> tensor<16xf32>
    %417 = stablehlo.broadcast_in_dim %416, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %cst_69 = stablehlo.constant dense<6.400000e+02> : tensor<f32>
    %418 = stablehlo.broadcast_in_dim %cst_69, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %419 = stablehlo.divide %417, %418 : tensor<16x1xf32>
    %cst_70 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %420 = stablehlo.broadcast_in_dim %cst_70, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %421 = stablehlo.add %419, %420 : tensor<16x1xf32>
    %422 = stablehlo.rsqrt %421 : tensor<16x1xf32>
    %423 = stablehlo.broadcast_in_dim %422, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x640xf32>
    %424 = stablehlo.multiply %414, %423 : tensor<16x640xf32>
    %425 = stablehlo.broadcast_in_dim %arg29, dims = [1] : (tensor<640xf32>) -> tensor<1x640xf32>
    %426 = stablehlo.broadcast_in_dim %425, dims = [0, 1] : (tensor<1x640xf32>) -> tensor<16x640xf32>
    %427 = stablehlo.multiply %424, %426 : tensor<16x640xf32>
    %428 = stablehlo.dot_general %427, %arg34, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x4xf32>) -> tensor<16x4xf32>
    %values_71, %indices_72 = chlo.top_k(%428, k = 2) : tensor<16x4xf32> -> (tensor<16x2xf32>, tensor<16x2xi32>)
    %429 = call @_one_hot(%indices_72) : (tensor<16x2xi32>) -> tensor<16x2x4xi32>
    %cst_73 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %430 = stablehlo.reduce(%values_71 init: %cst_73) applies stablehlo.maximum across dimensions = [1] : (tensor<16x2xf32>, tensor<f32>) -> tensor<16xf32>
    %cst_74 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %431 = stablehlo.broadcast_in_dim %cst_74, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %432 = stablehlo.maximum %431, %430 : tensor<16xf32>
    %433 = stablehlo.broadcast_in_dim %432, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %434 = stablehlo.broadcast_in_dim %433, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x2xf32>
    %435 = stablehlo.subtract %values_71, %434 : tensor<16x2xf32>
    %436 = stablehlo.exponential %435 : tensor<16x2xf32>
    %cst_75 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %437 = stablehlo.reduce(%436 init: %cst_75) applies stablehlo.add across dimensions = [1] : (tensor<16x2xf32>, tensor<f32>) -> tensor<16xf32>
    %438 = stablehlo.broadcast_in_dim %437, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %439 = stablehlo.broadcast_in_dim %438, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x2xf32>
    %440 = stablehlo.divide %436, %439 : tensor<16x2xf32>
    %441 = stablehlo.broadcast_in_dim %440, dims = [0, 1] : (tensor<16x2xf32>) -> tensor<16x2x1xf32>
    %442 = stablehlo.convert %429 : (tensor<16x2x4xi32>) -> tensor<16x2x4xf32>
    %443 = stablehlo.broadcast_in_dim %441, dims = [0, 1, 2] : (tensor<16x2x1xf32>) -> tensor<16x2x4xf32>
    %444 = stablehlo.multiply %442, %443 : tensor<16x2x4xf32>
    %cst_76 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %445 = stablehlo.reduce(%444 init: %cst_76) applies stablehlo.add across dimensions = [1] : (tensor<16x2x4xf32>, tensor<f32>) -> tensor<16x4xf32>
    %c_77 = stablehlo.constant dense<0> : tensor<i32>
    %446 = stablehlo.reduce(%429 init: %c_77) applies stablehlo.add across dimensions = [1] : (tensor<16x2x4xi32>, tensor<i32>) -> tensor<16x4xi32>
    %447 = call @cumsum(%446) : (tensor<16x4xi32>) -> tensor<16x4xi32>
    %448 = stablehlo.multiply %447, %446 : tensor<16x4xi32>
    %c_78 = stablehlo.constant dense<1> : tensor<i32>
    %449 = stablehlo.broadcast_in_dim %c_78, dims = [] : (tensor<i32>) -> tensor<16x4xi32>
    %450 = stablehlo.subtract %448, %449 : tensor<16x4xi32>
    %451 = call @_one_hot_1(%450) : (tensor<16x4xi32>) -> tensor<16x4x10xf32>
    %452 = stablehlo.dot_general %451, %427, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x4x10xf32>, tensor<16x640xf32>) -> tensor<4x10x640xf32>
    %453 = stablehlo.dot_general %452, %arg33, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<4x10x640xf32>, tensor<4x640x3456xf32>) -> tensor<4x10x3456xf32>
    %454 = stablehlo.slice %453 [0:4, 0:10, 0:1728] : (tensor<4x10x3456xf32>) -> tensor<4x10x1728xf32>
    %455 = stablehlo.slice %453 [0:4, 0:10, 1728:3456] : (tensor<4x10x3456xf32>) -> tensor<4x10x1728xf32>
    %456 = call @silu(%454) : (tensor<4x10x1728xf32>) -> tensor<4x10x1728xf32>
    %457 = stablehlo.multiply %456, %455 : tensor<4x10x1728xf32>
    %458 = stablehlo.dot_general %457, %arg32, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<4x10x1728xf32>, tensor<4x1728x640xf32>) -> tensor<4x10x640xf32>
    %459 = stablehlo.broadcast_in_dim %445, dims = [0, 1] : (tensor<16x4xf32>) -> tensor<16x4x1xf32>
    %460 = stablehlo.broadcast_in_dim %459, dims = [0, 1, 2] : (tensor<16x4x1xf32>) -> tensor<16x4x10xf32>
    %461 = stablehlo.multiply %451, %460 : tensor<16x4x10xf32>
    %462 = stablehlo.dot_general %461, %458, contracting_dims = [1, 2] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<16x4x10xf32>, tensor<4x10x640xf32>) -> tensor<16x640xf32>
    %463 = stablehlo.dot_general %427, %arg36, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x3456xf32>) -> tensor<16x3456xf32>
    %464 = stablehlo.slice %463 [0:16, 0:1728] : (tensor<16x3456xf32>) -> tensor<16x1728xf32>
    %465 = stablehlo.slice %463 [0:16, 1728:3456] : (tensor<16x3456xf32>) -> tensor<16x1728xf32>
    %466 = call @silu_2(%464) : (tensor<16x1728xf32>) -> tensor<16x1728xf32>
    %467 = stablehlo.multiply %466, %465 : tensor<16x1728xf32>
    %468 = stablehlo.dot_general %467, %arg35, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x1728xf32>, tensor<1728x640xf32>) -> tensor<16x640xf32>
    %469 = stablehlo.add %462, %468 : tensor<16x640xf32>
    %470 = stablehlo.add %414, %469 : tensor<16x640xf32>
    %471 = chlo.square %470 : tensor<16x640xf32> -> tensor<16x640xf32>
    %cst_79 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %472 = stablehlo.reduce(%471 init: %cst_79) applies stablehlo.add across dimensions = [1] : (tensor<16x640xf32>, tensor<f32>) -> tensor<16xf32>
    %473 = stablehlo.broadcast_in_dim %472, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %cst_80 = stablehlo.constant dense<6.400000e+02> : tensor<f32>
    %474 = stablehlo.broadcast_in_dim %cst_80, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %475 = stablehlo.divide %473, %474 : tensor<16x1xf32>
    %cst_81 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %476 = stablehlo.broadcast_in_dim %cst_81, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %477 = stablehlo.add %475, %476 : tensor<16x1xf32>
    %478 = stablehlo.rsqrt %477 : tensor<16x1xf32>
    %479 = stablehlo.broadcast_in_dim %478, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x640xf32>
    %480 = stablehlo.multiply %470, %479 : tensor<16x640xf32>
    %481 = stablehlo.broadcast_in_dim %arg37, dims = [1] : (tensor<640xf32>) -> tensor<1x640xf32>
    %482 = stablehlo.broadcast_in_dim %481, dims = [0, 1] : (tensor<1x640xf32>) -> tensor<16x640xf32>
    %483 = stablehlo.multiply %480, %482 : tensor<16x640xf32>
    %484 = stablehlo.dot_general %483, %arg40, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x960xf32>) -> tensor<16x960xf32>
    %485 = stablehlo.reshape %484 : (tensor<16x960xf32>) -> tensor<16x12x80xf32>
    %486 = stablehlo.slice %485 [0:16, 0:10, 0:80] : (tensor<16x12x80xf32>) -> tensor<16x10x80xf32>
    %487 = stablehlo.slice %485 [0:16, 10:12, 0:80] : (tensor<16x12x80xf32>) -> tensor<16x2x80xf32>
    %488 = stablehlo.slice %486 [0:16, 0:10, 0:40] : (tensor<16x10x80xf32>) -> tensor<16x10x40xf32>
    %489 = stablehlo.slice %486 [0:16, 0:10, 40:80] : (tensor<16x10x80xf32>) -> tensor<16x10x40xf32>
    %490 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %491 = stablehlo.multiply %488, %490 : tensor<16x10x40xf32>
    %492 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %493 = stablehlo.multiply %489, %492 : tensor<16x10x40xf32>
    %494 = stablehlo.subtract %491, %493 : tensor<16x10x40xf32>
    %495 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %496 = stablehlo.multiply %489, %495 : tensor<16x10x40xf32>
    %497 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %498 = stablehlo.multiply %488, %497 : tensor<16x10x40xf32>
    %499 = stablehlo.add %496, %498 : tensor<16x10x40xf32>
    %500 = stablehlo.concatenate %494, %499, dim = 2 : (tensor<16x10x40xf32>, tensor<16x10x40xf32>) -> tensor<16x10x80xf32>
    %501 = stablehlo.slice %500 [0:16, 0:8, 0:80] : (tensor<16x10x80xf32>) -> tensor<16x8x80xf32>
    %502 = stablehlo.reshape %501 : (tensor<16x8x80xf32>) -> tensor<16x2x4x80xf32>
    %503 = stablehlo.slice %500 [0:16, 8:10, 0:80] : (tensor<16x10x80xf32>) -> tensor<16x2x80xf32>
    %504 = stablehlo.dot_general %503, %502, batching_dims = [1] x [1], contracting_dims = [2] x [3], precision = [DEFAULT, DEFAULT] : (tensor<16x2x80xf32>, tensor<16x2x4x80xf32>) -> tensor<2x16x16x4xf32>
    %505 = stablehlo.transpose %504, dims = [0, 3, 2, 1] : (tensor<2x16x16x4xf32>) -> tensor<2x4x16x16xf32>
    %cst_82 = stablehlo.constant dense<0.111803398> : tensor<f32>
    %506 = stablehlo.broadcast_in_dim %cst_82, dims = [] : (tensor<f32>) -> tensor<2x4x16x16xf32>
    %507 = stablehlo.multiply %505, %506 : tensor<2x4x16x16xf32>
    %cst_83 = stablehlo.constant dense<-1.000000e+09> : tensor<f32>
    %508 = call @_where(%23, %507, %cst_83) : (tensor<16x16xi1>, tensor<2x4x16x16xf32>, tensor<f32>) -> tensor<2x4x16x16xf32>
    %cst_84 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %509 = stablehlo.reduce(%508 init: %cst_84) applies stablehlo.maximum across dimensions = [3] : (tensor<2x4x16x16xf32>, tensor<f32>) -> tensor<2x4x16xf32>
    %cst_85 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %510 = stablehlo.broadcast_in_dim %cst_85, dims = [] : (tensor<f32>) -> tensor<2x4x16xf32>
    %511 = stablehlo.maximum %510, %509 : tensor<2x4x16xf32>
    %512 = stablehlo.broadcast_in_dim %511, dims = [0, 1, 2] : (tensor<2x4x16xf32>) -> tensor<2x4x16x1xf32>
    %513 = stablehlo.broadcast_in_dim %512, dims = [0, 1, 2, 3] : (tensor<2x4x16x1xf32>) -> tensor<2x4x16x16xf32>
    %514 = stablehlo.subtract %508, %513 : tensor<2x4x16x16xf32>
    %515 = stablehlo.exponential %514 : tensor<2x4x16x16xf32>
    %cst_86 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %516 = stablehlo.reduce(%515 init: %cst_86) applies stablehlo.add across dimensions = [3] : (tensor<2x4x16x16xf32>, tensor<f32>) -> tensor<2x4x16xf32>
    %517 = stablehlo.broadcast_in_dim %516, dims = [0, 1, 2] : (tensor<2x4x16xf32>) -> tensor<2x4x16x1xf32>
    %518 = stablehlo.broadcast_in_dim %517, dims = [0, 1, 2, 3] : (tensor<2x4x16x1xf32>) -> tensor<2x4x16x16xf32>
    %519 = stablehlo.divide %515, %518 : tensor<2x4x16x16xf32>
    %520 = stablehlo.dot_general %487, %519, batching_dims = [1] x [0], contracting_dims = [0] x [3], precision = [DEFAULT, DEFAULT] : (tensor<16x2x80xf32>, tensor<2x4x16x16xf32>) -> tensor<2x80x4x16xf32>
    %521 = stablehlo.transpose %520, dims = [3, 0, 2, 1] : (tensor<2x80x4x16xf32>) -> tensor<16x2x4x80xf32>
    %522 = stablehlo.reshape %521 : (tensor<16x2x4x80xf32>) -> tensor<16x640xf32>
    %523 = stablehlo.dot_general %522, %arg39, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x640xf32>) -> tensor<16x640xf32>
    %524 = stablehlo.add %470, %523 : tensor<16x640xf32>
    %525 = chlo.square %524 : tensor<16x640xf32> -> tensor<16x640xf32>
    %cst_87 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %526 = stablehlo.reduce(%525 init: %cst_87) applies stablehlo.add across dimensions = [1] : (tensor<16x640xf32>, tensor<f32>) -> tensor<16xf32>
    %527 = stablehlo.broadcast_in_dim %526, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %cst_88 = stablehlo.constant dense<6.400000e+02> : tensor<f32>
    %528 = stablehlo.broadcast_in_dim %cst_88, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %529 = stablehlo.divide %527, %528 : tensor<16x1xf32>
    %cst_89 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %530 = stablehlo.broadcast_in_dim %cst_89, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %531 = stablehlo.add %529, %530 : tensor<16x1xf32>
    %532 = stablehlo.rsqrt %531 : tensor<16x1xf32>
    %533 = stablehlo.broadcast_in_dim %532, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x640xf32>
    %534 = stablehlo.multiply %524, %533 : tensor<16x640xf32>
    %535 = stablehlo.broadcast_in_dim %arg38, dims = [1] : (tensor<640xf32>) -> tensor<1x640xf32>
    %536 = stablehlo.broadcast_in_dim %535, dims = [0, 1] : (tensor<1x640xf32>) -> tensor<16x640xf32>
    %537 = stablehlo.multiply %534, %536 : tensor<16x640xf32>
    %538 = stablehlo.dot_general %537, %arg43, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x4xf32>) -> tensor<16x4xf32>
    %values_90, %indices_91 = chlo.top_k(%538, k = 2) : tensor<16x4xf32> -> (tensor<16x2xf32>, tensor<16x2xi32>)
    %539 = call @_one_hot(%indices_91) : (tensor<16x2xi32>) -> tensor<16x2x4xi32>
    %cst_92 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %540 = stablehlo.reduce(%values_90 init: %cst_92) applies stablehlo.maximum across dimensions = [1] : (tensor<16x2xf32>, tensor<f32>) -> tensor<16xf32>
    %cst_93 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %541 = stablehlo.broadcast_in_dim %cst_93, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %542 = stablehlo.maximum %541, %540 : tensor<16xf32>
    %543 = stablehlo.broadcast_in_dim %542, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %544 = stablehlo.broadcast_in_dim %543, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x2xf32>
    %545 = stablehlo.subtract %values_90, %544 : tensor<16x2xf32>
    %546 = stablehlo.exponential %545 : tensor<16x2xf32>
    %cst_94 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %547 = stablehlo.reduce(%546 init: %cst_94) applies stablehlo.add across dimensions = [1] : (tensor<16x2xf32>, tensor<f32>) -> tensor<16xf32>
    %548 = stablehlo.broadcast_in_dim %547, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %549 = stablehlo.broadcast_in_dim %548, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x2xf32>
    %550 = stablehlo.divide %546, %549 : tensor<16x2xf32>
    %551 = stablehlo.broadcast_in_dim %550, dims = [0, 1] : (tensor<16x2xf32>) -> tensor<16x2x1xf32>
    %552 = stablehlo.convert %539 : (tensor<16x2x4xi32>) -> tensor<16x2x4xf32>
    %553 = stablehlo.broadcast_in_dim %551, dims = [0, 1, 2] : (tensor<16x2x1xf32>) -> tensor<16x2x4xf32>
    %554 = stablehlo.multiply %552, %553 : tensor<16x2x4xf32>
    %cst_95 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %555 = stablehlo.reduce(%554 init: %cst_95) applies stablehlo.add across dimensions = [1] : (tensor<16x2x4xf32>, tensor<f32>) -> tensor<16x4xf32>
    %c_96 = stablehlo.constant dense<0> : tensor<i32>
    %556 = stablehlo.reduce(%539 init: %c_96) applies stablehlo.add across dimensions = [1] : (tensor<16x2x4xi32>, tensor<i32>) -> tensor<16x4xi32>
    %557 = call @cumsum(%556) : (tensor<16x4xi32>) -> tensor<16x4xi32>
    %558 = stablehlo.multiply %557, %556 : tensor<16x4xi32>
    %c_97 = stablehlo.constant dense<1> : tensor<i32>
    %559 = stablehlo.broadcast_in_dim %c_97, dims = [] : (tensor<i32>) -> tensor<16x4xi32>
    %560 = stablehlo.subtract %558, %559 : tensor<16x4xi32>
    %561 = call @_one_hot_1(%560) : (tensor<16x4xi32>) -> tensor<16x4x10xf32>
    %562 = stablehlo.dot_general %561, %537, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x4x10xf32>, tensor<16x640xf32>) -> tensor<4x10x640xf32>
    %563 = stablehlo.dot_general %562, %arg42, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<4x10x640xf32>, tensor<4x640x3456xf32>) -> tensor<4x10x3456xf32>
    %564 = stablehlo.slice %563 [0:4, 0:10, 0:1728] : (tensor<4x10x3456xf32>) -> tensor<4x10x1728xf32>
    %565 = stablehlo.slice %563 [0:4, 0:10, 1728:3456] : (tensor<4x10x3456xf32>) -> tensor<4x10x1728xf32>
    %566 = call @silu(%564) : (tensor<4x10x1728xf32>) -> tensor<4x10x1728xf32>
    %567 = stablehlo.multiply %566, %565 : tensor<4x10x1728xf32>
    %568 = stablehlo.dot_general %567, %arg41, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<4x10x1728xf32>, tensor<4x1728x640xf32>) -> tensor<4x10x640xf32>
    %569 = stablehlo.broadcast_in_dim %555, dims = [0, 1] : (tensor<16x4xf32>) -> tensor<16x4x1xf32>
    %570 = stablehlo.broadcast_in_dim %569, dims = [0, 1, 2] : (tensor<16x4x1xf32>) -> tensor<16x4x10xf32>
    %571 = stablehlo.multiply %561, %570 : tensor<16x4x10xf32>
    %572 = stablehlo.dot_general %571, %568, contracting_dims = [1, 2] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<16x4x10xf32>, tensor<4x10x640xf32>) -> tensor<16x640xf32>
    %573 = stablehlo.dot_general %537, %arg45, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x3456xf32>) -> tensor<16x3456xf32>
    %574 = stablehlo.slice %573 [0:16, 0:1728] : (tensor<16x3456xf32>) -> tensor<16x1728xf32>
    %575 = stablehlo.slice %573 [0:16, 1728:3456] : (tensor<16x3456xf32>) -> tensor<16x1728xf32>
    %576 = call @silu_2(%574) : (tensor<16x1728xf32>) -> tensor<16x1728xf32>
    %577 = stablehlo.multiply %576, %575 : tensor<16x1728xf32>
    %578 = stablehlo.dot_general %577, %arg44, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x1728xf32>, tensor<1728x640xf32>) -> tensor<16x640xf32>
    %579 = stablehlo.add %572, %578 : tensor<16x640xf32>
    %580 = stablehlo.add %524, %579 : tensor<16x640xf32>
    %581 = chlo.square %580 : tensor<16x640xf32> -> tensor<16x640xf32>
    %cst_98 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %582 = stablehlo.reduce(%581 init: %cst_98) applies stablehlo.add across dimensions = [1] : (tensor<16x640xf32>, tensor<f32>) -> tensor<16xf32>
    %583 = stablehlo.broadcast_in_dim %582, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %cst_99 = stablehlo.constant dense<6.400000e+02> : tensor<f32>
    %584 = stablehlo.broadcast_in_dim %cst_99, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %585 = stablehlo.divide %583, %584 : tensor<16x1xf32>
    %cst_100 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %586 = stablehlo.broadcast_in_dim %cst_100, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %587 = stablehlo.add %585, %586 : tensor<16x1xf32>
    %588 = stablehlo.rsqrt %587 : tensor<16x1xf32>
    %589 = stablehlo.broadcast_in_dim %588, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x640xf32>
    %590 = stablehlo.multiply %580, %589 : tensor<16x640xf32>
    %591 = stablehlo.broadcast_in_dim %arg46, dims = [1] : (tensor<640xf32>) -> tensor<1x640xf32>
    %592 = stablehlo.broadcast_in_dim %591, dims = [0, 1] : (tensor<1x640xf32>) -> tensor<16x640xf32>
    %593 = stablehlo.multiply %590, %592 : tensor<16x640xf32>
    %594 = stablehlo.dot_general %593, %arg49, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x960xf32>) -> tensor<16x960xf32>
    %595 = stablehlo.reshape %594 : (tensor<16x960xf32>) -> tensor<16x12x80xf32>
    %596 = stablehlo.slice %595 [0:16, 0:10, 0:80] : (tensor<16x12x80xf32>) -> tensor<16x10x80xf32>
    %597 = stablehlo.slice %595 [0:16, 10:12, 0:80] : (tensor<16x12x80xf32>) -> tensor<16x2x80xf32>
    %598 = stablehlo.slice %596 [0:16, 0:10, 0:40] : (tensor<16x10x80xf32>) -> tensor<16x10x40xf32>
    %599 = stablehlo.slice %596 [0:16, 0:10, 40:80] : (tensor<16x10x80xf32>) -> tensor<16x10x40xf32>
    %600 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %601 = stablehlo.multiply %598, %600 : tensor<16x10x40xf32>
    %602 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %603 = stablehlo.multiply %599, %602 : tensor<16x10x40xf32>
    %604 = stablehlo.subtract %601, %603 : tensor<16x10x40xf32>
    %605 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %606 = stablehlo.multiply %599, %605 : tensor<16x10x40xf32>
    %607 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %608 = stablehlo.multiply %598, %607 : tensor<16x10x40xf32>
    %609 = stablehlo.add %606, %608 : tensor<16x10x40xf32>
    %610 = stablehlo.concatenate %604, %609, dim = 2 : (tensor<16x10x40xf32>, tensor<16x10x40xf32>) -> tensor<16x10x80xf32>
    %611 = stablehlo.slice %610 [0:16, 0:8, 0:80] : (tensor<16x10x80xf32>) -> tensor<16x8x80xf32>
    %612 = stablehlo.reshape %611 : (tensor<16x8x80xf32>) -> tensor<16x2x4x80xf32>
    %613 = stablehlo.slice %610 [0:16, 8:10, 0:80] : (tensor<16x10x80xf32>) -> tensor<16x2x80xf32>
    %614 = stablehlo.dot_general %613, %612, batching_dims = [1] x [1], contracting_dims = [2] x [3], precision = [DEFAULT, DEFAULT] : (tensor<16x2x80xf32>, tensor<16x2x4x80xf32>) -> tensor<2x16x16x4xf32>
    %615 = stablehlo.transpose %614, dims = [0, 3, 2, 1] : (tensor<2x16x16x4xf32>) -> tensor<2x4x16x16xf32>
    %cst_101 = stablehlo.constant dense<0.111803398> : tensor<f32>
    %616 = stablehlo.broadcast_in_dim %cst_101, dims = [] : (tensor<f32>) -> tensor<2x4x16x16xf32>
    %617 = stablehlo.multiply %615, %616 : tensor<2x4x16x16xf32>
    %cst_102 = stablehlo.constant dense<-1.000000e+09> : tensor<f32>
    %618 = call @_where(%23, %617, %cst_102) : (tensor<16x16xi1>, tensor<2x4x16x16xf32>, tensor<f32>) -> tensor<2x4x16x16xf32>
    %cst_103 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %619 = stablehlo.reduce(%618 init: %cst_103) applies stablehlo.maximum across dimensions = [3] : (tensor<2x4x16x16xf32>, tensor<f32>) -> tensor<2x4x16xf32>
    %cst_104 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %620 = stablehlo.broadcast_in_dim %cst_104, dims = [] : (tensor<f32>) -> tensor<2x4x16xf32>
    %621 = stablehlo.maximum %620, %619 : tensor<2x4x16xf32>
    %622 = stablehlo.broadcast_in_dim %621, dims = [0, 1, 2] : (tensor<2x4x16xf32>) -> tensor<2x4x16x1xf32>
    %623 = stablehlo.broadcast_in_dim %622, dims = [0, 1, 2, 3] : (tensor<2x4x16x1xf32>) -> tensor<2x4x16x16xf32>
    %624 = stablehlo.subtract %618, %623 : tensor<2x4x16x16xf32>
    %625 = stablehlo.exponential %624 : tensor<2x4x16x16xf32>
    %cst_105 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %626 = stablehlo.reduce(%625 init: %cst_105) applies stablehlo.add across dimensions = [3] : (tensor<2x4x16x16xf32>, tensor<f32>) -> tensor<2x4x16xf32>
    %627 = stablehlo.broadcast_in_dim %626, dims = [0, 1, 2] : (tensor<2x4x16xf32>) -> tensor<2x4x16x1xf32>
    %628 = stablehlo.broadcast_in_dim %627, dims = [0, 1, 2, 3] : (tensor<2x4x16x1xf32>) -> tensor<2x4x16x16xf32>
    %629 = stablehlo.divide %625, %628 : tensor<2x4x16x16xf32>
    %630 = stablehlo.dot_general %597, %629, batching_dims = [1] x [0], contracting_dims = [0] x [3], precision = [DEFAULT, DEFAULT] : (tensor<16x2x80xf32>, tensor<2x4x16x16xf32>) -> tensor<2x80x4x16xf32>
    %631 = stablehlo.transpose %630, dims = [3, 0, 2, 1] : (tensor<2x80x4x16xf32>) -> tensor<16x2x4x80xf32>
    %632 = stablehlo.reshape %631 : (tensor<16x2x4x80xf32>) -> tensor<16x640xf32>
    %633 = stablehlo.dot_general %632, %arg48, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x640xf32>) -> tensor<16x640xf32>
    %634 = stablehlo.add %580, %633 : tensor<16x640xf32>
    %635 = chlo.square %634 : tensor<16x640xf32> -> tensor<16x640xf32>
    %cst_106 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %636 = stablehlo.reduce(%635 init: %cst_106) applies stablehlo.add across dimensions = [1] : (tensor<16x640xf32>, tensor<f32>) -> tensor<16xf32>
    %637 = stablehlo.broadcast_in_dim %636, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %cst_107 = stablehlo.constant dense<6.400000e+02> : tensor<f32>
    %638 = stablehlo.broadcast_in_dim %cst_107, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %639 = stablehlo.divide %637, %638 : tensor<16x1xf32>
    %cst_108 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %640 = stablehlo.broadcast_in_dim %cst_108, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %641 = stablehlo.add %639, %640 : tensor<16x1xf32>
    %642 = stablehlo.rsqrt %641 : tensor<16x1xf32>
    %643 = stablehlo.broadcast_in_dim %642, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x640xf32>
    %644 = stablehlo.multiply %634, %643 : tensor<16x640xf32>
    %645 = stablehlo.broadcast_in_dim %arg47, dims = [1] : (tensor<640xf32>) -> tensor<1x640xf32>
    %646 = stablehlo.broadcast_in_dim %645, dims = [0, 1] : (tensor<1x640xf32>) -> tensor<16x640xf32>
    %647 = stablehlo.multiply %644, %646 : tensor<16x640xf32>
    %648 = stablehlo.dot_general %647, %arg52, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x4xf32>) -> tensor<16x4xf32>
    %values_109, %indices_110 = chlo.top_k(%648, k = 2) : tensor<16x4xf32> -> (tensor<16x2xf32>, tensor<16x2xi32>)
    %649 = call @_one_hot(%indices_110) : (tensor<16x2xi32>) -> tensor<16x2x4xi32>
    %cst_111 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %650 = stablehlo.reduce(%values_109 init: %cst_111) applies stablehlo.maximum across dimensions = [1] : (tensor<16x2xf32>, tensor<f32>) -> tensor<16xf32>
    %cst_112 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %651 = stablehlo.broadcast_in_dim %cst_112, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %652 = stablehlo.maximum %651, %650 : tensor<16xf32>
    %653 = stablehlo.broadcast_in_dim %652, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %654 = stablehlo.broadcast_in_dim %653, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x2xf32>
    %655 = stablehlo.subtract %values_109, %654 : tensor<16x2xf32>
    %656 = stablehlo.exponential %655 : tensor<16x2xf32>
    %cst_113 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %657 = stablehlo.reduce(%656 init: %cst_113) applies stablehlo.add across dimensions = [1] : (tensor<16x2xf32>, tensor<f32>) -> tensor<16xf32>
    %658 = stablehlo.broadcast_in_dim %657, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %659 = stablehlo.broadcast_in_dim %658, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x2xf32>
    %660 = stablehlo.divide %656, %659 : tensor<16x2xf32>
    %661 = stablehlo.broadcast_in_dim %660, dims = [0, 1] : (tensor<16x2xf32>) -> tensor<16x2x1xf32>
    %662 = stablehlo.convert %649 : (tensor<16x2x4xi32>) -> tensor<16x2x4xf32>
    %663 = stablehlo.broadcast_in_dim %661, dims = [0, 1, 2] : (tensor<16x2x1xf32>) -> tensor<16x2x4xf32>
    %664 = stablehlo.multiply %662, %663 : tensor<16x2x4xf32>
    %cst_114 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %665 = stablehlo.reduce(%664 init: %cst_114) applies stablehlo.add across dimensions = [1] : (tensor<16x2x4xf32>, tensor<f32>) -> tensor<16x4xf32>
    %c_115 = stablehlo.constant dense<0> : tensor<i32>
    %666 = stablehlo.reduce(%649 init: %c_115) applies stablehlo.add across dimensions = [1] : (tensor<16x2x4xi32>, tensor<i32>) -> tensor<16x4xi32>
    %667 = call @cumsum(%666) : (tensor<16x4xi32>) -> tensor<16x4xi32>
    %668 = stablehlo.multiply %667, %666 : tensor<16x4xi32>
    %c_116 = stablehlo.constant dense<1> : tensor<i32>
    %669 = stablehlo.broadcast_in_dim %c_116, dims = [] : (tensor<i32>) -> tensor<16x4xi32>
    %670 = stablehlo.subtract %668, %669 : tensor<16x4xi32>
    %671 = call @_one_hot_1(%670) : (tensor<16x4xi32>) -> tensor<16x4x10xf32>
    %672 = stablehlo.dot_general %671, %647, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x4x10xf32>, tensor<16x640xf32>) -> tensor<4x10x640xf32>
    %673 = stablehlo.dot_general %672, %arg51, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<4x10x640xf32>, tensor<4x640x3456xf32>) -> tensor<4x10x3456xf32>
    %674 = stablehlo.slice %673 [0:4, 0:10, 0:1728] : (tensor<4x10x3456xf32>) -> tensor<4x10x1728xf32>
    %675 = stablehlo.slice %673 [0:4, 0:10, 1728:3456] : (tensor<4x10x3456xf32>) -> tensor<4x10x1728xf32>
    %676 = call @silu(%674) : (tensor<4x10x1728xf32>) -> tensor<4x10x1728xf32>
    %677 = stablehlo.multiply %676, %675 : tensor<4x10x1728xf32>
    %678 = stablehlo.dot_general %677, %arg50, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<4x10x1728xf32>, tensor<4x1728x640xf32>) -> tensor<4x10x640xf32>
    %679 = stablehlo.broadcast_in_dim %665, dims = [0, 1] : (tensor<16x4xf32>) -> tensor<16x4x1xf32>
    %680 = stablehlo.broadcast_in_dim %679, dims = [0, 1, 2] : (tensor<16x4x1xf32>) -> tensor<16x4x10xf32>
    %681 = stablehlo.multiply %671, %680 : tensor<16x4x10xf32>
    %682 = stablehlo.dot_general %681, %678, contracting_dims = [1, 2] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<16x4x10xf32>, tensor<4x10x640xf32>) -> tensor<16x640xf32>
    %683 = stablehlo.dot_general %647, %arg54, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x3456xf32>) -> tensor<16x3456xf32>
    %684 = stablehlo.slice %683 [0:16, 0:1728] : (tensor<16x3456xf32>) -> tensor<16x1728xf32>
    %685 = stablehlo.slice %683 [0:16, 1728:3456] : (tensor<16x3456xf32>) -> tensor<16x1728xf32>
    %686 = call @silu_2(%684) : (tensor<16x1728xf32>) -> tensor<16x1728xf32>
    %687 = stablehlo.multiply %686, %685 : tensor<16x1728xf32>
    %688 = stablehlo.dot_general %687, %arg53, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x1728xf32>, tensor<1728x640xf32>) -> tensor<16x640xf32>
    %689 = stablehlo.add %682, %688 : tensor<16x640xf32>
    %690 = stablehlo.add %634, %689 : tensor<16x640xf32>
    %691 = chlo.square %690 : tensor<16x640xf32> -> tensor<16x640xf32>
    %cst_117 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %692 = stablehlo.reduce(%691 init: %cst_117) applies stablehlo.add across dimensions = [1] : (tensor<16x640xf32>, tensor<f32>) -> tensor<16xf32>
    %693 = stablehlo.broadcast_in_dim %692, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %cst_118 = stablehlo.constant dense<6.400000e+02> : tensor<f32>
    %694 = stablehlo.broadcast_in_dim %cst_118, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %695 = stablehlo.divide %693, %694 : tensor<16x1xf32>
    %cst_119 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %696 = stablehlo.broadcast_in_dim %cst_119, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %697 = stablehlo.add %695, %696 : tensor<16x1xf32>
    %698 = stablehlo.rsqrt %697 : tensor<16x1xf32>
    %699 = stablehlo.broadcast_in_dim %698, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x640xf32>
    %700 = stablehlo.multiply %690, %699 : tensor<16x640xf32>
    %701 = stablehlo.broadcast_in_dim %arg55, dims = [1] : (tensor<640xf32>) -> tensor<1x640xf32>
    %702 = stablehlo.broadcast_in_dim %701, dims = [0, 1] : (tensor<1x640xf32>) -> tensor<16x640xf32>
    %703 = stablehlo.multiply %700, %702 : tensor<16x640xf32>
    %704 = stablehlo.dot_general %703, %arg58, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x960xf32>) -> tensor<16x960xf32>
    %705 = stablehlo.reshape %704 : (tensor<16x960xf32>) -> tensor<16x12x80xf32>
    %706 = stablehlo.slice %705 [0:16, 0:10, 0:80] : (tensor<16x12x80xf32>) -> tensor<16x10x80xf32>
    %707 = stablehlo.slice %705 [0:16, 10:12, 0:80] : (tensor<16x12x80xf32>) -> tensor<16x2x80xf32>
    %708 = stablehlo.slice %706 [0:16, 0:10, 0:40] : (tensor<16x10x80xf32>) -> tensor<16x10x40xf32>
    %709 = stablehlo.slice %706 [0:16, 0:10, 40:80] : (tensor<16x10x80xf32>) -> tensor<16x10x40xf32>
    %710 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %711 = stablehlo.multiply %708, %710 : tensor<16x10x40xf32>
    %712 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %713 = stablehlo.multiply %709, %712 : tensor<16x10x40xf32>
    %714 = stablehlo.subtract %711, %713 : tensor<16x10x40xf32>
    %715 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %716 = stablehlo.multiply %709, %715 : tensor<16x10x40xf32>
    %717 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %718 = stablehlo.multiply %708, %717 : tensor<16x10x40xf32>
    %719 = stablehlo.add %716, %718 : tensor<16x10x40xf32>
    %720 = stablehlo.concatenate %714, %719, dim = 2 : (tensor<16x10x40xf32>, tensor<16x10x40xf32>) -> tensor<16x10x80xf32>
    %721 = stablehlo.slice %720 [0:16, 0:8, 0:80] : (tensor<16x10x80xf32>) -> tensor<16x8x80xf32>
    %722 = stablehlo.reshape %721 : (tensor<16x8x80xf32>) -> tensor<16x2x4x80xf32>
    %723 = stablehlo.slice %720 [0:16, 8:10, 0:80] : (tensor<16x10x80xf32>) -> tensor<16x2x80xf32>
    %724 = stablehlo.dot_general %723, %722, batching_dims = [1] x [1], contracting_dims = [2] x [3], precision = [DEFAULT, DEFAULT] : (tensor<16x2x80xf32>, tensor<16x2x4x80xf32>) -> tensor<2x16x16x4xf32>
    %725 = stablehlo.transpose %724, dims = [0, 3, 2, 1] : (tensor<2x16x16x4xf32>) -> tensor<2x4x16x16xf32>
    %cst_120 = stablehlo.constant dense<0.111803398> : tensor<f32>
    %726 = stablehlo.broadcast_in_dim %cst_120, dims = [] : (tensor<f32>) -> tensor<2x4x16x16xf32>
    %727 = stablehlo.multiply %725, %726 : tensor<2x4x16x16xf32>
    %cst_121 = stablehlo.constant dense<-1.000000e+09> : tensor<f32>
    %728 = call @_where(%23, %727, %cst_121) : (tensor<16x16xi1>, tensor<2x4x16x16xf32>, tensor<f32>) -> tensor<2x4x16x16xf32>
    %cst_122 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %729 = stablehlo.reduce(%728 init: %cst_122) applies stablehlo.maximum across dimensions = [3] : (tensor<2x4x16x16xf32>, tensor<f32>) -> tensor<2x4x16xf32>
    %cst_123 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %730 = stablehlo.broadcast_in_dim %cst_123, dims = [] : (tensor<f32>) -> tensor<2x4x16xf32>
    %731 = stablehlo.maximum %730, %729 : tensor<2x4x16xf32>
    %732 = stablehlo.broadcast_in_dim %731, dims = [0, 1, 2] : (tensor<2x4x16xf32>) -> tensor<2x4x16x1xf32>
    %733 = stablehlo.broadcast_in_dim %732, dims = [0, 1, 2, 3] : (tensor<2x4x16x1xf32>) -> tensor<2x4x16x16xf32>
    %734 = stablehlo.subtract %728, %733 : tensor<2x4x16x16xf32>
    %735 = stablehlo.exponential %734 : tensor<2x4x16x16xf32>
    %cst_124 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %736 = stablehlo.reduce(%735 init: %cst_124) applies stablehlo.add across dimensions = [3] : (tensor<2x4x16x16xf32>, tensor<f32>) -> tensor<2x4x16xf32>
    %737 = stablehlo.broadcast_in_dim %736, dims = [0, 1, 2] : (tensor<2x4x16xf32>) -> tensor<2x4x16x1xf32>
    %738 = stablehlo.broadcast_in_dim %737, dims = [0, 1, 2, 3] : (tensor<2x4x16x1xf32>) -> tensor<2x4x16x16xf32>
    %739 = stablehlo.divide %735, %738 : tensor<2x4x16x16xf32>
    %740 = stablehlo.dot_general %707, %739, batching_dims = [1] x [0], contracting_dims = [0] x [3], precision = [DEFAULT, DEFAULT] : (tensor<16x2x80xf32>, tensor<2x4x16x16xf32>) -> tensor<2x80x4x16xf32>
    %741 = stablehlo.transpose %740, dims = [3, 0, 2, 1] : (tensor<2x80x4x16xf32>) -> tensor<16x2x4x80xf32>
    %742 = stablehlo.reshape %741 : (tensor<16x2x4x80xf32>) -> tensor<16x640xf32>
    %743 = stablehlo.dot_general %742, %arg57, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x640xf32>) -> tensor<16x640xf32>
    %744 = stablehlo.add %690, %743 : tensor<16x640xf32>
    %745 = chlo.square %744 : tensor<16x640xf32> -> tensor<16x640xf32>
    %cst_125 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %746 = stablehlo.reduce(%745 init: %cst_125) applies stablehlo.add across dimensions = [1] : (tensor<16x640xf32>, tensor<f32>) -> tensor<16xf32>
    %747 = stablehlo.broadcast_in_dim %746, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %cst_126 = stablehlo.constant dense<6.400000e+02> : tensor<f32>
    %748 = stablehlo.broadcast_in_dim %cst_126, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %749 = stablehlo.divide %747, %748 : tensor<16x1xf32>
    %cst_127 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %750 = stablehlo.broadcast_in_dim %cst_127, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %751 = stablehlo.add %749, %750 : tensor<16x1xf32>
    %752 = stablehlo.rsqrt %751 : tensor<16x1xf32>
    %753 = stablehlo.broadcast_in_dim %752, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x640xf32>
    %754 = stablehlo.multiply %744, %753 : tensor<16x640xf32>
    %755 = stablehlo.broadcast_in_dim %arg56, dims = [1] : (tensor<640xf32>) -> tensor<1x640xf32>
    %756 = stablehlo.broadcast_in_dim %755, dims = [0, 1] : (tensor<1x640xf32>) -> tensor<16x640xf32>
    %757 = stablehlo.multiply %754, %756 : tensor<16x640xf32>
    %758 = stablehlo.dot_general %757, %arg61, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x4xf32>) -> tensor<16x4xf32>
    %values_128, %indices_129 = chlo.top_k(%758, k = 2) : tensor<16x4xf32> -> (tensor<16x2xf32>, tensor<16x2xi32>)
    %759 = call @_one_hot(%indices_129) : (tensor<16x2xi32>) -> tensor<16x2x4xi32>
    %cst_130 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %760 = stablehlo.reduce(%values_128 init: %cst_130) applies stablehlo.maximum across dimensions = [1] : (tensor<16x2xf32>, tensor<f32>) -> tensor<16xf32>
    %cst_131 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %761 = stablehlo.broadcast_in_dim %cst_131, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %762 = stablehlo.maximum %761, %760 : tensor<16xf32>
    %763 = stablehlo.broadcast_in_dim %762, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %764 = stablehlo.broadcast_in_dim %763, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x2xf32>
    %765 = stablehlo.subtract %values_128, %764 : tensor<16x2xf32>
    %766 = stablehlo.exponential %765 : tensor<16x2xf32>
    %cst_132 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %767 = stablehlo.reduce(%766 init: %cst_132) applies stablehlo.add across dimensions = [1] : (tensor<16x2xf32>, tensor<f32>) -> tensor<16xf32>
    %768 = stablehlo.broadcast_in_dim %767, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %769 = stablehlo.broadcast_in_dim %768, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x2xf32>
    %770 = stablehlo.divide %766, %769 : tensor<16x2xf32>
    %771 = stablehlo.broadcast_in_dim %770, dims = [0, 1] : (tensor<16x2xf32>) -> tensor<16x2x1xf32>
    %772 = stablehlo.convert %759 : (tensor<16x2x4xi32>) -> tensor<16x2x4xf32>
    %773 = stablehlo.broadcast_in_dim %771, dims = [0, 1, 2] : (tensor<16x2x1xf32>) -> tensor<16x2x4xf32>
    %774 = stablehlo.multiply %772, %773 : tensor<16x2x4xf32>
    %cst_133 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %775 = stablehlo.reduce(%774 init: %cst_133) applies stablehlo.add across dimensions = [1] : (tensor<16x2x4xf32>, tensor<f32>) -> tensor<16x4xf32>
    %c_134 = stablehlo.constant dense<0> : tensor<i32>
    %776 = stablehlo.reduce(%759 init: %c_134) applies stablehlo.add across dimensions = [1] : (tensor<16x2x4xi32>, tensor<i32>) -> tensor<16x4xi32>
    %777 = call @cumsum(%776) : (tensor<16x4xi32>) -> tensor<16x4xi32>
    %778 = stablehlo.multiply %777, %776 : tensor<16x4xi32>
    %c_135 = stablehlo.constant dense<1> : tensor<i32>
    %779 = stablehlo.broadcast_in_dim %c_135, dims = [] : (tensor<i32>) -> tensor<16x4xi32>
    %780 = stablehlo.subtract %778, %779 : tensor<16x4xi32>
    %781 = call @_one_hot_1(%780) : (tensor<16x4xi32>) -> tensor<16x4x10xf32>
    %782 = stablehlo.dot_general %781, %757, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x4x10xf32>, tensor<16x640xf32>) -> tensor<4x10x640xf32>
    %783 = stablehlo.dot_general %782, %arg60, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<4x10x640xf32>, tensor<4x640x3456xf32>) -> tensor<4x10x3456xf32>
    %784 = stablehlo.slice %783 [0:4, 0:10, 0:1728] : (tensor<4x10x3456xf32>) -> tensor<4x10x1728xf32>
    %785 = stablehlo.slice %783 [0:4, 0:10, 1728:3456] : (tensor<4x10x3456xf32>) -> tensor<4x10x1728xf32>
    %786 = call @silu(%784) : (tensor<4x10x1728xf32>) -> tensor<4x10x1728xf32>
    %787 = stablehlo.multiply %786, %785 : tensor<4x10x1728xf32>
    %788 = stablehlo.dot_general %787, %arg59, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<4x10x1728xf32>, tensor<4x1728x640xf32>) -> tensor<4x10x640xf32>
    %789 = stablehlo.broadcast_in_dim %775, dims = [0, 1] : (tensor<16x4xf32>) -> tensor<16x4x1xf32>
    %790 = stablehlo.broadcast_in_dim %789, dims = [0, 1, 2] : (tensor<16x4x1xf32>) -> tensor<16x4x10xf32>
    %791 = stablehlo.multiply %781, %790 : tensor<16x4x10xf32>
    %792 = stablehlo.dot_general %791, %788, contracting_dims = [1, 2] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<16x4x10xf32>, tensor<4x10x640xf32>) -> tensor<16x640xf32>
    %793 = stablehlo.dot_general %757, %arg63, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x3456xf32>) -> tensor<16x3456xf32>
    %794 = stablehlo.slice %793 [0:16, 0:1728] : (tensor<16x3456xf32>) -> tensor<16x1728xf32>
    %795 = stablehlo.slice %793 [0:16, 1728:3456] : (tensor<16x3456xf32>) -> tensor<16x1728xf32>
    %796 = call @silu_2(%794) : (tensor<16x1728xf32>) -> tensor<16x1728xf32>
    %797 = stablehlo.multiply %796, %795 : tensor<16x1728xf32>
    %798 = stablehlo.dot_general %797, %arg62, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x1728xf32>, tensor<1728x640xf32>) -> tensor<16x640xf32>
    %799 = stablehlo.add %792, %798 : tensor<16x640xf32>
    %800 = stablehlo.add %744, %799 : tensor<16x640xf32>
    %801 = chlo.square %800 : tensor<16x640xf32> -> tensor<16x640xf32>
    %cst_136 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %802 = stablehlo.reduce(%801 init: %cst_136) applies stablehlo.add across dimensions = [1] : (tensor<16x640xf32>, tensor<f32>) -> tensor<16xf32>
    %803 = stablehlo.broadcast_in_dim %802, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %cst_137 = stablehlo.constant dense<6.400000e+02> : tensor<f32>
    %804 = stablehlo.broadcast_in_dim %cst_137, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %805 = stablehlo.divide %803, %804 : tensor<16x1xf32>
    %cst_138 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %806 = stablehlo.broadcast_in_dim %cst_138, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %807 = stablehlo.add %805, %806 : tensor<16x1xf32>
    %808 = stablehlo.rsqrt %807 : tensor<16x1xf32>
    %809 = stablehlo.broadcast_in_dim %808, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x640xf32>
    %810 = stablehlo.multiply %800, %809 : tensor<16x640xf32>
    %811 = stablehlo.broadcast_in_dim %arg64, dims = [1] : (tensor<640xf32>) -> tensor<1x640xf32>
    %812 = stablehlo.broadcast_in_dim %811, dims = [0, 1] : (tensor<1x640xf32>) -> tensor<16x640xf32>
    %813 = stablehlo.multiply %810, %812 : tensor<16x640xf32>
    %814 = stablehlo.dot_general %813, %arg67, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x960xf32>) -> tensor<16x960xf32>
    %815 = stablehlo.reshape %814 : (tensor<16x960xf32>) -> tensor<16x12x80xf32>
    %816 = stablehlo.slice %815 [0:16, 0:10, 0:80] : (tensor<16x12x80xf32>) -> tensor<16x10x80xf32>
    %817 = stablehlo.slice %815 [0:16, 10:12, 0:80] : (tensor<16x12x80xf32>) -> tensor<16x2x80xf32>
    %818 = stablehlo.slice %816 [0:16, 0:10, 0:40] : (tensor<16x10x80xf32>) -> tensor<16x10x40xf32>
    %819 = stablehlo.slice %816 [0:16, 0:10, 40:80] : (tensor<16x10x80xf32>) -> tensor<16x10x40xf32>
    %820 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %821 = stablehlo.multiply %818, %820 : tensor<16x10x40xf32>
    %822 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %823 = stablehlo.multiply %819, %822 : tensor<16x10x40xf32>
    %824 = stablehlo.subtract %821, %823 : tensor<16x10x40xf32>
    %825 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %826 = stablehlo.multiply %819, %825 : tensor<16x10x40xf32>
    %827 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2] : (tensor<16x1x40xf32>) -> tensor<16x10x40xf32>
    %828 = stablehlo.multiply %818, %827 : tensor<16x10x40xf32>
    %829 = stablehlo.add %826, %828 : tensor<16x10x40xf32>
    %830 = stablehlo.concatenate %824, %829, dim = 2 : (tensor<16x10x40xf32>, tensor<16x10x40xf32>) -> tensor<16x10x80xf32>
    %831 = stablehlo.slice %830 [0:16, 0:8, 0:80] : (tensor<16x10x80xf32>) -> tensor<16x8x80xf32>
    %832 = stablehlo.reshape %831 : (tensor<16x8x80xf32>) -> tensor<16x2x4x80xf32>
    %833 = stablehlo.slice %830 [0:16, 8:10, 0:80] : (tensor<16x10x80xf32>) -> tensor<16x2x80xf32>
    %834 = stablehlo.dot_general %833, %832, batching_dims = [1] x [1], contracting_dims = [2] x [3], precision = [DEFAULT, DEFAULT] : (tensor<16x2x80xf32>, tensor<16x2x4x80xf32>) -> tensor<2x16x16x4xf32>
    %835 = stablehlo.transpose %834, dims = [0, 3, 2, 1] : (tensor<2x16x16x4xf32>) -> tensor<2x4x16x16xf32>
    %cst_139 = stablehlo.constant dense<0.111803398> : tensor<f32>
    %836 = stablehlo.broadcast_in_dim %cst_139, dims = [] : (tensor<f32>) -> tensor<2x4x16x16xf32>
    %837 = stablehlo.multiply %835, %836 : tensor<2x4x16x16xf32>
    %cst_140 = stablehlo.constant dense<-1.000000e+09> : tensor<f32>
    %838 = call @_where(%23, %837, %cst_140) : (tensor<16x16xi1>, tensor<2x4x16x16xf32>, tensor<f32>) -> tensor<2x4x16x16xf32>
    %cst_141 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %839 = stablehlo.reduce(%838 init: %cst_141) applies stablehlo.maximum across dimensions = [3] : (tensor<2x4x16x16xf32>, tensor<f32>) -> tensor<2x4x16xf32>
    %cst_142 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %840 = stablehlo.broadcast_in_dim %cst_142, dims = [] : (tensor<f32>) -> tensor<2x4x16xf32>
    %841 = stablehlo.maximum %840, %839 : tensor<2x4x16xf32>
    %842 = stablehlo.broadcast_in_dim %841, dims = [0, 1, 2] : (tensor<2x4x16xf32>) -> tensor<2x4x16x1xf32>
    %843 = stablehlo.broadcast_in_dim %842, dims = [0, 1, 2, 3] : (tensor<2x4x16x1xf32>) -> tensor<2x4x16x16xf32>
    %844 = stablehlo.subtract %838, %843 : tensor<2x4x16x16xf32>
    %845 = stablehlo.exponential %844 : tensor<2x4x16x16xf32>
    %cst_143 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %846 = stablehlo.reduce(%845 init: %cst_143) applies stablehlo.add across dimensions = [3] : (tensor<2x4x16x16xf32>, tensor<f32>) -> tensor<2x4x16xf32>
    %847 = stablehlo.broadcast_in_dim %846, dims = [0, 1, 2] : (tensor<2x4x16xf32>) -> tensor<2x4x16x1xf32>
    %848 = stablehlo.broadcast_in_dim %847, dims = [0, 1, 2, 3] : (tensor<2x4x16x1xf32>) -> tensor<2x4x16x16xf32>
    %849 = stablehlo.divide %845, %848 : tensor<2x4x16x16xf32>
    %850 = stablehlo.dot_general %817, %849, batching_dims = [1] x [0], contracting_dims = [0] x [3], precision = [DEFAULT, DEFAULT] : (tensor<16x2x80xf32>, tensor<2x4x16x16xf32>) -> tensor<2x80x4x16xf32>
    %851 = stablehlo.transpose %850, dims = [3, 0, 2, 1] : (tensor<2x80x4x16xf32>) -> tensor<16x2x4x80xf32>
    %852 = stablehlo.reshape %851 : (tensor<16x2x4x80xf32>) -> tensor<16x640xf32>
    %853 = stablehlo.dot_general %852, %arg66, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x640xf32>) -> tensor<16x640xf32>
    %854 = stablehlo.add %800, %853 : tensor<16x640xf32>
    %855 = chlo.square %854 : tensor<16x640xf32> -> tensor<16x640xf32>
    %cst_144 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %856 = stablehlo.reduce(%855 init: %cst_144) applies stablehlo.add across dimensions = [1] : (tensor<16x640xf32>, tensor<f32>) -> tensor<16xf32>
    %857 = stablehlo.broadcast_in_dim %856, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %cst_145 = stablehlo.constant dense<6.400000e+02> : tensor<f32>
    %858 = stablehlo.broadcast_in_dim %cst_145, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %859 = stablehlo.divide %857, %858 : tensor<16x1xf32>
    %cst_146 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %860 = stablehlo.broadcast_in_dim %cst_146, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %861 = stablehlo.add %859, %860 : tensor<16x1xf32>
    %862 = stablehlo.rsqrt %861 : tensor<16x1xf32>
    %863 = stablehlo.broadcast_in_dim %862, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x640xf32>
    %864 = stablehlo.multiply %854, %863 : tensor<16x640xf32>
    %865 = stablehlo.broadcast_in_dim %arg65, dims = [1] : (tensor<640xf32>) -> tensor<1x640xf32>
    %866 = stablehlo.broadcast_in_dim %865, dims = [0, 1] : (tensor<1x640xf32>) -> tensor<16x640xf32>
    %867 = stablehlo.multiply %864, %866 : tensor<16x640xf32>
    %868 = stablehlo.dot_general %867, %arg70, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x4xf32>) -> tensor<16x4xf32>
    %values_147, %indices_148 = chlo.top_k(%868, k = 2) : tensor<16x4xf32> -> (tensor<16x2xf32>, tensor<16x2xi32>)
    %869 = call @_one_hot(%indices_148) : (tensor<16x2xi32>) -> tensor<16x2x4xi32>
    %cst_149 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %870 = stablehlo.reduce(%values_147 init: %cst_149) applies stablehlo.maximum across dimensions = [1] : (tensor<16x2xf32>, tensor<f32>) -> tensor<16xf32>
    %cst_150 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %871 = stablehlo.broadcast_in_dim %cst_150, dims = [] : (tensor<f32>) -> tensor<16xf32>
    %872 = stablehlo.maximum %871, %870 : tensor<16xf32>
    %873 = stablehlo.broadcast_in_dim %872, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %874 = stablehlo.broadcast_in_dim %873, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x2xf32>
    %875 = stablehlo.subtract %values_147, %874 : tensor<16x2xf32>
    %876 = stablehlo.exponential %875 : tensor<16x2xf32>
    %cst_151 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %877 = stablehlo.reduce(%876 init: %cst_151) applies stablehlo.add across dimensions = [1] : (tensor<16x2xf32>, tensor<f32>) -> tensor<16xf32>
    %878 = stablehlo.broadcast_in_dim %877, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %879 = stablehlo.broadcast_in_dim %878, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x2xf32>
    %880 = stablehlo.divide %876, %879 : tensor<16x2xf32>
    %881 = stablehlo.broadcast_in_dim %880, dims = [0, 1] : (tensor<16x2xf32>) -> tensor<16x2x1xf32>
    %882 = stablehlo.convert %869 : (tensor<16x2x4xi32>) -> tensor<16x2x4xf32>
    %883 = stablehlo.broadcast_in_dim %881, dims = [0, 1, 2] : (tensor<16x2x1xf32>) -> tensor<16x2x4xf32>
    %884 = stablehlo.multiply %882, %883 : tensor<16x2x4xf32>
    %cst_152 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %885 = stablehlo.reduce(%884 init: %cst_152) applies stablehlo.add across dimensions = [1] : (tensor<16x2x4xf32>, tensor<f32>) -> tensor<16x4xf32>
    %c_153 = stablehlo.constant dense<0> : tensor<i32>
    %886 = stablehlo.reduce(%869 init: %c_153) applies stablehlo.add across dimensions = [1] : (tensor<16x2x4xi32>, tensor<i32>) -> tensor<16x4xi32>
    %887 = call @cumsum(%886) : (tensor<16x4xi32>) -> tensor<16x4xi32>
    %888 = stablehlo.multiply %887, %886 : tensor<16x4xi32>
    %c_154 = stablehlo.constant dense<1> : tensor<i32>
    %889 = stablehlo.broadcast_in_dim %c_154, dims = [] : (tensor<i32>) -> tensor<16x4xi32>
    %890 = stablehlo.subtract %888, %889 : tensor<16x4xi32>
    %891 = call @_one_hot_1(%890) : (tensor<16x4xi32>) -> tensor<16x4x10xf32>
    %892 = stablehlo.dot_general %891, %867, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x4x10xf32>, tensor<16x640xf32>) -> tensor<4x10x640xf32>
    %893 = stablehlo.dot_general %892, %arg69, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<4x10x640xf32>, tensor<4x640x3456xf32>) -> tensor<4x10x3456xf32>
    %894 = stablehlo.slice %893 [0:4, 0:10, 0:1728] : (tensor<4x10x3456xf32>) -> tensor<4x10x1728xf32>
    %895 = stablehlo.slice %893 [0:4, 0:10, 1728:3456] : (tensor<4x10x3456xf32>) -> tensor<4x10x1728xf32>
    %896 = call @silu(%894) : (tensor<4x10x1728xf32>) -> tensor<4x10x1728xf32>
    %897 = stablehlo.multiply %896, %895 : tensor<4x10x1728xf32>
    %898 = stablehlo.dot_general %897, %arg68, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<4x10x1728xf32>, tensor<4x1728x640xf32>) -> tensor<4x10x640xf32>
    %899 = stablehlo.broadcast_in_dim %885, dims = [0, 1] : (tensor<16x4xf32>) -> tensor<16x4x1xf32>
    %900 = stablehlo.broadcast_in_dim %899, dims = [0, 1, 2] : (tensor<16x4x1xf32>) -> tensor<16x4x10xf32>
    %901 = stablehlo.multiply %891, %900 : tensor<16x4x10xf32>
    %902 = stablehlo.dot_general %901, %898, contracting_dims = [1, 2] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<16x4x10xf32>, tensor<4x10x640xf32>) -> tensor<16x640xf32>
    %903 = stablehlo.dot_general %867, %arg72, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x640xf32>, tensor<640x3456xf32>) -> tensor<16x3456xf32>
    %904 = stablehlo.slice %903 [0:16, 0:1728] : (tensor<16x3456xf32>) -> tensor<16x1728xf32>
    %905 = stablehlo.slice %903 [0:16, 1728:3456] : (tensor<16x3456xf32>) -> tensor<16x1728xf32>
    %906 = call @silu_2(%904) : (tensor<16x1728xf32>) -> tensor<16x1728xf32>
    %907 = stablehlo.multiply %906, %905 : tensor<16x1728xf32>
    %908 = stablehlo.dot_general %907, %arg71, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x1728xf32>, tensor<1728x640xf32>) -> tensor<16x640xf32>
    %909 = stablehlo.add %902, %908 : tensor<16x640xf32>
    %910 = stablehlo.add %854, %909 : tensor<16x640xf32>
    %911 = chlo.square %910 : tensor<16x640xf32> -> tensor<16x640xf32>
    %cst_155 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %912 = stablehlo.reduce(%911 init: %cst_155) applies stablehlo.add across dimensions = [1] : (tensor<16x640xf32>, tensor<f32>) -> tensor<16xf32>
    %913 = stablehlo.broadcast_in_dim %912, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %cst_156 = stablehlo.constant dense<6.400000e+02> : tensor<f32>
    %914 = stablehlo.broadcast_in_dim %cst_156, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %915 = stablehlo.divide %913, %914 : tensor<16x1xf32>
    %cst_157 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %916 = stablehlo.broadcast_in_dim %cst_157, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %917 = stablehlo.add %915, %916 : tensor<16x1xf32>
    %918 = stablehlo.rsqrt %917 : tensor<16x1xf32>
    %919 = stablehlo.broadcast_in_dim %918, dims = [0, 1] : (tensor<16x1xf32>) -> tensor<16x640xf32>
    %920 = stablehlo.multiply %910, %919 : tensor<16x640xf32>
    %921 = stablehlo.broadcast_in_dim %arg73, dims = [1] : (tensor<640xf32>) -> tensor<1x640xf32>
    %922 = stablehlo.broadcast_in_dim %921, dims = [0, 1] : (tensor<1x640xf32>) -> tensor<16x640xf32>
    %923 = stablehlo.multiply %920, %922 : tensor<16x640xf32>
    %924 = stablehlo.slice %923 [15:16, 0:640] : (tensor<16x640xf32>) -> tensor<1x640xf32>
    %925 = stablehlo.transpose %arg74, dims = [1, 0] : (tensor<6400x640xf32>) -> tensor<640x6400xf32>
    %926 = stablehlo.dot_general %924, %925, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x640xf32>, tensor<640x6400xf32>) -> tensor<1x6400xf32>
    return %926 : tensor<1x6400xf32>
  }
  func.func private @_where(%arg0: tensor<16x16xi1>, %arg1: tensor<2x4x16x16xf32>, %arg2: tensor<f32>) -> tensor<2x4x16x16xf32> {
    %0 = stablehlo.convert %arg2 : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %arg0, dims = [2, 3] : (tensor<16x16xi1>) -> tensor<2x4x16x16xi1>
    %2 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<2x4x16x16xf32>
    %3 = stablehlo.select %1, %arg1, %2 : tensor<2x4x16x16xi1>, tensor<2x4x16x16xf32>
    return %3 : tensor<2x4x16x16xf32>
  }
  func.func private @_one_hot(%arg0: tensor<16x2xi32>) -> tensor<16x2x4xi32> {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1] : (tensor<16x2xi32>) -> tensor<16x2x1xi32>
    %1 = stablehlo.iota dim = 2 : tensor<1x1x4xi32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [0, 1, 2] : (tensor<16x2x1xi32>) -> tensor<16x2x4xi32>
    %3 = stablehlo.broadcast_in_dim %1, dims = [0, 1, 2] : (tensor<1x1x4xi32>) -> tensor<16x2x4xi32>
    %4 = stablehlo.compare EQ, %2, %3, SIGNED : (tensor<16x2x4xi32>, tensor<16x2x4xi32>) -> tensor<16x2x4xi1>
    %5 = stablehlo.convert %4 : (tensor<16x2x4xi1>) -> tensor<16x2x4xi32>
    return %5 : tensor<16x2x4xi32>
  }
  func.func private @cumsum(%arg0: tensor<16x4xi32>) -> tensor<16x4xi32> {
    %0 = call @cumsum_0(%arg0) : (tensor<16x4xi32>) -> tensor<16x4xi32>
    return %0 : tensor<16x4xi32>
  }
  func.func private @cumsum_0(%arg0: tensor<16x4xi32>) -> tensor<16x4xi32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<i32>
    %1 = "stablehlo.reduce_window"(%arg0, %0) <{base_dilations = array<i64: 1, 1>, padding = dense<[[15, 0], [0, 0]]> : tensor<2x2xi64>, window_dilations = array<i64: 1, 1>, window_dimensions = array<i64: 16, 1>, window_strides = array<i64: 1, 1>}> ({
    ^bb0(%arg1: tensor<i32>, %arg2: tensor<i32>):
      %2 = stablehlo.add %arg1, %arg2 : tensor<i32>
      stablehlo.return %2 : tensor<i32>
    }) : (tensor<16x4xi32>, tensor<i32>) -> tensor<16x4xi32>
    return %1 : tensor<16x4xi32>
  }
  func.func private @_one_hot_1(%arg0: tensor<16x4xi32>) -> tensor<16x4x10xf32> {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1] : (tensor<16x4xi32>) -> tensor<16x4x1xi32>
    %1 = stablehlo.iota dim = 2 : tensor<1x1x10xi32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [0, 1, 2] : (tensor<16x4x1xi32>) -> tensor<16x4x10xi32>
    %3 = stablehlo.broadcast_in_dim %1, dims = [0, 1, 2] : (tensor<1x1x10xi32>) -> tensor<16x4x10xi32>
    %4 = stablehlo.compare EQ, %2, %3, SIGNED : (tensor<16x4x10xi32>, tensor<16x4x10xi32>) -> tensor<16x4x10xi1>
    %5 = stablehlo.convert %4 : (tensor<16x4x10xi1>) -> tensor<16x4x10xf32>
    return %5 : tensor<16x4x10xf32>
  }
  func.func private @silu(%arg0: tensor<4x10x1728xf32>) -> tensor<4x10x1728xf32> {
    %0 = stablehlo.negate %arg0 : tensor<4x10x1728xf32>
    %1 = stablehlo.exponential %0 : tensor<4x10x1728xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<4x10x1728xf32>
    %3 = stablehlo.add %2, %1 : tensor<4x10x1728xf32>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<4x10x1728xf32>
    %5 = stablehlo.divide %4, %3 : tensor<4x10x1728xf32>
    %6 = stablehlo.multiply %arg0, %5 : tensor<4x10x1728xf32>
    return %6 : tensor<4x10x1728xf32>
  }
  func.func private @silu_2(%arg0: tensor<16x1728xf32>) -> tensor<16x1728xf32> {
    %0 = stablehlo.negate %arg0 : tensor<16x1728xf32>
    %1 = stablehlo.exponential %0 : tensor<16x1728xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<16x1728xf32>
    %3 = stablehlo.add %2, %1 : tensor<16x1728xf32>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<16x1728xf32>
    %5 = stablehlo.divide %4, %3 : tensor<16x1728xf32>
    %6 = stablehlo.multiply %arg0, %5 : tensor<16x1728xf32>
    return %6 : tensor<16x1728xf32>
  }
}
