#pragma once

#include "api/keeper_requests.hpp"
#include "table/needs.hpp"
#include "table/reported.hpp"

// The score of a game at a real table. Every function throws Error for what it cannot read.

namespace tenpai::api {

/// Where such a game stands.
struct GameState : table::RoundStart {
  int players;
  table::PerSeat<int> chombos;
};

struct Settlement {
  Rules rules;
  GameState now;  ///< With this round's sticks down.
  std::optional<table::Result> result{};
  /// After a result, one of these two.
  std::optional<GameState> next{};
  std::optional<table::Standings> standings{};
  table::PerSeat<int> chombos{};  ///< After the result.
};

table::Needs needs_of(const NeedsRequest& request);
Settlement settle(const SettleRequest& request);

}  // namespace tenpai::api
