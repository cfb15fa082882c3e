#!/bin/sh
# Measures the sample in results/ again, and refreshes what the manual shows of it.
# Run it on a quiet machine. The picture needs Chromium.
set -eu
cd "$(dirname "$0")/.."
export PATH="$PWD/.venv/bin:$PATH" COSTLAB_HOST=sample
revision=$(git rev-parse --short HEAD)

sample() {
  name=$1
  shift
  # A result keeps every time that was taken, so the budget sets the size of the file.
  costlab "$@" --budget 0.05 --revision "$revision" --save "results/$name.json" >/dev/null
}

# Paths are relative, so that a result names no folder of this machine.
contexts=benchmarks/contexts
rm -f results/*.json
sample demo compare examples/before.mlir examples/after.mlir
sample extract-slice-of-fill eval extract-slice-of-fill --also extract-slice-of-fill-one-use \
  $contexts/fill_one_slice.mlir $contexts/fill_disjoint_slices.mlir \
  $contexts/fill_overlapping_slices.mlir
sample fuse-elementwise eval fuse-elementwise \
  $contexts/producer_under_broadcast.mlir benchmarks/kernels/elementwise_chain_generic.mlir
sample pad-of-pad eval pad-of-pad $contexts/pad_twice_dynamic.mlir --sweep 16,256
sample slice-of-slice eval slice-of-slice \
  $contexts/slice_of_slice_read.mlir $contexts/slice_of_slice_updated.mlir

sh tools/dashboard_picture.sh
python tools/manual.py
