#pragma once

#include <functional>
#include <istream>
#include <optional>
#include <string>
#include <vector>

#include "record/log.hpp"

// From the names on a command line to the logs behind them.

namespace tenpai::cli {

struct LogFile {
  std::string name;     ///< Safe to print.
  std::string bytes{};  ///< Perhaps gzipped.
  std::optional<record::Damage> fault{};
};

struct LogVisitor {
  std::function<void(LogFile)> on_log;
  /// Told of what a folder or a zip holds that is no log.
  std::function<void(const std::string&)> on_note;
};

/// Each path is a file, a zip, a folder, a link, or - for standard input. Only one log is held at a time.
/// Throws Error for a folder with nothing in it.
void for_each_log(const std::vector<std::string>& paths, std::istream& standard_input,
                  const LogVisitor& visitor);

/// At least one game, with any fault as its damage.
std::vector<record::Game> read_games(const LogFile& file, const record::RuleOverride& override = {});

}  // namespace tenpai::cli
