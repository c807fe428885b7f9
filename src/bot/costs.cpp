#include "bot/costs.hpp"

#include <limits>

#include "bot/look_ahead.hpp"
#include "core/text.hpp"
#include "tenpai/core/error.hpp"

namespace tenpai::bot {

Costs costs(const table::View& view, Level level) {
  Costs all;
  all.fill(std::numeric_limits<float>::infinity());
  if (const table::ActionSet legal = view.legal(); legal.size() == 1) {
    all[legal.front().number()] = 0;
    return all;
  }
  const Weigher weigher(view, learnt_weights);
  const std::vector<Weighed> moves = level == Level::Strong ? weigh_a_draw_ahead(weigher) : weigher.weigh();
  const float points = weigher.stakes().points_per_unit();
  for (const Weighed& move : moves) {
    all[move.action.number()] = (moves[0].forecast.worth - move.forecast.worth) * points;
  }
  return all;
}

Level level_with_costs(std::string_view name) {
  if (name != "fast" && name != "strong")
    throw Error(ErrorCode::BadRequest, "costs come from fast or strong, not " + core::quote(name));
  return name == "fast" ? Level::Fast : Level::Strong;
}

}  // namespace tenpai::bot
