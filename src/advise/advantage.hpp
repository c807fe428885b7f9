#pragma once

#include <algorithm>

#include "tenpai/advise/advise.hpp"

namespace tenpai::detail {

/// Expected points are the chance to get ready, times the chance to win from there, times the worth of a win.
/// The advantage is the factor in which the first discard leads by most.
inline Advantage advantage_of(const Figures& first, const Figures& second, Goal goal) {
  const auto ratio = [](double top, double bottom) {
    return top == bottom ? 1 : top / std::max(bottom, 1e-30);
  };
  const double speed = ratio(first.ready_chance, second.ready_chance);
  const double wins = ratio(first.win_chance, second.win_chance);
  const double points = ratio(first.expected_points, second.expected_points);
  const double lead = goal == Goal::Ready ? speed : goal == Goal::Win ? wins : points;
  if (lead < 1.0005) return Advantage::None;
  const double wait = goal == Goal::Ready ? 0 : wins / speed;
  const double value = goal == Goal::Points ? points / wins : 0;
  if (value > std::max(speed, wait)) return Advantage::Value;
  return wait > speed ? Advantage::Wait : Advantage::Speed;
}

}  // namespace tenpai::detail
