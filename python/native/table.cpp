// tenpai.Table, and what tenpai.Action needs.

#include "api/table_schema.hpp"
#include "host.hpp"
#include "keywords.hpp"
#include "plain_data.hpp"
#include "table_input.hpp"

namespace tenpai::python {
namespace {

using namespace nb::literals;
using record::LiveGame;

std::optional<int> seat_of(nb::handle seat) {
  return seat.is_none() ? std::nullopt : std::optional(int_of(seat, "seat"));
}

LiveGame make_table(nb::handle rules, nb::handle length, nb::handle seed, const nb::kwargs& keywords) {
  keywords["rules"] = rules;
  keywords["length"] = length;
  auto request = request_from<api::NewTableRequest>(keywords, "Table");
  request.seed = seed_of(seed);
  return api::new_table(request);
}

void deal_next_round(LiveGame& game, nb::handle wall) {
  game.next_round(
      api::wall_of(wall.is_none() ? std::nullopt : std::optional(tiles_of(wall, "wall")), game.rules()));
}

nb::list legal(const LiveGame& game, nb::handle seat) {
  nb::list actions;
  for (const table::Action action : game.legal(seat_of(seat))) {
    actions.append(action_object(action));
  }
  return actions;
}

nb::object options_of_seat(const LiveGame& game, nb::handle seat, nb::handle progress,
                           const nb::kwargs& fields) {
  const auto choice = request_from<api::RankingChoice>(fields, "rank");
  const int chooser = game.seat_or_next(seat_of(seat));
  // A copy, since another thread may play on meanwhile.
  const auto rank = [&, table = game.table()](const api::Host& host) {
    return api::ranking_of(table, chooser, choice, host);
  };
  return to_plain(hosted(progress, rounds_between_reports, rank).options);
}

nb::list worlds(const LiveGame& game, nb::handle count, nb::handle seat, nb::handle seed) {
  nb::list tables;
  for (LiveGame& world : api::worlds_of(game, {{{}, seat_of(seat)}, int_of(count, "count"), seed_of(seed)})) {
    tables.append(std::move(world));
  }
  return tables;
}

void add_play(nb::class_<LiveGame>& type) {
  const auto any_seat = "seat"_a.none() = nb::none();
  type.def("legal", legal, any_seat, "The actions open to a seat, by default the first that must act.")
      .def(
          "apply",
          [](LiveGame& game, nb::handle action, nb::handle seat, bool from_hand) {
            apply_action(game, seat_of(seat), action, from_hand);
          },
          "action"_a, any_seat, nb::kw_only(), "from_hand"_a = false,
          "Of two like tiles the drawn one is discarded, unless `from_hand`.")
      .def(
          "choose",
          [](const LiveGame& game, nb::handle name, nb::handle seat, const nb::kwargs& fields) {
            const auto ladder =
                api::ladder_of(request_from<api::LadderChoice>(fields, "choose"), game.rules());
            return action_object(game.choose(bot::built_in(text_of(name, "bot")), seat_of(seat), ladder));
          },
          "bot"_a = to_python(bot::default_built_in), any_seat, "fields"_a, "What a built-in bot would do.")
      .def("rank", options_of_seat, any_seat, nb::kw_only(), "progress"_a.none() = nb::none(), "fields"_a,
           "The bot's options, the best first. With `play_out`, `progress` gets the rounds played, and may "
           "return False.")
      .def(
          "opponents",
          [](const LiveGame& game, nb::handle seat) {
            return to_plain(api::schema::opponents_in(game.table().view(game.seat_or_next(seat_of(seat)))));
          },
          any_seat, "What the bot believes of the other hands, from the next seat on.")
      .def("worlds", worlds, "count"_a, any_seat, nb::kw_only(), "seed"_a.none() = nb::none(),
           "The round in play, each time with other likely hands in place of those that the seat cannot see.")
      .def("next_round", deal_next_round, "wall"_a.none() = nb::none());
}

void add_questions(nb::class_<LiveGame>& type) {
  type.def_prop_ro("rules", [](const LiveGame& game) { return to_python(game.rules()); })
      .def_prop_ro("seed", &LiveGame::seed)
      .def_prop_ro("wall", [](const LiveGame& game) { return to_python(game.table().wall().tiles()); })
      .def_prop_ro(
          "seat",
          [](const LiveGame& game) {
            return game.table().result() ? nb::none() : nb::cast(game.table().seat());
          },
          "The first seat that must act, or None once the round is over.")
      .def_prop_ro(
          "seats", [](const LiveGame& game) { return to_python(game.seats()); },
          "Every seat that must act. Several may have a claim on one tile.")
      .def_prop_ro(
          "result",
          [](const LiveGame& game) { return to_plain(api::result_of(game.table().result(), game.rules())); },
          "None until the round is over.")
      .def_prop_ro(
          "over", [](const LiveGame& game) { return game.table().is_over(); }, "Whether the game is over.")
      .def_prop_ro(
          "standings", [](const LiveGame& game) { return to_plain(api::standings_of(game.table())); },
          "As the game would end now.")
      .def(
          "view",
          [](const LiveGame& game, nb::handle seat) {
            return view_object(game.table(), game.seat_or_next(seat_of(seat)));
          },
          "seat"_a.none() = nb::none(), "All that one seat can see.")
      .def(
          "to_dict", [](const LiveGame& game) { return to_plain(api::TableState{game.table().round()}); },
          "As a view, with every hand.")
      .def(
          "log", [](const LiveGame& game, nb::handle seat) { return to_python(game.log(seat_of(seat))); },
          "seat"_a.none() = nb::none(), "The game so far as mjai. With a seat, only what that seat saw.")
      .def(
          "to_mjai",
          [](const LiveGame& game, nb::handle action, nb::handle seat) {
            return to_plain(api::schema::ForeignJson{game.to_mjai(seat_of(seat), action_of(action))});
          },
          "action"_a, "seat"_a.none() = nb::none(), "A legal action as an mjai bot would answer it.")
      .def("_reward",
           [](const LiveGame& game, nb::handle seat, nb::handle by) {
             const env::Reward reward = reward_of(by);
             return game.table().result()
                        ? env::reward_of(game.table(), game.seat_or_next(seat_of(seat)), reward)
                        : 0;
           })
      .def("_repr_html_",
           [](nb::handle game) {
             return nb::module_::import_("tenpai._notebook")
                 .attr("of_round")(game.attr("to_dict")(), game.attr("result"));
           })
      .def("__str__", [](const LiveGame& game) { return to_python(record::describe(game.table())); })
      .def("__repr__", [](const LiveGame& game) {
        return to_python("<Table at " + to_string(game.table().round().start()) + '>');
      });
}

}  // namespace

void add_table(nb::module_& module) {
  module.def("_describe_action",
             [](nb::handle action) { return to_plain(api::schema::ActionParts{action_of(action)}); });
  module.attr("_ACTION_COUNT") = table::action_count;

  nb::class_<LiveGame> type(module, "Table", "A game in play. It stops at the end of each round.");
  const auto copy = [](const LiveGame& game) { return game; };
  type.def(
          "__init__",
          [](LiveGame* self, nb::handle rules, nb::handle length, nb::handle seed, const nb::kwargs& fields) {
            new (self) LiveGame(make_table(rules, length, seed, fields));
          },
          "rules"_a.none() = "tenhou", "length"_a.none() = nb::none(), "seed"_a.none() = nb::none(),
          "fields"_a)
      .def_static(
          "from_log",
          [](const nb::args& source, const nb::kwargs& options) {
            return nb::module_::import_("tenpai._log").attr("table_from_log")(*source, **options);
          },
          "Goes on from a log, by default from its last move.")
      .def("copy", copy)
      .def("__copy__", copy)
      .def("__deepcopy__", [](const LiveGame& game, nb::handle /*memo*/) { return game; })
      .def("__getstate__", [](const LiveGame& game) { return to_python(record::save(game)); })
      .def("__setstate__", [](LiveGame& self, nb::handle state) {
        new (&self) LiveGame(record::restore(text_of(state, "a saved table")));
      });
  add_play(type);
  add_questions(type);
}

}  // namespace tenpai::python
