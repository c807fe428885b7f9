#include "tenpai/core/error.hpp"

#include <array>

namespace tenpai {

std::string_view name(ErrorCode code) noexcept {
  static constexpr std::array<std::string_view, 12> names{
      "bad_request",      "bad_notation",     "bad_meld",
      "wrong_tile_count", "impossible_tiles", "impossible_situation",
      "not_complete",     "no_yaku",          "bad_log",
      "too_large",        "cancelled",        "illegal_action"};
  return names[static_cast<std::size_t>(code)];
}

}  // namespace tenpai
