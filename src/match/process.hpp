#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace tenpai::match {

/// A running shell command, whose standard error is ours. It and all that it starts end with this object.
/// Each front end brings its own, because the library depends on no other.
class Process {
 public:
  virtual ~Process() = default;

  /// Never waits, and does nothing if the command has ended.
  virtual void write(const std::string& text) = 0;
  /// Its next output, which is empty if none comes within `wait`. Nothing if its output has ended.
  virtual std::optional<std::string> read(std::chrono::milliseconds wait) = 0;
  /// Closes its input, and returns its exit status, or minus the signal that ended it. Nothing if it
  /// outlives `wait`. No call may follow.
  virtual std::optional<int> finish(std::chrono::milliseconds wait) = 0;
};

enum class Link : std::uint8_t {
  Pipes,
  /// Its input and output are the first connection to a port on loopback, which takes the place of
  /// `port_mark` in the command. What it prints is dropped, and its output ends if it exits before it
  /// connects.
  Tcp,
};

inline constexpr std::string_view port_mark = "{port}";

/// Throws Error if no process can be started.
using StartProcess = std::unique_ptr<Process> (*)(const std::string& command, Link link);

}  // namespace tenpai::match
