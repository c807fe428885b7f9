#pragma once

#include "api/position.hpp"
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
/// The same, with its action.
void write_option(JsonWriter& json, const bot::Option& option, const table::View& view);
void write_fields(JsonWriter& json, const Ranking& ranking);

// These write a whole value.
void write_reason(JsonWriter& json, const bot::Option& option);
void write_options(JsonWriter& json, std::span<const bot::Option> options, const table::View& view);

}  // namespace tenpai::api
