#pragma once

#include "coach/review.hpp"

namespace tenpai::coach {

/// What a library of games shows of one, before anyone's play is judged.
struct Listing {
  Report report;  ///< Of verifying it.
  /// The same for the same play, whatever the format, the names, and the hands that are shown.
  std::string fingerprint;
  std::optional<std::int64_t> started;  ///< As `record::Game` has it.
  std::vector<std::string> tallies;     ///< For each seat.
  /// For each seat, if the game is over.
  std::vector<int> ranks;
};

Listing listing_of(const record::Game& game);

}  // namespace tenpai::coach
