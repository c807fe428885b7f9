#!/usr/bin/env bash
# Runs one fuzzer. What it learns, and any input that fails, stays under build/fuzz.
set -euo pipefail
source scripts/common.sh

name=${1:-}
corpus=build/fuzz/corpus/$name
case $name in
  request)
    target=fuzz_request
    mkdir -p "$corpus"
    cp fuzz/seeds/* "$corpus"
    ;;
  xml | json | mjai | majsoul | zip)
    target=fuzz_log
    use_python
    mkdir -p "$corpus" build/logs
    python tests/logs/games.py build/logs
    cp build/logs/*."$name" "$corpus"
    ;;
  table)
    target=fuzz_table
    mkdir -p "$corpus"
    ;;
  *) fail "choose a fuzzer: request xml json mjai majsoul zip table" ;;
esac
need clang
build fuzz "$target"
"build/fuzz/fuzz/$target" "$corpus" -max_total_time="${2:-300}" -timeout=10 -artifact_prefix=build/fuzz/
