#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

namespace tenpai::detail {

/// The size of a JSON text's structure, so that limits can be held before a parser spends anything on it.
struct JsonOutline {
  int depth = 0;
  std::size_t keys = 0;
  std::size_t outer_keys = 0;

  explicit JsonOutline(std::string_view json) noexcept {
    int level = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < json.size(); ++at) {
      const char letter = json[at];
      if (letter == '"') quoted = !quoted;
      if (letter == '\\') ++at;
      if (quoted) continue;
      level += int{letter == '[' || letter == '{'} - int{letter == ']' || letter == '}'};
      depth = std::max(depth, level);
      keys += letter == ':' ? 1 : 0;
      outer_keys += letter == ':' && level == 1 ? 1 : 0;
    }
  }
};

}  // namespace tenpai::detail
