#pragma once

#include <istream>
#include <ostream>
#include <string>

namespace tenpai::cli {

class LineReader {
 public:
  LineReader(std::istream& in, std::ostream& out, std::size_t max_bytes)
      : in_(*in.rdbuf()), out_(out), max_bytes_(max_bytes) {}

  /// A line ends with LF, CRLF or CR. Of one that is too long, only enough is kept to tell so.
  bool next(std::string& line) {
    line.clear();
    int byte = next_byte();
    if (after_cr_ && byte == '\n') byte = next_byte();
    if (byte == end_of_input) return false;
    for (; byte != '\n' && byte != '\r' && byte != end_of_input; byte = next_byte()) {
      if (line.size() <= max_bytes_) line += static_cast<char>(byte);
    }
    after_cr_ = byte == '\r';
    return true;
  }

 private:
  static constexpr int end_of_input = std::istream::traits_type::eof();

  /// Whoever writes the input may be waiting for the answers so far, so they go out before a read can block.
  int next_byte() {
    if (in_.in_avail() <= 0) out_.flush();
    return in_.sbumpc();
  }

  std::streambuf& in_;
  std::ostream& out_;
  std::size_t max_bytes_;
  bool after_cr_ = false;
};

}  // namespace tenpai::cli
