#pragma once

#include <unordered_map>

#include "api/coach_answers.hpp"
#include "api/keeper_answers.hpp"
#include "api/schema.hpp"
#include "api/stats_answer.hpp"
#include "record/log.hpp"
#include "record/saved_table.hpp"
#include "record/text_table.hpp"

// The calls that need the table or the bot, for a front end that speaks JSON. Each throws Error.

namespace tenpai::api {

/// The games that such a front end has open. It knows a table by its number.
class OpenGames {
 public:
  explicit OpenGames(Host given = {}) : host(std::move(given)) {}

  int keep(record::LiveGame game);
  record::LiveGame& at(const TableRequest& request);
  void free(const TableRequest& request);

  std::optional<coach::Sitting> sitting;
  Host host;

 private:
  std::unordered_map<int, record::LiveGame> tables_;
  int made_ = 0;
};

struct TableStatus {
  int table;
  const record::LiveGame& game;
};

/// An answer that would not be an object by itself.
template <typename Value>
struct Plain {
  Value value;
};

struct Nothing {};

TableStatus status_of_new(record::LiveGame game, OpenGames& games);
table::Action action_of(const ActionRequest& request);
void apply(const ActionRequest& request, record::LiveGame& game);

/// Gives `visit` the name and the function of each call that makes, changes or forgets a table.
void for_each_table_move(auto visit) {
  visit(
      "new_table", +[](const NewTableRequest& request, OpenGames& games) {
        return status_of_new(new_table(request), games);
      });
  visit(
      "table_from_log", +[](const ResumeRequest& request, OpenGames& games) {
        return status_of_new(
            resume_table(request, record::undamaged(record::read_games(request.log, override_of(request)))),
            games);
      });
  visit(
      "restore", +[](const RestoreRequest& request, OpenGames& games) {
        return status_of_new(record::restore(request.saved), games);
      });
  visit(
      "copy",
      +[](const TableRequest& request, OpenGames& games) { return status_of_new(games.at(request), games); });
  visit(
      "worlds", +[](const WorldsRequest& request, OpenGames& games) {
        const auto keep = [&](const record::LiveGame& world) { return games.keep(world); };
        return Plain<std::vector<int>>{schema::each(worlds_of(games.at(request), request), keep)};
      });
  visit(
      "apply", +[](const ActionRequest& request, OpenGames& games) {
        apply(request, games.at(request));
        return TableStatus{request.table, games.at(request)};
      });
  visit(
      "next_round", +[](const NextRoundRequest& request, OpenGames& games) {
        record::LiveGame& game = games.at(request);
        game.next_round(wall_of(request.wall, game.rules()));
        return TableStatus{request.table, game};
      });
  visit(
      "free", +[](const TableRequest& request, OpenGames& games) {
        games.free(request);
        return Nothing{};
      });
}

/// The same for those that only ask about a table.
void for_each_table_question(auto visit) {
  visit(
      "status", +[](const TableRequest& request, OpenGames& games) {
        return TableStatus{request.table, games.at(request)};
      });
  visit(
      "legal", +[](const SeatRequest& request, OpenGames& games) {
        return Plain<table::ActionSet>{games.at(request).legal(request.seat)};
      });
  visit(
      "view", +[](const SeatRequest& request, OpenGames& games) {
        const record::LiveGame& game = games.at(request);
        return seat_view(game.table(), game.seat_or_next(request.seat));
      });
  visit(
      "state", +[](const TableRequest& request, OpenGames& games) {
        return TableState{games.at(request).table().round()};
      });
  visit(
      "result", +[](const TableRequest& request, OpenGames& games) {
        const record::LiveGame& game = games.at(request);
        return Plain<std::optional<RoundResult>>{result_of(game.table().result(), game.rules())};
      });
  visit(
      "standings",
      +[](const TableRequest& request, OpenGames& games) { return standings_of(games.at(request).table()); });
  visit(
      "choose", +[](const ChooseRequest& request, OpenGames& games) {
        return Plain<table::Action>{choice_at(games.at(request), request)};
      });
  visit(
      "options", +[](const OptionsRequest& request, OpenGames& games) {
        const record::LiveGame& game = games.at(request);
        return ranking_of(game.table(), game.seat_or_next(request.seat), request, games.host);
      });
  visit(
      "log", +[](const SeatRequest& request, OpenGames& games) {
        return Plain<std::string>{games.at(request).log(request.seat)};
      });
  visit(
      "to_mjai", +[](const ActionRequest& request, OpenGames& games) {
        return Plain<schema::ForeignJson>{{games.at(request).to_mjai(request.seat, action_of(request))}};
      });
  visit(
      "describe", +[](const TableRequest& request, OpenGames& games) {
        return Plain<std::string>{record::describe(games.at(request).table())};
      });
  visit(
      "save", +[](const TableRequest& request, OpenGames& games) {
        return Plain<schema::ForeignJson>{{record::save(games.at(request))}};
      });
}

/// The same for all of them, with the coach's.
void for_each_game_call(auto visit) {
  visit(
      "rank", +[](const RankRequest& request, OpenGames& games) { return ranking_of(request, games.host); });
  visit(
      "review", +[](const ReviewRequest& request, OpenGames& games) {
        return review_of(request, record::read_games(request.log, override_of(request)), games.host);
      });
  visit(
      "stats", +[](const StatsRequest& request, OpenGames& games) { return stats_of(request, games.host); });
  visit("games", +[](const GamesRequest& request, OpenGames& /*games*/) { return games_in(request); });
  visit("replay", +[](const ReplayRequest& request, OpenGames& /*games*/) { return replay_of(request); });
  visit(
      "question",
      +[](const QuestionRequest& request, OpenGames& games) { return question_of(request, games.host); });
  visit("needs", +[](const NeedsRequest& request, OpenGames& /*games*/) { return needs_of(request); });
  visit(
      "needs_question", +[](const NeedsDrillRequest& request, OpenGames& /*games*/) {
        return drill::needs_question(request.level, request.seed);
      });
  visit("settle", +[](const SettleRequest& request, OpenGames& /*games*/) { return settle(request); });
  visit("ladder", +[](const LadderRequest& request, OpenGames& /*games*/) { return ladder_of(request); });
  visit("sit", +[](const SitRequest& request, OpenGames& games) { return sit(request, games.sitting); });
  for_each_table_move(visit);
  for_each_table_question(visit);
}

}  // namespace tenpai::api
