#include "cli/review.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "cli/files/log_files.hpp"
#include "coach/html_report.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"

namespace tenpai::cli {
namespace {

void add(ReviewTotals& totals, const coach::Report& report) {
  ++totals.logs;
  totals.damaged += report.damage ? 1 : 0;
  totals.rounds += report.rounds;
  totals.wins += report.verification.wins;
  totals.draws += report.verification.draws;
  totals.disagreements += static_cast<int>(report.verification.disagreements.size());
  totals.summary.add(report.summary());
}

/// Reviews the logs in batches, so that all cores have work and memory stays flat.
class BatchReviewer {
 public:
  BatchReviewer(const ReviewOptions& options, const Console& console)
      : options_(options),
        console_(console),
        player_(api::player_of(options.player)),
        ladder_(api::ladder_for(options)),
        threads_(options.threads == 0 ? cores() : std::min(options.threads, cores())),
        progress_(console) {}

  void take(LogFile file) {
    bytes_ += file.bytes;
    files_.push_back(std::move(file));
    if (std::ssize(files_) >= std::ptrdiff_t{threads_} * (player_ ? 2 : 32) ||
        bytes_ > record::max_game_bytes)
      flush();
  }

  void note(const std::string& text) {
    progress_.clear();
    console_.err.line(text, Ink::Faint);
  }

  const ReviewTotals& finish() {
    flush();
    progress_.clear();
    return totals_;
  }

  const coach::HtmlReport& html() const { return html_; }

 private:
  void flush() {
    if (files_.empty()) return;
    std::vector<std::vector<api::GameReport>> reviews(files_.size());
    core::run_parallel(files_.size(), threads_, [&](std::size_t index, std::size_t worker) {
      for (const record::Game& game : files_[index].read()) {
        if (worker == 0)
          progress_.show(fmt::format("Reviewing: {} done", core::counted(totals_.logs, "log")));
        reviews[index].push_back(api::report_for(options_, game, player_, ladder_));
      }
    });
    for (std::size_t index = 0; index < files_.size(); ++index) {
      GameSource source{files_[index].name, files_[index].game};
      for (api::GameReport& game : reviews[index]) {
        if (reviews[index].size() > 1) source.game = source.game.value_or(0) + 1;
        examine_suspects(game);
        add(totals_, game);
        show(source, game);
        if (!options_.html_file.empty()) html_.add(game);
      }
    }
    files_.clear();
    bytes_ = 0;
  }

  void examine_suspects(coach::Report& report) {
    const std::vector<std::size_t> suspects = api::suspects_for(options_, report);
    std::size_t done = 0;
    const auto show_progress = [&](std::int64_t /*rounds*/) {
      progress_.show(fmt::format("Playing out suspected mistakes: {} of {}", done + 1, suspects.size()));
      return true;
    };
    bot::Examiner examiner({.threads = threads_, .progress = show_progress});
    for (; done < suspects.size(); ++done) {
      coach::examine_suspect(report, suspects[done], examiner);
    }
  }

  void show(const GameSource& source, const api::GameReport& game) {
    const bool all_is_well =
        !game.damage && game.unfollowed.empty() && game.verification.disagreements.empty();
    if (all_is_well && !options_.json && !player_) return;
    progress_.clear();
    options_.json ? console_.out.line(report_json(source, game))
                  : print_report(console_.out, source, game, options_);
    if (console_.err_is_terminal) console_.out.stream().flush();
  }

  const ReviewOptions& options_;
  const Console& console_;
  std::optional<coach::Player> player_;
  coach::LadderFor ladder_;
  int threads_;
  ProgressLine progress_;
  std::vector<LogFile> files_;
  std::size_t bytes_ = 0;
  ReviewTotals totals_;
  coach::HtmlReport html_;
};

/// Before the review, which may be long. Another name could be a log that was meant to be read.
void check_html_file(const std::filesystem::path& path) {
  if (path.extension() != ".html" && path.extension() != ".htm")
    throw Error(ErrorCode::BadRequest, "--html takes the file to write, whose name must end in .html");
  if (path.has_parent_path() && !std::filesystem::is_directory(path.parent_path()))
    throw Error(ErrorCode::BadRequest, "there is no folder " + core::quote(path.parent_path().string()));
}

void write_html(const std::string& file, const coach::HtmlReport& html) {
  if (!(std::ofstream(file, std::ios::binary) << html.page() << std::flush))
    throw Error(ErrorCode::BadRequest, "cannot write " + core::quote(file));
}

}  // namespace

void ask_for_player(const ReviewOptions& options) {
  const std::string message = "say whom to review with --player NAME or --player SEAT, or use --verify";
  const auto list_them = [&](const LogFile& file) {
    const coach::Report first = coach::review_game(file.read().front(), {});
    throw Error(ErrorCode::BadRequest,
                message + (first.rounds > 0 ? "; the players are " + list_players(first) : ""));
  };
  std::istringstream no_input;
  for_each_log(options.paths, no_input, {}, {list_them, [](const std::string& /*note*/) {}});
  throw Error(ErrorCode::BadRequest, message);
}

ExitStatus run_review(const ReviewOptions& options, const Console& console) {
  if (options.threads < 0) throw Error(ErrorCode::BadRequest, "--threads cannot be negative");
  if (!options.html_file.empty()) check_html_file(options.html_file);
  BatchReviewer reviewer(options, console);
  for_each_log(options.paths, console.in, api::override_of(options),
               {[&](LogFile file) { reviewer.take(std::move(file)); },
                [&](const std::string& note) { reviewer.note(note); }});
  const ReviewTotals& totals = reviewer.finish();
  options.json ? console.out.line(totals_json(totals, options)) : print_totals(console.out, totals, options);
  if (totals.rounds == 0 || (options.player_name() != nullptr && totals.summary.games() == 0))
    return BadInput;
  if (!options.html_file.empty()) {
    write_html(options.html_file, reviewer.html());
    reviewer.note("Wrote " + core::printable(options.html_file));
  }
  return totals.damaged + totals.disagreements == 0 ? Done : Refused;
}

}  // namespace tenpai::cli
