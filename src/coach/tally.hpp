#pragma once

#include <string>

#include "coach/statistics.hpp"
#include "coach/summary.hpp"

namespace tenpai::coach {

/// All that one game adds to a player's statistics. A library keeps it, so as not to read every log again.
struct Tally {
  int players = 0;
  Statistics statistics{};
  std::optional<Summary> summary{};  ///< If the game was judged.
};

/// A version, and then whole numbers with spaces between.
std::string to_string(Tally tally);
/// Throws Error for any other text.
Tally parse_tally(std::string_view text);

}  // namespace tenpai::coach
