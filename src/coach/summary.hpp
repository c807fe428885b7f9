#pragma once

#include <cmath>
#include <span>

#include "coach/luck.hpp"
#include "core/sample.hpp"

namespace tenpai::coach {

struct Count {
  int decisions = 0;
  int agreed = 0;  ///< With the bot's best.
  int findings = 0;
  double cost = 0;      ///< Of the findings.
  double variance = 0;  ///< Of that cost.
  double squares = 0;   ///< Of each finding's cost.

  /// Of what these very findings cost.
  double error() const { return std::sqrt(variance); }
  /// How much their cost would differ by chance in as many other games of the same player.
  double spread() const { return std::sqrt(squares); }
  void add(const Count& other);
};

/// The cost a round in the first and in the second half of some games.
struct Trend {
  double earlier;
  double later;
  double error;  ///< The standard error of their difference.

  bool is_clear() const { return std::abs(later - earlier) > 2 * error; }
};

/// One player's record, which adds up over games.
struct Summary {
  std::array<Count, topic_count> topics{};
  std::array<Count, habit_count> habits{};
  /// For each game in order, what each round's findings cost.
  std::vector<std::vector<double>> costs{};
  /// For each part of a result, its points in the games whose luck was worked out.
  std::array<core::Sample, part_count> luck{};
  core::Sample all_luck{};
  int suspected = 0;  ///< The findings that have not been played out.

  /// Adds a game of so many rounds.
  void add(std::span<const Decision> decisions, int rounds);
  void add(const Summary& later);

  int games() const { return static_cast<int>(costs.size()); }
  int rounds() const;
  Count total() const;
  /// Those with a finding, the costliest first.
  std::vector<Habit> worst_habits() const;
  /// Empty with fewer than four games.
  std::optional<Trend> trend() const;
};

}  // namespace tenpai::coach
