// Whisper-tiny decoding one token, with cross-attention and a fixed KV cache; 29.6M parameters.
// Exported from tools/zoo/models/whisper_step.py.
// costlab: input 1x1xi32=0..51864 i32=100
module @jit_decode attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @whisper_step(%arg0: tensor<1x1xi32>, %arg1: tensor<i32>, %arg2: tensor<4x2x1x448x384xf32>, %arg3: tensor<4x2x1x1500x384xf32>, %arg4: tensor<384xf32>, %arg5: tensor<1536x384xf32>, %arg6: tensor<1536xf32>, %arg7: tensor<384x1536xf32>, %arg8: tensor<384xf32>, %arg9: tensor<384xf32>, %arg10: tensor<384xf32>, %arg11: tensor<384xf32>, %arg12: tensor<384xf32>, %arg13: tensor<384x384xf32>, %arg14: tensor<384xf32>, %arg15: tensor<384x384xf32>, %arg16: tensor<384x384xf32>, %arg17: tensor<384xf32>, %arg18: tensor<384xf32>, %arg19: tensor<384xf32>, %arg20: tensor<384x384xf32>, %arg21: tensor<384xf32>, %arg22: tensor<384x384xf32>, %arg23: tensor<384xf32>, %arg24: tensor<384x384xf32>, %arg25: tensor<384xf32>, %arg26: tensor<1536x384xf32>, %arg27: tensor<1536xf32>, %arg28: tensor<384x1536xf32>, %arg29: tensor<384xf32>, %arg30: tensor<384xf32>, %arg31: tensor<384xf32>, %arg32: tensor<384xf32>, %arg33: tensor<384xf32>, %arg34: tensor<384x384xf32>, %arg35: tensor<384xf32>, %arg36: tensor<384x384xf32>, %arg37: tensor<384x384xf32>, %arg38: tensor<384xf32>, %arg39: tensor<384xf32>, %arg40: tensor<384xf32>, %arg41: tensor<384x384xf32>, %arg42: tensor<384xf32>, %arg43: tensor<384x384xf32>, %arg44: tensor<384xf32>, %arg45: tensor<384x384xf32>, %arg46: tensor<384xf32>, %arg47: tensor<1536x384xf32>, %arg48: tensor<1536xf32>, %arg49: tensor<384x1536xf32>, %arg50: tensor<384xf32>, %arg51: tensor<384xf32>, %arg52: tensor<384xf32>, %arg53: tensor<384xf32>, %arg54: tensor<384xf32>, %arg55: tensor<384x384xf32>, %arg56: tensor<384xf32>, %arg57: tensor<384x384xf32>, %arg58: tensor<384x384xf32>, %arg59: tensor<384xf32>, %arg60: tensor<384xf32>, %arg61: tensor<384xf32>, %arg62: tensor<384x384xf32>, %arg63: tensor<384xf32>, %arg64: tensor<384x384xf32>, %arg65: tensor<384xf32>, %arg66: tensor<384x384xf32>, %arg67: tensor<384xf32>, %arg68: tensor<1536x384xf32>, %arg69: tensor<1536xf32>, %arg70: tensor<384x1536xf32>, %arg71: tensor<384xf32>, %arg72: tensor<384xf32>, %arg73: tensor<384xf32>, %arg74: tensor<384xf32>, %arg75: tensor<384xf32>, %arg76: tensor<384x384xf32>, %arg77: tensor<384xf32>, %arg78: tensor<384x384xf32>, %arg79: tensor<384x384xf32>, %arg80: tensor<384xf32>, %arg81: tensor<384xf32>, %arg82: tensor<384xf32>, %arg83: tensor<384x384xf32>, %arg84: tensor<384xf32>, %arg85: tensor<384x384xf32>, %arg86: tensor<384xf32>, %arg87: tensor<384x384xf32>, %arg88: tensor<384xf32>, %arg89: tensor<384xf32>, %arg90: tensor<448x384xf32>, %arg91: tensor<51865x384xf32>) -> (tensor<1x1x51865xf32> {jax.result_info = "result[0]"}, tensor<4x2x1x448x384xf32> {jax.result_info = "result[1]"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<1x1xi32>
    %1 = stablehlo.compare LT, %arg0, %0, SIGNED : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi1>
    %c_0 = stablehlo.constant dense<51865> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<1x1xi32>
    %3 = stablehlo.add %arg0, %2 : tensor<1x1xi32>
    %4 = stablehlo.select %1, %3, %arg0 : tensor<1x1xi1>, tensor<1x1xi32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1] : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
    %6 = "stablehlo.gather"(%arg91, %5) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, indices_are_sorted = false, slice_sizes = array<i64: 1, 384>}> : (tensor<51865x384xf32>, tensor<1x1x1xi32>) -> tensor<1x1x384xf32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %7 = stablehlo.compare LT, %arg1, %c_1, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_2 = stablehlo.constant dense<448> : tensor<i32>
    %8 = stablehlo.add %arg1, %c_2 : tensor<i32>
    %9 = stablehlo.select %7, %8, %arg1 : tensor<i1>, tensor<i32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %c_4 = stablehlo.constant dense<0> : tensor<i32>
    %10 = stablehlo.compare LT, %c_3, %c_4, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_5 = stablehlo.constant dense<0> : tensor<i32>
    %c_6 = stablehlo.constant dense<384> : tensor<i32>
    %11 = stablehlo.add %c_5, %c_6 : tensor<i32>
    %c_7 = stablehlo.constant dense<0> : tensor<i32>
    %12 = stablehlo.select %10, %11, %c_7 : tensor<i1>, tensor<i32>
    %13 = stablehlo.dynamic_slice %arg90, %9, %12, sizes = [1, 384] : (tensor<448x384xf32>, tensor<i32>, tensor<i32>) -> tensor<1x384xf32>
    %14 = stablehlo.reshape %13 : (tensor<1x384xf32>) -> tensor<384xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %16 = stablehlo.add %6, %15 : tensor<1x1x384xf32>
    %17 = stablehlo.iota dim = 0 : tensor<448xi32>
    %18 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<i32>) -> tensor<448xi32>
    %19 = stablehlo.compare LE, %17, %18, SIGNED : (tensor<448xi32>, tensor<448xi32>) -> tensor<448xi1>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %20 = stablehlo.reduce(%16 init: %cst) applies stablehlo.add across dimensions = [2] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<1x1xf32>
    %21 = stablehlo.broadcast_in_dim %20, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %cst_8 = stablehlo.constant dense<3.840000e+02> : tensor<f32>
    %22 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %23 = stablehlo.divide %21, %22 : tensor<1x1x1xf32>
    %24 = stablehlo.broadcast_in_dim %23, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x384xf32>
    %25 = stablehlo.subtract %16, %24 : tensor<1x1x384xf32>
    %26 = chlo.square %25 : tensor<1x1x384xf32> -> tensor<1x1x384xf32>
    %cst_9 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %27 = stablehlo.reduce(%26 init: %cst_9) applies stablehlo.add across dimensions = [2] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<1x1xf32>
    %28 = stablehlo.broadcast_in_dim %27, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %cst_10 = stablehlo.constant dense<3.840000e+02> : tensor<f32>
    %29 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %30 = stablehlo.divide %28, %29 : tensor<1x1x1xf32>
    %cst_11 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %31 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %32 = stablehlo.add %30, %31 : tensor<1x1x1xf32>
    %33 = stablehlo.rsqrt %32 : tensor<1x1x1xf32>
    %34 = stablehlo.broadcast_in_dim %33, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x384xf32>
    %35 = stablehlo.multiply %25, %34 : tensor<1x1x384xf32>
    %36 = stablehlo.broadcast_in_dim %arg18, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %37 = stablehlo.multiply %35, %36 : tensor<1x1x384xf32>
    %38 = stablehlo.broadcast_in_dim %arg17, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %39 = stablehlo.add %37, %38 : tensor<1x1x384xf32>
    %40 = stablehlo.dot_general %39, %arg16, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x384xf32>) -> tensor<1x1x384xf32>
    %41 = stablehlo.dot_general %39, %arg24, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x384xf32>) -> tensor<1x1x384xf32>
    %42 = stablehlo.broadcast_in_dim %arg23, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %43 = stablehlo.add %41, %42 : tensor<1x1x384xf32>
    %44 = stablehlo.broadcast_in_dim %40, dims = [1, 2, 3] : (tensor<1x1x384xf32>) -> tensor<1x1x1x384xf32>
    %45 = stablehlo.broadcast_in_dim %43, dims = [1, 2, 3] : (tensor<1x1x384xf32>) -> tensor<1x1x1x384xf32>
    %46 = stablehlo.concatenate %44, %45, dim = 0 : (tensor<1x1x1x384xf32>, tensor<1x1x1x384xf32>) -> tensor<2x1x1x384xf32>
    %47 = stablehlo.broadcast_in_dim %46, dims = [1, 2, 3, 4] : (tensor<2x1x1x384xf32>) -> tensor<1x2x1x1x384xf32>
    %c_12 = stablehlo.constant dense<0> : tensor<i32>
    %48 = stablehlo.compare LT, %arg1, %c_12, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_13 = stablehlo.constant dense<448> : tensor<i32>
    %49 = stablehlo.add %arg1, %c_13 : tensor<i32>
    %50 = stablehlo.select %48, %49, %arg1 : tensor<i1>, tensor<i32>
    %c_14 = stablehlo.constant dense<0> : tensor<i32>
    %c_15 = stablehlo.constant dense<0> : tensor<i32>
    %c_16 = stablehlo.constant dense<0> : tensor<i32>
    %c_17 = stablehlo.constant dense<0> : tensor<i32>
    %51 = stablehlo.dynamic_update_slice %arg2, %47, %c_14, %c_15, %c_16, %50, %c_17 : (tensor<4x2x1x448x384xf32>, tensor<1x2x1x1x384xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x1x448x384xf32>
    %52 = stablehlo.slice %51 [0:1, 0:2, 0:1, 0:448, 0:384] : (tensor<4x2x1x448x384xf32>) -> tensor<1x2x1x448x384xf32>
    %53 = stablehlo.reshape %52 : (tensor<1x2x1x448x384xf32>) -> tensor<2x1x448x384xf32>
    %54 = stablehlo.dot_general %39, %arg22, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x384xf32>) -> tensor<1x1x384xf32>
    %55 = stablehlo.broadcast_in_dim %arg21, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %56 = stablehlo.add %54, %55 : tensor<1x1x384xf32>
    %57 = stablehlo.slice %53 [0:1, 0:1, 0:448, 0:384] : (tensor<2x1x448x384xf32>) -> tensor<1x1x448x384xf32>
    %58 = stablehlo.reshape %57 : (tensor<1x1x448x384xf32>) -> tensor<1x448x384xf32>
    %59 = stablehlo.slice %53 [1:2, 0:1, 0:448, 0:384] : (tensor<2x1x448x384xf32>) -> tensor<1x1x448x384xf32>
    %60 = stablehlo.reshape %59 : (tensor<1x1x448x384xf32>) -> tensor<1x448x384xf32>
    %61 = stablehlo.reshape %56 : (tensor<1x1x384xf32>) -> tensor<1x1x6x64xf32>
    %62 = stablehlo.reshape %58 : (tensor<1x448x384xf32>) -> tensor<1x448x6x64xf32>
    %63 = stablehlo.reshape %60 : (tensor<1x448x384xf32>) -> tensor<1x448x6x64xf32>
    %64 = stablehlo.dot_general %61, %62, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x1x6x64xf32>, tensor<1x448x6x64xf32>) -> tensor<1x6x1x448xf32>
    %cst_18 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %65 = stablehlo.broadcast_in_dim %cst_18, dims = [] : (tensor<f32>) -> tensor<1x6x1x448xf32>
    %66 = stablehlo.divide %64, %65 : tensor<1x6x1x448xf32>
    %cst_19 = stablehlo.constant dense<-1.000000e+09> : tensor<f32>
    %67 = call @_where(%19, %66, %cst_19) : (tensor<448xi1>, tensor<1x6x1x448xf32>, tensor<f32>) -> tensor<1x6x1x448xf32>
    %cst_20 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %68 = stablehlo.reduce(%67 init: %cst_20) applies stablehlo.maximum across dimensions = [3] : (tensor<1x6x1x448xf32>, tensor<f32>) -> tensor<1x6x1xf32>
    %cst_21 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %69 = stablehlo.broadcast_in_dim %cst_21, dims = [] : (tensor<f32>) -> tensor<1x6x1xf32>
    %70 = stablehlo.maximum %69, %68 : tensor<1x6x1xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2] : (tensor<1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %72 = stablehlo.broadcast_in_dim %71, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x448xf32>
    %73 = stablehlo.subtract %67, %72 : tensor<1x6x1x448xf32>
    %74 = stablehlo.exponential %73 : tensor<1x6x1x448xf32>
    %cst_22 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %75 = stablehlo.reduce(%74 init: %cst_22) applies stablehlo.add across dimensions = [3] : (tensor<1x6x1x448xf32>, tensor<f32>) -> tensor<1x6x1xf32>
    %76 = stablehlo.broadcast_in_dim %75, dims = [0, 1, 2] : (tensor<1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %77 = stablehlo.broadcast_in_dim %76, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x448xf32>
    %78 = stablehlo.divide %74, %77 : tensor<1x6x1x448xf32>
    %79 = stablehlo.dot_general %63, %78, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x448x6x64xf32>, tensor<1x6x1x448xf32>) -> tensor<1x6x64x1xf32>
    %80 = stablehlo.transpose %79, dims = [0, 3, 1, 2] : (tensor<1x6x64x1xf32>) -> tensor<1x1x6x64xf32>
    %81 = stablehlo.reshape %80 : (tensor<1x1x6x64xf32>) -> tensor<1x1x384xf32>
    %82 = stablehlo.dot_general %81, %arg20, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x384xf32>) -> tensor<1x1x384xf32>
    %83 = stablehlo.broadcast_in_dim %arg19, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %84 = stablehlo.add %82, %83 : tensor<1x1x384xf32>
    %85 = stablehlo.add %16, %84 : tensor<1x1x384xf32>
    %cst_23 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %86 = stablehlo.reduce(%85 init: %cst_23) applies stablehlo.add across dimensions = [2] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<1x1xf32>
    %87 = stablehlo.broadcast_in_dim %86, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %cst_24 = stablehlo.constant dense<3.840000e+02> : tensor<f32>
    %88 = stablehlo.broadcast_in_dim %cst_24, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %89 = stablehlo.divide %87, %88 : tensor<1x1x1xf32>
    %90 = stablehlo.broadcast_in_dim %89, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x384xf32>
    %91 = stablehlo.subtract %85, %90 : tensor<1x1x384xf32>
    %92 = chlo.square %91 : tensor<1x1x384xf32> -> tensor<1x1x384xf32>
    %cst_25 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %93 = stablehlo.reduce(%92 init: %cst_25) applies stablehlo.add across dimensions = [2] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<1x1xf32>
    %94 = stablehlo.broadcast_in_dim %93, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %cst_26 = stablehlo.constant dense<3.840000e+02> : tensor<f32>
    %95 = stablehlo.broadcast_in_dim %cst_26, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %96 = stablehlo.divide %94, %95 : tensor<1x1x1xf32>
    %cst_27 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %97 = stablehlo.broadcast_in_dim %cst_27, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %98 = stablehlo.add %96, %97 : tensor<1x1x1xf32>
    %99 = stablehlo.rsqrt %98 : tensor<1x1x1xf32>
    %100 = stablehlo.broadcast_in_dim %99, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x384xf32>
    %101 = stablehlo.multiply %91, %100 : tensor<1x1x384xf32>
    %102 = stablehlo.broadcast_in_dim %arg11, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %103 = stablehlo.multiply %101, %102 : tensor<1x1x384xf32>
    %104 = stablehlo.broadcast_in_dim %arg10, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %105 = stablehlo.add %103, %104 : tensor<1x1x384xf32>
    %106 = stablehlo.slice %arg3 [0:1, 0:2, 0:1, 0:1500, 0:384] : (tensor<4x2x1x1500x384xf32>) -> tensor<1x2x1x1500x384xf32>
    %107 = stablehlo.reshape %106 : (tensor<1x2x1x1500x384xf32>) -> tensor<2x1x1500x384xf32>
    %108 = stablehlo.dot_general %105, %arg15, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x384xf32>) -> tensor<1x1x384xf32>
    %109 = stablehlo.broadcast_in_dim %arg14, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %110 = stablehlo.add %108, %109 : tensor<1x1x384xf32>
    %111 = stablehlo.slice %107 [0:1, 0:1, 0:1500, 0:384] : (tensor<2x1x1500x384xf32>) -> tensor<1x1x1500x384xf32>
    %112 = stablehlo.reshape %111 : (tensor<1x1x1500x384xf32>) -> tensor<1x1500x384xf32>
    %113 = stablehlo.slice %107 [1:2, 0:1, 0:1500, 0:384] : (tensor<2x1x1500x384xf32>) -> tensor<1x1x1500x384xf32>
    %114 = stablehlo.reshape %113 : (tensor<1x1x1500x384xf32>) -> tensor<1x1500x384xf32>
    %115 = stablehlo.reshape %110 : (tensor<1x1x384xf32>) -> tensor<1x1x6x64xf32>
    %116 = stablehlo.reshape %112 : (tensor<1x1500x384xf32>) -> tensor<1x1500x6x64xf32>
    %117 = stablehlo.reshape %114 : (tensor<1x1500x384xf32>) -> tensor<1x1500x6x64xf32>
    %118 = stablehlo.dot_general %115, %116, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x1x6x64xf32>, tensor<1x1500x6x64xf32>) -> tensor<1x6x1x1500xf32>
    %cst_28 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %119 = stablehlo.broadcast_in_dim %cst_28, dims = [] : (tensor<f32>) -> tensor<1x6x1x1500xf32>
    %120 = stablehlo.divide %118, %119 : tensor<1x6x1x1500xf32>
    %cst_29 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %121 = stablehlo.reduce(%120 init: %cst_29) applies stablehlo.maximum across dimensions = [3] : (tensor<1x6x1x1500xf32>, tensor<f32>) -> tensor<1x6x1xf32>
    %cst_30 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %122 = stablehlo.broadcast_in_dim %cst_30, dims = [] : (tensor<f32>) -> tensor<1x6x1xf32>
    %123 = stablehlo.maximum %122, %121 : tensor<1x6x1xf32>
    %124 = stablehlo.broadcast_in_dim %123, dims = [0, 1, 2] : (tensor<1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %125 = stablehlo.broadcast_in_dim %124, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x1500xf32>
    %126 = stablehlo.subtract %120, %125 : tensor<1x6x1x1500xf32>
    %127 = stablehlo.exponential %126 : tensor<1x6x1x1500xf32>
    %cst_31 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %128 = stablehlo.reduce(%127 init: %cst_31) applies stablehlo.add across dimensions = [3] : (tensor<1x6x1x1500xf32>, tensor<f32>) -> tensor<1x6x1xf32>
    %129 = stablehlo.broadcast_in_dim %128, dims = [0, 1, 2] : (tensor<1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %130 = stablehlo.broadcast_in_dim %129, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x1500xf32>
    %131 = stablehlo.divide %127, %130 : tensor<1x6x1x1500xf32>
    %132 = stablehlo.dot_general %117, %131, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x1500x6x64xf32>, tensor<1x6x1x1500xf32>) -> tensor<1x6x64x1xf32>
    %133 = stablehlo.transpose %132, dims = [0, 3, 1, 2] : (tensor<1x6x64x1xf32>) -> tensor<1x1x6x64xf32>
    %134 = stablehlo.reshape %133 : (tensor<1x1x6x64xf32>) -> tensor<1x1x384xf32>
    %135 = stablehlo.dot_general %134, %arg13, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x384xf32>) -> tensor<1x1x384xf32>
    %136 = stablehlo.broadcast_in_dim %arg12, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %137 = stablehlo.add %135, %136 : tensor<1x1x384xf32>
    %138 = stablehlo.add %85, %137 : tensor<1x1x384xf32>
    %cst_32 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %139 = stablehlo.reduce(%138 init: %cst_32) applies stablehlo.add across dimensions = [2] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<1x1xf32>
    %140 = stablehlo.broadcast_in_dim %139, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %cst_33 = stablehlo.constant dense<3.840000e+02> : tensor<f32>
    %141 = stablehlo.broadcast_in_dim %cst_33, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %142 = stablehlo.divide %140, %141 : tensor<1x1x1xf32>
    %143 = stablehlo.broadcast_in_dim %142, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x384xf32>
    %144 = stablehlo.subtract %138, %143 : tensor<1x1x384xf32>
    %145 = chlo.square %144 : tensor<1x1x384xf32> -> tensor<1x1x384xf32>
    %cst_34 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %146 = stablehlo.reduce(%145 init: %cst_34) applies stablehlo.add across dimensions = [2] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<1x1xf32>
    %147 = stablehlo.broadcast_in_dim %146, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %cst_35 = stablehlo.constant dense<3.840000e+02> : tensor<f32>
    %148 = stablehlo.broadcast_in_dim %cst_35, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %149 = stablehlo.divide %147, %148 : tensor<1x1x1xf32>
    %cst_36 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %150 = stablehlo.broadcast_in_dim %cst_36, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %151 = stablehlo.add %149, %150 : tensor<1x1x1xf32>
    %152 = stablehlo.rsqrt %151 : tensor<1x1x1xf32>
    %153 = stablehlo.broadcast_in_dim %152, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x384xf32>
    %154 = stablehlo.multiply %144, %153 : tensor<1x1x384xf32>
    %155 = stablehlo.broadcast_in_dim %arg9, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %156 = stablehlo.multiply %154, %155 : tensor<1x1x384xf32>
    %157 = stablehlo.broadcast_in_dim %arg8, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %158 = stablehlo.add %156, %157 : tensor<1x1x384xf32>
    %159 = stablehlo.dot_general %158, %arg7, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x1536xf32>) -> tensor<1x1x1536xf32>
    %160 = stablehlo.broadcast_in_dim %arg6, dims = [2] : (tensor<1536xf32>) -> tensor<1x1x1536xf32>
    %161 = stablehlo.add %159, %160 : tensor<1x1x1536xf32>
    %162 = stablehlo.multiply %161, %161 : tensor<1x1x1536xf32>
    %163 = stablehlo.multiply %162, %161 : tensor<1x1x1536xf32>
    %cst_37 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %164 = stablehlo.broadcast_in_dim %cst_37, dims = [] : (tensor<f32>) -> tensor<1x1x1536xf32>
    %165 = stablehlo.multiply %164, %163 : tensor<1x1x1536xf32>
    %166 = stablehlo.add %161, %165 : tensor<1x1x1536xf32>
    %cst_38 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %167 = stablehlo.broadcast_in_dim %cst_38, dims = [] : (tensor<f32>) -> tensor<1x1x1536xf32>
    %168 = stablehlo.multiply %167, %166 : tensor<1x1x1536xf32>
    %169 = stablehlo.tanh %168 : tensor<1x1x1536xf32>
    %cst_39 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %170 = stablehlo.broadcast_in_dim %cst_39, dims = [] : (tensor<f32>) -> tensor<1x1x1536xf32>
    %171 = stablehlo.add %170, %169 : tensor<1x1x1536xf32>
    %cst_40 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %172 = stablehlo.broadcast_in_dim %cst_40, dims = [] : (tensor<f32>) -> tensor<1x1x1536xf32>
    %173 = stablehlo.multiply %172, %171 : tensor<1x1x1536xf32>
    %174 = stablehlo.multiply %161, %173 : tensor<1x1x1536xf32>
    %175 = stablehlo.dot_general %174, %arg5, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x1536xf32>, tensor<1536x384xf32>) -> tensor<1x1x384xf32>
    %176 = stablehlo.broadcast_in_dim %arg4, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %177 = stablehlo.add %175, %176 : tensor<1x1x384xf32>
    %178 = stablehlo.add %138, %177 : tensor<1x1x384xf32>
    %cst_41 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %179 = stablehlo.reduce(%178 init: %cst_41) applies stablehlo.add across dimensions = [2] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<1x1xf32>
    %180 = stablehlo.broadcast_in_dim %179, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %cst_42 = stablehlo.constant dense<3.840000e+02> : tensor<f32>
    %181 = stablehlo.broadcast_in_dim %cst_42, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %182 = stablehlo.divide %180, %181 : tensor<1x1x1xf32>
    %183 = stablehlo.broadcast_in_dim %182, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x384xf32>
    %184 = stablehlo.subtract %178, %183 : tensor<1x1x384xf32>
    %185 = chlo.square %184 : tensor<1x1x384xf32> -> tensor<1x1x384xf32>
    %cst_43 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %186 = stablehlo.reduce(%185 init: %cst_43) applies stablehlo.add across dimensions = [2] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<1x1xf32>
    %187 = stablehlo.broadcast_in_dim %186, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %cst_44 = stablehlo.constant dense<3.840000e+02> : tensor<f32>
    %188 = stablehlo.broadcast_in_dim %cst_44, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %189 = stablehlo.divide %187, %188 : tensor<1x1x1xf32>
    %cst_45 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %190 = stablehlo.broadcast_in_dim %cst_45, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %191 = stablehlo.add %189, %190 : tensor<1x1x1xf32>
    %192 = stablehlo.rsqrt %191 : tensor<1x1x1xf32>
    %193 = stablehlo.broadcast_in_dim %192, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x384xf32>
    %194 = stablehlo.multiply %184, %193 : tensor<1x1x384xf32>
    %195 = stablehlo.broadcast_in_dim %arg39, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %196 = stablehlo.multiply %194, %195 : tensor<1x1x384xf32>
    %197 = stablehlo.broadcast_in_dim %arg38, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %198 = stablehlo.add %196, %197 : tensor<1x1x384xf32>
    %199 = stablehlo.dot_general %198, %arg37, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x384xf32>) -> tensor<1x1x384xf32>
    %200 = stablehlo.dot_general %198, %arg45, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x384xf32>) -> tensor<1x1x384xf32>
    %201 = stablehlo.broadcast_in_dim %arg44, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %202 = stablehlo.add %200, %201 : tensor<1x1x384xf32>
    %203 = stablehlo.broadcast_in_dim %199, dims = [1, 2, 3] : (tensor<1x1x384xf32>) -> tensor<1x1x1x384xf32>
    %204 = stablehlo.broadcast_in_dim %202, dims = [1, 2, 3] : (tensor<1x1x384xf32>) -> tensor<1x1x1x384xf32>
    %205 = stablehlo.concatenate %203, %204, dim = 0 : (tensor<1x1x1x384xf32>, tensor<1x1x1x384xf32>) -> tensor<2x1x1x384xf32>
    %206 = stablehlo.broadcast_in_dim %205, dims = [1, 2, 3, 4] : (tensor<2x1x1x384xf32>) -> tensor<1x2x1x1x384xf32>
    %c_46 = stablehlo.constant dense<0> : tensor<i32>
    %207 = stablehlo.compare LT, %arg1, %c_46, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_47 = stablehlo.constant dense<448> : tensor<i32>
    %208 = stablehlo.add %arg1, %c_47 : tensor<i32>
    %209 = stablehlo.select %207, %208, %arg1 : tensor<i1>, tensor<i32>
    %c_48 = stablehlo.constant dense<1> : tensor<i32>
    %c_49 = stablehlo.constant dense<0> : tensor<i32>
    %c_50 = stablehlo.constant dense<0> : tensor<i32>
    %c_51 = stablehlo.constant dense<0> : tensor<i32>
    %210 = stablehlo.dynamic_update_slice %51, %206, %c_48, %c_49, %c_50, %209, %c_51 : (tensor<4x2x1x448x384xf32>, tensor<1x2x1x1x384xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x1x448x384xf32>
    %211 = stablehlo.slice %210 [1:2, 0:2, 0:1, 0:448, 0:384] : (tensor<4x2x1x448x384xf32>) -> tensor<1x2x1x448x384xf32>
    %212 = stablehlo.reshape %211 : (tensor<1x2x1x448x384xf32>) -> tensor<2x1x448x384xf32>
    %213 = stablehlo.dot_general %198, %arg43, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x384xf32>) -> tensor<1x1x384xf32>
    %214 = stablehlo.broadcast_in_dim %arg42, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %215 = stablehlo.add %213, %214 : tensor<1x1x384xf32>
    %216 = stablehlo.slice %212 [0:1, 0:1, 0:448, 0:384] : (tensor<2x1x448x384xf32>) -> tensor<1x1x448x384xf32>
    %217 = stablehlo.reshape %216 : (tensor<1x1x448x384xf32>) -> tensor<1x448x384xf32>
    %218 = stablehlo.slice %212 [1:2, 0:1, 0:448, 0:384] : (tensor<2x1x448x384xf32>) -> tensor<1x1x448x384xf32>
    %219 = stablehlo.reshape %218 : (tensor<1x1x448x384xf32>) -> tensor<1x448x384xf32>
    %220 = stablehlo.reshape %215 : (tensor<1x1x384xf32>) -> tensor<1x1x6x64xf32>
    %221 = stablehlo.reshape %217 : (tensor<1x448x384xf32>) -> tensor<1x448x6x64xf32>
    %222 = stablehlo.reshape %219 : (tensor<1x448x384xf32>) -> tensor<1x448x6x64xf32>
    %223 = stablehlo.dot_general %220, %221, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x1x6x64xf32>, tensor<1x448x6x64xf32>) -> tensor<1x6x1x448xf32>
    %cst_52 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %224 = stablehlo.broadcast_in_dim %cst_52, dims = [] : (tensor<f32>) -> tensor<1x6x1x448xf32>
    %225 = stablehlo.divide %223, %224 : tensor<1x6x1x448xf32>
    %cst_53 = stablehlo.constant dense<-1.000000e+09> : tensor<f32>
    %226 = call @_where(%19, %225, %cst_53) : (tensor<448xi1>, tensor<1x6x1x448xf32>, tensor<f32>) -> tensor<1x6x1x448xf32>
    %cst_54 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %227 = stablehlo.reduce(%226 init: %cst_54) applies stablehlo.maximum across dimensions = [3] : (tensor<1x6x1x448xf32>, tensor<f32>) -> tensor<1x6x1xf32>
    %cst_55 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %228 = stablehlo.broadcast_in_dim %cst_55, dims = [] : (tensor<f32>) -> tensor<1x6x1xf32>
    %229 = stablehlo.maximum %228, %227 : tensor<1x6x1xf32>
    %230 = stablehlo.broadcast_in_dim %229, dims = [0, 1, 2] : (tensor<1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %231 = stablehlo.broadcast_in_dim %230, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x448xf32>
    %232 = stablehlo.subtract %226, %231 : tensor<1x6x1x448xf32>
    %233 = stablehlo.exponential %232 : tensor<1x6x1x448xf32>
    %cst_56 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %234 = stablehlo.reduce(%233 init: %cst_56) applies stablehlo.add across dimensions = [3] : (tensor<1x6x1x448xf32>, tensor<f32>) -> tensor<1x6x1xf32>
    %235 = stablehlo.broadcast_in_dim %234, dims = [0, 1, 2] : (tensor<1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %236 = stablehlo.broadcast_in_dim %235, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x448xf32>
    %237 = stablehlo.divide %233, %236 : tensor<1x6x1x448xf32>
    %238 = stablehlo.dot_general %222, %237, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x448x6x64xf32>, tensor<1x6x1x448xf32>) -> tensor<1x6x64x1xf32>
    %239 = stablehlo.transpose %238, dims = [0, 3, 1, 2] : (tensor<1x6x64x1xf32>) -> tensor<1x1x6x64xf32>
    %240 = stablehlo.reshape %239 : (tensor<1x1x6x64xf32>) -> tensor<1x1x384xf32>
    %241 = stablehlo.dot_general %240, %arg41, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x384xf32>) -> tensor<1x1x384xf32>
    %242 = stablehlo.broadcast_in_dim %arg40, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %243 = stablehlo.add %241, %242 : tensor<1x1x384xf32>
    %244 = stablehlo.add %178, %243 : tensor<1x1x384xf32>
    %cst_57 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %245 = stablehlo.reduce(%244 init: %cst_57) applies stablehlo.add across dimensions = [2] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<1x1xf32>
    %246 = stablehlo.broadcast_in_dim %245, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %cst_58 = stablehlo.constant dense<3.840000e+02> : tensor<f32>
    %247 = stablehlo.broadcast_in_dim %cst_58, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %248 = stablehlo.divide %246, %247 : tensor<1x1x1xf32>
    %249 = stablehlo.broadcast_in_dim %248, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x384xf32>
    %250 = stablehlo.subtract %244, %249 : tensor<1x1x384xf32>
    %251 = chlo.square %250 : tensor<1x1x384xf32> -> tensor<1x1x384xf32>
    %cst_59 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %252 = stablehlo.reduce(%251 init: %cst_59) applies stablehlo.add across dimensions = [2] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<1x1xf32>
    %253 = stablehlo.broadcast_in_dim %252, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %cst_60 = stablehlo.constant dense<3.840000e+02> : tensor<f32>
    %254 = stablehlo.broadcast_in_dim %cst_60, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %255 = stablehlo.divide %253, %254 : tensor<1x1x1xf32>
    %cst_61 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %256 = stablehlo.broadcast_in_dim %cst_61, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %257 = stablehlo.add %255, %256 : tensor<1x1x1xf32>
    %258 = stablehlo.rsqrt %257 : tensor<1x1x1xf32>
    %259 = stablehlo.broadcast_in_dim %258, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x384xf32>
    %260 = stablehlo.multiply %250, %259 : tensor<1x1x384xf32>
    %261 = stablehlo.broadcast_in_dim %arg32, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %262 = stablehlo.multiply %260, %261 : tensor<1x1x384xf32>
    %263 = stablehlo.broadcast_in_dim %arg31, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %264 = stablehlo.add %262, %263 : tensor<1x1x384xf32>
    %265 = stablehlo.slice %arg3 [1:2, 0:2, 0:1, 0:1500, 0:384] : (tensor<4x2x1x1500x384xf32>) -> tensor<1x2x1x1500x384xf32>
    %266 = stablehlo.reshape %265 : (tensor<1x2x1x1500x384xf32>) -> tensor<2x1x1500x384xf32>
    %267 = stablehlo.dot_general %264, %arg36, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x384xf32>) -> tensor<1x1x384xf32>
    %268 = stablehlo.broadcast_in_dim %arg35, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %269 = stablehlo.add %267, %268 : tensor<1x1x384xf32>
    %270 = stablehlo.slice %266 [0:1, 0:1, 0:1500, 0:384] : (tensor<2x1x1500x384xf32>) -> tensor<1x1x1500x384xf32>
    %271 = stablehlo.reshape %270 : (tensor<1x1x1500x384xf32>) -> tensor<1x1500x384xf32>
    %272 = stablehlo.slice %266 [1:2, 0:1, 0:1500, 0:384] : (tensor<2x1x1500x384xf32>) -> tensor<1x1x1500x384xf32>
    %273 = stablehlo.reshape %272 : (tensor<1x1x1500x384xf32>) -> tensor<1x1500x384xf32>
    %274 = stablehlo.reshape %269 : (tensor<1x1x384xf32>) -> tensor<1x1x6x64xf32>
    %275 = stablehlo.reshape %271 : (tensor<1x1500x384xf32>) -> tensor<1x1500x6x64xf32>
    %276 = stablehlo.reshape %273 : (tensor<1x1500x384xf32>) -> tensor<1x1500x6x64xf32>
    %277 = stablehlo.dot_general %274, %275, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x1x6x64xf32>, tensor<1x1500x6x64xf32>) -> tensor<1x6x1x1500xf32>
    %cst_62 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %278 = stablehlo.broadcast_in_dim %cst_62, dims = [] : (tensor<f32>) -> tensor<1x6x1x1500xf32>
    %279 = stablehlo.divide %277, %278 : tensor<1x6x1x1500xf32>
    %cst_63 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %280 = stablehlo.reduce(%279 init: %cst_63) applies stablehlo.maximum across dimensions = [3] : (tensor<1x6x1x1500xf32>, tensor<f32>) -> tensor<1x6x1xf32>
    %cst_64 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %281 = stablehlo.broadcast_in_dim %cst_64, dims = [] : (tensor<f32>) -> tensor<1x6x1xf32>
    %282 = stablehlo.maximum %281, %280 : tensor<1x6x1xf32>
    %283 = stablehlo.broadcast_in_dim %282, dims = [0, 1, 2] : (tensor<1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %284 = stablehlo.broadcast_in_dim %283, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x1500xf32>
    %285 = stablehlo.subtract %279, %284 : tensor<1x6x1x1500xf32>
    %286 = stablehlo.exponential %285 : tensor<1x6x1x1500xf32>
    %cst_65 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %287 = stablehlo.reduce(%286 init: %cst_65) applies stablehlo.add across dimensions = [3] : (tensor<1x6x1x1500xf32>, tensor<f32>) -> tensor<1x6x1xf32>
    %288 = stablehlo.broadcast_in_dim %287, dims = [0, 1, 2] : (tensor<1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %289 = stablehlo.broadcast_in_dim %288, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x1500xf32>
    %290 = stablehlo.divide %286, %289 : tensor<1x6x1x1500xf32>
    %291 = stablehlo.dot_general %276, %290, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x1500x6x64xf32>, tensor<1x6x1x1500xf32>) -> tensor<1x6x64x1xf32>
    %292 = stablehlo.transpose %291, dims = [0, 3, 1, 2] : (tensor<1x6x64x1xf32>) -> tensor<1x1x6x64xf32>
    %293 = stablehlo.reshape %292 : (tensor<1x1x6x64xf32>) -> tensor<1x1x384xf32>
    %294 = stablehlo.dot_general %293, %arg34, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x384xf32>) -> tensor<1x1x384xf32>
    %295 = stablehlo.broadcast_in_dim %arg33, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %296 = stablehlo.add %294, %295 : tensor<1x1x384xf32>
    %297 = stablehlo.add %244, %296 : tensor<1x1x384xf32>
    %cst_66 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %298 = stablehlo.reduce(%297 init: %cst_66) applies stablehlo.add across dimensions = [2] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<1x1xf32>
    %299 = stablehlo.broadcast_in_dim %298, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %cst_67 = stablehlo.constant dense<3.840000e+02> : tensor<f32>
    %300 = stablehlo.broadcast_in_dim %cst_67, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %301 = stablehlo.divide %299, %300 : tensor<1x1x1xf32>
    %302 = stablehlo.broadcast_in_dim %301, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x384xf32>
    %303 = stablehlo.subtract %297, %302 : tensor<1x1x384xf32>
    %304 = chlo.square %303 : tensor<1x1x384xf32> -> tensor<1x1x384xf32>
    %cst_68 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %305 = stablehlo.reduce(%304 init: %cst_68) applies stablehlo.add across dimensions = [2] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<1x1xf32>
    %306 = stablehlo.broadcast_in_dim %305, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %cst_69 = stablehlo.constant dense<3.840000e+02> : tensor<f32>
    %307 = stablehlo.broadcast_in_dim %cst_69, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %308 = stablehlo.divide %306, %307 : tensor<1x1x1xf32>
    %cst_70 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %309 = stablehlo.broadcast_in_dim %cst_70, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %310 = stablehlo.add %308, %309 : tensor<1x1x1xf32>
    %311 = stablehlo.rsqrt %310 : tensor<1x1x1xf32>
    %312 = stablehlo.broadcast_in_dim %311, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x384xf32>
    %313 = stablehlo.multiply %303, %312 : tensor<1x1x384xf32>
    %314 = stablehlo.broadcast_in_dim %arg30, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %315 = stablehlo.multiply %313, %314 : tensor<1x1x384xf32>
    %316 = stablehlo.broadcast_in_dim %arg29, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %317 = stablehlo.add %315, %316 : tensor<1x1x384xf32>
    %318 = stablehlo.dot_general %317, %arg28, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x1536xf32>) -> tensor<1x1x1536xf32>
    %319 = stablehlo.broadcast_in_dim %arg27, dims = [2] : (tensor<1536xf32>) -> tensor<1x1x1536xf32>
    %320 = stablehlo.add %318, %319 : tensor<1x1x1536xf32>
    %321 = stablehlo.multiply %320, %320 : tensor<1x1x1536xf32>
    %322 = stablehlo.multiply %321, %320 : tensor<1x1x1536xf32>
    %cst_71 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %323 = stablehlo.broadcast_in_dim %cst_71, dims = [] : (tensor<f32>) -> tensor<1x1x1536xf32>
    %324 = stablehlo.multiply %323, %322 : tensor<1x1x1536xf32>
    %325 = stablehlo.add %320, %324 : tensor<1x1x1536xf32>
    %cst_72 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %326 = stablehlo.broadcast_in_dim %cst_72, dims = [] : (tensor<f32>) -> tensor<1x1x1536xf32>
    %327 = stablehlo.multiply %326, %325 : tensor<1x1x1536xf32>
    %328 = stablehlo.tanh %327 : tensor<1x1x1536xf32>
    %cst_73 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %329 = stablehlo.broadcast_in_dim %cst_73, dims = [] : (tensor<f32>) -> tensor<1x1x1536xf32>
    %330 = stablehlo.add %329, %328 : tensor<1x1x1536xf32>
    %cst_74 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %331 = stablehlo.broadcast_in_dim %cst_74, dims = [] : (tensor<f32>) -> tensor<1x1x1536xf32>
    %332 = stablehlo.multiply %331, %330 : tensor<1x1x1536xf32>
    %333 = stablehlo.multiply %320, %332 : tensor<1x1x1536xf32>
    %334 = stablehlo.dot_general %333, %arg26, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x1536xf32>, tensor<1536x384xf32>) -> tensor<1x1x384xf32>
    %335 = stablehlo.broadcast_in_dim %arg25, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %336 = stablehlo.add %334, %335 : tensor<1x1x384xf32>
    %337 = stablehlo.add %297, %336 : tensor<1x1x384xf32>
    %cst_75 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %338 = stablehlo.reduce(%337 init: %cst_75) applies stablehlo.add across dimensions = [2] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<1x1xf32>
    %339 = stablehlo.broadcast_in_dim %338, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %cst_76 = stablehlo.constant dense<3.840000e+02> : tensor<f32>
    %340 = stablehlo.broadcast_in_dim %cst_76, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %341 = stablehlo.divide %339, %340 : tensor<1x1x1xf32>
    %342 = stablehlo.broadcast_in_dim %341, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x384xf32>
    %343 = stablehlo.subtract %337, %342 : tensor<1x1x384xf32>
    %344 = chlo.square %343 : tensor<1x1x384xf32> -> tensor<1x1x384xf32>
    %cst_77 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %345 = stablehlo.reduce(%344 init: %cst_77) applies stablehlo.add across dimensions = [2] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<1x1xf32>
    %346 = stablehlo.broadcast_in_dim %345, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %cst_78 = stablehlo.constant dense<3.840000e+02> : tensor<f32>
    %347 = stablehlo.broadcast_in_dim %cst_78, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %348 = stablehlo.divide %346, %347 : tensor<1x1x1xf32>
    %cst_79 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %349 = stablehlo.broadcast_in_dim %cst_79, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %350 = stablehlo.add %348, %349 : tensor<1x1x1xf32>
    %351 = stablehlo.rsqrt %350 : tensor<1x1x1xf32>
    %352 = stablehlo.broadcast_in_dim %351, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x384xf32>
    %353 = stablehlo.multiply %343, %352 : tensor<1x1x384xf32>
    %354 = stablehlo.broadcast_in_dim %arg60, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %355 = stablehlo.multiply %353, %354 : tensor<1x1x384xf32>
    %356 = stablehlo.broadcast_in_dim %arg59, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %357 = stablehlo.add %355, %356 : tensor<1x1x384xf32>
    %358 = stablehlo.dot_general %357, %arg58, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x384xf32>) -> tensor<1x1x384xf32>
    %359 = stablehlo.dot_general %357, %arg66, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x384xf32>) -> tensor<1x1x384xf32>
    %360 = stablehlo.broadcast_in_dim %arg65, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %361 = stablehlo.add %359, %360 : tensor<1x1x384xf32>
    %362 = stablehlo.broadcast_in_dim %358, dims = [1, 2, 3] : (tensor<1x1x384xf32>) -> tensor<1x1x1x384xf32>
    %363 = stablehlo.broadcast_in_dim %361, dims = [1, 2, 3] : (tensor<1x1x384xf32>) -> tensor<1x1x1x384xf32>
    %364 = stablehlo.concatenate %362, %363, dim = 0 : (tensor<1x1x1x384xf32>, tensor<1x1x1x384xf32>) -> tensor<2x1x1x384xf32>
    %365 = stablehlo.broadcast_in_dim %364, dims = [1, 2, 3, 4] : (tensor<2x1x1x384xf32>) -> tensor<1x2x1x1x384xf32>
    %c_80 = stablehlo.constant dense<0> : tensor<i32>
    %366 = stablehlo.compare LT, %arg1, %c_80, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_81 = stablehlo.constant dense<448> : tensor<i32>
    %367 = stablehlo.add %arg1, %c_81 : tensor<i32>
    %368 = stablehlo.select %366, %367, %arg1 : tensor<i1>, tensor<i32>
    %c_82 = stablehlo.constant dense<2> : tensor<i32>
    %c_83 = stablehlo.constant dense<0> : tensor<i32>
    %c_84 = stablehlo.constant dense<0> : tensor<i32>
    %c_85 = stablehlo.constant dense<0> : tensor<i32>
    %369 = stablehlo.dynamic_update_slice %210, %365, %c_82, %c_83, %c_84, %368, %c_85 : (tensor<4x2x1x448x384xf32>, tensor<1x2x1x1x384xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x1x448x384xf32>
    %370 = stablehlo.slice %369 [2:3, 0:2, 0:1, 0:448, 0:384] : (tensor<4x2x1x448x384xf32>) -> tensor<1x2x1x448x384xf32>
    %371 = stablehlo.reshape %370 : (tensor<1x2x1x448x384xf32>) -> tensor<2x1x448x384xf32>
    %372 = stablehlo.dot_general %357, %arg64, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x384xf32>) -> tensor<1x1x384xf32>
    %373 = stablehlo.broadcast_in_dim %arg63, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %374 = stablehlo.add %372, %373 : tensor<1x1x384xf32>
    %375 = stablehlo.slice %371 [0:1, 0:1, 0:448, 0:384] : (tensor<2x1x448x384xf32>) -> tensor<1x1x448x384xf32>
    %376 = stablehlo.reshape %375 : (tensor<1x1x448x384xf32>) -> tensor<1x448x384xf32>
    %377 = stablehlo.slice %371 [1:2, 0:1, 0:448, 0:384] : (tensor<2x1x448x384xf32>) -> tensor<1x1x448x384xf32>
    %378 = stablehlo.reshape %377 : (tensor<1x1x448x384xf32>) -> tensor<1x448x384xf32>
    %379 = stablehlo.reshape %374 : (tensor<1x1x384xf32>) -> tensor<1x1x6x64xf32>
    %380 = stablehlo.reshape %376 : (tensor<1x448x384xf32>) -> tensor<1x448x6x64xf32>
    %381 = stablehlo.reshape %378 : (tensor<1x448x384xf32>) -> tensor<1x448x6x64xf32>
    %382 = stablehlo.dot_general %379, %380, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x1x6x64xf32>, tensor<1x448x6x64xf32>) -> tensor<1x6x1x448xf32>
    %cst_86 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %383 = stablehlo.broadcast_in_dim %cst_86, dims = [] : (tensor<f32>) -> tensor<1x6x1x448xf32>
    %384 = stablehlo.divide %382, %383 : tensor<1x6x1x448xf32>
    %cst_87 = stablehlo.constant dense<-1.000000e+09> : tensor<f32>
    %385 = call @_where(%19, %384, %cst_87) : (tensor<448xi1>, tensor<1x6x1x448xf32>, tensor<f32>) -> tensor<1x6x1x448xf32>
    %cst_88 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %386 = stablehlo.reduce(%385 init: %cst_88) applies stablehlo.maximum across dimensions = [3] : (tensor<1x6x1x448xf32>, tensor<f32>) -> tensor<1x6x1xf32>
    %cst_89 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %387 = stablehlo.broadcast_in_dim %cst_89, dims = [] : (tensor<f32>) -> tensor<1x6x1xf32>
    %388 = stablehlo.maximum %387, %386 : tensor<1x6x1xf32>
    %389 = stablehlo.broadcast_in_dim %388, dims = [0, 1, 2] : (tensor<1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %390 = stablehlo.broadcast_in_dim %389, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x448xf32>
    %391 = stablehlo.subtract %385, %390 : tensor<1x6x1x448xf32>
    %392 = stablehlo.exponential %391 : tensor<1x6x1x448xf32>
    %cst_90 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %393 = stablehlo.reduce(%392 init: %cst_90) applies stablehlo.add across dimensions = [3] : (tensor<1x6x1x448xf32>, tensor<f32>) -> tensor<1x6x1xf32>
    %394 = stablehlo.broadcast_in_dim %393, dims = [0, 1, 2] : (tensor<1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %395 = stablehlo.broadcast_in_dim %394, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x448xf32>
    %396 = stablehlo.divide %392, %395 : tensor<1x6x1x448xf32>
    %397 = stablehlo.dot_general %381, %396, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x448x6x64xf32>, tensor<1x6x1x448xf32>) -> tensor<1x6x64x1xf32>
    %398 = stablehlo.transpose %397, dims = [0, 3, 1, 2] : (tensor<1x6x64x1xf32>) -> tensor<1x1x6x64xf32>
    %399 = stablehlo.reshape %398 : (tensor<1x1x6x64xf32>) -> tensor<1x1x384xf32>
    %400 = stablehlo.dot_general %399, %arg62, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x384xf32>) -> tensor<1x1x384xf32>
    %401 = stablehlo.broadcast_in_dim %arg61, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %402 = stablehlo.add %400, %401 : tensor<1x1x384xf32>
    %403 = stablehlo.add %337, %402 : tensor<1x1x384xf32>
    %cst_91 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %404 = stablehlo.reduce(%403 init: %cst_91) applies stablehlo.add across dimensions = [2] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<1x1xf32>
    %405 = stablehlo.broadcast_in_dim %404, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %cst_92 = stablehlo.constant dense<3.840000e+02> : tensor<f32>
    %406 = stablehlo.broadcast_in_dim %cst_92, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %407 = stablehlo.divide %405, %406 : tensor<1x1x1xf32>
    %408 = stablehlo.broadcast_in_dim %407, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x384xf32>
    %409 = stablehlo.subtract %403, %408 : tensor<1x1x384xf32>
    %410 = chlo.square %409 : tensor<1x1x384xf32> -> tensor<1x1x384xf32>
    %cst_93 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %411 = stablehlo.reduce(%410 init: %cst_93) applies stablehlo.add across dimensions = [2] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<1x1xf32>
    %412 = stablehlo.broadcast_in_dim %411, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %cst_94 = stablehlo.constant dense<3.840000e+02> : tensor<f32>
    %413 = stablehlo.broadcast_in_dim %cst_94, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %414 = stablehlo.divide %412, %413 : tensor<1x1x1xf32>
    %cst_95 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %415 = stablehlo.broadcast_in_dim %cst_95, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %416 = stablehlo.add %414, %415 : tensor<1x1x1xf32>
    %417 = stablehlo.rsqrt %416 : tensor<1x1x1xf32>
    %418 = stablehlo.broadcast_in_dim %417, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x384xf32>
    %419 = stablehlo.multiply %409, %418 : tensor<1x1x384xf32>
    %420 = stablehlo.broadcast_in_dim %arg53, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %421 = stablehlo.multiply %419, %420 : tensor<1x1x384xf32>
    %422 = stablehlo.broadcast_in_dim %arg52, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %423 = stablehlo.add %421, %422 : tensor<1x1x384xf32>
    %424 = stablehlo.slice %arg3 [2:3, 0:2, 0:1, 0:1500, 0:384] : (tensor<4x2x1x1500x384xf32>) -> tensor<1x2x1x1500x384xf32>
    %425 = stablehlo.reshape %424 : (tensor<1x2x1x1500x384xf32>) -> tensor<2x1x1500x384xf32>
    %426 = stablehlo.dot_general %423, %arg57, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x384xf32>) -> tensor<1x1x384xf32>
    %427 = stablehlo.broadcast_in_dim %arg56, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %428 = stablehlo.add %426, %427 : tensor<1x1x384xf32>
    %429 = stablehlo.slice %425 [0:1, 0:1, 0:1500, 0:384] : (tensor<2x1x1500x384xf32>) -> tensor<1x1x1500x384xf32>
    %430 = stablehlo.reshape %429 : (tensor<1x1x1500x384xf32>) -> tensor<1x1500x384xf32>
    %431 = stablehlo.slice %425 [1:2, 0:1, 0:1500, 0:384] : (tensor<2x1x1500x384xf32>) -> tensor<1x1x1500x384xf32>
    %432 = stablehlo.reshape %431 : (tensor<1x1x1500x384xf32>) -> tensor<1x1500x384xf32>
    %433 = stablehlo.reshape %428 : (tensor<1x1x384xf32>) -> tensor<1x1x6x64xf32>
    %434 = stablehlo.reshape %430 : (tensor<1x1500x384xf32>) -> tensor<1x1500x6x64xf32>
    %435 = stablehlo.reshape %432 : (tensor<1x1500x384xf32>) -> tensor<1x1500x6x64xf32>
    %436 = stablehlo.dot_general %433, %434, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x1x6x64xf32>, tensor<1x1500x6x64xf32>) -> tensor<1x6x1x1500xf32>
    %cst_96 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %437 = stablehlo.broadcast_in_dim %cst_96, dims = [] : (tensor<f32>) -> tensor<1x6x1x1500xf32>
    %438 = stablehlo.divide %436, %437 : tensor<1x6x1x1500xf32>
    %cst_97 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %439 = stablehlo.reduce(%438 init: %cst_97) applies stablehlo.maximum across dimensions = [3] : (tensor<1x6x1x1500xf32>, tensor<f32>) -> tensor<1x6x1xf32>
    %cst_98 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %440 = stablehlo.broadcast_in_dim %cst_98, dims = [] : (tensor<f32>) -> tensor<1x6x1xf32>
    %441 = stablehlo.maximum %440, %439 : tensor<1x6x1xf32>
    %442 = stablehlo.broadcast_in_dim %441, dims = [0, 1, 2] : (tensor<1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %443 = stablehlo.broadcast_in_dim %442, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x1500xf32>
    %444 = stablehlo.subtract %438, %443 : tensor<1x6x1x1500xf32>
    %445 = stablehlo.exponential %444 : tensor<1x6x1x1500xf32>
    %cst_99 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %446 = stablehlo.reduce(%445 init: %cst_99) applies stablehlo.add across dimensions = [3] : (tensor<1x6x1x1500xf32>, tensor<f32>) -> tensor<1x6x1xf32>
    %447 = stablehlo.broadcast_in_dim %446, dims = [0, 1, 2] : (tensor<1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %448 = stablehlo.broadcast_in_dim %447, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x1500xf32>
    %449 = stablehlo.divide %445, %448 : tensor<1x6x1x1500xf32>
    %450 = stablehlo.dot_general %435, %449, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x1500x6x64xf32>, tensor<1x6x1x1500xf32>) -> tensor<1x6x64x1xf32>
    %451 = stablehlo.transpose %450, dims = [0, 3, 1, 2] : (tensor<1x6x64x1xf32>) -> tensor<1x1x6x64xf32>
    %452 = stablehlo.reshape %451 : (tensor<1x1x6x64xf32>) -> tensor<1x1x384xf32>
    %453 = stablehlo.dot_general %452, %arg55, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x384xf32>) -> tensor<1x1x384xf32>
    %454 = stablehlo.broadcast_in_dim %arg54, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %455 = stablehlo.add %453, %454 : tensor<1x1x384xf32>
    %456 = stablehlo.add %403, %455 : tensor<1x1x384xf32>
    %cst_100 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %457 = stablehlo.reduce(%456 init: %cst_100) applies stablehlo.add across dimensions = [2] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<1x1xf32>
    %458 = stablehlo.broadcast_in_dim %457, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %cst_101 = stablehlo.constant dense<3.840000e+02> : tensor<f32>
    %459 = stablehlo.broadcast_in_dim %cst_101, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %460 = stablehlo.divide %458, %459 : tensor<1x1x1xf32>
    %461 = stablehlo.broadcast_in_dim %460, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x384xf32>
    %462 = stablehlo.subtract %456, %461 : tensor<1x1x384xf32>
    %463 = chlo.square %462 : tensor<1x1x384xf32> -> tensor<1x1x384xf32>
    %cst_102 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %464 = stablehlo.reduce(%463 init: %cst_102) applies stablehlo.add across dimensions = [2] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<1x1xf32>
    %465 = stablehlo.broadcast_in_dim %464, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %cst_103 = stablehlo.constant dense<3.840000e+02> : tensor<f32>
    %466 = stablehlo.broadcast_in_dim %cst_103, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %467 = stablehlo.divide %465, %466 : tensor<1x1x1xf32>
    %cst_104 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %468 = stablehlo.broadcast_in_dim %cst_104, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %469 = stablehlo.add %467, %468 : tensor<1x1x1xf32>
    %470 = stablehlo.rsqrt %469 : tensor<1x1x1xf32>
    %471 = stablehlo.broadcast_in_dim %470, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x384xf32>
    %472 = stablehlo.multiply %462, %471 : tensor<1x1x384xf32>
    %473 = stablehlo.broadcast_in_dim %arg51, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %474 = stablehlo.multiply %472, %473 : tensor<1x1x384xf32>
    %475 = stablehlo.broadcast_in_dim %arg50, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %476 = stablehlo.add %474, %475 : tensor<1x1x384xf32>
    %477 = stablehlo.dot_general %476, %arg49, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x1536xf32>) -> tensor<1x1x1536xf32>
    %478 = stablehlo.broadcast_in_dim %arg48, dims = [2] : (tensor<1536xf32>) -> tensor<1x1x1536xf32>
    %479 = stablehlo.add %477, %478 : tensor<1x1x1536xf32>
    %480 = stablehlo.multiply %479, %479 : tensor<1x1x1536xf32>
    %481 = stablehlo.multiply %480, %479 : tensor<1x1x1536xf32>
    %cst_105 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %482 = stablehlo.broadcast_in_dim %cst_105, dims = [] : (tensor<f32>) -> tensor<1x1x1536xf32>
    %483 = stablehlo.multiply %482, %481 : tensor<1x1x1536xf32>
    %484 = stablehlo.add %479, %483 : tensor<1x1x1536xf32>
    %cst_106 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %485 = stablehlo.broadcast_in_dim %cst_106, dims = [] : (tensor<f32>) -> tensor<1x1x1536xf32>
    %486 = stablehlo.multiply %485, %484 : tensor<1x1x1536xf32>
    %487 = stablehlo.tanh %486 : tensor<1x1x1536xf32>
    %cst_107 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %488 = stablehlo.broadcast_in_dim %cst_107, dims = [] : (tensor<f32>) -> tensor<1x1x1536xf32>
    %489 = stablehlo.add %488, %487 : tensor<1x1x1536xf32>
    %cst_108 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %490 = stablehlo.broadcast_in_dim %cst_108, dims = [] : (tensor<f32>) -> tensor<1x1x1536xf32>
    %491 = stablehlo.multiply %490, %489 : tensor<1x1x1536xf32>
    %492 = stablehlo.multiply %479, %491 : tensor<1x1x1536xf32>
    %493 = stablehlo.dot_general %492, %arg47, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x1536xf32>, tensor<1536x384xf32>) -> tensor<1x1x384xf32>
    %494 = stablehlo.broadcast_in_dim %arg46, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %495 = stablehlo.add %493, %494 : tensor<1x1x384xf32>
    %496 = stablehlo.add %456, %495 : tensor<1x1x384xf32>
    %cst_109 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %497 = stablehlo.reduce(%496 init: %cst_109) applies stablehlo.add across dimensions = [2] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<1x1xf32>
    %498 = stablehlo.broadcast_in_dim %497, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %cst_110 = stablehlo.constant dense<3.840000e+02> : tensor<f32>
    %499 = stablehlo.broadcast_in_dim %cst_110, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %500 = stablehlo.divide %498, %499 : tensor<1x1x1xf32>
    %501 = stablehlo.broadcast_in_dim %500, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x384xf32>
    %502 = stablehlo.subtract %496, %501 : tensor<1x1x384xf32>
    %503 = chlo.square %502 : tensor<1x1x384xf32> -> tensor<1x1x384xf32>
    %cst_111 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %504 = stablehlo.reduce(%503 init: %cst_111) applies stablehlo.add across dimensions = [2] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<1x1xf32>
    %505 = stablehlo.broadcast_in_dim %504, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %cst_112 = stablehlo.constant dense<3.840000e+02> : tensor<f32>
    %506 = stablehlo.broadcast_in_dim %cst_112, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %507 = stablehlo.divide %505, %506 : tensor<1x1x1xf32>
    %cst_113 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %508 = stablehlo.broadcast_in_dim %cst_113, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %509 = stablehlo.add %507, %508 : tensor<1x1x1xf32>
    %510 = stablehlo.rsqrt %509 : tensor<1x1x1xf32>
    %511 = stablehlo.broadcast_in_dim %510, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x384xf32>
    %512 = stablehlo.multiply %502, %511 : tensor<1x1x384xf32>
    %513 = stablehlo.broadcast_in_dim %arg81, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %514 = stablehlo.multiply %512, %513 : tensor<1x1x384xf32>
    %515 = stablehlo.broadcast_in_dim %arg80, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %516 = stablehlo.add %514, %515 : tensor<1x1x384xf32>
    %517 = stablehlo.dot_general %516, %arg79, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x384xf32>) -> tensor<1x1x384xf32>
    %518 = stablehlo.dot_general %516, %arg87, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x384xf32>) -> tensor<1x1x384xf32>
    %519 = stablehlo.broadcast_in_dim %arg86, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %520 = stablehlo.add %518, %519 : tensor<1x1x384xf32>
    %521 = stablehlo.broadcast_in_dim %517, dims = [1, 2, 3] : (tensor<1x1x384xf32>) -> tensor<1x1x1x384xf32>
    %522 = stablehlo.broadcast_in_dim %520, dims = [1, 2, 3] : (tensor<1x1x384xf32>) -> tensor<1x1x1x384xf32>
    %523 = stablehlo.concatenate %521, %522, dim = 0 : (tensor<1x1x1x384xf32>, tensor<1x1x1x384xf32>) -> tensor<2x1x1x384xf32>
    %524 = stablehlo.broadcast_in_dim %523, dims = [1, 2, 3, 4] : (tensor<2x1x1x384xf32>) -> tensor<1x2x1x1x384xf32>
    %c_114 = stablehlo.constant dense<0> : tensor<i32>
    %525 = stablehlo.compare LT, %arg1, %c_114, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_115 = stablehlo.constant dense<448> : tensor<i32>
    %526 = stablehlo.add %arg1, %c_115 : tensor<i32>
    %527 = stablehlo.select %525, %526, %arg1 : tensor<i1>, tensor<i32>
    %c_116 = stablehlo.constant dense<3> : tensor<i32>
    %c_117 = stablehlo.constant dense<0> : tensor<i32>
    %c_118 = stablehlo.constant dense<0> : tensor<i32>
    %c_119 = stablehlo.constant dense<0> : tensor<i32>
    %528 = stablehlo.dynamic_update_slice %369, %524, %c_116, %c_117, %c_118, %527, %c_119 : (tensor<4x2x1x448x384xf32>, tensor<1x2x1x1x384xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<4x2x1x448x384xf32>
    %529 = stablehlo.slice %528 [3:4, 0:2, 0:1, 0:448, 0:384] : (tensor<4x2x1x448x384xf32>) -> tensor<1x2x1x448x384xf32>
    %530 = stablehlo.reshape %529 : (tensor<1x2x1x448x384xf32>) -> tensor<2x1x448x384xf32>
    %531 = stablehlo.dot_general %516, %arg85, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x384xf32>) -> tensor<1x1x384xf32>
    %532 = stablehlo.broadcast_in_dim %arg84, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %533 = stablehlo.add %531, %532 : tensor<1x1x384xf32>
    %534 = stablehlo.slice %530 [0:1, 0:1, 0:448, 0:384] : (tensor<2x1x448x384xf32>) -> tensor<1x1x448x384xf32>
    %535 = stablehlo.reshape %534 : (tensor<1x1x448x384xf32>) -> tensor<1x448x384xf32>
    %536 = stablehlo.slice %530 [1:2, 0:1, 0:448, 0:384] : (tensor<2x1x448x384xf32>) -> tensor<1x1x448x384xf32>
    %537 = stablehlo.reshape %536 : (tensor<1x1x448x384xf32>) -> tensor<1x448x384xf32>
    %538 = stablehlo.reshape %533 : (tensor<1x1x384xf32>) -> tensor<1x1x6x64xf32>
    %539 = stablehlo.reshape %535 : (tensor<1x448x384xf32>) -> tensor<1x448x6x64xf32>
    %540 = stablehlo.reshape %537 : (tensor<1x448x384xf32>) -> tensor<1x448x6x64xf32>
    %541 = stablehlo.dot_general %538, %539, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x1x6x64xf32>, tensor<1x448x6x64xf32>) -> tensor<1x6x1x448xf32>
    %cst_120 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %542 = stablehlo.broadcast_in_dim %cst_120, dims = [] : (tensor<f32>) -> tensor<1x6x1x448xf32>
    %543 = stablehlo.divide %541, %542 : tensor<1x6x1x448xf32>
    %cst_121 = stablehlo.constant dense<-1.000000e+09> : tensor<f32>
    %544 = call @_where(%19, %543, %cst_121) : (tensor<448xi1>, tensor<1x6x1x448xf32>, tensor<f32>) -> tensor<1x6x1x448xf32>
    %cst_122 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %545 = stablehlo.reduce(%544 init: %cst_122) applies stablehlo.maximum across dimensions = [3] : (tensor<1x6x1x448xf32>, tensor<f32>) -> tensor<1x6x1xf32>
    %cst_123 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %546 = stablehlo.broadcast_in_dim %cst_123, dims = [] : (tensor<f32>) -> tensor<1x6x1xf32>
    %547 = stablehlo.maximum %546, %545 : tensor<1x6x1xf32>
    %548 = stablehlo.broadcast_in_dim %547, dims = [0, 1, 2] : (tensor<1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %549 = stablehlo.broadcast_in_dim %548, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x448xf32>
    %550 = stablehlo.subtract %544, %549 : tensor<1x6x1x448xf32>
    %551 = stablehlo.exponential %550 : tensor<1x6x1x448xf32>
    %cst_124 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %552 = stablehlo.reduce(%551 init: %cst_124) applies stablehlo.add across dimensions = [3] : (tensor<1x6x1x448xf32>, tensor<f32>) -> tensor<1x6x1xf32>
    %553 = stablehlo.broadcast_in_dim %552, dims = [0, 1, 2] : (tensor<1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %554 = stablehlo.broadcast_in_dim %553, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x448xf32>
    %555 = stablehlo.divide %551, %554 : tensor<1x6x1x448xf32>
    %556 = stablehlo.dot_general %540, %555, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x448x6x64xf32>, tensor<1x6x1x448xf32>) -> tensor<1x6x64x1xf32>
    %557 = stablehlo.transpose %556, dims = [0, 3, 1, 2] : (tensor<1x6x64x1xf32>) -> tensor<1x1x6x64xf32>
    %558 = stablehlo.reshape %557 : (tensor<1x1x6x64xf32>) -> tensor<1x1x384xf32>
    %559 = stablehlo.dot_general %558, %arg83, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x384xf32>) -> tensor<1x1x384xf32>
    %560 = stablehlo.broadcast_in_dim %arg82, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %561 = stablehlo.add %559, %560 : tensor<1x1x384xf32>
    %562 = stablehlo.add %496, %561 : tensor<1x1x384xf32>
    %cst_125 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %563 = stablehlo.reduce(%562 init: %cst_125) applies stablehlo.add across dimensions = [2] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<1x1xf32>
    %564 = stablehlo.broadcast_in_dim %563, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %cst_126 = stablehlo.constant dense<3.840000e+02> : tensor<f32>
    %565 = stablehlo.broadcast_in_dim %cst_126, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %566 = stablehlo.divide %564, %565 : tensor<1x1x1xf32>
    %567 = stablehlo.broadcast_in_dim %566, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x384xf32>
    %568 = stablehlo.subtract %562, %567 : tensor<1x1x384xf32>
    %569 = chlo.square %568 : tensor<1x1x384xf32> -> tensor<1x1x384xf32>
    %cst_127 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %570 = stablehlo.reduce(%569 init: %cst_127) applies stablehlo.add across dimensions = [2] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<1x1xf32>
    %571 = stablehlo.broadcast_in_dim %570, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %cst_128 = stablehlo.constant dense<3.840000e+02> : tensor<f32>
    %572 = stablehlo.broadcast_in_dim %cst_128, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %573 = stablehlo.divide %571, %572 : tensor<1x1x1xf32>
    %cst_129 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %574 = stablehlo.broadcast_in_dim %cst_129, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %575 = stablehlo.add %573, %574 : tensor<1x1x1xf32>
    %576 = stablehlo.rsqrt %575 : tensor<1x1x1xf32>
    %577 = stablehlo.broadcast_in_dim %576, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x384xf32>
    %578 = stablehlo.multiply %568, %577 : tensor<1x1x384xf32>
    %579 = stablehlo.broadcast_in_dim %arg74, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %580 = stablehlo.multiply %578, %579 : tensor<1x1x384xf32>
    %581 = stablehlo.broadcast_in_dim %arg73, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %582 = stablehlo.add %580, %581 : tensor<1x1x384xf32>
    %583 = stablehlo.slice %arg3 [3:4, 0:2, 0:1, 0:1500, 0:384] : (tensor<4x2x1x1500x384xf32>) -> tensor<1x2x1x1500x384xf32>
    %584 = stablehlo.reshape %583 : (tensor<1x2x1x1500x384xf32>) -> tensor<2x1x1500x384xf32>
    %585 = stablehlo.dot_general %582, %arg78, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x384xf32>) -> tensor<1x1x384xf32>
    %586 = stablehlo.broadcast_in_dim %arg77, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %587 = stablehlo.add %585, %586 : tensor<1x1x384xf32>
    %588 = stablehlo.slice %584 [0:1, 0:1, 0:1500, 0:384] : (tensor<2x1x1500x384xf32>) -> tensor<1x1x1500x384xf32>
    %589 = stablehlo.reshape %588 : (tensor<1x1x1500x384xf32>) -> tensor<1x1500x384xf32>
    %590 = stablehlo.slice %584 [1:2, 0:1, 0:1500, 0:384] : (tensor<2x1x1500x384xf32>) -> tensor<1x1x1500x384xf32>
    %591 = stablehlo.reshape %590 : (tensor<1x1x1500x384xf32>) -> tensor<1x1500x384xf32>
    %592 = stablehlo.reshape %587 : (tensor<1x1x384xf32>) -> tensor<1x1x6x64xf32>
    %593 = stablehlo.reshape %589 : (tensor<1x1500x384xf32>) -> tensor<1x1500x6x64xf32>
    %594 = stablehlo.reshape %591 : (tensor<1x1500x384xf32>) -> tensor<1x1500x6x64xf32>
    %595 = stablehlo.dot_general %592, %593, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x1x6x64xf32>, tensor<1x1500x6x64xf32>) -> tensor<1x6x1x1500xf32>
    %cst_130 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %596 = stablehlo.broadcast_in_dim %cst_130, dims = [] : (tensor<f32>) -> tensor<1x6x1x1500xf32>
    %597 = stablehlo.divide %595, %596 : tensor<1x6x1x1500xf32>
    %cst_131 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %598 = stablehlo.reduce(%597 init: %cst_131) applies stablehlo.maximum across dimensions = [3] : (tensor<1x6x1x1500xf32>, tensor<f32>) -> tensor<1x6x1xf32>
    %cst_132 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %599 = stablehlo.broadcast_in_dim %cst_132, dims = [] : (tensor<f32>) -> tensor<1x6x1xf32>
    %600 = stablehlo.maximum %599, %598 : tensor<1x6x1xf32>
    %601 = stablehlo.broadcast_in_dim %600, dims = [0, 1, 2] : (tensor<1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %602 = stablehlo.broadcast_in_dim %601, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x1500xf32>
    %603 = stablehlo.subtract %597, %602 : tensor<1x6x1x1500xf32>
    %604 = stablehlo.exponential %603 : tensor<1x6x1x1500xf32>
    %cst_133 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %605 = stablehlo.reduce(%604 init: %cst_133) applies stablehlo.add across dimensions = [3] : (tensor<1x6x1x1500xf32>, tensor<f32>) -> tensor<1x6x1xf32>
    %606 = stablehlo.broadcast_in_dim %605, dims = [0, 1, 2] : (tensor<1x6x1xf32>) -> tensor<1x6x1x1xf32>
    %607 = stablehlo.broadcast_in_dim %606, dims = [0, 1, 2, 3] : (tensor<1x6x1x1xf32>) -> tensor<1x6x1x1500xf32>
    %608 = stablehlo.divide %604, %607 : tensor<1x6x1x1500xf32>
    %609 = stablehlo.dot_general %594, %608, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x1500x6x64xf32>, tensor<1x6x1x1500xf32>) -> tensor<1x6x64x1xf32>
    %610 = stablehlo.transpose %609, dims = [0, 3, 1, 2] : (tensor<1x6x64x1xf32>) -> tensor<1x1x6x64xf32>
    %611 = stablehlo.reshape %610 : (tensor<1x1x6x64xf32>) -> tensor<1x1x384xf32>
    %612 = stablehlo.dot_general %611, %arg76, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x384xf32>) -> tensor<1x1x384xf32>
    %613 = stablehlo.broadcast_in_dim %arg75, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %614 = stablehlo.add %612, %613 : tensor<1x1x384xf32>
    %615 = stablehlo.add %562, %614 : tensor<1x1x384xf32>
    %cst_134 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %616 = stablehlo.reduce(%615 init: %cst_134) applies stablehlo.add across dimensions = [2] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<1x1xf32>
    %617 = stablehlo.broadcast_in_dim %616, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %cst_135 = stablehlo.constant dense<3.840000e+02> : tensor<f32>
    %618 = stablehlo.broadcast_in_dim %cst_135, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %619 = stablehlo.divide %617, %618 : tensor<1x1x1xf32>
    %620 = stablehlo.broadcast_in_dim %619, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x384xf32>
    %621 = stablehlo.subtract %615, %620 : tensor<1x1x384xf32>
    %622 = chlo.square %621 : tensor<1x1x384xf32> -> tensor<1x1x384xf32>
    %cst_136 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %623 = stablehlo.reduce(%622 init: %cst_136) applies stablehlo.add across dimensions = [2] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<1x1xf32>
    %624 = stablehlo.broadcast_in_dim %623, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %cst_137 = stablehlo.constant dense<3.840000e+02> : tensor<f32>
    %625 = stablehlo.broadcast_in_dim %cst_137, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %626 = stablehlo.divide %624, %625 : tensor<1x1x1xf32>
    %cst_138 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %627 = stablehlo.broadcast_in_dim %cst_138, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %628 = stablehlo.add %626, %627 : tensor<1x1x1xf32>
    %629 = stablehlo.rsqrt %628 : tensor<1x1x1xf32>
    %630 = stablehlo.broadcast_in_dim %629, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x384xf32>
    %631 = stablehlo.multiply %621, %630 : tensor<1x1x384xf32>
    %632 = stablehlo.broadcast_in_dim %arg72, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %633 = stablehlo.multiply %631, %632 : tensor<1x1x384xf32>
    %634 = stablehlo.broadcast_in_dim %arg71, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %635 = stablehlo.add %633, %634 : tensor<1x1x384xf32>
    %636 = stablehlo.dot_general %635, %arg70, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x1536xf32>) -> tensor<1x1x1536xf32>
    %637 = stablehlo.broadcast_in_dim %arg69, dims = [2] : (tensor<1536xf32>) -> tensor<1x1x1536xf32>
    %638 = stablehlo.add %636, %637 : tensor<1x1x1536xf32>
    %639 = stablehlo.multiply %638, %638 : tensor<1x1x1536xf32>
    %640 = stablehlo.multiply %639, %638 : tensor<1x1x1536xf32>
    %cst_139 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %641 = stablehlo.broadcast_in_dim %cst_139, dims = [] : (tensor<f32>) -> tensor<1x1x1536xf32>
    %642 = stablehlo.multiply %641, %640 : tensor<1x1x1536xf32>
    %643 = stablehlo.add %638, %642 : tensor<1x1x1536xf32>
    %cst_140 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %644 = stablehlo.broadcast_in_dim %cst_140, dims = [] : (tensor<f32>) -> tensor<1x1x1536xf32>
    %645 = stablehlo.multiply %644, %643 : tensor<1x1x1536xf32>
    %646 = stablehlo.tanh %645 : tensor<1x1x1536xf32>
    %cst_141 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %647 = stablehlo.broadcast_in_dim %cst_141, dims = [] : (tensor<f32>) -> tensor<1x1x1536xf32>
    %648 = stablehlo.add %647, %646 : tensor<1x1x1536xf32>
    %cst_142 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %649 = stablehlo.broadcast_in_dim %cst_142, dims = [] : (tensor<f32>) -> tensor<1x1x1536xf32>
    %650 = stablehlo.multiply %649, %648 : tensor<1x1x1536xf32>
    %651 = stablehlo.multiply %638, %650 : tensor<1x1x1536xf32>
    %652 = stablehlo.dot_general %651, %arg68, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x1536xf32>, tensor<1536x384xf32>) -> tensor<1x1x384xf32>
    %653 = stablehlo.broadcast_in_dim %arg67, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %654 = stablehlo.add %652, %653 : tensor<1x1x384xf32>
    %655 = stablehlo.add %615, %654 : tensor<1x1x384xf32>
    %cst_143 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %656 = stablehlo.reduce(%655 init: %cst_143) applies stablehlo.add across dimensions = [2] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<1x1xf32>
    %657 = stablehlo.broadcast_in_dim %656, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %cst_144 = stablehlo.constant dense<3.840000e+02> : tensor<f32>
    %658 = stablehlo.broadcast_in_dim %cst_144, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %659 = stablehlo.divide %657, %658 : tensor<1x1x1xf32>
    %660 = stablehlo.broadcast_in_dim %659, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x384xf32>
    %661 = stablehlo.subtract %655, %660 : tensor<1x1x384xf32>
    %662 = chlo.square %661 : tensor<1x1x384xf32> -> tensor<1x1x384xf32>
    %cst_145 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %663 = stablehlo.reduce(%662 init: %cst_145) applies stablehlo.add across dimensions = [2] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<1x1xf32>
    %664 = stablehlo.broadcast_in_dim %663, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
    %cst_146 = stablehlo.constant dense<3.840000e+02> : tensor<f32>
    %665 = stablehlo.broadcast_in_dim %cst_146, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %666 = stablehlo.divide %664, %665 : tensor<1x1x1xf32>
    %cst_147 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %667 = stablehlo.broadcast_in_dim %cst_147, dims = [] : (tensor<f32>) -> tensor<1x1x1xf32>
    %668 = stablehlo.add %666, %667 : tensor<1x1x1xf32>
    %669 = stablehlo.rsqrt %668 : tensor<1x1x1xf32>
    %670 = stablehlo.broadcast_in_dim %669, dims = [0, 1, 2] : (tensor<1x1x1xf32>) -> tensor<1x1x384xf32>
    %671 = stablehlo.multiply %661, %670 : tensor<1x1x384xf32>
    %672 = stablehlo.broadcast_in_dim %arg89, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %673 = stablehlo.multiply %671, %672 : tensor<1x1x384xf32>
    %674 = stablehlo.broadcast_in_dim %arg88, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %675 = stablehlo.add %673, %674 : tensor<1x1x384xf32>
    %676 = stablehlo.transpose %arg91, dims = [1, 0] : (tensor<51865x384xf32>) -> tensor<384x51865xf32>
    %677 = stablehlo.dot_general %675, %676, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1x384xf32>, tensor<384x51865xf32>) -> tensor<1x1x51865xf32>
    return %677, %528 : tensor<1x1x51865xf32>, tensor<4x2x1x448x384xf32>
  }
  func.func private @_where(%arg0: tensor<448xi1>, %arg1: tensor<1x6x1x448xf32>, %arg2: tensor<f32>) -> tensor<1x6x1x448xf32> {
    %0 = stablehlo.convert %arg2 : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %arg0, dims = [3] : (tensor<448xi1>) -> tensor<1x6x1x448xi1>
    %2 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<1x6x1x448xf32>
    %3 = stablehlo.select %1, %arg1, %2 : tensor<1x6x1x448xi1>, tensor<1x6x1x448xf32>
    return %3 : tensor<1x6x1x448xf32>
  }
}
