#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "record/reading.hpp"

namespace tenpai::record {

/// Takes the first `mjloggm` element off the text, or as much of it as comes before a fault.
void read_tenhou_xml(std::string_view& text, Reading& reading);
/// A log of one round continues the game before, if that is made of such logs by the same players.
void read_tenhou_json(const nlohmann::json& log, Reading& reading);
void read_majsoul(const nlohmann::json& record, Reading& reading);

std::string percent_decoded(std::string_view text);

}  // namespace tenpai::record
