#include "opponent_labels.hpp"

#include "as_typed.hpp"
#include "bot/clues.hpp"
#include "bot/pricer.hpp"
#include "bot/reading.hpp"
#include "tenpai/shape/shanten.hpp"

namespace tenpai::train {

using namespace bot;

void OpponentLabels::add(const table::Round& round, const table::View& view, int opponent) {
  // The first turns show little, and the waits of a riichi do not change.
  const table::Player& player = round.player(opponent);
  const bool shows_yakuman = !ShownHand(Sight(round, view.seat()), opponent).yakuman_tiles().empty();
  if (random_.below(shows_yakuman ? 4 : player.discards.size() < 4 ? 48 : 16) != 0) return;
  write(round, random_.below(8) == 0 ? as_typed(view, random_).value_or(view) : view, opponent);
}

void OpponentLabels::write(const table::Round& round, const table::View& view, int opponent) {
  const Sight sight(view.round(), view.seat());
  const Clues clues(sight, opponent);
  const table::Player& player = round.player(opponent);
  const table::TileBag& held = player.concealed->tiles;
  PerKind<Prices> prices{};
  Prices dearest;
  for (const Kind wait : player.furiten() == Furiten::None ? player.concealed->waits : KindSet{}) {
    prices[wait.index()] = ron_prices(Sight(round, opponent), wait);
    if (prices[wait.index()].plain > dearest.plain) dearest = prices[wait.index()];
  }
  // A float holds 24 signs exactly.
  PerKind<std::uint64_t> signs{};
  for (std::size_t sign = 0; sign < Reader::sign_count; ++sign) {
    for (const Kind kind : clues.signs()[sign]) {
      signs[kind.index()] |= std::uint64_t{1} << sign;
    }
  }
  Inputs<5 * kind_count> tiles;
  for (const Kind kind : kinds::all) {
    const int reds = held.counts()[kind] - held.copies(kind);
    tiles.add(signs[kind.index()] & 0xFF'FFFF, signs[kind.index()] >> 24, held.counts()[kind], reds > 0,
              prices[kind.index()].plain);
  }
  const int steps = shanten(held.counts(), round.rules().players);
  const int distance = player.concealed->waits.empty() ? std::clamp(steps, 1, 4) : 0;
  readings_.add({static_cast<float>(distance), dearest.plain, dearest.red}, tiles, clues.summary());
}

/// In units of `typical_points`, with ura drawn at random. Zero without a yaku.
OpponentLabels::Prices OpponentLabels::ron_prices(const Sight& sight, Kind wait) {
  const OwnHand hand(sight);
  const Pricer::Price price = Pricer(sight, hand).of(hand.tiles, wait, false);
  std::optional<scoring::Value> value = hand.riichi ? price.riichi : price.dama;
  if (!value) return {};
  const Rules& rules = sight.round.rules();
  value->han += sight.own().ippatsu ? 1 : 0;
  for (std::size_t ura = 0; hand.riichi && rules.ura_dora && ura < sight.round.indicators().size(); ++ura) {
    const KindSet in_play = kinds::in_play(rules.players);
    const Kind kind = *std::next(in_play.begin(), random_.below(in_play.size()));
    value->han += sight.own().counts_with_melds()[kind] + (kind == wait ? 1 : 0);
  }
  const bool dealer = sight.seat == sight.round.start().dealer();
  const auto with = [&](int han) {
    const int base = scoring::base_points({value->han + han, value->fu, value->yakuman}, rules);
    return static_cast<float>(scoring::ron_points(base, dealer)) / typical_points;
  };
  return {with(0), with(1)};
}

}  // namespace tenpai::train
