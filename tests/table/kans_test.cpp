#include "table/script.hpp"

namespace tenpai::test {
namespace {

TEST(KanInRiichi, TakesOnlyTheTileJustDrawn) {
  Script game({.hands = {"111123m777p3499s"}, .draws = "1z . . . 7p"});
  game.play("0 riichi, 0 discard, 0 draws");
  EXPECT_EQ(game.why_not("0 kan 1m"), "hand_is_fixed");
  EXPECT_EQ(game.why_not("0 kan 7p"), "none");
}

TEST(KanInRiichi, MustKeepTheWaitsButNotTheReading) {
  const auto why_not_kan = [](const char* hand, const Rules& rules = {}) {
    return Script({.rules = rules, .hands = {hand}, .draws = "1z . . . 2m"})
        .play("0 riichi, 0 discard, 0 draws")
        .why_not("0 kan 2m");
  };
  EXPECT_EQ(why_not_kan("2223m567p123789s"), "kan_changes_hand");
  EXPECT_EQ(why_not_kan("111222333m567p7z"), "none");
  EXPECT_EQ(why_not_kan("111222333m567p7z", {.riichi_kan_keeps_reading = true}), "kan_changes_hand");
}

TEST(Kan, NeedsATileToReplaceIt) {
  Script game({.hands = {"1111m", "2222m"}});
  EXPECT_EQ(game.until_left(1).why_not("0 kan 1m"), "none");
  EXPECT_EQ(game.until_left(0).why_not("1 kan 2m"), "no_replacement");
}

TEST(Kan, OnTheLastTileIsRinshanButNotHaitei) {
  Script game({.hands = {"11199m567p34789s"}, .last_draws = "1m .", .replacements = "2s"});
  EXPECT_EQ(game.until_left(1).play("0 kan 1m, 0 tsumo").yaku(), "menzen_tsumo rinshan");
}

/// Seat 0 has made four kans.
Script four_kans_alone(const Rules& rules) {
  return Script({.rules = rules,
                 .hands = {"1111222233334p", "777p12345699s11z", "45555z", "1m666z"},
                 .draws = "4p 2z 2z 2z 2z 7p",
                 .replacements = "4p 4p 7z 6z"})
      .play("0 kan 1p, 0 kan 2p, 0 kan 3p, 0 kan 4p");
}

TEST(FifthKan, IsRefusedInEveryForm) {
  Script game = four_kans_alone(presets::tenhou);
  EXPECT_EQ(game.play("0 discard 6z").why_not("3 open_kan"), "fifth_kan");
  EXPECT_EQ(game.play("1 riichi, 1 discard, 2 draws").why_not("2 kan 5z"), "fifth_kan");
  EXPECT_EQ(game.play("1 draws").why_not("1 kan 7p"), "fifth_kan");
  Script added = four_kans_alone(presets::tenhou).play("0 discard 6z, 3 pon, 3 discard 1m, 3 draws");
  EXPECT_EQ(added.why_not("3 kan 6z"), "fifth_kan");
}

TEST(FourKans, ByOneSeatEndNothingWhateverFollows) {
  EXPECT_EQ(four_kans_alone(presets::tenhou).play("0 discard 6z, 3 pon, 3 discard 1m").to_the_end().ending(),
            "exhaustive");
  EXPECT_EQ(four_kans_alone(presets::tenhou_3p).play("2 kita").to_the_end().ending(), "exhaustive");
}

/// Seat 0 has made three kans, and seat 1 can make the fourth.
Script three_kans() {
  return Script({.hands = {"111122223333p", "123456m789s5555z", "22s", pinfu},
                 .draws = ". 7z",
                 .replacements = ". . . 2s"})
      .play("0 kan 1p, 0 kan 2p, 0 kan 3p");
}

TEST(FourKans, ByTwoSeatsLeaveOnlyRonOnTheNextDiscard) {
  Script game = three_kans().play("1 kan 5z, 1 discard");
  EXPECT_EQ(game.why_not("2 pon"), "only_ron");
  EXPECT_EQ(Script(game).play("3 ron").ending(), "win");
  EXPECT_EQ(game.play("3 pass").ending(), "four_kans");
  EXPECT_EQ(game.next_round(), "East 1, 1 honba");
}

TEST(FourKans, KeepTheStickOfARiichiOnThatDiscard) {
  const Script game = three_kans().play("1 kan 5z, 1 riichi, 1 discard, 3 pass");
  EXPECT_EQ(game.scores(), (Points{25'000, 24'000, 25'000, 25'000}));
  EXPECT_EQ(game.result().sticks, 1);
}

TEST(FourKans, AbortEvenWithAnEmptyWall) {
  Script game = three_kans().until_left(1).play("1 kan 5z").to_the_end();
  EXPECT_EQ(game.ending(), "four_kans");
  EXPECT_EQ(game.next_round(), "East 1, 1 honba");
}

TEST(KanDora, OfAConcealedKanCountsAtOnce) {
  Script game({.hands = {"11199m567p34789s"}, .draws = "1m", .replacements = "2s", .dora = "7z 8m"});
  EXPECT_EQ(game.play("0 kan 1m").indicators(), "7z8m");
  EXPECT_EQ(game.play("0 tsumo").yaku(), "menzen_tsumo rinshan dora:2");
}

TEST(KanDora, OfAnOpenKanCountsForRonOnItsDiscardButNotForRinshan) {
  Script game({.hands = {"1m", "11199m567p34789s", second_pinfu}, .replacements = "2s", .dora = "7z 6s"});
  EXPECT_EQ(game.play("0 discard 1m, 1 open_kan").indicators(), "7z");
  EXPECT_EQ(Script(game).play("1 tsumo").yaku(), "rinshan");
  EXPECT_EQ(game.play("1 discard, 2 ron").yaku(), "pinfu dora:1");
}

TEST(KanDora, OfAnAddedKanTurnsBeforeTheNextKansReplacement) {
  Script game({.hands = {"1m", "1112229m1z", "2m"}, .dora = "5z 6z 7z"});
  game.play("0 discard 1m, 1 pon, 1 discard 9m, 2 discard 2m, 1 pon, 1 discard 1z");
  EXPECT_EQ(game.play("1 kan 1m, 1 draws").indicators(), "5z");
  EXPECT_EQ(game.play("1 kan 2m, 1 draws").indicators(), "56z");
  EXPECT_EQ(game.play("1 discard").indicators(), "567z");
}

TEST(KanDora, OfAnAddedAndThenAConcealedKanBothCountForRinshan) {
  Script game({.hands = {"1m", "111222m5699p34s1z"},
               .draws = ". . . . 7p",
               .replacements = "2m 2s",
               .dora = "7z 8p 2s"});
  game.play("0 discard 1m, 1 pon, 1 discard 1z, 1 kan 1m, 1 kan 2m");
  EXPECT_EQ(game.indicators(), "7z8p2s");
  EXPECT_EQ(game.play("1 tsumo").yaku(), "rinshan dora:3");
}

/// Seat 1 has a pon of 5s and holds the red one. Seat 2 waits on it, and is about to discard.
Script before_an_added_kan() {
  return Script({.hands = {"5s", "22055s1z", pinfu}, .dora = "7z 8m"})
      .play("0 discard 5s, 1 pon, 1 discard 1z");
}

TEST(Chankan, KeepsIppatsuAndTheRedFiveAndTurnsNoIndicator) {
  Script game = before_an_added_kan().play("2 riichi, 2 discard, 1 kan 5s, 2 ron");
  EXPECT_EQ(game.yaku(), "riichi ippatsu pinfu chankan aka:1");
  EXPECT_EQ(game.changes(), (Points{0, -8000, 9000, 0}));
}

TEST(Chankan, OfASecondKanLeavesTheFirstOnesIndicatorUnturned) {
  Script game({.hands = {"1m5s", "111m055s1z", pinfu}, .dora = "7z 8m"});
  game.play("0 discard 5s, 1 pon, 1 discard 1z, 0 discard 1m, 1 open_kan, 1 kan 5s, 2 ron");
  EXPECT_EQ(game.yaku(), "pinfu chankan aka:1");
}

TEST(Chankan, IsTheOnlyClaimOnAKan) {
  const Script game = before_an_added_kan().play("1 kan 5s");
  EXPECT_EQ(game.claims(2), "ron, pass");
  EXPECT_EQ(game.why_not("2 chi high"), "only_ron");
  EXPECT_EQ(game.table().view(2).legal(), game.table().legal(2));
}

TEST(Chankan, PassedCausesFuriten) {
  const char* const pass = "1 kan 5s, 2 pass, 1 discard 2s";
  Script dama = before_an_added_kan().play(pass);
  EXPECT_EQ(dama.why_not("2 ron"), "temporary_furiten");
  EXPECT_EQ(dama.play("1 discard 2s").why_not("2 ron"), "none");
  Script riichi = before_an_added_kan().play("2 riichi, 2 discard").play(pass);
  EXPECT_EQ(riichi.play("1 discard 2s").why_not("2 ron"), "riichi_furiten");
}

TEST(Chankan, OfAConcealedKanIsForKokushiUnderSomeRules) {
  const auto after_kan = [](const Rules& rules) {
    return Script({.rules = rules, .hands = {"9999s4s", "19m19p1s12345677z", "234m567p5678s555z"}})
        .play("0 kan 9s");
  };
  EXPECT_EQ(after_kan(presets::tenhou).why_not("1 ron"), "ankan_is_safe");
  EXPECT_EQ(after_kan(presets::majsoul).why_not("2 ron"), "ankan_is_safe");
  EXPECT_EQ(after_kan(presets::majsoul).play("1 ron").changes(), (Points{-32'000, 32'000, 0, 0}));
}

TEST(Chankan, ThatIsNotAllowedCausesNoFuriten) {
  Script game({.hands = {"2222s5s", pinfu}});
  EXPECT_EQ(game.play("0 kan 2s, 0 discard 5s").why_not("1 ron"), "none");
}

}  // namespace
}  // namespace tenpai::test
