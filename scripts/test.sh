#!/usr/bin/env bash
# Runs the named suites, or the default ones.
set -euo pipefail
source scripts/common.sh

run_ctest() {
  build "$1"
  ctest --test-dir "build/$1" --parallel "$(cores)" --output-on-failure --no-tests=error "${@:2}"
}

test_cpp() { run_ctest release; }

# The built program as a process, and every example in the docs.
test_program() {
  build release tenpai_program
  use_python
  pytest --quiet tests/program
}

# A small seeded run against PyPI's mahjong. WINS=200000 makes the long one.
test_differential() {
  build release tenpai_program
  use_python
  python tests/differential/score.py build/release/tenpai "${WINS:-5000}"
}

test_sanitize() {
  need clang
  run_ctest sanitize
}

test_thread() {
  need clang
  run_ctest thread --tests-regex Threads
}

# The tests that are too slow for every run.
test_exhaustive() {
  build release
  build/release/tests/tenpai_tests --gtest_also_run_disabled_tests --gtest_filter='*DISABLED_*'
}

(($# > 0)) || set -- cpp program differential
run_each test "$@"
