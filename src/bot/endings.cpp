#include "bot/endings.hpp"

#include "bot/maths.hpp"

// The weights here are rough shares from self-play. They only say how a forecast's worth is spread.

namespace tenpai::bot {
namespace {

struct Price {
  int base;
  float share;
};
constexpr std::array prices{Price{250, 0.14F}, Price{500, 0.2F},    Price{1000, 0.25F}, Price{2000, 0.28F},
                            Price{3000, 0.1F}, Price{4000, 0.027F}, Price{8000, 0.003F}};
constexpr int halvings = 13;
constexpr float steepest_tilt = 4;

}  // namespace

Endings::Mean& Endings::Mean::add(float weight, const Mean& other) noexcept {
  worth += weight * other.worth;
  for (std::size_t place = 0; place < places.size(); ++place) {
    places[place] += weight * other.places[place];
  }
  return *this;
}

Endings::Endings(const Weigher& weigher, bool declares) : weigher_(weigher), declares_(declares) {
  const table::Round& round = weigher.sight().round;
  const int seat = weigher.sight().seat;
  const auto& opponents = weigher.threats().opponents;
  const float by_each = (1 - share_of_tsumo) / static_cast<float>(opponents.size());

  add_wins(wins_, share_of_tsumo, seat, seat);
  const float draws = share_of_draws(round);
  for (const Opponent& winner : opponents) {
    add_wins(wins_, by_each, seat, winner.seat);
    const float share = share_of_wins(winner, weigher.threats());
    add_wins(deal_ins_, share, winner.seat, seat);
    for (const Opponent& from : opponents) {
      const float way = (from.seat == winner.seat ? share_of_tsumo : by_each) / (1 - by_each);
      add_wins(others_, (1 - draws) * share * way, winner.seat, from.seat);
    }
  }
  for (unsigned seats = 0; seats < 1U << round.players(); ++seats) {
    table::PerSeat<bool> ready{};
    for (int each = 0; each < round.players(); ++each) {
      ready[each] = (seats >> each & 1U) != 0;
    }
    const bool must_be_ready = declares || weigher.sight().own().riichi != Riichi::None;
    float weight = draws * (must_be_ready ? static_cast<float>(ready[seat]) : 0.5F);
    for (const Opponent& opponent : opponents) {
      const float chance = 0.25F + 0.75F * opponent.ready;
      weight *= ready[opponent.seat] ? chance : 1 - chance;
    }
    add(others_, weight, settle_imagined_draw(round, ready), -1);
  }
}

void Endings::add_wins(std::vector<End>& group, float weight, int winner, int from) const {
  const table::Round& round = weigher_.sight().round;
  for (const auto [base, share] : prices) {
    add(group, weight * share, settle_imagined_win(round, winner, from, base), winner,
        scoring::ron_points(base, winner == round.start().dealer()));
  }
}

void Endings::add(std::vector<End>& group, float weight, table::Result result, int winner, int points) const {
  if (weight <= 0) return;
  if (declares_) {
    result.scores[weigher_.sight().seat] -= scoring::riichi_stake;
    winner < 0 ? ++result.sticks : result.scores[winner] += scoring::riichi_stake;
  }
  const Stakes& stakes = weigher_.stakes();
  group.push_back({weight, points, {stakes.of(result), stakes.places_after(result)}});
}

Endings::Mean Endings::mean_of(const std::vector<End>& group, float tilt, int least_points) noexcept {
  Mean mean;
  float total = 0;
  for (const End& end : group) {
    if (end.points < least_points) continue;
    const float weight = end.weight * exponential(std::clamp(tilt * end.outcome.worth, -30.0F, 30.0F));
    total += weight;
    mean.add(weight, end.outcome);
  }
  return Mean{}.add(1 / total, mean);
}

PlaceChances Endings::places_after(const Weighed& move) const {
  const table::Round& round = weigher_.sight().round;
  if (move.action == table::ActionType::NineTerminals)
    return weigher_.stakes().places_after(settle_draw(round, table::Ending::NineTerminals));
  if (!move.position) return weigher_.stakes().places_after_win(weigher_.value_of_win());

  const Forecast& forecast = move.forecast;
  // No price is 7,700, so a known one counts as any above two thirds of it.
  const int least_win = std::min(move.position->figures.points, 48'000) * 2 / 3;
  const float rest = std::max(0.0F, 1 - forecast.win - forecast.deal_in);
  const float all = forecast.win + forecast.deal_in + rest;
  const auto tilted = [&](float tilt) {
    return Mean{}
        .add(forecast.win / all, mean_of(wins_, tilt, least_win))
        .add(forecast.deal_in / all, mean_of(deal_ins_, tilt, 0))
        .add(rest / all, mean_of(others_, tilt, 0));
  };
  // By halving. A rare yakuman bends the curve so sharply that Newton's method overshoots.
  float tilt = 0;
  float step = steepest_tilt;
  for (int halving = 0; halving < halvings; ++halving) {
    step /= 2;
    tilt += tilted(tilt).worth < forecast.worth ? step : -step;
  }
  return tilted(tilt).places;
}

}  // namespace tenpai::bot
