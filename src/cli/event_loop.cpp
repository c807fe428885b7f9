#include "cli/event_loop.hpp"

#include <csignal>
#include <memory>
#include <utility>

#include "tenpai/core/error.hpp"

namespace tenpai::cli {

void require_done(int status, const std::string& what) {
  if (status < 0) throw Error(ErrorCode::BadRequest, "cannot " + what + ": " + uv_strerror(status));
}

EventLoop::EventLoop() {
  require_done(uv_loop_init(&loop_), "wait for a bot");
  loop_.data = this;
  uv_timer_init(&loop_, &timer_);
}

EventLoop::~EventLoop() {
  uv_walk(&loop_, [](uv_handle_t* handle, void*) { close(handle); }, nullptr);
  uv_run(&loop_, UV_RUN_DEFAULT);
  uv_loop_close(&loop_);
}

void EventLoop::collect_from(uv_stream_t* stream) {
  const auto lend_buffer = [](uv_handle_t* handle, std::size_t /*suggested*/, uv_buf_t* lent) {
    auto& buffer = static_cast<EventLoop*>(handle->loop->data)->buffer_;
    *lent = uv_buf_init(buffer.data(), buffer.size());
  };
  const auto take = [](uv_stream_t* from, ssize_t count, const uv_buf_t* bytes) {
    EventLoop& loop = *static_cast<EventLoop*>(from->loop->data);
    if (count > 0) loop.received_.append(bytes->base, count);
    if (count < 0) loop.end_output();
  };
  if (uv_read_start(stream, lend_buffer, take) < 0) end_output();
}

std::optional<std::string> EventLoop::read(std::chrono::milliseconds wait) {
  run_until(wait, [&] { return !received_.empty() || output_has_ended_; });
  if (received_.empty() && output_has_ended_) return std::nullopt;
  return std::exchange(received_, {});
}

void EventLoop::write(uv_stream_t* stream, const std::string& text) {
  struct Sending {
    uv_write_t request;
    std::string text;
  };
  auto sending = std::make_unique<Sending>(Sending{{}, text});
  const uv_buf_t bytes = uv_buf_init(sending->text.data(), static_cast<unsigned>(text.size()));
  const auto forget = [](uv_write_t* request, int) { delete static_cast<Sending*>(request->data); };
  uv_write_t& request = sending->request;
  if (uv_write(&request, stream, &bytes, 1, forget) == 0) request.data = sending.release();
}

void EventLoop::close(uv_handle_t* handle) {
  if (uv_is_closing(handle) == 0) uv_close(handle, nullptr);
}

void prepare_for_lines(uv_tcp_t& socket) {
  uv_tcp_nodelay(&socket, 1);
#ifdef SIGPIPE
  std::signal(SIGPIPE, SIG_IGN);
#endif
}

}  // namespace tenpai::cli
