#pragma once

#include "api/json_answer.hpp"
#include "tenpai/table/view.hpp"

// Between the fields of a typed position and a seat's view.

namespace tenpai::api {

/// Throws Error.
table::View view_of(const Request& request);

/// Requires a view that can be `retyped`.
Request request_for(const table::View& view);
/// The same, as a JSON object.
void write_position(JsonWriter& json, const table::View& view);

/// With the preset that needs the fewest changes to be these rules, and those changes.
Request request_under(const Rules& rules);

}  // namespace tenpai::api
