#include "api/json_answer.hpp"

namespace tenpai::api {
namespace {

void write_outlook(JsonWriter& json, const Outlook& outlook) {
  json.field("ready", outlook.ready);
  json.field("furiten", outlook.furiten);
  json.key("accepts").object([&] {
    for (const AcceptedTile& accepted : outlook.accepts) {
      json.field(to_string(accepted.kind), accepted.left);
    }
  });
  json.field("left", outlook.left);
  json.field("upgrades_left", outlook.upgrades_left);
}

void write_waiting_hand(JsonWriter& json, const Hand& hand, const Outlook& outlook) {
  write_outlook(json, outlook);
  json.key("upgrades").objects(outlook.upgrades, [&](const Upgrade& upgrade) {
    json.field("draw", to_string(upgrade.draw));
    json.field("copies", upgrade.copies);
    json.field("discard", to_string(upgrade.discard));
    json.field("left", upgrade.left);
  });
  json.key("completions").object([&] {
    for (const Kind wait : waits(hand)) {
      json.key(to_string(wait)).objects(completions(hand, wait), [&](const Completion& way) {
        write_fields(json, way);
      });
    }
  });
}

}  // namespace

void write_fields(JsonWriter& json, const Analysis& analysis) {
  write_fields(json, analysis.hand);
  json.field("shanten", analysis.shanten);
  json.key("forms").object([&] {
    json.field(name(Form::Regular), analysis.forms.regular);
    json.field(name(Form::SevenPairs), analysis.forms.seven_pairs);
    json.field(name(Form::ThirteenOrphans), analysis.forms.thirteen_orphans);
  });
  if (analysis.outlook) return write_waiting_hand(json, analysis.hand, *analysis.outlook);

  json.key("discards").objects(analysis.discards, [&](const DiscardOutlook& row) {
    json.field("tile", to_string(row.tile));
    json.field("shanten", row.shanten);
    write_outlook(json, row);
    write_tiles(json.key("gains"), row.gains);
    write_tiles(json.key("loses"), row.loses);
  });
  write_fields(json, analysis.recommended);
}

}  // namespace tenpai::api
