#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "tenpai/score/yaku.hpp"
#include "tenpai/table/action.hpp"

namespace tenpai::bot {

/// What sets two actions apart. Each comment says what a reason's two figures are.
enum class ReasonCode : std::uint8_t {
  Forced,     ///< The only legal action.
  AsGood,     ///< Too near the other to tell apart.
  Wins,       ///< The points of the win, which one of the two takes.
  Place,      ///< The rank in which that win ends the game.
  Aborts,     ///< The chances to win, where one of the two declares nine terminals.
  Danger,     ///< The chances that the tiles deal in. `wind` is the seat most likely to win on the riskier.
  NoYaku,     ///< The worse leaves an open hand with no yaku in sight, or a ready one with none for ron.
  Furiten,    ///< The worse is in furiten.
  Shanten,    ///< The shanten of each.
  Tiles,      ///< The accepted tiles of each.
  Shape,      ///< The chances to win, of hands that differ in what can still improve them.
  Dora,       ///< The dora and red fives that each keeps.
  Yaku,       ///< How much of each hand's future has `yaku`, from 0 to 1.
  Points,     ///< What each ready hand wins on ron.
  Riichi,     ///< The same, where the better declares riichi.
  Dama,       ///< The same, where the worse does.
  Closed,     ///< The better keeps the hand closed.
  ExtraDraw,  ///< The better is a kan or a kita.
  Defence,    ///< The chances to deal in later in the round.
  Value,      ///< The chances to win, where the better is worth more when it does.
};

/// Why an action is the best, or is not. Any other is set against the best, and the best against
/// the second or, if it folds, against the boldest.
struct Reason {
  ReasonCode code = ReasonCode::Forced;
  bool in_favour = true;
  double figure = 0;  ///< Of this action.
  double other = 0;   ///< Of the one that it is set against.
  std::optional<Wind> wind{};
  bool in_riichi = false;  ///< Whether the seat at `wind` is.
  std::optional<Yaku> yaku{};

  bool operator==(const Reason&) const noexcept = default;
};

/// As JSON spells it, such as "no_yaku".
std::string_view name(ReasonCode code) noexcept;

/// In a player's words, such as "3 more tiles" or "no yaku after this pon". `action` is the one it belongs
/// to.
std::string to_string(const Reason& reason, table::Action action);

}  // namespace tenpai::bot
