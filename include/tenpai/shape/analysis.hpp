#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "tenpai/core/hand.hpp"
#include "tenpai/core/situation.hpp"
#include "tenpai/shape/reading.hpp"
#include "tenpai/shape/shanten.hpp"

namespace tenpai {

struct AcceptedTile {
  Kind kind;
  int left = 0;  ///< Copies that the player cannot see. May be 0.

  bool operator==(const AcceptedTile&) const noexcept = default;
};

/// A draw that keeps shanten and, after the right discard, widens acceptance.
struct Upgrade {
  Kind draw;
  int copies = 0;  ///< Unseen copies of `draw`.
  Kind discard;
  int left = 0;  ///< Accepted copies after the exchange.
};

/// Where 3n+1 tiles stand.
struct Outlook {
  int shanten = 0;
  /// Shanten 0, with the rule on waits that one's own melds use up applied.
  bool ready = false;
  /// Shanten 0, and a wait is among the player's own discards.
  bool furiten = false;
  std::vector<AcceptedTile> accepts;
  int left = 0;                   ///< The sum over `accepts`.
  std::vector<Upgrade> upgrades;  ///< Widest first.
  int upgrades_left = 0;          ///< The sum of their `copies`.
};

struct DiscardOutlook : Outlook {
  Tile tile;
  /// The accepted kinds that this discard has and the best lacks, and the reverse. Empty at worse shanten.
  KindSet gains;
  KindSet loses;
};

enum class DiscardReason : std::uint8_t {
  Widest,       ///< It keeps the most useful draws.
  LoneHonour,   ///< A single honour makes no run, so it does least for four melds and a pair.
  RegularForm,  ///< It keeps the most useful draws for four melds and a pair.
  Figures,      ///< It does best in the search of `advise`.
};

/// The discard that a player would make.
struct Recommendation {
  Tile tile;
  DiscardReason reason = DiscardReason::Widest;
  /// The form that was ignored: it is as near as any by the count, but too far off to aim for.
  std::optional<Form> far_form{};

  bool operator==(const Recommendation&) const noexcept = default;
};

struct Analysis {
  Hand hand;
  int shanten = 0;
  FormShanten forms{};
  /// For 3n+1 tiles.
  std::optional<Outlook> outlook{};
  /// For 3n+2 tiles: one for each different tile held, by shanten, then copies left, then upgrades.
  /// Upgrades are sought only for the discards with the best shanten.
  std::vector<DiscardOutlook> discards{};
  /// For 3n+2 tiles.
  std::optional<Recommendation> recommended{};
};

/// Throws Error if the hand cannot be in this situation.
Analysis analyze(const Hand& hand, const Situation& situation = {});

/// Whether 3n+1 tiles count as ready, for riichi and at an exhaustive draw.
bool is_ready(const Hand& hand, const Rules& rules) noexcept;

/// "widest", "lone_honour", "regular_form" or "figures".
std::string_view name(DiscardReason reason) noexcept;

}  // namespace tenpai
