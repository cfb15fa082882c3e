#!/bin/sh
# Measures each shipped pattern on the shipped suite again. Run it on a quiet machine.
set -eu
cd "$(dirname "$0")/.."
export COSTLAB_HOST="${COSTLAB_HOST:-reference}"
revision=$(git rev-parse --short HEAD)
for file in patterns/*.*; do
  name=$(basename "${file%.*}" | tr _ -)
  # Status 1 is a finding about the pattern, and belongs in its result.
  .venv/bin/costlab eval "$name" --revision "$revision" --save "results/$name.json" || [ $? = 1 ]
done
sh tools/dashboard_picture.sh
