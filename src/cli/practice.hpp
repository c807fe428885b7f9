#pragma once

#include <optional>

#include "cli/console.hpp"

namespace tenpai::cli {

struct PracticeOptions {
  int level = 1;
  int count = 10;
  std::optional<int> seed;  ///< Of the first question. Each later one has the next.
  bool json = false;
};

/// Asks questions until `count` are answered or the input ends, and then sums up.
void run_practice(std::string_view drill_name, const PracticeOptions& options, const Console& console);

}  // namespace tenpai::cli
