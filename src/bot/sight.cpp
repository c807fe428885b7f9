#include "bot/sight.hpp"

#include "table/scoring.hpp"

namespace tenpai::bot {

Sight::Sight(const table::Round& any_round, int own_seat) noexcept : round(any_round), seat(own_seat) {
  const Rules& rules = round.rules();
  const table::TileBag& held = own().concealed->tiles;
  for (const Kind kind : kinds::in_play(rules.players)) {
    unseen[kind] =
        static_cast<std::uint8_t>(copies_per_kind - round.shown().counts()[kind] - held.counts()[kind]);
  }
  for (const Kind five : kinds::of_rank(5) & kinds::in_play(rules.players)) {
    const int reds = rules.reds_in(five.suit()) - round.shown().reds(five.suit()) - held.reds(five.suit());
    unseen_reds += std::max(0, reds);
    if (reds > 0) unseen_red_kinds.insert(five);
  }
  for (const Tile indicator : round.indicators()) {
    ++dora[dora_of(indicator.kind(), rules.players)];
  }
  dora_kinds = dora.at_least(1);
}

int Sight::bonus_han(const table::TileBag& tiles) const noexcept {
  int han = round.rules().red_fives ? tiles.reds() : 0;
  for (const Kind kind : dora_kinds) {
    han += dora[kind] * tiles.counts()[kind];
  }
  return han;
}

int Sight::declared_han(const table::Player& player) const noexcept {
  int han = player.kita * (1 + dora[Kind(Wind::North)]);
  for (const table::LaidMeld& meld : player.melds) {
    for (const Tile tile : meld.tiles) {
      han += bonus_han(tile);
    }
  }
  return han;
}

table::TileBag unseen_tiles(const Sight& sight) noexcept {
  table::TileBag tiles;
  for (const Kind kind : kinds::all) {
    int reds = 0;
    if (kind.is_five()) {
      const Suit suit = kind.suit();
      reds = sight.round.rules().reds_in(suit) - sight.round.shown().reds(suit) -
             sight.own().concealed->tiles.reds(suit);
    }
    for (int copy = 0; copy < sight.unseen[kind]; ++copy) {
      tiles.add(copy < reds ? Tile::red_five(kind.suit()) : kind);
    }
  }
  return tiles;
}

FixedVector<Tile, kind_count + 3> different_tiles(const table::TileBag& tiles) noexcept {
  FixedVector<Tile, kind_count + 3> different;
  for (const Kind kind : tiles.at_least(1)) {
    if (tiles.copies(kind) > 0) different.push_back(kind);
    if (tiles.copies(kind) < tiles.counts()[kind]) different.push_back(Tile::red_five(kind.suit()));
  }
  return different;
}

OwnHand::OwnHand(const Sight& sight) noexcept
    : tiles(sight.own().concealed->tiles),
      melds(meld_sets(sight.own())),
      meld_count(static_cast<int>(sight.own().melds.size())),
      declared_han(sight.declared_han(sight.own())),
      discarded(sight.own().discarded),
      riichi(sight.own().riichi != Riichi::None) {}

}  // namespace tenpai::bot
