#include "bot/weigh.hpp"
#include "coach/luck.hpp"
#include "core/split_mix.hpp"
#include "record/choices.hpp"
#include "table/other_ura.hpp"
#include "table/unplaced.hpp"

// Where the alternatives can be listed, as for a deal, a draw and the ura, luck is the gap to their mean. So
// it is zero on average however wrong the forecasts are.

namespace tenpai::coach {
namespace {

using table::ActionType;
using table::Round;

constexpr int deals_to_compare = 96;
/// What a seat gains from the others in a round of self-play, partly because they play for places and not for
/// points. `Luck.DISABLED_IsZeroOnAverageInManyGames` tells when it needs measuring again.
constexpr double gift_of_the_others = 100;

/// Luck is told in plain points, so the places count for nothing here.
table::View view_for_points(const Round& round, int seat) {
  table::Ladder ladder{.per_thousand = 1};
  for (int place = 0; place < round.players(); ++place) {
    ladder.places.push_back(0);
  }
  return {round, seat, ladder};
}

double points_of(const bot::Forecast& forecast) { return double{bot::points_in_a_unit} * forecast.worth; }

std::vector<bot::Weighed> moves_in(const Round& round, int seat) {
  const table::View view = view_for_points(round, seat);
  return bot::Weigher(view, bot::learnt_weights).weigh();
}

double points_of_deal(const Rules& rules, const table::Deal& deal, int seat) {
  const table::View view = view_for_points(Round(rules, deal), seat);
  return points_of(bot::Weigher(view, bot::learnt_weights).forecast_at_deal());
}

/// The hand picks the deals that it is compared with, so that their noise does not lean one way in every
/// round.
std::uint64_t seed_of(const table::Deal& deal, int seat) {
  std::uint64_t seed = deal.indicator.kind().index();
  for (const Tile tile : deal.hands[seat]) {
    seed += core::SplitMix(tile.kind().index()).next();
  }
  return seed;
}

double mean_of_deals(const Rules& rules, const table::RoundStart& start, int seat, int deals,
                     core::SplitMix& random) {
  constexpr int dealt_tiles = 13;
  double sum = 0;
  for (int count = 0; count < deals; ++count) {
    const table::Wall wall(rules, random.next(), start);
    table::Deal deal{.start = start, .indicator = wall.indicators()[0]};
    std::copy_n(wall.tiles().begin(), dealt_tiles, std::back_inserter(deal.hands[seat]));
    sum += points_of_deal(rules, deal, seat);
  }
  return sum / deals;
}

/// What the forecasts are at a round's start.
struct Outset {
  double own_deal;
  double usual_deal;
  /// All seats together can gain only the sticks. This is each one's share of what their forecasts have over
  /// that.
  double false_hope;
};

Outset outset_of(const Rules& rules, const table::Deal& deal, int seat) {
  core::SplitMix random(seed_of(deal, seat));
  const int players = static_cast<int>(rules.players);
  const double usual = mean_of_deals(rules, deal.start, seat, deals_to_compare, random);
  double all = usual - scoring::riichi_stake * deal.start.sticks;
  for (int turns = 1; turns < players; ++turns) {
    all += mean_of_deals(rules, deal.start, (seat + turns) % players, deals_to_compare / 3, random);
  }
  return {points_of_deal(rules, deal, seat), usual, all / players};
}

/// Over all that the seat might have drawn in place of the tile that it has just drawn.
double points_before_draw(Round round, int seat) {
  auto hand = round.player(seat).concealed->list();
  auto left = unplaced_tiles(round);
  left.push_back(hand.back());
  double sum = 0;
  double points = 0;
  for (std::optional<Tile> last; const Tile tile : left) {
    if (std::exchange(last, tile) != tile) {
      hand.back() = tile;
      round.hide(seat);
      round.reveal(seat, hand);
      points = points_of(moves_in(round, seat)[0].forecast);
    }
    sum += points;
  }
  return sum / static_cast<double>(left.size());
}

/// How much better the ura indicators were for the seat than those that might have lain there.
double luck_of_ura(const Round& ended, const table::Result& result, int seat) {
  if (result.ura.empty()) return 0;
  const auto score_in = [&](const table::Result& each) { return each.scores[seat]; };
  core::SplitMix random(0);
  return score_in(result) -
         mean_with_other_ura(ended, result, kind_count * copies_per_kind, random, score_in);
}

int others_in_riichi(const Round& round, int seat) {
  int count = 0;
  for (int turns = 1; turns < round.players(); ++turns) {
    count += int{round.player(round.after(seat, turns)).riichi != Riichi::None};
  }
  return count;
}

/// Follows one seat's forecast through a round.
class Follower {
 public:
  Follower(const Place& start, int seat, double expected) : place_(start), seat_(seat), expected_(expected) {}

  std::vector<Stroke> strokes;
  double fouls = 0;

  void note(Cause cause, double points, std::optional<Tile> tile = std::nullopt) {
    strokes.push_back({place_, cause, tile, points});
  }

  void follow(const record::MadeChoice& made) {
    const Round& round = made.round;
    if (round.player(seat_).is_in_false_riichi(round.rules())) return;
    const std::vector<bot::Weighed> moves = moves_in(round, seat_);
    const double best = points_of(moves[0].forecast);
    const bool is_own_turn = round.phase() == table::Phase::Turn;
    const std::optional<Tile> drawn = round.player(seat_).concealed->drawn;
    // The discard after a riichi or a call was forecast with it.
    if (!is_own_turn || (drawn && !round.is_declaring())) {
      let_tile_pass();
      place_.events = made.events;
      place_.turn = static_cast<int>(round.player(seat_).discards.size()) + 1;
      const double before = is_own_turn ? points_before_draw(round, seat_) : best;
      const bool is_new_riichi =
          std::exchange(riichis_, others_in_riichi(round, seat_)) < others_in_riichi(round, seat_);
      if (round.legal(seat_).contains(ActionType::Ron)) {
        move_to(before, Cause::WinningTile, round.offered());
      } else {
        move_to(before, is_new_riichi ? Cause::TheirRiichi : Cause::TheirTurns);
      }
      if (is_own_turn) note(Cause::Draw, best - before, drawn);
    }
    const bot::Weighed& chosen = *std::ranges::find(moves, made.action, &bot::Weighed::action);
    expected_ = chosen.position ? std::optional(points_of(chosen.forecast)) : std::nullopt;
    const bool offers_now = is_own_turn && chosen.offered && made.action != ActionType::Riichi;
    if (offers_now) offered_ = {*chosen.offered, points_of(chosen.position->forecast)};
  }

  void finish(const Round& ended, const table::Result& result, int events) {
    const double ura = luck_of_ura(ended, result, seat_);
    const double points = result.scores[seat_] - ended.start().scores[seat_] - ura;
    if (result.offender == seat_ || ended.player(seat_).is_in_false_riichi(ended.rules())) {
      let_tile_pass();
      fouls = points + ura - expected_.value_or(0);
      return;
    }
    const bool dealt_in = offered_ && !result.winners.empty() && result.winners[0].from == seat_;
    dealt_in ? move_to(points, Cause::DealtIn, offered_->tile) : let_tile_pass();
    place_.events = events;
    if (!dealt_in) move_to(points, result.winners.empty() ? Cause::NoWin : Cause::TheirWin);
    note(Cause::Ura, ura);
  }

 private:
  struct Offer {
    Tile tile;
    double if_it_passes;
  };

  void move_to(double points, Cause cause, std::optional<Tile> tile = std::nullopt) {
    if (expected_) note(cause, points - *expected_, tile);
    expected_ = points;
  }

  void let_tile_pass() {
    if (offered_) move_to(offered_->if_it_passes, Cause::Passed, offered_->tile);
    offered_.reset();
  }

  Place place_;
  int seat_;
  int riichis_ = 0;
  /// Empty once the seat has ended the round.
  std::optional<double> expected_;
  std::optional<Offer> offered_;
};

}  // namespace

void add_luck_of_round(Luck& luck, record::Playback playback, const record::RecordedRound& recorded,
                       int index, int seat) {
  if (recorded.deal.hands[seat].empty()) return;
  playback.begin(recorded);
  const Round dealt = *playback.round();
  const Outset outset =
      outset_of(dealt.rules(), {dealt.start(), recorded.deal.hands, recorded.deal.indicator}, seat);
  Follower follower({dealt.start(), index, 0, 1}, seat, outset.own_deal);
  follower.note(Cause::Deal, outset.own_deal - outset.usual_deal);
  record::play_choices(playback, recorded, [&](const record::MadeChoice& made) {
    if (made.seat == seat) follower.follow(made);
  });
  if (!playback.result()) return;
  follower.finish(*playback.round(), *playback.result(), static_cast<int>(recorded.events.size()) + 1);
  for (const Stroke& stroke : follower.strokes) {
    luck.add(stroke);
  }
  // That hope fades while the others play, which is no bad luck.
  luck.by_chance[static_cast<std::size_t>(Part::Others)] += outset.false_hope - gift_of_the_others;
  luck.fouls += follower.fouls;
  luck.players = dealt.players();
  ++luck.rounds;
  luck.result += playback.scores().value_or(playback.result()->scores)[seat] - dealt.start().scores[seat];
}

}  // namespace tenpai::coach
