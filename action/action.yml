name: costlab
description: Compare what two builds of mlir-opt do to benchmarks, and write the job summary.

inputs:
  base-opt:
    description: The mlir-opt built from the base branch. Its output is "before".
    required: true
  opt:
    description: The mlir-opt built from the change. Its output is "after".
    required: true
  passes:
    description: The pass pipeline that both builds run.
    default: canonicalize
  benchmarks:
    description: Files or folders, one on each line. The default is costlab's own suite.
    default: ""
  fail-on:
    description: The words of `--fail-on` that fail the job. A wrong result always does.
    default: worse,severe
  limit:
    description: The largest rises that pass, such as `time=5%,peak_bytes=0%`.
    default: ""
  options:
    description: More options for `costlab eval`, separated by spaces, such as `--no-time`.
    default: ""
  revision:
    description: The label of the result in a dashboard's history.
    default: ${{ github.sha }}
  result:
    description: Where the result is saved.
    default: costlab-result.json

runs:
  using: composite
  steps:
    - name: Install costlab
      shell: bash
      run: |
        python3 -m venv "$RUNNER_TEMP/costlab-venv"
        "$RUNNER_TEMP/costlab-venv/bin/pip" install --quiet "$GITHUB_ACTION_PATH/.."
    - name: Compare the builds
      shell: bash
      # Inputs travel in the environment, where no shell reads them as code.
      env:
        COSTLAB: ${{ runner.temp }}/costlab-venv/bin/costlab
        INPUT_BASE_OPT: ${{ inputs.base-opt }}
        INPUT_OPT: ${{ inputs.opt }}
        INPUT_PASSES: ${{ inputs.passes }}
        INPUT_BENCHMARKS: ${{ inputs.benchmarks }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_LIMIT: ${{ inputs.limit }}
        INPUT_OPTIONS: ${{ inputs.options }}
        INPUT_REVISION: ${{ inputs.revision }}
        INPUT_RESULT: ${{ inputs.result }}
      run: bash "$GITHUB_ACTION_PATH/compare.sh"
