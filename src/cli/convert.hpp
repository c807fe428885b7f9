#pragma once

#include <string>
#include <vector>

#include "cli/console.hpp"
#include "cli/log_rules.hpp"

namespace tenpai::cli {

/// Writes every game of the logs as "mjai" or "tenhou", and any damage to standard error.
ExitStatus run_convert(const std::vector<std::string>& paths, const std::string& format,
                       const LogRules& rules, const Console& console);

}  // namespace tenpai::cli
