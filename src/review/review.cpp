#include "review/review.hpp"

#include "core/text.hpp"
#include "review/coach.hpp"
#include "tenpai/core/error.hpp"

namespace tenpai::review {
namespace {

using namespace old;

std::optional<int> seat_of(const std::string& player, const Game& game) {
  for (int seat = 0; seat < game.players(); ++seat) {
    if (game.names[seat] == detail::printable(player)) return seat;
  }
  for (int seat = 0; seat < game.players(); ++seat) {
    if (player == std::to_string(seat) || detail::ascii_lower(player) == name(static_cast<Wind>(seat)))
      return seat;
  }
  return std::nullopt;
}

void review_round(const Rules& rules, const Round& round, const Options& options, Report& report) {
  Replay replay(rules, round);
  std::optional<Coach> coach;
  if (report.seat) coach.emplace(round, *report.seat, options.threads);
  for (const Event& event : round.events) {
    coach ? coach->follow(replay, event) : replay.apply(event);
  }
  if (coach) {
    coach->finish(replay, round);
    report.findings.insert(report.findings.end(), coach->findings().begin(), coach->findings().end());
    report.summary.add(coach->summary());
    report.summary.games = 1;
  } else if (!options.player) {
    verify_result(round, replay, report.verification);
  }
  ++report.rounds;
}

}  // namespace

Report review_log(std::string bytes, const Options& options) {
  const Game game = read_game(std::move(bytes));
  Report report{.names = game.names, .damage = game.damage};
  if (options.player) report.seat = seat_of(*options.player, game);
  for (const Round& round : game.rounds) {
    if (options.on_round) options.on_round(label(round));
    try {
      review_round(game.rules, round, options, report);
    } catch (const Error& error) {
      report.damage = {label(round), error.what()};
      break;
    }
  }
  return report;
}

}  // namespace tenpai::review
