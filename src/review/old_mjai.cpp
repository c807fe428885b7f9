#include <sstream>

#include "core/text.hpp"
#include "review/old_json.hpp"
#include "tenpai/core/notation.hpp"

namespace tenpai::old {
namespace {

/// Empty for a hidden tile.
std::optional<Tile> tile_from(const Json& value) {
  const auto& text = value.get_ref<const std::string&>();
  return text == "?" ? std::nullopt : std::optional(parse_tile(text));
}

std::vector<Tile> tiles_from(const Json& list) {
  std::vector<Tile> tiles;
  for (const Json& value : list) {
    if (const std::optional<Tile> tile = tile_from(value)) tiles.push_back(*tile);
  }
  return tiles;
}

/// The original dialect does not write this down.
long long sticks_left_over(const Game& game) {
  if (game.rounds.empty() || !game.rounds.back().draw) return 0;
  return game.rounds.back().sticks +
         std::ranges::count(game.rounds.back().events, EventType::DeclareRiichi, &Event::type);
}

void read_deal(const Json& line, Game& game) {
  const int wind =
      checked(parse_tile(line.at("bakaze").get<std::string>()).kind().index() - Kind(Wind::East).index(), 0,
              3, "round wind");
  const long long sticks = line.contains("kyotaku") ? whole_number(line["kyotaku"]) : sticks_left_over(game);
  Round& round = begin_round(game, 4LL * wind + checked_seat(whole_number(line.at("oya"))),
                             whole_number(line.at("honba")), sticks);
  const Json& deals = line.at("tehais");
  if (game.rounds.size() == 1 && (deals.size() == 3 || deals.at(3).empty())) game.rules = presets::tenhou_3p;
  for (int seat = 0; seat < game.players(); ++seat) {
    round.deals[seat] = tiles_from(deals.at(seat));
  }
  add_event(game, {EventType::Dora, 0, tile_from(line.at("dora_marker"))});
}

std::optional<PerSeat<int>> changes_in(const Json& line) {
  return line.contains("deltas") ? std::optional(changes_from(line["deltas"])) : std::nullopt;
}

void read_win(const Json& line, Game& game) {
  RecordedWin win{.seat = checked_seat(whole_number(line.at("actor"))),
                  .from = checked_seat(whole_number(line.at("target"))),
                  .changes = changes_in(line)};
  win.ura = tiles_from(line.value("ura_markers", line.value("uradora_markers", Json::array())));
  // A yakuman is written as 100 han or more.
  if (line.contains("fan") && whole_number(line["fan"]) < 13) {
    win.han = whole_number(line["fan"]);
    win.fu = whole_number(line.at("fu"));
  }
  add_win(game, std::move(win));
}

void read_drawn_round(const Json& line, Game& game) {
  RecordedDraw draw{.changes = changes_in(line)};
  if (line.value("reason", "") == "fanpai" && line.contains("tenpais")) {
    draw.ready.emplace();
    for (int seat = 0; seat < game.players(); ++seat) {
      (*draw.ready)[seat] = line["tenpais"].at(seat);
    }
  }
  add_draw(game, draw);
}

void read_move(const Json& line, EventType type, Game& game) {
  Event event{type, checked_seat(whole_number(line.at("actor")))};
  if (type == EventType::Kita) event.tile = Kind(Wind::North);
  if (line.contains("pai") && type != EventType::Ankan) event.tile = tile_from(line["pai"]);
  const bool is_call = type == EventType::Chi || type == EventType::Pon || type == EventType::OpenKan;
  if (is_call) event.from = checked_seat(whole_number(line.at("target")));
  if (is_call || type == EventType::Ankan) {
    checked(std::ssize(line.at("consumed")), 2, 4, "number of tiles for a meld");
    for (const Tile tile : tiles_from(line["consumed"])) {
      event.taken.push_back(tile);
    }
  }
  add_event(game, event);
}

void read_line(const Json& line, Game& game) {
  using enum EventType;
  static constexpr std::array<std::pair<std::string_view, EventType>, 10> moves{{{"tsumo", Draw},
                                                                                 {"dahai", Discard},
                                                                                 {"chi", Chi},
                                                                                 {"pon", Pon},
                                                                                 {"daiminkan", OpenKan},
                                                                                 {"kakan", AddedKan},
                                                                                 {"ankan", Ankan},
                                                                                 {"nukidora", Kita},
                                                                                 {"kita", Kita},
                                                                                 {"reach", DeclareRiichi}}};
  const auto& type = line.at("type").get_ref<const std::string&>();
  for (const auto& [name, move] : moves) {
    if (name == type) return read_move(line, move, game);
  }
  if (type == "dora") return add_event(game, {Dora, 0, tile_from(line.at("dora_marker"))});
  if (type == "start_kyoku") return read_deal(line, game);
  if (type == "hora") return read_win(line, game);
  if (type == "ryukyoku") return read_drawn_round(line, game);
  if (type != "start_game") return;
  if (!game.rounds.empty()) second_game();
  names_from(line.value("names", Json::array()), game);
}

}  // namespace

void read_mjai(const std::string& text, Game& game) {
  reading_json([&] {
    std::istringstream in(text);
    // Some tools save the events as one array. Stepping over its marks keeps what comes before a cut.
    for (std::size_t at = 0; (at = text.find_first_not_of("[,] \t\r\n\uFEFF", at)) != std::string::npos;
         at = static_cast<std::size_t>(in.tellg())) {
      Json line;
      in.seekg(static_cast<std::streamoff>(at)) >> line;
      read_line(line, game);
    }
  });
}

}  // namespace tenpai::old
