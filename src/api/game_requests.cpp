#include "api/game_requests.hpp"

namespace tenpai::api {
namespace {

Field length_field(Field::Slot length) {
  return {"length", length, Form::Length, "The length of a game (half)"};
}
Field wall_field(std::optional<Tiles>& wall) {
  return {"wall", &wall, Form::TileList, "Every tile in the order that they are taken (from the seed)"};
}
Field from_hand_field(bool& from_hand) {
  return {"from_hand", &from_hand, Form::Flag, "Of two like tiles, keep the one just drawn"};
}

}  // namespace

void PlayOutChoice::list(Fields& fields) {
  fields.add(
      {{"play_out", &play_out, Form::Flag, "Take the costs from playing each option on, with their errors"},
       {"seed", &seed, Form::Seed, "Deals the worlds of a play-out (0)"},
       {"threads", &threads, Form::Number, "Cores for a play-out (all)"}});
}

void RankRequest::list(Fields& fields) {
  PositionRequest::list(fields);
  fields.add({{"move", &move, Form::Text, "Judge this move as a review would: 5m, riichi 5m, pon or pass"}});
  PlayOutChoice::list(fields);
}

void NewTableRequest::list(Fields& fields) {
  RuleChoice::list(fields);
  fields.add({length_field(&length),
              {"seed", &seed, Form::Seed, "Makes the walls"},
              wall_field(wall),
              {"round", &round, Form::Number, "0 is East 1, and 4 is South 1"},
              {"honba", &honba, Form::Number, "Counters on the table"},
              {"sticks", &sticks, Form::Number, "Riichi sticks on the table"},
              {"scores", &scores, Form::ScoreList, "Each seat's points (as at the start)"}});
}

void LogRequest::list(Fields& fields) {
  fields.add({{"log", &log, Form::Text, "The text of a log, in any format", required},
              {"game", &game, Form::Number, "Which of the log's games, counted from 0"}});
  RuleChoice::list(fields);
}

void ResumeRequest::list(Fields& fields) {
  LogRequest::list(fields);
  fields.add({{"round", &round, Form::Number, "Which of the game's rounds, counted from 0 (the last)"},
              {"events", &events, Form::Number, "How many of the round's events to play (all)"},
              {"seed", &seed, Form::Seed, "Deals what the log has not shown"}});
}

void RestoreRequest::list(Fields& fields) {
  fields.add({{"saved", &saved, Form::Text, "The text of what save gave", required}});
}

void TableRequest::list(Fields& fields) {
  fields.add({{"table", &table, Form::Number, "The number that the table got when it was made", required}});
}

void SeatRequest::list(Fields& fields) {
  TableRequest::list(fields);
  fields.add({{"seat", &seat, Form::Number, "From 0 (the first that must act)"}});
}

void RankingChoice::list(Fields& fields) {
  LadderChoice::list(fields);
  PlayOutChoice::list(fields);
}

void OptionsRequest::list(Fields& fields) {
  SeatRequest::list(fields);
  RankingChoice::list(fields);
}

void WorldsRequest::list(Fields& fields) {
  SeatRequest::list(fields);
  fields.add({{"count", &count, Form::Number, "How many worlds, up to 10,000 (1)"},
              {"seed", &seed, Form::Seed, "Deals them"}});
}

void ChooseRequest::list(Fields& fields) {
  SeatRequest::list(fields);
  fields.add({{"bot", &bot, Form::Text, "A built-in bot (strong)"}});
  LadderChoice::list(fields);
}

void ActionRequest::list(Fields& fields) {
  SeatRequest::list(fields);
  fields.add({{"action", &action, Form::Action, "A name, a number or an mjai answer", required},
              from_hand_field(from_hand)});
}

void NextRoundRequest::list(Fields& fields) {
  TableRequest::list(fields);
  fields.add({wall_field(wall)});
}

void ReviewRequest::list(Fields& fields) {
  LogRequest::list(fields);
  fields.add({{"player", &player, Form::Player, "Whom to review: a name, or a seat of 0-3"},
              {"all", &all, Form::Flag, "Every finding in words, and every decision's options in JSON"},
              {"quick", &quick, Form::Flag, "Play nothing out, so that the findings are only suspected"},
              {"play_outs", &play_outs, Form::Number,
               "Play out only so many suspects a game, the costliest first (all)"},
              {"html", &html, Form::Flag, "Also give the review as a page of HTML"},
              {"threads", &threads, Form::Number, "Cores to use (all)"}});
  LadderChoice::list(fields);
}

void StatsRequest::list(Fields& fields) {
  fields.add(
      {{"logs", &logs, Form::Logs, "The text of each log, in any format", required},
       {"tallies", &tallies, Form::Logs, "Games that were counted before, each by its tally"},
       {"player", &player, Form::Player, "Whose games to count: a name, a seat of 0-3, or a wind"},
       {"players", &players, Form::Number, "Count the games of 3 players, or of 4 (the commoner kind)"},
       {"judge", &judge, Form::Flag, "Also review each game, and add up the points lost"},
       {"threads", &threads, Form::Number, "Cores for judging (all)"}});
  RuleChoice::list(fields);
  LadderChoice::list(fields);
}

void GamesRequest::list(Fields& fields) {
  fields.add({{"log", &log, Form::Text, "The text of a log, in any format", required},
              {"file", &file, Form::Text, "The name of its file, which may hold a game's id"}});
}

void ReplayRequest::list(Fields& fields) {
  LogRequest::list(fields);
  fields.add({{"round", &round, Form::Number, "Which of the game's rounds, counted from 0", required}});
}

void QuestionRequest::list(Fields& fields) {
  fields.add({{"drill", &drill, Form::TableDrill, "push, safe, call or mistake", required},
              {"level", &level, Form::Number, "From 1"},
              {"seed", &seed, Form::Number, "Picks the question (0)"},
              {"position", &position, Form::Position, "The fields of rank, in place of a level and a seed"}});
}

void SitRequest::list(Fields& fields) {
  fields.add({{"rules", &rules, Form::Preset, "A new game's preset (tenhou)"},
              length_field(&length),
              {"bots", &bots, Form::Text, "A level of the bot (strong)"},
              {"seed", &seed, Form::Seed, "Makes the walls, and picks the person's seat"},
              {"version", &version, Form::Number, "1 has the walls of games saved in that format (2)"},
              {"saved", &saved, Form::Text, "That of an earlier answer, in place of a new game"},
              {"go_on", &go_on, Form::Flag, "Plays a bot's turn, or deals the next round"},
              {"move", &move, Form::Text, "An option's move, or one of the declarations"},
              from_hand_field(from_hand),
              {"real_table", &real_table, Form::Flag, "Allows a riichi with a hand that is not ready"},
              {"count", &count, Form::Text, "The han, fu and points of the person's own win, to be marked"},
              {"log", &log, Form::Flag, "Also give the game as mjai"}});
  LadderChoice::list(fields);
}

void LadderRequest::list(Fields& fields) {
  LadderChoice::list(fields);
  RuleChoice::list(fields);
  fields.add({length_field(&length)});
}

void MatchRequest::list(Fields& fields) {
  fields.add(
      {{"games", &games, Form::Number, "How many games (100)"},
       {"until_clear", &until_clear, Form::Flag, "End sooner, once the first bot is clearly better or worse"},
       {"seed", &seed, Form::Seed, "The seed of the first walls (0)"}});
  RuleChoice::list(fields);
  fields.add({length_field(&length),
              {"logs", &logs, Form::Folder, "Write each game there, as mjai"},
              {"rows", &rows, Form::Flag, "Also give a row for each game"},
              {"threads", &threads, Form::Number, "Games at a time (all cores, or 1 with a command)"},
              {"timeout", &timeout, Form::Seconds, "For each answer of a command (10)"}});
  LadderChoice::list(fields);
}

}  // namespace tenpai::api
