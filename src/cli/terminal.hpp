#pragma once

#include <cstdio>

namespace tenpai::cli {

/// While it lives, the standard streams carry UTF-8 bytes as they are, on every system.
class Utf8Terminal {
 public:
  Utf8Terminal();
  Utf8Terminal(const Utf8Terminal&) = delete;
  Utf8Terminal& operator=(const Utf8Terminal&) = delete;
  ~Utf8Terminal();

 private:
  [[maybe_unused]] unsigned input_code_page_ = 0;
  [[maybe_unused]] unsigned output_code_page_ = 0;
};

/// Whether the stream is a terminal that follows escape codes.
bool is_terminal(std::FILE* stream);
bool wants_colour(std::FILE* stream);

}  // namespace tenpai::cli
