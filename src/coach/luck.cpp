#include "coach/luck.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tenpai::coach {
namespace {

constexpr std::array tail_shares{0.001, 0.01, 0.05, 0.2, 0.5, 0.8, 0.95, 0.99, 0.999};
/// So many games of self-play end below these points, divided by the root of their rounds.
constexpr std::array<double, tail_shares.size()> of_four_players{-17900, -12100, -8400, -3800, 0,
                                                                 4000,   7900,   12600, 19800};
constexpr std::array<double, tail_shares.size()> of_three_players{-30500, -18900, -12900, -6200, -100,
                                                                  6200,   12300,  19600,  31500};

}  // namespace

Part Stroke::part() const noexcept {
  switch (cause) {
    case Cause::Deal: return Part::Deal;
    case Cause::Draw: return Part::Draws;
    case Cause::Passed:
    case Cause::DealtIn: return Part::Danger;
    case Cause::Ura: return Part::Ura;
    default: return Part::Others;
  }
}

void Luck::add(const Stroke& stroke) {
  by_chance[static_cast<std::size_t>(stroke.part())] += stroke.points;
  if (stroke.points > (luckiest ? luckiest->points : 1)) luckiest = stroke;
  if (stroke.points < (unluckiest ? unluckiest->points : -1)) unluckiest = stroke;
}

std::array<int, part_count> Luck::parts(double cost) const {
  std::array<int, part_count> parts{};
  std::ranges::transform(by_chance, parts.begin(),
                         [](double each) { return static_cast<int>(std::lround(each)); });
  parts[static_cast<std::size_t>(Part::Decisions)] = static_cast<int>(std::lround(fouls - cost));
  parts[static_cast<std::size_t>(Part::Rest)] = result - std::accumulate(parts.begin(), parts.end(), 0);
  return parts;
}

int Luck::total() const {
  const auto all = parts(0);
  return std::accumulate(all.begin(), all.begin() + static_cast<int>(Part::Decisions), 0);
}

int Luck::one_in() const {
  const auto& limits = players == table::max_seats ? of_four_players : of_three_players;
  const double size = std::clamp(total() / std::sqrt(rounds), limits.front(), limits.back());
  const auto above = std::lower_bound(limits.begin() + 1, limits.end(), size) - limits.begin();
  const auto log_odds = [](double share) { return std::log(share / (1 - share)); };
  const double between = (size - limits[above - 1]) / (limits[above] - limits[above - 1]);
  const double below =
      1 / (1 + std::exp(-std::lerp(log_odds(tail_shares[above - 1]), log_odds(tail_shares[above]), between)));
  const double games = 1 / (total() > 0 ? 1 - below : below);
  const double step = games < 20 ? 1 : games < 200 ? 10 : 100;
  return static_cast<int>(step * std::round(games / step));
}

std::string_view name(Part part) noexcept {
  static constexpr std::array<std::string_view, part_count> names{"deal", "draws",     "danger", "others",
                                                                  "ura",  "decisions", "rest"};
  return names[static_cast<std::size_t>(part)];
}

std::string_view name(Cause cause) noexcept {
  static constexpr std::array<std::string_view, 10> names{
      "deal",         "draw",      "passed", "dealt_in",    "winning_tile",
      "their_riichi", "their_win", "no_win", "their_turns", "ura"};
  return names[static_cast<std::size_t>(cause)];
}

}  // namespace tenpai::coach
