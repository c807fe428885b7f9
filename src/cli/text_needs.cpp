#include <fmt/format.h>

#include <set>

#include "cli/text.hpp"
#include "coach/words.hpp"

namespace tenpai::cli {
namespace {

constexpr std::array rank_names{"first", "second", "third", "fourth"};

/// Such as "7,700 (4 han 30 fu)" or "2,000/4,000 (5 han)".
std::string in_words(const table::EnoughWin& win, bool tsumo) {
  std::set<int> shares;
  for (const Payment& payment : win.score.payments) {
    shares.insert(payment.points);
  }
  const scoring::Value& value = win.value;
  const std::string size = value.yakuman > 1    ? fmt::format("{} yakuman", value.yakuman)
                           : value.yakuman == 1 ? "yakuman"
                           : value.han >= 5     ? fmt::format("{} han", value.han)
                                                : fmt::format("{} han {} fu", value.han, value.fu);
  return fmt::format("{}{} ({})", core::join(shares, "/", with_commas),
                     tsumo && shares.size() == 1 ? " all" : "", size);
}

std::string in_words(const table::Need& need, bool tsumo) {
  if (!need.least) return "no win is enough";
  if (need.any_win) return "any win";
  return in_words(*need.least, tsumo) +
         (need.usual ? ", or with usual fu " + in_words(*need.usual, tsumo) : "");
}

}  // namespace

void print(const Printer& out, const table::Needs& needs) {
  out.line(fmt::format("{} is {}.", coach::title_of(needs.seat), rank_names[needs.rank - 1]));
  bool goes_on = false;
  for (int rank = 1; rank <= needs.ways.back().rank; ++rank) {
    std::vector<Row> rows;
    for (const table::Need& need : needs.ways) {
      if (need.rank != rank) continue;
      const bool tsumo = need.from == needs.seat;
      const bool is_marked = needs.is_last_round && need.least && !need.least->ends_game;
      goes_on = goes_on || is_marked;
      rows.push_back({tsumo ? "Tsumo" : "Ron from " + coach::title_of(need.from),
                      in_words(need, tsumo) + (is_marked ? " *" : "")});
    }
    out.line();
    out.line(fmt::format("To {} {}", needs.rank == 1 ? "stay" : "be", rank_names[rank - 1]), Ink::Bold);
    out.table({}, rows);
  }
  out.line();
  if (goes_on) {
    const std::string cause = needs.seat == Wind::East || !needs.target
                                  ? "the dealer keeps the deal"
                                  : "nobody then has " + with_commas(*needs.target);
    out.paragraph("* The game goes on after the least such win, as " + cause + '.', Ink::Warning);
  }
  if (!needs.is_last_round)
    out.paragraph("This is not the last round, so the places may change again.", Ink::Warning);
  out.paragraph("The points are the hand's own. Counters and sticks come on top, and are allowed for.",
                Ink::Faint);
}

}  // namespace tenpai::cli
