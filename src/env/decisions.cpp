#include "env/decisions.hpp"

#include <algorithm>

#include "record/choices.hpp"

namespace tenpai::env {
namespace {

void add_row(Decisions& all, const record::MadeChoice& choice, int round, const Reading& reading) {
  observe(choice.round, choice.seat, all.observations.emplace_back());
  write_mask(choice.round.legal(choice.seat), all.masks.emplace_back());
  all.facts.push_back({choice.action.number(), choice.seat, round, choice.events});
  if (reading.costs_by) all.costs.push_back(bot::costs({choice.round, choice.seat}, *reading.costs_by));
}

void keep_rows(Decisions& all, std::size_t count) {
  all.observations.resize(count);
  all.masks.resize(count);
  all.facts.resize(count);
  all.costs.resize(std::min(count, all.costs.size()));
}

void add_round_outcome(std::span<Facts> rows, const record::RecordedRound& recorded,
                       const record::Playback& ended) {
  for (Facts& row : rows) {
    row.round_points = (*ended.scores())[row.seat] - ended.round()->start().scores[row.seat];
    row.won = int{std::ranges::count(recorded.wins, row.seat, &record::RecordedWin::seat) > 0};
    row.dealt_in = int{row.won == 0 && !recorded.wins.empty() && recorded.wins[0].from == row.seat};
  }
}

void add_game_outcome(std::span<Facts> rows, const Rules& rules, const table::PerSeat<int>& scores) {
  const table::PerSeat<int> ranks = table::standings(rules, scores, 0).ranks;
  for (Facts& row : rows) {
    row.rank = ranks[row.seat];
    row.final_score = scores[row.seat];
  }
}

}  // namespace

Decisions decisions_of(const record::Game& game, const Reading& reading, const Halt& halt) {
  Decisions all;
  std::size_t events = 0;
  for (const record::RecordedRound& recorded : game.rounds) {
    events += recorded.events.size();
  }
  // Nearly every second event is a discard, and some discards offer a claim.
  all.observations.reserve(3 * events / 4);
  record::Playback playback(game.rules);
  for (int index = 0; index < std::ssize(game.rounds) && !(halt && halt()); ++index) {
    const record::RecordedRound& recorded = game.rounds[index];
    const std::size_t before = all.facts.size();
    const auto fault = [&](const std::string& cause) {
      all.faults.push_back(to_string(recorded.deal.start) + ", " + cause);
      if (reading.whole_rounds) keep_rows(all, before);
    };
    try {
      record::play_choices(playback, recorded,
                           [&](const record::MadeChoice& choice) { add_row(all, choice, index, reading); });
    } catch (const Error& error) {
      fault(error.what());
      continue;
    }
    if (playback.scores()) {
      add_round_outcome(std::span(all.facts).subspan(before), recorded, playback);
    } else if (reading.whole_rounds) {
      fault(game.damage && !recorded.is_over ? game.damage->cause : "the log gives no result");
    }
  }
  if (const auto scores = game.damage ? std::nullopt : record::final_scores(game, playback))
    add_game_outcome(all.facts, game.rules, *scores);
  return all;
}

}  // namespace tenpai::env
