#pragma once

#include <cstddef>

namespace tenpai::test {

/// How often this thread has called operator new.
std::size_t allocations();

}  // namespace tenpai::test
