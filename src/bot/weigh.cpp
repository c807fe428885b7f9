#include "bot/weigh.hpp"

#include <algorithm>
#include <tuple>

#include "bot/bounds.hpp"
#include "bot/maths.hpp"

namespace tenpai::bot {
namespace {

using namespace table;
using table::Action;

Moment discarding(const Round& round, int seat, Tile tile) noexcept {
  const Player& player = round.player(seat);
  return {.turns_to_draw = round.players() - 1,
          .new_indicator = std::ssize(round.indicators()) < round.indicators_due_before(EventType::Discard),
          .declares = round.is_declaring(),
          .calls = round.last_move() == EventType::Chi || round.last_move() == EventType::Pon,
          .passed = player.riichi == Riichi::None ? KindSet{} : player.passed,
          .discard = tile};
}

/// A network is poor at products, so it gives the chance of each end, and corrects what that end is worth.
Forecast forecast_of(const WorthNetwork::Output& output, const Position& position) noexcept {
  const float win = position.figures.can_win ? sigmoid(output[1]) : 0;
  const float deal_in = sigmoid(output[2]);
  const EndWorths& ends = position.ends;
  return {ends.other + output[0] + win * (ends.win - ends.other + output[3]) +
              deal_in * (ends.deal_in - ends.other + output[4]),
          win, deal_in};
}

}  // namespace

Weigher::Weigher(const View& view, const Weights& weights)
    : view_(view),
      weights_(weights),
      sight_(view.round(), view.seat()),
      stakes_(view),
      threats_(sight_, stakes_, weights),
      supply_(sight_, threats_.opponents),
      encoder_(sight_, stakes_, threats_, supply_) {}

Weigher::Weigher(const View& view, const Weigher& earlier)
    : view_(view),
      weights_(earlier.weights_),
      sight_(view.round(), view.seat()),
      stakes_(earlier.stakes_),
      threats_(earlier.threats_),
      supply_(sight_, threats_.opponents),
      encoder_(sight_, stakes_, threats_, supply_) {}

Round Weigher::after(Action action) const {
  Round round = view_.round();
  round.apply(round.event_of(view_.seat(), action));
  return round;
}

Weighed Weigher::move_to(Action action, const OwnHand& hand, const Plans& plans, const Moment& moment) const {
  return {.action = action,
          .offered = moment.discard,
          .position = encoder_.encode(hand, plans, Pricer(sight_, hand), moment)};
}

/// A call or a riichi is listed once with each discard that could follow.
void Weigher::add_with_discards(Action action, std::vector<Weighed>& moves) const {
  const Round round = after(action);
  const OwnHand hand(Sight(round, view_.seat()));
  const Plans plans = action == ActionType::Riichi ? Plans() : Plans(sight_, supply_, hand);
  for (const Action discard : round.legal(view_.seat())) {
    moves.push_back(move_to(action, hand, plans, discarding(round, view_.seat(), discard.tile())));
  }
}

/// A kan or a kita.
Weighed Weigher::replacement(Action action) const {
  const Round round = after(action);
  const OwnHand hand(Sight(round, view_.seat()));
  const Moment moment{
      .replacement = true,
      .new_indicator = std::ssize(round.indicators()) < round.indicators_due_before(EventType::Discard),
      .passed = hand.riichi ? view_.own().passed : KindSet{}};
  Weighed move = move_to(action, hand, Plans(sight_, supply_, hand), moment);
  if (round.last_move() == EventType::AddedKan || round.last_move() == EventType::Kita)
    move.offered = round.offered();
  return move;
}

OwnWin Weigher::value_of_win() const noexcept {
  const Score score = score_win(view_.round(), view_.seat());
  return {{score.han, score.fu, score.yakuman},
          view_.own().riichi != Riichi::None && view_.round().rules().ura_dora};
}

std::vector<Weighed> Weigher::list_moves(ActionSet actions) const {
  const Round& round = view_.round();
  const int seat = view_.seat();
  const OwnHand hand(sight_);
  const Plans plans = hand.riichi ? Plans() : Plans(sight_, supply_, hand);
  std::vector<Weighed> moves;
  moves.reserve(batch_size);
  for (const Action action : actions) {
    switch (action.type()) {
      case ActionType::Discard:
        moves.push_back(move_to(action, hand, plans, discarding(round, seat, action.tile())));
        break;
      case ActionType::Pass:
        moves.push_back(move_to(action, hand, plans,
                                {.turns_to_draw = round.steps(round.next_to_draw(), seat),
                                 .passed = view_.own().passed | KindSet{round.offered().kind()}}));
        break;
      case ActionType::Riichi:
      case ActionType::Chi:
      case ActionType::Pon: add_with_discards(action, moves); break;
      case ActionType::OpenKan:
      case ActionType::Kan:
      case ActionType::Kita: moves.push_back(replacement(action)); break;
      case ActionType::Tsumo:
      case ActionType::Ron:
        moves.push_back({.action = action, .forecast = {stakes_.of(value_of_win()), 1, 0}});
        break;
      case ActionType::NineTerminals:
        moves.push_back(
            {.action = action, .forecast = {stakes_.of(settle_draw(round, Ending::NineTerminals))}});
        break;
    }
  }
  return moves;
}

void Weigher::add_forecasts(std::vector<Weighed>& moves) const {
  std::vector<Weighed*> open;
  open.reserve(moves.size());
  for (Weighed& move : moves) {
    if (move.position) open.push_back(&move);
  }
  weights_.worth.run(
      open.size(),
      [&](std::size_t index) -> const WorthNetwork::Input& { return open[index]->position->input; },
      [&](std::size_t index, const WorthNetwork::Output& output) {
        Weighed& move = *open[index];
        const Forecast later = move.position->forecast = forecast_of(output, *move.position);
        float feeding = 0;
        if (move.offered) {
          move.offered_chance = threats_.chance[move.offered->kind().index()];
          move.offered_worth = threats_.worth_of(*move.offered);
          feeding = threats_.feeding[move.offered->kind().index()];
        }
        const float passes = 1 - move.offered_chance;
        const bool goes_on = sight_.round.tiles_left() > 0;
        move.forecast = {move.offered_worth + passes * (later.worth + feeding), passes * later.win,
                         move.offered_chance + (goes_on ? passes * later.deal_in : 0)};
      });
}

Forecast Weigher::forecast_at_deal() const {
  const OwnHand hand(sight_);
  const Moment moment{.turns_to_draw = view_.round().steps(view_.round().turn(), view_.seat())};
  std::vector moves{move_to(ActionType::Pass, hand, Plans(sight_, supply_, hand), moment)};
  add_forecasts(moves);
  return moves[0].forecast;
}

std::vector<Weighed> Weigher::forecast(ActionSet actions) const {
  std::vector<Weighed> moves = list_moves(actions);
  add_forecasts(moves);
  return moves;
}

std::vector<Weighed> Weigher::weigh() const {
  std::vector<Weighed> moves = forecast(view_.legal());
  apply_bounds(*this, moves);
  return best_first(moves);
}

std::vector<Weighed> Weigher::best_first(const std::vector<Weighed>& moves) const {
  // Of equal moves the drawn tile goes, which shows the others nothing.
  const std::optional<Tile> drawn = view_.own().concealed->drawn;
  std::vector<std::tuple<float, bool, std::size_t>> order(moves.size());
  for (std::size_t index = 0; index < moves.size(); ++index) {
    order[index] = {-moves[index].forecast.worth, moves[index].position && moves[index].offered != drawn,
                    index};
  }
  std::ranges::sort(order);
  std::vector<Weighed> ranked;
  ranked.reserve(moves.size());
  ActionSet listed;
  for (const auto& [loss, shows, index] : order) {
    if (!listed.contains(moves[index].action)) ranked.push_back(moves[index]);
    listed.insert(moves[index].action);
  }
  return ranked;
}

}  // namespace tenpai::bot
