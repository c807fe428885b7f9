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

test_js() {
  build release tenpai_program
  build_js
  use_python
  node --test --test-reporter=spec tests/js
}

test_web() {
  need browser
  build_web
  (cd web && playwright test)
}

# Installs each package outside the checkout, as a user would.
test_packages() {
  need build
  use_python
  need browser
  build_js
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

# run_emulated PRESET PLATFORM FOLDER: the C++ tests, on conda's libraries for that platform.
run_emulated() {
  need "$1"
  install_conda "$1" --platform "$2" cli11=2.6 fmt=12 minizip=4 zlib
  export TARGET_LIBRARIES=$conda_folder/$1/$3
  export WINEPATH="$TARGET_LIBRARIES/bin;$conda_folder/$1" WINEPREFIX=$root/build/wine WINEDEBUG=-all
  run_ctest "$1"
}

test_arm() { run_emulated arm linux-aarch64 .; }

test_windows() { run_emulated windows win-64 Library; }

# The tests that are too slow for every run.
test_exhaustive() {
  build release
  for program in tenpai_tests tenpai_table_tests; do
    "build/release/tests/$program" --gtest_also_run_disabled_tests --gtest_filter='*DISABLED_*'
  done
}

(($# > 0)) || set -- cpp program differential python js web
run_each test "$@"
