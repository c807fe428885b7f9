#pragma once

#include <cstdint>
#include <string_view>

// Scoring with no JSON on either side, which is most of a request's time. src/packed_score.ts is the other
// end.

namespace tenpai::js {

/// `request` is the hand and then so many fields, all parted by NUL. A field is its name, then the first
/// letter of its JavaScript type before its value. Returns null for whatever needs the long way round, such
/// as an error.
const std::int32_t* packed_score(std::string_view request, int fields);

}  // namespace tenpai::js
