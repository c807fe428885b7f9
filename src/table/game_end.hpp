#pragma once

#include <vector>

#include "tenpai/table/game.hpp"

// Why a game ends or goes on, and its final points in their parts.

namespace tenpai::table {

enum class GameEnd : std::uint8_t { LastRound, BelowZero, DealerLeads };

/// Requires a result that ends the game.
GameEnd cause_of_end(const Rules& rules, const Result& result) noexcept;

/// The points that nobody has reached, if for want of them the deal passes on beyond the last round.
std::optional<int> target_missed(const Rules& rules, const RoundStart& start, const Result& result) noexcept;

struct Placing {
  int rank = 0;
  int score = 0;
  int sticks = 0;   ///< The part of the score that was left on the table.
  int balance = 0;  ///< The score less the rules' `return_points`.
  int bonus = 0;    ///< For the place.
  int penalty = 0;  ///< For chombos.
  int points = 0;   ///< The sum of those three.
};

/// One for each seat. Requires a result that ends the game.
std::vector<Placing> placings(const Rules& rules, const Result& result, const PerSeat<int>& chombos);

/// As JSON spells it.
std::string_view name(GameEnd end) noexcept;

}  // namespace tenpai::table
