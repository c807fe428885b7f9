#include "support/oracle.hpp"

#include <algorithm>
#include <vector>

namespace tenpai::test::oracle {
namespace {

using Tiles = std::vector<Kind>;

std::vector<Tiles> all_melds(Players players) {
  std::vector<Tiles> melds;
  for (const Kind kind : kinds::in_play(players)) {
    melds.push_back({kind, kind, kind});
    if (!kind.is_honour() && kind.rank() <= 7 && kinds::in_play(players).contains(kind + 1)) {
      melds.push_back({kind, kind + 1, kind + 2});
    }
  }
  return melds;
}

/// Builds every finished hand, giving up on one as soon as it lacks as many tiles as the best so far.
struct Search {
  const TileCounts& held;
  std::vector<Tiles> melds;
  int best;
  TileCounts target{};

  void add(const Tiles& group, int lacking, std::size_t first_meld, int melds_left) {
    bool fifth_copy = false;
    for (const Kind kind : group) {
      lacking += ++target[kind] > held[kind] ? 1 : 0;
      fifth_copy = fifth_copy || target[kind] > 4;
    }
    if (!fifth_copy && lacking < best) {
      if (melds_left == 0) best = lacking;
      for (std::size_t meld = first_meld; melds_left > 0 && meld < melds.size(); ++meld) {
        add(melds[meld], lacking, meld, melds_left - 1);
      }
    }
    for (const Kind kind : group) {
      --target[kind];
    }
  }
};

int regular_distance_below(int bound, const TileCounts& held, int melds, bool pair, Players players) {
  Search search{held, all_melds(players), bound};
  if (!pair) search.add({}, 0, 0, melds);
  for (const Kind kind : pair ? kinds::in_play(players) : KindSet{}) {
    search.add({kind, kind}, 0, 0, melds);
  }
  return search.best;
}

int distance_below(int bound, const TileCounts& held, int melds, Players players) {
  if (melds == 4)
    bound = std::min({bound, seven_pairs_distance(held, players), thirteen_orphans_distance(held)});
  return regular_distance_below(bound, held, melds, true, players);
}

bool splits_into_melds(TileCounts rest) {
  const KindSet held = rest.at_least(1);
  if (held.empty()) return true;
  const Kind lowest = held.front();
  if (rest[lowest] >= 3) {
    TileCounts without = rest;
    without[lowest] -= 3;
    if (splits_into_melds(without)) return true;
  }
  if (lowest.is_honour() || lowest.rank() > 7 || rest[lowest + 1] == 0 || rest[lowest + 2] == 0) return false;
  --rest[lowest], --rest[lowest + 1], --rest[lowest + 2];
  return splits_into_melds(rest);
}

}  // namespace

int regular_distance(const TileCounts& held, int melds, bool pair, Players players) {
  return regular_distance_below(15, held, melds, pair, players);
}

int seven_pairs_distance(const TileCounts& held, Players players) {
  std::vector<int> lacking;
  for (const Kind kind : kinds::in_play(players)) {
    lacking.push_back(std::max(0, 2 - held[kind]));
  }
  std::ranges::sort(lacking);
  return std::accumulate(lacking.begin(), lacking.begin() + 7, 0);
}

int thirteen_orphans_distance(const TileCounts& held) {
  int best = 14;
  for (const Kind pair : kinds::orphans) {
    int lacking = 0;
    for (const Kind kind : kinds::orphans) {
      lacking += std::max(0, (kind == pair ? 2 : 1) - held[kind]);
    }
    best = std::min(best, lacking);
  }
  return best;
}

Acceptance acceptance(const TileCounts& held, Players players) {
  const int melds = held.total() / 3;
  const int distance = distance_below(15, held, melds, players);
  KindSet accepts;
  for (const Kind kind : kinds::in_play(players)) {
    TileCounts drawn = held;
    ++drawn[kind];
    if (distance_below(distance, drawn, melds, players) < distance) accepts.insert(kind);
  }
  return {distance - 1, accepts};
}

bool is_complete(const TileCounts& held) {
  if (!held.at_least(5).empty()) return false;
  if (held.total() == 14 && (held.at_least(2).size() == 7 || held.at_least(1) == kinds::orphans)) return true;
  return std::ranges::any_of(held.at_least(2), [&](Kind pair) {
    TileCounts rest = held;
    rest[pair] -= 2;
    return splits_into_melds(rest);
  });
}

}  // namespace tenpai::test::oracle
