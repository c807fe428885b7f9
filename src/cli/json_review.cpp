#include "api/json_answer.hpp"
#include "cli/review.hpp"

namespace tenpai::cli {
namespace {

using api::JsonWriter;

api::Decimal tenths(double points) { return {points, 1}; }

template <typename Fill>
std::string line_of(Fill fill) {
  std::string text;
  JsonWriter json(text);
  json.object([&] { fill(json); });
  return text;
}

void write_summary(JsonWriter& json, const review::Summary& summary) {
  json.key("summary").object([&] {
    json.field("games", summary.games);
    json.field("rounds", summary.rounds);
    json.field("judged", summary.judged);
    json.field("best", summary.best);
    json.field("points_lost", tenths(summary.points_lost));
    json.key("mistakes").object([&] {
      for (std::size_t type = 0; type < summary.mistakes.size(); ++type) {
        json.field(name(static_cast<review::FindingType>(type)), summary.mistakes[type]);
      }
    });
  });
}

void write_finding(JsonWriter& json, const review::Finding& finding) {
  json.field("type", name(finding.type));
  json.field("round", finding.round);
  json.field("turn", finding.turn);
  api::write_fields(json, finding.hand);
  api::write_tiles(json.key("tiles"), finding.tiles);
  if (finding.better) json.field("better", to_string(*finding.better));
  if (finding.points > 0) json.field("points", tenths(finding.points));
  if (!finding.threats.empty()) {
    json.key("threats").objects(finding.threats, [&](review::Threat threat) {
      json.field("seat", threat.seat);
      json.field("safety", name(threat.safety));
    });
    json.field("dealt_in", finding.dealt_in);
  }
  json.field("command", command_for(finding));
}

void write_disagreements(JsonWriter& json, const review::Verification& verification) {
  json.key("disagreements")
      .objects(verification.disagreements, [&](const review::Disagreement& disagreement) {
        json.field("round", disagreement.round);
        json.field("message", disagreement.what);
        if (!disagreement.move) return;
        json.field("turn", disagreement.move->turn);
        json.field("seat", disagreement.move->seat);
        json.field("rule", name(disagreement.move->rule));
      });
}

}  // namespace

std::string report_json(const GameSource& source, const review::Report& report,
                        const ReviewOptions& options) {
  return line_of([&](JsonWriter& json) {
    json.field("file", source.file);
    if (source.game) json.field("game", source.game);
    json.key("names").array(report.names, [&](const std::string& player) { json.value(player); });
    json.field("rounds", report.rounds);
    if (report.damage) {
      json.key("error").object([&] {
        json.field("code", name(report.damage->too_large ? ErrorCode::TooLarge : ErrorCode::BadLog));
        json.field("round", report.damage->round);
        json.field("message", report.damage->cause);
      });
    }
    if (options.player) {
      json.field("seat", report.seat);
      json.key("findings").objects(report.findings, [&](const review::Finding& finding) {
        write_finding(json, finding);
      });
      write_disagreements(json, report.verification);
      return write_summary(json, report.summary);
    }
    json.field("wins", report.verification.wins);
    json.field("draws", report.verification.draws);
    write_disagreements(json, report.verification);
  });
}

std::string totals_json(const ReviewTotals& totals, const ReviewOptions& options) {
  return line_of([&](JsonWriter& json) {
    json.field("logs", totals.logs);
    json.field("damaged", totals.damaged);
    json.field("rounds", totals.rounds);
    if (options.player) return write_summary(json, totals.summary);
    json.field("wins", totals.wins);
    json.field("draws", totals.draws);
    json.field("disagreements", totals.disagreements);
  });
}

}  // namespace tenpai::cli
