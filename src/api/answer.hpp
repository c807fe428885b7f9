#pragma once

#include <variant>

#include "api/request.hpp"
#include "tenpai/tenpai.hpp"

namespace tenpai::api {

using Answer = std::variant<Analysis, ScoreSheet, RuleComparison, Check, Advice>;

/// What a front end lends to a long search.
struct Host {
  int cores = 1;
  std::function<bool(std::int64_t)> progress{};
};

/// The preset with its overrides. Throws Error.
Rules rules_of(const Request& request);

/// Reads the request's texts and asks the engine. Throws Error.
Answer answer(const Request& request, const Host& host);

}  // namespace tenpai::api
