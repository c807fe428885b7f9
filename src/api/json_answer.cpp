#include "api/json_answer.hpp"

namespace tenpai::api {

void write_fields(JsonWriter& json, const Hand& hand) {
  json.field("hand", to_string(hand));
  if (const std::optional<Tile> drawn = hand.drawn()) json.field("drawn", to_string(*drawn));
}

void write_fields(JsonWriter& json, const std::optional<Recommendation>& recommended) {
  if (!recommended) return;
  json.key("recommended").object([&] {
    json.field("tile", to_string(recommended->tile));
    json.field("reason", name(recommended->reason));
    json.field("far_form", name_of(recommended->far_form));
  });
}

void write_fields(JsonWriter& json, const Completion& completion) {
  json.field("form", name(completion.reading.form));
  json.key("groups").array(completion.reading.groups, [&](Group group) { json.value(to_string(group)); });
  json.field("finishes", to_string(completion.group));
  json.field("shape", name(completion.shape));
}

void write_fields(JsonWriter& json, const Error& error) {
  json.key("error").object([&] {
    json.field("code", name(error.code()));
    json.field("message", error.what());
    if (const auto* const in_field = dynamic_cast<const FieldError*>(&error))
      json.field("field", in_field->field());
    if (error.position()) json.field("position", error.position());
  });
}

}  // namespace tenpai::api
