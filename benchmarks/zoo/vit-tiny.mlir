// ViT-Ti/16 on a 224x224 image; 5.7M parameters.
// Exported from tools/zoo/models/vit_tiny.py.
module @jit_classify attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @vit_tiny(%arg0: tensor<1x224x224x3xf32>, %arg1: tensor<1x1x192xf32>, %arg2: tensor<1000xf32>, %arg3: tensor<192x1000xf32>, %arg4: tensor<192xf32>, %arg5: tensor<192x192xf32>, %arg6: tensor<576xf32>, %arg7: tensor<192x576xf32>, %arg8: tensor<192xf32>, %arg9: tensor<192xf32>, %arg10: tensor<192xf32>, %arg11: tensor<768x192xf32>, %arg12: tensor<768xf32>, %arg13: tensor<192x768xf32>, %arg14: tensor<192xf32>, %arg15: tensor<192xf32>, %arg16: tensor<192xf32>, %arg17: tensor<192x192xf32>, %arg18: tensor<576xf32>, %arg19: tensor<192x576xf32>, %arg20: tensor<192xf32>, %arg21: tensor<192xf32>, %arg22: tensor<192xf32>, %arg23: tensor<768x192xf32>, %arg24: tensor<768xf32>, %arg25: tensor<192x768xf32>, %arg26: tensor<192xf32>, %arg27: tensor<192xf32>, %arg28: tensor<192xf32>, %arg29: tensor<192x192xf32>, %arg30: tensor<576xf32>, %arg31: tensor<192x576xf32>, %arg32: tensor<192xf32>, %arg33: tensor<192xf32>, %arg34: tensor<192xf32>, %arg35: tensor<768x192xf32>, %arg36: tensor<768xf32>, %arg37: tensor<192x768xf32>, %arg38: tensor<192xf32>, %arg39: tensor<192xf32>, %arg40: tensor<192xf32>, %arg41: tensor<192x192xf32>, %arg42: tensor<576xf32>, %arg43: tensor<192x576xf32>, %arg44: tensor<192xf32>, %arg45: tensor<192xf32>, %arg46: tensor<192xf32>, %arg47: tensor<768x192xf32>, %arg48: tensor<768xf32>, %arg49: tensor<192x768xf32>, %arg50: tensor<192xf32>, %arg51: tensor<192xf32>, %arg52: tensor<192xf32>, %arg53: tensor<192x192xf32>, %arg54: tensor<576xf32>, %arg55: tensor<192x576xf32>, %arg56: tensor<192xf32>, %arg57: tensor<192xf32>, %arg58: tensor<192xf32>, %arg59: tensor<768x192xf32>, %arg60: tensor<768xf32>, %arg61: tensor<192x768xf32>, %arg62: tensor<192xf32>, %arg63: tensor<192xf32>, %arg64: tensor<192xf32>, %arg65: tensor<192x192xf32>, %arg66: tensor<576xf32>, %arg67: tensor<192x576xf32>, %arg68: tensor<192xf32>, %arg69: tensor<192xf32>, %arg70: tensor<192xf32>, %arg71: tensor<768x192xf32>, %arg72: tensor<768xf32>, %arg73: tensor<192x768xf32>, %arg74: tensor<192xf32>, %arg75: tensor<192xf32>, %arg76: tensor<192xf32>, %arg77: tensor<192x192xf32>, %arg78: tensor<576xf32>, %arg79: tensor<192x576xf32>, %arg80: tensor<192xf32>, %arg81: tensor<192xf32>, %arg82: tensor<192xf32>, %arg83: tensor<768x192xf32>, %arg84: tensor<768xf32>, %arg85: tensor<192x768xf32>, %arg86: tensor<192xf32>, %arg87: tensor<192xf32>, %arg88: tensor<192xf32>, %arg89: tensor<192x192xf32>, %arg90: tensor<576xf32>, %arg91: tensor<192x576xf32>, %arg92: tensor<192xf32>, %arg93: tensor<192xf32>, %arg94: tensor<192xf32>, %arg95: tensor<768x192xf32>, %arg96: tensor<768xf32>, %arg97: tensor<192x768xf32>, %arg98: tensor<192xf32>, %arg99: tensor<192xf32>, %arg100: tensor<192xf32>, %arg101: tensor<192x192xf32>, %arg102: tensor<576xf32>, %arg103: tensor<192x576xf32>, %arg104: tensor<192xf32>, %arg105: tensor<192xf32>, %arg106: tensor<192xf32>, %arg107: tensor<768x192xf32>, %arg108: tensor<768xf32>, %arg109: tensor<192x768xf32>, %arg110: tensor<192xf32>, %arg111: tensor<192xf32>, %arg112: tensor<192xf32>, %arg113: tensor<192x192xf32>, %arg114: tensor<576xf32>, %arg115: tensor<192x576xf32>, %arg116: tensor<192xf32>, %arg117: tensor<192xf32>, %arg118: tensor<192xf32>, %arg119: tensor<768x192xf32>, %arg120: tensor<768xf32>, %arg121: tensor<192x768xf32>, %arg122: tensor<192xf32>, %arg123: tensor<192xf32>, %arg124: tensor<192xf32>, %arg125: tensor<192x192xf32>, %arg126: tensor<576xf32>, %arg127: tensor<192x576xf32>, %arg128: tensor<192xf32>, %arg129: tensor<192xf32>, %arg130: tensor<192xf32>, %arg131: tensor<768x192xf32>, %arg132: tensor<768xf32>, %arg133: tensor<192x768xf32>, %arg134: tensor<192xf32>, %arg135: tensor<192xf32>, %arg136: tensor<192xf32>, %arg137: tensor<192x192xf32>, %arg138: tensor<576xf32>, %arg139: tensor<192x576xf32>, %arg140: tensor<192xf32>, %arg141: tensor<192xf32>, %arg142: tensor<192xf32>, %arg143: tensor<768x192xf32>, %arg144: tensor<768xf32>, %arg145: tensor<192x768xf32>, %arg146: tensor<192xf32>, %arg147: tensor<192xf32>, %arg148: tensor<192xf32>, %arg149: tensor<192xf32>, %arg150: tensor<192xf32>, %arg151: tensor<16x16x3x192xf32>, %arg152: tensor<1x197x192xf32>) -> (tensor<1x1000xf32> {jax.result_info = "result"}) {
    %0 = stablehlo.convolution(%arg0, %arg151) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [16, 16], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x224x224x3xf32>, tensor<16x16x3x192xf32>) -> tensor<1x14x14x192xf32>
    %1 = stablehlo.broadcast_in_dim %arg150, dims = [3] : (tensor<192xf32>) -> tensor<1x1x1x192xf32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [0, 1, 2, 3] : (tensor<1x1x1x192xf32>) -> tensor<1x14x14x192xf32>
    %3 = stablehlo.add %0, %2 : tensor<1x14x14x192xf32>
    %4 = stablehlo.reshape %3 : (tensor<1x14x14x192xf32>) -> tensor<1x196x192xf32>
    %5 = stablehlo.concatenate %arg1, %4, dim = 1 : (tensor<1x1x192xf32>, tensor<1x196x192xf32>) -> tensor<1x197x192xf32>
    %6 = stablehlo.add %5, %arg152 : tensor<1x197x192xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%6 init: %cst) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_0 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %10 = stablehlo.divide %8, %9 : tensor<1x197x1xf32>
    %11 = stablehlo.broadcast_in_dim %10, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %12 = stablehlo.subtract %6, %11 : tensor<1x197x192xf32>
    %13 = chlo.square %12 : tensor<1x197x192xf32> -> tensor<1x197x192xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %14 = stablehlo.reduce(%13 init: %cst_1) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_2 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %16 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %17 = stablehlo.divide %15, %16 : tensor<1x197x1xf32>
    %cst_3 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %18 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %19 = stablehlo.add %17, %18 : tensor<1x197x1xf32>
    %20 = stablehlo.rsqrt %19 : tensor<1x197x1xf32>
    %21 = stablehlo.broadcast_in_dim %20, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %22 = stablehlo.multiply %12, %21 : tensor<1x197x192xf32>
    %23 = stablehlo.broadcast_in_dim %arg9, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %24 = stablehlo.broadcast_in_dim %23, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %25 = stablehlo.multiply %22, %24 : tensor<1x197x192xf32>
    %26 = stablehlo.broadcast_in_dim %arg8, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %27 = stablehlo.broadcast_in_dim %26, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %28 = stablehlo.add %25, %27 : tensor<1x197x192xf32>
    %29 = stablehlo.dot_general %28, %arg7, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x576xf32>) -> tensor<1x197x576xf32>
    %30 = stablehlo.broadcast_in_dim %arg6, dims = [2] : (tensor<576xf32>) -> tensor<1x1x576xf32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [0, 1, 2] : (tensor<1x1x576xf32>) -> tensor<1x197x576xf32>
    %32 = stablehlo.add %29, %31 : tensor<1x197x576xf32>
    %33 = stablehlo.slice %32 [0:1, 0:197, 0:192] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %34 = stablehlo.slice %32 [0:1, 0:197, 192:384] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %35 = stablehlo.slice %32 [0:1, 0:197, 384:576] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %36 = stablehlo.reshape %33 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %37 = stablehlo.reshape %34 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %38 = stablehlo.reshape %35 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %39 = stablehlo.dot_general %36, %37, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x197x3x64xf32>, tensor<1x197x3x64xf32>) -> tensor<1x3x197x197xf32>
    %cst_4 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %40 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<1x3x197x197xf32>
    %41 = stablehlo.divide %39, %40 : tensor<1x3x197x197xf32>
    %cst_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %42 = stablehlo.reduce(%41 init: %cst_5) applies stablehlo.maximum across dimensions = [3] : (tensor<1x3x197x197xf32>, tensor<f32>) -> tensor<1x3x197xf32>
    %cst_6 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %43 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<1x3x197xf32>
    %44 = stablehlo.maximum %43, %42 : tensor<1x3x197xf32>
    %45 = stablehlo.broadcast_in_dim %44, dims = [0, 1, 2] : (tensor<1x3x197xf32>) -> tensor<1x3x197x1xf32>
    %46 = stablehlo.broadcast_in_dim %45, dims = [0, 1, 2, 3] : (tensor<1x3x197x1xf32>) -> tensor<1x3x197x197xf32>
    %47 = stablehlo.subtract %41, %46 : tensor<1x3x197x197xf32>
    %48 = stablehlo.exponential %47 : tensor<1x3x197x197xf32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %49 = stablehlo.reduce(%48 init: %cst_7) applies stablehlo.add across dimensions = [3] : (tensor<1x3x197x197xf32>, tensor<f32>) -> tensor<1x3x197xf32>
    %50 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2] : (tensor<1x3x197xf32>) -> tensor<1x3x197x1xf32>
    %51 = stablehlo.broadcast_in_dim %50, dims = [0, 1, 2, 3] : (tensor<1x3x197x1xf32>) -> tensor<1x3x197x197xf32>
    %52 = stablehlo.divide %48, %51 : tensor<1x3x197x197xf32>
    %53 = stablehlo.dot_general %38, %52, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x197x3x64xf32>, tensor<1x3x197x197xf32>) -> tensor<1x3x64x197xf32>
    %54 = stablehlo.transpose %53, dims = [0, 3, 1, 2] : (tensor<1x3x64x197xf32>) -> tensor<1x197x3x64xf32>
    %55 = stablehlo.reshape %54 : (tensor<1x197x3x64xf32>) -> tensor<1x197x192xf32>
    %56 = stablehlo.dot_general %55, %arg5, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x192xf32>) -> tensor<1x197x192xf32>
    %57 = stablehlo.broadcast_in_dim %arg4, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %58 = stablehlo.broadcast_in_dim %57, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %59 = stablehlo.add %56, %58 : tensor<1x197x192xf32>
    %60 = stablehlo.add %6, %59 : tensor<1x197x192xf32>
    %cst_8 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %61 = stablehlo.reduce(%60 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %62 = stablehlo.broadcast_in_dim %61, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_9 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %63 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %64 = stablehlo.divide %62, %63 : tensor<1x197x1xf32>
    %65 = stablehlo.broadcast_in_dim %64, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %66 = stablehlo.subtract %60, %65 : tensor<1x197x192xf32>
    %67 = chlo.square %66 : tensor<1x197x192xf32> -> tensor<1x197x192xf32>
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %68 = stablehlo.reduce(%67 init: %cst_10) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %69 = stablehlo.broadcast_in_dim %68, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_11 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %70 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %71 = stablehlo.divide %69, %70 : tensor<1x197x1xf32>
    %cst_12 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %72 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %73 = stablehlo.add %71, %72 : tensor<1x197x1xf32>
    %74 = stablehlo.rsqrt %73 : tensor<1x197x1xf32>
    %75 = stablehlo.broadcast_in_dim %74, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %76 = stablehlo.multiply %66, %75 : tensor<1x197x192xf32>
    %77 = stablehlo.broadcast_in_dim %arg15, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %78 = stablehlo.broadcast_in_dim %77, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %79 = stablehlo.multiply %76, %78 : tensor<1x197x192xf32>
    %80 = stablehlo.broadcast_in_dim %arg14, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %81 = stablehlo.broadcast_in_dim %80, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %82 = stablehlo.add %79, %81 : tensor<1x197x192xf32>
    %83 = stablehlo.dot_general %82, %arg13, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x768xf32>) -> tensor<1x197x768xf32>
    %84 = stablehlo.broadcast_in_dim %arg12, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %85 = stablehlo.broadcast_in_dim %84, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x197x768xf32>
    %86 = stablehlo.add %83, %85 : tensor<1x197x768xf32>
    %87 = stablehlo.multiply %86, %86 : tensor<1x197x768xf32>
    %88 = stablehlo.multiply %87, %86 : tensor<1x197x768xf32>
    %cst_13 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %89 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %90 = stablehlo.multiply %89, %88 : tensor<1x197x768xf32>
    %91 = stablehlo.add %86, %90 : tensor<1x197x768xf32>
    %cst_14 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %92 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %93 = stablehlo.multiply %92, %91 : tensor<1x197x768xf32>
    %94 = stablehlo.tanh %93 : tensor<1x197x768xf32>
    %cst_15 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %95 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %96 = stablehlo.add %95, %94 : tensor<1x197x768xf32>
    %cst_16 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %97 = stablehlo.broadcast_in_dim %cst_16, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %98 = stablehlo.multiply %97, %96 : tensor<1x197x768xf32>
    %99 = stablehlo.multiply %86, %98 : tensor<1x197x768xf32>
    %100 = stablehlo.dot_general %99, %arg11, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x768xf32>, tensor<768x192xf32>) -> tensor<1x197x192xf32>
    %101 = stablehlo.broadcast_in_dim %arg10, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %102 = stablehlo.broadcast_in_dim %101, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %103 = stablehlo.add %100, %102 : tensor<1x197x192xf32>
    %104 = stablehlo.add %60, %103 : tensor<1x197x192xf32>
    %cst_17 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %105 = stablehlo.reduce(%104 init: %cst_17) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %106 = stablehlo.broadcast_in_dim %105, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_18 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %107 = stablehlo.broadcast_in_dim %cst_18, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %108 = stablehlo.divide %106, %107 : tensor<1x197x1xf32>
    %109 = stablehlo.broadcast_in_dim %108, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %110 = stablehlo.subtract %104, %109 : tensor<1x197x192xf32>
    %111 = chlo.square %110 : tensor<1x197x192xf32> -> tensor<1x197x192xf32>
    %cst_19 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %112 = stablehlo.reduce(%111 init: %cst_19) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %113 = stablehlo.broadcast_in_dim %112, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_20 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %114 = stablehlo.broadcast_in_dim %cst_20, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %115 = stablehlo.divide %113, %114 : tensor<1x197x1xf32>
    %cst_21 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %116 = stablehlo.broadcast_in_dim %cst_21, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %117 = stablehlo.add %115, %116 : tensor<1x197x1xf32>
    %118 = stablehlo.rsqrt %117 : tensor<1x197x1xf32>
    %119 = stablehlo.broadcast_in_dim %118, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %120 = stablehlo.multiply %110, %119 : tensor<1x197x192xf32>
    %121 = stablehlo.broadcast_in_dim %arg21, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %122 = stablehlo.broadcast_in_dim %121, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %123 = stablehlo.multiply %120, %122 : tensor<1x197x192xf32>
    %124 = stablehlo.broadcast_in_dim %arg20, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %125 = stablehlo.broadcast_in_dim %124, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %126 = stablehlo.add %123, %125 : tensor<1x197x192xf32>
    %127 = stablehlo.dot_general %126, %arg19, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x576xf32>) -> tensor<1x197x576xf32>
    %128 = stablehlo.broadcast_in_dim %arg18, dims = [2] : (tensor<576xf32>) -> tensor<1x1x576xf32>
    %129 = stablehlo.broadcast_in_dim %128, dims = [0, 1, 2] : (tensor<1x1x576xf32>) -> tensor<1x197x576xf32>
    %130 = stablehlo.add %127, %129 : tensor<1x197x576xf32>
    %131 = stablehlo.slice %130 [0:1, 0:197, 0:192] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %132 = stablehlo.slice %130 [0:1, 0:197, 192:384] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %133 = stablehlo.slice %130 [0:1, 0:197, 384:576] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %134 = stablehlo.reshape %131 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %135 = stablehlo.reshape %132 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %136 = stablehlo.reshape %133 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %137 = stablehlo.dot_general %134, %135, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x197x3x64xf32>, tensor<1x197x3x64xf32>) -> tensor<1x3x197x197xf32>
    %cst_22 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %138 = stablehlo.broadcast_in_dim %cst_22, dims = [] : (tensor<f32>) -> tensor<1x3x197x197xf32>
    %139 = stablehlo.divide %137, %138 : tensor<1x3x197x197xf32>
    %cst_23 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %140 = stablehlo.reduce(%139 init: %cst_23) applies stablehlo.maximum across dimensions = [3] : (tensor<1x3x197x197xf32>, tensor<f32>) -> tensor<1x3x197xf32>
    %cst_24 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %141 = stablehlo.broadcast_in_dim %cst_24, dims = [] : (tensor<f32>) -> tensor<1x3x197xf32>
    %142 = stablehlo.maximum %141, %140 : tensor<1x3x197xf32>
    %143 = stablehlo.broadcast_in_dim %142, dims = [0, 1, 2] : (tensor<1x3x197xf32>) -> tensor<1x3x197x1xf32>
    %144 = stablehlo.broadcast_in_dim %143, dims = [0, 1, 2, 3] : (tensor<1x3x197x1xf32>) -> tensor<1x3x197x197xf32>
    %145 = stablehlo.subtract %139, %144 : tensor<1x3x197x197xf32>
    %146 = stablehlo.exponential %145 : tensor<1x3x197x197xf32>
    %cst_25 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %147 = stablehlo.reduce(%146 init: %cst_25) applies stablehlo.add across dimensions = [3] : (tensor<1x3x197x197xf32>, tensor<f32>) -> tensor<1x3x197xf32>
    %148 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2] : (tensor<1x3x197xf32>) -> tensor<1x3x197x1xf32>
    %149 = stablehlo.broadcast_in_dim %148, dims = [0, 1, 2, 3] : (tensor<1x3x197x1xf32>) -> tensor<1x3x197x197xf32>
    %150 = stablehlo.divide %146, %149 : tensor<1x3x197x197xf32>
    %151 = stablehlo.dot_general %136, %150, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x197x3x64xf32>, tensor<1x3x197x197xf32>) -> tensor<1x3x64x197xf32>
    %152 = stablehlo.transpose %151, dims = [0, 3, 1, 2] : (tensor<1x3x64x197xf32>) -> tensor<1x197x3x64xf32>
    %153 = stablehlo.reshape %152 : (tensor<1x197x3x64xf32>) -> tensor<1x197x192xf32>
    %154 = stablehlo.dot_general %153, %arg17, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x192xf32>) -> tensor<1x197x192xf32>
    %155 = stablehlo.broadcast_in_dim %arg16, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %156 = stablehlo.broadcast_in_dim %155, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %157 = stablehlo.add %154, %156 : tensor<1x197x192xf32>
    %158 = stablehlo.add %104, %157 : tensor<1x197x192xf32>
    %cst_26 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %159 = stablehlo.reduce(%158 init: %cst_26) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %160 = stablehlo.broadcast_in_dim %159, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_27 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %161 = stablehlo.broadcast_in_dim %cst_27, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %162 = stablehlo.divide %160, %161 : tensor<1x197x1xf32>
    %163 = stablehlo.broadcast_in_dim %162, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %164 = stablehlo.subtract %158, %163 : tensor<1x197x192xf32>
    %165 = chlo.square %164 : tensor<1x197x192xf32> -> tensor<1x197x192xf32>
    %cst_28 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %166 = stablehlo.reduce(%165 init: %cst_28) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %167 = stablehlo.broadcast_in_dim %166, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_29 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %168 = stablehlo.broadcast_in_dim %cst_29, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %169 = stablehlo.divide %167, %168 : tensor<1x197x1xf32>
    %cst_30 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %170 = stablehlo.broadcast_in_dim %cst_30, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %171 = stablehlo.add %169, %170 : tensor<1x197x1xf32>
    %172 = stablehlo.rsqrt %171 : tensor<1x197x1xf32>
    %173 = stablehlo.broadcast_in_dim %172, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %174 = stablehlo.multiply %164, %173 : tensor<1x197x192xf32>
    %175 = stablehlo.broadcast_in_dim %arg27, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %176 = stablehlo.broadcast_in_dim %175, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %177 = stablehlo.multiply %174, %176 : tensor<1x197x192xf32>
    %178 = stablehlo.broadcast_in_dim %arg26, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %179 = stablehlo.broadcast_in_dim %178, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %180 = stablehlo.add %177, %179 : tensor<1x197x192xf32>
    %181 = stablehlo.dot_general %180, %arg25, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x768xf32>) -> tensor<1x197x768xf32>
    %182 = stablehlo.broadcast_in_dim %arg24, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %183 = stablehlo.broadcast_in_dim %182, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x197x768xf32>
    %184 = stablehlo.add %181, %183 : tensor<1x197x768xf32>
    %185 = stablehlo.multiply %184, %184 : tensor<1x197x768xf32>
    %186 = stablehlo.multiply %185, %184 : tensor<1x197x768xf32>
    %cst_31 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %187 = stablehlo.broadcast_in_dim %cst_31, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %188 = stablehlo.multiply %187, %186 : tensor<1x197x768xf32>
    %189 = stablehlo.add %184, %188 : tensor<1x197x768xf32>
    %cst_32 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %190 = stablehlo.broadcast_in_dim %cst_32, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %191 = stablehlo.multiply %190, %189 : tensor<1x197x768xf32>
    %192 = stablehlo.tanh %191 : tensor<1x197x768xf32>
    %cst_33 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %193 = stablehlo.broadcast_in_dim %cst_33, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %194 = stablehlo.add %193, %192 : tensor<1x197x768xf32>
    %cst_34 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %195 = stablehlo.broadcast_in_dim %cst_34, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %196 = stablehlo.multiply %195, %194 : tensor<1x197x768xf32>
    %197 = stablehlo.multiply %184, %196 : tensor<1x197x768xf32>
    %198 = stablehlo.dot_general %197, %arg23, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x768xf32>, tensor<768x192xf32>) -> tensor<1x197x192xf32>
    %199 = stablehlo.broadcast_in_dim %arg22, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %200 = stablehlo.broadcast_in_dim %199, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %201 = stablehlo.add %198, %200 : tensor<1x197x192xf32>
    %202 = stablehlo.add %158, %201 : tensor<1x197x192xf32>
    %cst_35 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %203 = stablehlo.reduce(%202 init: %cst_35) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_36 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %205 = stablehlo.broadcast_in_dim %cst_36, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %206 = stablehlo.divide %204, %205 : tensor<1x197x1xf32>
    %207 = stablehlo.broadcast_in_dim %206, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %208 = stablehlo.subtract %202, %207 : tensor<1x197x192xf32>
    %209 = chlo.square %208 : tensor<1x197x192xf32> -> tensor<1x197x192xf32>
    %cst_37 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %210 = stablehlo.reduce(%209 init: %cst_37) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %211 = stablehlo.broadcast_in_dim %210, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_38 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %212 = stablehlo.broadcast_in_dim %cst_38, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %213 = stablehlo.divide %211, %212 : tensor<1x197x1xf32>
    %cst_39 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %214 = stablehlo.broadcast_in_dim %cst_39, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %215 = stablehlo.add %213, %214 : tensor<1x197x1xf32>
    %216 = stablehlo.rsqrt %215 : tensor<1x197x1xf32>
    %217 = stablehlo.broadcast_in_dim %216, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %218 = stablehlo.multiply %208, %217 : tensor<1x197x192xf32>
    %219 = stablehlo.broadcast_in_dim %arg33, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %220 = stablehlo.broadcast_in_dim %219, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %221 = stablehlo.multiply %218, %220 : tensor<1x197x192xf32>
    %222 = stablehlo.broadcast_in_dim %arg32, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %224 = stablehlo.add %221, %223 : tensor<1x197x192xf32>
    %225 = stablehlo.dot_general %224, %arg31, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x576xf32>) -> tensor<1x197x576xf32>
    %226 = stablehlo.broadcast_in_dim %arg30, dims = [2] : (tensor<576xf32>) -> tensor<1x1x576xf32>
    %227 = stablehlo.broadcast_in_dim %226, dims = [0, 1, 2] : (tensor<1x1x576xf32>) -> tensor<1x197x576xf32>
    %228 = stablehlo.add %225, %227 : tensor<1x197x576xf32>
    %229 = stablehlo.slice %228 [0:1, 0:197, 0:192] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %230 = stablehlo.slice %228 [0:1, 0:197, 192:384] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %231 = stablehlo.slice %228 [0:1, 0:197, 384:576] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %232 = stablehlo.reshape %229 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %233 = stablehlo.reshape %230 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %234 = stablehlo.reshape %231 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %235 = stablehlo.dot_general %232, %233, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x197x3x64xf32>, tensor<1x197x3x64xf32>) -> tensor<1x3x197x197xf32>
    %cst_40 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %236 = stablehlo.broadcast_in_dim %cst_40, dims = [] : (tensor<f32>) -> tensor<1x3x197x197xf32>
    %237 = stablehlo.divide %235, %236 : tensor<1x3x197x197xf32>
    %cst_41 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %238 = stablehlo.reduce(%237 init: %cst_41) applies stablehlo.maximum across dimensions = [3] : (tensor<1x3x197x197xf32>, tensor<f32>) -> tensor<1x3x197xf32>
    %cst_42 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %239 = stablehlo.broadcast_in_dim %cst_42, dims = [] : (tensor<f32>) -> tensor<1x3x197xf32>
    %240 = stablehlo.maximum %239, %238 : tensor<1x3x197xf32>
    %241 = stablehlo.broadcast_in_dim %240, dims = [0, 1, 2] : (tensor<1x3x197xf32>) -> tensor<1x3x197x1xf32>
    %242 = stablehlo.broadcast_in_dim %241, dims = [0, 1, 2, 3] : (tensor<1x3x197x1xf32>) -> tensor<1x3x197x197xf32>
    %243 = stablehlo.subtract %237, %242 : tensor<1x3x197x197xf32>
    %244 = stablehlo.exponential %243 : tensor<1x3x197x197xf32>
    %cst_43 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %245 = stablehlo.reduce(%244 init: %cst_43) applies stablehlo.add across dimensions = [3] : (tensor<1x3x197x197xf32>, tensor<f32>) -> tensor<1x3x197xf32>
    %246 = stablehlo.broadcast_in_dim %245, dims = [0, 1, 2] : (tensor<1x3x197xf32>) -> tensor<1x3x197x1xf32>
    %247 = stablehlo.broadcast_in_dim %246, dims = [0, 1, 2, 3] : (tensor<1x3x197x1xf32>) -> tensor<1x3x197x197xf32>
    %248 = stablehlo.divide %244, %247 : tensor<1x3x197x197xf32>
    %249 = stablehlo.dot_general %234, %248, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x197x3x64xf32>, tensor<1x3x197x197xf32>) -> tensor<1x3x64x197xf32>
    %250 = stablehlo.transpose %249, dims = [0, 3, 1, 2] : (tensor<1x3x64x197xf32>) -> tensor<1x197x3x64xf32>
    %251 = stablehlo.reshape %250 : (tensor<1x197x3x64xf32>) -> tensor<1x197x192xf32>
    %252 = stablehlo.dot_general %251, %arg29, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x192xf32>) -> tensor<1x197x192xf32>
    %253 = stablehlo.broadcast_in_dim %arg28, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %254 = stablehlo.broadcast_in_dim %253, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %255 = stablehlo.add %252, %254 : tensor<1x197x192xf32>
    %256 = stablehlo.add %202, %255 : tensor<1x197x192xf32>
    %cst_44 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %257 = stablehlo.reduce(%256 init: %cst_44) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %258 = stablehlo.broadcast_in_dim %257, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_45 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %259 = stablehlo.broadcast_in_dim %cst_45, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %260 = stablehlo.divide %258, %259 : tensor<1x197x1xf32>
    %261 = stablehlo.broadcast_in_dim %260, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %262 = stablehlo.subtract %256, %261 : tensor<1x197x192xf32>
    %263 = chlo.square %262 : tensor<1x197x192xf32> -> tensor<1x197x192xf32>
    %cst_46 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %264 = stablehlo.reduce(%263 init: %cst_46) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %265 = stablehlo.broadcast_in_dim %264, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_47 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %266 = stablehlo.broadcast_in_dim %cst_47, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %267 = stablehlo.divide %265, %266 : tensor<1x197x1xf32>
    %cst_48 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %268 = stablehlo.broadcast_in_dim %cst_48, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %269 = stablehlo.add %267, %268 : tensor<1x197x1xf32>
    %270 = stablehlo.rsqrt %269 : tensor<1x197x1xf32>
    %271 = stablehlo.broadcast_in_dim %270, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %272 = stablehlo.multiply %262, %271 : tensor<1x197x192xf32>
    %273 = stablehlo.broadcast_in_dim %arg39, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %274 = stablehlo.broadcast_in_dim %273, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %275 = stablehlo.multiply %272, %274 : tensor<1x197x192xf32>
    %276 = stablehlo.broadcast_in_dim %arg38, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %277 = stablehlo.broadcast_in_dim %276, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %278 = stablehlo.add %275, %277 : tensor<1x197x192xf32>
    %279 = stablehlo.dot_general %278, %arg37, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x768xf32>) -> tensor<1x197x768xf32>
    %280 = stablehlo.broadcast_in_dim %arg36, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %281 = stablehlo.broadcast_in_dim %280, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x197x768xf32>
    %282 = stablehlo.add %279, %281 : tensor<1x197x768xf32>
    %283 = stablehlo.multiply %282, %282 : tensor<1x197x768xf32>
    %284 = stablehlo.multiply %283, %282 : tensor<1x197x768xf32>
    %cst_49 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %285 = stablehlo.broadcast_in_dim %cst_49, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %286 = stablehlo.multiply %285, %284 : tensor<1x197x768xf32>
    %287 = stablehlo.add %282, %286 : tensor<1x197x768xf32>
    %cst_50 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %288 = stablehlo.broadcast_in_dim %cst_50, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %289 = stablehlo.multiply %288, %287 : tensor<1x197x768xf32>
    %290 = stablehlo.tanh %289 : tensor<1x197x768xf32>
    %cst_51 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %291 = stablehlo.broadcast_in_dim %cst_51, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %292 = stablehlo.add %291, %290 : tensor<1x197x768xf32>
    %cst_52 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %293 = stablehlo.broadcast_in_dim %cst_52, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %294 = stablehlo.multiply %293, %292 : tensor<1x197x768xf32>
    %295 = stablehlo.multiply %282, %294 : tensor<1x197x768xf32>
    %296 = stablehlo.dot_general %295, %arg35, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x768xf32>, tensor<768x192xf32>) -> tensor<1x197x192xf32>
    %297 = stablehlo.broadcast_in_dim %arg34, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %298 = stablehlo.broadcast_in_dim %297, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %299 = stablehlo.add %296, %298 : tensor<1x197x192xf32>
    %300 = stablehlo.add %256, %299 : tensor<1x197x192xf32>
    %cst_53 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %301 = stablehlo.reduce(%300 init: %cst_53) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %302 = stablehlo.broadcast_in_dim %301, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_54 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %303 = stablehlo.broadcast_in_dim %cst_54, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %304 = stablehlo.divide %302, %303 : tensor<1x197x1xf32>
    %305 = stablehlo.broadcast_in_dim %304, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %306 = stablehlo.subtract %300, %305 : tensor<1x197x192xf32>
    %307 = chlo.square %306 : tensor<1x197x192xf32> -> tensor<1x197x192xf32>
    %cst_55 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %308 = stablehlo.reduce(%307 init: %cst_55) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %309 = stablehlo.broadcast_in_dim %308, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_56 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %310 = stablehlo.broadcast_in_dim %cst_56, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %311 = stablehlo.divide %309, %310 : tensor<1x197x1xf32>
    %cst_57 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %312 = stablehlo.broadcast_in_dim %cst_57, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %313 = stablehlo.add %311, %312 : tensor<1x197x1xf32>
    %314 = stablehlo.rsqrt %313 : tensor<1x197x1xf32>
    %315 = stablehlo.broadcast_in_dim %314, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %316 = stablehlo.multiply %306, %315 : tensor<1x197x192xf32>
    %317 = stablehlo.broadcast_in_dim %arg45, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %318 = stablehlo.broadcast_in_dim %317, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %319 = stablehlo.multiply %316, %318 : tensor<1x197x192xf32>
    %320 = stablehlo.broadcast_in_dim %arg44, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %321 = stablehlo.broadcast_in_dim %320, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %322 = stablehlo.add %319, %321 : tensor<1x197x192xf32>
    %323 = stablehlo.dot_general %322, %arg43, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x576xf32>) -> tensor<1x197x576xf32>
    %324 = stablehlo.broadcast_in_dim %arg42, dims = [2] : (tensor<576xf32>) -> tensor<1x1x576xf32>
    %325 = stablehlo.broadcast_in_dim %324, dims = [0, 1, 2] : (tensor<1x1x576xf32>) -> tensor<1x197x576xf32>
    %326 = stablehlo.add %323, %325 : tensor<1x197x576xf32>
    %327 = stablehlo.slice %326 [0:1, 0:197, 0:192] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %328 = stablehlo.slice %326 [0:1, 0:197, 192:384] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %329 = stablehlo.slice %326 [0:1, 0:197, 384:576] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %330 = stablehlo.reshape %327 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %331 = stablehlo.reshape %328 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %332 = stablehlo.reshape %329 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %333 = stablehlo.dot_general %330, %331, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x197x3x64xf32>, tensor<1x197x3x64xf32>) -> tensor<1x3x197x197xf32>
    %cst_58 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %334 = stablehlo.broadcast_in_dim %cst_58, dims = [] : (tensor<f32>) -> tensor<1x3x197x197xf32>
    %335 = stablehlo.divide %333, %334 : tensor<1x3x197x197xf32>
    %cst_59 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %336 = stablehlo.reduce(%335 init: %cst_59) applies stablehlo.maximum across dimensions = [3] : (tensor<1x3x197x197xf32>, tensor<f32>) -> tensor<1x3x197xf32>
    %cst_60 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %337 = stablehlo.broadcast_in_dim %cst_60, dims = [] : (tensor<f32>) -> tensor<1x3x197xf32>
    %338 = stablehlo.maximum %337, %336 : tensor<1x3x197xf32>
    %339 = stablehlo.broadcast_in_dim %338, dims = [0, 1, 2] : (tensor<1x3x197xf32>) -> tensor<1x3x197x1xf32>
    %340 = stablehlo.broadcast_in_dim %339, dims = [0, 1, 2, 3] : (tensor<1x3x197x1xf32>) -> tensor<1x3x197x197xf32>
    %341 = stablehlo.subtract %335, %340 : tensor<1x3x197x197xf32>
    %342 = stablehlo.exponential %341 : tensor<1x3x197x197xf32>
    %cst_61 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %343 = stablehlo.reduce(%342 init: %cst_61) applies stablehlo.add across dimensions = [3] : (tensor<1x3x197x197xf32>, tensor<f32>) -> tensor<1x3x197xf32>
    %344 = stablehlo.broadcast_in_dim %343, dims = [0, 1, 2] : (tensor<1x3x197xf32>) -> tensor<1x3x197x1xf32>
    %345 = stablehlo.broadcast_in_dim %344, dims = [0, 1, 2, 3] : (tensor<1x3x197x1xf32>) -> tensor<1x3x197x197xf32>
    %346 = stablehlo.divide %342, %345 : tensor<1x3x197x197xf32>
    %347 = stablehlo.dot_general %332, %346, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x197x3x64xf32>, tensor<1x3x197x197xf32>) -> tensor<1x3x64x197xf32>
    %348 = stablehlo.transpose %347, dims = [0, 3, 1, 2] : (tensor<1x3x64x197xf32>) -> tensor<1x197x3x64xf32>
    %349 = stablehlo.reshape %348 : (tensor<1x197x3x64xf32>) -> tensor<1x197x192xf32>
    %350 = stablehlo.dot_general %349, %arg41, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x192xf32>) -> tensor<1x197x192xf32>
    %351 = stablehlo.broadcast_in_dim %arg40, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %352 = stablehlo.broadcast_in_dim %351, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %353 = stablehlo.add %350, %352 : tensor<1x197x192xf32>
    %354 = stablehlo.add %300, %353 : tensor<1x197x192xf32>
    %cst_62 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %355 = stablehlo.reduce(%354 init: %cst_62) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %356 = stablehlo.broadcast_in_dim %355, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_63 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %357 = stablehlo.broadcast_in_dim %cst_63, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %358 = stablehlo.divide %356, %357 : tensor<1x197x1xf32>
    %359 = stablehlo.broadcast_in_dim %358, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %360 = stablehlo.subtract %354, %359 : tensor<1x197x192xf32>
    %361 = chlo.square %360 : tensor<1x197x192xf32> -> tensor<1x197x192xf32>
    %cst_64 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %362 = stablehlo.reduce(%361 init: %cst_64) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %363 = stablehlo.broadcast_in_dim %362, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_65 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %364 = stablehlo.broadcast_in_dim %cst_65, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %365 = stablehlo.divide %363, %364 : tensor<1x197x1xf32>
    %cst_66 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %366 = stablehlo.broadcast_in_dim %cst_66, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %367 = stablehlo.add %365, %366 : tensor<1x197x1xf32>
    %368 = stablehlo.rsqrt %367 : tensor<1x197x1xf32>
    %369 = stablehlo.broadcast_in_dim %368, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %370 = stablehlo.multiply %360, %369 : tensor<1x197x192xf32>
    %371 = stablehlo.broadcast_in_dim %arg51, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %372 = stablehlo.broadcast_in_dim %371, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %373 = stablehlo.multiply %370, %372 : tensor<1x197x192xf32>
    %374 = stablehlo.broadcast_in_dim %arg50, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %375 = stablehlo.broadcast_in_dim %374, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %376 = stablehlo.add %373, %375 : tensor<1x197x192xf32>
    %377 = stablehlo.dot_general %376, %arg49, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x768xf32>) -> tensor<1x197x768xf32>
    %378 = stablehlo.broadcast_in_dim %arg48, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %379 = stablehlo.broadcast_in_dim %378, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x197x768xf32>
    %380 = stablehlo.add %377, %379 : tensor<1x197x768xf32>
    %381 = stablehlo.multiply %380, %380 : tensor<1x197x768xf32>
    %382 = stablehlo.multiply %381, %380 : tensor<1x197x768xf32>
    %cst_67 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %383 = stablehlo.broadcast_in_dim %cst_67, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %384 = stablehlo.multiply %383, %382 : tensor<1x197x768xf32>
    %385 = stablehlo.add %380, %384 : tensor<1x197x768xf32>
    %cst_68 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %386 = stablehlo.broadcast_in_dim %cst_68, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %387 = stablehlo.multiply %386, %385 : tensor<1x197x768xf32>
    %388 = stablehlo.tanh %387 : tensor<1x197x768xf32>
    %cst_69 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %389 = stablehlo.broadcast_in_dim %cst_69, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %390 = stablehlo.add %389, %388 : tensor<1x197x768xf32>
    %cst_70 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %391 = stablehlo.broadcast_in_dim %cst_70, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %392 = stablehlo.multiply %391, %390 : tensor<1x197x768xf32>
    %393 = stablehlo.multiply %380, %392 : tensor<1x197x768xf32>
    %394 = stablehlo.dot_general %393, %arg47, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x768xf32>, tensor<768x192xf32>) -> tensor<1x197x192xf32>
    %395 = stablehlo.broadcast_in_dim %arg46, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %396 = stablehlo.broadcast_in_dim %395, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %397 = stablehlo.add %394, %396 : tensor<1x197x192xf32>
    %398 = stablehlo.add %354, %397 : tensor<1x197x192xf32>
    %cst_71 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %399 = stablehlo.reduce(%398 init: %cst_71) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %400 = stablehlo.broadcast_in_dim %399, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_72 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %401 = stablehlo.broadcast_in_dim %cst_72, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %402 = stablehlo.divide %400, %401 : tensor<1x197x1xf32>
    %403 = stablehlo.broadcast_in_dim %402, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %404 = stablehlo.subtract %398, %403 : tensor<1x197x192xf32>
    %405 = chlo.square %404 : tensor<1x197x192xf32> -> tensor<1x197x192xf32>
    %cst_73 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %406 = stablehlo.reduce(%405 init: %cst_73) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %407 = stablehlo.broadcast_in_dim %406, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_74 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %408 = stablehlo.broadcast_in_dim %cst_74, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %409 = stablehlo.divide %407, %408 : tensor<1x197x1xf32>
    %cst_75 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %410 = stablehlo.broadcast_in_dim %cst_75, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %411 = stablehlo.add %409, %410 : tensor<1x197x1xf32>
    %412 = stablehlo.rsqrt %411 : tensor<1x197x1xf32>
    %413 = stablehlo.broadcast_in_dim %412, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %414 = stablehlo.multiply %404, %413 : tensor<1x197x192xf32>
    %415 = stablehlo.broadcast_in_dim %arg57, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %416 = stablehlo.broadcast_in_dim %415, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %417 = stablehlo.multiply %414, %416 : tensor<1x197x192xf32>
    %418 = stablehlo.broadcast_in_dim %arg56, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %419 = stablehlo.broadcast_in_dim %418, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %420 = stablehlo.add %417, %419 : tensor<1x197x192xf32>
    %421 = stablehlo.dot_general %420, %arg55, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x576xf32>) -> tensor<1x197x576xf32>
    %422 = stablehlo.broadcast_in_dim %arg54, dims = [2] : (tensor<576xf32>) -> tensor<1x1x576xf32>
    %423 = stablehlo.broadcast_in_dim %422, dims = [0, 1, 2] : (tensor<1x1x576xf32>) -> tensor<1x197x576xf32>
    %424 = stablehlo.add %421, %423 : tensor<1x197x576xf32>
    %425 = stablehlo.slice %424 [0:1, 0:197, 0:192] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %426 = stablehlo.slice %424 [0:1, 0:197, 192:384] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %427 = stablehlo.slice %424 [0:1, 0:197, 384:576] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %428 = stablehlo.reshape %425 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %429 = stablehlo.reshape %426 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %430 = stablehlo.reshape %427 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %431 = stablehlo.dot_general %428, %429, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x197x3x64xf32>, tensor<1x197x3x64xf32>) -> tensor<1x3x197x197xf32>
    %cst_76 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %432 = stablehlo.broadcast_in_dim %cst_76, dims = [] : (tensor<f32>) -> tensor<1x3x197x197xf32>
    %433 = stablehlo.divide %431, %432 : tensor<1x3x197x197xf32>
    %cst_77 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %434 = stablehlo.reduce(%433 init: %cst_77) applies stablehlo.maximum across dimensions = [3] : (tensor<1x3x197x197xf32>, tensor<f32>) -> tensor<1x3x197xf32>
    %cst_78 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %435 = stablehlo.broadcast_in_dim %cst_78, dims = [] : (tensor<f32>) -> tensor<1x3x197xf32>
    %436 = stablehlo.maximum %435, %434 : tensor<1x3x197xf32>
    %437 = stablehlo.broadcast_in_dim %436, dims = [0, 1, 2] : (tensor<1x3x197xf32>) -> tensor<1x3x197x1xf32>
    %438 = stablehlo.broadcast_in_dim %437, dims = [0, 1, 2, 3] : (tensor<1x3x197x1xf32>) -> tensor<1x3x197x197xf32>
    %439 = stablehlo.subtract %433, %438 : tensor<1x3x197x197xf32>
    %440 = stablehlo.exponential %439 : tensor<1x3x197x197xf32>
    %cst_79 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %441 = stablehlo.reduce(%440 init: %cst_79) applies stablehlo.add across dimensions = [3] : (tensor<1x3x197x197xf32>, tensor<f32>) -> tensor<1x3x197xf32>
    %442 = stablehlo.broadcast_in_dim %441, dims = [0, 1, 2] : (tensor<1x3x197xf32>) -> tensor<1x3x197x1xf32>
    %443 = stablehlo.broadcast_in_dim %442, dims = [0, 1, 2, 3] : (tensor<1x3x197x1xf32>) -> tensor<1x3x197x197xf32>
    %444 = stablehlo.divide %440, %443 : tensor<1x3x197x197xf32>
    %445 = stablehlo.dot_general %430, %444, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x197x3x64xf32>, tensor<1x3x197x197xf32>) -> tensor<1x3x64x197xf32>
    %446 = stablehlo.transpose %445, dims = [0, 3, 1, 2] : (tensor<1x3x64x197xf32>) -> tensor<1x197x3x64xf32>
    %447 = stablehlo.reshape %446 : (tensor<1x197x3x64xf32>) -> tensor<1x197x192xf32>
    %448 = stablehlo.dot_general %447, %arg53, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x192xf32>) -> tensor<1x197x192xf32>
    %449 = stablehlo.broadcast_in_dim %arg52, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %450 = stablehlo.broadcast_in_dim %449, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %451 = stablehlo.add %448, %450 : tensor<1x197x192xf32>
    %452 = stablehlo.add %398, %451 : tensor<1x197x192xf32>
    %cst_80 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %453 = stablehlo.reduce(%452 init: %cst_80) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %454 = stablehlo.broadcast_in_dim %453, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_81 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %455 = stablehlo.broadcast_in_dim %cst_81, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %456 = stablehlo.divide %454, %455 : tensor<1x197x1xf32>
    %457 = stablehlo.broadcast_in_dim %456, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %458 = stablehlo.subtract %452, %457 : tensor<1x197x192xf32>
    %459 = chlo.square %458 : tensor<1x197x192xf32> -> tensor<1x197x192xf32>
    %cst_82 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %460 = stablehlo.reduce(%459 init: %cst_82) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %461 = stablehlo.broadcast_in_dim %460, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_83 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %462 = stablehlo.broadcast_in_dim %cst_83, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %463 = stablehlo.divide %461, %462 : tensor<1x197x1xf32>
    %cst_84 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %464 = stablehlo.broadcast_in_dim %cst_84, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %465 = stablehlo.add %463, %464 : tensor<1x197x1xf32>
    %466 = stablehlo.rsqrt %465 : tensor<1x197x1xf32>
    %467 = stablehlo.broadcast_in_dim %466, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %468 = stablehlo.multiply %458, %467 : tensor<1x197x192xf32>
    %469 = stablehlo.broadcast_in_dim %arg63, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %470 = stablehlo.broadcast_in_dim %469, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %471 = stablehlo.multiply %468, %470 : tensor<1x197x192xf32>
    %472 = stablehlo.broadcast_in_dim %arg62, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %473 = stablehlo.broadcast_in_dim %472, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %474 = stablehlo.add %471, %473 : tensor<1x197x192xf32>
    %475 = stablehlo.dot_general %474, %arg61, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x768xf32>) -> tensor<1x197x768xf32>
    %476 = stablehlo.broadcast_in_dim %arg60, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %477 = stablehlo.broadcast_in_dim %476, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x197x768xf32>
    %478 = stablehlo.add %475, %477 : tensor<1x197x768xf32>
    %479 = stablehlo.multiply %478, %478 : tensor<1x197x768xf32>
    %480 = stablehlo.multiply %479, %478 : tensor<1x197x768xf32>
    %cst_85 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %481 = stablehlo.broadcast_in_dim %cst_85, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %482 = stablehlo.multiply %481, %480 : tensor<1x197x768xf32>
    %483 = stablehlo.add %478, %482 : tensor<1x197x768xf32>
    %cst_86 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %484 = stablehlo.broadcast_in_dim %cst_86, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %485 = stablehlo.multiply %484, %483 : tensor<1x197x768xf32>
    %486 = stablehlo.tanh %485 : tensor<1x197x768xf32>
    %cst_87 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %487 = stablehlo.broadcast_in_dim %cst_87, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %488 = stablehlo.add %487, %486 : tensor<1x197x768xf32>
    %cst_88 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %489 = stablehlo.broadcast_in_dim %cst_88, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %490 = stablehlo.multiply %489, %488 : tensor<1x197x768xf32>
    %491 = stablehlo.multiply %478, %490 : tensor<1x197x768xf32>
    %492 = stablehlo.dot_general %491, %arg59, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x768xf32>, tensor<768x192xf32>) -> tensor<1x197x192xf32>
    %493 = stablehlo.broadcast_in_dim %arg58, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %494 = stablehlo.broadcast_in_dim %493, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %495 = stablehlo.add %492, %494 : tensor<1x197x192xf32>
    %496 = stablehlo.add %452, %495 : tensor<1x197x192xf32>
    %cst_89 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %497 = stablehlo.reduce(%496 init: %cst_89) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %498 = stablehlo.broadcast_in_dim %497, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_90 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %499 = stablehlo.broadcast_in_dim %cst_90, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %500 = stablehlo.divide %498, %499 : tensor<1x197x1xf32>
    %501 = stablehlo.broadcast_in_dim %500, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %502 = stablehlo.subtract %496, %501 : tensor<1x197x192xf32>
    %503 = chlo.square %502 : tensor<1x197x192xf32> -> tensor<1x197x192xf32>
    %cst_91 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %504 = stablehlo.reduce(%503 init: %cst_91) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %505 = stablehlo.broadcast_in_dim %504, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_92 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %506 = stablehlo.broadcast_in_dim %cst_92, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %507 = stablehlo.divide %505, %506 : tensor<1x197x1xf32>
    %cst_93 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %508 = stablehlo.broadcast_in_dim %cst_93, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %509 = stablehlo.add %507, %508 : tensor<1x197x1xf32>
    %510 = stablehlo.rsqrt %509 : tensor<1x197x1xf32>
    %511 = stablehlo.broadcast_in_dim %510, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %512 = stablehlo.multiply %502, %511 : tensor<1x197x192xf32>
    %513 = stablehlo.broadcast_in_dim %arg69, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %514 = stablehlo.broadcast_in_dim %513, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %515 = stablehlo.multiply %512, %514 : tensor<1x197x192xf32>
    %516 = stablehlo.broadcast_in_dim %arg68, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %517 = stablehlo.broadcast_in_dim %516, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %518 = stablehlo.add %515, %517 : tensor<1x197x192xf32>
    %519 = stablehlo.dot_general %518, %arg67, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x576xf32>) -> tensor<1x197x576xf32>
    %520 = stablehlo.broadcast_in_dim %arg66, dims = [2] : (tensor<576xf32>) -> tensor<1x1x576xf32>
    %521 = stablehlo.broadcast_in_dim %520, dims = [0, 1, 2] : (tensor<1x1x576xf32>) -> tensor<1x197x576xf32>
    %522 = stablehlo.add %519, %521 : tensor<1x197x576xf32>
    %523 = stablehlo.slice %522 [0:1, 0:197, 0:192] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %524 = stablehlo.slice %522 [0:1, 0:197, 192:384] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %525 = stablehlo.slice %522 [0:1, 0:197, 384:576] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %526 = stablehlo.reshape %523 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %527 = stablehlo.reshape %524 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %528 = stablehlo.reshape %525 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %529 = stablehlo.dot_general %526, %527, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x197x3x64xf32>, tensor<1x197x3x64xf32>) -> tensor<1x3x197x197xf32>
    %cst_94 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %530 = stablehlo.broadcast_in_dim %cst_94, dims = [] : (tensor<f32>) -> tensor<1x3x197x197xf32>
    %531 = stablehlo.divide %529, %530 : tensor<1x3x197x197xf32>
    %cst_95 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %532 = stablehlo.reduce(%531 init: %cst_95) applies stablehlo.maximum across dimensions = [3] : (tensor<1x3x197x197xf32>, tensor<f32>) -> tensor<1x3x197xf32>
    %cst_96 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %533 = stablehlo.broadcast_in_dim %cst_96, dims = [] : (tensor<f32>) -> tensor<1x3x197xf32>
    %534 = stablehlo.maximum %533, %532 : tensor<1x3x197xf32>
    %535 = stablehlo.broadcast_in_dim %534, dims = [0, 1, 2] : (tensor<1x3x197xf32>) -> tensor<1x3x197x1xf32>
    %536 = stablehlo.broadcast_in_dim %535, dims = [0, 1, 2, 3] : (tensor<1x3x197x1xf32>) -> tensor<1x3x197x197xf32>
    %537 = stablehlo.subtract %531, %536 : tensor<1x3x197x197xf32>
    %538 = stablehlo.exponential %537 : tensor<1x3x197x197xf32>
    %cst_97 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %539 = stablehlo.reduce(%538 init: %cst_97) applies stablehlo.add across dimensions = [3] : (tensor<1x3x197x197xf32>, tensor<f32>) -> tensor<1x3x197xf32>
    %540 = stablehlo.broadcast_in_dim %539, dims = [0, 1, 2] : (tensor<1x3x197xf32>) -> tensor<1x3x197x1xf32>
    %541 = stablehlo.broadcast_in_dim %540, dims = [0, 1, 2, 3] : (tensor<1x3x197x1xf32>) -> tensor<1x3x197x197xf32>
    %542 = stablehlo.divide %538, %541 : tensor<1x3x197x197xf32>
    %543 = stablehlo.dot_general %528, %542, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x197x3x64xf32>, tensor<1x3x197x197xf32>) -> tensor<1x3x64x197xf32>
    %544 = stablehlo.transpose %543, dims = [0, 3, 1, 2] : (tensor<1x3x64x197xf32>) -> tensor<1x197x3x64xf32>
    %545 = stablehlo.reshape %544 : (tensor<1x197x3x64xf32>) -> tensor<1x197x192xf32>
    %546 = stablehlo.dot_general %545, %arg65, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x192xf32>) -> tensor<1x197x192xf32>
    %547 = stablehlo.broadcast_in_dim %arg64, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %548 = stablehlo.broadcast_in_dim %547, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %549 = stablehlo.add %546, %548 : tensor<1x197x192xf32>
    %550 = stablehlo.add %496, %549 : tensor<1x197x192xf32>
    %cst_98 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %551 = stablehlo.reduce(%550 init: %cst_98) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %552 = stablehlo.broadcast_in_dim %551, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_99 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %553 = stablehlo.broadcast_in_dim %cst_99, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %554 = stablehlo.divide %552, %553 : tensor<1x197x1xf32>
    %555 = stablehlo.broadcast_in_dim %554, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %556 = stablehlo.subtract %550, %555 : tensor<1x197x192xf32>
    %557 = chlo.square %556 : tensor<1x197x192xf32> -> tensor<1x197x192xf32>
    %cst_100 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %558 = stablehlo.reduce(%557 init: %cst_100) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %559 = stablehlo.broadcast_in_dim %558, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_101 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %560 = stablehlo.broadcast_in_dim %cst_101, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %561 = stablehlo.divide %559, %560 : tensor<1x197x1xf32>
    %cst_102 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %562 = stablehlo.broadcast_in_dim %cst_102, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %563 = stablehlo.add %561, %562 : tensor<1x197x1xf32>
    %564 = stablehlo.rsqrt %563 : tensor<1x197x1xf32>
    %565 = stablehlo.broadcast_in_dim %564, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %566 = stablehlo.multiply %556, %565 : tensor<1x197x192xf32>
    %567 = stablehlo.broadcast_in_dim %arg75, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %568 = stablehlo.broadcast_in_dim %567, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %569 = stablehlo.multiply %566, %568 : tensor<1x197x192xf32>
    %570 = stablehlo.broadcast_in_dim %arg74, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %571 = stablehlo.broadcast_in_dim %570, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %572 = stablehlo.add %569, %571 : tensor<1x197x192xf32>
    %573 = stablehlo.dot_general %572, %arg73, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x768xf32>) -> tensor<1x197x768xf32>
    %574 = stablehlo.broadcast_in_dim %arg72, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %575 = stablehlo.broadcast_in_dim %574, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x197x768xf32>
    %576 = stablehlo.add %573, %575 : tensor<1x197x768xf32>
    %577 = stablehlo.multiply %576, %576 : tensor<1x197x768xf32>
    %578 = stablehlo.multiply %577, %576 : tensor<1x197x768xf32>
    %cst_103 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %579 = stablehlo.broadcast_in_dim %cst_103, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %580 = stablehlo.multiply %579, %578 : tensor<1x197x768xf32>
    %581 = stablehlo.add %576, %580 : tensor<1x197x768xf32>
    %cst_104 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %582 = stablehlo.broadcast_in_dim %cst_104, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %583 = stablehlo.multiply %582, %581 : tensor<1x197x768xf32>
    %584 = stablehlo.tanh %583 : tensor<1x197x768xf32>
    %cst_105 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %585 = stablehlo.broadcast_in_dim %cst_105, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %586 = stablehlo.add %585, %584 : tensor<1x197x768xf32>
    %cst_106 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %587 = stablehlo.broadcast_in_dim %cst_106, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %588 = stablehlo.multiply %587, %586 : tensor<1x197x768xf32>
    %589 = stablehlo.multiply %576, %588 : tensor<1x197x768xf32>
    %590 = stablehlo.dot_general %589, %arg71, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x768xf32>, tensor<768x192xf32>) -> tensor<1x197x192xf32>
    %591 = stablehlo.broadcast_in_dim %arg70, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %592 = stablehlo.broadcast_in_dim %591, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %593 = stablehlo.add %590, %592 : tensor<1x197x192xf32>
    %594 = stablehlo.add %550, %593 : tensor<1x197x192xf32>
    %cst_107 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %595 = stablehlo.reduce(%594 init: %cst_107) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %596 = stablehlo.broadcast_in_dim %595, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_108 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %597 = stablehlo.broadcast_in_dim %cst_108, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %598 = stablehlo.divide %596, %597 : tensor<1x197x1xf32>
    %599 = stablehlo.broadcast_in_dim %598, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %600 = stablehlo.subtract %594, %599 : tensor<1x197x192xf32>
    %601 = chlo.square %600 : tensor<1x197x192xf32> -> tensor<1x197x192xf32>
    %cst_109 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %602 = stablehlo.reduce(%601 init: %cst_109) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %603 = stablehlo.broadcast_in_dim %602, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_110 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %604 = stablehlo.broadcast_in_dim %cst_110, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %605 = stablehlo.divide %603, %604 : tensor<1x197x1xf32>
    %cst_111 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %606 = stablehlo.broadcast_in_dim %cst_111, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %607 = stablehlo.add %605, %606 : tensor<1x197x1xf32>
    %608 = stablehlo.rsqrt %607 : tensor<1x197x1xf32>
    %609 = stablehlo.broadcast_in_dim %608, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %610 = stablehlo.multiply %600, %609 : tensor<1x197x192xf32>
    %611 = stablehlo.broadcast_in_dim %arg81, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %612 = stablehlo.broadcast_in_dim %611, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %613 = stablehlo.multiply %610, %612 : tensor<1x197x192xf32>
    %614 = stablehlo.broadcast_in_dim %arg80, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %615 = stablehlo.broadcast_in_dim %614, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %616 = stablehlo.add %613, %615 : tensor<1x197x192xf32>
    %617 = stablehlo.dot_general %616, %arg79, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x576xf32>) -> tensor<1x197x576xf32>
    %618 = stablehlo.broadcast_in_dim %arg78, dims = [2] : (tensor<576xf32>) -> tensor<1x1x576xf32>
    %619 = stablehlo.broadcast_in_dim %618, dims = [0, 1, 2] : (tensor<1x1x576xf32>) -> tensor<1x197x576xf32>
    %620 = stablehlo.add %617, %619 : tensor<1x197x576xf32>
    %621 = stablehlo.slice %620 [0:1, 0:197, 0:192] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %622 = stablehlo.slice %620 [0:1, 0:197, 192:384] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %623 = stablehlo.slice %620 [0:1, 0:197, 384:576] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %624 = stablehlo.reshape %621 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %625 = stablehlo.reshape %622 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %626 = stablehlo.reshape %623 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %627 = stablehlo.dot_general %624, %625, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x197x3x64xf32>, tensor<1x197x3x64xf32>) -> tensor<1x3x197x197xf32>
    %cst_112 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %628 = stablehlo.broadcast_in_dim %cst_112, dims = [] : (tensor<f32>) -> tensor<1x3x197x197xf32>
    %629 = stablehlo.divide %627, %628 : tensor<1x3x197x197xf32>
    %cst_113 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %630 = stablehlo.reduce(%629 init: %cst_113) applies stablehlo.maximum across dimensions = [3] : (tensor<1x3x197x197xf32>, tensor<f32>) -> tensor<1x3x197xf32>
    %cst_114 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %631 = stablehlo.broadcast_in_dim %cst_114, dims = [] : (tensor<f32>) -> tensor<1x3x197xf32>
    %632 = stablehlo.maximum %631, %630 : tensor<1x3x197xf32>
    %633 = stablehlo.broadcast_in_dim %632, dims = [0, 1, 2] : (tensor<1x3x197xf32>) -> tensor<1x3x197x1xf32>
    %634 = stablehlo.broadcast_in_dim %633, dims = [0, 1, 2, 3] : (tensor<1x3x197x1xf32>) -> tensor<1x3x197x197xf32>
    %635 = stablehlo.subtract %629, %634 : tensor<1x3x197x197xf32>
    %636 = stablehlo.exponential %635 : tensor<1x3x197x197xf32>
    %cst_115 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %637 = stablehlo.reduce(%636 init: %cst_115) applies stablehlo.add across dimensions = [3] : (tensor<1x3x197x197xf32>, tensor<f32>) -> tensor<1x3x197xf32>
    %638 = stablehlo.broadcast_in_dim %637, dims = [0, 1, 2] : (tensor<1x3x197xf32>) -> tensor<1x3x197x1xf32>
    %639 = stablehlo.broadcast_in_dim %638, dims = [0, 1, 2, 3] : (tensor<1x3x197x1xf32>) -> tensor<1x3x197x197xf32>
    %640 = stablehlo.divide %636, %639 : tensor<1x3x197x197xf32>
    %641 = stablehlo.dot_general %626, %640, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x197x3x64xf32>, tensor<1x3x197x197xf32>) -> tensor<1x3x64x197xf32>
    %642 = stablehlo.transpose %641, dims = [0, 3, 1, 2] : (tensor<1x3x64x197xf32>) -> tensor<1x197x3x64xf32>
    %643 = stablehlo.reshape %642 : (tensor<1x197x3x64xf32>) -> tensor<1x197x192xf32>
    %644 = stablehlo.dot_general %643, %arg77, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x192xf32>) -> tensor<1x197x192xf32>
    %645 = stablehlo.broadcast_in_dim %arg76, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %646 = stablehlo.broadcast_in_dim %645, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %647 = stablehlo.add %644, %646 : tensor<1x197x192xf32>
    %648 = stablehlo.add %594, %647 : tensor<1x197x192xf32>
    %cst_116 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %649 = stablehlo.reduce(%648 init: %cst_116) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %650 = stablehlo.broadcast_in_dim %649, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_117 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %651 = stablehlo.broadcast_in_dim %cst_117, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %652 = stablehlo.divide %650, %651 : tensor<1x197x1xf32>
    %653 = stablehlo.broadcast_in_dim %652, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %654 = stablehlo.subtract %648, %653 : tensor<1x197x192xf32>
    %655 = chlo.square %654 : tensor<1x197x192xf32> -> tensor<1x197x192xf32>
    %cst_118 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %656 = stablehlo.reduce(%655 init: %cst_118) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %657 = stablehlo.broadcast_in_dim %656, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_119 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %658 = stablehlo.broadcast_in_dim %cst_119, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %659 = stablehlo.divide %657, %658 : tensor<1x197x1xf32>
    %cst_120 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %660 = stablehlo.broadcast_in_dim %cst_120, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %661 = stablehlo.add %659, %660 : tensor<1x197x1xf32>
    %662 = stablehlo.rsqrt %661 : tensor<1x197x1xf32>
    %663 = stablehlo.broadcast_in_dim %662, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %664 = stablehlo.multiply %654, %663 : tensor<1x197x192xf32>
    %665 = stablehlo.broadcast_in_dim %arg87, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %666 = stablehlo.broadcast_in_dim %665, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %667 = stablehlo.multiply %664, %666 : tensor<1x197x192xf32>
    %668 = stablehlo.broadcast_in_dim %arg86, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %669 = stablehlo.broadcast_in_dim %668, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %670 = stablehlo.add %667, %669 : tensor<1x197x192xf32>
    %671 = stablehlo.dot_general %670, %arg85, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x768xf32>) -> tensor<1x197x768xf32>
    %672 = stablehlo.broadcast_in_dim %arg84, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %673 = stablehlo.broadcast_in_dim %672, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x197x768xf32>
    %674 = stablehlo.add %671, %673 : tensor<1x197x768xf32>
    %675 = stablehlo.multiply %674, %674 : tensor<1x197x768xf32>
    %676 = stablehlo.multiply %675, %674 : tensor<1x197x768xf32>
    %cst_121 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %677 = stablehlo.broadcast_in_dim %cst_121, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %678 = stablehlo.multiply %677, %676 : tensor<1x197x768xf32>
    %679 = stablehlo.add %674, %678 : tensor<1x197x768xf32>
    %cst_122 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %680 = stablehlo.broadcast_in_dim %cst_122, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %681 = stablehlo.multiply %680, %679 : tensor<1x197x768xf32>
    %682 = stablehlo.tanh %681 : tensor<1x197x768xf32>
    %cst_123 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %683 = stablehlo.broadcast_in_dim %cst_123, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %684 = stablehlo.add %683, %682 : tensor<1x197x768xf32>
    %cst_124 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %685 = stablehlo.broadcast_in_dim %cst_124, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %686 = stablehlo.multiply %685, %684 : tensor<1x197x768xf32>
    %687 = stablehlo.multiply %674, %686 : tensor<1x197x768xf32>
    %688 = stablehlo.dot_general %687, %arg83, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x768xf32>, tensor<768x192xf32>) -> tensor<1x197x192xf32>
    %689 = stablehlo.broadcast_in_dim %arg82, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %690 = stablehlo.broadcast_in_dim %689, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %691 = stablehlo.add %688, %690 : tensor<1x197x192xf32>
    %692 = stablehlo.add %648, %691 : tensor<1x197x192xf32>
    %cst_125 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %693 = stablehlo.reduce(%692 init: %cst_125) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %694 = stablehlo.broadcast_in_dim %693, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_126 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %695 = stablehlo.broadcast_in_dim %cst_126, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %696 = stablehlo.divide %694, %695 : tensor<1x197x1xf32>
    %697 = stablehlo.broadcast_in_dim %696, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %698 = stablehlo.subtract %692, %697 : tensor<1x197x192xf32>
    %699 = chlo.square %698 : tensor<1x197x192xf32> -> tensor<1x197x192xf32>
    %cst_127 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %700 = stablehlo.reduce(%699 init: %cst_127) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %701 = stablehlo.broadcast_in_dim %700, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_128 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %702 = stablehlo.broadcast_in_dim %cst_128, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %703 = stablehlo.divide %701, %702 : tensor<1x197x1xf32>
    %cst_129 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %704 = stablehlo.broadcast_in_dim %cst_129, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %705 = stablehlo.add %703, %704 : tensor<1x197x1xf32>
    %706 = stablehlo.rsqrt %705 : tensor<1x197x1xf32>
    %707 = stablehlo.broadcast_in_dim %706, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %708 = stablehlo.multiply %698, %707 : tensor<1x197x192xf32>
    %709 = stablehlo.broadcast_in_dim %arg93, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %710 = stablehlo.broadcast_in_dim %709, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %711 = stablehlo.multiply %708, %710 : tensor<1x197x192xf32>
    %712 = stablehlo.broadcast_in_dim %arg92, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %713 = stablehlo.broadcast_in_dim %712, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %714 = stablehlo.add %711, %713 : tensor<1x197x192xf32>
    %715 = stablehlo.dot_general %714, %arg91, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x576xf32>) -> tensor<1x197x576xf32>
    %716 = stablehlo.broadcast_in_dim %arg90, dims = [2] : (tensor<576xf32>) -> tensor<1x1x576xf32>
    %717 = stablehlo.broadcast_in_dim %716, dims = [0, 1, 2] : (tensor<1x1x576xf32>) -> tensor<1x197x576xf32>
    %718 = stablehlo.add %715, %717 : tensor<1x197x576xf32>
    %719 = stablehlo.slice %718 [0:1, 0:197, 0:192] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %720 = stablehlo.slice %718 [0:1, 0:197, 192:384] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %721 = stablehlo.slice %718 [0:1, 0:197, 384:576] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %722 = stablehlo.reshape %719 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %723 = stablehlo.reshape %720 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %724 = stablehlo.reshape %721 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %725 = stablehlo.dot_general %722, %723, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x197x3x64xf32>, tensor<1x197x3x64xf32>) -> tensor<1x3x197x197xf32>
    %cst_130 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %726 = stablehlo.broadcast_in_dim %cst_130, dims = [] : (tensor<f32>) -> tensor<1x3x197x197xf32>
    %727 = stablehlo.divide %725, %726 : tensor<1x3x197x197xf32>
    %cst_131 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %728 = stablehlo.reduce(%727 init: %cst_131) applies stablehlo.maximum across dimensions = [3] : (tensor<1x3x197x197xf32>, tensor<f32>) -> tensor<1x3x197xf32>
    %cst_132 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %729 = stablehlo.broadcast_in_dim %cst_132, dims = [] : (tensor<f32>) -> tensor<1x3x197xf32>
    %730 = stablehlo.maximum %729, %728 : tensor<1x3x197xf32>
    %731 = stablehlo.broadcast_in_dim %730, dims = [0, 1, 2] : (tensor<1x3x197xf32>) -> tensor<1x3x197x1xf32>
    %732 = stablehlo.broadcast_in_dim %731, dims = [0, 1, 2, 3] : (tensor<1x3x197x1xf32>) -> tensor<1x3x197x197xf32>
    %733 = stablehlo.subtract %727, %732 : tensor<1x3x197x197xf32>
    %734 = stablehlo.exponential %733 : tensor<1x3x197x197xf32>
    %cst_133 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %735 = stablehlo.reduce(%734 init: %cst_133) applies stablehlo.add across dimensions = [3] : (tensor<1x3x197x197xf32>, tensor<f32>) -> tensor<1x3x197xf32>
    %736 = stablehlo.broadcast_in_dim %735, dims = [0, 1, 2] : (tensor<1x3x197xf32>) -> tensor<1x3x197x1xf32>
    %737 = stablehlo.broadcast_in_dim %736, dims = [0, 1, 2, 3] : (tensor<1x3x197x1xf32>) -> tensor<1x3x197x197xf32>
    %738 = stablehlo.divide %734, %737 : tensor<1x3x197x197xf32>
    %739 = stablehlo.dot_general %724, %738, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x197x3x64xf32>, tensor<1x3x197x197xf32>) -> tensor<1x3x64x197xf32>
    %740 = stablehlo.transpose %739, dims = [0, 3, 1, 2] : (tensor<1x3x64x197xf32>) -> tensor<1x197x3x64xf32>
    %741 = stablehlo.reshape %740 : (tensor<1x197x3x64xf32>) -> tensor<1x197x192xf32>
    %742 = stablehlo.dot_general %741, %arg89, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x192xf32>) -> tensor<1x197x192xf32>
    %743 = stablehlo.broadcast_in_dim %arg88, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %744 = stablehlo.broadcast_in_dim %743, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %745 = stablehlo.add %742, %744 : tensor<1x197x192xf32>
    %746 = stablehlo.add %692, %745 : tensor<1x197x192xf32>
    %cst_134 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %747 = stablehlo.reduce(%746 init: %cst_134) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %748 = stablehlo.broadcast_in_dim %747, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_135 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %749 = stablehlo.broadcast_in_dim %cst_135, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %750 = stablehlo.divide %748, %749 : tensor<1x197x1xf32>
    %751 = stablehlo.broadcast_in_dim %750, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %752 = stablehlo.subtract %746, %751 : tensor<1x197x192xf32>
    %753 = chlo.square %752 : tensor<1x197x192xf32> -> tensor<1x197x192xf32>
    %cst_136 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %754 = stablehlo.reduce(%753 init: %cst_136) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %755 = stablehlo.broadcast_in_dim %754, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_137 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %756 = stablehlo.broadcast_in_dim %cst_137, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %757 = stablehlo.divide %755, %756 : tensor<1x197x1xf32>
    %cst_138 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %758 = stablehlo.broadcast_in_dim %cst_138, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %759 = stablehlo.add %757, %758 : tensor<1x197x1xf32>
    %760 = stablehlo.rsqrt %759 : tensor<1x197x1xf32>
    %761 = stablehlo.broadcast_in_dim %760, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %762 = stablehlo.multiply %752, %761 : tensor<1x197x192xf32>
    %763 = stablehlo.broadcast_in_dim %arg99, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %764 = stablehlo.broadcast_in_dim %763, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %765 = stablehlo.multiply %762, %764 : tensor<1x197x192xf32>
    %766 = stablehlo.broadcast_in_dim %arg98, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %767 = stablehlo.broadcast_in_dim %766, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %768 = stablehlo.add %765, %767 : tensor<1x197x192xf32>
    %769 = stablehlo.dot_general %768, %arg97, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x768xf32>) -> tensor<1x197x768xf32>
    %770 = stablehlo.broadcast_in_dim %arg96, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %771 = stablehlo.broadcast_in_dim %770, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x197x768xf32>
    %772 = stablehlo.add %769, %771 : tensor<1x197x768xf32>
    %773 = stablehlo.multiply %772, %772 : tensor<1x197x768xf32>
    %774 = stablehlo.multiply %773, %772 : tensor<1x197x768xf32>
    %cst_139 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %775 = stablehlo.broadcast_in_dim %cst_139, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %776 = stablehlo.multiply %775, %774 : tensor<1x197x768xf32>
    %777 = stablehlo.add %772, %776 : tensor<1x197x768xf32>
    %cst_140 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %778 = stablehlo.broadcast_in_dim %cst_140, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %779 = stablehlo.multiply %778, %777 : tensor<1x197x768xf32>
    %780 = stablehlo.tanh %779 : tensor<1x197x768xf32>
    %cst_141 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %781 = stablehlo.broadcast_in_dim %cst_141, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %782 = stablehlo.add %781, %780 : tensor<1x197x768xf32>
    %cst_142 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %783 = stablehlo.broadcast_in_dim %cst_142, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %784 = stablehlo.multiply %783, %782 : tensor<1x197x768xf32>
    %785 = stablehlo.multiply %772, %784 : tensor<1x197x768xf32>
    %786 = stablehlo.dot_general %785, %arg95, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x768xf32>, tensor<768x192xf32>) -> tensor<1x197x192xf32>
    %787 = stablehlo.broadcast_in_dim %arg94, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %788 = stablehlo.broadcast_in_dim %787, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %789 = stablehlo.add %786, %788 : tensor<1x197x192xf32>
    %790 = stablehlo.add %746, %789 : tensor<1x197x192xf32>
    %cst_143 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %791 = stablehlo.reduce(%790 init: %cst_143) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %792 = stablehlo.broadcast_in_dim %791, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_144 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %793 = stablehlo.broadcast_in_dim %cst_144, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %794 = stablehlo.divide %792, %793 : tensor<1x197x1xf32>
    %795 = stablehlo.broadcast_in_dim %794, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %796 = stablehlo.subtract %790, %795 : tensor<1x197x192xf32>
    %797 = chlo.square %796 : tensor<1x197x192xf32> -> tensor<1x197x192xf32>
    %cst_145 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %798 = stablehlo.reduce(%797 init: %cst_145) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %799 = stablehlo.broadcast_in_dim %798, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_146 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %800 = stablehlo.broadcast_in_dim %cst_146, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %801 = stablehlo.divide %799, %800 : tensor<1x197x1xf32>
    %cst_147 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %802 = stablehlo.broadcast_in_dim %cst_147, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %803 = stablehlo.add %801, %802 : tensor<1x197x1xf32>
    %804 = stablehlo.rsqrt %803 : tensor<1x197x1xf32>
    %805 = stablehlo.broadcast_in_dim %804, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %806 = stablehlo.multiply %796, %805 : tensor<1x197x192xf32>
    %807 = stablehlo.broadcast_in_dim %arg105, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %808 = stablehlo.broadcast_in_dim %807, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %809 = stablehlo.multiply %806, %808 : tensor<1x197x192xf32>
    %810 = stablehlo.broadcast_in_dim %arg104, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %811 = stablehlo.broadcast_in_dim %810, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %812 = stablehlo.add %809, %811 : tensor<1x197x192xf32>
    %813 = stablehlo.dot_general %812, %arg103, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x576xf32>) -> tensor<1x197x576xf32>
    %814 = stablehlo.broadcast_in_dim %arg102, dims = [2] : (tensor<576xf32>) -> tensor<1x1x576xf32>
    %815 = stablehlo.broadcast_in_dim %814, dims = [0, 1, 2] : (tensor<1x1x576xf32>) -> tensor<1x197x576xf32>
    %816 = stablehlo.add %813, %815 : tensor<1x197x576xf32>
    %817 = stablehlo.slice %816 [0:1, 0:197, 0:192] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %818 = stablehlo.slice %816 [0:1, 0:197, 192:384] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %819 = stablehlo.slice %816 [0:1, 0:197, 384:576] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %820 = stablehlo.reshape %817 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %821 = stablehlo.reshape %818 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %822 = stablehlo.reshape %819 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %823 = stablehlo.dot_general %820, %821, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x197x3x64xf32>, tensor<1x197x3x64xf32>) -> tensor<1x3x197x197xf32>
    %cst_148 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %824 = stablehlo.broadcast_in_dim %cst_148, dims = [] : (tensor<f32>) -> tensor<1x3x197x197xf32>
    %825 = stablehlo.divide %823, %824 : tensor<1x3x197x197xf32>
    %cst_149 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %826 = stablehlo.reduce(%825 init: %cst_149) applies stablehlo.maximum across dimensions = [3] : (tensor<1x3x197x197xf32>, tensor<f32>) -> tensor<1x3x197xf32>
    %cst_150 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %827 = stablehlo.broadcast_in_dim %cst_150, dims = [] : (tensor<f32>) -> tensor<1x3x197xf32>
    %828 = stablehlo.maximum %827, %826 : tensor<1x3x197xf32>
    %829 = stablehlo.broadcast_in_dim %828, dims = [0, 1, 2] : (tensor<1x3x197xf32>) -> tensor<1x3x197x1xf32>
    %830 = stablehlo.broadcast_in_dim %829, dims = [0, 1, 2, 3] : (tensor<1x3x197x1xf32>) -> tensor<1x3x197x197xf32>
    %831 = stablehlo.subtract %825, %830 : tensor<1x3x197x197xf32>
    %832 = stablehlo.exponential %831 : tensor<1x3x197x197xf32>
    %cst_151 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %833 = stablehlo.reduce(%832 init: %cst_151) applies stablehlo.add across dimensions = [3] : (tensor<1x3x197x197xf32>, tensor<f32>) -> tensor<1x3x197xf32>
    %834 = stablehlo.broadcast_in_dim %833, dims = [0, 1, 2] : (tensor<1x3x197xf32>) -> tensor<1x3x197x1xf32>
    %835 = stablehlo.broadcast_in_dim %834, dims = [0, 1, 2, 3] : (tensor<1x3x197x1xf32>) -> tensor<1x3x197x197xf32>
    %836 = stablehlo.divide %832, %835 : tensor<1x3x197x197xf32>
    %837 = stablehlo.dot_general %822, %836, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x197x3x64xf32>, tensor<1x3x197x197xf32>) -> tensor<1x3x64x197xf32>
    %838 = stablehlo.transpose %837, dims = [0, 3, 1, 2] : (tensor<1x3x64x197xf32>) -> tensor<1x197x3x64xf32>
    %839 = stablehlo.reshape %838 : (tensor<1x197x3x64xf32>) -> tensor<1x197x192xf32>
    %840 = stablehlo.dot_general %839, %arg101, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x192xf32>) -> tensor<1x197x192xf32>
    %841 = stablehlo.broadcast_in_dim %arg100, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %842 = stablehlo.broadcast_in_dim %841, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %843 = stablehlo.add %840, %842 : tensor<1x197x192xf32>
    %844 = stablehlo.add %790, %843 : tensor<1x197x192xf32>
    %cst_152 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %845 = stablehlo.reduce(%844 init: %cst_152) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %846 = stablehlo.broadcast_in_dim %845, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_153 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %847 = stablehlo.broadcast_in_dim %cst_153, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %848 = stablehlo.divide %846, %847 : tensor<1x197x1xf32>
    %849 = stablehlo.broadcast_in_dim %848, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %850 = stablehlo.subtract %844, %849 : tensor<1x197x192xf32>
    %851 = chlo.square %850 : tensor<1x197x192xf32> -> tensor<1x197x192xf32>
    %cst_154 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %852 = stablehlo.reduce(%851 init: %cst_154) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %853 = stablehlo.broadcast_in_dim %852, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_155 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %854 = stablehlo.broadcast_in_dim %cst_155, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %855 = stablehlo.divide %853, %854 : tensor<1x197x1xf32>
    %cst_156 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %856 = stablehlo.broadcast_in_dim %cst_156, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %857 = stablehlo.add %855, %856 : tensor<1x197x1xf32>
    %858 = stablehlo.rsqrt %857 : tensor<1x197x1xf32>
    %859 = stablehlo.broadcast_in_dim %858, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %860 = stablehlo.multiply %850, %859 : tensor<1x197x192xf32>
    %861 = stablehlo.broadcast_in_dim %arg111, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %862 = stablehlo.broadcast_in_dim %861, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %863 = stablehlo.multiply %860, %862 : tensor<1x197x192xf32>
    %864 = stablehlo.broadcast_in_dim %arg110, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %865 = stablehlo.broadcast_in_dim %864, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %866 = stablehlo.add %863, %865 : tensor<1x197x192xf32>
    %867 = stablehlo.dot_general %866, %arg109, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x768xf32>) -> tensor<1x197x768xf32>
    %868 = stablehlo.broadcast_in_dim %arg108, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %869 = stablehlo.broadcast_in_dim %868, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x197x768xf32>
    %870 = stablehlo.add %867, %869 : tensor<1x197x768xf32>
    %871 = stablehlo.multiply %870, %870 : tensor<1x197x768xf32>
    %872 = stablehlo.multiply %871, %870 : tensor<1x197x768xf32>
    %cst_157 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %873 = stablehlo.broadcast_in_dim %cst_157, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %874 = stablehlo.multiply %873, %872 : tensor<1x197x768xf32>
    %875 = stablehlo.add %870, %874 : tensor<1x197x768xf32>
    %cst_158 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %876 = stablehlo.broadcast_in_dim %cst_158, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %877 = stablehlo.multiply %876, %875 : tensor<1x197x768xf32>
    %878 = stablehlo.tanh %877 : tensor<1x197x768xf32>
    %cst_159 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %879 = stablehlo.broadcast_in_dim %cst_159, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %880 = stablehlo.add %879, %878 : tensor<1x197x768xf32>
    %cst_160 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %881 = stablehlo.broadcast_in_dim %cst_160, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %882 = stablehlo.multiply %881, %880 : tensor<1x197x768xf32>
    %883 = stablehlo.multiply %870, %882 : tensor<1x197x768xf32>
    %884 = stablehlo.dot_general %883, %arg107, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x768xf32>, tensor<768x192xf32>) -> tensor<1x197x192xf32>
    %885 = stablehlo.broadcast_in_dim %arg106, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %886 = stablehlo.broadcast_in_dim %885, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %887 = stablehlo.add %884, %886 : tensor<1x197x192xf32>
    %888 = stablehlo.add %844, %887 : tensor<1x197x192xf32>
    %cst_161 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %889 = stablehlo.reduce(%888 init: %cst_161) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %890 = stablehlo.broadcast_in_dim %889, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_162 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %891 = stablehlo.broadcast_in_dim %cst_162, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %892 = stablehlo.divide %890, %891 : tensor<1x197x1xf32>
    %893 = stablehlo.broadcast_in_dim %892, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %894 = stablehlo.subtract %888, %893 : tensor<1x197x192xf32>
    %895 = chlo.square %894 : tensor<1x197x192xf32> -> tensor<1x197x192xf32>
    %cst_163 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %896 = stablehlo.reduce(%895 init: %cst_163) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %897 = stablehlo.broadcast_in_dim %896, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_164 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %898 = stablehlo.broadcast_in_dim %cst_164, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %899 = stablehlo.divide %897, %898 : tensor<1x197x1xf32>
    %cst_165 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %900 = stablehlo.broadcast_in_dim %cst_165, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %901 = stablehlo.add %899, %900 : tensor<1x197x1xf32>
    %902 = stablehlo.rsqrt %901 : tensor<1x197x1xf32>
    %903 = stablehlo.broadcast_in_dim %902, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %904 = stablehlo.multiply %894, %903 : tensor<1x197x192xf32>
    %905 = stablehlo.broadcast_in_dim %arg117, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %906 = stablehlo.broadcast_in_dim %905, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %907 = stablehlo.multiply %904, %906 : tensor<1x197x192xf32>
    %908 = stablehlo.broadcast_in_dim %arg116, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %909 = stablehlo.broadcast_in_dim %908, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %910 = stablehlo.add %907, %909 : tensor<1x197x192xf32>
    %911 = stablehlo.dot_general %910, %arg115, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x576xf32>) -> tensor<1x197x576xf32>
    %912 = stablehlo.broadcast_in_dim %arg114, dims = [2] : (tensor<576xf32>) -> tensor<1x1x576xf32>
    %913 = stablehlo.broadcast_in_dim %912, dims = [0, 1, 2] : (tensor<1x1x576xf32>) -> tensor<1x197x576xf32>
    %914 = stablehlo.add %911, %913 : tensor<1x197x576xf32>
    %915 = stablehlo.slice %914 [0:1, 0:197, 0:192] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %916 = stablehlo.slice %914 [0:1, 0:197, 192:384] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %917 = stablehlo.slice %914 [0:1, 0:197, 384:576] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %918 = stablehlo.reshape %915 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %919 = stablehlo.reshape %916 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %920 = stablehlo.reshape %917 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %921 = stablehlo.dot_general %918, %919, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x197x3x64xf32>, tensor<1x197x3x64xf32>) -> tensor<1x3x197x197xf32>
    %cst_166 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %922 = stablehlo.broadcast_in_dim %cst_166, dims = [] : (tensor<f32>) -> tensor<1x3x197x197xf32>
    %923 = stablehlo.divide %921, %922 : tensor<1x3x197x197xf32>
    %cst_167 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %924 = stablehlo.reduce(%923 init: %cst_167) applies stablehlo.maximum across dimensions = [3] : (tensor<1x3x197x197xf32>, tensor<f32>) -> tensor<1x3x197xf32>
    %cst_168 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %925 = stablehlo.broadcast_in_dim %cst_168, dims = [] : (tensor<f32>) -> tensor<1x3x197xf32>
    %926 = stablehlo.maximum %925, %924 : tensor<1x3x197xf32>
    %927 = stablehlo.broadcast_in_dim %926, dims = [0, 1, 2] : (tensor<1x3x197xf32>) -> tensor<1x3x197x1xf32>
    %928 = stablehlo.broadcast_in_dim %927, dims = [0, 1, 2, 3] : (tensor<1x3x197x1xf32>) -> tensor<1x3x197x197xf32>
    %929 = stablehlo.subtract %923, %928 : tensor<1x3x197x197xf32>
    %930 = stablehlo.exponential %929 : tensor<1x3x197x197xf32>
    %cst_169 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %931 = stablehlo.reduce(%930 init: %cst_169) applies stablehlo.add across dimensions = [3] : (tensor<1x3x197x197xf32>, tensor<f32>) -> tensor<1x3x197xf32>
    %932 = stablehlo.broadcast_in_dim %931, dims = [0, 1, 2] : (tensor<1x3x197xf32>) -> tensor<1x3x197x1xf32>
    %933 = stablehlo.broadcast_in_dim %932, dims = [0, 1, 2, 3] : (tensor<1x3x197x1xf32>) -> tensor<1x3x197x197xf32>
    %934 = stablehlo.divide %930, %933 : tensor<1x3x197x197xf32>
    %935 = stablehlo.dot_general %920, %934, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x197x3x64xf32>, tensor<1x3x197x197xf32>) -> tensor<1x3x64x197xf32>
    %936 = stablehlo.transpose %935, dims = [0, 3, 1, 2] : (tensor<1x3x64x197xf32>) -> tensor<1x197x3x64xf32>
    %937 = stablehlo.reshape %936 : (tensor<1x197x3x64xf32>) -> tensor<1x197x192xf32>
    %938 = stablehlo.dot_general %937, %arg113, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x192xf32>) -> tensor<1x197x192xf32>
    %939 = stablehlo.broadcast_in_dim %arg112, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %940 = stablehlo.broadcast_in_dim %939, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %941 = stablehlo.add %938, %940 : tensor<1x197x192xf32>
    %942 = stablehlo.add %888, %941 : tensor<1x197x192xf32>
    %cst_170 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %943 = stablehlo.reduce(%942 init: %cst_170) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %944 = stablehlo.broadcast_in_dim %943, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_171 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %945 = stablehlo.broadcast_in_dim %cst_171, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %946 = stablehlo.divide %944, %945 : tensor<1x197x1xf32>
    %947 = stablehlo.broadcast_in_dim %946, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %948 = stablehlo.subtract %942, %947 : tensor<1x197x192xf32>
    %949 = chlo.square %948 : tensor<1x197x192xf32> -> tensor<1x197x192xf32>
    %cst_172 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %950 = stablehlo.reduce(%949 init: %cst_172) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %951 = stablehlo.broadcast_in_dim %950, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_173 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %952 = stablehlo.broadcast_in_dim %cst_173, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %953 = stablehlo.divide %951, %952 : tensor<1x197x1xf32>
    %cst_174 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %954 = stablehlo.broadcast_in_dim %cst_174, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %955 = stablehlo.add %953, %954 : tensor<1x197x1xf32>
    %956 = stablehlo.rsqrt %955 : tensor<1x197x1xf32>
    %957 = stablehlo.broadcast_in_dim %956, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %958 = stablehlo.multiply %948, %957 : tensor<1x197x192xf32>
    %959 = stablehlo.broadcast_in_dim %arg123, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %960 = stablehlo.broadcast_in_dim %959, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %961 = stablehlo.multiply %958, %960 : tensor<1x197x192xf32>
    %962 = stablehlo.broadcast_in_dim %arg122, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %963 = stablehlo.broadcast_in_dim %962, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %964 = stablehlo.add %961, %963 : tensor<1x197x192xf32>
    %965 = stablehlo.dot_general %964, %arg121, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x768xf32>) -> tensor<1x197x768xf32>
    %966 = stablehlo.broadcast_in_dim %arg120, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %967 = stablehlo.broadcast_in_dim %966, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x197x768xf32>
    %968 = stablehlo.add %965, %967 : tensor<1x197x768xf32>
    %969 = stablehlo.multiply %968, %968 : tensor<1x197x768xf32>
    %970 = stablehlo.multiply %969, %968 : tensor<1x197x768xf32>
    %cst_175 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %971 = stablehlo.broadcast_in_dim %cst_175, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %972 = stablehlo.multiply %971, %970 : tensor<1x197x768xf32>
    %973 = stablehlo.add %968, %972 : tensor<1x197x768xf32>
    %cst_176 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %974 = stablehlo.broadcast_in_dim %cst_176, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %975 = stablehlo.multiply %974, %973 : tensor<1x197x768xf32>
    %976 = stablehlo.tanh %975 : tensor<1x197x768xf32>
    %cst_177 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %977 = stablehlo.broadcast_in_dim %cst_177, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %978 = stablehlo.add %977, %976 : tensor<1x197x768xf32>
    %cst_178 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %979 = stablehlo.broadcast_in_dim %cst_178, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %980 = stablehlo.multiply %979, %978 : tensor<1x197x768xf32>
    %981 = stablehlo.multiply %968, %980 : tensor<1x197x768xf32>
    %982 = stablehlo.dot_general %981, %arg119, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x768xf32>, tensor<768x192xf32>) -> tensor<1x197x192xf32>
    %983 = stablehlo.broadcast_in_dim %arg118, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %984 = stablehlo.broadcast_in_dim %983, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %985 = stablehlo.add %982, %984 : tensor<1x197x192xf32>
    %986 = stablehlo.add %942, %985 : tensor<1x197x192xf32>
    %cst_179 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %987 = stablehlo.reduce(%986 init: %cst_179) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %988 = stablehlo.broadcast_in_dim %987, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_180 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %989 = stablehlo.broadcast_in_dim %cst_180, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %990 = stablehlo.divide %988, %989 : tensor<1x197x1xf32>
    %991 = stablehlo.broadcast_in_dim %990, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %992 = stablehlo.subtract %986, %991 : tensor<1x197x192xf32>
    %993 = chlo.square %992 : tensor<1x197x192xf32> -> tensor<1x197x192xf32>
    %cst_181 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %994 = stablehlo.reduce(%993 init: %cst_181) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %995 = stablehlo.broadcast_in_dim %994, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_182 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %996 = stablehlo.broadcast_in_dim %cst_182, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %997 = stablehlo.divide %995, %996 : tensor<1x197x1xf32>
    %cst_183 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %998 = stablehlo.broadcast_in_dim %cst_183, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %999 = stablehlo.add %997, %998 : tensor<1x197x1xf32>
    %1000 = stablehlo.rsqrt %999 : tensor<1x197x1xf32>
    %1001 = stablehlo.broadcast_in_dim %1000, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %1002 = stablehlo.multiply %992, %1001 : tensor<1x197x192xf32>
    %1003 = stablehlo.broadcast_in_dim %arg129, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %1004 = stablehlo.broadcast_in_dim %1003, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %1005 = stablehlo.multiply %1002, %1004 : tensor<1x197x192xf32>
    %1006 = stablehlo.broadcast_in_dim %arg128, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %1007 = stablehlo.broadcast_in_dim %1006, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %1008 = stablehlo.add %1005, %1007 : tensor<1x197x192xf32>
    %1009 = stablehlo.dot_general %1008, %arg127, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x576xf32>) -> tensor<1x197x576xf32>
    %1010 = stablehlo.broadcast_in_dim %arg126, dims = [2] : (tensor<576xf32>) -> tensor<1x1x576xf32>
    %1011 = stablehlo.broadcast_in_dim %1010, dims = [0, 1, 2] : (tensor<1x1x576xf32>) -> tensor<1x197x576xf32>
    %1012 = stablehlo.add %1009, %1011 : tensor<1x197x576xf32>
    %1013 = stablehlo.slice %1012 [0:1, 0:197, 0:192] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %1014 = stablehlo.slice %1012 [0:1, 0:197, 192:384] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %1015 = stablehlo.slice %1012 [0:1, 0:197, 384:576] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %1016 = stablehlo.reshape %1013 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %1017 = stablehlo.reshape %1014 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %1018 = stablehlo.reshape %1015 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %1019 = stablehlo.dot_general %1016, %1017, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x197x3x64xf32>, tensor<1x197x3x64xf32>) -> tensor<1x3x197x197xf32>
    %cst_184 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %1020 = stablehlo.broadcast_in_dim %cst_184, dims = [] : (tensor<f32>) -> tensor<1x3x197x197xf32>
    %1021 = stablehlo.divide %1019, %1020 : tensor<1x3x197x197xf32>
    %cst_185 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1022 = stablehlo.reduce(%1021 init: %cst_185) applies stablehlo.maximum across dimensions = [3] : (tensor<1x3x197x197xf32>, tensor<f32>) -> tensor<1x3x197xf32>
    %cst_186 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1023 = stablehlo.broadcast_in_dim %cst_186, dims = [] : (tensor<f32>) -> tensor<1x3x197xf32>
    %1024 = stablehlo.maximum %1023, %1022 : tensor<1x3x197xf32>
    %1025 = stablehlo.broadcast_in_dim %1024, dims = [0, 1, 2] : (tensor<1x3x197xf32>) -> tensor<1x3x197x1xf32>
    %1026 = stablehlo.broadcast_in_dim %1025, dims = [0, 1, 2, 3] : (tensor<1x3x197x1xf32>) -> tensor<1x3x197x197xf32>
    %1027 = stablehlo.subtract %1021, %1026 : tensor<1x3x197x197xf32>
    %1028 = stablehlo.exponential %1027 : tensor<1x3x197x197xf32>
    %cst_187 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1029 = stablehlo.reduce(%1028 init: %cst_187) applies stablehlo.add across dimensions = [3] : (tensor<1x3x197x197xf32>, tensor<f32>) -> tensor<1x3x197xf32>
    %1030 = stablehlo.broadcast_in_dim %1029, dims = [0, 1, 2] : (tensor<1x3x197xf32>) -> tensor<1x3x197x1xf32>
    %1031 = stablehlo.broadcast_in_dim %1030, dims = [0, 1, 2, 3] : (tensor<1x3x197x1xf32>) -> tensor<1x3x197x197xf32>
    %1032 = stablehlo.divide %1028, %1031 : tensor<1x3x197x197xf32>
    %1033 = stablehlo.dot_general %1018, %1032, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x197x3x64xf32>, tensor<1x3x197x197xf32>) -> tensor<1x3x64x197xf32>
    %1034 = stablehlo.transpose %1033, dims = [0, 3, 1, 2] : (tensor<1x3x64x197xf32>) -> tensor<1x197x3x64xf32>
    %1035 = stablehlo.reshape %1034 : (tensor<1x197x3x64xf32>) -> tensor<1x197x192xf32>
    %1036 = stablehlo.dot_general %1035, %arg125, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x192xf32>) -> tensor<1x197x192xf32>
    %1037 = stablehlo.broadcast_in_dim %arg124, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %1038 = stablehlo.broadcast_in_dim %1037, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %1039 = stablehlo.add %1036, %1038 : tensor<1x197x192xf32>
    %1040 = stablehlo.add %986, %1039 : tensor<1x197x192xf32>
    %cst_188 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1041 = stablehlo.reduce(%1040 init: %cst_188) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %1042 = stablehlo.broadcast_in_dim %1041, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_189 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %1043 = stablehlo.broadcast_in_dim %cst_189, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %1044 = stablehlo.divide %1042, %1043 : tensor<1x197x1xf32>
    %1045 = stablehlo.broadcast_in_dim %1044, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %1046 = stablehlo.subtract %1040, %1045 : tensor<1x197x192xf32>
    %1047 = chlo.square %1046 : tensor<1x197x192xf32> -> tensor<1x197x192xf32>
    %cst_190 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1048 = stablehlo.reduce(%1047 init: %cst_190) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %1049 = stablehlo.broadcast_in_dim %1048, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_191 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %1050 = stablehlo.broadcast_in_dim %cst_191, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %1051 = stablehlo.divide %1049, %1050 : tensor<1x197x1xf32>
    %cst_192 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %1052 = stablehlo.broadcast_in_dim %cst_192, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %1053 = stablehlo.add %1051, %1052 : tensor<1x197x1xf32>
    %1054 = stablehlo.rsqrt %1053 : tensor<1x197x1xf32>
    %1055 = stablehlo.broadcast_in_dim %1054, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %1056 = stablehlo.multiply %1046, %1055 : tensor<1x197x192xf32>
    %1057 = stablehlo.broadcast_in_dim %arg135, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %1058 = stablehlo.broadcast_in_dim %1057, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %1059 = stablehlo.multiply %1056, %1058 : tensor<1x197x192xf32>
    %1060 = stablehlo.broadcast_in_dim %arg134, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %1061 = stablehlo.broadcast_in_dim %1060, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %1062 = stablehlo.add %1059, %1061 : tensor<1x197x192xf32>
    %1063 = stablehlo.dot_general %1062, %arg133, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x768xf32>) -> tensor<1x197x768xf32>
    %1064 = stablehlo.broadcast_in_dim %arg132, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %1065 = stablehlo.broadcast_in_dim %1064, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x197x768xf32>
    %1066 = stablehlo.add %1063, %1065 : tensor<1x197x768xf32>
    %1067 = stablehlo.multiply %1066, %1066 : tensor<1x197x768xf32>
    %1068 = stablehlo.multiply %1067, %1066 : tensor<1x197x768xf32>
    %cst_193 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %1069 = stablehlo.broadcast_in_dim %cst_193, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %1070 = stablehlo.multiply %1069, %1068 : tensor<1x197x768xf32>
    %1071 = stablehlo.add %1066, %1070 : tensor<1x197x768xf32>
    %cst_194 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %1072 = stablehlo.broadcast_in_dim %cst_194, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %1073 = stablehlo.multiply %1072, %1071 : tensor<1x197x768xf32>
    %1074 = stablehlo.tanh %1073 : tensor<1x197x768xf32>
    %cst_195 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %1075 = stablehlo.broadcast_in_dim %cst_195, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %1076 = stablehlo.add %1075, %1074 : tensor<1x197x768xf32>
    %cst_196 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %1077 = stablehlo.broadcast_in_dim %cst_196, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %1078 = stablehlo.multiply %1077, %1076 : tensor<1x197x768xf32>
    %1079 = stablehlo.multiply %1066, %1078 : tensor<1x197x768xf32>
    %1080 = stablehlo.dot_general %1079, %arg131, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x768xf32>, tensor<768x192xf32>) -> tensor<1x197x192xf32>
    %1081 = stablehlo.broadcast_in_dim %arg130, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %1082 = stablehlo.broadcast_in_dim %1081, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %1083 = stablehlo.add %1080, %1082 : tensor<1x197x192xf32>
    %1084 = stablehlo.add %1040, %1083 : tensor<1x197x192xf32>
    %cst_197 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1085 = stablehlo.reduce(%1084 init: %cst_197) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %1086 = stablehlo.broadcast_in_dim %1085, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_198 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %1087 = stablehlo.broadcast_in_dim %cst_198, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %1088 = stablehlo.divide %1086, %1087 : tensor<1x197x1xf32>
    %1089 = stablehlo.broadcast_in_dim %1088, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %1090 = stablehlo.subtract %1084, %1089 : tensor<1x197x192xf32>
    %1091 = chlo.square %1090 : tensor<1x197x192xf32> -> tensor<1x197x192xf32>
    %cst_199 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1092 = stablehlo.reduce(%1091 init: %cst_199) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %1093 = stablehlo.broadcast_in_dim %1092, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_200 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %1094 = stablehlo.broadcast_in_dim %cst_200, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %1095 = stablehlo.divide %1093, %1094 : tensor<1x197x1xf32>
    %cst_201 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %1096 = stablehlo.broadcast_in_dim %cst_201, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %1097 = stablehlo.add %1095, %1096 : tensor<1x197x1xf32>
    %1098 = stablehlo.rsqrt %1097 : tensor<1x197x1xf32>
    %1099 = stablehlo.broadcast_in_dim %1098, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %1100 = stablehlo.multiply %1090, %1099 : tensor<1x197x192xf32>
    %1101 = stablehlo.broadcast_in_dim %arg141, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %1102 = stablehlo.broadcast_in_dim %1101, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %1103 = stablehlo.multiply %1100, %1102 : tensor<1x197x192xf32>
    %1104 = stablehlo.broadcast_in_dim %arg140, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %1105 = stablehlo.broadcast_in_dim %1104, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %1106 = stablehlo.add %1103, %1105 : tensor<1x197x192xf32>
    %1107 = stablehlo.dot_general %1106, %arg139, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x576xf32>) -> tensor<1x197x576xf32>
    %1108 = stablehlo.broadcast_in_dim %arg138, dims = [2] : (tensor<576xf32>) -> tensor<1x1x576xf32>
    %1109 = stablehlo.broadcast_in_dim %1108, dims = [0, 1, 2] : (tensor<1x1x576xf32>) -> tensor<1x197x576xf32>
    %1110 = stablehlo.add %1107, %1109 : tensor<1x197x576xf32>
    %1111 = stablehlo.slice %1110 [0:1, 0:197, 0:192] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %1112 = stablehlo.slice %1110 [0:1, 0:197, 192:384] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %1113 = stablehlo.slice %1110 [0:1, 0:197, 384:576] : (tensor<1x197x576xf32>) -> tensor<1x197x192xf32>
    %1114 = stablehlo.reshape %1111 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %1115 = stablehlo.reshape %1112 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %1116 = stablehlo.reshape %1113 : (tensor<1x197x192xf32>) -> tensor<1x197x3x64xf32>
    %1117 = stablehlo.dot_general %1114, %1115, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x197x3x64xf32>, tensor<1x197x3x64xf32>) -> tensor<1x3x197x197xf32>
    %cst_202 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %1118 = stablehlo.broadcast_in_dim %cst_202, dims = [] : (tensor<f32>) -> tensor<1x3x197x197xf32>
    %1119 = stablehlo.divide %1117, %1118 : tensor<1x3x197x197xf32>
    %cst_203 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1120 = stablehlo.reduce(%1119 init: %cst_203) applies stablehlo.maximum across dimensions = [3] : (tensor<1x3x197x197xf32>, tensor<f32>) -> tensor<1x3x197xf32>
    %cst_204 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1121 = stablehlo.broadcast_in_dim %cst_204, dims = [] : (tensor<f32>) -> tensor<1x3x197xf32>
    %1122 = stablehlo.maximum %1121, %1120 : tensor<1x3x197xf32>
    %1123 = stablehlo.broadcast_in_dim %1122, dims = [0, 1, 2] : (tensor<1x3x197xf32>) -> tensor<1x3x197x1xf32>
    %1124 = stablehlo.broadcast_in_dim %1123, dims = [0, 1, 2, 3] : (tensor<1x3x197x1xf32>) -> tensor<1x3x197x197xf32>
    %1125 = stablehlo.subtract %1119, %1124 : tensor<1x3x197x197xf32>
    %1126 = stablehlo.exponential %1125 : tensor<1x3x197x197xf32>
    %cst_205 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1127 = stablehlo.reduce(%1126 init: %cst_205) applies stablehlo.add across dimensions = [3] : (tensor<1x3x197x197xf32>, tensor<f32>) -> tensor<1x3x197xf32>
    %1128 = stablehlo.broadcast_in_dim %1127, dims = [0, 1, 2] : (tensor<1x3x197xf32>) -> tensor<1x3x197x1xf32>
    %1129 = stablehlo.broadcast_in_dim %1128, dims = [0, 1, 2, 3] : (tensor<1x3x197x1xf32>) -> tensor<1x3x197x197xf32>
    %1130 = stablehlo.divide %1126, %1129 : tensor<1x3x197x197xf32>
    %1131 = stablehlo.dot_general %1116, %1130, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<1x197x3x64xf32>, tensor<1x3x197x197xf32>) -> tensor<1x3x64x197xf32>
    %1132 = stablehlo.transpose %1131, dims = [0, 3, 1, 2] : (tensor<1x3x64x197xf32>) -> tensor<1x197x3x64xf32>
    %1133 = stablehlo.reshape %1132 : (tensor<1x197x3x64xf32>) -> tensor<1x197x192xf32>
    %1134 = stablehlo.dot_general %1133, %arg137, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x192xf32>) -> tensor<1x197x192xf32>
    %1135 = stablehlo.broadcast_in_dim %arg136, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %1136 = stablehlo.broadcast_in_dim %1135, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %1137 = stablehlo.add %1134, %1136 : tensor<1x197x192xf32>
    %1138 = stablehlo.add %1084, %1137 : tensor<1x197x192xf32>
    %cst_206 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1139 = stablehlo.reduce(%1138 init: %cst_206) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %1140 = stablehlo.broadcast_in_dim %1139, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_207 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %1141 = stablehlo.broadcast_in_dim %cst_207, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %1142 = stablehlo.divide %1140, %1141 : tensor<1x197x1xf32>
    %1143 = stablehlo.broadcast_in_dim %1142, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %1144 = stablehlo.subtract %1138, %1143 : tensor<1x197x192xf32>
    %1145 = chlo.square %1144 : tensor<1x197x192xf32> -> tensor<1x197x192xf32>
    %cst_208 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1146 = stablehlo.reduce(%1145 init: %cst_208) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %1147 = stablehlo.broadcast_in_dim %1146, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_209 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %1148 = stablehlo.broadcast_in_dim %cst_209, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %1149 = stablehlo.divide %1147, %1148 : tensor<1x197x1xf32>
    %cst_210 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %1150 = stablehlo.broadcast_in_dim %cst_210, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %1151 = stablehlo.add %1149, %1150 : tensor<1x197x1xf32>
    %1152 = stablehlo.rsqrt %1151 : tensor<1x197x1xf32>
    %1153 = stablehlo.broadcast_in_dim %1152, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %1154 = stablehlo.multiply %1144, %1153 : tensor<1x197x192xf32>
    %1155 = stablehlo.broadcast_in_dim %arg147, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %1156 = stablehlo.broadcast_in_dim %1155, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %1157 = stablehlo.multiply %1154, %1156 : tensor<1x197x192xf32>
    %1158 = stablehlo.broadcast_in_dim %arg146, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %1159 = stablehlo.broadcast_in_dim %1158, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %1160 = stablehlo.add %1157, %1159 : tensor<1x197x192xf32>
    %1161 = stablehlo.dot_general %1160, %arg145, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x192xf32>, tensor<192x768xf32>) -> tensor<1x197x768xf32>
    %1162 = stablehlo.broadcast_in_dim %arg144, dims = [2] : (tensor<768xf32>) -> tensor<1x1x768xf32>
    %1163 = stablehlo.broadcast_in_dim %1162, dims = [0, 1, 2] : (tensor<1x1x768xf32>) -> tensor<1x197x768xf32>
    %1164 = stablehlo.add %1161, %1163 : tensor<1x197x768xf32>
    %1165 = stablehlo.multiply %1164, %1164 : tensor<1x197x768xf32>
    %1166 = stablehlo.multiply %1165, %1164 : tensor<1x197x768xf32>
    %cst_211 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %1167 = stablehlo.broadcast_in_dim %cst_211, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %1168 = stablehlo.multiply %1167, %1166 : tensor<1x197x768xf32>
    %1169 = stablehlo.add %1164, %1168 : tensor<1x197x768xf32>
    %cst_212 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %1170 = stablehlo.broadcast_in_dim %cst_212, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %1171 = stablehlo.multiply %1170, %1169 : tensor<1x197x768xf32>
    %1172 = stablehlo.tanh %1171 : tensor<1x197x768xf32>
    %cst_213 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %1173 = stablehlo.broadcast_in_dim %cst_213, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %1174 = stablehlo.add %1173, %1172 : tensor<1x197x768xf32>
    %cst_214 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %1175 = stablehlo.broadcast_in_dim %cst_214, dims = [] : (tensor<f32>) -> tensor<1x197x768xf32>
    %1176 = stablehlo.multiply %1175, %1174 : tensor<1x197x768xf32>
    %1177 = stablehlo.multiply %1164, %1176 : tensor<1x197x768xf32>
    %1178 = stablehlo.dot_general %1177, %arg143, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x197x768xf32>, tensor<768x192xf32>) -> tensor<1x197x192xf32>
    %1179 = stablehlo.broadcast_in_dim %arg142, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %1180 = stablehlo.broadcast_in_dim %1179, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %1181 = stablehlo.add %1178, %1180 : tensor<1x197x192xf32>
    %1182 = stablehlo.add %1138, %1181 : tensor<1x197x192xf32>
    %cst_215 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1183 = stablehlo.reduce(%1182 init: %cst_215) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %1184 = stablehlo.broadcast_in_dim %1183, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_216 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %1185 = stablehlo.broadcast_in_dim %cst_216, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %1186 = stablehlo.divide %1184, %1185 : tensor<1x197x1xf32>
    %1187 = stablehlo.broadcast_in_dim %1186, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %1188 = stablehlo.subtract %1182, %1187 : tensor<1x197x192xf32>
    %1189 = chlo.square %1188 : tensor<1x197x192xf32> -> tensor<1x197x192xf32>
    %cst_217 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1190 = stablehlo.reduce(%1189 init: %cst_217) applies stablehlo.add across dimensions = [2] : (tensor<1x197x192xf32>, tensor<f32>) -> tensor<1x197xf32>
    %1191 = stablehlo.broadcast_in_dim %1190, dims = [0, 1] : (tensor<1x197xf32>) -> tensor<1x197x1xf32>
    %cst_218 = stablehlo.constant dense<1.920000e+02> : tensor<f32>
    %1192 = stablehlo.broadcast_in_dim %cst_218, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %1193 = stablehlo.divide %1191, %1192 : tensor<1x197x1xf32>
    %cst_219 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %1194 = stablehlo.broadcast_in_dim %cst_219, dims = [] : (tensor<f32>) -> tensor<1x197x1xf32>
    %1195 = stablehlo.add %1193, %1194 : tensor<1x197x1xf32>
    %1196 = stablehlo.rsqrt %1195 : tensor<1x197x1xf32>
    %1197 = stablehlo.broadcast_in_dim %1196, dims = [0, 1, 2] : (tensor<1x197x1xf32>) -> tensor<1x197x192xf32>
    %1198 = stablehlo.multiply %1188, %1197 : tensor<1x197x192xf32>
    %1199 = stablehlo.broadcast_in_dim %arg149, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %1200 = stablehlo.broadcast_in_dim %1199, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %1201 = stablehlo.multiply %1198, %1200 : tensor<1x197x192xf32>
    %1202 = stablehlo.broadcast_in_dim %arg148, dims = [2] : (tensor<192xf32>) -> tensor<1x1x192xf32>
    %1203 = stablehlo.broadcast_in_dim %1202, dims = [0, 1, 2] : (tensor<1x1x192xf32>) -> tensor<1x197x192xf32>
    %1204 = stablehlo.add %1201, %1203 : tensor<1x197x192xf32>
    %1205 = stablehlo.slice %1204 [0:1, 0:1, 0:192] : (tensor<1x197x192xf32>) -> tensor<1x1x192xf32>
    %1206 = stablehlo.reshape %1205 : (tensor<1x1x192xf32>) -> tensor<1x192xf32>
    %1207 = stablehlo.dot_general %1206, %arg3, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x192xf32>, tensor<192x1000xf32>) -> tensor<1x1000xf32>
    %1208 = stablehlo.broadcast_in_dim %arg2, dims = [1] : (tensor<1000xf32>) -> tensor<1x1000xf32>
    %1209 = stablehlo.add %1207, %1208 : tensor<1x1000xf32>
    return %1209 : tensor<1x1000xf32>
  }
}
