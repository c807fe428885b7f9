#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "tenpai/bot/bot.hpp"
#include "tenpai/table/table.hpp"

// For holding the bot's figures against what happens when it plays itself.

namespace tenpai::bench {

using table::Table;

/// Training's walls come from seeds that it draws at random, so it has met none of these.
inline constexpr std::uint64_t first_seed = 7'000'000;

/// Stated figures, sorted into bands, beside what came of them.
class Bands {
 public:
  struct Band {
    double from = 0;
    int count = 0;
    double stated = 0;
    double real = 0;
    double squares = 0;  ///< Of the differences.
  };

  Bands(std::initializer_list<double> starts) {
    for (const double start : starts) {
      bands_.push_back({start});
    }
  }

  void add(double stated, double real) { add(stated, stated, real); }
  /// Into the band of another figure.
  void add(double sorted_by, double stated, double real) {
    const auto above = std::ranges::upper_bound(bands_, sorted_by, {}, &Band::from);
    if (above == bands_.begin()) return;
    Band& band = above[-1];
    band = {band.from, band.count + 1, band.stated + stated, band.real + real,
            band.squares + (real - stated) * (real - stated)};
  }

  /// Adds cases that share their luck, such as those of one game, so that the errors allow for that. `cases`
  /// has the same bands.
  void add_together(const Bands& cases) {
    for (std::size_t index = 0; index < bands_.size(); ++index) {
      Band& band = bands_[index];
      const Band& more = cases.bands_[index];
      const double miss = more.real - more.stated;
      band = {band.from, band.count + more.count, band.stated + more.stated, band.real + more.real,
              band.squares + miss * miss};
    }
  }

  /// Prints each band's means, times `scale`. Returns whether all are `near(stated, real, error)`.
  template <typename Near>
  bool print(std::string_view title, double scale, Near near) const {
    fmt::print("\n{:<24}{:>9}{:>9}{:>9}\n", title, "Cases", "Stated", "Real");
    bool all_near = true;
    for (const Band& band : bands_) {
      const double stated = band.stated / band.count;
      const double real = band.real / band.count;
      const double error =
          std::sqrt((band.squares / band.count - (real - stated) * (real - stated)) / band.count);
      const bool is_near = near(stated, real, error);
      fmt::print("from {:<19g}{:>9}{:>9.2f}{:>9.2f} ± {:.2f}{}\n", scale * band.from, band.count,
                 scale * stated, scale * real, scale * error, is_near ? "" : "  MISSED");
      all_near = all_near && is_near;
    }
    return all_near;
  }

 private:
  std::vector<Band> bands_;
};

/// Calls `play_round(table)` for each round of some games.
template <typename PlayRound>
void play_games(std::uint64_t games, PlayRound play_round) {
  for (std::uint64_t game = 0; game < games; ++game) {
    Table table(presets::tenhou, first_seed + game);
    for (play_round(table); !table.is_over(); play_round(table)) {
      table.next_round();
    }
  }
}

inline void finish(Table& table) {
  while (!table.result()) {
    table.apply(bot::choose(table.view(table.seat()), bot::Level::Fast));
  }
}

}  // namespace tenpai::bench
