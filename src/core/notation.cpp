#include "tenpai/core/notation.hpp"

#include "core/grammar.hpp"
#include "core/tally.hpp"
#include "tenpai/core/error.hpp"

namespace tenpai {
namespace {

using detail::Spelling;

std::vector<Tile> loose_tiles(const Spelling& spelling) {
  std::vector<Tile> tiles(spelling.tiles.size());
  std::ranges::transform(spelling.tiles, tiles.begin(), &Spelling::PlacedTile::tile);
  return tiles;
}

/// Hand checks this too, but only the spelling knows where each tile was written.
void point_at_impossible_tile(const Spelling& spelling, Players players) {
  detail::Tally tally{.counts = {}, .reds = {}, .players = players};
  std::size_t position = 0;
  try {
    for (const Spelling::PlacedTile& placed : spelling.tiles) {
      position = placed.position;
      tally.add(placed.tile);
    }
    for (const Spelling::PlacedMeld& placed : spelling.melds) {
      position = placed.position;
      tally.add(placed.meld.tiles());
    }
  } catch (const Error& error) {
    throw Error(error.code(), error.what(), position);
  }
}

}  // namespace

Hand parse_hand(std::string_view text, Players players) {
  const Spelling spelling = detail::read_spelling(text);
  std::vector<Meld> melds(spelling.melds.size());
  std::ranges::transform(spelling.melds, melds.begin(), &Spelling::PlacedMeld::meld);
  try {
    return Hand(loose_tiles(spelling), melds, players);
  } catch (const Error& error) {
    if (error.code() == ErrorCode::ImpossibleTiles) point_at_impossible_tile(spelling, players);
    throw;
  }
}

std::vector<Tile> parse_tiles(std::string_view text) {
  if (text.empty()) return {};
  const Spelling spelling = detail::read_spelling(text);
  if (!spelling.melds.empty()) {
    throw Error(ErrorCode::BadNotation, "only a hand has melds; list the tiles alone",
                spelling.melds[0].position);
  }
  return loose_tiles(spelling);
}

Tile parse_tile(std::string_view text) {
  const std::vector<Tile> tiles = parse_tiles(text);
  if (tiles.size() != 1) {
    throw Error(ErrorCode::WrongTileCount, "expected one tile, not " + std::to_string(tiles.size()));
  }
  return tiles.front();
}

std::string to_string(std::span<const Tile> tiles) {
  std::string text;
  for (const Tile tile : tiles) {
    const std::string spelt = to_string(tile);
    if (text.ends_with(spelt.back())) text.pop_back();
    text += spelt;
  }
  return text;
}

std::string to_string(KindSet set) { return to_string(detail::as_tiles(set)); }

}  // namespace tenpai
