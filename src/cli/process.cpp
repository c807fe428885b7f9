#include "cli/process.hpp"

#include <array>

#include "cli/event_loop.hpp"
#include "core/text.hpp"

namespace tenpai::cli {
namespace {

#ifdef _WIN32
constexpr unsigned spawn_flags = UV_PROCESS_WINDOWS_VERBATIM_ARGUMENTS;

std::array<std::string, 3> in_shell(const std::string& command) {
  return {"cmd.exe", "/d /s /c", '"' + command + '"'};
}

/// Ends a process and all that it has started.
class ProcessGroup {
 public:
  explicit ProcessGroup(const uv_process_t& first) {
    AssignProcessToJobObject(job_.get(), first.process_handle);
  }
  void kill() const { TerminateJobObject(job_.get(), 1); }

 private:
  std::unique_ptr<void, decltype(&CloseHandle)> job_{CreateJobObjectW(nullptr, nullptr), CloseHandle};
};
#else
/// In a group of its own, Ctrl-C misses it and one signal reaches all that it starts.
constexpr unsigned spawn_flags = UV_PROCESS_DETACHED;

std::array<std::string, 3> in_shell(const std::string& command) { return {"/bin/sh", "-c", command}; }

class ProcessGroup {
 public:
  explicit ProcessGroup(const uv_process_t& first) : id_(first.pid) {}
  void kill() const { uv_kill(-id_, SIGKILL); }

 private:
  int id_;
};
#endif

void require_started(int status) { require_done(status, "start a command"); }

/// A file descriptor that is closed unless it is handed on.
struct Descriptor {
  Descriptor() = default;
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    uv_fs_t request;
    if (file >= 0) uv_fs_close(nullptr, &request, file, nullptr);
  }

  uv_file file = -1;
};

class ShellProcess : public match::Process {
 public:
  ShellProcess() = default;
  ShellProcess(const ShellProcess&) = delete;
  ShellProcess& operator=(const ShellProcess&) = delete;
  ~ShellProcess() override {
    if (group_) group_->kill();
    loop_.run_until(std::chrono::seconds(10), [&] { return !group_ || status_; });
  }

  // These are apart from the constructor, so that the destructor follows a failure.

  void start_on_pipes(const std::string& command) {
    Descriptor output_writer;
    open_pipe(input_pipe_, input_reader_, /*we_read=*/false);
    open_pipe(output_pipe_, output_writer, /*we_read=*/true);
    spawn(command, {UV_INHERIT_FD, {.fd = input_reader_.file}}, {UV_INHERIT_FD, {.fd = output_writer.file}});
    input_ = as<uv_stream_t>(input_pipe_);
    loop_.collect_from(as<uv_stream_t>(output_pipe_));
  }

  void start_on_tcp(const std::string& command) {
    sockaddr_in address{};
    uv_ip4_addr("127.0.0.1", 0, &address);
    require_started(uv_tcp_init(loop_.get(), &listener_));
    listener_.data = this;
    require_started(uv_tcp_bind(&listener_, as<sockaddr>(address), 0));
    require_started(uv_listen(as<uv_stream_t>(listener_), 1, [](uv_stream_t* listener, int status) {
      if (status == 0) static_cast<ShellProcess*>(listener->data)->accept();
    }));
    int size = sizeof address;
    require_started(uv_tcp_getsockname(&listener_, as<sockaddr>(address), &size));
    spawn(core::replaced(command, match::port_mark, std::to_string(ntohs(address.sin_port))), {UV_IGNORE, {}},
          {UV_IGNORE, {}});
  }

  void write(const std::string& text) override {
    input_ == nullptr ? void(unsent_ += text) : EventLoop::write(input_, text);
  }

  std::optional<std::string> read(std::chrono::milliseconds wait) override { return loop_.read(wait); }

  std::optional<int> finish(std::chrono::milliseconds wait) override {
    // The command may have lines still to take.
    loop_.run_until(wait, [&] { return input_ == nullptr || input_->write_queue_size == 0 || status_; });
    if (input_ != nullptr) EventLoop::close(as<uv_handle_t>(*input_));
    loop_.run_until(wait, [&] {
      loop_.drop_output();
      return status_.has_value();
    });
    return status_;
  }

 private:
  void open_pipe(uv_pipe_t& ours, Descriptor& theirs, bool we_read) {
    uv_pipe_init(loop_.get(), &ours, 0);
    std::array<uv_file, 2> ends{};
    require_started(uv_pipe(ends.data(), we_read ? UV_NONBLOCK_PIPE : 0, we_read ? 0 : UV_NONBLOCK_PIPE));
    theirs.file = ends[we_read ? 1 : 0];
    require_started(uv_pipe_open(&ours, ends[we_read ? 0 : 1]));
  }

  void spawn(const std::string& command, uv_stdio_container_t input, uv_stdio_container_t output) {
    std::array<uv_stdio_container_t, 3> streams{input, output, {UV_INHERIT_FD, {.fd = 2}}};
    std::array<std::string, 3> words = in_shell(command);
    std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
    uv_process_options_t options{};
    options.file = arguments[0];
    options.args = arguments.data();
    options.flags = spawn_flags;
    options.stdio = streams.data();
    options.stdio_count = streams.size();
    options.exit_cb = [](uv_process_t* process, std::int64_t status, int signal) {
      ShellProcess& owner = *static_cast<ShellProcess*>(process->data);
      owner.status_ = signal != 0 ? -signal : static_cast<int>(status);
      if (owner.input_ == nullptr) owner.loop_.end_output();
    };
    process_.data = this;
    require_started(uv_spawn(loop_.get(), &process_, &options));
    group_.emplace(process_);
  }

  void accept() {
    uv_tcp_init(loop_.get(), &socket_);
    const int status = uv_accept(as<uv_stream_t>(listener_), as<uv_stream_t>(socket_));
    EventLoop::close(as<uv_handle_t>(listener_));
    if (status < 0) return loop_.end_output();
    prepare_for_lines(socket_);
    input_ = as<uv_stream_t>(socket_);
    loop_.collect_from(input_);
    write(unsent_);
  }

  uv_process_t process_{};
  uv_pipe_t input_pipe_{};
  uv_pipe_t output_pipe_{};
  uv_tcp_t listener_{};
  uv_tcp_t socket_{};
  /// The command's own end of its input. While we hold it, writing to a dead command raises no signal.
  Descriptor input_reader_;
  uv_stream_t* input_ = nullptr;  ///< Null until it has connected.
  std::string unsent_;
  std::optional<ProcessGroup> group_;  ///< Empty until it has started.
  std::optional<int> status_;
  EventLoop loop_;
};

}  // namespace

std::unique_ptr<match::Process> start_process(const std::string& command, match::Link link) {
  auto process = std::make_unique<ShellProcess>();
  link == match::Link::Tcp ? process->start_on_tcp(command) : process->start_on_pipes(command);
  return process;
}

}  // namespace tenpai::cli
