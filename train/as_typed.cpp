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
    // Of a seat that only offers a tile, people type the last discards alone.
    if (leaves_out && seat == setup.discarder && player.riichi == Riichi::None && random.below(2) == 0) {
      std::vector<table::Discard>& discards = setup.seats[seat]->discards;
      discards.erase(discards.begin(),
                     discards.end() - std::min<int>(std::ssize(discards), 1 + random.below(3)));
    }
  }
  return table::View(table::Round(setup), view.seat(), view.ladder());
} catch (const Error&) {
  return std::nullopt;
}

}  // namespace tenpai::train
