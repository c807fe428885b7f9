#include "record/choices.hpp"

#include <algorithm>

namespace tenpai::record {
namespace {

using table::Action;
using table::ActionType;
using table::Phase;
using table::Round;

/// Whether the event comes only once the seats have chosen.
bool follows_the_choice(const Round& before, const Event& event) {
  return event.type == EventType::RiichiAccepted ||
         (event.type == EventType::Dora && std::ssize(before.indicators()) >= before.indicators_due());
}

/// What a seat must have chosen for the move to come next.
std::optional<Action> choice_before(const Event& move, int seat, table::ActionSet legal) {
  if (move.type == EventType::Draw) return ActionType::Pass;
  if (move.seat == seat) return action_of(move);
  if (legal.front().type() == ActionType::Chi) return std::nullopt;
  return ActionType::Pass;
}

/// The same, for the round to end as it did.
std::optional<Action> choice_before(const RecordedRound& ended, bool triple_ron, int seat, Phase phase) {
  if (std::ranges::count(ended.wins, seat, &RecordedWin::seat) > 0)
    return phase == Phase::Turn ? ActionType::Tsumo : ActionType::Ron;
  if (!ended.draw || ended.draw->ending == Ending::Chombo) return std::nullopt;
  if (phase == Phase::Turn) return ActionType::NineTerminals;
  return triple_ron ? ActionType::Ron : ActionType::Pass;
}

bool is_false_riichi(const Round& round, int seat, Action action) {
  if (action == ActionType::Riichi) return round.refusal(seat, action) == table::Refusal::NotReady;
  if (!round.is_declaring() || action.type() != ActionType::Discard) return false;
  Round discarded = round;
  discarded.apply(round.event_of(seat, action));
  return !discarded.player(seat).is_ready(round.rules());
}

}  // namespace

void play_choices(Playback& playback, const RecordedRound& recorded,
                  const std::function<void(const MadeChoice&)>& on_choice) {
  playback.begin(recorded);
  Round asked = *playback.round();
  int asked_after = 0;
  const auto add_choices = [&](auto choice_of) {
    for (int seat = 0; seat < asked.players(); ++seat) {
      const table::ActionSet legal = asked.legal(seat);
      const std::optional<Action> choice = legal.empty() ? std::nullopt : choice_of(seat, legal);
      if (choice && !is_false_riichi(asked, seat, *choice)) on_choice({asked, asked_after, seat, *choice});
    }
  };
  for (int played = 0; const Event& event : recorded.events) {
    const bool is_late = follows_the_choice(*playback.round(), event);
    playback.apply(event);
    ++played;
    if (is_late) continue;
    if (event.type != EventType::Dora)
      add_choices([&](int seat, table::ActionSet legal) { return choice_before(event, seat, legal); });
    asked = *playback.round();
    asked_after = played;
  }
  if (!recorded.is_over) return;
  playback.end(recorded);
  const bool triple_ron = playback.result()
                              ? playback.result()->ending == table::Ending::TripleRon
                              : recorded.draw && recorded.draw->ending == table::Ending::TripleRon;
  add_choices(
      [&](int seat, table::ActionSet) { return choice_before(recorded, triple_ron, seat, asked.phase()); });
}

}  // namespace tenpai::record
