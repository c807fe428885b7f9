// tenpai.Table, and what tenpai.Action needs.

#include "play/json_table.hpp"
#include "play/logged_table.hpp"
#include "play/saved_table.hpp"
#include "play/text_table.hpp"
#include "table_input.hpp"

namespace tenpai::python {
namespace {

using namespace nb::literals;
using play::LoggedTable;

std::optional<int> seat_of(nb::handle seat) {
  return seat.is_none() ? std::nullopt : std::optional(int_of(seat, "seat"));
}

std::optional<table::Wall> wall_of(nb::handle tiles, const Rules& rules) {
  if (tiles.is_none()) return std::nullopt;
  return table::Wall(rules, parse_tiles(spelling_of(tiles, "wall")));
}

LoggedTable make_table(nb::handle preset, nb::handle length, nb::handle seed, nb::handle wall,
                       nb::handle round, nb::handle honba, nb::handle sticks, nb::handle scores) {
  const Rules rules = game_rules_of(preset, length);
  std::vector<int> points;
  for (const nb::handle score : scores) {
    points.push_back(int_of(score, "a score"));
  }
  const table::RoundStart start{int_of(round, "round"), int_of(honba, "honba"), int_of(sticks, "sticks"),
                                table::first_round(rules).scores};
  return {rules, seed_of(seed), play::with_scores(start, points, rules), wall_of(wall, rules)};
}

nb::list legal(const LoggedTable& game, nb::handle seat) {
  nb::list actions;
  for (const table::Action action : game.legal(seat_of(seat))) {
    actions.append(action_object(action));
  }
  return actions;
}

nb::list seats(const LoggedTable& game) {
  nb::list waiting;
  for (int seat = 0; seat < table::max_seats; ++seat) {
    if (!game.table().legal(seat).empty()) waiting.append(seat);
  }
  return waiting;
}

void add_play(nb::class_<LoggedTable>& type) {
  const auto any_seat = "seat"_a.none() = nb::none();
  type.def("legal", legal, any_seat, "The actions open to a seat, by default the first that must act.")
      .def(
          "apply",
          [](LoggedTable& game, nb::handle action, nb::handle seat, bool from_hand) {
            apply_action(game, seat_of(seat), action, from_hand);
          },
          "action"_a, any_seat, nb::kw_only(), "from_hand"_a = false,
          "Of two like tiles the drawn one is discarded, unless `from_hand`.")
      .def(
          "choose",
          [](const LoggedTable& game, nb::handle name, nb::handle seat) {
            return action_object(game.choose(bot::built_in(text_of(name, "bot")), seat_of(seat)));
          },
          "bot"_a = to_python(bot::default_built_in), any_seat, "What a built-in bot would do.")
      .def(
          "rank",
          [](const LoggedTable& game, nb::handle seat) {
            return from_json(play::options_json(game.table(), game.seat_or_next(seat_of(seat))));
          },
          any_seat, "The bot's options, the best first, each with its cost, chances and reason.")
      .def(
          "next_round",
          [](LoggedTable& game, nb::handle wall) { game.next_round(wall_of(wall, game.rules())); },
          "wall"_a.none() = nb::none());
}

void add_questions(nb::class_<LoggedTable>& type) {
  type.def_prop_ro("rules", [](const LoggedTable& game) { return to_python(game.rules()); })
      .def_prop_ro("seed", &LoggedTable::seed)
      .def_prop_ro("wall", [](const LoggedTable& game) { return to_python(game.table().wall().tiles()); })
      .def_prop_ro(
          "seat",
          [](const LoggedTable& game) {
            return game.table().result() ? nb::none() : nb::cast(game.table().seat());
          },
          "The first seat that must act, or None once the round is over.")
      .def_prop_ro("seats", seats, "Every seat that must act. Several may have a claim on one tile.")
      .def_prop_ro(
          "result", [](const LoggedTable& game) { return from_json(play::result_json(game.table())); },
          "None until the round is over.")
      .def_prop_ro(
          "over", [](const LoggedTable& game) { return game.table().is_over(); }, "Whether the game is over.")
      .def_prop_ro(
          "standings", [](const LoggedTable& game) { return from_json(play::standings_json(game.table())); },
          "As the game would end now.")
      .def(
          "view",
          [](const LoggedTable& game, nb::handle seat) {
            return view_object(game.table(), game.seat_or_next(seat_of(seat)));
          },
          "seat"_a.none() = nb::none(), "All that one seat can see.")
      .def(
          "to_dict",
          [](const LoggedTable& game) { return from_json(play::view_json(game.table(), std::nullopt)); },
          "As a view, with every hand.")
      .def(
          "log", [](const LoggedTable& game, nb::handle seat) { return to_python(game.log(seat_of(seat))); },
          "seat"_a.none() = nb::none(), "The game so far as mjai. With a seat, only what that seat saw.")
      .def(
          "to_mjai",
          [](const LoggedTable& game, nb::handle action, nb::handle seat) {
            return from_json(game.to_mjai(seat_of(seat), action_of(action)));
          },
          "action"_a, "seat"_a.none() = nb::none(), "A legal action as an mjai bot would answer it.")
      .def("_reward",
           [](const LoggedTable& game, nb::handle seat, nb::handle by) {
             const env::Reward reward = reward_of(by);
             return game.table().result()
                        ? env::reward_of(game.table(), game.seat_or_next(seat_of(seat)), reward)
                        : 0;
           })
      .def("__str__", [](const LoggedTable& game) { return to_python(play::describe(game.table())); })
      .def("__repr__", [](const LoggedTable& game) {
        return to_python("<Table at " + to_string(game.table().round().start()) + '>');
      });
}

}  // namespace

void add_table(nb::module_& module) {
  module.def("_describe_action",
             [](nb::handle action) { return from_json(play::action_json(action_of(action))); });
  module.attr("_ACTION_COUNT") = table::action_count;

  nb::class_<LoggedTable> type(module, "Table", "A game in play. It stops at the end of each round.");
  const auto copy = [](const LoggedTable& game) { return game; };
  type.def(
          "__init__",
          [](LoggedTable* self, nb::handle rules, nb::handle length, nb::handle seed, nb::handle wall,
             nb::handle round, nb::handle honba, nb::handle sticks, nb::handle scores) {
            new (self) LoggedTable(make_table(rules, length, seed, wall, round, honba, sticks, scores));
          },
          "rules"_a = "tenhou", nb::kw_only(), "length"_a.none() = nb::none(), "seed"_a.none() = nb::none(),
          "wall"_a.none() = nb::none(), "round"_a = 0, "honba"_a = 0, "sticks"_a = 0,
          "scores"_a = nb::tuple())
      .def_static(
          "from_log",
          [](const nb::args& source, const nb::kwargs& options) {
            return nb::module_::import_("tenpai._log").attr("table_from_log")(*source, **options);
          },
          "Goes on from a log, by default from its last move.")
      .def("copy", copy)
      .def("__copy__", copy)
      .def("__deepcopy__", [](const LoggedTable& game, nb::handle /*memo*/) { return game; })
      .def("__getstate__", [](const LoggedTable& game) { return to_python(play::save(game)); })
      .def("__setstate__", [](LoggedTable& self, nb::handle state) {
        new (&self) LoggedTable(play::restore(text_of(state, "a saved table")));
      });
  add_play(type);
  add_questions(type);
}

}  // namespace tenpai::python
