#pragma once

#include <cstdint>
#include <optional>

#include "core/sample.hpp"
#include "tenpai/table/game.hpp"

namespace tenpai::match {

/// With fewer, the variance is too unsure to take as known.
inline constexpr int fewest_seeds_for_a_verdict = 25;

/// A figure's total for each seed that a bot has played from every seat, in which the luck of the walls
/// cancels.
struct SeedSums : core::Sample {
  /// Of the figure's mean in one game. Empty short of two seeds.
  std::optional<double> error(int players) const noexcept;
};

/// One entry's totals over the finished games, which are added in their order.
struct Tally {
  table::PerSeat<std::int64_t> places{};
  std::int64_t score = 0;
  std::int64_t points = 0;
  double pay = 0;  ///< By the match's ladder.
  // Rounds with at least one of each.
  std::int64_t wins = 0;
  std::int64_t deal_ins = 0;
  std::int64_t calls = 0;
  std::int64_t riichis = 0;
  SeedSums ranks_by_seed;
  SeedSums pay_by_seed;

  Tally& operator+=(const Tally& other) noexcept;

  /// Requires a finished game.
  double mean_rank() const noexcept;
  /// The standard error. The games of a seed count as one, so the luck of its walls cancels. Short of two
  /// whole seeds, the games count as independent. Empty for one game.
  std::optional<double> rank_error(int players) const noexcept;
  /// Whether the mean rank is clearly not an even one. It may be asked after every seed: of matches between
  /// equals, however long, at most about one in twenty is ever called clear.
  bool is_clear(int players) const noexcept;
};

}  // namespace tenpai::match
