#pragma once

#include <vector>

#include "core/tally.hpp"
#include "review/old_game.hpp"
#include "tenpai/core/hand.hpp"
#include "tenpai/core/situation.hpp"

namespace tenpai::old {

struct Player {
  bool hidden = false;          ///< The log does not show this hand, so `concealed` stays empty.
  std::vector<Tile> concealed;  ///< A tile just drawn is last.
  std::vector<Meld> melds;
  std::vector<Tile> discards;
  /// Other players' tiles in sight.
  std::vector<Tile> seen;
  /// The kinds that others have offered since this player's last discard, or since their riichi.
  KindSet passed;
  int kita = 0;
  Riichi riichi = Riichi::None;
  bool ippatsu = false;
  bool discard_was_called = false;
  std::optional<int> liable;  ///< The seat that fed the last meld of daisangen or daisuushii.
};

/// Plays a round one event at a time, checking that each is possible.
class Replay {
 public:
  /// Throws Error for an impossible deal, as `apply` does for an impossible event.
  Replay(const Rules& rules, const Round& round);
  void apply(const Event& event);

  const Rules& rules() const { return rules_; }
  int players() const { return static_cast<int>(rules_.players); }
  const Player& player(int seat) const { return players_[seat]; }
  Wind wind_of(int seat) const;
  /// Throws Error for a hidden hand.
  Hand hand(int seat) const;
  /// All that the seat can see.
  Situation situation(int seat) const;

  int wall_left() const { return wall_left_; }
  int sticks() const { return sticks_; }
  /// The last event but for riichi and indicators.
  const Event& last_move() const { return last_move_; }
  /// The tile that the last move offers to the other players, if any.
  std::optional<Tile> offered() const;
  bool drew_replacement() const { return drew_replacement_; }
  /// Whether the seat has not discarded, and nobody has called.
  bool is_first_turn(int seat) const { return !any_call_ && players_[seat].discards.empty(); }

 private:
  void close_last_move();
  void draw(const Event& event);
  void discard(const Event& event);
  void call(const Event& event);
  void declare(const Event& event);
  void give_up(int seat, Tile tile);
  void require_turn(int seat, bool after_draw) const;

  const Rules& rules_;
  const Round& round_;
  PerSeat<Player> players_;
  detail::Tally dealt_;
  std::vector<Tile> dora_;
  Event last_move_;
  int wall_left_;
  int sticks_;
  /// The seat whose riichi is not yet paid for.
  std::optional<int> declaring_;
  bool any_call_ = false;
  bool drew_replacement_ = false;
};

}  // namespace tenpai::old
