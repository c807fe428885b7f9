#pragma once

#include <functional>

namespace tenpai::env {

/// Asked now and then during long work, on any thread. Once it says to stop, it keeps saying so.
using Halt = std::function<bool()>;

}  // namespace tenpai::env
