#pragma once

#include <CLI/CLI.hpp>

#include "cli/console.hpp"

// The commands that play games. Each gives a command its flags, and sets `status` when it has run.

namespace tenpai::cli {

void add_match(CLI::App& command, const Console& console, ExitStatus& status);
void add_bot(CLI::App& command, const Console& console, ExitStatus& status);

}  // namespace tenpai::cli
