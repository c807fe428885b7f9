#pragma once

#include <optional>

#include "bot/grading.hpp"

// Practice questions about a whole table. A position is all that a question is, so it can be stored and asked
// again whatever a later bot would deal from the same seed.

namespace tenpai::bot {

enum class Drill : std::uint8_t {
  Push,     ///< Push or fold?
  Safe,     ///< Which tile is safest?
  Call,     ///< Call or pass?
  Mistake,  ///< Any move, in a position from a review.
};

inline constexpr int drill_levels = 3;

struct Choice {
  std::string name;  ///< "push", "fold", "call", "pass", or else the move's.
  Option move;
  bool right = false;
  std::optional<Safety> safety{};  ///< Of a discard, against the riichi that it is least safe from.
};

struct Question {
  Drill drill;
  table::View view;
  std::vector<Choice> choices;  ///< Of two, the bolder first. Of more, the best first.
};

/// Throws Error if the position offers no such choice.
Question pose(Drill drill, const table::View& view);

/// The first position in a seed's self-play that suits the level and has a clear answer. Throws Error for
/// `Mistake`, and for a level that does not exist.
Question find_question(Drill drill, int level, int seed);

std::string_view name(Drill drill) noexcept;
std::optional<Drill> find_drill(std::string_view name) noexcept;

}  // namespace tenpai::bot
