#pragma once

#include <vector>

#include "score/value.hpp"
#include "tenpai/table/game.hpp"

// A round at a real table, of which only the end is known.

namespace tenpai::table {

struct ReportedWin {
  int seat = 0;
  scoring::Value value{};
  std::optional<int> liable{};
  bool fed_winds = false;  ///< The liable seat fed daisuushii, which some rules count twice.
};

struct ReportedRound {
  Ending ending = Ending::Win;
  /// Those whose stick is down, so not one whose riichi discard was won on.
  PerSeat<bool> riichi{};
  std::vector<ReportedWin> wins{};
  int from = 0;  ///< The discarder, the winner of a self-draw, or the offender of a chombo.
  /// These two are for an exhaustive draw. A seat in riichi is ready.
  PerSeat<bool> ready{};
  PerSeat<bool> nagashi{};
};

/// The start with these seats' sticks put down. Throws Error if a seat may not.
RoundStart with_sticks_down(const Rules& rules, RoundStart start, const PerSeat<bool>& riichi);

/// Its winners have no tile and no yaku. Throws Error for what the rules do not allow.
Result settle_reported(const Rules& rules, const RoundStart& start, const ReportedRound& round);

}  // namespace tenpai::table
