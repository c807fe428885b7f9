#include <fmt/format.h>

#include <cmath>

#include "cli/review.hpp"
#include "cli/text.hpp"
#include "core/text.hpp"

namespace tenpai::cli {
namespace {

using detail::counted;
using detail::join;
using review::Finding;
using review::FindingType;

constexpr std::array<const char*, review::mistake_type_count> mistake_names{
    "stepping back", "a slower discard", "a worse wait", "a cheaper hand",
    "going furiten", "passing up a win", "no yaku"};

std::string describe_finding(const Finding& finding) {
  const std::string tiles = to_string(finding.tiles);
  const std::string points = with_commas(std::llround(finding.points));
  if (finding.is_costly_discard()) {
    return fmt::format("discarded {} ({}); {} is worth {} points more", tiles,
                       mistake_names[static_cast<std::size_t>(finding.type)], to_string(*finding.better),
                       points);
  }
  if (finding.type == FindingType::PassedWin)
    return fmt::format("passed up a win on {}, worth {} points", tiles, points);
  if (finding.type == FindingType::NoYaku) return "ready, but with no yaku for ron on " + tiles;
  return finding.passed.empty()
             ? "furiten, having discarded " + tiles
             : fmt::format("furiten for a turn, as {} came with no yaku to win on it", tiles);
}

void print_findings(const Printer& out, const std::string& title,
                    const std::vector<const Finding*>& findings) {
  if (findings.empty()) return;
  out.line();
  out.line(title, Ink::Bold);
  for (const Finding* finding : findings) {
    out.line(fmt::format("  {}, turn {}: {}.", finding->round, finding->turn, describe_finding(*finding)));
    out.line("    Hand: " + to_string(finding->hand));
    out.line("    " + command_for(*finding), Ink::Faint);
  }
}

void print_defence(const Printer& out, const review::Report& report, bool with_commands) {
  std::vector<Row> rows;
  for (const Finding& finding : report.findings) {
    if (finding.type != FindingType::AgainstRiichi) continue;
    const bool exposed =
        std::ranges::count(finding.threats, review::Safety::Neither, &review::Threat::safety) > 0;
    const std::string safety = join(finding.threats, ", ", [&](review::Threat threat) {
      const std::string& player = report.names[threat.seat];
      return fmt::format("{}: {}", player.empty() ? fmt::format("seat {}", threat.seat) : player,
                         name(threat.safety));
    });
    rows.push_back({finding.round,
                    finding.turn,
                    to_string(finding.tiles),
                    finding.dealt_in ? Cell(safety + ". Dealt in!", Ink::Bad)
                                     : Cell(safety, exposed ? Ink::Warning : Ink::Plain),
                    {with_commands ? command_for(finding) : "", Ink::Faint}});
  }
  if (rows.empty()) return;
  out.line();
  out.line("Discards against a riichi, which are not judged", Ink::Bold);
  out.line("  Genbutsu is safe. Suji is safe only from a two-sided wait.", Ink::Faint);
  out.table({"Round", "Turn", "Tile", "Against"}, rows);
}

void print_summary(const Printer& out, const review::Summary& summary) {
  out.line(fmt::format("Best discard in {} of {} judged ({}). {} expected points lost a round, over {}.",
                       summary.best, summary.judged,
                       percent(static_cast<double>(summary.best) / std::max(1, summary.judged)),
                       with_commas(std::llround(summary.points_lost / std::max(1, summary.rounds))),
                       counted(summary.rounds, "round")));
}

void print_player(const Printer& out, const review::Report& report, bool all) {
  constexpr std::size_t worst = 5;
  std::vector<const Finding*> costly;
  std::vector<const Finding*> others;
  for (const Finding& finding : report.findings) {
    if (finding.type != FindingType::AgainstRiichi)
      (finding.is_costly_discard() ? costly : others).push_back(&finding);
  }
  std::ranges::sort(costly, {}, [](const Finding* finding) { return std::pair(-finding->points, finding); });
  const std::string title =
      all || costly.size() <= worst
          ? "Costly discards"
          : fmt::format("The {} costliest discards of {} (--all shows the rest)", worst, costly.size());
  if (!all) costly.resize(std::min(worst, costly.size()));
  print_summary(out, report.summary);
  print_findings(out, title, costly);
  print_findings(out, "Furiten, missing yaku and wins passed up", others);
  print_defence(out, report, all);
  out.line();
}

/// The flags that turn the nearest preset into these rules.
std::string rule_flags(const Rules& rules) {
  std::string shortest;
  for (const Preset& preset : all_presets()) {
    std::string flags = fmt::format(" --rules {}", preset.name);
    for (const RuleInfo& rule : all_rules()) {
      const std::string value = rule_value(rules, rule.name);
      if (value != rule_value(preset.rules, rule.name))
        flags += fmt::format(" --rule {}={}", rule.name, value);
    }
    if (shortest.empty() || flags.size() < shortest.size()) shortest = flags;
  }
  return rules == Rules{} ? "" : shortest;
}

}  // namespace

std::string list_players(const review::Report& report) {
  std::vector<std::string> names(report.names.begin(), report.names.end());
  std::erase(names, "");
  return names.empty() ? "no names" : join(names, ", ", std::identity{});
}

std::string command_for(const Finding& finding) {
  const Situation& situation = finding.situation;
  const bool advises = finding.is_costly_discard() || finding.type == FindingType::AgainstRiichi;
  std::string command = fmt::format("tenpai {} {}{} --seat {} --round {}", advises ? "advise" : "check",
                                    exact_spelling(finding.hand), rule_flags(situation.rules),
                                    name(situation.seat), name(situation.round));
  const auto add_tiles = [&](const char* flag, std::vector<Tile> tiles) {
    std::ranges::sort(tiles);
    if (!tiles.empty()) command += fmt::format(" --{} {}", flag, to_string(tiles));
  };
  add_tiles("dora", situation.dora);
  add_tiles("discards", situation.discards);
  add_tiles("seen", situation.seen);
  add_tiles("passed", {finding.passed.begin(), KindSet::end()});
  if (situation.kita > 0) command += fmt::format(" --kita {}", situation.kita);
  if (situation.riichi != Riichi::None)
    command += situation.riichi == Riichi::Double ? " --double-riichi" : " --riichi";
  return advises ? command + fmt::format(" --draws {} --budget {}", finding.draws, review::budget) : command;
}

void print_report(const Printer& out, const GameSource& source, const review::Report& report,
                  const ReviewOptions& options) {
  const std::string file = source.game ? fmt::format("{}, game {}", source.file, *source.game) : source.file;
  for (const review::Disagreement& disagreement : report.verification.disagreements) {
    out.line(fmt::format("{}: {}: {}", file, disagreement.round, disagreement.what), Ink::Bad);
  }
  if (report.damage) {
    const std::string round = report.damage->round.empty() ? "" : report.damage->round + ": ";
    const std::string kept =
        report.rounds == 0 ? "" : fmt::format(" ({} before that used)", counted(report.rounds, "round"));
    out.line(fmt::format("{}: {}{}{}", file, round, report.damage->cause, kept), Ink::Warning);
  }
  if (!options.player || report.rounds == 0) return;
  if (!report.seat) {
    return out.line(fmt::format("{}: no player {}; it has {}", file, detail::quote(*options.player),
                                list_players(report)),
                    Ink::Warning);
  }
  out.line(fmt::format("{}: {} (seat {})", file, report.names[*report.seat], *report.seat), Ink::Bold);
  print_player(out, report, options.all);
}

void print_totals(const Printer& out, const ReviewTotals& totals, const ReviewOptions& options) {
  const std::string damaged =
      totals.damaged == 0 ? "" : fmt::format(" {} damaged.", counted(totals.damaged, "log"));
  if (!options.player) {
    return out.line(fmt::format("{}, {}: {} and {} checked, {}.{}", counted(totals.logs, "log"),
                                counted(totals.rounds, "round"), counted(totals.wins, "win"),
                                counted(totals.draws, "exhaustive draw"),
                                counted(totals.disagreements, "disagreement"), damaged));
  }
  if (totals.summary.games > 1) {
    out.line(fmt::format("Over {} games.{}", totals.summary.games, damaged), Ink::Bold);
    print_summary(out, totals.summary);
    std::vector<std::pair<int, std::string>> mistakes;
    for (std::size_t type = 0; type < mistake_names.size(); ++type) {
      if (totals.summary.mistakes[type] > 0)
        mistakes.emplace_back(totals.summary.mistakes[type], mistake_names[type]);
    }
    std::ranges::sort(mistakes, std::greater{});
    if (!mistakes.empty())
      out.paragraph(
          "Commonest mistakes: " +
          join(mistakes, ", ",
               [](const auto& mistake) { return fmt::format("{} ({})", mistake.second, mistake.first); }) +
          '.');
  }
  if (totals.summary.games > 0)
    out.line("The model counts self-draws only, and knows no calls, defence or placement.", Ink::Faint);
}

}  // namespace tenpai::cli
