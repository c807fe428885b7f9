#pragma once

#include <istream>
#include <ostream>

#include "cli/console.hpp"

namespace tenpai::cli {

/// Answers each line as it arrives, in flat memory.
ExitStatus run_batch(std::istream& in, std::ostream& out);

}  // namespace tenpai::cli
