#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tenpai/core/error.hpp"
#include "tenpai/score/score.hpp"
#include "tenpai/shape/reading.hpp"

// Scores with their reasons, for showing to a person.

namespace tenpai {

enum class FuReason : std::uint8_t {
  Base,
  SevenPairs,
  ClosedRon,
  Tsumo,
  OpenTriplet,
  ConcealedTriplet,
  OpenKan,
  ConcealedKan,
  ValuePair,
  Wait,
  OpenMinimum,  ///< An open hand is worth at least 30 fu.
  Rounding,
};

struct FuItem {
  FuReason reason = FuReason::Base;
  std::optional<Kind> kind;  ///< Of the triplet, kan or pair.
  int fu = 0;

  bool operator==(const FuItem&) const noexcept = default;
};

struct ScoreSheet : Score {
  Hand hand;  ///< Finished: the winning tile is the one just drawn.
  bool tsumo = false;
  Completion completion;         ///< The reading that was scored.
  std::vector<FuItem> fu_items;  ///< They add up to `fu`.
};

/// As `score`, but a hand that is not complete or has no yaku throws an Error that says why.
ScoreSheet score_sheet(const Hand& hand, const Win& win, const Situation& situation = {});

struct PresetScore {
  std::string_view preset;
  Score score;
  std::optional<Error> error;  ///< Why this is no win under the preset.
  /// The fields of `Rules` behind any difference from the situation's own rules.
  std::vector<std::string_view> because;
};

struct RuleComparison {
  Hand hand;  ///< Finished, as in `ScoreSheet`.
  std::vector<PresetScore> presets;
};

/// The same win under every preset. Throws Error only if no preset allows the win, even without a yaku.
RuleComparison compare_rules(const Hand& hand, const Win& win, const Situation& situation = {});

/// Such as "closed_ron".
std::string_view name(FuReason reason) noexcept;

}  // namespace tenpai
