#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace tenpai::record {

/// When a game began, in seconds since 1970, by a site's id for it anywhere in the text. Tenhou's gives the
/// hour, and Mahjong Soul's only the day, for which this gives noon in China.
std::optional<std::int64_t> time_in_id(std::string_view text);

}  // namespace tenpai::record
