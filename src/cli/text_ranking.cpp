#include "cli/text_ranking.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "bot/grading.hpp"
#include "bot/wording.hpp"
#include "cli/text.hpp"
#include "core/text.hpp"
#include "record/text_table.hpp"
#include "table/setup_notation.hpp"
#include "tenpai/bot/worlds.hpp"

namespace tenpai::cli {
namespace {

void print_beliefs(const Printer& out, const table::View& view) {
  const auto belief_in_words = [&](const bot::Belief& belief) {
    return fmt::format("{} {} for about {}", title_of(view.round().wind_of(belief.seat)),
                       percent(belief.ready_chance), with_commas(100 * std::llround(belief.points / 100)));
  };
  out.paragraph("Chance of being ready: " + core::join(bot::beliefs(view), ", ", belief_in_words) + '.');
}

/// Early in a game, with nothing but the usual to play for, they differ too little to be worth a column.
bool places_matter(const table::View& view) {
  return view.ladder() || is_last_round(view.round().rules(), view.round().start());
}

std::string places_in_words(const bot::Option& option) {
  return core::join(option.places, "/", [](double chance) { return fmt::format("{:.0f}", 100 * chance); });
}

bool is_played_out(const api::Ranking& ranking) { return ranking.options[0].worlds > 0; }

void print_best(const Printer& out, const api::Ranking& ranking) {
  const std::span options = ranking.options;
  const auto words = [&](const bot::Option& option) { return describe(option, ranking.view); };
  const auto close = std::ranges::count(options, bot::MoveGrade::Sound, bot::grade_of);
  if (is_played_out(ranking) && close > 0) {
    std::vector<std::string> names;
    for (const bot::Option& option : options) {
      if (grade_of(option) <= bot::MoveGrade::Sound) names.push_back(words(option));
    }
    return out.paragraph("Too close to call: " + core::join(names, "; ", std::identity{}), Ink::Good);
  }
  out.line(fmt::format("Best: {} ({})", words(options[0]), to_string(options[0].reason, options[0].action)),
           Ink::Good);
}

void print_choice(const Printer& out, const bot::Option& move, const table::View& view) {
  const bot::MoveGrade grade = grade_of(move);
  out.line(fmt::format("Yours: {} is {}", describe(move, view),
                       grade == bot::MoveGrade::Best    ? "the best"
                       : grade == bot::MoveGrade::Sound ? "sound"
                                                        : finding_in_words(move)),
           grade <= bot::MoveGrade::Sound ? Ink::Good : Ink::Bad);
}

std::string source_of_costs(const api::Ranking& ranking) {
  if (is_played_out(ranking)) {
    return fmt::format(
        "The costs are played out in up to {} deals of the unseen tiles, and ± is the standard "
        "error. The chances are still the bot's forecast.",
        with_commas(ranking.options[0].worlds));
  }
  const int worlds = ranking.choice ? ranking.options[*ranking.choice].worlds : 0;
  return (worlds == 0 ? "The costs"
                      : fmt::format("Your move was played out against the best in {} deals of the unseen "
                                    "tiles. The other costs",
                                    with_commas(worlds))) +
         " are the bot's forecast, and ± is its usual error in such a choice. --play-out tests them.";
}

}  // namespace

Row row_of(const bot::Option& option, const table::View& view) {
  return {describe(option, view), option.is_best ? "0" : with_error(option.cost, option.error),
          bot::chance_in_words(option.win_chance), bot::chance_in_words(option.deal_in_chance),
          to_string(option.reason, option.action)};
}

Row option_columns() { return {"Action", "Cost", "Wins", "Deals in", "Why"}; }

void print(const Printer& out, const api::Ranking& ranking) {
  const table::View& view = ranking.view;
  const table::Round& round = view.round();
  print_hand(out, view.hand());
  std::string setting =
      fmt::format("{}, {} seat, {} left", to_string(round.start()), name(round.wind_of(view.seat())),
                  core::counted(round.tiles_left(), "tile"));
  if (round.phase() == table::Phase::Claims) {
    setting += fmt::format("; {} {} {}", name(round.wind_of(round.turn())),
                           round.replacement_is_next() ? "offers" : "discards", to_string(round.offered()));
  }
  out.line(setting, Ink::Faint);
  if (ranking.options.empty())
    return out.line("There is nothing to decide: you can neither call that tile nor win on it.");

  print_best(out, ranking);
  if (ranking.choice) print_choice(out, ranking.options[*ranking.choice], view);
  out.line();
  std::vector<Row> rows;
  rows.reserve(ranking.options.size());
  for (const bot::Option& option : ranking.options) {
    Row& row = rows.emplace_back(row_of(option, view));
    if (places_matter(view)) row.insert(row.end() - 1, places_in_words(option));
  }
  Row columns = option_columns();
  if (places_matter(view)) columns.insert(columns.end() - 1, "Places, %");
  out.table(columns, rows);
  out.line();
  if (const std::optional<table::Ladder>& ladder = view.ladder()) {
    out.paragraph(fmt::format("Playing for {} from first place to last{}.", fmt::join(ladder->places, ", "),
                              ladder->per_thousand == 0
                                  ? ""
                                  : fmt::format(", and {} for each 1,000 points", ladder->per_thousand)));
  }
  print_beliefs(out, view);
  if (ranking.options.size() > 1) out.paragraph(source_of_costs(ranking), Ink::Faint);
}

void print_position(const Printer& out, const table::View& view, const std::string& indent,
                    const std::function<bool(int)>& matters) {
  const table::Round& round = view.round();
  out.line(fmt::format("{}{}, dora indicator {}, {} left", indent, to_string(round.start()),
                       to_string(round.indicators()), core::counted(round.tiles_left(), "tile")));
  for (int turns = 0; turns < round.players(); ++turns) {
    const int seat = round.after(round.start().dealer(), turns);
    const table::Player& player = round.player(seat);
    std::string line =
        fmt::format("{}  {:<5} {:>7}", indent, seat == view.seat() ? "You" : title_of(round.wind_of(seat)),
                    with_commas(round.scores()[seat]));
    for (table::Discard discard : matters(seat) ? player.discards : decltype(player.discards){}) {
      discard.called = discard.tsumogiri = false;
      line += ' ' + table::spell(discard);
    }
    if (seat != view.seat()) line += record::describe_melds(player);
    out.line(line);
  }
  std::string hand = fmt::format("{}Hand, as {}: {}", indent, title_of(round.wind_of(view.seat())),
                                 out.paint(record::describe_hand(view.own()), Ink::Bold));
  if (round.phase() == table::Phase::Claims)
    hand += fmt::format("; {} offers {}", title_of(round.wind_of(round.turn())), to_string(round.offered()));
  out.line(hand);
}

}  // namespace tenpai::cli
