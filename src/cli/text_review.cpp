#include <fmt/format.h>

#include <cmath>

#include "api/position.hpp"
#include "cli/review.hpp"
#include "cli/text.hpp"
#include "cli/text_ranking.hpp"
#include "core/text.hpp"

namespace tenpai::cli {
namespace {

using coach::Decision;
using core::counted;

std::string points(double value) { return with_commas(std::llround(value)); }

std::string name_of(const GameSource& source) {
  return source.game ? fmt::format("{}, game {}", source.file, *source.game) : source.file;
}

void print_table(const Printer& out, const coach::WordTable& table) {
  std::vector<Row> rows;
  for (const std::vector<std::string>& cells : table) {
    rows.emplace_back(cells.begin(), cells.end());
  }
  if (rows.size() > 1) out.table(rows[0], {rows.begin() + 1, rows.end()});
}

void print_summary(const Printer& out, const coach::Summary& summary, coach::ErrorOf error) {
  out.line(totals_in_words(summary, error));
  if (summary.suspected > 0) out.line(suspicion_in_words(summary), Ink::Warning);
  print_table(out, table_of_topics(summary, error));
}

void print_move(const Printer& out, const char* label, const bot::Option& move, const table::View& view) {
  out.line(fmt::format("  {} {}: {}", label, out.paint(describe(move, view), Ink::Bold),
                       to_string(move.reason, move.action)));
  out.line("          " + coach::chances_in_words(move), Ink::Faint);
}

void print_finding(const Printer& out, const Decision& finding) {
  const table::View& view = finding.view;
  const bot::Reason& reason = finding.chosen().reason;
  out.line();
  out.line(to_string(finding.place) + ": " + finding_in_words(finding.chosen()),
           finding.grade() == bot::MoveGrade::Slip ? Ink::Warning : Ink::Bad);
  print_position(out, view, "  ", [&](int seat) {
    const table::Player& player = view.round().player(seat);
    if (seat == view.seat()) return reason.code == bot::ReasonCode::Furiten;
    return player.riichi != Riichi::None || player.melds.size() > 1 ||
           reason.wind == view.round().wind_of(seat);
  });
  print_move(out, "Played ", finding.chosen(), view);
  print_move(out, "Better ", better_move(finding), view);
  const api::RankRequest again{api::request_for(view), {}, name_of_move(finding.chosen())};
  out.line("  " + as_command("rank", given_fields(again)), Ink::Faint);
}

void print_findings(const Printer& out, const coach::Report& report, bool all) {
  constexpr std::size_t worst = 5;
  const std::vector<const Decision*> findings = findings_in(report);
  const std::size_t shown = all ? findings.size() : std::min(worst, findings.size());
  for (const Decision* finding : std::span(findings).first(shown)) {
    print_finding(out, *finding);
  }
  if (shown == findings.size()) return;
  out.line();
  out.line(fmt::format("--all shows {} more.", findings.size() - shown), Ink::Faint);
}

void print_deal_ins(const Printer& out, const coach::Report& report) {
  if (report.deal_ins.empty()) return;
  out.line();
  out.line("Deal-ins", Ink::Bold);
  for (const coach::DealIn& deal_in : report.deal_ins) {
    out.line("  " + to_string(deal_in));
  }
}

void print_notes(const Printer& out, const coach::Report& report, bool fouls) {
  const std::vector<coach::WaitNote> notes = notes_among(report.notes, fouls);
  if (notes.empty()) return;
  out.line();
  out.line(coach::heading_of_notes(fouls), Ink::Bold);
  for (const coach::WaitNote& note : notes) {
    out.line(fmt::format("  {}: {}.", to_string(note.place), to_string(note)));
    const api::CheckRequest check = api::check_request(note.hand, note.situation, note.passed());
    out.line("    " + as_command("check", given_fields(check)), Ink::Faint);
  }
}

void print_habits(const Printer& out, const coach::Summary& summary) {
  std::vector<Row> rows;
  for (const coach::Habit habit : summary.worst_habits()) {
    const auto index = static_cast<std::size_t>(habit);
    rows.push_back({title_of(habit), summary.habits[index].findings,
                    with_error(summary.habits[index].cost / summary.games(),
                               summary.habits[index].spread() / summary.games())});
  }
  if (rows.empty()) return;
  out.line();
  out.table({"Habit", "Findings", "Points a game"}, rows);
}

void print_luck(const Printer& out, const coach::Report& report) {
  if (!report.luck) return;
  out.line();
  out.line("Luck", Ink::Bold);
  for (const std::string& sentence : luck_in_words(*report.luck)) {
    out.paragraph(sentence);
  }
  print_table(out, table_of_luck(report));
}

void print_mean_luck(const Printer& out, const coach::Summary& summary) {
  if (summary.luck[0].count < 2) return;
  coach::WordTable table{{"Came of", "Points a game"}};
  const auto add = [&](const std::string& title, const core::Sample& luck) {
    table.push_back(
        {title, coach::with_sign(luck.mean()) + " ± " + points(std::sqrt(luck.variance_of_mean()))});
  };
  for (std::size_t part = 0; part < coach::part_count; ++part) {
    add(title_of(static_cast<coach::Part>(part)), summary.luck[part]);
  }
  add("Luck in all: the first five", summary.all_luck);
  out.line();
  print_table(out, table);
}

void print_trend(const Printer& out, const coach::Trend& trend) {
  out.line();
  out.paragraph(
      fmt::format("Trend: {} points lost a round in the first half of these games, and {} in the second. {}.",
                  points(trend.earlier), points(trend.later),
                  !trend.is_clear()             ? "That is within chance"
                  : trend.later < trend.earlier ? "That is a real gain"
                                                : "That is a real loss"));
}

}  // namespace

void print_faults(const Printer& out, const GameSource& source, const coach::Report& report) {
  const std::string file = name_of(source);
  for (const std::string& rule : report.unfollowed) {
    out.line(fmt::format("{}: {}", file, rule), Ink::Warning);
  }
  for (const coach::Disagreement& disagreement : report.verification.disagreements) {
    out.line(fmt::format("{}: {}: {}", file, disagreement.round, disagreement.what), Ink::Bad);
  }
  if (report.damage) {
    const std::string round = report.damage->round.empty() ? "" : report.damage->round + ": ";
    const std::string kept =
        report.rounds == 0 ? "" : fmt::format(" ({} before that used)", counted(report.rounds, "round"));
    out.line(fmt::format("{}: {}{}{}", file, round, report.damage->cause, kept), Ink::Warning);
  }
}

void print_record(const Printer& out, const coach::Summary& summary) {
  print_summary(out, summary, &coach::Count::spread);
  print_habits(out, summary);
  print_mean_luck(out, summary);
  if (const std::optional<coach::Trend> trend = summary.trend()) print_trend(out, *trend);
}

void print_report(const Printer& out, const GameSource& source, const coach::Report& report,
                  const ReviewOptions& options) {
  const std::string file = name_of(source);
  print_faults(out, source, report);
  if (options.player_name() == nullptr || report.rounds == 0) return;
  if (!report.seat) {
    return out.line(fmt::format("{}: no player {}; it has {}", file, core::quote(*options.player_name()),
                                list_players(report)),
                    Ink::Warning);
  }
  out.line(fmt::format("{}: {} (seat {})", file, report.names[*report.seat], *report.seat), Ink::Bold);
  print_summary(out, report.summary(), &coach::Count::error);
  print_notes(out, report, true);
  print_findings(out, report, options.all);
  print_deal_ins(out, report);
  print_notes(out, report, false);
  print_luck(out, report);
  out.line();
}

void print_totals(const Printer& out, const ReviewTotals& totals, const ReviewOptions& options) {
  const std::string damaged =
      totals.damaged == 0 ? "" : fmt::format(" {} damaged.", counted(totals.damaged, "log"));
  if (options.player_name() == nullptr) {
    return out.line(fmt::format("{}, {}: {} and {} checked, {}.{}", counted(totals.logs, "log"),
                                counted(totals.rounds, "round"), counted(totals.wins, "win"),
                                counted(totals.draws, "exhaustive draw"),
                                counted(totals.disagreements, "disagreement"), damaged));
  }
  if (totals.summary.games() < 2) return;
  out.line(fmt::format("Over {} games.{}", totals.summary.games(), damaged), Ink::Bold);
  print_record(out, totals.summary);
}

}  // namespace tenpai::cli
