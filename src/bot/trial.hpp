#pragma once

#include "bot/weigh.hpp"
#include "core/split_mix.hpp"
#include "tenpai/bot/bot.hpp"
#include "tenpai/table/table.hpp"

namespace tenpai::bot {

/// One move of a decision, to be played on in any world. It may be used from several threads.
class Trial {
 public:
  /// `moves` are what the weigher gave, and it must outlive the trial. Throws Error for an illegal move.
  Trial(const Weigher& weigher, std::span<const Weighed> moves, const Option& move);

  /// What the move comes to, in the units of `Stakes`, less as much of the luck as can be known.
  float worth_in(table::Table world, std::uint64_t seed) const;

 private:
  /// Returns the luck of the move's own discard, which may deal in.
  float make_move(table::Table& world, core::SplitMix random) const;

  const Weigher& weigher_;
  table::Action action_;
  std::optional<Tile> discard_;
  Forecast prospect_;  ///< If nobody wins on that discard.
};

}  // namespace tenpai::bot
