#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "review/finding.hpp"
#include "review/verify.hpp"

namespace tenpai::review {

struct Options {
  /// A name, a seat of 0-3, or the wind that the player started on. Without it, the log is verified.
  std::optional<std::string> player{};
  int threads = 1;
  /// Called as each round begins.
  std::function<void(const table::RoundStart&)> on_round{};
};

/// What one game came to. The rounds before any damage count.
struct Report {
  record::PerSeat<std::string> names{};
  int rounds = 0;
  std::optional<record::Damage> damage{};
  Verification verification{};
  std::optional<int> seat{};  ///< Empty if the player asked for is not in the game.
  std::vector<Finding> findings{};
  Summary summary{};
};

Report review_game(const record::Game& game, const Options& options);

}  // namespace tenpai::review
