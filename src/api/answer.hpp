#pragma once

#include <variant>

#include "api/request.hpp"
#include "tenpai/tenpai.hpp"

namespace tenpai::api {

using Answer = std::variant<Analysis, ScoreSheet, RuleComparison, Check>;

/// The preset with its overrides. Throws Error.
Rules rules_of(const Request& request);

/// Reads the request's texts and asks the engine. Throws Error.
Answer answer(const Request& request);

}  // namespace tenpai::api
