#pragma once

#include "bot/reading.hpp"
#include "core/split_mix.hpp"

namespace tenpai::bot {

/// Makes up concealed tiles for one opponent. Players keep what works together, so a hand starts as a
/// finished one, block by block, and is then set back by some tiles. A `taste` makes each kind more or less
/// likely.
class HandMaker {
 public:
  struct Ready {
    table::TileBag tiles;
    KindSet waits;
  };

  /// Both must outlive it.
  HandMaker(const Sight& sight, const Opponent& opponent) noexcept;

  /// A ready hand that is not in furiten, from the `free` tiles. Empty if this try came to none.
  std::optional<Ready> ready(const table::TileBag& free, const PerKind<float>& taste,
                             core::SplitMix& random) const;
  /// A hand that is not ready, at this shanten if the free tiles allow.
  table::TileBag unready(int shanten, const table::TileBag& free, const PerKind<float>& taste,
                         core::SplitMix& random) const;

  /// What ron on this wait pays on average, with ippatsu and ura. Zero without a yaku.
  float ron_points(const table::TileBag& tiles, Kind wait) const noexcept;

 private:
  /// Which blocks a finished hand may have.
  struct Aim {
    KindSet kinds;
    KindSet run_starts;
    bool needs_value_triplet = false;
  };
  using Tiles = FixedVector<Kind, max_hand_size>;

  Tiles finished(const TileCounts& free, const PerKind<float>& taste, core::SplitMix& random) const;
  Tiles blocks_for(const Aim& aim, const TileCounts& free, const PerKind<float>& taste,
                   core::SplitMix& random) const;
  table::TileBag with_reds(const TileCounts& counts, table::TileBag free, core::SplitMix& random) const;
  void add_aim(float weight, const Aim& aim) noexcept;

  const Sight& sight_;
  const Opponent& opponent_;
  const table::Player& player_;
  scoring::MeldSets melds_;
  scoring::Scorer scorer_;
  KindSet value_honours_;
  FixedVector<Aim, 8> aims_;
  FixedVector<float, 8> aim_weights_;
};

}  // namespace tenpai::bot
