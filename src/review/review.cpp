#include "review/review.hpp"

#include "core/text.hpp"
#include "review/coach.hpp"

namespace tenpai::review {
namespace {

using namespace record;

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

/// No player could even try these, so the log is at fault.
bool is_impossible(table::Refusal rule) {
  using enum table::Refusal;
  return rule == OutOfTurn || rule == NotHeld || rule == NotAMeld || rule == TileNotShown ||
         rule == NoSuchTile || rule == NotOnOffer;
}

class Reviewer {
 public:
  Reviewer(const Game& game, const Options& options, Report& report)
      : options_(options), report_(report), playback_(game.rules), verifier_(game, report.verification) {}

  /// Throws Error for damage.
  void review(const RecordedRound& recorded) {
    std::optional<Coach> coach;
    if (report_.seat && recorded.is_over) coach.emplace(*report_.seat, options_.threads);
    try {
      play(recorded, coach);
    } catch (const IllegalMove& illegal) {
      if (is_impossible(illegal.rule)) throw;
      report_.verification.disagreements.push_back(
          {to_string(recorded.deal.start), illegal.what(), {{illegal.turn, illegal.seat, illegal.rule}}});
    }
    if (recorded.is_over) ++report_.rounds;
    if (!coach) return;
    report_.findings.insert(report_.findings.end(), coach->findings().begin(), coach->findings().end());
    report_.summary.add(coach->summary());
    report_.summary.games = 1;
  }

  void finish() { verifier_.verify_game_end(); }

 private:
  void play(const RecordedRound& recorded, std::optional<Coach>& coach) {
    playback_.begin(recorded);
    if (!options_.player) verifier_.verify_start(recorded, playback_.round()->start());
    for (const Event& event : recorded.events) {
      coach ? coach->follow(playback_, event) : playback_.apply(event);
    }
    if (coach) coach->finish(*playback_.round(), recorded);
    if (!recorded.is_over) return;
    playback_.end(recorded);
    if (!options_.player) verifier_.verify_result(recorded, playback_);
  }

  const Options& options_;
  Report& report_;
  Playback playback_;
  Verifier verifier_;
};

}  // namespace

Report review_game(const Game& game, const Options& options) {
  Report report{.names = game.names, .damage = game.damage};
  if (options.player) report.seat = seat_of(*options.player, game);
  Reviewer reviewer(game, options, report);
  for (const RecordedRound& recorded : game.rounds) {
    if (options.on_round) options.on_round(recorded.deal.start);
    try {
      reviewer.review(recorded);
    } catch (const Error& error) {
      report.damage = {to_string(recorded.deal.start), error.what()};
      return report;
    }
  }
  reviewer.finish();
  return report;
}

}  // namespace tenpai::review
