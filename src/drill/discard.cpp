#include "drill/drills.hpp"

namespace tenpai::detail {
namespace {

constexpr std::size_t turns = 18;

bool ends_the_hand(const Hand& after, std::size_t discards) {
  return shanten(after) == 0 || discards == turns;
}

}  // namespace

Question make_discard(Random& random, int level, std::span<const Tile> played) {
  std::vector<Tile> wall(std::size_t{kind_count} * copies_per_kind);
  for (std::size_t id = 0; id < wall.size(); ++id) {
    wall[id] = tile_from_id(static_cast<int>(id));
  }
  const auto deal = [&] {
    random.shuffle_front(wall, max_hand_size + turns);
    return Hand(std::span(wall).first(max_hand_size));
  };
  Question question{.drill = Drill::Discard, .hand = deal()};
  while (shanten(question.hand) != level + 1) {
    question.hand = deal();
  }

  for (const Tile discard : played) {
    question.hand.discard(discard);
    question.situation.discards.push_back(discard);
    const std::size_t made = question.situation.discards.size();
    if (ends_the_hand(question.hand, made))
      throw Error(ErrorCode::BadRequest, "the hand was over after " + to_string(discard));
    question.hand.draw(wall[max_hand_size + made - 1]);
  }
  return question;
}

Grade grade_discard(const Question& question, const Reply& reply) {
  Hand after = question.hand;
  after.discard(reply.discard);
  const Analysis analysis = analyze(question.hand, question.situation);
  const DiscardOutlook& best = analysis.discards.front();
  const DiscardOutlook& chosen = *std::ranges::find(analysis.discards, reply.discard, &DiscardOutlook::tile);
  return {.correct = chosen.shanten == best.shanten && chosen.left == best.left,
          .finished = ends_the_hand(after, question.situation.discards.size() + 1),
          .analysis = analysis};
}

}  // namespace tenpai::detail
