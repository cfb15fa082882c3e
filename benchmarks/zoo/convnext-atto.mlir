// ConvNeXt-Atto on a 224x224 image, channels last; 3.7M parameters.
// Exported from tools/zoo/models/convnext_atto.py.
module @jit_classify attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @convnext_atto(%arg0: tensor<1x224x224x3xf32>, %arg1: tensor<80xf32>, %arg2: tensor<2x2x40x80xf32>, %arg3: tensor<40xf32>, %arg4: tensor<40xf32>, %arg5: tensor<160xf32>, %arg6: tensor<2x2x80x160xf32>, %arg7: tensor<80xf32>, %arg8: tensor<80xf32>, %arg9: tensor<320xf32>, %arg10: tensor<2x2x160x320xf32>, %arg11: tensor<160xf32>, %arg12: tensor<160xf32>, %arg13: tensor<1000xf32>, %arg14: tensor<320x1000xf32>, %arg15: tensor<320xf32>, %arg16: tensor<320xf32>, %arg17: tensor<40xf32>, %arg18: tensor<7x7x1x40xf32>, %arg19: tensor<40xf32>, %arg20: tensor<160x40xf32>, %arg21: tensor<160xf32>, %arg22: tensor<40x160xf32>, %arg23: tensor<40xf32>, %arg24: tensor<40xf32>, %arg25: tensor<40xf32>, %arg26: tensor<40xf32>, %arg27: tensor<7x7x1x40xf32>, %arg28: tensor<40xf32>, %arg29: tensor<160x40xf32>, %arg30: tensor<160xf32>, %arg31: tensor<40x160xf32>, %arg32: tensor<40xf32>, %arg33: tensor<40xf32>, %arg34: tensor<40xf32>, %arg35: tensor<80xf32>, %arg36: tensor<7x7x1x80xf32>, %arg37: tensor<80xf32>, %arg38: tensor<320x80xf32>, %arg39: tensor<320xf32>, %arg40: tensor<80x320xf32>, %arg41: tensor<80xf32>, %arg42: tensor<80xf32>, %arg43: tensor<80xf32>, %arg44: tensor<80xf32>, %arg45: tensor<7x7x1x80xf32>, %arg46: tensor<80xf32>, %arg47: tensor<320x80xf32>, %arg48: tensor<320xf32>, %arg49: tensor<80x320xf32>, %arg50: tensor<80xf32>, %arg51: tensor<80xf32>, %arg52: tensor<80xf32>, %arg53: tensor<160xf32>, %arg54: tensor<7x7x1x160xf32>, %arg55: tensor<160xf32>, %arg56: tensor<640x160xf32>, %arg57: tensor<640xf32>, %arg58: tensor<160x640xf32>, %arg59: tensor<160xf32>, %arg60: tensor<160xf32>, %arg61: tensor<160xf32>, %arg62: tensor<160xf32>, %arg63: tensor<7x7x1x160xf32>, %arg64: tensor<160xf32>, %arg65: tensor<640x160xf32>, %arg66: tensor<640xf32>, %arg67: tensor<160x640xf32>, %arg68: tensor<160xf32>, %arg69: tensor<160xf32>, %arg70: tensor<160xf32>, %arg71: tensor<160xf32>, %arg72: tensor<7x7x1x160xf32>, %arg73: tensor<160xf32>, %arg74: tensor<640x160xf32>, %arg75: tensor<640xf32>, %arg76: tensor<160x640xf32>, %arg77: tensor<160xf32>, %arg78: tensor<160xf32>, %arg79: tensor<160xf32>, %arg80: tensor<160xf32>, %arg81: tensor<7x7x1x160xf32>, %arg82: tensor<160xf32>, %arg83: tensor<640x160xf32>, %arg84: tensor<640xf32>, %arg85: tensor<160x640xf32>, %arg86: tensor<160xf32>, %arg87: tensor<160xf32>, %arg88: tensor<160xf32>, %arg89: tensor<160xf32>, %arg90: tensor<7x7x1x160xf32>, %arg91: tensor<160xf32>, %arg92: tensor<640x160xf32>, %arg93: tensor<640xf32>, %arg94: tensor<160x640xf32>, %arg95: tensor<160xf32>, %arg96: tensor<160xf32>, %arg97: tensor<160xf32>, %arg98: tensor<160xf32>, %arg99: tensor<7x7x1x160xf32>, %arg100: tensor<160xf32>, %arg101: tensor<640x160xf32>, %arg102: tensor<640xf32>, %arg103: tensor<160x640xf32>, %arg104: tensor<160xf32>, %arg105: tensor<160xf32>, %arg106: tensor<160xf32>, %arg107: tensor<320xf32>, %arg108: tensor<7x7x1x320xf32>, %arg109: tensor<320xf32>, %arg110: tensor<1280x320xf32>, %arg111: tensor<1280xf32>, %arg112: tensor<320x1280xf32>, %arg113: tensor<320xf32>, %arg114: tensor<320xf32>, %arg115: tensor<320xf32>, %arg116: tensor<320xf32>, %arg117: tensor<7x7x1x320xf32>, %arg118: tensor<320xf32>, %arg119: tensor<1280x320xf32>, %arg120: tensor<1280xf32>, %arg121: tensor<320x1280xf32>, %arg122: tensor<320xf32>, %arg123: tensor<320xf32>, %arg124: tensor<320xf32>, %arg125: tensor<40xf32>, %arg126: tensor<4x4x3x40xf32>, %arg127: tensor<40xf32>, %arg128: tensor<40xf32>) -> (tensor<1x1000xf32> {jax.result_info = "result"}) {
    %0 = stablehlo.convolution(%arg0, %arg126) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [4, 4], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x224x224x3xf32>, tensor<4x4x3x40xf32>) -> tensor<1x56x56x40xf32>
    %1 = stablehlo.broadcast_in_dim %arg125, dims = [3] : (tensor<40xf32>) -> tensor<1x1x1x40xf32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [0, 1, 2, 3] : (tensor<1x1x1x40xf32>) -> tensor<1x56x56x40xf32>
    %3 = stablehlo.add %0, %2 : tensor<1x56x56x40xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = stablehlo.reduce(%3 init: %cst) applies stablehlo.add across dimensions = [3] : (tensor<1x56x56x40xf32>, tensor<f32>) -> tensor<1x56x56xf32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1, 2] : (tensor<1x56x56xf32>) -> tensor<1x56x56x1xf32>
    %cst_0 = stablehlo.constant dense<4.000000e+01> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<1x56x56x1xf32>
    %7 = stablehlo.divide %5, %6 : tensor<1x56x56x1xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1, 2, 3] : (tensor<1x56x56x1xf32>) -> tensor<1x56x56x40xf32>
    %9 = stablehlo.subtract %3, %8 : tensor<1x56x56x40xf32>
    %10 = chlo.square %9 : tensor<1x56x56x40xf32> -> tensor<1x56x56x40xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %11 = stablehlo.reduce(%10 init: %cst_1) applies stablehlo.add across dimensions = [3] : (tensor<1x56x56x40xf32>, tensor<f32>) -> tensor<1x56x56xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1, 2] : (tensor<1x56x56xf32>) -> tensor<1x56x56x1xf32>
    %cst_2 = stablehlo.constant dense<4.000000e+01> : tensor<f32>
    %13 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<1x56x56x1xf32>
    %14 = stablehlo.divide %12, %13 : tensor<1x56x56x1xf32>
    %cst_3 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %15 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<1x56x56x1xf32>
    %16 = stablehlo.add %14, %15 : tensor<1x56x56x1xf32>
    %17 = stablehlo.rsqrt %16 : tensor<1x56x56x1xf32>
    %18 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2, 3] : (tensor<1x56x56x1xf32>) -> tensor<1x56x56x40xf32>
    %19 = stablehlo.multiply %9, %18 : tensor<1x56x56x40xf32>
    %20 = stablehlo.broadcast_in_dim %arg128, dims = [3] : (tensor<40xf32>) -> tensor<1x1x1x40xf32>
    %21 = stablehlo.broadcast_in_dim %20, dims = [0, 1, 2, 3] : (tensor<1x1x1x40xf32>) -> tensor<1x56x56x40xf32>
    %22 = stablehlo.multiply %19, %21 : tensor<1x56x56x40xf32>
    %23 = stablehlo.broadcast_in_dim %arg127, dims = [3] : (tensor<40xf32>) -> tensor<1x1x1x40xf32>
    %24 = stablehlo.broadcast_in_dim %23, dims = [0, 1, 2, 3] : (tensor<1x1x1x40xf32>) -> tensor<1x56x56x40xf32>
    %25 = stablehlo.add %22, %24 : tensor<1x56x56x40xf32>
    %26 = stablehlo.convolution(%25, %arg18) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[3, 3], [3, 3]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 40 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x56x56x40xf32>, tensor<7x7x1x40xf32>) -> tensor<1x56x56x40xf32>
    %27 = stablehlo.broadcast_in_dim %arg17, dims = [3] : (tensor<40xf32>) -> tensor<1x1x1x40xf32>
    %28 = stablehlo.broadcast_in_dim %27, dims = [0, 1, 2, 3] : (tensor<1x1x1x40xf32>) -> tensor<1x56x56x40xf32>
    %29 = stablehlo.add %26, %28 : tensor<1x56x56x40xf32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %30 = stablehlo.reduce(%29 init: %cst_4) applies stablehlo.add across dimensions = [3] : (tensor<1x56x56x40xf32>, tensor<f32>) -> tensor<1x56x56xf32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [0, 1, 2] : (tensor<1x56x56xf32>) -> tensor<1x56x56x1xf32>
    %cst_5 = stablehlo.constant dense<4.000000e+01> : tensor<f32>
    %32 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<1x56x56x1xf32>
    %33 = stablehlo.divide %31, %32 : tensor<1x56x56x1xf32>
    %34 = stablehlo.broadcast_in_dim %33, dims = [0, 1, 2, 3] : (tensor<1x56x56x1xf32>) -> tensor<1x56x56x40xf32>
    %35 = stablehlo.subtract %29, %34 : tensor<1x56x56x40xf32>
    %36 = chlo.square %35 : tensor<1x56x56x40xf32> -> tensor<1x56x56x40xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %37 = stablehlo.reduce(%36 init: %cst_6) applies stablehlo.add across dimensions = [3] : (tensor<1x56x56x40xf32>, tensor<f32>) -> tensor<1x56x56xf32>
    %38 = stablehlo.broadcast_in_dim %37, dims = [0, 1, 2] : (tensor<1x56x56xf32>) -> tensor<1x56x56x1xf32>
    %cst_7 = stablehlo.constant dense<4.000000e+01> : tensor<f32>
    %39 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<1x56x56x1xf32>
    %40 = stablehlo.divide %38, %39 : tensor<1x56x56x1xf32>
    %cst_8 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %41 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<1x56x56x1xf32>
    %42 = stablehlo.add %40, %41 : tensor<1x56x56x1xf32>
    %43 = stablehlo.rsqrt %42 : tensor<1x56x56x1xf32>
    %44 = stablehlo.broadcast_in_dim %43, dims = [0, 1, 2, 3] : (tensor<1x56x56x1xf32>) -> tensor<1x56x56x40xf32>
    %45 = stablehlo.multiply %35, %44 : tensor<1x56x56x40xf32>
    %46 = stablehlo.broadcast_in_dim %arg24, dims = [3] : (tensor<40xf32>) -> tensor<1x1x1x40xf32>
    %47 = stablehlo.broadcast_in_dim %46, dims = [0, 1, 2, 3] : (tensor<1x1x1x40xf32>) -> tensor<1x56x56x40xf32>
    %48 = stablehlo.multiply %45, %47 : tensor<1x56x56x40xf32>
    %49 = stablehlo.broadcast_in_dim %arg23, dims = [3] : (tensor<40xf32>) -> tensor<1x1x1x40xf32>
    %50 = stablehlo.broadcast_in_dim %49, dims = [0, 1, 2, 3] : (tensor<1x1x1x40xf32>) -> tensor<1x56x56x40xf32>
    %51 = stablehlo.add %48, %50 : tensor<1x56x56x40xf32>
    %52 = stablehlo.dot_general %51, %arg22, contracting_dims = [3] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x56x56x40xf32>, tensor<40x160xf32>) -> tensor<1x56x56x160xf32>
    %53 = stablehlo.broadcast_in_dim %arg21, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %54 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x56x56x160xf32>
    %55 = stablehlo.add %52, %54 : tensor<1x56x56x160xf32>
    %56 = stablehlo.multiply %55, %55 : tensor<1x56x56x160xf32>
    %57 = stablehlo.multiply %56, %55 : tensor<1x56x56x160xf32>
    %cst_9 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %58 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<1x56x56x160xf32>
    %59 = stablehlo.multiply %58, %57 : tensor<1x56x56x160xf32>
    %60 = stablehlo.add %55, %59 : tensor<1x56x56x160xf32>
    %cst_10 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %61 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<1x56x56x160xf32>
    %62 = stablehlo.multiply %61, %60 : tensor<1x56x56x160xf32>
    %63 = stablehlo.tanh %62 : tensor<1x56x56x160xf32>
    %cst_11 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %64 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<1x56x56x160xf32>
    %65 = stablehlo.add %64, %63 : tensor<1x56x56x160xf32>
    %cst_12 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %66 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<1x56x56x160xf32>
    %67 = stablehlo.multiply %66, %65 : tensor<1x56x56x160xf32>
    %68 = stablehlo.multiply %55, %67 : tensor<1x56x56x160xf32>
    %69 = stablehlo.dot_general %68, %arg20, contracting_dims = [3] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x56x56x160xf32>, tensor<160x40xf32>) -> tensor<1x56x56x40xf32>
    %70 = stablehlo.broadcast_in_dim %arg19, dims = [3] : (tensor<40xf32>) -> tensor<1x1x1x40xf32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [0, 1, 2, 3] : (tensor<1x1x1x40xf32>) -> tensor<1x56x56x40xf32>
    %72 = stablehlo.add %69, %71 : tensor<1x56x56x40xf32>
    %73 = stablehlo.broadcast_in_dim %arg25, dims = [3] : (tensor<40xf32>) -> tensor<1x1x1x40xf32>
    %74 = stablehlo.broadcast_in_dim %73, dims = [0, 1, 2, 3] : (tensor<1x1x1x40xf32>) -> tensor<1x56x56x40xf32>
    %75 = stablehlo.multiply %74, %72 : tensor<1x56x56x40xf32>
    %76 = stablehlo.add %25, %75 : tensor<1x56x56x40xf32>
    %77 = stablehlo.convolution(%76, %arg27) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[3, 3], [3, 3]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 40 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x56x56x40xf32>, tensor<7x7x1x40xf32>) -> tensor<1x56x56x40xf32>
    %78 = stablehlo.broadcast_in_dim %arg26, dims = [3] : (tensor<40xf32>) -> tensor<1x1x1x40xf32>
    %79 = stablehlo.broadcast_in_dim %78, dims = [0, 1, 2, 3] : (tensor<1x1x1x40xf32>) -> tensor<1x56x56x40xf32>
    %80 = stablehlo.add %77, %79 : tensor<1x56x56x40xf32>
    %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %81 = stablehlo.reduce(%80 init: %cst_13) applies stablehlo.add across dimensions = [3] : (tensor<1x56x56x40xf32>, tensor<f32>) -> tensor<1x56x56xf32>
    %82 = stablehlo.broadcast_in_dim %81, dims = [0, 1, 2] : (tensor<1x56x56xf32>) -> tensor<1x56x56x1xf32>
    %cst_14 = stablehlo.constant dense<4.000000e+01> : tensor<f32>
    %83 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<1x56x56x1xf32>
    %84 = stablehlo.divide %82, %83 : tensor<1x56x56x1xf32>
    %85 = stablehlo.broadcast_in_dim %84, dims = [0, 1, 2, 3] : (tensor<1x56x56x1xf32>) -> tensor<1x56x56x40xf32>
    %86 = stablehlo.subtract %80, %85 : tensor<1x56x56x40xf32>
    %87 = chlo.square %86 : tensor<1x56x56x40xf32> -> tensor<1x56x56x40xf32>
    %cst_15 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %88 = stablehlo.reduce(%87 init: %cst_15) applies stablehlo.add across dimensions = [3] : (tensor<1x56x56x40xf32>, tensor<f32>) -> tensor<1x56x56xf32>
    %89 = stablehlo.broadcast_in_dim %88, dims = [0, 1, 2] : (tensor<1x56x56xf32>) -> tensor<1x56x56x1xf32>
    %cst_16 = stablehlo.constant dense<4.000000e+01> : tensor<f32>
    %90 = stablehlo.broadcast_in_dim %cst_16, dims = [] : (tensor<f32>) -> tensor<1x56x56x1xf32>
    %91 = stablehlo.divide %89, %90 : tensor<1x56x56x1xf32>
    %cst_17 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %92 = stablehlo.broadcast_in_dim %cst_17, dims = [] : (tensor<f32>) -> tensor<1x56x56x1xf32>
    %93 = stablehlo.add %91, %92 : tensor<1x56x56x1xf32>
    %94 = stablehlo.rsqrt %93 : tensor<1x56x56x1xf32>
    %95 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 2, 3] : (tensor<1x56x56x1xf32>) -> tensor<1x56x56x40xf32>
    %96 = stablehlo.multiply %86, %95 : tensor<1x56x56x40xf32>
    %97 = stablehlo.broadcast_in_dim %arg33, dims = [3] : (tensor<40xf32>) -> tensor<1x1x1x40xf32>
    %98 = stablehlo.broadcast_in_dim %97, dims = [0, 1, 2, 3] : (tensor<1x1x1x40xf32>) -> tensor<1x56x56x40xf32>
    %99 = stablehlo.multiply %96, %98 : tensor<1x56x56x40xf32>
    %100 = stablehlo.broadcast_in_dim %arg32, dims = [3] : (tensor<40xf32>) -> tensor<1x1x1x40xf32>
    %101 = stablehlo.broadcast_in_dim %100, dims = [0, 1, 2, 3] : (tensor<1x1x1x40xf32>) -> tensor<1x56x56x40xf32>
    %102 = stablehlo.add %99, %101 : tensor<1x56x56x40xf32>
    %103 = stablehlo.dot_general %102, %arg31, contracting_dims = [3] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x56x56x40xf32>, tensor<40x160xf32>) -> tensor<1x56x56x160xf32>
    %104 = stablehlo.broadcast_in_dim %arg30, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %105 = stablehlo.broadcast_in_dim %104, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x56x56x160xf32>
    %106 = stablehlo.add %103, %105 : tensor<1x56x56x160xf32>
    %107 = stablehlo.multiply %106, %106 : tensor<1x56x56x160xf32>
    %108 = stablehlo.multiply %107, %106 : tensor<1x56x56x160xf32>
    %cst_18 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %109 = stablehlo.broadcast_in_dim %cst_18, dims = [] : (tensor<f32>) -> tensor<1x56x56x160xf32>
    %110 = stablehlo.multiply %109, %108 : tensor<1x56x56x160xf32>
    %111 = stablehlo.add %106, %110 : tensor<1x56x56x160xf32>
    %cst_19 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %112 = stablehlo.broadcast_in_dim %cst_19, dims = [] : (tensor<f32>) -> tensor<1x56x56x160xf32>
    %113 = stablehlo.multiply %112, %111 : tensor<1x56x56x160xf32>
    %114 = stablehlo.tanh %113 : tensor<1x56x56x160xf32>
    %cst_20 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %115 = stablehlo.broadcast_in_dim %cst_20, dims = [] : (tensor<f32>) -> tensor<1x56x56x160xf32>
    %116 = stablehlo.add %115, %114 : tensor<1x56x56x160xf32>
    %cst_21 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %117 = stablehlo.broadcast_in_dim %cst_21, dims = [] : (tensor<f32>) -> tensor<1x56x56x160xf32>
    %118 = stablehlo.multiply %117, %116 : tensor<1x56x56x160xf32>
    %119 = stablehlo.multiply %106, %118 : tensor<1x56x56x160xf32>
    %120 = stablehlo.dot_general %119, %arg29, contracting_dims = [3] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x56x56x160xf32>, tensor<160x40xf32>) -> tensor<1x56x56x40xf32>
    %121 = stablehlo.broadcast_in_dim %arg28, dims = [3] : (tensor<40xf32>) -> tensor<1x1x1x40xf32>
    %122 = stablehlo.broadcast_in_dim %121, dims = [0, 1, 2, 3] : (tensor<1x1x1x40xf32>) -> tensor<1x56x56x40xf32>
    %123 = stablehlo.add %120, %122 : tensor<1x56x56x40xf32>
    %124 = stablehlo.broadcast_in_dim %arg34, dims = [3] : (tensor<40xf32>) -> tensor<1x1x1x40xf32>
    %125 = stablehlo.broadcast_in_dim %124, dims = [0, 1, 2, 3] : (tensor<1x1x1x40xf32>) -> tensor<1x56x56x40xf32>
    %126 = stablehlo.multiply %125, %123 : tensor<1x56x56x40xf32>
    %127 = stablehlo.add %76, %126 : tensor<1x56x56x40xf32>
    %cst_22 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %128 = stablehlo.reduce(%127 init: %cst_22) applies stablehlo.add across dimensions = [3] : (tensor<1x56x56x40xf32>, tensor<f32>) -> tensor<1x56x56xf32>
    %129 = stablehlo.broadcast_in_dim %128, dims = [0, 1, 2] : (tensor<1x56x56xf32>) -> tensor<1x56x56x1xf32>
    %cst_23 = stablehlo.constant dense<4.000000e+01> : tensor<f32>
    %130 = stablehlo.broadcast_in_dim %cst_23, dims = [] : (tensor<f32>) -> tensor<1x56x56x1xf32>
    %131 = stablehlo.divide %129, %130 : tensor<1x56x56x1xf32>
    %132 = stablehlo.broadcast_in_dim %131, dims = [0, 1, 2, 3] : (tensor<1x56x56x1xf32>) -> tensor<1x56x56x40xf32>
    %133 = stablehlo.subtract %127, %132 : tensor<1x56x56x40xf32>
    %134 = chlo.square %133 : tensor<1x56x56x40xf32> -> tensor<1x56x56x40xf32>
    %cst_24 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %135 = stablehlo.reduce(%134 init: %cst_24) applies stablehlo.add across dimensions = [3] : (tensor<1x56x56x40xf32>, tensor<f32>) -> tensor<1x56x56xf32>
    %136 = stablehlo.broadcast_in_dim %135, dims = [0, 1, 2] : (tensor<1x56x56xf32>) -> tensor<1x56x56x1xf32>
    %cst_25 = stablehlo.constant dense<4.000000e+01> : tensor<f32>
    %137 = stablehlo.broadcast_in_dim %cst_25, dims = [] : (tensor<f32>) -> tensor<1x56x56x1xf32>
    %138 = stablehlo.divide %136, %137 : tensor<1x56x56x1xf32>
    %cst_26 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %139 = stablehlo.broadcast_in_dim %cst_26, dims = [] : (tensor<f32>) -> tensor<1x56x56x1xf32>
    %140 = stablehlo.add %138, %139 : tensor<1x56x56x1xf32>
    %141 = stablehlo.rsqrt %140 : tensor<1x56x56x1xf32>
    %142 = stablehlo.broadcast_in_dim %141, dims = [0, 1, 2, 3] : (tensor<1x56x56x1xf32>) -> tensor<1x56x56x40xf32>
    %143 = stablehlo.multiply %133, %142 : tensor<1x56x56x40xf32>
    %144 = stablehlo.broadcast_in_dim %arg4, dims = [3] : (tensor<40xf32>) -> tensor<1x1x1x40xf32>
    %145 = stablehlo.broadcast_in_dim %144, dims = [0, 1, 2, 3] : (tensor<1x1x1x40xf32>) -> tensor<1x56x56x40xf32>
    %146 = stablehlo.multiply %143, %145 : tensor<1x56x56x40xf32>
    %147 = stablehlo.broadcast_in_dim %arg3, dims = [3] : (tensor<40xf32>) -> tensor<1x1x1x40xf32>
    %148 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2, 3] : (tensor<1x1x1x40xf32>) -> tensor<1x56x56x40xf32>
    %149 = stablehlo.add %146, %148 : tensor<1x56x56x40xf32>
    %150 = stablehlo.convolution(%149, %arg2) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [2, 2], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x56x56x40xf32>, tensor<2x2x40x80xf32>) -> tensor<1x28x28x80xf32>
    %151 = stablehlo.broadcast_in_dim %arg1, dims = [3] : (tensor<80xf32>) -> tensor<1x1x1x80xf32>
    %152 = stablehlo.broadcast_in_dim %151, dims = [0, 1, 2, 3] : (tensor<1x1x1x80xf32>) -> tensor<1x28x28x80xf32>
    %153 = stablehlo.add %150, %152 : tensor<1x28x28x80xf32>
    %154 = stablehlo.convolution(%153, %arg36) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[3, 3], [3, 3]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 80 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x28x28x80xf32>, tensor<7x7x1x80xf32>) -> tensor<1x28x28x80xf32>
    %155 = stablehlo.broadcast_in_dim %arg35, dims = [3] : (tensor<80xf32>) -> tensor<1x1x1x80xf32>
    %156 = stablehlo.broadcast_in_dim %155, dims = [0, 1, 2, 3] : (tensor<1x1x1x80xf32>) -> tensor<1x28x28x80xf32>
    %157 = stablehlo.add %154, %156 : tensor<1x28x28x80xf32>
    %cst_27 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %158 = stablehlo.reduce(%157 init: %cst_27) applies stablehlo.add across dimensions = [3] : (tensor<1x28x28x80xf32>, tensor<f32>) -> tensor<1x28x28xf32>
    %159 = stablehlo.broadcast_in_dim %158, dims = [0, 1, 2] : (tensor<1x28x28xf32>) -> tensor<1x28x28x1xf32>
    %cst_28 = stablehlo.constant dense<8.000000e+01> : tensor<f32>
    %160 = stablehlo.broadcast_in_dim %cst_28, dims = [] : (tensor<f32>) -> tensor<1x28x28x1xf32>
    %161 = stablehlo.divide %159, %160 : tensor<1x28x28x1xf32>
    %162 = stablehlo.broadcast_in_dim %161, dims = [0, 1, 2, 3] : (tensor<1x28x28x1xf32>) -> tensor<1x28x28x80xf32>
    %163 = stablehlo.subtract %157, %162 : tensor<1x28x28x80xf32>
    %164 = chlo.square %163 : tensor<1x28x28x80xf32> -> tensor<1x28x28x80xf32>
    %cst_29 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %165 = stablehlo.reduce(%164 init: %cst_29) applies stablehlo.add across dimensions = [3] : (tensor<1x28x28x80xf32>, tensor<f32>) -> tensor<1x28x28xf32>
    %166 = stablehlo.broadcast_in_dim %165, dims = [0, 1, 2] : (tensor<1x28x28xf32>) -> tensor<1x28x28x1xf32>
    %cst_30 = stablehlo.constant dense<8.000000e+01> : tensor<f32>
    %167 = stablehlo.broadcast_in_dim %cst_30, dims = [] : (tensor<f32>) -> tensor<1x28x28x1xf32>
    %168 = stablehlo.divide %166, %167 : tensor<1x28x28x1xf32>
    %cst_31 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %169 = stablehlo.broadcast_in_dim %cst_31, dims = [] : (tensor<f32>) -> tensor<1x28x28x1xf32>
    %170 = stablehlo.add %168, %169 : tensor<1x28x28x1xf32>
    %171 = stablehlo.rsqrt %170 : tensor<1x28x28x1xf32>
    %172 = stablehlo.broadcast_in_dim %171, dims = [0, 1, 2, 3] : (tensor<1x28x28x1xf32>) -> tensor<1x28x28x80xf32>
    %173 = stablehlo.multiply %163, %172 : tensor<1x28x28x80xf32>
    %174 = stablehlo.broadcast_in_dim %arg42, dims = [3] : (tensor<80xf32>) -> tensor<1x1x1x80xf32>
    %175 = stablehlo.broadcast_in_dim %174, dims = [0, 1, 2, 3] : (tensor<1x1x1x80xf32>) -> tensor<1x28x28x80xf32>
    %176 = stablehlo.multiply %173, %175 : tensor<1x28x28x80xf32>
    %177 = stablehlo.broadcast_in_dim %arg41, dims = [3] : (tensor<80xf32>) -> tensor<1x1x1x80xf32>
    %178 = stablehlo.broadcast_in_dim %177, dims = [0, 1, 2, 3] : (tensor<1x1x1x80xf32>) -> tensor<1x28x28x80xf32>
    %179 = stablehlo.add %176, %178 : tensor<1x28x28x80xf32>
    %180 = stablehlo.dot_general %179, %arg40, contracting_dims = [3] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x28x28x80xf32>, tensor<80x320xf32>) -> tensor<1x28x28x320xf32>
    %181 = stablehlo.broadcast_in_dim %arg39, dims = [3] : (tensor<320xf32>) -> tensor<1x1x1x320xf32>
    %182 = stablehlo.broadcast_in_dim %181, dims = [0, 1, 2, 3] : (tensor<1x1x1x320xf32>) -> tensor<1x28x28x320xf32>
    %183 = stablehlo.add %180, %182 : tensor<1x28x28x320xf32>
    %184 = stablehlo.multiply %183, %183 : tensor<1x28x28x320xf32>
    %185 = stablehlo.multiply %184, %183 : tensor<1x28x28x320xf32>
    %cst_32 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %186 = stablehlo.broadcast_in_dim %cst_32, dims = [] : (tensor<f32>) -> tensor<1x28x28x320xf32>
    %187 = stablehlo.multiply %186, %185 : tensor<1x28x28x320xf32>
    %188 = stablehlo.add %183, %187 : tensor<1x28x28x320xf32>
    %cst_33 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %189 = stablehlo.broadcast_in_dim %cst_33, dims = [] : (tensor<f32>) -> tensor<1x28x28x320xf32>
    %190 = stablehlo.multiply %189, %188 : tensor<1x28x28x320xf32>
    %191 = stablehlo.tanh %190 : tensor<1x28x28x320xf32>
    %cst_34 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %192 = stablehlo.broadcast_in_dim %cst_34, dims = [] : (tensor<f32>) -> tensor<1x28x28x320xf32>
    %193 = stablehlo.add %192, %191 : tensor<1x28x28x320xf32>
    %cst_35 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %194 = stablehlo.broadcast_in_dim %cst_35, dims = [] : (tensor<f32>) -> tensor<1x28x28x320xf32>
    %195 = stablehlo.multiply %194, %193 : tensor<1x28x28x320xf32>
    %196 = stablehlo.multiply %183, %195 : tensor<1x28x28x320xf32>
    %197 = stablehlo.dot_general %196, %arg38, contracting_dims = [3] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x28x28x320xf32>, tensor<320x80xf32>) -> tensor<1x28x28x80xf32>
    %198 = stablehlo.broadcast_in_dim %arg37, dims = [3] : (tensor<80xf32>) -> tensor<1x1x1x80xf32>
    %199 = stablehlo.broadcast_in_dim %198, dims = [0, 1, 2, 3] : (tensor<1x1x1x80xf32>) -> tensor<1x28x28x80xf32>
    %200 = stablehlo.add %197, %199 : tensor<1x28x28x80xf32>
    %201 = stablehlo.broadcast_in_dim %arg43, dims = [3] : (tensor<80xf32>) -> tensor<1x1x1x80xf32>
    %202 = stablehlo.broadcast_in_dim %201, dims = [0, 1, 2, 3] : (tensor<1x1x1x80xf32>) -> tensor<1x28x28x80xf32>
    %203 = stablehlo.multiply %202, %200 : tensor<1x28x28x80xf32>
    %204 = stablehlo.add %153, %203 : tensor<1x28x28x80xf32>
    %205 = stablehlo.convolution(%204, %arg45) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[3, 3], [3, 3]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 80 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x28x28x80xf32>, tensor<7x7x1x80xf32>) -> tensor<1x28x28x80xf32>
    %206 = stablehlo.broadcast_in_dim %arg44, dims = [3] : (tensor<80xf32>) -> tensor<1x1x1x80xf32>
    %207 = stablehlo.broadcast_in_dim %206, dims = [0, 1, 2, 3] : (tensor<1x1x1x80xf32>) -> tensor<1x28x28x80xf32>
    %208 = stablehlo.add %205, %207 : tensor<1x28x28x80xf32>
    %cst_36 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %209 = stablehlo.reduce(%208 init: %cst_36) applies stablehlo.add across dimensions = [3] : (tensor<1x28x28x80xf32>, tensor<f32>) -> tensor<1x28x28xf32>
    %210 = stablehlo.broadcast_in_dim %209, dims = [0, 1, 2] : (tensor<1x28x28xf32>) -> tensor<1x28x28x1xf32>
    %cst_37 = stablehlo.constant dense<8.000000e+01> : tensor<f32>
    %211 = stablehlo.broadcast_in_dim %cst_37, dims = [] : (tensor<f32>) -> tensor<1x28x28x1xf32>
    %212 = stablehlo.divide %210, %211 : tensor<1x28x28x1xf32>
    %213 = stablehlo.broadcast_in_dim %212, dims = [0, 1, 2, 3] : (tensor<1x28x28x1xf32>) -> tensor<1x28x28x80xf32>
    %214 = stablehlo.subtract %208, %213 : tensor<1x28x28x80xf32>
    %215 = chlo.square %214 : tensor<1x28x28x80xf32> -> tensor<1x28x28x80xf32>
    %cst_38 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %216 = stablehlo.reduce(%215 init: %cst_38) applies stablehlo.add across dimensions = [3] : (tensor<1x28x28x80xf32>, tensor<f32>) -> tensor<1x28x28xf32>
    %217 = stablehlo.broadcast_in_dim %216, dims = [0, 1, 2] : (tensor<1x28x28xf32>) -> tensor<1x28x28x1xf32>
    %cst_39 = stablehlo.constant dense<8.000000e+01> : tensor<f32>
    %218 = stablehlo.broadcast_in_dim %cst_39, dims = [] : (tensor<f32>) -> tensor<1x28x28x1xf32>
    %219 = stablehlo.divide %217, %218 : tensor<1x28x28x1xf32>
    %cst_40 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %220 = stablehlo.broadcast_in_dim %cst_40, dims = [] : (tensor<f32>) -> tensor<1x28x28x1xf32>
    %221 = stablehlo.add %219, %220 : tensor<1x28x28x1xf32>
    %222 = stablehlo.rsqrt %221 : tensor<1x28x28x1xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2, 3] : (tensor<1x28x28x1xf32>) -> tensor<1x28x28x80xf32>
    %224 = stablehlo.multiply %214, %223 : tensor<1x28x28x80xf32>
    %225 = stablehlo.broadcast_in_dim %arg51, dims = [3] : (tensor<80xf32>) -> tensor<1x1x1x80xf32>
    %226 = stablehlo.broadcast_in_dim %225, dims = [0, 1, 2, 3] : (tensor<1x1x1x80xf32>) -> tensor<1x28x28x80xf32>
    %227 = stablehlo.multiply %224, %226 : tensor<1x28x28x80xf32>
    %228 = stablehlo.broadcast_in_dim %arg50, dims = [3] : (tensor<80xf32>) -> tensor<1x1x1x80xf32>
    %229 = stablehlo.broadcast_in_dim %228, dims = [0, 1, 2, 3] : (tensor<1x1x1x80xf32>) -> tensor<1x28x28x80xf32>
    %230 = stablehlo.add %227, %229 : tensor<1x28x28x80xf32>
    %231 = stablehlo.dot_general %230, %arg49, contracting_dims = [3] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x28x28x80xf32>, tensor<80x320xf32>) -> tensor<1x28x28x320xf32>
    %232 = stablehlo.broadcast_in_dim %arg48, dims = [3] : (tensor<320xf32>) -> tensor<1x1x1x320xf32>
    %233 = stablehlo.broadcast_in_dim %232, dims = [0, 1, 2, 3] : (tensor<1x1x1x320xf32>) -> tensor<1x28x28x320xf32>
    %234 = stablehlo.add %231, %233 : tensor<1x28x28x320xf32>
    %235 = stablehlo.multiply %234, %234 : tensor<1x28x28x320xf32>
    %236 = stablehlo.multiply %235, %234 : tensor<1x28x28x320xf32>
    %cst_41 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %237 = stablehlo.broadcast_in_dim %cst_41, dims = [] : (tensor<f32>) -> tensor<1x28x28x320xf32>
    %238 = stablehlo.multiply %237, %236 : tensor<1x28x28x320xf32>
    %239 = stablehlo.add %234, %238 : tensor<1x28x28x320xf32>
    %cst_42 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %240 = stablehlo.broadcast_in_dim %cst_42, dims = [] : (tensor<f32>) -> tensor<1x28x28x320xf32>
    %241 = stablehlo.multiply %240, %239 : tensor<1x28x28x320xf32>
    %242 = stablehlo.tanh %241 : tensor<1x28x28x320xf32>
    %cst_43 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %243 = stablehlo.broadcast_in_dim %cst_43, dims = [] : (tensor<f32>) -> tensor<1x28x28x320xf32>
    %244 = stablehlo.add %243, %242 : tensor<1x28x28x320xf32>
    %cst_44 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %245 = stablehlo.broadcast_in_dim %cst_44, dims = [] : (tensor<f32>) -> tensor<1x28x28x320xf32>
    %246 = stablehlo.multiply %245, %244 : tensor<1x28x28x320xf32>
    %247 = stablehlo.multiply %234, %246 : tensor<1x28x28x320xf32>
    %248 = stablehlo.dot_general %247, %arg47, contracting_dims = [3] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x28x28x320xf32>, tensor<320x80xf32>) -> tensor<1x28x28x80xf32>
    %249 = stablehlo.broadcast_in_dim %arg46, dims = [3] : (tensor<80xf32>) -> tensor<1x1x1x80xf32>
    %250 = stablehlo.broadcast_in_dim %249, dims = [0, 1, 2, 3] : (tensor<1x1x1x80xf32>) -> tensor<1x28x28x80xf32>
    %251 = stablehlo.add %248, %250 : tensor<1x28x28x80xf32>
    %252 = stablehlo.broadcast_in_dim %arg52, dims = [3] : (tensor<80xf32>) -> tensor<1x1x1x80xf32>
    %253 = stablehlo.broadcast_in_dim %252, dims = [0, 1, 2, 3] : (tensor<1x1x1x80xf32>) -> tensor<1x28x28x80xf32>
    %254 = stablehlo.multiply %253, %251 : tensor<1x28x28x80xf32>
    %255 = stablehlo.add %204, %254 : tensor<1x28x28x80xf32>
    %cst_45 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %256 = stablehlo.reduce(%255 init: %cst_45) applies stablehlo.add across dimensions = [3] : (tensor<1x28x28x80xf32>, tensor<f32>) -> tensor<1x28x28xf32>
    %257 = stablehlo.broadcast_in_dim %256, dims = [0, 1, 2] : (tensor<1x28x28xf32>) -> tensor<1x28x28x1xf32>
    %cst_46 = stablehlo.constant dense<8.000000e+01> : tensor<f32>
    %258 = stablehlo.broadcast_in_dim %cst_46, dims = [] : (tensor<f32>) -> tensor<1x28x28x1xf32>
    %259 = stablehlo.divide %257, %258 : tensor<1x28x28x1xf32>
    %260 = stablehlo.broadcast_in_dim %259, dims = [0, 1, 2, 3] : (tensor<1x28x28x1xf32>) -> tensor<1x28x28x80xf32>
    %261 = stablehlo.subtract %255, %260 : tensor<1x28x28x80xf32>
    %262 = chlo.square %261 : tensor<1x28x28x80xf32> -> tensor<1x28x28x80xf32>
    %cst_47 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %263 = stablehlo.reduce(%262 init: %cst_47) applies stablehlo.add across dimensions = [3] : (tensor<1x28x28x80xf32>, tensor<f32>) -> tensor<1x28x28xf32>
    %264 = stablehlo.broadcast_in_dim %263, dims = [0, 1, 2] : (tensor<1x28x28xf32>) -> tensor<1x28x28x1xf32>
    %cst_48 = stablehlo.constant dense<8.000000e+01> : tensor<f32>
    %265 = stablehlo.broadcast_in_dim %cst_48, dims = [] : (tensor<f32>) -> tensor<1x28x28x1xf32>
    %266 = stablehlo.divide %264, %265 : tensor<1x28x28x1xf32>
    %cst_49 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %267 = stablehlo.broadcast_in_dim %cst_49, dims = [] : (tensor<f32>) -> tensor<1x28x28x1xf32>
    %268 = stablehlo.add %266, %267 : tensor<1x28x28x1xf32>
    %269 = stablehlo.rsqrt %268 : tensor<1x28x28x1xf32>
    %270 = stablehlo.broadcast_in_dim %269, dims = [0, 1, 2, 3] : (tensor<1x28x28x1xf32>) -> tensor<1x28x28x80xf32>
    %271 = stablehlo.multiply %261, %270 : tensor<1x28x28x80xf32>
    %272 = stablehlo.broadcast_in_dim %arg8, dims = [3] : (tensor<80xf32>) -> tensor<1x1x1x80xf32>
    %273 = stablehlo.broadcast_in_dim %272, dims = [0, 1, 2, 3] : (tensor<1x1x1x80xf32>) -> tensor<1x28x28x80xf32>
    %274 = stablehlo.multiply %271, %273 : tensor<1x28x28x80xf32>
    %275 = stablehlo.broadcast_in_dim %arg7, dims = [3] : (tensor<80xf32>) -> tensor<1x1x1x80xf32>
    %276 = stablehlo.broadcast_in_dim %275, dims = [0, 1, 2, 3] : (tensor<1x1x1x80xf32>) -> tensor<1x28x28x80xf32>
    %277 = stablehlo.add %274, %276 : tensor<1x28x28x80xf32>
    %278 = stablehlo.convolution(%277, %arg6) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [2, 2], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x28x28x80xf32>, tensor<2x2x80x160xf32>) -> tensor<1x14x14x160xf32>
    %279 = stablehlo.broadcast_in_dim %arg5, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %280 = stablehlo.broadcast_in_dim %279, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %281 = stablehlo.add %278, %280 : tensor<1x14x14x160xf32>
    %282 = stablehlo.convolution(%281, %arg54) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[3, 3], [3, 3]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 160 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x160xf32>, tensor<7x7x1x160xf32>) -> tensor<1x14x14x160xf32>
    %283 = stablehlo.broadcast_in_dim %arg53, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %284 = stablehlo.broadcast_in_dim %283, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %285 = stablehlo.add %282, %284 : tensor<1x14x14x160xf32>
    %cst_50 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %286 = stablehlo.reduce(%285 init: %cst_50) applies stablehlo.add across dimensions = [3] : (tensor<1x14x14x160xf32>, tensor<f32>) -> tensor<1x14x14xf32>
    %287 = stablehlo.broadcast_in_dim %286, dims = [0, 1, 2] : (tensor<1x14x14xf32>) -> tensor<1x14x14x1xf32>
    %cst_51 = stablehlo.constant dense<1.600000e+02> : tensor<f32>
    %288 = stablehlo.broadcast_in_dim %cst_51, dims = [] : (tensor<f32>) -> tensor<1x14x14x1xf32>
    %289 = stablehlo.divide %287, %288 : tensor<1x14x14x1xf32>
    %290 = stablehlo.broadcast_in_dim %289, dims = [0, 1, 2, 3] : (tensor<1x14x14x1xf32>) -> tensor<1x14x14x160xf32>
    %291 = stablehlo.subtract %285, %290 : tensor<1x14x14x160xf32>
    %292 = chlo.square %291 : tensor<1x14x14x160xf32> -> tensor<1x14x14x160xf32>
    %cst_52 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %293 = stablehlo.reduce(%292 init: %cst_52) applies stablehlo.add across dimensions = [3] : (tensor<1x14x14x160xf32>, tensor<f32>) -> tensor<1x14x14xf32>
    %294 = stablehlo.broadcast_in_dim %293, dims = [0, 1, 2] : (tensor<1x14x14xf32>) -> tensor<1x14x14x1xf32>
    %cst_53 = stablehlo.constant dense<1.600000e+02> : tensor<f32>
    %295 = stablehlo.broadcast_in_dim %cst_53, dims = [] : (tensor<f32>) -> tensor<1x14x14x1xf32>
    %296 = stablehlo.divide %294, %295 : tensor<1x14x14x1xf32>
    %cst_54 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %297 = stablehlo.broadcast_in_dim %cst_54, dims = [] : (tensor<f32>) -> tensor<1x14x14x1xf32>
    %298 = stablehlo.add %296, %297 : tensor<1x14x14x1xf32>
    %299 = stablehlo.rsqrt %298 : tensor<1x14x14x1xf32>
    %300 = stablehlo.broadcast_in_dim %299, dims = [0, 1, 2, 3] : (tensor<1x14x14x1xf32>) -> tensor<1x14x14x160xf32>
    %301 = stablehlo.multiply %291, %300 : tensor<1x14x14x160xf32>
    %302 = stablehlo.broadcast_in_dim %arg60, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %303 = stablehlo.broadcast_in_dim %302, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %304 = stablehlo.multiply %301, %303 : tensor<1x14x14x160xf32>
    %305 = stablehlo.broadcast_in_dim %arg59, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %306 = stablehlo.broadcast_in_dim %305, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %307 = stablehlo.add %304, %306 : tensor<1x14x14x160xf32>
    %308 = stablehlo.dot_general %307, %arg58, contracting_dims = [3] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x14x14x160xf32>, tensor<160x640xf32>) -> tensor<1x14x14x640xf32>
    %309 = stablehlo.broadcast_in_dim %arg57, dims = [3] : (tensor<640xf32>) -> tensor<1x1x1x640xf32>
    %310 = stablehlo.broadcast_in_dim %309, dims = [0, 1, 2, 3] : (tensor<1x1x1x640xf32>) -> tensor<1x14x14x640xf32>
    %311 = stablehlo.add %308, %310 : tensor<1x14x14x640xf32>
    %312 = stablehlo.multiply %311, %311 : tensor<1x14x14x640xf32>
    %313 = stablehlo.multiply %312, %311 : tensor<1x14x14x640xf32>
    %cst_55 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %314 = stablehlo.broadcast_in_dim %cst_55, dims = [] : (tensor<f32>) -> tensor<1x14x14x640xf32>
    %315 = stablehlo.multiply %314, %313 : tensor<1x14x14x640xf32>
    %316 = stablehlo.add %311, %315 : tensor<1x14x14x640xf32>
    %cst_56 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %317 = stablehlo.broadcast_in_dim %cst_56, dims = [] : (tensor<f32>) -> tensor<1x14x14x640xf32>
    %318 = stablehlo.multiply %317, %316 : tensor<1x14x14x640xf32>
    %319 = stablehlo.tanh %318 : tensor<1x14x14x640xf32>
    %cst_57 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %320 = stablehlo.broadcast_in_dim %cst_57, dims = [] : (tensor<f32>) -> tensor<1x14x14x640xf32>
    %321 = stablehlo.add %320, %319 : tensor<1x14x14x640xf32>
    %cst_58 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %322 = stablehlo.broadcast_in_dim %cst_58, dims = [] : (tensor<f32>) -> tensor<1x14x14x640xf32>
    %323 = stablehlo.multiply %322, %321 : tensor<1x14x14x640xf32>
    %324 = stablehlo.multiply %311, %323 : tensor<1x14x14x640xf32>
    %325 = stablehlo.dot_general %324, %arg56, contracting_dims = [3] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x14x14x640xf32>, tensor<640x160xf32>) -> tensor<1x14x14x160xf32>
    %326 = stablehlo.broadcast_in_dim %arg55, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %327 = stablehlo.broadcast_in_dim %326, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %328 = stablehlo.add %325, %327 : tensor<1x14x14x160xf32>
    %329 = stablehlo.broadcast_in_dim %arg61, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %330 = stablehlo.broadcast_in_dim %329, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %331 = stablehlo.multiply %330, %328 : tensor<1x14x14x160xf32>
    %332 = stablehlo.add %281, %331 : tensor<1x14x14x160xf32>
    %333 = stablehlo.convolution(%332, %arg63) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[3, 3], [3, 3]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 160 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x160xf32>, tensor<7x7x1x160xf32>) -> tensor<1x14x14x160xf32>
    %334 = stablehlo.broadcast_in_dim %arg62, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %335 = stablehlo.broadcast_in_dim %334, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %336 = stablehlo.add %333, %335 : tensor<1x14x14x160xf32>
    %cst_59 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %337 = stablehlo.reduce(%336 init: %cst_59) applies stablehlo.add across dimensions = [3] : (tensor<1x14x14x160xf32>, tensor<f32>) -> tensor<1x14x14xf32>
    %338 = stablehlo.broadcast_in_dim %337, dims = [0, 1, 2] : (tensor<1x14x14xf32>) -> tensor<1x14x14x1xf32>
    %cst_60 = stablehlo.constant dense<1.600000e+02> : tensor<f32>
    %339 = stablehlo.broadcast_in_dim %cst_60, dims = [] : (tensor<f32>) -> tensor<1x14x14x1xf32>
    %340 = stablehlo.divide %338, %339 : tensor<1x14x14x1xf32>
    %341 = stablehlo.broadcast_in_dim %340, dims = [0, 1, 2, 3] : (tensor<1x14x14x1xf32>) -> tensor<1x14x14x160xf32>
    %342 = stablehlo.subtract %336, %341 : tensor<1x14x14x160xf32>
    %343 = chlo.square %342 : tensor<1x14x14x160xf32> -> tensor<1x14x14x160xf32>
    %cst_61 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %344 = stablehlo.reduce(%343 init: %cst_61) applies stablehlo.add across dimensions = [3] : (tensor<1x14x14x160xf32>, tensor<f32>) -> tensor<1x14x14xf32>
    %345 = stablehlo.broadcast_in_dim %344, dims = [0, 1, 2] : (tensor<1x14x14xf32>) -> tensor<1x14x14x1xf32>
    %cst_62 = stablehlo.constant dense<1.600000e+02> : tensor<f32>
    %346 = stablehlo.broadcast_in_dim %cst_62, dims = [] : (tensor<f32>) -> tensor<1x14x14x1xf32>
    %347 = stablehlo.divide %345, %346 : tensor<1x14x14x1xf32>
    %cst_63 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %348 = stablehlo.broadcast_in_dim %cst_63, dims = [] : (tensor<f32>) -> tensor<1x14x14x1xf32>
    %349 = stablehlo.add %347, %348 : tensor<1x14x14x1xf32>
    %350 = stablehlo.rsqrt %349 : tensor<1x14x14x1xf32>
    %351 = stablehlo.broadcast_in_dim %350, dims = [0, 1, 2, 3] : (tensor<1x14x14x1xf32>) -> tensor<1x14x14x160xf32>
    %352 = stablehlo.multiply %342, %351 : tensor<1x14x14x160xf32>
    %353 = stablehlo.broadcast_in_dim %arg69, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %354 = stablehlo.broadcast_in_dim %353, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %355 = stablehlo.multiply %352, %354 : tensor<1x14x14x160xf32>
    %356 = stablehlo.broadcast_in_dim %arg68, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %357 = stablehlo.broadcast_in_dim %356, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %358 = stablehlo.add %355, %357 : tensor<1x14x14x160xf32>
    %359 = stablehlo.dot_general %358, %arg67, contracting_dims = [3] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x14x14x160xf32>, tensor<160x640xf32>) -> tensor<1x14x14x640xf32>
    %360 = stablehlo.broadcast_in_dim %arg66, dims = [3] : (tensor<640xf32>) -> tensor<1x1x1x640xf32>
    %361 = stablehlo.broadcast_in_dim %360, dims = [0, 1, 2, 3] : (tensor<1x1x1x640xf32>) -> tensor<1x14x14x640xf32>
    %362 = stablehlo.add %359, %361 : tensor<1x14x14x640xf32>
    %363 = stablehlo.multiply %362, %362 : tensor<1x14x14x640xf32>
    %364 = stablehlo.multiply %363, %362 : tensor<1x14x14x640xf32>
    %cst_64 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %365 = stablehlo.broadcast_in_dim %cst_64, dims = [] : (tensor<f32>) -> tensor<1x14x14x640xf32>
    %366 = stablehlo.multiply %365, %364 : tensor<1x14x14x640xf32>
    %367 = stablehlo.add %362, %366 : tensor<1x14x14x640xf32>
    %cst_65 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %368 = stablehlo.broadcast_in_dim %cst_65, dims = [] : (tensor<f32>) -> tensor<1x14x14x640xf32>
    %369 = stablehlo.multiply %368, %367 : tensor<1x14x14x640xf32>
    %370 = stablehlo.tanh %369 : tensor<1x14x14x640xf32>
    %cst_66 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %371 = stablehlo.broadcast_in_dim %cst_66, dims = [] : (tensor<f32>) -> tensor<1x14x14x640xf32>
    %372 = stablehlo.add %371, %370 : tensor<1x14x14x640xf32>
    %cst_67 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %373 = stablehlo.broadcast_in_dim %cst_67, dims = [] : (tensor<f32>) -> tensor<1x14x14x640xf32>
    %374 = stablehlo.multiply %373, %372 : tensor<1x14x14x640xf32>
    %375 = stablehlo.multiply %362, %374 : tensor<1x14x14x640xf32>
    %376 = stablehlo.dot_general %375, %arg65, contracting_dims = [3] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x14x14x640xf32>, tensor<640x160xf32>) -> tensor<1x14x14x160xf32>
    %377 = stablehlo.broadcast_in_dim %arg64, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %378 = stablehlo.broadcast_in_dim %377, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %379 = stablehlo.add %376, %378 : tensor<1x14x14x160xf32>
    %380 = stablehlo.broadcast_in_dim %arg70, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %381 = stablehlo.broadcast_in_dim %380, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %382 = stablehlo.multiply %381, %379 : tensor<1x14x14x160xf32>
    %383 = stablehlo.add %332, %382 : tensor<1x14x14x160xf32>
    %384 = stablehlo.convolution(%383, %arg72) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[3, 3], [3, 3]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 160 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x160xf32>, tensor<7x7x1x160xf32>) -> tensor<1x14x14x160xf32>
    %385 = stablehlo.broadcast_in_dim %arg71, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %386 = stablehlo.broadcast_in_dim %385, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %387 = stablehlo.add %384, %386 : tensor<1x14x14x160xf32>
    %cst_68 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %388 = stablehlo.reduce(%387 init: %cst_68) applies stablehlo.add across dimensions = [3] : (tensor<1x14x14x160xf32>, tensor<f32>) -> tensor<1x14x14xf32>
    %389 = stablehlo.broadcast_in_dim %388, dims = [0, 1, 2] : (tensor<1x14x14xf32>) -> tensor<1x14x14x1xf32>
    %cst_69 = stablehlo.constant dense<1.600000e+02> : tensor<f32>
    %390 = stablehlo.broadcast_in_dim %cst_69, dims = [] : (tensor<f32>) -> tensor<1x14x14x1xf32>
    %391 = stablehlo.divide %389, %390 : tensor<1x14x14x1xf32>
    %392 = stablehlo.broadcast_in_dim %391, dims = [0, 1, 2, 3] : (tensor<1x14x14x1xf32>) -> tensor<1x14x14x160xf32>
    %393 = stablehlo.subtract %387, %392 : tensor<1x14x14x160xf32>
    %394 = chlo.square %393 : tensor<1x14x14x160xf32> -> tensor<1x14x14x160xf32>
    %cst_70 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %395 = stablehlo.reduce(%394 init: %cst_70) applies stablehlo.add across dimensions = [3] : (tensor<1x14x14x160xf32>, tensor<f32>) -> tensor<1x14x14xf32>
    %396 = stablehlo.broadcast_in_dim %395, dims = [0, 1, 2] : (tensor<1x14x14xf32>) -> tensor<1x14x14x1xf32>
    %cst_71 = stablehlo.constant dense<1.600000e+02> : tensor<f32>
    %397 = stablehlo.broadcast_in_dim %cst_71, dims = [] : (tensor<f32>) -> tensor<1x14x14x1xf32>
    %398 = stablehlo.divide %396, %397 : tensor<1x14x14x1xf32>
    %cst_72 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %399 = stablehlo.broadcast_in_dim %cst_72, dims = [] : (tensor<f32>) -> tensor<1x14x14x1xf32>
    %400 = stablehlo.add %398, %399 : tensor<1x14x14x1xf32>
    %401 = stablehlo.rsqrt %400 : tensor<1x14x14x1xf32>
    %402 = stablehlo.broadcast_in_dim %401, dims = [0, 1, 2, 3] : (tensor<1x14x14x1xf32>) -> tensor<1x14x14x160xf32>
    %403 = stablehlo.multiply %393, %402 : tensor<1x14x14x160xf32>
    %404 = stablehlo.broadcast_in_dim %arg78, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %405 = stablehlo.broadcast_in_dim %404, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %406 = stablehlo.multiply %403, %405 : tensor<1x14x14x160xf32>
    %407 = stablehlo.broadcast_in_dim %arg77, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %408 = stablehlo.broadcast_in_dim %407, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %409 = stablehlo.add %406, %408 : tensor<1x14x14x160xf32>
    %410 = stablehlo.dot_general %409, %arg76, contracting_dims = [3] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x14x14x160xf32>, tensor<160x640xf32>) -> tensor<1x14x14x640xf32>
    %411 = stablehlo.broadcast_in_dim %arg75, dims = [3] : (tensor<640xf32>) -> tensor<1x1x1x640xf32>
    %412 = stablehlo.broadcast_in_dim %411, dims = [0, 1, 2, 3] : (tensor<1x1x1x640xf32>) -> tensor<1x14x14x640xf32>
    %413 = stablehlo.add %410, %412 : tensor<1x14x14x640xf32>
    %414 = stablehlo.multiply %413, %413 : tensor<1x14x14x640xf32>
    %415 = stablehlo.multiply %414, %413 : tensor<1x14x14x640xf32>
    %cst_73 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %416 = stablehlo.broadcast_in_dim %cst_73, dims = [] : (tensor<f32>) -> tensor<1x14x14x640xf32>
    %417 = stablehlo.multiply %416, %415 : tensor<1x14x14x640xf32>
    %418 = stablehlo.add %413, %417 : tensor<1x14x14x640xf32>
    %cst_74 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %419 = stablehlo.broadcast_in_dim %cst_74, dims = [] : (tensor<f32>) -> tensor<1x14x14x640xf32>
    %420 = stablehlo.multiply %419, %418 : tensor<1x14x14x640xf32>
    %421 = stablehlo.tanh %420 : tensor<1x14x14x640xf32>
    %cst_75 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %422 = stablehlo.broadcast_in_dim %cst_75, dims = [] : (tensor<f32>) -> tensor<1x14x14x640xf32>
    %423 = stablehlo.add %422, %421 : tensor<1x14x14x640xf32>
    %cst_76 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %424 = stablehlo.broadcast_in_dim %cst_76, dims = [] : (tensor<f32>) -> tensor<1x14x14x640xf32>
    %425 = stablehlo.multiply %424, %423 : tensor<1x14x14x640xf32>
    %426 = stablehlo.multiply %413, %425 : tensor<1x14x14x640xf32>
    %427 = stablehlo.dot_general %426, %arg74, contracting_dims = [3] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x14x14x640xf32>, tensor<640x160xf32>) -> tensor<1x14x14x160xf32>
    %428 = stablehlo.broadcast_in_dim %arg73, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %429 = stablehlo.broadcast_in_dim %428, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %430 = stablehlo.add %427, %429 : tensor<1x14x14x160xf32>
    %431 = stablehlo.broadcast_in_dim %arg79, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %432 = stablehlo.broadcast_in_dim %431, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %433 = stablehlo.multiply %432, %430 : tensor<1x14x14x160xf32>
    %434 = stablehlo.add %383, %433 : tensor<1x14x14x160xf32>
    %435 = stablehlo.convolution(%434, %arg81) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[3, 3], [3, 3]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 160 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x160xf32>, tensor<7x7x1x160xf32>) -> tensor<1x14x14x160xf32>
    %436 = stablehlo.broadcast_in_dim %arg80, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %437 = stablehlo.broadcast_in_dim %436, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %438 = stablehlo.add %435, %437 : tensor<1x14x14x160xf32>
    %cst_77 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %439 = stablehlo.reduce(%438 init: %cst_77) applies stablehlo.add across dimensions = [3] : (tensor<1x14x14x160xf32>, tensor<f32>) -> tensor<1x14x14xf32>
    %440 = stablehlo.broadcast_in_dim %439, dims = [0, 1, 2] : (tensor<1x14x14xf32>) -> tensor<1x14x14x1xf32>
    %cst_78 = stablehlo.constant dense<1.600000e+02> : tensor<f32>
    %441 = stablehlo.broadcast_in_dim %cst_78, dims = [] : (tensor<f32>) -> tensor<1x14x14x1xf32>
    %442 = stablehlo.divide %440, %441 : tensor<1x14x14x1xf32>
    %443 = stablehlo.broadcast_in_dim %442, dims = [0, 1, 2, 3] : (tensor<1x14x14x1xf32>) -> tensor<1x14x14x160xf32>
    %444 = stablehlo.subtract %438, %443 : tensor<1x14x14x160xf32>
    %445 = chlo.square %444 : tensor<1x14x14x160xf32> -> tensor<1x14x14x160xf32>
    %cst_79 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %446 = stablehlo.reduce(%445 init: %cst_79) applies stablehlo.add across dimensions = [3] : (tensor<1x14x14x160xf32>, tensor<f32>) -> tensor<1x14x14xf32>
    %447 = stablehlo.broadcast_in_dim %446, dims = [0, 1, 2] : (tensor<1x14x14xf32>) -> tensor<1x14x14x1xf32>
    %cst_80 = stablehlo.constant dense<1.600000e+02> : tensor<f32>
    %448 = stablehlo.broadcast_in_dim %cst_80, dims = [] : (tensor<f32>) -> tensor<1x14x14x1xf32>
    %449 = stablehlo.divide %447, %448 : tensor<1x14x14x1xf32>
    %cst_81 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %450 = stablehlo.broadcast_in_dim %cst_81, dims = [] : (tensor<f32>) -> tensor<1x14x14x1xf32>
    %451 = stablehlo.add %449, %450 : tensor<1x14x14x1xf32>
    %452 = stablehlo.rsqrt %451 : tensor<1x14x14x1xf32>
    %453 = stablehlo.broadcast_in_dim %452, dims = [0, 1, 2, 3] : (tensor<1x14x14x1xf32>) -> tensor<1x14x14x160xf32>
    %454 = stablehlo.multiply %444, %453 : tensor<1x14x14x160xf32>
    %455 = stablehlo.broadcast_in_dim %arg87, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %456 = stablehlo.broadcast_in_dim %455, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %457 = stablehlo.multiply %454, %456 : tensor<1x14x14x160xf32>
    %458 = stablehlo.broadcast_in_dim %arg86, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %459 = stablehlo.broadcast_in_dim %458, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %460 = stablehlo.add %457, %459 : tensor<1x14x14x160xf32>
    %461 = stablehlo.dot_general %460, %arg85, contracting_dims = [3] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x14x14x160xf32>, tensor<160x640xf32>) -> tensor<1x14x14x640xf32>
    %462 = stablehlo.broadcast_in_dim %arg84, dims = [3] : (tensor<640xf32>) -> tensor<1x1x1x640xf32>
    %463 = stablehlo.broadcast_in_dim %462, dims = [0, 1, 2, 3] : (tensor<1x1x1x640xf32>) -> tensor<1x14x14x640xf32>
    %464 = stablehlo.add %461, %463 : tensor<1x14x14x640xf32>
    %465 = stablehlo.multiply %464, %464 : tensor<1x14x14x640xf32>
    %466 = stablehlo.multiply %465, %464 : tensor<1x14x14x640xf32>
    %cst_82 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %467 = stablehlo.broadcast_in_dim %cst_82, dims = [] : (tensor<f32>) -> tensor<1x14x14x640xf32>
    %468 = stablehlo.multiply %467, %466 : tensor<1x14x14x640xf32>
    %469 = stablehlo.add %464, %468 : tensor<1x14x14x640xf32>
    %cst_83 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %470 = stablehlo.broadcast_in_dim %cst_83, dims = [] : (tensor<f32>) -> tensor<1x14x14x640xf32>
    %471 = stablehlo.multiply %470, %469 : tensor<1x14x14x640xf32>
    %472 = stablehlo.tanh %471 : tensor<1x14x14x640xf32>
    %cst_84 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %473 = stablehlo.broadcast_in_dim %cst_84, dims = [] : (tensor<f32>) -> tensor<1x14x14x640xf32>
    %474 = stablehlo.add %473, %472 : tensor<1x14x14x640xf32>
    %cst_85 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %475 = stablehlo.broadcast_in_dim %cst_85, dims = [] : (tensor<f32>) -> tensor<1x14x14x640xf32>
    %476 = stablehlo.multiply %475, %474 : tensor<1x14x14x640xf32>
    %477 = stablehlo.multiply %464, %476 : tensor<1x14x14x640xf32>
    %478 = stablehlo.dot_general %477, %arg83, contracting_dims = [3] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x14x14x640xf32>, tensor<640x160xf32>) -> tensor<1x14x14x160xf32>
    %479 = stablehlo.broadcast_in_dim %arg82, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %480 = stablehlo.broadcast_in_dim %479, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %481 = stablehlo.add %478, %480 : tensor<1x14x14x160xf32>
    %482 = stablehlo.broadcast_in_dim %arg88, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %483 = stablehlo.broadcast_in_dim %482, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %484 = stablehlo.multiply %483, %481 : tensor<1x14x14x160xf32>
    %485 = stablehlo.add %434, %484 : tensor<1x14x14x160xf32>
    %486 = stablehlo.convolution(%485, %arg90) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[3, 3], [3, 3]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 160 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x160xf32>, tensor<7x7x1x160xf32>) -> tensor<1x14x14x160xf32>
    %487 = stablehlo.broadcast_in_dim %arg89, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %488 = stablehlo.broadcast_in_dim %487, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %489 = stablehlo.add %486, %488 : tensor<1x14x14x160xf32>
    %cst_86 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %490 = stablehlo.reduce(%489 init: %cst_86) applies stablehlo.add across dimensions = [3] : (tensor<1x14x14x160xf32>, tensor<f32>) -> tensor<1x14x14xf32>
    %491 = stablehlo.broadcast_in_dim %490, dims = [0, 1, 2] : (tensor<1x14x14xf32>) -> tensor<1x14x14x1xf32>
    %cst_87 = stablehlo.constant dense<1.600000e+02> : tensor<f32>
    %492 = stablehlo.broadcast_in_dim %cst_87, dims = [] : (tensor<f32>) -> tensor<1x14x14x1xf32>
    %493 = stablehlo.divide %491, %492 : tensor<1x14x14x1xf32>
    %494 = stablehlo.broadcast_in_dim %493, dims = [0, 1, 2, 3] : (tensor<1x14x14x1xf32>) -> tensor<1x14x14x160xf32>
    %495 = stablehlo.subtract %489, %494 : tensor<1x14x14x160xf32>
    %496 = chlo.square %495 : tensor<1x14x14x160xf32> -> tensor<1x14x14x160xf32>
    %cst_88 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %497 = stablehlo.reduce(%496 init: %cst_88) applies stablehlo.add across dimensions = [3] : (tensor<1x14x14x160xf32>, tensor<f32>) -> tensor<1x14x14xf32>
    %498 = stablehlo.broadcast_in_dim %497, dims = [0, 1, 2] : (tensor<1x14x14xf32>) -> tensor<1x14x14x1xf32>
    %cst_89 = stablehlo.constant dense<1.600000e+02> : tensor<f32>
    %499 = stablehlo.broadcast_in_dim %cst_89, dims = [] : (tensor<f32>) -> tensor<1x14x14x1xf32>
    %500 = stablehlo.divide %498, %499 : tensor<1x14x14x1xf32>
    %cst_90 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %501 = stablehlo.broadcast_in_dim %cst_90, dims = [] : (tensor<f32>) -> tensor<1x14x14x1xf32>
    %502 = stablehlo.add %500, %501 : tensor<1x14x14x1xf32>
    %503 = stablehlo.rsqrt %502 : tensor<1x14x14x1xf32>
    %504 = stablehlo.broadcast_in_dim %503, dims = [0, 1, 2, 3] : (tensor<1x14x14x1xf32>) -> tensor<1x14x14x160xf32>
    %505 = stablehlo.multiply %495, %504 : tensor<1x14x14x160xf32>
    %506 = stablehlo.broadcast_in_dim %arg96, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %507 = stablehlo.broadcast_in_dim %506, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %508 = stablehlo.multiply %505, %507 : tensor<1x14x14x160xf32>
    %509 = stablehlo.broadcast_in_dim %arg95, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %510 = stablehlo.broadcast_in_dim %509, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %511 = stablehlo.add %508, %510 : tensor<1x14x14x160xf32>
    %512 = stablehlo.dot_general %511, %arg94, contracting_dims = [3] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x14x14x160xf32>, tensor<160x640xf32>) -> tensor<1x14x14x640xf32>
    %513 = stablehlo.broadcast_in_dim %arg93, dims = [3] : (tensor<640xf32>) -> tensor<1x1x1x640xf32>
    %514 = stablehlo.broadcast_in_dim %513, dims = [0, 1, 2, 3] : (tensor<1x1x1x640xf32>) -> tensor<1x14x14x640xf32>
    %515 = stablehlo.add %512, %514 : tensor<1x14x14x640xf32>
    %516 = stablehlo.multiply %515, %515 : tensor<1x14x14x640xf32>
    %517 = stablehlo.multiply %516, %515 : tensor<1x14x14x640xf32>
    %cst_91 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %518 = stablehlo.broadcast_in_dim %cst_91, dims = [] : (tensor<f32>) -> tensor<1x14x14x640xf32>
    %519 = stablehlo.multiply %518, %517 : tensor<1x14x14x640xf32>
    %520 = stablehlo.add %515, %519 : tensor<1x14x14x640xf32>
    %cst_92 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %521 = stablehlo.broadcast_in_dim %cst_92, dims = [] : (tensor<f32>) -> tensor<1x14x14x640xf32>
    %522 = stablehlo.multiply %521, %520 : tensor<1x14x14x640xf32>
    %523 = stablehlo.tanh %522 : tensor<1x14x14x640xf32>
    %cst_93 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %524 = stablehlo.broadcast_in_dim %cst_93, dims = [] : (tensor<f32>) -> tensor<1x14x14x640xf32>
    %525 = stablehlo.add %524, %523 : tensor<1x14x14x640xf32>
    %cst_94 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %526 = stablehlo.broadcast_in_dim %cst_94, dims = [] : (tensor<f32>) -> tensor<1x14x14x640xf32>
    %527 = stablehlo.multiply %526, %525 : tensor<1x14x14x640xf32>
    %528 = stablehlo.multiply %515, %527 : tensor<1x14x14x640xf32>
    %529 = stablehlo.dot_general %528, %arg92, contracting_dims = [3] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x14x14x640xf32>, tensor<640x160xf32>) -> tensor<1x14x14x160xf32>
    %530 = stablehlo.broadcast_in_dim %arg91, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %531 = stablehlo.broadcast_in_dim %530, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %532 = stablehlo.add %529, %531 : tensor<1x14x14x160xf32>
    %533 = stablehlo.broadcast_in_dim %arg97, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %534 = stablehlo.broadcast_in_dim %533, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %535 = stablehlo.multiply %534, %532 : tensor<1x14x14x160xf32>
    %536 = stablehlo.add %485, %535 : tensor<1x14x14x160xf32>
    %537 = stablehlo.convolution(%536, %arg99) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[3, 3], [3, 3]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 160 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x160xf32>, tensor<7x7x1x160xf32>) -> tensor<1x14x14x160xf32>
    %538 = stablehlo.broadcast_in_dim %arg98, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %539 = stablehlo.broadcast_in_dim %538, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %540 = stablehlo.add %537, %539 : tensor<1x14x14x160xf32>
    %cst_95 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %541 = stablehlo.reduce(%540 init: %cst_95) applies stablehlo.add across dimensions = [3] : (tensor<1x14x14x160xf32>, tensor<f32>) -> tensor<1x14x14xf32>
    %542 = stablehlo.broadcast_in_dim %541, dims = [0, 1, 2] : (tensor<1x14x14xf32>) -> tensor<1x14x14x1xf32>
    %cst_96 = stablehlo.constant dense<1.600000e+02> : tensor<f32>
    %543 = stablehlo.broadcast_in_dim %cst_96, dims = [] : (tensor<f32>) -> tensor<1x14x14x1xf32>
    %544 = stablehlo.divide %542, %543 : tensor<1x14x14x1xf32>
    %545 = stablehlo.broadcast_in_dim %544, dims = [0, 1, 2, 3] : (tensor<1x14x14x1xf32>) -> tensor<1x14x14x160xf32>
    %546 = stablehlo.subtract %540, %545 : tensor<1x14x14x160xf32>
    %547 = chlo.square %546 : tensor<1x14x14x160xf32> -> tensor<1x14x14x160xf32>
    %cst_97 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %548 = stablehlo.reduce(%547 init: %cst_97) applies stablehlo.add across dimensions = [3] : (tensor<1x14x14x160xf32>, tensor<f32>) -> tensor<1x14x14xf32>
    %549 = stablehlo.broadcast_in_dim %548, dims = [0, 1, 2] : (tensor<1x14x14xf32>) -> tensor<1x14x14x1xf32>
    %cst_98 = stablehlo.constant dense<1.600000e+02> : tensor<f32>
    %550 = stablehlo.broadcast_in_dim %cst_98, dims = [] : (tensor<f32>) -> tensor<1x14x14x1xf32>
    %551 = stablehlo.divide %549, %550 : tensor<1x14x14x1xf32>
    %cst_99 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %552 = stablehlo.broadcast_in_dim %cst_99, dims = [] : (tensor<f32>) -> tensor<1x14x14x1xf32>
    %553 = stablehlo.add %551, %552 : tensor<1x14x14x1xf32>
    %554 = stablehlo.rsqrt %553 : tensor<1x14x14x1xf32>
    %555 = stablehlo.broadcast_in_dim %554, dims = [0, 1, 2, 3] : (tensor<1x14x14x1xf32>) -> tensor<1x14x14x160xf32>
    %556 = stablehlo.multiply %546, %555 : tensor<1x14x14x160xf32>
    %557 = stablehlo.broadcast_in_dim %arg105, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %558 = stablehlo.broadcast_in_dim %557, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %559 = stablehlo.multiply %556, %558 : tensor<1x14x14x160xf32>
    %560 = stablehlo.broadcast_in_dim %arg104, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %561 = stablehlo.broadcast_in_dim %560, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %562 = stablehlo.add %559, %561 : tensor<1x14x14x160xf32>
    %563 = stablehlo.dot_general %562, %arg103, contracting_dims = [3] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x14x14x160xf32>, tensor<160x640xf32>) -> tensor<1x14x14x640xf32>
    %564 = stablehlo.broadcast_in_dim %arg102, dims = [3] : (tensor<640xf32>) -> tensor<1x1x1x640xf32>
    %565 = stablehlo.broadcast_in_dim %564, dims = [0, 1, 2, 3] : (tensor<1x1x1x640xf32>) -> tensor<1x14x14x640xf32>
    %566 = stablehlo.add %563, %565 : tensor<1x14x14x640xf32>
    %567 = stablehlo.multiply %566, %566 : tensor<1x14x14x640xf32>
    %568 = stablehlo.multiply %567, %566 : tensor<1x14x14x640xf32>
    %cst_100 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %569 = stablehlo.broadcast_in_dim %cst_100, dims = [] : (tensor<f32>) -> tensor<1x14x14x640xf32>
    %570 = stablehlo.multiply %569, %568 : tensor<1x14x14x640xf32>
    %571 = stablehlo.add %566, %570 : tensor<1x14x14x640xf32>
    %cst_101 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %572 = stablehlo.broadcast_in_dim %cst_101, dims = [] : (tensor<f32>) -> tensor<1x14x14x640xf32>
    %573 = stablehlo.multiply %572, %571 : tensor<1x14x14x640xf32>
    %574 = stablehlo.tanh %573 : tensor<1x14x14x640xf32>
    %cst_102 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %575 = stablehlo.broadcast_in_dim %cst_102, dims = [] : (tensor<f32>) -> tensor<1x14x14x640xf32>
    %576 = stablehlo.add %575, %574 : tensor<1x14x14x640xf32>
    %cst_103 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %577 = stablehlo.broadcast_in_dim %cst_103, dims = [] : (tensor<f32>) -> tensor<1x14x14x640xf32>
    %578 = stablehlo.multiply %577, %576 : tensor<1x14x14x640xf32>
    %579 = stablehlo.multiply %566, %578 : tensor<1x14x14x640xf32>
    %580 = stablehlo.dot_general %579, %arg101, contracting_dims = [3] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x14x14x640xf32>, tensor<640x160xf32>) -> tensor<1x14x14x160xf32>
    %581 = stablehlo.broadcast_in_dim %arg100, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %582 = stablehlo.broadcast_in_dim %581, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %583 = stablehlo.add %580, %582 : tensor<1x14x14x160xf32>
    %584 = stablehlo.broadcast_in_dim %arg106, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %585 = stablehlo.broadcast_in_dim %584, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %586 = stablehlo.multiply %585, %583 : tensor<1x14x14x160xf32>
    %587 = stablehlo.add %536, %586 : tensor<1x14x14x160xf32>
    %cst_104 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %588 = stablehlo.reduce(%587 init: %cst_104) applies stablehlo.add across dimensions = [3] : (tensor<1x14x14x160xf32>, tensor<f32>) -> tensor<1x14x14xf32>
    %589 = stablehlo.broadcast_in_dim %588, dims = [0, 1, 2] : (tensor<1x14x14xf32>) -> tensor<1x14x14x1xf32>
    %cst_105 = stablehlo.constant dense<1.600000e+02> : tensor<f32>
    %590 = stablehlo.broadcast_in_dim %cst_105, dims = [] : (tensor<f32>) -> tensor<1x14x14x1xf32>
    %591 = stablehlo.divide %589, %590 : tensor<1x14x14x1xf32>
    %592 = stablehlo.broadcast_in_dim %591, dims = [0, 1, 2, 3] : (tensor<1x14x14x1xf32>) -> tensor<1x14x14x160xf32>
    %593 = stablehlo.subtract %587, %592 : tensor<1x14x14x160xf32>
    %594 = chlo.square %593 : tensor<1x14x14x160xf32> -> tensor<1x14x14x160xf32>
    %cst_106 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %595 = stablehlo.reduce(%594 init: %cst_106) applies stablehlo.add across dimensions = [3] : (tensor<1x14x14x160xf32>, tensor<f32>) -> tensor<1x14x14xf32>
    %596 = stablehlo.broadcast_in_dim %595, dims = [0, 1, 2] : (tensor<1x14x14xf32>) -> tensor<1x14x14x1xf32>
    %cst_107 = stablehlo.constant dense<1.600000e+02> : tensor<f32>
    %597 = stablehlo.broadcast_in_dim %cst_107, dims = [] : (tensor<f32>) -> tensor<1x14x14x1xf32>
    %598 = stablehlo.divide %596, %597 : tensor<1x14x14x1xf32>
    %cst_108 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %599 = stablehlo.broadcast_in_dim %cst_108, dims = [] : (tensor<f32>) -> tensor<1x14x14x1xf32>
    %600 = stablehlo.add %598, %599 : tensor<1x14x14x1xf32>
    %601 = stablehlo.rsqrt %600 : tensor<1x14x14x1xf32>
    %602 = stablehlo.broadcast_in_dim %601, dims = [0, 1, 2, 3] : (tensor<1x14x14x1xf32>) -> tensor<1x14x14x160xf32>
    %603 = stablehlo.multiply %593, %602 : tensor<1x14x14x160xf32>
    %604 = stablehlo.broadcast_in_dim %arg12, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %605 = stablehlo.broadcast_in_dim %604, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %606 = stablehlo.multiply %603, %605 : tensor<1x14x14x160xf32>
    %607 = stablehlo.broadcast_in_dim %arg11, dims = [3] : (tensor<160xf32>) -> tensor<1x1x1x160xf32>
    %608 = stablehlo.broadcast_in_dim %607, dims = [0, 1, 2, 3] : (tensor<1x1x1x160xf32>) -> tensor<1x14x14x160xf32>
    %609 = stablehlo.add %606, %608 : tensor<1x14x14x160xf32>
    %610 = stablehlo.convolution(%609, %arg10) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [2, 2], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x160xf32>, tensor<2x2x160x320xf32>) -> tensor<1x7x7x320xf32>
    %611 = stablehlo.broadcast_in_dim %arg9, dims = [3] : (tensor<320xf32>) -> tensor<1x1x1x320xf32>
    %612 = stablehlo.broadcast_in_dim %611, dims = [0, 1, 2, 3] : (tensor<1x1x1x320xf32>) -> tensor<1x7x7x320xf32>
    %613 = stablehlo.add %610, %612 : tensor<1x7x7x320xf32>
    %614 = stablehlo.convolution(%613, %arg108) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[3, 3], [3, 3]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 320 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x7x7x320xf32>, tensor<7x7x1x320xf32>) -> tensor<1x7x7x320xf32>
    %615 = stablehlo.broadcast_in_dim %arg107, dims = [3] : (tensor<320xf32>) -> tensor<1x1x1x320xf32>
    %616 = stablehlo.broadcast_in_dim %615, dims = [0, 1, 2, 3] : (tensor<1x1x1x320xf32>) -> tensor<1x7x7x320xf32>
    %617 = stablehlo.add %614, %616 : tensor<1x7x7x320xf32>
    %cst_109 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %618 = stablehlo.reduce(%617 init: %cst_109) applies stablehlo.add across dimensions = [3] : (tensor<1x7x7x320xf32>, tensor<f32>) -> tensor<1x7x7xf32>
    %619 = stablehlo.broadcast_in_dim %618, dims = [0, 1, 2] : (tensor<1x7x7xf32>) -> tensor<1x7x7x1xf32>
    %cst_110 = stablehlo.constant dense<3.200000e+02> : tensor<f32>
    %620 = stablehlo.broadcast_in_dim %cst_110, dims = [] : (tensor<f32>) -> tensor<1x7x7x1xf32>
    %621 = stablehlo.divide %619, %620 : tensor<1x7x7x1xf32>
    %622 = stablehlo.broadcast_in_dim %621, dims = [0, 1, 2, 3] : (tensor<1x7x7x1xf32>) -> tensor<1x7x7x320xf32>
    %623 = stablehlo.subtract %617, %622 : tensor<1x7x7x320xf32>
    %624 = chlo.square %623 : tensor<1x7x7x320xf32> -> tensor<1x7x7x320xf32>
    %cst_111 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %625 = stablehlo.reduce(%624 init: %cst_111) applies stablehlo.add across dimensions = [3] : (tensor<1x7x7x320xf32>, tensor<f32>) -> tensor<1x7x7xf32>
    %626 = stablehlo.broadcast_in_dim %625, dims = [0, 1, 2] : (tensor<1x7x7xf32>) -> tensor<1x7x7x1xf32>
    %cst_112 = stablehlo.constant dense<3.200000e+02> : tensor<f32>
    %627 = stablehlo.broadcast_in_dim %cst_112, dims = [] : (tensor<f32>) -> tensor<1x7x7x1xf32>
    %628 = stablehlo.divide %626, %627 : tensor<1x7x7x1xf32>
    %cst_113 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %629 = stablehlo.broadcast_in_dim %cst_113, dims = [] : (tensor<f32>) -> tensor<1x7x7x1xf32>
    %630 = stablehlo.add %628, %629 : tensor<1x7x7x1xf32>
    %631 = stablehlo.rsqrt %630 : tensor<1x7x7x1xf32>
    %632 = stablehlo.broadcast_in_dim %631, dims = [0, 1, 2, 3] : (tensor<1x7x7x1xf32>) -> tensor<1x7x7x320xf32>
    %633 = stablehlo.multiply %623, %632 : tensor<1x7x7x320xf32>
    %634 = stablehlo.broadcast_in_dim %arg114, dims = [3] : (tensor<320xf32>) -> tensor<1x1x1x320xf32>
    %635 = stablehlo.broadcast_in_dim %634, dims = [0, 1, 2, 3] : (tensor<1x1x1x320xf32>) -> tensor<1x7x7x320xf32>
    %636 = stablehlo.multiply %633, %635 : tensor<1x7x7x320xf32>
    %637 = stablehlo.broadcast_in_dim %arg113, dims = [3] : (tensor<320xf32>) -> tensor<1x1x1x320xf32>
    %638 = stablehlo.broadcast_in_dim %637, dims = [0, 1, 2, 3] : (tensor<1x1x1x320xf32>) -> tensor<1x7x7x320xf32>
    %639 = stablehlo.add %636, %638 : tensor<1x7x7x320xf32>
    %640 = stablehlo.dot_general %639, %arg112, contracting_dims = [3] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x7x7x320xf32>, tensor<320x1280xf32>) -> tensor<1x7x7x1280xf32>
    %641 = stablehlo.broadcast_in_dim %arg111, dims = [3] : (tensor<1280xf32>) -> tensor<1x1x1x1280xf32>
    %642 = stablehlo.broadcast_in_dim %641, dims = [0, 1, 2, 3] : (tensor<1x1x1x1280xf32>) -> tensor<1x7x7x1280xf32>
    %643 = stablehlo.add %640, %642 : tensor<1x7x7x1280xf32>
    %644 = stablehlo.multiply %643, %643 : tensor<1x7x7x1280xf32>
    %645 = stablehlo.multiply %644, %643 : tensor<1x7x7x1280xf32>
    %cst_114 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %646 = stablehlo.broadcast_in_dim %cst_114, dims = [] : (tensor<f32>) -> tensor<1x7x7x1280xf32>
    %647 = stablehlo.multiply %646, %645 : tensor<1x7x7x1280xf32>
    %648 = stablehlo.add %643, %647 : tensor<1x7x7x1280xf32>
    %cst_115 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %649 = stablehlo.broadcast_in_dim %cst_115, dims = [] : (tensor<f32>) -> tensor<1x7x7x1280xf32>
    %650 = stablehlo.multiply %649, %648 : tensor<1x7x7x1280xf32>
    %651 = stablehlo.tanh %650 : tensor<1x7x7x1280xf32>
    %cst_116 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %652 = stablehlo.broadcast_in_dim %cst_116, dims = [] : (tensor<f32>) -> tensor<1x7x7x1280xf32>
    %653 = stablehlo.add %652, %651 : tensor<1x7x7x1280xf32>
    %cst_117 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %654 = stablehlo.broadcast_in_dim %cst_117, dims = [] : (tensor<f32>) -> tensor<1x7x7x1280xf32>
    %655 = stablehlo.multiply %654, %653 : tensor<1x7x7x1280xf32>
    %656 = stablehlo.multiply %643, %655 : tensor<1x7x7x1280xf32>
    %657 = stablehlo.dot_general %656, %arg110, contracting_dims = [3] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x7x7x1280xf32>, tensor<1280x320xf32>) -> tensor<1x7x7x320xf32>
    %658 = stablehlo.broadcast_in_dim %arg109, dims = [3] : (tensor<320xf32>) -> tensor<1x1x1x320xf32>
    %659 = stablehlo.broadcast_in_dim %658, dims = [0, 1, 2, 3] : (tensor<1x1x1x320xf32>) -> tensor<1x7x7x320xf32>
    %660 = stablehlo.add %657, %659 : tensor<1x7x7x320xf32>
    %661 = stablehlo.broadcast_in_dim %arg115, dims = [3] : (tensor<320xf32>) -> tensor<1x1x1x320xf32>
    %662 = stablehlo.broadcast_in_dim %661, dims = [0, 1, 2, 3] : (tensor<1x1x1x320xf32>) -> tensor<1x7x7x320xf32>
    %663 = stablehlo.multiply %662, %660 : tensor<1x7x7x320xf32>
    %664 = stablehlo.add %613, %663 : tensor<1x7x7x320xf32>
    %665 = stablehlo.convolution(%664, %arg117) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[3, 3], [3, 3]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 320 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x7x7x320xf32>, tensor<7x7x1x320xf32>) -> tensor<1x7x7x320xf32>
    %666 = stablehlo.broadcast_in_dim %arg116, dims = [3] : (tensor<320xf32>) -> tensor<1x1x1x320xf32>
    %667 = stablehlo.broadcast_in_dim %666, dims = [0, 1, 2, 3] : (tensor<1x1x1x320xf32>) -> tensor<1x7x7x320xf32>
    %668 = stablehlo.add %665, %667 : tensor<1x7x7x320xf32>
    %cst_118 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %669 = stablehlo.reduce(%668 init: %cst_118) applies stablehlo.add across dimensions = [3] : (tensor<1x7x7x320xf32>, tensor<f32>) -> tensor<1x7x7xf32>
    %670 = stablehlo.broadcast_in_dim %669, dims = [0, 1, 2] : (tensor<1x7x7xf32>) -> tensor<1x7x7x1xf32>
    %cst_119 = stablehlo.constant dense<3.200000e+02> : tensor<f32>
    %671 = stablehlo.broadcast_in_dim %cst_119, dims = [] : (tensor<f32>) -> tensor<1x7x7x1xf32>
    %672 = stablehlo.divide %670, %671 : tensor<1x7x7x1xf32>
    %673 = stablehlo.broadcast_in_dim %672, dims = [0, 1, 2, 3] : (tensor<1x7x7x1xf32>) -> tensor<1x7x7x320xf32>
    %674 = stablehlo.subtract %668, %673 : tensor<1x7x7x320xf32>
    %675 = chlo.square %674 : tensor<1x7x7x320xf32> -> tensor<1x7x7x320xf32>
    %cst_120 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %676 = stablehlo.reduce(%675 init: %cst_120) applies stablehlo.add across dimensions = [3] : (tensor<1x7x7x320xf32>, tensor<f32>) -> tensor<1x7x7xf32>
    %677 = stablehlo.broadcast_in_dim %676, dims = [0, 1, 2] : (tensor<1x7x7xf32>) -> tensor<1x7x7x1xf32>
    %cst_121 = stablehlo.constant dense<3.200000e+02> : tensor<f32>
    %678 = stablehlo.broadcast_in_dim %cst_121, dims = [] : (tensor<f32>) -> tensor<1x7x7x1xf32>
    %679 = stablehlo.divide %677, %678 : tensor<1x7x7x1xf32>
    %cst_122 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %680 = stablehlo.broadcast_in_dim %cst_122, dims = [] : (tensor<f32>) -> tensor<1x7x7x1xf32>
    %681 = stablehlo.add %679, %680 : tensor<1x7x7x1xf32>
    %682 = stablehlo.rsqrt %681 : tensor<1x7x7x1xf32>
    %683 = stablehlo.broadcast_in_dim %682, dims = [0, 1, 2, 3] : (tensor<1x7x7x1xf32>) -> tensor<1x7x7x320xf32>
    %684 = stablehlo.multiply %674, %683 : tensor<1x7x7x320xf32>
    %685 = stablehlo.broadcast_in_dim %arg123, dims = [3] : (tensor<320xf32>) -> tensor<1x1x1x320xf32>
    %686 = stablehlo.broadcast_in_dim %685, dims = [0, 1, 2, 3] : (tensor<1x1x1x320xf32>) -> tensor<1x7x7x320xf32>
    %687 = stablehlo.multiply %684, %686 : tensor<1x7x7x320xf32>
    %688 = stablehlo.broadcast_in_dim %arg122, dims = [3] : (tensor<320xf32>) -> tensor<1x1x1x320xf32>
    %689 = stablehlo.broadcast_in_dim %688, dims = [0, 1, 2, 3] : (tensor<1x1x1x320xf32>) -> tensor<1x7x7x320xf32>
    %690 = stablehlo.add %687, %689 : tensor<1x7x7x320xf32>
    %691 = stablehlo.dot_general %690, %arg121, contracting_dims = [3] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x7x7x320xf32>, tensor<320x1280xf32>) -> tensor<1x7x7x1280xf32>
    %692 = stablehlo.broadcast_in_dim %arg120, dims = [3] : (tensor<1280xf32>) -> tensor<1x1x1x1280xf32>
    %693 = stablehlo.broadcast_in_dim %692, dims = [0, 1, 2, 3] : (tensor<1x1x1x1280xf32>) -> tensor<1x7x7x1280xf32>
    %694 = stablehlo.add %691, %693 : tensor<1x7x7x1280xf32>
    %695 = stablehlo.multiply %694, %694 : tensor<1x7x7x1280xf32>
    %696 = stablehlo.multiply %695, %694 : tensor<1x7x7x1280xf32>
    %cst_123 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %697 = stablehlo.broadcast_in_dim %cst_123, dims = [] : (tensor<f32>) -> tensor<1x7x7x1280xf32>
    %698 = stablehlo.multiply %697, %696 : tensor<1x7x7x1280xf32>
    %699 = stablehlo.add %694, %698 : tensor<1x7x7x1280xf32>
    %cst_124 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %700 = stablehlo.broadcast_in_dim %cst_124, dims = [] : (tensor<f32>) -> tensor<1x7x7x1280xf32>
    %701 = stablehlo.multiply %700, %699 : tensor<1x7x7x1280xf32>
    %702 = stablehlo.tanh %701 : tensor<1x7x7x1280xf32>
    %cst_125 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %703 = stablehlo.broadcast_in_dim %cst_125, dims = [] : (tensor<f32>) -> tensor<1x7x7x1280xf32>
    %704 = stablehlo.add %703, %702 : tensor<1x7x7x1280xf32>
    %cst_126 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %705 = stablehlo.broadcast_in_dim %cst_126, dims = [] : (tensor<f32>) -> tensor<1x7x7x1280xf32>
    %706 = stablehlo.multiply %705, %704 : tensor<1x7x7x1280xf32>
    %707 = stablehlo.multiply %694, %706 : tensor<1x7x7x1280xf32>
    %708 = stablehlo.dot_general %707, %arg119, contracting_dims = [3] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x7x7x1280xf32>, tensor<1280x320xf32>) -> tensor<1x7x7x320xf32>
    %709 = stablehlo.broadcast_in_dim %arg118, dims = [3] : (tensor<320xf32>) -> tensor<1x1x1x320xf32>
    %710 = stablehlo.broadcast_in_dim %709, dims = [0, 1, 2, 3] : (tensor<1x1x1x320xf32>) -> tensor<1x7x7x320xf32>
    %711 = stablehlo.add %708, %710 : tensor<1x7x7x320xf32>
    %712 = stablehlo.broadcast_in_dim %arg124, dims = [3] : (tensor<320xf32>) -> tensor<1x1x1x320xf32>
    %713 = stablehlo.broadcast_in_dim %712, dims = [0, 1, 2, 3] : (tensor<1x1x1x320xf32>) -> tensor<1x7x7x320xf32>
    %714 = stablehlo.multiply %713, %711 : tensor<1x7x7x320xf32>
    %715 = stablehlo.add %664, %714 : tensor<1x7x7x320xf32>
    %cst_127 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %716 = stablehlo.reduce(%715 init: %cst_127) applies stablehlo.add across dimensions = [1, 2] : (tensor<1x7x7x320xf32>, tensor<f32>) -> tensor<1x320xf32>
    %cst_128 = stablehlo.constant dense<4.900000e+01> : tensor<f32>
    %717 = stablehlo.broadcast_in_dim %cst_128, dims = [] : (tensor<f32>) -> tensor<1x320xf32>
    %718 = stablehlo.divide %716, %717 : tensor<1x320xf32>
    %cst_129 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %719 = stablehlo.reduce(%718 init: %cst_129) applies stablehlo.add across dimensions = [1] : (tensor<1x320xf32>, tensor<f32>) -> tensor<1xf32>
    %720 = stablehlo.broadcast_in_dim %719, dims = [0] : (tensor<1xf32>) -> tensor<1x1xf32>
    %cst_130 = stablehlo.constant dense<3.200000e+02> : tensor<f32>
    %721 = stablehlo.broadcast_in_dim %cst_130, dims = [] : (tensor<f32>) -> tensor<1x1xf32>
    %722 = stablehlo.divide %720, %721 : tensor<1x1xf32>
    %723 = stablehlo.broadcast_in_dim %722, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x320xf32>
    %724 = stablehlo.subtract %718, %723 : tensor<1x320xf32>
    %725 = chlo.square %724 : tensor<1x320xf32> -> tensor<1x320xf32>
    %cst_131 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %726 = stablehlo.reduce(%725 init: %cst_131) applies stablehlo.add across dimensions = [1] : (tensor<1x320xf32>, tensor<f32>) -> tensor<1xf32>
    %727 = stablehlo.broadcast_in_dim %726, dims = [0] : (tensor<1xf32>) -> tensor<1x1xf32>
    %cst_132 = stablehlo.constant dense<3.200000e+02> : tensor<f32>
    %728 = stablehlo.broadcast_in_dim %cst_132, dims = [] : (tensor<f32>) -> tensor<1x1xf32>
    %729 = stablehlo.divide %727, %728 : tensor<1x1xf32>
    %cst_133 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %730 = stablehlo.broadcast_in_dim %cst_133, dims = [] : (tensor<f32>) -> tensor<1x1xf32>
    %731 = stablehlo.add %729, %730 : tensor<1x1xf32>
    %732 = stablehlo.rsqrt %731 : tensor<1x1xf32>
    %733 = stablehlo.broadcast_in_dim %732, dims = [0, 1] : (tensor<1x1xf32>) -> tensor<1x320xf32>
    %734 = stablehlo.multiply %724, %733 : tensor<1x320xf32>
    %735 = stablehlo.broadcast_in_dim %arg16, dims = [1] : (tensor<320xf32>) -> tensor<1x320xf32>
    %736 = stablehlo.multiply %734, %735 : tensor<1x320xf32>
    %737 = stablehlo.broadcast_in_dim %arg15, dims = [1] : (tensor<320xf32>) -> tensor<1x320xf32>
    %738 = stablehlo.add %736, %737 : tensor<1x320xf32>
    %739 = stablehlo.dot_general %738, %arg14, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x320xf32>, tensor<320x1000xf32>) -> tensor<1x1000xf32>
    %740 = stablehlo.broadcast_in_dim %arg13, dims = [1] : (tensor<1000xf32>) -> tensor<1x1000xf32>
    %741 = stablehlo.add %739, %740 : tensor<1x1000xf32>
    return %741 : tensor<1x1000xf32>
  }
}
