#include "match/process.hpp"

#include "tenpai/core/error.hpp"

#ifdef _WIN32

namespace tenpai::match {

Process::Process(const std::string&) {
  throw Error(ErrorCode::BadRequest, "a command cannot play on Windows; use a built-in bot or a function");
}
Process::~Process() = default;
Process::Reply Process::ask(std::string_view, std::chrono::duration<double>, const std::function<bool()>&) {
  return {Status::Ended, {}};
}
std::string Process::finish() { return {}; }

}  // namespace tenpai::match

#else

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

extern char** environ;  // NOLINT(readability-redundant-declaration): not every unistd.h declares it

namespace tenpai::match {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int poll_milliseconds = 50;

void close_once(int& descriptor) {
  if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

bool open_pipe(int& reader, int& writer) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) return false;
  reader = ends[0];
  writer = ends[1];
  return fcntl(reader, F_SETFD, FD_CLOEXEC) == 0 && fcntl(writer, F_SETFD, FD_CLOEXEC) == 0;
}

/// Returns an error number. In a group of its own, Ctrl-C misses it and one signal reaches all that it
/// starts.
int spawn(const std::string& command, int input, int output, pid_t& id) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  std::array<std::string, 3> words{"sh", "-c", command};
  const std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
  const int failure = posix_spawn(&id, "/bin/sh", &files, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  return failure;
}

/// Appends what is there to read. Returns false at the end of the stream.
bool read_some(int descriptor, std::string& text) {
  std::array<char, 16384> bytes;
  const ssize_t count = read(descriptor, bytes.data(), bytes.size());
  if (count > 0) text.append(bytes.data(), count);
  return count != 0;
}

}  // namespace

Process::Process(const std::string& command) {
  // Otherwise another thread's command could inherit a pipe before it is marked to close.
  static std::mutex starting;
  const std::scoped_lock lock(starting);
  int output_writer = -1;
  const bool piped = open_pipe(input_reader_, input_) && open_pipe(output_, output_writer) &&
                     fcntl(input_, F_SETFL, O_NONBLOCK) == 0 && fcntl(output_, F_SETFL, O_NONBLOCK) == 0;
  const int failure = piped ? spawn(command, input_reader_, output_writer, id_) : errno;
  close_once(output_writer);
  if (failure == 0) return;
  for (int* const descriptor : {&input_, &input_reader_, &output_}) {
    close_once(*descriptor);
  }
  throw Error(ErrorCode::BadRequest, "cannot start a command: " + std::generic_category().message(failure));
}

Process::~Process() {
  kill(-id_, SIGKILL);
  while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
  }
  for (int* const descriptor : {&input_, &input_reader_, &output_}) {
    close_once(*descriptor);
  }
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the process
Process::Reply Process::ask(std::string_view line, std::chrono::duration<double> timeout,
                            const std::function<bool()>& stopped) {
  const Clock::time_point start = Clock::now();
  std::string text;
  while (text.find('\n') == std::string::npos) {
    if (text.size() > max_line_bytes) return {Status::TooLong, text};
    if (stopped()) return {Status::Stopped, text};
    std::array<pollfd, 2> ends{{{output_, POLLIN, 0}, {line.empty() ? -1 : input_, POLLOUT, 0}}};
    poll(ends.data(), ends.size(), poll_milliseconds);
    if (ends[0].revents != 0 && !read_some(output_, text)) return {Status::Ended, text};
    if (Clock::now() - start > timeout) return {Status::TimedOut, text};
    if (ends[1].revents != 0 && text.empty())
      line.remove_prefix(std::max<ssize_t>(0, write(input_, line.data(), line.size())));
  }
  const bool is_one_answer = line.empty() && text.find('\n') + 1 == text.size();
  if (text.ends_with('\n')) text.pop_back();
  return {is_one_answer ? Status::Answered : Status::ExtraOutput, text};
}

std::string Process::finish() {
  close_once(input_);
  const Clock::time_point limit = Clock::now() + std::chrono::seconds(1);
  // It stays unreaped, so that its number still names its group when we end that.
  siginfo_t end{};
  while (waitid(P_PID, id_, &end, WEXITED | WNOHANG | WNOWAIT) == 0 && end.si_pid == 0 &&
         Clock::now() < limit) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  if (end.si_pid == 0) return "closed its output";
  return (end.si_code == CLD_EXITED ? "exited with status " : "was ended by signal ") +
         std::to_string(end.si_status);
}

}  // namespace tenpai::match

#endif
