#pragma once

#include <algorithm>
#include <numeric>
#include <string_view>

#include "tenpai/shape/shanten.hpp"
#include "tenpai/table/table.hpp"

// What must hold at every moment, for the tests and the fuzzer. Each function names a fault, or returns "".

namespace tenpai::test {

inline int points_in(const table::PerSeat<int>& scores, int sticks) {
  return std::accumulate(scores.begin(), scores.end(), 1000 * sticks);
}

/// Counted afresh from where the tiles lie.
inline table::TileBag face_up(const table::Round& round) {
  table::TileBag tiles;
  const auto add = [&](Tile tile) { tiles.add(tile); };
  std::ranges::for_each(round.indicators(), add);
  for (int seat = 0; seat < round.players(); ++seat) {
    const table::Player& player = round.player(seat);
    for (const table::Discard& discard : player.discards) {
      if (!discard.called) add(discard.tile);
    }
    for (const table::LaidMeld& meld : player.melds) {
      std::ranges::for_each(meld.tiles, add);
    }
    for (int north = 0; north < player.kita; ++north) {
      add(Kind(Wind::North));
    }
  }
  return tiles;
}

inline std::string_view fault_in(const table::Concealed& hand, int size, Players players) {
  TileCounts counts = hand.tiles.counts();
  if (counts.total() != size) return "a hand has the wrong size";
  if (size % 3 == 2 && hand.one_from_ready != (shanten(counts, players) <= 0)) return "stale shanten";
  if (hand.drawn) --counts[hand.drawn->kind()];
  const Acceptance accepts = acceptance(counts, players);
  const bool waiting = counts.total() % 3 == 1 && accepts.shanten == 0;
  return hand.waits == (waiting ? accepts.kinds : KindSet{}) ? "" : "stale waits";
}

inline std::string_view fault_in(const table::Round& round) {
  if (points_in(round.scores(), round.sticks()) != points_in(round.start().scores, round.start().sticks))
    return "points were made or lost in play";
  if (face_up(round) != round.shown()) return "the tiles shown are not those on the table";
  const KindSet in_play = kinds::in_play(round.rules().players);
  if (std::ranges::any_of(in_play, [&](Kind kind) { return round.unplaced(kind) < 0; }))
    return "a fifth copy";

  int tiles =
      round.shown().counts().total() + round.tiles_left() + 14 - static_cast<int>(round.indicators().size());
  for (int seat = 0; seat < round.players(); ++seat) {
    const table::Player& player = round.player(seat);
    const bool on_turn = round.phase() == table::Phase::Turn && seat == round.turn();
    const int size = 13 - 3 * static_cast<int>(player.melds.size()) + (on_turn ? 1 : 0);
    tiles += size;
    const std::string_view fault =
        player.concealed ? fault_in(*player.concealed, size, round.rules().players) : "";
    if (!fault.empty()) return fault;
  }
  return round.tiles_left() >= 0 && tiles == copies_per_kind * in_play.size() ? ""
                                                                              : "tiles were made or lost";
}

inline std::string_view fault_in(const table::Table& table) {
  const table::Round& round = table.round();
  if (const std::string_view fault = fault_in(round); !fault.empty()) return fault;
  if (!table.result()) return table.legal().empty() ? "nobody can act" : "";
  const table::Result& result = *table.result();
  if (points_in(result.scores, result.sticks) != points_in(round.scores(), round.sticks()))
    return "points were made or lost in settling";
  const auto is_paid = [](const table::Winner& winner) { return winner.score.points > 0; };
  if (!std::ranges::all_of(result.winners, is_paid)) return "a win is worth nothing";
  const int left_over = round.rules().sticks_to_first ? 0 : result.sticks;
  return points_in(table.standings().scores, left_over) == points_in(result.scores, result.sticks)
             ? ""
             : "points were made or lost in the standings";
}

}  // namespace tenpai::test
