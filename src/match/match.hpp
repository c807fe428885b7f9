#pragma once

#include <array>
#include <cstdint>
#include <exception>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "match/contestant.hpp"
#include "match/tally.hpp"
#include "tenpai/core/error.hpp"

namespace tenpai::match {

struct Options {
  /// The last also takes any seats that are left.
  std::vector<Entry> entries{};
  int games = 100;
  bool until_clear = false;  ///< Ends it once the first bot is clearly better or worse than the rest.
  /// Each seed from this one on is played once for each seat, with the bots moved one seat along.
  std::uint64_t seed = 0;
  Rules rules{};
  std::optional<table::Ladder> ladder{};  ///< The built-in bots play for it, and it pays every bot.
  int threads = 0;                        ///< 0 takes every core if all bots are built in, and otherwise one.
  double timeout = 10;                    ///< Seconds for each answer of a command.
  std::filesystem::path logs{};
  bool wants_rows = false;
};

/// What ended a match early. Its texts are safe to print.
struct Fault {
  int bot = 0;
  int game = 0;
  std::uint64_t seed = 0;
  int seat = 0;
  std::string cause;
  std::string sent;
  std::vector<std::string> position;
  std::vector<std::string> legal;
};

/// One game. Its lists are by bot.
struct GameRow {
  int game = 0;
  std::uint64_t seed = 0;
  std::vector<int> seats{};
  std::vector<int> ranks{};
  std::vector<int> scores{};
};

struct Report {
  std::vector<std::string> names{};  ///< Safe to print.
  table::PerSeat<Tally> tallies{};
  bool has_ladder = false;
  int games = 0;
  std::int64_t rounds = 0;
  bool stopped = false;
  /// Whether `until_clear` ended it. That is no stop.
  bool is_clear = false;
  std::optional<std::vector<GameRow>> rows{};
  std::optional<Fault> fault{};
  /// An exception that ended the match, such as a callback's or that of a log that could not be written.
  std::exception_ptr thrown{};
  /// The same as an Error, unless it came from the caller's own code.
  std::optional<Error> error{};
};

/// Gets the number of finished games, often and on the caller's thread. False stops the match.
using Progress = std::function<bool(int games)>;

/// Plays until the games are done, it is stopped, or something fails. Throws Error for impossible options.
/// Whatever goes wrong later is in the report, beside the results so far.
Report play_match(Options options, const Progress& progress);

}  // namespace tenpai::match
