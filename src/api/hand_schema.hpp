#pragma once

#include "api/field.hpp"
#include "api/schema.hpp"
#include "tenpai/tenpai.hpp"

// The answers to analyze, score, check and advise. Python has a class for each of these types.

namespace tenpai::api::schema {

/// The simulation belongs to the first row.
struct AdviceRow : DiscardAdvice {
  std::optional<Simulation> simulated;
};

/// Whether it is a whole answer, and not a part of one. Those begin with their hand.
template <typename Struct>
inline constexpr bool is_answer = requires { &Struct::hand; };

inline constexpr std::tuple hand_types{
    Type<FormShanten>{"Forms"},
    Type<Upgrade>{"Upgrade"},
    Type<Completion>{"Completion"},
    Type<Recommendation>{"Recommendation"},
    Type<DiscardOutlook>{"DiscardOutlook"},
    Type<Analysis>{"Analysis"},
    Type<YakuScore>{"Yaku"},
    Type<Payment>{"Payment"},
    Type<FuItem>{"FuItem"},
    Type<ScoreSheet>{"ScoreSheet"},
    Type<PresetScore>{"PresetScore"},
    Type<RuleComparison>{"RuleComparison"},
    Type<WinCheck>{"Verdict"},
    Type<WaitCheck>{"WaitCheck"},
    Type<RiichiOption>{"RiichiOption"},
    Type<Note>{"Note"},
    Type<Assumption>{"Assumption"},
    Type<Check>{"Check"},
    Type<Figures>{"Figures"},
    Type<Simulation>{"Simulation"},
    Type<AdviceRow>{"DiscardAdvice"},
    Type<Advice>{"Advice"},
};

inline constexpr auto drawn_tile = [](const auto& answer) { return answer.hand.drawn(); };
inline constexpr auto winning_tile = [](const auto& answer) { return answer.hand.drawn().value_or(Tile()); };
inline constexpr auto has_drawn = [](const auto& answer) { return answer.hand.drawn().has_value(); };
inline constexpr auto is_waiting = [](const auto& answer) { return !answer.hand.drawn(); };
inline constexpr auto as_text = [](const auto& part) { return to_string(part); };
inline constexpr const char* not_drawn = "drawn?: undefined";
inline constexpr const char* only_by_discard =
    "a hand that has just drawn has this field only for each discard";

// analyze

void describe(Type<FormShanten> /*type*/, auto& fields) {
  fields.field("regular", &FormShanten::regular);
  fields.field("seven_pairs", &FormShanten::seven_pairs);
  fields.field("thirteen_orphans", &FormShanten::thirteen_orphans);
}

void describe(Type<Upgrade> /*type*/, auto& fields) {
  fields.field("draw", &Upgrade::draw);
  fields.field("copies", &Upgrade::copies);
  fields.field("discard", &Upgrade::discard);
  fields.field("left", &Upgrade::left);
}

void describe(Type<Completion> /*type*/, auto& fields) {
  fields.field("form", member_of(&Completion::reading, &Reading::form));
  fields.field("groups", member_of(&Completion::reading, &Reading::groups));
  fields.field("finishes", &Completion::group);
  fields.field("shape", &Completion::shape);
}

void describe(Type<Recommendation> /*type*/, auto& fields) {
  fields.field("tile", &Recommendation::tile);
  fields.field("reason", &Recommendation::reason);
  fields.field("far_form", &Recommendation::far_form);
}

inline Keyed<Kind, int> accepts_of(const Outlook& outlook) {
  Keyed<Kind, int> accepts;
  accepts.entries.reserve(outlook.accepts.size());
  for (const AcceptedTile& accepted : outlook.accepts) {
    accepts.entries.emplace_back(accepted.kind, accepted.left);
  }
  return accepts;
}

void describe_outlook(auto& fields, auto outlook) {
  fields.field("ready", member_of(outlook, &Outlook::ready));
  fields.field("furiten", member_of(outlook, &Outlook::furiten));
  fields.field("accepts", member_of(outlook, accepts_of));
  fields.field("left", member_of(outlook, &Outlook::left));
  fields.field("upgrades_left", member_of(outlook, &Outlook::upgrades_left));
}

void describe(Type<DiscardOutlook> /*type*/, auto& fields) {
  fields.field("tile", &DiscardOutlook::tile);
  fields.field("shanten", &Outlook::shanten);
  describe_outlook(fields, std::identity{});
  fields.field("gains", &DiscardOutlook::gains);
  fields.field("loses", &DiscardOutlook::loses);
}

inline Keyed<Kind, std::vector<Completion>> completions_of(const Analysis& analysis) {
  Keyed<Kind, std::vector<Completion>> ways;
  for (const Kind wait : waits(analysis.hand)) {
    ways.entries.emplace_back(wait, completions(analysis.hand, wait));
  }
  return ways;
}

void describe(Type<Analysis> /*type*/, auto& fields) {
  const Case<Analysis> waiting{"WaitingAnalysis", is_waiting, not_drawn, only_by_discard};
  const Case<Analysis> drawn{"DrawnAnalysis", has_drawn};
  const auto outlook = [](const Analysis& analysis) -> const Outlook& { return *analysis.outlook; };
  fields.field("hand", &Analysis::hand);
  fields.within(drawn, [&] { fields.optional("drawn", drawn_tile); });
  fields.field("shanten", &Analysis::shanten);
  fields.field("forms", &Analysis::forms);
  fields.within(waiting, [&] {
    describe_outlook(fields, outlook);
    fields.field("upgrades", member_of(outlook, &Outlook::upgrades));
    fields.field("completions", completions_of);
  });
  fields.within(drawn, [&] {
    fields.field("discards", &Analysis::discards);
    fields.optional("recommended", &Analysis::recommended);
  });
}

// score

void describe(Type<YakuScore> /*type*/, auto& fields) {
  const auto called = [](YakuScore earned) { return names(earned.yaku); };
  fields.field("id", member_of(called, &YakuNames::id));
  fields.field("han", &YakuScore::han);
  fields.attribute("japanese", member_of(called, &YakuNames::japanese));
  fields.attribute("english", member_of(called, &YakuNames::english));
}

void describe(Type<Payment> /*type*/, auto& fields) {
  fields.field("payer", &Payment::payer);
  fields.field("seat", &Payment::seat);
  fields.field("points", &Payment::points);
}

void describe(Type<FuItem> /*type*/, auto& fields) {
  fields.field("reason", &FuItem::reason);
  fields.field("tile", &FuItem::kind);
  fields.field("fu", &FuItem::fu);
}

void describe_score(auto& fields, auto score) {
  fields.field("han", member_of(score, &Score::han));
  fields.field("fu", member_of(score, &Score::fu));
  fields.field("yakuman", member_of(score, &Score::yakuman));
  fields.field("limit", member_of(score, &Score::limit));
  fields.field("yaku", member_of(score, &Score::yaku));
  fields.field("points", member_of(score, &Score::points));
  fields.field("total", member_of(score, &Score::total));
  fields.field("payments", member_of(score, &Score::payments));
}

void describe(Type<Score> /*type*/, auto& fields) { describe_score(fields, std::identity{}); }

void describe(Type<ScoreSheet> /*type*/, auto& fields) {
  fields.field("hand", &ScoreSheet::hand);
  fields.field("win", winning_tile);
  describe_score(fields, std::identity{});
  fields.field("fu_items", &ScoreSheet::fu_items);
  fields.field("completion", &ScoreSheet::completion);
}

void describe(Type<Error> /*type*/, auto& fields) {
  fields.field("code", &Error::code);
  fields.field("message", [](const Error& error) { return std::string_view(error.what()); });
  fields.optional("field", [](const Error& error) {
    const auto* const in_field = dynamic_cast<const FieldError*>(&error);
    return in_field != nullptr ? std::optional(in_field->field()) : std::nullopt;
  });
  fields.optional("seat", [](const Error& error) {
    const auto* const in_field = dynamic_cast<const FieldError*>(&error);
    return in_field != nullptr ? in_field->seat() : std::nullopt;
  });
  fields.optional("position", &Error::position);
}

void describe(Type<PresetScore> /*type*/, auto& fields) {
  const Case<PresetScore> paid{"PaidByPreset", [](const PresetScore& row) { return !row.error; }};
  const Case<PresetScore> refused{"RefusedByPreset",
                                  [](const PresetScore& row) { return row.error.has_value(); }};
  fields.field("rules", [](const PresetScore& row) { return PresetName{row.preset}; });
  fields.within(paid, [&] { describe_score(fields, &PresetScore::score); });
  fields.within(refused, [&] { fields.optional("error", &PresetScore::error); });
  fields.field("because", &PresetScore::because);
}

void describe(Type<RuleComparison> /*type*/, auto& fields) {
  fields.field("hand", &RuleComparison::hand);
  fields.field("win", winning_tile);
  fields.field("presets", &RuleComparison::presets);
}

// check

void describe(Type<WinCheck> /*type*/, auto& fields) {
  static constexpr auto wins = [](const WinCheck& check) { return check.verdict == Verdict::Win; };
  const Case<WinCheck> win{"Win", wins, R"(verdict: "win")"};
  const Case<WinCheck> no_win{"NoWin", [](const WinCheck& check) { return !wins(check); },
                              R"(verdict: Exclude<VerdictFields["verdict"], "win">)"};
  fields.field("verdict", &WinCheck::verdict);
  fields.within(win, [&] {
    describe_score(fields, [](const WinCheck& check) { return wins(check) ? check.score : Score{}; });
  });
  fields.within(no_win, [] {});
}

void describe(Type<WaitCheck> /*type*/, auto& fields) {
  fields.field("tile", &WaitCheck::kind);
  fields.field("left", &WaitCheck::left);
  fields.field("ron", &WaitCheck::ron);
  fields.field("tsumo", &WaitCheck::tsumo);
}

void describe(Type<RiichiOption> /*type*/, auto& fields) {
  fields.field("discard", &RiichiOption::discard);
  fields.field("waits", &RiichiOption::waits);
  fields.field("left", &RiichiOption::left);
  fields.field("furiten", &RiichiOption::furiten);
}

void describe(Type<Note> /*type*/, auto& fields) {
  fields.field("code", &Note::code);
  fields.field("tiles", &Note::tiles);
  fields.field("text", as_text);
}

void describe(Type<Assumption> /*type*/, auto& fields) {
  fields.field("code", &Assumption::code);
  fields.field("tiles", &Assumption::tiles);
  fields.field("text", as_text);
}

inline std::vector<Tile> riichi_discards(const Check& check) {
  std::vector<Tile> discards(check.riichi.size());
  std::ranges::transform(check.riichi, discards.begin(), &RiichiOption::discard);
  return discards;
}

void describe(Type<Check> /*type*/, auto& fields) {
  const Case<Check> waiting{"WaitingCheck", is_waiting, not_drawn};
  const Case<Check> drawn{"DrawnCheck", has_drawn};
  fields.field("hand", &Check::hand);
  fields.within(drawn, [&] { fields.optional("drawn", drawn_tile); });
  fields.field("shanten", &Check::shanten);
  fields.within(Case<Check>{waiting.name, is_waiting, not_drawn, only_by_discard}, [&] {
    fields.field("ready", &Check::ready);
    fields.field("furiten", &Check::furiten);
  });
  fields.within(waiting, [&] { fields.field("waits", &Check::waits); });
  fields.within(drawn, [&] {
    fields.field("tsumo", &Check::tsumo);
    fields.field("ron", &Check::ron);
    fields.field("riichi", riichi_discards);
    fields.field("riichi_options", &Check::riichi);
    fields.field("kans", &Check::kans);
    fields.field("added_kans", &Check::added_kans);
  });
  fields.field("notes", &Check::notes);
  fields.field("assumptions", &Check::assumptions);
  fields.field("cannot_be_in_riichi", &Check::cannot_be_in_riichi);
}

// advise

inline Decimal rounded(const Figures& figures, double Figures::* figure) {
  // The search works in single precision, so further digits would be noise.
  return {figures.*figure, figure == &Figures::expected_points ? 3 : 7};
}

inline std::optional<Decimal> rounded(const std::optional<Figures>& figures, double Figures::* figure) {
  return figures ? std::optional(rounded(*figures, figure)) : std::nullopt;
}

/// `figures` may give an optional.
void describe_figures(auto& fields, auto figures) {
  const auto of = [=](double Figures::* figure) {
    return [=](const auto& whole) { return rounded(std::invoke(figures, whole), figure); };
  };
  fields.field("ready_chance", of(&Figures::ready_chance));
  fields.field("win_chance", of(&Figures::win_chance));
  fields.field("expected_points", of(&Figures::expected_points));
}

void describe(Type<Figures> /*type*/, auto& fields) { describe_figures(fields, std::identity{}); }

void describe(Type<Simulation> /*type*/, auto& fields) {
  fields.field("walls", &Simulation::walls);
  describe_figures(fields, &Simulation::mean);
  fields.field("standard_error", &Simulation::standard_error);
}

void describe(Type<AdviceRow> /*type*/, auto& fields) {
  fields.field("tile", &DiscardAdvice::tile);
  fields.field("shanten", &DiscardAdvice::shanten);
  fields.field("left", &DiscardAdvice::left);
  fields.field("furiten", &DiscardAdvice::furiten);
  describe_figures(fields, &DiscardAdvice::figures);
  fields.optional("simulated", &AdviceRow::simulated);
  fields.field("by_draw", &DiscardAdvice::by_draw);
}

inline std::vector<AdviceRow> rows_of(const Advice& advice) {
  std::vector<AdviceRow> rows;
  rows.reserve(advice.discards.size());
  for (const DiscardAdvice& row : advice.discards) {
    rows.push_back({row, rows.empty() ? advice.simulation : std::nullopt});
  }
  return rows;
}

void describe(Type<Advice> /*type*/, auto& fields) {
  fields.field("hand", &Advice::hand);
  fields.optional("drawn", drawn_tile);
  fields.field("goal", &Advice::goal);
  fields.field("draws", &Advice::draws);
  fields.field("detours", &Advice::detours);
  fields.field("over_budget", &Advice::over_budget);
  fields.field("searched", &Advice::searched);
  fields.field("positions", &Advice::positions);
  fields.field("advantage", &Advice::advantage);
  describe_figures(fields, [](const Advice& advice) { return advice.discards.front().figures; });
  fields.field("discards", rows_of);
  fields.optional("recommended", &Advice::recommended);
}

}  // namespace tenpai::api::schema
