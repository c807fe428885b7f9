#include "cli/terminal.hpp"

#include <cstdlib>
#include <iostream>
#include <string_view>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace tenpai::cli {
namespace {

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): no thread runs yet
  return value == nullptr ? "" : value;
}

}  // namespace

#ifdef _WIN32

Utf8Terminal::Utf8Terminal() : input_code_page_(GetConsoleCP()), output_code_page_(GetConsoleOutputCP()) {
  SetConsoleCP(CP_UTF8);
  SetConsoleOutputCP(CP_UTF8);
  // Text mode would end a piped zip at its first Ctrl-Z. At a console, that key is how input ends.
  for (std::FILE* const stream : {stdin, stdout, stderr}) {
    if (_isatty(_fileno(stream)) == 0) _setmode(_fileno(stream), _O_BINARY);
  }
}

Utf8Terminal::~Utf8Terminal() {
  std::cout.flush();
  SetConsoleCP(input_code_page_);
  SetConsoleOutputCP(output_code_page_);
}

bool is_terminal(std::FILE* stream) {
  auto* const console = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
  DWORD mode = 0;
  return GetConsoleMode(console, &mode) && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

#else

Utf8Terminal::Utf8Terminal() = default;
Utf8Terminal::~Utf8Terminal() { std::cout.flush(); }

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0 && environment("TERM") != "dumb"; }

#endif

bool wants_colour(std::FILE* stream) { return is_terminal(stream) && environment("NO_COLOR").empty(); }

}  // namespace tenpai::cli
