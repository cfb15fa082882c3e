// A training step of BERT-Tiny: the forward pass, the backward pass and the update; 4.4M parameters.
// Exported from tools/zoo/models/bert_training.py.
// costlab: input 8x128xi32=0..30521 8xi32=0..1
module @jit_train attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @bert_training(%arg0: tensor<8x128xi32>, %arg1: tensor<8xi32>, %arg2: tensor<2xf32>, %arg3: tensor<128x2xf32>, %arg4: tensor<128xf32>, %arg5: tensor<128x128xf32>, %arg6: tensor<384xf32>, %arg7: tensor<128x384xf32>, %arg8: tensor<128xf32>, %arg9: tensor<128xf32>, %arg10: tensor<128xf32>, %arg11: tensor<512x128xf32>, %arg12: tensor<512xf32>, %arg13: tensor<128x512xf32>, %arg14: tensor<128xf32>, %arg15: tensor<128xf32>, %arg16: tensor<128xf32>, %arg17: tensor<128x128xf32>, %arg18: tensor<384xf32>, %arg19: tensor<128x384xf32>, %arg20: tensor<128xf32>, %arg21: tensor<128xf32>, %arg22: tensor<128xf32>, %arg23: tensor<512x128xf32>, %arg24: tensor<512xf32>, %arg25: tensor<128x512xf32>, %arg26: tensor<128xf32>, %arg27: tensor<128xf32>, %arg28: tensor<128xf32>, %arg29: tensor<128xf32>, %arg30: tensor<128xf32>, %arg31: tensor<128x128xf32>, %arg32: tensor<512x128xf32>, %arg33: tensor<2x128xf32>, %arg34: tensor<30522x128xf32>) -> (tensor<f32> {jax.result_info = "result[0]"}, tensor<2xf32> {jax.result_info = "result[1]['head']['bias']"}, tensor<128x2xf32> {jax.result_info = "result[1]['head']['kernel']"}, tensor<128xf32> {jax.result_info = "result[1]['layers'][0]['attention']['out']['bias']"}, tensor<128x128xf32> {jax.result_info = "result[1]['layers'][0]['attention']['out']['kernel']"}, tensor<384xf32> {jax.result_info = "result[1]['layers'][0]['attention']['qkv']['bias']"}, tensor<128x384xf32> {jax.result_info = "result[1]['layers'][0]['attention']['qkv']['kernel']"}, tensor<128xf32> {jax.result_info = "result[1]['layers'][0]['attention_norm']['bias']"}, tensor<128xf32> {jax.result_info = "result[1]['layers'][0]['attention_norm']['scale']"}, tensor<128xf32> {jax.result_info = "result[1]['layers'][0]['mlp']['down']['bias']"}, tensor<512x128xf32> {jax.result_info = "result[1]['layers'][0]['mlp']['down']['kernel']"}, tensor<512xf32> {jax.result_info = "result[1]['layers'][0]['mlp']['up']['bias']"}, tensor<128x512xf32> {jax.result_info = "result[1]['layers'][0]['mlp']['up']['kernel']"}, tensor<128xf32> {jax.result_info = "result[1]['layers'][0]['mlp_norm']['bias']"}, tensor<128xf32> {jax.result_info = "result[1]['layers'][0]['mlp_norm']['scale']"}, tensor<128xf32> {jax.result_info = "result[1]['layers'][1]['attention']['out']['bias']"}, tensor<128x128xf32> {jax.result_info = "result[1]['layers'][1]['attention']['out']['kernel']"}, tensor<384xf32> {jax.result_info = "result[1]['layers'][1]['attention']['qkv']['bias']"}, tensor<128x384xf32> {jax.result_info = "result[1]['layers'][1]['attention']['qkv']['kernel']"}, tensor<128xf32> {jax.result_info = "result[1]['layers'][1]['attention_norm']['bias']"}, tensor<128xf32> {jax.result_info = "result[1]['layers'][1]['attention_norm']['scale']"}, tensor<128xf32> {jax.result_info = "result[1]['layers'][1]['mlp']['down']['bias']"}, tensor<512x128xf32> {jax.result_info = "result[1]['layers'][1]['mlp']['down']['kernel']"}, tensor<512xf32> {jax.result_info = "result[1]['layers'][1]['mlp']['up']['bias']"}, tensor<128x512xf32> {jax.result_info = "result[1]['layers'][1]['mlp']['up']['kernel']"}, tensor<128xf32> {jax.result_info = "result[1]['layers'][1]['mlp_norm']['bias']"}, tensor<128xf32> {jax.result_info = "result[1]['layers'][1]['mlp_norm']['scale']"}, tensor<128xf32> {jax.result_info = "result[1]['norm']['bias']"}, tensor<128xf32> {jax.result_info = "result[1]['norm']['scale']"}, tensor<128xf32> {jax.result_info = "result[1]['pooler']['bias']"}, tensor<128x128xf32> {jax.result_info = "result[1]['pooler']['kernel']"}, tensor<512x128xf32> {jax.result_info = "result[1]['positions']"}, tensor<2x128xf32> {jax.result_info = "result[1]['segments']"}, tensor<30522x128xf32> {jax.result_info = "result[1]['words']"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<8x128xi32>
    %1 = stablehlo.compare LT, %arg0, %0, SIGNED : (tensor<8x128xi32>, tensor<8x128xi32>) -> tensor<8x128xi1>
    %c_0 = stablehlo.constant dense<30522> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<8x128xi32>
    %3 = stablehlo.add %arg0, %2 : tensor<8x128xi32>
    %4 = stablehlo.select %1, %3, %arg0 : tensor<8x128xi1>, tensor<8x128xi32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1] : (tensor<8x128xi32>) -> tensor<8x128x1xi32>
    %6 = "stablehlo.gather"(%arg34, %5) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, indices_are_sorted = false, slice_sizes = array<i64: 1, 128>}> : (tensor<30522x128xf32>, tensor<8x128x1xi32>) -> tensor<8x128x128xf32>
    %7 = stablehlo.slice %arg32 [0:128, 0:128] : (tensor<512x128xf32>) -> tensor<128x128xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [1, 2] : (tensor<128x128xf32>) -> tensor<1x128x128xf32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1, 2] : (tensor<1x128x128xf32>) -> tensor<8x128x128xf32>
    %10 = stablehlo.add %6, %9 : tensor<8x128x128xf32>
    %11 = stablehlo.slice %arg33 [0:1, 0:128] : (tensor<2x128xf32>) -> tensor<1x128xf32>
    %12 = stablehlo.reshape %11 : (tensor<1x128xf32>) -> tensor<128xf32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [2] : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %14 = stablehlo.broadcast_in_dim %13, dims = [0, 1, 2] : (tensor<1x1x128xf32>) -> tensor<8x128x128xf32>
    %15 = stablehlo.add %10, %14 : tensor<8x128x128xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %16 = stablehlo.reduce(%15 init: %cst) applies stablehlo.add across dimensions = [2] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<8x128xf32>
    %17 = stablehlo.broadcast_in_dim %16, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %cst_1 = stablehlo.constant dense<1.280000e+02> : tensor<f32>
    %18 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %19 = stablehlo.divide %17, %18 : tensor<8x128x1xf32>
    %20 = stablehlo.broadcast_in_dim %19, dims = [0, 1, 2] : (tensor<8x128x1xf32>) -> tensor<8x128x128xf32>
    %21 = stablehlo.subtract %15, %20 : tensor<8x128x128xf32>
    %22 = chlo.square %21 : tensor<8x128x128xf32> -> tensor<8x128x128xf32>
    %cst_2 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %23 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<8x128x128xf32>
    %24 = stablehlo.multiply %23, %21 : tensor<8x128x128xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %25 = stablehlo.reduce(%22 init: %cst_3) applies stablehlo.add across dimensions = [2] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<8x128xf32>
    %26 = stablehlo.broadcast_in_dim %25, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %cst_4 = stablehlo.constant dense<1.280000e+02> : tensor<f32>
    %27 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %28 = stablehlo.divide %26, %27 : tensor<8x128x1xf32>
    %cst_5 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %29 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %30 = stablehlo.add %28, %29 : tensor<8x128x1xf32>
    %31 = stablehlo.rsqrt %30 : tensor<8x128x1xf32>
    %32 = stablehlo.divide %31, %30 : tensor<8x128x1xf32>
    %cst_6 = stablehlo.constant dense<-5.000000e-01> : tensor<f32>
    %33 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %34 = stablehlo.multiply %33, %32 : tensor<8x128x1xf32>
    %35 = stablehlo.broadcast_in_dim %31, dims = [0, 1, 2] : (tensor<8x128x1xf32>) -> tensor<8x128x128xf32>
    %36 = stablehlo.multiply %21, %35 : tensor<8x128x128xf32>
    %37 = stablehlo.broadcast_in_dim %arg29, dims = [2] : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %38 = stablehlo.broadcast_in_dim %37, dims = [0, 1, 2] : (tensor<1x1x128xf32>) -> tensor<8x128x128xf32>
    %39 = stablehlo.multiply %36, %38 : tensor<8x128x128xf32>
    %40 = stablehlo.broadcast_in_dim %arg28, dims = [2] : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %41 = stablehlo.broadcast_in_dim %40, dims = [0, 1, 2] : (tensor<1x1x128xf32>) -> tensor<8x128x128xf32>
    %42 = stablehlo.add %39, %41 : tensor<8x128x128xf32>
    %43 = stablehlo.dot_general %42, %arg7, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<8x128x128xf32>, tensor<128x384xf32>) -> tensor<8x128x384xf32>
    %44 = stablehlo.broadcast_in_dim %arg6, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %45 = stablehlo.broadcast_in_dim %44, dims = [0, 1, 2] : (tensor<1x1x384xf32>) -> tensor<8x128x384xf32>
    %46 = stablehlo.add %43, %45 : tensor<8x128x384xf32>
    %47 = stablehlo.slice %46 [0:8, 0:128, 0:128] : (tensor<8x128x384xf32>) -> tensor<8x128x128xf32>
    %48 = stablehlo.slice %46 [0:8, 0:128, 128:256] : (tensor<8x128x384xf32>) -> tensor<8x128x128xf32>
    %49 = stablehlo.slice %46 [0:8, 0:128, 256:384] : (tensor<8x128x384xf32>) -> tensor<8x128x128xf32>
    %50 = stablehlo.reshape %47 : (tensor<8x128x128xf32>) -> tensor<8x128x2x64xf32>
    %51 = stablehlo.reshape %48 : (tensor<8x128x128xf32>) -> tensor<8x128x2x64xf32>
    %52 = stablehlo.reshape %49 : (tensor<8x128x128xf32>) -> tensor<8x128x2x64xf32>
    %53 = stablehlo.dot_general %50, %51, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<8x128x2x64xf32>, tensor<8x128x2x64xf32>) -> tensor<8x2x128x128xf32>
    %cst_7 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %54 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<8x2x128x128xf32>
    %55 = stablehlo.divide %53, %54 : tensor<8x2x128x128xf32>
    %cst_8 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %56 = stablehlo.reduce(%55 init: %cst_8) applies stablehlo.maximum across dimensions = [3] : (tensor<8x2x128x128xf32>, tensor<f32>) -> tensor<8x2x128xf32>
    %cst_9 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %57 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<8x2x128xf32>
    %58 = stablehlo.maximum %57, %56 : tensor<8x2x128xf32>
    %59 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2] : (tensor<8x2x128xf32>) -> tensor<8x2x128x1xf32>
    %60 = stablehlo.broadcast_in_dim %59, dims = [0, 1, 2, 3] : (tensor<8x2x128x1xf32>) -> tensor<8x2x128x128xf32>
    %61 = stablehlo.subtract %55, %60 : tensor<8x2x128x128xf32>
    %62 = stablehlo.exponential %61 : tensor<8x2x128x128xf32>
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %63 = stablehlo.reduce(%62 init: %cst_10) applies stablehlo.add across dimensions = [3] : (tensor<8x2x128x128xf32>, tensor<f32>) -> tensor<8x2x128xf32>
    %64 = stablehlo.broadcast_in_dim %63, dims = [0, 1, 2] : (tensor<8x2x128xf32>) -> tensor<8x2x128x1xf32>
    %65 = stablehlo.broadcast_in_dim %64, dims = [0, 1, 2, 3] : (tensor<8x2x128x1xf32>) -> tensor<8x2x128x128xf32>
    %66 = stablehlo.divide %62, %65 : tensor<8x2x128x128xf32>
    %67 = stablehlo.multiply %64, %64 : tensor<8x2x128x1xf32>
    %cst_11 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %68 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<8x2x128x1xf32>
    %69 = stablehlo.divide %68, %67 : tensor<8x2x128x1xf32>
    %70 = stablehlo.dot_general %52, %66, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<8x128x2x64xf32>, tensor<8x2x128x128xf32>) -> tensor<8x2x64x128xf32>
    %71 = stablehlo.transpose %70, dims = [0, 3, 1, 2] : (tensor<8x2x64x128xf32>) -> tensor<8x128x2x64xf32>
    %72 = stablehlo.reshape %71 : (tensor<8x128x2x64xf32>) -> tensor<8x128x128xf32>
    %73 = stablehlo.dot_general %72, %arg5, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<8x128x128xf32>, tensor<128x128xf32>) -> tensor<8x128x128xf32>
    %74 = stablehlo.broadcast_in_dim %arg4, dims = [2] : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %75 = stablehlo.broadcast_in_dim %74, dims = [0, 1, 2] : (tensor<1x1x128xf32>) -> tensor<8x128x128xf32>
    %76 = stablehlo.add %73, %75 : tensor<8x128x128xf32>
    %77 = stablehlo.add %42, %76 : tensor<8x128x128xf32>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %78 = stablehlo.reduce(%77 init: %cst_12) applies stablehlo.add across dimensions = [2] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<8x128xf32>
    %79 = stablehlo.broadcast_in_dim %78, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %cst_13 = stablehlo.constant dense<1.280000e+02> : tensor<f32>
    %80 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %81 = stablehlo.divide %79, %80 : tensor<8x128x1xf32>
    %82 = stablehlo.broadcast_in_dim %81, dims = [0, 1, 2] : (tensor<8x128x1xf32>) -> tensor<8x128x128xf32>
    %83 = stablehlo.subtract %77, %82 : tensor<8x128x128xf32>
    %84 = chlo.square %83 : tensor<8x128x128xf32> -> tensor<8x128x128xf32>
    %cst_14 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %85 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<8x128x128xf32>
    %86 = stablehlo.multiply %85, %83 : tensor<8x128x128xf32>
    %cst_15 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %87 = stablehlo.reduce(%84 init: %cst_15) applies stablehlo.add across dimensions = [2] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<8x128xf32>
    %88 = stablehlo.broadcast_in_dim %87, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %cst_16 = stablehlo.constant dense<1.280000e+02> : tensor<f32>
    %89 = stablehlo.broadcast_in_dim %cst_16, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %90 = stablehlo.divide %88, %89 : tensor<8x128x1xf32>
    %cst_17 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %91 = stablehlo.broadcast_in_dim %cst_17, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %92 = stablehlo.add %90, %91 : tensor<8x128x1xf32>
    %93 = stablehlo.rsqrt %92 : tensor<8x128x1xf32>
    %94 = stablehlo.divide %93, %92 : tensor<8x128x1xf32>
    %cst_18 = stablehlo.constant dense<-5.000000e-01> : tensor<f32>
    %95 = stablehlo.broadcast_in_dim %cst_18, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %96 = stablehlo.multiply %95, %94 : tensor<8x128x1xf32>
    %97 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2] : (tensor<8x128x1xf32>) -> tensor<8x128x128xf32>
    %98 = stablehlo.multiply %83, %97 : tensor<8x128x128xf32>
    %99 = stablehlo.broadcast_in_dim %arg9, dims = [2] : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %100 = stablehlo.broadcast_in_dim %99, dims = [0, 1, 2] : (tensor<1x1x128xf32>) -> tensor<8x128x128xf32>
    %101 = stablehlo.multiply %98, %100 : tensor<8x128x128xf32>
    %102 = stablehlo.broadcast_in_dim %arg8, dims = [2] : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %103 = stablehlo.broadcast_in_dim %102, dims = [0, 1, 2] : (tensor<1x1x128xf32>) -> tensor<8x128x128xf32>
    %104 = stablehlo.add %101, %103 : tensor<8x128x128xf32>
    %105 = stablehlo.dot_general %104, %arg13, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<8x128x128xf32>, tensor<128x512xf32>) -> tensor<8x128x512xf32>
    %106 = stablehlo.broadcast_in_dim %arg12, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %107 = stablehlo.broadcast_in_dim %106, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<8x128x512xf32>
    %108 = stablehlo.add %105, %107 : tensor<8x128x512xf32>
    %109 = stablehlo.multiply %108, %108 : tensor<8x128x512xf32>
    %110 = stablehlo.multiply %109, %108 : tensor<8x128x512xf32>
    %111 = stablehlo.multiply %108, %108 : tensor<8x128x512xf32>
    %cst_19 = stablehlo.constant dense<3.000000e+00> : tensor<f32>
    %112 = stablehlo.broadcast_in_dim %cst_19, dims = [] : (tensor<f32>) -> tensor<8x128x512xf32>
    %113 = stablehlo.multiply %112, %111 : tensor<8x128x512xf32>
    %cst_20 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %114 = stablehlo.broadcast_in_dim %cst_20, dims = [] : (tensor<f32>) -> tensor<8x128x512xf32>
    %115 = stablehlo.multiply %114, %110 : tensor<8x128x512xf32>
    %116 = stablehlo.add %108, %115 : tensor<8x128x512xf32>
    %cst_21 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %117 = stablehlo.broadcast_in_dim %cst_21, dims = [] : (tensor<f32>) -> tensor<8x128x512xf32>
    %118 = stablehlo.multiply %117, %116 : tensor<8x128x512xf32>
    %119 = stablehlo.tanh %118 : tensor<8x128x512xf32>
    %cst_22 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %120 = stablehlo.broadcast_in_dim %cst_22, dims = [] : (tensor<f32>) -> tensor<8x128x512xf32>
    %121 = stablehlo.subtract %120, %119 : tensor<8x128x512xf32>
    %cst_23 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %122 = stablehlo.broadcast_in_dim %cst_23, dims = [] : (tensor<f32>) -> tensor<8x128x512xf32>
    %123 = stablehlo.add %122, %119 : tensor<8x128x512xf32>
    %cst_24 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %124 = stablehlo.broadcast_in_dim %cst_24, dims = [] : (tensor<f32>) -> tensor<8x128x512xf32>
    %125 = stablehlo.multiply %124, %123 : tensor<8x128x512xf32>
    %126 = stablehlo.multiply %108, %125 : tensor<8x128x512xf32>
    %127 = stablehlo.dot_general %126, %arg11, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<8x128x512xf32>, tensor<512x128xf32>) -> tensor<8x128x128xf32>
    %128 = stablehlo.broadcast_in_dim %arg10, dims = [2] : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %129 = stablehlo.broadcast_in_dim %128, dims = [0, 1, 2] : (tensor<1x1x128xf32>) -> tensor<8x128x128xf32>
    %130 = stablehlo.add %127, %129 : tensor<8x128x128xf32>
    %131 = stablehlo.add %104, %130 : tensor<8x128x128xf32>
    %cst_25 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %132 = stablehlo.reduce(%131 init: %cst_25) applies stablehlo.add across dimensions = [2] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<8x128xf32>
    %133 = stablehlo.broadcast_in_dim %132, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %cst_26 = stablehlo.constant dense<1.280000e+02> : tensor<f32>
    %134 = stablehlo.broadcast_in_dim %cst_26, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %135 = stablehlo.divide %133, %134 : tensor<8x128x1xf32>
    %136 = stablehlo.broadcast_in_dim %135, dims = [0, 1, 2] : (tensor<8x128x1xf32>) -> tensor<8x128x128xf32>
    %137 = stablehlo.subtract %131, %136 : tensor<8x128x128xf32>
    %138 = chlo.square %137 : tensor<8x128x128xf32> -> tensor<8x128x128xf32>
    %cst_27 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %139 = stablehlo.broadcast_in_dim %cst_27, dims = [] : (tensor<f32>) -> tensor<8x128x128xf32>
    %140 = stablehlo.multiply %139, %137 : tensor<8x128x128xf32>
    %cst_28 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %141 = stablehlo.reduce(%138 init: %cst_28) applies stablehlo.add across dimensions = [2] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<8x128xf32>
    %142 = stablehlo.broadcast_in_dim %141, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %cst_29 = stablehlo.constant dense<1.280000e+02> : tensor<f32>
    %143 = stablehlo.broadcast_in_dim %cst_29, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %144 = stablehlo.divide %142, %143 : tensor<8x128x1xf32>
    %cst_30 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %145 = stablehlo.broadcast_in_dim %cst_30, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %146 = stablehlo.add %144, %145 : tensor<8x128x1xf32>
    %147 = stablehlo.rsqrt %146 : tensor<8x128x1xf32>
    %148 = stablehlo.divide %147, %146 : tensor<8x128x1xf32>
    %cst_31 = stablehlo.constant dense<-5.000000e-01> : tensor<f32>
    %149 = stablehlo.broadcast_in_dim %cst_31, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %150 = stablehlo.multiply %149, %148 : tensor<8x128x1xf32>
    %151 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2] : (tensor<8x128x1xf32>) -> tensor<8x128x128xf32>
    %152 = stablehlo.multiply %137, %151 : tensor<8x128x128xf32>
    %153 = stablehlo.broadcast_in_dim %arg15, dims = [2] : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %154 = stablehlo.broadcast_in_dim %153, dims = [0, 1, 2] : (tensor<1x1x128xf32>) -> tensor<8x128x128xf32>
    %155 = stablehlo.multiply %152, %154 : tensor<8x128x128xf32>
    %156 = stablehlo.broadcast_in_dim %arg14, dims = [2] : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %157 = stablehlo.broadcast_in_dim %156, dims = [0, 1, 2] : (tensor<1x1x128xf32>) -> tensor<8x128x128xf32>
    %158 = stablehlo.add %155, %157 : tensor<8x128x128xf32>
    %159 = stablehlo.dot_general %158, %arg19, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<8x128x128xf32>, tensor<128x384xf32>) -> tensor<8x128x384xf32>
    %160 = stablehlo.broadcast_in_dim %arg18, dims = [2] : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %161 = stablehlo.broadcast_in_dim %160, dims = [0, 1, 2] : (tensor<1x1x384xf32>) -> tensor<8x128x384xf32>
    %162 = stablehlo.add %159, %161 : tensor<8x128x384xf32>
    %163 = stablehlo.slice %162 [0:8, 0:128, 0:128] : (tensor<8x128x384xf32>) -> tensor<8x128x128xf32>
    %164 = stablehlo.slice %162 [0:8, 0:128, 128:256] : (tensor<8x128x384xf32>) -> tensor<8x128x128xf32>
    %165 = stablehlo.slice %162 [0:8, 0:128, 256:384] : (tensor<8x128x384xf32>) -> tensor<8x128x128xf32>
    %166 = stablehlo.reshape %163 : (tensor<8x128x128xf32>) -> tensor<8x128x2x64xf32>
    %167 = stablehlo.reshape %164 : (tensor<8x128x128xf32>) -> tensor<8x128x2x64xf32>
    %168 = stablehlo.reshape %165 : (tensor<8x128x128xf32>) -> tensor<8x128x2x64xf32>
    %169 = stablehlo.dot_general %166, %167, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<8x128x2x64xf32>, tensor<8x128x2x64xf32>) -> tensor<8x2x128x128xf32>
    %cst_32 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %170 = stablehlo.broadcast_in_dim %cst_32, dims = [] : (tensor<f32>) -> tensor<8x2x128x128xf32>
    %171 = stablehlo.divide %169, %170 : tensor<8x2x128x128xf32>
    %cst_33 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %172 = stablehlo.reduce(%171 init: %cst_33) applies stablehlo.maximum across dimensions = [3] : (tensor<8x2x128x128xf32>, tensor<f32>) -> tensor<8x2x128xf32>
    %cst_34 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %173 = stablehlo.broadcast_in_dim %cst_34, dims = [] : (tensor<f32>) -> tensor<8x2x128xf32>
    %174 = stablehlo.maximum %173, %172 : tensor<8x2x128xf32>
    %175 = stablehlo.broadcast_in_dim %174, dims = [0, 1, 2] : (tensor<8x2x128xf32>) -> tensor<8x2x128x1xf32>
    %176 = stablehlo.broadcast_in_dim %175, dims = [0, 1, 2, 3] : (tensor<8x2x128x1xf32>) -> tensor<8x2x128x128xf32>
    %177 = stablehlo.subtract %171, %176 : tensor<8x2x128x128xf32>
    %178 = stablehlo.exponential %177 : tensor<8x2x128x128xf32>
    %cst_35 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %179 = stablehlo.reduce(%178 init: %cst_35) applies stablehlo.add across dimensions = [3] : (tensor<8x2x128x128xf32>, tensor<f32>) -> tensor<8x2x128xf32>
    %180 = stablehlo.broadcast_in_dim %179, dims = [0, 1, 2] : (tensor<8x2x128xf32>) -> tensor<8x2x128x1xf32>
    %181 = stablehlo.broadcast_in_dim %180, dims = [0, 1, 2, 3] : (tensor<8x2x128x1xf32>) -> tensor<8x2x128x128xf32>
    %182 = stablehlo.divide %178, %181 : tensor<8x2x128x128xf32>
    %183 = stablehlo.multiply %180, %180 : tensor<8x2x128x1xf32>
    %cst_36 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %184 = stablehlo.broadcast_in_dim %cst_36, dims = [] : (tensor<f32>) -> tensor<8x2x128x1xf32>
    %185 = stablehlo.divide %184, %183 : tensor<8x2x128x1xf32>
    %186 = stablehlo.dot_general %168, %182, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<8x128x2x64xf32>, tensor<8x2x128x128xf32>) -> tensor<8x2x64x128xf32>
    %187 = stablehlo.transpose %186, dims = [0, 3, 1, 2] : (tensor<8x2x64x128xf32>) -> tensor<8x128x2x64xf32>
    %188 = stablehlo.reshape %187 : (tensor<8x128x2x64xf32>) -> tensor<8x128x128xf32>
    %189 = stablehlo.dot_general %188, %arg17, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<8x128x128xf32>, tensor<128x128xf32>) -> tensor<8x128x128xf32>
    %190 = stablehlo.broadcast_in_dim %arg16, dims = [2] : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %191 = stablehlo.broadcast_in_dim %190, dims = [0, 1, 2] : (tensor<1x1x128xf32>) -> tensor<8x128x128xf32>
    %192 = stablehlo.add %189, %191 : tensor<8x128x128xf32>
    %193 = stablehlo.add %158, %192 : tensor<8x128x128xf32>
    %cst_37 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %194 = stablehlo.reduce(%193 init: %cst_37) applies stablehlo.add across dimensions = [2] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<8x128xf32>
    %195 = stablehlo.broadcast_in_dim %194, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %cst_38 = stablehlo.constant dense<1.280000e+02> : tensor<f32>
    %196 = stablehlo.broadcast_in_dim %cst_38, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %197 = stablehlo.divide %195, %196 : tensor<8x128x1xf32>
    %198 = stablehlo.broadcast_in_dim %197, dims = [0, 1, 2] : (tensor<8x128x1xf32>) -> tensor<8x128x128xf32>
    %199 = stablehlo.subtract %193, %198 : tensor<8x128x128xf32>
    %200 = chlo.square %199 : tensor<8x128x128xf32> -> tensor<8x128x128xf32>
    %cst_39 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %201 = stablehlo.broadcast_in_dim %cst_39, dims = [] : (tensor<f32>) -> tensor<8x128x128xf32>
    %202 = stablehlo.multiply %201, %199 : tensor<8x128x128xf32>
    %cst_40 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %203 = stablehlo.reduce(%200 init: %cst_40) applies stablehlo.add across dimensions = [2] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<8x128xf32>
    %204 = stablehlo.broadcast_in_dim %203, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %cst_41 = stablehlo.constant dense<1.280000e+02> : tensor<f32>
    %205 = stablehlo.broadcast_in_dim %cst_41, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %206 = stablehlo.divide %204, %205 : tensor<8x128x1xf32>
    %cst_42 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %207 = stablehlo.broadcast_in_dim %cst_42, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %208 = stablehlo.add %206, %207 : tensor<8x128x1xf32>
    %209 = stablehlo.rsqrt %208 : tensor<8x128x1xf32>
    %210 = stablehlo.divide %209, %208 : tensor<8x128x1xf32>
    %cst_43 = stablehlo.constant dense<-5.000000e-01> : tensor<f32>
    %211 = stablehlo.broadcast_in_dim %cst_43, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %212 = stablehlo.multiply %211, %210 : tensor<8x128x1xf32>
    %213 = stablehlo.broadcast_in_dim %209, dims = [0, 1, 2] : (tensor<8x128x1xf32>) -> tensor<8x128x128xf32>
    %214 = stablehlo.multiply %199, %213 : tensor<8x128x128xf32>
    %215 = stablehlo.broadcast_in_dim %arg21, dims = [2] : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %216 = stablehlo.broadcast_in_dim %215, dims = [0, 1, 2] : (tensor<1x1x128xf32>) -> tensor<8x128x128xf32>
    %217 = stablehlo.multiply %214, %216 : tensor<8x128x128xf32>
    %218 = stablehlo.broadcast_in_dim %arg20, dims = [2] : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %219 = stablehlo.broadcast_in_dim %218, dims = [0, 1, 2] : (tensor<1x1x128xf32>) -> tensor<8x128x128xf32>
    %220 = stablehlo.add %217, %219 : tensor<8x128x128xf32>
    %221 = stablehlo.dot_general %220, %arg25, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<8x128x128xf32>, tensor<128x512xf32>) -> tensor<8x128x512xf32>
    %222 = stablehlo.broadcast_in_dim %arg24, dims = [2] : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %223 = stablehlo.broadcast_in_dim %222, dims = [0, 1, 2] : (tensor<1x1x512xf32>) -> tensor<8x128x512xf32>
    %224 = stablehlo.add %221, %223 : tensor<8x128x512xf32>
    %225 = stablehlo.multiply %224, %224 : tensor<8x128x512xf32>
    %226 = stablehlo.multiply %225, %224 : tensor<8x128x512xf32>
    %227 = stablehlo.multiply %224, %224 : tensor<8x128x512xf32>
    %cst_44 = stablehlo.constant dense<3.000000e+00> : tensor<f32>
    %228 = stablehlo.broadcast_in_dim %cst_44, dims = [] : (tensor<f32>) -> tensor<8x128x512xf32>
    %229 = stablehlo.multiply %228, %227 : tensor<8x128x512xf32>
    %cst_45 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %230 = stablehlo.broadcast_in_dim %cst_45, dims = [] : (tensor<f32>) -> tensor<8x128x512xf32>
    %231 = stablehlo.multiply %230, %226 : tensor<8x128x512xf32>
    %232 = stablehlo.add %224, %231 : tensor<8x128x512xf32>
    %cst_46 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %233 = stablehlo.broadcast_in_dim %cst_46, dims = [] : (tensor<f32>) -> tensor<8x128x512xf32>
    %234 = stablehlo.multiply %233, %232 : tensor<8x128x512xf32>
    %235 = stablehlo.tanh %234 : tensor<8x128x512xf32>
    %cst_47 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %236 = stablehlo.broadcast_in_dim %cst_47, dims = [] : (tensor<f32>) -> tensor<8x128x512xf32>
    %237 = stablehlo.subtract %236, %235 : tensor<8x128x512xf32>
    %cst_48 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %238 = stablehlo.broadcast_in_dim %cst_48, dims = [] : (tensor<f32>) -> tensor<8x128x512xf32>
    %239 = stablehlo.add %238, %235 : tensor<8x128x512xf32>
    %cst_49 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %240 = stablehlo.broadcast_in_dim %cst_49, dims = [] : (tensor<f32>) -> tensor<8x128x512xf32>
    %241 = stablehlo.multiply %240, %239 : tensor<8x128x512xf32>
    %242 = stablehlo.multiply %224, %241 : tensor<8x128x512xf32>
    %243 = stablehlo.dot_general %242, %arg23, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<8x128x512xf32>, tensor<512x128xf32>) -> tensor<8x128x128xf32>
    %244 = stablehlo.broadcast_in_dim %arg22, dims = [2] : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %245 = stablehlo.broadcast_in_dim %244, dims = [0, 1, 2] : (tensor<1x1x128xf32>) -> tensor<8x128x128xf32>
    %246 = stablehlo.add %243, %245 : tensor<8x128x128xf32>
    %247 = stablehlo.add %220, %246 : tensor<8x128x128xf32>
    %cst_50 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %248 = stablehlo.reduce(%247 init: %cst_50) applies stablehlo.add across dimensions = [2] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<8x128xf32>
    %249 = stablehlo.broadcast_in_dim %248, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %cst_51 = stablehlo.constant dense<1.280000e+02> : tensor<f32>
    %250 = stablehlo.broadcast_in_dim %cst_51, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %251 = stablehlo.divide %249, %250 : tensor<8x128x1xf32>
    %252 = stablehlo.broadcast_in_dim %251, dims = [0, 1, 2] : (tensor<8x128x1xf32>) -> tensor<8x128x128xf32>
    %253 = stablehlo.subtract %247, %252 : tensor<8x128x128xf32>
    %254 = chlo.square %253 : tensor<8x128x128xf32> -> tensor<8x128x128xf32>
    %cst_52 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %255 = stablehlo.broadcast_in_dim %cst_52, dims = [] : (tensor<f32>) -> tensor<8x128x128xf32>
    %256 = stablehlo.multiply %255, %253 : tensor<8x128x128xf32>
    %cst_53 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %257 = stablehlo.reduce(%254 init: %cst_53) applies stablehlo.add across dimensions = [2] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<8x128xf32>
    %258 = stablehlo.broadcast_in_dim %257, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %cst_54 = stablehlo.constant dense<1.280000e+02> : tensor<f32>
    %259 = stablehlo.broadcast_in_dim %cst_54, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %260 = stablehlo.divide %258, %259 : tensor<8x128x1xf32>
    %cst_55 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %261 = stablehlo.broadcast_in_dim %cst_55, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %262 = stablehlo.add %260, %261 : tensor<8x128x1xf32>
    %263 = stablehlo.rsqrt %262 : tensor<8x128x1xf32>
    %264 = stablehlo.divide %263, %262 : tensor<8x128x1xf32>
    %cst_56 = stablehlo.constant dense<-5.000000e-01> : tensor<f32>
    %265 = stablehlo.broadcast_in_dim %cst_56, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %266 = stablehlo.multiply %265, %264 : tensor<8x128x1xf32>
    %267 = stablehlo.broadcast_in_dim %263, dims = [0, 1, 2] : (tensor<8x128x1xf32>) -> tensor<8x128x128xf32>
    %268 = stablehlo.multiply %253, %267 : tensor<8x128x128xf32>
    %269 = stablehlo.broadcast_in_dim %arg27, dims = [2] : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %270 = stablehlo.broadcast_in_dim %269, dims = [0, 1, 2] : (tensor<1x1x128xf32>) -> tensor<8x128x128xf32>
    %271 = stablehlo.multiply %268, %270 : tensor<8x128x128xf32>
    %272 = stablehlo.broadcast_in_dim %arg26, dims = [2] : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %273 = stablehlo.broadcast_in_dim %272, dims = [0, 1, 2] : (tensor<1x1x128xf32>) -> tensor<8x128x128xf32>
    %274 = stablehlo.add %271, %273 : tensor<8x128x128xf32>
    %275 = stablehlo.slice %274 [0:8, 0:1, 0:128] : (tensor<8x128x128xf32>) -> tensor<8x1x128xf32>
    %276 = stablehlo.reshape %275 : (tensor<8x1x128xf32>) -> tensor<8x128xf32>
    %277 = stablehlo.dot_general %276, %arg31, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<8x128xf32>, tensor<128x128xf32>) -> tensor<8x128xf32>
    %278 = stablehlo.broadcast_in_dim %arg30, dims = [1] : (tensor<128xf32>) -> tensor<1x128xf32>
    %279 = stablehlo.broadcast_in_dim %278, dims = [0, 1] : (tensor<1x128xf32>) -> tensor<8x128xf32>
    %280 = stablehlo.add %277, %279 : tensor<8x128xf32>
    %281 = stablehlo.tanh %280 : tensor<8x128xf32>
    %cst_57 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %282 = stablehlo.broadcast_in_dim %cst_57, dims = [] : (tensor<f32>) -> tensor<8x128xf32>
    %283 = stablehlo.subtract %282, %281 : tensor<8x128xf32>
    %284 = stablehlo.dot_general %281, %arg3, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<8x128xf32>, tensor<128x2xf32>) -> tensor<8x2xf32>
    %285 = stablehlo.broadcast_in_dim %arg2, dims = [1] : (tensor<2xf32>) -> tensor<1x2xf32>
    %286 = stablehlo.broadcast_in_dim %285, dims = [0, 1] : (tensor<1x2xf32>) -> tensor<8x2xf32>
    %287 = stablehlo.add %284, %286 : tensor<8x2xf32>
    %288:3 = call @log_softmax(%287) : (tensor<8x2xf32>) -> (tensor<8x2xf32>, tensor<8x2xf32>, tensor<8x1xf32>)
    %289 = call @_one_hot(%arg1) : (tensor<8xi32>) -> tensor<8x2xf32>
    %290 = stablehlo.multiply %288#0, %289 : tensor<8x2xf32>
    %cst_58 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %291 = stablehlo.reduce(%290 init: %cst_58) applies stablehlo.add across dimensions = [1] : (tensor<8x2xf32>, tensor<f32>) -> tensor<8xf32>
    %cst_59 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %292 = stablehlo.reduce(%291 init: %cst_59) applies stablehlo.add across dimensions = [0] : (tensor<8xf32>, tensor<f32>) -> tensor<f32>
    %cst_60 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %293 = stablehlo.divide %292, %cst_60 : tensor<f32>
    %294 = stablehlo.negate %293 : tensor<f32>
    %cst_61 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %295 = stablehlo.negate %cst_61 : tensor<f32>
    %cst_62 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %296 = stablehlo.divide %295, %cst_62 : tensor<f32>
    %297 = stablehlo.broadcast_in_dim %296, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %298 = stablehlo.broadcast_in_dim %297, dims = [0] : (tensor<8xf32>) -> tensor<8x2xf32>
    %299 = stablehlo.multiply %298, %289 : tensor<8x2xf32>
    %300 = call @log_softmax_0(%288#1, %288#2, %299) : (tensor<8x2xf32>, tensor<8x1xf32>, tensor<8x2xf32>) -> tensor<8x2xf32>
    %cst_63 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %301 = stablehlo.reduce(%300 init: %cst_63) applies stablehlo.add across dimensions = [0] : (tensor<8x2xf32>, tensor<f32>) -> tensor<2xf32>
    %302 = stablehlo.reshape %301 : (tensor<2xf32>) -> tensor<1x2xf32>
    %cst_64 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %303 = stablehlo.reduce(%302 init: %cst_64) applies stablehlo.add across dimensions = [0] : (tensor<1x2xf32>, tensor<f32>) -> tensor<2xf32>
    %304 = stablehlo.dot_general %300, %281, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<8x2xf32>, tensor<8x128xf32>) -> tensor<2x128xf32>
    %305 = stablehlo.transpose %304, dims = [1, 0] : (tensor<2x128xf32>) -> tensor<128x2xf32>
    %306 = stablehlo.dot_general %300, %arg3, contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<8x2xf32>, tensor<128x2xf32>) -> tensor<8x128xf32>
    %307 = stablehlo.multiply %306, %283 : tensor<8x128xf32>
    %308 = stablehlo.multiply %307, %281 : tensor<8x128xf32>
    %309 = stablehlo.add %307, %308 : tensor<8x128xf32>
    %cst_65 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %310 = stablehlo.reduce(%309 init: %cst_65) applies stablehlo.add across dimensions = [0] : (tensor<8x128xf32>, tensor<f32>) -> tensor<128xf32>
    %311 = stablehlo.reshape %310 : (tensor<128xf32>) -> tensor<1x128xf32>
    %cst_66 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %312 = stablehlo.reduce(%311 init: %cst_66) applies stablehlo.add across dimensions = [0] : (tensor<1x128xf32>, tensor<f32>) -> tensor<128xf32>
    %313 = stablehlo.dot_general %309, %276, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<8x128xf32>, tensor<8x128xf32>) -> tensor<128x128xf32>
    %314 = stablehlo.transpose %313, dims = [1, 0] : (tensor<128x128xf32>) -> tensor<128x128xf32>
    %315 = stablehlo.dot_general %309, %arg31, contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<8x128xf32>, tensor<128x128xf32>) -> tensor<8x128xf32>
    %316 = stablehlo.broadcast_in_dim %315, dims = [0, 2] : (tensor<8x128xf32>) -> tensor<8x1x128xf32>
    %cst_67 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %317 = stablehlo.pad %316, %cst_67, low = [0, 0, 0], high = [0, 127, 0], interior = [0, 0, 0] : (tensor<8x1x128xf32>, tensor<f32>) -> tensor<8x128x128xf32>
    %cst_68 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %318 = stablehlo.reduce(%317 init: %cst_68) applies stablehlo.add across dimensions = [0, 1] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<128xf32>
    %319 = stablehlo.reshape %318 : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %cst_69 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %320 = stablehlo.reduce(%319 init: %cst_69) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x128xf32>, tensor<f32>) -> tensor<128xf32>
    %321 = stablehlo.multiply %268, %317 : tensor<8x128x128xf32>
    %cst_70 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %322 = stablehlo.reduce(%321 init: %cst_70) applies stablehlo.add across dimensions = [0, 1] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<128xf32>
    %323 = stablehlo.reshape %322 : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %324 = stablehlo.broadcast_in_dim %269, dims = [0, 1, 2] : (tensor<1x1x128xf32>) -> tensor<8x128x128xf32>
    %325 = stablehlo.multiply %317, %324 : tensor<8x128x128xf32>
    %cst_71 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %326 = stablehlo.reduce(%323 init: %cst_71) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x128xf32>, tensor<f32>) -> tensor<128xf32>
    %327 = stablehlo.multiply %253, %325 : tensor<8x128x128xf32>
    %cst_72 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %328 = stablehlo.reduce(%327 init: %cst_72) applies stablehlo.add across dimensions = [2] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<8x128xf32>
    %329 = stablehlo.reshape %328 : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %330 = stablehlo.broadcast_in_dim %263, dims = [0, 1, 2] : (tensor<8x128x1xf32>) -> tensor<8x128x128xf32>
    %331 = stablehlo.multiply %325, %330 : tensor<8x128x128xf32>
    %332 = stablehlo.multiply %329, %266 : tensor<8x128x1xf32>
    %cst_73 = stablehlo.constant dense<1.280000e+02> : tensor<f32>
    %333 = stablehlo.broadcast_in_dim %cst_73, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %334 = stablehlo.divide %332, %333 : tensor<8x128x1xf32>
    %cst_74 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %335 = stablehlo.reduce(%334 init: %cst_74) applies stablehlo.add across dimensions = [2] : (tensor<8x128x1xf32>, tensor<f32>) -> tensor<8x128xf32>
    %336 = stablehlo.broadcast_in_dim %335, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x128xf32>
    %337 = stablehlo.multiply %336, %256 : tensor<8x128x128xf32>
    %338 = stablehlo.add %331, %337 : tensor<8x128x128xf32>
    %339 = stablehlo.negate %338 : tensor<8x128x128xf32>
    %cst_75 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %340 = stablehlo.reduce(%339 init: %cst_75) applies stablehlo.add across dimensions = [2] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<8x128xf32>
    %341 = stablehlo.reshape %340 : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %cst_76 = stablehlo.constant dense<1.280000e+02> : tensor<f32>
    %342 = stablehlo.broadcast_in_dim %cst_76, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %343 = stablehlo.divide %341, %342 : tensor<8x128x1xf32>
    %cst_77 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %344 = stablehlo.reduce(%343 init: %cst_77) applies stablehlo.add across dimensions = [2] : (tensor<8x128x1xf32>, tensor<f32>) -> tensor<8x128xf32>
    %345 = stablehlo.broadcast_in_dim %344, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x128xf32>
    %346 = stablehlo.add %338, %345 : tensor<8x128x128xf32>
    %cst_78 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %347 = stablehlo.reduce(%346 init: %cst_78) applies stablehlo.add across dimensions = [0, 1] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<128xf32>
    %348 = stablehlo.reshape %347 : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %cst_79 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %349 = stablehlo.reduce(%348 init: %cst_79) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x128xf32>, tensor<f32>) -> tensor<128xf32>
    %350 = stablehlo.dot_general %346, %242, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<8x128x128xf32>, tensor<8x128x512xf32>) -> tensor<128x512xf32>
    %351 = stablehlo.transpose %350, dims = [1, 0] : (tensor<128x512xf32>) -> tensor<512x128xf32>
    %352 = stablehlo.dot_general %346, %arg23, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<8x128x128xf32>, tensor<512x128xf32>) -> tensor<8x128x512xf32>
    %353 = stablehlo.multiply %224, %352 : tensor<8x128x512xf32>
    %354 = stablehlo.multiply %352, %241 : tensor<8x128x512xf32>
    %cst_80 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %355 = stablehlo.broadcast_in_dim %cst_80, dims = [] : (tensor<f32>) -> tensor<8x128x512xf32>
    %356 = stablehlo.multiply %355, %353 : tensor<8x128x512xf32>
    %357 = stablehlo.multiply %356, %237 : tensor<8x128x512xf32>
    %358 = stablehlo.multiply %357, %235 : tensor<8x128x512xf32>
    %359 = stablehlo.add %357, %358 : tensor<8x128x512xf32>
    %cst_81 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %360 = stablehlo.broadcast_in_dim %cst_81, dims = [] : (tensor<f32>) -> tensor<8x128x512xf32>
    %361 = stablehlo.multiply %360, %359 : tensor<8x128x512xf32>
    %362 = stablehlo.add %354, %361 : tensor<8x128x512xf32>
    %cst_82 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %363 = stablehlo.broadcast_in_dim %cst_82, dims = [] : (tensor<f32>) -> tensor<8x128x512xf32>
    %364 = stablehlo.multiply %363, %361 : tensor<8x128x512xf32>
    %365 = stablehlo.multiply %364, %229 : tensor<8x128x512xf32>
    %366 = stablehlo.add %362, %365 : tensor<8x128x512xf32>
    %cst_83 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %367 = stablehlo.reduce(%366 init: %cst_83) applies stablehlo.add across dimensions = [0, 1] : (tensor<8x128x512xf32>, tensor<f32>) -> tensor<512xf32>
    %368 = stablehlo.reshape %367 : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %cst_84 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %369 = stablehlo.reduce(%368 init: %cst_84) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x512xf32>, tensor<f32>) -> tensor<512xf32>
    %370 = stablehlo.dot_general %366, %220, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<8x128x512xf32>, tensor<8x128x128xf32>) -> tensor<512x128xf32>
    %371 = stablehlo.transpose %370, dims = [1, 0] : (tensor<512x128xf32>) -> tensor<128x512xf32>
    %372 = stablehlo.dot_general %366, %arg25, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<8x128x512xf32>, tensor<128x512xf32>) -> tensor<8x128x128xf32>
    %373 = stablehlo.add %346, %372 : tensor<8x128x128xf32>
    %cst_85 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %374 = stablehlo.reduce(%373 init: %cst_85) applies stablehlo.add across dimensions = [0, 1] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<128xf32>
    %375 = stablehlo.reshape %374 : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %cst_86 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %376 = stablehlo.reduce(%375 init: %cst_86) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x128xf32>, tensor<f32>) -> tensor<128xf32>
    %377 = stablehlo.multiply %214, %373 : tensor<8x128x128xf32>
    %cst_87 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %378 = stablehlo.reduce(%377 init: %cst_87) applies stablehlo.add across dimensions = [0, 1] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<128xf32>
    %379 = stablehlo.reshape %378 : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %380 = stablehlo.broadcast_in_dim %215, dims = [0, 1, 2] : (tensor<1x1x128xf32>) -> tensor<8x128x128xf32>
    %381 = stablehlo.multiply %373, %380 : tensor<8x128x128xf32>
    %cst_88 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %382 = stablehlo.reduce(%379 init: %cst_88) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x128xf32>, tensor<f32>) -> tensor<128xf32>
    %383 = stablehlo.multiply %199, %381 : tensor<8x128x128xf32>
    %cst_89 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %384 = stablehlo.reduce(%383 init: %cst_89) applies stablehlo.add across dimensions = [2] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<8x128xf32>
    %385 = stablehlo.reshape %384 : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %386 = stablehlo.broadcast_in_dim %209, dims = [0, 1, 2] : (tensor<8x128x1xf32>) -> tensor<8x128x128xf32>
    %387 = stablehlo.multiply %381, %386 : tensor<8x128x128xf32>
    %388 = stablehlo.multiply %385, %212 : tensor<8x128x1xf32>
    %cst_90 = stablehlo.constant dense<1.280000e+02> : tensor<f32>
    %389 = stablehlo.broadcast_in_dim %cst_90, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %390 = stablehlo.divide %388, %389 : tensor<8x128x1xf32>
    %cst_91 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %391 = stablehlo.reduce(%390 init: %cst_91) applies stablehlo.add across dimensions = [2] : (tensor<8x128x1xf32>, tensor<f32>) -> tensor<8x128xf32>
    %392 = stablehlo.broadcast_in_dim %391, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x128xf32>
    %393 = stablehlo.multiply %392, %202 : tensor<8x128x128xf32>
    %394 = stablehlo.add %387, %393 : tensor<8x128x128xf32>
    %395 = stablehlo.negate %394 : tensor<8x128x128xf32>
    %cst_92 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %396 = stablehlo.reduce(%395 init: %cst_92) applies stablehlo.add across dimensions = [2] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<8x128xf32>
    %397 = stablehlo.reshape %396 : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %cst_93 = stablehlo.constant dense<1.280000e+02> : tensor<f32>
    %398 = stablehlo.broadcast_in_dim %cst_93, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %399 = stablehlo.divide %397, %398 : tensor<8x128x1xf32>
    %cst_94 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %400 = stablehlo.reduce(%399 init: %cst_94) applies stablehlo.add across dimensions = [2] : (tensor<8x128x1xf32>, tensor<f32>) -> tensor<8x128xf32>
    %401 = stablehlo.broadcast_in_dim %400, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x128xf32>
    %402 = stablehlo.add %394, %401 : tensor<8x128x128xf32>
    %cst_95 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %403 = stablehlo.reduce(%402 init: %cst_95) applies stablehlo.add across dimensions = [0, 1] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<128xf32>
    %404 = stablehlo.reshape %403 : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %cst_96 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %405 = stablehlo.reduce(%404 init: %cst_96) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x128xf32>, tensor<f32>) -> tensor<128xf32>
    %406 = stablehlo.dot_general %402, %188, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<8x128x128xf32>, tensor<8x128x128xf32>) -> tensor<128x128xf32>
    %407 = stablehlo.transpose %406, dims = [1, 0] : (tensor<128x128xf32>) -> tensor<128x128xf32>
    %408 = stablehlo.dot_general %402, %arg17, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<8x128x128xf32>, tensor<128x128xf32>) -> tensor<8x128x128xf32>
    %409 = stablehlo.reshape %408 : (tensor<8x128x128xf32>) -> tensor<8x128x2x64xf32>
    %410 = stablehlo.transpose %409, dims = [0, 2, 3, 1] : (tensor<8x128x2x64xf32>) -> tensor<8x2x64x128xf32>
    %411 = stablehlo.dot_general %410, %168, batching_dims = [0, 1] x [0, 2], contracting_dims = [2] x [3], precision = [DEFAULT, DEFAULT] : (tensor<8x2x64x128xf32>, tensor<8x128x2x64xf32>) -> tensor<8x2x128x128xf32>
    %412 = stablehlo.dot_general %410, %182, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2], precision = [DEFAULT, DEFAULT] : (tensor<8x2x64x128xf32>, tensor<8x2x128x128xf32>) -> tensor<8x2x64x128xf32>
    %413 = stablehlo.transpose %412, dims = [0, 3, 1, 2] : (tensor<8x2x64x128xf32>) -> tensor<8x128x2x64xf32>
    %414 = stablehlo.broadcast_in_dim %185, dims = [0, 1, 2, 3] : (tensor<8x2x128x1xf32>) -> tensor<8x2x128x128xf32>
    %415 = stablehlo.multiply %411, %414 : tensor<8x2x128x128xf32>
    %416 = stablehlo.multiply %415, %178 : tensor<8x2x128x128xf32>
    %cst_97 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %417 = stablehlo.reduce(%416 init: %cst_97) applies stablehlo.add across dimensions = [3] : (tensor<8x2x128x128xf32>, tensor<f32>) -> tensor<8x2x128xf32>
    %418 = stablehlo.reshape %417 : (tensor<8x2x128xf32>) -> tensor<8x2x128x1xf32>
    %419 = stablehlo.negate %418 : tensor<8x2x128x1xf32>
    %420 = stablehlo.broadcast_in_dim %180, dims = [0, 1, 2, 3] : (tensor<8x2x128x1xf32>) -> tensor<8x2x128x128xf32>
    %421 = stablehlo.divide %411, %420 : tensor<8x2x128x128xf32>
    %cst_98 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %422 = stablehlo.reduce(%419 init: %cst_98) applies stablehlo.add across dimensions = [3] : (tensor<8x2x128x1xf32>, tensor<f32>) -> tensor<8x2x128xf32>
    %423 = stablehlo.broadcast_in_dim %422, dims = [0, 1, 2] : (tensor<8x2x128xf32>) -> tensor<8x2x128x128xf32>
    %424 = stablehlo.add %421, %423 : tensor<8x2x128x128xf32>
    %425 = stablehlo.multiply %424, %178 : tensor<8x2x128x128xf32>
    %cst_99 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %426 = stablehlo.broadcast_in_dim %cst_99, dims = [] : (tensor<f32>) -> tensor<8x2x128x128xf32>
    %427 = stablehlo.divide %425, %426 : tensor<8x2x128x128xf32>
    %428 = stablehlo.dot_general %427, %166, batching_dims = [0, 1] x [0, 2], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<8x2x128x128xf32>, tensor<8x128x2x64xf32>) -> tensor<8x2x128x64xf32>
    %429 = stablehlo.transpose %428, dims = [0, 2, 1, 3] : (tensor<8x2x128x64xf32>) -> tensor<8x128x2x64xf32>
    %430 = stablehlo.dot_general %427, %167, batching_dims = [0, 1] x [0, 2], contracting_dims = [3] x [1], precision = [DEFAULT, DEFAULT] : (tensor<8x2x128x128xf32>, tensor<8x128x2x64xf32>) -> tensor<8x2x128x64xf32>
    %431 = stablehlo.transpose %430, dims = [0, 2, 1, 3] : (tensor<8x2x128x64xf32>) -> tensor<8x128x2x64xf32>
    %432 = stablehlo.reshape %413 : (tensor<8x128x2x64xf32>) -> tensor<8x128x128xf32>
    %433 = stablehlo.reshape %429 : (tensor<8x128x2x64xf32>) -> tensor<8x128x128xf32>
    %434 = stablehlo.reshape %431 : (tensor<8x128x2x64xf32>) -> tensor<8x128x128xf32>
    %435 = stablehlo.concatenate %434, %433, %432, dim = 2 : (tensor<8x128x128xf32>, tensor<8x128x128xf32>, tensor<8x128x128xf32>) -> tensor<8x128x384xf32>
    %cst_100 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %436 = stablehlo.reduce(%435 init: %cst_100) applies stablehlo.add across dimensions = [0, 1] : (tensor<8x128x384xf32>, tensor<f32>) -> tensor<384xf32>
    %437 = stablehlo.reshape %436 : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %cst_101 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %438 = stablehlo.reduce(%437 init: %cst_101) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<384xf32>
    %439 = stablehlo.dot_general %435, %158, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<8x128x384xf32>, tensor<8x128x128xf32>) -> tensor<384x128xf32>
    %440 = stablehlo.transpose %439, dims = [1, 0] : (tensor<384x128xf32>) -> tensor<128x384xf32>
    %441 = stablehlo.dot_general %435, %arg19, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<8x128x384xf32>, tensor<128x384xf32>) -> tensor<8x128x128xf32>
    %442 = stablehlo.add %402, %441 : tensor<8x128x128xf32>
    %cst_102 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %443 = stablehlo.reduce(%442 init: %cst_102) applies stablehlo.add across dimensions = [0, 1] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<128xf32>
    %444 = stablehlo.reshape %443 : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %cst_103 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %445 = stablehlo.reduce(%444 init: %cst_103) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x128xf32>, tensor<f32>) -> tensor<128xf32>
    %446 = stablehlo.multiply %152, %442 : tensor<8x128x128xf32>
    %cst_104 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %447 = stablehlo.reduce(%446 init: %cst_104) applies stablehlo.add across dimensions = [0, 1] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<128xf32>
    %448 = stablehlo.reshape %447 : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %449 = stablehlo.broadcast_in_dim %153, dims = [0, 1, 2] : (tensor<1x1x128xf32>) -> tensor<8x128x128xf32>
    %450 = stablehlo.multiply %442, %449 : tensor<8x128x128xf32>
    %cst_105 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %451 = stablehlo.reduce(%448 init: %cst_105) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x128xf32>, tensor<f32>) -> tensor<128xf32>
    %452 = stablehlo.multiply %137, %450 : tensor<8x128x128xf32>
    %cst_106 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %453 = stablehlo.reduce(%452 init: %cst_106) applies stablehlo.add across dimensions = [2] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<8x128xf32>
    %454 = stablehlo.reshape %453 : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %455 = stablehlo.broadcast_in_dim %147, dims = [0, 1, 2] : (tensor<8x128x1xf32>) -> tensor<8x128x128xf32>
    %456 = stablehlo.multiply %450, %455 : tensor<8x128x128xf32>
    %457 = stablehlo.multiply %454, %150 : tensor<8x128x1xf32>
    %cst_107 = stablehlo.constant dense<1.280000e+02> : tensor<f32>
    %458 = stablehlo.broadcast_in_dim %cst_107, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %459 = stablehlo.divide %457, %458 : tensor<8x128x1xf32>
    %cst_108 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %460 = stablehlo.reduce(%459 init: %cst_108) applies stablehlo.add across dimensions = [2] : (tensor<8x128x1xf32>, tensor<f32>) -> tensor<8x128xf32>
    %461 = stablehlo.broadcast_in_dim %460, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x128xf32>
    %462 = stablehlo.multiply %461, %140 : tensor<8x128x128xf32>
    %463 = stablehlo.add %456, %462 : tensor<8x128x128xf32>
    %464 = stablehlo.negate %463 : tensor<8x128x128xf32>
    %cst_109 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %465 = stablehlo.reduce(%464 init: %cst_109) applies stablehlo.add across dimensions = [2] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<8x128xf32>
    %466 = stablehlo.reshape %465 : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %cst_110 = stablehlo.constant dense<1.280000e+02> : tensor<f32>
    %467 = stablehlo.broadcast_in_dim %cst_110, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %468 = stablehlo.divide %466, %467 : tensor<8x128x1xf32>
    %cst_111 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %469 = stablehlo.reduce(%468 init: %cst_111) applies stablehlo.add across dimensions = [2] : (tensor<8x128x1xf32>, tensor<f32>) -> tensor<8x128xf32>
    %470 = stablehlo.broadcast_in_dim %469, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x128xf32>
    %471 = stablehlo.add %463, %470 : tensor<8x128x128xf32>
    %cst_112 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %472 = stablehlo.reduce(%471 init: %cst_112) applies stablehlo.add across dimensions = [0, 1] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<128xf32>
    %473 = stablehlo.reshape %472 : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %cst_113 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %474 = stablehlo.reduce(%473 init: %cst_113) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x128xf32>, tensor<f32>) -> tensor<128xf32>
    %475 = stablehlo.dot_general %471, %126, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<8x128x128xf32>, tensor<8x128x512xf32>) -> tensor<128x512xf32>
    %476 = stablehlo.transpose %475, dims = [1, 0] : (tensor<128x512xf32>) -> tensor<512x128xf32>
    %477 = stablehlo.dot_general %471, %arg11, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<8x128x128xf32>, tensor<512x128xf32>) -> tensor<8x128x512xf32>
    %478 = stablehlo.multiply %108, %477 : tensor<8x128x512xf32>
    %479 = stablehlo.multiply %477, %125 : tensor<8x128x512xf32>
    %cst_114 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %480 = stablehlo.broadcast_in_dim %cst_114, dims = [] : (tensor<f32>) -> tensor<8x128x512xf32>
    %481 = stablehlo.multiply %480, %478 : tensor<8x128x512xf32>
    %482 = stablehlo.multiply %481, %121 : tensor<8x128x512xf32>
    %483 = stablehlo.multiply %482, %119 : tensor<8x128x512xf32>
    %484 = stablehlo.add %482, %483 : tensor<8x128x512xf32>
    %cst_115 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %485 = stablehlo.broadcast_in_dim %cst_115, dims = [] : (tensor<f32>) -> tensor<8x128x512xf32>
    %486 = stablehlo.multiply %485, %484 : tensor<8x128x512xf32>
    %487 = stablehlo.add %479, %486 : tensor<8x128x512xf32>
    %cst_116 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %488 = stablehlo.broadcast_in_dim %cst_116, dims = [] : (tensor<f32>) -> tensor<8x128x512xf32>
    %489 = stablehlo.multiply %488, %486 : tensor<8x128x512xf32>
    %490 = stablehlo.multiply %489, %113 : tensor<8x128x512xf32>
    %491 = stablehlo.add %487, %490 : tensor<8x128x512xf32>
    %cst_117 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %492 = stablehlo.reduce(%491 init: %cst_117) applies stablehlo.add across dimensions = [0, 1] : (tensor<8x128x512xf32>, tensor<f32>) -> tensor<512xf32>
    %493 = stablehlo.reshape %492 : (tensor<512xf32>) -> tensor<1x1x512xf32>
    %cst_118 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %494 = stablehlo.reduce(%493 init: %cst_118) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x512xf32>, tensor<f32>) -> tensor<512xf32>
    %495 = stablehlo.dot_general %491, %104, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<8x128x512xf32>, tensor<8x128x128xf32>) -> tensor<512x128xf32>
    %496 = stablehlo.transpose %495, dims = [1, 0] : (tensor<512x128xf32>) -> tensor<128x512xf32>
    %497 = stablehlo.dot_general %491, %arg13, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<8x128x512xf32>, tensor<128x512xf32>) -> tensor<8x128x128xf32>
    %498 = stablehlo.add %471, %497 : tensor<8x128x128xf32>
    %cst_119 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %499 = stablehlo.reduce(%498 init: %cst_119) applies stablehlo.add across dimensions = [0, 1] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<128xf32>
    %500 = stablehlo.reshape %499 : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %cst_120 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %501 = stablehlo.reduce(%500 init: %cst_120) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x128xf32>, tensor<f32>) -> tensor<128xf32>
    %502 = stablehlo.multiply %98, %498 : tensor<8x128x128xf32>
    %cst_121 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %503 = stablehlo.reduce(%502 init: %cst_121) applies stablehlo.add across dimensions = [0, 1] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<128xf32>
    %504 = stablehlo.reshape %503 : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %505 = stablehlo.broadcast_in_dim %99, dims = [0, 1, 2] : (tensor<1x1x128xf32>) -> tensor<8x128x128xf32>
    %506 = stablehlo.multiply %498, %505 : tensor<8x128x128xf32>
    %cst_122 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %507 = stablehlo.reduce(%504 init: %cst_122) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x128xf32>, tensor<f32>) -> tensor<128xf32>
    %508 = stablehlo.multiply %83, %506 : tensor<8x128x128xf32>
    %cst_123 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %509 = stablehlo.reduce(%508 init: %cst_123) applies stablehlo.add across dimensions = [2] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<8x128xf32>
    %510 = stablehlo.reshape %509 : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %511 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2] : (tensor<8x128x1xf32>) -> tensor<8x128x128xf32>
    %512 = stablehlo.multiply %506, %511 : tensor<8x128x128xf32>
    %513 = stablehlo.multiply %510, %96 : tensor<8x128x1xf32>
    %cst_124 = stablehlo.constant dense<1.280000e+02> : tensor<f32>
    %514 = stablehlo.broadcast_in_dim %cst_124, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %515 = stablehlo.divide %513, %514 : tensor<8x128x1xf32>
    %cst_125 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %516 = stablehlo.reduce(%515 init: %cst_125) applies stablehlo.add across dimensions = [2] : (tensor<8x128x1xf32>, tensor<f32>) -> tensor<8x128xf32>
    %517 = stablehlo.broadcast_in_dim %516, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x128xf32>
    %518 = stablehlo.multiply %517, %86 : tensor<8x128x128xf32>
    %519 = stablehlo.add %512, %518 : tensor<8x128x128xf32>
    %520 = stablehlo.negate %519 : tensor<8x128x128xf32>
    %cst_126 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %521 = stablehlo.reduce(%520 init: %cst_126) applies stablehlo.add across dimensions = [2] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<8x128xf32>
    %522 = stablehlo.reshape %521 : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %cst_127 = stablehlo.constant dense<1.280000e+02> : tensor<f32>
    %523 = stablehlo.broadcast_in_dim %cst_127, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %524 = stablehlo.divide %522, %523 : tensor<8x128x1xf32>
    %cst_128 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %525 = stablehlo.reduce(%524 init: %cst_128) applies stablehlo.add across dimensions = [2] : (tensor<8x128x1xf32>, tensor<f32>) -> tensor<8x128xf32>
    %526 = stablehlo.broadcast_in_dim %525, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x128xf32>
    %527 = stablehlo.add %519, %526 : tensor<8x128x128xf32>
    %cst_129 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %528 = stablehlo.reduce(%527 init: %cst_129) applies stablehlo.add across dimensions = [0, 1] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<128xf32>
    %529 = stablehlo.reshape %528 : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %cst_130 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %530 = stablehlo.reduce(%529 init: %cst_130) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x128xf32>, tensor<f32>) -> tensor<128xf32>
    %531 = stablehlo.dot_general %527, %72, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<8x128x128xf32>, tensor<8x128x128xf32>) -> tensor<128x128xf32>
    %532 = stablehlo.transpose %531, dims = [1, 0] : (tensor<128x128xf32>) -> tensor<128x128xf32>
    %533 = stablehlo.dot_general %527, %arg5, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<8x128x128xf32>, tensor<128x128xf32>) -> tensor<8x128x128xf32>
    %534 = stablehlo.reshape %533 : (tensor<8x128x128xf32>) -> tensor<8x128x2x64xf32>
    %535 = stablehlo.transpose %534, dims = [0, 2, 3, 1] : (tensor<8x128x2x64xf32>) -> tensor<8x2x64x128xf32>
    %536 = stablehlo.dot_general %535, %52, batching_dims = [0, 1] x [0, 2], contracting_dims = [2] x [3], precision = [DEFAULT, DEFAULT] : (tensor<8x2x64x128xf32>, tensor<8x128x2x64xf32>) -> tensor<8x2x128x128xf32>
    %537 = stablehlo.dot_general %535, %66, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2], precision = [DEFAULT, DEFAULT] : (tensor<8x2x64x128xf32>, tensor<8x2x128x128xf32>) -> tensor<8x2x64x128xf32>
    %538 = stablehlo.transpose %537, dims = [0, 3, 1, 2] : (tensor<8x2x64x128xf32>) -> tensor<8x128x2x64xf32>
    %539 = stablehlo.broadcast_in_dim %69, dims = [0, 1, 2, 3] : (tensor<8x2x128x1xf32>) -> tensor<8x2x128x128xf32>
    %540 = stablehlo.multiply %536, %539 : tensor<8x2x128x128xf32>
    %541 = stablehlo.multiply %540, %62 : tensor<8x2x128x128xf32>
    %cst_131 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %542 = stablehlo.reduce(%541 init: %cst_131) applies stablehlo.add across dimensions = [3] : (tensor<8x2x128x128xf32>, tensor<f32>) -> tensor<8x2x128xf32>
    %543 = stablehlo.reshape %542 : (tensor<8x2x128xf32>) -> tensor<8x2x128x1xf32>
    %544 = stablehlo.negate %543 : tensor<8x2x128x1xf32>
    %545 = stablehlo.broadcast_in_dim %64, dims = [0, 1, 2, 3] : (tensor<8x2x128x1xf32>) -> tensor<8x2x128x128xf32>
    %546 = stablehlo.divide %536, %545 : tensor<8x2x128x128xf32>
    %cst_132 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %547 = stablehlo.reduce(%544 init: %cst_132) applies stablehlo.add across dimensions = [3] : (tensor<8x2x128x1xf32>, tensor<f32>) -> tensor<8x2x128xf32>
    %548 = stablehlo.broadcast_in_dim %547, dims = [0, 1, 2] : (tensor<8x2x128xf32>) -> tensor<8x2x128x128xf32>
    %549 = stablehlo.add %546, %548 : tensor<8x2x128x128xf32>
    %550 = stablehlo.multiply %549, %62 : tensor<8x2x128x128xf32>
    %cst_133 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %551 = stablehlo.broadcast_in_dim %cst_133, dims = [] : (tensor<f32>) -> tensor<8x2x128x128xf32>
    %552 = stablehlo.divide %550, %551 : tensor<8x2x128x128xf32>
    %553 = stablehlo.dot_general %552, %50, batching_dims = [0, 1] x [0, 2], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<8x2x128x128xf32>, tensor<8x128x2x64xf32>) -> tensor<8x2x128x64xf32>
    %554 = stablehlo.transpose %553, dims = [0, 2, 1, 3] : (tensor<8x2x128x64xf32>) -> tensor<8x128x2x64xf32>
    %555 = stablehlo.dot_general %552, %51, batching_dims = [0, 1] x [0, 2], contracting_dims = [3] x [1], precision = [DEFAULT, DEFAULT] : (tensor<8x2x128x128xf32>, tensor<8x128x2x64xf32>) -> tensor<8x2x128x64xf32>
    %556 = stablehlo.transpose %555, dims = [0, 2, 1, 3] : (tensor<8x2x128x64xf32>) -> tensor<8x128x2x64xf32>
    %557 = stablehlo.reshape %538 : (tensor<8x128x2x64xf32>) -> tensor<8x128x128xf32>
    %558 = stablehlo.reshape %554 : (tensor<8x128x2x64xf32>) -> tensor<8x128x128xf32>
    %559 = stablehlo.reshape %556 : (tensor<8x128x2x64xf32>) -> tensor<8x128x128xf32>
    %560 = stablehlo.concatenate %559, %558, %557, dim = 2 : (tensor<8x128x128xf32>, tensor<8x128x128xf32>, tensor<8x128x128xf32>) -> tensor<8x128x384xf32>
    %cst_134 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %561 = stablehlo.reduce(%560 init: %cst_134) applies stablehlo.add across dimensions = [0, 1] : (tensor<8x128x384xf32>, tensor<f32>) -> tensor<384xf32>
    %562 = stablehlo.reshape %561 : (tensor<384xf32>) -> tensor<1x1x384xf32>
    %cst_135 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %563 = stablehlo.reduce(%562 init: %cst_135) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x384xf32>, tensor<f32>) -> tensor<384xf32>
    %564 = stablehlo.dot_general %560, %42, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<8x128x384xf32>, tensor<8x128x128xf32>) -> tensor<384x128xf32>
    %565 = stablehlo.transpose %564, dims = [1, 0] : (tensor<384x128xf32>) -> tensor<128x384xf32>
    %566 = stablehlo.dot_general %560, %arg7, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<8x128x384xf32>, tensor<128x384xf32>) -> tensor<8x128x128xf32>
    %567 = stablehlo.add %527, %566 : tensor<8x128x128xf32>
    %cst_136 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %568 = stablehlo.reduce(%567 init: %cst_136) applies stablehlo.add across dimensions = [0, 1] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<128xf32>
    %569 = stablehlo.reshape %568 : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %cst_137 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %570 = stablehlo.reduce(%569 init: %cst_137) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x128xf32>, tensor<f32>) -> tensor<128xf32>
    %571 = stablehlo.multiply %36, %567 : tensor<8x128x128xf32>
    %cst_138 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %572 = stablehlo.reduce(%571 init: %cst_138) applies stablehlo.add across dimensions = [0, 1] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<128xf32>
    %573 = stablehlo.reshape %572 : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %574 = stablehlo.broadcast_in_dim %37, dims = [0, 1, 2] : (tensor<1x1x128xf32>) -> tensor<8x128x128xf32>
    %575 = stablehlo.multiply %567, %574 : tensor<8x128x128xf32>
    %cst_139 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %576 = stablehlo.reduce(%573 init: %cst_139) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x128xf32>, tensor<f32>) -> tensor<128xf32>
    %577 = stablehlo.multiply %21, %575 : tensor<8x128x128xf32>
    %cst_140 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %578 = stablehlo.reduce(%577 init: %cst_140) applies stablehlo.add across dimensions = [2] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<8x128xf32>
    %579 = stablehlo.reshape %578 : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %580 = stablehlo.broadcast_in_dim %31, dims = [0, 1, 2] : (tensor<8x128x1xf32>) -> tensor<8x128x128xf32>
    %581 = stablehlo.multiply %575, %580 : tensor<8x128x128xf32>
    %582 = stablehlo.multiply %579, %34 : tensor<8x128x1xf32>
    %cst_141 = stablehlo.constant dense<1.280000e+02> : tensor<f32>
    %583 = stablehlo.broadcast_in_dim %cst_141, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %584 = stablehlo.divide %582, %583 : tensor<8x128x1xf32>
    %cst_142 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %585 = stablehlo.reduce(%584 init: %cst_142) applies stablehlo.add across dimensions = [2] : (tensor<8x128x1xf32>, tensor<f32>) -> tensor<8x128xf32>
    %586 = stablehlo.broadcast_in_dim %585, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x128xf32>
    %587 = stablehlo.multiply %586, %24 : tensor<8x128x128xf32>
    %588 = stablehlo.add %581, %587 : tensor<8x128x128xf32>
    %589 = stablehlo.negate %588 : tensor<8x128x128xf32>
    %cst_143 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %590 = stablehlo.reduce(%589 init: %cst_143) applies stablehlo.add across dimensions = [2] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<8x128xf32>
    %591 = stablehlo.reshape %590 : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %cst_144 = stablehlo.constant dense<1.280000e+02> : tensor<f32>
    %592 = stablehlo.broadcast_in_dim %cst_144, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %593 = stablehlo.divide %591, %592 : tensor<8x128x1xf32>
    %cst_145 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %594 = stablehlo.reduce(%593 init: %cst_145) applies stablehlo.add across dimensions = [2] : (tensor<8x128x1xf32>, tensor<f32>) -> tensor<8x128xf32>
    %595 = stablehlo.broadcast_in_dim %594, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x128xf32>
    %596 = stablehlo.add %588, %595 : tensor<8x128x128xf32>
    %cst_146 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %597 = stablehlo.reduce(%596 init: %cst_146) applies stablehlo.add across dimensions = [0, 1] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<128xf32>
    %598 = stablehlo.reshape %597 : (tensor<128xf32>) -> tensor<1x1x128xf32>
    %cst_147 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %599 = stablehlo.reduce(%598 init: %cst_147) applies stablehlo.add across dimensions = [0, 1] : (tensor<1x1x128xf32>, tensor<f32>) -> tensor<128xf32>
    %600 = stablehlo.broadcast_in_dim %599, dims = [1] : (tensor<128xf32>) -> tensor<1x128xf32>
    %cst_148 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %601 = stablehlo.pad %600, %cst_148, low = [0, 0], high = [1, 0], interior = [0, 0] : (tensor<1x128xf32>, tensor<f32>) -> tensor<2x128xf32>
    %cst_149 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %602 = stablehlo.reduce(%596 init: %cst_149) applies stablehlo.add across dimensions = [0] : (tensor<8x128x128xf32>, tensor<f32>) -> tensor<128x128xf32>
    %603 = stablehlo.reshape %602 : (tensor<128x128xf32>) -> tensor<1x128x128xf32>
    %cst_150 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %604 = stablehlo.reduce(%603 init: %cst_150) applies stablehlo.add across dimensions = [0] : (tensor<1x128x128xf32>, tensor<f32>) -> tensor<128x128xf32>
    %cst_151 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %605 = stablehlo.pad %604, %cst_151, low = [0, 0], high = [384, 0], interior = [0, 0] : (tensor<128x128xf32>, tensor<f32>) -> tensor<512x128xf32>
    %cst_152 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %606 = stablehlo.broadcast_in_dim %cst_152, dims = [] : (tensor<f32>) -> tensor<30522x128xf32>
    %607 = "stablehlo.scatter"(%606, %5, %596) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 2>, unique_indices = false}> ({
    ^bb0(%arg35: tensor<f32>, %arg36: tensor<f32>):
      %707 = stablehlo.add %arg35, %arg36 : tensor<f32>
      stablehlo.return %707 : tensor<f32>
    }) : (tensor<30522x128xf32>, tensor<8x128x1xi32>, tensor<8x128x128xf32>) -> tensor<30522x128xf32>
    %cst_153 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %608 = stablehlo.broadcast_in_dim %cst_153, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %609 = stablehlo.multiply %608, %303 : tensor<2xf32>
    %610 = stablehlo.subtract %arg2, %609 : tensor<2xf32>
    %cst_154 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %611 = stablehlo.broadcast_in_dim %cst_154, dims = [] : (tensor<f32>) -> tensor<128x2xf32>
    %612 = stablehlo.multiply %611, %305 : tensor<128x2xf32>
    %613 = stablehlo.subtract %arg3, %612 : tensor<128x2xf32>
    %cst_155 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %614 = stablehlo.broadcast_in_dim %cst_155, dims = [] : (tensor<f32>) -> tensor<128xf32>
    %615 = stablehlo.multiply %614, %530 : tensor<128xf32>
    %616 = stablehlo.subtract %arg4, %615 : tensor<128xf32>
    %cst_156 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %617 = stablehlo.broadcast_in_dim %cst_156, dims = [] : (tensor<f32>) -> tensor<128x128xf32>
    %618 = stablehlo.multiply %617, %532 : tensor<128x128xf32>
    %619 = stablehlo.subtract %arg5, %618 : tensor<128x128xf32>
    %cst_157 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %620 = stablehlo.broadcast_in_dim %cst_157, dims = [] : (tensor<f32>) -> tensor<384xf32>
    %621 = stablehlo.multiply %620, %563 : tensor<384xf32>
    %622 = stablehlo.subtract %arg6, %621 : tensor<384xf32>
    %cst_158 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %623 = stablehlo.broadcast_in_dim %cst_158, dims = [] : (tensor<f32>) -> tensor<128x384xf32>
    %624 = stablehlo.multiply %623, %565 : tensor<128x384xf32>
    %625 = stablehlo.subtract %arg7, %624 : tensor<128x384xf32>
    %cst_159 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %626 = stablehlo.broadcast_in_dim %cst_159, dims = [] : (tensor<f32>) -> tensor<128xf32>
    %627 = stablehlo.multiply %626, %501 : tensor<128xf32>
    %628 = stablehlo.subtract %arg8, %627 : tensor<128xf32>
    %cst_160 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %629 = stablehlo.broadcast_in_dim %cst_160, dims = [] : (tensor<f32>) -> tensor<128xf32>
    %630 = stablehlo.multiply %629, %507 : tensor<128xf32>
    %631 = stablehlo.subtract %arg9, %630 : tensor<128xf32>
    %cst_161 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %632 = stablehlo.broadcast_in_dim %cst_161, dims = [] : (tensor<f32>) -> tensor<128xf32>
    %633 = stablehlo.multiply %632, %474 : tensor<128xf32>
    %634 = stablehlo.subtract %arg10, %633 : tensor<128xf32>
    %cst_162 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %635 = stablehlo.broadcast_in_dim %cst_162, dims = [] : (tensor<f32>) -> tensor<512x128xf32>
    %636 = stablehlo.multiply %635, %476 : tensor<512x128xf32>
    %637 = stablehlo.subtract %arg11, %636 : tensor<512x128xf32>
    %cst_163 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %638 = stablehlo.broadcast_in_dim %cst_163, dims = [] : (tensor<f32>) -> tensor<512xf32>
    %639 = stablehlo.multiply %638, %494 : tensor<512xf32>
    %640 = stablehlo.subtract %arg12, %639 : tensor<512xf32>
    %cst_164 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %641 = stablehlo.broadcast_in_dim %cst_164, dims = [] : (tensor<f32>) -> tensor<128x512xf32>
    %642 = stablehlo.multiply %641, %496 : tensor<128x512xf32>
    %643 = stablehlo.subtract %arg13, %642 : tensor<128x512xf32>
    %cst_165 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %644 = stablehlo.broadcast_in_dim %cst_165, dims = [] : (tensor<f32>) -> tensor<128xf32>
    %645 = stablehlo.multiply %644, %445 : tensor<128xf32>
    %646 = stablehlo.subtract %arg14, %645 : tensor<128xf32>
    %cst_166 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %647 = stablehlo.broadcast_in_dim %cst_166, dims = [] : (tensor<f32>) -> tensor<128xf32>
    %648 = stablehlo.multiply %647, %451 : tensor<128xf32>
    %649 = stablehlo.subtract %arg15, %648 : tensor<128xf32>
    %cst_167 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %650 = stablehlo.broadcast_in_dim %cst_167, dims = [] : (tensor<f32>) -> tensor<128xf32>
    %651 = stablehlo.multiply %650, %405 : tensor<128xf32>
    %652 = stablehlo.subtract %arg16, %651 : tensor<128xf32>
    %cst_168 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %653 = stablehlo.broadcast_in_dim %cst_168, dims = [] : (tensor<f32>) -> tensor<128x128xf32>
    %654 = stablehlo.multiply %653, %407 : tensor<128x128xf32>
    %655 = stablehlo.subtract %arg17, %654 : tensor<128x128xf32>
    %cst_169 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %656 = stablehlo.broadcast_in_dim %cst_169, dims = [] : (tensor<f32>) -> tensor<384xf32>
    %657 = stablehlo.multiply %656, %438 : tensor<384xf32>
    %658 = stablehlo.subtract %arg18, %657 : tensor<384xf32>
    %cst_170 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %659 = stablehlo.broadcast_in_dim %cst_170, dims = [] : (tensor<f32>) -> tensor<128x384xf32>
    %660 = stablehlo.multiply %659, %440 : tensor<128x384xf32>
    %661 = stablehlo.subtract %arg19, %660 : tensor<128x384xf32>
    %cst_171 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %662 = stablehlo.broadcast_in_dim %cst_171, dims = [] : (tensor<f32>) -> tensor<128xf32>
    %663 = stablehlo.multiply %662, %376 : tensor<128xf32>
    %664 = stablehlo.subtract %arg20, %663 : tensor<128xf32>
    %cst_172 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %665 = stablehlo.broadcast_in_dim %cst_172, dims = [] : (tensor<f32>) -> tensor<128xf32>
    %666 = stablehlo.multiply %665, %382 : tensor<128xf32>
    %667 = stablehlo.subtract %arg21, %666 : tensor<128xf32>
    %cst_173 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %668 = stablehlo.broadcast_in_dim %cst_173, dims = [] : (tensor<f32>) -> tensor<128xf32>
    %669 = stablehlo.multiply %668, %349 : tensor<128xf32>
    %670 = stablehlo.subtract %arg22, %669 : tensor<128xf32>
    %cst_174 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %671 = stablehlo.broadcast_in_dim %cst_174, dims = [] : (tensor<f32>) -> tensor<512x128xf32>
    %672 = stablehlo.multiply %671, %351 : tensor<512x128xf32>
    %673 = stablehlo.subtract %arg23, %672 : tensor<512x128xf32>
    %cst_175 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %674 = stablehlo.broadcast_in_dim %cst_175, dims = [] : (tensor<f32>) -> tensor<512xf32>
    %675 = stablehlo.multiply %674, %369 : tensor<512xf32>
    %676 = stablehlo.subtract %arg24, %675 : tensor<512xf32>
    %cst_176 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %677 = stablehlo.broadcast_in_dim %cst_176, dims = [] : (tensor<f32>) -> tensor<128x512xf32>
    %678 = stablehlo.multiply %677, %371 : tensor<128x512xf32>
    %679 = stablehlo.subtract %arg25, %678 : tensor<128x512xf32>
    %cst_177 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %680 = stablehlo.broadcast_in_dim %cst_177, dims = [] : (tensor<f32>) -> tensor<128xf32>
    %681 = stablehlo.multiply %680, %320 : tensor<128xf32>
    %682 = stablehlo.subtract %arg26, %681 : tensor<128xf32>
    %cst_178 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %683 = stablehlo.broadcast_in_dim %cst_178, dims = [] : (tensor<f32>) -> tensor<128xf32>
    %684 = stablehlo.multiply %683, %326 : tensor<128xf32>
    %685 = stablehlo.subtract %arg27, %684 : tensor<128xf32>
    %cst_179 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %686 = stablehlo.broadcast_in_dim %cst_179, dims = [] : (tensor<f32>) -> tensor<128xf32>
    %687 = stablehlo.multiply %686, %570 : tensor<128xf32>
    %688 = stablehlo.subtract %arg28, %687 : tensor<128xf32>
    %cst_180 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %689 = stablehlo.broadcast_in_dim %cst_180, dims = [] : (tensor<f32>) -> tensor<128xf32>
    %690 = stablehlo.multiply %689, %576 : tensor<128xf32>
    %691 = stablehlo.subtract %arg29, %690 : tensor<128xf32>
    %cst_181 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %692 = stablehlo.broadcast_in_dim %cst_181, dims = [] : (tensor<f32>) -> tensor<128xf32>
    %693 = stablehlo.multiply %692, %312 : tensor<128xf32>
    %694 = stablehlo.subtract %arg30, %693 : tensor<128xf32>
    %cst_182 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %695 = stablehlo.broadcast_in_dim %cst_182, dims = [] : (tensor<f32>) -> tensor<128x128xf32>
    %696 = stablehlo.multiply %695, %314 : tensor<128x128xf32>
    %697 = stablehlo.subtract %arg31, %696 : tensor<128x128xf32>
    %cst_183 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %698 = stablehlo.broadcast_in_dim %cst_183, dims = [] : (tensor<f32>) -> tensor<512x128xf32>
    %699 = stablehlo.multiply %698, %605 : tensor<512x128xf32>
    %700 = stablehlo.subtract %arg32, %699 : tensor<512x128xf32>
    %cst_184 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %701 = stablehlo.broadcast_in_dim %cst_184, dims = [] : (tensor<f32>) -> tensor<2x128xf32>
    %702 = stablehlo.multiply %701, %601 : tensor<2x128xf32>
    %703 = stablehlo.subtract %arg33, %702 : tensor<2x128xf32>
    %cst_185 = stablehlo.constant dense<9.99999974E-5> : tensor<f32>
    %704 = stablehlo.broadcast_in_dim %cst_185, dims = [] : (tensor<f32>) -> tensor<30522x128xf32>
    %705 = stablehlo.multiply %704, %607 : tensor<30522x128xf32>
    %706 = stablehlo.subtract %arg34, %705 : tensor<30522x128xf32>
    return %294, %610, %613, %616, %619, %622, %625, %628, %631, %634, %637, %640, %643, %646, %649, %652, %655, %658, %661, %664, %667, %670, %673, %676, %679, %682, %685, %688, %691, %694, %697, %700, %703, %706 : tensor<f32>, tensor<2xf32>, tensor<128x2xf32>, tensor<128xf32>, tensor<128x128xf32>, tensor<384xf32>, tensor<128x384xf32>, tensor<128xf32>, tensor<128xf32>, tensor<128xf32>, tensor<512x128xf32>, tensor<512xf32>, tensor<128x512xf32>, tensor<128xf32>, tensor<128xf32>, tensor<128xf32>, tensor<128x128xf32>, tensor<384xf32>, tensor<128x384xf32>, tensor<128xf32>, tensor<128xf32>, tensor<128xf32>, tensor<512x128xf32>, tensor<512xf32>, tensor<128x512xf32>, tensor<128xf32>, tensor<128xf32>, tensor<128xf32>, tensor<128xf32>, tensor<128xf32>, tensor<128x128xf32>, tensor<512x128xf32>, tensor<2x128xf32>, tensor<30522x128xf32>
  }
  func.func private @log_softmax(%arg0: tensor<8x2xf32>) -> (tensor<8x2xf32>, tensor<8x2xf32>, tensor<8x1xf32>) {
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.maximum across dimensions = [1] : (tensor<8x2xf32>, tensor<f32>) -> tensor<8xf32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %2 = stablehlo.maximum %1, %0 : tensor<8xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0] : (tensor<8xf32>) -> tensor<8x1xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1] : (tensor<8x1xf32>) -> tensor<8x2xf32>
    %5 = stablehlo.subtract %arg0, %4 : tensor<8x2xf32>
    %6 = stablehlo.exponential %5 : tensor<8x2xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%6 init: %cst_1) applies stablehlo.add across dimensions = [1] : (tensor<8x2xf32>, tensor<f32>) -> tensor<8xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0] : (tensor<8xf32>) -> tensor<8x1xf32>
    %9 = stablehlo.log %8 : tensor<8x1xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1] : (tensor<8x1xf32>) -> tensor<8x2xf32>
    %11 = stablehlo.subtract %5, %10 : tensor<8x2xf32>
    return %11, %6, %8 : tensor<8x2xf32>, tensor<8x2xf32>, tensor<8x1xf32>
  }
  func.func private @_one_hot(%arg0: tensor<8xi32>) -> tensor<8x2xf32> {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [0] : (tensor<8xi32>) -> tensor<8x1xi32>
    %1 = stablehlo.iota dim = 1 : tensor<1x2xi32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [0, 1] : (tensor<8x1xi32>) -> tensor<8x2xi32>
    %3 = stablehlo.broadcast_in_dim %1, dims = [0, 1] : (tensor<1x2xi32>) -> tensor<8x2xi32>
    %4 = stablehlo.compare EQ, %2, %3, SIGNED : (tensor<8x2xi32>, tensor<8x2xi32>) -> tensor<8x2xi1>
    %5 = stablehlo.convert %4 : (tensor<8x2xi1>) -> tensor<8x2xf32>
    return %5 : tensor<8x2xf32>
  }
  func.func private @log_softmax_0(%arg0: tensor<8x2xf32>, %arg1: tensor<8x1xf32>, %arg2: tensor<8x2xf32>) -> tensor<8x2xf32> {
    %0 = stablehlo.negate %arg2 : tensor<8x2xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<8x2xf32>, tensor<f32>) -> tensor<8xf32>
    %2 = stablehlo.reshape %1 : (tensor<8xf32>) -> tensor<8x1xf32>
    %3 = stablehlo.divide %2, %arg1 : tensor<8x1xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = stablehlo.reduce(%3 init: %cst_0) applies stablehlo.add across dimensions = [1] : (tensor<8x1xf32>, tensor<f32>) -> tensor<8xf32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0] : (tensor<8xf32>) -> tensor<8x2xf32>
    %6 = stablehlo.multiply %5, %arg0 : tensor<8x2xf32>
    %7 = stablehlo.add %arg2, %6 : tensor<8x2xf32>
    return %7 : tensor<8x2xf32>
  }
}
