#include <algorithm>
#include <ranges>

#include "core/text.hpp"
#include "record/game_id.hpp"
#include "record/majsoul_rules.hpp"
#include "record/readers.hpp"
#include "tenpai/core/notation.hpp"

// Mahjong Soul's own record, decoded from its protocol buffers to JSON.

namespace tenpai::record {
namespace {

/// A decoder may leave out a number that is zero, and a list that is empty.
long long number_in(const Json& data, const char* name) {
  return data.contains(name) ? number_field(data, name) : 0;
}

std::span<const Json> list_in(const Json& data, const char* name) {
  return data.contains(name) ? list_of(data[name], name) : std::span<const Json>{};
}

int seat_in(const Json& data) { return checked_seat(number_in(data, "seat")); }
Tile tile_in(const Json& data, const char* name) { return parse_tile(text_field(data, name)); }

std::vector<Tile> tiles_in(const Json& data, const char* name) {
  std::vector<Tile> tiles;
  for (const Json& tile : list_in(data, name)) {
    tiles.push_back(parse_tile(text_of(tile, name)));
  }
  return tiles;
}

class MajsoulReader {
 public:
  MajsoulReader(const Json& config, Collector& collector) : config_(config), collector_(collector) {}

  void read(std::string_view name, const Json& data) {
    name.remove_prefix(name.rfind('.') + 1);
    if (name == "RecordNewRound") return read_deal(data);
    if (name == "RecordDealTile")
      return add_move({EventType::Draw, seat_in(data), tile_in(data, "tile")}, data);
    if (name == "RecordDiscardTile") return read_discard(data);
    if (name == "RecordChiPengGang") return read_call(data);
    if (name == "RecordAnGangAddGang") return read_kan(data);
    if (name == "RecordBaBei") return add_move({EventType::Kita, seat_in(data), Kind(Wind::North)}, data);
    if (name == "RecordHule") return read_wins(data);
    if (name == "RecordNoTile") return read_exhaustive_draw(data);
    if (name == "RecordLiuJu") return read_abort(data);
    damaged("it is no record of an ordinary game");
  }

 private:
  void read_deal(const Json& data) {
    Game& game = collector_.game();
    if (game.rounds.empty()) {
      const Players players = list_in(data, "tiles3").empty() ? Players::Three : Players::Four;
      stated_ = majsoul_rules(config_, players, game);
      collector_.set_rules(stated_);
    }
    const int dealer = checked_seat(number_in(data, "ju"));
    const std::vector<Tile> indicators = tiles_in(data, "doras");
    table::Deal deal{.start = {.scores = points_from(field(data, "scores"))},
                     .indicator = indicators.empty() ? tile_in(data, "dora") : indicators[0]};
    std::optional<Tile> first_draw;
    for (int seat = 0; seat < game.players(); ++seat) {
      std::vector<Tile> hand = tiles_in(data, ("tiles" + std::to_string(seat)).c_str());
      if (seat == dealer && !hand.empty()) {
        first_draw = hand.back();
        hand.pop_back();
      }
      deal.hands[seat] = at_most<13>(hand, "a deal");
    }
    collector_.begin_round(max_seats * number_in(data, "chang") + dealer, number_in(data, "ben"),
                           number_in(data, "liqibang"), deal);
    collector_.add_event({EventType::Draw, dealer, first_draw});
    indicators_ = 1;
  }

  /// The dealer starts with 14 tiles, any of which may count as the one drawn.
  void take_as_first_draw(Tile tile) {
    RecordedRound& round = collector_.round();
    if (round.events.size() != 1 || !round.events[0].tile) return;
    auto& hand = round.deal.hands[round.deal.start.dealer()];
    if (const auto* const held = std::ranges::find(hand, tile); held != hand.end())
      std::swap(hand[held - hand.begin()], *round.events[0].tile);
  }

  /// A record lists all the indicators so far. New ones turned before a draw or a discard, or after a kan.
  void add_move(const Event& move, const Json& data) {
    const bool turns_first = move.type == EventType::Draw || move.type == EventType::Discard;
    if (!turns_first) collector_.add_event(move);
    const std::vector<Tile> indicators = tiles_in(data, "doras");
    for (; indicators_ < indicators.size(); ++indicators_) {
      collector_.add_event({.type = EventType::Dora, .tile = indicators[indicators_]});
    }
    if (turns_first) collector_.add_event(move);
  }

  void read_discard(const Json& data) {
    const Event discard{.type = EventType::Discard,
                        .seat = seat_in(data),
                        .tile = tile_in(data, "tile"),
                        .tsumogiri = field(data, "moqie") == true};
    if (discard.tsumogiri) take_as_first_draw(*discard.tile);
    if (field(data, "is_liqi") == true || field(data, "is_wliqi") == true)
      collector_.add_event({EventType::Riichi, discard.seat});
    add_move(discard, data);
  }

  void read_call(const Json& data) {
    constexpr std::array types{EventType::Chi, EventType::Pon, EventType::OpenKan};
    Event call{types[checked(number_in(data, "type"), 0, 2, "kind of call")], seat_in(data)};
    const auto tiles = at_most<4>(tiles_in(data, "tiles"), "a meld");
    for (std::size_t index = 0; index < tiles.size(); ++index) {
      const int source = checked_seat(whole_number(item_of(field(data, "froms"), index, "froms"), "froms"));
      if (source == call.seat) {
        call.taken.push_back(tiles[index]);
      } else {
        call.tile = tiles[index];
        call.from = source;
      }
    }
    add_move(call, data);
  }

  /// The record names one tile. A kan has every copy of its kind, so the set says which are red.
  void read_kan(const Json& data) {
    const Kind kind = tile_in(data, "tiles").kind();
    const int reds = kind.is_five() ? stated_.reds_in(kind.suit()) : 0;
    const auto copy = [&](std::ptrdiff_t index) { return index < reds ? Tile::red_five(kind.suit()) : kind; };
    const bool concealed = checked(number_in(data, "type"), 2, 3, "kind of kan") == 3;
    Event kan{concealed ? EventType::Ankan : EventType::AddedKan, seat_in(data)};
    if (concealed) {
      kan.taken = at_most<4>(std::array{copy(0), copy(1), copy(2), copy(3)}, "a meld");
    } else {
      const Event pon = pon_under({.tile = kind}, collector_.round().events);
      kan.tile =
          copy(std::ranges::count(pon.taken, true, &Tile::is_red) + (pon.tile && pon.tile->is_red() ? 1 : 0));
    }
    add_move(kan, data);
  }

  void read_wins(const Json& data) {
    const std::span<const Json> wins = list_in(data, "hules");
    const std::vector<Event>& events = collector_.round().events;
    const auto last = std::ranges::find_if(std::views::reverse(events),
                                           [](const Event& event) { return event.type != EventType::Dora; });
    for (const Json& each : wins) {
      RecordedWin win{.seat = seat_in(each),
                      .from = field(each, "zimo") == true ? seat_in(each) : last->seat,
                      .tile = tile_in(each, "hu_tile"),
                      .ura = at_most<5>(tiles_in(each, "li_doras"), "the ura indicators")};
      take_as_first_draw(*win.tile);
      // The payments of several winners are given only as a sum, which the scores hold.
      if (wins.size() == 1) win.changes = points_from(field(data, "delta_scores"), "delta_scores");
      if (field(each, "yiman") != true && each.contains("count")) {
        win.han = number_in(each, "count");
        win.fu = number_in(each, "fu");
      }
      collector_.add_win(std::move(win));
    }
    if (data.contains("scores")) collector_.round().scores_after = points_from(data["scores"]);
  }

  void read_exhaustive_draw(const Json& data) {
    RecordedDraw draw{.ending = Ending::Exhaustive,
                      .nagashi = field(data, "liujumanguan") == true,
                      .changes = PerSeat<int>{}};
    const std::span<const Json> players = list_in(data, "players");
    if (std::ssize(players) == collector_.game().players()) {
      std::ranges::transform(players, draw.ready.emplace().begin(),
                             [](const Json& player) { return field(player, "tingpai") == true; });
    }
    // There is one payment for each nagashi mangan.
    checked(std::ssize(list_in(data, "scores")), 0, max_seats, "number of payments");
    for (const Json& payment : list_in(data, "scores")) {
      if (list_in(payment, "delta_scores").empty()) continue;
      std::ranges::transform(*draw.changes, points_from(payment["delta_scores"], "delta_scores"),
                             draw.changes->begin(), std::plus{});
    }
    collector_.add_draw(draw);
  }

  void read_abort(const Json& data) {
    constexpr std::array endings{Ending::NineTerminals, Ending::FourWinds, Ending::FourKans,
                                 Ending::FourRiichi, Ending::TripleRon};
    collector_.add_draw({.ending = endings[checked(number_in(data, "type"), 1, 5, "kind of abort") - 1]});
  }

  const Json& config_;
  Collector& collector_;
  Rules stated_;
  std::size_t indicators_ = 0;
};

void read_final_scores(std::span<const Json> players, Game& game) {
  if (std::ssize(players) != game.players()) return;
  game.final_scores.emplace();
  game.final_points.emplace();
  for (const Json& player : players) {
    (*game.final_scores)[seat_in(player)] = checked_points(number_in(player, "part_point_1"));
    (*game.final_points)[seat_in(player)] = checked_points(number_in(player, "total_point"));
  }
}

}  // namespace

const Json* majsoul_actions(const Json& record) {
  const Json& data = field(record, "data");
  for (const Json* body : {&field(data, "data"), &data, &record}) {
    if (!body->contains("actions") && !body->contains("records")) continue;
    // Other programs' files have "actions" too.
    if (body == &record && !record.contains("head")) break;
    return &field(*body,
                  field(*body, "actions").empty() && body->contains("records") ? "records" : "actions");
  }
  return nullptr;
}

void read_majsoul(const Json& record, Collector& collector) {
  Game& game = collector.begin_game();
  const Json& head = field(record, "head");
  for (const Json& account : list_in(head, "accounts")) {
    if (account.contains("nickname")) set_name(game, seat_in(account), text_field(account, "nickname"));
  }
  if (field(head, "uuid").is_string()) game.started = time_in_id(text_field(head, "uuid"));
  if (const Json& time = field(head, "start_time");
      time.is_number_unsigned() && time > 0 && time <= UINT32_MAX)
    game.started = time.get<std::int64_t>();
  MajsoulReader reader(field(head, "config"), collector);
  for (int number = 0; const Json& action : list_of(*majsoul_actions(record), "actions")) {
    ++number;
    // Newer records wrap each one in an action, among others that are only the players' clicks.
    const Json& each = action.is_object() && !action.contains("name") ? field(action, "result") : action;
    if (each.is_object()) {
      const auto place = [&] {
        const Json& name = field(each, "name");
        return "action " + std::to_string(number) +
               (name.is_string() ? ", " + core::quote(text_of(name)) : "");
      };
      read_at(place, [&] { reader.read(text_field(each, "name"), field(each, "data")); });
    } else if (each.is_string() && !text_of(each).empty()) {
      damaged("the Mahjong Soul record is still packed; save it with a tool that decodes each action");
    }
  }
  read_final_scores(list_in(field(head, "result"), "players"), game);
}

}  // namespace tenpai::record
