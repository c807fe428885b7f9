#include <fmt/format.h>

#include <cmath>

#include "cli/review.hpp"
#include "cli/stats.hpp"
#include "cli/text.hpp"
#include "core/text.hpp"

namespace tenpai::cli {
namespace {

constexpr std::array<const char*, coach::figure_count> figure_names{
    "Mean rank", "First", "Second", "Third",           "Fourth",   "Wins",
    "Deals in",  "Calls", "Riichi", "Ready at a draw", "Mean win", "Mean deal-in"};

using core::counted;

const char* cases_of(coach::Figure figure) {
  if (figure <= coach::Figure::Fourth) return "game";
  if (figure == coach::Figure::Ready) return "draw";
  if (figure == coach::Figure::WinPoints) return "win";
  return figure == coach::Figure::DealInPoints ? "deal-in" : "round";
}

std::string figure_in_words(coach::Figure figure, double value, std::optional<double> error) {
  const auto number = [&](double amount) {
    if (coach::is_share(figure)) return fmt::format("{:.1f}", amount * 100);
    return figure == coach::Figure::Rank ? fmt::format("{:.2f}", amount) : with_commas(std::llround(amount));
  };
  return number(value) + (coach::is_share(figure) ? "%" : "") + (error ? " ± " + number(*error) : "");
}

Row figure_row(const coach::Comparison& row) {
  const bool is_rank = row.figure == coach::Figure::Rank;
  const char* const way = row.value > row.reference ? (is_rank ? "clearly worse" : "clearly more")
                                                    : (is_rank ? "clearly better" : "clearly less");
  return {figure_names[static_cast<std::size_t>(row.figure)],
          figure_in_words(row.figure, row.value, row.error),
          figure_in_words(row.figure, row.reference,
                          row.reference_error > 0 ? std::optional(row.reference_error) : std::nullopt),
          {counted(row.count, cases_of(row.figure)), Ink::Faint},
          {row.is_clear ? way : "", Ink::Bold}};
}

void print_left_out(const Printer& out, const api::Stats& stats, std::string_view player) {
  const api::LeftOut& left = stats.left_out;
  const int other = stats.players == 3 ? 4 : 3;
  std::vector<std::string> parts;
  const auto add = [&](int count, const char* noun, const std::string& rest) {
    if (count > 0) parts.push_back(counted(count, noun) + rest);
  };
  add(left.without_player, "game", " without " + core::quote(player));
  add(left.shared_name, "game", " where several seats have that name");
  add(left.without_results, "game", " without results");
  add(left.other_players, "game", fmt::format(" of {0} players (see --players {0})", other));
  add(left.illegal_rounds, "round", " with an illegal move");
  if (left.unfinished > 0) parts.push_back("the place in " + counted(left.unfinished, "unfinished game"));
  if (left.damaged > 0) parts.push_back("what could not be read of " + counted(left.damaged, "log"));
  if (!parts.empty())
    out.paragraph("Left out: " + core::join(parts, "; ", std::identity{}) + '.', Ink::Warning);
}

}  // namespace

void print_stats(const Printer& out, const api::Stats& stats, std::string_view player) {
  out.line(fmt::format("Player {}: {} of {} players, {}", core::quote(player), counted(stats.games, "game"),
                       stats.players, counted(stats.statistics.rounds(), "round")),
           Ink::Bold);
  print_left_out(out, stats, player);
  const std::vector<coach::Comparison> figures =
      coach::compare_with_reference(stats.statistics, stats.players);
  std::vector<Row> rows;
  std::ranges::transform(figures, std::back_inserter(rows), figure_row);
  out.table({"", "Player", stats.players == 3 ? "The bot" : "Top lobby", "Based on", ""}, rows);
  out.paragraph(stats.players == 3 ? "The bot's figures are from its games against itself."
                                   : "The top lobby is Tenhou's, in 111 public games.",
                Ink::Faint);
  out.paragraph(std::ranges::any_of(figures, &coach::Comparison::is_clear)
                    ? "± is the standard error. Luck alone would seldom give a clear difference."
                    : "± is the standard error. No difference is large enough to rule out luck.",
                Ink::Faint);
  if (!stats.summary)
    return out.line("--judge adds the points lost to mistakes. It takes seconds a game.", Ink::Faint);
  out.line();
  print_record(out, *stats.summary);
}

}  // namespace tenpai::cli
