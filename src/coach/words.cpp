#include "coach/words.hpp"

#include <algorithm>
#include <cmath>

#include "bot/explain.hpp"
#include "bot/wording.hpp"
#include "core/text.hpp"

namespace tenpai::coach {
namespace {

using core::counted;
using core::with_commas;

std::string share_in_words(int part, int whole) {
  return bot::chance_in_words(static_cast<double>(part) / std::max(1, whole));
}

std::string verdict_on(const DealIn& deal_in) {
  if (deal_in.blame == Blame::Forced) return "Riichi left no choice.";
  const std::string was = deal_in.is_suspected ? "looks" : "was";
  const std::string verdict = deal_in.blame == Blame::Wrong ? "A safer tile " + was + " better"
                              : deal_in.blame == Blame::Misplayed
                                  ? "Another move " + was + " better, though not for being safer"
                              : deal_in.blame == Blame::Right ? "The push was sound"
                                                              : "Bad luck";
  return verdict + ". The risk was " + bot::chance_in_words(deal_in.chance) + ". " +
         (deal_in.safe.empty() ? "No tile in hand was surely safe"
                               : "Safe in hand: " + to_string(deal_in.safe)) +
         '.';
}

std::string stroke_in_words(const Stroke& stroke) {
  // A tile stands where there is a %.
  static constexpr std::array causes{"the deal",
                                     "drawing %",
                                     "% passing",
                                     "dealing in with %",
                                     "being offered % to win on",
                                     "another's riichi",
                                     "another's win",
                                     "the round ending with no win",
                                     "what the others did",
                                     "the ura dora"};
  std::string cause = causes[static_cast<std::size_t>(stroke.cause)];
  if (stroke.cause == Cause::TheirWin && stroke.points > 0) cause += " costing so little";
  if (stroke.tile) cause.replace(cause.find('%'), 1, to_string(*stroke.tile));
  const bool has_turn =
      stroke.tile || stroke.cause == Cause::TheirRiichi || stroke.cause == Cause::TheirTurns;
  return cause + " in " + (has_turn ? to_string(stroke.place) : to_string(stroke.place.start)) + " (" +
         with_sign(stroke.points) + ").";
}

}  // namespace

std::string title_of(Wind wind) {
  static constexpr std::array winds{"East", "South", "West", "North"};
  return winds[static_cast<std::size_t>(wind)];
}

std::string title_of(Topic topic) {
  static constexpr std::array<const char*, topic_count> titles{"Discards", "Push or fold",  "Riichi",
                                                               "Calls",    "Kans and kita", "Wins"};
  return titles[static_cast<std::size_t>(topic)];
}

std::string title_of(Habit habit) {
  static constexpr std::array<const char*, habit_count> titles{
      "Slowing the hand down",      "Giving up value",           "Pushing too far",
      "Folding too soon",           "Taking a risk for nothing", "Riichi where none is better",
      "Holding back a good riichi", "Calling too much",          "Passing a good call",
      "A kan or kita too many",     "Missing a kan or kita",     "Misjudging a win or an abort"};
  return titles[static_cast<std::size_t>(habit)];
}

std::string title_of(Part part) {
  static constexpr std::array<const char*, part_count> titles{"The deals",
                                                              "Own draws",
                                                              "Risky tiles that passed or dealt in",
                                                              "What the others drew and threw",
                                                              "Ura dora",
                                                              "Own decisions: the findings",
                                                              "The rest"};
  return titles[static_cast<std::size_t>(part)];
}

std::string with_error(double points, double error) {
  return with_commas(std::llround(points)) + " ± " + with_commas(std::llround(error));
}

std::string with_sign(double points) {
  return (std::llround(points) > 0 ? "+" : "") + with_commas(std::llround(points));
}

std::string to_string(const Place& place) {
  return to_string(place.start) + ", turn " + std::to_string(place.turn);
}

std::string describe(const bot::Option& option, const table::View& view) {
  const table::ActionType type = option.action.type();
  if (!option.discard) return core::spaced(to_string(option.action));
  if (type == table::ActionType::Riichi) return "riichi with " + to_string(*option.discard);
  const table::Event call = view.round().event_of(view.seat(), option.action);
  return std::string(name(type)) + " with " + to_string(call.taken) + ", then " + to_string(*option.discard);
}

std::string chances_in_words(const bot::Option& move) {
  return "wins " + bot::chance_in_words(move.win_chance) + ", deals in " +
         bot::chance_in_words(move.deal_in_chance);
}

std::string finding_in_words(const bot::Option& move) {
  return (is_suspected(move) ? "a suspected " : "a ") + std::string(name(grade_of(move))) + " of " +
         with_error(move.cost, move.error) + " points";
}

bot::Option better_move(const Decision& finding) {
  std::array pair{finding.best(), finding.chosen()};
  bot::explain(finding.view, pair);
  return pair[0];
}

std::vector<const Decision*> findings_in(const Report& report) {
  std::vector<const Decision*> findings;
  for (const Decision& decision : report.decisions) {
    if (decision.is_finding()) findings.push_back(&decision);
  }
  std::ranges::sort(findings, {}, [](const Decision* each) { return std::pair(-each->chosen().cost, each); });
  return findings;
}

std::string to_string(const DealIn& deal_in) {
  return to_string(deal_in.place) + ": " + to_string(deal_in.tile) + " to " +
         core::join(deal_in.winners, " and ", [](Wind wind) { return title_of(wind); }) +
         (deal_in.points ? ", for " + with_commas(*deal_in.points) : "") + ". " + verdict_on(deal_in);
}

std::string totals_in_words(const Summary& summary, ErrorOf error) {
  const Count total = summary.total();
  const int rounds = std::max(1, summary.rounds());
  return "As the bot in " + with_commas(total.agreed) + " of " + counted(total.decisions, "decision") + " (" +
         share_in_words(total.agreed, total.decisions) + "). " + counted(total.findings, "finding") + " in " +
         counted(summary.rounds(), "round") + ", losing " +
         with_error(total.cost / rounds, (total.*error)() / rounds) + " points a round.";
}

std::string suspicion_in_words(const Summary& summary) {
  if (summary.suspected == 0) return "";
  return summary.suspected == summary.total().findings
             ? "These findings were not played out, so they are only suspected."
             : "Not played out, and so only suspected: " + std::to_string(summary.suspected) + " of them.";
}

WordTable table_of_topics(const Summary& summary, ErrorOf error) {
  WordTable table{{"Decision", "Made", "As the bot", "Findings", "Points lost"}};
  for (std::size_t topic = 0; topic < topic_count; ++topic) {
    if (const Count& count = summary.topics[topic]; count.decisions > 0) {
      table.push_back({title_of(static_cast<Topic>(topic)), with_commas(count.decisions),
                       share_in_words(count.agreed, count.decisions), with_commas(count.findings),
                       count.findings == 0 ? "0" : with_error(count.cost, (count.*error)())});
    }
  }
  return table;
}

WordTable table_of_luck(const Report& report) {
  WordTable table{{"Came of", "Points"}};
  const auto parts = report.luck->parts(report.summary().total().cost);
  for (std::size_t part = 0; part < part_count; ++part) {
    table.push_back({title_of(static_cast<Part>(part)), with_sign(parts[part])});
  }
  table.push_back({"The result", with_sign(report.luck->result)});
  return table;
}

std::vector<std::string> luck_in_words(const Luck& luck) {
  const std::string way = luck.total() > 0 ? "lucky" : "unlucky";
  const int one_in = luck.one_in();
  std::vector<std::string> sentences{
      "Luck came to " + with_sign(luck.total()) + " points, by the bot's forecasts. " +
      (one_in <= 3 ? "That is an ordinary game."
                   : "About 1 game in " + with_commas(one_in) + " is this " + way + ", or more.")};
  if (luck.luckiest) sentences.push_back("Luckiest: " + stroke_in_words(*luck.luckiest));
  if (luck.unluckiest) sentences.push_back("Unluckiest: " + stroke_in_words(*luck.unluckiest));
  return sentences;
}

}  // namespace tenpai::coach
