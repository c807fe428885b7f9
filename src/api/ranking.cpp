#include "api/ranking.hpp"

#include "bot/grading.hpp"

namespace tenpai::api {

Ranking rank(const Request& request) {
  const table::View view = view_of(request);
  return {view, bot::rank(view)};
}

void write_figures(JsonWriter& json, const bot::Option& option) {
  json.field("cost", Decimal{option.cost, 0});
  json.field("win_chance", Decimal{option.win_chance, 4});
  json.field("deal_in_chance", Decimal{option.deal_in_chance, 4});
  write_reason(json.key("reason"), option);
}

void write_reason(JsonWriter& json, const bot::Option& option) {
  const bot::Reason& reason = option.reason;
  json.object([&] {
    json.field("code", name(reason.code));
    json.field("in_favour", reason.in_favour);
    json.field("figure", Decimal{reason.figure, 4});
    json.field("other", Decimal{reason.other, 4});
    json.field("wind", name_of(reason.wind));
    json.field("in_riichi", reason.in_riichi);
    json.field("yaku", reason.yaku ? std::optional(names(*reason.yaku).id) : std::nullopt);
    json.field("text", to_string(reason, option.action));
  });
}

void write_option(JsonWriter& json, const bot::Option& option, const table::View& view) {
  json.field("move", name_of_move(option));
  json.field("action", to_string(option.action));
  write_tiles(json.key("tiles"), tiles_of(option, view));
  json.field("discard", option.discard ? std::optional(to_string(*option.discard)) : std::nullopt);
  json.field("no_yaku", option.no_yaku);
  json.field("margin", Decimal{option.margin, 0});
  json.field("grade", name(grade_of(option)));
  write_figures(json, option);
}

void write_options(JsonWriter& json, std::span<const bot::Option> options, const table::View& view) {
  json.objects(options, [&](const bot::Option& option) { write_option(json, option, view); });
}

void write_fields(JsonWriter& json, const Ranking& ranking) {
  json.field("tiles_left", ranking.view.round().tiles_left());
  write_options(json.key("options"), ranking.options, ranking.view);
}

}  // namespace tenpai::api
