#pragma once

#include <string>
#include <vector>

#include "bot/built_in.hpp"
#include "bot/grading.hpp"
#include "record/live_game.hpp"
#include "tenpai/drill/drill.hpp"

namespace tenpai::coach {

/// One person's game against bots. As at a real table, it stops on every tile that another seat offers, and
/// lets the person declare an illegal win. All of it throws Error, having changed nothing.
class Sitting {
 public:
  static constexpr int latest_version = 2;

  struct Setup {
    std::string rules;  ///< A preset.
    std::string length;
    std::string bots;
    std::uint64_t seed = 0;  ///< Makes the walls, and picks the person's seat.
    /// In version 1 a round's wall depends on its counters, so two games from one seed soon differ.
    int version = latest_version;
  };
  /// Who must do something.
  enum class Waiting : std::uint8_t { Bots, Turn, Claim, NextRound, Nobody };
  struct MissedWin {
    int turn;
    Tile tile;
    bool tsumo;
    int points;
  };
  /// A move of the person's that had alternatives.
  struct Choice {
    table::View view;
    std::vector<bot::Option> moves;
    std::size_t made;
  };
  struct MarkedCount : Grade {
    Score score;  ///< The right count, which leaves out counters and sticks.
    std::vector<FuItem> fu_items;
  };
  struct Played {
    std::optional<table::Refusal> refused{};
    std::optional<Choice> choice{};
  };

  explicit Sitting(Setup setup);
  /// Plays the moves of `save` again, which checks them.
  static Sitting restore(std::string_view saved);
  std::string save() const;

  const record::LiveGame& game() const noexcept { return game_; }
  const table::Table& table() const noexcept { return game_.table(); }
  int seat() const noexcept { return seat_; }
  table::View view() const { return table().view(seat_, ladder_); }
  /// What the person's moves are judged by from now on. It is not saved.
  void play_for(const std::optional<table::Ladder>& ladder) noexcept { ladder_ = ladder; }
  Waiting waiting() const noexcept;
  /// The round without the hands that the person has not been shown.
  table::Round seen_round() const;
  /// The person's legal moves, the best first.
  std::vector<bot::Option> moves() const;
  /// What a real table would let the person say now, whether or not it is legal.
  std::vector<table::ActionType> declarations() const;

  // These three are of the current round.
  const std::vector<MissedWin>& missed_wins() const noexcept { return missed_wins_; }
  /// Why the person's win or riichi was a chombo.
  std::optional<table::Refusal> foul() const noexcept;
  /// Marks a count of the person's own win, as the score drill takes it.
  MarkedCount mark_count(std::string_view reply) const;

  /// Plays a bot's turn, or deals the next round.
  void go_on();
  /// Takes a move's name, or a type of action, which means the best of that type. An illegal win ends the
  /// round as a chombo. Any other illegal move is refused, and changes nothing, but at a `real_table` a
  /// riichi need not be ready.
  Played play(std::string_view move, bool from_hand, bool real_table = false);

 private:
  table::Refusal why_not(std::string_view move) const;
  void act(int seat, table::Action action, bool from_hand = false);
  std::optional<table::Wall> next_wall() const;
  void deal();
  void let_bot_act();
  void let_bots_claim();

  Setup setup_;
  const bot::BuiltIn* bots_;
  int seat_;
  record::LiveGame game_;
  std::vector<MissedWin> missed_wins_;
  std::optional<table::Refusal> foul_;
  std::optional<table::Ladder> ladder_;
};

/// What the coach says of a hand that has no tile too many.
struct OwnWaits {
  std::vector<WaitCheck> waits;
  Furiten furiten;
};

/// Empty for a hand that has just drawn.
std::optional<OwnWaits> own_waits(const table::View& view);
/// Empty unless the move is a discard or a riichi.
std::optional<OwnWaits> own_waits_after(const bot::Option& move, const table::View& view);

/// As JSON spells it.
std::string_view name(Sitting::Waiting waiting) noexcept;

}  // namespace tenpai::coach
