#include "play/json_table.hpp"

#include <ranges>

#include "api/ranking.hpp"
#include "tenpai/shape/shanten.hpp"

namespace tenpai::play {
namespace {

using api::json_object;
using api::JsonWriter;
using api::write_tiles;

void write_hand(JsonWriter& json, const table::Player& player, Players players) {
  const table::Concealed& hand = *player.concealed;
  write_tiles(json.key("tiles"), hand.list());
  json.field("drawn", hand.drawn ? std::optional(to_string(*hand.drawn)) : std::nullopt);
  json.field("shanten", shanten(hand.tiles.counts(), players));
  write_tiles(json.key("waits"), hand.waits);
  json.field("furiten", name(player.furiten()));
}

void write_player(JsonWriter& json, const table::Round& round, int seat) {
  const table::Player& player = round.player(seat);
  json.field("wind", name(round.wind_of(seat)));
  json.field("score", round.scores()[seat]);
  json.key("hand");
  player.concealed ? json.object([&] { write_hand(json, player, round.rules().players); }) : json.raw("null");
  json.key("melds").objects(player.melds, [&](const table::LaidMeld& meld) {
    json.field("type", name(meld.type));
    write_tiles(json.key("tiles"), meld.tiles);
    json.field("from", int{meld.from});
    json.field("added", meld.added);
  });
  json.key("discards").objects(player.discards, [&](const table::Discard& discard) {
    json.field("tile", to_string(discard.tile));
    json.field("order", int{discard.order});
    json.field("tsumogiri", bool{discard.tsumogiri});
    json.field("riichi", bool{discard.riichi});
    json.field("called", bool{discard.called});
  });
  write_tiles(json.key("passed"), player.passed);
  json.field("riichi", player.riichi != Riichi::None);
  json.field("double_riichi", player.riichi == Riichi::Double);
  json.field("ippatsu", player.ippatsu);
  json.field("kita", int{player.kita});
}

}  // namespace

void write_round(JsonWriter& json, const table::Round& round) {
  json.field("round", round.start().number);
  json.field("wind", name(round.start().wind()));
  json.field("dealer", round.start().dealer());
  json.field("honba", round.start().honba);
  json.field("sticks", round.sticks());
  json.field("tiles_left", round.tiles_left());
  write_tiles(json.key("indicators"), round.indicators());
  json.field("turn", round.turn());
  json.field("declaring", round.is_declaring());
  const bool offers = round.phase() == table::Phase::Claims;
  json.field("offered", offers ? std::optional(to_string(round.offered())) : std::nullopt);
  json.key("players").objects(std::views::iota(0, round.players()),
                              [&](int seat) { write_player(json, round, seat); });
}

void write_result(JsonWriter& json, const std::optional<table::Result>& ended, const table::Round& round) {
  if (!ended) return json.raw("null");
  const table::Result& result = *ended;
  json.object([&] {
    json.field("ending", name(result.ending));
    json.key("winners").objects(result.winners, [&](const table::Winner& winner) {
      json.field("seat", winner.seat);
      json.field("from", winner.from);
      json.field("tile", to_string(winner.tile));
      json.field("liable", winner.liable);
      json.key("score").object([&] { api::write_score(json, winner.score); });
      write_seats(json.key("changes"), winner.changes, round);
    });
    json.field("offender", result.offender);
    json.field("penalty", result.offender ? round.rules().chombo_points : 0);
    write_tiles(json.key("ura"), result.ura);
    write_seats(json.key("ready"), result.ready, round);
    write_seats(json.key("nagashi"), result.nagashi, round);
    write_seats(json.key("changes"), result.changes, round);
    write_seats(json.key("scores"), result.scores, round);
    json.field("sticks", result.sticks);
    json.field("dealer_repeats", result.dealer_repeats);
  });
}

std::string view_json(const table::Table& table, std::optional<int> seat) {
  return json_object([&](JsonWriter& json) {
    json.field("seat", seat);
    if (!seat) return write_round(json, table.round());
    const table::View view = table.view(*seat);
    write_round(json, view.round());
    json.key("unseen").array(view.unseen().copies, [&](int copies) { json.value(copies); });
    json.key("legal").array(table.legal(*seat), [&](table::Action action) { json.value(to_string(action)); });
  });
}

std::string result_json(const table::Table& table) {
  if (!table.result()) return "null";
  std::string text;
  JsonWriter json(text);
  write_result(json, table.result(), table.round());
  return text;
}

std::string standings_json(const table::Table& table) {
  const table::Standings standings = table.standings();
  return json_object([&](JsonWriter& json) {
    write_seats(json.key("scores"), standings.scores, table.round());
    write_seats(json.key("ranks"), standings.ranks, table.round());
    write_seats(json.key("points"), standings.points, table.round());
  });
}

std::string options_json(const table::Table& table, int seat) {
  const table::View view = table.view(seat);
  std::string text;
  JsonWriter json(text);
  // A view cannot tell that its seat has answered a claim already.
  api::write_options(json, table.legal(seat).empty() ? std::vector<bot::Option>() : bot::rank(view), view);
  return text;
}

std::string action_json(table::Action action) {
  const bool has_tile =
      action.type() == table::ActionType::Discard || action.type() == table::ActionType::Kan;
  return json_object([&](JsonWriter& json) {
    json.field("number", action.number());
    json.field("name", to_string(action));
    json.field("type", name(action.type()));
    json.field("tile", has_tile ? std::optional(to_string(action.tile())) : std::nullopt);
  });
}

}  // namespace tenpai::play
