#include "bot/scene.hpp"

#include <algorithm>

namespace tenpai::bot {

Kind kind_at_risk(const Option& move) noexcept {
  if (move.action == table::ActionType::Kita) return Kind(Wind::North);
  return (move.discard ? *move.discard : move.action.tile()).kind();
}

float added_chance(const Opponent& opponent, const Option& safer, const Option& riskier) noexcept {
  const auto wait = [&](const Option& move) {
    return move.deal_in_chance > 0 ? opponent.wait[kind_at_risk(move).index()] : 0;
  };
  return opponent.ready * (wait(riskier) - wait(safer));
}

Scene::Scene(const table::View& seen)
    : view(seen), sight(seen.round(), seen.seat()), stakes(seen), threats(sight, stakes, learnt_weights) {}

Reason Scene::naming(int opponent, Reason reason) const noexcept {
  reason.wind = sight.round.wind_of(opponent);
  reason.in_riichi = sight.round.player(opponent).riichi != Riichi::None;
  reason.is_open = sight.round.player(opponent).open;
  return reason;
}

std::optional<int> Scene::seat_in_riichi() const noexcept {
  for (const Opponent& opponent : threats.opponents) {
    if (sight.round.player(opponent.seat).riichi != Riichi::None) return opponent.seat;
  }
  return std::nullopt;
}

Reason Scene::danger(const Option& safer, const Option& riskier) const {
  const auto added_risk = [&](const Opponent& each) {
    return each.points * added_chance(each, safer, riskier);
  };
  const Opponent& threat = *std::ranges::max_element(threats.opponents, {}, added_risk);
  // A genbutsu whose risk from the others shows as 0.0% is simply safe.
  const bool is_safe = safer.deal_in_chance <= 0 ||
                       (safer.deal_in_chance < 0.0004 && threat.safe.contains(kind_at_risk(safer)));
  return naming(threat.seat,
                because(ReasonCode::Danger, is_safe ? 0 : safer.deal_in_chance, riskier.deal_in_chance));
}

double Scene::points_risked(const Option& move) const noexcept {
  if (move.deal_in_chance <= 0) return 0;
  return move.deal_in_chance * move.win_chance * stake_of_a_win -
         threats.worth[kind_at_risk(move).index()] * stakes.points_per_unit();
}

std::optional<int> Scene::upgrades_after(const Option& move) const {
  if (move.action.type() != table::ActionType::Discard) return std::nullopt;
  if (!analysis_) analysis_ = analyze(view.hand(), view.situation());
  for (const DiscardOutlook& row : analysis_->discards) {
    if (row.tile.kind() == move.action.tile().kind() && row.shanten == analysis_->discards[0].shanten)
      return row.upgrades_left;
  }
  return std::nullopt;
}

}  // namespace tenpai::bot
