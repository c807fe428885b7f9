#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace tenpai::match {

/// A shell command that answers a line with a line. Its standard error is ours. It and all that it starts end
/// with this object. Only process.cpp knows the operating system.
class Process {
 public:
  static constexpr std::size_t max_line_bytes = std::size_t{1} << 20;

  enum class Status : std::uint8_t { Answered, Ended, TimedOut, TooLong, ExtraOutput, Stopped };
  struct Reply {
    Status status;
    std::string text;  ///< All that it wrote, without the end of the line.
  };

  /// Throws Error if no process can be started.
  explicit Process(const std::string& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Sends a line, which includes its end. `stopped` is asked several times a second.
  Reply ask(std::string_view line, std::chrono::duration<double> timeout,
            const std::function<bool()>& stopped);
  /// Closes its input, gives it a second to end, and says how it did, such as "exited with status 1".
  std::string finish();

 private:
  int id_ = -1;
  int input_ = -1;
  /// The command's own end of its input. While we hold it, writing to a dead command raises no signal.
  int input_reader_ = -1;
  int output_ = -1;
};

}  // namespace tenpai::match
