#pragma once

#include "match/process.hpp"

namespace tenpai::python {

/// The package's `match::StartProcess`, for a thread without the lock. It is Python's own `subprocess`, so
/// that building the package needs no other library.
std::unique_ptr<match::Process> start_process(const std::string& command, match::Link link);

}  // namespace tenpai::python
