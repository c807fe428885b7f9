#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace tenpai::core {
namespace {

/// Removes one character from the front of a text that is not empty.
char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  text.remove_prefix(1);
  if (length == 0) return lead;
  if (length == 1 || length > 4 || text.size() < length - 1) return replacement_character;

  char32_t character = lead & (0x7FU >> length);
  for (const char next : text.substr(0, length - 1)) {
    const auto byte = static_cast<unsigned char>(next);
    if (std::countl_one(byte) != 1) return replacement_character;
    character = character << 6 | (byte & 0x3FU);
  }
  constexpr std::array<char32_t, 5> lowest{0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  if (character < lowest[length] || character > 0x10FFFF || surrogate) return replacement_character;
  text.remove_prefix(length - 1);
  return character;
}

bool is_control(char32_t character) {
  const bool changes_direction =
      (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
  return character < 0x20 || (character >= 0x7F && character <= 0x9F) || changes_direction;
}

}  // namespace

std::u32string decode_utf8(std::string_view text) {
  std::u32string characters;
  characters.reserve(text.size());
  while (!text.empty()) {
    characters += take_character(text);
  }
  return characters;
}

std::string encode_utf8(std::u32string_view text) {
  std::string bytes;
  for (const char32_t character : text) {
    const int tail = int{character >= 0x80} + int{character >= 0x800} + int{character >= 0x10000};
    constexpr std::array<char32_t, 4> lead{0, 0xC0, 0xE0, 0xF0};
    bytes += static_cast<char>(lead[tail] | character >> 6 * tail);
    for (int rest = tail - 1; rest >= 0; --rest) {
      bytes += static_cast<char>(0x80 | (character >> 6 * rest & 0x3F));
    }
  }
  return bytes;
}

std::string printable(std::string_view text) {
  std::u32string characters = decode_utf8(text);
  std::ranges::replace(characters, U'\t', U' ');
  std::ranges::replace_if(characters, is_control, replacement_character);
  return encode_utf8(characters);
}

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 48;
  return '\'' + printable(text.substr(0, longest)) + (text.size() > longest ? "...'" : "'");
}

char32_t half_width(char32_t character) {
  return character >= U'！' && character <= U'～' ? character - U'！' + U'!' : character;
}

std::string ascii_lower(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string spaced(std::string_view id) {
  std::string words(id);
  std::ranges::replace(words, '_', ' ');
  return words;
}

std::string with_commas(long long number) {
  std::string text = std::to_string(number);
  const std::ptrdiff_t first_digit = number < 0 ? 1 : 0;
  for (std::ptrdiff_t at = std::ssize(text) - 3; at > first_digit; at -= 3) {
    text.insert(at, 1, ',');
  }
  return text;
}

std::string counted(long long count, std::string_view noun) {
  return with_commas(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

std::string replaced(std::string text, std::string_view sought, std::string_view by) {
  for (std::size_t at = 0; (at = text.find(sought, at)) != std::string::npos; at += by.size()) {
    text.replace(at, sought.size(), by);
  }
  return text;
}

}  // namespace tenpai::core
