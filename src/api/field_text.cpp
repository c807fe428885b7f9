#include "api/field_text.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/grammar.hpp"
#include "core/text.hpp"
#include "tenpai/core/notation.hpp"

namespace tenpai::api {
namespace {

std::optional<Tile> as_tile(std::string_view text) {
  try {
    return parse_tile(text);
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::vector<int> parse_scores(std::string_view text) {
  constexpr std::string_view separators = " ,/";
  std::vector<int> scores;
  for (std::size_t from = 0; (from = text.find_first_not_of(separators, from)) != std::string_view::npos;) {
    const auto [end, fault] =
        std::from_chars(text.data() + from, text.data() + text.size(), scores.emplace_back());
    // A comma between thousands would make two scores of one.
    if (fault != std::errc() || scores.back() % 100 != 0 || text.substr(from).starts_with("00"))
      throw Error(
          ErrorCode::BadRequest,
          "write scores in full and without commas between thousands, such as 31200 18800 25000 25000", from);
    from = static_cast<std::size_t>(end - text.data());
  }
  return scores;
}

}  // namespace

Wind parse_wind(std::string_view text) {
  constexpr std::array winds{Wind::East, Wind::South, Wind::West, Wind::North};
  if (const auto* const usual = std::ranges::find(winds, text, [](Wind wind) { return name(wind); });
      usual != winds.end())
    return *usual;
  const std::string word = core::ascii_lower(text);
  if (word == "dealer") return Wind::East;
  const std::optional<Tile> tile = as_tile(text);
  for (const Wind wind : winds) {
    if (tile == Kind(wind) || word == name(wind).substr(0, 1)) return wind;
  }
  throw Error(ErrorCode::BadRequest, core::quote(text) + " is not east, south, west or north");
}

Hand hand_of(const HandRequest& request, Players players) {
  if (request.given_hand != nullptr) return request.given_hand->with_players(players);
  return read_field("hand", request.hand, [&](std::string_view text) { return parse_hand(text, players); });
}

bool lacks_suit(std::string_view text) {
  if (text.empty() || (text.back() >= 'a' && text.back() <= 'z')) return false;
  const core::Spelling spelling = core::read_spelling(text);
  return spelling.digits_alone && !spelling.tiles.empty();
}

std::vector<Tile> read_tiles(std::string_view field, const Tiles& tiles) {
  const auto* const text = std::get_if<std::string>(&tiles);
  return text != nullptr ? read_field(field, *text, parse_tiles) : std::get<std::vector<Tile>>(tiles);
}

std::vector<Tile> read_tiles(const HandRequest& request, std::string_view field, const Tiles& tiles) {
  const auto* const text = std::get_if<std::string>(&tiles);
  return text != nullptr ? read_suited(request, field, *text, parse_tiles)
                         : std::get<std::vector<Tile>>(tiles);
}

std::vector<int> read_scores(const Scores& scores) {
  const auto* const text = std::get_if<std::string>(&scores);
  return text != nullptr ? read_field("scores", *text, parse_scores) : std::get<std::vector<int>>(scores);
}

}  // namespace tenpai::api
