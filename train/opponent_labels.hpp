#pragma once

#include "bot/sight.hpp"
#include "core/split_mix.hpp"
#include "rows.hpp"

namespace tenpai::train {

/// Examples for the network that reads an opponent: the clues, and the true hand.
class OpponentLabels {
 public:
  OpponentLabels(const std::filesystem::path& folder, std::uint64_t seed)
      : readings_(folder / "readings"), random_(seed) {}

  /// One turn is much like the next, so it writes only some. `round` has every hand, and `view` has something
  /// to decide.
  void add(const table::Round& round, const table::View& view, int opponent);
  void write(const table::Round& round, const table::View& view, int opponent);

 private:
  struct Prices {
    float plain = 0;
    float red = 0;  ///< With one more han.
  };

  Prices ron_prices(const bot::Sight& sight, Kind wait);

  Rows readings_;
  core::SplitMix random_;
};

}  // namespace tenpai::train
