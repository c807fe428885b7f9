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
  node --test --test-reporter=spec tests/js/*.test.mjs
}

test_web() {
  build release tenpai_program
  use_browser
  build_web
  (cd web && playwright test)
}

test_web_all() { TENPAI_ALL_GAMES=1 test_web; }

# Installs each package outside the checkout, as a user would, in one way each.
test_packages() { install_packages -k 'not add_subdirectory and not git'; }

# The same in every way, each of which compiles the engine again.
test_installs() { install_packages; }

install_packages() {
  need build
  use_python
  use_browser
  build_js
  pytest --quiet tests/packages "$@"
}

# Adds a field to an answer in a copy of the project, and looks for it in every front end.
test_schema() {
  need build
  use_python
  use_node
  pytest --quiet tests/schema
}

# The examples need JAX and Ray, and train for some minutes.
test_examples() {
  build release tenpai_program
  build_python
  quietly pip install --requirement examples/requirements.txt
  pytest --quiet tests/examples
}

# A short training, and the same outputs from JAX as from the engine.
test_train() {
  build release self_play tenpai_program
  use_training
  pytest --quiet tests/train
}

# The bot is twelve times slower here. So this leaves out the long counts of its play, whose code shorter tests reach.
test_sanitize() {
  need clang
  local long_counts=(Luck.Is BotDrills.AskOnly Places.OfTheOptions Bot.{RanksEvery,LosesMore}
    BlindSpot.{Holds,KeepsTen,PlaysOn} Sitting.{DealsAFriend,ARiichiWithTheWrong} Reason.{IsTrueInASample,SaysWhen}
    Review.{JudgesARiichi,NamesTheHabits,AccountsFor,GivesADealIn})
  run_ctest sanitize --exclude-regex "$(IFS='|' && echo "${long_counts[*]}")"
}

test_sanitize_all() {
  need clang
  run_ctest sanitize
}

test_thread() {
  need clang
  build thread tenpai_thread_tests
  build/thread/tests/tenpai_thread_tests
}

# with_conda PRESET PACKAGE...: builds the program with conda-forge's tools and libraries alone, and runs the
# tests that reach each library. A compiler that is not pinned may warn of new things, which breaks nothing.
with_conda() (
  use_python
  export CONDA_PREFIX=$cache_folder/$1 TENPAI_BUILD=$root/build/$1
  install_conda "$@" ninja minizip zlib
  PATH=$CONDA_PREFIX/bin:$PATH
  quietly cmake --preset "$1"
  cmake --build "$TENPAI_BUILD"
  pytest --quiet tests/program/test_{examples,match,logs}.py
)

test_newest() { with_conda newest gxx cmake cli11 fmt libboost-headers nlohmann_json libuv; }

test_oldest() { with_conda oldest gxx=11 cmake=3.22 cli11=2.3 fmt=8 boost-cpp=1.74 nlohmann_json=3.10 libuv=1.43; }

# fetch_source PACKAGE: Debian's source of a library, because it has no builds of them for other systems.
fetch_source() (
  [[ -d build/$1/source ]] && return
  mkdir -p "build/$1/lists/partial" && cd "build/$1"
  sed 's/^Types: deb$/Types: deb-src/' /etc/apt/sources.list.d/*.sources >debian.sources
  local apt=(-o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$PWD" -o "Dir::State::Lists=$PWD/lists")
  quietly apt-get "${apt[@]}" update
  quietly apt-get "${apt[@]}" source "$1=$(apt-cache "${apt[@]}" showsrc "$1" | sed -n 's/^Version: //p' | sed -n 1p)"
  mv "$1"-*/ source
)

# run_emulated PRESET COMPILER TOOLCHAIN: the C++ tests for another system. Our other libraries are headers alone.
run_emulated() {
  need "$1"
  fetch_source zlib
  fetch_source libuv1
  export TARGET_LIBRARIES=$root/build/$1/libraries
  [[ -f $TARGET_LIBRARIES/lib/libminizip.a ]] || (
    mkdir -p "$TARGET_LIBRARIES/lib" && cd "$TARGET_LIBRARIES/lib"
    quietly cmake -G Ninja -S "$root/build/libuv1/source" -B ../libuv --toolchain "$root/cmake/$3" -DBUILD_TESTING=OFF
    quietly cmake --build ../libuv --target uv_a
    cp ../libuv/libuv*.a libuv.a
    cp -R "$root/build/libuv1/source/include" ..
    "$2" -c -O2 -w -DHAVE_UNISTD_H -I"$root/build/zlib/source" "$root"/build/zlib/source/{*,contrib/minizip/{unzip,ioapi}}.c
    ar rcs libz.a ./*.o
    cp libz.a libminizip.a
  )
  run_ctest "$1"
}

test_arm() { run_emulated arm aarch64-linux-gnu-gcc arm64.cmake; }

test_windows() {
  need windows
  # Not in the checkout, because it links to the whole file system, and linters follow links.
  export WINEPREFIX=$cache_folder/wine WINEDEBUG=-all
  mkdir -p "$WINEPREFIX"
  # A test that starts while an idle server is leaving would lose its connection.
  wineserver --persistent=600 || true
  wineboot --init &>/dev/null
  run_emulated windows x86_64-w64-mingw32-gcc-posix mingw.cmake
}

# The tests that are too slow for every run.
test_exhaustive() {
  build release
  for program in tenpai_tests tenpai_table_tests; do
    "build/release/tests/$program" --gtest_also_run_disabled_tests --gtest_filter='*DISABLED_*'
  done
  POSITIONS=3000 build/release/tests/tenpai_table_tests --gtest_filter='BlindSpot.*'
}

(($# > 0)) || set -- cpp program differential python js web
run_each test "$@"
