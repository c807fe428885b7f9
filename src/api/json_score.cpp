#include "api/json_answer.hpp"

namespace tenpai::api {

void write_score(JsonWriter& json, const Score& score) {
  json.field("han", score.han);
  json.field("fu", score.fu);
  json.field("yakuman", score.yakuman);
  json.field("limit", name(score.limit));
  json.key("yaku").objects(score.yaku, [&](YakuScore earned) {
    json.field("id", names(earned.yaku).id);
    json.field("han", int{earned.han});
  });
  json.field("points", score.points);
  json.field("total", score.total);
  json.key("payments").objects(score.payments, [&](const Payment& payment) {
    json.field("payer", name(payment.payer));
    json.field("seat", name_of(payment.seat));
    json.field("points", payment.points);
  });
}

namespace {

void write_win_check(JsonWriter& json, const WinCheck& win) {
  json.object([&] {
    json.field("verdict", name(win.verdict));
    if (win.verdict == Verdict::Win) write_score(json, win.score);
  });
}

void write_waiting(JsonWriter& json, const Check& check) {
  json.field("ready", check.ready);
  json.field("furiten", name(check.furiten));
  json.key("waits").objects(check.waits, [&](const WaitCheck& wait) {
    json.field("tile", to_string(wait.kind));
    json.field("left", wait.left);
    write_win_check(json.key("ron"), wait.ron);
    write_win_check(json.key("tsumo"), wait.tsumo);
  });
}

void write_drawn(JsonWriter& json, const Check& check) {
  check.tsumo ? write_win_check(json.key("tsumo"), *check.tsumo) : json.key("tsumo").raw("null");
  check.ron ? write_win_check(json.key("ron"), *check.ron) : json.key("ron").raw("null");
  json.key("riichi").array(check.riichi,
                           [&](const RiichiOption& option) { json.value(to_string(option.discard)); });
  json.key("riichi_options").objects(check.riichi, [&](const RiichiOption& option) {
    json.field("discard", to_string(option.discard));
    write_tiles(json.key("waits"), option.waits);
    json.field("left", option.left);
    json.field("furiten", option.furiten);
  });
  write_tiles(json.key("kans"), check.kans);
  write_tiles(json.key("added_kans"), check.added_kans);
}

}  // namespace

void write_fields(JsonWriter& json, const ScoreSheet& sheet) {
  json.field("hand", to_string(sheet.hand));
  json.field("win", to_string(sheet.hand.drawn().value_or(Tile())));
  write_score(json, sheet);
  json.key("fu_items").objects(sheet.fu_items, [&](const FuItem& item) {
    json.field("reason", name(item.reason));
    json.field("tile", item.kind ? std::optional(to_string(*item.kind)) : std::nullopt);
    json.field("fu", item.fu);
  });
  json.key("completion").object([&] { write_fields(json, sheet.completion); });
}

void write_fields(JsonWriter& json, const RuleComparison& comparison) {
  json.field("hand", to_string(comparison.hand));
  json.field("win", to_string(comparison.hand.drawn().value_or(Tile())));
  json.key("presets").objects(comparison.presets, [&](const PresetScore& row) {
    json.field("rules", row.preset);
    row.error ? write_fields(json, *row.error) : write_score(json, row.score);
    json.key("because").array(row.because, [&](std::string_view rule) { json.value(rule); });
  });
}

void write_fields(JsonWriter& json, const Check& check) {
  write_fields(json, check.hand);
  json.field("shanten", check.shanten);
  check.hand.drawn() ? write_drawn(json, check) : write_waiting(json, check);
  json.key("notes").objects(check.notes, [&](const Note& note) {
    json.field("code", name(note.code));
    write_tiles(json.key("tiles"), note.tiles);
    json.field("text", to_string(note));
  });
  json.key("assumptions").objects(check.assumptions, [&](const Assumption& assumption) {
    json.field("code", name(assumption.code));
    write_tiles(json.key("tiles"), assumption.tiles);
    json.field("text", to_string(assumption));
  });
  json.field("cannot_be_in_riichi", name_of(check.cannot_be_in_riichi));
}

}  // namespace tenpai::api
