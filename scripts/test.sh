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
  use_browser
  build_web
  (cd web && playwright test)
}

# Installs each package outside the checkout, as a user would.
test_packages() {
  need build
  use_python
  use_browser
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

# Debian's source of zlib, because it has no build of minizip for other systems.
fetch_zlib() (
  mkdir -p build/zlib/lists/partial && cd build/zlib
  sed 's/^Types: deb$/Types: deb-src/' /etc/apt/sources.list.d/*.sources >debian.sources
  local apt=(-o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$PWD" -o "Dir::State::Lists=$PWD/lists")
  quietly apt-get "${apt[@]}" update
  quietly apt-get "${apt[@]}" source "zlib=$(apt-cache "${apt[@]}" showsrc zlib | sed -n 's/^Version: //p' | sed -n 1p)"
  mv zlib-*/ source
)

# run_emulated PRESET COMPILER: the C++ tests for another system. Our other libraries are headers alone.
run_emulated() {
  need "$1"
  [[ -d build/zlib/source ]] || fetch_zlib
  export TARGET_LIBRARIES=$root/build/$1/zlib
  [[ -f $TARGET_LIBRARIES/lib/libminizip.a ]] || (
    mkdir -p "$TARGET_LIBRARIES/lib" && cd "$TARGET_LIBRARIES/lib"
    "$2" -c -O2 -w -DHAVE_UNISTD_H -I"$root/build/zlib/source" "$root"/build/zlib/source/{*,contrib/minizip/{unzip,ioapi}}.c
    ar rcs libz.a ./*.o
    cp libz.a libminizip.a
  )
  run_ctest "$1"
}

test_arm() { run_emulated arm aarch64-linux-gnu-gcc; }

test_windows() {
  need windows
  # Not in the checkout, because it links to the whole file system, and linters follow links.
  export WINEPREFIX=$cache_folder/wine WINEDEBUG=-all
  mkdir -p "$WINEPREFIX"
  # A test that starts while an idle server is leaving would lose its connection.
  wineserver --persistent=600 || true
  wineboot --init &>/dev/null
  run_emulated windows x86_64-w64-mingw32-gcc-posix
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
