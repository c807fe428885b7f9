#!/usr/bin/env bash
# Trains the bot from nothing, and replaces its weights once that has finished.
set -euo pipefail
source scripts/common.sh

build train self_play
use_python
quietly pip install --requirement train/requirements.txt
rm -f build/train/weights.bin
python train/train.py build/train/train/self_play build/train/weights.bin "$@"
[[ ! -f build/train/weights.bin ]] || cp build/train/weights.bin src/bot/weights.bin
