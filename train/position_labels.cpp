#include "position_labels.hpp"

#include <utility>

#include "as_typed.hpp"
#include "bot/luck.hpp"

namespace tenpai::train {
namespace {

using namespace bot;
using namespace table;
using table::Action;

/// How much of the later forecasts' errors a target takes on. Less is steadier, and more is truer.
constexpr float lambda = 0.93F;
/// A pair is trusted by how little luck remains in it, which is most for a hand far from ready.
constexpr std::array trust_by_shanten{0.3F, 0.9F, 2.0F, 4.0F};
constexpr float trust_in_a_play_out = 0.15F;
constexpr int moves_in_a_play_out = 5;

bool needs_its_discard(Action action) {
  return action.type() == ActionType::Riichi || action.type() == ActionType::Chi ||
         action.type() == ActionType::Pon;
}

/// Another seat's claim can overrule a call, which then leads nowhere.
bool has_rival(const Round& round) {
  int deciding = 0;
  for (int seat = 0; seat < round.players(); ++seat) {
    deciding += round.legal(seat).empty() ? 0 : 1;
  }
  return deciding > 1;
}

bool has_won(const Result& result, int seat) {
  return std::ranges::count(result.winners, seat, &Winner::seat) > 0;
}

bool has_dealt_in(const Result& result, int seat) {
  return !result.winners.empty() && result.winners[0].from == seat && !has_won(result, seat);
}

/// A position as train/forecast.py reads it: its inputs, and what `forecast_of` takes besides.
auto row_of(const Position& position) {
  Inputs<WorthNetwork::sizes[0] + 4> row;
  row.add_all(position.input);
  row.add(position.ends.win, position.ends.deal_in, position.ends.other, !position.figures.can_win);
  return row;
}

/// Whether the two lead to hands of different sorts: open or closed, declared or quiet, dead or live.
bool differ_in_sort(const Weighed& one, const Weighed& other) {
  const auto sort_of = [](const Weighed& move) {
    const ActionType type = move.action.type();
    return std::pair(type == ActionType::Chi ? ActionType::Pon : type, move.position->figures.accepted == 0);
  };
  return sort_of(one) != sort_of(other);
}

/// The round for the seat that is to act, had it just drawn this tile. A call shifts the draws, and any
/// unseen tile is as likely as another.
Round round_with_draw(Tile tile, const Round& before, const Table& table) {
  const int seat = table.seat();
  Round round = View(before, seat).round();
  for (Event event : table.events()) {
    if (event.type == EventType::Draw && event.seat == seat && round.unplaced(tile) > 0) event.tile = tile;
    round.apply(event);
  }
  return round;
}

/// The luck of the draws that follow a position.
class LuckSince {
 public:
  LuckSince(const Position& position, const Table& table, const std::optional<Ladder>& ladder)
      : start_(table.round()),
        seat_(table.seat()),
        stakes_(start_, seat_, ladder),
        prospect_(position.forecast) {}

  /// Nothing, unless a seat has just drawn.
  Forecast at(const Table& table, std::optional<Kind> instead = std::nullopt) const {
    if (!has_just_drawn(table)) return {};
    return luck_of_draw(table.round(), seat_, stakes_, prospect_, {instead, true});
  }
  Forecast in(std::span<const Step> steps) const {
    Forecast sum;
    for (const Step& step : steps) {
      sum += at(step.before);
    }
    return sum;
  }

 private:
  Round start_;
  int seat_;
  Stakes stakes_;
  Forecast prospect_;
};

}  // namespace

Forecast PositionLabels::outcome(const Table& end, int seat) {
  const Stakes stakes(end.round(), seat, ladder_);
  return {worth_without_ura_luck(end, stakes, random_), has_won(*end.result(), seat) ? 1.0F : 0.0F, 0};
}

void PositionLabels::add(const std::vector<Step>& steps, const Table& end,
                         const std::optional<Ladder>& ladder) {
  ladder_ = ladder;
  for (int seat = 0; seat < end.round().players(); ++seat) {
    add_for(seat, steps, end);
  }
}

/// A position's next target is the best forecast at the seat's next decision, less the luck on the way there.
/// Its far target adds a share of how wrong the forecasts after that proved. So straying from the best move
/// costs a target nothing.
void PositionLabels::add_for(int seat, const std::vector<Step>& steps, const Table& end) {
  Sequel next{outcome(end, seat), steps.size() - 1};
  Sequel next_move = next;
  Forecast error;
  bool passed = !has_dealt_in(*end.result(), seat);
  // What came of the move in hand, and the tile that went with it.
  std::optional<Sequel> reached;
  std::optional<Tile> offered;
  for (std::size_t index = steps.size(); index-- > 0;) {
    const Step& step = steps[index];
    if (step.before.seat() != seat || (has_rival(step.before.round()) && step.chosen.position)) continue;
    retype(step);
    if (!needs_its_discard(step.chosen.action)) {
      reached.reset();
      offered = step.chosen.offered;
      if (std::exchange(passed, true) && step.chosen.position) {
        const LuckSince luck(*step.chosen.position, step.before, ladder_);
        const auto without_luck = [&](Sequel sequel) {
          sequel.forecast =
              sequel.forecast - luck.in(std::span(steps).subspan(index + 1, sequel.step - index));
          return sequel;
        };
        const Forecast at_next = without_luck(next).forecast;
        const Forecast far = at_next + lambda * error;
        add_targets(at_next, far, step);
        error = far - step.chosen.position->forecast;
        reached = without_luck(next_move);
      }
    }
    if (reached && !step.rivals.empty()) {
      if (differ_in_sort(step.chosen, step.rivals[0])) add_played_out_pair(step, step.rivals[0]);
      if (offered == step.chosen.offered) add_pairs(std::span(steps).subspan(index), *reached);
    }
    next = {step.best.forecast, index, step.before.round().player(seat).concealed->drawn};
    if (step.best.action != ActionType::Pass || step.chosen.action != ActionType::Pass) next_move = next;
  }
}

void PositionLabels::add_targets(const Forecast& next, const Forecast& far, const Step& step) {
  if (!step.teaches) return;
  Inputs<3> next_target;
  next_target.add(next.worth, next.win, next.deal_in);
  for (const Position* const position : {&*step.chosen.position, typed_after(step.chosen)}) {
    if (position != nullptr) worth_.add({far.worth, far.win, far.deal_in}, row_of(*position), next_target);
  }
}

/// Self-play never meets a position that leaves seats out, so some decisions are also learnt in that form.
void PositionLabels::retype(const Step& step) {
  typed_.clear();
  if (!step.teaches || random_.below(6) != 0) return;
  if (const std::optional<View> view = as_typed(step.before.view(step.before.seat(), ladder_), random_))
    typed_ = Weigher(*view, weights_).weigh();
}

const Position* PositionLabels::typed_after(const Weighed& move) const {
  const auto typed = std::ranges::find(typed_, move.action, &Weighed::action);
  return typed != typed_.end() && typed->offered == move.offered ? &*typed->position : nullptr;
}

void PositionLabels::add_gap(const Forecast& gap, float trust, const Weighed& one, const Weighed& other) {
  Inputs<1> weight;
  weight.add(trust);
  const Targets targets{gap.worth, gap.win, gap.deal_in};
  pairs_.add(targets, row_of(*one.position), row_of(*other.position), weight);
  const Position* const first = typed_after(one);
  const Position* const second = typed_after(other);
  if (first != nullptr && second != nullptr) pairs_.add(targets, row_of(*first), row_of(*second), weight);
}

/// Two moves differ by tens of points where outcomes vary by thousands. Playing the rival moves on the same
/// wall, up to the seat's next draw or call, cancels most of that luck from the gaps between them.
void PositionLabels::add_pairs(std::span<const Step> steps, const Sequel& sequel) {
  const Step& step = steps[0];
  std::vector<std::pair<const Weighed*, Forecast>> played{{&step.chosen, sequel.forecast}};
  for (const Weighed& rival : step.rivals) {
    if (differ_in_sort(step.chosen, rival)) continue;
    if (const auto instead = play_instead(rival, step.before, {.played = steps, .drawn = sequel.drawn}))
      played.emplace_back(&rival, *instead);
  }
  // Around a ring, the luck of each counts alike.
  const std::size_t pairs = played.size() > 2 ? played.size() : played.size() - 1;
  for (std::size_t index = 0; index < pairs; ++index) {
    const auto& [one, of_one] = played[index];
    const auto& [other, of_other] = played[(index + 1) % played.size()];
    const int shanten = std::min({one->position->figures.shanten, other->position->figures.shanten, 3});
    add_gap(of_one - of_other, trust_by_shanten[shanten], *one, *other);
  }
}

/// A forecast that overrates one sort of hand still does so a draw later, so such a pair is played further.
void PositionLabels::add_played_out_pair(const Step& step, const Weighed& other) {
  const Weighed& one = step.chosen;
  // Most calls are plainly bad, and the time is better spent on the close ones.
  constexpr float close = 0.1F;
  if (std::abs(one.forecast.worth - other.forecast.worth) > close && random_.below(3) != 0) return;
  const bool is_ready = std::min(one.position->figures.shanten, other.position->figures.shanten) == 0;
  // Near the end of the wall a play-out is short, and the payment at the draw makes it noisy.
  const int walls = !is_ready ? 1 : step.before.round().tiles_left() <= 20 ? 6 : 2;
  Forecast gap;
  for (int wall = 0; wall < walls; ++wall) {
    const Table table(step.before.round(), random_.next());
    const std::optional<Forecast> first = play_instead(one, table, {.moves = moves_in_a_play_out});
    const std::optional<Forecast> second = play_instead(other, table, {.moves = moves_in_a_play_out});
    if (!first || !second) return;
    gap += 1 / static_cast<float>(walls) * (*first - *second);
  }
  add_gap(gap, static_cast<float>(walls) * trust_in_a_play_out, one, other);
}

/// Empty if the move deals in.
std::optional<Forecast> PositionLabels::play_instead(const Weighed& move, Table table, const Course& course) {
  const std::optional<Tile> drawn = course.drawn;
  const int seat = table.seat();
  const LuckSince since(*move.position, table, ladder_);
  Forecast luck;
  Round before = table.round();
  const auto apply = [&](Action action) {
    before = table.round();
    table.apply(action);
  };
  apply(move.action);
  if (needs_its_discard(move.action)) apply(Action::discard(*move.offered));
  while (!table.result()) {
    if (table.seat() != seat) {
      luck += since.at(table);
      apply(reply(table, course.played));
      continue;
    }
    const View view(drawn ? round_with_draw(*drawn, before, table) : table.round(), seat, ladder_);
    if (const std::optional<Tile> tile = view.own().concealed->drawn) luck += since.at(table, tile->kind());
    const Weighed best = Weigher(view, weights_).weigh()[0];
    if (best.action == ActionType::Pass) {
      apply(best.action);
      continue;
    }
    const bool goes_on = course.moves > 1 && best.position && !has_rival(table.round());
    const auto later = goes_on ? play_instead(best, table, {.moves = course.moves - 1}) : std::nullopt;
    return best.forecast - luck + (later ? *later - best.position->forecast : Forecast{});
  }
  return has_dealt_in(*table.result(), seat) ? std::nullopt : std::optional(outcome(table, seat) - luck);
}

/// An opponent who faces a choice that came up in the round as played makes it again, which saves the
/// thinking.
Action PositionLabels::reply(const Table& table, std::span<const Step> played) const {
  const int seat = table.seat();
  const Round& round = table.round();
  for (const Step& step : played.first(std::min<std::size_t>(played.size(), 12))) {
    const Round& then = step.before.round();
    if (step.before.seat() == seat && then.tiles_left() == round.tiles_left() &&
        step.before.legal() == table.legal() && then.sticks() == round.sticks() &&
        then.player(seat).concealed == round.player(seat).concealed &&
        (round.phase() == Phase::Turn || then.offered() == round.offered()))
      return step.chosen.action;
  }
  return Weigher(table.view(seat, ladder_), weights_).weigh()[0].action;
}

}  // namespace tenpai::train
