#pragma once

#include "core/cpu.hpp"
#include "shape/kernel.hpp"

// The acceptance after every discard of a hand, which changes only one half of one suit.

namespace tenpai::shape {

/// How near seven pairs a hand is after each discard. That hangs only on whether the discard was a single
/// tile, one of a pair, or neither.
class SevenPairsAfter {
 public:
  SevenPairsAfter(const AcceptanceInput& hand, KindSet in_play) noexcept
      : kinds_and_pairs_(hand.hand.kinds_and_pairs()) {
    const auto accepts = [&](bool lacks_kinds) {
      return accepts_for_seven_pairs(hand.once, hand.twice, lacks_kinds, in_play);
    };
    const std::size_t kinds = hand.hand.kinds();
    by_loss_[0] = {accepts(kinds < 7), 0};
    by_loss_[lost_pair] = {accepts(kinds < 7), all_if(true)};
    by_loss_[lost_kind] = {accepts(kinds <= 7), all_if(kinds > 7)};
  }

  /// `loss` is what the discard takes off `Code::kinds_and_pairs`.
  int distance(std::size_t loss) const noexcept { return seven_pairs_distances[kinds_and_pairs_ - loss]; }
  std::uint64_t accepts(std::size_t loss, Kind discard) const noexcept {
    return by_loss_[loss].accepts ^ (by_loss_[loss].flips_its_own & KindSet{discard}.bits());
  }

 private:
  static constexpr std::size_t lost_pair = 1;
  static constexpr std::size_t lost_kind = 8;

  struct Effect {
    std::uint64_t accepts;
    std::uint64_t flips_its_own;
  };

  std::size_t kinds_and_pairs_;
  std::array<Effect, lost_kind + 1> by_loss_;
};

/// Leaves out thirteen orphans. All the large tables are read first, so that those reads overlap.
template <typename Isa>
void list_usual_discards(const HalfKeys& keys, const AcceptanceInput& before, unsigned melds, KindSet in_play,
                         DiscardOption* option) noexcept {
  struct After {
    PerSuit<std::uint32_t> classes;
    PerSuit<std::uint32_t> rows;
    std::size_t loss;
  };
  const KindSet held = KindSet::from_bits(before.once);
  std::array<After, max_hand_size> all;
  After* after = all.data();
  for (const Kind kind : held) {
    const auto [suit, half, weight] = kind_places[kind.index()];
    const Code smaller = tables.half_code[keys[half] - weight];
    const std::size_t pattern = (smaller + tables.half_code[keys[half ^ 1]]).pattern();
    after->classes = before.classes;
    after->rows = before.rows;
    after->classes[suit] = tables.suit_class[pattern];
    after->rows[suit] = tables.row_start[pattern];
    core::prefetch(&tables.helped[after->rows[suit]]);
    if (has_three_forms(melds)) after->loss = (tables.half_code[keys[half]] - smaller).kinds_and_pairs();
    ++after;
  }
  const SevenPairsAfter seven_pairs(before, in_play);
  after = all.data();
  for (const Kind kind : held) {
    const RegularPlan regular = plan_regular(after->classes, melds);
    Near nearest{regular.distance, Isa::helpful_kinds(after->rows, regular.targets)};
    if (has_three_forms(melds))
      nearest = nearer(nearest, {seven_pairs.distance(after->loss), seven_pairs.accepts(after->loss, kind)});
    *option++ = {kind, nearest.distance - 1, KindSet::from_bits(nearest.accepts)};
    ++after;
  }
}

template <typename Isa>
void list_discards(const HalfKeys& keys, const AcceptanceInput& before, unsigned melds, KindSet in_play,
                   DiscardOptions& options) noexcept {
  const std::span<DiscardOption> listed = options.resize(std::popcount(before.once));
  list_usual_discards<Isa>(keys, before, melds, in_play, listed.data());
  if (!has_three_forms(melds)) return;
  // No discard is more than one step behind another, and none brings thirteen orphans nearer.
  if (thirteen_orphans_distance(before.hand) > listed[0].shanten + 2) [[likely]]
    return;
  for (DiscardOption& option : listed) {
    const Kind kind = option.discard;
    HalfKeys smaller = keys;
    smaller[kind_places[kind.index()].half] -= kind_places[kind.index()].weight;
    const Acceptance accepts = acceptance_of<Isa>(AcceptanceInput(HandCodes(smaller)), melds, in_play);
    option = {kind, accepts.shanten, accepts.kinds};
  }
}

}  // namespace tenpai::shape
