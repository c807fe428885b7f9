#include "coach/decision.hpp"

#include <algorithm>
#include <cmath>

#include "bot/explain.hpp"
#include "record/choices.hpp"

namespace tenpai::coach {
namespace {

using bot::notable_danger;
using bot::Option;
using bot::ReasonCode;
using table::ActionType;

Topic topic_of(const Option& move) {
  switch (move.action.type()) {
    case ActionType::Discard:
    case ActionType::Pass: return Topic::Discard;
    case ActionType::Riichi: return Topic::Riichi;
    case ActionType::Chi:
    case ActionType::Pon: return Topic::Call;
    case ActionType::OpenKan:
    case ActionType::Kan:
    case ActionType::Kita: return Topic::Kan;
    default: return Topic::Win;
  }
}

Place place_of(const record::MadeChoice& choice, int round) {
  return {choice.round.start(), round, choice.events,
          static_cast<int>(choice.round.player(choice.seat).discards.size()) + 1};
}

/// The bot ranks a call with its own best discard, which need not be the one that the player made.
void follow_call(Decision& call, const Option& discard) {
  Option& made = call.moves[call.choice];
  made.discard = discard.action.tile();
  made.deal_in_chance = discard.deal_in_chance;
  made.no_yaku = discard.no_yaku;
  bot::explain(call.view, call.moves);
}

/// `last` is the seat's last decision, on which the winners won.
DealIn deal_in_of(const Decision& last, const record::RecordedRound& recorded,
                  const record::Playback& ended) {
  const table::Round& round = last.view.round();
  const int seat = last.view.seat();
  DealIn deal_in{.place = last.place,
                 .tile = ended.round()->offered(),
                 .winners = {},
                 .points = {},
                 .chance = last.chosen().deal_in_chance};
  if (ended.scores()) deal_in.points = ended.round()->scores()[seat] - (*ended.scores())[seat];
  const bool is_free = last.view.own().riichi == Riichi::None;
  if (is_free) deal_in.blame = last.blame();
  deal_in.is_suspected = is_free && last.is_suspected();
  if (is_free) deal_in.safe = last.view.own().concealed->tiles.at_least(1) - round.barred();
  for (const record::RecordedWin& win : recorded.wins) {
    deal_in.winners.push_back(round.wind_of(win.seat));
    deal_in.safe = deal_in.safe & round.player(win.seat).safe();
  }
  return deal_in;
}

}  // namespace

Topic Decision::topic() const {
  if (const Topic special = std::max(topic_of(best()), topic_of(chosen())); special != Topic::Discard)
    return special;
  const auto offers = [&](Topic topic) { return std::ranges::count(moves, topic, topic_of) > 0; };
  if (chosen().action == ActionType::Pass) return offers(Topic::Call) ? Topic::Call : Topic::Kan;
  const bool turns_on_danger =
      std::abs(chosen().deal_in_chance - best().deal_in_chance) >= 2 * notable_danger;
  if (offers(Topic::Riichi) && chosen().win_chance > 0.1 && !turns_on_danger) return Topic::Riichi;
  const double most = std::ranges::max(moves, {}, &Option::deal_in_chance).deal_in_chance;
  return most >= 2 * notable_danger ? Topic::Defence : Topic::Discard;
}

Habit Decision::habit() const {
  const Topic wanted = topic_of(best());
  const Topic taken = topic_of(chosen());
  const bool needless = taken > wanted;
  if (wanted != taken) {
    switch (std::max(wanted, taken)) {
      case Topic::Riichi: return needless ? Habit::NeedlessRiichi : Habit::MissedRiichi;
      case Topic::Call: return needless ? Habit::NeedlessCall : Habit::MissedCall;
      case Topic::Kan: return needless ? Habit::NeedlessKan : Habit::MissedKan;
      default: return Habit::Ending;
    }
  }
  const double hope = chosen().win_chance - best().win_chance;
  using enum ReasonCode;
  const ReasonCode code = chosen().reason.code;
  if (code == Danger || code == Yakuman || code == SafeTiles)
    return hope > 0 ? Habit::PushesTooFar : Habit::FoldsUnsafely;
  if (code == EndsGame) return Habit::FoldsTooSoon;
  if (code == Dora || code == ValueTiles || code == OutsideYaku || code == Points || code == WinPlace ||
      code == NoYaku)
    return Habit::Cheap;
  if (hope < 0 && best().deal_in_chance - chosen().deal_in_chance >= notable_danger)
    return Habit::FoldsTooSoon;
  // A hand with next to no hope has neither speed nor value to lose, so it is the risk that was misjudged.
  constexpr double least_hope = 0.03;
  if (std::max(best().win_chance, chosen().win_chance) < least_hope &&
      chosen().deal_in_chance >= notable_danger)
    return Habit::FoldsUnsafely;
  // Where no count tells the moves apart, one that wins as often must win less.
  return code == Judgement && hope >= 0 ? Habit::Cheap : Habit::Slow;
}

Blame Decision::blame() const {
  const double risked = chosen().deal_in_chance;
  if (is_finding()) return best().deal_in_chance < 0.75 * risked ? Blame::Wrong : Blame::Misplayed;
  const double least = std::ranges::min(moves, {}, &Option::deal_in_chance).deal_in_chance;
  return risked - least < notable_danger ? Blame::Unlucky : Blame::Right;
}

JudgedRound judge_round(record::Playback playback, const record::RecordedRound& recorded, int index, int seat,
                        const std::optional<table::Ladder>& ladder) {
  std::vector<Decision> decisions;
  // Its discard never comes as a choice if it left the hand unready, which is a foul and no move to judge.
  std::optional<std::ptrdiff_t> riichi_without_discard;
  record::play_choices(playback, recorded, [&](const record::MadeChoice& made) {
    if (made.seat != seat) return;
    // A riichi and its discard are one move.
    const bool ends_riichi = made.round.is_declaring() && made.round.turn() == seat;
    if (!ends_riichi) {
      const table::View view(made.round, seat, ladder);
      decisions.push_back({place_of(made, index), view, bot::rank_moves(view)});
    }
    if (made.action == ActionType::Riichi) riichi_without_discard = std::ssize(decisions) - 1;
    if (ends_riichi) riichi_without_discard.reset();
    Decision& decision = decisions.back();
    const auto is_made = [&](const Option& move) {
      return ends_riichi ? move.action == ActionType::Riichi && move.discard == made.action.tile()
                         : move.action == made.action;
    };
    decision.choice = std::ranges::find_if(decision.moves, is_made) - decision.moves.begin();
    const table::EventType before = made.round.last_move();
    if (before == table::EventType::Chi || before == table::EventType::Pon)
      follow_call(decisions[decisions.size() - 2], decision.chosen());
  });

  JudgedRound judged;
  const auto is_from_seat = [&](const record::RecordedWin& win) {
    return win.from == seat && win.seat != seat;
  };
  if (!decisions.empty() && std::ranges::any_of(recorded.wins, is_from_seat))
    judged.deal_in = deal_in_of(decisions.back(), recorded, playback);
  if (riichi_without_discard) decisions.erase(decisions.begin() + *riichi_without_discard);
  std::erase_if(decisions, [](const Decision& decision) { return decision.moves.size() < 2; });
  judged.decisions = std::move(decisions);
  return judged;
}

std::string_view name(Topic topic) noexcept {
  static constexpr std::array<std::string_view, topic_count> names{"discard", "defence", "riichi",
                                                                   "call",    "kan",     "win"};
  return names[static_cast<std::size_t>(topic)];
}

std::string_view name(Habit habit) noexcept {
  static constexpr std::array<std::string_view, habit_count> names{
      "slow",           "cheap",           "pushes_too_far", "folds_too_soon",
      "folds_unsafely", "needless_riichi", "missed_riichi",  "needless_call",
      "missed_call",    "needless_kan",    "missed_kan",     "ending"};
  return names[static_cast<std::size_t>(habit)];
}

std::string_view name(Blame blame) noexcept {
  static constexpr std::array<std::string_view, 5> names{"forced", "unlucky", "right", "wrong", "misplayed"};
  return names[static_cast<std::size_t>(blame)];
}

}  // namespace tenpai::coach
