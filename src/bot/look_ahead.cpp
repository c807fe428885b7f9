#include "bot/look_ahead.hpp"

#include "bot/forecast_error.hpp"

namespace tenpai::bot {
namespace {

constexpr std::size_t most_searched = 4;

/// The search skips the others' turns, so it leaves out what hangs on them: a threat, a ron and the last
/// draws.
bool is_of_shapes(const Weigher& weigher, const Weighed& best) {
  const table::Round& round = weigher.sight().round;
  if (best.action.type() != table::ActionType::Discard || round.tiles_left() < 2 * round.players())
    return false;
  return best.position->figures.shanten > 0 && weigher.threats().opponents[0].ready < 0.5F;
}

/// The mean, over the seat's next draw, of the forecast of its best move then.
Forecast after_a_draw(const Weigher& weigher, table::Action discard) {
  const Sight& sight = weigher.sight();
  const table::Round discarded = weigher.after(discard);
  const table::TileBag unseen = unseen_tiles(sight);
  Forecast sum;
  for (const Tile tile : different_tiles(unseen)) {
    table::Round round = discarded;
    round.apply({.type = table::EventType::Draw, .seat = sight.seat, .tile = tile});
    const table::View view(round, sight.seat, weigher.ladder());
    sum += static_cast<float>(unseen.copies(tile)) * weigher.supply().odds(tile.kind()) *
           Weigher(view, weigher).best_forecast();
  }
  return 1 / static_cast<float>(sight.unseen.total()) * sum;
}

}  // namespace

std::vector<Weighed> weigh_a_draw_ahead(const Weigher& weigher) {
  std::vector<Weighed> moves = weigher.weigh();
  if (!is_of_shapes(weigher, moves[0])) return moves;

  const double window =
      2 * forecast_errors[static_cast<std::size_t>(Contrast::Shape)].points / points_in_a_unit;
  FixedVector<Weighed*, most_searched> close;
  for (Weighed& move : moves) {
    if (close.size() == most_searched || moves[0].forecast.worth - move.forecast.worth > window) break;
    if (move.action.type() == table::ActionType::Discard && move.position->figures.shanten > 0)
      close.push_back(&move);
  }
  if (close.size() < 2) return moves;

  // Skipping turns flatters them all alike, so only the gaps between them are taken. What the others may make
  // of the discard stays as it was forecast.
  FixedVector<Forecast, most_searched> gains;
  Forecast mean;
  for (const Weighed* const move : close) {
    gains.push_back(after_a_draw(weigher, move->action) - weigher.forecast_without(*move->offered));
    mean += 1 / static_cast<float>(close.size()) * gains.back();
  }
  for (std::size_t index = 0; index < close.size(); ++index) {
    Forecast& forecast = close[index]->forecast;
    forecast += (1 - close[index]->offered_chance) * (gains[index] - mean);
    forecast.win = std::max(0.0F, forecast.win);
    forecast.deal_in = std::max(close[index]->offered_chance, forecast.deal_in);
  }
  return weigher.best_first(moves);
}

}  // namespace tenpai::bot
