#include "bot/features.hpp"

#include <cmath>

#include "bot/census.hpp"
#include "bot/maths.hpp"
#include "shape/portable.hpp"
#include "shape/waiting.hpp"

// Inputs are scaled to be about 1.

namespace tenpai::bot {
namespace {

using namespace table;
using enum Plan;

constexpr int waits_inputs = 18;
constexpr int next_waits_inputs = 8;
constexpr int reach_and_safety_inputs = 46;
/// Training meets few larger ones, and a network would read anything into them.
constexpr float largest_input = 3;
constexpr float gain_by_an_indicator = 1.3F;

/// The smallest few of some numbers, in ascending order.
template <std::size_t Size>
class Lowest {
 public:
  explicit Lowest(float ceiling) noexcept { values_.fill(ceiling); }

  void add(float value) noexcept {
    for (float& each : values_) {
      const float larger = std::max(each, value);
      each = std::min(each, value);
      value = larger;
    }
  }
  float operator[](std::size_t index) const noexcept { return values_[index]; }

 private:
  std::array<float, Size> values_;
};

float per(float total, auto count) noexcept { return count == 0 ? 0 : total / static_cast<float>(count); }

}  // namespace

FeatureEncoder::FeatureEncoder(const Sight& sight, const Stakes& stakes, const Threats& threats,
                               const Supply& supply) noexcept
    : sight_(sight),
      stakes_(stakes),
      threats_(threats),
      supply_(supply),
      losses_(sight, stakes, threats),
      yakuman_worth_(stakes.of_own_win({.yakuman = 1}, true, false)) {
  const Round& round = sight.round;
  const int unseen = sight.unseen.total();
  float chance = 0;
  float worth = 0;
  for (const Kind kind : kinds::all) {
    chance += static_cast<float>(sight.unseen[kind]) * threats.chance[kind.index()];
    worth += static_cast<float>(sight.unseen[kind]) * threats.worth[kind.index()];
  }
  risk_of_a_draw_ = per(chance, unseen);
  worth_of_throwing_a_draw_ = per(worth, unseen);
  table_.add(round.tiles_left() / 40.0F, 60.0F / static_cast<float>(unseen), round.players() == 3,
             sight.seat == round.start().dealer(), (round.indicators().size() - 1) / 2.0F,
             sight.unseen_reds / 3.0F, sight.unseen.total(sight.dora_kinds) / 4.0F, 15 * risk_of_a_draw_,
             10 * worth_of_throwing_a_draw_);
  for (const int han : {1, 2, 3, 5, 6}) {
    table_.add(stakes.of_own_win({han, 30}, false, false) / 2);
  }
  table_.add(stakes.of_own_win({5, 30}, true, false) / 2, losses_.at_draw(true), losses_.at_draw(false));
  for (std::size_t index = 0; index < threats.opponents.size(); ++index) {
    const Opponent& opponent = threats.opponents[index];
    const Player& player = round.player(opponent.seat);
    const TheirWin& win = losses_.to(index);
    table_.add(opponent.ready, player.riichi != Riichi::None, player.melds.size() / 2.0F, win.from_us / 2,
               win.by_tsumo, win.from_another);
  }
  table_.skip(6 * (max_seats - round.players()));
  float menace = 0;
  for (const Opponent& opponent : threats.opponents) {
    const float unready = 1 - opponent.ready;
    progress_.add(2 * unready * opponent.distance[0], 2 * unready * opponent.distance[1]);
    menace += unready * opponent.distance[0] * opponent.points / typical_points;
  }
  progress_.skip(2 * (max_seats - round.players()));
  progress_.add(menace);
  extreme_stakes_.add(is_last_round(round.rules(), round.start()),
                      stakes.of_own_win({2, 30}, true, false) / 2,
                      stakes.of_own_win({6, 30}, true, false) / 3, yakuman_worth_ / 6);
}

Position FeatureEncoder::encode(OwnHand hand, const Plans& plans, const Pricer& pricer,
                                const Moment& moment) const noexcept {
  Position position{.input = table_};
  position.figures.reach = moment.discard ? plans.without(*moment.discard) : plans.whole();
  if (moment.discard) {
    hand.tiles.remove(*moment.discard);
    hand.discarded.insert(moment.discard->kind());
  }
  hand.riichi = hand.riichi || moment.declares;
  const Acceptance accepts = acceptance(hand.tiles.counts(), sight_.round.rules().players);
  add_moment(position, hand, moment);
  add_shape(position, hand, accepts);
  // The waits of a hand that is ready, or one draw from it, replace this guess.
  const bool is_closed = hand.melds.is_closed();
  position.ends.win = worth_with(position.figures, is_closed ? 2 : 0, is_closed);
  Declaring declaring;
  if (accepts.shanten == 0) {
    declaring = add_waits(position, hand, pricer, accepts.kinds, moment);
  } else {
    position.input.skip(waits_inputs);
  }
  accepts.shanten == 1 ? add_next_waits(position, hand, pricer, accepts.kinds)
                       : position.input.skip(next_waits_inputs);
  // A hand in riichi can neither change nor fold.
  if (hand.riichi) {
    position.input.skip(reach_and_safety_inputs);
  } else {
    add_reach(position, hand);
    add_safety(position, hand, plans, moment.discard);
  }
  add_extremes(position, hand, moment, declaring);
  add_ends(position, moment);
  add_reading(position, hand, accepts, moment.discard);
  add_endgame(position, hand, moment);
  if (!hand.riichi) position.input.add_all(census_of(sight_, supply_, hand));
  position.input.cap_at(largest_input);
  return position;
}

float FeatureEncoder::worth_with(const HandFigures& figures, int han, bool lucky) const noexcept {
  return stakes_.of_own_win({figures.bonus_han + std::max(1, figures.value_han + han), 30}, false, lucky);
}

void FeatureEncoder::add_ends(Position& position, const Moment& moment) const noexcept {
  const Losses losses =
      moment.new_indicator ? Losses(sight_, stakes_, threats_, gain_by_an_indicator) : losses_;
  EndWorths& ends = position.ends = losses.beside(position.ends.win, position.figures.shanten == 0);
  const float stick = moment.declares ? stakes_.of_stick() : 0;
  ends.deal_in -= stick;
  ends.other -= stick;
  position.input.add(ends.win / 2, ends.deal_in / 2, ends.other);
}

/// How far the others have come, who holds the tiles that the hand needs, and who could use its discard.
void FeatureEncoder::add_reading(Position& position, const OwnHand& hand, Acceptance accepts,
                                 std::optional<Tile> discard) const noexcept {
  const bool is_ready = accepts.shanten == 0;
  float held_by_the_ready = 0;
  float would_push = 0;
  float pairs = 0;
  for (const Opponent& opponent : threats_.opponents) {
    for (const Kind wait : is_ready ? accepts.kinds : KindSet{}) {
      const auto copies = static_cast<float>(sight_.unseen[wait]);
      held_by_the_ready += opponent.ready * copies * opponent.holding[1][wait.index()];
      would_push += opponent.ready * supply_.copies(wait);
    }
    if (!discard) continue;
    const int copies = sight_.unseen[discard->kind()];
    const float each = opponent.holding[0][discard->kind().index()];
    pairs += (1 - opponent.ready) * static_cast<float>(copies * (copies - 1)) * each * each;
  }
  const KindSet callable = hand.riichi ? KindSet{} : hand.tiles.at_least(2) - hand.tiles.at_least(3);
  position.input.add_all(progress_);
  position.input.add(is_ready ? position.figures.accepted / 5.0F : 0,
                     is_ready ? std::sqrt(supply_.copies(accepts.kinds)) / 2 : 0,
                     accepts.shanten == 1 ? position.figures.accepted / 16.0F : 0, held_by_the_ready,
                     would_push / 5, 4 * pairs, supply_.copies(callable & kinds::honours) / 3);
}

/// Whether the safe tiles will last, and what a call does to the draws.
void FeatureEncoder::add_endgame(Position& position, const OwnHand& hand,
                                 const Moment& moment) const noexcept {
  const Round& round = sight_.round;
  const Opponent& worst = threats_.opponents[0];
  const int draws = draws_after(moment);
  const KindSet safe = moment.discard ? worst.safe | KindSet{moment.discard->kind()} : worst.safe;
  const int lacking = hand.riichi ? draws : std::max(0, std::min(draws, 6) - hand.tiles.counts().total(safe));
  const bool is_ready = position.figures.shanten == 0;
  const bool draws_last = draws > 0 && (round.tiles_left() - moment.turns_to_draw - 1) % round.players() == 0;
  position.input.add(moment.calls, moment.calls && position.figures.shanten > 1, worst.ready * lacking / 3,
                     is_ready && draws <= 3 ? 8 * risk_of_a_draw_ * draws : 0,
                     is_ready && draws <= 3 && draws_last,
                     std::ranges::count(threats_.opponents, true, &Opponent::is_left_out) / 2.0F,
                     round.player(round.after(sight_.seat, round.players() - 1)).riichi != Riichi::None,
                     is_ready && !hand.riichi ? std::min(position.figures.accepted, 3) / 2.0F : 0);
}

int FeatureEncoder::draws_after(const Moment& moment) const noexcept {
  const Round& round = sight_.round;
  return std::max(0, round.tiles_left() - moment.turns_to_draw + round.players() - 1) / round.players();
}

/// What sets rare positions apart: lopsided stakes, a riichi that gains nothing, orphans, and a table that is
/// unusually safe.
void FeatureEncoder::add_extremes(Position& position, const OwnHand& hand, const Moment& moment,
                                  const Declaring& declaring) const noexcept {
  HandFigures& figures = position.figures;
  const bool is_dead = figures.shanten == 0 && figures.accepted == 0;
  figures.can_win = sight_.round.tiles_left() > 0 && !(is_dead && hand.riichi);
  const float orphans = hand.meld_count == 0 ? orphans_chance(sight_, hand.tiles, draws_after(moment)) : 0;
  WorthNetwork::Input& input = position.input;
  input.add_all(extreme_stakes_);
  input.add(moment.declares ? 4 * stakes_.of_stick() : 0, moment.declares ? declaring.share_with_yaku : 0,
            moment.declares ? declaring.quiet / 2 : 0, hand.riichi ? 0 : declaring.declared - declaring.quiet,
            2 * std::sqrt(orphans), orphans * yakuman_worth_,
            2 + logarithm(draws_after(moment) * risk_of_a_draw_ + 1e-3F) / 2, !figures.can_win);
}

void FeatureEncoder::add_moment(Position& position, const OwnHand& hand,
                                const Moment& moment) const noexcept {
  const Round& round = sight_.round;
  const int draws = draws_after(moment);
  const bool ippatsu = moment.declares || (sight_.own().ippatsu && !moment.discard && !moment.replacement);
  position.input.add(
      moment.turns_to_draw / 3.0F, moment.replacement, moment.new_indicator, draws == 0, draws <= 1,
      std::min(draws, 6) / 4.0F, round.tiles_left() == 0, hand.riichi, moment.declares, ippatsu,
      hand.melds.is_closed(), hand.meld_count / 2.0F,
      moment.new_indicator ? threats_.opponents[0].ready * threats_.opponents[0].points / typical_points : 0);
}

void FeatureEncoder::add_shape(Position& position, const OwnHand& hand, Acceptance accepts) const noexcept {
  const TileCounts& unseen = sight_.unseen;
  HandFigures& figures = position.figures;
  figures.shanten = accepts.shanten;
  figures.accepted = unseen.total(accepts.kinds);
  figures.bonus_han = hand.declared_han + sight_.bonus_han(hand.tiles);
  for (const Kind kind : (hand.melds.triplets | hand.tiles.at_least(3)) & kinds::honours) {
    figures.value_han += sight_.triplet_han(sight_.seat, kind);
  }
  const int orphans = (hand.tiles.at_least(1) & kinds::orphans).size() +
                      int{hand.tiles.at_least(2).intersects(kinds::orphans)};
  // Far from ready, acceptance mostly counts ways to seven pairs, and reach says more.
  const bool near = accepts.shanten <= 2;
  position.input.add_one_of(4, accepts.shanten);
  position.input.add(near ? std::sqrt(supply_.copies(accepts.kinds)) / 4 : 0,
                     near ? supply_.copies(accepts.kinds & hand.tiles.at_least(2)) / 4 : 0,
                     near ? supply_.copies(accepts.kinds & hand.discarded) / 6 : 0, hand.declared_han / 2.0F,
                     std::min(figures.bonus_han, 6) / 2.0F, figures.value_han,
                     hand.meld_count == 0 ? std::max(0, orphans - 8) / 2.0F : 0);
}

void FeatureEncoder::add_reach(Position& position, const OwnHand& hand) const noexcept {
  const Reach& reach = position.figures.reach;
  const auto [pairs, rich_pairs] =
      hand.meld_count == 0 ? seven_pairs_reach(sight_, supply_, hand.tiles) : std::array<float, 2>{};
  position.figures.seven_pairs = pairs;
  constexpr float least = 1e-12F;
  const auto level = [](float sum) { return 2 + logarithm(sum + least) / 3; };
  const auto gain = [](float rich, float plain) { return logarithm((rich + least) / (plain + least)); };
  const float open = reach[Open] + least;
  const float closed = reach[Closed] + pairs + least;
  WorthNetwork::Input& input = position.input;
  input.add(level(reach[Near]) + 1, level(reach[Far]) - 1, level(closed),
            gain(reach[ClosedRich] + rich_pairs, closed), gain(open, reach[Closed]),
            gain(reach[OpenRich], open));

  const auto add_share = [&](float share) { input.add(share, std::max(0.0F, 1 + logarithm(share) / 7)); };
  const float value_triplet = std::max(0.0F, reach[Open] - reach[NoValueTriplet]) / open;
  const float sanshoku = (reach[Sanshoku] + reach[OtherSanshoku]) / open;
  float without_yaku = 1;
  for (const float share : {value_triplet, reach[Tanyao] / open, reach[Honitsu] / open, reach[Toitoi] / open,
                            reach[Chanta] / open, reach[Ittsu] / open, sanshoku}) {
    add_share(share);
    without_yaku *= 1 - std::min(share, 1.0F);
  }
  add_share(position.figures.yaku_share = 1 - without_yaku);
  add_share(reach[Chinitsu] / open);
  add_share(reach[Pinfu] / closed);
  add_share(pairs / closed);
  input.add(level(open * (1 - without_yaku)));

  // What the han in hand come to with one for a yaku, with riichi and its luck, and with a flush.
  const HandFigures& figures = position.figures;
  const bool is_closed = hand.melds.is_closed();
  input.add(worth_with(figures, 0, false) / 2, is_closed ? worth_with(figures, 2, true) / 2 : 0,
            reach[Honitsu] / open * worth_with(figures, is_closed ? 3 : 2, false) / 2);
}

Declaring FeatureEncoder::add_waits(Position& position, const OwnHand& hand, const Pricer& pricer,
                                    KindSet waits, const Moment& moment) const noexcept {
  const KindSet passed = moment.passed;
  HandFigures& figures = position.figures;
  figures.furiten = shape::is_furiten(waits, hand.discarded | (hand.riichi ? passed : KindSet{}));
  const WaitWorths worths(sight_, stakes_, supply_, hand, pricer, waits,
                          {figures.furiten, moment.new_indicator});
  figures.points = worths.cheapest_ron;
  const auto copies_among = [&](KindSet set) { return supply_.copies(worths.ron_waits & set); };
  if (worths.in_the_end.weight > 0) position.ends.win = worths.in_the_end.value();

  // Opponents let go of outer tiles, of suji, and of what is safe against another threat.
  const std::uint64_t cut = (hand.discarded - kinds::honours).bits();
  const KindSet low = kinds::of_rank(1) | kinds::of_rank(2) | kinds::of_rank(3);
  const KindSet high = kinds::of_rank(7) | kinds::of_rank(8) | kinds::of_rank(9);
  const KindSet suji =
      (KindSet::from_bits(cut >> 3) | high) & (KindSet::from_bits(cut << 3 & kinds::all.bits()) | low);
  const Opponent& worst = threats_.opponents[0];
  position.input.add(
      worths.tsumo_copies / 5, copies_among(kinds::all) / 5, worths.by_tsumo.sum / 10, worths.by_ron.sum / 10,
      worths.by_tsumo.value() / 2, worths.by_ron.value() / 2, figures.furiten,
      shape::is_furiten(waits, passed), worths.by_tsumo.weight == 0, copies_among(kinds::honours) / 3.0F,
      copies_among(kinds::terminals) / 3.0F, copies_among(kinds::of_rank(2) | kinds::of_rank(8)) / 3.0F,
      copies_among(suji - kinds::honours) / 3.0F, worst.ready * copies_among(worst.safe) / 3.0F,
      copies_among(sight_.dora_kinds) / 3.0F, copies_among(sight_.round.shown().at_least(1)) / 4.0F);
  hand.riichi ? position.input.skip(2) : add_upgrades(position, hand);
  return worths.declaring;
}

/// The draws that would widen the wait.
void FeatureEncoder::add_upgrades(Position& position, const OwnHand& hand) const noexcept {
  int draws = 0;
  int gain = 0;
  // Nearly any draw mends a dead wait a little, which must not make it look better than a live one.
  const int copies = std::max(position.figures.accepted, 3);
  const std::uint64_t held = (hand.tiles.at_least(1) - kinds::honours).bits();
  const KindSet nearby =
      KindSet::from_bits((held | held << 1 | held << 2 | held >> 1 | held >> 2) & kinds::all.bits());
  for (const Kind drawn : nearby& sight_.unseen.at_least(1)) {
    TileCounts counts = hand.tiles.counts();
    ++counts[drawn];
    int widest = 0;
    for (const DiscardOption& option : discard_options(counts, sight_.round.rules().players)) {
      if (option.shanten == 0 && !shape::is_furiten(option.accepts, hand.discarded | KindSet{option.discard}))
        widest = std::max(widest, sight_.unseen.total(option.accepts));
    }
    if (widest <= copies + 1) continue;
    draws += sight_.unseen[drawn];
    gain += sight_.unseen[drawn] * (widest - copies);
  }
  position.input.add(draws / 10.0F, gain / 40.0F);
}

FeatureEncoder::Next FeatureEncoder::next_waits(TileBag tiles, Kind drawn, const DiscardOption& option,
                                                const OwnHand& hand, const Pricer& pricer) const noexcept {
  const bool lucky = hand.melds.is_closed() && sight_.round.rules().ura_dora;
  tiles.remove(tiles.copies(option.discard) > 0 ? option.discard : Tile::red_five(option.discard.suit()));
  // A hand in furiten wins about half as often.
  const float share = shape::is_furiten(option.accepts, hand.discarded | KindSet{option.discard}) ? 0.5F : 1;
  Next next{.risk = threats_.worth[option.discard.index()]};
  for (const Kind wait : option.accepts) {
    const float copies = share * supply_.odds(wait) *
                         static_cast<float>(std::max(0, sight_.unseen[wait] - int{wait == drawn}));
    const Pricer::Price price = pricer.of(tiles, wait, false);
    if (!price.riichi && !price.dama) continue;
    next.worth += copies * stakes_.of_own_win(price.riichi ? *price.riichi : *price.dama, false, lucky);
    next.copies += copies;
    next.dama_copies += price.dama ? copies : 0;
  }
  return next;
}

/// The ready hands one draw away, each after its best discard.
void FeatureEncoder::add_next_waits(Position& position, const OwnHand& hand, const Pricer& pricer,
                                    KindSet accepted) const noexcept {
  Next sum;
  float draws = 0;
  float good_draws = 0;
  for (const Kind drawn : accepted& sight_.unseen.at_least(1)) {
    TileBag tiles = hand.tiles;
    tiles.add(drawn);
    std::optional<Next> best;
    for (const DiscardOption& option : discard_options(tiles.counts(), sight_.round.rules().players)) {
      if (option.shanten != 0) continue;
      const Next next = next_waits(tiles, drawn, option, hand, pricer);
      if (!best || next.worth + next.copies > best->worth + best->copies) best = next;
    }
    if (!best || best->copies == 0) continue;
    const float copies = supply_.copies(drawn);
    sum = {sum.worth + copies * best->worth, sum.copies + copies * best->copies,
           sum.dama_copies + copies * best->dama_copies, sum.risk + copies * best->risk};
    draws += copies;
    good_draws += copies * std::clamp((best->copies - 3.5F) / 2.5F, 0.0F, 1.0F);
  }
  if (sum.copies > 0) position.ends.win = sum.worth / sum.copies;
  position.input.add(draws / 16, good_draws / 12, sum.copies / 100, sum.worth / 150,
                     per(sum.copies, draws) / 5, sum.worth / (sum.copies + 0.1F) / 2,
                     sum.dama_copies / (sum.copies + 0.1F), 8 * per(sum.risk, draws));
}

/// How long the hand could fold, and what the tiles risk that it has no use for.
void FeatureEncoder::add_safety(Position& position, const OwnHand& hand, const Plans& plans,
                                std::optional<Tile> discard) const noexcept {
  Lowest<6> losses(0.5F);
  std::array<Lowest<3>, 3> waits{Lowest<3>(0.2F), Lowest<3>(0.2F), Lowest<3>(0.2F)};
  float spare_loss = 0;
  float spare_wait = 0;
  float spare_gift = 0;
  for (const Kind kind : hand.tiles.at_least(1)) {
    // Once a tile has passed, its copies are safe for now.
    const bool passed = discard && discard->kind() == kind;
    const float loss = passed ? 0 : -threats_.worth[kind.index()];
    const int copies = hand.tiles.counts()[kind];
    const Tile tile = hand.tiles.copies(kind) > 0 ? kind : Tile::red_five(kind.suit());
    const float spare = plans.without(tile)[Closed] / (plans.whole()[Closed] + 1e-20F);
    spare_loss += spare * spare * loss;
    spare_gift += passed ? 0 : spare * spare * gift(kind);
    for (int copy = 0; copy < copies; ++copy) {
      losses.add(loss / static_cast<float>(copies));
    }
    for (std::size_t index = 0; index < threats_.opponents.size(); ++index) {
      const Opponent& opponent = threats_.opponents[index];
      const bool stays_safe = passed && sight_.round.player(opponent.seat).riichi != Riichi::None;
      const float wait = stays_safe ? 0 : opponent.wait[kind.index()];
      spare_wait += spare * spare * wait;
      for (int copy = 0; copy < copies; ++copy) {
        waits[index].add(wait / static_cast<float>(copies));
      }
    }
  }
  const auto mean_wait = [&](std::size_t place) {
    float sum = 0;
    for (std::size_t index = 0; index < threats_.opponents.size(); ++index) {
      sum += waits[index][place];
    }
    return per(sum, static_cast<int>(threats_.opponents.size()));
  };
  position.figures.safest = mean_wait(0);
  const auto loss_at = [&](int place) { return losses[std::min(place, hand.tiles.counts().total() - 1)]; };
  position.input.add(15 * loss_at(0), 12 * loss_at(1), 10 * loss_at(2), 8 * loss_at(3), 6 * loss_at(5),
                     5 * spare_loss, 2 * spare_wait, 20 * mean_wait(0), 15 * mean_wait(1), 12 * mean_wait(2),
                     20 * waits[0][0], 12 * waits[0][2], spare_gift, discard ? gift(discard->kind()) : 0);
}

/// The han that an opponent could get by a pon of this kind, weighed by the ways to hold the pair.
float FeatureEncoder::gift(Kind kind) const noexcept {
  float han = 2 * static_cast<float>(sight_.dora[kind]);
  for (const Opponent& opponent : threats_.opponents) {
    if (kind.is_honour() && sight_.round.player(opponent.seat).riichi == Riichi::None)
      han += static_cast<float>(sight_.triplet_han(opponent.seat, kind)) / 3;
  }
  return han * static_cast<float>(sight_.unseen[kind] * (sight_.unseen[kind] - 1)) / 6;
}

}  // namespace tenpai::bot
