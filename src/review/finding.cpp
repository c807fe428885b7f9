#include "review/finding.hpp"

namespace tenpai::review {

void Summary::add(const Summary& other) {
  games += other.games;
  rounds += other.rounds;
  judged += other.judged;
  best += other.best;
  points_lost += other.points_lost;
  std::ranges::transform(mistakes, other.mistakes, mistakes.begin(), std::plus{});
}

std::string_view name(FindingType type) noexcept {
  static constexpr std::array<std::string_view, 8> names{
      "step_back", "speed", "wait", "value", "furiten", "passed_win", "no_yaku", "against_riichi"};
  return names[static_cast<std::size_t>(type)];
}

std::string_view name(Safety safety) noexcept {
  static constexpr std::array<std::string_view, 3> names{"genbutsu", "suji", "neither"};
  return names[static_cast<std::size_t>(safety)];
}

}  // namespace tenpai::review
