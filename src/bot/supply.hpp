#pragma once

#include "bot/reading.hpp"

namespace tenpai::bot {

/// The wall, as read from the others' discards: a kind that they are likely to hold is less likely to come.
class Supply {
 public:
  Supply(const Sight& sight, std::span<const Opponent> opponents) noexcept;

  /// How many times likelier an unseen copy of this kind is to be drawn than the average one.
  float odds(Kind kind) const noexcept { return odds_[kind.index()]; }
  /// The unseen copies, each counted by those odds.
  float copies(Kind kind) const noexcept { return copies_[kind.index()]; }
  float copies(KindSet kinds) const noexcept;

 private:
  PerKind<float> odds_;
  PerKind<float> copies_;
};

}  // namespace tenpai::bot
