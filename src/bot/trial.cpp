#include "bot/trial.hpp"

#include "bot/luck.hpp"
#include "tenpai/core/error.hpp"

namespace tenpai::bot {
namespace {

using table::ActionType;

/// After so many of its own draws the seat's forecast is taken. What is played later has much more noise, and
/// the forecast's error is by then no longer the one that led to the move.
constexpr int horizon = 4;

void answer_claims(table::Table& world) {
  while (!world.result() && world.round().phase() == table::Phase::Claims) {
    world.apply(choose(world.view(world.seat()), Level::Fast));
  }
}

}  // namespace

Trial::Trial(const Weigher& weigher, std::span<const Weighed> moves, const Option& move)
    : weigher_(weigher), action_(move.action) {
  const auto weighed = std::ranges::find(moves, move.action, &Weighed::action);
  if (weighed == moves.end())
    throw Error(ErrorCode::IllegalAction, to_string(action_) + " is not legal here");
  if (weighed->position) prospect_ = weighed->position->forecast;
  const ActionType type = action_.type();
  if (type == ActionType::Discard) discard_ = action_.tile();
  const bool discard_follows =
      type == ActionType::Chi || type == ActionType::Pon || type == ActionType::Riichi;
  if (discard_follows) discard_ = move.discard ? move.discard : weighed->offered;
}

float Trial::make_move(table::Table& world, core::SplitMix random) const {
  const int seat = weigher_.sight().seat;
  if (action_.type() != ActionType::Discard) {
    world.apply(seat, action_);
    if (discard_) answer_claims(world);
    // Another seat's claim may have come first.
    if (!discard_ || world.result() || world.round().turn() != seat) return 0;
  }
  world.apply(seat, table::Action::discard(*discard_));
  answer_claims(world);
  const bool dealt_in = world.result() && world.result()->ending == table::Ending::Win;
  const float came =
      dealt_in ? worth_without_ura_luck(world, weigher_.stakes(), random) - prospect_.worth : 0;
  return came - (weigher_.threats().worth_of(*discard_) -
                 weigher_.threats().chance[discard_->kind().index()] * prospect_.worth);
}

float Trial::worth_in(table::Table world, std::uint64_t seed) const {
  const int seat = weigher_.sight().seat;
  const Stakes& stakes = weigher_.stakes();
  core::SplitMix random(seed, 2);
  // A deal-in and its luck must turn the same ura.
  float luck = make_move(world, random);
  Forecast prospect = prospect_;
  for (int own_draws = 0; !world.result();) {
    const int actor = world.seat();
    if (has_just_drawn(world)) {
      luck += luck_of_draw(world.round(), seat, stakes, prospect).worth;
      own_draws += int{actor == seat};
    }
    const table::View view = world.view(actor, actor == seat ? weigher_.ladder() : std::nullopt);
    const bool is_far_enough =
        actor == seat && own_draws >= horizon && !world.legal().contains(ActionType::Tsumo);
    if (actor != seat || (world.legal().size() == 1 && !is_far_enough)) {
      world.apply(choose(view, Level::Fast));
      continue;
    }
    const Weighed best = Weigher(view, learnt_weights).weigh()[0];
    if (is_far_enough) return best.forecast.worth - luck;
    if (best.position) prospect = best.position->forecast;
    world.apply(best.action);
  }
  return worth_without_ura_luck(world, stakes, random) - luck;
}

}  // namespace tenpai::bot
