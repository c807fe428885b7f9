// The answers' classes. Their fields have the names of the JSON answers, and _native.pyi has their types.

#include "result_class.hpp"

namespace tenpai::python {
namespace {

/// In JSON the simulation belongs to the first row.
struct AdviceRow : DiscardAdvice {
  std::optional<Simulation> simulated;
};

/// For the fields that JSON leaves out after a draw. A default value there would read as an answer.
template <typename Struct>
const Struct* before_draw(const Struct& result) {
  if (result.hand.drawn())
    throw nb::attribute_error("a hand that has just drawn has this field only for each discard");
  return &result;
}

nb::object accepts_of(const Outlook& outlook) {
  nb::dict accepts;
  for (const AcceptedTile& accepted : outlook.accepts) {
    accepts[to_python(accepted.kind)] = accepted.left;
  }
  return accepts;
}

template <typename Struct>
ResultClass<Struct>& with_hand(ResultClass<Struct>&& type, const char* last_tile = "drawn") {
  return type.field("hand", &Struct::hand).field(last_tile, [](const Struct& result) {
    return result.hand.drawn();
  });
}

template <typename Struct, typename Get>
ResultClass<Struct>& with_outlook(ResultClass<Struct>& type, Get get) {
  return type.field("ready", [=](const Struct& result) { return get(result).ready; })
      .field("furiten", [=](const Struct& result) { return get(result).furiten; })
      .field("accepts", [=](const Struct& result) { return accepts_of(get(result)); })
      .field("left", [=](const Struct& result) { return get(result).left; })
      .field("upgrades_left", [=](const Struct& result) { return get(result).upgrades_left; });
}

template <typename Struct, typename Get>
ResultClass<Struct>& with_score(ResultClass<Struct>& type, Get get) {
  const auto of = [=](auto member) {
    return [=](const Struct& result) { return std::invoke(get, result).*member; };
  };
  return type.field("han", of(&Score::han))
      .field("fu", of(&Score::fu))
      .field("yakuman", of(&Score::yakuman))
      .field("limit", of(&Score::limit))
      .field("yaku", of(&Score::yaku))
      .field("points", of(&Score::points))
      .field("total", of(&Score::total))
      .field("payments", of(&Score::payments));
}

/// `get` gives the figures, or an optional of them.
template <typename Struct, typename Get>
ResultClass<Struct>& with_figures(ResultClass<Struct>& type, Get get) {
  const auto of = [=](double Figures::* member) {
    return [=](const Struct& result) {
      const std::optional<Figures> figures = std::invoke(get, result);
      return figures ? std::optional((*figures).*member) : std::nullopt;
    };
  };
  return type.field("ready_chance", of(&Figures::ready_chance))
      .field("win_chance", of(&Figures::win_chance))
      .field("expected_points", of(&Figures::expected_points));
}

void add_analysis(nb::module_& module) {
  ResultClass<FormShanten>(module, "Forms")
      .field("regular", &FormShanten::regular)
      .field("seven_pairs", &FormShanten::seven_pairs)
      .field("thirteen_orphans", &FormShanten::thirteen_orphans);
  ResultClass<Upgrade>(module, "Upgrade")
      .field("draw", &Upgrade::draw)
      .field("copies", &Upgrade::copies)
      .field("discard", &Upgrade::discard)
      .field("left", &Upgrade::left);
  ResultClass<Completion>(module, "Completion")
      .field("form", [](const Completion& way) { return way.reading.form; })
      .field("groups", [](const Completion& way) { return way.reading.groups; })
      .field("finishes", &Completion::group)
      .field("shape", &Completion::shape);
  ResultClass<Recommendation>(module, "Recommendation")
      .field("tile", &Recommendation::tile)
      .field("reason", &Recommendation::reason)
      .field("far_form", &Recommendation::far_form);
  with_outlook(ResultClass<DiscardOutlook>(module, "DiscardOutlook")
                   .field("tile", &DiscardOutlook::tile)
                   .field("shanten", &Outlook::shanten),
               std::identity{})
      .field("gains", &DiscardOutlook::gains)
      .field("loses", &DiscardOutlook::loses);

  const auto outlook = [](const Analysis& analysis) -> const Outlook& {
    return *before_draw(analysis)->outlook;
  };
  with_outlook(with_hand(ResultClass<Analysis>(module, "Analysis"))
                   .field("shanten", &Analysis::shanten)
                   .field("forms", &Analysis::forms),
               outlook)
      .field("upgrades", [=](const Analysis& analysis) { return outlook(analysis).upgrades; })
      .field("completions",
             [](const Analysis& analysis) {
               nb::dict ways;
               for (const Kind wait : waits(before_draw(analysis)->hand)) {
                 ways[to_python(wait)] = to_python(completions(analysis.hand, wait));
               }
               return ways;
             })
      .field("discards", &Analysis::discards)
      .field("recommended", &Analysis::recommended)
      .is_answer();
}

void add_score(nb::module_& module) {
  ResultClass<YakuScore>(module, "Yaku")
      .field("id", [](YakuScore earned) { return names(earned.yaku).id; })
      .field("han", &YakuScore::han)
      .field("japanese", [](YakuScore earned) { return names(earned.yaku).japanese; })
      .field("english", [](YakuScore earned) { return names(earned.yaku).english; });
  ResultClass<Payment>(module, "Payment")
      .field("payer", &Payment::payer)
      .field("seat", &Payment::seat)
      .field("points", &Payment::points);
  ResultClass<FuItem>(module, "FuItem")
      .field("reason", &FuItem::reason)
      .field("tile", &FuItem::kind)
      .field("fu", &FuItem::fu);
  with_score(with_hand(ResultClass<ScoreSheet>(module, "ScoreSheet"), "win"), std::identity{})
      .field("fu_items", &ScoreSheet::fu_items)
      .field("completion", &ScoreSheet::completion)
      .is_answer();
  with_score(ResultClass<PresetScore>(module, "PresetScore").field("rules", &PresetScore::preset),
             &PresetScore::score)
      .field("error", &PresetScore::error)
      .field("because", &PresetScore::because);
  with_hand(ResultClass<RuleComparison>(module, "RuleComparison"), "win")
      .field("presets", &RuleComparison::presets)
      .is_answer();
}

void add_check(nb::module_& module) {
  with_score(ResultClass<WinCheck>(module, "Verdict").field("verdict", &WinCheck::verdict),
             [](const WinCheck& win) { return win.verdict == Verdict::Win ? win.score : Score{}; });
  ResultClass<WaitCheck>(module, "WaitCheck")
      .field("tile", &WaitCheck::kind)
      .field("left", &WaitCheck::left)
      .field("ron", &WaitCheck::ron)
      .field("tsumo", &WaitCheck::tsumo);
  ResultClass<RiichiOption>(module, "RiichiOption")
      .field("discard", &RiichiOption::discard)
      .field("waits", &RiichiOption::waits)
      .field("left", &RiichiOption::left)
      .field("furiten", &RiichiOption::furiten);
  ResultClass<Note>(module, "Note")
      .field("code", &Note::code)
      .field("tiles", &Note::tiles)
      .field("text", [](const Note& note) { return to_string(note); });
  ResultClass<Assumption>(module, "Assumption")
      .field("code", &Assumption::code)
      .field("tiles", &Assumption::tiles)
      .field("text", [](const Assumption& assumption) { return to_string(assumption); });
  with_hand(ResultClass<Check>(module, "Check"))
      .field("shanten", &Check::shanten)
      .field("ready", [](const Check& check) { return before_draw(check)->ready; })
      .field("furiten", [](const Check& check) { return before_draw(check)->furiten; })
      .field("waits", &Check::waits)
      .field("tsumo", &Check::tsumo)
      .field("ron", &Check::ron)
      .field("riichi",
             [](const Check& check) {
               std::vector<Tile> discards(check.riichi.size());
               std::ranges::transform(check.riichi, discards.begin(), &RiichiOption::discard);
               return discards;
             })
      .field("riichi_options", &Check::riichi)
      .field("kans", &Check::kans)
      .field("added_kans", &Check::added_kans)
      .field("notes", &Check::notes)
      .field("assumptions", &Check::assumptions)
      .field("cannot_be_in_riichi", &Check::cannot_be_in_riichi)
      .is_answer();
}

void add_advice(nb::module_& module) {
  ResultClass<Figures> figures(module, "Figures");
  with_figures(figures, std::identity{});
  with_figures(ResultClass<Simulation>(module, "Simulation").field("walls", &Simulation::walls),
               &Simulation::mean)
      .field("standard_error", &Simulation::standard_error);
  with_figures(ResultClass<AdviceRow>(module, "DiscardAdvice")
                   .field("tile", &DiscardAdvice::tile)
                   .field("shanten", &DiscardAdvice::shanten)
                   .field("left", &DiscardAdvice::left)
                   .field("furiten", &DiscardAdvice::furiten),
               &DiscardAdvice::figures)
      .field("by_draw", &DiscardAdvice::by_draw)
      .field("simulated", &AdviceRow::simulated);
  with_figures(with_hand(ResultClass<Advice>(module, "Advice")),
               [](const Advice& advice) { return advice.discards.front().figures; })
      .field("goal", &Advice::goal)
      .field("draws", &Advice::draws)
      .field("detours", &Advice::detours)
      .field("over_budget", &Advice::over_budget)
      .field("searched", &Advice::searched)
      .field("positions", &Advice::positions)
      .field("advantage", &Advice::advantage)
      .field("recommended", &Advice::recommended)
      .field("discards",
             [](const Advice& advice) {
               std::vector<AdviceRow> rows;
               rows.reserve(advice.discards.size());
               for (const DiscardAdvice& row : advice.discards) {
                 rows.push_back({row, rows.empty() ? advice.simulation : std::nullopt});
               }
               return rows;
             })
      .is_answer();
}

}  // namespace

void add_results(nb::module_& module) {
  add_analysis(module);
  add_score(module);
  add_check(module);
  add_advice(module);
}

}  // namespace tenpai::python
