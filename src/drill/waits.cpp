#include "drill/drills.hpp"

namespace tenpai::detail {
namespace {

struct Level {
  std::size_t tiles;
  int easiest;
  int hardest;
  bool sorted;
};

constexpr std::array<Level, 5> levels{
    {{7, 1, 2, true}, {7, 3, 99, true}, {10, 3, 99, true}, {13, 4, 99, true}, {13, 7, 99, false}}};

/// The ways to finish the hand, summed over its waits: each is one more reading that the player must see.
int difficulty(const Hand& hand) {
  int ways = 0;
  for (const Kind wait : waits(hand)) {
    ways += static_cast<int>(completions(hand, wait).size());
  }
  return ways;
}

}  // namespace

Question make_waits(Random& random, int level) {
  const auto [size, easiest, hardest, sorted] = levels[level - 1];
  std::vector<Tile> wall;
  for (const Kind kind : kinds::of_suit(static_cast<Suit>(random.below(3)))) {
    wall.insert(wall.end(), copies_per_kind, kind);
  }
  const bool ready = !random.one_in(8);
  while (true) {
    random.shuffle_front(wall, size);
    const std::span<const Tile> tiles = std::span(wall).first(size);
    const Hand hand(tiles);
    const int ways = difficulty(hand);
    if (ready ? ways < easiest || ways > hardest : shanten(hand) != 1) continue;
    Question question{.drill = Drill::Waits, .hand = hand};
    if (!sorted) question.shown.assign(tiles.begin(), tiles.end());
    return question;
  }
}

Grade grade_waits(const Question& question, const Reply& reply) {
  const KindSet right = waits(question.hand);
  return {.correct = reply.waits == right,
          .analysis = analyze(question.hand),
          .missed = right - reply.waits,
          .wrong = reply.waits - right};
}

}  // namespace tenpai::detail
