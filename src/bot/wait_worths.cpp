#include "bot/wait_worths.hpp"

#include "bot/end_worths.hpp"

namespace tenpai::bot {
namespace {

/// A dead wait keeps this trace of weight, so that it differs from a live one in its copies alone.
constexpr float trace_of_weight = 0.001F;

float weight_of_wait(float copies) noexcept { return copies + trace_of_weight; }

}  // namespace

WaitWorths::WaitWorths(const Sight& sight, const Stakes& stakes, const Supply& supply, const OwnHand& hand,
                       const Pricer& pricer, KindSet waits, Circumstances circumstances) noexcept
    : sight_(sight), stakes_(stakes), supply_(supply), riichi_(hand.riichi), circumstances_(circumstances) {
  const float all = supply.copies(waits) + trace_of_weight * static_cast<float>(waits.size());
  for (const Kind wait : waits) {
    const Pricer::Price tsumo = pricer.of(hand.tiles, wait, true);
    const Pricer::Price ron = pricer.of(hand.tiles, wait, false);
    add_as_it_stands(wait, tsumo, ron);
    add_in_the_end(weight_of_wait(supply.copies(wait)), tsumo, ron);
    add_declaring(weight_of_wait(supply.copies(wait)) / all, ron);
  }
}

float WaitWorths::worth_of(const scoring::Value& value, bool tsumo, bool riichi) const noexcept {
  const bool lucky = riichi && sight_.round.rules().ura_dora;
  const auto with = [&](int han) {
    return stakes_.of_own_win({value.han + han, value.fu, value.yakuman}, tsumo, lucky);
  };
  // An indicator that is still to be turned hits as an ura indicator does.
  return circumstances_.new_indicator ? mean_over_ura(with) : with(0);
}

void WaitWorths::add_as_it_stands(Kind wait, const Pricer::Price& tsumo, const Pricer::Price& ron) noexcept {
  const float copies = supply_.copies(wait);
  if (const std::optional<scoring::Value>& value = riichi_ ? tsumo.riichi : tsumo.dama) {
    tsumo_copies += copies;
    by_tsumo.add(worth_of(*value, true, riichi_), weight_of_wait(copies));
  }
  const std::optional<scoring::Value>& value = riichi_ ? ron.riichi : ron.dama;
  if (!value || circumstances_.furiten) return;
  ron_waits.insert(wait);
  by_ron.add(worth_of(*value, false, riichi_), weight_of_wait(copies));
  const int points = scoring::ron_points(base_points(*value, sight_.round.rules()),
                                         sight_.seat == sight_.round.start().dealer());
  if (copies > 0) cheapest_ron = cheapest_ron == 0 ? points : std::min(cheapest_ron, points);
}

void WaitWorths::add_in_the_end(float weight, const Pricer::Price& tsumo, const Pricer::Price& ron) noexcept {
  const bool declares = ron.riichi && (riichi_ || !ron.dama);
  const auto add = [&](const Pricer::Price& price, bool is_tsumo, float share) {
    if (const std::optional<scoring::Value>& value = declares ? price.riichi : price.dama)
      in_the_end.add(worth_of(*value, is_tsumo, declares), share * weight);
  };
  add(tsumo, true, share_of_tsumo);
  add(ron, false, circumstances_.furiten ? 0 : 1 - share_of_tsumo);
}

void WaitWorths::add_declaring(float share, const Pricer::Price& ron) noexcept {
  if (!ron.riichi) return;
  declaring.declared += share * stakes_.of_own_win(*ron.riichi, false, sight_.round.rules().ura_dora);
  if (!ron.dama) return;
  declaring.share_with_yaku += share;
  declaring.quiet += share * stakes_.of_own_win(*ron.dama, false, false);
}

}  // namespace tenpai::bot
