#id = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
#swapped = affine_map<(i, j) -> (j, i)>
func.func @tensors(%x: tensor<4x8xf32>, %kept: tensor<4xf32> {bufferization.writable = false},
                   %d: tensor<?x8xi8>, %n: index) -> (tensor<4xf32>, tensor<4x8xf32>, i8) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %minus_zero = arith.constant -0.0 : f32
  %half = tensor.extract_slice %x[0, 0] [4, 4] [1, 2] : tensor<4x8xf32> to tensor<4x4xf32>
  %empty = tensor.empty() : tensor<4x4xf32>
  %turned = linalg.transpose ins(%half : tensor<4x4xf32>) outs(%empty : tensor<4x4xf32>) permutation = [1, 0]
  %filled = linalg.fill ins(%minus_zero : f32) outs(%x : tensor<4x8xf32>) -> tensor<4x8xf32>
  %sums = linalg.generic {indexing_maps = [#swapped, #row], iterator_types = ["parallel", "reduction"]}
      ins(%turned : tensor<4x4xf32>) outs(%kept : tensor<4xf32>) {
  ^bb0(%a: f32, %b: f32):
    %i = linalg.index 0 : index
    %s = arith.addf %a, %b fastmath<nnan,nsz> : f32
    linalg.yield %s : f32
  } -> tensor<4xf32>
  %looped = scf.for %i = %c0 to %n step %c1 iter_args(%carried = %filled) -> tensor<4x8xf32> {
    %part = tensor.extract_slice %turned[%i, 0] [1, 4] [1, 1] : tensor<4x4xf32> to tensor<1x4xf32>
    %next = tensor.insert_slice %part into %carried[0, 0] [1, 4] [1, 1] : tensor<1x4xf32> into tensor<4x8xf32>
    scf.yield %next : tensor<4x8xf32>
  }
  %eight = arith.constant 8 : i8
  %byte = tensor.extract %d[%c0, %c1] : tensor<?x8xi8>
  %product = arith.muli %byte, %eight overflow<nsw> : i8
  return %sums, %looped, %product : tensor<4xf32>, tensor<4x8xf32>, i8
}

func.func @buffers(%m: memref<8xf32>, %out: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %view = memref.subview %m[4] [4] [1] : memref<8xf32> to memref<4xf32, strided<[1], offset: 4>>
  %loaded = memref.load %view[%c0] : memref<4xf32, strided<[1], offset: 4>>
  memref.store %loaded, %m[%c0] : memref<8xf32>
  %negated = arith.negf %loaded fastmath<fast> : f32
  linalg.fill ins(%negated : f32) outs(%out : memref<4xf32>)
  return
}
