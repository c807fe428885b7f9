#include "cli/text_ranking.hpp"

#include <fmt/format.h>

#include "cli/text.hpp"
#include "core/text.hpp"

namespace tenpai::cli {

using table::ActionType;

std::string describe(const bot::Option& option, const table::View& view) {
  const ActionType type = option.action.type();
  if (!option.discard) return spaced(to_string(option.action));
  if (type == ActionType::Riichi) return "riichi with " + to_string(*option.discard);
  const table::Event call = view.round().event_of(view.seat(), option.action);
  return fmt::format("{} with {}, then {}", name(type), to_string(call.taken), to_string(*option.discard));
}

void print(const Printer& out, const api::Ranking& ranking) {
  const table::View& view = ranking.view;
  const table::Round& round = view.round();
  print_hand(out, view.hand());
  std::string setting =
      fmt::format("{}, {} seat, {} left", to_string(round.start()), name(round.wind_of(view.seat())),
                  detail::counted(round.tiles_left(), "tile"));
  if (round.phase() == table::Phase::Claims)
    setting += fmt::format("; {} discards {}", name(round.wind_of(round.turn())), to_string(round.offered()));
  out.line(setting, Ink::Faint);
  if (ranking.options.empty())
    return out.line("There is nothing to decide: you can neither call that tile nor win on it.");

  const bot::Option& best = ranking.options[0];
  out.line(fmt::format("Best: {} ({})", describe(best, view), to_string(best.reason, best.action)),
           Ink::Good);
  out.line();
  std::vector<Row> rows;
  rows.reserve(ranking.options.size());
  for (const bot::Option& option : ranking.options) {
    rows.push_back({describe(option, view), with_commas(std::llround(option.cost)),
                    percent(option.win_chance), percent(option.deal_in_chance),
                    to_string(option.reason, option.action)});
  }
  out.table({"Action", "Cost", "Wins", "Deals in", "Why"}, rows);
}

}  // namespace tenpai::cli
