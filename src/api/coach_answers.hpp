#pragma once

#include "api/table_answers.hpp"
#include "coach/listing.hpp"
#include "coach/replay.hpp"
#include "coach/review.hpp"
#include "coach/sitting.hpp"
#include "drill/table_drills.hpp"
#include "record/collector.hpp"

// What the coach tells. Every function throws Error for what it cannot read.

namespace tenpai::api {

struct GameReport : coach::Report {
  bool in_full;  ///< Otherwise only a finding has its options and its position.
};

struct Review {
  std::vector<GameReport> games;
  std::optional<coach::Summary> summary;  ///< Of a player.
  std::optional<std::string> html;
};

struct ListedGame : coach::Listing {
  std::optional<std::string> log;  ///< As mjai, if the log holds other games too.
};

struct GameList {
  std::vector<ListedGame> games;
};

/// A person's game after one command, and what the command came to.
struct SittingState {
  const coach::Sitting& sitting;
  coach::Sitting::Played played{};
  std::optional<coach::Sitting::MarkedCount> count{};
  std::optional<std::string> log{};
  std::optional<coach::OwnWaits> own_waits{};
};

/// What takes the place of the rules that a log states. A misspelt rule is refused now, as no fault of the
/// log.
record::RuleOverride override_of(const RuleChoice& choice);
std::optional<coach::Player> player_of(const Mixed& player);
/// Likewise, a ladder that suits no game is refused now.
coach::LadderFor ladder_for(const LadderChoice& choice);

/// Those of a game that the request wants played out, in order.
std::vector<std::size_t> suspects_for(const ReviewRequest& request, const coach::Report& report);

/// Judges a game, and works out its luck unless the request holds back on play-outs.
GameReport report_for(const ReviewRequest& request, const record::Game& game,
                      const std::optional<coach::Player>& player, const coach::LadderFor& ladder);

/// The request's `log` is not read, but `games` are its games. Throws Error if the player is in none of them.
Review review_of(const ReviewRequest& request, const std::vector<record::Game>& games, const Host& host);
GameList games_in(const GamesRequest& request);
coach::Replay replay_of(const ReplayRequest& request);
drill::TableQuestion question_of(const QuestionRequest& request, const Host& host);

/// `kept` is the game of the last answer. If that is the one asked for, its steps are not played again.
SittingState sit(const SitRequest& request, std::optional<coach::Sitting>& kept);

}  // namespace tenpai::api
