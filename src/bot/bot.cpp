#include "tenpai/bot/bot.hpp"

#include <limits>

#include "bot/aftermath.hpp"
#include "bot/argmax.hpp"
#include "bot/endings.hpp"
#include "bot/explain.hpp"
#include "bot/forecast_error.hpp"
#include "bot/grading.hpp"
#include "bot/look_ahead.hpp"
#include "bot/maths.hpp"
#include "core/split_mix.hpp"
#include "tenpai/core/error.hpp"

namespace tenpai::bot {
namespace {

using table::ActionType;

/// How a weaker player goes wrong. Worths are in the units of `Stakes`.
struct Habits {
  float caution;    ///< The share of a tile's risk that they see.
  float haste;      ///< What a step nearer ready is worth to them beyond its due.
  float vagueness;  ///< Moves this near each other look alike.
};

constexpr Habits beginner{.caution = 0, .haste = 0.15F, .vagueness = 0.036F};
constexpr Habits casual{.caution = 0.25F, .haste = 0.09F, .vagueness = 0.026F};

table::Action choose_with(const Habits& habits, const std::vector<Weighed>& moves, std::uint64_t seed) {
  // Nobody overlooks a win.
  if (!moves[0].position) return moves[0].action;
  core::SplitMix random(seed);
  const auto appeal = [&](const Weighed& move) {
    if (!move.position) return std::numeric_limits<float>::lowest();
    const float careless = move.position->forecast.worth;
    const float uniform = (static_cast<float>(random.below(4096)) + 0.5F) / 4096;
    return careless + habits.caution * (move.forecast.worth - careless) -
           habits.haste * static_cast<float>(move.position->figures.shanten) -
           habits.vagueness * logarithm(-logarithm(uniform));
  };
  return argmax(moves, appeal)->action;
}

/// Whether the move leaves an open hand with no yaku in sight.
bool lacks_yaku(const Sight& sight, const Weighed& move) {
  if (!move.position || (!sight.own().open && !is_call(move.action))) return false;
  // With a larger share of its reach in some yaku, a hand that is not ready has one in sight.
  constexpr float least_yaku_share = 0.1F;
  const HandFigures& figures = move.position->figures;
  if (figures.shanten > 0 && figures.yaku_share >= least_yaku_share) return false;
  const std::optional<Tile> discard = is_call(move.action) ? move.offered : std::nullopt;
  return Aftermath(sight, move.action, discard).finishes_with_yaku() != true;
}

}  // namespace

std::vector<Option> rank(const table::View& view) {
  if (view.legal().empty()) return {};
  const Weigher weigher(view, learnt_weights);
  const std::vector<Weighed> moves = weigh_a_draw_ahead(weigher);
  const Weighed& best = moves[0];
  const double points = weigher.stakes().points_per_unit();
  std::vector<Option> options;
  options.reserve(moves.size());
  const Endings endings(weigher, view.round().is_declaring() && view.round().turn() == view.seat());
  for (const Weighed& move : moves) {
    const ActionType type = move.action.type();
    const bool discard_follows =
        type == ActionType::Chi || type == ActionType::Pon || type == ActionType::Riichi;
    const double cost = (best.forecast.worth - move.forecast.worth) * points;
    options.push_back({.action = move.action,
                       .discard = discard_follows ? move.offered : std::nullopt,
                       .cost = cost,
                       .is_best = cost < least_cost_shown,
                       .win_chance = move.forecast.win,
                       .deal_in_chance = move.offered_chance,
                       .no_yaku = lacks_yaku(weigher.sight(), move)});
    const PlaceChances places =
        type == ActionType::Riichi ? Endings(weigher, true).places_after(move) : endings.places_after(move);
    std::copy_n(places.begin(), view.round().players(), std::back_inserter(options.back().places));
  }
  add_forecast_errors(weigher.stakes(), options);
  explain(view, options);
  return options;
}

table::Action choose(const table::View& view, Level level, std::uint64_t seed) {
  const table::ActionSet legal = view.legal();
  if (legal.empty())
    throw Error(ErrorCode::IllegalAction, "seat " + std::to_string(view.seat()) + " has nothing to decide");
  if (legal.size() == 1) return legal.front();
  const Weigher weigher(view, learnt_weights);
  const std::vector<Weighed> moves = level == Level::Strong ? weigh_a_draw_ahead(weigher) : weigher.weigh();
  if (level >= Level::Fast) return moves[0].action;
  return choose_with(level == Level::Beginner ? beginner : casual, moves, seed);
}

}  // namespace tenpai::bot
