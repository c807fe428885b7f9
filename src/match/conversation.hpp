#pragma once

#include <memory>
#include <optional>
#include <string>

#include "match/contestant.hpp"
#include "match/process.hpp"

namespace tenpai::match {

inline constexpr std::string_view advice_on_notes = "Print notes to standard error.";

/// Lines to and from a command, for as long as it runs. The calls that wait throw Misconduct or Stopped.
class Conversation {
 public:
  Conversation(std::unique_ptr<Process> process, Patience patience)
      : process_(std::move(process)), patience_(std::move(patience)) {}

  void say(const std::string& line) { process_->write(line + '\n'); }
  /// Without the end of the line. Nothing if its output has ended.
  std::optional<std::string> next_line();
  /// The same, but the end of its output is a fault, and so is a line of plain text.
  std::string answer();
  /// Whether anything that has not been read comes within the time.
  bool says_more(std::chrono::milliseconds wait);
  const std::string& unread() const noexcept { return unread_; }
  /// Ends the command, and says how that went, such as "exited with status 1". No call may follow.
  std::string finish();

 private:
  std::unique_ptr<Process> process_;
  Patience patience_;
  std::string unread_;
};

}  // namespace tenpai::match
