#include <unistd.h>

#include <cstdlib>
#include <iostream>
#include <string_view>

#include "cli/run.hpp"

namespace {

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): no thread runs yet
  return value == nullptr ? "" : value;
}

bool is_terminal(int descriptor) { return isatty(descriptor) != 0 && environment("TERM") != "dumb"; }
bool wants_colour(int descriptor) { return is_terminal(descriptor) && environment("NO_COLOR").empty(); }

}  // namespace

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  return tenpai::cli::run({argv + 1, argv + argc}, {.in = std::cin,
                                                    .out = {std::cout, wants_colour(STDOUT_FILENO)},
                                                    .err = {std::cerr, wants_colour(STDERR_FILENO)},
                                                    .err_is_terminal = is_terminal(STDERR_FILENO)});
}
