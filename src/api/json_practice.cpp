#include "api/json_answer.hpp"

namespace tenpai::api {
namespace {

void write_melds(JsonWriter& json, std::span<const Meld> melds) {
  json.key("melds").array(melds, [&](const Meld& meld) { json.value(to_string(meld)); });
}

template <typename Part>
void write_part(JsonWriter& json, std::string_view key, const Part& part) {
  json.key(key).object([&] { write_fields(json, part); });
}

void write_near_miss(JsonWriter& json, const NearMiss& miss) {
  json.field("tile", to_string(miss.kind));
  json.key("groups").array(miss.groups, [&](Group group) { json.value(to_string(group)); });
  write_tiles(json.key("rest"), miss.rest);
}

void write_discard_grade(JsonWriter& json, const Grade& grade, const std::optional<DealSummary>& summary) {
  write_tiles(json.key("right"), grade.right);
  if (grade.keeps_red) json.field("keeps_red", to_string(*grade.keeps_red));
  if (!summary) return;
  json.key("summary").object([&] {
    json.field("turns", summary->turns);
    json.field("right", summary->right);
  });
}

void write_grade(JsonWriter& json, const Practice& practice) {
  const Drill drill = practice.question.drill;
  const Grade& grade = *practice.grade;
  json.field("correct", grade.correct);
  json.field("finished", grade.finished);
  if (grade.analysis) write_part(json, "analysis", *grade.analysis);
  if (drill == Drill::Waits) {
    write_tiles(json.key("missed"), grade.missed);
    write_tiles(json.key("wrong"), grade.wrong);
    json.key("near_misses").objects(grade.near_misses, [&](const NearMiss& miss) {
      write_near_miss(json, miss);
    });
  }
  if (drill == Drill::Discard) write_discard_grade(json, grade, practice.summary);
  if (grade.check) {
    json.field("cause", name(grade.cause));
    write_tiles(json.key("culprits"), grade.culprits);
    write_part(json, "check", *grade.check);
  }
  if (grade.sheet) {
    json.field("han_right", grade.han_right);
    json.field("fu_right", grade.fu_right);
    json.field("fu_needed", grade.fu_needed);
    json.field("points_right", grade.points_right);
    write_part(json, "score", *grade.sheet);
  }
}

}  // namespace

void write_fields(JsonWriter& json, const Practice& practice) {
  const Question& question = practice.question;
  const Situation& situation = question.situation;
  json.field("drill", name(question.drill));
  json.field("level", question.level);
  json.field("seed", question.seed);
  write_fields(json, question.hand);
  write_tiles(json.key("shown"), question.shown);
  write_melds(json, question.hand.melds());
  json.field("seat", name(situation.seat));
  json.field("round", name(situation.round));
  json.field("riichi", situation.riichi != Riichi::None);
  write_tiles(json.key("dora"), situation.dora);
  write_tiles(json.key("ura"), question.ura);
  write_tiles(json.key("discards"), situation.discards);
  write_tiles(json.key("passed"), question.passed);
  if (question.tile) {
    json.field("action", name(question.action));
    json.field("tile", to_string(*question.tile));
  }
  if (practice.grade) json.key("grade").object([&] { write_grade(json, practice); });
}

void write_fields(JsonWriter& json, const detail::Spelling& spelling) {
  json.key("tiles").array(spelling.tiles, [&](const auto& placed) { json.value(to_string(placed.tile)); });
  json.key("melds").array(spelling.melds, [&](const auto& placed) { json.value(to_string(placed.meld)); });
}

}  // namespace tenpai::api
