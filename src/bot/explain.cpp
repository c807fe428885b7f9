#include "bot/explain.hpp"

#include <algorithm>
#include <cmath>

#include "bot/aftermath.hpp"
#include "bot/comparison.hpp"
#include "bot/grading.hpp"

namespace tenpai::bot {
namespace {

using table::ActionType;

/// In points. The bot cannot tell apart less.
constexpr double least_gap = 50;
/// A player would not think of a smaller difference in the chance to deal in.
constexpr double danger_to_fold = 0.025;

/// The same reason, from the other action's side.
Reason turned(Reason reason) noexcept {
  reason.in_favour = !reason.in_favour;
  std::swap(reason.figure, reason.other);
  return reason;
}

bool takes_win(const Option& move) noexcept {
  return move.action == ActionType::Tsumo || move.action == ActionType::Ron;
}

bool ends_round(const Option& move) noexcept {
  return takes_win(move) || move.action == ActionType::NineTerminals;
}

/// Tells a push from a fold by all the legal discards, so that a move has one stance in any list.
class Stances {
 public:
  explicit Stances(const Scene& scene) : scene_(scene) {
    const Sight& sight = scene.sight;
    const table::TileBag& held = sight.own().concealed->tiles;
    nearest_ = shanten(held.counts(), sight.round.rules().players);
    if (sight.round.phase() != table::Phase::Turn || sight.round.is_declaring()) return;
    DiscardOptions legal;
    for (const DiscardOption& each : discard_options(held.counts(), sight.round.rules().players)) {
      if (!sight.round.barred().contains(each.discard)) legal.push_back(each);
    }
    const auto risk = [&](const DiscardOption& each) { return scene.threats.chance[each.discard.index()]; };
    least_risk_ = risk(std::ranges::min(legal, {}, risk));
    nearest_ = std::ranges::min(legal, {}, &DiscardOption::shanten).shanten;
    for (const DiscardOption& each : legal) {
      if (each.shanten == nearest_) threatened_ = threatened_ || risk(each) >= least_risk_ + danger_to_fold;
    }
    far_behind_ = nearest_ >= 2 && scene.seat_in_riichi();
  }

  std::optional<Stance> of(const Option& move) const {
    const Sight& sight = scene_.sight;
    const bool discards = move.action.type() == ActionType::Discard;
    if (sight.own().riichi != Riichi::None || (!discards && !move.discard)) return std::nullopt;
    const bool calls = is_call(move.action);
    if (!calls && !threatened_ && !far_behind_) return std::nullopt;
    const int steps = Aftermath(sight, move.action, move.discard).shanten();
    const bool keeps_hand = steps <= nearest_;
    // A risk for a hand with no hope is only careless.
    if (keeps_hand && move.deal_in_chance >= least_risk_ + danger_to_fold &&
        (steps <= 1 || move.win_chance >= least_hope))
      return Stance::Push;
    // Far from ready, a step back may be the better way to win.
    const bool gives_up = keeps_hand ? far_behind_ && move.win_chance < least_hope
                                     : move.win_chance < (nearest_ <= 1 ? 0.2 : 0.08);
    if (discards && gives_up && move.deal_in_chance <= least_risk_ + same_danger) return Stance::Fold;
    return std::nullopt;
  }

 private:
  const Scene& scene_;
  double least_risk_ = 0;
  int nearest_ = 0;
  bool threatened_ = false;  ///< Some discard that keeps the hand is risky.
  bool far_behind_ = false;  ///< The hand is far from ready against a riichi.
};

Fact about_the_win(const Sight& sight, bool is_better) {
  const table::Round& round = sight.round;
  table::PerSeat<bool> claimed{};
  claimed[sight.seat] = true;
  const table::Result result = settle_wins(round, claimed, {});
  if (round_after(round.rules(), round.start(), result))
    return fact_if(is_better, ReasonCode::Wins, result.winners[0].score.points);
  const int place = table::standings(round.rules(), result.scores, 0).ranks[sight.seat];
  return is_better ? because(ReasonCode::Place, place, 0) : fact_if(place > 1, ReasonCode::Place, 0, place);
}

/// The better lets a ron go.
Fact about_a_later_riichi(const Sight& sight, const Option& better) {
  const table::Round& round = sight.round;
  const bool is_free = !sight.own().open && sight.own().riichi == Riichi::None &&
                       round.scores()[sight.seat] >= scoring::riichi_stake;
  if (better.action != ActionType::Pass || !is_free || round.tiles_left() < 4 * round.players())
    return std::nullopt;
  const int later = Aftermath(sight, ActionType::Riichi, std::nullopt).cheapest_ron();
  const int now = score_win(round, sight.seat).points;
  return fact_if(later > now, ReasonCode::RiichiNext, later, now);
}

/// In favour of `better`.
Reason reason_between(const Scene& scene, const Option& better, const Option& worse) {
  const double gap = worse.cost - better.cost;
  Fact found;
  if (takes_win(better) || takes_win(worse)) {
    found = about_the_win(scene.sight, takes_win(better));
    if (!found) found = about_a_later_riichi(scene.sight, better);
  } else if (ends_round(better) || ends_round(worse)) {
    found = because(ReasonCode::Aborts, better.win_chance, worse.win_chance);
  } else if (gap >= least_cost_shown) {
    found = fact_between(scene, better, worse);
  }
  return found.value_or(gap < least_gap
                            ? because(ReasonCode::AsGood)
                            : because(ReasonCode::Judgement, better.win_chance, worse.win_chance));
}

std::optional<Race> race_in(const Sight& sight, bool folds) {
  const table::Round& round = sight.round;
  if (!is_last_round(round.rules(), round.start())) return std::nullopt;
  const table::PerSeat<int> ranks = table::standings(round.rules(), round.scores(), 0).ranks;
  std::optional<Race> above;
  std::optional<Race> below;
  for (int seat = 0; seat < round.players(); ++seat) {
    const Race race{ranks[sight.seat], ranks[seat],
                    std::abs(round.scores()[seat] - round.scores()[sight.seat])};
    if (race.rival < race.place && (!above || race.rival > above->rival)) above = race;
    if (race.rival > race.place && (!below || race.rival < below->rival)) below = race;
  }
  return below && (folds || !above) ? below : above;
}

}  // namespace

void explain(const table::View& view, std::span<Option> shown) {
  for (Option& option : shown) {
    option.reason = {};
  }
  if (shown.size() < 2) return;
  const Scene scene(view);
  const Stances stances(scene);
  Reason& best = shown[0].reason;
  for (std::size_t index = 1; index < shown.size(); ++index) {
    const Reason reason = reason_between(scene, shown[0], shown[index]);
    if (index == 1) best = reason;
    shown[index].reason = turned(reason);
    shown[index].reason.against = 0;
    shown[index].reason.stance = stances.of(shown[index]);
  }
  best.against = 1;
  best.stance = stances.of(shown[0]);
  if (best.code != ReasonCode::Place) best.race = race_in(scene.sight, best.stance == Stance::Fold);
}

void explain_safety(const table::View& view, std::span<Option> shown) {
  if (shown.size() < 2) return explain(view, shown);
  const Scene scene(view);
  const auto is_riskier = [&](const Option& move) {
    return move.deal_in_chance > shown[0].deal_in_chance + same_danger;
  };
  const auto between = [&](const Option& move) {
    return is_riskier(move) ? scene.danger(shown[0], move)
                            : because(ReasonCode::AsSafe, shown[0].deal_in_chance, move.deal_in_chance);
  };
  for (Option& move : shown.subspan(1)) {
    move.reason = turned(between(move));
    move.reason.against = 0;
  }
  const auto riskier = std::ranges::find_if(shown, is_riskier);
  const int against = riskier == shown.end() ? 1 : static_cast<int>(riskier - shown.begin());
  shown[0].reason = between(shown[against]);
  shown[0].reason.against = against;
}

}  // namespace tenpai::bot
