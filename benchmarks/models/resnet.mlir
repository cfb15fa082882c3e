// ResNet-110 with narrow layers on a 16x16 image: over 1,000 linalg ops; weights are seeded.
// Written by tools/make_resnet.py.
#each = affine_map<(n, h, w, c) -> (n, h, w, c)>
#channel = affine_map<(n, h, w, c) -> (c)>
#norm = {indexing_maps = [#each, #channel, #channel, #each],
         iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
!logits = tensor<1x10xf32>
!a0 = tensor<1x16x16x4xf32>
!p0 = tensor<1x18x18x4xf32>
!c0 = tensor<4xf32>
!a1 = tensor<1x8x8x8xf32>
!p1 = tensor<1x10x10x8xf32>
!c1 = tensor<8xf32>
!a2 = tensor<1x4x4x16xf32>
!p2 = tensor<1x6x6x16xf32>
!c2 = tensor<16xf32>
func.func @resnet(%image: !a0) -> !logits {
  %zero = arith.constant 0.0 : f32
  %floor0 = arith.constant dense<0.0> : !a0
  %floor1 = arith.constant dense<0.0> : !a1
  %floor2 = arith.constant dense<0.0> : !a2
  %0 = tensor.pad %image low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %1 = arith.constant dense_resource<w1> : tensor<4x3x3x4xf32>
  %2 = tensor.empty() : !a0
  %3 = linalg.fill ins(%zero : f32) outs(%2 : !a0) -> !a0
  %4 = linalg.conv_2d_nhwc_fhwc ins(%0, %1 : !p0, tensor<4x3x3x4xf32>) outs(%3 : !a0) -> !a0
  %5 = arith.constant dense_resource<w5> : !c0
  %6 = arith.constant dense_resource<w6> : !c0
  %7 = tensor.empty() : !a0
  %8 = linalg.generic #norm ins(%4, %5, %6 : !a0, !c0, !c0) outs(%7 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %9 = tensor.empty() : !a0
  %10 = linalg.max ins(%8, %floor0 : !a0, !a0) outs(%9 : !a0) -> !a0
  %11 = tensor.pad %10 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %12 = arith.constant dense_resource<w12> : tensor<4x3x3x4xf32>
  %13 = tensor.empty() : !a0
  %14 = linalg.fill ins(%zero : f32) outs(%13 : !a0) -> !a0
  %15 = linalg.conv_2d_nhwc_fhwc ins(%11, %12 : !p0, tensor<4x3x3x4xf32>) outs(%14 : !a0) -> !a0
  %16 = arith.constant dense_resource<w16> : !c0
  %17 = arith.constant dense_resource<w17> : !c0
  %18 = tensor.empty() : !a0
  %19 = linalg.generic #norm ins(%15, %16, %17 : !a0, !c0, !c0) outs(%18 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %20 = tensor.empty() : !a0
  %21 = linalg.max ins(%19, %floor0 : !a0, !a0) outs(%20 : !a0) -> !a0
  %22 = tensor.pad %21 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %23 = arith.constant dense_resource<w23> : tensor<4x3x3x4xf32>
  %24 = tensor.empty() : !a0
  %25 = linalg.fill ins(%zero : f32) outs(%24 : !a0) -> !a0
  %26 = linalg.conv_2d_nhwc_fhwc ins(%22, %23 : !p0, tensor<4x3x3x4xf32>) outs(%25 : !a0) -> !a0
  %27 = arith.constant dense_resource<w27> : !c0
  %28 = arith.constant dense_resource<w28> : !c0
  %29 = tensor.empty() : !a0
  %30 = linalg.generic #norm ins(%26, %27, %28 : !a0, !c0, !c0) outs(%29 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %31 = tensor.empty() : !a0
  %32 = linalg.add ins(%30, %10 : !a0, !a0) outs(%31 : !a0) -> !a0
  %33 = tensor.empty() : !a0
  %34 = linalg.max ins(%32, %floor0 : !a0, !a0) outs(%33 : !a0) -> !a0
  %35 = tensor.pad %34 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %36 = arith.constant dense_resource<w36> : tensor<4x3x3x4xf32>
  %37 = tensor.empty() : !a0
  %38 = linalg.fill ins(%zero : f32) outs(%37 : !a0) -> !a0
  %39 = linalg.conv_2d_nhwc_fhwc ins(%35, %36 : !p0, tensor<4x3x3x4xf32>) outs(%38 : !a0) -> !a0
  %40 = arith.constant dense_resource<w40> : !c0
  %41 = arith.constant dense_resource<w41> : !c0
  %42 = tensor.empty() : !a0
  %43 = linalg.generic #norm ins(%39, %40, %41 : !a0, !c0, !c0) outs(%42 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %44 = tensor.empty() : !a0
  %45 = linalg.max ins(%43, %floor0 : !a0, !a0) outs(%44 : !a0) -> !a0
  %46 = tensor.pad %45 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %47 = arith.constant dense_resource<w47> : tensor<4x3x3x4xf32>
  %48 = tensor.empty() : !a0
  %49 = linalg.fill ins(%zero : f32) outs(%48 : !a0) -> !a0
  %50 = linalg.conv_2d_nhwc_fhwc ins(%46, %47 : !p0, tensor<4x3x3x4xf32>) outs(%49 : !a0) -> !a0
  %51 = arith.constant dense_resource<w51> : !c0
  %52 = arith.constant dense_resource<w52> : !c0
  %53 = tensor.empty() : !a0
  %54 = linalg.generic #norm ins(%50, %51, %52 : !a0, !c0, !c0) outs(%53 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %55 = tensor.empty() : !a0
  %56 = linalg.add ins(%54, %34 : !a0, !a0) outs(%55 : !a0) -> !a0
  %57 = tensor.empty() : !a0
  %58 = linalg.max ins(%56, %floor0 : !a0, !a0) outs(%57 : !a0) -> !a0
  %59 = tensor.pad %58 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %60 = arith.constant dense_resource<w60> : tensor<4x3x3x4xf32>
  %61 = tensor.empty() : !a0
  %62 = linalg.fill ins(%zero : f32) outs(%61 : !a0) -> !a0
  %63 = linalg.conv_2d_nhwc_fhwc ins(%59, %60 : !p0, tensor<4x3x3x4xf32>) outs(%62 : !a0) -> !a0
  %64 = arith.constant dense_resource<w64> : !c0
  %65 = arith.constant dense_resource<w65> : !c0
  %66 = tensor.empty() : !a0
  %67 = linalg.generic #norm ins(%63, %64, %65 : !a0, !c0, !c0) outs(%66 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %68 = tensor.empty() : !a0
  %69 = linalg.max ins(%67, %floor0 : !a0, !a0) outs(%68 : !a0) -> !a0
  %70 = tensor.pad %69 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %71 = arith.constant dense_resource<w71> : tensor<4x3x3x4xf32>
  %72 = tensor.empty() : !a0
  %73 = linalg.fill ins(%zero : f32) outs(%72 : !a0) -> !a0
  %74 = linalg.conv_2d_nhwc_fhwc ins(%70, %71 : !p0, tensor<4x3x3x4xf32>) outs(%73 : !a0) -> !a0
  %75 = arith.constant dense_resource<w75> : !c0
  %76 = arith.constant dense_resource<w76> : !c0
  %77 = tensor.empty() : !a0
  %78 = linalg.generic #norm ins(%74, %75, %76 : !a0, !c0, !c0) outs(%77 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %79 = tensor.empty() : !a0
  %80 = linalg.add ins(%78, %58 : !a0, !a0) outs(%79 : !a0) -> !a0
  %81 = tensor.empty() : !a0
  %82 = linalg.max ins(%80, %floor0 : !a0, !a0) outs(%81 : !a0) -> !a0
  %83 = tensor.pad %82 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %84 = arith.constant dense_resource<w84> : tensor<4x3x3x4xf32>
  %85 = tensor.empty() : !a0
  %86 = linalg.fill ins(%zero : f32) outs(%85 : !a0) -> !a0
  %87 = linalg.conv_2d_nhwc_fhwc ins(%83, %84 : !p0, tensor<4x3x3x4xf32>) outs(%86 : !a0) -> !a0
  %88 = arith.constant dense_resource<w88> : !c0
  %89 = arith.constant dense_resource<w89> : !c0
  %90 = tensor.empty() : !a0
  %91 = linalg.generic #norm ins(%87, %88, %89 : !a0, !c0, !c0) outs(%90 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %92 = tensor.empty() : !a0
  %93 = linalg.max ins(%91, %floor0 : !a0, !a0) outs(%92 : !a0) -> !a0
  %94 = tensor.pad %93 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %95 = arith.constant dense_resource<w95> : tensor<4x3x3x4xf32>
  %96 = tensor.empty() : !a0
  %97 = linalg.fill ins(%zero : f32) outs(%96 : !a0) -> !a0
  %98 = linalg.conv_2d_nhwc_fhwc ins(%94, %95 : !p0, tensor<4x3x3x4xf32>) outs(%97 : !a0) -> !a0
  %99 = arith.constant dense_resource<w99> : !c0
  %100 = arith.constant dense_resource<w100> : !c0
  %101 = tensor.empty() : !a0
  %102 = linalg.generic #norm ins(%98, %99, %100 : !a0, !c0, !c0) outs(%101 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %103 = tensor.empty() : !a0
  %104 = linalg.add ins(%102, %82 : !a0, !a0) outs(%103 : !a0) -> !a0
  %105 = tensor.empty() : !a0
  %106 = linalg.max ins(%104, %floor0 : !a0, !a0) outs(%105 : !a0) -> !a0
  %107 = tensor.pad %106 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %108 = arith.constant dense_resource<w108> : tensor<4x3x3x4xf32>
  %109 = tensor.empty() : !a0
  %110 = linalg.fill ins(%zero : f32) outs(%109 : !a0) -> !a0
  %111 = linalg.conv_2d_nhwc_fhwc ins(%107, %108 : !p0, tensor<4x3x3x4xf32>) outs(%110 : !a0) -> !a0
  %112 = arith.constant dense_resource<w112> : !c0
  %113 = arith.constant dense_resource<w113> : !c0
  %114 = tensor.empty() : !a0
  %115 = linalg.generic #norm ins(%111, %112, %113 : !a0, !c0, !c0) outs(%114 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %116 = tensor.empty() : !a0
  %117 = linalg.max ins(%115, %floor0 : !a0, !a0) outs(%116 : !a0) -> !a0
  %118 = tensor.pad %117 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %119 = arith.constant dense_resource<w119> : tensor<4x3x3x4xf32>
  %120 = tensor.empty() : !a0
  %121 = linalg.fill ins(%zero : f32) outs(%120 : !a0) -> !a0
  %122 = linalg.conv_2d_nhwc_fhwc ins(%118, %119 : !p0, tensor<4x3x3x4xf32>) outs(%121 : !a0) -> !a0
  %123 = arith.constant dense_resource<w123> : !c0
  %124 = arith.constant dense_resource<w124> : !c0
  %125 = tensor.empty() : !a0
  %126 = linalg.generic #norm ins(%122, %123, %124 : !a0, !c0, !c0) outs(%125 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %127 = tensor.empty() : !a0
  %128 = linalg.add ins(%126, %106 : !a0, !a0) outs(%127 : !a0) -> !a0
  %129 = tensor.empty() : !a0
  %130 = linalg.max ins(%128, %floor0 : !a0, !a0) outs(%129 : !a0) -> !a0
  %131 = tensor.pad %130 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %132 = arith.constant dense_resource<w132> : tensor<4x3x3x4xf32>
  %133 = tensor.empty() : !a0
  %134 = linalg.fill ins(%zero : f32) outs(%133 : !a0) -> !a0
  %135 = linalg.conv_2d_nhwc_fhwc ins(%131, %132 : !p0, tensor<4x3x3x4xf32>) outs(%134 : !a0) -> !a0
  %136 = arith.constant dense_resource<w136> : !c0
  %137 = arith.constant dense_resource<w137> : !c0
  %138 = tensor.empty() : !a0
  %139 = linalg.generic #norm ins(%135, %136, %137 : !a0, !c0, !c0) outs(%138 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %140 = tensor.empty() : !a0
  %141 = linalg.max ins(%139, %floor0 : !a0, !a0) outs(%140 : !a0) -> !a0
  %142 = tensor.pad %141 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %143 = arith.constant dense_resource<w143> : tensor<4x3x3x4xf32>
  %144 = tensor.empty() : !a0
  %145 = linalg.fill ins(%zero : f32) outs(%144 : !a0) -> !a0
  %146 = linalg.conv_2d_nhwc_fhwc ins(%142, %143 : !p0, tensor<4x3x3x4xf32>) outs(%145 : !a0) -> !a0
  %147 = arith.constant dense_resource<w147> : !c0
  %148 = arith.constant dense_resource<w148> : !c0
  %149 = tensor.empty() : !a0
  %150 = linalg.generic #norm ins(%146, %147, %148 : !a0, !c0, !c0) outs(%149 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %151 = tensor.empty() : !a0
  %152 = linalg.add ins(%150, %130 : !a0, !a0) outs(%151 : !a0) -> !a0
  %153 = tensor.empty() : !a0
  %154 = linalg.max ins(%152, %floor0 : !a0, !a0) outs(%153 : !a0) -> !a0
  %155 = tensor.pad %154 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %156 = arith.constant dense_resource<w156> : tensor<4x3x3x4xf32>
  %157 = tensor.empty() : !a0
  %158 = linalg.fill ins(%zero : f32) outs(%157 : !a0) -> !a0
  %159 = linalg.conv_2d_nhwc_fhwc ins(%155, %156 : !p0, tensor<4x3x3x4xf32>) outs(%158 : !a0) -> !a0
  %160 = arith.constant dense_resource<w160> : !c0
  %161 = arith.constant dense_resource<w161> : !c0
  %162 = tensor.empty() : !a0
  %163 = linalg.generic #norm ins(%159, %160, %161 : !a0, !c0, !c0) outs(%162 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %164 = tensor.empty() : !a0
  %165 = linalg.max ins(%163, %floor0 : !a0, !a0) outs(%164 : !a0) -> !a0
  %166 = tensor.pad %165 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %167 = arith.constant dense_resource<w167> : tensor<4x3x3x4xf32>
  %168 = tensor.empty() : !a0
  %169 = linalg.fill ins(%zero : f32) outs(%168 : !a0) -> !a0
  %170 = linalg.conv_2d_nhwc_fhwc ins(%166, %167 : !p0, tensor<4x3x3x4xf32>) outs(%169 : !a0) -> !a0
  %171 = arith.constant dense_resource<w171> : !c0
  %172 = arith.constant dense_resource<w172> : !c0
  %173 = tensor.empty() : !a0
  %174 = linalg.generic #norm ins(%170, %171, %172 : !a0, !c0, !c0) outs(%173 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %175 = tensor.empty() : !a0
  %176 = linalg.add ins(%174, %154 : !a0, !a0) outs(%175 : !a0) -> !a0
  %177 = tensor.empty() : !a0
  %178 = linalg.max ins(%176, %floor0 : !a0, !a0) outs(%177 : !a0) -> !a0
  %179 = tensor.pad %178 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %180 = arith.constant dense_resource<w180> : tensor<4x3x3x4xf32>
  %181 = tensor.empty() : !a0
  %182 = linalg.fill ins(%zero : f32) outs(%181 : !a0) -> !a0
  %183 = linalg.conv_2d_nhwc_fhwc ins(%179, %180 : !p0, tensor<4x3x3x4xf32>) outs(%182 : !a0) -> !a0
  %184 = arith.constant dense_resource<w184> : !c0
  %185 = arith.constant dense_resource<w185> : !c0
  %186 = tensor.empty() : !a0
  %187 = linalg.generic #norm ins(%183, %184, %185 : !a0, !c0, !c0) outs(%186 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %188 = tensor.empty() : !a0
  %189 = linalg.max ins(%187, %floor0 : !a0, !a0) outs(%188 : !a0) -> !a0
  %190 = tensor.pad %189 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %191 = arith.constant dense_resource<w191> : tensor<4x3x3x4xf32>
  %192 = tensor.empty() : !a0
  %193 = linalg.fill ins(%zero : f32) outs(%192 : !a0) -> !a0
  %194 = linalg.conv_2d_nhwc_fhwc ins(%190, %191 : !p0, tensor<4x3x3x4xf32>) outs(%193 : !a0) -> !a0
  %195 = arith.constant dense_resource<w195> : !c0
  %196 = arith.constant dense_resource<w196> : !c0
  %197 = tensor.empty() : !a0
  %198 = linalg.generic #norm ins(%194, %195, %196 : !a0, !c0, !c0) outs(%197 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %199 = tensor.empty() : !a0
  %200 = linalg.add ins(%198, %178 : !a0, !a0) outs(%199 : !a0) -> !a0
  %201 = tensor.empty() : !a0
  %202 = linalg.max ins(%200, %floor0 : !a0, !a0) outs(%201 : !a0) -> !a0
  %203 = tensor.pad %202 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %204 = arith.constant dense_resource<w204> : tensor<4x3x3x4xf32>
  %205 = tensor.empty() : !a0
  %206 = linalg.fill ins(%zero : f32) outs(%205 : !a0) -> !a0
  %207 = linalg.conv_2d_nhwc_fhwc ins(%203, %204 : !p0, tensor<4x3x3x4xf32>) outs(%206 : !a0) -> !a0
  %208 = arith.constant dense_resource<w208> : !c0
  %209 = arith.constant dense_resource<w209> : !c0
  %210 = tensor.empty() : !a0
  %211 = linalg.generic #norm ins(%207, %208, %209 : !a0, !c0, !c0) outs(%210 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %212 = tensor.empty() : !a0
  %213 = linalg.max ins(%211, %floor0 : !a0, !a0) outs(%212 : !a0) -> !a0
  %214 = tensor.pad %213 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %215 = arith.constant dense_resource<w215> : tensor<4x3x3x4xf32>
  %216 = tensor.empty() : !a0
  %217 = linalg.fill ins(%zero : f32) outs(%216 : !a0) -> !a0
  %218 = linalg.conv_2d_nhwc_fhwc ins(%214, %215 : !p0, tensor<4x3x3x4xf32>) outs(%217 : !a0) -> !a0
  %219 = arith.constant dense_resource<w219> : !c0
  %220 = arith.constant dense_resource<w220> : !c0
  %221 = tensor.empty() : !a0
  %222 = linalg.generic #norm ins(%218, %219, %220 : !a0, !c0, !c0) outs(%221 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %223 = tensor.empty() : !a0
  %224 = linalg.add ins(%222, %202 : !a0, !a0) outs(%223 : !a0) -> !a0
  %225 = tensor.empty() : !a0
  %226 = linalg.max ins(%224, %floor0 : !a0, !a0) outs(%225 : !a0) -> !a0
  %227 = tensor.pad %226 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %228 = arith.constant dense_resource<w228> : tensor<4x3x3x4xf32>
  %229 = tensor.empty() : !a0
  %230 = linalg.fill ins(%zero : f32) outs(%229 : !a0) -> !a0
  %231 = linalg.conv_2d_nhwc_fhwc ins(%227, %228 : !p0, tensor<4x3x3x4xf32>) outs(%230 : !a0) -> !a0
  %232 = arith.constant dense_resource<w232> : !c0
  %233 = arith.constant dense_resource<w233> : !c0
  %234 = tensor.empty() : !a0
  %235 = linalg.generic #norm ins(%231, %232, %233 : !a0, !c0, !c0) outs(%234 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %236 = tensor.empty() : !a0
  %237 = linalg.max ins(%235, %floor0 : !a0, !a0) outs(%236 : !a0) -> !a0
  %238 = tensor.pad %237 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %239 = arith.constant dense_resource<w239> : tensor<4x3x3x4xf32>
  %240 = tensor.empty() : !a0
  %241 = linalg.fill ins(%zero : f32) outs(%240 : !a0) -> !a0
  %242 = linalg.conv_2d_nhwc_fhwc ins(%238, %239 : !p0, tensor<4x3x3x4xf32>) outs(%241 : !a0) -> !a0
  %243 = arith.constant dense_resource<w243> : !c0
  %244 = arith.constant dense_resource<w244> : !c0
  %245 = tensor.empty() : !a0
  %246 = linalg.generic #norm ins(%242, %243, %244 : !a0, !c0, !c0) outs(%245 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %247 = tensor.empty() : !a0
  %248 = linalg.add ins(%246, %226 : !a0, !a0) outs(%247 : !a0) -> !a0
  %249 = tensor.empty() : !a0
  %250 = linalg.max ins(%248, %floor0 : !a0, !a0) outs(%249 : !a0) -> !a0
  %251 = tensor.pad %250 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %252 = arith.constant dense_resource<w252> : tensor<4x3x3x4xf32>
  %253 = tensor.empty() : !a0
  %254 = linalg.fill ins(%zero : f32) outs(%253 : !a0) -> !a0
  %255 = linalg.conv_2d_nhwc_fhwc ins(%251, %252 : !p0, tensor<4x3x3x4xf32>) outs(%254 : !a0) -> !a0
  %256 = arith.constant dense_resource<w256> : !c0
  %257 = arith.constant dense_resource<w257> : !c0
  %258 = tensor.empty() : !a0
  %259 = linalg.generic #norm ins(%255, %256, %257 : !a0, !c0, !c0) outs(%258 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %260 = tensor.empty() : !a0
  %261 = linalg.max ins(%259, %floor0 : !a0, !a0) outs(%260 : !a0) -> !a0
  %262 = tensor.pad %261 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %263 = arith.constant dense_resource<w263> : tensor<4x3x3x4xf32>
  %264 = tensor.empty() : !a0
  %265 = linalg.fill ins(%zero : f32) outs(%264 : !a0) -> !a0
  %266 = linalg.conv_2d_nhwc_fhwc ins(%262, %263 : !p0, tensor<4x3x3x4xf32>) outs(%265 : !a0) -> !a0
  %267 = arith.constant dense_resource<w267> : !c0
  %268 = arith.constant dense_resource<w268> : !c0
  %269 = tensor.empty() : !a0
  %270 = linalg.generic #norm ins(%266, %267, %268 : !a0, !c0, !c0) outs(%269 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %271 = tensor.empty() : !a0
  %272 = linalg.add ins(%270, %250 : !a0, !a0) outs(%271 : !a0) -> !a0
  %273 = tensor.empty() : !a0
  %274 = linalg.max ins(%272, %floor0 : !a0, !a0) outs(%273 : !a0) -> !a0
  %275 = tensor.pad %274 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %276 = arith.constant dense_resource<w276> : tensor<4x3x3x4xf32>
  %277 = tensor.empty() : !a0
  %278 = linalg.fill ins(%zero : f32) outs(%277 : !a0) -> !a0
  %279 = linalg.conv_2d_nhwc_fhwc ins(%275, %276 : !p0, tensor<4x3x3x4xf32>) outs(%278 : !a0) -> !a0
  %280 = arith.constant dense_resource<w280> : !c0
  %281 = arith.constant dense_resource<w281> : !c0
  %282 = tensor.empty() : !a0
  %283 = linalg.generic #norm ins(%279, %280, %281 : !a0, !c0, !c0) outs(%282 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %284 = tensor.empty() : !a0
  %285 = linalg.max ins(%283, %floor0 : !a0, !a0) outs(%284 : !a0) -> !a0
  %286 = tensor.pad %285 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %287 = arith.constant dense_resource<w287> : tensor<4x3x3x4xf32>
  %288 = tensor.empty() : !a0
  %289 = linalg.fill ins(%zero : f32) outs(%288 : !a0) -> !a0
  %290 = linalg.conv_2d_nhwc_fhwc ins(%286, %287 : !p0, tensor<4x3x3x4xf32>) outs(%289 : !a0) -> !a0
  %291 = arith.constant dense_resource<w291> : !c0
  %292 = arith.constant dense_resource<w292> : !c0
  %293 = tensor.empty() : !a0
  %294 = linalg.generic #norm ins(%290, %291, %292 : !a0, !c0, !c0) outs(%293 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %295 = tensor.empty() : !a0
  %296 = linalg.add ins(%294, %274 : !a0, !a0) outs(%295 : !a0) -> !a0
  %297 = tensor.empty() : !a0
  %298 = linalg.max ins(%296, %floor0 : !a0, !a0) outs(%297 : !a0) -> !a0
  %299 = tensor.pad %298 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %300 = arith.constant dense_resource<w300> : tensor<4x3x3x4xf32>
  %301 = tensor.empty() : !a0
  %302 = linalg.fill ins(%zero : f32) outs(%301 : !a0) -> !a0
  %303 = linalg.conv_2d_nhwc_fhwc ins(%299, %300 : !p0, tensor<4x3x3x4xf32>) outs(%302 : !a0) -> !a0
  %304 = arith.constant dense_resource<w304> : !c0
  %305 = arith.constant dense_resource<w305> : !c0
  %306 = tensor.empty() : !a0
  %307 = linalg.generic #norm ins(%303, %304, %305 : !a0, !c0, !c0) outs(%306 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %308 = tensor.empty() : !a0
  %309 = linalg.max ins(%307, %floor0 : !a0, !a0) outs(%308 : !a0) -> !a0
  %310 = tensor.pad %309 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %311 = arith.constant dense_resource<w311> : tensor<4x3x3x4xf32>
  %312 = tensor.empty() : !a0
  %313 = linalg.fill ins(%zero : f32) outs(%312 : !a0) -> !a0
  %314 = linalg.conv_2d_nhwc_fhwc ins(%310, %311 : !p0, tensor<4x3x3x4xf32>) outs(%313 : !a0) -> !a0
  %315 = arith.constant dense_resource<w315> : !c0
  %316 = arith.constant dense_resource<w316> : !c0
  %317 = tensor.empty() : !a0
  %318 = linalg.generic #norm ins(%314, %315, %316 : !a0, !c0, !c0) outs(%317 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %319 = tensor.empty() : !a0
  %320 = linalg.add ins(%318, %298 : !a0, !a0) outs(%319 : !a0) -> !a0
  %321 = tensor.empty() : !a0
  %322 = linalg.max ins(%320, %floor0 : !a0, !a0) outs(%321 : !a0) -> !a0
  %323 = tensor.pad %322 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %324 = arith.constant dense_resource<w324> : tensor<4x3x3x4xf32>
  %325 = tensor.empty() : !a0
  %326 = linalg.fill ins(%zero : f32) outs(%325 : !a0) -> !a0
  %327 = linalg.conv_2d_nhwc_fhwc ins(%323, %324 : !p0, tensor<4x3x3x4xf32>) outs(%326 : !a0) -> !a0
  %328 = arith.constant dense_resource<w328> : !c0
  %329 = arith.constant dense_resource<w329> : !c0
  %330 = tensor.empty() : !a0
  %331 = linalg.generic #norm ins(%327, %328, %329 : !a0, !c0, !c0) outs(%330 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %332 = tensor.empty() : !a0
  %333 = linalg.max ins(%331, %floor0 : !a0, !a0) outs(%332 : !a0) -> !a0
  %334 = tensor.pad %333 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %335 = arith.constant dense_resource<w335> : tensor<4x3x3x4xf32>
  %336 = tensor.empty() : !a0
  %337 = linalg.fill ins(%zero : f32) outs(%336 : !a0) -> !a0
  %338 = linalg.conv_2d_nhwc_fhwc ins(%334, %335 : !p0, tensor<4x3x3x4xf32>) outs(%337 : !a0) -> !a0
  %339 = arith.constant dense_resource<w339> : !c0
  %340 = arith.constant dense_resource<w340> : !c0
  %341 = tensor.empty() : !a0
  %342 = linalg.generic #norm ins(%338, %339, %340 : !a0, !c0, !c0) outs(%341 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %343 = tensor.empty() : !a0
  %344 = linalg.add ins(%342, %322 : !a0, !a0) outs(%343 : !a0) -> !a0
  %345 = tensor.empty() : !a0
  %346 = linalg.max ins(%344, %floor0 : !a0, !a0) outs(%345 : !a0) -> !a0
  %347 = tensor.pad %346 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %348 = arith.constant dense_resource<w348> : tensor<4x3x3x4xf32>
  %349 = tensor.empty() : !a0
  %350 = linalg.fill ins(%zero : f32) outs(%349 : !a0) -> !a0
  %351 = linalg.conv_2d_nhwc_fhwc ins(%347, %348 : !p0, tensor<4x3x3x4xf32>) outs(%350 : !a0) -> !a0
  %352 = arith.constant dense_resource<w352> : !c0
  %353 = arith.constant dense_resource<w353> : !c0
  %354 = tensor.empty() : !a0
  %355 = linalg.generic #norm ins(%351, %352, %353 : !a0, !c0, !c0) outs(%354 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %356 = tensor.empty() : !a0
  %357 = linalg.max ins(%355, %floor0 : !a0, !a0) outs(%356 : !a0) -> !a0
  %358 = tensor.pad %357 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %359 = arith.constant dense_resource<w359> : tensor<4x3x3x4xf32>
  %360 = tensor.empty() : !a0
  %361 = linalg.fill ins(%zero : f32) outs(%360 : !a0) -> !a0
  %362 = linalg.conv_2d_nhwc_fhwc ins(%358, %359 : !p0, tensor<4x3x3x4xf32>) outs(%361 : !a0) -> !a0
  %363 = arith.constant dense_resource<w363> : !c0
  %364 = arith.constant dense_resource<w364> : !c0
  %365 = tensor.empty() : !a0
  %366 = linalg.generic #norm ins(%362, %363, %364 : !a0, !c0, !c0) outs(%365 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %367 = tensor.empty() : !a0
  %368 = linalg.add ins(%366, %346 : !a0, !a0) outs(%367 : !a0) -> !a0
  %369 = tensor.empty() : !a0
  %370 = linalg.max ins(%368, %floor0 : !a0, !a0) outs(%369 : !a0) -> !a0
  %371 = tensor.pad %370 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %372 = arith.constant dense_resource<w372> : tensor<4x3x3x4xf32>
  %373 = tensor.empty() : !a0
  %374 = linalg.fill ins(%zero : f32) outs(%373 : !a0) -> !a0
  %375 = linalg.conv_2d_nhwc_fhwc ins(%371, %372 : !p0, tensor<4x3x3x4xf32>) outs(%374 : !a0) -> !a0
  %376 = arith.constant dense_resource<w376> : !c0
  %377 = arith.constant dense_resource<w377> : !c0
  %378 = tensor.empty() : !a0
  %379 = linalg.generic #norm ins(%375, %376, %377 : !a0, !c0, !c0) outs(%378 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %380 = tensor.empty() : !a0
  %381 = linalg.max ins(%379, %floor0 : !a0, !a0) outs(%380 : !a0) -> !a0
  %382 = tensor.pad %381 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %383 = arith.constant dense_resource<w383> : tensor<4x3x3x4xf32>
  %384 = tensor.empty() : !a0
  %385 = linalg.fill ins(%zero : f32) outs(%384 : !a0) -> !a0
  %386 = linalg.conv_2d_nhwc_fhwc ins(%382, %383 : !p0, tensor<4x3x3x4xf32>) outs(%385 : !a0) -> !a0
  %387 = arith.constant dense_resource<w387> : !c0
  %388 = arith.constant dense_resource<w388> : !c0
  %389 = tensor.empty() : !a0
  %390 = linalg.generic #norm ins(%386, %387, %388 : !a0, !c0, !c0) outs(%389 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %391 = tensor.empty() : !a0
  %392 = linalg.add ins(%390, %370 : !a0, !a0) outs(%391 : !a0) -> !a0
  %393 = tensor.empty() : !a0
  %394 = linalg.max ins(%392, %floor0 : !a0, !a0) outs(%393 : !a0) -> !a0
  %395 = tensor.pad %394 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %396 = arith.constant dense_resource<w396> : tensor<4x3x3x4xf32>
  %397 = tensor.empty() : !a0
  %398 = linalg.fill ins(%zero : f32) outs(%397 : !a0) -> !a0
  %399 = linalg.conv_2d_nhwc_fhwc ins(%395, %396 : !p0, tensor<4x3x3x4xf32>) outs(%398 : !a0) -> !a0
  %400 = arith.constant dense_resource<w400> : !c0
  %401 = arith.constant dense_resource<w401> : !c0
  %402 = tensor.empty() : !a0
  %403 = linalg.generic #norm ins(%399, %400, %401 : !a0, !c0, !c0) outs(%402 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %404 = tensor.empty() : !a0
  %405 = linalg.max ins(%403, %floor0 : !a0, !a0) outs(%404 : !a0) -> !a0
  %406 = tensor.pad %405 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %407 = arith.constant dense_resource<w407> : tensor<4x3x3x4xf32>
  %408 = tensor.empty() : !a0
  %409 = linalg.fill ins(%zero : f32) outs(%408 : !a0) -> !a0
  %410 = linalg.conv_2d_nhwc_fhwc ins(%406, %407 : !p0, tensor<4x3x3x4xf32>) outs(%409 : !a0) -> !a0
  %411 = arith.constant dense_resource<w411> : !c0
  %412 = arith.constant dense_resource<w412> : !c0
  %413 = tensor.empty() : !a0
  %414 = linalg.generic #norm ins(%410, %411, %412 : !a0, !c0, !c0) outs(%413 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %415 = tensor.empty() : !a0
  %416 = linalg.add ins(%414, %394 : !a0, !a0) outs(%415 : !a0) -> !a0
  %417 = tensor.empty() : !a0
  %418 = linalg.max ins(%416, %floor0 : !a0, !a0) outs(%417 : !a0) -> !a0
  %419 = tensor.pad %418 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %420 = arith.constant dense_resource<w420> : tensor<4x3x3x4xf32>
  %421 = tensor.empty() : !a0
  %422 = linalg.fill ins(%zero : f32) outs(%421 : !a0) -> !a0
  %423 = linalg.conv_2d_nhwc_fhwc ins(%419, %420 : !p0, tensor<4x3x3x4xf32>) outs(%422 : !a0) -> !a0
  %424 = arith.constant dense_resource<w424> : !c0
  %425 = arith.constant dense_resource<w425> : !c0
  %426 = tensor.empty() : !a0
  %427 = linalg.generic #norm ins(%423, %424, %425 : !a0, !c0, !c0) outs(%426 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %428 = tensor.empty() : !a0
  %429 = linalg.max ins(%427, %floor0 : !a0, !a0) outs(%428 : !a0) -> !a0
  %430 = tensor.pad %429 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %431 = arith.constant dense_resource<w431> : tensor<4x3x3x4xf32>
  %432 = tensor.empty() : !a0
  %433 = linalg.fill ins(%zero : f32) outs(%432 : !a0) -> !a0
  %434 = linalg.conv_2d_nhwc_fhwc ins(%430, %431 : !p0, tensor<4x3x3x4xf32>) outs(%433 : !a0) -> !a0
  %435 = arith.constant dense_resource<w435> : !c0
  %436 = arith.constant dense_resource<w436> : !c0
  %437 = tensor.empty() : !a0
  %438 = linalg.generic #norm ins(%434, %435, %436 : !a0, !c0, !c0) outs(%437 : !a0) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a0
  %439 = tensor.empty() : !a0
  %440 = linalg.add ins(%438, %418 : !a0, !a0) outs(%439 : !a0) -> !a0
  %441 = tensor.empty() : !a0
  %442 = linalg.max ins(%440, %floor0 : !a0, !a0) outs(%441 : !a0) -> !a0
  %443 = tensor.pad %442 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %444 = arith.constant dense_resource<w444> : tensor<8x3x3x4xf32>
  %445 = tensor.empty() : !a1
  %446 = linalg.fill ins(%zero : f32) outs(%445 : !a1) -> !a1
  %447 = linalg.conv_2d_nhwc_fhwc {strides = dense<2> : tensor<2xi64>} ins(%443, %444 : !p0, tensor<8x3x3x4xf32>) outs(%446 : !a1) -> !a1
  %448 = arith.constant dense_resource<w448> : !c1
  %449 = arith.constant dense_resource<w449> : !c1
  %450 = tensor.empty() : !a1
  %451 = linalg.generic #norm ins(%447, %448, %449 : !a1, !c1, !c1) outs(%450 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %452 = tensor.empty() : !a1
  %453 = linalg.max ins(%451, %floor1 : !a1, !a1) outs(%452 : !a1) -> !a1
  %454 = tensor.pad %453 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %455 = arith.constant dense_resource<w455> : tensor<8x3x3x8xf32>
  %456 = tensor.empty() : !a1
  %457 = linalg.fill ins(%zero : f32) outs(%456 : !a1) -> !a1
  %458 = linalg.conv_2d_nhwc_fhwc ins(%454, %455 : !p1, tensor<8x3x3x8xf32>) outs(%457 : !a1) -> !a1
  %459 = arith.constant dense_resource<w459> : !c1
  %460 = arith.constant dense_resource<w460> : !c1
  %461 = tensor.empty() : !a1
  %462 = linalg.generic #norm ins(%458, %459, %460 : !a1, !c1, !c1) outs(%461 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %463 = tensor.pad %442 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a0 to !p0
  %464 = arith.constant dense_resource<w464> : tensor<8x3x3x4xf32>
  %465 = tensor.empty() : !a1
  %466 = linalg.fill ins(%zero : f32) outs(%465 : !a1) -> !a1
  %467 = linalg.conv_2d_nhwc_fhwc {strides = dense<2> : tensor<2xi64>} ins(%463, %464 : !p0, tensor<8x3x3x4xf32>) outs(%466 : !a1) -> !a1
  %468 = arith.constant dense_resource<w468> : !c1
  %469 = arith.constant dense_resource<w469> : !c1
  %470 = tensor.empty() : !a1
  %471 = linalg.generic #norm ins(%467, %468, %469 : !a1, !c1, !c1) outs(%470 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %472 = tensor.empty() : !a1
  %473 = linalg.add ins(%462, %471 : !a1, !a1) outs(%472 : !a1) -> !a1
  %474 = tensor.empty() : !a1
  %475 = linalg.max ins(%473, %floor1 : !a1, !a1) outs(%474 : !a1) -> !a1
  %476 = tensor.pad %475 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %477 = arith.constant dense_resource<w477> : tensor<8x3x3x8xf32>
  %478 = tensor.empty() : !a1
  %479 = linalg.fill ins(%zero : f32) outs(%478 : !a1) -> !a1
  %480 = linalg.conv_2d_nhwc_fhwc ins(%476, %477 : !p1, tensor<8x3x3x8xf32>) outs(%479 : !a1) -> !a1
  %481 = arith.constant dense_resource<w481> : !c1
  %482 = arith.constant dense_resource<w482> : !c1
  %483 = tensor.empty() : !a1
  %484 = linalg.generic #norm ins(%480, %481, %482 : !a1, !c1, !c1) outs(%483 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %485 = tensor.empty() : !a1
  %486 = linalg.max ins(%484, %floor1 : !a1, !a1) outs(%485 : !a1) -> !a1
  %487 = tensor.pad %486 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %488 = arith.constant dense_resource<w488> : tensor<8x3x3x8xf32>
  %489 = tensor.empty() : !a1
  %490 = linalg.fill ins(%zero : f32) outs(%489 : !a1) -> !a1
  %491 = linalg.conv_2d_nhwc_fhwc ins(%487, %488 : !p1, tensor<8x3x3x8xf32>) outs(%490 : !a1) -> !a1
  %492 = arith.constant dense_resource<w492> : !c1
  %493 = arith.constant dense_resource<w493> : !c1
  %494 = tensor.empty() : !a1
  %495 = linalg.generic #norm ins(%491, %492, %493 : !a1, !c1, !c1) outs(%494 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %496 = tensor.empty() : !a1
  %497 = linalg.add ins(%495, %475 : !a1, !a1) outs(%496 : !a1) -> !a1
  %498 = tensor.empty() : !a1
  %499 = linalg.max ins(%497, %floor1 : !a1, !a1) outs(%498 : !a1) -> !a1
  %500 = tensor.pad %499 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %501 = arith.constant dense_resource<w501> : tensor<8x3x3x8xf32>
  %502 = tensor.empty() : !a1
  %503 = linalg.fill ins(%zero : f32) outs(%502 : !a1) -> !a1
  %504 = linalg.conv_2d_nhwc_fhwc ins(%500, %501 : !p1, tensor<8x3x3x8xf32>) outs(%503 : !a1) -> !a1
  %505 = arith.constant dense_resource<w505> : !c1
  %506 = arith.constant dense_resource<w506> : !c1
  %507 = tensor.empty() : !a1
  %508 = linalg.generic #norm ins(%504, %505, %506 : !a1, !c1, !c1) outs(%507 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %509 = tensor.empty() : !a1
  %510 = linalg.max ins(%508, %floor1 : !a1, !a1) outs(%509 : !a1) -> !a1
  %511 = tensor.pad %510 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %512 = arith.constant dense_resource<w512> : tensor<8x3x3x8xf32>
  %513 = tensor.empty() : !a1
  %514 = linalg.fill ins(%zero : f32) outs(%513 : !a1) -> !a1
  %515 = linalg.conv_2d_nhwc_fhwc ins(%511, %512 : !p1, tensor<8x3x3x8xf32>) outs(%514 : !a1) -> !a1
  %516 = arith.constant dense_resource<w516> : !c1
  %517 = arith.constant dense_resource<w517> : !c1
  %518 = tensor.empty() : !a1
  %519 = linalg.generic #norm ins(%515, %516, %517 : !a1, !c1, !c1) outs(%518 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %520 = tensor.empty() : !a1
  %521 = linalg.add ins(%519, %499 : !a1, !a1) outs(%520 : !a1) -> !a1
  %522 = tensor.empty() : !a1
  %523 = linalg.max ins(%521, %floor1 : !a1, !a1) outs(%522 : !a1) -> !a1
  %524 = tensor.pad %523 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %525 = arith.constant dense_resource<w525> : tensor<8x3x3x8xf32>
  %526 = tensor.empty() : !a1
  %527 = linalg.fill ins(%zero : f32) outs(%526 : !a1) -> !a1
  %528 = linalg.conv_2d_nhwc_fhwc ins(%524, %525 : !p1, tensor<8x3x3x8xf32>) outs(%527 : !a1) -> !a1
  %529 = arith.constant dense_resource<w529> : !c1
  %530 = arith.constant dense_resource<w530> : !c1
  %531 = tensor.empty() : !a1
  %532 = linalg.generic #norm ins(%528, %529, %530 : !a1, !c1, !c1) outs(%531 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %533 = tensor.empty() : !a1
  %534 = linalg.max ins(%532, %floor1 : !a1, !a1) outs(%533 : !a1) -> !a1
  %535 = tensor.pad %534 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %536 = arith.constant dense_resource<w536> : tensor<8x3x3x8xf32>
  %537 = tensor.empty() : !a1
  %538 = linalg.fill ins(%zero : f32) outs(%537 : !a1) -> !a1
  %539 = linalg.conv_2d_nhwc_fhwc ins(%535, %536 : !p1, tensor<8x3x3x8xf32>) outs(%538 : !a1) -> !a1
  %540 = arith.constant dense_resource<w540> : !c1
  %541 = arith.constant dense_resource<w541> : !c1
  %542 = tensor.empty() : !a1
  %543 = linalg.generic #norm ins(%539, %540, %541 : !a1, !c1, !c1) outs(%542 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %544 = tensor.empty() : !a1
  %545 = linalg.add ins(%543, %523 : !a1, !a1) outs(%544 : !a1) -> !a1
  %546 = tensor.empty() : !a1
  %547 = linalg.max ins(%545, %floor1 : !a1, !a1) outs(%546 : !a1) -> !a1
  %548 = tensor.pad %547 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %549 = arith.constant dense_resource<w549> : tensor<8x3x3x8xf32>
  %550 = tensor.empty() : !a1
  %551 = linalg.fill ins(%zero : f32) outs(%550 : !a1) -> !a1
  %552 = linalg.conv_2d_nhwc_fhwc ins(%548, %549 : !p1, tensor<8x3x3x8xf32>) outs(%551 : !a1) -> !a1
  %553 = arith.constant dense_resource<w553> : !c1
  %554 = arith.constant dense_resource<w554> : !c1
  %555 = tensor.empty() : !a1
  %556 = linalg.generic #norm ins(%552, %553, %554 : !a1, !c1, !c1) outs(%555 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %557 = tensor.empty() : !a1
  %558 = linalg.max ins(%556, %floor1 : !a1, !a1) outs(%557 : !a1) -> !a1
  %559 = tensor.pad %558 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %560 = arith.constant dense_resource<w560> : tensor<8x3x3x8xf32>
  %561 = tensor.empty() : !a1
  %562 = linalg.fill ins(%zero : f32) outs(%561 : !a1) -> !a1
  %563 = linalg.conv_2d_nhwc_fhwc ins(%559, %560 : !p1, tensor<8x3x3x8xf32>) outs(%562 : !a1) -> !a1
  %564 = arith.constant dense_resource<w564> : !c1
  %565 = arith.constant dense_resource<w565> : !c1
  %566 = tensor.empty() : !a1
  %567 = linalg.generic #norm ins(%563, %564, %565 : !a1, !c1, !c1) outs(%566 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %568 = tensor.empty() : !a1
  %569 = linalg.add ins(%567, %547 : !a1, !a1) outs(%568 : !a1) -> !a1
  %570 = tensor.empty() : !a1
  %571 = linalg.max ins(%569, %floor1 : !a1, !a1) outs(%570 : !a1) -> !a1
  %572 = tensor.pad %571 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %573 = arith.constant dense_resource<w573> : tensor<8x3x3x8xf32>
  %574 = tensor.empty() : !a1
  %575 = linalg.fill ins(%zero : f32) outs(%574 : !a1) -> !a1
  %576 = linalg.conv_2d_nhwc_fhwc ins(%572, %573 : !p1, tensor<8x3x3x8xf32>) outs(%575 : !a1) -> !a1
  %577 = arith.constant dense_resource<w577> : !c1
  %578 = arith.constant dense_resource<w578> : !c1
  %579 = tensor.empty() : !a1
  %580 = linalg.generic #norm ins(%576, %577, %578 : !a1, !c1, !c1) outs(%579 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %581 = tensor.empty() : !a1
  %582 = linalg.max ins(%580, %floor1 : !a1, !a1) outs(%581 : !a1) -> !a1
  %583 = tensor.pad %582 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %584 = arith.constant dense_resource<w584> : tensor<8x3x3x8xf32>
  %585 = tensor.empty() : !a1
  %586 = linalg.fill ins(%zero : f32) outs(%585 : !a1) -> !a1
  %587 = linalg.conv_2d_nhwc_fhwc ins(%583, %584 : !p1, tensor<8x3x3x8xf32>) outs(%586 : !a1) -> !a1
  %588 = arith.constant dense_resource<w588> : !c1
  %589 = arith.constant dense_resource<w589> : !c1
  %590 = tensor.empty() : !a1
  %591 = linalg.generic #norm ins(%587, %588, %589 : !a1, !c1, !c1) outs(%590 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %592 = tensor.empty() : !a1
  %593 = linalg.add ins(%591, %571 : !a1, !a1) outs(%592 : !a1) -> !a1
  %594 = tensor.empty() : !a1
  %595 = linalg.max ins(%593, %floor1 : !a1, !a1) outs(%594 : !a1) -> !a1
  %596 = tensor.pad %595 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %597 = arith.constant dense_resource<w597> : tensor<8x3x3x8xf32>
  %598 = tensor.empty() : !a1
  %599 = linalg.fill ins(%zero : f32) outs(%598 : !a1) -> !a1
  %600 = linalg.conv_2d_nhwc_fhwc ins(%596, %597 : !p1, tensor<8x3x3x8xf32>) outs(%599 : !a1) -> !a1
  %601 = arith.constant dense_resource<w601> : !c1
  %602 = arith.constant dense_resource<w602> : !c1
  %603 = tensor.empty() : !a1
  %604 = linalg.generic #norm ins(%600, %601, %602 : !a1, !c1, !c1) outs(%603 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %605 = tensor.empty() : !a1
  %606 = linalg.max ins(%604, %floor1 : !a1, !a1) outs(%605 : !a1) -> !a1
  %607 = tensor.pad %606 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %608 = arith.constant dense_resource<w608> : tensor<8x3x3x8xf32>
  %609 = tensor.empty() : !a1
  %610 = linalg.fill ins(%zero : f32) outs(%609 : !a1) -> !a1
  %611 = linalg.conv_2d_nhwc_fhwc ins(%607, %608 : !p1, tensor<8x3x3x8xf32>) outs(%610 : !a1) -> !a1
  %612 = arith.constant dense_resource<w612> : !c1
  %613 = arith.constant dense_resource<w613> : !c1
  %614 = tensor.empty() : !a1
  %615 = linalg.generic #norm ins(%611, %612, %613 : !a1, !c1, !c1) outs(%614 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %616 = tensor.empty() : !a1
  %617 = linalg.add ins(%615, %595 : !a1, !a1) outs(%616 : !a1) -> !a1
  %618 = tensor.empty() : !a1
  %619 = linalg.max ins(%617, %floor1 : !a1, !a1) outs(%618 : !a1) -> !a1
  %620 = tensor.pad %619 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %621 = arith.constant dense_resource<w621> : tensor<8x3x3x8xf32>
  %622 = tensor.empty() : !a1
  %623 = linalg.fill ins(%zero : f32) outs(%622 : !a1) -> !a1
  %624 = linalg.conv_2d_nhwc_fhwc ins(%620, %621 : !p1, tensor<8x3x3x8xf32>) outs(%623 : !a1) -> !a1
  %625 = arith.constant dense_resource<w625> : !c1
  %626 = arith.constant dense_resource<w626> : !c1
  %627 = tensor.empty() : !a1
  %628 = linalg.generic #norm ins(%624, %625, %626 : !a1, !c1, !c1) outs(%627 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %629 = tensor.empty() : !a1
  %630 = linalg.max ins(%628, %floor1 : !a1, !a1) outs(%629 : !a1) -> !a1
  %631 = tensor.pad %630 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %632 = arith.constant dense_resource<w632> : tensor<8x3x3x8xf32>
  %633 = tensor.empty() : !a1
  %634 = linalg.fill ins(%zero : f32) outs(%633 : !a1) -> !a1
  %635 = linalg.conv_2d_nhwc_fhwc ins(%631, %632 : !p1, tensor<8x3x3x8xf32>) outs(%634 : !a1) -> !a1
  %636 = arith.constant dense_resource<w636> : !c1
  %637 = arith.constant dense_resource<w637> : !c1
  %638 = tensor.empty() : !a1
  %639 = linalg.generic #norm ins(%635, %636, %637 : !a1, !c1, !c1) outs(%638 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %640 = tensor.empty() : !a1
  %641 = linalg.add ins(%639, %619 : !a1, !a1) outs(%640 : !a1) -> !a1
  %642 = tensor.empty() : !a1
  %643 = linalg.max ins(%641, %floor1 : !a1, !a1) outs(%642 : !a1) -> !a1
  %644 = tensor.pad %643 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %645 = arith.constant dense_resource<w645> : tensor<8x3x3x8xf32>
  %646 = tensor.empty() : !a1
  %647 = linalg.fill ins(%zero : f32) outs(%646 : !a1) -> !a1
  %648 = linalg.conv_2d_nhwc_fhwc ins(%644, %645 : !p1, tensor<8x3x3x8xf32>) outs(%647 : !a1) -> !a1
  %649 = arith.constant dense_resource<w649> : !c1
  %650 = arith.constant dense_resource<w650> : !c1
  %651 = tensor.empty() : !a1
  %652 = linalg.generic #norm ins(%648, %649, %650 : !a1, !c1, !c1) outs(%651 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %653 = tensor.empty() : !a1
  %654 = linalg.max ins(%652, %floor1 : !a1, !a1) outs(%653 : !a1) -> !a1
  %655 = tensor.pad %654 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %656 = arith.constant dense_resource<w656> : tensor<8x3x3x8xf32>
  %657 = tensor.empty() : !a1
  %658 = linalg.fill ins(%zero : f32) outs(%657 : !a1) -> !a1
  %659 = linalg.conv_2d_nhwc_fhwc ins(%655, %656 : !p1, tensor<8x3x3x8xf32>) outs(%658 : !a1) -> !a1
  %660 = arith.constant dense_resource<w660> : !c1
  %661 = arith.constant dense_resource<w661> : !c1
  %662 = tensor.empty() : !a1
  %663 = linalg.generic #norm ins(%659, %660, %661 : !a1, !c1, !c1) outs(%662 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %664 = tensor.empty() : !a1
  %665 = linalg.add ins(%663, %643 : !a1, !a1) outs(%664 : !a1) -> !a1
  %666 = tensor.empty() : !a1
  %667 = linalg.max ins(%665, %floor1 : !a1, !a1) outs(%666 : !a1) -> !a1
  %668 = tensor.pad %667 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %669 = arith.constant dense_resource<w669> : tensor<8x3x3x8xf32>
  %670 = tensor.empty() : !a1
  %671 = linalg.fill ins(%zero : f32) outs(%670 : !a1) -> !a1
  %672 = linalg.conv_2d_nhwc_fhwc ins(%668, %669 : !p1, tensor<8x3x3x8xf32>) outs(%671 : !a1) -> !a1
  %673 = arith.constant dense_resource<w673> : !c1
  %674 = arith.constant dense_resource<w674> : !c1
  %675 = tensor.empty() : !a1
  %676 = linalg.generic #norm ins(%672, %673, %674 : !a1, !c1, !c1) outs(%675 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %677 = tensor.empty() : !a1
  %678 = linalg.max ins(%676, %floor1 : !a1, !a1) outs(%677 : !a1) -> !a1
  %679 = tensor.pad %678 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %680 = arith.constant dense_resource<w680> : tensor<8x3x3x8xf32>
  %681 = tensor.empty() : !a1
  %682 = linalg.fill ins(%zero : f32) outs(%681 : !a1) -> !a1
  %683 = linalg.conv_2d_nhwc_fhwc ins(%679, %680 : !p1, tensor<8x3x3x8xf32>) outs(%682 : !a1) -> !a1
  %684 = arith.constant dense_resource<w684> : !c1
  %685 = arith.constant dense_resource<w685> : !c1
  %686 = tensor.empty() : !a1
  %687 = linalg.generic #norm ins(%683, %684, %685 : !a1, !c1, !c1) outs(%686 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %688 = tensor.empty() : !a1
  %689 = linalg.add ins(%687, %667 : !a1, !a1) outs(%688 : !a1) -> !a1
  %690 = tensor.empty() : !a1
  %691 = linalg.max ins(%689, %floor1 : !a1, !a1) outs(%690 : !a1) -> !a1
  %692 = tensor.pad %691 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %693 = arith.constant dense_resource<w693> : tensor<8x3x3x8xf32>
  %694 = tensor.empty() : !a1
  %695 = linalg.fill ins(%zero : f32) outs(%694 : !a1) -> !a1
  %696 = linalg.conv_2d_nhwc_fhwc ins(%692, %693 : !p1, tensor<8x3x3x8xf32>) outs(%695 : !a1) -> !a1
  %697 = arith.constant dense_resource<w697> : !c1
  %698 = arith.constant dense_resource<w698> : !c1
  %699 = tensor.empty() : !a1
  %700 = linalg.generic #norm ins(%696, %697, %698 : !a1, !c1, !c1) outs(%699 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %701 = tensor.empty() : !a1
  %702 = linalg.max ins(%700, %floor1 : !a1, !a1) outs(%701 : !a1) -> !a1
  %703 = tensor.pad %702 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %704 = arith.constant dense_resource<w704> : tensor<8x3x3x8xf32>
  %705 = tensor.empty() : !a1
  %706 = linalg.fill ins(%zero : f32) outs(%705 : !a1) -> !a1
  %707 = linalg.conv_2d_nhwc_fhwc ins(%703, %704 : !p1, tensor<8x3x3x8xf32>) outs(%706 : !a1) -> !a1
  %708 = arith.constant dense_resource<w708> : !c1
  %709 = arith.constant dense_resource<w709> : !c1
  %710 = tensor.empty() : !a1
  %711 = linalg.generic #norm ins(%707, %708, %709 : !a1, !c1, !c1) outs(%710 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %712 = tensor.empty() : !a1
  %713 = linalg.add ins(%711, %691 : !a1, !a1) outs(%712 : !a1) -> !a1
  %714 = tensor.empty() : !a1
  %715 = linalg.max ins(%713, %floor1 : !a1, !a1) outs(%714 : !a1) -> !a1
  %716 = tensor.pad %715 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %717 = arith.constant dense_resource<w717> : tensor<8x3x3x8xf32>
  %718 = tensor.empty() : !a1
  %719 = linalg.fill ins(%zero : f32) outs(%718 : !a1) -> !a1
  %720 = linalg.conv_2d_nhwc_fhwc ins(%716, %717 : !p1, tensor<8x3x3x8xf32>) outs(%719 : !a1) -> !a1
  %721 = arith.constant dense_resource<w721> : !c1
  %722 = arith.constant dense_resource<w722> : !c1
  %723 = tensor.empty() : !a1
  %724 = linalg.generic #norm ins(%720, %721, %722 : !a1, !c1, !c1) outs(%723 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %725 = tensor.empty() : !a1
  %726 = linalg.max ins(%724, %floor1 : !a1, !a1) outs(%725 : !a1) -> !a1
  %727 = tensor.pad %726 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %728 = arith.constant dense_resource<w728> : tensor<8x3x3x8xf32>
  %729 = tensor.empty() : !a1
  %730 = linalg.fill ins(%zero : f32) outs(%729 : !a1) -> !a1
  %731 = linalg.conv_2d_nhwc_fhwc ins(%727, %728 : !p1, tensor<8x3x3x8xf32>) outs(%730 : !a1) -> !a1
  %732 = arith.constant dense_resource<w732> : !c1
  %733 = arith.constant dense_resource<w733> : !c1
  %734 = tensor.empty() : !a1
  %735 = linalg.generic #norm ins(%731, %732, %733 : !a1, !c1, !c1) outs(%734 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %736 = tensor.empty() : !a1
  %737 = linalg.add ins(%735, %715 : !a1, !a1) outs(%736 : !a1) -> !a1
  %738 = tensor.empty() : !a1
  %739 = linalg.max ins(%737, %floor1 : !a1, !a1) outs(%738 : !a1) -> !a1
  %740 = tensor.pad %739 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %741 = arith.constant dense_resource<w741> : tensor<8x3x3x8xf32>
  %742 = tensor.empty() : !a1
  %743 = linalg.fill ins(%zero : f32) outs(%742 : !a1) -> !a1
  %744 = linalg.conv_2d_nhwc_fhwc ins(%740, %741 : !p1, tensor<8x3x3x8xf32>) outs(%743 : !a1) -> !a1
  %745 = arith.constant dense_resource<w745> : !c1
  %746 = arith.constant dense_resource<w746> : !c1
  %747 = tensor.empty() : !a1
  %748 = linalg.generic #norm ins(%744, %745, %746 : !a1, !c1, !c1) outs(%747 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %749 = tensor.empty() : !a1
  %750 = linalg.max ins(%748, %floor1 : !a1, !a1) outs(%749 : !a1) -> !a1
  %751 = tensor.pad %750 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %752 = arith.constant dense_resource<w752> : tensor<8x3x3x8xf32>
  %753 = tensor.empty() : !a1
  %754 = linalg.fill ins(%zero : f32) outs(%753 : !a1) -> !a1
  %755 = linalg.conv_2d_nhwc_fhwc ins(%751, %752 : !p1, tensor<8x3x3x8xf32>) outs(%754 : !a1) -> !a1
  %756 = arith.constant dense_resource<w756> : !c1
  %757 = arith.constant dense_resource<w757> : !c1
  %758 = tensor.empty() : !a1
  %759 = linalg.generic #norm ins(%755, %756, %757 : !a1, !c1, !c1) outs(%758 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %760 = tensor.empty() : !a1
  %761 = linalg.add ins(%759, %739 : !a1, !a1) outs(%760 : !a1) -> !a1
  %762 = tensor.empty() : !a1
  %763 = linalg.max ins(%761, %floor1 : !a1, !a1) outs(%762 : !a1) -> !a1
  %764 = tensor.pad %763 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %765 = arith.constant dense_resource<w765> : tensor<8x3x3x8xf32>
  %766 = tensor.empty() : !a1
  %767 = linalg.fill ins(%zero : f32) outs(%766 : !a1) -> !a1
  %768 = linalg.conv_2d_nhwc_fhwc ins(%764, %765 : !p1, tensor<8x3x3x8xf32>) outs(%767 : !a1) -> !a1
  %769 = arith.constant dense_resource<w769> : !c1
  %770 = arith.constant dense_resource<w770> : !c1
  %771 = tensor.empty() : !a1
  %772 = linalg.generic #norm ins(%768, %769, %770 : !a1, !c1, !c1) outs(%771 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %773 = tensor.empty() : !a1
  %774 = linalg.max ins(%772, %floor1 : !a1, !a1) outs(%773 : !a1) -> !a1
  %775 = tensor.pad %774 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %776 = arith.constant dense_resource<w776> : tensor<8x3x3x8xf32>
  %777 = tensor.empty() : !a1
  %778 = linalg.fill ins(%zero : f32) outs(%777 : !a1) -> !a1
  %779 = linalg.conv_2d_nhwc_fhwc ins(%775, %776 : !p1, tensor<8x3x3x8xf32>) outs(%778 : !a1) -> !a1
  %780 = arith.constant dense_resource<w780> : !c1
  %781 = arith.constant dense_resource<w781> : !c1
  %782 = tensor.empty() : !a1
  %783 = linalg.generic #norm ins(%779, %780, %781 : !a1, !c1, !c1) outs(%782 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %784 = tensor.empty() : !a1
  %785 = linalg.add ins(%783, %763 : !a1, !a1) outs(%784 : !a1) -> !a1
  %786 = tensor.empty() : !a1
  %787 = linalg.max ins(%785, %floor1 : !a1, !a1) outs(%786 : !a1) -> !a1
  %788 = tensor.pad %787 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %789 = arith.constant dense_resource<w789> : tensor<8x3x3x8xf32>
  %790 = tensor.empty() : !a1
  %791 = linalg.fill ins(%zero : f32) outs(%790 : !a1) -> !a1
  %792 = linalg.conv_2d_nhwc_fhwc ins(%788, %789 : !p1, tensor<8x3x3x8xf32>) outs(%791 : !a1) -> !a1
  %793 = arith.constant dense_resource<w793> : !c1
  %794 = arith.constant dense_resource<w794> : !c1
  %795 = tensor.empty() : !a1
  %796 = linalg.generic #norm ins(%792, %793, %794 : !a1, !c1, !c1) outs(%795 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %797 = tensor.empty() : !a1
  %798 = linalg.max ins(%796, %floor1 : !a1, !a1) outs(%797 : !a1) -> !a1
  %799 = tensor.pad %798 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %800 = arith.constant dense_resource<w800> : tensor<8x3x3x8xf32>
  %801 = tensor.empty() : !a1
  %802 = linalg.fill ins(%zero : f32) outs(%801 : !a1) -> !a1
  %803 = linalg.conv_2d_nhwc_fhwc ins(%799, %800 : !p1, tensor<8x3x3x8xf32>) outs(%802 : !a1) -> !a1
  %804 = arith.constant dense_resource<w804> : !c1
  %805 = arith.constant dense_resource<w805> : !c1
  %806 = tensor.empty() : !a1
  %807 = linalg.generic #norm ins(%803, %804, %805 : !a1, !c1, !c1) outs(%806 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %808 = tensor.empty() : !a1
  %809 = linalg.add ins(%807, %787 : !a1, !a1) outs(%808 : !a1) -> !a1
  %810 = tensor.empty() : !a1
  %811 = linalg.max ins(%809, %floor1 : !a1, !a1) outs(%810 : !a1) -> !a1
  %812 = tensor.pad %811 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %813 = arith.constant dense_resource<w813> : tensor<8x3x3x8xf32>
  %814 = tensor.empty() : !a1
  %815 = linalg.fill ins(%zero : f32) outs(%814 : !a1) -> !a1
  %816 = linalg.conv_2d_nhwc_fhwc ins(%812, %813 : !p1, tensor<8x3x3x8xf32>) outs(%815 : !a1) -> !a1
  %817 = arith.constant dense_resource<w817> : !c1
  %818 = arith.constant dense_resource<w818> : !c1
  %819 = tensor.empty() : !a1
  %820 = linalg.generic #norm ins(%816, %817, %818 : !a1, !c1, !c1) outs(%819 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %821 = tensor.empty() : !a1
  %822 = linalg.max ins(%820, %floor1 : !a1, !a1) outs(%821 : !a1) -> !a1
  %823 = tensor.pad %822 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %824 = arith.constant dense_resource<w824> : tensor<8x3x3x8xf32>
  %825 = tensor.empty() : !a1
  %826 = linalg.fill ins(%zero : f32) outs(%825 : !a1) -> !a1
  %827 = linalg.conv_2d_nhwc_fhwc ins(%823, %824 : !p1, tensor<8x3x3x8xf32>) outs(%826 : !a1) -> !a1
  %828 = arith.constant dense_resource<w828> : !c1
  %829 = arith.constant dense_resource<w829> : !c1
  %830 = tensor.empty() : !a1
  %831 = linalg.generic #norm ins(%827, %828, %829 : !a1, !c1, !c1) outs(%830 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %832 = tensor.empty() : !a1
  %833 = linalg.add ins(%831, %811 : !a1, !a1) outs(%832 : !a1) -> !a1
  %834 = tensor.empty() : !a1
  %835 = linalg.max ins(%833, %floor1 : !a1, !a1) outs(%834 : !a1) -> !a1
  %836 = tensor.pad %835 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %837 = arith.constant dense_resource<w837> : tensor<8x3x3x8xf32>
  %838 = tensor.empty() : !a1
  %839 = linalg.fill ins(%zero : f32) outs(%838 : !a1) -> !a1
  %840 = linalg.conv_2d_nhwc_fhwc ins(%836, %837 : !p1, tensor<8x3x3x8xf32>) outs(%839 : !a1) -> !a1
  %841 = arith.constant dense_resource<w841> : !c1
  %842 = arith.constant dense_resource<w842> : !c1
  %843 = tensor.empty() : !a1
  %844 = linalg.generic #norm ins(%840, %841, %842 : !a1, !c1, !c1) outs(%843 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %845 = tensor.empty() : !a1
  %846 = linalg.max ins(%844, %floor1 : !a1, !a1) outs(%845 : !a1) -> !a1
  %847 = tensor.pad %846 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %848 = arith.constant dense_resource<w848> : tensor<8x3x3x8xf32>
  %849 = tensor.empty() : !a1
  %850 = linalg.fill ins(%zero : f32) outs(%849 : !a1) -> !a1
  %851 = linalg.conv_2d_nhwc_fhwc ins(%847, %848 : !p1, tensor<8x3x3x8xf32>) outs(%850 : !a1) -> !a1
  %852 = arith.constant dense_resource<w852> : !c1
  %853 = arith.constant dense_resource<w853> : !c1
  %854 = tensor.empty() : !a1
  %855 = linalg.generic #norm ins(%851, %852, %853 : !a1, !c1, !c1) outs(%854 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %856 = tensor.empty() : !a1
  %857 = linalg.add ins(%855, %835 : !a1, !a1) outs(%856 : !a1) -> !a1
  %858 = tensor.empty() : !a1
  %859 = linalg.max ins(%857, %floor1 : !a1, !a1) outs(%858 : !a1) -> !a1
  %860 = tensor.pad %859 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %861 = arith.constant dense_resource<w861> : tensor<8x3x3x8xf32>
  %862 = tensor.empty() : !a1
  %863 = linalg.fill ins(%zero : f32) outs(%862 : !a1) -> !a1
  %864 = linalg.conv_2d_nhwc_fhwc ins(%860, %861 : !p1, tensor<8x3x3x8xf32>) outs(%863 : !a1) -> !a1
  %865 = arith.constant dense_resource<w865> : !c1
  %866 = arith.constant dense_resource<w866> : !c1
  %867 = tensor.empty() : !a1
  %868 = linalg.generic #norm ins(%864, %865, %866 : !a1, !c1, !c1) outs(%867 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %869 = tensor.empty() : !a1
  %870 = linalg.max ins(%868, %floor1 : !a1, !a1) outs(%869 : !a1) -> !a1
  %871 = tensor.pad %870 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %872 = arith.constant dense_resource<w872> : tensor<8x3x3x8xf32>
  %873 = tensor.empty() : !a1
  %874 = linalg.fill ins(%zero : f32) outs(%873 : !a1) -> !a1
  %875 = linalg.conv_2d_nhwc_fhwc ins(%871, %872 : !p1, tensor<8x3x3x8xf32>) outs(%874 : !a1) -> !a1
  %876 = arith.constant dense_resource<w876> : !c1
  %877 = arith.constant dense_resource<w877> : !c1
  %878 = tensor.empty() : !a1
  %879 = linalg.generic #norm ins(%875, %876, %877 : !a1, !c1, !c1) outs(%878 : !a1) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a1
  %880 = tensor.empty() : !a1
  %881 = linalg.add ins(%879, %859 : !a1, !a1) outs(%880 : !a1) -> !a1
  %882 = tensor.empty() : !a1
  %883 = linalg.max ins(%881, %floor1 : !a1, !a1) outs(%882 : !a1) -> !a1
  %884 = tensor.pad %883 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %885 = arith.constant dense_resource<w885> : tensor<16x3x3x8xf32>
  %886 = tensor.empty() : !a2
  %887 = linalg.fill ins(%zero : f32) outs(%886 : !a2) -> !a2
  %888 = linalg.conv_2d_nhwc_fhwc {strides = dense<2> : tensor<2xi64>} ins(%884, %885 : !p1, tensor<16x3x3x8xf32>) outs(%887 : !a2) -> !a2
  %889 = arith.constant dense_resource<w889> : !c2
  %890 = arith.constant dense_resource<w890> : !c2
  %891 = tensor.empty() : !a2
  %892 = linalg.generic #norm ins(%888, %889, %890 : !a2, !c2, !c2) outs(%891 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %893 = tensor.empty() : !a2
  %894 = linalg.max ins(%892, %floor2 : !a2, !a2) outs(%893 : !a2) -> !a2
  %895 = tensor.pad %894 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %896 = arith.constant dense_resource<w896> : tensor<16x3x3x16xf32>
  %897 = tensor.empty() : !a2
  %898 = linalg.fill ins(%zero : f32) outs(%897 : !a2) -> !a2
  %899 = linalg.conv_2d_nhwc_fhwc ins(%895, %896 : !p2, tensor<16x3x3x16xf32>) outs(%898 : !a2) -> !a2
  %900 = arith.constant dense_resource<w900> : !c2
  %901 = arith.constant dense_resource<w901> : !c2
  %902 = tensor.empty() : !a2
  %903 = linalg.generic #norm ins(%899, %900, %901 : !a2, !c2, !c2) outs(%902 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %904 = tensor.pad %883 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a1 to !p1
  %905 = arith.constant dense_resource<w905> : tensor<16x3x3x8xf32>
  %906 = tensor.empty() : !a2
  %907 = linalg.fill ins(%zero : f32) outs(%906 : !a2) -> !a2
  %908 = linalg.conv_2d_nhwc_fhwc {strides = dense<2> : tensor<2xi64>} ins(%904, %905 : !p1, tensor<16x3x3x8xf32>) outs(%907 : !a2) -> !a2
  %909 = arith.constant dense_resource<w909> : !c2
  %910 = arith.constant dense_resource<w910> : !c2
  %911 = tensor.empty() : !a2
  %912 = linalg.generic #norm ins(%908, %909, %910 : !a2, !c2, !c2) outs(%911 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %913 = tensor.empty() : !a2
  %914 = linalg.add ins(%903, %912 : !a2, !a2) outs(%913 : !a2) -> !a2
  %915 = tensor.empty() : !a2
  %916 = linalg.max ins(%914, %floor2 : !a2, !a2) outs(%915 : !a2) -> !a2
  %917 = tensor.pad %916 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %918 = arith.constant dense_resource<w918> : tensor<16x3x3x16xf32>
  %919 = tensor.empty() : !a2
  %920 = linalg.fill ins(%zero : f32) outs(%919 : !a2) -> !a2
  %921 = linalg.conv_2d_nhwc_fhwc ins(%917, %918 : !p2, tensor<16x3x3x16xf32>) outs(%920 : !a2) -> !a2
  %922 = arith.constant dense_resource<w922> : !c2
  %923 = arith.constant dense_resource<w923> : !c2
  %924 = tensor.empty() : !a2
  %925 = linalg.generic #norm ins(%921, %922, %923 : !a2, !c2, !c2) outs(%924 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %926 = tensor.empty() : !a2
  %927 = linalg.max ins(%925, %floor2 : !a2, !a2) outs(%926 : !a2) -> !a2
  %928 = tensor.pad %927 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %929 = arith.constant dense_resource<w929> : tensor<16x3x3x16xf32>
  %930 = tensor.empty() : !a2
  %931 = linalg.fill ins(%zero : f32) outs(%930 : !a2) -> !a2
  %932 = linalg.conv_2d_nhwc_fhwc ins(%928, %929 : !p2, tensor<16x3x3x16xf32>) outs(%931 : !a2) -> !a2
  %933 = arith.constant dense_resource<w933> : !c2
  %934 = arith.constant dense_resource<w934> : !c2
  %935 = tensor.empty() : !a2
  %936 = linalg.generic #norm ins(%932, %933, %934 : !a2, !c2, !c2) outs(%935 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %937 = tensor.empty() : !a2
  %938 = linalg.add ins(%936, %916 : !a2, !a2) outs(%937 : !a2) -> !a2
  %939 = tensor.empty() : !a2
  %940 = linalg.max ins(%938, %floor2 : !a2, !a2) outs(%939 : !a2) -> !a2
  %941 = tensor.pad %940 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %942 = arith.constant dense_resource<w942> : tensor<16x3x3x16xf32>
  %943 = tensor.empty() : !a2
  %944 = linalg.fill ins(%zero : f32) outs(%943 : !a2) -> !a2
  %945 = linalg.conv_2d_nhwc_fhwc ins(%941, %942 : !p2, tensor<16x3x3x16xf32>) outs(%944 : !a2) -> !a2
  %946 = arith.constant dense_resource<w946> : !c2
  %947 = arith.constant dense_resource<w947> : !c2
  %948 = tensor.empty() : !a2
  %949 = linalg.generic #norm ins(%945, %946, %947 : !a2, !c2, !c2) outs(%948 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %950 = tensor.empty() : !a2
  %951 = linalg.max ins(%949, %floor2 : !a2, !a2) outs(%950 : !a2) -> !a2
  %952 = tensor.pad %951 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %953 = arith.constant dense_resource<w953> : tensor<16x3x3x16xf32>
  %954 = tensor.empty() : !a2
  %955 = linalg.fill ins(%zero : f32) outs(%954 : !a2) -> !a2
  %956 = linalg.conv_2d_nhwc_fhwc ins(%952, %953 : !p2, tensor<16x3x3x16xf32>) outs(%955 : !a2) -> !a2
  %957 = arith.constant dense_resource<w957> : !c2
  %958 = arith.constant dense_resource<w958> : !c2
  %959 = tensor.empty() : !a2
  %960 = linalg.generic #norm ins(%956, %957, %958 : !a2, !c2, !c2) outs(%959 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %961 = tensor.empty() : !a2
  %962 = linalg.add ins(%960, %940 : !a2, !a2) outs(%961 : !a2) -> !a2
  %963 = tensor.empty() : !a2
  %964 = linalg.max ins(%962, %floor2 : !a2, !a2) outs(%963 : !a2) -> !a2
  %965 = tensor.pad %964 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %966 = arith.constant dense_resource<w966> : tensor<16x3x3x16xf32>
  %967 = tensor.empty() : !a2
  %968 = linalg.fill ins(%zero : f32) outs(%967 : !a2) -> !a2
  %969 = linalg.conv_2d_nhwc_fhwc ins(%965, %966 : !p2, tensor<16x3x3x16xf32>) outs(%968 : !a2) -> !a2
  %970 = arith.constant dense_resource<w970> : !c2
  %971 = arith.constant dense_resource<w971> : !c2
  %972 = tensor.empty() : !a2
  %973 = linalg.generic #norm ins(%969, %970, %971 : !a2, !c2, !c2) outs(%972 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %974 = tensor.empty() : !a2
  %975 = linalg.max ins(%973, %floor2 : !a2, !a2) outs(%974 : !a2) -> !a2
  %976 = tensor.pad %975 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %977 = arith.constant dense_resource<w977> : tensor<16x3x3x16xf32>
  %978 = tensor.empty() : !a2
  %979 = linalg.fill ins(%zero : f32) outs(%978 : !a2) -> !a2
  %980 = linalg.conv_2d_nhwc_fhwc ins(%976, %977 : !p2, tensor<16x3x3x16xf32>) outs(%979 : !a2) -> !a2
  %981 = arith.constant dense_resource<w981> : !c2
  %982 = arith.constant dense_resource<w982> : !c2
  %983 = tensor.empty() : !a2
  %984 = linalg.generic #norm ins(%980, %981, %982 : !a2, !c2, !c2) outs(%983 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %985 = tensor.empty() : !a2
  %986 = linalg.add ins(%984, %964 : !a2, !a2) outs(%985 : !a2) -> !a2
  %987 = tensor.empty() : !a2
  %988 = linalg.max ins(%986, %floor2 : !a2, !a2) outs(%987 : !a2) -> !a2
  %989 = tensor.pad %988 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %990 = arith.constant dense_resource<w990> : tensor<16x3x3x16xf32>
  %991 = tensor.empty() : !a2
  %992 = linalg.fill ins(%zero : f32) outs(%991 : !a2) -> !a2
  %993 = linalg.conv_2d_nhwc_fhwc ins(%989, %990 : !p2, tensor<16x3x3x16xf32>) outs(%992 : !a2) -> !a2
  %994 = arith.constant dense_resource<w994> : !c2
  %995 = arith.constant dense_resource<w995> : !c2
  %996 = tensor.empty() : !a2
  %997 = linalg.generic #norm ins(%993, %994, %995 : !a2, !c2, !c2) outs(%996 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %998 = tensor.empty() : !a2
  %999 = linalg.max ins(%997, %floor2 : !a2, !a2) outs(%998 : !a2) -> !a2
  %1000 = tensor.pad %999 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %1001 = arith.constant dense_resource<w1001> : tensor<16x3x3x16xf32>
  %1002 = tensor.empty() : !a2
  %1003 = linalg.fill ins(%zero : f32) outs(%1002 : !a2) -> !a2
  %1004 = linalg.conv_2d_nhwc_fhwc ins(%1000, %1001 : !p2, tensor<16x3x3x16xf32>) outs(%1003 : !a2) -> !a2
  %1005 = arith.constant dense_resource<w1005> : !c2
  %1006 = arith.constant dense_resource<w1006> : !c2
  %1007 = tensor.empty() : !a2
  %1008 = linalg.generic #norm ins(%1004, %1005, %1006 : !a2, !c2, !c2) outs(%1007 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %1009 = tensor.empty() : !a2
  %1010 = linalg.add ins(%1008, %988 : !a2, !a2) outs(%1009 : !a2) -> !a2
  %1011 = tensor.empty() : !a2
  %1012 = linalg.max ins(%1010, %floor2 : !a2, !a2) outs(%1011 : !a2) -> !a2
  %1013 = tensor.pad %1012 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %1014 = arith.constant dense_resource<w1014> : tensor<16x3x3x16xf32>
  %1015 = tensor.empty() : !a2
  %1016 = linalg.fill ins(%zero : f32) outs(%1015 : !a2) -> !a2
  %1017 = linalg.conv_2d_nhwc_fhwc ins(%1013, %1014 : !p2, tensor<16x3x3x16xf32>) outs(%1016 : !a2) -> !a2
  %1018 = arith.constant dense_resource<w1018> : !c2
  %1019 = arith.constant dense_resource<w1019> : !c2
  %1020 = tensor.empty() : !a2
  %1021 = linalg.generic #norm ins(%1017, %1018, %1019 : !a2, !c2, !c2) outs(%1020 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %1022 = tensor.empty() : !a2
  %1023 = linalg.max ins(%1021, %floor2 : !a2, !a2) outs(%1022 : !a2) -> !a2
  %1024 = tensor.pad %1023 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %1025 = arith.constant dense_resource<w1025> : tensor<16x3x3x16xf32>
  %1026 = tensor.empty() : !a2
  %1027 = linalg.fill ins(%zero : f32) outs(%1026 : !a2) -> !a2
  %1028 = linalg.conv_2d_nhwc_fhwc ins(%1024, %1025 : !p2, tensor<16x3x3x16xf32>) outs(%1027 : !a2) -> !a2
  %1029 = arith.constant dense_resource<w1029> : !c2
  %1030 = arith.constant dense_resource<w1030> : !c2
  %1031 = tensor.empty() : !a2
  %1032 = linalg.generic #norm ins(%1028, %1029, %1030 : !a2, !c2, !c2) outs(%1031 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %1033 = tensor.empty() : !a2
  %1034 = linalg.add ins(%1032, %1012 : !a2, !a2) outs(%1033 : !a2) -> !a2
  %1035 = tensor.empty() : !a2
  %1036 = linalg.max ins(%1034, %floor2 : !a2, !a2) outs(%1035 : !a2) -> !a2
  %1037 = tensor.pad %1036 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %1038 = arith.constant dense_resource<w1038> : tensor<16x3x3x16xf32>
  %1039 = tensor.empty() : !a2
  %1040 = linalg.fill ins(%zero : f32) outs(%1039 : !a2) -> !a2
  %1041 = linalg.conv_2d_nhwc_fhwc ins(%1037, %1038 : !p2, tensor<16x3x3x16xf32>) outs(%1040 : !a2) -> !a2
  %1042 = arith.constant dense_resource<w1042> : !c2
  %1043 = arith.constant dense_resource<w1043> : !c2
  %1044 = tensor.empty() : !a2
  %1045 = linalg.generic #norm ins(%1041, %1042, %1043 : !a2, !c2, !c2) outs(%1044 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %1046 = tensor.empty() : !a2
  %1047 = linalg.max ins(%1045, %floor2 : !a2, !a2) outs(%1046 : !a2) -> !a2
  %1048 = tensor.pad %1047 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %1049 = arith.constant dense_resource<w1049> : tensor<16x3x3x16xf32>
  %1050 = tensor.empty() : !a2
  %1051 = linalg.fill ins(%zero : f32) outs(%1050 : !a2) -> !a2
  %1052 = linalg.conv_2d_nhwc_fhwc ins(%1048, %1049 : !p2, tensor<16x3x3x16xf32>) outs(%1051 : !a2) -> !a2
  %1053 = arith.constant dense_resource<w1053> : !c2
  %1054 = arith.constant dense_resource<w1054> : !c2
  %1055 = tensor.empty() : !a2
  %1056 = linalg.generic #norm ins(%1052, %1053, %1054 : !a2, !c2, !c2) outs(%1055 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %1057 = tensor.empty() : !a2
  %1058 = linalg.add ins(%1056, %1036 : !a2, !a2) outs(%1057 : !a2) -> !a2
  %1059 = tensor.empty() : !a2
  %1060 = linalg.max ins(%1058, %floor2 : !a2, !a2) outs(%1059 : !a2) -> !a2
  %1061 = tensor.pad %1060 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %1062 = arith.constant dense_resource<w1062> : tensor<16x3x3x16xf32>
  %1063 = tensor.empty() : !a2
  %1064 = linalg.fill ins(%zero : f32) outs(%1063 : !a2) -> !a2
  %1065 = linalg.conv_2d_nhwc_fhwc ins(%1061, %1062 : !p2, tensor<16x3x3x16xf32>) outs(%1064 : !a2) -> !a2
  %1066 = arith.constant dense_resource<w1066> : !c2
  %1067 = arith.constant dense_resource<w1067> : !c2
  %1068 = tensor.empty() : !a2
  %1069 = linalg.generic #norm ins(%1065, %1066, %1067 : !a2, !c2, !c2) outs(%1068 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %1070 = tensor.empty() : !a2
  %1071 = linalg.max ins(%1069, %floor2 : !a2, !a2) outs(%1070 : !a2) -> !a2
  %1072 = tensor.pad %1071 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %1073 = arith.constant dense_resource<w1073> : tensor<16x3x3x16xf32>
  %1074 = tensor.empty() : !a2
  %1075 = linalg.fill ins(%zero : f32) outs(%1074 : !a2) -> !a2
  %1076 = linalg.conv_2d_nhwc_fhwc ins(%1072, %1073 : !p2, tensor<16x3x3x16xf32>) outs(%1075 : !a2) -> !a2
  %1077 = arith.constant dense_resource<w1077> : !c2
  %1078 = arith.constant dense_resource<w1078> : !c2
  %1079 = tensor.empty() : !a2
  %1080 = linalg.generic #norm ins(%1076, %1077, %1078 : !a2, !c2, !c2) outs(%1079 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %1081 = tensor.empty() : !a2
  %1082 = linalg.add ins(%1080, %1060 : !a2, !a2) outs(%1081 : !a2) -> !a2
  %1083 = tensor.empty() : !a2
  %1084 = linalg.max ins(%1082, %floor2 : !a2, !a2) outs(%1083 : !a2) -> !a2
  %1085 = tensor.pad %1084 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %1086 = arith.constant dense_resource<w1086> : tensor<16x3x3x16xf32>
  %1087 = tensor.empty() : !a2
  %1088 = linalg.fill ins(%zero : f32) outs(%1087 : !a2) -> !a2
  %1089 = linalg.conv_2d_nhwc_fhwc ins(%1085, %1086 : !p2, tensor<16x3x3x16xf32>) outs(%1088 : !a2) -> !a2
  %1090 = arith.constant dense_resource<w1090> : !c2
  %1091 = arith.constant dense_resource<w1091> : !c2
  %1092 = tensor.empty() : !a2
  %1093 = linalg.generic #norm ins(%1089, %1090, %1091 : !a2, !c2, !c2) outs(%1092 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %1094 = tensor.empty() : !a2
  %1095 = linalg.max ins(%1093, %floor2 : !a2, !a2) outs(%1094 : !a2) -> !a2
  %1096 = tensor.pad %1095 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %1097 = arith.constant dense_resource<w1097> : tensor<16x3x3x16xf32>
  %1098 = tensor.empty() : !a2
  %1099 = linalg.fill ins(%zero : f32) outs(%1098 : !a2) -> !a2
  %1100 = linalg.conv_2d_nhwc_fhwc ins(%1096, %1097 : !p2, tensor<16x3x3x16xf32>) outs(%1099 : !a2) -> !a2
  %1101 = arith.constant dense_resource<w1101> : !c2
  %1102 = arith.constant dense_resource<w1102> : !c2
  %1103 = tensor.empty() : !a2
  %1104 = linalg.generic #norm ins(%1100, %1101, %1102 : !a2, !c2, !c2) outs(%1103 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %1105 = tensor.empty() : !a2
  %1106 = linalg.add ins(%1104, %1084 : !a2, !a2) outs(%1105 : !a2) -> !a2
  %1107 = tensor.empty() : !a2
  %1108 = linalg.max ins(%1106, %floor2 : !a2, !a2) outs(%1107 : !a2) -> !a2
  %1109 = tensor.pad %1108 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %1110 = arith.constant dense_resource<w1110> : tensor<16x3x3x16xf32>
  %1111 = tensor.empty() : !a2
  %1112 = linalg.fill ins(%zero : f32) outs(%1111 : !a2) -> !a2
  %1113 = linalg.conv_2d_nhwc_fhwc ins(%1109, %1110 : !p2, tensor<16x3x3x16xf32>) outs(%1112 : !a2) -> !a2
  %1114 = arith.constant dense_resource<w1114> : !c2
  %1115 = arith.constant dense_resource<w1115> : !c2
  %1116 = tensor.empty() : !a2
  %1117 = linalg.generic #norm ins(%1113, %1114, %1115 : !a2, !c2, !c2) outs(%1116 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %1118 = tensor.empty() : !a2
  %1119 = linalg.max ins(%1117, %floor2 : !a2, !a2) outs(%1118 : !a2) -> !a2
  %1120 = tensor.pad %1119 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %1121 = arith.constant dense_resource<w1121> : tensor<16x3x3x16xf32>
  %1122 = tensor.empty() : !a2
  %1123 = linalg.fill ins(%zero : f32) outs(%1122 : !a2) -> !a2
  %1124 = linalg.conv_2d_nhwc_fhwc ins(%1120, %1121 : !p2, tensor<16x3x3x16xf32>) outs(%1123 : !a2) -> !a2
  %1125 = arith.constant dense_resource<w1125> : !c2
  %1126 = arith.constant dense_resource<w1126> : !c2
  %1127 = tensor.empty() : !a2
  %1128 = linalg.generic #norm ins(%1124, %1125, %1126 : !a2, !c2, !c2) outs(%1127 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %1129 = tensor.empty() : !a2
  %1130 = linalg.add ins(%1128, %1108 : !a2, !a2) outs(%1129 : !a2) -> !a2
  %1131 = tensor.empty() : !a2
  %1132 = linalg.max ins(%1130, %floor2 : !a2, !a2) outs(%1131 : !a2) -> !a2
  %1133 = tensor.pad %1132 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %1134 = arith.constant dense_resource<w1134> : tensor<16x3x3x16xf32>
  %1135 = tensor.empty() : !a2
  %1136 = linalg.fill ins(%zero : f32) outs(%1135 : !a2) -> !a2
  %1137 = linalg.conv_2d_nhwc_fhwc ins(%1133, %1134 : !p2, tensor<16x3x3x16xf32>) outs(%1136 : !a2) -> !a2
  %1138 = arith.constant dense_resource<w1138> : !c2
  %1139 = arith.constant dense_resource<w1139> : !c2
  %1140 = tensor.empty() : !a2
  %1141 = linalg.generic #norm ins(%1137, %1138, %1139 : !a2, !c2, !c2) outs(%1140 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %1142 = tensor.empty() : !a2
  %1143 = linalg.max ins(%1141, %floor2 : !a2, !a2) outs(%1142 : !a2) -> !a2
  %1144 = tensor.pad %1143 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %1145 = arith.constant dense_resource<w1145> : tensor<16x3x3x16xf32>
  %1146 = tensor.empty() : !a2
  %1147 = linalg.fill ins(%zero : f32) outs(%1146 : !a2) -> !a2
  %1148 = linalg.conv_2d_nhwc_fhwc ins(%1144, %1145 : !p2, tensor<16x3x3x16xf32>) outs(%1147 : !a2) -> !a2
  %1149 = arith.constant dense_resource<w1149> : !c2
  %1150 = arith.constant dense_resource<w1150> : !c2
  %1151 = tensor.empty() : !a2
  %1152 = linalg.generic #norm ins(%1148, %1149, %1150 : !a2, !c2, !c2) outs(%1151 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %1153 = tensor.empty() : !a2
  %1154 = linalg.add ins(%1152, %1132 : !a2, !a2) outs(%1153 : !a2) -> !a2
  %1155 = tensor.empty() : !a2
  %1156 = linalg.max ins(%1154, %floor2 : !a2, !a2) outs(%1155 : !a2) -> !a2
  %1157 = tensor.pad %1156 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %1158 = arith.constant dense_resource<w1158> : tensor<16x3x3x16xf32>
  %1159 = tensor.empty() : !a2
  %1160 = linalg.fill ins(%zero : f32) outs(%1159 : !a2) -> !a2
  %1161 = linalg.conv_2d_nhwc_fhwc ins(%1157, %1158 : !p2, tensor<16x3x3x16xf32>) outs(%1160 : !a2) -> !a2
  %1162 = arith.constant dense_resource<w1162> : !c2
  %1163 = arith.constant dense_resource<w1163> : !c2
  %1164 = tensor.empty() : !a2
  %1165 = linalg.generic #norm ins(%1161, %1162, %1163 : !a2, !c2, !c2) outs(%1164 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %1166 = tensor.empty() : !a2
  %1167 = linalg.max ins(%1165, %floor2 : !a2, !a2) outs(%1166 : !a2) -> !a2
  %1168 = tensor.pad %1167 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %1169 = arith.constant dense_resource<w1169> : tensor<16x3x3x16xf32>
  %1170 = tensor.empty() : !a2
  %1171 = linalg.fill ins(%zero : f32) outs(%1170 : !a2) -> !a2
  %1172 = linalg.conv_2d_nhwc_fhwc ins(%1168, %1169 : !p2, tensor<16x3x3x16xf32>) outs(%1171 : !a2) -> !a2
  %1173 = arith.constant dense_resource<w1173> : !c2
  %1174 = arith.constant dense_resource<w1174> : !c2
  %1175 = tensor.empty() : !a2
  %1176 = linalg.generic #norm ins(%1172, %1173, %1174 : !a2, !c2, !c2) outs(%1175 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %1177 = tensor.empty() : !a2
  %1178 = linalg.add ins(%1176, %1156 : !a2, !a2) outs(%1177 : !a2) -> !a2
  %1179 = tensor.empty() : !a2
  %1180 = linalg.max ins(%1178, %floor2 : !a2, !a2) outs(%1179 : !a2) -> !a2
  %1181 = tensor.pad %1180 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %1182 = arith.constant dense_resource<w1182> : tensor<16x3x3x16xf32>
  %1183 = tensor.empty() : !a2
  %1184 = linalg.fill ins(%zero : f32) outs(%1183 : !a2) -> !a2
  %1185 = linalg.conv_2d_nhwc_fhwc ins(%1181, %1182 : !p2, tensor<16x3x3x16xf32>) outs(%1184 : !a2) -> !a2
  %1186 = arith.constant dense_resource<w1186> : !c2
  %1187 = arith.constant dense_resource<w1187> : !c2
  %1188 = tensor.empty() : !a2
  %1189 = linalg.generic #norm ins(%1185, %1186, %1187 : !a2, !c2, !c2) outs(%1188 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %1190 = tensor.empty() : !a2
  %1191 = linalg.max ins(%1189, %floor2 : !a2, !a2) outs(%1190 : !a2) -> !a2
  %1192 = tensor.pad %1191 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %1193 = arith.constant dense_resource<w1193> : tensor<16x3x3x16xf32>
  %1194 = tensor.empty() : !a2
  %1195 = linalg.fill ins(%zero : f32) outs(%1194 : !a2) -> !a2
  %1196 = linalg.conv_2d_nhwc_fhwc ins(%1192, %1193 : !p2, tensor<16x3x3x16xf32>) outs(%1195 : !a2) -> !a2
  %1197 = arith.constant dense_resource<w1197> : !c2
  %1198 = arith.constant dense_resource<w1198> : !c2
  %1199 = tensor.empty() : !a2
  %1200 = linalg.generic #norm ins(%1196, %1197, %1198 : !a2, !c2, !c2) outs(%1199 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %1201 = tensor.empty() : !a2
  %1202 = linalg.add ins(%1200, %1180 : !a2, !a2) outs(%1201 : !a2) -> !a2
  %1203 = tensor.empty() : !a2
  %1204 = linalg.max ins(%1202, %floor2 : !a2, !a2) outs(%1203 : !a2) -> !a2
  %1205 = tensor.pad %1204 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %1206 = arith.constant dense_resource<w1206> : tensor<16x3x3x16xf32>
  %1207 = tensor.empty() : !a2
  %1208 = linalg.fill ins(%zero : f32) outs(%1207 : !a2) -> !a2
  %1209 = linalg.conv_2d_nhwc_fhwc ins(%1205, %1206 : !p2, tensor<16x3x3x16xf32>) outs(%1208 : !a2) -> !a2
  %1210 = arith.constant dense_resource<w1210> : !c2
  %1211 = arith.constant dense_resource<w1211> : !c2
  %1212 = tensor.empty() : !a2
  %1213 = linalg.generic #norm ins(%1209, %1210, %1211 : !a2, !c2, !c2) outs(%1212 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %1214 = tensor.empty() : !a2
  %1215 = linalg.max ins(%1213, %floor2 : !a2, !a2) outs(%1214 : !a2) -> !a2
  %1216 = tensor.pad %1215 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %1217 = arith.constant dense_resource<w1217> : tensor<16x3x3x16xf32>
  %1218 = tensor.empty() : !a2
  %1219 = linalg.fill ins(%zero : f32) outs(%1218 : !a2) -> !a2
  %1220 = linalg.conv_2d_nhwc_fhwc ins(%1216, %1217 : !p2, tensor<16x3x3x16xf32>) outs(%1219 : !a2) -> !a2
  %1221 = arith.constant dense_resource<w1221> : !c2
  %1222 = arith.constant dense_resource<w1222> : !c2
  %1223 = tensor.empty() : !a2
  %1224 = linalg.generic #norm ins(%1220, %1221, %1222 : !a2, !c2, !c2) outs(%1223 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %1225 = tensor.empty() : !a2
  %1226 = linalg.add ins(%1224, %1204 : !a2, !a2) outs(%1225 : !a2) -> !a2
  %1227 = tensor.empty() : !a2
  %1228 = linalg.max ins(%1226, %floor2 : !a2, !a2) outs(%1227 : !a2) -> !a2
  %1229 = tensor.pad %1228 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %1230 = arith.constant dense_resource<w1230> : tensor<16x3x3x16xf32>
  %1231 = tensor.empty() : !a2
  %1232 = linalg.fill ins(%zero : f32) outs(%1231 : !a2) -> !a2
  %1233 = linalg.conv_2d_nhwc_fhwc ins(%1229, %1230 : !p2, tensor<16x3x3x16xf32>) outs(%1232 : !a2) -> !a2
  %1234 = arith.constant dense_resource<w1234> : !c2
  %1235 = arith.constant dense_resource<w1235> : !c2
  %1236 = tensor.empty() : !a2
  %1237 = linalg.generic #norm ins(%1233, %1234, %1235 : !a2, !c2, !c2) outs(%1236 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %1238 = tensor.empty() : !a2
  %1239 = linalg.max ins(%1237, %floor2 : !a2, !a2) outs(%1238 : !a2) -> !a2
  %1240 = tensor.pad %1239 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %1241 = arith.constant dense_resource<w1241> : tensor<16x3x3x16xf32>
  %1242 = tensor.empty() : !a2
  %1243 = linalg.fill ins(%zero : f32) outs(%1242 : !a2) -> !a2
  %1244 = linalg.conv_2d_nhwc_fhwc ins(%1240, %1241 : !p2, tensor<16x3x3x16xf32>) outs(%1243 : !a2) -> !a2
  %1245 = arith.constant dense_resource<w1245> : !c2
  %1246 = arith.constant dense_resource<w1246> : !c2
  %1247 = tensor.empty() : !a2
  %1248 = linalg.generic #norm ins(%1244, %1245, %1246 : !a2, !c2, !c2) outs(%1247 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %1249 = tensor.empty() : !a2
  %1250 = linalg.add ins(%1248, %1228 : !a2, !a2) outs(%1249 : !a2) -> !a2
  %1251 = tensor.empty() : !a2
  %1252 = linalg.max ins(%1250, %floor2 : !a2, !a2) outs(%1251 : !a2) -> !a2
  %1253 = tensor.pad %1252 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %1254 = arith.constant dense_resource<w1254> : tensor<16x3x3x16xf32>
  %1255 = tensor.empty() : !a2
  %1256 = linalg.fill ins(%zero : f32) outs(%1255 : !a2) -> !a2
  %1257 = linalg.conv_2d_nhwc_fhwc ins(%1253, %1254 : !p2, tensor<16x3x3x16xf32>) outs(%1256 : !a2) -> !a2
  %1258 = arith.constant dense_resource<w1258> : !c2
  %1259 = arith.constant dense_resource<w1259> : !c2
  %1260 = tensor.empty() : !a2
  %1261 = linalg.generic #norm ins(%1257, %1258, %1259 : !a2, !c2, !c2) outs(%1260 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %1262 = tensor.empty() : !a2
  %1263 = linalg.max ins(%1261, %floor2 : !a2, !a2) outs(%1262 : !a2) -> !a2
  %1264 = tensor.pad %1263 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %1265 = arith.constant dense_resource<w1265> : tensor<16x3x3x16xf32>
  %1266 = tensor.empty() : !a2
  %1267 = linalg.fill ins(%zero : f32) outs(%1266 : !a2) -> !a2
  %1268 = linalg.conv_2d_nhwc_fhwc ins(%1264, %1265 : !p2, tensor<16x3x3x16xf32>) outs(%1267 : !a2) -> !a2
  %1269 = arith.constant dense_resource<w1269> : !c2
  %1270 = arith.constant dense_resource<w1270> : !c2
  %1271 = tensor.empty() : !a2
  %1272 = linalg.generic #norm ins(%1268, %1269, %1270 : !a2, !c2, !c2) outs(%1271 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %1273 = tensor.empty() : !a2
  %1274 = linalg.add ins(%1272, %1252 : !a2, !a2) outs(%1273 : !a2) -> !a2
  %1275 = tensor.empty() : !a2
  %1276 = linalg.max ins(%1274, %floor2 : !a2, !a2) outs(%1275 : !a2) -> !a2
  %1277 = tensor.pad %1276 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %1278 = arith.constant dense_resource<w1278> : tensor<16x3x3x16xf32>
  %1279 = tensor.empty() : !a2
  %1280 = linalg.fill ins(%zero : f32) outs(%1279 : !a2) -> !a2
  %1281 = linalg.conv_2d_nhwc_fhwc ins(%1277, %1278 : !p2, tensor<16x3x3x16xf32>) outs(%1280 : !a2) -> !a2
  %1282 = arith.constant dense_resource<w1282> : !c2
  %1283 = arith.constant dense_resource<w1283> : !c2
  %1284 = tensor.empty() : !a2
  %1285 = linalg.generic #norm ins(%1281, %1282, %1283 : !a2, !c2, !c2) outs(%1284 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %1286 = tensor.empty() : !a2
  %1287 = linalg.max ins(%1285, %floor2 : !a2, !a2) outs(%1286 : !a2) -> !a2
  %1288 = tensor.pad %1287 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %1289 = arith.constant dense_resource<w1289> : tensor<16x3x3x16xf32>
  %1290 = tensor.empty() : !a2
  %1291 = linalg.fill ins(%zero : f32) outs(%1290 : !a2) -> !a2
  %1292 = linalg.conv_2d_nhwc_fhwc ins(%1288, %1289 : !p2, tensor<16x3x3x16xf32>) outs(%1291 : !a2) -> !a2
  %1293 = arith.constant dense_resource<w1293> : !c2
  %1294 = arith.constant dense_resource<w1294> : !c2
  %1295 = tensor.empty() : !a2
  %1296 = linalg.generic #norm ins(%1292, %1293, %1294 : !a2, !c2, !c2) outs(%1295 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %1297 = tensor.empty() : !a2
  %1298 = linalg.add ins(%1296, %1276 : !a2, !a2) outs(%1297 : !a2) -> !a2
  %1299 = tensor.empty() : !a2
  %1300 = linalg.max ins(%1298, %floor2 : !a2, !a2) outs(%1299 : !a2) -> !a2
  %1301 = tensor.pad %1300 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %1302 = arith.constant dense_resource<w1302> : tensor<16x3x3x16xf32>
  %1303 = tensor.empty() : !a2
  %1304 = linalg.fill ins(%zero : f32) outs(%1303 : !a2) -> !a2
  %1305 = linalg.conv_2d_nhwc_fhwc ins(%1301, %1302 : !p2, tensor<16x3x3x16xf32>) outs(%1304 : !a2) -> !a2
  %1306 = arith.constant dense_resource<w1306> : !c2
  %1307 = arith.constant dense_resource<w1307> : !c2
  %1308 = tensor.empty() : !a2
  %1309 = linalg.generic #norm ins(%1305, %1306, %1307 : !a2, !c2, !c2) outs(%1308 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %1310 = tensor.empty() : !a2
  %1311 = linalg.max ins(%1309, %floor2 : !a2, !a2) outs(%1310 : !a2) -> !a2
  %1312 = tensor.pad %1311 low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  } : !a2 to !p2
  %1313 = arith.constant dense_resource<w1313> : tensor<16x3x3x16xf32>
  %1314 = tensor.empty() : !a2
  %1315 = linalg.fill ins(%zero : f32) outs(%1314 : !a2) -> !a2
  %1316 = linalg.conv_2d_nhwc_fhwc ins(%1312, %1313 : !p2, tensor<16x3x3x16xf32>) outs(%1315 : !a2) -> !a2
  %1317 = arith.constant dense_resource<w1317> : !c2
  %1318 = arith.constant dense_resource<w1318> : !c2
  %1319 = tensor.empty() : !a2
  %1320 = linalg.generic #norm ins(%1316, %1317, %1318 : !a2, !c2, !c2) outs(%1319 : !a2) {
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  } -> !a2
  %1321 = tensor.empty() : !a2
  %1322 = linalg.add ins(%1320, %1300 : !a2, !a2) outs(%1321 : !a2) -> !a2
  %1323 = tensor.empty() : !a2
  %1324 = linalg.max ins(%1322, %floor2 : !a2, !a2) outs(%1323 : !a2) -> !a2
  %1325 = tensor.empty() : tensor<1x16xf32>
  %1326 = linalg.fill ins(%zero : f32) outs(%1325 : tensor<1x16xf32>) -> tensor<1x16xf32>
  %1327 = linalg.reduce { arith.addf } ins(%1324 : !a2) outs(%1326 : tensor<1x16xf32>) dimensions = [1, 2]
  %1328 = arith.constant dense_resource<w1328> : tensor<10x16xf32>
  %1329 = tensor.empty() : tensor<16x10xf32>
  %1330 = linalg.transpose ins(%1328 : tensor<10x16xf32>) outs(%1329 : tensor<16x10xf32>) permutation = [1, 0]
  %1331 = tensor.empty() : !logits
  %1332 = linalg.fill ins(%zero : f32) outs(%1331 : !logits) -> !logits
  %1333 = linalg.matmul ins(%1327, %1330 : tensor<1x16xf32>, tensor<16x10xf32>) outs(%1332 : !logits) -> !logits
  %1334 = arith.constant dense_resource<w1334> : !logits
  %1335 = tensor.empty() : !logits
  %1336 = linalg.add ins(%1333, %1334 : !logits, !logits) outs(%1335 : !logits) -> !logits
  return %1336 : !logits
}
