#include "as_typed.hpp"

#include "tenpai/core/error.hpp"
#include "tenpai/table/setup.hpp"

namespace tenpai::train {

std::optional<table::View> as_typed(const table::View& view, core::SplitMix& random) try {
  table::Setup setup = table::setup_of(view);
  const bool leaves_out = random.below(4) > 0;
  for (int seat = 0; seat < view.round().players(); ++seat) {
    const table::Player& player = view.round().player(seat);
    for (table::Discard& discard : setup.seats[seat]->discards) {
      discard.tsumogiri = false;
    }
    const bool matters = player.riichi != Riichi::None || !player.melds.empty() || player.kita > 0 ||
                         seat == setup.discarder || seat == view.seat();
    if (leaves_out && !matters && random.below(8) > 0) setup.seats[seat].reset();
  }
  return table::View(table::Round(setup), view.seat(), view.ladder());
} catch (const Error&) {
  return std::nullopt;
}

}  // namespace tenpai::train
