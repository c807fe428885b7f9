#pragma once

#include <algorithm>

#include "core/split_mix.hpp"
#include "table/unplaced.hpp"
#include "tenpai/table/result.hpp"

namespace tenpai::table {

/// The mean `worth_of` a won round, settled again with at most `turns` other sets of ura indicators. With
/// turns enough, each unplaced tile lies in each place once.
double mean_with_other_ura(const Round& ended, const Result& result, std::size_t turns,
                           core::SplitMix& random, auto worth_of) {
  PerSeat<bool> claimed{};
  for (const Winner& winner : result.winners) {
    claimed[winner.seat] = true;
  }
  auto left = unplaced_tiles(ended);
  random.shuffle(left);
  turns = std::min(turns, left.size());
  double sum = 0;
  for (std::size_t turn = 0; turn < turns; ++turn) {
    decltype(result.ura) ura;
    while (ura.size() < result.ura.size()) {
      ura.push_back(left[(turn + ura.size()) % left.size()]);
    }
    sum += worth_of(settle_wins(ended, claimed, ura));
  }
  return sum / static_cast<double>(turns);
}

}  // namespace tenpai::table
