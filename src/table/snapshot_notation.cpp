#include <algorithm>
#include <array>
#include <string>

#include "core/grammar.hpp"
#include "core/text.hpp"
#include "table/snapshot.hpp"
#include "tenpai/core/error.hpp"
#include "tenpai/core/notation.hpp"

namespace tenpai::detail {
namespace {

constexpr std::array<std::u32string_view, 4> marks{U"*", U"riichi", U"called", U"kita"};
enum Mark : std::uint8_t { Drawn, Declared, Called, Kita, None };

[[noreturn]] void refuse(const std::string& cause, std::size_t position) {
  throw Error(ErrorCode::BadNotation, cause, position);
}

class SeatReader {
 public:
  explicit SeatReader(std::string_view text)
      : text_(decode_utf8(text)), folded_(decode_utf8(ascii_lower(text))) {
    std::ranges::transform(folded_, folded_.begin(), half_width);
  }

  SeatSnapshot read() {
    Mark before = None;
    for (std::size_t from = 0;;) {
      const auto [position, mark] = next_mark(from);
      read_tiles(from, position, before);
      if (mark == None) return seat_;
      if (mark == Drawn && seat_.discards.empty()) refuse("a star follows the tile that it marks", position);
      if (mark == Drawn) seat_.discards.back().tsumogiri = true;
      seat_.kita += mark == Kita ? 1 : 0;
      from = std::min(folded_.find_first_not_of(U": ", position + marks[mark].size()), folded_.size());
      before = mark;
    }
  }

 private:
  std::pair<std::size_t, Mark> next_mark(std::size_t from) const {
    std::pair first{text_.size(), None};
    for (const Mark mark : {Drawn, Declared, Called, Kita}) {
      first = std::min(first, {folded_.find(marks[mark], from), mark});
    }
    return first;
  }

  void read_tiles(std::size_t from, std::size_t to, Mark before) {
    const Spelling spelling = spelling_of(from, to);
    if (spelling.digits_alone && !spelling.tiles.empty())
      refuse("these digits have no suit; put m, p, s or z after them", from);
    if (before == Declared && in_riichi_) refuse("a seat declares riichi once", from);
    // A riichi tile that was called has both marks, with nothing between them.
    declares_ = declares_ || before == Declared;
    called_ = called_ || before == Called;
    for (const Spelling::PlacedTile& placed : spelling.tiles) {
      seat_.discards.push_back(
          {.tile = placed.tile, .tsumogiri = in_riichi_, .riichi = declares_, .called = called_});
      in_riichi_ = in_riichi_ || declares_;
      declares_ = called_ = false;
    }
    if ((declares_ || called_) && to == text_.size())
      refuse("put riichi: or called: before the discard that it marks, such as riichi:5m", from);
    for (const Spelling::PlacedMeld& placed : spelling.melds) {
      seat_.melds.push_back(placed.meld);
    }
  }

  Spelling spelling_of(std::size_t from, std::size_t to) const {
    // Spaces stand for the text before, so that an error points at the right character.
    return read_spelling(std::string(from, ' ') +
                         encode_utf8(std::u32string_view(text_).substr(from, to - from)));
  }

  std::u32string text_;
  std::u32string folded_;
  SeatSnapshot seat_;
  bool declares_ = false;
  bool called_ = false;
  bool in_riichi_ = false;
};

}  // namespace

std::string spell(const table::Discard& discard) {
  return std::string(discard.called ? "called:" : "") + (discard.riichi ? "riichi:" : "") +
         to_string(discard.tile) + (discard.tsumogiri ? "*" : "");
}

std::string spell(const SeatSnapshot& seat) {
  std::vector<std::string> words;
  std::ranges::transform(seat.discards, std::back_inserter(words),
                         [](const table::Discard& discard) { return spell(discard); });
  std::ranges::transform(seat.melds, std::back_inserter(words),
                         [](const Meld& meld) { return to_string(meld); });
  words.insert(words.end(), seat.kita, "kita");
  return join(words, " ", std::identity{});
}

SeatSnapshot parse_seat(std::string_view text) {
  if (text.size() > max_notation_bytes)
    throw Error(ErrorCode::TooLarge, "this is too long for one seat's tiles");
  return SeatReader(text).read();
}

}  // namespace tenpai::detail
