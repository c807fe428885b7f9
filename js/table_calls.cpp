#include "table_calls.hpp"

#include <map>

#include "coach_calls.hpp"
#include "core/text.hpp"
#include "play/json_table.hpp"
#include "play/logs.hpp"
#include "play/saved_table.hpp"
#include "play/text_table.hpp"

namespace tenpai::js {
namespace {

using play::LoggedTable;

std::map<int, LoggedTable> tables;
int tables_made = 0;

std::optional<table::Wall> wall_in(const Json& call, const Rules& rules) {
  if (field(call, "wall").is_null()) return std::nullopt;
  return table::Wall(rules, parse_tiles(text_in(call, "wall")));
}

table::Action action_in(const Json& call) {
  if (field(call, "action").is_string()) return play::parse_action(text_in(call, "action"));
  return play::action_at(int_of(field(call, "action"), "action"));
}

LoggedTable new_table(const Json& call) {
  Rules rules = rules_in(call, presets::tenhou);
  if (!field(call, "length").is_null()) rules = play::with_length(rules, text_in(call, "length"));
  std::vector<int> scores;
  for (const Json& score : field(call, "scores")) {
    scores.push_back(int_of(score, "a score"));
  }
  const table::RoundStart start{int_in(call, "round").value_or(0), int_in(call, "honba").value_or(0),
                                int_in(call, "sticks").value_or(0), table::first_round(rules).scores};
  return {rules, play::parse_seed(text_in(call, "seed")), play::with_scores(start, scores, rules),
          wall_in(call, rules)};
}

LoggedTable table_from_log(const Json& call) {
  const auto games = play::read_undamaged(text_in(call, "log"), override_in(call));
  return LoggedTable::resume(play::game_at(games, int_in(call, "game").value_or(-1)),
                             int_in(call, "round").value_or(-1), int_in(call, "events"),
                             play::parse_seed(text_in(call, "seed")));
}

std::string keep(LoggedTable game) {
  tables.emplace(++tables_made, std::move(game));
  return std::to_string(tables_made);
}

std::string legal_json(const LoggedTable& game, std::optional<int> seat) {
  Json names = Json::array();
  for (const table::Action action : game.legal(seat)) {
    names.push_back(to_string(action));
  }
  return names.dump();
}

std::string seats_json(const table::Table& table) {
  Json seats = Json::array();
  for (int seat = 0; seat < table::max_seats; ++seat) {
    if (!table.legal(seat).empty()) seats.push_back(seat);
  }
  return seats.dump();
}

std::string ask(const LoggedTable& game, std::string_view op, const Json& call) {
  const std::optional<int> seat = int_in(call, "seat");
  if (op == "legal") return legal_json(game, seat);
  if (op == "seats") return seats_json(game.table());
  if (op == "over") return Json(game.table().is_over()).dump();
  if (op == "seed") return Json(std::to_string(game.seed())).dump();
  if (op == "view") return play::view_json(game.table(), game.seat_or_next(seat));
  if (op == "state") return play::view_json(game.table(), std::nullopt);
  if (op == "result") return play::result_json(game.table());
  if (op == "standings") return play::standings_json(game.table());
  if (op == "log") return Json(game.log(seat)).dump();
  if (op == "to_mjai") return game.to_mjai(seat, action_in(call));
  if (op == "describe") return Json(play::describe(game.table())).dump();
  if (op == "save") return play::save(game);
  if (op == "rank") return play::options_json(game.table(), game.seat_or_next(seat));
  if (op == "copy") return keep(game);
  if (op == "choose") {
    const std::string_view name = call.contains("bot") ? text_in(call, "bot") : bot::default_built_in;
    return Json(to_string(game.choose(bot::built_in(name), seat))).dump();
  }
  throw Error(ErrorCode::BadRequest, "a table has no " + detail::quote(op));
}

std::string answer(const Json& call) {
  const std::string& op = text_in(call, "op");
  if (op == "new") return keep(new_table(call));
  if (op == "from_log") return keep(table_from_log(call));
  if (op == "restore") return keep(play::restore(text_in(call, "saved")));
  if (std::optional<std::string> answered = answer_coach_call(op, call)) return *answered;

  const auto found = tables.find(int_of(field(call, "table"), "table"));
  if (found == tables.end()) throw Error(ErrorCode::BadRequest, "this table has been freed");
  LoggedTable& game = found->second;
  if (op == "free") {
    tables.erase(found);
  } else if (op == "next_round") {
    game.next_round(wall_in(call, game.rules()));
  } else if (op == "apply" && field(call, "action").is_object()) {
    game.apply_mjai(int_in(call, "seat"), call["action"].dump());
  } else if (op == "apply") {
    game.apply(int_in(call, "seat"), action_in(call), field(call, "from_hand") == true);
  } else {
    return ask(game, op, call);
  }
  return "null";
}

}  // namespace

std::string answer_table_call(std::string_view text) {
  try {
    return "{\"value\":" + answer(record::parse_json(text)) + '}';
  } catch (const Error& error) {
    return api::to_json(error);
  }
}

}  // namespace tenpai::js
