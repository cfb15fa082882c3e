#!/bin/sh
# Audits the small benchmarks and the zoo, and keeps the report, less its IR, as results/audit.md.
# Arguments go to `costlab audit`, as in `tools/audit.sh --save all.json --resume`.
set -eu
cd "$(dirname "$0")/.."
export PATH="$PWD/.venv/bin:$PATH"
report=$(costlab audit --no-run --format markdown "$@")
printf '%s\n' "$report" | sed '/^<details>/,/^<\/details>/d' | cat -s >results/audit.md
