#include "table/script.hpp"

namespace tenpai::test {
namespace {

TEST(Riichi, NeedsAThousandPoints) {
  EXPECT_EQ(Script({.scores = {900}, .hands = {pinfu}}).why_not("0 riichi"), "riichi_needs_points");
  EXPECT_EQ(Script({.scores = {1000}, .hands = {pinfu}}).play("0 riichi, 0 discard, 1 draws").scores()[0], 0);
}

TEST(Riichi, NeedsAClosedHandThatADiscardMakesReady) {
  EXPECT_EQ(Script({}).why_not("0 riichi"), "not_ready");
  Script game({.hands = {"2m", "22266m567p34678s"}});
  EXPECT_EQ(game.play("0 discard 2m, 1 open_kan").why_not("1 riichi"), "riichi_needs_closed_hand");
}

TEST(Riichi, NeedsFourTilesLeftAfterTheDraw) {
  Script game({.hands = {"", pinfu, second_pinfu}});
  EXPECT_EQ(game.until_left(4).why_not("1 riichi"), "none");
  EXPECT_EQ(game.until_left(3).why_not("2 riichi"), "riichi_needs_tiles");
}

TEST(Riichi, CountsAReplacementAgainstTheTilesLeft) {
  Script game({.hands = {"", "11199m567p34789s"}, .last_draws = "1m . . . ."});
  EXPECT_EQ(game.until_left(4).why_not("1 riichi"), "none");
  EXPECT_EQ(game.play("1 kan 1m").why_not("1 riichi"), "riichi_needs_tiles");
}

TEST(Riichi, NeedsThreeTilesLeftWithThreePlayers) {
  Script game({.rules = presets::tenhou_3p, .hands = {pinfu_for_three, "11m234678p34789s"}});
  EXPECT_EQ(game.until_left(3).why_not("0 riichi"), "none");
  EXPECT_EQ(game.until_left(2).why_not("1 riichi"), "riichi_needs_tiles");
}

TEST(Riichi, LetsTheDeclarerChooseAmongTheDiscardsThatKeepTheHandReady) {
  Script game({.hands = {pinfu}, .draws = "6s . . . 9s"});
  EXPECT_EQ(game.play("0 riichi").discards(), "369s");
  EXPECT_EQ(game.why_not("0 discard 9m"), "not_ready");
  EXPECT_EQ(game.play("0 discard 9s, 0 draws").discards(), "9s");
  EXPECT_EQ(game.why_not("0 discard 6s"), "hand_is_fixed");
  EXPECT_EQ(game.why_not("0 riichi"), "already_in_riichi");
}

TEST(Riichi, BarsCalls) {
  Script game({.hands = {pinfu, "9m"}});
  EXPECT_EQ(game.play("0 riichi, 0 discard, 1 discard 9m").why_not("0 pon"), "hand_is_fixed");
}

TEST(Riichi, CostsItsStickOnlyIfNobodyWinsOnItsDiscard) {
  const Setting setting{.hands = {"123456m999p1122z", pinfu, second_pinfu, third_pinfu}, .draws = "2s"};
  const auto after = [&](const char* claims) {
    return Script(setting).play("0 riichi, 0 discard").play(claims);
  };
  EXPECT_EQ(after("1 pass").scores()[0], 24'000);
  EXPECT_EQ(after("1 chi low").scores()[0], 24'000);
  EXPECT_EQ(after("1 ron").scores(), (Points{24'000, 26'000, 25'000, 25'000}));
  EXPECT_EQ(after("1 ron, 2 ron, 3 ron").scores()[0], 25'000);
  EXPECT_EQ(after("1 ron, 2 ron, 3 ron").result().sticks, 0);
}

TEST(Riichi, IsReadyAtAnExhaustiveDrawEvenIfItsHandIsHidden) {
  Script game({.hands = {pinfu}});
  EXPECT_EQ(game.play("0 riichi, 0 discard").to_the_end().changes(), (Points{3000, -1000, -1000, -1000}));
  EXPECT_EQ(settle_draw(game.table().view(1).round(), table::Ending::Exhaustive), game.result());
}

TEST(Riichi, IsDoubleOnAFirstTurnThatNoCallCameBefore) {
  const Setting setting{.hands = {"7z", "77z1z", pinfu, "2s"}};
  const char* const win = "2 riichi, 2 discard, 3 discard 2s, 2 ron";
  EXPECT_EQ(Script(setting).play(win).yaku(), "double_riichi ippatsu pinfu");
  EXPECT_EQ(Script(setting).play("0 discard 7z, 1 pon, 1 discard 1z").play(win).yaku(),
            "riichi ippatsu pinfu");
}

TEST(Riichi, LosesIppatsuToACallOrToItsOwnNextDiscard) {
  const Setting setting{.hands = {pinfu, "7z", "77z2s"}};
  const auto after = [&](const char* steps) {
    return Script(setting).play("0 riichi, 0 discard").play(steps).play("2 discard 2s, 0 ron").yaku();
  };
  EXPECT_EQ(after("1 discard"), "double_riichi ippatsu pinfu");
  EXPECT_EQ(after("1 discard 7z, 2 pon"), "double_riichi pinfu");
  EXPECT_EQ(after("0 discard"), "double_riichi pinfu");
}

TEST(Furiten, ComesFromOwnDiscardsOfTheCurrentWaitsOnly) {
  Script game({.hands = {"22266m567p34678s", "45s"}, .draws = "2s . . . 6m"});
  EXPECT_EQ(game.play("0 discard 2s, 1 discard 5s").why_not("0 ron"), "discard_furiten");
  EXPECT_EQ(game.play("0 discard 3s, 1 discard 4s").why_not("0 ron"), "none");
}

TEST(Furiten, ComesFromADiscardThatWasCalled) {
  Script game({.hands = {pinfu, "225s"}, .draws = "2s"});
  EXPECT_EQ(game.play("0 discard, 1 pon, 1 discard 5s").why_not("0 ron"), "discard_furiten");
}

TEST(Furiten, NeverBarsASelfDraw) {
  Script game({.hands = {"", pinfu}, .draws = ". 2s", .last_draws = "5s"});
  EXPECT_EQ(game.until_left(0).play("1 tsumo").yaku(), "menzen_tsumo pinfu haitei");
}

TEST(Furiten, OutlastsAnotherSeatsCall) {
  Script game({.hands = {"2s", "225s", "", pinfu}});
  EXPECT_EQ(game.play("0 discard 2s, 1 pon, 1 discard 5s").why_not("3 ron"), "temporary_furiten");
}

TEST(Furiten, OutlastsAnOwnCallUntilItsDiscard) {
  const Setting setting{.hands = {"25s", "26m", "", "22266m567p34678s"}};
  Script kan = Script(setting).play("0 discard 2s, 1 discard 2m, 3 open_kan");
  EXPECT_EQ(kan.round().player(3).furiten(), Furiten::Temporary);
  EXPECT_EQ(kan.play("3 discard, 0 discard 5s").why_not("3 ron"), "none");
  Script pon = Script(setting).play("0 discard 2s, 1 discard 6m, 3 pon");
  EXPECT_EQ(pon.play("3 discard 2m, 0 discard 5s").why_not("3 ron"), "none");
}

TEST(Furiten, EndsWithTheRiichiDiscardButNotAfterIt) {
  Script game({.hands = {"222s", pinfu}});
  EXPECT_EQ(game.play("0 discard 2s, 1 riichi, 1 discard, 0 discard 2s").why_not("1 ron"), "none");
  EXPECT_EQ(game.play("1 discard, 0 discard 2s").why_not("1 ron"), "riichi_furiten");
}

TEST(Furiten, ComesFromPassingAWaitThatHasNoYaku) {
  Script game({.hands = {"4z", "5z", "234567p789s4455z"}});
  EXPECT_EQ(game.play("0 discard 4z").why_not("2 ron"), "no_yaku");
  EXPECT_EQ(game.play("1 discard 5z").why_not("2 ron"), "temporary_furiten");
}

}  // namespace
}  // namespace tenpai::test
