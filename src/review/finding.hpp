#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tenpai/advise/advise.hpp"
#include "tenpai/core/hand.hpp"
#include "tenpai/core/situation.hpp"

namespace tenpai::review {

enum class FindingType : std::uint8_t {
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
inline constexpr std::size_t mistake_type_count = static_cast<std::size_t>(FindingType::AgainstRiichi);

enum class Safety : std::uint8_t { Genbutsu, Suji, Neither };

struct Threat {
  int seat;
  Safety safety;
};

struct Finding {
  FindingType type;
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

  bool is_costly_discard() const { return type <= FindingType::Value; }
};

/// One player's record, which adds up over games.
struct Summary {
  int games = 0;
  int rounds = 0;
  int judged = 0;  ///< Discards that were free choices, with no riichi against them, and could be searched.
  int best = 0;
  double points_lost = 0;
  std::array<int, mistake_type_count> mistakes{};

  void add(const Summary& other);
};

/// The search budget for each discard. It keeps a whole game within seconds.
inline constexpr int budget = 150'000;

// The names that JSON uses.
std::string_view name(FindingType type) noexcept;
std::string_view name(Safety safety) noexcept;

}  // namespace tenpai::review
