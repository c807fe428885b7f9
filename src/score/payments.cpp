#include "score/payments.hpp"

#include "score/value.hpp"

namespace tenpai::detail {
namespace {

/// The part of the base points that a liable player answers for.
int liable_base(int base, YakuSet yaku, const Rules& rules) noexcept {
  const YakuSet fed = yaku & ((rules.liability ? only(Yaku::Daisangen) | only(Yaku::Daisuushii) : 0) |
                              yaku_if(rules.suukantsu_liability, Yaku::Suukantsu));
  if (fed == 0) return 0;
  return rules.whole_hand_liability ? base : yakuman_base * yakuman_count(fed, rules);
}

/// A liable player pays half of what they answer for, and the counters.
int pay_for_ron(Score& score, int base, int liable, const Win& win, const Situation& situation) noexcept {
  const bool dealer_wins = situation.seat == Wind::East;
  const int counters = situation.honba * situation.rules.honba_points;
  score.points = ron_points(base, dealer_wins);
  const int from_liable =
      liable > 0 && win.liable != win.discarder ? ron_points(liable, dealer_wins) / 2 + counters : 0;
  score.payments.push_back({Payer::Discarder, win.discarder, score.points + counters - from_liable});
  if (from_liable > 0) score.payments.push_back({Payer::Liable, win.liable, from_liable});
  return counters;
}

/// A liable player pays everyone's share of what they answer for, and the counters.
int pay_for_tsumo(Score& score, int base, int liable, const Win& win, const Situation& situation) noexcept {
  const Rules& rules = situation.rules;
  const bool dealer_wins = situation.seat == Wind::East;
  const int payers = static_cast<int>(rules.players) - 1;
  const int counters_each = round_up(situation.honba * rules.honba_points / payers, 100);
  const Shares shares = tsumo_shares(base - liable, dealer_wins, rules);
  score.points = tsumo_points(base, dealer_wins, rules);
  for (int payer = 0; payer < payers; ++payer) {
    const auto seat = static_cast<Wind>(payer + int{payer >= static_cast<int>(situation.seat)});
    Payment payment = seat == Wind::East ? Payment{Payer::Dealer, seat, shares.dealer}
                                         : Payment{Payer::NonDealer, seat, shares.non_dealer};
    if (liable == 0) {
      payment.points += counters_each;
    } else if (seat == win.liable) {
      payment = {Payer::Liable, seat,
                 payment.points + tsumo_points(liable, dealer_wins, rules) + payers * counters_each};
    }
    if (payment.points > 0) score.payments.push_back(payment);
  }
  return payers * counters_each;
}

}  // namespace

void add_payments(Score& score, int base, YakuSet yaku, const Win& win, const Situation& situation) noexcept {
  const int liable = win.liable ? liable_base(base, yaku, situation.rules) : 0;
  const int counters = win.tsumo ? pay_for_tsumo(score, base, liable, win, situation)
                                 : pay_for_ron(score, base, liable, win, situation);
  score.total = score.points + counters + 1000 * situation.sticks;
}

}  // namespace tenpai::detail
