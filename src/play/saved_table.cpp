#include "play/saved_table.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

#include "play/logs.hpp"
#include "record/json.hpp"
#include "record/writing.hpp"
#include "tenpai/core/notation.hpp"

namespace tenpai::play {
namespace {

using record::field;
using record::Json;
using record::JsonWriter;

void write_beginning(JsonWriter& json, const LoggedTable& game) {
  if (!game.origin().empty()) {
    std::string events = '[' + game.origin();
    std::ranges::replace(events, '\n', ',');
    events.back() = ']';
    return json.key("log").raw(events);
  }
  const table::RoundStart& start = game.record().rounds.front().deal.start;
  record::write_own_rules(json, game.record());
  json.field("round", start.number);
  json.field("honba", start.honba);
  json.field("sticks", start.sticks);
  record::write_seats(json.key("scores"), start.scores, game.record().players());
}

int int_from(const Json& value) {
  using Limits = std::numeric_limits<int>;
  return record::checked(record::whole_number(value), Limits::min(), Limits::max(), "number of a game");
}

table::Wall wall_from(const Json& round, const Rules& rules) {
  return {rules, parse_tiles(record::text_of(field(round, "wall")))};
}

LoggedTable read_beginning(const Json& saved) {
  const std::uint64_t seed = parse_seed(record::text_of(field(saved, "seed")));
  if (saved.contains("log"))
    return LoggedTable::resume(read_undamaged(saved["log"].dump()).front(), -1, std::nullopt, seed);
  Rules rules;
  bool knows_its_end = false;
  record::read_own_rules(saved, rules, knows_its_end);
  const table::RoundStart start{int_from(saved.at("round")), int_from(saved.at("honba")),
                                int_from(saved.at("sticks")), record::points_from(saved.at("scores"))};
  return {rules, seed, start, wall_from(saved.at("rounds").at(0), rules)};
}

LoggedTable replay(const Json& saved) {
  LoggedTable game = read_beginning(saved);
  for (bool first = true; const Json& round : record::list_of(saved.at("rounds"))) {
    if (!std::exchange(first, false)) game.next_round(wall_from(round, game.rules()));
    for (const Json& move : record::list_of(round.at("moves"))) {
      game.apply(int_from(move.at(0)), action_at(int_from(move.at(1))), move.at(2).get<bool>());
    }
  }
  return game;
}

}  // namespace

std::string save(const LoggedTable& game) {
  return record::json_object([&](JsonWriter& json) {
    // As text, since JavaScript's numbers hold only 53 bits.
    json.field("seed", std::to_string(game.seed()));
    write_beginning(json, game);
    json.key("rounds").objects(game.history(), [&](const LoggedTable::PlayedRound& round) {
      json.field("wall", to_string(round.wall.tiles()));
      json.key("moves").array(round.moves, [&](const LoggedTable::Move& move) {
        json.raw('[' + std::to_string(move.seat) + ',' + std::to_string(move.action.number()) +
                 (move.from_hand ? ",true]" : ",false]"));
      });
    });
  });
}

LoggedTable restore(std::string_view saved) {
  try {
    return record::reading_json([&] { return replay(record::parse_json(saved)); });
  } catch (const Error& error) {
    throw Error(ErrorCode::BadRequest, std::string("this is no saved table: ") + error.what());
  }
}

std::uint64_t parse_seed(std::string_view text) {
  std::uint64_t seed = 0;
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), seed);
  if (failure != std::errc{} || end != text.data() + text.size())
    throw Error(ErrorCode::BadRequest, "seed takes a whole number from 0 to 2**64 - 1");
  return seed;
}

}  // namespace tenpai::play
