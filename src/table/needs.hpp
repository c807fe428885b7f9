#pragma once

#include <vector>

#include "score/value.hpp"
#include "tenpai/table/game.hpp"

// What a seat must win to reach a place, and what it may lose and keep one.

namespace tenpai::table {

struct EnoughWin {
  scoring::Value value;
  Score score;  ///< Its points and payments, without counters and sticks.
  bool ends_game = false;
};

struct TriedWin {
  EnoughWin win;
  PerSeat<int> scores;  ///< After it.
  int rank;
};

/// One way to one rank.
struct Need {
  int rank = 0;
  Wind from = Wind::East;  ///< The seat itself, for a self-draw.
  /// The cheapest win that gives this rank or a better one. Empty if none does.
  std::optional<EnoughWin> least{};
  /// The same among hands of 40 fu or fewer that are not seven pairs, if that is another.
  std::optional<EnoughWin> usual{};
  bool any_win = false;  ///< Whether every win will do.
};

struct Needs {
  int rank = 0;  ///< As the scores stand.
  Wind seat = Wind::East;
  bool is_last_round = false;
  std::optional<int> target{};  ///< What somebody must have for the game to end in its last round.
  /// For each rank above its own, or for first if it has that: by self-draw, and then by ron from each seat
  /// in turn.
  std::vector<Need> ways{};
};

/// `now` has the scores and the sticks as they stand. Nobody is taken to declare riichi later, or to be
/// liable.
Needs needs_of(const Rules& rules, const RoundStart& now, int seat);

/// One win on the same terms. For a self-draw, `from` is the seat.
TriedWin try_win(const Rules& rules, const RoundStart& now, int seat, int from, const scoring::Value& value);

/// The dearest ron that the seat can give `winner`, such that it and every cheaper one end the game with the
/// seat in no worse a place than it has. In points, without counters and sticks; 0 if there is none.
int affordable_deal_in(const Round& round, int seat, int winner);

}  // namespace tenpai::table
