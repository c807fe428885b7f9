#include "api/practice.hpp"

#include <charconv>

#include "core/tally.hpp"
#include "core/text.hpp"
#include "tenpai/core/notation.hpp"

namespace tenpai::api {
namespace {

/// Lower case, half width and without the spaces around it.
std::string plain(std::string_view text) {
  std::u32string characters = detail::decode_utf8(text);
  std::ranges::transform(characters, characters.begin(), detail::half_width);
  std::string folded = detail::ascii_lower(detail::encode_utf8(characters));
  folded.erase(folded.find_last_not_of(" \t\r") + 1);
  return folded.erase(0, folded.find_first_not_of(" \t"));
}

KindSet parse_waits(std::string_view text, Suit suit) {
  const std::string word = plain(text);
  if (word == "none" || word == "no" || word == "-") return {};
  const bool bare = word.find_first_not_of("0123456789 ,") == std::string::npos;
  const std::vector<Tile> tiles =
      parse_tiles(bare && !word.empty() ? word + to_string(Kind(suit, 1)).back() : std::string(text));
  if (tiles.empty()) throw Error(ErrorCode::BadRequest, "name the waits, or answer none");
  return detail::kinds_of(tiles);
}

bool parse_yes(std::string_view text) {
  const std::string word = plain(text);
  if (word == "y" || word == "yes") return true;
  if (word == "n" || word == "no") return false;
  throw Error(ErrorCode::BadRequest, "answer yes or no");
}

Reply parse_score(std::string_view text) {
  std::string words = plain(text);
  // In "3 30 3,900" the comma is inside a number. In "3,30,3900" none is.
  const std::size_t comma = words.rfind(',');
  const std::size_t digits_end = std::min(words.size(), words.find_first_not_of("0123456789", comma + 1));
  if (comma != std::string::npos && digits_end == comma + 4) words.erase(comma, 1);
  std::vector<int> numbers;
  for (std::size_t at = words.find_first_of("0123456789"); at != std::string::npos;
       at = words.find_first_of("0123456789", at)) {
    at =
        std::from_chars(&words[at], words.data() + words.size(), numbers.emplace_back(-1)).ptr - words.data();
  }
  if (numbers.size() == 2 && numbers[0] >= 5) numbers.insert(numbers.begin() + 1, 0);
  if (numbers.size() != 3)
    throw Error(ErrorCode::BadRequest, "answer with han, fu and the points in all, as in 3 30 3900");
  return {.han = numbers[0], .fu = numbers[1], .points = numbers[2]};
}

}  // namespace

Drill parse_drill(std::string_view text) {
  for (const Drill drill : {Drill::Waits, Drill::Chombo, Drill::Discard, Drill::Score}) {
    if (text == name(drill)) return drill;
  }
  throw Error(ErrorCode::BadRequest,
              "unknown drill " + detail::quote(text) + "; choose from waits, chombo, discard, score");
}

Reply parse_reply(const Question& question, std::string_view text) {
  switch (question.drill) {
    case Drill::Waits: return {.waits = parse_waits(text, question.shown.front().kind().suit())};
    case Drill::Chombo: return {.allowed = parse_yes(text)};
    case Drill::Discard: return {.discard = parse_tile(text)};
    default: return parse_score(text);
  }
}

}  // namespace tenpai::api
