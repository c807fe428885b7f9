#include "tenpai/core/notation.hpp"

#include "core/grammar.hpp"
#include "core/tally.hpp"
#include "core/text.hpp"
#include "tenpai/core/error.hpp"

namespace tenpai {
namespace {

using core::Spelling;

std::vector<Tile> loose_tiles(const Spelling& spelling) {
  std::vector<Tile> tiles(spelling.tiles.size());
  std::ranges::transform(spelling.tiles, tiles.begin(), &Spelling::PlacedTile::tile);
  return tiles;
}

/// The tiles of a text such as 123m406p, which most are, without the cost of the whole grammar. Empty for any
/// other.
FixedVector<Tile, max_hand_size> usual_tiles(std::string_view text) noexcept {
  static constexpr std::string_view suit_letters = "mpsz";
  FixedVector<Tile, max_hand_size> tiles;
  std::size_t first_digit = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] >= '0' && text[at] <= '9') continue;
    // Without a branch, which would be mispredicted.
    const int place = int{text[at] >= 'p'} + int{text[at] >= 's'} + int{text[at] >= 'z'};
    if (text[at] != suit_letters[place] || at == first_digit) return {};
    const auto suit = static_cast<Suit>(place);
    const int lowest = int{suit == Suit::Honour};
    const int highest = 9 - 2 * lowest;
    for (; first_digit < at; ++first_digit) {
      const int digit = text[first_digit] - '0';
      if (tiles.size() == max_hand_size || digit < lowest || digit > highest) return {};
      tiles.push_back(digit == 0 ? Tile::red_five(suit) : Kind(suit, digit));
    }
    ++first_digit;
  }
  if (first_digit != text.size()) tiles.clear();
  return tiles;
}

/// The same for a meld as `to_string` writes it, such as pon:777z.
std::optional<Meld> usual_meld(std::string_view text) try {
  const std::size_t colon = text.find(':');
  for (const MeldType type : {MeldType::Chi, MeldType::Pon, MeldType::Kan, MeldType::Ankan}) {
    if (text.substr(0, colon) != name(type)) continue;
    if (const auto tiles = usual_tiles(text.substr(colon + 1)); tiles.size() >= 3) return Meld(type, tiles);
  }
  return std::nullopt;
} catch (const Error&) {
  return std::nullopt;  // The grammar says where the fault is.
}

/// Usual tiles, and then usual melds with a space before each.
std::optional<Hand> usual_hand(std::string_view text, Players players) {
  std::size_t space = text.find(' ');
  const auto tiles = usual_tiles(text.substr(0, space));
  if (tiles.empty()) return std::nullopt;
  FixedVector<Meld, 4> melds;
  while (space != std::string_view::npos) {
    text.remove_prefix(space + 1);
    space = text.find(' ');
    const std::optional<Meld> meld = usual_meld(text.substr(0, space));
    if (!meld || melds.size() == 4) return std::nullopt;
    melds.push_back(*meld);
  }
  return Hand(tiles, melds, players);
}

/// Hand checks this too, but only the spelling knows where each tile was written.
void point_at_impossible_tile(const Spelling& spelling, Players players) {
  core::Tally tally{.counts = {}, .reds = {}, .players = players};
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

/// Lines that are each a hand of four tiles or more would merge into one. A whole hand may go suit by suit.
void refuse_several_hands(std::string_view text, const Spelling& spelling) {
  if (text.find('\n') == std::string_view::npos) return;
  const std::u32string characters = core::decode_utf8(text);
  int hands = 0;
  bool by_suit = true;
  KindSet suits_so_far;
  for (std::size_t start = 0, end = 0; start < characters.size(); start = end + 1) {
    end = std::min(characters.find(U'\n', start), characters.size());
    const auto on_line = [&](const auto& placed) {
      return placed.position >= start && placed.position < end;
    };
    const auto size =
        std::ranges::count_if(spelling.tiles, on_line) + 3 * std::ranges::count_if(spelling.melds, on_line);
    if (size == 0) continue;
    if (size < 4 || size % 3 == 0) return;
    ++hands;
    KindSet suits;
    for (const Spelling::PlacedTile& placed : spelling.tiles) {
      if (on_line(placed)) suits |= kinds::of_suit(placed.tile.kind().suit());
    }
    by_suit = by_suit && suits == kinds::of_suit(suits.front().suit()) && !suits.intersects(suits_so_far);
    suits_so_far |= suits;
  }
  const std::size_t total = spelling.tiles.size() + 3 * spelling.melds.size();
  if (hands < 2 || (by_suit && total >= 13 && total <= max_hand_size)) return;
  throw Error(ErrorCode::WrongTileCount,
              "this looks like " + std::to_string(hands) +
                  " hands; ask about one at a time, or write one hand as one line of text");
}

}  // namespace

Hand parse_hand(std::string_view text, Players players) {
  try {
    if (const std::optional<Hand> hand = usual_hand(text, players)) return *hand;
    const Spelling spelling = core::read_spelling(text);
    refuse_several_hands(text, spelling);
    std::vector<Meld> melds(spelling.melds.size());
    std::ranges::transform(spelling.melds, melds.begin(), &Spelling::PlacedMeld::meld);
    return Hand(loose_tiles(spelling), melds, players);
  } catch (const Error& error) {
    if (error.code() == ErrorCode::ImpossibleTiles)
      point_at_impossible_tile(core::read_spelling(text), players);
    throw;
  }
}

std::vector<Tile> parse_tiles(std::string_view text) {
  if (const auto tiles = usual_tiles(text); !tiles.empty() || text.empty())
    return {tiles.begin(), tiles.end()};
  const Spelling spelling = core::read_spelling(text);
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
  std::string text(2 * tiles.size(), ' ');
  std::size_t size = 0;
  for (const Tile tile : tiles) {
    const auto [digit, suit] = core::spell(tile);
    size -= size > 0 && text[size - 1] == suit ? 1 : 0;
    text[size++] = digit;
    text[size++] = suit;
  }
  text.resize(size);
  return text;
}

std::string to_string(KindSet set) { return to_string(core::as_tiles(set)); }

}  // namespace tenpai
