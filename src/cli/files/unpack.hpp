#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

// Both stop a little past the largest log, which is enough for it to be refused.

namespace tenpai::cli {

inline bool is_gzip(std::string_view bytes) { return bytes.starts_with("\x1F\x8B"); }
inline bool is_zip(std::string_view bytes) {
  return bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06");
}

/// Returns whether the stream was whole. If not, `text` is as much as could be unpacked.
bool gunzip(std::string_view bytes, std::string& text);

/// Gives each entry's name and content, or none if that cannot be unpacked. Reads `bytes` if they are given,
/// and otherwise the file. Returns whether the list of entries was whole.
bool for_each_in_zip(const std::string& path, std::optional<std::string_view> bytes,
                     const std::function<void(const std::string&, std::optional<std::string>)>& visit);

}  // namespace tenpai::cli
