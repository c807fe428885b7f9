#pragma once

#include "api/json_answer.hpp"
#include "play/sitting.hpp"

// Each writes into an object that the caller has opened.

namespace tenpai::play {

/// All that the person may be shown.
void write_sitting(api::JsonWriter& json, const Sitting& sitting);

/// Whether a count of the person's own win, as the score drill takes it, is right. Throws Error.
void write_count(api::JsonWriter& json, const Sitting& sitting, std::string_view reply);

void write_refusal(api::JsonWriter& json, table::Refusal refusal);

}  // namespace tenpai::play
