#pragma once

#include <optional>
#include <string>

#include "api/json_answer.hpp"
#include "tenpai/table/table.hpp"

// The one description of a table's answers. Python and JavaScript both hand out this JSON.

namespace tenpai::play {

/// Writes into an object that the caller has opened.
void write_round(api::JsonWriter& json, const table::Round& round);

void write_result(api::JsonWriter& json, const std::optional<table::Result>& ended,
                  const table::Round& round);

template <typename Value>
void write_seats(api::JsonWriter& json, const table::PerSeat<Value>& values, const table::Round& round) {
  json.array(std::span(values).first(round.players()), [&](Value value) { json.value(value); });
}

/// The round as a seat sees it, or with every hand if there is no seat.
std::string view_json(const table::Table& table, std::optional<int> seat);
/// "null" until the round is over.
std::string result_json(const table::Table& table);
std::string standings_json(const table::Table& table);
/// The bot's options for a seat, as a list.
std::string options_json(const table::Table& table, int seat);
std::string action_json(table::Action action);

}  // namespace tenpai::play
