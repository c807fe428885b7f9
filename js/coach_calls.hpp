#pragma once

#include "call_fields.hpp"

namespace tenpai::js {

/// Answers the calls that keep nothing between them: a typed position, a review, a drill and a sitting. Empty
/// for any other. Throws Error.
std::optional<std::string> answer_coach_call(std::string_view op, const Json& call);

}  // namespace tenpai::js
