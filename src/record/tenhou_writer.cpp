#include <algorithm>
#include <utility>
#include <variant>

#include "core/text.hpp"
#include "record/log.hpp"
#include "record/tenhou_names.hpp"
#include "record/writing.hpp"
#include "score/value.hpp"

namespace tenpai::record {
namespace {

int code_of(Tile tile) {
  const int suit = static_cast<int>(tile.kind().suit());
  return tile.is_red() ? 51 + suit : 10 * (suit + 1) + tile.kind().rank();
}

[[noreturn]] void hides_tiles() {
  throw Error(ErrorCode::BadRequest, "Tenhou JSON cannot hold a log that hides some hands");
}

Tile tile_in(const Event& event) {
  if (!event.tile) hides_tiles();
  return *event.tile;
}

/// Tenhou puts red fives last.
std::vector<Tile> in_meld_order(std::span<const Tile> tiles) {
  std::vector<Tile> sorted(tiles.begin(), tiles.end());
  std::ranges::sort(sorted, {}, [](Tile tile) { return std::pair(tile.kind(), tile.is_red()); });
  return sorted;
}

/// The letter and the tile stand after so many of the others.
std::string marked(char letter, Tile tile, std::span<const Tile> others, std::size_t place) {
  std::string text;
  for (const Tile other : in_meld_order(others)) {
    text += std::to_string(code_of(other));
  }
  return text.insert(2 * std::min(place, others.size()), letter + std::to_string(code_of(tile)));
}

/// First for the previous seat, second for the opposite one, and `last` for the next.
std::size_t place_of(const Event& call, std::size_t last) {
  const int steps = (call.from - call.seat + max_seats) % max_seats;
  return steps == 1 ? last : 3 - steps;
}

/// A tile's code, or a move that is marked with a letter.
using ListedMove = std::variant<int, std::string>;

struct SeatLists {
  std::vector<ListedMove> takes;
  std::vector<ListedMove> gives;
};

PerSeat<SeatLists> lists_of(const RecordedRound& round) {
  PerSeat<SeatLists> seats;
  bool declaring = false;
  for (const Event& event : round.events) {
    auto& [takes, gives] = seats[event.seat];
    std::vector<Tile> taken(event.taken.begin(), event.taken.end());
    switch (event.type) {
      case EventType::Draw: takes.emplace_back(code_of(tile_in(event))); break;
      case EventType::Riichi: declaring = true; break;
      case EventType::Discard: {
        const int code = event.tsumogiri ? tenhou::just_drawn : code_of(tile_in(event));
        gives.push_back(std::exchange(declaring, false) ? ListedMove('r' + std::to_string(code)) : code);
        break;
      }
      case EventType::Chi: takes.emplace_back(marked('c', tile_in(event), taken, place_of(event, 2))); break;
      case EventType::Pon: takes.emplace_back(marked('p', tile_in(event), taken, place_of(event, 2))); break;
      case EventType::OpenKan:
        takes.emplace_back(marked('m', tile_in(event), taken, place_of(event, 3)));
        gives.emplace_back(0);
        break;
      case EventType::AddedKan: {
        const Event pon = pon_under(event, round.events);
        taken.assign(pon.taken.begin(), pon.taken.end());
        if (pon.tile) taken.push_back(*pon.tile);
        gives.emplace_back(marked('k', tile_in(event), taken, place_of(pon, 2)));
        break;
      }
      case EventType::Ankan:
        if (taken.empty()) hides_tiles();
        taken = in_meld_order(taken);
        gives.emplace_back(marked('a', taken.back(), std::span(taken).first(taken.size() - 1), 3));
        break;
      case EventType::Kita: gives.emplace_back(marked('f', tile_in(event), {}, 0)); break;
      default: break;
    }
  }
  return seats;
}

/// Such as "30符4飜7700点" or "満貫2000-4000点".
std::string value_of(const RecordedWin& win, const table::RoundStart& start, const Rules& rules) {
  constexpr std::array<std::string_view, 6> limits{"", "満貫", "跳満", "倍満", "三倍満", "役満"};
  std::string text(limits[static_cast<std::size_t>(win.score ? win.score->limit : Limit::None)]);
  if (text.empty() && win.fu && win.han)
    text = std::to_string(*win.fu) + "符" + std::to_string(*win.han) + "飜";
  if (!win.score) return text;
  if (win.seat != win.from) return text + std::to_string(win.score->points) + "点";
  const bool deals = win.seat == start.dealer();
  const int base = scoring::base_points({win.score->han, win.score->fu, win.score->yakuman}, rules);
  const scoring::Shares shares = scoring::tsumo_shares(base, deals, rules);
  if (deals) return text + std::to_string(shares.non_dealer) + "点∀";
  return text + std::to_string(shares.non_dealer) + '-' + std::to_string(shares.dealer) + "点";
}

std::string yaku_text(YakuScore scored, int seat, const table::RoundStart& start, int players) {
  const auto* named = std::ranges::find(tenhou::yaku_by_number, scored.yaku, &tenhou::NamedYaku::yaku);
  if (scored.yaku == Yaku::SeatWind) named += (seat - start.dealer() + players) % players;
  if (scored.yaku == Yaku::RoundWind) named += static_cast<int>(start.wind());
  const bool is_yakuman = (scoring::all_yakuman & scoring::only(scored.yaku)) != 0;
  return std::string(named->name) + '(' + (is_yakuman ? "役満" : std::to_string(scored.han) + "飜") + ')';
}

class RoundWriter {
 public:
  RoundWriter(JsonWriter& json, const RecordedRound& round, const Game& game)
      : json_(json), round_(round), start_(round.deal.start), game_(game) {}

  void write() {
    json_.array(std::array{start_.number, start_.honba, start_.sticks},
                [&](int number) { json_.value(number); });
    write_seats(json_, start_.scores, max_seats);
    std::vector<Tile> indicators{round_.deal.indicator};
    for (const Event& event : round_.events) {
      if (event.type == EventType::Dora) indicators.push_back(tile_in(event));
    }
    write_tiles(indicators);
    const auto with_ura =
        std::ranges::max_element(round_.wins, {}, [](const RecordedWin& win) { return win.ura.size(); });
    write_tiles(with_ura == round_.wins.end() ? table::Indicators{} : with_ura->ura);
    const PerSeat<SeatLists> seats = lists_of(round_);
    for (int seat = 0; seat < max_seats; ++seat) {
      if (seat < game_.players() && round_.deal.hands[seat].empty()) hides_tiles();
      write_tiles(round_.deal.hands[seat]);
      write_moves(seats[seat].takes);
      write_moves(seats[seat].gives);
    }
    json_.list([&] {
      if (round_.draw) return write_draw(*round_.draw);
      json_.value(round_.wins.empty() ? tenhou::no_result : tenhou::json_endings[0]);
      std::ranges::for_each(round_.wins, [&](const RecordedWin& win) { write_win(win); });
    });
  }

 private:
  void write_tiles(std::span<const Tile> tiles) {
    json_.array(tiles, [&](Tile tile) { json_.value(code_of(tile)); });
  }

  void write_moves(std::span<const ListedMove> moves) {
    json_.array(moves, [&](const ListedMove& move) {
      std::visit([&](const auto& each) { json_.value(each); }, move);
    });
  }

  void write_win(const RecordedWin& win) {
    write_seats(json_, win.changes.value_or(PerSeat<int>{}), max_seats);
    json_.list([&] {
      json_.value(win.seat);
      json_.value(win.from);
      json_.value(win.liable.value_or(win.seat));
      json_.value(value_of(win, start_, game_.rules));
      for (const YakuScore yaku : comparable(win.yaku.value_or(std::vector<YakuScore>{}))) {
        json_.value(yaku_text(yaku, win.seat, start_, game_.players()));
      }
    });
  }

  void write_draw(const RecordedDraw& draw) {
    const Ending ending = draw.ending.value_or(Ending::Exhaustive);
    const PerSeat<int> changes = draw.changes.value_or(PerSeat<int>{});
    const auto ready = draw.ready ? std::ranges::count(*draw.ready, true) : -1;
    if (!draw.nagashi && changes == PerSeat<int>{} && (ready == 0 || ready == game_.players()))
      return json_.value(ready == 0 ? tenhou::none_ready : tenhou::all_ready);
    json_.value(draw.nagashi ? tenhou::nagashi : tenhou::json_endings[static_cast<std::size_t>(ending)]);
    if (ending == Ending::Exhaustive || ending == Ending::Chombo) write_seats(json_, changes, max_seats);
    if (ending == Ending::Chombo) json_.value(draw.offender);
  }

  JsonWriter& json_;
  const RecordedRound& round_;
  const table::RoundStart& start_;
  const Game& game_;
};

void write_room(JsonWriter& json, const Rules& rules) {
  json.field("disp", std::string(rules.players == Players::Three ? "三" : "") +
                         (rules.winds == 1 ? "東" : "南") + (rules.open_tanyao ? "喰" : "") +
                         (rules.red_fives ? "赤" : ""));
  json.field("aka51", rules.reds_in(Suit::Man));
  json.field("aka52", rules.reds_in(Suit::Pin));
  json.field("aka53", rules.reds_in(Suit::Sou));
}

void write_final_scores(JsonWriter& json, const PerSeat<int>& scores, const PerSeat<int>& points) {
  json.key("sc").list([&] {
    for (int seat = 0; seat < max_seats; ++seat) {
      json.value(scores[seat]);
      json.value(core::Decimal{points[seat] / 1000.0, 3});
    }
  });
}

std::string log_line(const Game& game, std::span<const RecordedRound> rounds, bool last) {
  return json_object([&](JsonWriter& json) {
    json.key("title").array(std::array<std::string_view, 2>{},
                            [&](std::string_view line) { json.value(line); });
    write_seats(json.key("name"), game.names, max_seats);
    json.key("rule").object([&] { write_room(json, game.rules); });
    write_own_rules(json, game);
    // A log of one round would otherwise be taken to go on from the one before.
    if (rounds.size() == 1 && rounds.data() == game.rounds.data()) json.field("starts_game", true);
    json.key("log").array(rounds, [&](const RecordedRound& round) {
      json.list([&] { RoundWriter(json, round, game).write(); });
    });
    if (last && game.final_scores)
      write_final_scores(json, *game.final_scores, game.final_points.value_or(PerSeat<int>{}));
  });
}

}  // namespace

std::string to_tenhou_json(const Game& game) {
  std::string text;
  for (auto first = game.rounds.begin(); first != game.rounds.end();) {
    const auto end = std::ranges::find(first + 1, game.rounds.end(), false, &RecordedRound::follows_on);
    text.append(log_line(game, {first, end}, end == game.rounds.end())) += '\n';
    first = end;
  }
  return text;
}

std::string to_round_links(const Game& game) {
  std::string links;
  for (const RecordedRound& round : game.rounds) {
    std::string json = log_line(game, {&round, 1}, false);
    // The viewer decodes a link, and a name may have any of these.
    for (const auto& [plain, coded] : {std::pair{"%", "%25"}, {" ", "%20"}, {"#", "%23"}}) {
      json = core::replaced(json, plain, coded);
    }
    links += "https://tenhou.net/5/#json=" + json + '\n';
  }
  return links;
}

}  // namespace tenpai::record
