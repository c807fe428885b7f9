#include "api/position.hpp"

#include <algorithm>

#include "api/field_text.hpp"
#include "core/text.hpp"
#include "table/setup_notation.hpp"

namespace tenpai::api {
namespace {

using table::SeatSetup;

/// Such as "west: 9s 1z riichi:5m". The tiles keep their places in the text.
std::pair<Wind, std::string> split_opponent(std::string_view typed) {
  std::u32string narrow = core::decode_utf8(typed);
  std::ranges::transform(narrow, narrow.begin(), core::half_width);
  const std::string text = core::encode_utf8(narrow);
  const std::size_t start = std::min(text.find_first_not_of(' '), text.size());
  const std::size_t end = std::min(text.find_first_of(":= ", start), text.size());
  const std::string word = text.substr(start, end - start);
  // A wind that is spelt as a tile is more likely a first discard.
  if (word.find_first_of("0123456789") != std::string_view::npos || word.empty())
    throw Error(ErrorCode::BadRequest, "begin with the opponent's wind, such as \"west: 9s 1z riichi:5m\"",
                start);
  const std::size_t rest = std::min(end + 1, text.size());
  const std::size_t blanks = core::decode_utf8(text.substr(0, rest)).size();
  return {parse_wind(word), std::string(blanks, ' ') + text.substr(rest)};
}

std::pair<Wind, SeatSetup> read_opponent(const std::string& text) {
  const auto [wind, tiles] = read_field("opponent", text, split_opponent);
  try {
    return {wind, table::parse_seat(tiles)};
  } catch (const Error& error) {
    throw FieldError(error, "opponent", text, wind);
  }
}

/// A seat's discards are read as text, which may also mark a riichi.
std::string in_order(const Tiles& discards) {
  if (const auto* const text = std::get_if<std::string>(&discards)) return *text;
  return core::join(std::get<std::vector<Tile>>(discards), " ", [](Tile tile) { return to_string(tile); });
}

table::HandSetup own_tiles(const PositionRequest& request, const Rules& rules) {
  if (request.given_hand != nullptr) return table::setup_of(hand_of(request, rules.players));
  return read_field("hand", request.hand,
                    [&](std::string_view text) { return table::parse_hand_setup(text, rules); });
}

}  // namespace

table::Setup setup_of(const PositionRequest& request) {
  const Rules rules = rules_of(request);
  const int players = static_cast<int>(rules.players);
  if (request.deal < 1 || request.deal > players)
    throw Error(ErrorCode::BadRequest, "the deal is 1 to " + std::to_string(players));
  const auto seat_at = [&](Wind wind) {
    if (static_cast<int>(wind) >= players)
      throw Error(ErrorCode::ImpossibleSituation, "three players have no north seat");
    return (request.deal - 1 + static_cast<int>(wind)) % players;
  };
  table::Setup setup{
      .hand = own_tiles(request, rules),
      .seat = seat_at(read_field("seat", request.seat, parse_wind)),
      .rules = rules,
      .number = table::max_seats * static_cast<int>(read_field("round", request.round, parse_wind)) +
                request.deal - 1,
      .honba = request.honba,
      .sticks = request.sticks,
      .indicators = read_tiles(request, "dora", request.dora),
      .tiles_left = request.tiles_left,
      .seen = read_tiles(request, "seen", request.seen),
      .passed = read_tiles(request, "passed", request.passed)};
  if (const auto wind = read_optional("discarder", request.discarder, parse_wind))
    setup.discarder = seat_at(*wind);
  if (const std::string own = in_order(request.discards); !own.empty() || request.kita != 0) {
    setup.seats[setup.seat] = read_field("discards", own, table::parse_seat);
    setup.seats[setup.seat]->kita += std::clamp(request.kita, -99, 99);
  }
  for (const std::string& text : request.opponent) {
    const auto [wind, seen] = read_opponent(text);
    const int seat = seat_at(wind);
    if (seat == setup.seat || setup.seats[seat]) {
      throw Error(ErrorCode::BadRequest,
                  std::string(name(wind)) + (seat == setup.seat ? " is your own seat; say which seat you have"
                                                                : " is given twice"));
    }
    setup.seats[seat] = seen;
  }
  if (const std::vector<int> scores = read_scores(request.scores); !scores.empty()) {
    if (std::ssize(scores) != players)
      throw Error(ErrorCode::BadRequest, "give " + std::to_string(players) + " scores, from east on");
    setup.scores.emplace();
    for (int wind = 0; wind < players; ++wind) {
      (*setup.scores)[seat_at(static_cast<Wind>(wind))] = scores[wind];
    }
  }
  return setup;
}

void blame_seat(const table::SeatError& error, const table::Setup& setup) {
  if (error.seat == setup.seat) throw Error(error);
  const int players = static_cast<int>(setup.rules.players);
  const auto wind = static_cast<Wind>((error.seat + players - setup.number % table::max_seats) % players);
  throw FieldError(Error(error.code(), "in " + std::string(name(wind)) + "'s tiles, " + error.what()),
                   "opponent", "", wind);
}

table::View view_of(const PositionRequest& request) {
  const table::Setup setup = setup_of(request);
  if (setup.indicators.empty())
    throw FieldError(
        Error(ErrorCode::ImpossibleSituation, "give the dora indicator, which is always face up"), "dora",
        "");
  const table::View view = naming_seats(setup, [&] { return table::view_of(setup); });
  return {view.round(), view.seat(), ladder_of(request, view.round().rules())};
}

PositionRequest request_for(const table::View& view) {
  const table::Round& round = view.round();
  const table::Setup setup = table::setup_of(view);
  auto request = request_under<PositionRequest>(round.rules());
  if (view.ladder()) static_cast<LadderChoice&>(request) = choice_of(*view.ladder());
  request.hand = table::spell(setup.hand);
  request.seat = name(round.wind_of(view.seat()));
  request.round = name(round.start().wind());
  request.deal = round.start().dealer() + 1;
  request.honba = setup.honba;
  request.sticks = setup.sticks;
  request.tiles_left = round.tiles_left();
  request.dora = core::join(setup.indicators, "", [](Tile tile) { return to_string(tile); });
  if (setup.discarder) request.discarder = name(round.wind_of(*setup.discarder));
  for (int turns = 0; turns < round.players(); ++turns) {
    const int seat = round.after(round.start().dealer(), turns);
    const std::string seen = table::spell(*setup.seats[seat]);
    std::get<std::string>(request.scores) += (turns == 0 ? "" : " ") + std::to_string(round.scores()[seat]);
    if (seat == view.seat()) {
      request.discards = seen;
    } else {
      request.opponent.push_back(std::string(name(round.wind_of(seat))) + (seen.empty() ? ":" : ": ") + seen);
    }
  }
  return request;
}

}  // namespace tenpai::api
