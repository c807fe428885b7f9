#include "cli/review.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "tenpai/core/error.hpp"

namespace tenpai::cli {
namespace {

namespace fs = std::filesystem;

/// A folder stands for every file below it that is not hidden, in order of name.
std::vector<std::string> files_in(const std::vector<std::string>& paths) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    std::error_code failure;
    if (!fs::is_directory(path, failure)) {
      files.push_back(path);
      continue;
    }
    const std::ptrdiff_t first = std::ssize(files);
    fs::recursive_directory_iterator entry(path, fs::directory_options::skip_permission_denied, failure);
    for (; !failure && entry != fs::end(entry); entry.increment(failure)) {
      if (entry->path().filename().string().starts_with('.')) {
        entry.disable_recursion_pending();
      } else if (std::error_code ignored; entry->is_regular_file(ignored)) {
        files.push_back(entry->path().string());
      }
    }
    if (failure || std::ssize(files) == first)
      throw Error(ErrorCode::BadRequest, "cannot find logs in " + detail::printable(path));
    std::sort(files.begin() + first, files.end());
  }
  return files;
}

review::Report review_file(const std::string& path, std::istream& standard_input,
                           const review::Options& options) {
  std::ifstream file;
  if (path != "-") file.open(path, std::ios::binary);
  std::istream& in = path == "-" ? standard_input : file;
  std::string bytes;
  // Reading a little past the limit is enough for the log to be refused.
  for (std::array<char, 32768> block; in && bytes.size() <= old::max_log_bytes;) {
    bytes.append(block.data(), static_cast<std::size_t>(in.read(block.data(), block.size()).gcount()));
  }
  if (!in && !in.eof()) {
    const bool is_link = path.starts_with("http:") || path.starts_with("https:");
    return {.damage = old::Damage{"", is_link ? "tenpai downloads nothing; save the log as a file"
                                                 : "the file cannot be read"}};
  }
  return review::review_log(std::move(bytes), options);
}

void add(ReviewTotals& totals, const review::Report& report) {
  ++totals.logs;
  totals.damaged += report.damage ? 1 : 0;
  totals.rounds += report.rounds;
  totals.wins += report.verification.wins;
  totals.draws += report.verification.draws;
  totals.disagreements += static_cast<int>(report.verification.disagreements.size());
  totals.summary.add(report.summary);
}

void show(const std::string& path, const review::Report& report, const ReviewOptions& options,
          const Console& console, ProgressLine& progress) {
  const bool all_is_well = !report.damage && report.verification.disagreements.empty();
  if (all_is_well && !options.json && !options.player) return;
  progress.clear();
  const std::string file = detail::printable(path);
  options.json ? console.out.line(report_json(file, report, options))
               : print_report(console.out, file, report, options);
  if (console.err_is_terminal) console.out.stream().flush();
}

}  // namespace

void ask_for_player(const ReviewOptions& options) {
  std::string message = "say whom to review with --player NAME or --player SEAT, or use --verify";
  if (!options.paths.empty()) {
    std::istringstream no_input;
    const review::Report first = review_file(files_in(options.paths).front(), no_input, {});
    if (first.rounds > 0) message += "; the players are " + list_players(first);
  }
  throw Error(ErrorCode::BadRequest, message);
}

ExitStatus run_review(const ReviewOptions& options, const Console& console) {
  const std::vector<std::string> files =
      files_in(options.paths.empty() ? std::vector<std::string>{"-"} : options.paths);
  if (std::ranges::count(files, "-") > 1)
    throw Error(ErrorCode::BadRequest, "standard input can be read only once");
  if (options.threads < 0) throw Error(ErrorCode::BadRequest, "--threads cannot be negative");
  const int threads = options.threads == 0 ? cores() : std::min(options.threads, cores());
  // Many logs share the cores among them, and a few share each log's searches.
  const review::Options each{options.player, std::max(1, threads / static_cast<int>(files.size()))};
  const std::size_t at_once = static_cast<std::size_t>(threads) * (options.player ? 2 : 64);

  ProgressLine progress(console);
  ReviewTotals totals;
  std::vector<review::Report> reports;
  for (std::size_t first = 0; first < files.size(); first += at_once) {
    reports.assign(std::min(at_once, files.size() - first), {});
    review::Options on_this_thread = each;
    on_this_thread.on_round = [&](const std::string& round) {
      progress.show(fmt::format("Reviewing: {} of {} logs done, {}", first, files.size(), round));
    };
    detail::run_parallel(reports.size(), threads, [&](std::size_t index, std::size_t worker) {
      reports[index] = review_file(files[first + index], console.in, worker == 0 ? on_this_thread : each);
    });
    for (std::size_t index = 0; index < reports.size(); ++index) {
      add(totals, reports[index]);
      show(files[first + index], reports[index], options, console, progress);
    }
  }
  progress.clear();
  options.json ? console.out.line(totals_json(totals, options)) : print_totals(console.out, totals, options);
  if (totals.rounds == 0 || (options.player && totals.summary.games == 0)) return BadInput;
  return totals.damaged + totals.disagreements == 0 ? Done : Refused;
}

}  // namespace tenpai::cli
