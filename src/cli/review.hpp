#pragma once

#include <string>
#include <vector>

#include "api/coach_answers.hpp"
#include "cli/console.hpp"

namespace tenpai::cli {

struct ReviewOptions : api::ReviewRequest {
  std::vector<std::string> paths;  ///< Files, folders, links, or - for standard input.
  bool json = false;
  std::string html_file;

  /// Null to verify.
  const std::string* player_name() const { return std::get_if<std::string>(&player); }
};

struct ReviewTotals {
  int logs = 0;
  int damaged = 0;
  int rounds = 0;
  int wins = 0;
  int draws = 0;
  int disagreements = 0;
  coach::Summary summary;
};

/// Where a game came from.
struct GameSource {
  std::string file;
  std::optional<int> game{};  ///< From 1, if the file holds several.
};

ExitStatus run_review(const ReviewOptions& options, const Console& console);

/// Throws the Error that asks for --player, with the names in the first log.
[[noreturn]] void ask_for_player(const ReviewOptions& options);

/// A line for each thing that is wrong with a log.
void print_faults(const Printer& out, const GameSource& source, const coach::Report& report);
/// The points lost over some games, with the habits and the trend.
void print_record(const Printer& out, const coach::Summary& summary);

// A log's report, and the totals of all, in words or as a line of JSON.
void print_report(const Printer& out, const GameSource& source, const coach::Report& report,
                  const ReviewOptions& options);
void print_totals(const Printer& out, const ReviewTotals& totals, const ReviewOptions& options);
std::string report_json(const GameSource& source, const api::GameReport& report);
std::string totals_json(const ReviewTotals& totals, const ReviewOptions& options);

}  // namespace tenpai::cli
