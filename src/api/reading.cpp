#include "api/reading.hpp"

#include <algorithm>
#include <array>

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

}  // namespace

Wind parse_wind(std::string_view text) {
  constexpr std::array winds{Wind::East, Wind::South, Wind::West, Wind::North};
  if (const auto* const usual = std::ranges::find(winds, text, [](Wind wind) { return name(wind); });
      usual != winds.end())
    return *usual;
  const std::string word = detail::ascii_lower(text);
  if (word == "dealer") return Wind::East;
  const std::optional<Tile> tile = as_tile(text);
  for (const Wind wind : winds) {
    if (tile == Kind(wind) || word == name(wind).substr(0, 1)) return wind;
  }
  throw Error(ErrorCode::BadRequest, detail::quote(text) + " is not east, south, west or north");
}

Hand hand_of(const Request& request, Players players) {
  if (request.given_hand != nullptr) return request.given_hand->with_players(players);
  return read_field("hand", request.hand, [&](std::string_view text) { return parse_hand(text, players); });
}

bool lacks_suit(std::string_view text) {
  if (text.empty() || std::string_view("mpsz").find(text.back()) != std::string_view::npos) return false;
  const detail::Spelling spelling = detail::read_spelling(text);
  return spelling.digits_alone && !spelling.tiles.empty();
}

}  // namespace tenpai::api
