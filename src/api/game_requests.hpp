#pragma once

#include "api/hand_requests.hpp"
#include "bot/built_in.hpp"

// Requests about whole games: tables, logs and the coach. Each `list` says what the members mean.

namespace tenpai::api {

/// The part of a request that asks for the bot's options to be played out.
struct PlayOutChoice {
  bool play_out = false;
  std::uint64_t seed = 0;
  int threads = 0;  ///< 0 leaves it to the host.

  void list(Fields& fields);
};

struct RankRequest : PositionRequest, PlayOutChoice {
  std::optional<std::string> move;

  void list(Fields& fields);
};

struct NewTableRequest : RuleChoice {
  std::optional<std::string> length;
  std::uint64_t seed = 0;
  std::optional<Tiles> wall;
  int round = 0;
  int honba = 0;
  int sticks = 0;
  Scores scores;

  void list(Fields& fields);
};

struct LogRequest : RuleChoice {
  std::string log;
  std::optional<int> game;

  void list(Fields& fields);
};

struct ResumeRequest : LogRequest {
  int round = -1;
  std::optional<int> events;
  std::uint64_t seed = 0;

  void list(Fields& fields);
};

struct RestoreRequest {
  std::string saved;

  void list(Fields& fields);
};

struct TableRequest {
  int table = 0;

  void list(Fields& fields);
};

struct SeatRequest : TableRequest {
  std::optional<int> seat;

  void list(Fields& fields);
};

/// How to rank the options at a table.
struct RankingChoice : LadderChoice, PlayOutChoice {
  void list(Fields& fields);
};

struct OptionsRequest : SeatRequest, RankingChoice {
  void list(Fields& fields);
};

struct WorldsRequest : SeatRequest {
  int count = 1;
  std::uint64_t seed = 0;

  void list(Fields& fields);
};

struct ChooseRequest : SeatRequest, LadderChoice {
  std::string bot{bot::default_built_in};

  void list(Fields& fields);
};

struct ActionRequest : SeatRequest {
  Mixed action;
  bool from_hand = false;

  void list(Fields& fields);
};

struct NextRoundRequest : TableRequest {
  std::optional<Tiles> wall;

  void list(Fields& fields);
};

struct ReviewRequest : LogRequest, LadderChoice {
  Mixed player;
  bool all = false;
  bool quick = false;
  std::optional<int> play_outs;
  bool html = false;
  int threads = 0;  ///< 0 leaves it to the host.

  void list(Fields& fields);
};

struct StatsRequest : RuleChoice, LadderChoice {
  std::vector<std::string> logs;
  std::vector<std::string> tallies;
  Mixed player;
  std::optional<int> players;
  bool judge = false;
  int threads = 0;  ///< 0 leaves it to the host.

  void list(Fields& fields);
};

struct GamesRequest {
  std::string log;
  std::string file;

  void list(Fields& fields);
};

struct ReplayRequest : LogRequest {
  int round = 0;

  void list(Fields& fields);
};

struct QuestionRequest {
  std::string drill;
  int level = 1;
  int seed = 0;
  Mixed position;

  void list(Fields& fields);
};

struct SitRequest : LadderChoice {
  // A new game, or else a saved one.
  std::string rules = "tenhou";
  std::string length = "half";
  std::string bots{bot::default_built_in};
  std::uint64_t seed = 0;
  int version = 2;
  std::optional<std::string> saved;
  // The command.
  bool go_on = false;
  std::optional<std::string> move;
  bool from_hand = false;
  bool real_table = false;
  std::optional<std::string> count;
  bool log = false;

  void list(Fields& fields);
};

struct LadderRequest : RuleChoice, LadderChoice {
  std::optional<std::string> length;

  void list(Fields& fields);
};

/// All of a match but its bots, which each front end has its own way to give.
struct MatchRequest : RuleChoice, LadderChoice {
  int games = 100;
  bool until_clear = false;
  std::optional<std::string> length;
  std::uint64_t seed = 0;
  std::string logs;
  int threads = 0;
  double timeout = 10;
  bool rows = false;

  void list(Fields& fields);
};

}  // namespace tenpai::api
