#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "tenpai/score/yaku.hpp"
#include "tenpai/table/action.hpp"

namespace tenpai::bot {

/// What sets two actions apart. Each comment says what a reason's two figures are. They count the hand that
/// an action leaves, after any discard that goes with it. Points are without counters, sticks and ura dora.
enum class ReasonCode : std::uint8_t {
  Forced,           ///< There is no other action.
  AsGood,           ///< Less than 50 points apart, and no count favours the better.
  Judgement,        ///< No count explains the gap. The chances to win.
  Wins,             ///< The points of the win, which the better takes.
  Place,            ///< The rank in which a win ends the game, and 0 for the action that lets it go.
  RiichiNext,       ///< The cheapest ron after a riichi, for the better, which passes; the points of the ron.
  Aborts,           ///< The chances to win, where one of the two declares nine terminals.
  Danger,           ///< The chances that the tiles deal in. They differ most against the seat at `wind`.
  AsSafe,           ///< The same chances, where only safety is asked for and they are all but equal.
  Yakuman,          ///< The worse throws the last dragon or wind that the seat at `wind` lacks for `yaku`.
  SafeTiles,        ///< The tiles held that the seat at `wind` cannot ron.
  NoYaku,           ///< The shanten of each. None of the worse's nearest finished hands has a yaku for ron.
  Furiten,          ///< The worse has discarded one of its waits.
  DeadWait,         ///< The accepted tiles of each. One is ready, with none.
  Shanten,          ///< The shanten of each.
  ReadyAtDraw,      ///< The same, so late that it matters most at an exhaustive draw.
  Tiles,            ///< The accepted tiles of each.
  Upgrades,         ///< The draws that would widen each hand, where they accept as many tiles.
  Dora,             ///< The dora, red fives and kita of each.
  ValueTiles,       ///< The copies of the honour whose triplet is `yaku`.
  OutsideYaku,      ///< The tiles that do not fit `yaku`, which is tanyao or honitsu.
  Points,           ///< The cheapest ron on a live wait of each, or 0 if one has no yaku.
  Riichi,           ///< The same, where the better declares riichi.
  RiichiInFuriten,  ///< The better declares riichi, and both are in furiten.
  Dama,             ///< The same, where the worse does. 0 too for a hand that cannot ron.
  WinPlace,         ///< The best rank in which a win by each ready hand ends the game.
  EndsGame,         ///< For the riskier: the dearest ron by `wind` that ends the game and costs no place.
  Closed,           ///< The shanten of each, where only the worse opens the hand.
  ExtraDraw,        ///< The better is a kan or a kita.
  NewDora,          ///< The worse is a kan, whose new dora counts for the riichi at `wind` too.
};

/// A push risks a tile to keep the hand. A fold gives up the hand for one of its safest tiles.
enum class Stance : std::uint8_t { Push, Fold };

/// Where a seat stands in a last round.
struct Race {
  int place = 0;
  int rival = 0;  ///< The next place up. For the leader, and for a fold, the next down if there is one.
  int gap = 0;    ///< The points between the two.

  bool operator==(const Race&) const noexcept = default;
};

/// Why an action is the best of a list, or is not. The best is set against the second, and any other against
/// the best.
struct Reason {
  ReasonCode code = ReasonCode::Forced;
  bool in_favour = true;
  double figure = 0;  ///< Of this action.
  double other = 0;   ///< Of the one that it is set against.
  std::optional<Wind> wind{};
  bool in_riichi = false;  ///< Whether the seat at `wind` is.
  bool is_open = false;    ///< Whether that seat has called.
  std::optional<Yaku> yaku{};
  std::optional<int> against{};  ///< The other action's index in the same list.
  std::optional<Stance> stance{};
  std::optional<Race> race{};  ///< Only the best action's reason has it.

  bool operator==(const Reason&) const noexcept = default;
};

/// As JSON spells it, such as "no_yaku".
std::string_view name(ReasonCode code) noexcept;
/// "push" or "fold".
std::string_view name(Stance stance) noexcept;

/// In a player's words, such as "3 more tiles" or "fold: safe against West's riichi". `action` is the one it
/// belongs to.
std::string to_string(const Reason& reason, table::Action action);

}  // namespace tenpai::bot
