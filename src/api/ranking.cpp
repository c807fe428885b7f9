#include "api/ranking.hpp"

#include <algorithm>
#include <charconv>

#include "api/reading.hpp"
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

Ranking rank(const Request& request) {
  const table::View view = detail::view_of(snapshot_of(request));
  return {view, bot::rank(view)};
}

void write_figures(JsonWriter& json, const bot::Option& option) {
  json.field("cost", Decimal{option.cost, 0});
  json.field("win_chance", Decimal{option.win_chance, 4});
  json.field("deal_in_chance", Decimal{option.deal_in_chance, 4});
  const bot::Reason& reason = option.reason;
  json.key("reason").object([&] {
    json.field("code", name(reason.code));
    json.field("in_favour", reason.in_favour);
    json.field("figure", Decimal{reason.figure, 4});
    json.field("other", Decimal{reason.other, 4});
    json.field("wind", name_of(reason.wind));
    json.field("in_riichi", reason.in_riichi);
    json.field("yaku", reason.yaku ? std::optional(names(*reason.yaku).id) : std::nullopt);
    json.field("text", to_string(reason, option.action));
  });
}

void write_options(JsonWriter& json, std::span<const bot::Option> options) {
  json.objects(options, [&](const bot::Option& option) {
    json.field("action", to_string(option.action));
    json.field("discard", option.discard ? std::optional(to_string(*option.discard)) : std::nullopt);
    write_figures(json, option);
  });
}

void write_fields(JsonWriter& json, const Ranking& ranking) {
  json.field("tiles_left", ranking.view.round().tiles_left());
  write_options(json.key("options"), ranking.options);
}

}  // namespace tenpai::api
