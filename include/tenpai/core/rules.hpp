#pragma once

#include <span>
#include <string>
#include <string_view>

#include "tenpai/core/tile.hpp"

namespace tenpai {

/// The points on which rule sets differ. The defaults are Tenhou's. Copy a preset and change any field.
struct Rules {
  Players players = Players::Four;
  /// Each suit has one red five, worth a han. Without this, a red five counts as a plain one.
  bool red_fives = true;
  bool open_tanyao = true;
  /// 4 han 30 fu and 3 han 60 fu pay as mangan.
  bool round_up_mangan = false;
  /// 13 han or more pay as yakuman, not as sanbaiman.
  bool counted_yakuman = true;
  /// Thirteen-sided kokushi, suuankou tanki, junsei chuuren and daisuushii count twice.
  bool double_yakuman = false;
  bool yakuman_add_up = true;
  /// For a pair of the wind that is both seat and round: 2 or 4.
  int double_wind_fu = 4;
  /// Ron before one's first draw is a mangan, not added to other han.
  bool renhou = false;
  bool kokushi_robs_ankan = false;
  /// Whoever feeds the last meld of daisangen or daisuushii is liable.
  bool liability = true;
  bool suukantsu_liability = false;
  /// When yakuman add up, liability covers all of them, not only the one that was fed.
  bool whole_hand_liability = true;
  /// A hand is ready even if its own tiles and melds hold all four copies of its every wait.
  bool ready_on_used_up_wait = true;
  /// What one counter is worth on a ron, up to 3,000. On a self-draw the payers share it, rounding up to 100.
  int honba_points = 300;
  /// With three players, a self-draw loses the missing player's share. Otherwise the payers split it.
  bool tsumo_loss = true;

  constexpr bool operator==(const Rules&) const noexcept = default;
};

namespace presets {

inline constexpr Rules tenhou{};
inline constexpr Rules majsoul{
    .double_yakuman = true, .kokushi_robs_ankan = true, .whole_hand_liability = false};
inline constexpr Rules wrc_2025{.red_fives = false,
                                .round_up_mangan = true,
                                .double_wind_fu = 2,
                                .renhou = true,
                                .suukantsu_liability = true,
                                .whole_hand_liability = false,
                                .ready_on_used_up_wait = false};
inline constexpr Rules ema_2025{.red_fives = false,
                                .round_up_mangan = true,
                                .counted_yakuman = false,
                                .yakuman_add_up = false,
                                .double_wind_fu = 2,
                                .renhou = true,
                                .kokushi_robs_ankan = true,
                                .ready_on_used_up_wait = false};
inline constexpr Rules m_league{.round_up_mangan = true,
                                .counted_yakuman = false,
                                .double_wind_fu = 2,
                                .suukantsu_liability = true,
                                .whole_hand_liability = false,
                                .ready_on_used_up_wait = false};
inline constexpr Rules tenhou_3p{.players = Players::Three, .honba_points = 200};
inline constexpr Rules majsoul_3p{.players = Players::Three,
                                  .double_yakuman = true,
                                  .kokushi_robs_ankan = true,
                                  .whole_hand_liability = false,
                                  .honba_points = 200};

}  // namespace presets

struct Preset {
  std::string_view name;  ///< Such as "wrc-2025".
  Rules rules;
};

std::span<const Preset> all_presets() noexcept;

/// Throws Error for an unknown name.
Rules preset(std::string_view name);

/// A field of `Rules`, for front ends that read and show rules as text.
struct RuleInfo {
  std::string_view name;  ///< As the field is spelt.
  std::string_view meaning;
};

std::span<const RuleInfo> all_rules() noexcept;

/// "yes", "no" or a number. Throws Error for an unknown name.
std::string rule_value(const Rules& rules, std::string_view name);

/// Takes a number, or yes/no, true/false, on/off or 1/0. Throws Error for an unknown name or a bad value.
void set_rule(Rules& rules, std::string_view name, std::string_view value);

}  // namespace tenpai
