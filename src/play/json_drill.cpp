#include "play/json_drill.hpp"

#include "api/ranking.hpp"
#include "play/json_table.hpp"

namespace tenpai::play {

void write_question(api::JsonWriter& json, const bot::Question& question) {
  json.field("drill", name(question.drill));
  api::write_position(json.key("position"), question.view);
  json.field("seat", question.view.seat());
  json.key("state").object([&] { write_round(json, question.view.round()); });
  json.key("choices").objects(question.choices, [&](const bot::Choice& choice) {
    json.field("name", choice.name);
    json.field("right", choice.right);
    json.field("safety", api::name_of(choice.safety));
    api::write_option(json, choice.move, question.view);
  });
}

}  // namespace tenpai::play
