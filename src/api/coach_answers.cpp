#include "api/coach_answers.hpp"

#include "api/json_request.hpp"
#include "api/position.hpp"
#include "coach/html_report.hpp"
#include "record/game_id.hpp"
#include "record/log.hpp"
#include "record/mjai.hpp"

namespace tenpai::api {

record::RuleOverride override_of(const RuleChoice& choice) {
  if (std::holds_alternative<std::monostate>(choice.rules) && choice.rule.empty()) return {};
  rules_of(choice);
  return [choice](Rules& stated) { stated = rules_in_place_of(stated, choice); };
}

std::optional<coach::Player> player_of(const Mixed& player) {
  if (const auto* const seat = std::get_if<int>(&player)) return *seat;
  if (const auto* const name = std::get_if<std::string>(&player)) return *name;
  return std::nullopt;
}

coach::LadderFor ladder_for(const LadderChoice& choice) {
  check(choice);
  return [choice](const Rules& rules) { return ladder_of(choice, rules); };
}

std::vector<std::size_t> suspects_for(const ReviewRequest& request, const coach::Report& report) {
  if (request.play_outs.value_or(0) < 0) throw Error(ErrorCode::BadRequest, "play_outs cannot be negative");
  if (request.quick) return {};
  std::vector<std::size_t> suspects = coach::suspects_in(report);
  if (request.play_outs && std::ssize(suspects) > *request.play_outs) suspects.resize(*request.play_outs);
  return suspects;
}

GameReport report_for(const ReviewRequest& request, const record::Game& game,
                      const std::optional<coach::Player>& player, const coach::LadderFor& ladder) {
  GameReport report{coach::review_game(game, player, ladder), request.all};
  if (report.seat && !request.quick && !request.play_outs) report.luck = coach::luck_in(game, report);
  return report;
}

Review review_of(const ReviewRequest& request, const std::vector<record::Game>& games, const Host& host) {
  bot::Examiner examiner(play_out_options(host, request.threads), host.examined);
  const std::optional<coach::Player> player = player_of(request.player);
  const coach::LadderFor ladder = ladder_for(request);
  if (request.html && !player) throw Error(ErrorCode::BadRequest, "a page of HTML needs a player to review");
  Review all;
  coach::HtmlReport html;
  coach::Summary total;
  std::string others;
  for (const record::Game& game :
       request.game ? std::span(&record::game_at(games, *request.game), 1) : games) {
    GameReport& report = all.games.emplace_back(report_for(request, game, player, ladder));
    for (const std::size_t suspect : suspects_for(request, report)) {
      coach::examine_suspect(report, suspect, examiner);
    }
    total.add(report.summary());
    if (request.html) html.add(report);
    if (!report.seat && report.rounds > 0) others = coach::list_players(report);
  }
  if (player && total.games() == 0 && !others.empty())
    throw Error(ErrorCode::BadRequest, "the log has no such player; it has " + others);
  if (player) all.summary = std::move(total);
  if (request.html) all.html = html.page();
  return all;
}

GameList games_in(const GamesRequest& request) {
  GameList list;
  record::LogText text(request.log);
  record::for_each_game(text, {}, [&](record::Game game, bool is_last) {
    const bool is_alone = is_last && list.games.empty();
    ListedGame& listed = list.games.emplace_back(ListedGame{coach::listing_of(game), std::nullopt});
    if (is_alone && !listed.started) listed.started = record::time_in_id(request.file);
    if (is_alone || listed.report.rounds == 0) return;
    record::complete(game);
    listed.log = record::to_mjai(game);
  });
  return list;
}

coach::Replay replay_of(const ReplayRequest& request) {
  const std::vector<record::Game> games = record::read_games(request.log, override_of(request));
  return coach::replay(record::game_at(games, request.game.value_or(-1)), request.round);
}

drill::TableQuestion question_of(const QuestionRequest& request, const Host& host) {
  const std::optional<drill::TableDrill> drill = drill::find_table_drill(request.drill);
  if (!drill) throw Error(ErrorCode::BadRequest, "the drill is push, safe, call or mistake");
  const auto* const position = std::get_if<const Json*>(&request.position);
  bot::Examiner examiner(play_out_options(host), host.examined);
  if (position == nullptr) return find_question(*drill, request.level, request.seed, examiner);
  return pose(*drill, view_of(read_request<PositionRequest>(**position, "a position")), examiner);
}

SittingState sit(const SitRequest& request, std::optional<coach::Sitting>& kept) {
  if (!request.saved) {
    kept = coach::Sitting({request.rules, request.length, request.bots, request.seed, request.version});
  } else if (!kept || kept->save() != *request.saved) {
    kept = coach::Sitting::restore(*request.saved);
  }
  kept->play_for(ladder_of(request, kept->game().rules()));
  SittingState state{*kept};
  if (request.go_on) kept->go_on();
  if (request.move) state.played = kept->play(*request.move, request.from_hand, request.real_table);
  if (request.count) state.count = kept->mark_count(*request.count);
  if (request.log) state.log = kept->game().log(std::nullopt);
  state.own_waits = coach::own_waits(kept->view());
  return state;
}

}  // namespace tenpai::api
