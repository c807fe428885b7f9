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

/// The tiles of a text such as 123m406p, which most are, without the cost of the whole grammar. Empty for any
/// other.
FixedVector<Tile, max_hand_size> usual_tiles(std::string_view text) noexcept {
  static constexpr std::array suit_letters{'m', 'p', 's', 'z'};
  FixedVector<Tile, max_hand_size> tiles;
  std::size_t first_digit = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] >= '0' && text[at] <= '9') continue;
    const auto* const letter = std::ranges::find(suit_letters, text[at]);
    if (letter == suit_letters.end() || at == first_digit) return {};
    const auto suit = static_cast<Suit>(letter - suit_letters.begin());
    for (; first_digit < at; ++first_digit) {
      const int digit = text[first_digit] - '0';
      if (tiles.size() == max_hand_size || (suit == Suit::Honour && (digit == 0 || digit > 7))) return {};
      tiles.push_back(digit == 0 ? Tile::red_five(suit) : Kind(suit, digit));
    }
    ++first_digit;
  }
  if (first_digit != text.size()) tiles.clear();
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
  try {
    if (const auto tiles = usual_tiles(text); !tiles.empty()) return Hand(tiles, {}, players);
    const Spelling spelling = detail::read_spelling(text);
    std::vector<Meld> melds(spelling.melds.size());
    std::ranges::transform(spelling.melds, melds.begin(), &Spelling::PlacedMeld::meld);
    return Hand(loose_tiles(spelling), melds, players);
  } catch (const Error& error) {
    if (error.code() == ErrorCode::ImpossibleTiles)
      point_at_impossible_tile(detail::read_spelling(text), players);
    throw;
  }
}

std::vector<Tile> parse_tiles(std::string_view text) {
  if (const auto tiles = usual_tiles(text); !tiles.empty() || text.empty())
    return {tiles.begin(), tiles.end()};
  const Spelling spelling = detail::read_spelling(text);
  if (!spelling.melds.empty()) {
    throw Error(ErrorCode::BadNotation, "only a hand has melds; list the tiles alone",
                spelling.melds[0].position);
  }
  return loose_tiles(spelling);
}

Tile parse_tile(std::string_view text) {
  if (const auto usual = usual_tiles(text); usual.size() == 1) return usual[0];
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
