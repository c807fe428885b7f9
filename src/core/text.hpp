#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tenpai::core {

inline constexpr char32_t replacement_character = U'\uFFFD';

/// Each byte that is not valid UTF-8 becomes one replacement character.
std::u32string decode_utf8(std::string_view text);
std::string encode_utf8(std::u32string_view text);

/// Users' text made safe for a terminal: each control character becomes one replacement character.
std::string printable(std::string_view text);

/// Users' text for a message: printable, in quotes, and cut short if it is long.
std::string quote(std::string_view text);

/// A full-width form as its ASCII character, and any other as it is.
char32_t half_width(char32_t character);
std::string ascii_lower(std::string_view text);

/// Joins the `part` of each item with a separator.
template <typename Range, typename Part>
std::string join(const Range& items, std::string_view separator, Part part) {
  std::string text;
  std::string_view before;
  for (const auto& item : items) {
    text += before;
    text += part(item);
    before = separator;
  }
  return text;
}

/// An id with spaces for its underscores.
std::string spaced(std::string_view id);
/// Such as "3,900" or "-290".
std::string with_commas(long long number);
/// Such as "1 tile" or "3,000 tiles".
std::string counted(long long count, std::string_view noun);

/// With `by` in each place that has `sought`, which must not be empty.
std::string replaced(std::string text, std::string_view sought, std::string_view by);

}  // namespace tenpai::core
