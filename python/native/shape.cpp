// The quick functions on one hand or an array of them, and the judge problems' general forms.

#include "arrays.hpp"
#include "input.hpp"
#include "lock.hpp"
#include "output.hpp"

namespace tenpai::python {
namespace {

using namespace nb::literals;

Players players_or_four(nb::handle rules) { return players_of(rules).value_or(Players::Four); }

nb::object to_acceptance(int shanten, KindSet accepts) {
  static const nb::handle type = basic("Acceptance").release();
  return type(shanten, to_python(accepts));
}

nb::object ask_shanten(nb::handle hand, nb::handle rules) {
  // Ids and counts need no Hand, and this is the call that bots make most.
  if (const std::optional<TileCounts> counts = rules.is_none() ? counts_of_ids(hand) : std::nullopt)
    return nb::int_(shanten(*counts));
  if (is_table(hand)) return shanten_of_table(hand, players_or_four(rules));
  if (const std::optional<TileCounts> counts = counts_of(hand))
    return nb::int_(shanten(*counts, players_or_four(rules)));
  return nb::int_(shanten(hand_of(hand, players_of(rules))));
}

nb::object ask_acceptance(nb::handle hand, nb::handle rules) {
  if (is_table(hand)) return acceptance_of_table(hand, players_or_four(rules));
  const Acceptance accepts = acceptance(hand_of(hand, players_of(rules)));
  return to_acceptance(accepts.shanten, accepts.kinds);
}

nb::object ask_waits(nb::handle object, nb::handle rules) {
  const Hand hand = hand_of(object, players_of(rules));
  if (hand.drawn())
    throw Error(ErrorCode::WrongTileCount,
                "a hand that has just drawn has no waits; discards() gives those of each discard");
  return to_python(waits(hand));
}

nb::object ask_discards(nb::handle object, nb::handle rules) {
  if (is_table(object)) return discards_of_table(object, players_or_four(rules));
  const Hand hand = hand_of(object, players_of(rules));
  const DiscardOptions options = discard_options(hand.counts(), hand.players());
  nb::dict by_tile;
  for (const Tile tile : hand.tiles()) {
    const DiscardOption& option = *std::ranges::find(options, tile.kind(), &DiscardOption::discard);
    by_tile[to_python(tile)] = to_acceptance(option.shanten, option.accepts);
  }
  return by_tile;
}

nb::object ask_meld_distance(nb::handle tiles, int melds, bool pair, nb::handle rules) {
  std::optional<TileCounts> counts =
      nb::isinstance<Hand>(tiles) ? nb::cast<const Hand&>(tiles).counts() : counts_of(tiles);
  if (!counts) {
    counts.emplace();
    for (const Tile tile : parse_tiles(spelling_of(tiles, "tiles"))) {
      (*counts)[tile.kind()] =
          static_cast<std::uint8_t>(std::min((*counts)[tile.kind()] + 1, copies_per_kind + 1));
    }
  }
  const Players players = players_of(rules).value_or(
      nb::isinstance<Hand>(tiles) ? nb::cast<const Hand&>(tiles).players() : Players::Four);
  const MeldDistance distance = meld_distance(*counts, melds, pair, players);
  return basic("MeldDistance")(distance.draws, to_python(distance.helpful));
}

/// 0 for any text but one digit.
int colour_in(std::string_view text) {
  return text.size() == 1 && text[0] >= '0' && text[0] <= '9' ? text[0] - '0' : 0;
}

std::uint8_t card_of(nb::handle card) {
  if (card.is_none() || card.equal(nb::str("~"))) return secret_card;
  const int colour =
      nb::isinstance<nb::str>(card) ? colour_in(text_of(card, "a card")) : int_of(card, "a card");
  if (colour < 1 || colour > 12)
    throw Error(ErrorCode::BadRequest, "a card is a colour of 1 to 12, or ~ or None if it is secret");
  return static_cast<std::uint8_t>(colour);
}

nb::list ask_draw_down(nb::handle cards, int colours) {
  std::vector<std::uint8_t> deal;
  for (const nb::handle card : cards) {
    deal.push_back(card_of(card));
    if (deal.size() > max_draw_down_cards) break;
  }
  const std::vector<PossibleColour> found = [&] {
    const Unlocked unlocked;
    return draw_down(deal, colours);
  }();
  nb::list possible;
  for (const PossibleColour& each : found) {
    possible.append(basic("PossibleColour")(each.colour, each.chance, to_python(each.deal)));
  }
  return possible;
}

}  // namespace

void add_shape_functions(nb::module_& module) {
  const auto rules = "rules"_a.none() = nb::none();
  module.def("shanten", ask_shanten, "hand"_a, nb::kw_only(), rules,
             "-1 when complete, 0 when ready. An (N, 34) array gives an array.");
  module.def("acceptance", ask_acceptance, "hand"_a, nb::kw_only(), rules,
             "Shanten, and the draws that lower it. An (N, 34) array gives arrays.");
  module.def("discards", ask_discards, "hand"_a, nb::kw_only(), rules,
             "The acceptance after each discard. An (N, 34) array gives arrays.");
  module.def("waits", ask_waits, "hand"_a, nb::kw_only(), rules, "The tiles that complete a ready hand.");
  module.def("meld_distance", ask_meld_distance, "tiles"_a, "melds"_a = 1, "pair"_a = false, nb::kw_only(),
             rules, "The fewest draws until any tiles hold this many melds, and which draws help.");
  module.def("draw_down", ask_draw_down, "deal"_a, "colours"_a = 3,
             "The colours that one more secret card could have, after a deal such as '1~2'.");
}

}  // namespace tenpai::python
