#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "record/mjai.hpp"
#include "record/mjai_names.hpp"
#include "record/writing.hpp"

namespace tenpai::record {
namespace {

using table::ActionType;

std::string spell(std::optional<Tile> tile) {
  if (!tile) return "?";
  const Kind kind = tile->kind();
  if (kind.is_honour()) return {"ESWNPFC"[kind.rank() - 1]};
  return to_string(kind) + (tile->is_red() ? "r" : "");
}

void write_tiles(JsonWriter& json, std::span<const Tile> tiles) {
  json.array(tiles, [&](Tile tile) { json.value(spell(tile)); });
}

/// Sorted, so that a move is spelt the same whichever format it came from.
void write_consumed(JsonWriter& json, std::span<const Tile> tiles) {
  std::vector<Tile> sorted(tiles.begin(), tiles.end());
  std::ranges::sort(sorted);
  write_tiles(json.key("consumed"), sorted);
}

/// A hand that is not shown is so many question marks.
void write_hand(JsonWriter& json, std::span<const Tile> tiles, int size) {
  if (!tiles.empty()) return write_tiles(json, tiles);
  json.array(std::vector<std::string_view>(std::max(size, 0), "?"), [&](auto mark) { json.value(mark); });
}

template <typename Fill>
std::string event_line(std::string_view type, Fill fill) {
  return json_object([&](JsonWriter& json) {
    json.field("type", type);
    fill(json);
  });
}

/// `pon` is the meld that an added kan grows.
std::string move_line(std::string_view type, const Event& move, std::span<const Tile> pon) {
  return event_line(type, [&](JsonWriter& json) {
    if (move.type == EventType::Dora) return json.field("dora_marker", spell(move.tile));
    json.field("actor", move.seat);
    if (move.type == EventType::Riichi || move.type == EventType::RiichiAccepted) return;
    if (mjai::is_call(move.type)) json.field("target", move.from);
    if (move.type != EventType::Ankan) json.field("pai", spell(move.tile));
    if (move.type == EventType::Discard) json.field("tsumogiri", move.tsumogiri);
    if (move.type == EventType::AddedKan) write_consumed(json, pon);
    if (!move.taken.empty()) write_consumed(json, move.taken);
  });
}

std::string move_line(const Event& move, const RecordedRound& round) {
  std::vector<Tile> pon;
  if (move.type == EventType::AddedKan) {
    const Event call = pon_under(move, round.events);
    pon.assign(call.taken.begin(), call.taken.end());
    if (call.tile) pon.push_back(*call.tile);
  }
  return move_line(mjai::word_for(mjai::moves, move.type), move, pon);
}

std::string game_start_line(const Game& game, std::optional<int> seat) {
  return event_line("start_game", [&](JsonWriter& json) {
    if (seat) json.field("id", *seat);
    write_seats(json.key("names"), game.names, game.players());
    json.field("kyoku_first", game.rules.winds == 1 ? max_seats : 0);
    json.field("aka_flag", game.rules.red_fives);
    write_own_rules(json, game);
  });
}

std::string deal_line(const table::Deal& deal, bool follows_on, int players) {
  return event_line("start_kyoku", [&](JsonWriter& json) {
    json.field("bakaze", spell(Kind(deal.start.wind())));
    json.field("kyoku", deal.start.dealer() + 1);
    json.field("honba", deal.start.honba);
    json.field("kyotaku", deal.start.sticks);
    json.field("oya", deal.start.dealer());
    json.field("dora_marker", spell(deal.indicator));
    if (!follows_on) json.field("follows_on", false);
    write_seats(json.key("scores"), deal.start.scores, players);
    json.key("tehais").array(std::span(deal.hands).first(players),
                             [&](std::span<const Tile> hand) { write_hand(json, hand, 13); });
  });
}

std::string win_line(const RecordedRound& round, std::size_t index, int players) {
  const RecordedWin& win = round.wins[index];
  return event_line("hora", [&](JsonWriter& json) {
    json.field("actor", win.seat);
    json.field("target", win.from);
    if (win.tile) json.field("pai", spell(win.tile));
    write_tiles(json.key("ura_markers"), win.ura);
    if (const std::span<const Tile> hand = round.shown[win.seat]; !hand.empty())
      write_tiles(json.key("hora_tehais"), hand.first(hand.size() - (win.seat == win.from ? 1 : 0)));
    if (win.yaku) {
      json.key("yakus").array(*win.yaku, [&](YakuScore yaku) {
        json.list([&] {
          json.value(names(yaku.yaku).id);
          json.value(int{yaku.han});
        });
      });
    }
    if (win.han && win.fu) {
      json.field("fu", *win.fu);
      json.field("fan", *win.han);
    }
    if (win.score) json.field("hora_points", win.score->points);
    if (win.changes) write_seats(json.key("deltas"), *win.changes, players);
    if (!round.scores_after) return;
    PerSeat<int> scores = *round.scores_after;
    for (const RecordedWin& later : std::span(round.wins).subspan(index + 1)) {
      std::ranges::transform(scores, later.changes.value_or(PerSeat<int>{}), scores.begin(), std::minus{});
    }
    write_seats(json.key("scores"), scores, players);
  });
}

std::string draw_line(const RecordedRound& round, int players) {
  const RecordedDraw& draw = *round.draw;
  return event_line("ryukyoku", [&](JsonWriter& json) {
    if (draw.ending)
      json.field("reason", draw.nagashi ? mjai::nagashi : mjai::word_for(mjai::reasons, *draw.ending));
    if (draw.ending == Ending::NineTerminals && !round.events.empty())
      json.field("actor", round.events.back().seat);
    if (draw.ending == Ending::Chombo) json.field("actor", draw.offender);
    int seat = 0;
    json.key("tehais").array(std::span(round.shown).first(players), [&](std::span<const Tile> hand) {
      const auto melds = std::ranges::count_if(
          round.events, [&](const Event& event) { return event.seat == seat && !event.taken.empty(); });
      write_hand(json, hand, 13 - 3 * static_cast<int>(melds));
      ++seat;
    });
    if (draw.ready || draw.ending.value_or(Ending::Exhaustive) != Ending::Exhaustive)
      write_seats(json.key("tenpais"), draw.ready.value_or(PerSeat<bool>{}), players);
    if (draw.changes) write_seats(json.key("deltas"), *draw.changes, players);
    if (round.scores_after) write_seats(json.key("scores"), *round.scores_after, players);
  });
}

std::string game_end_line(const Game& game) {
  return event_line("end_game", [&](JsonWriter& json) {
    if (game.final_scores) write_seats(json.key("scores"), *game.final_scores, game.players());
    if (game.final_points) write_seats(json.key("points"), *game.final_points, game.players());
  });
}

}  // namespace

std::vector<std::string> MjaiWriter::news(const Game& game) {
  std::vector<std::string> lines;
  if (!std::exchange(game_started_, true)) lines.push_back(game_start_line(game, seat_));
  for (; round_ < game.rounds.size(); ++round_, event_ = 0, round_started_ = false) {
    const RecordedRound& round = game.rounds[round_];
    if (!std::exchange(round_started_, true))
      lines.push_back(deal_line(seat_ ? seen_by(*seat_, round.deal) : round.deal,
                                round.follows_on || round_ == 0, game.players()));
    for (; event_ < round.events.size(); ++event_) {
      lines.push_back(move_line(seat_ ? seen_by(*seat_, round.events[event_]) : round.events[event_], round));
    }
    if (!round.is_over) return lines;
    for (std::size_t index = 0; index < round.wins.size(); ++index) {
      lines.push_back(win_line(round, index, game.players()));
    }
    if (round.draw) lines.push_back(draw_line(round, game.players()));
    lines.emplace_back(R"({"type":"end_kyoku"})");
  }
  if (game.is_over && !std::exchange(game_ended_, true)) lines.push_back(game_end_line(game));
  return lines;
}

std::string to_mjai(const Game& game, std::optional<int> seat) {
  std::string text;
  for (const std::string& line : MjaiWriter(seat).news(game)) {
    text.append(line) += '\n';
  }
  return text;
}

std::string to_mjai(const table::Round& round, int seat, Choice choice, KitaSpelling spelling) {
  const ActionType type = choice.action.type();
  const table::Player& player = round.player(seat);
  if (type == ActionType::Pass) return R"({"type":"none"})";
  if (type == ActionType::NineTerminals) {
    return event_line("ryukyoku", [&](JsonWriter& json) {
      json.field("actor", seat);
      json.field("reason", mjai::word_for(mjai::reasons, Ending::NineTerminals));
    });
  }
  if (type == ActionType::Tsumo || type == ActionType::Ron) {
    return event_line("hora", [&](JsonWriter& json) {
      json.field("actor", seat);
      json.field("target", round.turn());
      json.field("pai", spell(type == ActionType::Tsumo ? player.concealed->drawn : round.offered()));
    });
  }
  Event move = round.event_of(seat, choice.action);
  if (move.tsumogiri && choice.from_hand && player.riichi == Riichi::None)
    move.tsumogiri = player.concealed->tiles.copies(*move.tile) == 1;
  std::span<const Tile> pon;
  for (const table::LaidMeld& meld : player.melds) {
    if (meld.type == MeldType::Pon && move.tile && meld.first == move.tile->kind()) pon = meld.tiles;
  }
  const bool nukidora = move.type == EventType::Kita && spelling == KitaSpelling::Nukidora;
  return move_line(nukidora ? "nukidora" : mjai::word_for(mjai::moves, move.type), move, pon);
}

std::string with_field(std::string object, std::string_view name, std::string_view value) {
  object.back() = ',';
  return object.append("\"").append(name).append("\":").append(value) += '}';
}

std::string with_choices(const std::string& event, const table::Round& round, int seat) {
  const table::ActionSet legal = round.legal(seat);
  std::vector<std::string> actions;
  for (const table::Action action : legal) {
    if (action.type() != ActionType::Discard && action != ActionType::Pass)
      actions.push_back(to_mjai(round, seat, {action}));
  }
  std::vector<std::string> barred;
  for (const Tile tile : round.player(seat).concealed->list()) {
    if (round.phase() == table::Phase::Turn && !legal.contains(table::Action::discard(tile)))
      barred.push_back('"' + spell(tile) + '"');
  }
  const auto as_list = [](const auto& items) { return '[' + core::join(items, ",", std::identity{}) + ']'; };
  return with_field(with_field(event, "possible_actions", as_list(actions)), "cannot_dahai", as_list(barred));
}

}  // namespace tenpai::record
