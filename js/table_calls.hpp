#pragma once

#include <string>
#include <string_view>

namespace tenpai::js {

/// Takes one call of src/table.ts as JSON, and answers with its "value" or an "error". The tables live here,
/// and JavaScript holds their numbers.
std::string answer_table_call(std::string_view text);

}  // namespace tenpai::js
