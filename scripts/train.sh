#!/usr/bin/env bash
# Trains the bot, or with `places` the chance of each final place. A training
# that was cut off goes on when it is run again. Its weights replace the bot's only if they clearly beat those in a match.
set -euo pipefail
source scripts/common.sh

build release self_play place_labels tenpai_program
use_training
mkdir -p build/train

if [[ ${1:-} == places ]]; then
  exec python train/train_places.py build/release/train/place_labels src/bot/place_weights.bin "${@:2}"
fi
exec python train/train.py build/release/train/self_play build/train --challenge build/release/tenpai src/bot/weights.bin "$@"
