#pragma once

#include "api/rule_choice.hpp"

// Requests about a game at a real table. Each `list` says what the members mean.

namespace tenpai::api {

struct NeedsRequest : RuleChoice {
  Scores scores;
  std::string seat = "south";
  std::optional<std::string> round;
  std::optional<int> deal;
  int honba = 0;
  int sticks = 0;
  std::optional<std::string> length;

  void list(Fields& fields);
};

/// Seats count from the first dealer.
struct NeedsDrillRequest {
  int level = 1;
  int seed = 0;

  void list(Fields& fields);
};

struct SettleRequest : RuleChoice {
  std::optional<std::string> length;
  // Where the game stands.
  int round = 0;
  int honba = 0;
  int sticks = 0;
  Scores scores;
  Scores chombos;
  // The round.
  Scores riichi;
  std::optional<std::string> ending;
  std::optional<int> from;
  Scores winners;
  Scores han;
  Scores fu;
  Scores yakuman;
  Scores liable;
  bool fed_winds = false;
  Scores ready;
  Scores nagashi;

  void list(Fields& fields);
};

}  // namespace tenpai::api
