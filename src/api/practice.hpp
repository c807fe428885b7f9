#pragma once

#include <optional>
#include <string_view>

#include "tenpai/drill/drill.hpp"

namespace tenpai::api {

/// A question, and its grade once there is a reply.
struct Practice {
  Question question;
  std::optional<Grade> grade;
};

/// Throws Error for an unknown name.
Drill parse_drill(std::string_view text);

/// Reads what a person types: tiles or "none", yes or no, one tile, or han, fu and points. Throws Error.
Reply parse_reply(const Question& question, std::string_view text);

}  // namespace tenpai::api
