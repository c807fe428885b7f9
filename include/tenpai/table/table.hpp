#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <span>

#include "tenpai/table/game.hpp"
#include "tenpai/table/view.hpp"
#include "tenpai/table/wall.hpp"

namespace tenpai::table {

/// A game in play: it deals, asks the seats for their actions, and settles. It stops at the end of each
/// round. It copies as plain bytes and allocates nothing unless it throws.
class Table {
 public:
  // These throw Error for impossible rules or an impossible start.

  explicit Table(const Rules& rules = {}, std::uint64_t seed = 0) : Table(rules, seed, first_round(rules)) {}
  Table(const Rules& rules, std::uint64_t seed, const RoundStart& start)
      : Table(rules, seed, start, Wall(rules, seed, start)) {}
  /// The seed makes the walls after this one.
  Table(const Rules& rules, std::uint64_t seed, const RoundStart& start, const Wall& wall);
  /// Goes on from a round in progress. The seed deals all that it does not show, hidden hands included,
  /// with no regard to how they were played. With a `result`, the round is over. `chombos` are the game's so
  /// far.
  Table(const Round& round, std::uint64_t seed, const std::optional<Result>& result = std::nullopt,
        const PerSeat<int>& chombos = {});

  /// With every hand. A player gets a `view`.
  const Round& round() const noexcept { return round_; }
  View view(int seat, const std::optional<Ladder>& ladder = std::nullopt) const {
    return {round_, seat, ladder};
  }
  /// After going on from a round in progress, only its tiles to come mean anything, until the next round.
  const Wall& wall() const noexcept { return wall_; }
  /// What the last call made happen. After a deal, that is the dealer's draw.
  std::span<const Event> events() const noexcept { return events_; }

  /// A seat that must act. Requires a round that is not over.
  int seat() const noexcept { return std::countr_zero(waiting_); }
  /// Empty unless the seat must act. Several seats may have a claim, and they answer in any order.
  ActionSet legal(int seat) const noexcept { return must_act(seat) ? legal_[seat] : ActionSet{}; }
  ActionSet legal() const noexcept { return legal(seat()); }
  Refusal refusal(int seat, Action action) const noexcept;

  /// Throws Error, with the reason and having changed nothing, for an illegal action. Of two like tiles the
  /// drawn one is discarded, unless `from_hand`.
  void apply(int seat, Action action, bool from_hand = false);
  void apply(Action action) { apply(seat(), action); }

  /// Ends the round with a seat's foul, such as an illegal win. The same round is dealt again, from another
  /// wall. Throws Error if the round is over or the seat is empty.
  void chombo(int seat);
  /// From the next tile on offer, waits for this seat's pass even if it has no claim, as a real table does.
  void always_ask(int seat) noexcept { always_asked_ = seat; }
  /// Lets this seat declare riichi with a hand that is not ready, though `legal` does not offer it. At an
  /// exhaustive draw that is a chombo.
  void allow_false_riichi(int seat) noexcept { trusted_ = seat; }
  /// How many each seat has made.
  const PerSeat<int>& chombos() const noexcept { return chombos_; }

  /// Empty until the round is over.
  const std::optional<Result>& result() const noexcept { return result_; }
  /// Whether the round is over and no other follows.
  bool is_over() const noexcept { return result_ && !next_start(); }
  /// As the game would end now, which once it is over is how it did.
  Standings standings() const noexcept;

  /// These deal the next round. They throw Error unless the round is over and the game is not.
  void next_round();
  void next_round(const Wall& wall);

  bool operator==(const Table&) const noexcept = default;

 private:
  bool must_act(int seat) const noexcept {
    return seat >= 0 && seat < max_seats && (waiting_ >> seat & 1) != 0;
  }
  std::optional<RoundStart> next_start() const noexcept;
  RoundStart require_next_start() const;
  void play(const Event& event) noexcept;
  void turn_indicators(int due) noexcept;
  void ask(int seat) noexcept;
  void offer() noexcept;
  void resolve_claims() noexcept;
  void accept_riichi() noexcept;
  void go_on() noexcept;
  void end_in_draw(Ending ending) noexcept;
  void take_turn(int seat, Action action, bool from_hand) noexcept;

  Round round_;
  Wall wall_;
  std::uint64_t seed_;
  int draws_ = 0;
  int replacements_ = 0;
  unsigned waiting_ = 0;  ///< Bit `n` stands for seat `n`.
  int always_asked_ = -1;
  int trusted_ = -1;  ///< The seat whose riichi nobody checks until a draw.
  PerSeat<int> chombos_{};
  PerSeat<ActionSet> legal_{};
  PerSeat<Action> claims_{};
  FixedVector<Event, 6> events_;
  std::optional<Result> result_;
};

}  // namespace tenpai::table
