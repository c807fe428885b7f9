#include "bot/threats.hpp"

namespace tenpai::bot {

Threats::Threats(const Sight& sight, const Stakes& stakes, const Weights& weights) noexcept {
  const auto clues_of = [&](int turns) { return Clues(sight, sight.round.after(sight.seat, turns)); };
  const int count = sight.round.players() - 1;
  const std::array clues{clues_of(1), clues_of(2), clues_of(count)};
  opponents = read_opponents(sight, std::span(clues).first(count), weights.reader);
  const auto menace = [&](std::size_t index) { return opponents[index].ready * opponents[index].points; };
  for (std::size_t next = 0; next < opponents.size(); ++next) {
    add_risks(opponents[next], clues[next].shown(), sight, stakes);
    for (std::size_t index = next; index > 0 && menace(index) > menace(index - 1); --index) {
      std::swap(opponents[index], opponents[index - 1]);
    }
  }
}

void Threats::add_risks(Opponent& opponent, const ShownHand& shown, const Sight& sight,
                        const Stakes& stakes) noexcept {
  const int seat = opponent.seat;
  const auto points_of = [&](int base) {
    return static_cast<float>(scoring::ron_points(base, seat == sight.round.start().dealer()));
  };
  opponent.points = std::max(opponent.points, points_of(shown.price()));
  const auto loss = [&](Tile tile, float points) {
    const int least = shown.price_on(tile);
    return points_of(least) > points ? stakes.of_win(seat, sight.seat, least)
                                     : stakes.of_deal_in(seat, points);
  };
  const float gain_by_a_red = sight.round.rules().red_fives ? opponent.gain_by_a_han : 1;
  for (const Kind kind : kinds::in_play(sight.round.rules().players) - opponent.safe) {
    const float price = opponent.price[kind.index()];
    const float first_to_win = (1 - chance[kind.index()]) * opponent.ready * opponent.wait[kind.index()];
    chance[kind.index()] += first_to_win;
    worth[kind.index()] += first_to_win * loss(kind, price);
    if (kind.is_five() && sight.own().concealed->tiles.reds(kind.suit()) > 0)
      worth_of_reds[static_cast<std::size_t>(kind.suit())] +=
          first_to_win * loss(Tile::red_five(kind.suit()), gain_by_a_red * price);
  }
  for (const Kind kind : shown.yakuman_tiles()) {
    // About half of the hands that show a yakuman go on to win it.
    feeding[kind.index()] += shown.chance_to_pon(kind) / 2 * stakes.of_feeding_yakuman(seat);
  }
}

}  // namespace tenpai::bot
