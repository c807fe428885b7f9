// What tenpai.Log wraps.

#include "record/log.hpp"
#include "api/stats_schema.hpp"
#include "ctrl_c.hpp"
#include "env/decisions.hpp"
#include "host.hpp"
#include "keywords.hpp"
#include "lock.hpp"
#include "plain_data.hpp"
#include "record/mjai.hpp"
#include "table_input.hpp"

namespace tenpai::python {
namespace {

struct Games {
  std::vector<record::Game> all;
};

/// For a thread that is `Unlocked`. `read(size)` gives bytes, or None where a packed file breaks off.
record::LogText text_from(nb::handle read) {
  return record::LogText("", [read] {
    const Relocked relocked;
    const nb::object piece = call_back(read, nb::int_(1 << 16));
    if (piece.is_none()) throw Error(ErrorCode::BadLog, "the packed data is cut off or corrupt");
    const auto bytes = nb::cast<nb::bytes>(piece);
    return std::string(bytes.c_str(), bytes.size());
  });
}

nb::object review_of(nb::handle read, nb::handle progress, const nb::dict& keywords) {
  const auto request = request_from<api::ReviewRequest>(keywords, "review");
  return to_plain(hosted(progress, rounds_between_reports, [&](const api::Host& host) {
    return api::review_of(request, record::read_games(text_from(read), api::override_of(request)), host);
  }));
}

/// `next_log(default)` gives the `read` of each log in turn, and then the default.
nb::object stats_of(nb::handle next_log, nb::handle progress, const nb::dict& keywords) {
  const auto request = request_from<api::StatsRequest>(keywords, "stats");
  // Outside the work, which may not let go of a Python object without the lock.
  nb::object read;
  const auto open_next = [&] {
    const Relocked relocked;
    read = call_back(next_log, nb::none());
    return !read.is_none();
  };
  return to_plain(hosted(progress, rounds_between_reports, [&](const api::Host& host) {
    api::StatsCounter counter(request, host);
    while (open_next()) {
      counter.add_log(text_from(read));
    }
    return counter.stats();
  }));
}

Games read_games(nb::handle read, const nb::dict& rules) {
  const record::RuleOverride override = api::override_of(request_from<api::RuleChoice>(rules, "read_log"));
  const Unlocked unlocked;
  return {record::undamaged(record::read_games(text_from(read), override))};
}

nb::object mjai_of(const Games& games) {
  std::string text;
  for (record::Game game : games.all) {
    record::complete(game);
    text += record::to_mjai(game);
  }
  return to_python(text);
}

template <typename Row>
nb::bytes bytes_of(const std::vector<Row>& rows) {
  return nb::bytes(rows.data(), rows.size() * sizeof(Row));
}

nb::tuple decisions_of(const Games& games, int index, nb::handle costs, bool whole_rounds) {
  const record::Game& game = record::game_at(games.all, index);
  env::Reading reading{.whole_rounds = whole_rounds};
  if (!costs.is_none()) reading.costs_by = bot::level_with_costs(text_of(costs, "costs"));
  env::Decisions made;
  until_ctrl_c([&](const env::Halt& halt) { made = env::decisions_of(game, reading, halt); });
  return nb::make_tuple(bytes_of(made.observations), bytes_of(made.masks), bytes_of(made.facts),
                        bytes_of(made.costs), to_python(game.names), to_python(made.faults));
}

/// Gives `visit` each game as `Games` of its own, damaged or not.
void each_game(nb::handle read, nb::handle visit, const nb::dict& rules) {
  const record::RuleOverride override =
      api::override_of(request_from<api::RuleChoice>(rules, "read_decisions"));
  const Unlocked unlocked;
  record::LogText text = text_from(read);
  record::for_each_game(text, override, [&](record::Game game, bool /*is_last*/) {
    Games one;
    one.all.push_back(std::move(game));
    const Relocked relocked;
    call_back(visit, nb::cast(std::move(one)));
  });
}

nb::object damage_of(const Games& games) {
  const std::optional<record::Damage>& damage = games.all[0].damage;
  return damage ? to_python(damage->cause) : nb::none();
}

record::LiveGame resumed(const Games& games, const nb::dict& keywords) {
  auto request = request_from<api::ResumeRequest>(keywords, "from_log");
  request.seed = seed_of(keywords.get("seed", nb::none()));
  return api::resume_table(request, games.all);
}

}  // namespace

void add_log(nb::module_& module) {
  const auto any = nb::arg().none();
  module.def("_review", review_of, any, any, any);
  module.def("_stats", stats_of, any, any, any);
  module.def("_each_game", each_game, any, any, any);
  nb::class_<Games>(module, "_Games")
      .def(
          "__init__",
          [](Games* self, nb::handle read, const nb::dict& rules) {
            new (self) Games(read_games(read, rules));
          },
          any, any)
      .def("__len__", [](const Games& games) { return games.all.size(); })
      .def("mjai", mjai_of)
      .def("decisions", decisions_of, any, any, any)
      .def("damage", damage_of)
      .def("table", resumed);
}

}  // namespace tenpai::python
