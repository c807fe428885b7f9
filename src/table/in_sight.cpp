#include "table/in_sight.hpp"

#include <algorithm>

#include "table/calls.hpp"
#include "table/history.hpp"

namespace tenpai::table {
namespace {

void add_tiles(const SeatSetup& seat, std::vector<Tile>& tiles) {
  for (const Discard& discard : seat.discards) {
    if (!discard.called) tiles.push_back(discard.tile);
  }
  for (const MeldSetup& meld : seat.melds) {
    tiles.insert(tiles.end(), meld.tiles.begin(), meld.tiles.end());
  }
  tiles.insert(tiles.end(), std::max(0, seat.kita), kita_kind);
}

/// Stands in for a tile that the setup does not give.
Tile least_used_tile(const Setup& setup) {
  std::vector<Tile> used = tiles_of_opponents(setup);
  add_tiles(seat_in(setup, setup.seat), used);
  for (const std::vector<Tile>& more : {tiles_elsewhere(setup), setup.hand.tiles, setup.indicators}) {
    used.insert(used.end(), more.begin(), more.end());
  }
  Kind least = Kind(Wind::East);
  const auto copies = [&](Kind kind) { return std::ranges::count(used, kind, &Tile::kind); };
  for (const Kind kind : kinds::in_play(setup.rules.players)) {
    if (copies(kind) < copies(least)) least = kind;
  }
  return least;
}

}  // namespace

std::vector<Tile> tiles_of_opponents(const Setup& setup) {
  std::vector<Tile> tiles;
  for (int seat = 0; seat < max_seats; ++seat) {
    if (seat != setup.seat && setup.seats[seat]) add_tiles(*setup.seats[seat], tiles);
  }
  return tiles;
}

std::vector<Tile> tiles_elsewhere(const Setup& setup) {
  std::vector<Tile> listed = tiles_of_opponents(setup);
  listed.insert(listed.end(), setup.seen.begin(), setup.seen.end());
  const auto strike_off = [&](Tile tile) {
    const auto found = std::ranges::find(listed, tile.kind(), &Tile::kind);
    if (found == listed.end()) return false;
    listed.erase(found);
    return true;
  };
  // The tile on offer has not passed.
  if (const SeatSetup offering = setup.discarder ? seat_in(setup, *setup.discarder) : SeatSetup{};
      !offering.discards.empty())
    strike_off(offering.discards.back().tile);
  std::vector<Tile> tiles = setup.seen;
  std::ranges::remove_copy_if(setup.passed, std::back_inserter(tiles), strike_off);
  return tiles;
}

KindSet kinds_let_pass(Setup setup, bool in_riichi) {
  // Neither the indicators nor the seat's next draw change what has passed.
  setup.indicators = {setup.indicators.empty() ? least_used_tile(setup) : setup.indicators[0]};
  if (!setup.discarder && setup.hand.tiles.size() % 3 == 1)
    setup.hand.tiles.push_back(least_used_tile(setup));
  if (std::optional<SeatSetup>& own = setup.seats[setup.seat]; in_riichi && own && !own->discards.empty())
    own->discards.back().riichi = true;
  return Round(setup).player(setup.seat).passed;
}

}  // namespace tenpai::table
