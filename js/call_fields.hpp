#pragma once

#include <optional>
#include <string>

#include "api/request.hpp"
#include "record/json.hpp"

// The fields of a call from JavaScript. Each function throws Error for a field of the wrong type.

namespace tenpai::js {

using record::field;
using record::Json;

int int_of(const Json& value, const char* name);
std::optional<int> int_in(const Json& call, const char* name);
const std::string& text_in(const Json& call, const char* name);

/// `rules` and `rule` are read as in any request. Without a preset, the changes apply to `stated`.
Rules rules_in(const Json& call, const Rules& stated);
/// The same, for a log.
record::RuleOverride override_in(const Json& call);

/// The fields of `rank`, in `position`.
api::Request position_in(const Json& call);

}  // namespace tenpai::js
