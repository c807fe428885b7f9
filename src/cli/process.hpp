#pragma once

#include "match/process.hpp"

namespace tenpai::cli {

/// The program's `match::StartProcess`.
std::unique_ptr<match::Process> start_process(const std::string& command, match::Link link);

}  // namespace tenpai::cli
