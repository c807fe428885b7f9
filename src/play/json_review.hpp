#pragma once

#include <span>

#include "api/json_answer.hpp"
#include "review/review.hpp"

// The one description of a review. Each `write_` function writes into an object that the caller has opened.

namespace tenpai::play {

/// All but the summary. Without `all`, only a finding has its options and its position.
void write_report(api::JsonWriter& json, const review::Report& report, bool all);
void write_summary(api::JsonWriter& json, const review::Summary& summary);

/// What Python and JavaScript give: a report on each game, and their summary. Throws Error if a player is
/// asked for and is in no game that has a round.
std::string review_json(std::span<const record::Game> games, const std::optional<review::Player>& player,
                        bool all);

/// A recorded round as the table stood after each move, and its result. Throws Error.
std::string replay_json(const record::Game& game, int round);

}  // namespace tenpai::play
