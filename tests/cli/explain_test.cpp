// What the words of an answer tell a beginner.

#include "support/expect.hpp"
#include "support/program.hpp"

namespace tenpai::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Explain, CheckStatesWhatItAssumedButNotWhatItWasTold) {
  const std::string hand = "check 123m456p23s99s pon:222z";
  EXPECT_THAT(run(hand).out, HasSubstr("You sit south."));
  EXPECT_THAT(run(hand).out, HasSubstr("you have discarded no 1s or 4s. (--discards)"));
  const std::string told =
      run(hand + " --seat south --round east --discards 1z --passed 1z --rules tenhou").out;
  EXPECT_THAT(told, Not(HasSubstr("(--")));
}

TEST(Explain, AScoreAndARefusalNameTheirDefaults) {
  EXPECT_THAT(run("score 123m456p23499s pon:222z").out, HasSubstr("non-dealer south (--seat)"));
  const Output refused = run("score 123m456p23499s pon:333z --round east");
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.out,
              testing::AllOf(HasSubstr("(--seat)"), Not(HasSubstr("(--round)")), HasSubstr("tenpai yaku")));
}

TEST(Explain, TheEchoReadsBackAsTheSameHand) {
  for (const char* command :
       {"analyze", "score --riichi", "score --riichi --compare-rules", "check", "advise"}) {
    for (const char* hand : {"123m456p1135789s4s", "456p1135789s4s ankan:1111m"}) {
      const std::string out = run(std::string(command) + ' ' + hand).out;
      const std::size_t start = std::string_view("Hand: ").size();
      EXPECT_EQ(parse_hand(out.substr(start, out.find("  (") - start)), parse_hand(hand)) << out;
    }
  }
}

TEST(Explain, IndicatorsAreShownWithTheirDora) {
  EXPECT_THAT(run("1m --dora 9p").out, HasSubstr("The dora is 1p, from the indicator 9p."));
  EXPECT_THAT(run("1m --dora 1m4z --rules tenhou-3p").out, HasSubstr("The dora are 9m, 1z, from"));
  EXPECT_THAT(run("score 123m456p1135789s4s --riichi --ura 7z").out, HasSubstr("The ura dora is 5z"));
}

TEST(Explain, AdviceSaysWhenADiscardMakesTheHandReady) {
  EXPECT_THAT(run("advise 34567m2234p45688s").out, HasSubstr("on speed: it makes the hand ready"));
}

TEST(Explain, AHandThatOnlyLooksCompleteIsExplained) {
  for (const char* command : {"analyze", "score", "check"}) {
    EXPECT_THAT(run(std::string(command) + " 891m 456p 234s 789s 99s").out, HasSubstr("are no run"))
        << command;
  }
  EXPECT_THAT(run("check 89m456p23478999s --win 1m").out, HasSubstr("it was waiting on 7m"));
}

TEST(Explain, AnImpossibleRiichiIsCalledSo) {
  EXPECT_THAT(run("check 123456789m1159p --riichi").out, HasSubstr("cannot be in riichi"));
}

}  // namespace
}  // namespace tenpai::test
