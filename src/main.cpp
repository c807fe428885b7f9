#include <iostream>

#include "cli/run.hpp"
#include "cli/terminal.hpp"

int main(int argc, char** argv) {
  using namespace tenpai::cli;
  std::ios::sync_with_stdio(false);
  const Utf8Terminal terminal;
  return run({argv + 1, argv + argc}, {.in = std::cin,
                                       .out = {std::cout, wants_colour(stdout)},
                                       .err = {std::cerr, wants_colour(stderr)},
                                       .err_is_terminal = is_terminal(stderr)});
}
