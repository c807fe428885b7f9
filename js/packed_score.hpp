#pragma once

#include <cstdint>
#include <string_view>

// Scoring with no JSON on either side, which is most of a request's time. src/packed_score.ts is the other
// end.

namespace tenpai::js {

/// `request` is the hand, then each field's name and value. Each part is a letter for its type (s, n, t or
/// f), a byte for its length, and its text. Returns null for whatever needs the long way round, such as an
/// error.
const std::int32_t* packed_score(std::string_view request);

}  // namespace tenpai::js
