#include "drill/table_drills.hpp"

#include <algorithm>

#include "bot/explain.hpp"
#include "core/split_mix.hpp"
#include "table/require.hpp"
#include "tenpai/bot/worlds.hpp"
#include "tenpai/shape/shanten.hpp"
#include "tenpai/table/table.hpp"

namespace tenpai::drill {
namespace {

using bot::same_danger;
using table::ActionType;
using table::require;
using table::View;

constexpr std::array<std::string_view, 4> drill_names{"push", "safe", "call", "mistake"};

bool is_discard(const bot::Option& move) { return move.action.type() == ActionType::Discard; }

int riichi_against(const View& view) {
  int count = 0;
  for (int turns = 1; turns < view.round().players(); ++turns) {
    count += view.round().player(view.round().after(view.seat(), turns)).riichi != Riichi::None ? 1 : 0;
  }
  return count;
}

bool faces_open_hand(const View& view) {
  for (int turns = 1; turns < view.round().players(); ++turns) {
    if (view.round().player(view.round().after(view.seat(), turns)).open) return true;
  }
  return false;
}

std::optional<bot::Safety> safety_against_riichi(const bot::Option& move, const View& view) {
  std::optional<bot::Safety> least;
  if (!is_discard(move) && move.action != ActionType::Riichi) return least;
  for (int turns = 1; turns < view.round().players(); ++turns) {
    const table::Player& opponent = view.round().player(view.round().after(view.seat(), turns));
    if (opponent.riichi != Riichi::None)
      least = std::max(least, std::optional(bot::safety_of(tiles_of(move, view)[0].kind(), opponent)));
  }
  return least;
}

/// The best of the moves that keep most of the chance to win, and the best of the other safest ones.
std::vector<Choice> push_or_fold(std::vector<bot::Option> moves) {
  std::erase_if(
      moves, [](const bot::Option& move) { return !is_discard(move) && move.action != ActionType::Riichi; });
  require(moves.size() > 1, "there is no discard to choose here");
  const double most = std::ranges::max(moves, {}, &bot::Option::win_chance).win_chance;
  const auto bold =
      std::ranges::find_if(moves, [&](const bot::Option& move) { return move.win_chance >= 0.8 * most; });
  const bot::Option push = *bold;
  moves.erase(bold);
  const double least = std::ranges::min(moves, {}, &bot::Option::deal_in_chance).deal_in_chance;
  const bot::Option fold = *std::ranges::find_if(
      moves, [&](const bot::Option& move) { return move.deal_in_chance <= least + same_danger; });
  return {{"push", push, push.cost <= fold.cost}, {"fold", fold, fold.cost <= push.cost}};
}

std::vector<Choice> safest_tile(const std::vector<bot::Option>& moves) {
  std::vector<Choice> choices;
  const auto danger = [](const Choice& choice) { return choice.move.deal_in_chance; };
  for (const bot::Option& move : moves) {
    if (is_discard(move))
      choices.insert(std::ranges::upper_bound(choices, move.deal_in_chance, {}, danger),
                     {name_of_move(move), move});
  }
  require(choices.size() > 1, "there is no discard to choose here");
  for (Choice& choice : choices) {
    choice.right = danger(choice) <= danger(choices[0]) + same_danger;
  }
  return choices;
}

std::vector<Choice> call_or_pass(const std::vector<bot::Option>& moves) {
  const auto call = std::ranges::find_if(moves, bot::is_call, &bot::Option::action);
  require(call != moves.end(), "there is nothing to call here");
  const auto pass = std::ranges::find(moves, table::Action(ActionType::Pass), &bot::Option::action);
  return {{"call", *call, call->cost <= pass->cost}, {"pass", *pass, pass->cost <= call->cost}};
}

std::vector<Choice> any_move(const std::vector<bot::Option>& moves) {
  require(moves.size() > 1, "there is nothing to decide here");
  std::vector<Choice> choices;
  choices.reserve(moves.size());
  for (const bot::Option& move : moves) {
    choices.push_back({name_of_move(move), move, grade_of(move) <= bot::MoveGrade::Sound});
  }
  return choices;
}

bool second_is_better(std::span<const Choice> two) {
  return std::pair(two[1].move.cost, !two[1].move.is_best) <
         std::pair(two[0].move.cost, !two[0].move.is_best);
}

/// Gives the choices reasons that speak only of each other.
void explain_choices(TableQuestion& question) {
  std::vector<Choice>& choices = question.choices;
  // Of two choices the bolder is first, and need not be the better.
  const bool reversed =
      (question.drill == TableDrill::Push || question.drill == TableDrill::Call) && second_is_better(choices);
  const auto place = [&](int index) { return reversed ? 1 - index : index; };
  std::vector<bot::Option> shown;
  shown.reserve(choices.size());
  for (int index = 0; index < std::ssize(choices); ++index) {
    shown.push_back(choices[place(index)].move);
  }
  (question.drill == TableDrill::Safe ? bot::explain_safety : bot::explain)(question.view, shown);
  for (int index = 0; index < std::ssize(choices); ++index) {
    bot::Reason& reason = choices[place(index)].move.reason = shown[index].reason;
    reason.against = place(*reason.against);
  }
}

/// Reads each tile against every riichi, and against any other hand that makes a tile a wrong answer.
void add_clues(TableQuestion& question) {
  const table::Round& round = question.view.round();
  for (int turns = 1; turns < round.players(); ++turns) {
    const int seat = round.after(question.view.seat(), turns);
    const auto blames = [&](const Choice& choice) { return choice.move.reason.wind == round.wind_of(seat); };
    if (round.player(seat).riichi == Riichi::None && std::ranges::none_of(question.choices, blames)) continue;
    for (Choice& choice : question.choices) {
      choice.clues.push_back(clue_to(choice.move.action.tile().kind(), question.view, seat));
    }
  }
}

bool suits_level(TableDrill drill, int level, const View& view) {
  const table::ActionSet legal = view.legal();
  if (legal.size() < 2 || legal.contains(ActionType::Tsumo) || legal.contains(ActionType::Ron)) return false;
  const int threats = riichi_against(view);
  if (drill == TableDrill::Call) {
    if (view.round().last_move() != table::EventType::Discard) return false;
    return level == (threats > 0 ? 3 : view.round().offered().kind().is_honour() ? 1 : 2);
  }
  if (!view.own().concealed->drawn || view.own().riichi != Riichi::None || view.round().is_declaring())
    return false;
  if (drill == TableDrill::Safe) return threats == (level == 3 ? 2 : 1);
  const int steps = shanten(view.hand());
  return level == 3 ? threats == 0 && steps <= 1 && faces_open_hand(view) : threats > 0 && steps == level - 1;
}

bool is_clear_tile(const std::vector<Choice>& choices, int level) {
  const auto wrong = std::ranges::find(choices, false, &Choice::right);
  if (wrong == choices.end() || wrong - choices.begin() > 2 || choices.size() < 8) return false;
  const bool has_genbutsu = std::ranges::count(choices, bot::Safety::Genbutsu, &Choice::safety) > 0;
  if (level < 3 && (level == 1 ? choices[0].safety != bot::Safety::Genbutsu : has_genbutsu)) return false;
  // A right answer must be one that a player could have read from the table.
  const auto is_blind = [](const SafetyClue& each) {
    return each.in_riichi && (each.clue == Clue::None || (each.clue == Clue::Honour && each.in_sight == 0));
  };
  if (level == 2 && std::ranges::any_of(choices[0].clues, is_blind)) return false;
  return wrong->move.deal_in_chance >= 1.5 * std::prev(wrong)->move.deal_in_chance + 0.015;
}

/// Whether one move keeps the hand and the other gives it up, and the answer turns on that and on a threat
/// that shows.
bool is_about_folding(const TableQuestion& question, const bot::Option& wrong) {
  const bot::Option& bold = question.choices[0].move;
  const bot::Option& quiet = question.choices[1].move;
  if (bold.reason.stance != bot::Stance::Push || quiet.reason.stance != bot::Stance::Fold) return false;
  std::array by_safety{quiet, bold};
  bot::explain_safety(question.view, by_safety);
  const bot::Reason& threat = by_safety[1].reason;
  return (threat.in_riichi || threat.is_open) &&
         (&wrong == &quiet || wrong.reason.code == bot::ReasonCode::Danger);
}

/// `bolder` says which of two answers is wanted, so that each comes up as often.
bool is_clear(const TableQuestion& question, int level, bool bolder) {
  if (question.drill == TableDrill::Safe) return is_clear_tile(question.choices, level);
  const bot::Option& bold = question.choices[0].move;
  const bot::Option& quiet = question.choices[1].move;
  const bot::Option& right = bolder ? bold : quiet;
  const bot::Option& wrong = bolder ? quiet : bold;
  if (grade_of(right) != bot::MoveGrade::Best) return false;
  if (question.drill == TableDrill::Call) return wrong.cost >= 1.5 * wrong.margin;
  return grade_of(wrong) >= bot::MoveGrade::Mistake && bold.win_chance >= 0.05 &&
         bold.deal_in_chance >= 0.04 && bold.deal_in_chance <= 0.25 && quiet.deal_in_chance <= 0.01 &&
         quiet.win_chance <= 0.7 * bold.win_chance && is_about_folding(question, wrong);
}

TableQuestion forecast_question(TableDrill drill, const View& view) {
  const std::vector<bot::Option> moves = bot::rank_moves(view);
  TableQuestion question{drill, view,
                         drill == TableDrill::Push   ? push_or_fold(moves)
                         : drill == TableDrill::Safe ? safest_tile(moves)
                         : drill == TableDrill::Call ? call_or_pass(moves)
                                                     : any_move(moves)};
  for (Choice& choice : question.choices) {
    choice.safety = safety_against_riichi(choice.move, view);
  }
  explain_choices(question);
  if (drill == TableDrill::Safe) add_clues(question);
  return question;
}

/// Plays out the worse of two choices against the better.
void examine_pair(TableQuestion& question, bot::Examiner& examiner) {
  const bool reversed = second_is_better(question.choices);
  Choice& better = question.choices[reversed ? 1 : 0];
  Choice& worse = question.choices[reversed ? 0 : 1];
  worse.move.cost -= std::exchange(better.move.cost, 0);
  better.move.is_best = true;
  std::vector moves{better.move, worse.move};
  examiner.examine(question.view, moves, 1);
  worse.move = moves[1];
  worse.right = grade_of(worse.move) <= bot::MoveGrade::Sound;
  explain_choices(question);
}

/// Whether each right tile deals in less often than each wrong one in dealt worlds too.
bool worlds_agree(const TableQuestion& question) {
  constexpr int deals = 1000;
  const bot::Worlds worlds(question.view);
  const int seat = question.view.seat();
  int worst_right = 0;
  int best_wrong = deals;
  std::vector<table::Round> rounds;
  std::generate_n(std::back_inserter(rounds), deals, [&] { return worlds.round(rounds.size()); });
  for (const Choice& choice : question.choices) {
    const auto deals_in = [&](const table::Round& round) {
      return bot::deals_in(round, seat, choice.move.action);
    };
    const auto count = static_cast<int>(std::ranges::count_if(rounds, deals_in));
    if (choice.right) worst_right = std::max(worst_right, count);
    if (!choice.right) best_wrong = std::min(best_wrong, count);
  }
  return worst_right < best_wrong;
}

bool holds_up(TableQuestion& question, int level, bool bolder, bot::Examiner& examiner) {
  if (question.drill == TableDrill::Safe) return worlds_agree(question);
  examine_pair(question, examiner);
  return is_clear(question, level, bolder) && !bot::is_suspected(question.choices[bolder ? 1 : 0].move);
}

}  // namespace

TableQuestion pose(TableDrill drill, const View& view, bot::Examiner& examiner) {
  TableQuestion question = forecast_question(drill, view);
  if (drill == TableDrill::Push || drill == TableDrill::Call) examine_pair(question, examiner);
  return question;
}

TableQuestion find_question(TableDrill drill, int level, int seed, bot::Examiner& examiner) {
  if (drill == TableDrill::Mistake)
    throw Error(ErrorCode::BadRequest, "a mistake's position comes from a review");
  if (level < 1 || level > drill_levels)
    throw Error(ErrorCode::BadRequest, "the " + std::string(name(drill)) + " drill has levels 1 to 3");
  core::SplitMix random(static_cast<unsigned>(seed), static_cast<unsigned>(drill) << 8 | level);
  const bool bolder = random.below(2) == 0;
  while (true) {
    // Always East 1, so that the answer is about the tiles and not the scores.
    for (table::Table table({}, random.next()); !table.result();) {
      const View view = table.view(table.seat());
      if (suits_level(drill, level, view)) {
        TableQuestion question = forecast_question(drill, view);
        if (is_clear(question, level, bolder) && holds_up(question, level, bolder, examiner)) return question;
      }
      table.apply(bot::choose(view, bot::Level::Fast));
    }
  }
}

std::string_view name(TableDrill drill) noexcept { return drill_names[static_cast<std::size_t>(drill)]; }

std::optional<TableDrill> find_table_drill(std::string_view name) noexcept {
  const auto* const found = std::ranges::find(drill_names, name);
  if (found == drill_names.end()) return std::nullopt;
  return static_cast<TableDrill>(found - drill_names.begin());
}

}  // namespace tenpai::drill
