#include "cli/log_rules.hpp"

#include <algorithm>

#include "api/answer.hpp"

namespace tenpai::cli {

record::RuleOverride override_of(const LogRules& flags) {
  if (!flags.preset && flags.settings.empty()) return {};
  record::RuleOverride override = [flags](Rules& rules) {
    if (flags.preset) {
      const int winds = rules.winds;
      // One folder may hold games of three and of four.
      const auto for_three = std::ranges::find(all_presets(), *flags.preset + "-3p", &Preset::name);
      const bool three = rules.players == Players::Three && for_three != all_presets().end();
      rules = three ? for_three->rules : preset(*flags.preset);
      rules.winds = winds;
    }
    api::Request request;
    request.given_rules = &rules;
    request.rule = flags.settings;
    rules = api::rules_of(request);
  };
  Rules trial;
  override(trial);
  return override;
}

}  // namespace tenpai::cli
