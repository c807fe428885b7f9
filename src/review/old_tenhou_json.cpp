#include <charconv>

#include "core/text.hpp"
#include "review/old_json.hpp"
#include "review/old_turn_order.hpp"

namespace tenpai::old {
namespace {

constexpr int just_drawn = 60;

Tile tile_of(long long code) {
  const long long suit = code / 10 - 1;
  const long long rank = code % 10;
  if (suit == 4 && rank >= 1 && rank <= 3) return Tile::red_five(static_cast<Suit>(rank - 1));
  if (suit < 0 || suit > 3 || rank < 1 || rank > (suit == 3 ? 7 : 9))
    damaged(std::to_string(code) + " is no tile");
  return Kind(static_cast<Suit>(suit), static_cast<int>(rank));
}

std::vector<Tile> tiles_from(const Json& list) {
  std::vector<Tile> tiles;
  for (const Json& code : list) {
    tiles.push_back(tile_of(whole_number(code)));
  }
  return tiles;
}

/// Such as "43p4343": two digits a tile, and a letter just before the tile that the move is about.
struct Marked {
  char letter;
  std::size_t place;
  std::vector<int> codes;

  explicit Marked(std::string text) {
    const std::size_t at = text.find_first_not_of("0123456789");
    const bool well_formed = text.size() <= 9 && text.size() % 2 == 1 && at % 2 == 0 &&
                             at + 2 < text.size() &&
                             text.find_first_not_of("0123456789", at + 1) == std::string::npos;
    if (!well_formed) damaged(detail::quote(text) + " is no move");
    letter = text[at];
    place = at / 2;
    text.erase(at, 1);
    for (std::size_t digit = 0; digit < text.size(); digit += 2) {
      codes.push_back(10 * (text[digit] - '0') + text[digit + 1] - '0');
    }
  }
};

Event take_from(const Json& value, int seat) {
  if (!value.is_string()) return {EventType::Draw, seat, tile_of(whole_number(value))};
  const Marked call(value.get<std::string>());
  const std::size_t type = std::string_view("cpm").find(call.letter);
  if (type == std::string_view::npos) damaged(detail::quote(value.get<std::string>()) + " is no call");
  // The letter stands first for the previous seat, second for the opposite one, and later for the next.
  const int from = (seat + 3 - static_cast<int>(std::min<std::size_t>(call.place, 2))) % max_seats;
  Event event{std::array{EventType::Chi, EventType::Pon, EventType::OpenKan}[type], seat,
              tile_of(call.codes[call.place]), from};
  for (std::size_t index = 0; index < call.codes.size(); ++index) {
    if (index != call.place) event.taken.push_back(tile_of(call.codes[index]));
  }
  return event;
}

void add_give(const Json& value, const Event& take, std::vector<Event>& gives) {
  const auto discard = [&](long long code) {
    gives.push_back({EventType::Discard, take.seat, code == just_drawn ? take.tile : tile_of(code)});
  };
  if (!value.is_string()) return discard(whole_number(value));
  const Marked move(value.get<std::string>());
  const int code = move.codes[move.place];
  if (move.letter == 'r') {
    gives.push_back({EventType::DeclareRiichi, take.seat});
    discard(code);
  } else if (move.letter == 'a') {
    Event& kan = gives.emplace_back(Event{EventType::Ankan, take.seat});
    for (const int each : move.codes) {
      kan.taken.push_back(tile_of(each));
    }
  } else if (move.letter == 'k' || move.letter == 'f') {
    gives.push_back({move.letter == 'k' ? EventType::AddedKan : EventType::Kita, take.seat, tile_of(code)});
  } else {
    damaged(detail::quote(value.get<std::string>()) + " is no move");
  }
}

SeatMoves moves_from(const Json& takes, const Json& gives, int seat) {
  checked(std::ssize(takes), 0, 99, "plausible number of turns");
  checked(std::ssize(gives), 0, static_cast<int>(takes.size()), "possible number of discards");
  SeatMoves moves;
  for (std::size_t turn = 0; turn < takes.size(); ++turn) {
    const Event& take = moves.takes.emplace_back(take_from(takes.at(turn), seat));
    // Opposite an open kan stands a filler.
    if (turn < gives.size() && take.type != EventType::OpenKan) add_give(gives.at(turn), take, moves.gives);
  }
  return moves;
}

/// The format lists the indicators without saying when each was shown. A concealed kan's is shown at once,
/// and an open kan's just before the next discard, or at the next kan or kita.
std::vector<Event> with_indicators(const std::vector<Event>& moves, const std::vector<Tile>& indicators) {
  std::vector<Event> events;
  std::size_t shown = 0;
  const auto show_until = [&](std::size_t count) {
    for (; shown < std::min(count, indicators.size()); ++shown) {
      events.push_back({EventType::Dora, 0, indicators[shown]});
    }
  };
  std::size_t earned = 1;
  show_until(earned);
  for (const Event& move : moves) {
    if (move.type == EventType::Discard) show_until(earned);
    events.push_back(move);
    const bool open_kan = move.type == EventType::OpenKan || move.type == EventType::AddedKan;
    if (move.type == EventType::Ankan) ++earned;
    if (move.type == EventType::Ankan || move.type == EventType::Kita || open_kan) show_until(earned);
    if (open_kan) ++earned;
  }
  show_until(earned);
  return events;
}

/// The value reads such as "30符4飜7700点". A limit hand's has no fu or han.
RecordedWin win_from(const Json& changes, const Json& details, const std::vector<Tile>& ura) {
  RecordedWin win{.seat = checked_seat(whole_number(details.at(0))),
                  .from = checked_seat(whole_number(details.at(1))),
                  .ura = ura,
                  .changes = changes_from(changes)};
  constexpr std::string_view fu_sign = "符";
  const std::string value = details.size() > 3 ? details[3].get<std::string>() : "";
  if (const std::size_t sign = value.find(fu_sign); sign != std::string::npos) {
    std::from_chars(value.data(), value.data() + sign, win.fu.emplace());
    std::from_chars(value.data() + sign + fu_sign.size(), value.data() + value.size(), win.han.emplace());
  }
  return win;
}

RecordedDraw draw_from(const Json& result, int players) {
  const Json& kind = result.at(0);
  const bool all_ready = kind == "全員聴牌";
  const bool unpaid = all_ready || kind == "全員不聴";
  RecordedDraw draw;
  if (unpaid || kind == "流局" || kind == "流し満貫") draw.exhaustive = true;
  if (unpaid) draw.ready = {all_ready, all_ready, all_ready, all_ready && players == 4};
  if (result.size() > 1) draw.changes = changes_from(result.at(1));
  return draw;
}

void read_round(const Json& entry, Game& game) {
  if (entry.size() < 17 || !entry.at(0).is_array()) damaged("this is not a round of Tenhou JSON");
  const Json& start = entry.at(0);
  Round& round =
      begin_round(game, whole_number(start.at(0)), whole_number(start.at(1)), whole_number(start.at(2)));
  if (game.rounds.size() == 1 && entry.at(13).empty()) game.rules.players = Players::Three;
  PerSeat<SeatMoves> moves;
  for (int seat = 0; seat < game.players(); ++seat) {
    round.deals[seat] = tiles_from(entry.at(4 + 3 * seat));
    moves[seat] = moves_from(entry.at(5 + 3 * seat), entry.at(6 + 3 * seat), seat);
  }
  round.events = with_indicators(in_turn_order(moves, round.number % max_seats, game.players()),
                                 tiles_from(entry.at(2)));

  const Json& result = entry.at(16);
  if (result.at(0) != "和了") {
    round.draw = draw_from(result, game.players());
    return;
  }
  std::vector<RecordedWin> wins;
  for (std::size_t at = 1; at < std::max<std::size_t>(result.size(), 2); at += 2) {
    wins.push_back(win_from(result.at(at), result.at(at + 1), tiles_from(entry.at(3))));
  }
  for (RecordedWin& win : wins) {
    add_win(game, std::move(win));
  }
}

/// Logs converted from Mahjong Soul name its rooms. Red fives need no rule, as the tiles say which are red.
Rules rules_from(const Json& rule, Players players) {
  const std::string room = rule.value("disp", "");
  const auto says = [&](std::string_view word) { return room.find(word) != std::string::npos; };
  const bool majsoul = says("Room") || says("の間") || says("之间");
  const bool three = players == Players::Three;
  Rules rules = majsoul ? (three ? presets::majsoul_3p : presets::majsoul)
                        : (three ? presets::tenhou_3p : presets::tenhou);
  rules.open_tanyao = majsoul || says("喰") || !(says("東") || says("南"));
  return rules;
}

}  // namespace

void read_tenhou_json(const std::string& text, Game& game) {
  // Each part is read as the parser finishes it, so a log that is cut off still gives the parts before the
  // cut.
  std::string key;
  Json rule = Json::object();
  const auto on_parsed = [&](int depth, Json::parse_event_t event, const Json& value) {
    const bool closes = event == Json::parse_event_t::array_end || event == Json::parse_event_t::object_end;
    if (depth == 1 && event == Json::parse_event_t::key) key = value.get<std::string>();
    if (depth == 1 && closes && key == "name") names_from(value, game);
    if (depth == 1 && closes && key == "rule") rule = value;
    if (depth == 2 && closes && key == "log") read_round(value, game);
    if (closes && depth <= 2) game.rules = rules_from(rule, game.rules.players);
    return true;
  };
  reading_json([&] { std::ignore = Json::parse(text, on_parsed); });
}

}  // namespace tenpai::old
