#pragma once

#include <istream>
#include <string_view>
#include <vector>

namespace tenpai::cli {

/// Reads the input of "waits", "meld" or "drawdown" and returns the numbers that its judge expects, one a
/// line. Throws Error for input outside the judge's limits.
std::vector<int> solve_judge_problem(std::string_view problem, std::istream& in);

}  // namespace tenpai::cli
