#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "bot/built_in.hpp"
#include "tenpai/table/table.hpp"

namespace tenpai::play {

/// A table that remembers its game, with every argument checked, as the front ends need it. Where a seat is
/// optional, none means the first that must act. All of it throws Error, having changed nothing.
class LoggedTable {
 public:
  struct Move {
    std::uint8_t seat;
    table::Action action;
    bool from_hand;
  };
  struct PlayedRound {
    table::Wall wall;
    std::vector<Move> moves;
  };

  LoggedTable(const Rules& rules, std::uint64_t seed, const table::RoundStart& start,
              const std::optional<table::Wall>& wall = std::nullopt);

  const table::Table& table() const noexcept { return table_; }
  const Rules& rules() const noexcept { return table_.round().rules(); }
  std::uint64_t seed() const noexcept { return seed_; }
  const table::RoundStart& first_start() const noexcept { return first_start_; }
  /// With the above, enough to play the game again.
  const std::vector<PlayedRound>& history() const noexcept { return history_; }

  int seat_or_next(std::optional<int> seat) const;
  /// Empty once the round is over.
  table::ActionSet legal(std::optional<int> seat) const;
  table::Action choose(const bot::BuiltIn& bot, std::optional<int> seat) const;

  void apply(std::optional<int> seat, table::Action action, bool from_hand = false);
  void next_round(const std::optional<table::Wall>& wall = std::nullopt);

 private:
  table::Table table_;
  std::uint64_t seed_;
  table::RoundStart first_start_;
  std::vector<PlayedRound> history_;
};

// These throw Error for what they cannot read.

/// From its number.
table::Action action_at(int number);
/// From its name, such as "discard 5m", or a tile alone for its discard.
table::Action parse_action(std::string_view text);
/// The rules with a `length` of "east" or "half".
Rules with_length(Rules rules, std::string_view length);
/// The start with these scores, one for each seat. None keep those that it has.
table::RoundStart with_scores(table::RoundStart start, std::span<const int> scores, const Rules& rules);

}  // namespace tenpai::play
