#include "api/position.hpp"

#include <algorithm>
#include <charconv>

#include "api/reading.hpp"
#include "core/nearest_preset.hpp"
#include "core/text.hpp"
#include "table/snapshot.hpp"

namespace tenpai::api {
namespace {

using detail::SeatSnapshot;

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

/// Such as "west: 9s 1z riichi:5m".
std::pair<Wind, SeatSnapshot> parse_opponent(std::string_view typed) {
  std::u32string narrow = detail::decode_utf8(typed);
  std::ranges::transform(narrow, narrow.begin(), detail::half_width);
  const std::string text = detail::encode_utf8(narrow);
  const std::size_t start = std::min(text.find_first_not_of(' '), text.size());
  const std::size_t end = std::min(text.find_first_of(":= ", start), text.size());
  const std::string word = text.substr(start, end - start);
  // A wind that is spelt as a tile is more likely a first discard.
  if (word.find_first_of("0123456789") != std::string_view::npos || word.empty())
    throw Error(ErrorCode::BadRequest, "begin with the opponent's wind, such as \"west: 9s 1z riichi:5m\"",
                start);
  const std::size_t rest = std::min(end + 1, text.size());
  const std::size_t blanks = detail::decode_utf8(text.substr(0, rest)).size();
  return {parse_wind(word), detail::parse_seat(std::string(blanks, ' ') + text.substr(rest))};
}

detail::Snapshot snapshot_of(const Request& request) {
  const Rules rules = rules_of(request);
  const int players = static_cast<int>(rules.players);
  if (request.deal < 1 || request.deal > players)
    throw Error(ErrorCode::BadRequest, "the deal is 1 to " + std::to_string(players));
  const auto seat_at = [&](Wind wind) {
    if (static_cast<int>(wind) >= players)
      throw Error(ErrorCode::ImpossibleSituation, "three players have no north seat");
    return (request.deal - 1 + static_cast<int>(wind)) % players;
  };
  detail::Snapshot snapshot{
      .hand = hand_of(request, rules.players),
      .seat = seat_at(read_field("seat", request.seat, parse_wind)),
      .rules = rules,
      .number = table::max_seats * static_cast<int>(read_field("round", request.round, parse_wind)) +
                request.deal - 1,
      .honba = request.honba,
      .sticks = request.sticks,
      .indicators = read_tiles(request, "dora", request.dora, parse_tiles)};
  if (request.tiles_left != Request::not_given) snapshot.tiles_left = request.tiles_left;
  if (const auto wind = read_optional("discarder", request.discarder, parse_wind))
    snapshot.discarder = seat_at(*wind);
  if (!request.discards.empty() || request.kita != 0) {
    snapshot.seats[snapshot.seat] = read_field("discards", request.discards, detail::parse_seat);
    snapshot.seats[snapshot.seat]->kita += std::clamp(request.kita, -99, 99);
  }
  for (const std::string& text : request.opponent) {
    const auto [wind, seen] = read_field("opponent", text, parse_opponent);
    const int seat = seat_at(wind);
    if (seat == snapshot.seat || snapshot.seats[seat]) {
      throw Error(
          ErrorCode::BadRequest,
          std::string(name(wind)) +
              (seat == snapshot.seat ? " is your own seat; say which seat you have" : " is given twice"));
    }
    snapshot.seats[seat] = seen;
  }
  if (const std::vector<int> scores = read_field("scores", request.scores, parse_scores); !scores.empty()) {
    if (std::ssize(scores) != players)
      throw Error(ErrorCode::BadRequest, "give " + std::to_string(players) + " scores, from east on");
    snapshot.scores.emplace();
    for (int wind = 0; wind < players; ++wind) {
      (*snapshot.scores)[seat_at(static_cast<Wind>(wind))] = scores[wind];
    }
  }
  return snapshot;
}

}  // namespace

table::View view_of(const Request& request) { return detail::view_of(snapshot_of(request)); }

Request request_under(const Rules& rules) {
  const detail::NearestPreset nearest = detail::nearest_preset(rules);
  Request request;
  request.rules = nearest.name;
  for (const std::string_view rule : nearest.changed) {
    request.rule.push_back(std::string(rule) + '=' + rule_value(rules, rule));
  }
  return request;
}

Request request_for(const table::View& view) {
  const table::Round& round = view.round();
  const detail::Snapshot snapshot = detail::snapshot_of(view);
  Request request = request_under(round.rules());
  request.op = Op::Rank;
  request.hand = exact_spelling(snapshot.hand);
  request.seat = name(round.wind_of(view.seat()));
  request.round = name(round.start().wind());
  request.deal = round.start().dealer() + 1;
  request.honba = snapshot.honba;
  request.sticks = snapshot.sticks;
  request.tiles_left = round.tiles_left();
  request.dora = detail::join(snapshot.indicators, "", [](Tile tile) { return to_string(tile); });
  if (snapshot.discarder) request.discarder = name(round.wind_of(*snapshot.discarder));
  for (int turns = 0; turns < round.players(); ++turns) {
    const int seat = round.after(round.start().dealer(), turns);
    const std::string seen = spell(*snapshot.seats[seat]);
    request.scores += (turns == 0 ? "" : " ") + std::to_string(round.scores()[seat]);
    if (seat == view.seat()) {
      request.discards = seen;
    } else {
      request.opponent.push_back(std::string(name(round.wind_of(seat))) + (seen.empty() ? ":" : ": ") + seen);
    }
  }
  return request;
}

void write_position(JsonWriter& json, const table::View& view) {
  json.object([&] {
    for_each_given(request_for(view),
                   [&](std::string_view field, const auto& value) { json.field(field, value); });
  });
}

}  // namespace tenpai::api
