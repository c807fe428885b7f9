#include "table/script.hpp"
#include "tenpai/core/notation.hpp"

namespace tenpai::test {
namespace {

TEST(Calls, OfferRedAndPlainFivesApart) {
  Script game({.hands = {"4m", "3056m"}});
  EXPECT_EQ(game.play("0 discard 4m").claims(1), "chi low, chi middle, chi low red, chi middle red, pass");
  EXPECT_EQ(to_string(game.play("1 chi low red").round().player(1).melds[0].tiles), "064m");
  EXPECT_EQ(Script({.hands = {"5p", "", "055p"}}).play("0 discard 5p").claims(2),
            "pon, pon red, open_kan, pass");
}

TEST(Calls, TakeAChiOnlyFromTheSeatBeforeAndNeverWithThreePlayers) {
  EXPECT_EQ(Script({.hands = {"1p", "", "23p"}}).play("0 discard 1p").why_not("2 chi low"),
            "chi_from_the_left");
  Script three({.rules = presets::tenhou_3p, .hands = {"1p", "23p"}});
  EXPECT_EQ(three.play("0 discard 1p").why_not("1 chi low"), "no_chi");
}

TEST(Calls, MakeNoRunAcrossSuitsOrOfHonours) {
  Script game({.hands = {"9m2z", "8m12p13z"}});
  EXPECT_EQ(game.play("0 discard 9m").why_not("1 chi middle"), "not_a_meld");
  EXPECT_EQ(game.play("0 discard 2z").why_not("1 chi middle"), "not_a_meld");
}

TEST(Calls, AreOpenUntilTheLastDiscard) {
  Script game({.hands = {"", "", "123456m999p2244z"}, .last_draws = "9p 4z"});
  EXPECT_EQ(game.until_left(1).play("0 discard").claims(2), "pon, open_kan, pass");
  EXPECT_EQ(game.play("1 discard").claims(2), "ron, pass");
  EXPECT_EQ(game.why_not("2 pon"), "only_ron");
  EXPECT_EQ(game.play("2 ron").yaku(), "houtei");
}

TEST(Calls, ExpireWithTheirDiscard) {
  Script game({.hands = {"7z", "1z", "19m19p19s2345677z"}});
  EXPECT_FALSE(game.play("0 discard 7z").table().legal(2).empty());
  EXPECT_TRUE(game.play("2 pass").table().legal(2).empty());
  EXPECT_EQ(game.play("1 discard 1z").claims(2), "ron, pass");
}

TEST(Calls, GoToRonThenPonOrKanThenChiInWhateverOrderTheyCome) {
  const auto after = [](const char* claims) {
    return Script({.hands = {"2s", "13s", "222s", pinfu}}).play("0 discard 2s").play(claims);
  };
  for (const char* claims : {"1 chi middle, 2 pon", "2 pon, 1 chi middle", "1 chi middle, 2 open_kan"}) {
    EXPECT_EQ(after(claims).round().turn(), 2) << claims;
  }
  for (const char* claims : {"2 pon, 3 ron", "3 ron, 1 chi middle, 2 open_kan"}) {
    EXPECT_EQ(after(claims).changes(), (Points{-1000, 0, 0, 1000})) << claims;
  }
}

TEST(Calls, AreFollowedByADiscardOnly) {
  Script game({.hands = {"7z", "1111m777z"}});
  game.play("0 discard 7z, 1 pon");
  EXPECT_EQ(game.why_not("1 kan 1m"), "needs_a_draw");
  EXPECT_EQ(game.why_not("1 kan 7z"), "needs_a_draw");
}

TEST(Kuikae, BarsAFiveOfEitherColourAfterAPonAndNothingElse) {
  const Setting setting{.hands = {"5p", "111m20558p11122z"}};
  EXPECT_EQ(Script(setting).play("0 discard 5p, 1 pon").why_not("1 discard 0p"), "kuikae");
  EXPECT_EQ(Script(setting).play("0 discard 5p, 1 pon red").discards(), "1m28p12z");
}

TEST(Kuikae, BarsTheFarEndOfARunForOneDiscard) {
  const Setting setting{.hands = {"4m", "1234567m111222z"}};
  EXPECT_EQ(Script(setting).play("0 discard 4m, 1 chi low").discards(), "123m12z");
  EXPECT_EQ(Script(setting).play("0 discard 4m, 1 chi middle").discards(), "1267m12z");
  Script high = Script(setting).play("0 discard 4m, 1 chi high");
  EXPECT_EQ(high.discards(), "567m12z");
  EXPECT_EQ(high.play("1 discard 1z, 1 draws").why_not("1 discard 1m"), "none");
}

TEST(Kuikae, DoesNotReachIntoTheNextSuit) {
  Script game({.hands = {"7m", "89m1p"}});
  EXPECT_EQ(game.play("0 discard 7m, 1 chi low").why_not("1 discard 1p"), "none");
}

TEST(Kuikae, IsTheSameInWhateverOrderAnEventListsItsTiles) {
  const Script game = Script({.hands = {"4m", "567m"}}).play("0 discard 4m");
  table::Event chi = game.round().event_of(1, table::Action::chi(0));
  std::swap(chi.taken[0], chi.taken[1]);
  table::Round round = game.round();
  ASSERT_EQ(round.refusal(chi), table::Refusal::None);
  round.apply(chi);
  EXPECT_EQ(to_string(round.barred()), "47m");
}

TEST(Kuikae, ForbidsAChiThatWouldLeaveNoDiscard) {
  Script game({.hands = {"14m56z", "1123444m125566z"}});
  game.play("0 discard 5z, 1 pon, 1 discard 1z, 0 discard 6z, 1 pon, 1 discard 2z");
  EXPECT_EQ(game.play("0 discard 1m").why_not("1 chi low"), "only_kuikae_left");
  EXPECT_EQ(game.why_not("1 pon"), "none");
  EXPECT_EQ(game.play("0 discard 4m").why_not("1 chi high"), "only_kuikae_left");
}

TEST(Kita, InRiichiTakesOnlyTheNorthJustDrawn) {
  Script game({.rules = presets::tenhou_3p, .hands = {"234567p34789s44z"}, .draws = "1z . . 1z . . 4z"});
  EXPECT_EQ(game.play("0 riichi").why_not("0 kita"), "must_discard");
  EXPECT_EQ(game.play("0 discard, 0 draws").why_not("0 kita"), "hand_is_fixed");
  EXPECT_EQ(game.play("0 discard, 0 draws").why_not("0 kita"), "none");
}

TEST(Kita, NeedsThreePlayersADrawAndATileToReplaceIt) {
  EXPECT_EQ(Script({.hands = {"4z"}}).why_not("0 kita"), "no_kita");
  const Setting setting{.rules = presets::tenhou_3p, .hands = {"47z", "477z"}};
  EXPECT_EQ(Script(setting).play("0 discard 7z, 1 pon").why_not("1 kita"), "needs_a_draw");
  EXPECT_EQ(Script(setting).until_left(0).why_not("0 kita"), "no_replacement");
}

TEST(Kita, CausesFuritenForAHandThatItCompletesWithoutAYaku) {
  Script game({.rules = presets::tenhou_3p, .hands = {"45z", "234567p789s4455z"}});
  EXPECT_EQ(game.play("0 kita").why_not("1 ron"), "no_yaku");
  EXPECT_EQ(game.why_not("1 pon"), "only_ron");
  EXPECT_EQ(game.play("0 discard 5z").why_not("1 ron"), "temporary_furiten");
}

TEST(Kita, EndsTheFirstTurnAndIppatsu) {
  const Setting setting{.rules = presets::tenhou_3p, .hands = {"4z", pinfu_for_three, "2s4z"}};
  EXPECT_EQ(Script(setting).play("0 kita, 1 riichi, 1 discard, 2 discard 2s, 1 ron").yaku(),
            "riichi ippatsu pinfu");
  EXPECT_EQ(Script(setting).play("1 riichi, 1 discard, 2 kita, 2 discard 2s, 1 ron").yaku(),
            "double_riichi pinfu");
}

TEST(Kita, AndKansMakeEightReplacementsThatLeaveTheIndicatorsAlone) {
  Script game({.rules = presets::tenhou_3p,
               .hands = {"11119999m1111p4z"},
               .draws = "2s",
               .replacements = "4z 4z 4z 9p 9p 9p 9p 2s",
               .dora = "2p 3p 4p 5p 6p"});
  game.play("0 kita, 0 kita, 0 kita, 0 kita, 0 kan 1m, 0 kan 9m, 0 kan 1p, 0 kan 9p");
  EXPECT_EQ(game.indicators(), "23456p");
  EXPECT_EQ(game.round().tiles_left(), 55 - 1 - 8);
  EXPECT_EQ(game.why_not("0 tsumo"), "none");
}

TEST(Kita, WhenRobbedIsPaidForByItsOwnerAndIsNoChankan) {
  Script game({.rules = presets::tenhou_3p, .hands = {"", "4z", "123456789p123s4z"}});
  EXPECT_EQ(game.play("1 kita, 2 ron").yaku(), "ittsu");
  EXPECT_EQ(game.changes(), (Points{0, -2600, 2600}));
}

TEST(Kita, IsAHanEachAndACounterIsWorth200) {
  Script game({.rules = presets::tenhou_3p,
               .honba = 2,
               .hands = {"2s", pinfu_for_three},
               .draws = ". 4z",
               .replacements = "4z 1z"});
  EXPECT_EQ(game.play("1 kita, 1 kita, 1 discard, 0 discard 2s, 1 ron").yaku(), "pinfu kita:2");
  EXPECT_EQ(game.changes(), (Points{-4300, 4300, 0}));
}

}  // namespace
}  // namespace tenpai::test
