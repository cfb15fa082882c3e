// MobileNetV1 quantized to int8, on a 224x224 image; 4.2M parameters.
// Exported from tools/zoo/models/mobilenet_int8.py.
// costlab: input 1x224x224x3xi8=-127..127 32xi32=-1000..1000 3x3x1x32xi8=-127..127 64xi32=-1000..1000 1x1x32x64xi8=-127..127 64xi32=-1000..1000 3x3x1x64xi8=-127..127 128xi32=-1000..1000 1x1x64x128xi8=-127..127 128xi32=-1000..1000 3x3x1x128xi8=-127..127 128xi32=-1000..1000 1x1x128x128xi8=-127..127 128xi32=-1000..1000 3x3x1x128xi8=-127..127 256xi32=-1000..1000 1x1x128x256xi8=-127..127 256xi32=-1000..1000 3x3x1x256xi8=-127..127 256xi32=-1000..1000 1x1x256x256xi8=-127..127 256xi32=-1000..1000 3x3x1x256xi8=-127..127 512xi32=-1000..1000 1x1x256x512xi8=-127..127 512xi32=-1000..1000 3x3x1x512xi8=-127..127 512xi32=-1000..1000 1x1x512x512xi8=-127..127 512xi32=-1000..1000 3x3x1x512xi8=-127..127 512xi32=-1000..1000 1x1x512x512xi8=-127..127 512xi32=-1000..1000 3x3x1x512xi8=-127..127 512xi32=-1000..1000 1x1x512x512xi8=-127..127 512xi32=-1000..1000 3x3x1x512xi8=-127..127 512xi32=-1000..1000 1x1x512x512xi8=-127..127 512xi32=-1000..1000 3x3x1x512xi8=-127..127 512xi32=-1000..1000 1x1x512x512xi8=-127..127 512xi32=-1000..1000 3x3x1x512xi8=-127..127 1024xi32=-1000..1000 1x1x512x1024xi8=-127..127 1024xi32=-1000..1000 3x3x1x1024xi8=-127..127 1024xi32=-1000..1000 1x1x1024x1024xi8=-127..127 1000xi32=-1000..1000 1024x1000xi8=-127..127 32xi32=-1000..1000 3x3x3x32xi8=-127..127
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
    %13 = stablehlo.convert %12 : (tensor<1x112x112x32xi8>) -> tensor<1x112x112x32xi32>
    %14 = stablehlo.convert %arg2 : (tensor<3x3x1x32xi8>) -> tensor<3x3x1x32xi32>
    %15 = stablehlo.convolution(%13, %14) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[1, 1], [1, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 32 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x112x112x32xi32>, tensor<3x3x1x32xi32>) -> tensor<1x112x112x32xi32>
    %16 = stablehlo.broadcast_in_dim %arg1, dims = [3] : (tensor<32xi32>) -> tensor<1x1x1x32xi32>
    %17 = stablehlo.broadcast_in_dim %16, dims = [0, 1, 2, 3] : (tensor<1x1x1x32xi32>) -> tensor<1x112x112x32xi32>
    %18 = stablehlo.add %15, %17 : tensor<1x112x112x32xi32>
    %19 = stablehlo.convert %18 : (tensor<1x112x112x32xi32>) -> tensor<1x112x112x32xi64>
    %c_4 = stablehlo.constant dense<13680182> : tensor<i64>
    %20 = stablehlo.broadcast_in_dim %c_4, dims = [] : (tensor<i64>) -> tensor<1x112x112x32xi64>
    %21 = stablehlo.multiply %19, %20 : tensor<1x112x112x32xi64>
    %c_5 = stablehlo.constant dense<1073741824> : tensor<i64>
    %22 = stablehlo.broadcast_in_dim %c_5, dims = [] : (tensor<i64>) -> tensor<1x112x112x32xi64>
    %23 = stablehlo.add %21, %22 : tensor<1x112x112x32xi64>
    %c_6 = stablehlo.constant dense<31> : tensor<i64>
    %24 = stablehlo.broadcast_in_dim %c_6, dims = [] : (tensor<i64>) -> tensor<1x112x112x32xi64>
    %25 = stablehlo.shift_right_arithmetic %23, %24 : tensor<1x112x112x32xi64>
    %c_7 = stablehlo.constant dense<0> : tensor<i64>
    %c_8 = stablehlo.constant dense<127> : tensor<i64>
    %26 = call @clip(%25, %c_7, %c_8) : (tensor<1x112x112x32xi64>, tensor<i64>, tensor<i64>) -> tensor<1x112x112x32xi64>
    %27 = stablehlo.convert %26 : (tensor<1x112x112x32xi64>) -> tensor<1x112x112x32xi8>
    %28 = stablehlo.convolution(%27, %arg4) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x112x112x32xi8>, tensor<1x1x32x64xi8>) -> tensor<1x112x112x64xi32>
    %29 = stablehlo.broadcast_in_dim %arg3, dims = [3] : (tensor<64xi32>) -> tensor<1x1x1x64xi32>
    %30 = stablehlo.broadcast_in_dim %29, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xi32>) -> tensor<1x112x112x64xi32>
    %31 = stablehlo.add %28, %30 : tensor<1x112x112x64xi32>
    %32 = stablehlo.convert %31 : (tensor<1x112x112x64xi32>) -> tensor<1x112x112x64xi64>
    %c_9 = stablehlo.constant dense<7255012> : tensor<i64>
    %33 = stablehlo.broadcast_in_dim %c_9, dims = [] : (tensor<i64>) -> tensor<1x112x112x64xi64>
    %34 = stablehlo.multiply %32, %33 : tensor<1x112x112x64xi64>
    %c_10 = stablehlo.constant dense<1073741824> : tensor<i64>
    %35 = stablehlo.broadcast_in_dim %c_10, dims = [] : (tensor<i64>) -> tensor<1x112x112x64xi64>
    %36 = stablehlo.add %34, %35 : tensor<1x112x112x64xi64>
    %c_11 = stablehlo.constant dense<31> : tensor<i64>
    %37 = stablehlo.broadcast_in_dim %c_11, dims = [] : (tensor<i64>) -> tensor<1x112x112x64xi64>
    %38 = stablehlo.shift_right_arithmetic %36, %37 : tensor<1x112x112x64xi64>
    %c_12 = stablehlo.constant dense<0> : tensor<i64>
    %c_13 = stablehlo.constant dense<127> : tensor<i64>
    %39 = call @clip_0(%38, %c_12, %c_13) : (tensor<1x112x112x64xi64>, tensor<i64>, tensor<i64>) -> tensor<1x112x112x64xi64>
    %40 = stablehlo.convert %39 : (tensor<1x112x112x64xi64>) -> tensor<1x112x112x64xi8>
    %41 = stablehlo.convert %40 : (tensor<1x112x112x64xi8>) -> tensor<1x112x112x64xi32>
    %42 = stablehlo.convert %arg6 : (tensor<3x3x1x64xi8>) -> tensor<3x3x1x64xi32>
    %43 = stablehlo.convolution(%41, %42) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [2, 2], pad = [[0, 1], [0, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 64 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x112x112x64xi32>, tensor<3x3x1x64xi32>) -> tensor<1x56x56x64xi32>
    %44 = stablehlo.broadcast_in_dim %arg5, dims = [3] : (tensor<64xi32>) -> tensor<1x1x1x64xi32>
    %45 = stablehlo.broadcast_in_dim %44, dims = [0, 1, 2, 3] : (tensor<1x1x1x64xi32>) -> tensor<1x56x56x64xi32>
    %46 = stablehlo.add %43, %45 : tensor<1x56x56x64xi32>
    %47 = stablehlo.convert %46 : (tensor<1x56x56x64xi32>) -> tensor<1x56x56x64xi64>
    %c_14 = stablehlo.constant dense<13680182> : tensor<i64>
    %48 = stablehlo.broadcast_in_dim %c_14, dims = [] : (tensor<i64>) -> tensor<1x56x56x64xi64>
    %49 = stablehlo.multiply %47, %48 : tensor<1x56x56x64xi64>
    %c_15 = stablehlo.constant dense<1073741824> : tensor<i64>
    %50 = stablehlo.broadcast_in_dim %c_15, dims = [] : (tensor<i64>) -> tensor<1x56x56x64xi64>
    %51 = stablehlo.add %49, %50 : tensor<1x56x56x64xi64>
    %c_16 = stablehlo.constant dense<31> : tensor<i64>
    %52 = stablehlo.broadcast_in_dim %c_16, dims = [] : (tensor<i64>) -> tensor<1x56x56x64xi64>
    %53 = stablehlo.shift_right_arithmetic %51, %52 : tensor<1x56x56x64xi64>
    %c_17 = stablehlo.constant dense<0> : tensor<i64>
    %c_18 = stablehlo.constant dense<127> : tensor<i64>
    %54 = call @clip_1(%53, %c_17, %c_18) : (tensor<1x56x56x64xi64>, tensor<i64>, tensor<i64>) -> tensor<1x56x56x64xi64>
    %55 = stablehlo.convert %54 : (tensor<1x56x56x64xi64>) -> tensor<1x56x56x64xi8>
    %56 = stablehlo.convolution(%55, %arg8) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x56x56x64xi8>, tensor<1x1x64x128xi8>) -> tensor<1x56x56x128xi32>
    %57 = stablehlo.broadcast_in_dim %arg7, dims = [3] : (tensor<128xi32>) -> tensor<1x1x1x128xi32>
    %58 = stablehlo.broadcast_in_dim %57, dims = [0, 1, 2, 3] : (tensor<1x1x1x128xi32>) -> tensor<1x56x56x128xi32>
    %59 = stablehlo.add %56, %58 : tensor<1x56x56x128xi32>
    %60 = stablehlo.convert %59 : (tensor<1x56x56x128xi32>) -> tensor<1x56x56x128xi64>
    %c_19 = stablehlo.constant dense<5130068> : tensor<i64>
    %61 = stablehlo.broadcast_in_dim %c_19, dims = [] : (tensor<i64>) -> tensor<1x56x56x128xi64>
    %62 = stablehlo.multiply %60, %61 : tensor<1x56x56x128xi64>
    %c_20 = stablehlo.constant dense<1073741824> : tensor<i64>
    %63 = stablehlo.broadcast_in_dim %c_20, dims = [] : (tensor<i64>) -> tensor<1x56x56x128xi64>
    %64 = stablehlo.add %62, %63 : tensor<1x56x56x128xi64>
    %c_21 = stablehlo.constant dense<31> : tensor<i64>
    %65 = stablehlo.broadcast_in_dim %c_21, dims = [] : (tensor<i64>) -> tensor<1x56x56x128xi64>
    %66 = stablehlo.shift_right_arithmetic %64, %65 : tensor<1x56x56x128xi64>
    %c_22 = stablehlo.constant dense<0> : tensor<i64>
    %c_23 = stablehlo.constant dense<127> : tensor<i64>
    %67 = call @clip_2(%66, %c_22, %c_23) : (tensor<1x56x56x128xi64>, tensor<i64>, tensor<i64>) -> tensor<1x56x56x128xi64>
    %68 = stablehlo.convert %67 : (tensor<1x56x56x128xi64>) -> tensor<1x56x56x128xi8>
    %69 = stablehlo.convert %68 : (tensor<1x56x56x128xi8>) -> tensor<1x56x56x128xi32>
    %70 = stablehlo.convert %arg10 : (tensor<3x3x1x128xi8>) -> tensor<3x3x1x128xi32>
    %71 = stablehlo.convolution(%69, %70) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[1, 1], [1, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 128 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x56x56x128xi32>, tensor<3x3x1x128xi32>) -> tensor<1x56x56x128xi32>
    %72 = stablehlo.broadcast_in_dim %arg9, dims = [3] : (tensor<128xi32>) -> tensor<1x1x1x128xi32>
    %73 = stablehlo.broadcast_in_dim %72, dims = [0, 1, 2, 3] : (tensor<1x1x1x128xi32>) -> tensor<1x56x56x128xi32>
    %74 = stablehlo.add %71, %73 : tensor<1x56x56x128xi32>
    %75 = stablehlo.convert %74 : (tensor<1x56x56x128xi32>) -> tensor<1x56x56x128xi64>
    %c_24 = stablehlo.constant dense<13680182> : tensor<i64>
    %76 = stablehlo.broadcast_in_dim %c_24, dims = [] : (tensor<i64>) -> tensor<1x56x56x128xi64>
    %77 = stablehlo.multiply %75, %76 : tensor<1x56x56x128xi64>
    %c_25 = stablehlo.constant dense<1073741824> : tensor<i64>
    %78 = stablehlo.broadcast_in_dim %c_25, dims = [] : (tensor<i64>) -> tensor<1x56x56x128xi64>
    %79 = stablehlo.add %77, %78 : tensor<1x56x56x128xi64>
    %c_26 = stablehlo.constant dense<31> : tensor<i64>
    %80 = stablehlo.broadcast_in_dim %c_26, dims = [] : (tensor<i64>) -> tensor<1x56x56x128xi64>
    %81 = stablehlo.shift_right_arithmetic %79, %80 : tensor<1x56x56x128xi64>
    %c_27 = stablehlo.constant dense<0> : tensor<i64>
    %c_28 = stablehlo.constant dense<127> : tensor<i64>
    %82 = call @clip_2(%81, %c_27, %c_28) : (tensor<1x56x56x128xi64>, tensor<i64>, tensor<i64>) -> tensor<1x56x56x128xi64>
    %83 = stablehlo.convert %82 : (tensor<1x56x56x128xi64>) -> tensor<1x56x56x128xi8>
    %84 = stablehlo.convolution(%83, %arg12) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x56x56x128xi8>, tensor<1x1x128x128xi8>) -> tensor<1x56x56x128xi32>
    %85 = stablehlo.broadcast_in_dim %arg11, dims = [3] : (tensor<128xi32>) -> tensor<1x1x1x128xi32>
    %86 = stablehlo.broadcast_in_dim %85, dims = [0, 1, 2, 3] : (tensor<1x1x1x128xi32>) -> tensor<1x56x56x128xi32>
    %87 = stablehlo.add %84, %86 : tensor<1x56x56x128xi32>
    %88 = stablehlo.convert %87 : (tensor<1x56x56x128xi32>) -> tensor<1x56x56x128xi64>
    %c_29 = stablehlo.constant dense<3627506> : tensor<i64>
    %89 = stablehlo.broadcast_in_dim %c_29, dims = [] : (tensor<i64>) -> tensor<1x56x56x128xi64>
    %90 = stablehlo.multiply %88, %89 : tensor<1x56x56x128xi64>
    %c_30 = stablehlo.constant dense<1073741824> : tensor<i64>
    %91 = stablehlo.broadcast_in_dim %c_30, dims = [] : (tensor<i64>) -> tensor<1x56x56x128xi64>
    %92 = stablehlo.add %90, %91 : tensor<1x56x56x128xi64>
    %c_31 = stablehlo.constant dense<31> : tensor<i64>
    %93 = stablehlo.broadcast_in_dim %c_31, dims = [] : (tensor<i64>) -> tensor<1x56x56x128xi64>
    %94 = stablehlo.shift_right_arithmetic %92, %93 : tensor<1x56x56x128xi64>
    %c_32 = stablehlo.constant dense<0> : tensor<i64>
    %c_33 = stablehlo.constant dense<127> : tensor<i64>
    %95 = call @clip_2(%94, %c_32, %c_33) : (tensor<1x56x56x128xi64>, tensor<i64>, tensor<i64>) -> tensor<1x56x56x128xi64>
    %96 = stablehlo.convert %95 : (tensor<1x56x56x128xi64>) -> tensor<1x56x56x128xi8>
    %97 = stablehlo.convert %96 : (tensor<1x56x56x128xi8>) -> tensor<1x56x56x128xi32>
    %98 = stablehlo.convert %arg14 : (tensor<3x3x1x128xi8>) -> tensor<3x3x1x128xi32>
    %99 = stablehlo.convolution(%97, %98) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [2, 2], pad = [[0, 1], [0, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 128 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x56x56x128xi32>, tensor<3x3x1x128xi32>) -> tensor<1x28x28x128xi32>
    %100 = stablehlo.broadcast_in_dim %arg13, dims = [3] : (tensor<128xi32>) -> tensor<1x1x1x128xi32>
    %101 = stablehlo.broadcast_in_dim %100, dims = [0, 1, 2, 3] : (tensor<1x1x1x128xi32>) -> tensor<1x28x28x128xi32>
    %102 = stablehlo.add %99, %101 : tensor<1x28x28x128xi32>
    %103 = stablehlo.convert %102 : (tensor<1x28x28x128xi32>) -> tensor<1x28x28x128xi64>
    %c_34 = stablehlo.constant dense<13680182> : tensor<i64>
    %104 = stablehlo.broadcast_in_dim %c_34, dims = [] : (tensor<i64>) -> tensor<1x28x28x128xi64>
    %105 = stablehlo.multiply %103, %104 : tensor<1x28x28x128xi64>
    %c_35 = stablehlo.constant dense<1073741824> : tensor<i64>
    %106 = stablehlo.broadcast_in_dim %c_35, dims = [] : (tensor<i64>) -> tensor<1x28x28x128xi64>
    %107 = stablehlo.add %105, %106 : tensor<1x28x28x128xi64>
    %c_36 = stablehlo.constant dense<31> : tensor<i64>
    %108 = stablehlo.broadcast_in_dim %c_36, dims = [] : (tensor<i64>) -> tensor<1x28x28x128xi64>
    %109 = stablehlo.shift_right_arithmetic %107, %108 : tensor<1x28x28x128xi64>
    %c_37 = stablehlo.constant dense<0> : tensor<i64>
    %c_38 = stablehlo.constant dense<127> : tensor<i64>
    %110 = call @clip_3(%109, %c_37, %c_38) : (tensor<1x28x28x128xi64>, tensor<i64>, tensor<i64>) -> tensor<1x28x28x128xi64>
    %111 = stablehlo.convert %110 : (tensor<1x28x28x128xi64>) -> tensor<1x28x28x128xi8>
    %112 = stablehlo.convolution(%111, %arg16) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x28x28x128xi8>, tensor<1x1x128x256xi8>) -> tensor<1x28x28x256xi32>
    %113 = stablehlo.broadcast_in_dim %arg15, dims = [3] : (tensor<256xi32>) -> tensor<1x1x1x256xi32>
    %114 = stablehlo.broadcast_in_dim %113, dims = [0, 1, 2, 3] : (tensor<1x1x1x256xi32>) -> tensor<1x28x28x256xi32>
    %115 = stablehlo.add %112, %114 : tensor<1x28x28x256xi32>
    %116 = stablehlo.convert %115 : (tensor<1x28x28x256xi32>) -> tensor<1x28x28x256xi64>
    %c_39 = stablehlo.constant dense<3627506> : tensor<i64>
    %117 = stablehlo.broadcast_in_dim %c_39, dims = [] : (tensor<i64>) -> tensor<1x28x28x256xi64>
    %118 = stablehlo.multiply %116, %117 : tensor<1x28x28x256xi64>
    %c_40 = stablehlo.constant dense<1073741824> : tensor<i64>
    %119 = stablehlo.broadcast_in_dim %c_40, dims = [] : (tensor<i64>) -> tensor<1x28x28x256xi64>
    %120 = stablehlo.add %118, %119 : tensor<1x28x28x256xi64>
    %c_41 = stablehlo.constant dense<31> : tensor<i64>
    %121 = stablehlo.broadcast_in_dim %c_41, dims = [] : (tensor<i64>) -> tensor<1x28x28x256xi64>
    %122 = stablehlo.shift_right_arithmetic %120, %121 : tensor<1x28x28x256xi64>
    %c_42 = stablehlo.constant dense<0> : tensor<i64>
    %c_43 = stablehlo.constant dense<127> : tensor<i64>
    %123 = call @clip_4(%122, %c_42, %c_43) : (tensor<1x28x28x256xi64>, tensor<i64>, tensor<i64>) -> tensor<1x28x28x256xi64>
    %124 = stablehlo.convert %123 : (tensor<1x28x28x256xi64>) -> tensor<1x28x28x256xi8>
    %125 = stablehlo.convert %124 : (tensor<1x28x28x256xi8>) -> tensor<1x28x28x256xi32>
    %126 = stablehlo.convert %arg18 : (tensor<3x3x1x256xi8>) -> tensor<3x3x1x256xi32>
    %127 = stablehlo.convolution(%125, %126) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[1, 1], [1, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 256 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x28x28x256xi32>, tensor<3x3x1x256xi32>) -> tensor<1x28x28x256xi32>
    %128 = stablehlo.broadcast_in_dim %arg17, dims = [3] : (tensor<256xi32>) -> tensor<1x1x1x256xi32>
    %129 = stablehlo.broadcast_in_dim %128, dims = [0, 1, 2, 3] : (tensor<1x1x1x256xi32>) -> tensor<1x28x28x256xi32>
    %130 = stablehlo.add %127, %129 : tensor<1x28x28x256xi32>
    %131 = stablehlo.convert %130 : (tensor<1x28x28x256xi32>) -> tensor<1x28x28x256xi64>
    %c_44 = stablehlo.constant dense<13680182> : tensor<i64>
    %132 = stablehlo.broadcast_in_dim %c_44, dims = [] : (tensor<i64>) -> tensor<1x28x28x256xi64>
    %133 = stablehlo.multiply %131, %132 : tensor<1x28x28x256xi64>
    %c_45 = stablehlo.constant dense<1073741824> : tensor<i64>
    %134 = stablehlo.broadcast_in_dim %c_45, dims = [] : (tensor<i64>) -> tensor<1x28x28x256xi64>
    %135 = stablehlo.add %133, %134 : tensor<1x28x28x256xi64>
    %c_46 = stablehlo.constant dense<31> : tensor<i64>
    %136 = stablehlo.broadcast_in_dim %c_46, dims = [] : (tensor<i64>) -> tensor<1x28x28x256xi64>
    %137 = stablehlo.shift_right_arithmetic %135, %136 : tensor<1x28x28x256xi64>
    %c_47 = stablehlo.constant dense<0> : tensor<i64>
    %c_48 = stablehlo.constant dense<127> : tensor<i64>
    %138 = call @clip_4(%137, %c_47, %c_48) : (tensor<1x28x28x256xi64>, tensor<i64>, tensor<i64>) -> tensor<1x28x28x256xi64>
    %139 = stablehlo.convert %138 : (tensor<1x28x28x256xi64>) -> tensor<1x28x28x256xi8>
    %140 = stablehlo.convolution(%139, %arg20) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x28x28x256xi8>, tensor<1x1x256x256xi8>) -> tensor<1x28x28x256xi32>
    %141 = stablehlo.broadcast_in_dim %arg19, dims = [3] : (tensor<256xi32>) -> tensor<1x1x1x256xi32>
    %142 = stablehlo.broadcast_in_dim %141, dims = [0, 1, 2, 3] : (tensor<1x1x1x256xi32>) -> tensor<1x28x28x256xi32>
    %143 = stablehlo.add %140, %142 : tensor<1x28x28x256xi32>
    %144 = stablehlo.convert %143 : (tensor<1x28x28x256xi32>) -> tensor<1x28x28x256xi64>
    %c_49 = stablehlo.constant dense<2565034> : tensor<i64>
    %145 = stablehlo.broadcast_in_dim %c_49, dims = [] : (tensor<i64>) -> tensor<1x28x28x256xi64>
    %146 = stablehlo.multiply %144, %145 : tensor<1x28x28x256xi64>
    %c_50 = stablehlo.constant dense<1073741824> : tensor<i64>
    %147 = stablehlo.broadcast_in_dim %c_50, dims = [] : (tensor<i64>) -> tensor<1x28x28x256xi64>
    %148 = stablehlo.add %146, %147 : tensor<1x28x28x256xi64>
    %c_51 = stablehlo.constant dense<31> : tensor<i64>
    %149 = stablehlo.broadcast_in_dim %c_51, dims = [] : (tensor<i64>) -> tensor<1x28x28x256xi64>
    %150 = stablehlo.shift_right_arithmetic %148, %149 : tensor<1x28x28x256xi64>
    %c_52 = stablehlo.constant dense<0> : tensor<i64>
    %c_53 = stablehlo.constant dense<127> : tensor<i64>
    %151 = call @clip_4(%150, %c_52, %c_53) : (tensor<1x28x28x256xi64>, tensor<i64>, tensor<i64>) -> tensor<1x28x28x256xi64>
    %152 = stablehlo.convert %151 : (tensor<1x28x28x256xi64>) -> tensor<1x28x28x256xi8>
    %153 = stablehlo.convert %152 : (tensor<1x28x28x256xi8>) -> tensor<1x28x28x256xi32>
    %154 = stablehlo.convert %arg22 : (tensor<3x3x1x256xi8>) -> tensor<3x3x1x256xi32>
    %155 = stablehlo.convolution(%153, %154) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [2, 2], pad = [[0, 1], [0, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 256 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x28x28x256xi32>, tensor<3x3x1x256xi32>) -> tensor<1x14x14x256xi32>
    %156 = stablehlo.broadcast_in_dim %arg21, dims = [3] : (tensor<256xi32>) -> tensor<1x1x1x256xi32>
    %157 = stablehlo.broadcast_in_dim %156, dims = [0, 1, 2, 3] : (tensor<1x1x1x256xi32>) -> tensor<1x14x14x256xi32>
    %158 = stablehlo.add %155, %157 : tensor<1x14x14x256xi32>
    %159 = stablehlo.convert %158 : (tensor<1x14x14x256xi32>) -> tensor<1x14x14x256xi64>
    %c_54 = stablehlo.constant dense<13680182> : tensor<i64>
    %160 = stablehlo.broadcast_in_dim %c_54, dims = [] : (tensor<i64>) -> tensor<1x14x14x256xi64>
    %161 = stablehlo.multiply %159, %160 : tensor<1x14x14x256xi64>
    %c_55 = stablehlo.constant dense<1073741824> : tensor<i64>
    %162 = stablehlo.broadcast_in_dim %c_55, dims = [] : (tensor<i64>) -> tensor<1x14x14x256xi64>
    %163 = stablehlo.add %161, %162 : tensor<1x14x14x256xi64>
    %c_56 = stablehlo.constant dense<31> : tensor<i64>
    %164 = stablehlo.broadcast_in_dim %c_56, dims = [] : (tensor<i64>) -> tensor<1x14x14x256xi64>
    %165 = stablehlo.shift_right_arithmetic %163, %164 : tensor<1x14x14x256xi64>
    %c_57 = stablehlo.constant dense<0> : tensor<i64>
    %c_58 = stablehlo.constant dense<127> : tensor<i64>
    %166 = call @clip_5(%165, %c_57, %c_58) : (tensor<1x14x14x256xi64>, tensor<i64>, tensor<i64>) -> tensor<1x14x14x256xi64>
    %167 = stablehlo.convert %166 : (tensor<1x14x14x256xi64>) -> tensor<1x14x14x256xi8>
    %168 = stablehlo.convolution(%167, %arg24) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x256xi8>, tensor<1x1x256x512xi8>) -> tensor<1x14x14x512xi32>
    %169 = stablehlo.broadcast_in_dim %arg23, dims = [3] : (tensor<512xi32>) -> tensor<1x1x1x512xi32>
    %170 = stablehlo.broadcast_in_dim %169, dims = [0, 1, 2, 3] : (tensor<1x1x1x512xi32>) -> tensor<1x14x14x512xi32>
    %171 = stablehlo.add %168, %170 : tensor<1x14x14x512xi32>
    %172 = stablehlo.convert %171 : (tensor<1x14x14x512xi32>) -> tensor<1x14x14x512xi64>
    %c_59 = stablehlo.constant dense<2565034> : tensor<i64>
    %173 = stablehlo.broadcast_in_dim %c_59, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %174 = stablehlo.multiply %172, %173 : tensor<1x14x14x512xi64>
    %c_60 = stablehlo.constant dense<1073741824> : tensor<i64>
    %175 = stablehlo.broadcast_in_dim %c_60, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %176 = stablehlo.add %174, %175 : tensor<1x14x14x512xi64>
    %c_61 = stablehlo.constant dense<31> : tensor<i64>
    %177 = stablehlo.broadcast_in_dim %c_61, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %178 = stablehlo.shift_right_arithmetic %176, %177 : tensor<1x14x14x512xi64>
    %c_62 = stablehlo.constant dense<0> : tensor<i64>
    %c_63 = stablehlo.constant dense<127> : tensor<i64>
    %179 = call @clip_6(%178, %c_62, %c_63) : (tensor<1x14x14x512xi64>, tensor<i64>, tensor<i64>) -> tensor<1x14x14x512xi64>
    %180 = stablehlo.convert %179 : (tensor<1x14x14x512xi64>) -> tensor<1x14x14x512xi8>
    %181 = stablehlo.convert %180 : (tensor<1x14x14x512xi8>) -> tensor<1x14x14x512xi32>
    %182 = stablehlo.convert %arg26 : (tensor<3x3x1x512xi8>) -> tensor<3x3x1x512xi32>
    %183 = stablehlo.convolution(%181, %182) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[1, 1], [1, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 512 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x512xi32>, tensor<3x3x1x512xi32>) -> tensor<1x14x14x512xi32>
    %184 = stablehlo.broadcast_in_dim %arg25, dims = [3] : (tensor<512xi32>) -> tensor<1x1x1x512xi32>
    %185 = stablehlo.broadcast_in_dim %184, dims = [0, 1, 2, 3] : (tensor<1x1x1x512xi32>) -> tensor<1x14x14x512xi32>
    %186 = stablehlo.add %183, %185 : tensor<1x14x14x512xi32>
    %187 = stablehlo.convert %186 : (tensor<1x14x14x512xi32>) -> tensor<1x14x14x512xi64>
    %c_64 = stablehlo.constant dense<13680182> : tensor<i64>
    %188 = stablehlo.broadcast_in_dim %c_64, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %189 = stablehlo.multiply %187, %188 : tensor<1x14x14x512xi64>
    %c_65 = stablehlo.constant dense<1073741824> : tensor<i64>
    %190 = stablehlo.broadcast_in_dim %c_65, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %191 = stablehlo.add %189, %190 : tensor<1x14x14x512xi64>
    %c_66 = stablehlo.constant dense<31> : tensor<i64>
    %192 = stablehlo.broadcast_in_dim %c_66, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %193 = stablehlo.shift_right_arithmetic %191, %192 : tensor<1x14x14x512xi64>
    %c_67 = stablehlo.constant dense<0> : tensor<i64>
    %c_68 = stablehlo.constant dense<127> : tensor<i64>
    %194 = call @clip_6(%193, %c_67, %c_68) : (tensor<1x14x14x512xi64>, tensor<i64>, tensor<i64>) -> tensor<1x14x14x512xi64>
    %195 = stablehlo.convert %194 : (tensor<1x14x14x512xi64>) -> tensor<1x14x14x512xi8>
    %196 = stablehlo.convolution(%195, %arg28) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x512xi8>, tensor<1x1x512x512xi8>) -> tensor<1x14x14x512xi32>
    %197 = stablehlo.broadcast_in_dim %arg27, dims = [3] : (tensor<512xi32>) -> tensor<1x1x1x512xi32>
    %198 = stablehlo.broadcast_in_dim %197, dims = [0, 1, 2, 3] : (tensor<1x1x1x512xi32>) -> tensor<1x14x14x512xi32>
    %199 = stablehlo.add %196, %198 : tensor<1x14x14x512xi32>
    %200 = stablehlo.convert %199 : (tensor<1x14x14x512xi32>) -> tensor<1x14x14x512xi64>
    %c_69 = stablehlo.constant dense<1813753> : tensor<i64>
    %201 = stablehlo.broadcast_in_dim %c_69, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %202 = stablehlo.multiply %200, %201 : tensor<1x14x14x512xi64>
    %c_70 = stablehlo.constant dense<1073741824> : tensor<i64>
    %203 = stablehlo.broadcast_in_dim %c_70, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %204 = stablehlo.add %202, %203 : tensor<1x14x14x512xi64>
    %c_71 = stablehlo.constant dense<31> : tensor<i64>
    %205 = stablehlo.broadcast_in_dim %c_71, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %206 = stablehlo.shift_right_arithmetic %204, %205 : tensor<1x14x14x512xi64>
    %c_72 = stablehlo.constant dense<0> : tensor<i64>
    %c_73 = stablehlo.constant dense<127> : tensor<i64>
    %207 = call @clip_6(%206, %c_72, %c_73) : (tensor<1x14x14x512xi64>, tensor<i64>, tensor<i64>) -> tensor<1x14x14x512xi64>
    %208 = stablehlo.convert %207 : (tensor<1x14x14x512xi64>) -> tensor<1x14x14x512xi8>
    %209 = stablehlo.convert %208 : (tensor<1x14x14x512xi8>) -> tensor<1x14x14x512xi32>
    %210 = stablehlo.convert %arg30 : (tensor<3x3x1x512xi8>) -> tensor<3x3x1x512xi32>
    %211 = stablehlo.convolution(%209, %210) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[1, 1], [1, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 512 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x512xi32>, tensor<3x3x1x512xi32>) -> tensor<1x14x14x512xi32>
    %212 = stablehlo.broadcast_in_dim %arg29, dims = [3] : (tensor<512xi32>) -> tensor<1x1x1x512xi32>
    %213 = stablehlo.broadcast_in_dim %212, dims = [0, 1, 2, 3] : (tensor<1x1x1x512xi32>) -> tensor<1x14x14x512xi32>
    %214 = stablehlo.add %211, %213 : tensor<1x14x14x512xi32>
    %215 = stablehlo.convert %214 : (tensor<1x14x14x512xi32>) -> tensor<1x14x14x512xi64>
    %c_74 = stablehlo.constant dense<13680182> : tensor<i64>
    %216 = stablehlo.broadcast_in_dim %c_74, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %217 = stablehlo.multiply %215, %216 : tensor<1x14x14x512xi64>
    %c_75 = stablehlo.constant dense<1073741824> : tensor<i64>
    %218 = stablehlo.broadcast_in_dim %c_75, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %219 = stablehlo.add %217, %218 : tensor<1x14x14x512xi64>
    %c_76 = stablehlo.constant dense<31> : tensor<i64>
    %220 = stablehlo.broadcast_in_dim %c_76, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %221 = stablehlo.shift_right_arithmetic %219, %220 : tensor<1x14x14x512xi64>
    %c_77 = stablehlo.constant dense<0> : tensor<i64>
    %c_78 = stablehlo.constant dense<127> : tensor<i64>
    %222 = call @clip_6(%221, %c_77, %c_78) : (tensor<1x14x14x512xi64>, tensor<i64>, tensor<i64>) -> tensor<1x14x14x512xi64>
    %223 = stablehlo.convert %222 : (tensor<1x14x14x512xi64>) -> tensor<1x14x14x512xi8>
    %224 = stablehlo.convolution(%223, %arg32) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x512xi8>, tensor<1x1x512x512xi8>) -> tensor<1x14x14x512xi32>
    %225 = stablehlo.broadcast_in_dim %arg31, dims = [3] : (tensor<512xi32>) -> tensor<1x1x1x512xi32>
    %226 = stablehlo.broadcast_in_dim %225, dims = [0, 1, 2, 3] : (tensor<1x1x1x512xi32>) -> tensor<1x14x14x512xi32>
    %227 = stablehlo.add %224, %226 : tensor<1x14x14x512xi32>
    %228 = stablehlo.convert %227 : (tensor<1x14x14x512xi32>) -> tensor<1x14x14x512xi64>
    %c_79 = stablehlo.constant dense<1813753> : tensor<i64>
    %229 = stablehlo.broadcast_in_dim %c_79, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %230 = stablehlo.multiply %228, %229 : tensor<1x14x14x512xi64>
    %c_80 = stablehlo.constant dense<1073741824> : tensor<i64>
    %231 = stablehlo.broadcast_in_dim %c_80, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %232 = stablehlo.add %230, %231 : tensor<1x14x14x512xi64>
    %c_81 = stablehlo.constant dense<31> : tensor<i64>
    %233 = stablehlo.broadcast_in_dim %c_81, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %234 = stablehlo.shift_right_arithmetic %232, %233 : tensor<1x14x14x512xi64>
    %c_82 = stablehlo.constant dense<0> : tensor<i64>
    %c_83 = stablehlo.constant dense<127> : tensor<i64>
    %235 = call @clip_6(%234, %c_82, %c_83) : (tensor<1x14x14x512xi64>, tensor<i64>, tensor<i64>) -> tensor<1x14x14x512xi64>
    %236 = stablehlo.convert %235 : (tensor<1x14x14x512xi64>) -> tensor<1x14x14x512xi8>
    %237 = stablehlo.convert %236 : (tensor<1x14x14x512xi8>) -> tensor<1x14x14x512xi32>
    %238 = stablehlo.convert %arg34 : (tensor<3x3x1x512xi8>) -> tensor<3x3x1x512xi32>
    %239 = stablehlo.convolution(%237, %238) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[1, 1], [1, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 512 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x512xi32>, tensor<3x3x1x512xi32>) -> tensor<1x14x14x512xi32>
    %240 = stablehlo.broadcast_in_dim %arg33, dims = [3] : (tensor<512xi32>) -> tensor<1x1x1x512xi32>
    %241 = stablehlo.broadcast_in_dim %240, dims = [0, 1, 2, 3] : (tensor<1x1x1x512xi32>) -> tensor<1x14x14x512xi32>
    %242 = stablehlo.add %239, %241 : tensor<1x14x14x512xi32>
    %243 = stablehlo.convert %242 : (tensor<1x14x14x512xi32>) -> tensor<1x14x14x512xi64>
    %c_84 = stablehlo.constant dense<13680182> : tensor<i64>
    %244 = stablehlo.broadcast_in_dim %c_84, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %245 = stablehlo.multiply %243, %244 : tensor<1x14x14x512xi64>
    %c_85 = stablehlo.constant dense<1073741824> : tensor<i64>
    %246 = stablehlo.broadcast_in_dim %c_85, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %247 = stablehlo.add %245, %246 : tensor<1x14x14x512xi64>
    %c_86 = stablehlo.constant dense<31> : tensor<i64>
    %248 = stablehlo.broadcast_in_dim %c_86, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %249 = stablehlo.shift_right_arithmetic %247, %248 : tensor<1x14x14x512xi64>
    %c_87 = stablehlo.constant dense<0> : tensor<i64>
    %c_88 = stablehlo.constant dense<127> : tensor<i64>
    %250 = call @clip_6(%249, %c_87, %c_88) : (tensor<1x14x14x512xi64>, tensor<i64>, tensor<i64>) -> tensor<1x14x14x512xi64>
    %251 = stablehlo.convert %250 : (tensor<1x14x14x512xi64>) -> tensor<1x14x14x512xi8>
    %252 = stablehlo.convolution(%251, %arg36) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x512xi8>, tensor<1x1x512x512xi8>) -> tensor<1x14x14x512xi32>
    %253 = stablehlo.broadcast_in_dim %arg35, dims = [3] : (tensor<512xi32>) -> tensor<1x1x1x512xi32>
    %254 = stablehlo.broadcast_in_dim %253, dims = [0, 1, 2, 3] : (tensor<1x1x1x512xi32>) -> tensor<1x14x14x512xi32>
    %255 = stablehlo.add %252, %254 : tensor<1x14x14x512xi32>
    %256 = stablehlo.convert %255 : (tensor<1x14x14x512xi32>) -> tensor<1x14x14x512xi64>
    %c_89 = stablehlo.constant dense<1813753> : tensor<i64>
    %257 = stablehlo.broadcast_in_dim %c_89, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %258 = stablehlo.multiply %256, %257 : tensor<1x14x14x512xi64>
    %c_90 = stablehlo.constant dense<1073741824> : tensor<i64>
    %259 = stablehlo.broadcast_in_dim %c_90, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %260 = stablehlo.add %258, %259 : tensor<1x14x14x512xi64>
    %c_91 = stablehlo.constant dense<31> : tensor<i64>
    %261 = stablehlo.broadcast_in_dim %c_91, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %262 = stablehlo.shift_right_arithmetic %260, %261 : tensor<1x14x14x512xi64>
    %c_92 = stablehlo.constant dense<0> : tensor<i64>
    %c_93 = stablehlo.constant dense<127> : tensor<i64>
    %263 = call @clip_6(%262, %c_92, %c_93) : (tensor<1x14x14x512xi64>, tensor<i64>, tensor<i64>) -> tensor<1x14x14x512xi64>
    %264 = stablehlo.convert %263 : (tensor<1x14x14x512xi64>) -> tensor<1x14x14x512xi8>
    %265 = stablehlo.convert %264 : (tensor<1x14x14x512xi8>) -> tensor<1x14x14x512xi32>
    %266 = stablehlo.convert %arg38 : (tensor<3x3x1x512xi8>) -> tensor<3x3x1x512xi32>
    %267 = stablehlo.convolution(%265, %266) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[1, 1], [1, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 512 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x512xi32>, tensor<3x3x1x512xi32>) -> tensor<1x14x14x512xi32>
    %268 = stablehlo.broadcast_in_dim %arg37, dims = [3] : (tensor<512xi32>) -> tensor<1x1x1x512xi32>
    %269 = stablehlo.broadcast_in_dim %268, dims = [0, 1, 2, 3] : (tensor<1x1x1x512xi32>) -> tensor<1x14x14x512xi32>
    %270 = stablehlo.add %267, %269 : tensor<1x14x14x512xi32>
    %271 = stablehlo.convert %270 : (tensor<1x14x14x512xi32>) -> tensor<1x14x14x512xi64>
    %c_94 = stablehlo.constant dense<13680182> : tensor<i64>
    %272 = stablehlo.broadcast_in_dim %c_94, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %273 = stablehlo.multiply %271, %272 : tensor<1x14x14x512xi64>
    %c_95 = stablehlo.constant dense<1073741824> : tensor<i64>
    %274 = stablehlo.broadcast_in_dim %c_95, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %275 = stablehlo.add %273, %274 : tensor<1x14x14x512xi64>
    %c_96 = stablehlo.constant dense<31> : tensor<i64>
    %276 = stablehlo.broadcast_in_dim %c_96, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %277 = stablehlo.shift_right_arithmetic %275, %276 : tensor<1x14x14x512xi64>
    %c_97 = stablehlo.constant dense<0> : tensor<i64>
    %c_98 = stablehlo.constant dense<127> : tensor<i64>
    %278 = call @clip_6(%277, %c_97, %c_98) : (tensor<1x14x14x512xi64>, tensor<i64>, tensor<i64>) -> tensor<1x14x14x512xi64>
    %279 = stablehlo.convert %278 : (tensor<1x14x14x512xi64>) -> tensor<1x14x14x512xi8>
    %280 = stablehlo.convolution(%279, %arg40) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x512xi8>, tensor<1x1x512x512xi8>) -> tensor<1x14x14x512xi32>
    %281 = stablehlo.broadcast_in_dim %arg39, dims = [3] : (tensor<512xi32>) -> tensor<1x1x1x512xi32>
    %282 = stablehlo.broadcast_in_dim %281, dims = [0, 1, 2, 3] : (tensor<1x1x1x512xi32>) -> tensor<1x14x14x512xi32>
    %283 = stablehlo.add %280, %282 : tensor<1x14x14x512xi32>
    %284 = stablehlo.convert %283 : (tensor<1x14x14x512xi32>) -> tensor<1x14x14x512xi64>
    %c_99 = stablehlo.constant dense<1813753> : tensor<i64>
    %285 = stablehlo.broadcast_in_dim %c_99, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %286 = stablehlo.multiply %284, %285 : tensor<1x14x14x512xi64>
    %c_100 = stablehlo.constant dense<1073741824> : tensor<i64>
    %287 = stablehlo.broadcast_in_dim %c_100, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %288 = stablehlo.add %286, %287 : tensor<1x14x14x512xi64>
    %c_101 = stablehlo.constant dense<31> : tensor<i64>
    %289 = stablehlo.broadcast_in_dim %c_101, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %290 = stablehlo.shift_right_arithmetic %288, %289 : tensor<1x14x14x512xi64>
    %c_102 = stablehlo.constant dense<0> : tensor<i64>
    %c_103 = stablehlo.constant dense<127> : tensor<i64>
    %291 = call @clip_6(%290, %c_102, %c_103) : (tensor<1x14x14x512xi64>, tensor<i64>, tensor<i64>) -> tensor<1x14x14x512xi64>
    %292 = stablehlo.convert %291 : (tensor<1x14x14x512xi64>) -> tensor<1x14x14x512xi8>
    %293 = stablehlo.convert %292 : (tensor<1x14x14x512xi8>) -> tensor<1x14x14x512xi32>
    %294 = stablehlo.convert %arg42 : (tensor<3x3x1x512xi8>) -> tensor<3x3x1x512xi32>
    %295 = stablehlo.convolution(%293, %294) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[1, 1], [1, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 512 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x512xi32>, tensor<3x3x1x512xi32>) -> tensor<1x14x14x512xi32>
    %296 = stablehlo.broadcast_in_dim %arg41, dims = [3] : (tensor<512xi32>) -> tensor<1x1x1x512xi32>
    %297 = stablehlo.broadcast_in_dim %296, dims = [0, 1, 2, 3] : (tensor<1x1x1x512xi32>) -> tensor<1x14x14x512xi32>
    %298 = stablehlo.add %295, %297 : tensor<1x14x14x512xi32>
    %299 = stablehlo.convert %298 : (tensor<1x14x14x512xi32>) -> tensor<1x14x14x512xi64>
    %c_104 = stablehlo.constant dense<13680182> : tensor<i64>
    %300 = stablehlo.broadcast_in_dim %c_104, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %301 = stablehlo.multiply %299, %300 : tensor<1x14x14x512xi64>
    %c_105 = stablehlo.constant dense<1073741824> : tensor<i64>
    %302 = stablehlo.broadcast_in_dim %c_105, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %303 = stablehlo.add %301, %302 : tensor<1x14x14x512xi64>
    %c_106 = stablehlo.constant dense<31> : tensor<i64>
    %304 = stablehlo.broadcast_in_dim %c_106, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %305 = stablehlo.shift_right_arithmetic %303, %304 : tensor<1x14x14x512xi64>
    %c_107 = stablehlo.constant dense<0> : tensor<i64>
    %c_108 = stablehlo.constant dense<127> : tensor<i64>
    %306 = call @clip_6(%305, %c_107, %c_108) : (tensor<1x14x14x512xi64>, tensor<i64>, tensor<i64>) -> tensor<1x14x14x512xi64>
    %307 = stablehlo.convert %306 : (tensor<1x14x14x512xi64>) -> tensor<1x14x14x512xi8>
    %308 = stablehlo.convolution(%307, %arg44) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x512xi8>, tensor<1x1x512x512xi8>) -> tensor<1x14x14x512xi32>
    %309 = stablehlo.broadcast_in_dim %arg43, dims = [3] : (tensor<512xi32>) -> tensor<1x1x1x512xi32>
    %310 = stablehlo.broadcast_in_dim %309, dims = [0, 1, 2, 3] : (tensor<1x1x1x512xi32>) -> tensor<1x14x14x512xi32>
    %311 = stablehlo.add %308, %310 : tensor<1x14x14x512xi32>
    %312 = stablehlo.convert %311 : (tensor<1x14x14x512xi32>) -> tensor<1x14x14x512xi64>
    %c_109 = stablehlo.constant dense<1813753> : tensor<i64>
    %313 = stablehlo.broadcast_in_dim %c_109, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %314 = stablehlo.multiply %312, %313 : tensor<1x14x14x512xi64>
    %c_110 = stablehlo.constant dense<1073741824> : tensor<i64>
    %315 = stablehlo.broadcast_in_dim %c_110, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %316 = stablehlo.add %314, %315 : tensor<1x14x14x512xi64>
    %c_111 = stablehlo.constant dense<31> : tensor<i64>
    %317 = stablehlo.broadcast_in_dim %c_111, dims = [] : (tensor<i64>) -> tensor<1x14x14x512xi64>
    %318 = stablehlo.shift_right_arithmetic %316, %317 : tensor<1x14x14x512xi64>
    %c_112 = stablehlo.constant dense<0> : tensor<i64>
    %c_113 = stablehlo.constant dense<127> : tensor<i64>
    %319 = call @clip_6(%318, %c_112, %c_113) : (tensor<1x14x14x512xi64>, tensor<i64>, tensor<i64>) -> tensor<1x14x14x512xi64>
    %320 = stablehlo.convert %319 : (tensor<1x14x14x512xi64>) -> tensor<1x14x14x512xi8>
    %321 = stablehlo.convert %320 : (tensor<1x14x14x512xi8>) -> tensor<1x14x14x512xi32>
    %322 = stablehlo.convert %arg46 : (tensor<3x3x1x512xi8>) -> tensor<3x3x1x512xi32>
    %323 = stablehlo.convolution(%321, %322) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [2, 2], pad = [[0, 1], [0, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 512 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x14x14x512xi32>, tensor<3x3x1x512xi32>) -> tensor<1x7x7x512xi32>
    %324 = stablehlo.broadcast_in_dim %arg45, dims = [3] : (tensor<512xi32>) -> tensor<1x1x1x512xi32>
    %325 = stablehlo.broadcast_in_dim %324, dims = [0, 1, 2, 3] : (tensor<1x1x1x512xi32>) -> tensor<1x7x7x512xi32>
    %326 = stablehlo.add %323, %325 : tensor<1x7x7x512xi32>
    %327 = stablehlo.convert %326 : (tensor<1x7x7x512xi32>) -> tensor<1x7x7x512xi64>
    %c_114 = stablehlo.constant dense<13680182> : tensor<i64>
    %328 = stablehlo.broadcast_in_dim %c_114, dims = [] : (tensor<i64>) -> tensor<1x7x7x512xi64>
    %329 = stablehlo.multiply %327, %328 : tensor<1x7x7x512xi64>
    %c_115 = stablehlo.constant dense<1073741824> : tensor<i64>
    %330 = stablehlo.broadcast_in_dim %c_115, dims = [] : (tensor<i64>) -> tensor<1x7x7x512xi64>
    %331 = stablehlo.add %329, %330 : tensor<1x7x7x512xi64>
    %c_116 = stablehlo.constant dense<31> : tensor<i64>
    %332 = stablehlo.broadcast_in_dim %c_116, dims = [] : (tensor<i64>) -> tensor<1x7x7x512xi64>
    %333 = stablehlo.shift_right_arithmetic %331, %332 : tensor<1x7x7x512xi64>
    %c_117 = stablehlo.constant dense<0> : tensor<i64>
    %c_118 = stablehlo.constant dense<127> : tensor<i64>
    %334 = call @clip_7(%333, %c_117, %c_118) : (tensor<1x7x7x512xi64>, tensor<i64>, tensor<i64>) -> tensor<1x7x7x512xi64>
    %335 = stablehlo.convert %334 : (tensor<1x7x7x512xi64>) -> tensor<1x7x7x512xi8>
    %336 = stablehlo.convolution(%335, %arg48) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x7x7x512xi8>, tensor<1x1x512x1024xi8>) -> tensor<1x7x7x1024xi32>
    %337 = stablehlo.broadcast_in_dim %arg47, dims = [3] : (tensor<1024xi32>) -> tensor<1x1x1x1024xi32>
    %338 = stablehlo.broadcast_in_dim %337, dims = [0, 1, 2, 3] : (tensor<1x1x1x1024xi32>) -> tensor<1x7x7x1024xi32>
    %339 = stablehlo.add %336, %338 : tensor<1x7x7x1024xi32>
    %340 = stablehlo.convert %339 : (tensor<1x7x7x1024xi32>) -> tensor<1x7x7x1024xi64>
    %c_119 = stablehlo.constant dense<1813753> : tensor<i64>
    %341 = stablehlo.broadcast_in_dim %c_119, dims = [] : (tensor<i64>) -> tensor<1x7x7x1024xi64>
    %342 = stablehlo.multiply %340, %341 : tensor<1x7x7x1024xi64>
    %c_120 = stablehlo.constant dense<1073741824> : tensor<i64>
    %343 = stablehlo.broadcast_in_dim %c_120, dims = [] : (tensor<i64>) -> tensor<1x7x7x1024xi64>
    %344 = stablehlo.add %342, %343 : tensor<1x7x7x1024xi64>
    %c_121 = stablehlo.constant dense<31> : tensor<i64>
    %345 = stablehlo.broadcast_in_dim %c_121, dims = [] : (tensor<i64>) -> tensor<1x7x7x1024xi64>
    %346 = stablehlo.shift_right_arithmetic %344, %345 : tensor<1x7x7x1024xi64>
    %c_122 = stablehlo.constant dense<0> : tensor<i64>
    %c_123 = stablehlo.constant dense<127> : tensor<i64>
    %347 = call @clip_8(%346, %c_122, %c_123) : (tensor<1x7x7x1024xi64>, tensor<i64>, tensor<i64>) -> tensor<1x7x7x1024xi64>
    %348 = stablehlo.convert %347 : (tensor<1x7x7x1024xi64>) -> tensor<1x7x7x1024xi8>
    %349 = stablehlo.convert %348 : (tensor<1x7x7x1024xi8>) -> tensor<1x7x7x1024xi32>
    %350 = stablehlo.convert %arg50 : (tensor<3x3x1x1024xi8>) -> tensor<3x3x1x1024xi32>
    %351 = stablehlo.convolution(%349, %350) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[1, 1], [1, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1024 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x7x7x1024xi32>, tensor<3x3x1x1024xi32>) -> tensor<1x7x7x1024xi32>
    %352 = stablehlo.broadcast_in_dim %arg49, dims = [3] : (tensor<1024xi32>) -> tensor<1x1x1x1024xi32>
    %353 = stablehlo.broadcast_in_dim %352, dims = [0, 1, 2, 3] : (tensor<1x1x1x1024xi32>) -> tensor<1x7x7x1024xi32>
    %354 = stablehlo.add %351, %353 : tensor<1x7x7x1024xi32>
    %355 = stablehlo.convert %354 : (tensor<1x7x7x1024xi32>) -> tensor<1x7x7x1024xi64>
    %c_124 = stablehlo.constant dense<13680182> : tensor<i64>
    %356 = stablehlo.broadcast_in_dim %c_124, dims = [] : (tensor<i64>) -> tensor<1x7x7x1024xi64>
    %357 = stablehlo.multiply %355, %356 : tensor<1x7x7x1024xi64>
    %c_125 = stablehlo.constant dense<1073741824> : tensor<i64>
    %358 = stablehlo.broadcast_in_dim %c_125, dims = [] : (tensor<i64>) -> tensor<1x7x7x1024xi64>
    %359 = stablehlo.add %357, %358 : tensor<1x7x7x1024xi64>
    %c_126 = stablehlo.constant dense<31> : tensor<i64>
    %360 = stablehlo.broadcast_in_dim %c_126, dims = [] : (tensor<i64>) -> tensor<1x7x7x1024xi64>
    %361 = stablehlo.shift_right_arithmetic %359, %360 : tensor<1x7x7x1024xi64>
    %c_127 = stablehlo.constant dense<0> : tensor<i64>
    %c_128 = stablehlo.constant dense<127> : tensor<i64>
    %362 = call @clip_8(%361, %c_127, %c_128) : (tensor<1x7x7x1024xi64>, tensor<i64>, tensor<i64>) -> tensor<1x7x7x1024xi64>
    %363 = stablehlo.convert %362 : (tensor<1x7x7x1024xi64>) -> tensor<1x7x7x1024xi8>
    %364 = stablehlo.convolution(%363, %arg52) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x7x7x1024xi8>, tensor<1x1x1024x1024xi8>) -> tensor<1x7x7x1024xi32>
    %365 = stablehlo.broadcast_in_dim %arg51, dims = [3] : (tensor<1024xi32>) -> tensor<1x1x1x1024xi32>
    %366 = stablehlo.broadcast_in_dim %365, dims = [0, 1, 2, 3] : (tensor<1x1x1x1024xi32>) -> tensor<1x7x7x1024xi32>
    %367 = stablehlo.add %364, %366 : tensor<1x7x7x1024xi32>
    %368 = stablehlo.convert %367 : (tensor<1x7x7x1024xi32>) -> tensor<1x7x7x1024xi64>
    %c_129 = stablehlo.constant dense<1282517> : tensor<i64>
    %369 = stablehlo.broadcast_in_dim %c_129, dims = [] : (tensor<i64>) -> tensor<1x7x7x1024xi64>
    %370 = stablehlo.multiply %368, %369 : tensor<1x7x7x1024xi64>
    %c_130 = stablehlo.constant dense<1073741824> : tensor<i64>
    %371 = stablehlo.broadcast_in_dim %c_130, dims = [] : (tensor<i64>) -> tensor<1x7x7x1024xi64>
    %372 = stablehlo.add %370, %371 : tensor<1x7x7x1024xi64>
    %c_131 = stablehlo.constant dense<31> : tensor<i64>
    %373 = stablehlo.broadcast_in_dim %c_131, dims = [] : (tensor<i64>) -> tensor<1x7x7x1024xi64>
    %374 = stablehlo.shift_right_arithmetic %372, %373 : tensor<1x7x7x1024xi64>
    %c_132 = stablehlo.constant dense<0> : tensor<i64>
    %c_133 = stablehlo.constant dense<127> : tensor<i64>
    %375 = call @clip_8(%374, %c_132, %c_133) : (tensor<1x7x7x1024xi64>, tensor<i64>, tensor<i64>) -> tensor<1x7x7x1024xi64>
    %376 = stablehlo.convert %375 : (tensor<1x7x7x1024xi64>) -> tensor<1x7x7x1024xi8>
    %377 = stablehlo.convert %376 : (tensor<1x7x7x1024xi8>) -> tensor<1x7x7x1024xi32>
    %c_134 = stablehlo.constant dense<0> : tensor<i32>
    %378 = stablehlo.reduce(%377 init: %c_134) applies stablehlo.add across dimensions = [1, 2] : (tensor<1x7x7x1024xi32>, tensor<i32>) -> tensor<1x1024xi32>
    %379 = stablehlo.convert %378 : (tensor<1x1024xi32>) -> tensor<1x1024xi64>
    %c_135 = stablehlo.constant dense<43826197> : tensor<i64>
    %380 = stablehlo.broadcast_in_dim %c_135, dims = [] : (tensor<i64>) -> tensor<1x1024xi64>
    %381 = stablehlo.multiply %379, %380 : tensor<1x1024xi64>
    %c_136 = stablehlo.constant dense<1073741824> : tensor<i64>
    %382 = stablehlo.broadcast_in_dim %c_136, dims = [] : (tensor<i64>) -> tensor<1x1024xi64>
    %383 = stablehlo.add %381, %382 : tensor<1x1024xi64>
    %c_137 = stablehlo.constant dense<31> : tensor<i64>
    %384 = stablehlo.broadcast_in_dim %c_137, dims = [] : (tensor<i64>) -> tensor<1x1024xi64>
    %385 = stablehlo.shift_right_arithmetic %383, %384 : tensor<1x1024xi64>
    %c_138 = stablehlo.constant dense<0> : tensor<i64>
    %c_139 = stablehlo.constant dense<127> : tensor<i64>
    %386 = call @clip_9(%385, %c_138, %c_139) : (tensor<1x1024xi64>, tensor<i64>, tensor<i64>) -> tensor<1x1024xi64>
    %387 = stablehlo.convert %386 : (tensor<1x1024xi64>) -> tensor<1x1024xi8>
    %388 = stablehlo.dot_general %387, %arg54, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<1x1024xi8>, tensor<1024x1000xi8>) -> tensor<1x1000xi32>
    %389 = stablehlo.broadcast_in_dim %arg53, dims = [1] : (tensor<1000xi32>) -> tensor<1x1000xi32>
    %390 = stablehlo.add %388, %389 : tensor<1x1000xi32>
    return %390 : tensor<1x1000xi32>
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
