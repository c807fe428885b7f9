#include "play/decisions.hpp"

#include <algorithm>

#include "record/playback.hpp"

namespace tenpai::play {
namespace {

using table::Action;
using table::ActionType;
using table::Event;
using table::EventType;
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
std::optional<Action> choice_before(const record::RecordedRound& ended, bool triple_ron, int seat,
                                    Phase phase) {
  if (std::ranges::count(ended.wins, seat, &record::RecordedWin::seat) > 0)
    return phase == Phase::Turn ? ActionType::Tsumo : ActionType::Ron;
  if (!ended.draw) return std::nullopt;
  if (phase == Phase::Turn) return ActionType::NineTerminals;
  return triple_ron ? ActionType::Ron : ActionType::Pass;
}

void add_round(record::Playback& playback, const record::RecordedRound& recorded, int index, Decisions& all) {
  playback.begin(recorded);
  Round asked = *playback.round();
  int asked_after = 0;
  const auto add_choices = [&](auto choice_of) {
    for (int seat = 0; seat < asked.players(); ++seat) {
      const table::ActionSet legal = asked.legal(seat);
      const std::optional<Action> choice = legal.empty() ? std::nullopt : choice_of(seat, legal);
      if (!choice) continue;
      env::observe(asked, seat, all.observations.emplace_back());
      env::write_mask(legal, all.masks.emplace_back());
      all.actions.push_back(choice->number());
      all.seats.push_back(static_cast<std::int8_t>(seat));
      all.rounds.push_back(index);
      all.events.push_back(asked_after);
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

}  // namespace

Decisions decisions_of(const record::Game& game) {
  Decisions all;
  record::Playback playback(game.rules);
  for (int index = 0; const record::RecordedRound& recorded : game.rounds) {
    try {
      add_round(playback, recorded, index++, all);
    } catch (const Error& error) {
      throw Error(error.code(), to_string(recorded.deal.start) + ", " + error.what());
    }
  }
  return all;
}

}  // namespace tenpai::play
