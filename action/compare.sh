#!/usr/bin/env bash
# Compares two builds of mlir-opt and writes the job summary. action.yml sets the variables.
set -euo pipefail

arguments=(
  --base-opt "$INPUT_BASE_OPT" --opt "$INPUT_OPT"
  --revision "$INPUT_REVISION" --save "$INPUT_RESULT" --format markdown
)
if [[ -n $INPUT_FAIL_ON ]]; then arguments+=(--fail-on "$INPUT_FAIL_ON"); fi
if [[ -n ${INPUT_LIMIT:-} ]]; then arguments+=(--limit "$INPUT_LIMIT"); fi
read -r -a options <<<"${INPUT_OPTIONS//$'\n'/ }"
arguments+=(${options[@]+"${options[@]}"} -- "passes:$INPUT_PASSES")
while read -r benchmark; do
  if [[ -n $benchmark ]]; then arguments+=("$benchmark"); fi
done <<<"$INPUT_BENCHMARKS"

# The evidence matters most when the gate trips, so the summary comes before the exit.
status=0
evidence=$("$COSTLAB" eval "${arguments[@]}") || status=$?
printf '%s\n' "${evidence:-**costlab produced no evidence.** The log of this step says why.}" \
  >>"$GITHUB_STEP_SUMMARY"
exit "$status"
