#include "tenpai/core/rules.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <type_traits>
#include <variant>

#include "core/text.hpp"
#include "tenpai/core/error.hpp"

namespace tenpai {
namespace {

constexpr std::array preset_table{
    Preset{"tenhou", presets::tenhou},         Preset{"majsoul", presets::majsoul},
    Preset{"wrc-2025", presets::wrc_2025},     Preset{"ema-2025", presets::ema_2025},
    Preset{"m-league", presets::m_league},     Preset{"tenhou-3p", presets::tenhou_3p},
    Preset{"majsoul-3p", presets::majsoul_3p},
};

struct Range {
  int lowest = 0;
  int highest = 1;
  int step = 1;
};

struct Field {
  RuleInfo info;
  std::variant<bool Rules::*, int Rules::*, Players Rules::*> member;
  Range range{};
};

constexpr std::array fields{
    Field{{"players", "Three players use no 2m-8m and no chi"}, &Rules::players, {3, 4}},
    Field{{"red_fives", "Each suit has one red five, worth a han"}, &Rules::red_fives},
    Field{{"open_tanyao", "Tanyao counts in an open hand"}, &Rules::open_tanyao},
    Field{{"round_up_mangan", "4 han 30 fu and 3 han 60 fu pay as mangan"}, &Rules::round_up_mangan},
    Field{{"counted_yakuman", "13 han pay as yakuman, not sanbaiman"}, &Rules::counted_yakuman},
    Field{{"double_yakuman", "Kokushi 13, suuankou tanki, junsei chuuren and daisuushii count twice"},
          &Rules::double_yakuman},
    Field{{"yakuman_add_up", "Different yakuman add up"}, &Rules::yakuman_add_up},
    Field{{"double_wind_fu", "Fu for a pair of the seat and round wind"}, &Rules::double_wind_fu, {2, 4, 2}},
    Field{{"renhou", "Ron before the first draw is a mangan"}, &Rules::renhou},
    Field{{"kokushi_robs_ankan", "Kokushi may rob a concealed kan"}, &Rules::kokushi_robs_ankan},
    Field{{"liability", "Feeding daisangen or daisuushii makes a player liable"}, &Rules::liability},
    Field{{"suukantsu_liability", "Feeding suukantsu makes a player liable"}, &Rules::suukantsu_liability},
    Field{{"whole_hand_liability", "Liability covers every yakuman of the hand"},
          &Rules::whole_hand_liability},
    Field{{"ready_on_used_up_wait", "Ready even if one's own hand and melds hold all of the wait"},
          &Rules::ready_on_used_up_wait},
    Field{{"honba_points", "What one counter is worth"}, &Rules::honba_points, {0, 3000, 100}},
    Field{{"tsumo_loss", "A three-player self-draw loses the missing share"}, &Rules::tsumo_loss},
};

constexpr auto rule_table = [] {
  std::array<RuleInfo, fields.size()> infos{};
  std::ranges::transform(fields, infos.begin(), &Field::info);
  return infos;
}();

/// Names are typed in either case, and with either of - and _.
bool same_name(std::string_view typed, std::string_view name) {
  const auto fold = [](std::string_view text) {
    std::string folded = detail::ascii_lower(text);
    std::ranges::replace(folded, '-', '_');
    return folded;
  };
  return typed == name || fold(typed) == fold(name);
}

template <typename Table>
std::size_t index_of(std::string_view name, const Table& table, const std::string& noun) {
  for (std::size_t index = 0; index < table.size(); ++index) {
    if (same_name(name, table[index].name)) return index;
  }
  throw Error(ErrorCode::BadRequest, "unknown " + noun + ' ' + detail::quote(name) + "; choose from " +
                                         detail::join(table, ", ", [](const auto& row) { return row.name; }));
}

bool is_switch(const Field& field) { return std::holds_alternative<bool Rules::*>(field.member); }

int read_value(const Field& field, std::string_view text) {
  const auto [lowest, highest, step] = field.range;
  std::string allowed = "yes or no";
  if (is_switch(field)) {
    const std::string word = detail::ascii_lower(text);
    if (word == "yes" || word == "true" || word == "on" || word == "1") return 1;
    if (word == "no" || word == "false" || word == "off" || word == "0") return 0;
  } else {
    int number = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool whole = failure == std::errc{} && end == text.data() + text.size();
    if (whole && number >= lowest && number <= highest && number % step == 0) return number;
    allowed = lowest + step == highest
                  ? std::to_string(lowest) + " or " + std::to_string(highest)
                  : "a multiple of " + std::to_string(step) + " up to " + std::to_string(highest);
  }
  throw Error(ErrorCode::BadRequest, "the rule " + std::string(field.info.name) + " takes " + allowed +
                                         ", not " + detail::quote(text));
}

}  // namespace

std::span<const Preset> all_presets() noexcept { return preset_table; }

Rules preset(std::string_view name) { return preset_table[index_of(name, preset_table, "preset")].rules; }

std::span<const RuleInfo> all_rules() noexcept { return rule_table; }

std::string rule_value(const Rules& rules, std::string_view name) {
  const Field& field = fields[index_of(name, rule_table, "rule")];
  const int value = std::visit([&](auto member) { return static_cast<int>(rules.*member); }, field.member);
  if (is_switch(field)) return value != 0 ? "yes" : "no";
  return std::to_string(value);
}

void set_rule(Rules& rules, std::string_view name, std::string_view value) {
  const Field& field = fields[index_of(name, rule_table, "rule")];
  const int number = read_value(field, value);
  std::visit(
      [&](auto member) {
        rules.*member = static_cast<std::remove_reference_t<decltype(rules.*member)>>(number);
      },
      field.member);
}

}  // namespace tenpai
