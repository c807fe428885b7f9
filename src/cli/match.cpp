#include "cli/match.hpp"

#include <fmt/format.h>

#include <atomic>
#include <cmath>
#include <csignal>
#include <sstream>

#include "api/json_answer.hpp"
#include "cli/process.hpp"
#include "cli/text.hpp"
#include "core/text.hpp"

namespace tenpai::cli {
namespace {

/// While it lives, a signal to end the program is only noted, so that the match can end its commands.
class Interruption {
 public:
  Interruption() {
    noted = false;
    for (auto& [number, before] : handlers_) {
      before = std::signal(number, [](int) { noted = true; });
      // As under nohup.
      if (before == SIG_IGN && number != SIGINT) std::signal(number, SIG_IGN);
    }
  }
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption() {
    for (const auto& [number, before] : handlers_) {
      std::signal(number, before);
    }
  }

  static inline std::atomic<bool> noted = false;

 private:
  std::vector<std::pair<int, void (*)(int)>> handlers_{{SIGINT, nullptr},
#ifdef SIGHUP
                                                       {SIGHUP, nullptr},
#endif
                                                       {SIGTERM, nullptr}};
};

void print_rows(const Printer& out, const std::vector<match::GameRow>& games) {
  std::vector<Row> rows;
  for (const match::GameRow& game : games) {
    Row& row = rows.emplace_back(Row{game.game + 1, std::to_string(game.seed)});
    for (std::size_t bot = 0; bot < game.ranks.size(); ++bot) {
      row.emplace_back(fmt::format("{} with {}", game.ranks[bot], with_commas(game.scores[bot])));
    }
  }
  Row columns{"game", "seed", "rank of bot 1", "bot 2", "bot 3", "bot 4"};
  if (rows[0].size() < columns.size()) columns.pop_back();
  out.line();
  out.table(columns, rows);
}

std::string verdict_of(const match::Report& report) {
  const int players = static_cast<int>(report.names.size());
  if (report.is_clear)
    return fmt::format("The first bot is {} than the others.",
                       2 * report.tallies[0].mean_rank() < players + 1 ? "better" : "worse");
  const int fewest = match::fewest_seeds_for_a_verdict * players;
  if (report.games < fewest) return fmt::format("A verdict takes at least {} games.", fewest);
  return "It is not clear whether the first bot is better. Allow more games with --games.";
}

void print_results(const Printer& out, const match::Report& report, const match::Options& options) {
  const std::string of_all =
      report.stopped || report.is_clear
          ? fmt::format("{} after {} of ", report.is_clear ? "Clear" : "Stopped", with_commas(report.games))
          : "";
  out.line(fmt::format("{}{} game{}, {} rounds, from seed {}", of_all, with_commas(options.games),
                       options.games == 1 ? "" : "s", with_commas(report.rounds), options.seed),
           Ink::Bold);
  if (options.until_clear && !report.stopped) out.line(verdict_of(report));
  if (report.games == 0) return;
  const auto rate = [&](std::int64_t rounds) {
    return percent(static_cast<double>(rounds) / static_cast<double>(report.rounds));
  };
  std::vector<Row> rows;
  for (std::size_t bot = 0; bot < report.names.size(); ++bot) {
    const match::Tally& tally = report.tallies[bot];
    const int players = static_cast<int>(report.names.size());
    const auto in_words = [](double mean, std::optional<double> error, int places) {
      return fmt::format("{:.{}f}", mean, places) + (error ? fmt::format(" ± {:.{}f}", *error, places) : "");
    };
    Row& row = rows.emplace_back(
        Row{in_words(tally.mean_rank(), tally.rank_error(players), 2),
            with_commas(std::llround(static_cast<double>(tally.score) / report.games)), rate(tally.wins),
            rate(tally.deal_ins), rate(tally.calls), rate(tally.riichis), report.names[bot]});
    if (report.has_ladder)
      row.insert(row.begin() + 1, in_words(tally.pay / report.games, tally.pay_by_seed.error(players), 1));
  }
  Row columns{"mean rank", "score", "win", "deal-in", "call", "riichi", "bot"};
  if (report.has_ladder) columns.insert(columns.begin() + 1, "pay");
  out.table(columns, rows);
  if (report.rows) print_rows(out, *report.rows);
}

void print_fault(const Printer& err, const match::Fault& fault, const std::string& name) {
  err.line(fmt::format("Bot {} ({}) {}", fault.bot + 1, name, fault.cause), Ink::Bad);
  std::istringstream sent(fault.sent);
  for (std::string line; std::getline(sent, line);) {
    err.line("It sent: " + line);
  }
  err.line(fmt::format("It had seat {} in game {}, with seed {}:", fault.seat, fault.game + 1, fault.seed));
  for (const std::string& line : fault.position) {
    err.line("  " + line);
  }
  if (!fault.legal.empty()) err.paragraph("Legal: " + core::join(fault.legal, ", ", std::identity{}));
}

}  // namespace

std::vector<match::Entry> parse_bots(std::string_view list) {
  std::vector<match::Entry> entries;
  std::string bot;
  char quote = 0;
  for (const char letter : list) {
    if (letter == ',' && quote == 0) {
      entries.push_back(match::entry_for(std::exchange(bot, {}), start_process));
      continue;
    }
    if (letter == quote) {
      quote = 0;
    } else if (quote == 0 && (letter == '"' || letter == '\'')) {
      quote = letter;
    }
    bot += letter;
  }
  entries.push_back(match::entry_for(bot, start_process));
  return entries;
}

ExitStatus run_match(const match::Options& options, bool json, const Console& console) {
  const Interruption interruption;
  ProgressLine progress(console);
  const match::Report report = match::play_match(options, [&](int games) {
    if (console.err_is_terminal)
      progress.show(fmt::format("Playing: {} of {} games", with_commas(games), with_commas(options.games)));
    return !Interruption::noted;
  });
  progress.clear();
  json ? console.out.line(api::to_json(report)) : print_results(console.out, report, options);
  console.out.stream().flush();
  if (report.fault && !json) print_fault(console.err, *report.fault, report.names[report.fault->bot]);
  if (report.error && !json) print(console.err, *report.error);
  if (report.error) return BadInput;
  if (report.thrown) std::rethrow_exception(report.thrown);
  if (report.fault) return Refused;
  return report.stopped ? Interrupted : Done;
}

}  // namespace tenpai::cli
