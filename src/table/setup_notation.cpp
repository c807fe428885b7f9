#include "table/setup_notation.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <string>

#include "core/grammar.hpp"
#include "core/text.hpp"
#include "table/calls.hpp"
#include "tenpai/core/error.hpp"
#include "tenpai/core/notation.hpp"

namespace tenpai::table {
namespace {

constexpr std::array<std::u32string_view, 7> marks{U"*",        U"riichi", U"called",   U"kita",
                                                   U"declared", U"took",   U"declaring"};
enum Mark : std::uint8_t { Drawn, Ready, Called, Kita, Declared, Took, Declaring, Unmarked };

[[noreturn]] void refuse(const std::string& cause, std::size_t position) {
  throw Error(ErrorCode::BadNotation, cause, position);
}

class SeatReader {
 public:
  explicit SeatReader(std::string_view text)
      : text_(core::decode_utf8(text)), folded_(core::decode_utf8(core::ascii_lower(text))) {
    std::ranges::transform(folded_, folded_.begin(), core::half_width);
  }

  SeatSetup read() {
    Mark before = Unmarked;
    for (std::size_t from = 0;;) {
      const auto [position, mark] = next_mark(from);
      read_tiles(from, position, before);
      if (mark == Unmarked) return seat_;
      if (mark == Drawn && seat_.discards.empty()) refuse("a star follows the tile that it marks", position);
      if (mark == Drawn) seat_.discards.back().tsumogiri = true;
      seat_.declaring = seat_.declaring || mark == Declaring;
      seat_.kita += mark == Kita ? 1 : 0;
      from = std::min(folded_.find_first_not_of(U": ", position + marks[mark].size()), folded_.size());
      before = mark;
    }
  }

 private:
  std::pair<std::size_t, Mark> next_mark(std::size_t from) const {
    std::pair first{text_.size(), Unmarked};
    for (const Mark mark : {Drawn, Ready, Called, Kita, Declared, Took, Declaring}) {
      first = std::min(first, {folded_.find(marks[mark], from), mark});
    }
    return first;
  }

  void read_tiles(std::size_t from, std::size_t to, Mark before) {
    const core::Spelling spelling = spelling_of(from, to);
    if (spelling.digits_alone && !spelling.tiles.empty())
      refuse("these digits have no suit; put m, p, s or z after them", from);
    if (before == Ready && in_riichi_) refuse("a seat declares riichi once", from);
    // A riichi tile that was called has both marks, with nothing between them.
    declares_ = declares_ || before == Ready;
    called_ = called_ || before == Called;
    std::span tiles = spelling.tiles;
    if (before == Declared || before == Took) {
      if (tiles.empty()) refuse("put a tile after declared: or took:, such as declared:5m", from);
      (before == Took ? seat_.calls : seat_.declarations)
          .push_back({tiles[0].tile, static_cast<std::uint8_t>(seat_.discards.size())});
      tiles = tiles.subspan(1);
    }
    for (const core::Spelling::PlacedTile& placed : tiles) {
      seat_.discards.push_back(
          {.tile = placed.tile, .tsumogiri = in_riichi_, .riichi = declares_, .called = called_});
      in_riichi_ = in_riichi_ || declares_;
      declares_ = called_ = false;
    }
    if ((declares_ || called_) && to == text_.size())
      refuse("put riichi: or called: before the discard that it marks, such as riichi:5m", from);
    for (const core::Spelling::PlacedMeld& placed : spelling.melds) {
      seat_.melds.push_back({placed.meld.type(), placed.tiles});
    }
  }

  core::Spelling spelling_of(std::size_t from, std::size_t to) const {
    // Spaces stand for the text before, so that an error points at the right character.
    return core::read_spelling_with_any_reds(
        std::string(from, ' ') + core::encode_utf8(std::u32string_view(text_).substr(from, to - from)));
  }

  std::u32string text_;
  std::u32string folded_;
  SeatSetup seat_;
  bool declares_ = false;
  bool called_ = false;
  bool in_riichi_ = false;
};

std::string spell_meld(const MeldSetup& meld) {
  std::vector<Tile> tiles(meld.tiles.begin(), meld.tiles.end());
  std::ranges::sort(tiles);
  return std::string(name(meld.type)) + ':' + to_string(tiles);
}

std::vector<SeatWord> words_of(const SeatSetup& seat) {
  std::vector<SeatWord> words;
  for (std::size_t turn = 0; turn <= seat.discards.size(); ++turn) {
    for (const auto& [mark, list] : {std::pair{"took:", &seat.calls}, {"declared:", &seat.declarations}}) {
      for (const table::TimedTile timed : *list) {
        if (timed.turn == turn) words.push_back({mark + to_string(timed.tile)});
      }
    }
    if (turn == seat.discards.size()) break;
    const table::Discard& discard = seat.discards[turn];
    words.push_back({spell(discard), std::vector(discard.called ? 0 : 1, discard.tile), discard.riichi});
  }
  if (seat.declaring) words.push_back({"declaring"});
  for (const MeldSetup& meld : seat.melds) {
    words.push_back({spell_meld(meld), {meld.tiles.begin(), meld.tiles.end()}});
  }
  words.insert(words.end(), seat.kita, {"kita", {kita_kind}});
  return words;
}

void toggle_riichi(SeatSetup& seat) {
  bool was_in_riichi = false;
  for (table::Discard& discard : seat.discards) {
    // Only the riichi said that these went as they were drawn.
    discard.tsumogiri = discard.tsumogiri && !was_in_riichi;
    was_in_riichi = was_in_riichi || discard.riichi;
    discard.riichi = false;
  }
  if (!was_in_riichi && !seat.discards.empty()) seat.discards.back().riichi = true;
}

}  // namespace

std::string spell(const table::Discard& discard) {
  return std::string(discard.called ? "called:" : "") + (discard.riichi ? "riichi:" : "") +
         to_string(discard.tile) + (discard.tsumogiri ? "*" : "");
}

std::string spell(const SeatSetup& seat) {
  return core::join(words_of(seat), " ", std::mem_fn(&SeatWord::text));
}

std::string spell(const table::HandSetup& hand) {
  const std::span tiles = hand.tiles;
  const auto in_order = static_cast<std::size_t>(std::ranges::is_sorted_until(tiles) - tiles.begin());
  std::vector words{to_string(tiles.first(in_order))};
  std::ranges::transform(hand.melds, std::back_inserter(words), spell_meld);
  if (in_order < tiles.size()) words.push_back(to_string(tiles.subspan(in_order)));
  return core::join(words, " ", std::identity{});
}

SeatSetup parse_seat(std::string_view text) {
  if (text.size() > max_notation_bytes)
    throw Error(ErrorCode::TooLarge, "this is too long for one seat's tiles");
  return SeatReader(text).read();
}

table::HandSetup parse_hand_setup(std::string_view text, const Rules& rules) {
  // A `Hand` says more of what is wrong, and where, but it holds one red five of a suit.
  try {
    return table::setup_of(parse_hand(text, rules.players));
  } catch (const Error& error) {
    const bool one_red_each = rules.red_fives && std::max({rules.red_man, rules.red_pin, rules.red_sou}) < 2;
    if (one_red_each || error.code() != ErrorCode::ImpossibleTiles) throw;
  }
  const core::Spelling spelling = core::read_spelling_with_any_reds(text);
  table::HandSetup hand;
  std::ranges::transform(spelling.tiles, std::back_inserter(hand.tiles), &core::Spelling::PlacedTile::tile);
  for (const core::Spelling::PlacedMeld& placed : spelling.melds) {
    hand.melds.push_back({placed.meld.type(), placed.tiles});
  }
  return hand;
}

SeatSpelling read_seat_spelling(std::string_view text) {
  SeatSetup seat = parse_seat(text);
  SeatSpelling spelling{words_of(seat)};
  spelling.riichi = std::ranges::any_of(spelling.words, &SeatWord::riichi);
  toggle_riichi(seat);
  spelling.riichi_toggled = spell(seat);
  return spelling;
}

}  // namespace tenpai::table
