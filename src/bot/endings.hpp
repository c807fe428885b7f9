#pragma once

#include <vector>

#include "bot/weigh.hpp"

namespace tenpai::bot {

/// The ways in which a round can end, which turn the forecast of a move into the chance of each final place.
class Endings {
 public:
  /// The weigher must outlive it. With `declares`, the seat's riichi stick is on the table.
  Endings(const Weigher& weigher, bool declares);

  /// Wins and deal-ins get the move's chances. Better endings then get more weight, or less, until their mean
  /// is the move's worth, so that places and costs tell one story.
  PlaceChances places_after(const Weighed& move) const;

 private:
  /// What one ending gives, or several on average.
  struct Mean {
    float worth = 0;
    PlaceChances places{};

    Mean& add(float weight, const Mean& other) noexcept;
  };
  struct End {
    float weight;
    int points;  ///< Of an own win, by ron.
    Mean outcome;
  };

  void add(std::vector<End>& group, float weight, table::Result result, int winner, int points = 0) const;
  void add_wins(std::vector<End>& group, float weight, int winner, int from) const;
  static Mean mean_of(const std::vector<End>& group, float tilt, int least_points) noexcept;

  const Weigher& weigher_;
  bool declares_;
  std::vector<End> wins_;
  std::vector<End> deal_ins_;
  std::vector<End> others_;
};

}  // namespace tenpai::bot
