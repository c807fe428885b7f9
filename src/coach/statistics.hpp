#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/sample.hpp"
#include "record/playback.hpp"

// What happened to one player, counted from the events alone.

namespace tenpai::coach {

enum class Figure : std::uint8_t {
  Rank,
  // Shares of the finished games.
  First,
  Second,
  Third,
  Fourth,
  // Shares of the rounds.
  Win,
  DealIn,
  Call,
  Riichi,
  Ready,  ///< A share of the exhaustive draws.
  // With counters and sticks.
  WinPoints,
  DealInPoints,
};
inline constexpr std::size_t figure_count = 12;

/// Adds up over games.
class Statistics {
 public:
  /// `ended` has played the round to its end. A round whose result the log leaves out does not count.
  void add_round(const record::RecordedRound& recorded, const record::Playback& ended, int seat);
  void add_rank(int rank);
  void add(const Statistics& other);

  /// The cases of a share are 0 or 1.
  const core::Sample& operator[](Figure figure) const { return samples_[static_cast<std::size_t>(figure)]; }
  core::Sample& operator[](Figure figure) { return samples_[static_cast<std::size_t>(figure)]; }
  int rounds() const { return (*this)[Figure::Win].count; }
  /// Empty without a case.
  std::optional<double> mean(Figure figure) const;
  /// The mean's standard error. Empty until there are two cases, and for a rank or points until two differ.
  std::optional<double> error(Figure figure) const;

 private:
  void note(Figure figure, double value) { samples_[static_cast<std::size_t>(figure)].add(value); }

  std::array<core::Sample, figure_count> samples_{};
};

constexpr bool is_share(Figure figure) { return figure > Figure::Rank && figure <= Figure::Ready; }
constexpr Figure share_of_rank(int rank) { return static_cast<Figure>(rank); }

/// As JSON spells it.
std::string_view name(Figure figure) noexcept;

}  // namespace tenpai::coach
