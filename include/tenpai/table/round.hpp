#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "tenpai/core/rules.hpp"
#include "tenpai/table/action.hpp"
#include "tenpai/table/event.hpp"
#include "tenpai/table/player.hpp"
#include "tenpai/table/refusal.hpp"

namespace tenpai::table {

struct Setup;

enum class Phase : std::uint8_t {
  Draw,    ///< After the deal or an open kan. Nothing but a draw can follow.
  Turn,    ///< One seat has a tile too many.
  Claims,  ///< A discard, an own kan or a kita is on offer. If nobody claims it, a draw follows.
};

enum class Ending : std::uint8_t {
  Win,
  Exhaustive,
  NineTerminals,
  FourWinds,
  FourRiichi,
  FourKans,
  TripleRon,
  Chombo
};

using Indicators = FixedVector<Tile, 5>;

/// A round in progress, and the rules of its play. It has no wall: events bring the tiles, so the same value
/// follows self-play, a log, or a stream that hides some hands. It copies as plain bytes and never allocates.
class Round {
 public:
  /// Throws Error for impossible rules or an impossible deal.
  Round(const Rules& rules, const Deal& deal);
  /// With every hand hidden but the setup's own. Throws Error if no round could look like this.
  explicit Round(const Setup& setup);

  const Rules& rules() const noexcept { return rules_; }
  int players() const noexcept { return static_cast<int>(rules_.players); }
  const RoundStart& start() const noexcept { return start_; }
  Wind wind_of(int seat) const noexcept { return static_cast<Wind>(steps(start_.dealer(), seat)); }
  /// The seat this many turns later.
  int after(int seat, int turns = 1) const noexcept { return steps(players(), seat + turns); }
  /// How many turns after `from` the seat `to` comes. A branch here would be a toss-up.
  int steps(int from, int to) const noexcept { return to - from + (players() & -int{to < from}); }

  const Player& player(int seat) const noexcept { return players_[seat]; }
  /// These two count the sticks put down in this round.
  const PerSeat<int>& scores() const noexcept { return scores_; }
  int sticks() const noexcept { return sticks_; }
  /// The draws still to come, replacements included.
  int tiles_left() const noexcept { return tiles_left_; }
  std::span<const Tile> indicators() const noexcept { return indicators_; }
  /// Every tile that is face up.
  const TileBag& shown() const noexcept { return shown_; }

  Phase phase() const noexcept { return phase_; }
  /// The seat that is to draw or to act, or whose tile is on offer.
  int turn() const noexcept { return turn_; }
  /// The last draw, discard, call, kan or kita.
  EventType last_move() const noexcept { return last_move_; }
  /// Requires the phase of claims.
  Tile offered() const noexcept { return offered_; }
  /// Whether `turn()` has declared riichi and its stick is not yet down.
  bool is_declaring() const noexcept { return declaring_; }
  /// False after a setup that does not account for every turn.
  bool has_every_discard() const noexcept { return has_every_discard_; }
  /// Whether the last draw was a replacement.
  bool drew_replacement() const noexcept { return drew_replacement_; }
  /// Whether the seat has not discarded, and no call, kan or kita has been made.
  bool is_first_turn(int seat) const noexcept { return !interrupted_ && players_[seat].discards.empty(); }
  /// The kinds that kuikae bars from the coming discard.
  KindSet barred() const noexcept { return barred_; }
  /// The seat's safe kinds at the next move, which comes only if nobody wins on a discard that is on offer.
  KindSet safe_against(int seat) const noexcept {
    const bool offers = phase_ == Phase::Claims && last_move_ == EventType::Discard;
    return offers ? players_[seat].safe() | KindSet{offered_.kind()} : players_[seat].safe();
  }

  /// Whether the coming draw, if nobody claims, is a replacement.
  bool replacement_is_next() const noexcept {
    return last_move_ >= EventType::OpenKan && last_move_ <= EventType::Kita;
  }
  /// The seat that draws next if nobody claims.
  int next_to_draw() const noexcept { return last_move_ == EventType::Discard ? after(turn_) : turn_; }
  /// How many indicators count now, and how many must be face up before a draw or a discard.
  int indicators_due() const noexcept { return indicators_due_; }
  int indicators_due_before(EventType next) const noexcept;
  /// How the round ends if nobody wins on the discard on offer. Empty if it goes on.
  std::optional<Ending> forced_end() const noexcept;

  /// Empty for a hidden hand, and for a seat with nothing to decide.
  ActionSet legal(int seat) const noexcept;
  /// Of a hidden hand, only what everyone can see is checked.
  Refusal refusal(int seat, Action action) const noexcept;
  /// Takes any event at all, and also checks that its tiles can exist.
  Refusal refusal(const Event& event) const noexcept;

  /// Requires a legal action that is no win, pass or nine terminals. Of two like tiles, the drawn one goes.
  Event event_of(int seat, Action action) const noexcept;
  /// Requires an event that is not refused. After the phase of claims, it means that nobody else claimed.
  void apply(const Event& event) noexcept;

  /// Forgets all that only this seat sees.
  void hide(int seat) noexcept;
  /// Gives a hidden seat its tiles; on its turn the last counts as drawn. Throws Error if they do not fit.
  void reveal(int seat, std::span<const Tile> tiles);
  /// How many copies of a tile are neither face up nor in a hand that is known. A plain five counts the red
  /// ones too.
  int unplaced(Tile tile) const noexcept;

  bool operator==(const Round&) const noexcept = default;

 private:
  static constexpr int dead_wall = 14;
  static constexpr int dealt_tiles = 13;

  void lay_out(const Setup& setup);
  void add_unlisted(const Setup& setup);
  void set_scores(const Setup& setup);
  void close_offer() noexcept;
  void accept_riichi() noexcept;
  void interrupt() noexcept;
  void give_up(Player& player, Tile tile) noexcept;
  void draw(const Event& event) noexcept;
  void discard(const Event& event) noexcept;
  void call(const Event& event) noexcept;
  void declare(const Event& event) noexcept;
  void count_kan(bool open) noexcept;

  PerSeat<Player> players_;
  TileBag shown_;
  KindSet barred_;
  Rules rules_;
  RoundStart start_;
  PerSeat<int> scores_;
  int sticks_;
  int tiles_left_;
  int turn_;
  Indicators indicators_;
  Phase phase_ = Phase::Draw;
  EventType last_move_ = EventType::Draw;
  Tile offered_;
  std::uint8_t discards_ = 0;
  std::uint8_t indicators_due_ = 1;
  /// The first, and one for each kan declared.
  std::uint8_t indicators_earned_ = 1;
  /// The last kan's indicator waits for the discard.
  bool indicator_waits_ = false;
  bool declaring_ = false;
  bool interrupted_ = false;
  bool has_every_discard_ = true;
  bool drew_replacement_ = false;
};

/// The action that brings an event about. Requires a move by a player that is not refused.
Action action_of(const Event& event) noexcept;

/// As JSON spells it, such as "nine_terminals".
std::string_view name(Ending ending) noexcept;

}  // namespace tenpai::table
