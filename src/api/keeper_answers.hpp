#pragma once

#include "api/keeper_requests.hpp"
#include "drill/needs_drill.hpp"
#include "table/game_end.hpp"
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
  GameState now;                 ///< With this round's sticks down.
  table::PerSeat<int> before{};  ///< The scores without them.
  std::optional<table::Result> result{};
  // After a result, the game goes on or ends.
  std::optional<GameState> next{};
  std::optional<int> target_missed{};
  std::optional<table::GameEnd> end{};
  std::optional<std::vector<table::Placing>> placings{};
};

table::Needs needs_of(const NeedsRequest& request);
Settlement settle(const SettleRequest& request);

}  // namespace tenpai::api
