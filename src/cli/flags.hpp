#pragma once

#include <CLI/CLI.hpp>
#include <charconv>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "tenpai/core/error.hpp"

// A flag for each type of field, and the places where CLI11 would misread what was typed.

namespace tenpai::cli {

/// CLI11 would read 010 as octal.
inline int parse_number(const std::string& flag, std::string_view text) {
  int number = 0;
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (failure == std::errc{} && end == text.data() + text.size()) return number;
  throw Error(ErrorCode::BadRequest, flag + " takes a whole number, not " + detail::quote(text));
}

/// CLI11 takes a word in brackets for a list and drops them, but [789s] is a meld. A trailing space stops it.
inline void shield_brackets(std::string& word) {
  if (word.starts_with('[') && word.ends_with(']')) word += ' ';
}
inline std::string unshield_brackets(const std::string& word) {
  return word.ends_with("] ") ? word.substr(0, word.size() - 1) : word;
}

inline CLI::Option* add_flag(CLI::App& command, const std::string& flag, std::string& text) {
  return command.add_option(flag, text);
}
inline CLI::Option* add_flag(CLI::App& command, const std::string& flag, std::vector<std::string>& texts) {
  return command.add_option(flag, texts)->allow_extra_args(false);
}
inline CLI::Option* add_flag(CLI::App& command, const std::string& flag, bool& on) {
  return command.add_flag(flag, on);
}
inline CLI::Option* add_flag(CLI::App& command, const std::string& flag, int& number) {
  return command.add_option_function<std::string>(
      flag, [&number, flag](const std::string& text) { number = parse_number(flag, text); });
}

}  // namespace tenpai::cli
