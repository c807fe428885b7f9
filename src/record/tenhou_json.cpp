#include <charconv>
#include <cmath>
#include <utility>

#include "core/text.hpp"
#include "record/game_id.hpp"
#include "record/json.hpp"
#include "record/readers.hpp"
#include "record/tenhou_names.hpp"
#include "record/tenhou_rooms.hpp"
#include "record/tenhou_schemes.hpp"
#include "record/turn_order.hpp"

namespace tenpai::record {
namespace {

Tile tile_of(long long code) {
  const long long suit = code / 10 - 1;
  const long long rank = code % 10;
  if (suit == 4 && rank >= 1 && rank <= 3) return Tile::red_five(static_cast<Suit>(rank - 1));
  if (suit < 0 || suit > 3 || rank < 1 || rank > (suit == 3 ? 7 : 9))
    damaged(std::to_string(code) + " is no tile");
  return Kind(static_cast<Suit>(suit), static_cast<int>(rank));
}

std::vector<Tile> tiles_coded(const Json& list, std::string_view name) {
  std::vector<Tile> tiles;
  for (const Json& code : list_of(list, name)) {
    tiles.push_back(tile_of(whole_number(code, name)));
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
    if (!well_formed) damaged(core::quote(text) + " is no move");
    letter = text[at];
    place = at / 2;
    text.erase(at, 1);
    for (std::size_t digit = 0; digit < text.size(); digit += 2) {
      codes.push_back(10 * (text[digit] - '0') + text[digit + 1] - '0');
    }
  }
};

Event take_from(const Json& value, int seat) {
  if (!value.is_string()) return {EventType::Draw, seat, tile_of(whole_number(value, "draws"))};
  const Marked call(value.get<std::string>());
  const std::size_t type = std::string_view("cpm").find(call.letter);
  if (type == std::string_view::npos) damaged(core::quote(value.get<std::string>()) + " is no call");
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
    const bool tsumogiri = code == tenhou::just_drawn;
    gives.push_back({.type = EventType::Discard,
                     .seat = take.seat,
                     .tile = tsumogiri ? take.tile : tile_of(code),
                     .tsumogiri = tsumogiri});
  };
  if (!value.is_string()) return discard(whole_number(value, "discards"));
  const Marked move(value.get<std::string>());
  const int code = move.codes[move.place];
  if (move.letter == 'r') {
    gives.push_back({EventType::Riichi, take.seat});
    discard(code);
  } else if (move.letter == 'a') {
    Event& kan = gives.emplace_back(Event{EventType::Ankan, take.seat});
    for (const int each : move.codes) {
      kan.taken.push_back(tile_of(each));
    }
  } else if (move.letter == 'k' || move.letter == 'f') {
    gives.push_back({move.letter == 'k' ? EventType::AddedKan : EventType::Kita, take.seat, tile_of(code)});
  } else {
    damaged(core::quote(value.get<std::string>()) + " is no move");
  }
}

SeatMoves moves_from(const Json& takes, const Json& gives, int seat) {
  checked(std::ssize(list_of(takes, "draws")), 0, 99, "plausible number of turns");
  checked(std::ssize(list_of(gives, "discards")), 0, static_cast<int>(takes.size()),
          "possible number of discards");
  SeatMoves moves;
  for (std::size_t turn = 0; turn < takes.size(); ++turn) {
    const Event& take = moves.takes.emplace_back(take_from(takes.at(turn), seat));
    // Opposite an open kan stands a filler.
    if (turn < gives.size() && take.type != EventType::OpenKan) add_give(gives.at(turn), take, moves.gives);
  }
  return moves;
}

/// Such as "立直(1飜)" or "大三元(役満)". Empty if a converter has used names of its own.
std::optional<std::vector<YakuScore>> yaku_from(std::span<const Json> list) {
  if (list.empty()) return std::nullopt;
  std::vector<YakuScore> found;
  for (const Json& value : list) {
    const std::string_view text = text_of(value, "yaku");
    const std::size_t bracket = text.find('(');
    const auto* const known =
        std::ranges::find(tenhou::yaku_by_number, text.substr(0, bracket), &tenhou::NamedYaku::name);
    if (known == tenhou::yaku_by_number.end() || bracket == std::string_view::npos) return std::nullopt;
    YakuScore& yaku = found.emplace_back(YakuScore{known->yaku, 13});
    std::from_chars(text.data() + bracket + 1, text.data() + text.size(), yaku.han);
  }
  return found;
}

long long number_at(const Json& list, std::size_t index, std::string_view name) {
  return whole_number(item_of(list, index, name), name);
}

/// The value reads such as "30符4飜7700点". A limit hand's has no fu or han.
RecordedWin win_from(const Json& changes, const Json& details, const Json& ura) {
  RecordedWin win{.seat = checked_seat(number_at(details, 0, "result")),
                  .from = checked_seat(number_at(details, 1, "result")),
                  .ura = at_most<5>(tiles_coded(ura, "ura indicators"), "the ura indicators"),
                  .changes = points_from(changes, "payments")};
  if (details.size() < 4) return win;
  if (details[2] != win.seat) win.liable = checked_seat(number_at(details, 2, "result"));
  constexpr std::string_view fu_sign = "符";
  const std::string& value = text_of(details[3], "result");
  if (const std::size_t sign = value.find(fu_sign); sign != std::string::npos) {
    std::from_chars(value.data(), value.data() + sign, win.fu.emplace());
    std::from_chars(value.data() + sign + fu_sign.size(), value.data() + value.size(), win.han.emplace());
  }
  win.yaku = yaku_from(std::span(list_of(details)).subspan(4));
  return win;
}

RecordedDraw draw_from(const Json& result, int players) {
  const std::string& kind = text_of(result.at(0));
  RecordedDraw draw{.nagashi = kind == tenhou::nagashi};
  if (const auto* const known = std::ranges::find(tenhou::json_endings, kind);
      known != tenhou::json_endings.end())
    draw.ending = static_cast<Ending>(known - tenhou::json_endings.begin());
  if (const bool all = kind == tenhou::all_ready; all || kind == tenhou::none_ready)
    draw.ready = {all, all, all, all && players == max_seats};
  if (draw.ready || draw.nagashi) draw.ending = Ending::Exhaustive;
  if (result.size() > 1) draw.changes = points_from(result[1], "payments");
  if (draw.ending == Ending::Chombo)
    draw.offender = checked(number_at(result, 2, "result"), 0, players - 1, "seat");
  return draw;
}

void read_result(const Json& result, const Json& ura, Collector& collector) {
  if (result.empty() || text_of(item_of(result, 0, "result"), "result") == tenhou::no_result) return;
  if (text_of(result[0]) != tenhou::json_endings[0])
    return collector.add_draw(draw_from(result, collector.game().players()));
  for (std::size_t at = 1; at < std::max<std::size_t>(result.size(), 2); at += 2) {
    collector.add_win(win_from(item_of(result, at, "result"), item_of(result, at + 1, "result"), ura));
  }
}

constexpr std::size_t round_parts = 17;

void read_round(const Json& entry, bool follows_on, Collector& collector) {
  if (!entry.is_array() || entry.size() < round_parts || !entry[0].is_array())
    damaged("this is not a round of Tenhou JSON");
  Game& game = collector.game();
  const std::vector<Tile> indicators = tiles_coded(entry[2], "dora indicators");
  if (indicators.empty()) damaged("the deal shows no dora indicator");
  table::Deal deal{.start = {.scores = points_from(entry[1])}, .indicator = indicators[0]};
  for (int seat = 0; seat < game.players(); ++seat) {
    deal.hands[seat] = at_most<13>(tiles_coded(entry[4 + 3 * seat], "deal"), "a deal");
  }
  if (!game.rounds.empty()) game.rounds.back().is_over = true;
  const Json& start = entry[0];
  RecordedRound& round = collector.begin_round(number_at(start, 0, "round"), number_at(start, 1, "round"),
                                               number_at(start, 2, "round"), deal);
  round.follows_on = follows_on;
  PerSeat<SeatMoves> moves;
  for (int seat = 0; seat < game.players(); ++seat) {
    moves[seat] = moves_from(entry[5 + 3 * seat], entry[6 + 3 * seat], seat);
  }
  // The round keeps its result only if that is whole, and its moves can be put in order.
  const RecordedRound begun = round;
  try {
    read_result(entry[16], entry[3], collector);
    round.events = in_turn_order(moves, std::span(indicators).subspan(1), round, game.rules);
  } catch (...) {
    round = begun;
    throw;
  }
}

/// Each seat's score, then its result in thousands. Results that are all zero stand for none.
void read_final_scores(const Json& list, Game& game) {
  if (list.size() < 2 * static_cast<std::size_t>(game.players())) return;
  PerSeat<int> scores{};
  PerSeat<int> points{};
  for (std::size_t seat = 0; seat < static_cast<std::size_t>(game.players()); ++seat) {
    scores[seat] = checked_points(number_at(list, 2 * seat, "sc"));
    if (!list[2 * seat + 1].is_number()) bad_field("sc");
    points[seat] = checked_points(whole_number(std::round(1000 * list.at(2 * seat + 1).get<double>()), "sc"));
  }
  game.final_scores = scores;
  if (points != PerSeat<int>{}) game.final_points = points;
}

}  // namespace

void read_tenhou_json(const Json& log, Collector& collector) {
  const Json::array_t& rounds = list_of(field(log, "log"));
  Game& game = collector.begin_game();
  names_from(field(log, "name"), game);
  if (field(log, "ref").is_string()) game.started = time_in_id(text_field(log, "ref"));
  const bool three =
      !rounds.empty() && rounds[0].is_array() && rounds[0].size() >= round_parts && rounds[0][13].empty();
  Rules stated = room_rules(log, three ? Players::Three : Players::Four, game);
  const bool may_be_old = stated.uma_first == presets::tenhou.uma_first && !log.contains("tenpai");
  allow_reds_played(rounds, stated);
  read_own_rules(log, stated, game.knows_its_end);
  read_unfollowed(log, game);
  collector.set_rules(stated);
  const auto restate = [&](const Rules& rules) {
    if (may_be_old && std::exchange(stated, rules) != rules) collector.set_rules(rules);
  };
  const bool pasted = rounds.size() == 1;
  if (pasted && field(log, "starts_game") != true) collector.join_pasted_rounds();
  for (int number = 0; const Json& entry : rounds) {
    ++number;
    read_at([&] { return "round " + std::to_string(number); },
            [&] { read_round(entry, !pasted, collector); });
    restate(with_ending_shown(stated, collector.game()));
  }
  read_final_scores(field(log, "sc"), collector.game());
  restate(with_uma_shown(stated, collector.game()));
}

}  // namespace tenpai::record
