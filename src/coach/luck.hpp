#pragma once

#include <array>
#include <optional>

#include "coach/decision.hpp"

// How much of a game was luck. The bot forecasts a seat's points at each moment, and each change in that
// forecast is put down to what brought it about.

namespace tenpai::coach {

/// What a game's result is split into. Those up to `Ura` are luck.
enum class Part : std::uint8_t { Deal, Draws, Danger, Others, Ura, Decisions, Rest };
inline constexpr std::size_t part_count = 7;

enum class Cause : std::uint8_t {
  Deal,
  Draw,
  Passed,  ///< The seat's own tile did not deal in.
  DealtIn,
  WinningTile,  ///< Another seat offered one.
  TheirRiichi,
  TheirWin,
  NoWin,  ///< The round ended without one.
  TheirTurns,
  Ura,
};

/// One moment of luck.
struct Stroke {
  Place place;
  Cause cause;
  std::optional<Tile> tile;
  double points;

  Part part() const noexcept;
};

/// One seat's game, or the rounds of it that a log has.
struct Luck {
  int players = 0;
  int rounds = 0;
  int result = 0;  ///< The points won or lost.
  /// What the seat's chombos and false riichi came to. They count among its decisions.
  double fouls = 0;
  /// All but the last two, which `parts` works out.
  std::array<double, part_count> by_chance{};
  std::optional<Stroke> luckiest{};
  std::optional<Stroke> unluckiest{};

  void add(const Stroke& stroke);
  /// In whole points, which add up to the result. `cost` is that of the review's findings.
  std::array<int, part_count> parts(double cost) const;
  int total() const;
  /// One game in so many has this much good luck or more, or else this much bad. At most 1,000.
  int one_in() const;
};

/// `playback` stands before the round, which must be finished and legal. A round whose result or whose own
/// hand the log hides adds nothing.
void add_luck_of_round(Luck& luck, record::Playback playback, const record::RecordedRound& recorded,
                       int index, int seat);

// The names that JSON uses.
std::string_view name(Part part) noexcept;
std::string_view name(Cause cause) noexcept;

}  // namespace tenpai::coach
