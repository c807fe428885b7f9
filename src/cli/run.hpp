#pragma once

#include <string>
#include <vector>

#include "cli/console.hpp"

namespace tenpai::cli {

/// The whole program. `arguments` are without its name.
ExitStatus run(std::vector<std::string> arguments, const Console& console);

}  // namespace tenpai::cli
