#include "cli/text_remarks.hpp"

#include <fmt/format.h>

#include "api/position.hpp"
#include "cli/text.hpp"

namespace tenpai::cli {
namespace {

using review::Remark;
using review::RemarkType;

std::string describe_remark(const Remark& remark) {
  const std::string tiles = to_string(remark.tiles);
  if (remark.type == RemarkType::NoYaku) return "ready, but with no yaku for ron on " + tiles;
  return remark.passed.empty()
             ? "furiten, having discarded " + tiles
             : fmt::format("furiten for a turn, as {} came with no yaku to win on it", tiles);
}

std::string rule_flags(const Rules& rules) {
  if (rules == Rules{}) return "";
  const api::Request request = api::request_under(rules);
  std::string flags = " --rules " + request.rules;
  for (const std::string& change : request.rule) {
    flags += " --rule " + change;
  }
  return flags;
}

}  // namespace

void print_remarks(const Printer& out, const review::Remarks& remarks) {
  for (bool first = true; const Remark& remark : remarks.all) {
    if (remark.type != RemarkType::Furiten && remark.type != RemarkType::NoYaku) continue;
    if (std::exchange(first, false)) {
      out.line();
      out.line("Furiten and missing yaku, which need not be mistakes", Ink::Bold);
    }
    out.line(fmt::format("  {}, turn {}: {}.", remark.round, remark.turn, describe_remark(remark)));
    out.line("    " + command_for(remark), Ink::Faint);
  }
}

std::string command_for(const Remark& remark) {
  const Situation& situation = remark.situation;
  const bool advises = remark.is_costly_discard() || remark.type == RemarkType::AgainstRiichi;
  std::string command = fmt::format("tenpai {} {}{} --seat {} --round {}", advises ? "advise" : "check",
                                    exact_spelling(remark.hand), rule_flags(situation.rules),
                                    name(situation.seat), name(situation.round));
  const auto add_tiles = [&](const char* flag, std::vector<Tile> tiles) {
    std::ranges::sort(tiles);
    if (!tiles.empty()) command += fmt::format(" --{} {}", flag, to_string(tiles));
  };
  add_tiles("dora", situation.dora);
  add_tiles("discards", situation.discards);
  add_tiles("seen", situation.seen);
  add_tiles("passed", {remark.passed.begin(), KindSet::end()});
  if (situation.kita > 0) command += fmt::format(" --kita {}", situation.kita);
  if (situation.riichi != Riichi::None)
    command += situation.riichi == Riichi::Double ? " --double-riichi" : " --riichi";
  return advises ? command + fmt::format(" --draws {} --budget {}", remark.draws, review::budget) : command;
}

}  // namespace tenpai::cli
