#include "rare_starts.hpp"

#include <algorithm>
#include <vector>

#include "tenpai/core/situation.hpp"

namespace tenpai::train {
namespace {

using Kinds = std::vector<Kind>;

Kinds some_of(KindSet set, int count, core::SplitMix& random) {
  Kinds chosen(set.begin(), KindSet::end());
  random.shuffle(chosen);
  chosen.resize(count);
  return chosen;
}

void add_blocks(Kinds& hand, int count, int triplets_in_ten, KindSet in_play, core::SplitMix& random) {
  for (; count > 0; --count) {
    const Kind kind = some_of(in_play, 1, random)[0];
    if (random.below(10) < triplets_in_ten || kind.is_honour() || kind.rank() > 7 ||
        !in_play.contains(kind + 1)) {
      hand.insert(hand.end(), 3, kind);
    } else {
      hand.insert(hand.end(), {kind, kind + 1, kind + 2});
    }
  }
}

Kinds rare_kinds(Kind dora, KindSet in_play, core::SplitMix& random) {
  Kinds hand;
  const int lot = random.below(10);
  if (lot < 2) return some_of(kinds::orphans, 7 + random.below(5), random);
  if (lot < 4) {
    const KindSet family = random.below(3) > 0 ? kinds::dragons : kinds::winds;
    for (const Kind kind : some_of(family, family.size() - 1, random)) {
      hand.insert(hand.end(), 2, kind);
    }
  } else if (lot < 7) {
    hand.assign(3 + random.below(2), random.below(2) == 0 ? dora : some_of(in_play, 1, random)[0]);
    add_blocks(hand, 1 + random.below(2), 1, in_play, random);
  } else {
    add_blocks(hand, lot == 9 ? 4 : 2 + random.below(2), lot == 7 ? 9 : 0, in_play, random);
  }
  return hand;
}

}  // namespace

table::RoundStart late_start(const Rules& rules, core::SplitMix& random) {
  const int players = static_cast<int>(rules.players);
  table::RoundStart start = table::first_round(rules);
  start.number = table::max_seats * (rules.winds - 1) + players - 1 - int{random.below(5) == 0};
  start.honba = random.below(3) / 2;
  for (int payments = 2 + random.below(9); payments > 0; --payments) {
    int& payer = start.scores[random.below(players)];
    const int points = std::min(payer, 100 * (10 + random.below(random.below(4) == 0 ? 200 : 80)));
    payer -= points;
    start.scores[random.below(players)] += points;
  }
  return start;
}

table::Wall rare_wall(const Rules& rules, const table::RoundStart& start, int seat, core::SplitMix& random) {
  const table::Wall plain(rules, random.next(), start);
  std::vector<Tile> tiles(plain.tiles().begin(), plain.tiles().end());
  const int players = static_cast<int>(rules.players);
  // The seat's hand comes first while it is filled, and the indicators stay.
  auto filled = tiles.begin();
  const auto indicators = tiles.end() - std::ssize(plain.indicators());
  const Kind dora = dora_of(plain.indicators()[0].kind(), rules.players);
  for (const Kind kind : rare_kinds(dora, kinds::in_play(rules.players), random)) {
    const auto found = std::ranges::find(filled, indicators, kind, &Tile::kind);
    if (found != indicators) std::iter_swap(filled++, found);
  }
  std::span rest(filled, indicators);
  random.shuffle(rest);
  const std::ptrdiff_t wind = (seat - start.dealer() + players) % players;
  if (wind > 0) std::swap_ranges(tiles.begin(), tiles.begin() + 13, tiles.begin() + 13 * wind);
  return {rules, tiles};
}

table::Ladder some_ladder(const Rules& rules, core::SplitMix& random) {
  table::Ladder ladder{.per_thousand = random.below(2)};
  int pay = 0;
  for (int place = 0; place < static_cast<int>(rules.players); ++place) {
    ladder.places.push_back(pay);
    pay -= 5 + random.below(random.below(3) == 0 ? 200 : 60);
  }
  return ladder;
}

}  // namespace tenpai::train
