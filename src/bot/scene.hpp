#pragma once

#include "bot/threats.hpp"
#include "tenpai/bot/bot.hpp"
#include "tenpai/shape/analysis.hpp"

namespace tenpai::bot {

/// About what a win gains over not winning.
constexpr double stake_of_a_win = 6000;
/// With a smaller chance to win, a hand's speed and value are beside the point.
constexpr double least_hope = 0.03;

using Fact = std::optional<Reason>;

inline Reason because(ReasonCode code, double figure = 0, double other = 0) noexcept {
  return {.code = code, .figure = figure, .other = other};
}

inline Fact fact_if(bool holds, ReasonCode code, double figure = 0, double other = 0) noexcept {
  return holds ? Fact(because(code, figure, other)) : std::nullopt;
}

/// The kind that the move could deal in with. Requires a move that could.
Kind kind_at_risk(const Option& move) noexcept;

/// How much likelier the one move is to deal in to this opponent than the other.
float added_chance(const Opponent& opponent, const Option& safer, const Option& riskier) noexcept;

/// What all the reasons of one view share.
class Scene {
 public:
  /// The view must outlive it.
  explicit Scene(const table::View& seen);

  Reason naming(int opponent, Reason reason) const noexcept;
  std::optional<int> seat_in_riichi() const noexcept;
  Reason danger(const Option& safer, const Option& riskier) const;
  /// About how many points the move's tile puts at risk.
  double points_risked(const Option& move) const noexcept;
  /// The draws that would widen the hand. Empty unless the move is a discard that keeps the best shanten.
  std::optional<int> upgrades_after(const Option& move) const;

  const table::View& view;
  Sight sight;
  Stakes stakes;
  Threats threats;

 private:
  mutable std::optional<Analysis> analysis_;
};

}  // namespace tenpai::bot
