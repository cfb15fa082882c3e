// MobileNetV1 quantized to int8, on a 224x224 image; 4.2M parameters.
// Exported from tools/zoo/models/mobilenet_int8.py.
module @jit_classify attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @mobilenet_int8(%arg0: tensor<1x224x224x3xi8>, %arg1: tensor<32xi32>, %arg2: tensor<3x3x1x32xi8>, %arg3: tensor<64xi32>, %arg4: tensor<1x1x32x64xi8>, %arg5: tensor<64xi32>, %arg6: tensor<3x3x1x64xi8>, %arg7: tensor<128xi32>, %arg8: tensor<1x1x64x128xi8>, %arg9: tensor<128xi32>, %arg10: tensor<3x3x1x128xi8>, %arg11: tensor<128xi32>, %arg12: tensor<1x1x128x128xi8>, %arg13: tensor<128xi32>, %arg14: tensor<3x3x1x128xi8>, %arg15: tensor<256xi32>, %arg16: tensor<1x1x128x256xi8>, %arg17: tensor<256xi32>, %arg18: tensor<3x3x1x256xi8>, %arg19: tensor<256xi32>, %arg20: tensor<1x1x256x256xi8>, %arg21: tensor<256xi32>, %arg22: tensor<3x3x1x256xi8>, %arg23: tensor<512xi32>, %arg24: tensor<1x1x256x512xi8>, %arg25: tensor<512xi32>, %arg26: tensor<3x3x1x512xi8>, %arg27: tensor<512xi32>, %arg28: tensor<1x1x512x512xi8>, %arg29: tensor<512xi32>, %arg30: tensor<3x3x1x512xi8>, %arg31: tensor<512xi32>, %arg32: tensor<1x1x512x512xi8>, %arg33: tensor<512xi32>, %arg34: tensor<3x3x1x512xi8>, %arg35: tensor<512xi32>, %arg36: tensor<1x1x512x512xi8>, %arg37: tensor<512xi32>, %arg38: tensor<3x3x1x512xi8>, %arg39: tensor<512xi32>, %arg40: tensor<1x1x512x512xi8>, %arg41: tensor<512xi32>, %arg42: tensor<3x3x1x512xi8>, %arg43: tensor<512xi32>, %arg44: tensor<1x1x512x512xi8>, %arg45: tensor<512xi32>, %arg46: tensor<3x3x1x512xi8>, %arg47: tensor<1024xi32>, %arg48: tensor<1x1x512x1024xi8>, %arg49: tensor<1024xi32>, %arg50: tensor<3x3x1x1024xi8>, %arg51: tensor<1024xi32>, %arg52: tensor<1x1x1024x1024xi8>, %arg53: tensor<1000xi32>, %arg54: tensor<1024x1000xi8>, %arg55: tensor<32xi32>, %arg56: tensor<3x3x3x32xi8>) -> (tensor<1x1000xi32> {jax.result_info = "result"}) {
    %0 = stablehlo.convolution(%arg0, %arg56) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [2, 2], pad = [[0, 1], [0, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x224x224x3xi8>, tensor<3x3x3x32xi8>) -> tensor<1x112x112x32xi32>
    %1 = stablehlo.broadcast_in_dim %arg55, dims = [3] : (tensor<32xi32>) -> tensor<1x1x1x32xi32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [0, 1, 2, 3] : (tensor<1x1x1x32xi32>) -> tensor<1x112x112x32xi32>
    %3 = stablehlo.add %0, %2 : tensor<1x112x112x32xi32>
    %4 = stablehlo.convert %3 : (tensor<1x112x112x32xi32>) -> tensor<1x112x112x32xi64>
    %c = stablehlo.constant dense<7898257> : tensor<i64>
    %5 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i64>) -> tensor<1x112x112x32xi64>
    %6 = stablehlo.multiply %4, %5 : tensor<1x112x112x32xi64>
    %c_0 = stablehlo.constant dense<1073741824> : tensor<i64>
    %7 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i64>) -> tensor<1x112x112x32xi64>
    %8 = stablehlo.add %6, %7 : tensor<1x112x112x32xi64>
    %c_1 = stablehlo.constant dense<31> : tensor<i64>
    %9 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i64>) -> tensor<1x112x112x32xi64>
    %10 = stablehlo.shift_right_arithmetic %8, %9 : tensor<1x112x112x32xi64>
    %c_2 = stablehlo.constant dense<0> : tensor<i64>
    %c_3 = stablehlo.constant dense<127> : tensor<i64>
    %11 = call @clip(%10, %c_2, %c_3) : (tensor<1x112x112x32xi64>, tensor<i64>, tensor<i64>) -> tensor<1x112x112x32xi64>
    %12 = stablehlo.convert %11 : (tensor<1x112x112x32xi64>) -> tensor<1x112x112x32xi8>
    %13 = stablehlo.convolution(%12, %arg2) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[1, 1], [1, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 32 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x112x112x32xi8>, tensor<3x3x1x32xi8>) -> tensor<1x112x112x32xi32>
    %14 = stablehlo.broadcast_in_dim %arg1, dims = [3] : (tensor<32xi32>) -> tensor<1x1x1x32xi32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [0, 1, 2, 3] : (tensor<1x1x1x32xi32>) -> tensor<1x112x112x32xi32>
    %16 = stablehlo.add %13, %15 : tensor<1x112x112x32xi32>
    %17 = stablehlo.convert %16 : (tensor<1x112x112x32xi32>) -> tensor<1x112x112x32xi64>
    %c_4 = stablehlo.constant dense<13680182> : tensor<i64>
    %18 = stablehlo.broadcast_in_dim %c_4, dims = [] : (tensor<i64>) -> tensor<1x112x112x32xi64>
    %19 = stablehlo.multiply %17, %18 : tensor<1x112x112x32xi64>
    %c_5 = stablehlo.constant dense<1073741824> : tensor<i64>
    %20 = stablehlo.broadcast_in_dim %c_5, dims = [] : (tensor<i64>) -> tensor<1x112x112x32xi64>
    %21 = stablehlo.add %19, %20 : tensor<1x112x112x32xi64>
    %c_6 = stablehlo.constant dense<31> : tensor<i64>
    %22 = stablehlo.broadcast_in_dim %c_6, dims = [] : (tensor<i64>) -> tensor<1x112x112x32xi64>
    %23 = stablehlo.shift_right_arithmetic %21, %22 : tensor<1x112x112x32xi64>
    %c_7 = stablehlo.constant dense<0> : tensor<i64>
    %c_8 = stablehlo.constant dense<127> : tensor<i64>
    %24 = call @clip(%23, %c_7, %c_8) : (tensor<1x112x112x32xi64>, tensor<i64>, tensor<i64>) -> tensor<1x112x112x32xi64>
    %25 = stablehlo.convert %24 : (tensor<1x112x112x32xi64>) -> tensor<1x112x112x32xi8>
    %26 = stablehlo.convolution(%25, %arg4) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x112x112x32xi8>, tensor<1x1x32x64xi8>) -> tensor<1x112x112x64xi32>
    %27 = stablehlo.broadcast_in_dim %arg3, dims = [3] : (tensor<64xi32>) -> tensor<1x1x1x64xi32>
    %28 = stablehlo.broadcast_in_dim %27, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xi32>) -> tensor<1x112x112x64xi32>
    %29 = stablehlo.add %26, %28 : tensor<1x112x112x64xi32>
    %30 = stablehlo.convert %29 : (tensor<1x112x112x64xi32>) -> tensor<1x112x112x64xi64>
    %c_9 = stablehlo.constant dense<7255012> : tensor<i64>
    %31 = stablehlo.broadcast_in_dim %c_9, dims = [] : (tensor<i64>) -> tensor<1x112x112x64xi64>
    %32 = stablehlo.multiply %30, %31 : tensor<1x112x112x64xi64>
    %c_10 = stablehlo.constant dense<1073741824> : tensor<i64>
    %33 = stablehlo.broadcast_in_dim %c_10, dims = [] : (tensor<i64>) -> tensor<1x112x112x64xi64>
    %34 = stablehlo.add %32, %33 : tensor<1x112x112x64xi64>
    %c_11 = stablehlo.constant dense<31> : tensor<i64>
    %35 = stablehlo.broadcast_in_dim %c_11, dims = [] : (tensor<i64>) -> tensor<1x112x112x64xi64>
    %36 = stablehlo.shift_right_arithmetic %34, %35 : tensor<1x112x112x64xi64>
    %c_12 = stablehlo.constant dense<0> : tensor<i64>
    %c_13 = stablehlo.constant dense<127> : tensor<i64>
    %37 = call @clip_0(%36, %c_12, %c_13) : (tensor<1x112x112x64xi64>, tensor<i64>, tensor<i64>) -> tensor<1x112x112x64xi64>
    %38 = stablehlo.convert %37 : (tensor<1x112x112x64xi64>) -> tensor<1x112x112x64xi8>
    %39 = stablehlo.convolution(%38, %arg6) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [2, 2], pad = [[0, 1], [0, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 64 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x112x112x64xi8>, tensor<3x3x1x64xi8>) -> tensor<1x56x56x64xi32>
    %40 = stablehlo.broadcast_in_dim %arg5, dims = [3] : (tensor<64xi32>) -> tensor<1x1x1x64xi32>
    %41 = stablehlo.broadcast_in_dim %40, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xi32>) -> tensor<1x56x56x64xi32>
    %42 = stablehlo.add %39, %41 : tensor<1x56x56x64xi32>
    %43 = stablehlo.convert %42 : (tensor<1x56x56x64xi32>) -> tensor<1x56x56x64xi64>
    %c_14 = stablehlo.constant dense<13680182> : tensor<i64>
    %44 = stablehlo.broadcast_in_dim %c_14, dims = [] : (tensor<i64>) -> tensor<1x56x56x64xi64>
    %45 = stablehlo.multiply %43, %44 : tensor<1x56x56x64xi64>
    %c_15 = stablehlo.constant dense<1073741824> : tensor<i64>
    %46 = stablehlo.broadcast_in_dim %c_15, dims = [] : (tensor<i64>) -> tensor<1x56x56x64xi64>
    %47 = stablehlo.add %45, %46 : tensor<1x56x56x64xi64>
    %c_16 = stablehlo.constant dense<31> : tensor<i64>
    %48 = stablehlo.broadcast_in_dim %c_16, dims = [] : (tensor<i64>) -> tensor<1x56x56x64xi64>
    %49 = stablehlo.shift_right_arithmetic %47, %48 : tensor<1x56x56x64xi64>
    %c_17 = stablehlo.constant dense<0> : tensor<i64>
    %c_18 = stablehlo.constant dense<127> : tensor<i64>
    %50 = call @clip_1(%49, %c_17, %c_18) : (tensor<1x56x56x64xi64>, tensor<i64>, tensor<i64>) -> tensor<1x56x56x64xi64>
    %51 = stablehlo.convert %50 : (tensor<1x56x56x64xi64>) -> tensor<1x56x56x64xi8>
    %52 = stablehlo.convolution(%51, %arg8) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x56x56x64xi8>, tensor<1x1x64x128xi8>) -> tensor<1x56x56x128xi32>
    %53 = stablehlo.broadcast_in_dim %arg7, dims = [3] : (tensor<128xi32>) -> tensor<1x1x1x128xi32>
    %54 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3] : (tensor<1x1x1x128xi32>) -> tensor<1x56x56x128xi32>
    %55 = stablehlo.add %52, %54 : tensor<1x56x56x128xi32>
    %56 = stablehlo.convert %55 : (tensor<1x56x56x128xi32>) -> tensor<1x56x56x128xi64>
    %c_19 = stablehlo.constant dense<5130068> : tensor<i64>
    %57 = stablehlo.broadcast_in_dim %c_19, dims = [] : (tensor<i64>) -> tensor<1x56x56x128xi64>
    %58 = stablehlo.multiply %56, %57 : tensor<1x56x56x128xi64>
    %c_20 = stablehlo.constant dense<1073741824> : tensor<i64>
    %59 = stablehlo.broadcast_in_dim %c_20, dims = [] : (tensor<i64>) -> tensor<1x56x56x128xi64>
    %60 = stablehlo.add %58, %59 : tensor<1x56x56x128xi64>
    %c_21 = stablehlo.constant dense<31> : tensor<i64>
    %61 = stablehlo.broadcast_in_dim %c_21, dims = [] : (tensor<i64>) -> tensor<1x56x56x128xi64>
    %62 = stablehlo.shift_right_arithmetic %60, %61 : tensor<1x56x56x128xi64>
    %c_22 = stablehlo.constant dense<0> : tensor<i64>
    %c_23 = stablehlo.constant dense<127> : tensor<i64>
    %63 = call @clip_2(%62, %c_22, %c_23) : (tensor<1x56x56x128xi64>, tensor<i64>, tensor<i64>) -> tensor<1x56x56x128xi64>
    %64 = stablehlo.convert %63 : (tensor<1x56x56x128xi64>) -> tensor<1x56x56x128xi8>
    %65 = stablehlo.convolution(%64, %arg10) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[1, 1], [1, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 128 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x56x56x128xi8>, tensor<3x3x1x128xi8>) -> tensor<1x56x56x128xi32>
    %66 = stablehlo.broadcast_in_dim %arg9, dims = [3] : (tensor<128xi32>) -> tensor<1x1x1x128xi32>
    %67 = stablehlo.broadcast_in_dim %66, dims = [0, 1, 2, 3] : (tensor<1x1x1x128xi32>) -> tensor<1x56x56x128xi32>
    %68 = stablehlo.add %65, %67 : tensor<1x56x56x128xi32>
    %69 = stablehlo.convert %68 : (tensor<1x56x56x128xi32>) -> tensor<1x56x56x128xi64>
    %c_24 = stablehlo.constant dense<13680182> : tensor<i64>
    %70 = stablehlo.broadcast_in_dim %c_24, dims = [] : (tensor<i64>) -> tensor<1x56x56x128xi64>
    %71 = stablehlo.multiply %69, %70 : tensor<1x56x56x128xi64>
    %c_25 = stablehlo.constant dense<1073741824> : tensor<i64>
    %72 = stablehlo.broadcast_in_dim %c_25, dims = [] : (tensor<i64>) -> tensor<1x56x56x128xi64>
    %73 = stablehlo.add %71, %72 : tensor<1x56x56x128xi64>
    %c_26 = stablehlo.constant dense<31> : tensor<i64>
    %74 = stablehlo.broadcast_in_dim %c_26, dims = [] : (tensor<i64>) -> tensor<1x56x56x128xi64>
    %75 = stablehlo.shift_right_arithmetic %73, %74 : tensor<1x56x56x128xi64>
    %c_27 = stablehlo.constant dense<0> : tensor<i64>
    %c_28 = stablehlo.constant dense<127> : tensor<i64>
    %76 = call @clip_2(%75, %c_27, %c_28) : (tensor<1x56x56x128xi64>, tensor<i64>, tensor<i64>) -> tensor<1x56x56x128xi64>
    %77 = stablehlo.convert %76 : (tensor<1x56x56x128xi64>) -> tensor<1x56x56x128xi8>
    %78 = stablehlo.convolution(%77, %arg12) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x56x56x128xi8>, tensor<1x1x128x128xi8>) -> tensor<1x56x56x128xi32>
    %79 = stablehlo.broadcast_in_dim %arg11, dims = [3] : (tensor<128xi32>) -> tensor<1x1x1x128xi32>
    %80 = stablehlo.broadcast_in_dim %79, dims = [0, 1, 2, 3] : (tensor<1x1x1x128xi32>) -> tensor<1x56x56x128xi32>
    %81 = stablehlo.add %78, %80 : tensor<1x56x56x128xi32>
    %82 = stablehlo.convert %81 : (tensor<1x56x56x128xi32>) -> tensor<1x56x56x128xi64>
    %c_29 = stablehlo.constant dense<3627506> : tensor<i64>
    %83 = stablehlo.broadcast_in_dim %c_29, dims = [] : (tensor<i64>) -> tensor<1x56x56x128xi64>
    %84 = stablehlo.multiply %82, %83 : tensor<1x56x56x128xi64>
    %c_30 = stablehlo.constant dense<1073741824> : tensor<i64>
    %85 = stablehlo.broadcast_in_dim %c_30, dims = [] : (tensor<i64>) -> tensor<1x56x56x128xi64>
    %86 = stablehlo.add %84, %85 : tensor<1x56x56x128xi64>
    %c_31 = stablehlo.constant dense<31> : tensor<i64>
    %87 = stablehlo.broadcast_in_dim %c_31, dims = [] : (tensor<i64>) -> tensor<1x56x56x128xi64>
    %88 = stablehlo.shift_right_arithmetic %86, %87 : tensor<1x56x56x128xi64>
    %c_32 = stablehlo.constant dense<0> : tensor<i64>
    %c_33 = stablehlo.constant dense<127> : tensor<i64>
    %89 = call @clip_2(%88, %c_32, %c_33) : (tensor<1x56x56x128xi64>, tensor<i64>, tensor<i64>) -> tensor<1x56x56x128xi64>
    %90 = stablehlo.convert %89 : (tensor<1x56x56x128xi64>) -> tensor<1x56x56x128xi8>
    %91 = stablehlo.convolution(%90, %arg14) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [2, 2], pad = [[0, 1], [0, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 128 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x56x56x128xi8>, tensor<3x3x1x128xi8>) -> tensor<1x28x28x128xi32>
    %92 = stablehlo.broadcast_in_dim %arg13, dims = [3] : (tensor<128xi32>) -> tensor<1x1x1x128xi32>
    %93 = stablehlo.broadcast_in_dim %92, dims = [0, 1, 2, 3] : (tensor<1x1x1x128xi32>) -> tensor<1x28x28x128xi32>
    %94 = stablehlo.add %91, %93 : tensor<1x28x28x128xi32>
    %95 = stablehlo.convert %94 : (tensor<1x28x28x128xi32>) -> tensor<1x28x28x128xi64>
    %c_34 = stablehlo.constant dense<13680182> : tensor<i64>
    %96 = stablehlo.broadcast_in_dim %c_34, dims = [] : (tensor<i64>) -> tensor<1x28x28x128xi64>
    %97 = stablehlo.multiply %95, %96 : tensor<1x28x28x128xi64>
    %c_35 = stablehlo.constant dense<1073741824> : tensor<i64>
    %98 = stablehlo.broadcast_in_dim %c_35, dims = [] : (tensor<i64>) -> tensor<1x28x28x128xi64>
    %99 = stablehlo.add %97, %98 : tensor<1x28x28x128xi64>
    %c_36 = stablehlo.constant dense<31> : tensor<i64>
    %100 = stablehlo.broadcast_in_dim %c_36, dims = [] : (tensor<i64>) -> tensor<1x28x28x128xi64>
    %101 = stablehlo.shift_right_arithmetic %99, %100 : tensor<1x28x28x128xi64>
    %c_37 = stablehlo.constant dense<0> : tensor<i64>
    %c_38 = stablehlo.constant dense<127> : tensor<i64>
    %102 = call @clip_3(%101, %c_37, %c_38) : (tensor<1x28x28x128xi64>, tensor<i64>, tensor<i64>) -> tensor<1x28x28x128xi64>
    %103 = stablehlo.convert %102 : (tensor<1x28x28x128xi64>) -> tensor<1x28x28x128xi8>
    %104 = stablehlo.convolution(%103, %arg16) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x28x28x128xi8>, tensor<1x1x128x256xi8>) -> tensor<1x28x28x256xi32>
    %105 = stablehlo.broadcast_in_dim %arg15, dims = [3] : (tensor<256xi32>) -> tensor<1x1x1x256xi32>
    %106 = stablehlo.broadcast_in_dim %105, dims = [0, 1, 2, 3] : (tensor<1x1x1x256xi32>) -> tensor<1x28x28x256xi32>
    %107 = stablehlo.add %104, %106 : tensor<1x28x28x256xi32>
    %108 = stablehlo.convert %107 : (tensor<1x28x28x256xi32>) -> tensor<1x28x28x256xi64>
    %c_39 = stablehlo.constant dense<3627506> : tensor<i64>
    %109 = stablehlo.broadcast_in_dim %c_39, dims = [] : (tensor<i64>) -> tensor<1x28x28x256xi64>
    %110 = stablehlo.multiply %108, %109 : tensor<1x28x28x256xi64>
    %c_40 = stablehlo.constant dense<1073741824> : tensor<i64>
    %111 = stablehlo.broadcast_in_dim %c_40, dims = [] : (tensor<i64>) -> tensor<1x28x28x256xi64>
    %112 = stablehlo.add %110, %111 : tensor<1x28x28x256xi64>
    %c_41 = stablehlo.constant dense<31> : tensor<i64>
    %113 = stablehlo.broadcast_in_dim %c_41, dims = [] : (tensor<i64>) -> tensor<1x28x28x256xi64>
    %114 = stablehlo.shift_right_arithmetic %112, %113 : tensor<1x28x28x256xi64>
    %c_42 = stablehlo.constant dense<0> : tensor<i64>
    %c_43 = stablehlo.constant dense<127> : tensor<i64>
    %115 = call @clip_4(%114, %c_42, %c_43) : (tensor<1x28x28x256xi64>, tensor<i64>, tensor<i64>) -> tensor<1x28x28x256xi64>
    %116 = stablehlo.convert %115 : (tensor<1x28x28x256xi64>) -> tensor<1x28x28x256xi8>
    %117 = stablehlo.convolution(%116, %arg18) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[1, 1], [1, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 256 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x28x28x256xi8>, tensor<3x3x1x256xi8>) -> tensor<1x28x28x256xi32>
    %118 = stablehlo.broadcast_in_dim %arg17, dims = [3] : (tensor<256xi32>) -> tensor<1x1x1x256xi32>
    %119 = stablehlo.broadcast_in_dim %118, dims = [0, 1, 2, 3] : (tensor<1x1x1x256xi32>) -> tensor<1x28x28x256xi32>
    %120 = stablehlo.add %117, %119 : tensor<1x28x28x256xi32>
    %121 = stablehlo.convert %120 : (tensor<1x28x28x256xi32>) -> tensor<1x28x28x256xi64>
    %c_44 = stablehlo.constant dense<13680182> : tensor<i64>
    %122 = stablehlo.broadcast_in_dim %c_44, dims = [] : (tensor<i64>) -> tensor<1x28x28x256xi64>
    %123 = stablehlo.multiply %121, %122 : tensor<1x28x28x256xi64>
    %c_45 = stablehlo.constant dense<1073741824> : tensor<i64>
    %124 = stablehlo.broadcast_in_dim %c_45, dims = [] : (tensor<i64>) -> tensor<1x28x28x256xi64>
    %125 = stablehlo.add %123, %124 : tensor<1x28x28x256xi64>
    %c_46 = stablehlo.constant dense<31> : tensor<i64>
    %126 = stablehlo.broadcast_in_dim %c_46, dims = [] : (tensor<i64>) -> tensor<1x28x28x256xi64>
    %127 = stablehlo.shift_right_arithmetic %125, %126 : tensor<1x28x28x256xi64>
    %c_47 = stablehlo.constant dense<0> : tensor<i64>
    %c_48 = stablehlo.constant dense<127> : tensor<i64>
    %128 = call @clip_4(%127, %c_47, %c_48) : (tensor<1x28x28x256xi64>, tensor<i64>, tensor<i64>) -> tensor<1x28x28x256xi64>
    %129 = stablehlo.convert %128 : (tensor<1x28x28x256xi64>) -> tensor<1x28x28x256xi8>
    %130 = stablehlo.convolution(%129, %arg20) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x28x28x256xi8>, tensor<1x1x256x256xi8>) -> tensor<1x28x28x256xi32>
    %131 = stablehlo.broadcast_in_dim %arg19, dims = [3] : (tensor<256xi32>) -> tensor<1x1x1x256xi32>
    %132 = stablehlo.broadcast_in_dim %131, dims = [0, 1, 2, 3] : (tensor<1x1x1x256xi32>) -> tensor<1x28x28x256xi32>
    %133 = stablehlo.add %130, %132 : tensor<1x28x28x256xi32>
    %134 = stablehlo.convert %133 : (tensor<1x28x28x256xi32>) -> tensor<1x28x28x256xi64>
    %c_49 = stablehlo.constant dense<2565034> : tensor<i64>
    %135 = stablehlo.broadcast_in_dim %c_49, dims = [] : (tensor<i64>) -> tensor<1x28x28x256xi64>
    %136 = stablehlo.multiply %134, %135 : tensor<1x28x28x256xi64>
    %c_50 = stablehlo.constant dense<1073741824> : tensor<i64>
    %137 = stablehlo.broadcast_in_dim %c_50, dims = [] : (tensor<i64>) -> tensor<1x28x28x256xi64>
    %138 = stablehlo.add %136, %137 : tensor<1x28x28x256xi64>
    %c_51 = stablehlo.constant dense<31> : tensor<i64>
    %139 = stablehlo.broadcast_in_dim %c_51, dims = [] : (tensor<i64>) -> tensor<1x28x28x256xi64>
    %140 = stablehlo.shift_right_arithmetic %138, %139 : tensor<1x28x28x256xi64>
    %c_52 = stablehlo.constant dense<0> : tensor<i64>
    %c_53 = stablehlo.constant dense<127> : tensor<i64>
    %141 = call @clip_4(%140, %c_52, %c_53) : (tensor<1x28x28x256xi64>, tensor<i64>, tensor<i64>) -> tensor<1x28x28x256xi64>
    %142 = stablehlo.convert %141 : (tensor<1x28x28x256xi64>) -> tensor<1x28x28x256xi8>
    %143 = stablehlo.convolution(%142, %arg22) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [2, 2], pad = [[0, 1], [0, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 256 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x28x28x256xi8>, tensor<3x3x1x256xi8>) -> tensor<1x14x14x256xi32>
    %144 = stablehlo.broadcast_in_dim %arg21, dims = [3] : (tensor<256xi32>) -> tensor<1x1x1x256xi32>
    %145 = stablehlo.broadcast_in_dim %144, dims = [0, 1, 2, 3] : (tensor<1x1x1x256xi32>) -> tensor<1x14x14x256xi32>
    %146 = stablehlo.add %143, %145 : tensor<1x14x14x256xi32>
    %147 = stablehlo.convert %146 : (tensor<1x14x14x256xi32>) -> tensor<1x14x14x256xi64>
    %c_54 = stablehlo.constant dense<13680182> : tensor<i64>
    %148 = stablehlo.broadcast_in_dim %c_54, dims = [] : (tensor<i64>) -> tensor<1x14x14x256xi64>
    %149 = stablehlo.multiply %147, %148 : tensor<1x14x14x256xi64>
    %c_55 = stablehlo.constant dense<1073741824> : tensor<i64>
    %150 = stablehlo.broadcast_in_dim %c_55, dims = [] : (tensor<i64>) -> tensor<1x14x14x256xi64>
    %151 = stablehlo.add %149, %150 : tensor<1x14x14x256xi64>
    %c_56 = stablehlo.constant dense<31> : tensor<i64>
    %152 = stablehlo.broadcast_in_dim %c_56, dims = [] : (tensor<i64>) -> tensor<1x14x14x256xi64>
    %153 = stablehlo.shift_right_arithmetic %151, %152 : tensor<1x14x14x256xi64>
    %c_57 = stablehlo.constant dense<0> : tensor<i64>
    %c_58 = stablehlo.constant dense<127> : tensor<i64>
    %154 = call @clip_5(%153, %c_57, %c_58) : (tensor<1x14x14x256xi64>, tensor<i64>, tensor<i64>) -> tensor<1x14x14x256xi64>
    %155 = stablehlo.convert %154 : (tensor<1x14x14x256xi64>) -> tensor<1x14x14x256xi8>
    %156 = stablehlo.convolution(%155, %arg24) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x256xi8>, tensor<1x1x256x512xi8>) -> tensor<1x14x14x512xi32>
    %157 = stablehlo.broadcast_in_dim %arg23, dims = [3] : (tensor<512xi32>) -> tensor<1x1x1x512xi32>
    %158 = stablehlo.broadcast_in_dim %157, dims = [0, 1, 2, 3] : (tensor<1x1x1x512xi32>) -> tensor<1x14x14x512xi32>
    %159 = stablehlo.add %156, %158 : tensor<1x14x14x512xi32>
    %160 = stablehlo.convert %159 : (tensor<1x14x14x512xi32>) -> tensor<1x14x14x512xi64>
    %c_59 = stablehlo.constant dense<2565034> : tensor<i64>
    %161 = stablehlo.broadcast_in_dim %c_59, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %162 = stablehlo.multiply %160, %161 : tensor<1x14x14x512xi64>
    %c_60 = stablehlo.constant dense<1073741824> : tensor<i64>
    %163 = stablehlo.broadcast_in_dim %c_60, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %164 = stablehlo.add %162, %163 : tensor<1x14x14x512xi64>
    %c_61 = stablehlo.constant dense<31> : tensor<i64>
    %165 = stablehlo.broadcast_in_dim %c_61, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %166 = stablehlo.shift_right_arithmetic %164, %165 : tensor<1x14x14x512xi64>
    %c_62 = stablehlo.constant dense<0> : tensor<i64>
    %c_63 = stablehlo.constant dense<127> : tensor<i64>
    %167 = call @clip_6(%166, %c_62, %c_63) : (tensor<1x14x14x512xi64>, tensor<i64>, tensor<i64>) -> tensor<1x14x14x512xi64>
    %168 = stablehlo.convert %167 : (tensor<1x14x14x512xi64>) -> tensor<1x14x14x512xi8>
    %169 = stablehlo.convolution(%168, %arg26) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[1, 1], [1, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 512 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x512xi8>, tensor<3x3x1x512xi8>) -> tensor<1x14x14x512xi32>
    %170 = stablehlo.broadcast_in_dim %arg25, dims = [3] : (tensor<512xi32>) -> tensor<1x1x1x512xi32>
    %171 = stablehlo.broadcast_in_dim %170, dims = [0, 1, 2, 3] : (tensor<1x1x1x512xi32>) -> tensor<1x14x14x512xi32>
    %172 = stablehlo.add %169, %171 : tensor<1x14x14x512xi32>
    %173 = stablehlo.convert %172 : (tensor<1x14x14x512xi32>) -> tensor<1x14x14x512xi64>
    %c_64 = stablehlo.constant dense<13680182> : tensor<i64>
    %174 = stablehlo.broadcast_in_dim %c_64, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %175 = stablehlo.multiply %173, %174 : tensor<1x14x14x512xi64>
    %c_65 = stablehlo.constant dense<1073741824> : tensor<i64>
    %176 = stablehlo.broadcast_in_dim %c_65, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %177 = stablehlo.add %175, %176 : tensor<1x14x14x512xi64>
    %c_66 = stablehlo.constant dense<31> : tensor<i64>
    %178 = stablehlo.broadcast_in_dim %c_66, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %179 = stablehlo.shift_right_arithmetic %177, %178 : tensor<1x14x14x512xi64>
    %c_67 = stablehlo.constant dense<0> : tensor<i64>
    %c_68 = stablehlo.constant dense<127> : tensor<i64>
    %180 = call @clip_6(%179, %c_67, %c_68) : (tensor<1x14x14x512xi64>, tensor<i64>, tensor<i64>) -> tensor<1x14x14x512xi64>
    %181 = stablehlo.convert %180 : (tensor<1x14x14x512xi64>) -> tensor<1x14x14x512xi8>
    %182 = stablehlo.convolution(%181, %arg28) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x512xi8>, tensor<1x1x512x512xi8>) -> tensor<1x14x14x512xi32>
    %183 = stablehlo.broadcast_in_dim %arg27, dims = [3] : (tensor<512xi32>) -> tensor<1x1x1x512xi32>
    %184 = stablehlo.broadcast_in_dim %183, dims = [0, 1, 2, 3] : (tensor<1x1x1x512xi32>) -> tensor<1x14x14x512xi32>
    %185 = stablehlo.add %182, %184 : tensor<1x14x14x512xi32>
    %186 = stablehlo.convert %185 : (tensor<1x14x14x512xi32>) -> tensor<1x14x14x512xi64>
    %c_69 = stablehlo.constant dense<1813753> : tensor<i64>
    %187 = stablehlo.broadcast_in_dim %c_69, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %188 = stablehlo.multiply %186, %187 : tensor<1x14x14x512xi64>
    %c_70 = stablehlo.constant dense<1073741824> : tensor<i64>
    %189 = stablehlo.broadcast_in_dim %c_70, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %190 = stablehlo.add %188, %189 : tensor<1x14x14x512xi64>
    %c_71 = stablehlo.constant dense<31> : tensor<i64>
    %191 = stablehlo.broadcast_in_dim %c_71, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %192 = stablehlo.shift_right_arithmetic %190, %191 : tensor<1x14x14x512xi64>
    %c_72 = stablehlo.constant dense<0> : tensor<i64>
    %c_73 = stablehlo.constant dense<127> : tensor<i64>
    %193 = call @clip_6(%192, %c_72, %c_73) : (tensor<1x14x14x512xi64>, tensor<i64>, tensor<i64>) -> tensor<1x14x14x512xi64>
    %194 = stablehlo.convert %193 : (tensor<1x14x14x512xi64>) -> tensor<1x14x14x512xi8>
    %195 = stablehlo.convolution(%194, %arg30) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[1, 1], [1, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 512 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x512xi8>, tensor<3x3x1x512xi8>) -> tensor<1x14x14x512xi32>
    %196 = stablehlo.broadcast_in_dim %arg29, dims = [3] : (tensor<512xi32>) -> tensor<1x1x1x512xi32>
    %197 = stablehlo.broadcast_in_dim %196, dims = [0, 1, 2, 3] : (tensor<1x1x1x512xi32>) -> tensor<1x14x14x512xi32>
    %198 = stablehlo.add %195, %197 : tensor<1x14x14x512xi32>
    %199 = stablehlo.convert %198 : (tensor<1x14x14x512xi32>) -> tensor<1x14x14x512xi64>
    %c_74 = stablehlo.constant dense<13680182> : tensor<i64>
    %200 = stablehlo.broadcast_in_dim %c_74, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %201 = stablehlo.multiply %199, %200 : tensor<1x14x14x512xi64>
    %c_75 = stablehlo.constant dense<1073741824> : tensor<i64>
    %202 = stablehlo.broadcast_in_dim %c_75, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %203 = stablehlo.add %201, %202 : tensor<1x14x14x512xi64>
    %c_76 = stablehlo.constant dense<31> : tensor<i64>
    %204 = stablehlo.broadcast_in_dim %c_76, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %205 = stablehlo.shift_right_arithmetic %203, %204 : tensor<1x14x14x512xi64>
    %c_77 = stablehlo.constant dense<0> : tensor<i64>
    %c_78 = stablehlo.constant dense<127> : tensor<i64>
    %206 = call @clip_6(%205, %c_77, %c_78) : (tensor<1x14x14x512xi64>, tensor<i64>, tensor<i64>) -> tensor<1x14x14x512xi64>
    %207 = stablehlo.convert %206 : (tensor<1x14x14x512xi64>) -> tensor<1x14x14x512xi8>
    %208 = stablehlo.convolution(%207, %arg32) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x512xi8>, tensor<1x1x512x512xi8>) -> tensor<1x14x14x512xi32>
    %209 = stablehlo.broadcast_in_dim %arg31, dims = [3] : (tensor<512xi32>) -> tensor<1x1x1x512xi32>
    %210 = stablehlo.broadcast_in_dim %209, dims = [0, 1, 2, 3] : (tensor<1x1x1x512xi32>) -> tensor<1x14x14x512xi32>
    %211 = stablehlo.add %208, %210 : tensor<1x14x14x512xi32>
    %212 = stablehlo.convert %211 : (tensor<1x14x14x512xi32>) -> tensor<1x14x14x512xi64>
    %c_79 = stablehlo.constant dense<1813753> : tensor<i64>
    %213 = stablehlo.broadcast_in_dim %c_79, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %214 = stablehlo.multiply %212, %213 : tensor<1x14x14x512xi64>
    %c_80 = stablehlo.constant dense<1073741824> : tensor<i64>
    %215 = stablehlo.broadcast_in_dim %c_80, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %216 = stablehlo.add %214, %215 : tensor<1x14x14x512xi64>
    %c_81 = stablehlo.constant dense<31> : tensor<i64>
    %217 = stablehlo.broadcast_in_dim %c_81, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %218 = stablehlo.shift_right_arithmetic %216, %217 : tensor<1x14x14x512xi64>
    %c_82 = stablehlo.constant dense<0> : tensor<i64>
    %c_83 = stablehlo.constant dense<127> : tensor<i64>
    %219 = call @clip_6(%218, %c_82, %c_83) : (tensor<1x14x14x512xi64>, tensor<i64>, tensor<i64>) -> tensor<1x14x14x512xi64>
    %220 = stablehlo.convert %219 : (tensor<1x14x14x512xi64>) -> tensor<1x14x14x512xi8>
    %221 = stablehlo.convolution(%220, %arg34) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[1, 1], [1, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 512 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x512xi8>, tensor<3x3x1x512xi8>) -> tensor<1x14x14x512xi32>
    %222 = stablehlo.broadcast_in_dim %arg33, dims = [3] : (tensor<512xi32>) -> tensor<1x1x1x512xi32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2, 3] : (tensor<1x1x1x512xi32>) -> tensor<1x14x14x512xi32>
    %224 = stablehlo.add %221, %223 : tensor<1x14x14x512xi32>
    %225 = stablehlo.convert %224 : (tensor<1x14x14x512xi32>) -> tensor<1x14x14x512xi64>
    %c_84 = stablehlo.constant dense<13680182> : tensor<i64>
    %226 = stablehlo.broadcast_in_dim %c_84, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %227 = stablehlo.multiply %225, %226 : tensor<1x14x14x512xi64>
    %c_85 = stablehlo.constant dense<1073741824> : tensor<i64>
    %228 = stablehlo.broadcast_in_dim %c_85, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %229 = stablehlo.add %227, %228 : tensor<1x14x14x512xi64>
    %c_86 = stablehlo.constant dense<31> : tensor<i64>
    %230 = stablehlo.broadcast_in_dim %c_86, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %231 = stablehlo.shift_right_arithmetic %229, %230 : tensor<1x14x14x512xi64>
    %c_87 = stablehlo.constant dense<0> : tensor<i64>
    %c_88 = stablehlo.constant dense<127> : tensor<i64>
    %232 = call @clip_6(%231, %c_87, %c_88) : (tensor<1x14x14x512xi64>, tensor<i64>, tensor<i64>) -> tensor<1x14x14x512xi64>
    %233 = stablehlo.convert %232 : (tensor<1x14x14x512xi64>) -> tensor<1x14x14x512xi8>
    %234 = stablehlo.convolution(%233, %arg36) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x512xi8>, tensor<1x1x512x512xi8>) -> tensor<1x14x14x512xi32>
    %235 = stablehlo.broadcast_in_dim %arg35, dims = [3] : (tensor<512xi32>) -> tensor<1x1x1x512xi32>
    %236 = stablehlo.broadcast_in_dim %235, dims = [0, 1, 2, 3] : (tensor<1x1x1x512xi32>) -> tensor<1x14x14x512xi32>
    %237 = stablehlo.add %234, %236 : tensor<1x14x14x512xi32>
    %238 = stablehlo.convert %237 : (tensor<1x14x14x512xi32>) -> tensor<1x14x14x512xi64>
    %c_89 = stablehlo.constant dense<1813753> : tensor<i64>
    %239 = stablehlo.broadcast_in_dim %c_89, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %240 = stablehlo.multiply %238, %239 : tensor<1x14x14x512xi64>
    %c_90 = stablehlo.constant dense<1073741824> : tensor<i64>
    %241 = stablehlo.broadcast_in_dim %c_90, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %242 = stablehlo.add %240, %241 : tensor<1x14x14x512xi64>
    %c_91 = stablehlo.constant dense<31> : tensor<i64>
    %243 = stablehlo.broadcast_in_dim %c_91, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %244 = stablehlo.shift_right_arithmetic %242, %243 : tensor<1x14x14x512xi64>
    %c_92 = stablehlo.constant dense<0> : tensor<i64>
    %c_93 = stablehlo.constant dense<127> : tensor<i64>
    %245 = call @clip_6(%244, %c_92, %c_93) : (tensor<1x14x14x512xi64>, tensor<i64>, tensor<i64>) -> tensor<1x14x14x512xi64>
    %246 = stablehlo.convert %245 : (tensor<1x14x14x512xi64>) -> tensor<1x14x14x512xi8>
    %247 = stablehlo.convolution(%246, %arg38) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[1, 1], [1, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 512 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x512xi8>, tensor<3x3x1x512xi8>) -> tensor<1x14x14x512xi32>
    %248 = stablehlo.broadcast_in_dim %arg37, dims = [3] : (tensor<512xi32>) -> tensor<1x1x1x512xi32>
    %249 = stablehlo.broadcast_in_dim %248, dims = [0, 1, 2, 3] : (tensor<1x1x1x512xi32>) -> tensor<1x14x14x512xi32>
    %250 = stablehlo.add %247, %249 : tensor<1x14x14x512xi32>
    %251 = stablehlo.convert %250 : (tensor<1x14x14x512xi32>) -> tensor<1x14x14x512xi64>
    %c_94 = stablehlo.constant dense<13680182> : tensor<i64>
    %252 = stablehlo.broadcast_in_dim %c_94, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %253 = stablehlo.multiply %251, %252 : tensor<1x14x14x512xi64>
    %c_95 = stablehlo.constant dense<1073741824> : tensor<i64>
    %254 = stablehlo.broadcast_in_dim %c_95, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %255 = stablehlo.add %253, %254 : tensor<1x14x14x512xi64>
    %c_96 = stablehlo.constant dense<31> : tensor<i64>
    %256 = stablehlo.broadcast_in_dim %c_96, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %257 = stablehlo.shift_right_arithmetic %255, %256 : tensor<1x14x14x512xi64>
    %c_97 = stablehlo.constant dense<0> : tensor<i64>
    %c_98 = stablehlo.constant dense<127> : tensor<i64>
    %258 = call @clip_6(%257, %c_97, %c_98) : (tensor<1x14x14x512xi64>, tensor<i64>, tensor<i64>) -> tensor<1x14x14x512xi64>
    %259 = stablehlo.convert %258 : (tensor<1x14x14x512xi64>) -> tensor<1x14x14x512xi8>
    %260 = stablehlo.convolution(%259, %arg40) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x512xi8>, tensor<1x1x512x512xi8>) -> tensor<1x14x14x512xi32>
    %261 = stablehlo.broadcast_in_dim %arg39, dims = [3] : (tensor<512xi32>) -> tensor<1x1x1x512xi32>
    %262 = stablehlo.broadcast_in_dim %261, dims = [0, 1, 2, 3] : (tensor<1x1x1x512xi32>) -> tensor<1x14x14x512xi32>
    %263 = stablehlo.add %260, %262 : tensor<1x14x14x512xi32>
    %264 = stablehlo.convert %263 : (tensor<1x14x14x512xi32>) -> tensor<1x14x14x512xi64>
    %c_99 = stablehlo.constant dense<1813753> : tensor<i64>
    %265 = stablehlo.broadcast_in_dim %c_99, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %266 = stablehlo.multiply %264, %265 : tensor<1x14x14x512xi64>
    %c_100 = stablehlo.constant dense<1073741824> : tensor<i64>
    %267 = stablehlo.broadcast_in_dim %c_100, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %268 = stablehlo.add %266, %267 : tensor<1x14x14x512xi64>
    %c_101 = stablehlo.constant dense<31> : tensor<i64>
    %269 = stablehlo.broadcast_in_dim %c_101, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %270 = stablehlo.shift_right_arithmetic %268, %269 : tensor<1x14x14x512xi64>
    %c_102 = stablehlo.constant dense<0> : tensor<i64>
    %c_103 = stablehlo.constant dense<127> : tensor<i64>
    %271 = call @clip_6(%270, %c_102, %c_103) : (tensor<1x14x14x512xi64>, tensor<i64>, tensor<i64>) -> tensor<1x14x14x512xi64>
    %272 = stablehlo.convert %271 : (tensor<1x14x14x512xi64>) -> tensor<1x14x14x512xi8>
    %273 = stablehlo.convolution(%272, %arg42) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[1, 1], [1, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 512 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x512xi8>, tensor<3x3x1x512xi8>) -> tensor<1x14x14x512xi32>
    %274 = stablehlo.broadcast_in_dim %arg41, dims = [3] : (tensor<512xi32>) -> tensor<1x1x1x512xi32>
    %275 = stablehlo.broadcast_in_dim %274, dims = [0, 1, 2, 3] : (tensor<1x1x1x512xi32>) -> tensor<1x14x14x512xi32>
    %276 = stablehlo.add %273, %275 : tensor<1x14x14x512xi32>
    %277 = stablehlo.convert %276 : (tensor<1x14x14x512xi32>) -> tensor<1x14x14x512xi64>
    %c_104 = stablehlo.constant dense<13680182> : tensor<i64>
    %278 = stablehlo.broadcast_in_dim %c_104, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %279 = stablehlo.multiply %277, %278 : tensor<1x14x14x512xi64>
    %c_105 = stablehlo.constant dense<1073741824> : tensor<i64>
    %280 = stablehlo.broadcast_in_dim %c_105, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %281 = stablehlo.add %279, %280 : tensor<1x14x14x512xi64>
    %c_106 = stablehlo.constant dense<31> : tensor<i64>
    %282 = stablehlo.broadcast_in_dim %c_106, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %283 = stablehlo.shift_right_arithmetic %281, %282 : tensor<1x14x14x512xi64>
    %c_107 = stablehlo.constant dense<0> : tensor<i64>
    %c_108 = stablehlo.constant dense<127> : tensor<i64>
    %284 = call @clip_6(%283, %c_107, %c_108) : (tensor<1x14x14x512xi64>, tensor<i64>, tensor<i64>) -> tensor<1x14x14x512xi64>
    %285 = stablehlo.convert %284 : (tensor<1x14x14x512xi64>) -> tensor<1x14x14x512xi8>
    %286 = stablehlo.convolution(%285, %arg44) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x512xi8>, tensor<1x1x512x512xi8>) -> tensor<1x14x14x512xi32>
    %287 = stablehlo.broadcast_in_dim %arg43, dims = [3] : (tensor<512xi32>) -> tensor<1x1x1x512xi32>
    %288 = stablehlo.broadcast_in_dim %287, dims = [0, 1, 2, 3] : (tensor<1x1x1x512xi32>) -> tensor<1x14x14x512xi32>
    %289 = stablehlo.add %286, %288 : tensor<1x14x14x512xi32>
    %290 = stablehlo.convert %289 : (tensor<1x14x14x512xi32>) -> tensor<1x14x14x512xi64>
    %c_109 = stablehlo.constant dense<1813753> : tensor<i64>
    %291 = stablehlo.broadcast_in_dim %c_109, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %292 = stablehlo.multiply %290, %291 : tensor<1x14x14x512xi64>
    %c_110 = stablehlo.constant dense<1073741824> : tensor<i64>
    %293 = stablehlo.broadcast_in_dim %c_110, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %294 = stablehlo.add %292, %293 : tensor<1x14x14x512xi64>
    %c_111 = stablehlo.constant dense<31> : tensor<i64>
    %295 = stablehlo.broadcast_in_dim %c_111, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %296 = stablehlo.shift_right_arithmetic %294, %295 : tensor<1x14x14x512xi64>
    %c_112 = stablehlo.constant dense<0> : tensor<i64>
    %c_113 = stablehlo.constant dense<127> : tensor<i64>
    %297 = call @clip_6(%296, %c_112, %c_113) : (tensor<1x14x14x512xi64>, tensor<i64>, tensor<i64>) -> tensor<1x14x14x512xi64>
    %298 = stablehlo.convert %297 : (tensor<1x14x14x512xi64>) -> tensor<1x14x14x512xi8>
    %299 = stablehlo.convolution(%298, %arg46) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [2, 2], pad = [[0, 1], [0, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 512 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x512xi8>, tensor<3x3x1x512xi8>) -> tensor<1x7x7x512xi32>
    %300 = stablehlo.broadcast_in_dim %arg45, dims = [3] : (tensor<512xi32>) -> tensor<1x1x1x512xi32>
    %301 = stablehlo.broadcast_in_dim %300, dims = [0, 1, 2, 3] : (tensor<1x1x1x512xi32>) -> tensor<1x7x7x512xi32>
    %302 = stablehlo.add %299, %301 : tensor<1x7x7x512xi32>
    %303 = stablehlo.convert %302 : (tensor<1x7x7x512xi32>) -> tensor<1x7x7x512xi64>
    %c_114 = stablehlo.constant dense<13680182> : tensor<i64>
    %304 = stablehlo.broadcast_in_dim %c_114, dims = [] : (tensor<i64>) -> tensor<1x7x7x512xi64>
    %305 = stablehlo.multiply %303, %304 : tensor<1x7x7x512xi64>
    %c_115 = stablehlo.constant dense<1073741824> : tensor<i64>
    %306 = stablehlo.broadcast_in_dim %c_115, dims = [] : (tensor<i64>) -> tensor<1x7x7x512xi64>
    %307 = stablehlo.add %305, %306 : tensor<1x7x7x512xi64>
    %c_116 = stablehlo.constant dense<31> : tensor<i64>
    %308 = stablehlo.broadcast_in_dim %c_116, dims = [] : (tensor<i64>) -> tensor<1x7x7x512xi64>
    %309 = stablehlo.shift_right_arithmetic %307, %308 : tensor<1x7x7x512xi64>
    %c_117 = stablehlo.constant dense<0> : tensor<i64>
    %c_118 = stablehlo.constant dense<127> : tensor<i64>
    %310 = call @clip_7(%309, %c_117, %c_118) : (tensor<1x7x7x512xi64>, tensor<i64>, tensor<i64>) -> tensor<1x7x7x512xi64>
    %311 = stablehlo.convert %310 : (tensor<1x7x7x512xi64>) -> tensor<1x7x7x512xi8>
    %312 = stablehlo.convolution(%311, %arg48) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x7x7x512xi8>, tensor<1x1x512x1024xi8>) -> tensor<1x7x7x1024xi32>
    %313 = stablehlo.broadcast_in_dim %arg47, dims = [3] : (tensor<1024xi32>) -> tensor<1x1x1x1024xi32>
    %314 = stablehlo.broadcast_in_dim %313, dims = [0, 1, 2, 3] : (tensor<1x1x1x1024xi32>) -> tensor<1x7x7x1024xi32>
    %315 = stablehlo.add %312, %314 : tensor<1x7x7x1024xi32>
    %316 = stablehlo.convert %315 : (tensor<1x7x7x1024xi32>) -> tensor<1x7x7x1024xi64>
    %c_119 = stablehlo.constant dense<1813753> : tensor<i64>
    %317 = stablehlo.broadcast_in_dim %c_119, dims = [] : (tensor<i64>) -> tensor<1x7x7x1024xi64>
    %318 = stablehlo.multiply %316, %317 : tensor<1x7x7x1024xi64>
    %c_120 = stablehlo.constant dense<1073741824> : tensor<i64>
    %319 = stablehlo.broadcast_in_dim %c_120, dims = [] : (tensor<i64>) -> tensor<1x7x7x1024xi64>
    %320 = stablehlo.add %318, %319 : tensor<1x7x7x1024xi64>
    %c_121 = stablehlo.constant dense<31> : tensor<i64>
    %321 = stablehlo.broadcast_in_dim %c_121, dims = [] : (tensor<i64>) -> tensor<1x7x7x1024xi64>
    %322 = stablehlo.shift_right_arithmetic %320, %321 : tensor<1x7x7x1024xi64>
    %c_122 = stablehlo.constant dense<0> : tensor<i64>
    %c_123 = stablehlo.constant dense<127> : tensor<i64>
    %323 = call @clip_8(%322, %c_122, %c_123) : (tensor<1x7x7x1024xi64>, tensor<i64>, tensor<i64>) -> tensor<1x7x7x1024xi64>
    %324 = stablehlo.convert %323 : (tensor<1x7x7x1024xi64>) -> tensor<1x7x7x1024xi8>
    %325 = stablehlo.convolution(%324, %arg50) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[1, 1], [1, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1024 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x7x7x1024xi8>, tensor<3x3x1x1024xi8>) -> tensor<1x7x7x1024xi32>
    %326 = stablehlo.broadcast_in_dim %arg49, dims = [3] : (tensor<1024xi32>) -> tensor<1x1x1x1024xi32>
    %327 = stablehlo.broadcast_in_dim %326, dims = [0, 1, 2, 3] : (tensor<1x1x1x1024xi32>) -> tensor<1x7x7x1024xi32>
    %328 = stablehlo.add %325, %327 : tensor<1x7x7x1024xi32>
    %329 = stablehlo.convert %328 : (tensor<1x7x7x1024xi32>) -> tensor<1x7x7x1024xi64>
    %c_124 = stablehlo.constant dense<13680182> : tensor<i64>
    %330 = stablehlo.broadcast_in_dim %c_124, dims = [] : (tensor<i64>) -> tensor<1x7x7x1024xi64>
    %331 = stablehlo.multiply %329, %330 : tensor<1x7x7x1024xi64>
    %c_125 = stablehlo.constant dense<1073741824> : tensor<i64>
    %332 = stablehlo.broadcast_in_dim %c_125, dims = [] : (tensor<i64>) -> tensor<1x7x7x1024xi64>
    %333 = stablehlo.add %331, %332 : tensor<1x7x7x1024xi64>
    %c_126 = stablehlo.constant dense<31> : tensor<i64>
    %334 = stablehlo.broadcast_in_dim %c_126, dims = [] : (tensor<i64>) -> tensor<1x7x7x1024xi64>
    %335 = stablehlo.shift_right_arithmetic %333, %334 : tensor<1x7x7x1024xi64>
    %c_127 = stablehlo.constant dense<0> : tensor<i64>
    %c_128 = stablehlo.constant dense<127> : tensor<i64>
    %336 = call @clip_8(%335, %c_127, %c_128) : (tensor<1x7x7x1024xi64>, tensor<i64>, tensor<i64>) -> tensor<1x7x7x1024xi64>
    %337 = stablehlo.convert %336 : (tensor<1x7x7x1024xi64>) -> tensor<1x7x7x1024xi8>
    %338 = stablehlo.convolution(%337, %arg52) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x7x7x1024xi8>, tensor<1x1x1024x1024xi8>) -> tensor<1x7x7x1024xi32>
    %339 = stablehlo.broadcast_in_dim %arg51, dims = [3] : (tensor<1024xi32>) -> tensor<1x1x1x1024xi32>
    %340 = stablehlo.broadcast_in_dim %339, dims = [0, 1, 2, 3] : (tensor<1x1x1x1024xi32>) -> tensor<1x7x7x1024xi32>
    %341 = stablehlo.add %338, %340 : tensor<1x7x7x1024xi32>
    %342 = stablehlo.convert %341 : (tensor<1x7x7x1024xi32>) -> tensor<1x7x7x1024xi64>
    %c_129 = stablehlo.constant dense<1282517> : tensor<i64>
    %343 = stablehlo.broadcast_in_dim %c_129, dims = [] : (tensor<i64>) -> tensor<1x7x7x1024xi64>
    %344 = stablehlo.multiply %342, %343 : tensor<1x7x7x1024xi64>
    %c_130 = stablehlo.constant dense<1073741824> : tensor<i64>
    %345 = stablehlo.broadcast_in_dim %c_130, dims = [] : (tensor<i64>) -> tensor<1x7x7x1024xi64>
    %346 = stablehlo.add %344, %345 : tensor<1x7x7x1024xi64>
    %c_131 = stablehlo.constant dense<31> : tensor<i64>
    %347 = stablehlo.broadcast_in_dim %c_131, dims = [] : (tensor<i64>) -> tensor<1x7x7x1024xi64>
    %348 = stablehlo.shift_right_arithmetic %346, %347 : tensor<1x7x7x1024xi64>
    %c_132 = stablehlo.constant dense<0> : tensor<i64>
    %c_133 = stablehlo.constant dense<127> : tensor<i64>
    %349 = call @clip_8(%348, %c_132, %c_133) : (tensor<1x7x7x1024xi64>, tensor<i64>, tensor<i64>) -> tensor<1x7x7x1024xi64>
    %350 = stablehlo.convert %349 : (tensor<1x7x7x1024xi64>) -> tensor<1x7x7x1024xi8>
    %351 = stablehlo.convert %350 : (tensor<1x7x7x1024xi8>) -> tensor<1x7x7x1024xi32>
    %c_134 = stablehlo.constant dense<0> : tensor<i32>
    %352 = stablehlo.reduce(%351 init: %c_134) applies stablehlo.add across dimensions = [1, 2] : (tensor<1x7x7x1024xi32>, tensor<i32>) -> tensor<1x1024xi32>
    %353 = stablehlo.convert %352 : (tensor<1x1024xi32>) -> tensor<1x1024xi64>
    %c_135 = stablehlo.constant dense<43826197> : tensor<i64>
    %354 = stablehlo.broadcast_in_dim %c_135, dims = [] : (tensor<i64>) -> tensor<1x1024xi64>
    %355 = stablehlo.multiply %353, %354 : tensor<1x1024xi64>
    %c_136 = stablehlo.constant dense<1073741824> : tensor<i64>
    %356 = stablehlo.broadcast_in_dim %c_136, dims = [] : (tensor<i64>) -> tensor<1x1024xi64>
    %357 = stablehlo.add %355, %356 : tensor<1x1024xi64>
    %c_137 = stablehlo.constant dense<31> : tensor<i64>
    %358 = stablehlo.broadcast_in_dim %c_137, dims = [] : (tensor<i64>) -> tensor<1x1024xi64>
    %359 = stablehlo.shift_right_arithmetic %357, %358 : tensor<1x1024xi64>
    %c_138 = stablehlo.constant dense<0> : tensor<i64>
    %c_139 = stablehlo.constant dense<127> : tensor<i64>
    %360 = call @clip_9(%359, %c_138, %c_139) : (tensor<1x1024xi64>, tensor<i64>, tensor<i64>) -> tensor<1x1024xi64>
    %361 = stablehlo.convert %360 : (tensor<1x1024xi64>) -> tensor<1x1024xi8>
    %362 = stablehlo.dot_general %361, %arg54, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1024xi8>, tensor<1024x1000xi8>) -> tensor<1x1000xi32>
    %363 = stablehlo.broadcast_in_dim %arg53, dims = [1] : (tensor<1000xi32>) -> tensor<1x1000xi32>
    %364 = stablehlo.add %362, %363 : tensor<1x1000xi32>
    return %364 : tensor<1x1000xi32>
  }
  func.func private @clip(%arg0: tensor<1x112x112x32xi64>, %arg1: tensor<i64>, %arg2: tensor<i64>) -> tensor<1x112x112x32xi64> {
    %0 = stablehlo.convert %arg1 : tensor<i64>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i64>) -> tensor<1x112x112x32xi64>
    %2 = stablehlo.maximum %1, %arg0 : tensor<1x112x112x32xi64>
    %3 = stablehlo.convert %arg2 : tensor<i64>
    %4 = stablehlo.broadcast_in_dim %3, dims = [] : (tensor<i64>) -> tensor<1x112x112x32xi64>
    %5 = stablehlo.minimum %4, %2 : tensor<1x112x112x32xi64>
    return %5 : tensor<1x112x112x32xi64>
  }
  func.func private @clip_0(%arg0: tensor<1x112x112x64xi64>, %arg1: tensor<i64>, %arg2: tensor<i64>) -> tensor<1x112x112x64xi64> {
    %0 = stablehlo.convert %arg1 : tensor<i64>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i64>) -> tensor<1x112x112x64xi64>
    %2 = stablehlo.maximum %1, %arg0 : tensor<1x112x112x64xi64>
    %3 = stablehlo.convert %arg2 : tensor<i64>
    %4 = stablehlo.broadcast_in_dim %3, dims = [] : (tensor<i64>) -> tensor<1x112x112x64xi64>
    %5 = stablehlo.minimum %4, %2 : tensor<1x112x112x64xi64>
    return %5 : tensor<1x112x112x64xi64>
  }
  func.func private @clip_1(%arg0: tensor<1x56x56x64xi64>, %arg1: tensor<i64>, %arg2: tensor<i64>) -> tensor<1x56x56x64xi64> {
    %0 = stablehlo.convert %arg1 : tensor<i64>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i64>) -> tensor<1x56x56x64xi64>
    %2 = stablehlo.maximum %1, %arg0 : tensor<1x56x56x64xi64>
    %3 = stablehlo.convert %arg2 : tensor<i64>
    %4 = stablehlo.broadcast_in_dim %3, dims = [] : (tensor<i64>) -> tensor<1x56x56x64xi64>
    %5 = stablehlo.minimum %4, %2 : tensor<1x56x56x64xi64>
    return %5 : tensor<1x56x56x64xi64>
  }
  func.func private @clip_2(%arg0: tensor<1x56x56x128xi64>, %arg1: tensor<i64>, %arg2: tensor<i64>) -> tensor<1x56x56x128xi64> {
    %0 = stablehlo.convert %arg1 : tensor<i64>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i64>) -> tensor<1x56x56x128xi64>
    %2 = stablehlo.maximum %1, %arg0 : tensor<1x56x56x128xi64>
    %3 = stablehlo.convert %arg2 : tensor<i64>
    %4 = stablehlo.broadcast_in_dim %3, dims = [] : (tensor<i64>) -> tensor<1x56x56x128xi64>
    %5 = stablehlo.minimum %4, %2 : tensor<1x56x56x128xi64>
    return %5 : tensor<1x56x56x128xi64>
  }
  func.func private @clip_3(%arg0: tensor<1x28x28x128xi64>, %arg1: tensor<i64>, %arg2: tensor<i64>) -> tensor<1x28x28x128xi64> {
    %0 = stablehlo.convert %arg1 : tensor<i64>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i64>) -> tensor<1x28x28x128xi64>
    %2 = stablehlo.maximum %1, %arg0 : tensor<1x28x28x128xi64>
    %3 = stablehlo.convert %arg2 : tensor<i64>
    %4 = stablehlo.broadcast_in_dim %3, dims = [] : (tensor<i64>) -> tensor<1x28x28x128xi64>
    %5 = stablehlo.minimum %4, %2 : tensor<1x28x28x128xi64>
    return %5 : tensor<1x28x28x128xi64>
  }
  func.func private @clip_4(%arg0: tensor<1x28x28x256xi64>, %arg1: tensor<i64>, %arg2: tensor<i64>) -> tensor<1x28x28x256xi64> {
    %0 = stablehlo.convert %arg1 : tensor<i64>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i64>) -> tensor<1x28x28x256xi64>
    %2 = stablehlo.maximum %1, %arg0 : tensor<1x28x28x256xi64>
    %3 = stablehlo.convert %arg2 : tensor<i64>
    %4 = stablehlo.broadcast_in_dim %3, dims = [] : (tensor<i64>) -> tensor<1x28x28x256xi64>
    %5 = stablehlo.minimum %4, %2 : tensor<1x28x28x256xi64>
    return %5 : tensor<1x28x28x256xi64>
  }
  func.func private @clip_5(%arg0: tensor<1x14x14x256xi64>, %arg1: tensor<i64>, %arg2: tensor<i64>) -> tensor<1x14x14x256xi64> {
    %0 = stablehlo.convert %arg1 : tensor<i64>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i64>) -> tensor<1x14x14x256xi64>
    %2 = stablehlo.maximum %1, %arg0 : tensor<1x14x14x256xi64>
    %3 = stablehlo.convert %arg2 : tensor<i64>
    %4 = stablehlo.broadcast_in_dim %3, dims = [] : (tensor<i64>) -> tensor<1x14x14x256xi64>
    %5 = stablehlo.minimum %4, %2 : tensor<1x14x14x256xi64>
    return %5 : tensor<1x14x14x256xi64>
  }
  func.func private @clip_6(%arg0: tensor<1x14x14x512xi64>, %arg1: tensor<i64>, %arg2: tensor<i64>) -> tensor<1x14x14x512xi64> {
    %0 = stablehlo.convert %arg1 : tensor<i64>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %2 = stablehlo.maximum %1, %arg0 : tensor<1x14x14x512xi64>
    %3 = stablehlo.convert %arg2 : tensor<i64>
    %4 = stablehlo.broadcast_in_dim %3, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %5 = stablehlo.minimum %4, %2 : tensor<1x14x14x512xi64>
    return %5 : tensor<1x14x14x512xi64>
  }
  func.func private @clip_7(%arg0: tensor<1x7x7x512xi64>, %arg1: tensor<i64>, %arg2: tensor<i64>) -> tensor<1x7x7x512xi64> {
    %0 = stablehlo.convert %arg1 : tensor<i64>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i64>) -> tensor<1x7x7x512xi64>
    %2 = stablehlo.maximum %1, %arg0 : tensor<1x7x7x512xi64>
    %3 = stablehlo.convert %arg2 : tensor<i64>
    %4 = stablehlo.broadcast_in_dim %3, dims = [] : (tensor<i64>) -> tensor<1x7x7x512xi64>
    %5 = stablehlo.minimum %4, %2 : tensor<1x7x7x512xi64>
    return %5 : tensor<1x7x7x512xi64>
  }
  func.func private @clip_8(%arg0: tensor<1x7x7x1024xi64>, %arg1: tensor<i64>, %arg2: tensor<i64>) -> tensor<1x7x7x1024xi64> {
    %0 = stablehlo.convert %arg1 : tensor<i64>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i64>) -> tensor<1x7x7x1024xi64>
    %2 = stablehlo.maximum %1, %arg0 : tensor<1x7x7x1024xi64>
    %3 = stablehlo.convert %arg2 : tensor<i64>
    %4 = stablehlo.broadcast_in_dim %3, dims = [] : (tensor<i64>) -> tensor<1x7x7x1024xi64>
    %5 = stablehlo.minimum %4, %2 : tensor<1x7x7x1024xi64>
    return %5 : tensor<1x7x7x1024xi64>
  }
  func.func private @clip_9(%arg0: tensor<1x1024xi64>, %arg1: tensor<i64>, %arg2: tensor<i64>) -> tensor<1x1024xi64> {
    %0 = stablehlo.convert %arg1 : tensor<i64>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i64>) -> tensor<1x1024xi64>
    %2 = stablehlo.maximum %1, %arg0 : tensor<1x1024xi64>
    %3 = stablehlo.convert %arg2 : tensor<i64>
    %4 = stablehlo.broadcast_in_dim %3, dims = [] : (tensor<i64>) -> tensor<1x1024xi64>
    %5 = stablehlo.minimum %4, %2 : tensor<1x1024xi64>
    return %5 : tensor<1x1024xi64>
  }
}
