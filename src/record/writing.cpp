#include "record/writing.hpp"

#include <algorithm>

namespace tenpai::record {

void write_own_rules(JsonWriter& json, const Game& game) {
  const auto differs = [&](const Preset& preset, const RuleInfo& rule) {
    return rule_value(game.rules, rule.name) != rule_value(preset.rules, rule.name);
  };
  const std::span<const Preset> presets = all_presets();
  auto nearest = std::ranges::find(presets, game.rules, &Preset::rules);
  const bool exact = nearest != presets.end();
  if (!exact) {
    nearest = std::ranges::min_element(presets, {}, [&](const Preset& preset) {
      return std::ranges::count_if(all_rules(), [&](const RuleInfo& rule) { return differs(preset, rule); });
    });
  }
  json.key("tenpai").object([&] {
    json.field("rules", nearest->name);
    json.key("rule").object([&] {
      for (const RuleInfo& rule : all_rules()) {
        if (!exact && differs(*nearest, rule)) json.field(rule.name, rule_value(game.rules, rule.name));
      }
    });
    json.field("knows_its_end", game.knows_its_end);
  });
}

}  // namespace tenpai::record
