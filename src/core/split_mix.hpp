#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace tenpai::core {

/// The SplitMix64 generator. Its state is one word, so a table or a bot can carry it, which `Random` is too
/// large for. Its numbers are the same on every platform.
class SplitMix {
 public:
  constexpr explicit SplitMix(std::uint64_t seed) noexcept : state_(seed) {}
  /// One of many unrelated streams from the same seed.
  constexpr SplitMix(std::uint64_t seed, std::uint64_t stream) noexcept
      : state_(SplitMix(SplitMix(seed).next() ^ stream).next()) {}

  /// The seed with which another would go on as this one does.
  constexpr std::uint64_t state() const noexcept { return state_; }

  constexpr std::uint64_t next() noexcept {
    std::uint64_t mixed = state_ += 0x9E37'79B9'7F4A'7C15;
    mixed = (mixed ^ mixed >> 30) * 0xBF58'476D'1CE4'E5B9;
    mixed = (mixed ^ mixed >> 27) * 0x94D0'49BB'1331'11EB;
    return mixed ^ mixed >> 31;
  }

  /// From 0 to `bound - 1`. The bias is below `bound` in 2^32.
  constexpr int below(int bound) noexcept {
    return static_cast<int>((next() >> 32) * static_cast<std::uint64_t>(bound) >> 32);
  }

  template <typename List>
  constexpr void shuffle(List& items) noexcept {
    for (int left = static_cast<int>(items.size()); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace tenpai::core
