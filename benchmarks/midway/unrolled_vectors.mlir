// A scaled row sum after its vectors were unrolled: unit dimensions, slices of splats, and a gather.
func.func @unrolled_vectors(%x: memref<16xf32>, %scale: f32, %out: memref<8xf32>) -> f32 {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %zeros = arith.constant dense<0.0> : vector<8xf32>
  %all = vector.constant_mask [8] : vector<8xi1>
  %lanes = vector.step : vector<8xindex>
  %low = vector.maskedload %x[%c0], %all, %zeros : memref<16xf32>, vector<8xi1>, vector<8xf32> into vector<8xf32>
  %high = vector.gather %x[%c8] [%lanes], %all, %zeros
      : memref<16xf32>, vector<8xindex>, vector<8xi1>, vector<8xf32> into vector<8xf32>
  %scales = vector.broadcast %scale : f32 to vector<16x2xf32>
  %turned = vector.transpose %scales, [1, 0] : vector<16x2xf32> to vector<2x16xf32>
  %part = vector.extract_strided_slice %turned {offsets = [0, 8], sizes = [1, 8], strides = [1, 1]}
      : vector<2x16xf32> to vector<1x8xf32>
  %low_row = vector.broadcast %low : vector<8xf32> to vector<1x8xf32>
  %scaled = arith.mulf %low_row, %part : vector<1x8xf32>
  %sum = vector.multi_reduction <add>, %scaled, %high [0] : vector<1x8xf32> to vector<8xf32>
  vector.maskedstore %out[%c0], %all, %sum : memref<8xf32>, vector<8xi1>, vector<8xf32>
  %first = vector.extract_strided_slice %sum {offsets = [0], sizes = [1], strides = [1]} : vector<8xf32> to vector<1xf32>
  %total = vector.reduction <add>, %first : vector<1xf32> into f32
  return %total : f32
}
