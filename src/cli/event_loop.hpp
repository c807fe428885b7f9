#pragma once

#include <uv.h>

#include <array>
#include <chrono>
#include <optional>
#include <string>

namespace tenpai::cli {

/// libuv's handles are structs that begin with their base.
template <typename Base, typename Handle>
Base* as(Handle& handle) {
  return reinterpret_cast<Base*>(&handle);
}

/// Throws Error for a negative status, with what failed and why.
void require_done(int status, const std::string& what);

/// A libuv loop that runs only inside its calls, and collects what one stream sends. It closes all its
/// handles when it ends, so they must outlive it.
class EventLoop {
 public:
  EventLoop();
  EventLoop(const EventLoop&) = delete;
  EventLoop& operator=(const EventLoop&) = delete;
  ~EventLoop();

  uv_loop_t* get() noexcept { return &loop_; }
  void collect_from(uv_stream_t* stream);
  void end_output() noexcept { output_has_ended_ = true; }
  void drop_output() noexcept { received_.clear(); }
  /// As `match::Process::read`.
  std::optional<std::string> read(std::chrono::milliseconds wait);
  /// Never waits, and does nothing if the other end has gone.
  static void write(uv_stream_t* stream, const std::string& text);
  static void close(uv_handle_t* handle);

  /// Without a wait, it still takes in what has already happened.
  template <typename Done>
  void run_until(std::chrono::milliseconds wait, const Done& done) {
    uv_update_time(&loop_);
    // The loop might fire the timer and then sleep, if the timer did not stop it.
    uv_timer_start(&timer_, [](uv_timer_t* timer) { uv_stop(timer->loop); }, wait.count(), 0);
    while (!done() && uv_is_active(as<uv_handle_t>(timer_)) != 0) {
      uv_run(&loop_, UV_RUN_ONCE);
    }
    uv_timer_stop(&timer_);
  }

 private:
  uv_loop_t loop_{};
  uv_timer_t timer_{};
  std::array<char, 16384> buffer_{};
  std::string received_;
  bool output_has_ended_ = false;
};

/// Sends each line at once, and makes writing to a peer that has left an error and not a signal.
void prepare_for_lines(uv_tcp_t& socket);

}  // namespace tenpai::cli
