#pragma once

#include "core/random.hpp"
#include "tenpai/tenpai.hpp"

namespace tenpai::test {

struct WinningHand {
  Hand hand;
  Win win;
  Situation situation;
};

/// Four melds and a pair in about the mix of real play, or now and then seven pairs. May hold a fifth copy.
inline Hand assemble_finished(detail::Random& random) {
  std::vector<Tile> concealed;
  std::vector<Meld> melds;
  const auto copy_of = [&](Kind kind) {
    return kind.is_five() && random.one_in(4) ? Tile::red_five(kind.suit()) : kind;
  };
  const bool seven_pairs = random.one_in(30);
  const bool open = random.below(100) < 45;
  for (int group = 0; group < (seven_pairs ? 0 : 4); ++group) {
    const bool run = !random.one_in(4);
    const Kind first = run ? Kind(static_cast<Suit>(random.below(3)), 1 + random.below(7))
                           : random.pick(random.one_in(2) ? kinds::honours : kinds::all);
    std::vector<Tile> tiles{copy_of(first), copy_of(first + (run ? 1 : 0)), copy_of(first + (run ? 2 : 0))};
    if (!run && random.one_in(15)) {
      tiles.emplace_back(first);
      melds.emplace_back(open ? MeldType::Kan : MeldType::Ankan, tiles);
    } else if (open && random.one_in(2)) {
      melds.emplace_back(run ? MeldType::Chi : MeldType::Pon, tiles);
    } else {
      concealed.insert(concealed.end(), tiles.begin(), tiles.end());
    }
  }
  for (int pair = 0; pair < (seven_pairs ? 7 : 1); ++pair) {
    const Kind kind = random.pick(kinds::all);
    concealed.insert(concealed.end(), {copy_of(kind), copy_of(kind)});
  }
  random.shuffle(concealed);
  return Hand(concealed, melds);
}

/// A legal win with 13 tiles in the hand.
inline WinningHand random_win(detail::Random& random) {
  while (true) {
    try {
      Hand hand = assemble_finished(random);
      Win win{.tile = hand.drawn(), .tsumo = random.below(5) < 2};
      hand.discard(*win.tile);
      Situation situation{.seat = static_cast<Wind>(random.below(4)),
                          .round = static_cast<Wind>(random.below(2)),
                          .dora = {random.pick(kinds::all)},
                          .honba = random.below(3)};
      if (hand.is_closed() && !random.one_in(4)) {
        situation.riichi = Riichi::Single;
        win.ura = {random.pick(kinds::all)};
      }
      if (score(hand, win, situation).outcome == Outcome::Win) return {hand, win, situation};
    } catch (const Error& error) {
      if (error.code() != ErrorCode::ImpossibleTiles) throw;
    }
  }
}

}  // namespace tenpai::test
