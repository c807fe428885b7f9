#!/usr/bin/env bash
# Runs the named linters, or all of them.
set -euo pipefail
source scripts/common.sh

lint_python() {
  use_python
  ruff check
  ruff format --check
  mypy
}

lint_shell() {
  need lint
  sources dev .ci/run '*.sh' | xargs shellcheck --external-sources
  install_conda actionlint actionlint
  "$cache_folder/actionlint/bin/actionlint"
}

lint_js() {
  use_node
  biome ci --colors=off --error-on-warnings
  for project in js bench web web/src/offline; do
    tsc --project "$project"
  done
}

lint_types() { scripts/types.sh --check; }

lint_rust() {
  use_rust
  for manifest in bench/*/Cargo.toml; do
    cargo fmt --check --manifest-path "$manifest"
    cargo clippy --quiet --manifest-path "$manifest" -- --deny warnings
  done
}

# The units of the unity builds, then every source that is in none of them.
tidy_units() {
  local units
  mapfile -t units < <(sed -n 's,^ *"file": "\(.*/Unity/.*\)".*,\1,p' build/release/compile_commands.json)
  # The preset does not build Python's module, whose sources are one unit too.
  units=("$root/build/release/python_native.cxx" "${units[@]}")
  sources 'python/native/*.cpp' |
    awk -v root="$root" '{ print "// NOLINTNEXTLINE(bugprone-suspicious-include)\n#include \"" root "/" $0 "\"" }' >"${units[0]}"
  printf '%s\n' "${units[@]}"
  sources '*.cpp' | grep --invert-match --line-regexp --fixed-strings \
    --file <(sed -n "s,^#include \"$root/\(.*\)\",\1,p" "${units[@]}")
}

lint_cpp() {
  need lint
  need clang # for the fuzzers' header
  use_python
  python scripts/check_layers.py
  sources '*.cpp' '*.hpp' | xargs "$(llvm clang-format)" --dry-run --Werror
  configure release
  quietly cmake --preset release
  local python_headers
  mapfile -t python_headers < <(python -c 'import nanobind, sysconfig
for folder in nanobind.include_dir(), sysconfig.get_path("include"): print(f"--extra-arg=-isystem{folder}")')
  # A file that the preset does not build, such as a fuzzer, borrows the flags of one that it does.
  tidy_units | xargs -n 1 -P "$(cores)" "$(llvm clang-tidy)" -p build/release --quiet \
    --extra-arg=-Wno-unknown-warning-option --extra-arg=-Qunused-arguments \
    --extra-arg=-isystembuild/release/libraries "${python_headers[@]}" \
    2> >(grep -v 'warnings generated' >&2)
}

(($# > 0)) || set -- python js types shell rust cpp
run_each lint "$@"
