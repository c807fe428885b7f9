#include "coach/comparison.hpp"

#include <cmath>

namespace tenpai::coach {
namespace {

struct Reference {
  double mean;
  double variance;  ///< Of one case.
  double error;
};

Reference measured_share(double cases, double of) {
  const double share = cases / of;
  return {share, share * (1 - share), std::sqrt(share * (1 - share) / of)};
}

Reference measured_points(double mean, double deviation, double count) {
  return {mean, deviation * deviation, deviation / std::sqrt(count)};
}

/// Every seat's totals. docs/players/stats.md says where they come from.
struct Totals {
  double rounds, wins, deal_ins, calls, riichis, draws, ready;
  double mean_win, win_deviation, mean_deal_in, deal_in_deviation;
};

// The counts, and then the points.
constexpr Totals top_lobby{4512, 969, 570, 1454, 878, 592, 260, 7389, 5478, 5619, 4195};
constexpr Totals three_bots{26067, 7443, 3417, 6878, 7446, 3405, 1765, 9785, 4922, 9411, 5465};

Reference reference_for(Figure figure, int players) {
  const Totals& all = players == table::max_seats ? top_lobby : three_bots;
  const double seats = players;
  switch (figure) {
    case Figure::Rank: return {(seats + 1) / 2, (seats * seats - 1) / 12, 0};
    case Figure::Win: return measured_share(all.wins, all.rounds);
    case Figure::DealIn: return measured_share(all.deal_ins, all.rounds);
    case Figure::Call: return measured_share(all.calls, all.rounds);
    case Figure::Riichi: return measured_share(all.riichis, all.rounds);
    case Figure::Ready: return measured_share(all.ready, all.draws);
    case Figure::WinPoints: return measured_points(all.mean_win, all.win_deviation, all.wins);
    case Figure::DealInPoints: return measured_points(all.mean_deal_in, all.deal_in_deviation, all.deal_ins);
    default: return {1 / seats, (seats - 1) / (seats * seats), 0};
  }
}

bool differs_clearly(const core::Sample& sample, const Reference& reference) {
  /// With fewer, one yakuman or two deal-ins would count as a habit.
  constexpr int fewest_cases = 10;
  /// Of a dozen figures, one would often be two errors off by luck.
  constexpr double errors = 3;
  // The reference's variance, because a small sample that is lucky also looks steady.
  const double error = std::hypot(std::sqrt(reference.variance / sample.count), reference.error);
  return sample.count >= fewest_cases && std::abs(sample.mean() - reference.mean) > errors * error;
}

}  // namespace

std::vector<Comparison> compare_with_reference(const Statistics& statistics, int players) {
  std::vector<Comparison> comparisons;
  for (std::size_t index = 0; index < figure_count; ++index) {
    const auto figure = static_cast<Figure>(index);
    const core::Sample& sample = statistics[figure];
    if (sample.count == 0 || (figure == Figure::Fourth && players < table::max_seats)) continue;
    const Reference reference = reference_for(figure, players);
    comparisons.push_back({figure, sample.count, sample.mean(), statistics.error(figure), reference.mean,
                           reference.error, differs_clearly(sample, reference)});
  }
  return comparisons;
}

}  // namespace tenpai::coach
