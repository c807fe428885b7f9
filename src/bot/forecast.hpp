#pragma once

namespace tenpai::bot {

/// How the rest of the round is expected to go.
struct Forecast {
  float worth = 0;  ///< In the units of `Stakes`.
  float win = 0;
  float deal_in = 0;

  Forecast& operator+=(const Forecast& other) noexcept { return *this = *this + other; }
  friend Forecast operator+(const Forecast& one, const Forecast& other) noexcept {
    return {one.worth + other.worth, one.win + other.win, one.deal_in + other.deal_in};
  }
  friend Forecast operator*(float factor, const Forecast& one) noexcept {
    return {factor * one.worth, factor * one.win, factor * one.deal_in};
  }
  friend Forecast operator-(const Forecast& one, const Forecast& other) noexcept { return one + -1 * other; }
};

}  // namespace tenpai::bot
