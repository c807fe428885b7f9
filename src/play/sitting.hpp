#pragma once

#include <string>
#include <vector>

#include "bot/built_in.hpp"
#include "bot/grading.hpp"
#include "record/game.hpp"

namespace tenpai::play {

/// One person's game against bots. As at a real table, it stops on every tile that another seat offers, and
/// lets the person declare an illegal win. All of it throws Error, having changed nothing.
class Sitting {
 public:
  struct Setup {
    std::string rules;  ///< A preset.
    std::string length;
    std::string bots;
    std::uint64_t seed = 0;  ///< Makes the walls, and picks the person's seat.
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

  explicit Sitting(Setup setup);
  /// Plays the moves of `save` again, which checks them.
  static Sitting restore(std::string_view saved);
  std::string save() const;

  const Setup& setup() const noexcept { return setup_; }
  const table::Table& table() const noexcept { return table_; }
  const record::Game& record() const noexcept { return record_; }
  int seat() const noexcept { return seat_; }
  Waiting waiting() const noexcept;
  /// The person's legal moves, the best first.
  std::vector<bot::Option> moves() const;

  // These three are of the current round.
  const std::vector<MissedWin>& missed_wins() const noexcept { return missed_wins_; }
  /// Why the person's win was a chombo.
  std::optional<table::Refusal> foul() const noexcept { return foul_; }
  /// Empty unless the last call was `play`.
  const std::optional<Choice>& last_choice() const noexcept { return last_choice_; }

  /// Plays a bot's turn, or deals the next round.
  void go_on();
  /// Takes a move's name, or a type of action, which means the best of that type. An illegal win ends the
  /// round as a chombo. Any other illegal move changes nothing, and gets its refusal back.
  table::Refusal play(std::string_view move, bool from_hand);

 private:
  /// A step of the game as one number, for `save`.
  using Step = int;

  table::Refusal why_not(std::string_view move) const;
  void take(Step step);
  void let_bot_act(int seat);
  void let_bots_claim();

  Setup setup_;
  const bot::BuiltIn* bots_;
  table::Table table_;
  int seat_;
  record::Game record_;
  std::vector<Step> steps_;
  std::vector<MissedWin> missed_wins_;
  std::optional<table::Refusal> foul_;
  std::optional<Choice> last_choice_;
};

}  // namespace tenpai::play
