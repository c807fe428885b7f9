#pragma once

#include <string>
#include <vector>

#include "review/old_replay.hpp"
#include "tenpai/score/score.hpp"

namespace tenpai::review {

struct Disagreement {
  std::string round;
  std::string what;
};

struct Verification {
  int wins = 0;
  int draws = 0;  ///< Exhaustive ones. An abortive draw has nothing to verify.
  std::vector<Disagreement> disagreements;
};

/// How the seat would win on the replay's last move.
Win win_on_last_move(const old::Replay& replay, int seat);

/// Works out the result of a round that has been replayed to its end, and compares it with the recorded one.
/// Throws Error if the recorded result cannot follow from the last move.
void verify_result(const old::Round& round, const old::Replay& replay, Verification& verification);

}  // namespace tenpai::review
