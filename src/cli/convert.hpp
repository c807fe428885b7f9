#pragma once

#include <string>
#include <vector>

#include "api/rule_choice.hpp"
#include "cli/console.hpp"

namespace tenpai::cli {

/// Writes every game of the logs as "mjai", "tenhou" or "naga", and any damage to standard error.
ExitStatus run_convert(const std::vector<std::string>& paths, const std::string& format,
                       const api::RuleChoice& rules, const Console& console);

}  // namespace tenpai::cli
