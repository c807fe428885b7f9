#pragma once

#include "api/json_answer.hpp"
#include "tenpai/bot/bot.hpp"

// Apart from `answer`, so that a front end which never ranks need not carry the bot.

namespace tenpai::api {

struct Ranking {
  table::View view;
  std::vector<bot::Option> options;
};

/// The bot's options in a typed position. Throws Error.
Ranking rank(const Request& request);

/// An option's cost, chances and reason.
void write_figures(JsonWriter& json, const bot::Option& option);
/// A list, each with its action.
void write_options(JsonWriter& json, std::span<const bot::Option> options);
void write_fields(JsonWriter& json, const Ranking& ranking);

}  // namespace tenpai::api
