#pragma once

#include <optional>

#include "record/game.hpp"
#include "tenpai/core/error.hpp"

namespace tenpai::record {

/// A recorded move or ending that the table refuses. Its text names the turn, the seat and the rule.
class IllegalMove : public Error {
 public:
  IllegalMove(const table::Round& round, int by_seat, const std::string& move, table::Refusal broken);

  int turn;  ///< The seat's own, from 1.
  int seat;
  table::Refusal rule;
};

/// Hands a game's recorded rounds to the table, one after another. The table decides everything.
class Playback {
 public:
  explicit Playback(const Rules& rules) : rules_(rules) {}

  /// Lets the seat declare riichi with a hand that is not ready, as a real table does.
  void allow_false_riichi(int seat) { trusted_[seat] = true; }

  /// Throws Error for an impossible deal.
  void begin(const RecordedRound& recorded);
  /// Throws IllegalMove, having changed nothing.
  void apply(const Event& event);
  /// Requires that all the round's events are applied. Throws IllegalMove, or Error for an impossible hand.
  void end(const RecordedRound& recorded);
  /// All three, or the first two for an unfinished round.
  void play(const RecordedRound& recorded);

  /// Empty before the first deal.
  const std::optional<table::Round>& round() const { return round_; }
  /// What the table makes of the round's end. Empty if the log gives no result or hides a hand that counts.
  const std::optional<table::Result>& result() const { return result_; }
  /// After the round, by the log's own payments where it has them. Empty if they cannot be known.
  const std::optional<PerSeat<int>>& scores() const { return scores_; }
  const std::optional<int>& sticks() const { return sticks_; }

 private:
  void end_in_wins(const RecordedRound& recorded);
  void end_in_draw(const RecordedDraw& draw);

  Rules rules_;
  PerSeat<bool> trusted_{};
  std::optional<table::Round> round_;
  std::optional<table::Result> result_;
  std::optional<PerSeat<int>> scores_;
  std::optional<int> sticks_;
};

/// As the log states them, or else as its last round, which `ended` has played, leaves them. Empty if the
/// game is not over.
std::optional<PerSeat<int>> final_scores(const Game& game, const Playback& ended);

/// Fills in all that the table can add to a log, for a writer. What the log says stays. A round that the
/// table refuses is left as it is, and the first such fault is returned.
std::optional<Damage> complete(Game& game);

}  // namespace tenpai::record
