#pragma once

#include <string>
#include <string_view>

#include "api/request.hpp"

namespace tenpai::api {

/// Reads a JSON object. Sets `id` to that field's JSON first, so that an error can echo it too. Throws Error.
Request read_request(std::string_view text, std::string& id);

}  // namespace tenpai::api
