#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bot/grading.hpp"
#include "tenpai/advise/advise.hpp"
#include "tenpai/core/hand.hpp"
#include "tenpai/core/situation.hpp"

// What can be said of a hand alone, without the bot. The JSON calls these "findings".

namespace tenpai::review {

enum class RemarkType : std::uint8_t {
  // A costly discard, by what the better one had over it.
  StepBack,
  Speed,
  Wait,
  Value,

  Furiten,
  PassedWin,
  NoYaku,
  /// No mistake: the model knows no defence.
  AgainstRiichi,
};
inline constexpr std::size_t mistake_type_count = static_cast<std::size_t>(RemarkType::AgainstRiichi);

struct Threat {
  int seat;
  bot::Safety safety;
};

struct Remark {
  RemarkType type;
  std::string round;
  int turn = 0;
  /// The position as the player saw it, and for a passed tile, as it stood after that.
  Hand hand;
  Situation situation;
  KindSet passed{};
  int draws = 0;
  /// The tile discarded or let pass; for furiten and no yaku, the waits concerned.
  std::vector<Tile> tiles{};
  std::optional<Tile> better{};
  double points = 0;  ///< The expected points lost, or the worth of the win passed up.
  std::vector<Threat> threats{};
  bool dealt_in = false;  ///< Whether a discard against a riichi was won on.

  bool is_costly_discard() const { return type <= RemarkType::Value; }
};

/// These add up over games.
struct RemarkCounts {
  int judged = 0;  ///< Discards that were free choices, with no riichi against them, and could be searched.
  int best = 0;
  double points_lost = 0;
  std::array<int, mistake_type_count> mistakes{};

  void add(const RemarkCounts& other);
};

struct Remarks {
  std::vector<Remark> all;
  RemarkCounts counts;
};

/// The search budget for each discard. It keeps a whole game within seconds.
inline constexpr int budget = 150'000;

/// As JSON spells it.
std::string_view name(RemarkType type) noexcept;

}  // namespace tenpai::review
