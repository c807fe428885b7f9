// What tenpai.Log wraps.

#include "lock.hpp"
#include "play/decisions.hpp"
#include "play/json_review.hpp"
#include "play/logs.hpp"
#include "record/mjai.hpp"
#include "table_input.hpp"

namespace tenpai::python {
namespace {

struct Games {
  std::vector<record::Game> all;
};

record::RuleOverride override_of(nb::handle rules) {
  if (rules.is_none()) return {};
  return [given = game_rules_of(rules, nb::none())](Rules& stated) { stated = given; };
}

nb::object review_of(const nb::bytes& text, nb::handle player, nb::handle rules, bool all) {
  const record::RuleOverride override = override_of(rules);
  std::optional<review::Player> whom;
  if (!player.is_none())
    whom = nb::isinstance<nb::str>(player) ? review::Player(std::string(text_of(player, "player")))
                                           : int_of(player, "player");
  const std::string_view bytes(text.c_str(), text.size());
  return from_json([&] {
    const Unlocked unlocked;
    return play::review_json(record::read_games(bytes, override), whom, all);
  }());
}

Games read_games(const nb::bytes& text, nb::handle rules) {
  const record::RuleOverride override = override_of(rules);
  const std::string_view bytes(text.c_str(), text.size());
  const Unlocked unlocked;
  return {play::read_undamaged(bytes, override)};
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

nb::tuple decisions_of(const Games& games, int index) {
  const play::Decisions made = [&] {
    const Unlocked unlocked;
    return play::decisions_of(play::game_at(games.all, index));
  }();
  return nb::make_tuple(bytes_of(made.observations), bytes_of(made.masks), bytes_of(made.actions),
                        bytes_of(made.seats), bytes_of(made.rounds), bytes_of(made.events));
}

play::LoggedTable resumed(const Games& games, nb::handle game, nb::handle round, nb::handle moves,
                          nb::handle seed) {
  return play::LoggedTable::resume(play::game_at(games.all, int_of(game, "game")), int_of(round, "round"),
                                   moves.is_none() ? std::nullopt : std::optional(int_of(moves, "events")),
                                   seed_of(seed));
}

}  // namespace

void add_log(nb::module_& module) {
  const auto any = nb::arg().none();
  module.attr("_MAX_LOG_BYTES") = record::max_log_bytes;
  module.def("_review", review_of, any, any, any, any);
  nb::class_<Games>(module, "_Games")
      .def(
          "__init__",
          [](Games* self, const nb::bytes& text, nb::handle rules) {
            new (self) Games(read_games(text, rules));
          },
          any, any)
      .def("__len__", [](const Games& games) { return games.all.size(); })
      .def("mjai", mjai_of)
      .def("decisions", decisions_of)
      .def("table", resumed, any, any, any, any);
}

}  // namespace tenpai::python
