#include "table/game_end.hpp"

#include <algorithm>

namespace tenpai::table {

GameEnd cause_of_end(const Rules& rules, const Result& result) noexcept {
  if (rules.ends_below_zero && std::ranges::min(result.scores) < 0) return GameEnd::BelowZero;
  return result.dealer_repeats ? GameEnd::DealerLeads : GameEnd::LastRound;
}

std::optional<int> target_missed(const Rules& rules, const RoundStart& start, const Result& result) noexcept {
  const bool is_extended =
      is_last_round(rules, start) && !result.dealer_repeats && round_after(rules, start, result);
  return is_extended ? std::optional(rules.target_points) : std::nullopt;
}

std::vector<Placing> placings(const Rules& rules, const Result& result, const PerSeat<int>& chombos) {
  const Standings final = standings(rules, result.scores, result.sticks, chombos);
  std::vector<Placing> all;
  for (int seat = 0; seat < static_cast<int>(rules.players); ++seat) {
    const int score = final.scores[seat];
    const int balance = score - rules.return_points;
    const int penalty = -rules.chombo_points * chombos[seat];
    all.push_back({final.ranks[seat], score, score - result.scores[seat], balance,
                   final.points[seat] - balance - penalty, penalty, final.points[seat]});
  }
  return all;
}

std::string_view name(GameEnd end) noexcept {
  static constexpr std::array<std::string_view, 3> names{"last_round", "below_zero", "dealer_leads"};
  return names[static_cast<std::size_t>(end)];
}

}  // namespace tenpai::table
