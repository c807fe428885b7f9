#pragma once

#include "table/needs.hpp"

// What must I win? A last round's scores, and a choice of hands.

namespace tenpai::drill {

struct NeedsChoice {
  table::EnoughWin win;
  table::PerSeat<int> scores;  ///< After it, from east on.
  int rank;
  bool right;  ///< The least that is enough.
};

struct NeedsQuestion {
  table::PerSeat<int> scores;  ///< From east on.
  int honba = 0;
  int sticks = 0;
  Wind seat = Wind::South;
  Wind from = Wind::South;             ///< The seat itself, for a self-draw.
  int rank = 0;                        ///< The one to reach, which is the next above its own.
  std::vector<NeedsChoice> choices{};  ///< The cheapest first.
};

/// Under Tenhou's rules. Level 1 is a ron, 2 a self-draw, and 3 either with counters and sticks. Links and
/// saved progress name a question by its seed, so the making must not change. Throws Error for another level.
NeedsQuestion needs_question(int level, int seed);

}  // namespace tenpai::drill
