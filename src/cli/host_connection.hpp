#pragma once

#include <memory>
#include <streambuf>
#include <string>

namespace tenpai::cli {

struct HostAddress {
  std::string host;
  std::string port;
  std::string room;
};

/// Of `mjsonp://HOST:PORT/ROOM`. Throws Error.
HostAddress parse_host_address(std::string_view url);

/// A TCP connection, to read and to write. Throws Error if there can be none.
std::unique_ptr<std::streambuf> connect_to(const HostAddress& address);

}  // namespace tenpai::cli
