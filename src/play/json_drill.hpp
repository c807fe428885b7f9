#pragma once

#include "api/json_answer.hpp"
#include "bot/drills.hpp"

namespace tenpai::play {

/// A question with its answers, into an object that the caller has opened.
void write_question(api::JsonWriter& json, const bot::Question& question);

}  // namespace tenpai::play
