#pragma once

#include <optional>
#include <string>
#include <vector>

#include "record/reading.hpp"

namespace tenpai::cli {

/// `--rules` and `--rule`, for commands that read logs.
struct LogRules {
  std::optional<std::string> preset;
  std::vector<std::string> settings;
};

/// A preset replaces the rules that a log states, but for the game's length. Throws Error for a bad name or
/// value.
record::RuleOverride override_of(const LogRules& flags);

}  // namespace tenpai::cli
