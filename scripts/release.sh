#!/usr/bin/env bash
# Builds the named parts of a release for this system, or all of them, into build/dist.
set -euo pipefail
source scripts/common.sh

dist=$root/build/dist
version=$(sed -n 's/^project(tenpai VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)

# One program that needs only the system's own libraries.
release_cli() {
  build standalone tenpai_program
  local name stage=build/standalone/stage
  name=tenpai-$version-$(system_name)
  rm -rf $stage
  quietly cmake --install build/standalone --prefix $stage --strip
  mkdir "$stage/$name"
  cp -R $stage/bin/* README.md LICENSE docs "$stage/$name"
  (cd $stage && cmake -E tar cf "$dist/$name.zip" --format=zip "$name")
}

system_name() {
  case $OSTYPE in
    darwin*) echo "macos-$(uname -m)" ;;
    msys* | cygwin*) echo "windows-$(uname -m)" ;;
    *) echo "linux-$(uname -m)" ;;
  esac
}

# The source distribution, and a wheel for this Python. The workflow builds those of the others.
release_python() {
  need build
  use_python
  quietly python -m build --outdir "$dist"
}

release_npm() {
  build_js
  (cd "$dist" && npm pack --silent "$root/js")
}

release_site() {
  build_web
  (cd build/web && cmake -E tar cf "$dist/tenpai-$version-site.zip" --format=zip -- *)
}

mkdir -p "$dist"
(($# > 0)) || set -- cli python npm site
run_each release "$@"
ls "$dist"
