#pragma once

#include <CLI/CLI.hpp>
#include <string>
#include <vector>

// What was meant, when a command or a flag is left out or mistyped.

namespace tenpai::cli {

/// `tenpai HAND` means analyze, advise with an opponent means rank, and `tenpai` alone means help. Throws
/// Error for an unknown command.
void supply_command(const CLI::App& program, std::vector<std::string>& arguments);

/// Why the arguments could not be parsed, and where to read more.
std::string explain(const CLI::App& program, const CLI::ParseError& error);

/// Throws Error if a word of the hand is one of the command's flags without its two dashes.
void refuse_undashed_flags(const CLI::App& command);

}  // namespace tenpai::cli
