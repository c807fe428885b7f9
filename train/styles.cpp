#include "styles.hpp"

#include "tenpai/bot/bot.hpp"

namespace tenpai::train {

using namespace bot;
using enum Style;
using table::Action;
using table::ActionType;

Style some_style(core::SplitMix& random) {
  constexpr std::array uncommon{Loose,   Loose,   Loose,   Loose,   Loose,   Wild,
                                Patient, Patient, Patient, Patient, Patient, Casual};
  const auto lot = static_cast<std::size_t>(random.below(20));
  return lot < uncommon.size() ? uncommon[lot] : Exact;
}

Action move_in_style(Style style, const table::View& view, const std::vector<Weighed>& moves,
                     core::SplitMix& random) {
  if (style == Casual) return choose(view, Level::Casual, random.next());
  const float patience = style == Patient ? 0.08F : 0;
  const float heat = style == Wild ? 0.015F : style == Loose ? 0.004F : 0;
  return draw_one(moves, random, heat,
                  [&](const Weighed& move) {
                    return move.forecast.worth + (move.action == ActionType::Pass ? patience : 0);
                  })
      .action;
}

}  // namespace tenpai::train
