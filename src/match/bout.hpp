#pragma once

#include "match/match.hpp"

namespace tenpai::match {

/// By bot. Null for one that has a policy.
using Contestants = std::vector<std::unique_ptr<Contestant>>;

/// One game of a match.
class Bout {
 public:
  Bout(const Options& options, int number);

  /// Plays until the game is over, or a policy must act. Throws Stopped or Misconduct.
  void play_on(const Contestants& contestants, const std::function<bool()>& stopped);
  /// A policy's answer. Throws Misconduct.
  void apply(int action);

  int number() const noexcept { return number_; }
  bool is_over() const noexcept { return game_.table().is_over(); }
  Turn turn() const noexcept { return {&game_.table(), seat_}; }
  int bot_to_act() const noexcept { return bot_at(seat_); }
  std::int64_t rounds() const noexcept { return std::ssize(game_.history()); }

  // These require that it is over.
  GameRow row() const;
  Tally tally_of(int bot) const;

  /// Of the seat that was last asked.
  Fault fault_of(const Misconduct& misconduct) const;
  /// Only if the options ask for logs. Throws Error.
  void write_log(const char* mark = "") const;

 private:
  int players() const noexcept { return game_.table().round().players(); }
  int bot_at(int seat) const noexcept { return (seat + players() - number_ % players()) % players(); }
  int seat_of(int bot) const noexcept { return (bot + number_) % players(); }
  void count_round();

  const Options* options_;
  int number_;
  record::LiveGame game_;
  int seat_ = 0;
  table::PerSeat<Tally> by_seat_{};
};

}  // namespace tenpai::match
