#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bot/built_in.hpp"
#include "record/game.hpp"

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
  /// Goes on from a log, after so many `events` of one of its rounds; by default all of the last. A negative
  /// `round` counts from the end. The seed deals the tiles to come and any hidden hands.
  static LoggedTable resume(record::Game game, int round, std::optional<int> events, std::uint64_t seed);

  const table::Table& table() const noexcept { return table_; }
  const Rules& rules() const noexcept { return table_.round().rules(); }
  std::uint64_t seed() const noexcept { return seed_; }
  const record::Game& record() const noexcept { return record_; }
  /// The mjai log that it resumed, or else nothing.
  const std::string& origin() const noexcept { return origin_; }
  /// With the seed, and the origin or the first deal's start, enough to play the game again.
  const std::vector<PlayedRound>& history() const noexcept { return history_; }

  /// As mjai. With a seat, only what that seat saw.
  std::string log(std::optional<int> seat) const;
  /// A legal action as an mjai bot would answer it.
  std::string to_mjai(std::optional<int> seat, table::Action action) const;

  int seat_or_next(std::optional<int> seat) const;
  /// Empty once the round is over.
  table::ActionSet legal(std::optional<int> seat) const;
  table::Action choose(const bot::BuiltIn& bot, std::optional<int> seat) const;

  void apply(std::optional<int> seat, table::Action action, bool from_hand = false);
  void apply_mjai(std::optional<int> seat, std::string_view answer);
  void next_round(const std::optional<table::Wall>& wall = std::nullopt);

 private:
  LoggedTable(const table::Table& table, std::uint64_t seed, record::Game record);

  int seat_to_act(std::optional<int> seat) const;
  void record_step();

  table::Table table_;
  std::uint64_t seed_;
  record::Game record_;
  std::string origin_;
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
