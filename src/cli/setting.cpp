#include "cli/setting.hpp"

#include <fmt/format.h>

#include "cli/text.hpp"
#include "core/text.hpp"

namespace tenpai::cli {
namespace {

using Lines = std::vector<std::string>;

void describe_indicators(Lines& lines, std::string_view what, const std::string& text, Players players) {
  const std::vector<Tile> indicators = parse_tiles(text);
  if (indicators.empty()) return;
  const bool one = indicators.size() == 1;
  lines.push_back(fmt::format(
      "The {} {} {}, from the indicator{} {}.", what, one ? "is" : "are",
      detail::join(indicators, ", ", [&](Tile tile) { return to_string(dora_of(tile.kind(), players)); }),
      one ? "" : "s", detail::join(indicators, ", ", [](Tile tile) { return to_string(tile); })));
}

/// The field that settles an assumption. Empty if there is none.
std::string_view field_for(AssumptionCode code) {
  switch (code) {
    case AssumptionCode::Seat: return "seat";
    case AssumptionCode::Round: return "round";
    case AssumptionCode::OpenTanyao:
    case AssumptionCode::UsedUpWait: return "rules";
    case AssumptionCode::LastTile: return "win";
    case AssumptionCode::NoRiichi: return "riichi";
    case AssumptionCode::NoWaitDiscarded: return "discards";
    case AssumptionCode::NoWaitPassed: return "passed";
    default: return "";
  }
}

void describe_assumptions(Lines& lines, const Check& check, const WasGiven& was_given) {
  Lines assumed;
  for (const Assumption& assumption : check.assumptions) {
    const std::string_view field = field_for(assumption.code);
    if (field.empty()) {
      assumed.push_back("- " + to_string(assumption));
    } else if (!was_given(field)) {
      assumed.push_back(fmt::format("- {} ({})", to_string(assumption), flag_of(field)));
    }
  }
  if (!assumed.empty()) lines.emplace_back("This assumes:");
  lines.insert(lines.end(), assumed.begin(), assumed.end());
}

void describe_defaults(Lines& lines, const api::Request& request, const WasGiven& was_given) {
  Lines defaults;
  if (!was_given("seat")) defaults.push_back("non-dealer " + request.seat + " (--seat)");
  if (!was_given("round")) defaults.push_back(request.round + " round (--round)");
  if (!was_given("rules") && !request.compare_rules) defaults.push_back(request.rules + " rules (--rules)");
  if (!defaults.empty())
    lines.push_back(fmt::format("Scored for {}.", detail::join(defaults, ", ", std::identity{})));
}

bool shows_points(const Check& check) {
  const auto wins = [](const WinCheck& win) { return win.verdict == Verdict::Win; };
  return (check.tsumo && wins(*check.tsumo)) || std::ranges::any_of(check.waits, wins, &WaitCheck::tsumo);
}

}  // namespace

void print_setting(const Printer& out, const api::Request& request, const Check* check,
                   const WasGiven& was_given) {
  const Players players = api::rules_of(request).players;
  Lines lines;
  describe_indicators(lines, "dora", request.dora, players);
  describe_indicators(lines, "ura dora", request.ura, players);
  if (check != nullptr && check->cannot_be_in_riichi && (request.riichi || request.double_riichi)) {
    lines.push_back(fmt::format("This hand cannot be in riichi: it {}.",
                                check->hand.drawn() ? "was not ready before its last tile" : "is not ready"));
  }
  if (check != nullptr) describe_assumptions(lines, *check, was_given);
  if (check != nullptr ? shows_points(*check) : request.op != api::Op::Analyze)
    describe_defaults(lines, request, was_given);
  if (!lines.empty()) out.line();
  for (const std::string& line : lines) {
    out.paragraph(line);
  }
}

}  // namespace tenpai::cli
