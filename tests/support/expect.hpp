#pragma once

#include <gmock/gmock.h>

#include <ostream>
#include <string>

#include "tenpai/tenpai.hpp"

namespace tenpai {

// GoogleTest finds these by name when it prints a failure.
// NOLINTBEGIN(readability-identifier-naming)
inline void PrintTo(KindSet set, std::ostream* out) { *out << '{' << to_string(set) << '}'; }
inline void PrintTo(Tile tile, std::ostream* out) { *out << to_string(tile); }
inline void PrintTo(ErrorCode code, std::ostream* out) { *out << name(code); }
inline void PrintTo(const Acceptance& accepts, std::ostream* out) {
  *out << accepts.shanten << " shanten on " << to_string(accepts.kinds);
}
// NOLINTEND(readability-identifier-naming)

namespace test {

/// The Error that the call throws. Fails the test if it throws none.
template <typename Call>
Error error_of(Call call) {
  try {
    call();
  } catch (const Error& error) {
    return error;
  }
  throw std::logic_error("no Error was thrown");
}

inline Kind kind_of(std::string_view text) { return parse_tile(text).kind(); }

}  // namespace test
}  // namespace tenpai
