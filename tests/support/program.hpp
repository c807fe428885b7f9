#pragma once

#include <iterator>
#include <sstream>
#include <string>
#include <vector>

#include "cli/run.hpp"

namespace tenpai::test {

struct Output {
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs the program in this process, with arguments split at spaces.
inline Output run(const std::string& command, const std::string& input = "", bool colour = false) {
  std::istringstream words(command);
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const int status =
      cli::run({std::istream_iterator<std::string>(words), {}}, {in, {out, colour}, {err, colour}});
  return {status, out.str(), err.str()};
}

}  // namespace tenpai::test
