#include "api/json_answer.hpp"

namespace tenpai::api {
namespace {

/// The search works in single precision, so further digits would be noise.
Decimal chance(double value) { return {value, 7}; }
Decimal in_points(double value) { return {value, 3}; }

void write_figures(JsonWriter& json, const std::optional<Figures>& figures) {
  json.field("ready_chance", figures ? std::optional(chance(figures->ready_chance)) : std::nullopt);
  json.field("win_chance", figures ? std::optional(chance(figures->win_chance)) : std::nullopt);
  json.field("expected_points", figures ? std::optional(in_points(figures->expected_points)) : std::nullopt);
}

void write_simulation(JsonWriter& json, const Simulation& simulation) {
  json.key("simulated").object([&] {
    json.field("walls", simulation.walls);
    write_figures(json, simulation.mean);
    json.key("standard_error").object([&] { write_figures(json, simulation.standard_error); });
  });
}

}  // namespace

void write_fields(JsonWriter& json, const Advice& advice) {
  write_fields(json, advice.hand);
  json.field("goal", name(advice.goal));
  json.field("draws", advice.draws);
  json.field("detours", advice.detours);
  json.field("over_budget", advice.over_budget);
  json.field("searched", advice.searched);
  json.field("positions", advice.positions);
  json.field("advantage", name(advice.advantage));
  write_figures(json, advice.discards.front().figures);
  json.key("discards").objects(advice.discards, [&](const DiscardAdvice& row) {
    json.field("tile", row.tile ? std::optional(to_string(*row.tile)) : std::nullopt);
    json.field("shanten", row.shanten);
    json.field("left", row.left);
    json.field("furiten", row.furiten);
    write_figures(json, row.figures);
    if (advice.simulation && &row == &advice.discards.front()) write_simulation(json, *advice.simulation);
    json.key("by_draw").objects(row.by_draw, [&](const Figures& within) { write_figures(json, within); });
  });
  write_fields(json, advice.recommended);
}

}  // namespace tenpai::api
