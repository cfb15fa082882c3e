#!/bin/sh
# Makes the README's picture of the dashboard from results/. Needs Chromium.
set -eu
cd "$(dirname "$0")/.."
export PATH="$PWD/.venv/bin:$PATH"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
costlab dashboard results --out "$scratch/site" >/dev/null
# The sandbox cannot start as root, and the page is our own.
chromium --headless --no-sandbox --hide-scrollbars --user-data-dir="$scratch/profile" \
  --host-resolver-rules='MAP * ~NOTFOUND' --window-size=1280,1158 \
  --screenshot="$PWD/docs/dashboard.png" "file://$scratch/site/index.html" 2>/dev/null
