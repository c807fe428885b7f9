#pragma once

#include "api/game_requests.hpp"
#include "match/match.hpp"

namespace tenpai::api {

/// Throws Error for rules that it cannot read.
inline match::Options options_of(const MatchRequest& request, std::vector<match::Entry> bots) {
  const Rules rules = rules_of(request, request.length);
  return {.entries = std::move(bots),
          .games = request.games,
          .until_clear = request.until_clear,
          .seed = request.seed,
          .rules = rules,
          .ladder = ladder_of(request, rules),
          .threads = request.threads,
          .timeout = request.timeout,
          .logs = request.logs,
          .wants_rows = request.rows};
}

}  // namespace tenpai::api
