// Positions that any club player gets right. Nothing in the bot knows of them.

#include <gmock/gmock.h>

#include "bot/typed.hpp"
#include "tenpai/bot/bot.hpp"

namespace tenpai::test {
namespace {

struct Case {
  const char* name;
  Typed position;
  /// The actions that are right. A tile alone is its discard.
  std::vector<std::string> right;

  friend std::ostream& operator<<(std::ostream& out, const Case& shown) { return out << shown.position.hand; }
};

// The dora is north and the seat is south, unless a case says otherwise.

const table::PerSeat<std::string> turn_one{"4z"};
const table::PerSeat<std::string> turn_two{"4z 9p", "3z", "1s", "3z"};
const table::PerSeat<std::string> turn_five{"4z 9p 1z 1m 8s", "3z 9m 1z 9s", "1s 3z 9m 1p", "1z 9s 1p 2z"};
const table::PerSeat<std::string> dealers_riichi{"4z 9p 1z 1m 8s 2m riichi:4p", "3z 9m 1z 9s 2z 1p",
                                                 "1s 3z 9m 1p 2z 7z", "1z 9s 1p 2z 7z 9p"};

/// The seats with one more discard by one of them, which is on offer.
Typed offered(std::string hand, table::PerSeat<std::string> seats, int discarder, const std::string& tile) {
  seats[discarder] += ' ' + tile;
  return {.hand = std::move(hand), .seats = std::move(seats), .discarder = discarder};
}

Typed at(std::string hand, table::PerSeat<std::string> seats, std::string dora = "3z") {
  return {.hand = std::move(hand), .dora = std::move(dora), .seats = std::move(seats)};
}

/// South 4, with the dealer in seat 3.
Typed in_the_last_round(Typed position, table::PerSeat<int> scores) {
  position.number = 7;
  position.scores = scores;
  return position;
}

const std::vector<Case> shapes{
    {"CutsALoneGuestWindFirst", at("2356m3478p24468s3z", turn_one), {"3z"}},
    {"KeepsGoodShapesOnTurnTwo", at("2378m45p3467s99s13z", turn_two), {"3z", "1z"}},
    {"KeepsFinishedRunsOnTurnTwo", at("123m456p789s159m9p3z", turn_two), {"3z", "9p", "9m", "1m"}},
    {"CutsALoneTerminalBeforeALoneFive", at("345m5p9s2378p22s45s8m", turn_two), {"9s", "8m", "5p"}},
    {"BreaksAnEdgeBeforeATwoSidedShape", at("12m67m345p78p456s22s", turn_five), {"1m", "2m"}},
    {"CutsTheSpareHonourOneFromReady", at("23467m344p45688s2z", turn_five), {"2z"}},
    {"KeepsItsOnlyPair", at("23467m3478p55s678s", turn_five), {"6m", "7m", "3p", "4p", "7p", "8p"}},
    {"KeepsAPairOfDragons", at("2358m347p2689s55z3z", turn_two), {"3z", "9s", "8m", "2s", "7p"}},
    {"KeepsALoneDoraOverALoneTerminal", at("34m567m2378p55s9s1m8m", turn_two, "8s"), {"1m", "8m"}},
    {"CutsThePlainFiveOfTwo", at("23478m4056p2278s3s", turn_five), {"5p", "3s", "2s"}},
    {"GoesForSevenPairsWithFive", at("1188m225p33s6s4m77z8p", turn_five), {"6s", "4m", "5p", "8p"}},
    {"GoesForAFlushWithElevenTiles", at("1235678p99p55z3m7s1p", turn_two), {"3m", "7s"}},
    {"GoesForKokushiWithTwelveKinds", at("19m19p19s123456z5m4p", turn_two), {"5m", "4p"}},
    {"WaitsOnBothSidesRatherThanInTheMiddle", at("467m234p55p pon:555z 678s", turn_five), {"4m"}},
    {"AvoidsAWaitInFuriten",
     at("35m7m234p55p678s pon:555z", {"4z 9p 1z 1m 8s", "3z 4m 1z 9s", "1s 3z 9m 1p", "1z 9s 1p 2z"}),
     {"3m"}},
};

const std::vector<Case> riichis{
    {"DeclaresAnEarlyPinfu", at("23456m345p22789s3z", turn_five), {"riichi"}},
    {"DeclaresWithDoraAndNoOtherYaku", at("123m11p777s23467p3z", turn_five, "9p"), {"riichi"}},
    {"DeclaresAsDealerOnTwoSides",
     {.hand = "111m45m678p23499s3z",
      .seat = 0,
      .seats = {"4z 9p 1z 2z", "3z 9m 1z 1p", "1s 3z 9m 1p", "1z 8s 1p 2z"}},
     {"riichi"}},
    {"StaysQuietWithKokushi",
     at("19m19p19s1234566z5m", {"4z 9p 2m 1m 8s", "3p 4m 6s 7s", "1s 8p 9m 2p", "2s 8m 1p 2z"}),
     {"5m"}},
    {"StaysQuietWhenAnyWinTakesFirstPlace",
     in_the_last_round(at("23456m345p22678s3z", turn_five), {23'000, 31'000, 30'000, 16'000}),
     {"3z"}},
};

const std::vector<Case> calls{
    {"CallsADragonPairToBeReady", offered("234m45p88s123s77z9m", turn_five, 0, "7z"), {"pon"}},
    {"CallsADragonPairWithThreeDora",
     [] {
       Typed position = offered("2479m333p68s1s55z9p", turn_two, 0, "5z");
       position.dora = "2p";
       return position;
     }(),
     {"pon"}},
    {"CallsTheLastCopyOfItsDragon",
     offered("345m79p2368s66z11m", {"4z 9p 1z 6z 8s", "3z 9m 1z 9s", "1s 3z 9m 1p", "1z 9s 1p 2z"}, 0, "6z"),
     {"pon"}},
    {"DoesNotChiIntoNoYaku", offered("23m789p11s456s68m4z", turn_five, 0, "1m"), {"pass"}},
    {"DoesNotPonAGuestWindIntoNoYaku",
     offered("234m678p45s99s33z1p", {"4z 9p 1z", "9m 1z 2z", "1s 9m 1p", "1z 8s 1p"}, 0, "3z"),
     {"pass"}},
    {"DoesNotCallFromAFinishedRun", offered("345m567p2378s55s8p", turn_five, 0, "6m"), {"pass"}},
    {"DoesNotOpenAGoodHandOnTurnTwo", offered("2378m45p3467s99s1z", turn_two, 0, "4m"), {"pass"}},
    {"CallsToBeReadyOnceItHasAYaku", offered("24m67p55s789s3z pon:555z", turn_five, 0, "3m"), {"chi middle"}},
    {"CallsTowardAFlush", offered("1245899p366z pon:555z", turn_five, 0, "6z"), {"pon"}},
    {"DoesNotMakeAnOpenKanOfAClosedHand", offered("222m456p3478s99s7m", turn_five, 0, "2m"), {"pass"}},
    {"SetsNorthAsideWithThreePlayers",
     {.hand = "19m2346p13578s456z", .dora = "1z", .seats = {"9s"}, .rules = presets::tenhou_3p},
     {"kita"}},
};

const std::vector<Case> defences{
    {"FoldsABadHandToADealersRiichi", at("258m1479p3369s56z2m", dealers_riichi), {"2m", "4p", "9p"}},
    {"BreaksARunToFoldSafely", at("57m345p68p1469s56z9m", dealers_riichi), {"4p"}},
    {"FoldsWithADeadHonourBeforeAMiddleTile", at("357m568p24567s2z35p", dealers_riichi), {"2z"}},
    {"FoldsWithSujiBeforeALiveFive", at("4568m1568p3456s46m", dealers_riichi), {"1p"}},
    {"TakesTheSafeOfTwoSpareTiles", at("34567m226p3458s67p", dealers_riichi), {"8s"}},
    {"PushesAReadyHanemanOnTwoSides", at("340m067p22s67s pon:666z 8m", dealers_riichi, "1s"), {"8m"}},
    {"HoldsBackTheSuitOfAnObviousFlush",
     at("147m258p369s1356z6p",
        {"4m 5s 7s 2m 8m 4s 3z 1z 1p chi:123p pon:999p pon:777z", "9m 9s 1s 2z 4z 8s 2m 2s",
         "9m 1s 2z 4z 8s 2s 3m 7s", "9m 9s 1s 2z 4z 8s 3m 5m"}),
     {"1m", "4m", "7m", "3s", "6s", "9s", "1z", "3z"}},
    {"DoesNotCallIntoARiichiWithABadHand", offered("2479m358p168s55z1s", dealers_riichi, 0, "5z"), {"pass"}},
    {"DoesNotKanAgainstARiichiWithABadHand", at("6666m258p147s56z9p8s", dealers_riichi), {"9p", "8s"}},
};

const std::vector<Case> wins{
    {"TakesARon", offered("23488m567p34789s", dealers_riichi, 0, "5s"), {"ron"}},
    {"TakesACheapTsumo", at("123m55p777s23467p8p", dealers_riichi), {"tsumo"}},
    {"TakesACheapRonWithAnOpenHand", offered("23488m34s chi:567p pon:555z", turn_five, 0, "5s"), {"ron"}},
    {"DoesNotWinIntoLastPlace",
     in_the_last_round(offered("23488m567p34789s", turn_five, 0, "5s"), {36'000, 19'000, 22'500, 22'500}),
     {"pass"}},
    {"WinsIntoSecondPlace",
     in_the_last_round(offered("23488m567p34789s", turn_five, 0, "5s"), {50'000, 18'000, 18'500, 13'500}),
     {"ron"}},
    {"WinsCheaplyToEndTheGameFirst",
     in_the_last_round(offered("23488m567p34789s", turn_five, 0, "5s"), {30'000, 31'000, 20'000, 19'000}),
     {"ron"}},
};

class ClubPlayer : public testing::TestWithParam<Case> {};

TEST_P(ClubPlayer, GetsItRight) {
  const table::View view = GetParam().position.view();
  ASSERT_GT(view.legal().size(), 1);
  const table::Action action = bot::choose(view);
  const std::string chosen =
      action.type() == table::ActionType::Discard ? to_string(action.tile()) : to_string(action);
  EXPECT_THAT(GetParam().right, testing::Contains(chosen));
}

std::string name_of(const testing::TestParamInfo<Case>& info) { return info.param.name; }

INSTANTIATE_TEST_SUITE_P(Shape, ClubPlayer, testing::ValuesIn(shapes), name_of);
INSTANTIATE_TEST_SUITE_P(Riichi, ClubPlayer, testing::ValuesIn(riichis), name_of);
INSTANTIATE_TEST_SUITE_P(Call, ClubPlayer, testing::ValuesIn(calls), name_of);
INSTANTIATE_TEST_SUITE_P(Defence, ClubPlayer, testing::ValuesIn(defences), name_of);
INSTANTIATE_TEST_SUITE_P(Win, ClubPlayer, testing::ValuesIn(wins), name_of);

}  // namespace
}  // namespace tenpai::test
