#pragma once

#include "tenpai/score/check.hpp"
#include "tenpai/score/score_sheet.hpp"

// A player has said ron or tsumo. Was that a win, and who pays?

namespace tenpai::scoring {

enum class Ruling : std::uint8_t { Win, NotComplete, Furiten, NoYaku };

struct Claim {
  Ruling ruling = Ruling::Win;
  std::optional<ScoreSheet> sheet{};  ///< Of a win.
  /// Of the hand without the winning tile.
  int shanten = 0;
  KindSet waits{};
  std::vector<Note> notes{};  ///< Why it is no win.
  // The chombo that a false win is: what the claimant pays to each seat, or else loses from the final points.
  std::vector<Payment> penalty{};
  int penalty_points = 0;
};

/// `passed` is as for `check`. Throws Error if `win` names no tile, and for what cannot have happened.
Claim judge_claim(const Hand& hand, const Win& win, const Situation& situation, std::span<const Tile> passed);

/// As JSON spells it.
std::string_view name(Ruling ruling) noexcept;

}  // namespace tenpai::scoring
