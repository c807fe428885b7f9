#include "api/json_answer.hpp"

namespace tenpai::api {
namespace {

void write_pay(JsonWriter& json, const detail::Pay& pay) {
  json.object([&] {
    json.field("ron", pay.ron);
    if (!pay.tsumo) return json.key("tsumo").raw("null");
    const detail::TsumoPay& shares = *pay.tsumo;
    json.key("tsumo").object([&] {
      json.field("non_dealer", shares.non_dealer);
      json.field("dealer", shares.dealer);
      json.field("total", shares.total);
    });
  });
}

}  // namespace

void write_fields(JsonWriter& json, const YakuGlossary& glossary) {
  for (const Yaku yaku : glossary.yaku) {
    const YakuNames called = names(yaku);
    const detail::YakuWorth worth = detail::worth_of(yaku);
    json.key(called.id).object([&] {
      json.field("japanese", called.japanese);
      json.field("english", called.english);
      json.field("class", name(worth.yaku_class));
      json.field("han", worth.han);
      json.field("open_han", worth.open_han > 0 ? std::optional(worth.open_han) : std::nullopt);
      json.field("condition", detail::article_on(yaku).condition);
      json.key("example").object([&] {
        for_each_given(example_request(yaku),
                       [&](std::string_view field, const auto& value) { json.field(field, value); });
      });
    });
  }
}

void write_fields(JsonWriter& json, const detail::PointsTable& table) {
  json.key("rows").objects(table.rows, [&](const detail::PointsRow& row) {
    json.field("han", row.han);
    json.field("fu", row.fu);
    json.field("limit", name(row.limit));
    write_pay(json.key("non_dealer"), row.non_dealer);
    write_pay(json.key("dealer"), row.dealer);
  });
}

}  // namespace tenpai::api
