#include "cli/batch.hpp"

#include <string>

#include "batch/batch_line.hpp"

namespace tenpai::cli {
namespace {

class LineReader {
 public:
  LineReader(std::istream& in, std::ostream& out) : in_(*in.rdbuf()), out_(out) {}

  /// A line ends with LF, CRLF or CR. Of one that is too long, only enough is kept to tell so.
  bool next(std::string& line) {
    line.clear();
    int byte = next_byte();
    if (after_cr_ && byte == '\n') byte = next_byte();
    if (byte == end_of_input) return false;
    for (; byte != '\n' && byte != '\r' && byte != end_of_input; byte = next_byte()) {
      if (line.size() <= api::max_line_bytes) line += static_cast<char>(byte);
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
  bool after_cr_ = false;
};

}  // namespace

ExitStatus run_batch(std::istream& in, std::ostream& out) {
  LineReader reader(in, out);
  const api::Host host{.cores = cores()};
  ExitStatus status = Done;
  std::string line;
  std::string answer;
  for (std::size_t number = 1; out && reader.next(line); ++number) {
    answer.clear();
    const api::LineResult result = api::answer_line(line, number, answer, host);
    if (result != api::LineResult::Skipped) out << answer << '\n';
    if (result == api::LineResult::Failed) status = Refused;
  }
  return status;
}

}  // namespace tenpai::cli
