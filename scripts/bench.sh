#!/usr/bin/env bash
# Builds one benchmark and its peer, then runs them. Exits 1 if a floor is missed.
set -euo pipefail
source scripts/common.sh

# beside_crate NAME FOLDER LIBRARY ARGS...: runs bench_NAME with the Rust peer in bench/FOLDER.
beside_crate() {
  use_rust
  RUSTFLAGS="-C target-cpu=native" quietly cargo build --release --manifest-path "bench/$2/Cargo.toml"
  build release "bench_$1"
  local suffix=so
  [[ $OSTYPE == darwin* ]] && suffix=dylib
  "build/release/bench/bench_$1" "$CARGO_TARGET_DIR/release/lib$3.$suffix" "${@:4}"
}

bench_shape() { beside_crate shape xiangting xiangting_peer "$@"; }

bench_table() { beside_crate table riichienv-core riichienv_peer "$@"; }

bench_bot() {
  build release bench_bot
  build/release/bench/bench_bot "$@"
}

bench_play-out() {
  build release bench_play_out
  build/release/bench/bench_play_out "$@"
}

bench_cli() {
  build release tenpai_program
  use_python
  python bench/cli.py build/release/tenpai
}

bench_score() {
  use_node
  beside_crate score riichienv-core riichienv_peer "node bench/majiang_score.mjs" "$@"
}

bench_advise() {
  build release bench_advise
  build/release/bench/bench_advise "$@"
}

bench_python() {
  build release bench_score
  build/release/bench/bench_score
  build_python
  quietly pip install --requirement bench/requirements.txt
  python bench/python_package.py build/release/bench/wins.jsonl
}

bench_env() {
  build_python
  quietly pip install --requirement bench/requirements.txt
  python bench/env.py "$@"
}

bench_learning() {
  build_python
  python bench/learning.py
}

bench_js() {
  build release bench_score
  build/release/bench/bench_score
  build_js
  node bench/js.mjs build/release/bench/wins.jsonl
}

bench_web() {
  use_browser
  build_web
  node bench/web.mjs
}

bench_review() {
  build release tenpai_program
  build_python
  PYTHONPATH=tests/logs python bench/review.py build/release/tenpai
}

declare -F "bench_${1:-}" >/dev/null || fail "choose a benchmark: $(compgen -A function bench_ | cut -d_ -f2 | xargs)"
"bench_$1" "${@:2}"
