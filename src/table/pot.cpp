#include "table/pot.hpp"

#include <algorithm>

#include "score/payments.hpp"
#include "score/value.hpp"

namespace tenpai::table {
namespace {

/// What those who are not ready at an exhaustive draw pay those who are.
PerSeat<int> readiness_payments(const Rules& rules, const PerSeat<bool>& ready) noexcept {
  const int players = static_cast<int>(rules.players);
  const auto receivers = static_cast<int>(std::ranges::count(ready, true));
  const int payers = players - receivers;
  const int total = rules.noten_points * (players - 1);
  PerSeat<int> changes{};
  for (int seat = 0; seat < players && receivers > 0 && payers > 0; ++seat) {
    changes[seat] = ready[seat] ? total / receivers : -total / payers;
  }
  return changes;
}

}  // namespace

FixedVector<int, 3> Pot::winners_among(const PerSeat<bool>& claimed, int from) const noexcept {
  FixedVector<int, 3> winners;
  if (rules.abort_triple_ron && std::ranges::count(claimed, true) == 3) return winners;
  for (int turns = 0; turns < players(); ++turns) {
    const int seat = (from + turns) % players();
    if (claimed[seat] && (winners.empty() || rules.multiple_ron)) winners.push_back(seat);
  }
  return winners;
}

void Pot::share_stakes(scoring::WinContext& context, int seat, std::span<const int> winners,
                       const PerSeat<bool>& riichi) const noexcept {
  const auto keeps_stick = [&](int winner) { return rules.winners_keep_sticks && riichi[winner]; };
  if (seat == winners.front()) {
    context.sticks -= static_cast<int>(std::ranges::count_if(winners.subspan(1), keeps_stick));
  } else {
    context.sticks = keeps_stick(seat) ? 1 : 0;
    if (!rules.counters_to_each_winner) context.honba = 0;
  }
}

scoring::WinContext Pot::context_for(int winner, int from, std::optional<int> liable) const noexcept {
  return {.rules = &rules,
          .seat = wind_of(winner),
          .tsumo = from == winner,
          .discarder = wind_of(from),
          .fed_honours = liable ? std::optional(wind_of(*liable)) : std::nullopt,
          .honba = start.honba,
          .sticks = sticks};
}

Score Pot::payments_for(int base, const scoring::WinContext& context, Yaku fed) noexcept {
  Score score;
  score.yakuman = base / scoring::yakuman_base;
  scoring::add_payments(score, base, scoring::only(fed), context);
  return score;
}

PerSeat<int> Pot::changes_for(const Score& score, int winner) const noexcept {
  PerSeat<int> changes{};
  changes[winner] = score.total;
  for (const Payment& payment : score.payments) {
    changes[seat_of(*payment.seat)] -= payment.points;
  }
  return changes;
}

/// What a self-drawn mangan pays, without counters.
PerSeat<int> Pot::mangan_to(int winner) const noexcept {
  return changes_for(
      payments_for(scoring::mangan_base, {.rules = &rules, .seat = wind_of(winner), .tsumo = true}), winner);
}

Result Pot::lone_win(int winner, int from, int base, std::optional<int> liable) const noexcept {
  Result result{.ending = Ending::Win,
                .changes = changes_for(payments_for(base, context_for(winner, from, liable)), winner),
                .scores = scores,
                .dealer_repeats = winner == start.dealer()};
  add_to(result.scores, result.changes);
  return result;
}

Result Pot::abortive_draw(Ending ending) const noexcept {
  return {.ending = ending, .scores = scores, .sticks = sticks, .dealer_repeats = true};
}

Result Pot::exhaustive_draw(const PerSeat<bool>& ready, const PerSeat<bool>& nagashi) const noexcept {
  Result result{.ready = ready,
                .nagashi = nagashi,
                .scores = scores,
                .sticks = sticks,
                .dealer_repeats = rules.ready_dealer_repeats && ready[start.dealer()]};
  for (int seat = 0; seat < players(); ++seat) {
    if (nagashi[seat]) add_to(result.changes, mangan_to(seat));
  }
  if (nagashi == PerSeat<bool>{}) result.changes = readiness_payments(rules, ready);
  add_to(result.scores, result.changes);
  return result;
}

Result Pot::chombo(int offender) const noexcept {
  Result result{
      .ending = Ending::Chombo, .sticks = start.sticks, .dealer_repeats = true, .offender = offender};
  const PerSeat<int> owed = rules.chombo_points == 0 ? mangan_to(offender) : PerSeat<int>{};
  std::ranges::transform(start.scores, owed, result.scores.begin(), std::minus{});
  std::ranges::transform(result.scores, scores, result.changes.begin(), std::minus{});
  return result;
}

}  // namespace tenpai::table
