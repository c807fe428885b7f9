#include "api/json_answer.hpp"

#include "api/practice_schema.hpp"
#include "api/schema.hpp"

namespace tenpai::api {
namespace {

template <typename Value>
void write_value(JsonWriter& json, const Value& value);

template <typename Value>
void write_value(JsonWriter& json, const schema::ByTile<Value>& object) {
  json.object([&] {
    for (const auto& [kind, value] : object.entries) {
      write_value(json.key(to_string(kind)), value);
    }
  });
}

void write_value(JsonWriter& json, const Error& error) {
  json.object([&] {
    json.field("code", name(error.code()));
    json.field("message", error.what());
    if (const auto* const in_field = dynamic_cast<const FieldError*>(&error))
      json.field("field", in_field->field());
    if (error.position()) json.field("position", error.position());
  });
}

void write_value(JsonWriter& json, const Request& request) {
  json.object([&] {
    for_each_given(request, [&](std::string_view field, const auto& value) { json.field(field, value); });
  });
}

template <typename Struct>
struct FieldWriter {
  JsonWriter& json;
  const Struct& source;

  void field(std::string_view name, auto get) { write_value(json.key(name), std::invoke(get, source)); }
  void optional(std::string_view name, auto get) {
    if (const auto& value = std::invoke(get, source)) write_value(json.key(name), *value);
  }
  void within(const schema::Case<Struct>& in_case, auto body) {
    if (in_case.holds(source)) body();
  }
  void attribute(std::string_view /*name*/, auto /*get*/) {}
};

template <typename Struct>
void write_described(JsonWriter& json, const Struct& source) {
  FieldWriter<Struct> fields{json, source};
  describe(schema::Type<Struct>{}, fields);
}

template <typename Value>
void write_value(JsonWriter& json, const Value& value) {
  if constexpr (schema::Spelt<Value>) {
    json.value(to_string(value));
  } else if constexpr (std::is_enum_v<Value>) {
    json.value(name(value));
  } else if constexpr (schema::Optional<Value>) {
    value ? write_value(json, *value) : json.raw("null");
  } else if constexpr (std::integral<Value> || std::same_as<Value, Decimal> || schema::Text<Value>) {
    json.value(value);
  } else if constexpr (std::same_as<Value, schema::WaitingCheck>) {
    write_value<Check>(json, value);
  } else if constexpr (std::ranges::range<Value>) {
    json.array(value, [&](const auto& item) { write_value(json, item); });
  } else {
    json.object([&] { write_described(json, value); });
  }
}

}  // namespace

void write_fields(JsonWriter& json, const Analysis& analysis) { write_described(json, analysis); }
void write_fields(JsonWriter& json, const ScoreSheet& sheet) { write_described(json, sheet); }
void write_fields(JsonWriter& json, const RuleComparison& comparison) { write_described(json, comparison); }
void write_fields(JsonWriter& json, const Check& check) { write_described(json, check); }
void write_fields(JsonWriter& json, const Advice& advice) { write_described(json, advice); }
void write_fields(JsonWriter& json, const Practice& practice) { write_described(json, practice); }
void write_fields(JsonWriter& json, const detail::Spelling& spelling) { write_described(json, spelling); }
void write_fields(JsonWriter& json, const detail::PointsTable& table) { write_described(json, table); }
void write_fields(JsonWriter& json, const Error& error) { write_value(json.key("error"), error); }
void write_score(JsonWriter& json, const Score& score) { write_described(json, score); }

void write_fields(JsonWriter& json, const YakuGlossary& glossary) {
  for (const Yaku yaku : glossary.yaku) {
    write_value(json.key(names(yaku).id), schema::GlossaryEntry{yaku});
  }
}

void write_fields(JsonWriter& json, const Hand& hand) {
  json.field("hand", to_string(hand));
  if (const std::optional<Tile> drawn = hand.drawn()) json.field("drawn", to_string(*drawn));
}

}  // namespace tenpai::api
