#pragma once

#include <variant>

#include "api/practice.hpp"
#include "api/reference.hpp"
#include "api/request.hpp"
#include "core/grammar.hpp"
#include "score/points_table.hpp"
#include "tenpai/tenpai.hpp"

namespace tenpai::api {

using Answer = std::variant<Analysis, ScoreSheet, RuleComparison, Check, Advice, Practice, detail::Spelling,
                            YakuGlossary, detail::PointsTable>;

/// Whether this kind of answer is about a hand at a table. Those are the ones that every front end has.
template <typename Result>
concept AboutAHand = requires(Result result) { result.hand; };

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
