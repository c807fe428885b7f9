#include "play/json_review.hpp"

#include "cli/review.hpp"
#include "cli/text_remarks.hpp"

namespace tenpai::cli {
namespace {

using api::JsonWriter;

api::Decimal tenths(double points) { return {points, 1}; }

void write_summary(JsonWriter& json, const review::Summary& summary, const review::RemarkCounts& counts) {
  json.key("summary").object([&] {
    play::write_summary(json, summary);
    json.field("judged", counts.judged);
    json.field("best", counts.best);
    json.field("points_lost", tenths(counts.points_lost));
    json.key("mistakes").object([&] {
      for (std::size_t type = 0; type < counts.mistakes.size(); ++type) {
        json.field(name(static_cast<review::RemarkType>(type)), counts.mistakes[type]);
      }
    });
  });
}

void write_remark(JsonWriter& json, const review::Remark& remark) {
  json.field("type", name(remark.type));
  json.field("round", remark.round);
  json.field("turn", remark.turn);
  api::write_fields(json, remark.hand);
  api::write_tiles(json.key("tiles"), remark.tiles);
  if (remark.better) json.field("better", to_string(*remark.better));
  if (remark.points > 0) json.field("points", tenths(remark.points));
  if (!remark.threats.empty()) {
    json.key("threats").objects(remark.threats, [&](review::Threat threat) {
      json.field("seat", threat.seat);
      json.field("safety", name(threat.safety));
    });
    json.field("dealt_in", remark.dealt_in);
  }
  json.field("command", command_for(remark));
}

}  // namespace

std::string report_json(const GameSource& source, const GameReview& game, const ReviewOptions& options) {
  return api::json_object([&](JsonWriter& json) {
    json.field("file", source.file);
    if (source.game) json.field("game", source.game);
    play::write_report(json, game.report, options.all);
    if (!options.player) return;
    json.key("findings").objects(game.remarks.all, [&](const review::Remark& each) {
      write_remark(json, each);
    });
    write_summary(json, game.report.summary, game.remarks.counts);
  });
}

std::string totals_json(const ReviewTotals& totals, const ReviewOptions& options) {
  return api::json_object([&](JsonWriter& json) {
    json.field("logs", totals.logs);
    json.field("damaged", totals.damaged);
    json.field("rounds", totals.rounds);
    if (options.player) return write_summary(json, totals.summary, totals.remarks);
    json.field("wins", totals.wins);
    json.field("draws", totals.draws);
    json.field("disagreements", totals.disagreements);
  });
}

}  // namespace tenpai::cli
