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

# Small seeded runs against PyPI's mahjong and riichienv. WINS=200000 and GAMES=10000 make the long ones.
test_differential() {
  build release tenpai_program
  build_python
  python tests/differential/score.py build/release/tenpai "${WINS:-5000}"
  python tests/differential/table_games.py "${GAMES:-100}"
}

test_python() {
  build release tenpai_program
  build_python
  pytest --quiet tests/python
}

# Returns 1, or fails in CI, if the WebAssembly build is not possible here.
can_build_js() {
  has_emscripten && return
  [[ -z ${CI:-} ]] || fail "CI needs micromamba or Emscripten"
  echo "dev: SKIPPED $1, because neither micromamba nor Emscripten is installed" >&2
  return 1
}

test_js() {
  can_build_js "the JavaScript tests" || return 0
  build release tenpai_program
  build_js
  use_python
  node --test --test-reporter=spec tests/js
}

test_web() {
  can_build_js "the web app's tests" || return 0
  need browser
  build_web
  (cd web && playwright test)
}

# Installs each package outside the checkout, as a user would.
test_packages() {
  need build
  use_python
  can_build_js "the npm package" && build_js
  pytest --quiet tests/packages
}

# The examples need JAX and Ray, and train for some minutes.
test_examples() {
  build_python
  quietly pip install --requirement examples/requirements.txt
  pytest --quiet tests/examples
}

test_sanitize() {
  need clang
  run_ctest sanitize
}

test_thread() {
  need clang
  build thread tenpai_thread_tests
  build/thread/tests/tenpai_thread_tests
}

# The tests that are too slow for every run.
test_exhaustive() {
  build release
  for program in tenpai_tests tenpai_table_tests; do
    "build/release/tests/$program" --gtest_also_run_disabled_tests --gtest_filter='*DISABLED_*'
  done
}

(($# > 0)) || set -- cpp program differential python js web
run_each test "$@"
