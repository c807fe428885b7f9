#include "bot/reason_audit.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "tenpai/shape/shanten.hpp"
#include "tenpai/table/game.hpp"

namespace tenpai::test {
namespace audit {
namespace {

using bot::Option;
using Code = bot::ReasonCode;
using table::ActionType;
using table::View;

bool is_any(const Option& move, std::initializer_list<ActionType> types) {
  return std::ranges::count(types, move.action.type()) > 0;
}

bool wins(const Option& move) { return is_any(move, {ActionType::Ron, ActionType::Tsumo}); }

bool replaces(const Option& move) {
  return is_any(move, {ActionType::Kan, ActionType::OpenKan, ActionType::Kita});
}

View view_after(const View& view, const Option& move) {
  table::Round round = view.round();
  if (move.action != ActionType::Pass) round.apply(round.event_of(view.seat(), move.action));
  if (move.discard) round.apply(round.event_of(view.seat(), table::Action::discard(*move.discard)));
  return {round, view.seat()};
}

int seat_at(const View& view, Wind wind) {
  return view.round().after(view.round().start().dealer(), static_cast<int>(wind));
}

/// The hand that a move leaves.
struct Left {
  View view;
  Hand hand;
  Acceptance accepts;
  TileCounts unseen;

  Left(const View& before, const Option& move)
      : view(view_after(before, move)), hand(view.hand()), accepts(acceptance(hand)), unseen(view.unseen()) {}

  int tiles() const { return unseen.total(accepts.kinds); }
  bool furiten() const { return accepts.shanten == 0 && accepts.kinds.intersects(view.own().discarded); }
  bool can_ron() const { return accepts.shanten == 0 && tiles() > 0 && !furiten(); }

  Situation bare_situation() const {
    Situation situation = view.situation();
    situation.discards.clear();
    situation.seen.clear();
    return situation;
  }

  int cheapest_ron() const { return can_ron() ? cheapest_ron(bare_situation()) : 0; }

  int cheapest_ron(const Situation& situation) const {
    std::vector<int> points;
    for (const Kind wait : (accepts.kinds & unseen.at_least(1))) {
      points.push_back(score(hand, {.tile = wait}, situation).points);
    }
    return points.empty() ? 0 : std::ranges::min(points);
  }

  int dora() const {
    const Rules& rules = view.round().rules();
    int count = view.own().kita + (rules.red_fives ? hand.red_fives().size() : 0);
    for (const Tile indicator : view.round().indicators()) {
      const Kind kind = dora_of(indicator.kind(), rules.players);
      count += hand.counts_with_melds()[kind] + (kind == Kind(Wind::North) ? view.own().kita : 0);
    }
    return count;
  }

  bool has_yaku_ahead() const {
    Situation situation = bare_situation();
    situation.dora.clear();
    situation.kita = 0;
    return has_yaku_ahead(hand, situation);
  }

  static bool has_yaku_ahead(const Hand& from, const Situation& situation) {
    const Acceptance next = acceptance(from);
    for (const Kind draw : next.kinds - from.counts_with_melds().at_least(copies_per_kind)) {
      Hand drawn = from;
      drawn.draw(draw);
      if (next.shanten == 0 && score(drawn, {}, situation).outcome == Outcome::Win) return true;
      for (const Tile tile : drawn.tiles()) {
        Hand kept = drawn;
        kept.discard(tile);
        if (shanten(kept) < next.shanten && has_yaku_ahead(kept, situation)) return true;
      }
    }
    return false;
  }

  int widening_draws() const {
    int draws = 0;
    for (const Kind draw : unseen.at_least(1) - accepts.kinds) {
      Hand drawn = hand;
      drawn.draw(draw);
      TileCounts rest = unseen;
      --rest[draw];
      const auto widens = [&](Tile tile) {
        Hand kept = drawn;
        kept.discard(tile);
        const Acceptance next = acceptance(kept);
        return next.shanten == accepts.shanten && rest.total(next.kinds) > tiles();
      };
      if (std::ranges::any_of(drawn.tiles(), widens)) draws += unseen[draw];
    }
    return draws;
  }

  /// 0 if some win lets the game go on.
  int best_place(const table::Round& round) const {
    int best = 5;
    for (const Kind wait : (accepts.kinds & unseen.at_least(1))) {
      for (int from = 0; from < round.players(); ++from) {
        const bool tsumo = from == view.seat();
        if (!tsumo && furiten()) continue;
        const Score won = score(hand, {.tile = wait, .tsumo = tsumo}, bare_situation());
        if (won.outcome != Outcome::Win) continue;
        constexpr std::array by_limit{0, 2000, 3000, 4000, 6000, 8000};
        const int base = won.limit == Limit::None
                             ? won.fu << (won.han + 2)
                             : by_limit[static_cast<std::size_t>(won.limit)] * std::max(1, won.yakuman);
        const table::Result result = settle_imagined_win(round, view.seat(), from, base);
        if (round_after(round.rules(), round.start(), result)) return 0;
        best = std::min(best, table::standings(round.rules(), result.scores, 0).ranks[view.seat()]);
      }
    }
    return best;
  }
};

std::string place_word(double place) {
  return std::array{"first", "second", "third", "fourth"}.at(static_cast<std::size_t>(place) - 1);
}

std::vector<double> numbers_in(std::string text) {
  std::erase(text, ',');
  std::vector<double> numbers;
  for (std::size_t at = 0; (at = text.find_first_of("0123456789", at)) != std::string::npos;) {
    std::size_t length = 0;
    numbers.push_back(std::stod(text.substr(at), &length));
    at += length;
  }
  return numbers;
}

/// One reason, read from the side of its own move.
class Audit {
 public:
  Audit(const View& view, const Option& own, const Option& other)
      : view_(view),
        round_(view.round()),
        own_(own),
        other_(other),
        reason_(own.reason),
        better_(reason_.in_favour ? own : other),
        worse_(reason_.in_favour ? other : own),
        sentence_(to_string(reason_, own.action)),
        fact_(sentence_.substr(0, sentence_.find("; you are"))) {}

  std::string fault(std::span<const Option> all) {
    if (reason_.wind) check_opponent();
    check_stance(all);
    if (reason_.race) check_race(*reason_.race);
    if (reason_.code <= Code::AsSafe) {
      check_figures_beside();
    } else {
      check_hands(Left(view_, own_), Left(view_, other_));
    }
    const std::vector<double> said = numbers_in(fact_);
    need(std::ranges::equal(said, numbers_, [](double a, double b) { return std::abs(a - b) < 0.0551; }),
         "the sentence's numbers");
    return faults_.empty() ? "" : '"' + sentence_ + "\" is wrong in" + faults_;
  }

 private:
  void need(bool holds, const std::string& what) { faults_ += holds ? "" : " [" + what + ']'; }
  void says(const std::string& words) { need(sentence_.find(words) != std::string::npos, "no " + words); }
  void says(const std::string& in_favour, const std::string& against) {
    says(reason_.in_favour ? in_favour : against);
  }
  void figures(double own, double other) {
    need(reason_.figure == own && reason_.other == other,
         "figures, which are " + std::to_string(own) + " and " + std::to_string(other));
  }
  /// The figures, of which the better move must have the higher or the lower. The sentence gives both.
  void compared(double own, double other, bool higher_is_better) {
    figures(own, other);
    need(own != other && (own > other) == (higher_is_better == reason_.in_favour), "direction");
    numbers_ = {own, other};
  }
  const table::Player& opponent() const { return round_.player(seat_at(view_, reason_.wind.value())); }

  void check_opponent() {
    need(seat_at(view_, *reason_.wind) != view_.seat(), "the seat");
    need(reason_.in_riichi == (opponent().riichi != Riichi::None) && reason_.is_open == opponent().open,
         "threat");
    says(std::array{"East", "South", "West", "North"}[static_cast<std::size_t>(*reason_.wind)] +
         std::string(opponent().riichi != Riichi::None ? "'s riichi"
                     : opponent().open                 ? "'s open hand"
                                                       : ""));
  }

  void check_stance(std::span<const Option> all) {
    need(sentence_.starts_with("push: ") == (reason_.stance == bot::Stance::Push), "the word push");
    need(sentence_.starts_with("fold: ") == (reason_.stance == bot::Stance::Fold), "the word fold");
    if (!reason_.stance) return;
    double least = 1;
    int nearest = 8;
    for (const Option& move : all) {
      if (!is_any(move, {ActionType::Discard, ActionType::Pass})) continue;
      least = std::min(least, move.deal_in_chance);
      nearest = std::min(nearest, Left(view_, move).accepts.shanten);
    }
    const int steps = Left(view_, own_).accepts.shanten;
    if (reason_.stance == bot::Stance::Push) {
      need(own_.deal_in_chance >= least + 0.02 && steps <= nearest, "push");
    } else {
      need(
          own_.deal_in_chance <= least + 0.006 && (steps > nearest || (steps >= 2 && own_.win_chance < 0.05)),
          "fold");
    }
  }

  void check_race(const bot::Race& race) {
    need(round_.start().number >= 4 * (round_.rules().winds - 1) + round_.players() - 1, "the last round");
    const table::PerSeat<int> ranks = table::standings(round_.rules(), round_.scores(), 0).ranks;
    const auto rival = std::ranges::find(ranks, race.rival) - ranks.begin();
    if (rival >= round_.players()) return need(false, "the rival");
    const int lead = round_.scores()[view_.seat()] - round_.scores()[rival];
    need(race.place == ranks[view_.seat()] && race.gap == std::abs(lead), "the race");
    need(numbers_in(sentence_.substr(fact_.size())) == std::vector<double>(lead == 0 ? 0 : 1, std::abs(lead)),
         "gap");
    says("you are " + place_word(race.place));
    says((lead == 0 ? "level with " : lead > 0 ? "ahead of " : "behind ") + place_word(race.rival));
  }

  void check_win() {
    table::PerSeat<bool> claimed{};
    claimed[view_.seat()] = true;
    const table::Result result = settle_wins(round_, claimed, {});
    need(wins(own_) != wins(other_), "who wins");
    const bool ends_game = !round_after(round_.rules(), round_.start(), result);
    need(ends_game == (reason_.code == Code::Place), "the game's end");
    const double figure = ends_game ? table::standings(round_.rules(), result.scores, 0).ranks[view_.seat()]
                                    : announced_score(round_, view_.seat(), {}).points;
    figures(wins(own_) ? figure : 0, wins(own_) ? 0 : figure);
    if (ends_game) return says((wins(better_) ? "enough for " : "sure of only ") + place_word(figure));
    says(wins(own_) ? "wins" : "passes up");
    numbers_ = {figure};
  }

  void check_later_riichi() {
    need(better_.action == ActionType::Pass && worse_.action == ActionType::Ron, "who wins");
    const Left left(view_, better_);
    Situation situation = left.bare_situation();
    need(left.hand.is_closed() && situation.riichi == Riichi::None &&
             round_.tiles_left() >= 2 * round_.players() && round_.scores()[view_.seat()] >= 1000,
         "the riichi");
    situation.riichi = round_.is_first_turn(view_.seat()) ? Riichi::Double : Riichi::Single;
    const int later = left.cheapest_ron(situation);
    const int now = announced_score(round_, view_.seat(), {}).points;
    compared(reason_.in_favour ? later : now, reason_.in_favour ? now : later, true);
    says("after a riichi next turn", "after a riichi is");
  }

  void check_yakuman(const Left& good, const Left& bad) {
    const bool of_dragons = reason_.yaku == Yaku::Daisangen;
    KindSet lacking = of_dragons ? kinds::dragons : kinds::winds;
    for (const auto& meld : opponent().melds) {
      lacking = lacking - KindSet{meld.first};
    }
    const Kind thrown = bad.view.round().offered().kind();
    need(lacking == KindSet{thrown} && bad.unseen[thrown] >= 2, "the tile");
    need(good.hand.counts_with_melds()[thrown] > bad.hand.counts_with_melds()[thrown], "who throws it");
    says("holds back", "throws");
    says(of_dragons ? "last dragon" : "last wind");
  }

  void check_dead_wait(const Left& own, const Left& other) {
    figures(own.tiles(), other.tiles());
    const bool is_dead = own.tiles() == 0;
    need(is_dead != (other.tiles() == 0) && (is_dead ? own : other).accepts.shanten == 0, "the dead wait");
    if (is_dead) return says("no winning tile is left");
    need(reason_.in_favour || own.accepts.shanten > 0, "readiness");
    says("avoids", "not ready");
  }

  void check_danger() {
    const auto stated = [](double figure, const Option& move) {
      return figure == 0 && move.deal_in_chance < 0.00045 ? 0 : move.deal_in_chance;
    };
    compared(stated(reason_.figure, own_), stated(reason_.other, other_), false);
    const View after = view_after(view_, worse_);
    need(!round_.safe_against(seat_at(view_, *reason_.wind)).contains(after.round().offered().kind()),
         "genbutsu");
    numbers_ = {100 * own_.deal_in_chance, 100 * other_.deal_in_chance};
    if (reason_.figure > 0) return says("safer against", "riskier against");
    numbers_.clear();
    says(own_.action == ActionType::Pass ? "a call would risk" : "safe against");
    if (own_.action == ActionType::Pass || replaces(own_)) return;
    const Kind kind = view_after(view_, own_).round().offered().kind();
    need(opponent().safe().contains(kind) || no_shape_waits_on(kind), "safety");
  }

  /// The tiles for every wait on it are in sight, or that wait would be in furiten.
  bool no_shape_waits_on(Kind kind) const {
    const TileCounts unseen = view_.unseen();
    if (unseen[kind] > 0 || (kinds::orphans.contains(kind) && opponent().melds.empty())) return false;
    for (int first = -2; first <= 0 && !kind.is_honour(); ++first) {
      if (kind.rank() + first < 1 || kind.rank() + first > 7) continue;
      const KindSet held = KindSet{kind + first, kind + (first + 1), kind + (first + 2)} - KindSet{kind};
      const int other = first == 0 ? 3 : first == -2 ? -3 : 0;
      const bool is_furiten = other != 0 && kind.rank() + other >= 1 && kind.rank() + other <= 9 &&
                              round_.safe_against(seat_at(view_, *reason_.wind)).contains(kind + other);
      if (unseen.at_least(1).contains_all(held) && !is_furiten) return false;
    }
    return true;
  }

  void check_figures_beside() {
    const double gap = worse_.cost - better_.cost;
    const bool aborts = own_.action == ActionType::NineTerminals;
    switch (reason_.code) {
      case Code::AsGood: need(gap >= 0 && gap < 50, "the gap"); return says("as good");
      case Code::Judgement:
        figures(own_.win_chance, other_.win_chance);
        says("no simple count");
        if (fact_.ends_with("wins")) need(better_.win_chance > worse_.win_chance, "who wins more");
        return fact_.ends_with("wins") ? says("more wins", "fewer wins") : says("higher", "lower");
      case Code::Wins:
      case Code::Place: return check_win();
      case Code::RiichiNext: return check_later_riichi();
      case Code::Aborts:
        need(aborts != (other_.action == ActionType::NineTerminals), "who aborts");
        numbers_ = {100 * (aborts ? other_ : own_).win_chance};
        return says(aborts ? "takes a new deal" : "plays on");
      case Code::Danger: return check_danger();
      case Code::AsSafe:
        need(std::abs(own_.deal_in_chance - other_.deal_in_chance) <= 0.005, "the chances");
        return says("as safe");
      default: need(false, "a forced move beside another");
    }
  }

  void check_shanten(const Left& own, const Left& other) {
    compared(own.accepts.shanten, other.accepts.shanten, false);
    const Left& nearer = reason_.in_favour ? own : other;
    if (nearer.accepts.shanten == 0) {
      numbers_.clear();
      says("ready", "not ready");
      need(!reason_.in_favour || fact_.find("not") == std::string::npos, "readiness");
    } else {
      says("nearer", "further");
    }
    if (reason_.code == Code::Shanten)
      return need(nearer.accepts.shanten == 0 || better_.win_chance >= worse_.win_chance, "the chances");
    says("at the draw");
    need(round_.tiles_left() < 7 * round_.players(), "lateness");
    need(nearer.accepts.shanten > 0 || nearer.view.own().is_ready(round_.rules()), "the payment");
    need(nearer.accepts.shanten * round_.players() <= round_.tiles_left(), "the draws left");
  }

  void check_value_tiles(const Left& own, const Left& other) {
    const Yaku yaku = reason_.yaku.value();
    const int dragon = static_cast<int>(yaku) - static_cast<int>(Yaku::Haku);
    const Kind kind = yaku == Yaku::SeatWind    ? Kind(round_.wind_of(view_.seat()))
                      : yaku == Yaku::RoundWind ? Kind(round_.start().wind())
                                                : Kind(Suit::Honour, 5 + dragon);
    compared(own.hand.counts_with_melds()[kind], other.hand.counts_with_melds()[kind], true);
    numbers_.clear();
    const double most = std::max(reason_.figure, reason_.other);
    need(most >= 3 || (most == 2 && own.unseen[kind] > 0), "a way to the triplet");
    says(most >= 3 ? "triplet" : "pair");
    says(std::array{"seat wind", "round wind", "white", "green", "red"}.at(dragon + 2));
    need((fact_.find(" up ") == std::string::npos) == reason_.in_favour, "the verb");
  }

  void check_outside_yaku(const Left& own, const Left& other) {
    std::vector<KindSet> families{kinds::all - kinds::orphans};
    if (reason_.yaku == Yaku::Honitsu) {
      families = {kinds::of_suit(Suit::Man) | kinds::honours, kinds::of_suit(Suit::Pin) | kinds::honours,
                  kinds::of_suit(Suit::Sou) | kinds::honours};
    }
    const auto outside = [&](const Left& left) {
      int least = 14;
      for (const KindSet family : families) {
        const int strays = left.hand.counts_with_melds().total(kinds::all - family);
        if (strays == left.hand.counts().total(kinds::all - family)) least = std::min(least, strays);
      }
      return least;
    };
    compared(outside(own), outside(other), false);
    if (reason_.figure == 0) numbers_.clear();
    says(reason_.yaku == Yaku::Honitsu ? "honitsu" : "tanyao");
  }

  void check_points(const Left& own, const Left& other) {
    const auto declares = [](const Option& move) { return move.action == ActionType::Riichi; };
    if (reason_.code == Code::Dama) {
      figures(own.cheapest_ron(), other.cheapest_ron());
      need(declares(worse_) && !declares(better_), "who declares");
      const double quiet = (reason_.in_favour ? own : other).cheapest_ron();
      if (quiet > 0) numbers_ = {quiet};
      return says("free", "bars");
    }
    need(own.can_ron() && other.can_ron(), "ron");
    compared(own.cheapest_ron(), other.cheapest_ron(), true);
    if (reason_.code == Code::Riichi) need(declares(better_) && !declares(worse_), "who declares");
    if (reason_.figure > 0 && reason_.other > 0) return says("cheapest ron");
    numbers_.clear();
    says("every", "no yaku for ron");
  }

  /// Pays each han and fu by hand, the cheapest first.
  void check_ending() {
    const Rules& rules = round_.rules();
    const int winner = seat_at(view_, reason_.wind.value());
    std::set<int> bases{2000, 3000, 4000, 6000, 8000};
    for (int han = rules.least_han; han <= 4; ++han) {
      for (const int fu : {25, 30, 40, 50, 60, 70, 80, 90, 100, 110}) {
        if ((fu > 25 || han > 1) && fu << (han + 2) < (rules.round_up_mangan ? 1920 : 2000))
          bases.insert(fu << (han + 2));
      }
    }
    const auto rank_by = [&](const table::PerSeat<int>& scores) {
      return table::standings(rules, scores, 0).ranks[view_.seat()];
    };
    double dearest = 0;
    for (const int base : bases) {
      const table::Result result = settle_imagined_win(round_, winner, view_.seat(), base);
      if (round_after(rules, round_.start(), result) || rank_by(result.scores) > rank_by(round_.scores()))
        break;
      dearest = 100 * std::ceil(base * (winner == round_.start().dealer() ? 6 : 4) / 100.0);
    }
    figures(reason_.in_favour ? dearest : 0, reason_.in_favour ? 0 : dearest);
    need(dearest > 0 && better_.deal_in_chance > worse_.deal_in_chance, "the chances");
    need(!round_.safe_against(winner).contains(better_.action.tile().kind()), "genbutsu");
    numbers_ = {dearest};
    says("likelier to deal in", "less likely to deal in");
  }

  void check_hands(const Left& own, const Left& other) {
    const Left& good = reason_.in_favour ? own : other;
    const Left& bad = reason_.in_favour ? other : own;
    const auto safe_tiles = [&](const Left& left) {
      return left.hand.counts().total(round_.safe_against(seat_at(view_, *reason_.wind)) |
                                      left.view.round().safe_against(seat_at(view_, *reason_.wind)));
    };
    switch (reason_.code) {
      case Code::SafeTiles: return compared(safe_tiles(own), safe_tiles(other), true);
      case Code::NoYaku:
        figures(own.accepts.shanten, other.accepts.shanten);
        need(!bad.has_yaku_ahead() && (good.hand.is_closed() || good.has_yaku_ahead()), "the yaku");
        return says("keeps",
                    bad.accepts.shanten == 0 ? "ready, but with no yaku" : "no yaku on any shortest");
      case Code::Furiten:
        need(bad.furiten() && !good.furiten(), "furiten");
        return says("avoids", "in furiten");
      case Code::Yakuman: return check_yakuman(good, bad);
      case Code::DeadWait: return check_dead_wait(own, other);
      case Code::RiichiInFuriten:
        need(own.furiten() && other.furiten() && good.tiles() > 0, "furiten");
        need(better_.action == ActionType::Riichi && worse_.action != ActionType::Riichi, "who declares");
        return says("riichi adds", "riichi would add");
      case Code::Shanten:
      case Code::ReadyAtDraw: return check_shanten(own, other);
      case Code::Tiles:
        need(own.accepts.shanten == other.accepts.shanten && better_.win_chance >= worse_.win_chance,
             "speed");
        compared(own.tiles(), other.tiles(), true);
        numbers_ = {std::abs(reason_.figure - reason_.other)};
        return says("more", "fewer");
      case Code::Upgrades:
        need(own.accepts.shanten == other.accepts.shanten && own.tiles() == other.tiles(), "as many tiles");
        return compared(own.widening_draws(), other.widening_draws(), true);
      case Code::Dora: return compared(own.dora(), other.dora(), true);
      case Code::ValueTiles: return check_value_tiles(own, other);
      case Code::OutsideYaku: return check_outside_yaku(own, other);
      case Code::WinPlace:
        need(own.accepts.shanten == 0 && other.accepts.shanten == 0, "readiness");
        compared(own.best_place(round_), other.best_place(round_), false);
        numbers_.clear();
        return says(place_word(reason_.figure) + " place, not " + place_word(reason_.other));
      case Code::EndsGame: return check_ending();
      case Code::Closed:
        need(good.hand.is_closed() && !bad.hand.is_closed(), "who opens");
        return says("closed", bad.accepts.shanten >= good.accepts.shanten ? "no nearer"
                              : bad.accepts.shanten == 0                  ? "makes the hand ready"
                                                                          : "a step nearer");
      case Code::ExtraDraw:
        need(replaces(better_) && !replaces(worse_), "who draws");
        return says("another draw");
      case Code::NewDora:
        need(bad.view.own().kans() > good.view.own().kans() && round_.rules().kan_dora && reason_.in_riichi,
             "the kan");
        return says("no new dora", "a new dora");
      default: check_points(own, other);
    }
  }

  const View& view_;
  const table::Round& round_;
  const Option& own_;
  const Option& other_;
  const bot::Reason& reason_;
  const Option& better_;
  const Option& worse_;
  std::string sentence_;
  std::string fact_;
  std::vector<double> numbers_;  ///< Those that the fact must say, and no others.
  std::string faults_;
};

/// The most copies left of the scarcer tile of any two-sided wait on `kind` that furiten allows. -1 if there
/// is no such wait.
int two_sided_ways(Kind kind, const TileCounts& unseen, KindSet safe) {
  int ways = -1;
  for (int low = 2; low <= 7; ++low) {
    const Kind first(kind.suit(), low);
    const KindSet ends{first - 1, first + 2};
    if (ends.contains(kind) && !ends.intersects(safe))
      ways = std::max(ways, std::min(unseen[first], unseen[first + 1]));
  }
  return ways;
}

bool holds(const drill::SafetyClue& clue, Kind kind, const View& view) {
  const table::Player& player = view.round().player(seat_at(view, clue.wind));
  const KindSet safe = player.safe();
  if (clue.in_riichi != (player.riichi != Riichi::None) || clue.is_open != player.open) return false;
  if (clue.in_sight != view.round().shown().counts()[kind] + view.hand().counts()[kind] - 1) return false;
  if (safe.contains(kind)) return clue.clue == drill::Clue::Genbutsu;
  if (kind.is_honour()) return clue.clue == drill::Clue::Honour;
  const int ways = two_sided_ways(kind, view.unseen(), safe);
  if (ways < 2)
    return clue.clue == std::array{drill::Clue::Suji, drill::Clue::Wall, drill::Clue::OneChance}[ways + 1];
  bool early = false;
  for (std::size_t turn = 0; turn < 6 && turn < player.discards.size() && !player.discards[turn].riichi;
       ++turn) {
    const Kind cut = player.discards[turn].tile.kind();
    early = early || (kind.rank() <= 2 && (cut == kind + 1 || cut == kind + 2)) ||
            (kind.rank() >= 8 && (cut == kind - 1 || cut == kind - 2));
  }
  const bool half = kind.rank() >= 4 && kind.rank() <= 6 && safe.intersects({kind - 3, kind + 3});
  return clue.clue == (early ? drill::Clue::Early : half ? drill::Clue::HalfSuji : drill::Clue::None);
}

}  // namespace
}  // namespace audit

std::string fault_in_reason(const table::View& view, std::span<const bot::Option> shown, std::size_t index,
                            std::span<const bot::Option> all) {
  const bot::Reason& reason = shown[index].reason;
  if (shown.size() == 1) return reason == bot::Reason{} ? "" : "a lone move is compared";
  const auto against = static_cast<std::size_t>(reason.against.value_or(-1));
  if (against >= shown.size() || against == index) return "it is compared with no other move on show";
  if (shown[against].reason.in_favour == reason.in_favour) return "both moves are on one side";
  return audit::Audit(view, shown[index], shown[against]).fault(all);
}

std::string fault_in_clues(const table::View& view, const drill::Choice& choice) {
  for (const drill::SafetyClue& clue : choice.clues) {
    if (!audit::holds(clue, choice.move.action.tile().kind(), view)) return to_string(clue) + " is wrong";
  }
  const bool names_threat =
      std::ranges::count(choice.clues, choice.move.reason.wind, &drill::SafetyClue::wind) > 0;
  return choice.right || names_threat ? "" : "a wrong answer names no threat";
}

}  // namespace tenpai::test
