#include "support/deal.hpp"
#include "support/expect.hpp"
#include "support/scored.hpp"

namespace tenpai::test {
namespace {

Figures best_figures(const char* hand, const AdviceOptions& options, const Situation& situation = {}) {
  return advise(parse_hand(hand, situation.rules.players), situation, options).discards[0].figures.value();
}

Figures figures_of(const Advice& advice, const char* tile) {
  return std::ranges::find(advice.discards, parse_tile(tile), &DiscardAdvice::tile)->figures.value();
}

constexpr const char* two_away = "4678m1146p13468s4z";

TEST(Advise, SimulationBearsOutTheFigures) {
  struct Case {
    const char* hand;
    Situation situation;
    AdviceOptions options;
  };
  for (auto [hand, situation, options] : std::initializer_list<Case>{
           {two_away, {.dora = parse_tiles("3m")}, {.draws = 17}},
           {"39m0599p225568s77z", {.seat = Wind::East, .dora = parse_tiles("1s8p")}, {.draws = 9}},
           {"44678m1134678s67z", {}, {.draws = 20, .goal = Goal::Win, .dama = true}},
           {"2356m34p66s8s52z chi:234s", {.seen = parse_tiles("44m22p")}, {.draws = 12}},
           {"19m2346p40778s114z",
            {.rules = presets::tenhou_3p, .dora = parse_tiles("3z"), .kita = 1},
            {.draws = 8}},
           {"406m1379p22045s7z", {.rules = {.red_man = 0, .red_pin = 0}}, {.draws = 12}},
           {two_away, {.rules = {.ippatsu = false, .ura_dora = false}}, {.draws = 17}},
           {"406m1379p2245s77z", {.rules = presets::wrc_2025}, {.draws = 6, .goal = Goal::Ready}}}) {
    options.simulate = 40'000;
    const Advice advice = advise(parse_hand(hand, situation.rules.players), situation, options);
    for (const auto figure : {&Figures::ready_chance, &Figures::win_chance, &Figures::expected_points}) {
      const double played = advice.simulation->mean.*figure;
      EXPECT_GT(played, 0);
      EXPECT_NEAR((*advice.discards[0].figures).*figure, played,
                  0.02 * played + 3 * (advice.simulation->standard_error.*figure))
          << hand;
    }
  }
}

TEST(Advise, CountsOnlyTheBonusesThatTheRulesHave) {
  const auto points = [](const char* hand, const Rules& rules) {
    return best_figures(hand, {.draws = 8}, {.rules = rules}).expected_points;
  };
  for (const char* hand : {"406m46p22456s46m1z", "46p22456s46m1z chi:406m"}) {
    EXPECT_EQ(points(hand, {.red_man = 0, .red_pin = 0, .red_sou = 0}), points(hand, {.red_fives = false}));
    EXPECT_LT(points(hand, {.red_pin = 0}), points(hand, {}));
  }
  EXPECT_LT(points(two_away, {.ippatsu = false}), points(two_away, {}));
  EXPECT_LT(points(two_away, {.ura_dora = false}), points(two_away, {}));
}

TEST(Advise, EachGoalIsBestAtItsOwnFigure) {
  const Figures points = best_figures(two_away, {.goal = Goal::Points});
  const Figures win = best_figures(two_away, {.goal = Goal::Win});
  const Figures ready = best_figures(two_away, {.goal = Goal::Ready});
  EXPECT_GT(points.expected_points, std::max(win.expected_points, ready.expected_points));
  EXPECT_GT(win.win_chance, std::max(points.win_chance, ready.win_chance));
  EXPECT_GT(ready.ready_chance, std::max(points.ready_chance, win.ready_chance));
}

TEST(Advise, ADetourHelpsAndPaysForAStepBack) {
  const Advice with = advise(parse_hand(two_away));
  const Advice without = advise(parse_hand(two_away), {}, {.detours = 0});
  EXPECT_GT(with.discards[0].figures->expected_points, 1.05 * without.discards[0].figures->expected_points);
  EXPECT_TRUE(with.discards.back().figures.has_value());
  EXPECT_FALSE(without.discards.back().figures.has_value());
}

TEST(Advise, KeepingTheRedFiveIsWorthPointsAndNothingElse) {
  const Advice advice = advise(parse_hand("123m789m789p99s506s"), {.seen = parse_tiles("55s")});
  EXPECT_EQ(advice.discards[0].tile, parse_tile("5s"));
  EXPECT_EQ(figures_of(advice, "5s").win_chance, figures_of(advice, "0s").win_chance);
  EXPECT_GT(figures_of(advice, "5s").expected_points, 1.3 * figures_of(advice, "0s").expected_points);
  EXPECT_EQ(advice.advantage, Advantage::Value);
}

TEST(Advise, SaysWhereTheFirstDiscardGains) {
  EXPECT_EQ(advise(parse_hand("123m456p789s11z556m")).advantage, Advantage::Wait);
  EXPECT_EQ(advise(parse_hand(two_away), {}, {.goal = Goal::Ready}).advantage, Advantage::Speed);
  EXPECT_EQ(advise(parse_hand("123m456p789s11134z"), {}, {.goal = Goal::Win}).advantage, Advantage::None);
}

TEST(Advise, GettingReadySoonerIsSpeedAndNotWait) {
  EXPECT_EQ(advise(parse_hand("34567m2234p45688s")).advantage, Advantage::Speed);
}

TEST(Advise, ARedFiveReplacesAPlainOneUntilRiichi) {
  // No red five is needed here, so all that it adds comes from swaps.
  for (const auto& [text, dama] : {std::pair{"456m456p12378s11z", true}, {"456m456p1378s114z", false}}) {
    const AdviceOptions options{.draws = 17, .detours = 0, .dama = dama, .simulate = 200'000};
    const Advice advice = advise(parse_hand(text), {}, options);
    const double stated = advice.discards[0].figures->expected_points;
    const double without =
        best_figures(text, {.draws = 17, .detours = 0, .dama = dama}, {.seen = parse_tiles("0m0p")})
            .expected_points;
    const double with_plain =
        best_figures(text, {.draws = 17, .detours = 0, .dama = dama}, {.seen = parse_tiles("5m5p")})
            .expected_points;
    EXPECT_GT(with_plain, 1.02 * without) << text;
    EXPECT_NEAR(stated, advice.simulation->mean.expected_points,
                0.005 * stated + 3 * advice.simulation->standard_error.expected_points)
        << text;
  }
  const char* const ready = "456m456p12378s11z";
  EXPECT_FLOAT_EQ(best_figures(ready, {}, {.seen = parse_tiles("0m")}).expected_points,
                  best_figures(ready, {}, {.seen = parse_tiles("5m")}).expected_points);
}

TEST(Advise, AnOpenHandWithNoYakuCannotWin) {
  const Figures figures = best_figures("456p789s11z45m chi:123m", {.detours = 0});
  EXPECT_EQ(figures, (Figures{.ready_chance = 1}));
}

TEST(Advise, DamaEarnsNoRiichiOrUra) {
  const Figures dama = best_figures("123m678p789s1124s", {.detours = 0, .dama = true});
  EXPECT_NEAR(dama.expected_points, 1100 * dama.win_chance, 1e-3);
}

TEST(Advise, TooFewDrawsGiveZeros) {
  EXPECT_EQ(best_figures(two_away, {.draws = 1}), Figures{});
  EXPECT_GT(best_figures(two_away, {.draws = 2}).ready_chance, 0);
  EXPECT_EQ(best_figures(two_away, {.draws = 2}).win_chance, 0);
  EXPECT_EQ(best_figures("123m456p789s1124s", {.draws = 0}), (Figures{.ready_chance = 1}));
}

TEST(Advise, PastTheBudgetItDropsTheDetourAndThenTheSearch) {
  const Hand hand = parse_hand(two_away);
  const int needed = advise(hand).positions;
  EXPECT_FALSE(advise(hand, {}, {.budget = needed}).over_budget);

  const Advice straight = advise(hand, {}, {.budget = needed - 1});
  EXPECT_TRUE(straight.over_budget);
  EXPECT_EQ(straight.detours, 0);
  EXPECT_EQ(straight.discards, advise(hand, {}, {.detours = 0}).discards);

  const Advice ranked = advise(hand, {}, {.budget = 5});
  EXPECT_FALSE(ranked.searched);
  EXPECT_EQ(ranked.discards[0].tile, analyze(hand).discards[0].tile);
  EXPECT_FALSE(ranked.discards[0].figures.has_value());
}

TEST(Advise, RefusesBadOptions) {
  for (const char* fields : {R"("draws": 31)", R"("draws": -1)", R"("detours": 2)", R"("goal": "fun")",
                             R"("budget": 0)", R"("simulate": -1)", R"("threads": -1)"}) {
    EXPECT_EQ(ask_op("advise", two_away, fields)["error"]["code"], "bad_request") << fields;
  }
  EXPECT_EQ(ask_op("advise", "45m11z")["error"]["code"], "wrong_tile_count");
}

}  // namespace
}  // namespace tenpai::test
