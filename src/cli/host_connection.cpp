#include "cli/host_connection.hpp"

#include <charconv>
#include <utility>

#include "cli/event_loop.hpp"
#include "core/text.hpp"
#include "tenpai/core/error.hpp"

namespace tenpai::cli {
namespace {

class Connection : public std::streambuf {
 public:
  /// Returns libuv's status.
  int open(const sockaddr* address) {
    uv_tcp_init(loop_.get(), &socket_);
    request_.data = this;
    const auto note = [](uv_connect_t* request, int status) {
      static_cast<Connection*>(request->data)->status_ = status;
    };
    if (const int refused = uv_tcp_connect(&request_, &socket_, address, note); refused < 0) return refused;
    loop_.run_until(std::chrono::seconds(10), [&] { return status_.has_value(); });
    if (status_ != 0) return status_.value_or(UV_ETIMEDOUT);
    prepare_for_lines(socket_);
    loop_.collect_from(as<uv_stream_t>(socket_));
    return 0;
  }

 protected:
  int_type underflow() override {
    for (received_.clear(); received_.empty();) {
      const std::optional<std::string> more = loop_.read(std::chrono::hours(1));
      if (!more) return traits_type::eof();
      received_ = *more;
    }
    setg(received_.data(), received_.data(), received_.data() + received_.size());
    return traits_type::to_int_type(received_[0]);
  }
  int_type overflow(int_type byte) override {
    unsent_ += traits_type::to_char_type(byte);
    return byte;
  }
  int sync() override {
    if (!unsent_.empty()) EventLoop::write(as<uv_stream_t>(socket_), std::exchange(unsent_, {}));
    return 0;
  }

 private:
  uv_tcp_t socket_{};
  uv_connect_t request_{};
  std::optional<int> status_;
  std::string received_;
  std::string unsent_;
  EventLoop loop_;
};

}  // namespace

HostAddress parse_host_address(std::string_view url) {
  constexpr std::string_view scheme = "mjsonp://";
  const std::string_view rest = url.starts_with(scheme) ? url.substr(scheme.size()) : "";
  const std::string_view place = rest.substr(0, rest.find('/'));
  const std::size_t colon = std::min(place.rfind(':'), place.size());
  std::string_view host = place.substr(0, colon);
  const std::string_view port = place.substr(std::min(colon + 1, place.size()));
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  std::uint16_t number = 0;
  if (std::from_chars(port.data(), port.data() + port.size(), number).ptr != port.data() + port.size() ||
      number == 0 || host.empty())
    throw Error(ErrorCode::BadRequest,
                "give a seat of 0 to 3, or a host as mjsonp://HOST:PORT/ROOM, not " + core::quote(url));
  const std::string_view room = rest.substr(std::min(place.size() + 1, rest.size()));
  return {std::string(host), std::string(port), room.empty() ? "default" : std::string(room)};
}

std::unique_ptr<std::streambuf> connect_to(const HostAddress& address) {
  const std::string what = "reach " + core::printable(address.host + ':' + address.port);
  addrinfo wanted{};
  wanted.ai_socktype = SOCK_STREAM;
  uv_getaddrinfo_t lookup{};
  require_done(uv_getaddrinfo(EventLoop().get(), &lookup, nullptr, address.host.c_str(), address.port.c_str(),
                              &wanted),
               what);
  const std::unique_ptr<addrinfo, decltype(&uv_freeaddrinfo)> found(lookup.addrinfo, uv_freeaddrinfo);
  // A name such as localhost has several addresses, and a host may listen on any one.
  for (const addrinfo* each = found.get();; each = each->ai_next) {
    auto connection = std::make_unique<Connection>();
    const int status = connection->open(each->ai_addr);
    if (status == 0) return connection;
    if (each->ai_next == nullptr) require_done(status, what);
  }
}

}  // namespace tenpai::cli
