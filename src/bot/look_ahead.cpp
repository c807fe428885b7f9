#include "bot/look_ahead.hpp"

#include "bot/argmax.hpp"
#include "bot/forecast_error.hpp"
#include "tenpai/shape/shanten.hpp"

namespace tenpai::bot {
namespace {

constexpr std::size_t most_searched = 5;
/// The forecast's usual error between two spare tiles. A smaller regret says nothing.
constexpr float noise_of_a_regret = 30 / points_in_a_unit;
/// By this much it sets apart two ways to the same hand.
constexpr float noise_of_a_gap = 5 / points_in_a_unit;
/// How often the others' turns, which the search skips, end the round or make a tile safe once one is ready.
constexpr float upset_by_a_threat = 0.25F;

/// Discards to search, the best first.
using Close = FixedVector<Weighed*, most_searched>;
/// Something for each of them.
using PerClose = std::array<Forecast, most_searched>;

bool may_fold(const Weigher& weigher) { return weigher.threats().opponents[0].ready >= 0.5F; }

/// The search leaves out what hangs on the others' turns: a ron, and the last draws.
Close close_discards(const table::Round& round, std::span<Weighed> moves) {
  const auto is_of_shapes = [](const Weighed& move) {
    return move.action.type() == table::ActionType::Discard && move.position->figures.shanten > 0;
  };
  Close close;
  if (round.tiles_left() < 2 * round.players() || !is_of_shapes(moves[0])) return close;
  const double window =
      2 * forecast_errors[static_cast<std::size_t>(Contrast::Shape)].points / points_in_a_unit;
  for (Weighed& move : moves) {
    if (close.size() == most_searched || moves[0].forecast.worth - move.forecast.worth > window) break;
    if (is_of_shapes(move)) close.push_back(&move);
  }
  return close;
}

/// With nothing to fold against, a discard that sets the hand back is worth a look only if it is close now.
table::ActionSet worth_trying(const table::View& view, const Close& close) {
  const auto options = discard_options(view.own().concealed->tiles.counts(), view.round().rules().players);
  const int nearest = std::ranges::min(options, {}, &DiscardOption::shanten).shanten;
  table::ActionSet actions = view.legal();
  for (const DiscardOption& option : options) {
    if (option.shanten > nearest) actions.erase(table::Action::discard(option.discard));
  }
  for (const Weighed* const move : close) {
    if (view.legal().contains(move->action)) actions.insert(move->action);
  }
  return actions;
}

/// What it would cost to throw each of the others after this discard and a draw, as a mean over that draw.
PerClose regrets_after(const Weigher& weigher, table::Action discard, const Close& close) {
  const Sight& sight = weigher.sight();
  const table::Round discarded = weigher.after(discard);
  const table::TileBag unseen = unseen_tiles(sight);
  PerClose regrets{};
  for (const Tile tile : different_tiles(unseen)) {
    table::Round round = discarded;
    round.apply({.type = table::EventType::Draw, .seat = sight.seat, .tile = tile});
    const table::View view(round, sight.seat, weigher.ladder());
    const std::vector<Weighed> next =
        Weigher(view, weigher).forecast(may_fold(weigher) ? view.legal() : worth_trying(view, close));
    const Forecast best = argmax(next, [](const Weighed& move) { return move.forecast.worth; })->forecast;
    const float chance = static_cast<float>(unseen.copies(tile)) * weigher.supply().odds(tile.kind()) /
                         static_cast<float>(sight.unseen.total());
    for (std::size_t index = 0; index < close.size(); ++index) {
      if (close[index]->action == discard) continue;
      const Forecast regret =
          best - std::ranges::find(next, close[index]->action, &Weighed::action)->forecast;
      if (regret.worth > noise_of_a_regret)
        regrets[index] += chance * (1 - noise_of_a_regret / regret.worth) * regret;
    }
  }
  return regrets;
}

/// How far each falls short of the one that fares best against its strongest rival.
PerClose shortfalls(const Weigher& weigher, const Close& close) {
  std::array<PerClose, most_searched> regrets;
  std::ranges::transform(close, regrets.begin(),
                         [&](const Weighed* move) { return regrets_after(weigher, move->action, close); });
  const float upset = upset_by_a_threat * weigher.threats().opponents[0].ready;
  std::vector<PerClose> leads(close.size());
  for (std::size_t one = 0; one < close.size(); ++one) {
    for (std::size_t other = 0; other < close.size(); ++other) {
      // Throwing both leaves the same hand in either order, so the regrets are all that differs.
      leads[one][other] = (1 - upset) * (regrets[one][other] - regrets[other][one]) +
                          upset * (close[one]->forecast - close[other]->forecast);
    }
  }
  PerClose behind =
      *argmax(leads, [](const PerClose& each) { return std::ranges::min(each, {}, &Forecast::worth).worth; });
  // Three discards may beat each other in a ring.
  for (Forecast& each : behind) {
    each.worth = std::max(0.0F, each.worth);
  }
  return behind;
}

/// Keeps their mean, which is what the moves that were not searched are held against.
void set_apart(const Close& close, const PerClose& behind) {
  Forecast top;
  for (std::size_t index = 0; index < close.size(); ++index) {
    top += 1 / static_cast<float>(close.size()) * (close[index]->forecast + behind[index]);
  }
  for (std::size_t index = 0; index < close.size(); ++index) {
    Weighed& move = *close[index];
    move.forecast = top - behind[index];
    move.forecast.win = std::max(0.0F, move.forecast.win);
    move.forecast.deal_in = std::max(move.offered_chance, move.forecast.deal_in);
  }
}

/// Of equal moves the drawn tile goes, so it counts as equal where the search cannot tell it from the best.
void level_the_drawn(const Weigher& weigher, const Close& close) {
  const Weighed& best = **argmax(close, [](const Weighed* move) { return move->forecast.worth; });
  for (Weighed* const move : close) {
    if (move->offered != weigher.sight().own().concealed->drawn) continue;
    const bool is_riskier = may_fold(weigher) && move->offered_chance > best.offered_chance;
    if (!is_riskier && best.forecast.worth - move->forecast.worth < noise_of_a_gap)
      move->forecast.worth = best.forecast.worth;
  }
}

}  // namespace

std::vector<Weighed> weigh_a_draw_ahead(const Weigher& weigher) {
  std::vector<Weighed> moves = weigher.weigh();
  const Close close = close_discards(weigher.sight().round, moves);
  if (close.size() < 2) return moves;
  set_apart(close, shortfalls(weigher, close));
  level_the_drawn(weigher, close);
  return weigher.best_first(moves);
}

}  // namespace tenpai::bot
