#include "api/stats_answer.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "core/suggest.hpp"
#include "core/text.hpp"

namespace tenpai::api {
namespace {

bool shares_name(const coach::Player& player, const coach::Report& report) {
  const auto* const name = std::get_if<std::string>(&player);
  return name != nullptr && std::ranges::count(report.names, core::printable(*name)) > 1;
}

}  // namespace

StatsCounter::StatsCounter(const StatsRequest& request, const Host& host)
    : player_(player_of(request.player)),
      players_(request.players),
      override_(override_of(request)),
      ladder_(ladder_for(request)),
      needs_player_(request.tallies.empty() || !request.logs.empty()) {
  if (players_ && *players_ != 3 && *players_ != 4)
    throw Error(ErrorCode::BadRequest, "a game has 3 or 4 players");
  bot::PlayOutOptions options = play_out_options(host, request.threads);
  if (request.judge) examiner_.emplace(std::move(options), host.examined);
  for (const std::string& text : request.tallies) {
    try {
      const coach::Tally tally = coach::parse_tally(text);
      tally.statistics.rounds() > 0 ? add(tally) : void(++left_out_.without_results);
    } catch (const Error& error) {
      if (left_out_.damaged++ == 0) damage_ = error.what();
    }
  }
}

coach::Report StatsCounter::add(const record::Game& game) {
  const bool judges = examiner_ && players_.value_or(game.players()) == game.players();
  const coach::Player player = player_.value_or(-1);
  coach::Report report = judges ? coach::review_game(game, player, ladder_) : coach::count_game(game, player);
  if (report.damage && left_out_.damaged++ == 0) damage_ = report.damage->cause;
  if (report.rounds == 0) return report;
  if (!report.seat) {
    ++left_out_.without_player;
    note_names(report);
    return report;
  }
  if (shares_name(player, report)) {
    ++left_out_.shared_name;
    return report;
  }
  const std::size_t illegal_rounds = report.verification.disagreements.size();
  left_out_.illegal_rounds += static_cast<int>(illegal_rounds);
  if (report.statistics.rounds() == 0) {
    left_out_.without_results += int{illegal_rounds == 0};
    return report;
  }

  (report.players == 3 ? three_ : four_).left_out.unfinished +=
      int{!report.damage && !report.statistics.mean(coach::Figure::Rank)};
  if (judges) report.luck = coach::luck_in(game, report);
  for (const std::size_t suspect : coach::suspects_in(report)) {
    coach::examine_suspect(report, suspect, *examiner_);
  }
  add(coach::Tally{report.players, report.statistics,
                   judges ? std::optional(report.summary()) : std::nullopt});
  return report;
}

void StatsCounter::add(const coach::Tally& tally) {
  Stats& stats = tally.players == 3 ? three_ : four_;
  ++stats.games;
  stats.statistics.add(tally.statistics);
  if (tally.summary) (stats.summary ? *stats.summary : stats.summary.emplace()).add(*tally.summary);
}

void StatsCounter::add_log(record::LogText text) {
  record::for_each_game(text, override_, [&](const record::Game& game, bool /*is_last*/) { add(game); });
}

void StatsCounter::note_names(const coach::Report& report) {
  constexpr std::size_t most_names = 10'000;
  for (const std::string& name : report.names) {
    if (!name.empty() && (names_.size() < most_names || names_.contains(name))) ++names_[name];
  }
}

std::string StatsCounter::hint_at_names() const {
  const auto keys = std::views::keys(names_);
  std::vector<std::string_view> names(keys.begin(), keys.end());
  if (const auto* const typed = player_ ? std::get_if<std::string>(&*player_) : nullptr) {
    if (std::string meant = core::did_you_mean(*typed, names); !meant.empty()) return meant;
  }
  std::ranges::sort(names, {},
                    [&](std::string_view name) { return std::pair(-names_.at(std::string(name)), name); });
  names.resize(std::min<std::size_t>(names.size(), table::max_seats));
  if (names.empty()) return "";
  return "; the commonest names are " +
         core::join(names, ", ", [](std::string_view name) { return std::string(name); });
}

Stats StatsCounter::stats() const {
  if (!player_ && needs_player_)
    throw Error(ErrorCode::BadRequest, "say which player to count, by name or by seat" + hint_at_names());
  Stats stats = players_.value_or(three_.games > four_.games ? 3 : 4) == 3 ? three_ : four_;
  stats.left_out.unfinished = std::exchange(stats.left_out, left_out_).unfinished;
  stats.left_out.other_players = three_.games + four_.games - stats.games;
  if (stats.games > 0) return stats;
  if (stats.left_out.other_players > 0)
    throw Error(ErrorCode::BadRequest,
                "the player has no game of " + std::to_string(stats.players) + " players");
  if (left_out_.shared_name > 0)
    throw Error(ErrorCode::BadRequest, "several seats have that name in each game, so give a seat of 0-3");
  if (left_out_.without_results > 0) throw Error(ErrorCode::BadLog, "no log says how its rounds ended");
  if (left_out_.without_player > 0)
    throw Error(ErrorCode::BadRequest, "no log has that player" + hint_at_names());
  throw Error(ErrorCode::BadLog, "no log has a round to count" + (damage_.empty() ? "" : ": " + damage_));
}

Stats stats_of(const StatsRequest& request, const Host& host) {
  StatsCounter counter(request, host);
  for (const std::string& log : request.logs) {
    counter.add_log(record::LogText(log));
  }
  return counter.stats();
}

}  // namespace tenpai::api
