// Mixer-S/32 on a 224x224 image, transposed in every layer; 19.1M parameters.
// Exported from tools/zoo/models/mlp_mixer.py.
module @jit_classify attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @mlp_mixer(%arg0: tensor<1x224x224x3xf32>, %arg1: tensor<1000xf32>, %arg2: tensor<512x1000xf32>, %arg3: tensor<512xf32>, %arg4: tensor<2048x512xf32>, %arg5: tensor<2048xf32>, %arg6: tensor<512x2048xf32>, %arg7: tensor<512xf32>, %arg8: tensor<512xf32>, %arg9: tensor<49xf32>, %arg10: tensor<256x49xf32>, %arg11: tensor<256xf32>, %arg12: tensor<49x256xf32>, %arg13: tensor<512xf32>, %arg14: tensor<512xf32>, %arg15: tensor<512xf32>, %arg16: tensor<2048x512xf32>, %arg17: tensor<2048xf32>, %arg18: tensor<512x2048xf32>, %arg19: tensor<512xf32>, %arg20: tensor<512xf32>, %arg21: tensor<49xf32>, %arg22: tensor<256x49xf32>, %arg23: tensor<256xf32>, %arg24: tensor<49x256xf32>, %arg25: tensor<512xf32>, %arg26: tensor<512xf32>, %arg27: tensor<512xf32>, %arg28: tensor<2048x512xf32>, %arg29: tensor<2048xf32>, %arg30: tensor<512x2048xf32>, %arg31: tensor<512xf32>, %arg32: tensor<512xf32>, %arg33: tensor<49xf32>, %arg34: tensor<256x49xf32>, %arg35: tensor<256xf32>, %arg36: tensor<49x256xf32>, %arg37: tensor<512xf32>, %arg38: tensor<512xf32>, %arg39: tensor<512xf32>, %arg40: tensor<2048x512xf32>, %arg41: tensor<2048xf32>, %arg42: tensor<512x2048xf32>, %arg43: tensor<512xf32>, %arg44: tensor<512xf32>, %arg45: tensor<49xf32>, %arg46: tensor<256x49xf32>, %arg47: tensor<256xf32>, %arg48: tensor<49x256xf32>, %arg49: tensor<512xf32>, %arg50: tensor<512xf32>, %arg51: tensor<512xf32>, %arg52: tensor<2048x512xf32>, %arg53: tensor<2048xf32>, %arg54: tensor<512x2048xf32>, %arg55: tensor<512xf32>, %arg56: tensor<512xf32>, %arg57: tensor<49xf32>, %arg58: tensor<256x49xf32>, %arg59: tensor<256xf32>, %arg60: tensor<49x256xf32>, %arg61: tensor<512xf32>, %arg62: tensor<512xf32>, %arg63: tensor<512xf32>, %arg64: tensor<2048x512xf32>, %arg65: tensor<2048xf32>, %arg66: tensor<512x2048xf32>, %arg67: tensor<512xf32>, %arg68: tensor<512xf32>, %arg69: tensor<49xf32>, %arg70: tensor<256x49xf32>, %arg71: tensor<256xf32>, %arg72: tensor<49x256xf32>, %arg73: tensor<512xf32>, %arg74: tensor<512xf32>, %arg75: tensor<512xf32>, %arg76: tensor<2048x512xf32>, %arg77: tensor<2048xf32>, %arg78: tensor<512x2048xf32>, %arg79: tensor<512xf32>, %arg80: tensor<512xf32>, %arg81: tensor<49xf32>, %arg82: tensor<256x49xf32>, %arg83: tensor<256xf32>, %arg84: tensor<49x256xf32>, %arg85: tensor<512xf32>, %arg86: tensor<512xf32>, %arg87: tensor<512xf32>, %arg88: tensor<2048x512xf32>, %arg89: tensor<2048xf32>, %arg90: tensor<512x2048xf32>, %arg91: tensor<512xf32>, %arg92: tensor<512xf32>, %arg93: tensor<49xf32>, %arg94: tensor<256x49xf32>, %arg95: tensor<256xf32>, %arg96: tensor<49x256xf32>, %arg97: tensor<512xf32>, %arg98: tensor<512xf32>, %arg99: tensor<512xf32>, %arg100: tensor<512xf32>, %arg101: tensor<512xf32>, %arg102: tensor<32x32x3x512xf32>) -> (tensor<1x1000xf32> {jax.result_info = "result"}) {
    %0 = stablehlo.convolution(%arg0, %arg102) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [32, 32], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x224x224x3xf32>, tensor<32x32x3x512xf32>) -> tensor<1x7x7x512xf32>
    %1 = stablehlo.broadcast_in_dim %arg101, dims = [3] : (tensor<512xf32>) -> tensor<1x1x1x512xf32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [0, 1, 2, 3] : (tensor<1x1x1x512xf32>) -> tensor<1x7x7x512xf32>
    %3 = stablehlo.add %0, %2 : tensor<1x7x7x512xf32>
    %4 = stablehlo.reshape %3 : (tensor<1x7x7x512xf32>) -> tensor<1x49x512xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %5 = stablehlo.reduce(%4 init: %cst) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %6 = stablehlo.broadcast_in_dim %5, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_0 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %8 = stablehlo.divide %6, %7 : tensor<1x49x1xf32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %10 = stablehlo.subtract %4, %9 : tensor<1x49x512xf32>
    %11 = chlo.square %10 : tensor<1x49x512xf32> -> tensor<1x49x512xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %12 = stablehlo.reduce(%11 init: %cst_1) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_2 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %15 = stablehlo.divide %13, %14 : tensor<1x49x1xf32>
    %cst_3 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %16 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %17 = stablehlo.add %15, %16 : tensor<1x49x1xf32>
    %18 = stablehlo.rsqrt %17 : tensor<1x49x1xf32>
    %19 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %20 = stablehlo.multiply %10, %19 : tensor<1x49x512xf32>
    %21 = stablehlo.broadcast_in_dim %arg14, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %22 = stablehlo.broadcast_in_dim %21, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %23 = stablehlo.multiply %20, %22 : tensor<1x49x512xf32>
    %24 = stablehlo.broadcast_in_dim %arg13, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %25 = stablehlo.broadcast_in_dim %24, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %26 = stablehlo.add %23, %25 : tensor<1x49x512xf32>
    %27 = stablehlo.transpose %26, dims = [0, 2, 1] : (tensor<1x49x512xf32>) -> tensor<1x512x49xf32>
    %28 = stablehlo.dot_general %27, %arg12, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x512x49xf32>, tensor<49x256xf32>) -> tensor<1x512x256xf32>
    %29 = stablehlo.broadcast_in_dim %arg11, dims = [2] : (tensor<256xf32>) -> tensor<1x1x256xf32>
    %30 = stablehlo.broadcast_in_dim %29, dims = [0, 1, 2] : (tensor<1x1x256xf32>) -> tensor<1x512x256xf32>
    %31 = stablehlo.add %28, %30 : tensor<1x512x256xf32>
    %32 = stablehlo.multiply %31, %31 : tensor<1x512x256xf32>
    %33 = stablehlo.multiply %32, %31 : tensor<1x512x256xf32>
    %cst_4 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %34 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %35 = stablehlo.multiply %34, %33 : tensor<1x512x256xf32>
    %36 = stablehlo.add %31, %35 : tensor<1x512x256xf32>
    %cst_5 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %37 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %38 = stablehlo.multiply %37, %36 : tensor<1x512x256xf32>
    %39 = stablehlo.tanh %38 : tensor<1x512x256xf32>
    %cst_6 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %40 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %41 = stablehlo.add %40, %39 : tensor<1x512x256xf32>
    %cst_7 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %42 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %43 = stablehlo.multiply %42, %41 : tensor<1x512x256xf32>
    %44 = stablehlo.multiply %31, %43 : tensor<1x512x256xf32>
    %45 = stablehlo.dot_general %44, %arg10, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x512x256xf32>, tensor<256x49xf32>) -> tensor<1x512x49xf32>
    %46 = stablehlo.broadcast_in_dim %arg9, dims = [2] : (tensor<49xf32>) -> tensor<1x1x49xf32>
    %47 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2] : (tensor<1x1x49xf32>) -> tensor<1x512x49xf32>
    %48 = stablehlo.add %45, %47 : tensor<1x512x49xf32>
    %49 = stablehlo.transpose %48, dims = [0, 2, 1] : (tensor<1x512x49xf32>) -> tensor<1x49x512xf32>
    %50 = stablehlo.add %4, %49 : tensor<1x49x512xf32>
    %cst_8 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %51 = stablehlo.reduce(%50 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %52 = stablehlo.broadcast_in_dim %51, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_9 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %53 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %54 = stablehlo.divide %52, %53 : tensor<1x49x1xf32>
    %55 = stablehlo.broadcast_in_dim %54, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %56 = stablehlo.subtract %50, %55 : tensor<1x49x512xf32>
    %57 = chlo.square %56 : tensor<1x49x512xf32> -> tensor<1x49x512xf32>
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %58 = stablehlo.reduce(%57 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %59 = stablehlo.broadcast_in_dim %58, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_11 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %60 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %61 = stablehlo.divide %59, %60 : tensor<1x49x1xf32>
    %cst_12 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %62 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %63 = stablehlo.add %61, %62 : tensor<1x49x1xf32>
    %64 = stablehlo.rsqrt %63 : tensor<1x49x1xf32>
    %65 = stablehlo.broadcast_in_dim %64, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %66 = stablehlo.multiply %56, %65 : tensor<1x49x512xf32>
    %67 = stablehlo.broadcast_in_dim %arg8, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %68 = stablehlo.broadcast_in_dim %67, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %69 = stablehlo.multiply %66, %68 : tensor<1x49x512xf32>
    %70 = stablehlo.broadcast_in_dim %arg7, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %72 = stablehlo.add %69, %71 : tensor<1x49x512xf32>
    %73 = stablehlo.dot_general %72, %arg6, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x49x512xf32>, tensor<512x2048xf32>) -> tensor<1x49x2048xf32>
    %74 = stablehlo.broadcast_in_dim %arg5, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %75 = stablehlo.broadcast_in_dim %74, dims = [0, 1, 2] : (tensor<1x1x2048xf32>) -> tensor<1x49x2048xf32>
    %76 = stablehlo.add %73, %75 : tensor<1x49x2048xf32>
    %77 = stablehlo.multiply %76, %76 : tensor<1x49x2048xf32>
    %78 = stablehlo.multiply %77, %76 : tensor<1x49x2048xf32>
    %cst_13 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %79 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %80 = stablehlo.multiply %79, %78 : tensor<1x49x2048xf32>
    %81 = stablehlo.add %76, %80 : tensor<1x49x2048xf32>
    %cst_14 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %82 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %83 = stablehlo.multiply %82, %81 : tensor<1x49x2048xf32>
    %84 = stablehlo.tanh %83 : tensor<1x49x2048xf32>
    %cst_15 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %85 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %86 = stablehlo.add %85, %84 : tensor<1x49x2048xf32>
    %cst_16 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %87 = stablehlo.broadcast_in_dim %cst_16, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %88 = stablehlo.multiply %87, %86 : tensor<1x49x2048xf32>
    %89 = stablehlo.multiply %76, %88 : tensor<1x49x2048xf32>
    %90 = stablehlo.dot_general %89, %arg4, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x49x2048xf32>, tensor<2048x512xf32>) -> tensor<1x49x512xf32>
    %91 = stablehlo.broadcast_in_dim %arg3, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %92 = stablehlo.broadcast_in_dim %91, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %93 = stablehlo.add %90, %92 : tensor<1x49x512xf32>
    %94 = stablehlo.add %50, %93 : tensor<1x49x512xf32>
    %cst_17 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %95 = stablehlo.reduce(%94 init: %cst_17) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %96 = stablehlo.broadcast_in_dim %95, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_18 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %97 = stablehlo.broadcast_in_dim %cst_18, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %98 = stablehlo.divide %96, %97 : tensor<1x49x1xf32>
    %99 = stablehlo.broadcast_in_dim %98, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %100 = stablehlo.subtract %94, %99 : tensor<1x49x512xf32>
    %101 = chlo.square %100 : tensor<1x49x512xf32> -> tensor<1x49x512xf32>
    %cst_19 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %102 = stablehlo.reduce(%101 init: %cst_19) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %103 = stablehlo.broadcast_in_dim %102, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_20 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %104 = stablehlo.broadcast_in_dim %cst_20, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %105 = stablehlo.divide %103, %104 : tensor<1x49x1xf32>
    %cst_21 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %106 = stablehlo.broadcast_in_dim %cst_21, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %107 = stablehlo.add %105, %106 : tensor<1x49x1xf32>
    %108 = stablehlo.rsqrt %107 : tensor<1x49x1xf32>
    %109 = stablehlo.broadcast_in_dim %108, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %110 = stablehlo.multiply %100, %109 : tensor<1x49x512xf32>
    %111 = stablehlo.broadcast_in_dim %arg26, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %112 = stablehlo.broadcast_in_dim %111, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %113 = stablehlo.multiply %110, %112 : tensor<1x49x512xf32>
    %114 = stablehlo.broadcast_in_dim %arg25, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %115 = stablehlo.broadcast_in_dim %114, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %116 = stablehlo.add %113, %115 : tensor<1x49x512xf32>
    %117 = stablehlo.transpose %116, dims = [0, 2, 1] : (tensor<1x49x512xf32>) -> tensor<1x512x49xf32>
    %118 = stablehlo.dot_general %117, %arg24, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x512x49xf32>, tensor<49x256xf32>) -> tensor<1x512x256xf32>
    %119 = stablehlo.broadcast_in_dim %arg23, dims = [2] : (tensor<256xf32>) -> tensor<1x1x256xf32>
    %120 = stablehlo.broadcast_in_dim %119, dims = [0, 1, 2] : (tensor<1x1x256xf32>) -> tensor<1x512x256xf32>
    %121 = stablehlo.add %118, %120 : tensor<1x512x256xf32>
    %122 = stablehlo.multiply %121, %121 : tensor<1x512x256xf32>
    %123 = stablehlo.multiply %122, %121 : tensor<1x512x256xf32>
    %cst_22 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %124 = stablehlo.broadcast_in_dim %cst_22, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %125 = stablehlo.multiply %124, %123 : tensor<1x512x256xf32>
    %126 = stablehlo.add %121, %125 : tensor<1x512x256xf32>
    %cst_23 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %127 = stablehlo.broadcast_in_dim %cst_23, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %128 = stablehlo.multiply %127, %126 : tensor<1x512x256xf32>
    %129 = stablehlo.tanh %128 : tensor<1x512x256xf32>
    %cst_24 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %130 = stablehlo.broadcast_in_dim %cst_24, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %131 = stablehlo.add %130, %129 : tensor<1x512x256xf32>
    %cst_25 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %132 = stablehlo.broadcast_in_dim %cst_25, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %133 = stablehlo.multiply %132, %131 : tensor<1x512x256xf32>
    %134 = stablehlo.multiply %121, %133 : tensor<1x512x256xf32>
    %135 = stablehlo.dot_general %134, %arg22, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x512x256xf32>, tensor<256x49xf32>) -> tensor<1x512x49xf32>
    %136 = stablehlo.broadcast_in_dim %arg21, dims = [2] : (tensor<49xf32>) -> tensor<1x1x49xf32>
    %137 = stablehlo.broadcast_in_dim %136, dims = [0, 1, 2] : (tensor<1x1x49xf32>) -> tensor<1x512x49xf32>
    %138 = stablehlo.add %135, %137 : tensor<1x512x49xf32>
    %139 = stablehlo.transpose %138, dims = [0, 2, 1] : (tensor<1x512x49xf32>) -> tensor<1x49x512xf32>
    %140 = stablehlo.add %94, %139 : tensor<1x49x512xf32>
    %cst_26 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %141 = stablehlo.reduce(%140 init: %cst_26) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %142 = stablehlo.broadcast_in_dim %141, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_27 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %143 = stablehlo.broadcast_in_dim %cst_27, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %144 = stablehlo.divide %142, %143 : tensor<1x49x1xf32>
    %145 = stablehlo.broadcast_in_dim %144, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %146 = stablehlo.subtract %140, %145 : tensor<1x49x512xf32>
    %147 = chlo.square %146 : tensor<1x49x512xf32> -> tensor<1x49x512xf32>
    %cst_28 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %148 = stablehlo.reduce(%147 init: %cst_28) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %149 = stablehlo.broadcast_in_dim %148, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_29 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %150 = stablehlo.broadcast_in_dim %cst_29, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %151 = stablehlo.divide %149, %150 : tensor<1x49x1xf32>
    %cst_30 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %152 = stablehlo.broadcast_in_dim %cst_30, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %153 = stablehlo.add %151, %152 : tensor<1x49x1xf32>
    %154 = stablehlo.rsqrt %153 : tensor<1x49x1xf32>
    %155 = stablehlo.broadcast_in_dim %154, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %156 = stablehlo.multiply %146, %155 : tensor<1x49x512xf32>
    %157 = stablehlo.broadcast_in_dim %arg20, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %158 = stablehlo.broadcast_in_dim %157, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %159 = stablehlo.multiply %156, %158 : tensor<1x49x512xf32>
    %160 = stablehlo.broadcast_in_dim %arg19, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %161 = stablehlo.broadcast_in_dim %160, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %162 = stablehlo.add %159, %161 : tensor<1x49x512xf32>
    %163 = stablehlo.dot_general %162, %arg18, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x49x512xf32>, tensor<512x2048xf32>) -> tensor<1x49x2048xf32>
    %164 = stablehlo.broadcast_in_dim %arg17, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %165 = stablehlo.broadcast_in_dim %164, dims = [0, 1, 2] : (tensor<1x1x2048xf32>) -> tensor<1x49x2048xf32>
    %166 = stablehlo.add %163, %165 : tensor<1x49x2048xf32>
    %167 = stablehlo.multiply %166, %166 : tensor<1x49x2048xf32>
    %168 = stablehlo.multiply %167, %166 : tensor<1x49x2048xf32>
    %cst_31 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %169 = stablehlo.broadcast_in_dim %cst_31, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %170 = stablehlo.multiply %169, %168 : tensor<1x49x2048xf32>
    %171 = stablehlo.add %166, %170 : tensor<1x49x2048xf32>
    %cst_32 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %172 = stablehlo.broadcast_in_dim %cst_32, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %173 = stablehlo.multiply %172, %171 : tensor<1x49x2048xf32>
    %174 = stablehlo.tanh %173 : tensor<1x49x2048xf32>
    %cst_33 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %175 = stablehlo.broadcast_in_dim %cst_33, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %176 = stablehlo.add %175, %174 : tensor<1x49x2048xf32>
    %cst_34 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %177 = stablehlo.broadcast_in_dim %cst_34, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %178 = stablehlo.multiply %177, %176 : tensor<1x49x2048xf32>
    %179 = stablehlo.multiply %166, %178 : tensor<1x49x2048xf32>
    %180 = stablehlo.dot_general %179, %arg16, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x49x2048xf32>, tensor<2048x512xf32>) -> tensor<1x49x512xf32>
    %181 = stablehlo.broadcast_in_dim %arg15, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %182 = stablehlo.broadcast_in_dim %181, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %183 = stablehlo.add %180, %182 : tensor<1x49x512xf32>
    %184 = stablehlo.add %140, %183 : tensor<1x49x512xf32>
    %cst_35 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %185 = stablehlo.reduce(%184 init: %cst_35) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %186 = stablehlo.broadcast_in_dim %185, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_36 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %187 = stablehlo.broadcast_in_dim %cst_36, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %188 = stablehlo.divide %186, %187 : tensor<1x49x1xf32>
    %189 = stablehlo.broadcast_in_dim %188, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %190 = stablehlo.subtract %184, %189 : tensor<1x49x512xf32>
    %191 = chlo.square %190 : tensor<1x49x512xf32> -> tensor<1x49x512xf32>
    %cst_37 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %192 = stablehlo.reduce(%191 init: %cst_37) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %193 = stablehlo.broadcast_in_dim %192, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_38 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %194 = stablehlo.broadcast_in_dim %cst_38, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %195 = stablehlo.divide %193, %194 : tensor<1x49x1xf32>
    %cst_39 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %196 = stablehlo.broadcast_in_dim %cst_39, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %197 = stablehlo.add %195, %196 : tensor<1x49x1xf32>
    %198 = stablehlo.rsqrt %197 : tensor<1x49x1xf32>
    %199 = stablehlo.broadcast_in_dim %198, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %200 = stablehlo.multiply %190, %199 : tensor<1x49x512xf32>
    %201 = stablehlo.broadcast_in_dim %arg38, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %202 = stablehlo.broadcast_in_dim %201, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %203 = stablehlo.multiply %200, %202 : tensor<1x49x512xf32>
    %204 = stablehlo.broadcast_in_dim %arg37, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %205 = stablehlo.broadcast_in_dim %204, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %206 = stablehlo.add %203, %205 : tensor<1x49x512xf32>
    %207 = stablehlo.transpose %206, dims = [0, 2, 1] : (tensor<1x49x512xf32>) -> tensor<1x512x49xf32>
    %208 = stablehlo.dot_general %207, %arg36, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x512x49xf32>, tensor<49x256xf32>) -> tensor<1x512x256xf32>
    %209 = stablehlo.broadcast_in_dim %arg35, dims = [2] : (tensor<256xf32>) -> tensor<1x1x256xf32>
    %210 = stablehlo.broadcast_in_dim %209, dims = [0, 1, 2] : (tensor<1x1x256xf32>) -> tensor<1x512x256xf32>
    %211 = stablehlo.add %208, %210 : tensor<1x512x256xf32>
    %212 = stablehlo.multiply %211, %211 : tensor<1x512x256xf32>
    %213 = stablehlo.multiply %212, %211 : tensor<1x512x256xf32>
    %cst_40 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %214 = stablehlo.broadcast_in_dim %cst_40, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %215 = stablehlo.multiply %214, %213 : tensor<1x512x256xf32>
    %216 = stablehlo.add %211, %215 : tensor<1x512x256xf32>
    %cst_41 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %217 = stablehlo.broadcast_in_dim %cst_41, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %218 = stablehlo.multiply %217, %216 : tensor<1x512x256xf32>
    %219 = stablehlo.tanh %218 : tensor<1x512x256xf32>
    %cst_42 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %220 = stablehlo.broadcast_in_dim %cst_42, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %221 = stablehlo.add %220, %219 : tensor<1x512x256xf32>
    %cst_43 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %222 = stablehlo.broadcast_in_dim %cst_43, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %223 = stablehlo.multiply %222, %221 : tensor<1x512x256xf32>
    %224 = stablehlo.multiply %211, %223 : tensor<1x512x256xf32>
    %225 = stablehlo.dot_general %224, %arg34, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x512x256xf32>, tensor<256x49xf32>) -> tensor<1x512x49xf32>
    %226 = stablehlo.broadcast_in_dim %arg33, dims = [2] : (tensor<49xf32>) -> tensor<1x1x49xf32>
    %227 = stablehlo.broadcast_in_dim %226, dims = [0, 1, 2] : (tensor<1x1x49xf32>) -> tensor<1x512x49xf32>
    %228 = stablehlo.add %225, %227 : tensor<1x512x49xf32>
    %229 = stablehlo.transpose %228, dims = [0, 2, 1] : (tensor<1x512x49xf32>) -> tensor<1x49x512xf32>
    %230 = stablehlo.add %184, %229 : tensor<1x49x512xf32>
    %cst_44 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %231 = stablehlo.reduce(%230 init: %cst_44) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %232 = stablehlo.broadcast_in_dim %231, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_45 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %233 = stablehlo.broadcast_in_dim %cst_45, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %234 = stablehlo.divide %232, %233 : tensor<1x49x1xf32>
    %235 = stablehlo.broadcast_in_dim %234, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %236 = stablehlo.subtract %230, %235 : tensor<1x49x512xf32>
    %237 = chlo.square %236 : tensor<1x49x512xf32> -> tensor<1x49x512xf32>
    %cst_46 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %238 = stablehlo.reduce(%237 init: %cst_46) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %239 = stablehlo.broadcast_in_dim %238, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_47 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %240 = stablehlo.broadcast_in_dim %cst_47, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %241 = stablehlo.divide %239, %240 : tensor<1x49x1xf32>
    %cst_48 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %242 = stablehlo.broadcast_in_dim %cst_48, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %243 = stablehlo.add %241, %242 : tensor<1x49x1xf32>
    %244 = stablehlo.rsqrt %243 : tensor<1x49x1xf32>
    %245 = stablehlo.broadcast_in_dim %244, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %246 = stablehlo.multiply %236, %245 : tensor<1x49x512xf32>
    %247 = stablehlo.broadcast_in_dim %arg32, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %248 = stablehlo.broadcast_in_dim %247, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %249 = stablehlo.multiply %246, %248 : tensor<1x49x512xf32>
    %250 = stablehlo.broadcast_in_dim %arg31, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %251 = stablehlo.broadcast_in_dim %250, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %252 = stablehlo.add %249, %251 : tensor<1x49x512xf32>
    %253 = stablehlo.dot_general %252, %arg30, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x49x512xf32>, tensor<512x2048xf32>) -> tensor<1x49x2048xf32>
    %254 = stablehlo.broadcast_in_dim %arg29, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %255 = stablehlo.broadcast_in_dim %254, dims = [0, 1, 2] : (tensor<1x1x2048xf32>) -> tensor<1x49x2048xf32>
    %256 = stablehlo.add %253, %255 : tensor<1x49x2048xf32>
    %257 = stablehlo.multiply %256, %256 : tensor<1x49x2048xf32>
    %258 = stablehlo.multiply %257, %256 : tensor<1x49x2048xf32>
    %cst_49 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %259 = stablehlo.broadcast_in_dim %cst_49, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %260 = stablehlo.multiply %259, %258 : tensor<1x49x2048xf32>
    %261 = stablehlo.add %256, %260 : tensor<1x49x2048xf32>
    %cst_50 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %262 = stablehlo.broadcast_in_dim %cst_50, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %263 = stablehlo.multiply %262, %261 : tensor<1x49x2048xf32>
    %264 = stablehlo.tanh %263 : tensor<1x49x2048xf32>
    %cst_51 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %265 = stablehlo.broadcast_in_dim %cst_51, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %266 = stablehlo.add %265, %264 : tensor<1x49x2048xf32>
    %cst_52 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %267 = stablehlo.broadcast_in_dim %cst_52, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %268 = stablehlo.multiply %267, %266 : tensor<1x49x2048xf32>
    %269 = stablehlo.multiply %256, %268 : tensor<1x49x2048xf32>
    %270 = stablehlo.dot_general %269, %arg28, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x49x2048xf32>, tensor<2048x512xf32>) -> tensor<1x49x512xf32>
    %271 = stablehlo.broadcast_in_dim %arg27, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %272 = stablehlo.broadcast_in_dim %271, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %273 = stablehlo.add %270, %272 : tensor<1x49x512xf32>
    %274 = stablehlo.add %230, %273 : tensor<1x49x512xf32>
    %cst_53 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %275 = stablehlo.reduce(%274 init: %cst_53) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %276 = stablehlo.broadcast_in_dim %275, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_54 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %277 = stablehlo.broadcast_in_dim %cst_54, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %278 = stablehlo.divide %276, %277 : tensor<1x49x1xf32>
    %279 = stablehlo.broadcast_in_dim %278, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %280 = stablehlo.subtract %274, %279 : tensor<1x49x512xf32>
    %281 = chlo.square %280 : tensor<1x49x512xf32> -> tensor<1x49x512xf32>
    %cst_55 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %282 = stablehlo.reduce(%281 init: %cst_55) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %283 = stablehlo.broadcast_in_dim %282, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_56 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %284 = stablehlo.broadcast_in_dim %cst_56, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %285 = stablehlo.divide %283, %284 : tensor<1x49x1xf32>
    %cst_57 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %286 = stablehlo.broadcast_in_dim %cst_57, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %287 = stablehlo.add %285, %286 : tensor<1x49x1xf32>
    %288 = stablehlo.rsqrt %287 : tensor<1x49x1xf32>
    %289 = stablehlo.broadcast_in_dim %288, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %290 = stablehlo.multiply %280, %289 : tensor<1x49x512xf32>
    %291 = stablehlo.broadcast_in_dim %arg50, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %292 = stablehlo.broadcast_in_dim %291, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %293 = stablehlo.multiply %290, %292 : tensor<1x49x512xf32>
    %294 = stablehlo.broadcast_in_dim %arg49, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %295 = stablehlo.broadcast_in_dim %294, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %296 = stablehlo.add %293, %295 : tensor<1x49x512xf32>
    %297 = stablehlo.transpose %296, dims = [0, 2, 1] : (tensor<1x49x512xf32>) -> tensor<1x512x49xf32>
    %298 = stablehlo.dot_general %297, %arg48, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x512x49xf32>, tensor<49x256xf32>) -> tensor<1x512x256xf32>
    %299 = stablehlo.broadcast_in_dim %arg47, dims = [2] : (tensor<256xf32>) -> tensor<1x1x256xf32>
    %300 = stablehlo.broadcast_in_dim %299, dims = [0, 1, 2] : (tensor<1x1x256xf32>) -> tensor<1x512x256xf32>
    %301 = stablehlo.add %298, %300 : tensor<1x512x256xf32>
    %302 = stablehlo.multiply %301, %301 : tensor<1x512x256xf32>
    %303 = stablehlo.multiply %302, %301 : tensor<1x512x256xf32>
    %cst_58 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %304 = stablehlo.broadcast_in_dim %cst_58, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %305 = stablehlo.multiply %304, %303 : tensor<1x512x256xf32>
    %306 = stablehlo.add %301, %305 : tensor<1x512x256xf32>
    %cst_59 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %307 = stablehlo.broadcast_in_dim %cst_59, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %308 = stablehlo.multiply %307, %306 : tensor<1x512x256xf32>
    %309 = stablehlo.tanh %308 : tensor<1x512x256xf32>
    %cst_60 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %310 = stablehlo.broadcast_in_dim %cst_60, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %311 = stablehlo.add %310, %309 : tensor<1x512x256xf32>
    %cst_61 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %312 = stablehlo.broadcast_in_dim %cst_61, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %313 = stablehlo.multiply %312, %311 : tensor<1x512x256xf32>
    %314 = stablehlo.multiply %301, %313 : tensor<1x512x256xf32>
    %315 = stablehlo.dot_general %314, %arg46, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x512x256xf32>, tensor<256x49xf32>) -> tensor<1x512x49xf32>
    %316 = stablehlo.broadcast_in_dim %arg45, dims = [2] : (tensor<49xf32>) -> tensor<1x1x49xf32>
    %317 = stablehlo.broadcast_in_dim %316, dims = [0, 1, 2] : (tensor<1x1x49xf32>) -> tensor<1x512x49xf32>
    %318 = stablehlo.add %315, %317 : tensor<1x512x49xf32>
    %319 = stablehlo.transpose %318, dims = [0, 2, 1] : (tensor<1x512x49xf32>) -> tensor<1x49x512xf32>
    %320 = stablehlo.add %274, %319 : tensor<1x49x512xf32>
    %cst_62 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %321 = stablehlo.reduce(%320 init: %cst_62) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %322 = stablehlo.broadcast_in_dim %321, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_63 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %323 = stablehlo.broadcast_in_dim %cst_63, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %324 = stablehlo.divide %322, %323 : tensor<1x49x1xf32>
    %325 = stablehlo.broadcast_in_dim %324, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %326 = stablehlo.subtract %320, %325 : tensor<1x49x512xf32>
    %327 = chlo.square %326 : tensor<1x49x512xf32> -> tensor<1x49x512xf32>
    %cst_64 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %328 = stablehlo.reduce(%327 init: %cst_64) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %329 = stablehlo.broadcast_in_dim %328, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_65 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %330 = stablehlo.broadcast_in_dim %cst_65, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %331 = stablehlo.divide %329, %330 : tensor<1x49x1xf32>
    %cst_66 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %332 = stablehlo.broadcast_in_dim %cst_66, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %333 = stablehlo.add %331, %332 : tensor<1x49x1xf32>
    %334 = stablehlo.rsqrt %333 : tensor<1x49x1xf32>
    %335 = stablehlo.broadcast_in_dim %334, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %336 = stablehlo.multiply %326, %335 : tensor<1x49x512xf32>
    %337 = stablehlo.broadcast_in_dim %arg44, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %338 = stablehlo.broadcast_in_dim %337, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %339 = stablehlo.multiply %336, %338 : tensor<1x49x512xf32>
    %340 = stablehlo.broadcast_in_dim %arg43, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %341 = stablehlo.broadcast_in_dim %340, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %342 = stablehlo.add %339, %341 : tensor<1x49x512xf32>
    %343 = stablehlo.dot_general %342, %arg42, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x49x512xf32>, tensor<512x2048xf32>) -> tensor<1x49x2048xf32>
    %344 = stablehlo.broadcast_in_dim %arg41, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %345 = stablehlo.broadcast_in_dim %344, dims = [0, 1, 2] : (tensor<1x1x2048xf32>) -> tensor<1x49x2048xf32>
    %346 = stablehlo.add %343, %345 : tensor<1x49x2048xf32>
    %347 = stablehlo.multiply %346, %346 : tensor<1x49x2048xf32>
    %348 = stablehlo.multiply %347, %346 : tensor<1x49x2048xf32>
    %cst_67 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %349 = stablehlo.broadcast_in_dim %cst_67, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %350 = stablehlo.multiply %349, %348 : tensor<1x49x2048xf32>
    %351 = stablehlo.add %346, %350 : tensor<1x49x2048xf32>
    %cst_68 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %352 = stablehlo.broadcast_in_dim %cst_68, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %353 = stablehlo.multiply %352, %351 : tensor<1x49x2048xf32>
    %354 = stablehlo.tanh %353 : tensor<1x49x2048xf32>
    %cst_69 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %355 = stablehlo.broadcast_in_dim %cst_69, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %356 = stablehlo.add %355, %354 : tensor<1x49x2048xf32>
    %cst_70 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %357 = stablehlo.broadcast_in_dim %cst_70, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %358 = stablehlo.multiply %357, %356 : tensor<1x49x2048xf32>
    %359 = stablehlo.multiply %346, %358 : tensor<1x49x2048xf32>
    %360 = stablehlo.dot_general %359, %arg40, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x49x2048xf32>, tensor<2048x512xf32>) -> tensor<1x49x512xf32>
    %361 = stablehlo.broadcast_in_dim %arg39, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %362 = stablehlo.broadcast_in_dim %361, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %363 = stablehlo.add %360, %362 : tensor<1x49x512xf32>
    %364 = stablehlo.add %320, %363 : tensor<1x49x512xf32>
    %cst_71 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %365 = stablehlo.reduce(%364 init: %cst_71) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %366 = stablehlo.broadcast_in_dim %365, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_72 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %367 = stablehlo.broadcast_in_dim %cst_72, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %368 = stablehlo.divide %366, %367 : tensor<1x49x1xf32>
    %369 = stablehlo.broadcast_in_dim %368, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %370 = stablehlo.subtract %364, %369 : tensor<1x49x512xf32>
    %371 = chlo.square %370 : tensor<1x49x512xf32> -> tensor<1x49x512xf32>
    %cst_73 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %372 = stablehlo.reduce(%371 init: %cst_73) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %373 = stablehlo.broadcast_in_dim %372, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_74 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %374 = stablehlo.broadcast_in_dim %cst_74, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %375 = stablehlo.divide %373, %374 : tensor<1x49x1xf32>
    %cst_75 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %376 = stablehlo.broadcast_in_dim %cst_75, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %377 = stablehlo.add %375, %376 : tensor<1x49x1xf32>
    %378 = stablehlo.rsqrt %377 : tensor<1x49x1xf32>
    %379 = stablehlo.broadcast_in_dim %378, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %380 = stablehlo.multiply %370, %379 : tensor<1x49x512xf32>
    %381 = stablehlo.broadcast_in_dim %arg62, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %382 = stablehlo.broadcast_in_dim %381, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %383 = stablehlo.multiply %380, %382 : tensor<1x49x512xf32>
    %384 = stablehlo.broadcast_in_dim %arg61, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %385 = stablehlo.broadcast_in_dim %384, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %386 = stablehlo.add %383, %385 : tensor<1x49x512xf32>
    %387 = stablehlo.transpose %386, dims = [0, 2, 1] : (tensor<1x49x512xf32>) -> tensor<1x512x49xf32>
    %388 = stablehlo.dot_general %387, %arg60, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x512x49xf32>, tensor<49x256xf32>) -> tensor<1x512x256xf32>
    %389 = stablehlo.broadcast_in_dim %arg59, dims = [2] : (tensor<256xf32>) -> tensor<1x1x256xf32>
    %390 = stablehlo.broadcast_in_dim %389, dims = [0, 1, 2] : (tensor<1x1x256xf32>) -> tensor<1x512x256xf32>
    %391 = stablehlo.add %388, %390 : tensor<1x512x256xf32>
    %392 = stablehlo.multiply %391, %391 : tensor<1x512x256xf32>
    %393 = stablehlo.multiply %392, %391 : tensor<1x512x256xf32>
    %cst_76 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %394 = stablehlo.broadcast_in_dim %cst_76, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %395 = stablehlo.multiply %394, %393 : tensor<1x512x256xf32>
    %396 = stablehlo.add %391, %395 : tensor<1x512x256xf32>
    %cst_77 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %397 = stablehlo.broadcast_in_dim %cst_77, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %398 = stablehlo.multiply %397, %396 : tensor<1x512x256xf32>
    %399 = stablehlo.tanh %398 : tensor<1x512x256xf32>
    %cst_78 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %400 = stablehlo.broadcast_in_dim %cst_78, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %401 = stablehlo.add %400, %399 : tensor<1x512x256xf32>
    %cst_79 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %402 = stablehlo.broadcast_in_dim %cst_79, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %403 = stablehlo.multiply %402, %401 : tensor<1x512x256xf32>
    %404 = stablehlo.multiply %391, %403 : tensor<1x512x256xf32>
    %405 = stablehlo.dot_general %404, %arg58, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x512x256xf32>, tensor<256x49xf32>) -> tensor<1x512x49xf32>
    %406 = stablehlo.broadcast_in_dim %arg57, dims = [2] : (tensor<49xf32>) -> tensor<1x1x49xf32>
    %407 = stablehlo.broadcast_in_dim %406, dims = [0, 1, 2] : (tensor<1x1x49xf32>) -> tensor<1x512x49xf32>
    %408 = stablehlo.add %405, %407 : tensor<1x512x49xf32>
    %409 = stablehlo.transpose %408, dims = [0, 2, 1] : (tensor<1x512x49xf32>) -> tensor<1x49x512xf32>
    %410 = stablehlo.add %364, %409 : tensor<1x49x512xf32>
    %cst_80 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %411 = stablehlo.reduce(%410 init: %cst_80) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %412 = stablehlo.broadcast_in_dim %411, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_81 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %413 = stablehlo.broadcast_in_dim %cst_81, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %414 = stablehlo.divide %412, %413 : tensor<1x49x1xf32>
    %415 = stablehlo.broadcast_in_dim %414, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %416 = stablehlo.subtract %410, %415 : tensor<1x49x512xf32>
    %417 = chlo.square %416 : tensor<1x49x512xf32> -> tensor<1x49x512xf32>
    %cst_82 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %418 = stablehlo.reduce(%417 init: %cst_82) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %419 = stablehlo.broadcast_in_dim %418, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_83 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %420 = stablehlo.broadcast_in_dim %cst_83, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %421 = stablehlo.divide %419, %420 : tensor<1x49x1xf32>
    %cst_84 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %422 = stablehlo.broadcast_in_dim %cst_84, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %423 = stablehlo.add %421, %422 : tensor<1x49x1xf32>
    %424 = stablehlo.rsqrt %423 : tensor<1x49x1xf32>
    %425 = stablehlo.broadcast_in_dim %424, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %426 = stablehlo.multiply %416, %425 : tensor<1x49x512xf32>
    %427 = stablehlo.broadcast_in_dim %arg56, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %428 = stablehlo.broadcast_in_dim %427, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %429 = stablehlo.multiply %426, %428 : tensor<1x49x512xf32>
    %430 = stablehlo.broadcast_in_dim %arg55, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %431 = stablehlo.broadcast_in_dim %430, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %432 = stablehlo.add %429, %431 : tensor<1x49x512xf32>
    %433 = stablehlo.dot_general %432, %arg54, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x49x512xf32>, tensor<512x2048xf32>) -> tensor<1x49x2048xf32>
    %434 = stablehlo.broadcast_in_dim %arg53, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %435 = stablehlo.broadcast_in_dim %434, dims = [0, 1, 2] : (tensor<1x1x2048xf32>) -> tensor<1x49x2048xf32>
    %436 = stablehlo.add %433, %435 : tensor<1x49x2048xf32>
    %437 = stablehlo.multiply %436, %436 : tensor<1x49x2048xf32>
    %438 = stablehlo.multiply %437, %436 : tensor<1x49x2048xf32>
    %cst_85 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %439 = stablehlo.broadcast_in_dim %cst_85, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %440 = stablehlo.multiply %439, %438 : tensor<1x49x2048xf32>
    %441 = stablehlo.add %436, %440 : tensor<1x49x2048xf32>
    %cst_86 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %442 = stablehlo.broadcast_in_dim %cst_86, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %443 = stablehlo.multiply %442, %441 : tensor<1x49x2048xf32>
    %444 = stablehlo.tanh %443 : tensor<1x49x2048xf32>
    %cst_87 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %445 = stablehlo.broadcast_in_dim %cst_87, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %446 = stablehlo.add %445, %444 : tensor<1x49x2048xf32>
    %cst_88 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %447 = stablehlo.broadcast_in_dim %cst_88, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %448 = stablehlo.multiply %447, %446 : tensor<1x49x2048xf32>
    %449 = stablehlo.multiply %436, %448 : tensor<1x49x2048xf32>
    %450 = stablehlo.dot_general %449, %arg52, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x49x2048xf32>, tensor<2048x512xf32>) -> tensor<1x49x512xf32>
    %451 = stablehlo.broadcast_in_dim %arg51, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %452 = stablehlo.broadcast_in_dim %451, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %453 = stablehlo.add %450, %452 : tensor<1x49x512xf32>
    %454 = stablehlo.add %410, %453 : tensor<1x49x512xf32>
    %cst_89 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %455 = stablehlo.reduce(%454 init: %cst_89) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %456 = stablehlo.broadcast_in_dim %455, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_90 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %457 = stablehlo.broadcast_in_dim %cst_90, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %458 = stablehlo.divide %456, %457 : tensor<1x49x1xf32>
    %459 = stablehlo.broadcast_in_dim %458, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %460 = stablehlo.subtract %454, %459 : tensor<1x49x512xf32>
    %461 = chlo.square %460 : tensor<1x49x512xf32> -> tensor<1x49x512xf32>
    %cst_91 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %462 = stablehlo.reduce(%461 init: %cst_91) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %463 = stablehlo.broadcast_in_dim %462, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_92 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %464 = stablehlo.broadcast_in_dim %cst_92, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %465 = stablehlo.divide %463, %464 : tensor<1x49x1xf32>
    %cst_93 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %466 = stablehlo.broadcast_in_dim %cst_93, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %467 = stablehlo.add %465, %466 : tensor<1x49x1xf32>
    %468 = stablehlo.rsqrt %467 : tensor<1x49x1xf32>
    %469 = stablehlo.broadcast_in_dim %468, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %470 = stablehlo.multiply %460, %469 : tensor<1x49x512xf32>
    %471 = stablehlo.broadcast_in_dim %arg74, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %472 = stablehlo.broadcast_in_dim %471, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %473 = stablehlo.multiply %470, %472 : tensor<1x49x512xf32>
    %474 = stablehlo.broadcast_in_dim %arg73, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %475 = stablehlo.broadcast_in_dim %474, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %476 = stablehlo.add %473, %475 : tensor<1x49x512xf32>
    %477 = stablehlo.transpose %476, dims = [0, 2, 1] : (tensor<1x49x512xf32>) -> tensor<1x512x49xf32>
    %478 = stablehlo.dot_general %477, %arg72, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x512x49xf32>, tensor<49x256xf32>) -> tensor<1x512x256xf32>
    %479 = stablehlo.broadcast_in_dim %arg71, dims = [2] : (tensor<256xf32>) -> tensor<1x1x256xf32>
    %480 = stablehlo.broadcast_in_dim %479, dims = [0, 1, 2] : (tensor<1x1x256xf32>) -> tensor<1x512x256xf32>
    %481 = stablehlo.add %478, %480 : tensor<1x512x256xf32>
    %482 = stablehlo.multiply %481, %481 : tensor<1x512x256xf32>
    %483 = stablehlo.multiply %482, %481 : tensor<1x512x256xf32>
    %cst_94 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %484 = stablehlo.broadcast_in_dim %cst_94, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %485 = stablehlo.multiply %484, %483 : tensor<1x512x256xf32>
    %486 = stablehlo.add %481, %485 : tensor<1x512x256xf32>
    %cst_95 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %487 = stablehlo.broadcast_in_dim %cst_95, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %488 = stablehlo.multiply %487, %486 : tensor<1x512x256xf32>
    %489 = stablehlo.tanh %488 : tensor<1x512x256xf32>
    %cst_96 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %490 = stablehlo.broadcast_in_dim %cst_96, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %491 = stablehlo.add %490, %489 : tensor<1x512x256xf32>
    %cst_97 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %492 = stablehlo.broadcast_in_dim %cst_97, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %493 = stablehlo.multiply %492, %491 : tensor<1x512x256xf32>
    %494 = stablehlo.multiply %481, %493 : tensor<1x512x256xf32>
    %495 = stablehlo.dot_general %494, %arg70, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x512x256xf32>, tensor<256x49xf32>) -> tensor<1x512x49xf32>
    %496 = stablehlo.broadcast_in_dim %arg69, dims = [2] : (tensor<49xf32>) -> tensor<1x1x49xf32>
    %497 = stablehlo.broadcast_in_dim %496, dims = [0, 1, 2] : (tensor<1x1x49xf32>) -> tensor<1x512x49xf32>
    %498 = stablehlo.add %495, %497 : tensor<1x512x49xf32>
    %499 = stablehlo.transpose %498, dims = [0, 2, 1] : (tensor<1x512x49xf32>) -> tensor<1x49x512xf32>
    %500 = stablehlo.add %454, %499 : tensor<1x49x512xf32>
    %cst_98 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %501 = stablehlo.reduce(%500 init: %cst_98) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %502 = stablehlo.broadcast_in_dim %501, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_99 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %503 = stablehlo.broadcast_in_dim %cst_99, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %504 = stablehlo.divide %502, %503 : tensor<1x49x1xf32>
    %505 = stablehlo.broadcast_in_dim %504, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %506 = stablehlo.subtract %500, %505 : tensor<1x49x512xf32>
    %507 = chlo.square %506 : tensor<1x49x512xf32> -> tensor<1x49x512xf32>
    %cst_100 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %508 = stablehlo.reduce(%507 init: %cst_100) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %509 = stablehlo.broadcast_in_dim %508, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_101 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %510 = stablehlo.broadcast_in_dim %cst_101, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %511 = stablehlo.divide %509, %510 : tensor<1x49x1xf32>
    %cst_102 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %512 = stablehlo.broadcast_in_dim %cst_102, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %513 = stablehlo.add %511, %512 : tensor<1x49x1xf32>
    %514 = stablehlo.rsqrt %513 : tensor<1x49x1xf32>
    %515 = stablehlo.broadcast_in_dim %514, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %516 = stablehlo.multiply %506, %515 : tensor<1x49x512xf32>
    %517 = stablehlo.broadcast_in_dim %arg68, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %518 = stablehlo.broadcast_in_dim %517, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %519 = stablehlo.multiply %516, %518 : tensor<1x49x512xf32>
    %520 = stablehlo.broadcast_in_dim %arg67, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %521 = stablehlo.broadcast_in_dim %520, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %522 = stablehlo.add %519, %521 : tensor<1x49x512xf32>
    %523 = stablehlo.dot_general %522, %arg66, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x49x512xf32>, tensor<512x2048xf32>) -> tensor<1x49x2048xf32>
    %524 = stablehlo.broadcast_in_dim %arg65, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %525 = stablehlo.broadcast_in_dim %524, dims = [0, 1, 2] : (tensor<1x1x2048xf32>) -> tensor<1x49x2048xf32>
    %526 = stablehlo.add %523, %525 : tensor<1x49x2048xf32>
    %527 = stablehlo.multiply %526, %526 : tensor<1x49x2048xf32>
    %528 = stablehlo.multiply %527, %526 : tensor<1x49x2048xf32>
    %cst_103 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %529 = stablehlo.broadcast_in_dim %cst_103, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %530 = stablehlo.multiply %529, %528 : tensor<1x49x2048xf32>
    %531 = stablehlo.add %526, %530 : tensor<1x49x2048xf32>
    %cst_104 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %532 = stablehlo.broadcast_in_dim %cst_104, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %533 = stablehlo.multiply %532, %531 : tensor<1x49x2048xf32>
    %534 = stablehlo.tanh %533 : tensor<1x49x2048xf32>
    %cst_105 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %535 = stablehlo.broadcast_in_dim %cst_105, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %536 = stablehlo.add %535, %534 : tensor<1x49x2048xf32>
    %cst_106 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %537 = stablehlo.broadcast_in_dim %cst_106, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %538 = stablehlo.multiply %537, %536 : tensor<1x49x2048xf32>
    %539 = stablehlo.multiply %526, %538 : tensor<1x49x2048xf32>
    %540 = stablehlo.dot_general %539, %arg64, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x49x2048xf32>, tensor<2048x512xf32>) -> tensor<1x49x512xf32>
    %541 = stablehlo.broadcast_in_dim %arg63, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %542 = stablehlo.broadcast_in_dim %541, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %543 = stablehlo.add %540, %542 : tensor<1x49x512xf32>
    %544 = stablehlo.add %500, %543 : tensor<1x49x512xf32>
    %cst_107 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %545 = stablehlo.reduce(%544 init: %cst_107) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %546 = stablehlo.broadcast_in_dim %545, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_108 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %547 = stablehlo.broadcast_in_dim %cst_108, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %548 = stablehlo.divide %546, %547 : tensor<1x49x1xf32>
    %549 = stablehlo.broadcast_in_dim %548, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %550 = stablehlo.subtract %544, %549 : tensor<1x49x512xf32>
    %551 = chlo.square %550 : tensor<1x49x512xf32> -> tensor<1x49x512xf32>
    %cst_109 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %552 = stablehlo.reduce(%551 init: %cst_109) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %553 = stablehlo.broadcast_in_dim %552, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_110 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %554 = stablehlo.broadcast_in_dim %cst_110, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %555 = stablehlo.divide %553, %554 : tensor<1x49x1xf32>
    %cst_111 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %556 = stablehlo.broadcast_in_dim %cst_111, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %557 = stablehlo.add %555, %556 : tensor<1x49x1xf32>
    %558 = stablehlo.rsqrt %557 : tensor<1x49x1xf32>
    %559 = stablehlo.broadcast_in_dim %558, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %560 = stablehlo.multiply %550, %559 : tensor<1x49x512xf32>
    %561 = stablehlo.broadcast_in_dim %arg86, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %562 = stablehlo.broadcast_in_dim %561, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %563 = stablehlo.multiply %560, %562 : tensor<1x49x512xf32>
    %564 = stablehlo.broadcast_in_dim %arg85, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %565 = stablehlo.broadcast_in_dim %564, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %566 = stablehlo.add %563, %565 : tensor<1x49x512xf32>
    %567 = stablehlo.transpose %566, dims = [0, 2, 1] : (tensor<1x49x512xf32>) -> tensor<1x512x49xf32>
    %568 = stablehlo.dot_general %567, %arg84, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x512x49xf32>, tensor<49x256xf32>) -> tensor<1x512x256xf32>
    %569 = stablehlo.broadcast_in_dim %arg83, dims = [2] : (tensor<256xf32>) -> tensor<1x1x256xf32>
    %570 = stablehlo.broadcast_in_dim %569, dims = [0, 1, 2] : (tensor<1x1x256xf32>) -> tensor<1x512x256xf32>
    %571 = stablehlo.add %568, %570 : tensor<1x512x256xf32>
    %572 = stablehlo.multiply %571, %571 : tensor<1x512x256xf32>
    %573 = stablehlo.multiply %572, %571 : tensor<1x512x256xf32>
    %cst_112 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %574 = stablehlo.broadcast_in_dim %cst_112, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %575 = stablehlo.multiply %574, %573 : tensor<1x512x256xf32>
    %576 = stablehlo.add %571, %575 : tensor<1x512x256xf32>
    %cst_113 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %577 = stablehlo.broadcast_in_dim %cst_113, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %578 = stablehlo.multiply %577, %576 : tensor<1x512x256xf32>
    %579 = stablehlo.tanh %578 : tensor<1x512x256xf32>
    %cst_114 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %580 = stablehlo.broadcast_in_dim %cst_114, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %581 = stablehlo.add %580, %579 : tensor<1x512x256xf32>
    %cst_115 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %582 = stablehlo.broadcast_in_dim %cst_115, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %583 = stablehlo.multiply %582, %581 : tensor<1x512x256xf32>
    %584 = stablehlo.multiply %571, %583 : tensor<1x512x256xf32>
    %585 = stablehlo.dot_general %584, %arg82, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x512x256xf32>, tensor<256x49xf32>) -> tensor<1x512x49xf32>
    %586 = stablehlo.broadcast_in_dim %arg81, dims = [2] : (tensor<49xf32>) -> tensor<1x1x49xf32>
    %587 = stablehlo.broadcast_in_dim %586, dims = [0, 1, 2] : (tensor<1x1x49xf32>) -> tensor<1x512x49xf32>
    %588 = stablehlo.add %585, %587 : tensor<1x512x49xf32>
    %589 = stablehlo.transpose %588, dims = [0, 2, 1] : (tensor<1x512x49xf32>) -> tensor<1x49x512xf32>
    %590 = stablehlo.add %544, %589 : tensor<1x49x512xf32>
    %cst_116 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %591 = stablehlo.reduce(%590 init: %cst_116) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %592 = stablehlo.broadcast_in_dim %591, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_117 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %593 = stablehlo.broadcast_in_dim %cst_117, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %594 = stablehlo.divide %592, %593 : tensor<1x49x1xf32>
    %595 = stablehlo.broadcast_in_dim %594, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %596 = stablehlo.subtract %590, %595 : tensor<1x49x512xf32>
    %597 = chlo.square %596 : tensor<1x49x512xf32> -> tensor<1x49x512xf32>
    %cst_118 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %598 = stablehlo.reduce(%597 init: %cst_118) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %599 = stablehlo.broadcast_in_dim %598, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_119 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %600 = stablehlo.broadcast_in_dim %cst_119, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %601 = stablehlo.divide %599, %600 : tensor<1x49x1xf32>
    %cst_120 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %602 = stablehlo.broadcast_in_dim %cst_120, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %603 = stablehlo.add %601, %602 : tensor<1x49x1xf32>
    %604 = stablehlo.rsqrt %603 : tensor<1x49x1xf32>
    %605 = stablehlo.broadcast_in_dim %604, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %606 = stablehlo.multiply %596, %605 : tensor<1x49x512xf32>
    %607 = stablehlo.broadcast_in_dim %arg80, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %608 = stablehlo.broadcast_in_dim %607, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %609 = stablehlo.multiply %606, %608 : tensor<1x49x512xf32>
    %610 = stablehlo.broadcast_in_dim %arg79, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %611 = stablehlo.broadcast_in_dim %610, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %612 = stablehlo.add %609, %611 : tensor<1x49x512xf32>
    %613 = stablehlo.dot_general %612, %arg78, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x49x512xf32>, tensor<512x2048xf32>) -> tensor<1x49x2048xf32>
    %614 = stablehlo.broadcast_in_dim %arg77, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %615 = stablehlo.broadcast_in_dim %614, dims = [0, 1, 2] : (tensor<1x1x2048xf32>) -> tensor<1x49x2048xf32>
    %616 = stablehlo.add %613, %615 : tensor<1x49x2048xf32>
    %617 = stablehlo.multiply %616, %616 : tensor<1x49x2048xf32>
    %618 = stablehlo.multiply %617, %616 : tensor<1x49x2048xf32>
    %cst_121 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %619 = stablehlo.broadcast_in_dim %cst_121, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %620 = stablehlo.multiply %619, %618 : tensor<1x49x2048xf32>
    %621 = stablehlo.add %616, %620 : tensor<1x49x2048xf32>
    %cst_122 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %622 = stablehlo.broadcast_in_dim %cst_122, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %623 = stablehlo.multiply %622, %621 : tensor<1x49x2048xf32>
    %624 = stablehlo.tanh %623 : tensor<1x49x2048xf32>
    %cst_123 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %625 = stablehlo.broadcast_in_dim %cst_123, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %626 = stablehlo.add %625, %624 : tensor<1x49x2048xf32>
    %cst_124 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %627 = stablehlo.broadcast_in_dim %cst_124, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %628 = stablehlo.multiply %627, %626 : tensor<1x49x2048xf32>
    %629 = stablehlo.multiply %616, %628 : tensor<1x49x2048xf32>
    %630 = stablehlo.dot_general %629, %arg76, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x49x2048xf32>, tensor<2048x512xf32>) -> tensor<1x49x512xf32>
    %631 = stablehlo.broadcast_in_dim %arg75, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %632 = stablehlo.broadcast_in_dim %631, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %633 = stablehlo.add %630, %632 : tensor<1x49x512xf32>
    %634 = stablehlo.add %590, %633 : tensor<1x49x512xf32>
    %cst_125 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %635 = stablehlo.reduce(%634 init: %cst_125) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %636 = stablehlo.broadcast_in_dim %635, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_126 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %637 = stablehlo.broadcast_in_dim %cst_126, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %638 = stablehlo.divide %636, %637 : tensor<1x49x1xf32>
    %639 = stablehlo.broadcast_in_dim %638, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %640 = stablehlo.subtract %634, %639 : tensor<1x49x512xf32>
    %641 = chlo.square %640 : tensor<1x49x512xf32> -> tensor<1x49x512xf32>
    %cst_127 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %642 = stablehlo.reduce(%641 init: %cst_127) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %643 = stablehlo.broadcast_in_dim %642, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_128 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %644 = stablehlo.broadcast_in_dim %cst_128, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %645 = stablehlo.divide %643, %644 : tensor<1x49x1xf32>
    %cst_129 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %646 = stablehlo.broadcast_in_dim %cst_129, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %647 = stablehlo.add %645, %646 : tensor<1x49x1xf32>
    %648 = stablehlo.rsqrt %647 : tensor<1x49x1xf32>
    %649 = stablehlo.broadcast_in_dim %648, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %650 = stablehlo.multiply %640, %649 : tensor<1x49x512xf32>
    %651 = stablehlo.broadcast_in_dim %arg98, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %652 = stablehlo.broadcast_in_dim %651, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %653 = stablehlo.multiply %650, %652 : tensor<1x49x512xf32>
    %654 = stablehlo.broadcast_in_dim %arg97, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %655 = stablehlo.broadcast_in_dim %654, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %656 = stablehlo.add %653, %655 : tensor<1x49x512xf32>
    %657 = stablehlo.transpose %656, dims = [0, 2, 1] : (tensor<1x49x512xf32>) -> tensor<1x512x49xf32>
    %658 = stablehlo.dot_general %657, %arg96, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x512x49xf32>, tensor<49x256xf32>) -> tensor<1x512x256xf32>
    %659 = stablehlo.broadcast_in_dim %arg95, dims = [2] : (tensor<256xf32>) -> tensor<1x1x256xf32>
    %660 = stablehlo.broadcast_in_dim %659, dims = [0, 1, 2] : (tensor<1x1x256xf32>) -> tensor<1x512x256xf32>
    %661 = stablehlo.add %658, %660 : tensor<1x512x256xf32>
    %662 = stablehlo.multiply %661, %661 : tensor<1x512x256xf32>
    %663 = stablehlo.multiply %662, %661 : tensor<1x512x256xf32>
    %cst_130 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %664 = stablehlo.broadcast_in_dim %cst_130, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %665 = stablehlo.multiply %664, %663 : tensor<1x512x256xf32>
    %666 = stablehlo.add %661, %665 : tensor<1x512x256xf32>
    %cst_131 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %667 = stablehlo.broadcast_in_dim %cst_131, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %668 = stablehlo.multiply %667, %666 : tensor<1x512x256xf32>
    %669 = stablehlo.tanh %668 : tensor<1x512x256xf32>
    %cst_132 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %670 = stablehlo.broadcast_in_dim %cst_132, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %671 = stablehlo.add %670, %669 : tensor<1x512x256xf32>
    %cst_133 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %672 = stablehlo.broadcast_in_dim %cst_133, dims = [] : (tensor<f32>) -> tensor<1x512x256xf32>
    %673 = stablehlo.multiply %672, %671 : tensor<1x512x256xf32>
    %674 = stablehlo.multiply %661, %673 : tensor<1x512x256xf32>
    %675 = stablehlo.dot_general %674, %arg94, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x512x256xf32>, tensor<256x49xf32>) -> tensor<1x512x49xf32>
    %676 = stablehlo.broadcast_in_dim %arg93, dims = [2] : (tensor<49xf32>) -> tensor<1x1x49xf32>
    %677 = stablehlo.broadcast_in_dim %676, dims = [0, 1, 2] : (tensor<1x1x49xf32>) -> tensor<1x512x49xf32>
    %678 = stablehlo.add %675, %677 : tensor<1x512x49xf32>
    %679 = stablehlo.transpose %678, dims = [0, 2, 1] : (tensor<1x512x49xf32>) -> tensor<1x49x512xf32>
    %680 = stablehlo.add %634, %679 : tensor<1x49x512xf32>
    %cst_134 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %681 = stablehlo.reduce(%680 init: %cst_134) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %682 = stablehlo.broadcast_in_dim %681, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_135 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %683 = stablehlo.broadcast_in_dim %cst_135, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %684 = stablehlo.divide %682, %683 : tensor<1x49x1xf32>
    %685 = stablehlo.broadcast_in_dim %684, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %686 = stablehlo.subtract %680, %685 : tensor<1x49x512xf32>
    %687 = chlo.square %686 : tensor<1x49x512xf32> -> tensor<1x49x512xf32>
    %cst_136 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %688 = stablehlo.reduce(%687 init: %cst_136) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %689 = stablehlo.broadcast_in_dim %688, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_137 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %690 = stablehlo.broadcast_in_dim %cst_137, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %691 = stablehlo.divide %689, %690 : tensor<1x49x1xf32>
    %cst_138 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %692 = stablehlo.broadcast_in_dim %cst_138, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %693 = stablehlo.add %691, %692 : tensor<1x49x1xf32>
    %694 = stablehlo.rsqrt %693 : tensor<1x49x1xf32>
    %695 = stablehlo.broadcast_in_dim %694, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %696 = stablehlo.multiply %686, %695 : tensor<1x49x512xf32>
    %697 = stablehlo.broadcast_in_dim %arg92, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %698 = stablehlo.broadcast_in_dim %697, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %699 = stablehlo.multiply %696, %698 : tensor<1x49x512xf32>
    %700 = stablehlo.broadcast_in_dim %arg91, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %701 = stablehlo.broadcast_in_dim %700, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %702 = stablehlo.add %699, %701 : tensor<1x49x512xf32>
    %703 = stablehlo.dot_general %702, %arg90, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x49x512xf32>, tensor<512x2048xf32>) -> tensor<1x49x2048xf32>
    %704 = stablehlo.broadcast_in_dim %arg89, dims = [2] : (tensor<2048xf32>) -> tensor<1x1x2048xf32>
    %705 = stablehlo.broadcast_in_dim %704, dims = [0, 1, 2] : (tensor<1x1x2048xf32>) -> tensor<1x49x2048xf32>
    %706 = stablehlo.add %703, %705 : tensor<1x49x2048xf32>
    %707 = stablehlo.multiply %706, %706 : tensor<1x49x2048xf32>
    %708 = stablehlo.multiply %707, %706 : tensor<1x49x2048xf32>
    %cst_139 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %709 = stablehlo.broadcast_in_dim %cst_139, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %710 = stablehlo.multiply %709, %708 : tensor<1x49x2048xf32>
    %711 = stablehlo.add %706, %710 : tensor<1x49x2048xf32>
    %cst_140 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %712 = stablehlo.broadcast_in_dim %cst_140, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %713 = stablehlo.multiply %712, %711 : tensor<1x49x2048xf32>
    %714 = stablehlo.tanh %713 : tensor<1x49x2048xf32>
    %cst_141 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %715 = stablehlo.broadcast_in_dim %cst_141, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %716 = stablehlo.add %715, %714 : tensor<1x49x2048xf32>
    %cst_142 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %717 = stablehlo.broadcast_in_dim %cst_142, dims = [] : (tensor<f32>) -> tensor<1x49x2048xf32>
    %718 = stablehlo.multiply %717, %716 : tensor<1x49x2048xf32>
    %719 = stablehlo.multiply %706, %718 : tensor<1x49x2048xf32>
    %720 = stablehlo.dot_general %719, %arg88, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x49x2048xf32>, tensor<2048x512xf32>) -> tensor<1x49x512xf32>
    %721 = stablehlo.broadcast_in_dim %arg87, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %722 = stablehlo.broadcast_in_dim %721, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %723 = stablehlo.add %720, %722 : tensor<1x49x512xf32>
    %724 = stablehlo.add %680, %723 : tensor<1x49x512xf32>
    %cst_143 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %725 = stablehlo.reduce(%724 init: %cst_143) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %726 = stablehlo.broadcast_in_dim %725, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_144 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %727 = stablehlo.broadcast_in_dim %cst_144, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %728 = stablehlo.divide %726, %727 : tensor<1x49x1xf32>
    %729 = stablehlo.broadcast_in_dim %728, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %730 = stablehlo.subtract %724, %729 : tensor<1x49x512xf32>
    %731 = chlo.square %730 : tensor<1x49x512xf32> -> tensor<1x49x512xf32>
    %cst_145 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %732 = stablehlo.reduce(%731 init: %cst_145) applies stablehlo.add across dimensions = [2] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x49xf32>
    %733 = stablehlo.broadcast_in_dim %732, dims = [0, 1] : (tensor<1x49xf32>) -> tensor<1x49x1xf32>
    %cst_146 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %734 = stablehlo.broadcast_in_dim %cst_146, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %735 = stablehlo.divide %733, %734 : tensor<1x49x1xf32>
    %cst_147 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %736 = stablehlo.broadcast_in_dim %cst_147, dims = [] : (tensor<f32>) -> tensor<1x49x1xf32>
    %737 = stablehlo.add %735, %736 : tensor<1x49x1xf32>
    %738 = stablehlo.rsqrt %737 : tensor<1x49x1xf32>
    %739 = stablehlo.broadcast_in_dim %738, dims = [0, 1, 2] : (tensor<1x49x1xf32>) -> tensor<1x49x512xf32>
    %740 = stablehlo.multiply %730, %739 : tensor<1x49x512xf32>
    %741 = stablehlo.broadcast_in_dim %arg100, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %742 = stablehlo.broadcast_in_dim %741, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %743 = stablehlo.multiply %740, %742 : tensor<1x49x512xf32>
    %744 = stablehlo.broadcast_in_dim %arg99, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %745 = stablehlo.broadcast_in_dim %744, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<1x49x512xf32>
    %746 = stablehlo.add %743, %745 : tensor<1x49x512xf32>
    %cst_148 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %747 = stablehlo.reduce(%746 init: %cst_148) applies stablehlo.add across dimensions = [1] : (tensor<1x49x512xf32>, tensor<f32>) -> tensor<1x512xf32>
    %cst_149 = stablehlo.constant dense<4.900000e+01> : tensor<f32>
    %748 = stablehlo.broadcast_in_dim %cst_149, dims = [] : (tensor<f32>) -> tensor<1x512xf32>
    %749 = stablehlo.divide %747, %748 : tensor<1x512xf32>
    %750 = stablehlo.dot_general %749, %arg2, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x512xf32>, tensor<512x1000xf32>) -> tensor<1x1000xf32>
    %751 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<1000xf32>) -> tensor<1x1000xf32>
    %752 = stablehlo.add %750, %751 : tensor<1x1000xf32>
    return %752 : tensor<1x1000xf32>
  }
}
