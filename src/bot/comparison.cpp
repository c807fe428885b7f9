#include "bot/comparison.hpp"

#include <algorithm>

#include "bot/aftermath.hpp"
#include "bot/explain.hpp"
#include "bot/grading.hpp"
#include "bot/shown_hand.hpp"
#include "table/needs.hpp"

namespace tenpai::bot {
namespace {

using table::ActionType;

/// Fine points of shape or safety account for no more points than this.
constexpr double fine_gap = 400;
/// Nor does a smaller difference in the chance to deal in.
constexpr double telling_danger = 0.015;

bool makes_kan(const Option& move) noexcept {
  return move.action.type() == ActionType::Kan || move.action == ActionType::OpenKan;
}

bool draws_again(const Option& move) noexcept { return makes_kan(move) || move.action == ActionType::Kita; }

std::optional<Kind> kind_thrown(const Option& move) noexcept {
  const bool throws = move.discard || move.action.type() == ActionType::Discard;
  return throws ? std::optional(kind_at_risk(move)) : std::nullopt;
}

class Comparison {
 public:
  Comparison(const Scene& scene, const Option& better, const Option& worse)
      : scene_(scene),
        round_(scene.sight.round),
        better_(better),
        worse_(worse),
        gap_(worse.cost - better.cost),
        ours_(scene.sight, better.action, better.discard),
        theirs_(scene.sight, worse.action, worse.discard) {}

  Fact fact() const {
    using C = Comparison;
    if (const Fact found = first_of({&C::of_yakuman, &C::of_great_danger, &C::of_ending_the_game, &C::of_kans,
                                     &C::of_places, &C::of_the_draw}))
      return found;
    if (std::max(better_.win_chance, worse_.win_chance) >= least_hope || ours_.shanten() == 0) {
      // Of speed and value, the one in which the better gains more comes first.
      const bool both_win =
          ours_.can_ron() && theirs_.can_ron() && better_.action.type() == worse_.action.type();
      const double value_gain = both_win ? (ours_.cheapest_ron() + 1.0) / (theirs_.cheapest_ron() + 1) : 1;
      const bool faster = better_.win_chance > std::max(1.05, value_gain) * worse_.win_chance;
      if (const Fact found = first_of({&C::of_no_yaku, &C::of_dead_wait, &C::of_furiten, &C::of_value_triplet,
                                       &C::of_shanten, &C::of_closing, faster ? &C::of_tiles : &C::of_riichi,
                                       &C::of_riichi, &C::of_points, &C::of_dora, &C::of_tiles,
                                       &C::of_value_pair, &C::of_outside_yaku, &C::of_upgrades}))
        return found;
    }
    return first_of({&C::of_some_danger, &C::of_safe_tiles, &C::of_closing, &C::of_extra_draw});
  }

 private:
  Fact first_of(std::initializer_list<Fact (Comparison::*)() const> counts) const {
    for (const auto count : counts) {
      if (const Fact found = (this->*count)()) return found;
    }
    return std::nullopt;
  }

  /// Speed is no reason beside a lower chance to win.
  bool wins_as_often() const noexcept { return better_.win_chance >= worse_.win_chance; }

  Fact of_danger(double least_difference, double share_of_gap) const {
    // Two chances that look alike explain no large gap, even where one tile would pay more.
    if (gap_ > fine_gap) least_difference = std::max(least_difference, telling_danger);
    const bool tells = worse_.deal_in_chance - better_.deal_in_chance >= least_difference &&
                       scene_.points_risked(worse_) - scene_.points_risked(better_) > share_of_gap * gap_;
    return tells ? Fact(scene_.danger(better_, worse_)) : std::nullopt;
  }
  Fact of_great_danger() const { return of_danger(same_danger, 0.5); }
  Fact of_some_danger() const { return of_danger(0.002, 0.25); }

  Fact of_yakuman() const {
    const std::optional<Kind> kind = kind_thrown(worse_);
    if (!kind || kind == kind_thrown(better_)) return std::nullopt;
    for (const Opponent& opponent : scene_.threats.opponents) {
      const ShownHand shown(scene_.sight, opponent.seat);
      if (!shown.yakuman_tiles().contains(*kind) || shown.chance_to_pon(*kind) <= 0) continue;
      Reason reason = because(ReasonCode::Yakuman);
      reason.yaku = kinds::dragons.contains(*kind) ? Yaku::Daisangen : Yaku::Daisuushii;
      return scene_.naming(opponent.seat, reason);
    }
    return std::nullopt;
  }

  /// The better deals in on purpose.
  Fact of_ending_the_game() const {
    if (better_.action.type() != ActionType::Discard ||
        better_.deal_in_chance < worse_.deal_in_chance + same_danger)
      return std::nullopt;
    const auto gain = [&](const Opponent& each) {
      const float worth = scene_.stakes.of_deal_in(each.seat, each.points) * scene_.stakes.points_per_unit();
      return std::max(0.0F, added_chance(each, worse_, better_)) * worth;
    };
    const Opponent& winner = *std::ranges::max_element(scene_.threats.opponents, {}, gain);
    if (gain(winner) <= gap_ / 4) return std::nullopt;
    const int points = table::affordable_deal_in(round_, scene_.sight.seat, winner.seat);
    if (points == 0) return std::nullopt;
    return scene_.naming(winner.seat, because(ReasonCode::EndsGame, points));
  }

  Fact of_safe_tiles() const {
    const Opponent& opponent = scene_.threats.opponents[0];
    const int kept = ours_.safe_tiles(opponent.seat);
    const int left = theirs_.safe_tiles(opponent.seat);
    if (opponent.ready < 0.25F || ours_.shanten() == 0 || kept <= left || left > 3 ||
        (gap_ > fine_gap && left > 1))
      return std::nullopt;
    return scene_.naming(opponent.seat, because(ReasonCode::SafeTiles, kept, left));
  }

  Fact of_extra_draw() const {
    return fact_if(draws_again(better_) && !draws_again(worse_), ReasonCode::ExtraDraw);
  }

  Fact of_kans() const {
    if (draws_again(better_)) return ours_.shanten() < theirs_.shanten() ? std::nullopt : of_extra_draw();
    const std::optional<int> rival = scene_.seat_in_riichi();
    if (!makes_kan(worse_) || !rival || !round_.rules().kan_dora) return std::nullopt;
    return scene_.naming(*rival, because(ReasonCode::NewDora));
  }

  Fact of_places() const {
    if (!is_last_round(round_.rules(), round_.start())) return std::nullopt;
    const std::optional<int> place = ours_.best_final_rank(scene_.stakes);
    const std::optional<int> other = theirs_.best_final_rank(scene_.stakes);
    return place && other ? fact_if(*place < *other, ReasonCode::WinPlace, *place, *other) : std::nullopt;
  }

  Fact of_the_draw() const {
    if (ours_.shanten() >= theirs_.shanten() || round_.rules().noten_points == 0) return std::nullopt;
    const int draws = round_.tiles_left() / round_.players();
    const bool in_time =
        ours_.counts_as_ready() || (ours_.shanten() > 0 && ours_.shanten() <= std::min(draws, 2));
    // A hand that may still win soon is after more than the payment.
    const bool late = draws < (is_call(better_.action) ? 4 : 2) ||
                      (draws < 7 && ours_.is_open() && ours_.finishes_with_yaku() == false);
    return fact_if(in_time && late && (ours_.shanten() == 0 || is_call(better_.action)),
                   ReasonCode::ReadyAtDraw, ours_.shanten(), theirs_.shanten());
  }

  Fact of_no_yaku() const {
    // Short of ready, a longer way may lead to a yaku, so the bot must see none either.
    const bool matters = theirs_.shanten() == 0 ? theirs_.is_open() || ours_.shanten() == 0 : worse_.no_yaku;
    if (!matters || better_.action == ActionType::Riichi || theirs_.finishes_with_yaku() != false)
      return std::nullopt;
    const bool may_riichi = !ours_.is_open() && theirs_.is_open();
    return fact_if(may_riichi || ours_.finishes_with_yaku() == true, ReasonCode::NoYaku, ours_.shanten(),
                   theirs_.shanten());
  }

  Fact of_dead_wait() const {
    const auto is_dead = [](const Aftermath& hand) { return hand.shanten() == 0 && hand.accepted() == 0; };
    const bool tells = is_dead(theirs_) ? ours_.accepted() > 0
                                        : is_dead(ours_) && theirs_.shanten() > 0 && theirs_.accepted() > 0;
    return fact_if(tells, ReasonCode::DeadWait, ours_.accepted(), theirs_.accepted());
  }

  Fact of_furiten() const {
    return fact_if(theirs_.is_furiten() && !ours_.is_furiten(), ReasonCode::Furiten);
  }

  Fact of_shanten() const {
    return fact_if(ours_.shanten() < theirs_.shanten() && (wins_as_often() || ours_.shanten() == 0),
                   ReasonCode::Shanten, ours_.shanten(), theirs_.shanten());
  }

  Fact of_tiles() const {
    const int accepted = ours_.accepted();
    if (ours_.shanten() != theirs_.shanten() || accepted <= theirs_.accepted() || !wins_as_often())
      return std::nullopt;
    const double wins_lost = better_.win_chance * (accepted - theirs_.accepted()) / accepted;
    return fact_if(gap_ <= fine_gap || 6 * wins_lost * stake_of_a_win >= gap_, ReasonCode::Tiles, accepted,
                   theirs_.accepted());
  }

  Fact of_upgrades() const {
    if (ours_.shanten() != theirs_.shanten() || ours_.accepted() != theirs_.accepted() || gap_ > fine_gap ||
        !wins_as_often() || round_.is_declaring())
      return std::nullopt;
    const std::optional<int> draws = scene_.upgrades_after(better_);
    const std::optional<int> other = scene_.upgrades_after(worse_);
    return draws && other ? fact_if(*draws > *other, ReasonCode::Upgrades, *draws, *other) : std::nullopt;
  }

  Fact of_closing() const {
    return fact_if(theirs_.is_open() && !ours_.is_open() && round_.tiles_left() >= 2 * round_.players(),
                   ReasonCode::Closed, ours_.shanten(), theirs_.shanten());
  }

  Fact of_riichi() const {
    const auto points = [](const Aftermath& hand) { return hand.can_ron() ? hand.cheapest_ron() : 0; };
    const bool declares = better_.action == ActionType::Riichi;
    if (declares == (worse_.action == ActionType::Riichi)) return std::nullopt;
    if (!declares) return because(ReasonCode::Dama, points(ours_), points(theirs_));
    if (ours_.is_furiten() && theirs_.is_furiten())
      return fact_if(ours_.cheapest_ron() > theirs_.cheapest_ron(), ReasonCode::RiichiInFuriten);
    return fact_if(theirs_.can_ron() && points(ours_) > points(theirs_), ReasonCode::Riichi, points(ours_),
                   points(theirs_));
  }

  Fact of_points() const {
    if (!ours_.can_ron() || !theirs_.can_ron()) return std::nullopt;
    const int points = ours_.cheapest_ron();
    const int other = theirs_.cheapest_ron();
    return fact_if(points > other, ReasonCode::Points, points, other);
  }

  Fact of_dora() const {
    return fact_if(ours_.dora() > theirs_.dora(), ReasonCode::Dora, ours_.dora(), theirs_.dora());
  }

  /// The better has this many copies of a value tile, and the worse one fewer.
  Fact of_value_tiles(int copies) const {
    const Sight& sight = scene_.sight;
    for (const Kind kind : kinds::honours) {
      if (ours_.copies(kind) != copies || theirs_.copies(kind) >= copies ||
          sight.triplet_han(sight.seat, kind) == 0 || copies + sight.unseen[kind] < 3)
        continue;
      Reason reason = because(ReasonCode::ValueTiles, copies, theirs_.copies(kind));
      reason.yaku = kinds::dragons.contains(kind)
                        ? static_cast<Yaku>(static_cast<int>(Yaku::Haku) + kind.rank() - 5)
                    : kind == Kind(round_.wind_of(sight.seat)) ? Yaku::SeatWind
                                                               : Yaku::RoundWind;
      return reason;
    }
    return std::nullopt;
  }
  Fact of_value_triplet() const {
    return ours_.shanten() == 0 && theirs_.shanten() > 0 ? std::nullopt : of_value_tiles(3);
  }
  Fact of_value_pair() const { return of_value_tiles(2); }

  Fact of_tiles_outside(Yaku yaku, std::span<const KindSet> families, int most) const {
    const std::optional<int> strays = ours_.tiles_outside(families);
    const std::optional<int> other = theirs_.tiles_outside(families);
    if (!strays || !other || *strays >= *other || *strays > most) return std::nullopt;
    Reason reason = because(ReasonCode::OutsideYaku, *strays, *other);
    reason.yaku = yaku;
    return reason;
  }

  Fact of_outside_yaku() const {
    // A hand sheds about one stray tile for each step that it still has to go.
    const int most = std::min(ours_.shanten() + (ours_.shanten() > 0 ? 1 : 0), 3);
    static constexpr std::array flushes{kinds::of_suit(Suit::Man) | kinds::honours,
                                        kinds::of_suit(Suit::Pin) | kinds::honours,
                                        kinds::of_suit(Suit::Sou) | kinds::honours};
    if (const Fact found = of_tiles_outside(Yaku::Honitsu, flushes, most)) return found;
    if (ours_.is_open() && !round_.rules().open_tanyao) return std::nullopt;
    return of_tiles_outside(Yaku::Tanyao, std::array{kinds::all - kinds::orphans}, std::min(most, 2));
  }

  const Scene& scene_;
  const table::Round& round_;
  const Option& better_;
  const Option& worse_;
  double gap_;
  Aftermath ours_;
  Aftermath theirs_;
};

}  // namespace

Fact fact_between(const Scene& scene, const Option& better, const Option& worse) {
  return Comparison(scene, better, worse).fact();
}

}  // namespace tenpai::bot
