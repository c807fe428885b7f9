#pragma once

#include "api/ladder_choice.hpp"
#include "api/rule_choice.hpp"
#include "tenpai/advise/advise.hpp"

// Questions about one hand, as any front end receives them: typed, but not yet read or checked. Each `list`
// says what the members mean.

namespace tenpai::api {

/// What every question about a hand at a table has.
struct HandRequest : RuleChoice {
  std::string hand;
  /// A front end that holds a Hand already passes it in place of the text.
  const Hand* given_hand = nullptr;
  std::string seat = "south";
  std::string round = "east";
  Tiles dora;
  Tiles discards;
  int kita = 0;

  void list(Fields& fields);
};

struct AnalyzeRequest : HandRequest {
  Tiles seen;

  void list(Fields& fields);
};

/// What `score` and `check` share.
struct WinRequest : AnalyzeRequest {
  bool riichi = false;
  bool double_riichi = false;
  int honba = 0;
  int sticks = 0;
  std::string win;

  void list(Fields& fields);
};

struct CheckRequest : WinRequest {
  Tiles passed;
  Tiles ura;

  void list(Fields& fields);
};

/// What `score` and `claim` share.
struct WinningRequest : WinRequest {
  bool tsumo = false;
  bool ippatsu = false;
  bool rinshan = false;
  bool chankan = false;
  bool rob_ankan = false;
  bool last_tile = false;
  bool first_turn = false;
  Tiles ura;
  std::string discarder;
  std::string liable;

  void list(Fields& fields);
};

struct ClaimRequest : WinningRequest {
  Tiles passed;

  void list(Fields& fields);
};

struct ScoreRequest : WinningRequest {
  bool compare_rules = false;

  void list(Fields& fields);
};

struct AdviseRequest : AnalyzeRequest {
  int draws = AdviceOptions().draws;
  std::string goal = "points";
  int detours = AdviceOptions().detours;
  bool dama = false;
  int budget = AdviceOptions().budget;
  int threads = 0;  ///< 0 leaves it to the host.
  int simulate = 0;
  int seed = 0;

  void list(Fields& fields);
};

/// A typed position.
struct PositionRequest : HandRequest, LadderChoice {
  int honba = 0;
  int sticks = 0;
  std::string discarder;
  std::vector<std::string> opponent;
  Scores scores;
  int deal = 1;
  std::optional<int> tiles_left;
  Tiles seen;
  Tiles passed;

  void list(Fields& fields);
};

struct StudyRequest : AnalyzeRequest {
  bool riichi = false;
  Tiles passed;
  Tiles ura;
  std::string discarder;
  std::vector<std::string> opponent;

  void list(Fields& fields);
};

struct DrillRequest {
  std::string drill;
  int level = 1;
  int seed = 0;
  Tiles played;
  std::string reply;

  void list(Fields& fields);
};

struct ReadRequest {
  std::string hand;

  void list(Fields& fields);
};

struct ReadSeatRequest {
  std::string discards;

  void list(Fields& fields);
};

struct YakuRequest {
  std::string name;

  void list(Fields& fields);
};

struct PointsRequest : RuleChoice {
  int honba = 0;
  int han = 0;  ///< 0 asks for every han, and likewise for `fu`.
  int fu = 0;

  void list(Fields& fields);
};

}  // namespace tenpai::api
