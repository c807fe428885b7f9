#include "bot/bounds.hpp"

#include <algorithm>

namespace tenpai::bot {
namespace {

using table::ActionType;

int shanten_after(const Weighed& move) noexcept { return move.position->figures.shanten; }

float hope_of(const Weighed& move) noexcept { return move.forecast.win * move.position->ends.win; }

void hold_to(Weighed& move, float most) noexcept {
  move.forecast.worth = std::min(move.forecast.worth, most);
}

/// Where only places count, nothing beats a win that ends the game in first. Playing on can at best end as
/// well.
void bound_by_first_place(const Weigher& weigher, std::span<Weighed> moves) {
  const auto win = std::ranges::find_if(
      moves, [](const Weighed& move) { return !move.position && move.forecast.win == 1; });
  if (win == moves.end() || (weigher.ladder() && weigher.ladder()->per_thousand > 0)) return;
  const table::Round& round = weigher.sight().round;
  const int base = base_points(weigher.value_of_win().value, round.rules());
  if (weigher.stakes().final_rank(round.turn(), base) != 1) return;
  const float best = win->forecast.worth;
  for (Weighed& move : moves) {
    if (!move.position) continue;
    const Forecast& forecast = move.forecast;
    const EndWorths& ends = move.position->ends;
    const float short_of_it =
        forecast.deal_in * std::max(0.0F, best - ends.deal_in) +
        std::max(0.0F, 1 - forecast.win - forecast.deal_in) * std::max(0.0F, best - ends.other);
    hold_to(move, best - short_of_it);
  }
}

/// A chi or a pon that gets no nearer to ready, and wins neither more often nor more, only skips a draw. That
/// spares a ready hand the risk of the drawn tile. Any other hand could keep that tile.
void bound_idle_calls(const Weigher& weigher, std::span<Weighed> moves) {
  const auto pass = std::ranges::find(moves, table::Action(ActionType::Pass), &Weighed::action);
  if (pass == moves.end()) return;
  for (Weighed& move : moves) {
    if (move.action.type() != ActionType::Chi && move.action.type() != ActionType::Pon) continue;
    const float lost_hope = hope_of(*pass) - hope_of(move);
    const bool wins_more_often = move.forecast.win > pass->forecast.win;
    if (shanten_after(move) < shanten_after(*pass) || wins_more_often || lost_hope < 0) continue;
    const float spared =
        shanten_after(*pass) == 0 ? move.offered_worth - weigher.worth_of_throwing_a_draw() : 0;
    hold_to(move, pass->forecast.worth - lost_hope + spared);
  }
}

/// A hand that waits on a dead honour can win only by changing its wait, and so can one that waits on a live
/// tile in its place, which may also draw that tile at once.
void bound_dead_single_waits(const Weigher& weigher, std::span<Weighed> moves) {
  const Sight& sight = weigher.sight();
  const auto stays_ready = [](const Weighed& move) {
    return move.action.type() == ActionType::Discard && shanten_after(move) == 0;
  };
  const auto live = std::ranges::find_if(moves, [&](const Weighed& move) {
    if (!stays_ready(move) || move.position->figures.accepted == 0) return false;
    const Kind thrown = move.offered->kind();
    return thrown.is_honour() && sight.unseen[thrown] == 0 &&
           sight.own().concealed->tiles.counts()[thrown] == 1;
  });
  if (live == moves.end()) return;
  const HandFigures& figures = live->position->figures;
  const float at_once = figures.points > 0 || !sight.own().open
                            ? figures.accepted / static_cast<float>(sight.unseen.total())
                            : 0;
  const float most_wins = std::max(0.0F, live->forecast.win - at_once * (1 - live->forecast.win));
  for (Weighed& move : moves) {
    if (!stays_ready(move) || move.position->figures.accepted > 0) continue;
    move.forecast.win = std::min(move.forecast.win, most_wins);
    hold_to(move, live->forecast.worth - (live->forecast.win - move.forecast.win) * live->position->ends.win);
  }
}

/// A riichi adds nothing to a yakuman. The silent hand can make every move that it can, and keeps its stick.
void bound_idle_riichi(const Weigher& weigher, std::span<Weighed> moves) {
  const Sight& sight = weigher.sight();
  const int yakuman = scoring::ron_points(scoring::yakuman_base, sight.seat == sight.round.start().dealer());
  for (Weighed& move : moves) {
    if (move.action != ActionType::Riichi) continue;
    const Weighed& silent =
        *std::ranges::find(moves, table::Action::discard(*move.offered), &Weighed::action);
    if (silent.position->figures.points < yakuman) continue;
    const float lost_stick = std::max(0.0F, weigher.stakes().of_stick());
    hold_to(move, silent.forecast.worth - (1 - silent.forecast.win) * lost_stick);
  }
}

}  // namespace

void apply_bounds(const Weigher& weigher, std::span<Weighed> moves) {
  bound_by_first_place(weigher, moves);
  bound_idle_calls(weigher, moves);
  bound_dead_single_waits(weigher, moves);
  bound_idle_riichi(weigher, moves);
}

}  // namespace tenpai::bot
