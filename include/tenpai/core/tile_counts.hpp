#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>

#include "tenpai/core/kind_set.hpp"
#include "tenpai/core/tile.hpp"

namespace tenpai {

/// How many copies of each kind: 34 plain bytes in the order of `Kind`. Nothing is checked here.
struct TileCounts {
  std::array<std::uint8_t, kind_count> copies{};

  constexpr std::uint8_t& operator[](Kind kind) noexcept {
    return copies[static_cast<std::size_t>(kind.index())];
  }
  constexpr int operator[](Kind kind) const noexcept {
    return copies[static_cast<std::size_t>(kind.index())];
  }

  constexpr int total() const noexcept { return std::accumulate(copies.begin(), copies.end(), 0); }
  constexpr int total(KindSet among) const noexcept {
    int sum = 0;
    for (const Kind kind : among) {
      sum += (*this)[kind];
    }
    return sum;
  }

  /// The kinds with at least this many copies.
  constexpr KindSet at_least(int count) const noexcept {
    std::uint64_t bits = 0;
    for (std::size_t index = 0; index < copies.size(); ++index) {
      bits |= static_cast<std::uint64_t>(copies[index] >= count) << index;
    }
    return KindSet::from_bits(bits);
  }

  constexpr bool operator==(const TileCounts&) const noexcept = default;
};

}  // namespace tenpai
