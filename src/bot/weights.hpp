#pragma once

#include <span>

#include "bot/reader.hpp"

namespace tenpai::bot {

/// Of the position after a move: the chances to win the round and to deal in later, and what to add to the
/// worth of each end.
using WorthNetwork = Network<200, 128, 64>;

/// Raise it when an input or an output comes to mean something else, so that older models are refused.
inline constexpr std::size_t meaning_of_inputs = 4;

/// FNV-1a, of what weights must have been trained for.
constexpr std::uint64_t hash_of_networks() noexcept {
  std::uint64_t hash = 0xcbf29ce484222325 ^ meaning_of_inputs;
  for (const auto& sizes : {std::span<const std::size_t>(Reader::sizes), {WorthNetwork::sizes}}) {
    for (const std::size_t size : sizes) {
      hash = (hash ^ size) * 0x100000001b3;
    }
  }
  return hash;
}

/// How a model's file begins.
struct Architecture {
  std::array<char, 24> mark{"tenpai model\n"};
  std::uint64_t hash = hash_of_networks();

  bool operator==(const Architecture&) const noexcept = default;
};

/// Its bytes are the file's.
struct alignas(32) Weights {
  Architecture architecture;
  Reader reader;
  WorthNetwork worth;
};

/// What `./dev train` wrote to weights.bin, which the build links in.
extern const Weights learnt_weights;

}  // namespace tenpai::bot
