#!/usr/bin/env bash
set -euo pipefail
source scripts/common.sh

need lint
use_python
use_rust
use_node
sources '*.cpp' '*.hpp' | xargs "$(llvm clang-format)" -i
ruff check --quiet --select I --fix
ruff format --quiet
biome check --write --linter-enabled=false >/dev/null
for manifest in bench/*/Cargo.toml; do
  cargo fmt --manifest-path "$manifest"
done
