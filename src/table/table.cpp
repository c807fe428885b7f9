#include "tenpai/table/table.hpp"

#include <numeric>
#include <type_traits>

#include "core/split_mix.hpp"
#include "tenpai/core/error.hpp"

namespace tenpai::table {

static_assert(std::is_trivially_copyable_v<Table>);

Table::Table(const Rules& rules, std::uint64_t seed, const RoundStart& start, const Wall& wall)
    : round_(rules, wall.deal(start)), wall_(wall), seed_(seed) {
  if (!wall.suits(rules)) throw Error(ErrorCode::ImpossibleTiles, "the wall was made for other rules");
  go_on();
}

Table::Table(const Round& round, std::uint64_t seed, const std::optional<Result>& result,
             const PerSeat<int>& chombos)
    : round_(round), wall_(round_, seed), seed_(seed), chombos_(chombos), result_(result) {
  if (result_) return;
  turn_indicators(round_.indicators_due());
  switch (round_.phase()) {
    case Phase::Draw: go_on(); break;
    case Phase::Turn: ask(round_.turn()); break;
    case Phase::Claims: offer(); break;
  }
}

Refusal Table::refusal(int seat, Action action) const noexcept {
  if (result_) return Refusal::RoundIsOver;
  if (legal(seat).contains(action)) return Refusal::None;
  const Refusal refused = round_.refusal(seat, action);
  // A seat that has answered a claim cannot answer again.
  return refused == Refusal::None && !must_act(seat) ? Refusal::OutOfTurn : refused;
}

void Table::apply(int seat, Action action, bool from_hand) {
  if (action.number() >= action_count)
    throw Error(ErrorCode::BadRequest, "there is no action " + std::to_string(action.number()));
  if (!legal(seat).contains(action) && (seat != trusted_ || refusal(seat, action) != Refusal::NotReady))
      [[unlikely]] {
    if (result_) throw Error(ErrorCode::IllegalAction, std::string(reason(Refusal::RoundIsOver)));
    throw Error(ErrorCode::IllegalAction, "seat " + std::to_string(seat) + " may not " + to_string(action) +
                                              ": " + std::string(reason(refusal(seat, action))));
  }
  events_.clear();
  waiting_ &= ~(1U << seat);
  if (round_.phase() == Phase::Turn) return take_turn(seat, action, from_hand);
  claims_[seat] = action;
  if (waiting_ == 0) resolve_claims();
}

void Table::chombo(int seat) {
  if (result_) throw Error(ErrorCode::IllegalAction, std::string(reason(Refusal::RoundIsOver)));
  if (seat < 0 || seat >= round_.players())
    throw Error(ErrorCode::BadRequest, "there is no seat " + std::to_string(seat));
  events_.clear();
  waiting_ = 0;
  ++chombos_[seat];
  result_ = settle_chombo(round_, seat);
}

void Table::take_turn(int seat, Action action, bool from_hand) noexcept {
  switch (action.type()) {
    case ActionType::Discard: {
      Event event = round_.event_of(seat, action);
      const Player& player = round_.player(seat);
      if (from_hand && player.riichi == Riichi::None && player.concealed->tiles.copies(*event.tile) > 1)
        event.tsumogiri = false;
      turn_indicators(round_.indicators_due_before(EventType::Discard));
      play(event);
      return offer();
    }
    case ActionType::Tsumo: {
      PerSeat<bool> claimed{};
      claimed[seat] = true;
      result_ = settle_wins(round_, claimed, wall_.ura());
      return;
    }
    case ActionType::NineTerminals: result_ = settle_draw(round_, Ending::NineTerminals); return;
    case ActionType::Riichi: play(round_.event_of(seat, action)); return ask(seat);
    default:
      play(round_.event_of(seat, action));
      turn_indicators(round_.indicators_due());
      return offer();
  }
}

void Table::play(const Event& event) noexcept {
  round_.apply(event);
  events_.push_back(event);
}

void Table::turn_indicators(int due) noexcept {
  while (std::ssize(round_.indicators()) < due) {
    play({.type = EventType::Dora, .tile = wall_.indicators()[round_.indicators().size()]});
  }
}

void Table::ask(int seat) noexcept {
  legal_[seat] = round_.legal(seat);
  if (seat == always_asked_ && round_.phase() == Phase::Claims) legal_[seat].insert(ActionType::Pass);
  waiting_ |= unsigned{!legal_[seat].empty()} << seat;
}

void Table::offer() noexcept {
  for (int turns = 1; turns < round_.players(); ++turns) {
    ask(round_.after(round_.turn(), turns));
  }
  if (waiting_ == 0) return go_on();
  claims_.fill(ActionType::Pass);
}

/// Ron beats a pon or a kan, which beat a chi.
void Table::resolve_claims() noexcept {
  PerSeat<bool> rons{};
  std::optional<int> caller;
  for (int seat = 0; seat < round_.players(); ++seat) {
    rons[seat] = claims_[seat] == ActionType::Ron;
    if (claims_[seat] != ActionType::Pass && (!caller || claims_[*caller].type() == ActionType::Chi))
      caller = seat;
  }
  if (rons != PerSeat<bool>{}) {
    result_ = settle_wins(round_, rons, wall_.ura());
    return;
  }
  if (!caller) return go_on();
  accept_riichi();
  play(round_.event_of(*caller, claims_[*caller]));
  round_.phase() == Phase::Turn ? ask(*caller) : go_on();
}

void Table::accept_riichi() noexcept {
  if (round_.is_declaring()) play({EventType::RiichiAccepted, round_.turn()});
}

/// Nobody has claimed, so the round ends or the next tile is drawn.
void Table::go_on() noexcept {
  accept_riichi();
  if (const std::optional<Ending> ending = round_.forced_end()) return end_in_draw(*ending);
  const bool replaces = round_.replacement_is_next();
  if (replaces) turn_indicators(round_.indicators_due_before(EventType::Draw));
  const int seat = round_.next_to_draw();
  play({EventType::Draw, seat, replaces ? wall_.replacement(replacements_++) : wall_.draw(draws_++)});
  ask(seat);
}

void Table::end_in_draw(Ending ending) noexcept {
  const bool is_found_out = ending == Ending::Exhaustive && trusted_ >= 0 &&
                            round_.player(trusted_).is_in_false_riichi(round_.rules());
  if (is_found_out) ++chombos_[trusted_];
  result_ = is_found_out ? settle_chombo(round_, trusted_) : settle_draw(round_, ending);
}

Standings Table::standings() const noexcept {
  return result_ ? table::standings(round_.rules(), result_->scores, result_->sticks, chombos_)
                 : table::standings(round_.rules(), round_.scores(), round_.sticks(), chombos_);
}

std::optional<RoundStart> Table::next_start() const noexcept {
  return round_after(round_.rules(), round_.start(), *result_);
}

RoundStart Table::require_next_start() const {
  if (!result_) throw Error(ErrorCode::IllegalAction, "the round is not over");
  const std::optional<RoundStart> start = next_start();
  if (!start) throw Error(ErrorCode::IllegalAction, "the game is over");
  return *start;
}

void Table::next_round() {
  const RoundStart start = require_next_start();
  const int fouls = std::reduce(chombos_.begin(), chombos_.end());
  next_round(Wall(round_.rules(), result_->offender ? core::SplitMix(seed_, fouls).next() : seed_, start));
}

void Table::next_round(const Wall& wall) {
  Table next(round_.rules(), seed_, require_next_start(), wall);
  next.always_asked_ = always_asked_;
  next.trusted_ = trusted_;
  next.chombos_ = chombos_;
  *this = next;
}

}  // namespace tenpai::table
