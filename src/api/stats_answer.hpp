#pragma once

#include <map>

#include "api/coach_answers.hpp"
#include "coach/comparison.hpp"
#include "coach/tally.hpp"
#include "record/log.hpp"

namespace tenpai::api {

/// What is missing from a player's statistics.
struct LeftOut {
  int without_player = 0;
  int shared_name = 0;    ///< Games in which several seats have the name.
  int other_players = 0;  ///< Games of three players where four are shown, or the other way round.
  int without_results = 0;
  int unfinished = 0;  ///< Their rounds count, but they give no place.
  int damaged = 0;     ///< The rounds before the damage count.
  int illegal_rounds = 0;
};

/// One player's games with one number of players.
struct Stats {
  int players = 0;
  int games = 0;
  coach::Statistics statistics{};
  std::optional<coach::Summary> summary{};  ///< If the games were judged.
  LeftOut left_out{};
};

/// Takes games one at a time, and keeps none of them.
class StatsCounter {
 public:
  /// The request's `logs` are not read, and its `tallies` come first. Throws Error for what it cannot follow.
  StatsCounter(const StatsRequest& request, const Host& host);

  coach::Report add(const record::Game& game);
  void add_log(record::LogText text);
  /// Throws Error if no game counted.
  Stats stats() const;

 private:
  void add(const coach::Tally& tally);
  void note_names(const coach::Report& report);
  std::string hint_at_names() const;

  std::optional<coach::Player> player_;
  std::optional<int> players_;
  record::RuleOverride override_;
  coach::LadderFor ladder_;
  std::optional<bot::Examiner> examiner_;  ///< Only to judge.
  Stats four_{.players = 4};
  Stats three_{.players = 3};
  LeftOut left_out_;
  std::map<std::string, int> names_;  ///< With their games, to help one who mistyped the player.
  std::string damage_;
  bool needs_player_;
};

Stats stats_of(const StatsRequest& request, const Host& host);

}  // namespace tenpai::api
