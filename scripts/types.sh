#!/usr/bin/env bash
# Writes the answers' types for Python and TypeScript. With --check, fails if they are out of date instead.
set -euo pipefail
source scripts/common.sh

build release tenpai_generate_types
use_python
use_node

generate() { build/release/src/tenpai_generate_types "$1"; }
save() { if [[ $mode == --check ]]; then diff "$1" - || fail "run ./dev types"; else cat >"$1"; fi; }

mode=${1:-}
generate python | ruff format --stdin-filename results.pyi | save python/tenpai/results.pyi
generate typescript | biome format --stdin-file-path schema.ts | save js/src/schema.ts
