#pragma once

#include <optional>
#include <span>

#include "tenpai/score/score_sheet.hpp"
#include "tenpai/table/round.hpp"

// How a round is paid. Nothing that is `noexcept` allocates.

namespace tenpai::table {

struct Winner {
  int seat = 0;
  int from = 0;  ///< The winner again, for a self-draw.
  Tile tile{};
  Score score{};
  std::optional<int> liable{};  ///< Of two liable seats, the one that fed the honours.
  PerSeat<int> changes{};       ///< Counters and sticks included.

  bool operator==(const Winner&) const noexcept = default;
};

struct Result {
  Ending ending = Ending::Exhaustive;
  FixedVector<Winner, 3> winners{};  ///< The nearest after the discarder first.
  Indicators ura{};                  ///< Empty unless a winner is in riichi.
  /// These two are for an exhaustive draw.
  PerSeat<bool> ready{};
  PerSeat<bool> nagashi{};
  /// What the ending pays. Sticks put down during the round are not in it.
  PerSeat<int> changes{};
  PerSeat<int> scores{};  ///< After the round.
  int sticks = 0;         ///< Left on the table.
  bool dealer_repeats = false;
  std::optional<int> offender{};  ///< Of a chombo.

  bool operator==(const Result&) const noexcept = default;
};

/// What the seat's hand is worth on its own draw or on the tile on offer, with the counters and sticks, and
/// regardless of furiten. Requires a hand that is not hidden and has such a tile.
Score score_win(const Round& round, int seat, std::span<const Tile> ura = {}) noexcept;

/// The same win as its winner announces it: without counters, sticks or liability. Requires that it is one.
Score announced_score(const Round& round, int seat, std::span<const Tile> ura) noexcept;

/// How its fu add up.
std::vector<FuItem> fu_items_of_win(const Round& round, int seat, std::span<const Tile> ura);

/// Requires that each seat marked may tsumo or ron. The rules decide who of several is paid, or that nobody
/// is. `ura` may hold more indicators than count.
Result settle_wins(const Round& round, const PerSeat<bool>& claimed, std::span<const Tile> ura) noexcept;

/// Requires an ending that is no win and no chombo. At an exhaustive draw, a hidden hand is ready if it is in
/// riichi.
Result settle_draw(const Round& round, Ending ending) noexcept;

/// The round is void, and its riichi sticks go back.
Result settle_chombo(const Round& round, int offender) noexcept;

// Endings that have not happened, with the scores and sticks as they stand. They serve to weigh a move.

/// A lone win of these base points, such as 2,000 for a mangan. For a self-draw, `from` is the winner.
/// Whoever fed the last of its dragons or winds is liable for a yakuman. The result lists no `winners`.
Result settle_imagined_win(const Round& round, int winner, int from, int base) noexcept;

/// An exhaustive draw at which these seats are ready, and nobody has nagashi.
Result settle_imagined_draw(const Round& round, const PerSeat<bool>& ready) noexcept;

}  // namespace tenpai::table
