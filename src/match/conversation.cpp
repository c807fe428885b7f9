#include "match/conversation.hpp"

#include <sstream>

namespace tenpai::match {
namespace {

constexpr std::size_t max_answer_bytes = std::size_t{1} << 20;
constexpr std::chrono::milliseconds time_between_checks{50};
constexpr std::chrono::seconds time_to_leave{1};

Misconduct too_slow(double timeout, std::string sent) {
  std::ostringstream cause;
  cause << "gave no answer within " << timeout << " s";
  return {cause.str(), std::move(sent), "Each answer must end its line and be flushed.", true};
}

}  // namespace

std::optional<std::string> Conversation::next_line() {
  const auto start = std::chrono::steady_clock::now();
  while (unread_.find('\n') == std::string::npos) {
    if (unread_.size() > max_answer_bytes) throw Misconduct{"sent a line of more than 1 MiB", unread_};
    const std::optional<std::string> more = process_->read(time_between_checks);
    // First, because on Windows Ctrl-C ends the command too.
    if (patience_.stopped()) throw Stopped{};
    if (!more) return std::nullopt;
    unread_ += *more;
    if (std::chrono::steady_clock::now() - start > std::chrono::duration<double>(patience_.timeout))
      throw too_slow(patience_.timeout, unread_);
  }
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  return line;
}

std::string Conversation::answer() {
  const std::optional<std::string> line = next_line();
  if (!line) throw Misconduct{finish() + " without an answer", unread_};
  if (line->find('{') == std::string::npos)
    throw Misconduct{"sent a line that is not JSON", *line, std::string(advice_on_notes)};
  return *line;
}

bool Conversation::says_more(std::chrono::milliseconds wait) {
  if (unread_.empty()) unread_ = process_->read(wait).value_or("");
  return !unread_.empty();
}

std::string Conversation::finish() {
  const std::optional<int> status = process_->finish(time_to_leave);
  if (!status) return "closed its output";
  return *status >= 0 ? "exited with status " + std::to_string(*status)
                      : "was ended by signal " + std::to_string(-*status);
}

}  // namespace tenpai::match
