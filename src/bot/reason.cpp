#include "tenpai/bot/reason.hpp"

#include <array>
#include <cmath>

#include "bot/grading.hpp"
#include "bot/wording.hpp"

namespace tenpai::bot {
namespace {

std::string whole(double number) {
  std::string digits = std::to_string(std::lround(std::abs(number)));
  for (auto comma = std::ssize(digits) - 3; comma > 0; comma -= 3) {
    digits.insert(comma, ",");
  }
  return digits;
}

std::string ordinal(double rank) {
  static constexpr std::array places{"first", "second", "third", "fourth"};
  return places[static_cast<std::size_t>(std::lround(rank) - 1) % places.size()];
}

std::string threat(const Reason& reason) {
  return threat_in_words(reason.wind.value_or(Wind::East), reason.in_riichi, reason.is_open);
}

/// Such as "2 safe tiles".
std::string so_many(double count, const std::string& thing) {
  return whole(count) + ' ' + thing + (std::abs(count) == 1 ? "" : "s");
}

std::string not_other(const Reason& reason) { return ", not " + whole(reason.other); }

std::string words_for_judgement(const Reason& reason) {
  const double lead = reason.in_favour ? reason.figure - reason.other : reason.other - reason.figure;
  if (lead >= 0.01)
    return std::string("no simple count shows why, but the bot expects ") +
           (reason.in_favour ? "more wins" : "fewer wins");
  return std::string("no simple count shows why the bot rates this ") +
         (reason.in_favour ? "higher" : "lower");
}

std::string words_for_place(const Reason& reason) {
  if (reason.figure > 0)
    return (reason.in_favour ? "this is enough for " : "this win is sure of only ") + ordinal(reason.figure) +
           " place";
  return (reason.in_favour ? "a win now is sure of only " : "passes up a win that is enough for ") +
         ordinal(reason.other) + " place";
}

std::string words_for_danger(const Reason& reason, table::Action action) {
  if (reason.figure > 0 || !reason.in_favour) {
    return (reason.in_favour ? "safer against " : "riskier against ") + threat(reason) + ", dealing in " +
           chance_in_words(reason.figure) + " in all, not " + chance_in_words(reason.other);
  }
  return (action == table::ActionType::Pass ? "a call would risk a tile against " : "safe against ") +
         threat(reason);
}

std::string words_for_no_yaku(const Reason& reason, table::Action action) {
  if (reason.in_favour)
    return reason.figure == 0 && action != table::ActionType::Pass ? "keeps a yaku" : "keeps a way to a yaku";
  return reason.figure == 0 ? "ready, but with no yaku for ron" : "no yaku on any shortest way to a win";
}

std::string words_for_shanten(const Reason& reason, table::Action action) {
  if (reason.figure == 0) return is_call(action) ? "makes the hand ready" : "leaves the hand ready";
  if (reason.other == 0) return "the hand is not ready";
  return (reason.in_favour ? "nearer to ready, at " : "further from ready, at ") + whole(reason.figure) +
         " shanten" + not_other(reason);
}

std::string words_for_the_draw(const Reason& reason) {
  if (reason.figure == 0) return "ready in time for the payment at the draw";
  if (reason.other == 0) return "not ready, with the payment at the draw near";
  return std::string(reason.in_favour ? "nearer to" : "further from") + " being ready at the draw, at " +
         whole(reason.figure) + " shanten" + not_other(reason);
}

std::string words_for_value_tiles(const Reason& reason, table::Action action) {
  static constexpr std::array honours{"the seat wind", "the round wind", "white dragons", "green dragons",
                                      "red dragons"};
  const std::string honour = honours[(static_cast<std::size_t>(reason.yaku.value_or(Yaku::Haku)) -
                                      static_cast<std::size_t>(Yaku::SeatWind)) %
                                     honours.size()];
  const bool is_yaku = std::max(reason.figure, reason.other) >= 3;
  const char* const verb = reason.in_favour ? (is_call(action) && is_yaku ? "has" : "keeps")
                           : action == table::ActionType::Pass ? "passes up"
                                                               : "gives up";
  return verb + (is_yaku ? " a triplet of " + honour + ", which is a yaku"
                         : " a pair of " + honour + ", one tile from a yaku");
}

std::string words_for_outside_yaku(const Reason& reason) {
  const std::string yaku(names(reason.yaku.value_or(Yaku::Tanyao)).id);
  if (reason.figure == 0) return "every tile fits " + yaku;
  return "keeps " + so_many(reason.figure, "tile") + " outside " + yaku + not_other(reason);
}

std::string words_for_points(const Reason& reason) {
  if (reason.figure == 0) return "a wait has no yaku for ron";
  if (reason.other == 0) return "every live wait has a yaku for ron";
  return "the cheapest ron is " + whole(reason.figure) + not_other(reason);
}

std::string words_for_riichi(const Reason& reason) {
  if (reason.figure == 0) return "a wait has no yaku for ron without riichi";
  if (reason.other == 0) return "riichi gives every wait a yaku";
  return (reason.in_favour ? "with riichi, " : "without riichi, ") + words_for_points(reason);
}

std::string words_for_dama(const Reason& reason) {
  const double quiet = reason.in_favour ? reason.figure : reason.other;
  if (quiet == 0)
    return reason.in_favour ? "stays free to change the hand or to fold later"
                            : "riichi bars changing the hand or folding";
  return reason.in_favour ? "wins " + whole(quiet) + " or more without riichi, and stays free to fold later"
                          : "riichi bars folding, and the hand wins " + whole(quiet) + " or more without it";
}

std::string words_for_closed(const Reason& reason) {
  if (reason.in_favour) return "keeps the hand closed, for riichi";
  if (reason.figure == 0 && reason.other > 0) return "makes the hand ready, but opens it and gives up riichi";
  return reason.figure < reason.other ? "a step nearer, but opens the hand and gives up riichi"
                                      : "opens the hand and gives up riichi, and is no nearer to ready";
}

std::string words_for_fact(const Reason& reason, table::Action action) {
  const auto either = [&](const char* in_favour, const char* against) {
    return std::string(reason.in_favour ? in_favour : against);
  };
  switch (reason.code) {
    using enum ReasonCode;
    case Forced: return "the only move";
    case AsGood: return "about as good as the " + either("next", "best");
    case Judgement: return words_for_judgement(reason);
    case Wins: return either("wins ", "passes up a win of ") + whole(std::max(reason.figure, reason.other));
    case Place: return words_for_place(reason);
    case RiichiNext:
      return reason.in_favour
                 ? "after a riichi next turn, the cheapest ron is " + whole(reason.figure) + not_other(reason)
                 : "wins " + whole(reason.figure) + ", where the cheapest ron after a riichi is " +
                       whole(reason.other);
    case Aborts:
      return action == table::ActionType::NineTerminals
                 ? "takes a new deal, where playing on wins " + chance_in_words(reason.other) + " of the time"
                 : "plays on for a win " + chance_in_words(reason.figure) +
                       " of the time, and takes no new deal";
    case Danger: return words_for_danger(reason, action);
    case AsSafe: return "about as safe as the " + either("next", "safest");
    case Yakuman:
      return either("holds back", "throws") + " the last " +
             (reason.yaku == Yaku::Daisangen ? "dragon" : "wind") + " that " + threat(reason) +
             " needs for a yakuman";
    case SafeTiles:
      return "keeps " + so_many(reason.figure, "safe tile") + " for later against " + threat(reason) +
             not_other(reason);
    case NoYaku: return words_for_no_yaku(reason, action);
    case Furiten: return either("avoids furiten", "leaves the hand in furiten");
    case DeadWait:
      return reason.figure == 0 ? either("ready, though", "ready, but") + " no winning tile is left"
                                : either("avoids a wait with no tile left", "the hand is not ready");
    case Shanten: return words_for_shanten(reason, action);
    case ReadyAtDraw: return words_for_the_draw(reason);
    case Tiles: return so_many(reason.figure - reason.other, either("more useful tile", "fewer useful tile"));
    case Upgrades:
      return "as many useful tiles, and " + so_many(reason.figure, "draw") + " to widen the hand" +
             not_other(reason);
    case Dora: return "holds " + whole(reason.figure) + " dora" + not_other(reason);
    case ValueTiles: return words_for_value_tiles(reason, action);
    case OutsideYaku: return words_for_outside_yaku(reason);
    case Points: return words_for_points(reason);
    case ReasonCode::Riichi: return words_for_riichi(reason);
    case RiichiInFuriten:
      return "furiten bars ron either way, and " +
             either("riichi adds a han to", "riichi would add a han to") + " a self-draw";
    case Dama: return words_for_dama(reason);
    case WinPlace:
      return "without luck, its best win ends the game in " + ordinal(reason.figure) + " place, not " +
             ordinal(reason.other);
    case EndsGame:
      return either("likelier", "less likely") + " to deal in to " + threat(reason) +
             ", where a ron of up to " + whole(std::max(reason.figure, reason.other)) +
             " ends the game and costs you no place";
    case Closed: return words_for_closed(reason);
    case ExtraDraw:
      return either(action == table::ActionType::Kita ? "a han and another draw" : "takes another draw",
                    "passes up another draw");
    default: return either("shows no new dora to ", "shows a new dora to ") + threat(reason);
  }
}

std::string words_for_race(const Race& race) {
  const std::string gap =
      race.gap == 0 ? "level with " : whole(race.gap) + (race.rival < race.place ? " behind " : " ahead of ");
  return "; you are " + ordinal(race.place) + " in the last round, " + gap + ordinal(race.rival);
}

}  // namespace

std::string chance_in_words(double chance) {
  const long tenths = (std::lround(10'000 * chance) + 5) / 10;
  return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10) + '%';
}

std::string threat_in_words(Wind wind, bool in_riichi, bool is_open) {
  static constexpr std::array winds{"East", "South", "West", "North"};
  return winds[static_cast<std::size_t>(wind)] + std::string(in_riichi ? "'s riichi"
                                                             : is_open ? "'s open hand"
                                                                       : "");
}

std::string_view name(ReasonCode code) noexcept {
  static constexpr std::array<std::string_view, 30> names{
      "forced",  "as_good",     "judgement",    "wins",          "place",      "riichi_next",
      "aborts",  "danger",      "as_safe",      "yakuman",       "safe_tiles", "no_yaku",
      "furiten", "dead_wait",   "shanten",      "ready_at_draw", "tiles",      "upgrades",
      "dora",    "value_tiles", "outside_yaku", "points",        "riichi",     "riichi_in_furiten",
      "dama",    "win_place",   "ends_game",    "closed",        "extra_draw", "new_dora"};
  return names[static_cast<std::size_t>(code)];
}

std::string_view name(Stance stance) noexcept { return stance == Stance::Push ? "push" : "fold"; }

std::string to_string(const Reason& reason, table::Action action) {
  return (reason.stance ? std::string(name(*reason.stance)) + ": " : "") + words_for_fact(reason, action) +
         (reason.race ? words_for_race(*reason.race) : "");
}

}  // namespace tenpai::bot
