# For a fork of llvm-project. Copy this to .github/workflows/.
name: Cost of MLIR changes

on:
  pull_request:
    paths: ["mlir/**"]

permissions:
  contents: read

jobs:
  costlab:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          path: llvm-project
          fetch-depth: 2 # The merge commit, and the base that is its first parent.
          persist-credentials: false
      - uses: actions/checkout@v5
        with:
          # If you keep costlab elsewhere, write its owner/name here. It must be public, and
          # cannot come from a variable or a secret: a pull request from a fork gets neither.
          repository: ${{ github.repository_owner }}/costlab
          path: costlab
          persist-credentials: false

      - name: Build mlir-opt with and without the change
        run: |
          cmake -S llvm-project/llvm -B build -G Ninja -DCMAKE_BUILD_TYPE=Release \
            -DLLVM_ENABLE_PROJECTS=mlir -DLLVM_TARGETS_TO_BUILD=Native
          ninja -C build mlir-opt
          cp build/bin/mlir-opt head-mlir-opt
          git -C llvm-project checkout --quiet HEAD^1
          ninja -C build mlir-opt
          cp build/bin/mlir-opt base-mlir-opt

      - uses: ./costlab/action
        with:
          base-opt: ./base-mlir-opt
          opt: ./head-mlir-opt
          passes: canonicalize
          fail-on: worse,severe,failed

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: costlab-result
          path: costlab-result.json
