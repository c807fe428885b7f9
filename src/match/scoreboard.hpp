#pragma once

#include <map>

#include "match/bout.hpp"

namespace tenpai::match {

/// Adds up the games in their order, so that the threads do not decide where a clear match ends.
class Scoreboard {
 public:
  explicit Scoreboard(const Options& options);

  /// Requires a game that is over.
  void add(const Bout& bout);
  bool is_clear() const noexcept { return report_.is_clear; }
  /// With the games that an early stop has left beyond a gap. No call may follow.
  Report close();

 private:
  struct Finished {
    GameRow row;
    std::int64_t rounds = 0;
    table::PerSeat<Tally> tallies{};  ///< By bot.
  };

  int players() const noexcept { return static_cast<int>(options_.rules.players); }
  void count(const Finished& game);
  void count_for_its_seed(const Finished& game);

  const Options& options_;
  std::map<int, Finished> uncounted_;
  table::PerSeat<int> seed_ranks_{};  ///< Of the seed that is being counted.
  table::PerSeat<double> seed_pay_{};
  Report report_;
};

}  // namespace tenpai::match
