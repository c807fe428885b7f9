#!/usr/bin/env bash
# Runs one fuzzer. What it learns, and any input that fails, stays under build/fuzz.
set -euo pipefail
source scripts/common.sh

name=${1:-}
[[ -f fuzz/$name.cpp ]] || fail "choose a fuzzer: $(basename -s .cpp fuzz/*.cpp | xargs)"
need clang
build fuzz "fuzz_$name"
mkdir -p "build/fuzz/corpus/$name"
"build/fuzz/fuzz/fuzz_$name" "build/fuzz/corpus/$name" "fuzz/seeds/$name" \
  -max_total_time="${2:-300}" -timeout=10 -artifact_prefix=build/fuzz/
