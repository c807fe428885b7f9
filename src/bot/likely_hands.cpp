#include "bot/likely_hands.hpp"

#include <cmath>

#include "bot/lots.hpp"
#include "bot/maths.hpp"

namespace tenpai::bot {
namespace {

constexpr int taste_passes = 3;
constexpr int hands_a_pass = 120;
/// For a hand that is surely ready, and for one that hardly is.
constexpr float most_ready_hands = 1500;
constexpr float fewest_ready_hands = 40;
constexpr int weighing_passes = 5;
constexpr int tries_to_fit = 60;

/// In proportion to the chance of holding one unseen copy, and about 1.
PerKind<float> first_taste(const PerKind<float>& copies, const table::TileBag& unseen) noexcept {
  float size = 0;
  for (const float each : copies) {
    size += each;
  }
  const float usual = size / static_cast<float>(unseen.counts().total());
  PerKind<float> taste{};
  for (const Kind kind : unseen.at_least(1)) {
    taste[kind.index()] = 0.01F + copies[kind.index()] / static_cast<float>(unseen.counts()[kind]) / usual;
  }
  return taste;
}

/// The copies of each kind that a hand of this size holds on average.
PerKind<float> copies_held(const PerKind<float>& holding, const TileCounts& unseen, int size) noexcept {
  PerKind<float> copies{};
  float total = 0;
  for (const Kind kind : kinds::all) {
    total += copies[kind.index()] = holding[kind.index()] * static_cast<float>(unseen[kind]);
  }
  for (float& each : copies) {
    each *= static_cast<float>(size) / total;
  }
  return copies;
}

}  // namespace

LikelyHands::LikelyHands(const Sight& sight, const Opponent& opponent)
    : opponent_(opponent), maker_(sight, opponent_) {
  const table::TileBag unseen = unseen_tiles(sight);
  for (const std::size_t ready : {0, 1}) {
    copies_[ready] =
        copies_held(opponent.holding[ready], sight.unseen, concealed_size(sight.round.player(seat())));
  }
  core::SplitMix random(opponent.seat);
  if (opponent_.ready < 1) fit_taste(unseen, random);
  gather_ready_hands(unseen, random);
  weigh_ready_hands();
}

/// Blocks favour the middle tiles by themselves, so the taste is corrected by the hands that it makes.
void LikelyHands::fit_taste(const table::TileBag& unseen, core::SplitMix& random) {
  const PerKind<float>& wanted = copies_[0];
  taste_ = first_taste(wanted, unseen);
  for (int pass = 0; pass < taste_passes; ++pass) {
    PerKind<float> held{};
    for (int hand = 0; hand < hands_a_pass; ++hand) {
      const table::TileBag tiles = unready(unseen, random);
      for (const Kind kind : tiles.at_least(1)) {
        held[kind.index()] += static_cast<float>(tiles.counts()[kind]) / hands_a_pass;
      }
    }
    // The constant keeps the noise of so few hands from swaying a rare kind.
    for (std::size_t kind = 0; kind < taste_.size(); ++kind) {
      taste_[kind] *= (wanted[kind] + held[kind] / 3 + 0.05F) / (held[kind] + wanted[kind] / 3 + 0.05F);
    }
  }
}

void LikelyHands::gather_ready_hands(const table::TileBag& unseen, core::SplitMix& random) {
  // A block takes several tiles, each by its taste, so the full taste would count too much.
  std::ranges::transform(first_taste(copies_[1], unseen), ready_taste_.begin(),
                         [](float each) { return std::sqrt(each); });
  const auto wanted =
      static_cast<std::size_t>(std::max(fewest_ready_hands, most_ready_hands * std::sqrt(opponent_.ready)));
  ready_.reserve(wanted);
  for (std::size_t tries = 0; tries < 20 * wanted && ready_.size() < wanted; ++tries) {
    const std::optional<HandMaker::Ready> made = maker_.ready(unseen, ready_taste_, random);
    if (!made) continue;
    ReadyHand& hand = ready_.emplace_back(ReadyHand{made->tiles, {}});
    for (const Kind wait : made->waits) {
      const float points = maker_.ron_points(hand.tiles, wait);
      if (points > 0) hand.wins_on.insert(wait);
      hand.points = std::max(hand.points, points);
    }
  }
}

/// One step of Newton's method on the weights, toward this mean of a feature.
template <typename Feature>
void LikelyHands::tilt_toward(float target, Feature feature) {
  float total = 0;
  float sum = 0;
  float squares = 0;
  for (const ReadyHand& hand : ready_) {
    const float value = feature(hand);
    total += hand.weight;
    sum += hand.weight * value;
    squares += hand.weight * value * value;
  }
  const float mean = sum / total;
  const float variance = squares / total - mean * mean;
  if (variance < 1e-6F) return;
  const float step = std::clamp((target - mean) / variance, -1.0F, 0.7F);
  const float scale = static_cast<float>(ready_.size()) / total;
  for (ReadyHand& hand : ready_) {
    const float value = feature(hand);
    hand.weight *= value == 0 ? scale : scale * exponential(step * value);
  }
}

/// The waits come last and get more passes, for they matter most.
void LikelyHands::weigh_ready_hands() {
  for (int pass = 0; pass < weighing_passes && !ready_.empty(); ++pass) {
    for (const Kind kind : pass < 2 ? kinds::all : KindSet{}) {
      tilt_toward(copies_[1][kind.index()],
                  [&](const ReadyHand& hand) { return static_cast<float>(hand.tiles.counts()[kind]); });
    }
    tilt_toward(0, [&](const ReadyHand& hand) {
      return hand.points == 0 ? 0 : std::min(hand.points / opponent_.points, 4.0F) - 1;
    });
    for (const Kind kind : kinds::all - opponent_.safe) {
      tilt_toward(opponent_.wait[kind.index()],
                  [&](const ReadyHand& hand) { return hand.wins_on.contains(kind) ? 1.0F : 0.0F; });
    }
  }
  for (float total = 0; const ReadyHand& hand : ready_) {
    weights_so_far_.push_back(total += hand.weight);
  }
}

std::optional<table::TileBag> LikelyHands::ready(const table::TileBag& free, core::SplitMix& random) const {
  for (int tries = 0; tries < tries_to_fit; ++tries) {
    const auto drawn = std::ranges::lower_bound(weights_so_far_, uniform(random) * weights_so_far_.back());
    const table::TileBag& tiles = ready_[drawn - weights_so_far_.begin()].tiles;
    const auto is_free = [&](Tile tile) { return free.copies(tile) >= tiles.copies(tile); };
    if (std::ranges::all_of(different_tiles(tiles), is_free)) return tiles;
  }
  // Late in a round, other ready hands may leave too few tiles for any that was gathered.
  for (int tries = 0; tries < tries_to_fit; ++tries) {
    if (const std::optional<HandMaker::Ready> made = maker_.ready(free, ready_taste_, random))
      return made->tiles;
  }
  return std::nullopt;
}

table::TileBag LikelyHands::unready(const table::TileBag& free, core::SplitMix& random) const {
  return maker_.unready(1 + draw_lot(opponent_.distance, random), free, taste_, random);
}

}  // namespace tenpai::bot
