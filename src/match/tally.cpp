#include "match/tally.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tenpai::match {
namespace {

double games_of(const Tally& tally) {
  return static_cast<double>(std::accumulate(tally.places.begin(), tally.places.end(), std::int64_t{0}));
}

}  // namespace

std::optional<double> SeedSums::error(int players) const noexcept {
  if (count < 2) return std::nullopt;
  return std::sqrt(variance_of_mean()) / players;
}

Tally& Tally::operator+=(const Tally& other) noexcept {
  for (std::size_t place = 0; place < places.size(); ++place) {
    places[place] += other.places[place];
  }
  for (const auto total :
       {&Tally::score, &Tally::points, &Tally::wins, &Tally::deal_ins, &Tally::calls, &Tally::riichis}) {
    this->*total += other.*total;
  }
  pay += other.pay;
  return *this;
}

double Tally::mean_rank() const noexcept {
  double sum = 0;
  for (int place = 0; place < table::max_seats; ++place) {
    sum += static_cast<double>((place + 1) * places[place]);
  }
  return sum / games_of(*this);
}

std::optional<double> Tally::rank_error(int players) const noexcept {
  if (ranks_by_seed.count >= 2) return ranks_by_seed.error(players);
  const double games = games_of(*this);
  if (games < 2) return std::nullopt;
  double squares = 0;
  for (int place = 0; place < table::max_seats; ++place) {
    squares += static_cast<double>(places[place]) * std::pow(place + 1 - mean_rank(), 2);
  }
  return std::sqrt(squares / (games - 1) / games);
}

// Robbins's boundary for a sum that is watched as it grows: the likelihood ratio of "uneven" to "even",
// averaged over a normal spread of leads, must reach 20.
bool Tally::is_clear(int players) const noexcept {
  /// The boundary is tightest at about ten times this many.
  constexpr double prior_seeds = 100;
  constexpr double odds = 20;
  if (ranks_by_seed.count < fewest_seeds_for_a_verdict) return false;
  const auto count = static_cast<double>(ranks_by_seed.count);
  const double lead = ranks_by_seed.sum - count * players * (players + 1) / 2;
  const double reach = (count + prior_seeds) * std::log(odds * odds * (count + prior_seeds) / prior_seeds);
  return lead * lead > ranks_by_seed.variance_of_mean() * count * reach;
}

}  // namespace tenpai::match
