#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "tenpai/core/hand.hpp"
#include "tenpai/core/situation.hpp"
#include "tenpai/shape/analysis.hpp"

// Which discard wins most often, or earns most. The model: one player draws from the unseen tiles, wins only
// by self-draw and makes no calls. A tile that lowers shanten is always taken. A closed hand declares riichi
// when it is ready, and is then frozen. Until then a red five that it draws replaces a plain one. A detour is
// any other change: swapping in a tile that keeps shanten, or a first discard that raises it.

namespace tenpai {

enum class Goal : std::uint8_t { Points, Win, Ready };

struct AdviceOptions {
  int draws = 12;   ///< Own draws left, 0 to 30.
  int detours = 1;  ///< 0 or 1.
  Goal goal = Goal::Points;
  bool dama = false;  ///< Keeps a closed hand out of riichi.
  /// The most positions that one search may hold, at about 120 bytes each. Past it the detour is dropped, and
  /// if that is not enough, the discards are ranked by acceptance.
  int budget = 1'000'000;
  int simulate = 0;  ///< Also plays the best discard on this many shuffled walls, up to 10 million.
  int seed = 0;
  int threads = 1;  ///< Never changes the answer.
  /// Called now and then on the calling thread with a rough count of the steps done so far.
  /// Return false to cancel, which throws Error.
  std::function<bool(std::int64_t)> progress{};
};

/// All three come from one way of playing, the best for the goal.
struct Figures {
  double ready_chance = 0;  ///< Of reaching shanten 0.
  double win_chance = 0;
  double expected_points = 0;  ///< Without counters and riichi sticks.

  bool operator==(const Figures&) const noexcept = default;
};

struct DiscardAdvice {
  std::optional<Tile> tile;  ///< Empty for a hand of 13 tiles, which has nothing to discard.
  int shanten = 0;           ///< After the discard, as is `left`.
  int left = 0;              ///< Accepted copies.
  bool furiten = false;      ///< The figures ignore it, as it does not bar a self-draw.
  /// Empty if the discard raises shanten with no detour to spend, or if nothing was searched.
  std::optional<Figures> figures{};
  /// The figures within the first 1, 2, ... draws of the same play. The last are `figures`.
  std::vector<Figures> by_draw{};

  bool operator==(const DiscardAdvice&) const = default;
};

struct Simulation {
  int walls = 0;
  Figures mean;
  Figures standard_error;

  bool operator==(const Simulation&) const noexcept = default;
};

/// Where the first discard gains most over the second.
enum class Advantage : std::uint8_t {
  None,   ///< They are as good, or there is nothing to compare.
  Speed,  ///< It gets ready sooner, or more often.
  Wait,   ///< Once ready, more of its draws win.
  Value,  ///< Its wins pay more.
};

struct Advice {
  Hand hand;
  Goal goal = Goal::Points;
  int draws = 0;
  int detours = 0;           ///< What was really searched.
  bool over_budget = false;  ///< Whether that is less than was asked for.
  bool searched =
      false;  ///< If not, there are no figures: the recommended discard leads, and the rest go by acceptance.
  int positions = 0;                      ///< The size of the search.
  std::vector<DiscardAdvice> discards{};  ///< One for each different tile held, best first.
  Advantage advantage = Advantage::None;
  std::optional<Simulation> simulation{};  ///< Of the first discard.
  /// The first discard, unless the search could only chase a far-off form. Empty for a hand of 13 tiles.
  std::optional<Recommendation> recommended{};

  bool operator==(const Advice&) const = default;
};

/// The same request always gives the same answer, on every platform. Throws Error for a short hand, a hand in
/// riichi, options out of range, or if the hand cannot be in this situation.
Advice advise(const Hand& hand, const Situation& situation = {}, const AdviceOptions& options = {});

/// "points", "win" or "ready".
std::string_view name(Goal goal) noexcept;
/// "none", "speed", "wait" or "value".
std::string_view name(Advantage advantage) noexcept;

}  // namespace tenpai
