#pragma once

#include <array>
#include <span>
#include <string_view>

#include "bot/stakes.hpp"
#include "tenpai/bot/bot.hpp"

// How far the forecast of a cost is from what a long play-out gives. `./dev bench play-out --errors` measures
// it.

namespace tenpai::bot {

/// What sets two moves apart. Of several, the last counts.
enum class Contrast : std::uint8_t { Shape, Danger, Call, Kan, Riichi, Ending };

struct ForecastError {
  std::string_view contrast;
  double points;  ///< The root of the mean square, where places weigh as at the start of a game.
};

inline constexpr std::array<ForecastError, 6> forecast_errors{
    {{"shape", 120}, {"danger", 180}, {"call", 280}, {"kan", 270}, {"riichi", 600}, {"ending", 330}}};

Contrast contrast_between(const Option& one, const Option& other) noexcept;

/// How many times more a round's points count than at the start of a game.
double weight_of_round(const Stakes& stakes) noexcept;

/// Gives each move its error and its margin. The best is first.
void add_forecast_errors(const Stakes& stakes, std::span<Option> moves) noexcept;

}  // namespace tenpai::bot
