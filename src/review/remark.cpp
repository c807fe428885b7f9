#include "review/remark.hpp"

namespace tenpai::review {

void RemarkCounts::add(const RemarkCounts& other) {
  judged += other.judged;
  best += other.best;
  points_lost += other.points_lost;
  std::ranges::transform(mistakes, other.mistakes, mistakes.begin(), std::plus{});
}

std::string_view name(RemarkType type) noexcept {
  static constexpr std::array<std::string_view, 8> names{
      "step_back", "speed", "wait", "value", "furiten", "passed_win", "no_yaku", "against_riichi"};
  return names[static_cast<std::size_t>(type)];
}

}  // namespace tenpai::review
