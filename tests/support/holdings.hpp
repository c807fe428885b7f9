#pragma once

#include "tenpai/tenpai.hpp"

namespace tenpai::test {

/// Calls `visit(counts)` for every way to hold `size` tiles of these kinds.
template <typename Visit>
void for_each_holding(KindSet among, int size, const Visit& visit, TileCounts counts = {}) {
  if (size == 0) return visit(counts);
  if (size > copies_per_kind * among.size()) return;
  const Kind kind = among.front();
  for (int copies = 0; copies <= std::min(copies_per_kind, size); ++copies) {
    counts[kind] = static_cast<std::uint8_t>(copies);
    for_each_holding(among - KindSet{kind}, size - copies, visit, counts);
  }
}

}  // namespace tenpai::test
