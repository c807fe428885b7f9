#include "coach/replay.hpp"

#include "core/text.hpp"

namespace tenpai::coach {

Replay replay(const record::Game& game, int round) {
  if (round < 0 || round >= std::ssize(game.rounds))
    throw Error(ErrorCode::BadRequest,
                "the log has " + core::counted(std::ssize(game.rounds), "round") + ", counted from 0");
  record::Playback playback(game.rules);
  for (int seat = 0; seat < game.players(); ++seat) {
    playback.allow_false_riichi(seat);
  }
  // The rounds before give the scores that a log leaves out.
  for (const record::RecordedRound& earlier : std::span(game.rounds).first(round)) {
    try {
      playback.play(earlier);
    } catch (const record::IllegalMove&) {
      continue;
    }
  }
  const record::RecordedRound& recorded = game.rounds[round];
  std::vector<table::Round> states;
  playback.begin(recorded);
  for (const table::Event& event : recorded.events) {
    playback.apply(event);
    states.push_back(*playback.round());
  }
  if (recorded.is_over) playback.end(recorded);
  const bool is_last = &recorded == &game.rounds.back();
  return {std::move(states), *playback.round(), playback.result(), playback.scores(),
          is_last ? record::final_scores(game, playback) : std::nullopt};
}

}  // namespace tenpai::coach
