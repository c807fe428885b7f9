#include "api/practice.hpp"

#include <charconv>

#include "core/tally.hpp"
#include "core/text.hpp"
#include "tenpai/core/notation.hpp"

namespace tenpai::api {
namespace {

constexpr const char* digits = "0123456789";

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
  if (word == "none" || word == "no" || word == "noten" || word == "-") return {};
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

/// In "3 30 3,900" the comma is inside a number. In "3,30,3900" none is.
std::string without_thousands_commas(std::string words) {
  for (std::size_t comma = 0; (comma = words.find(',', comma)) != std::string::npos; ++comma) {
    const std::size_t end = std::min(words.size(), words.find_first_not_of(digits, comma + 1));
    if (end == comma + 4 && words.compare(comma + 2, 2, "00") == 0) words.erase(comma, 1);
  }
  return words;
}

/// "1000/2000" is what two players and the dealer pay, and "2000 all" what each of three pays.
int points_in_all(std::span<const int> payments, std::string_view words) {
  if (payments.size() == 2) return 2 * std::ranges::min(payments) + std::ranges::max(payments);
  return words.ends_with("all") && !words.ends_with("in all") ? 3 * payments[0] : payments[0];
}

/// Han, then fu unless the hand is a limit, then the points.
Reply parse_score(std::string_view text) {
  const std::string words = without_thousands_commas(plain(text));
  std::vector<int> numbers;
  for (std::size_t at = words.find_first_of(digits); at != std::string::npos;
       at = words.find_first_of(digits, at)) {
    at =
        std::from_chars(&words[at], words.data() + words.size(), numbers.emplace_back(-1)).ptr - words.data();
  }
  constexpr int least_payment = 300;
  if (numbers.size() >= 2 && numbers[0] >= 5 && numbers[1] >= least_payment)
    numbers.insert(numbers.begin() + 1, 0);
  const bool in_range =
      std::ranges::all_of(numbers, [](int number) { return number >= 0 && number < 1'000'000; });
  if (numbers.size() < 3 || numbers.size() > 4 || !in_range || words.starts_with('-'))
    throw Error(ErrorCode::BadRequest,
                "answer with han, fu and points, as in 3 30 3900, 3 30 1000/2000 or 3 30 2000 all");
  return {.han = numbers[0], .fu = numbers[1], .points = points_in_all(std::span(numbers).subspan(2), words)};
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
