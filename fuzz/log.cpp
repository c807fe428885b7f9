// Feeds the log readers, the replay and the verifier. The seeds decide which reader gets most of the work.

#include <cstdint>

#include "review/review.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  tenpai::review::review_log({reinterpret_cast<const char*>(data), size}, {});
  return 0;
}
