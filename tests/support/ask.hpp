#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "batch/batch_line.hpp"

namespace tenpai::test {

using Json = nlohmann::json;

/// The answer to one line of a batch.
inline Json ask(const std::string& line) {
  std::string answer;
  api::answer_line(line, 1, answer);
  return Json::parse(answer);
}

inline std::string error_code(const std::string& line) {
  return ask(line).value("/error/code"_json_pointer, "none");
}

}  // namespace tenpai::test
