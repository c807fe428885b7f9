#pragma once

#include <string>

#include "api/answer.hpp"
#include "core/json_writer.hpp"

// Each `write_fields` writes into an object that the caller has opened.

namespace tenpai::api {

using detail::Decimal;
using detail::json_object;
using detail::JsonWriter;

void write_fields(JsonWriter& json, const Analysis& analysis);
void write_fields(JsonWriter& json, const ScoreSheet& sheet);
void write_fields(JsonWriter& json, const RuleComparison& comparison);
void write_fields(JsonWriter& json, const Check& check);
void write_fields(JsonWriter& json, const Advice& advice);
void write_fields(JsonWriter& json, const Practice& practice);
void write_fields(JsonWriter& json, const detail::Spelling& spelling);
void write_fields(JsonWriter& json, const YakuGlossary& glossary);
void write_fields(JsonWriter& json, const detail::PointsTable& table);
void write_fields(JsonWriter& json, const Error& error);

inline void write_fields(JsonWriter& json, const Answer& answer) {
  std::visit([&](const auto& alternative) { write_fields(json, alternative); }, answer);
}

template <typename Range>
void write_tiles(JsonWriter& json, const Range& tiles) {
  json.array(tiles, [&](Tile tile) { json.value(to_string(tile)); });
}

template <typename Enum>
std::optional<std::string_view> name_of(const std::optional<Enum>& value) {
  return value ? std::optional(name(*value)) : std::nullopt;
}

/// "hand", and "drawn" if it has just drawn.
void write_fields(JsonWriter& json, const Hand& hand);
void write_score(JsonWriter& json, const Score& score);

template <typename Value>
std::string to_json(const Value& value) {
  return json_object([&](JsonWriter& json) { write_fields(json, value); });
}

}  // namespace tenpai::api
